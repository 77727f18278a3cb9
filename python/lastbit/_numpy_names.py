"""NumPy's names for the operations that it spells differently. gen/stubs.py reads this too."""

NUMPY_NAMES = {
    "arccos": "acos",
    "arccosh": "acosh",
    "arcsin": "asin",
    "arcsinh": "asinh",
    "arctan": "atan",
    "arctan2": "atan2",
    "arctanh": "atanh",
    "divide": "div",
    "floor_divide": "floordiv",
    "multiply": "mul",
    "power": "pow",
    "reciprocal": "rcp",
    "remainder": "mod",
    "subtract": "sub",
    "true_divide": "div",
}
