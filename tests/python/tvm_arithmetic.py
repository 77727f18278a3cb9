"""Programs of TVM's own operators and constants, each with its right result."""

import numpy as np
from operands import NAMES, dtype
from tvm import tirx

import lastbit

CONSTANTS = [1.2345678901234567e-12, 0.1, 1 + 2**-8 + 2**-40, 1 + 2**-11 + 2**-40, 257, 3e-6]
CONSTANTS += [1e-40, 2.0**-1074, 2.0**-1073, -0.0, 0.0, -np.inf, np.inf, np.nan]


def convert(array, type):
    return array if array.dtype == dtype(type) else getattr(lastbit, f"to_{type}")(array)


def in_f64(function, type):
    """For a function whose result the type holds exactly. The NaN is the canonical one."""

    def reference(*arrays):
        with np.errstate(all="ignore"):
            result = np.asarray(function(*(convert(each, "f64") for each in arrays)), "f8")
        return convert(np.where(np.isnan(result), np.nan, result), type)

    return reference


def cases(type):
    """By name: a rule for TVM and its reference, both of x and y."""
    add, sub, mul, div = lastbit.add, lastbit.sub, lastbit.mul, lastbit.div

    def const(number):
        return tirx.FloatImm(NAMES[type], number)

    def rounded(number):
        return convert(np.array([number], "f8"), type)

    def truth(conditions):
        """Each condition is one bit of the result."""

        def rule(x, y):
            found = enumerate(conditions(x, y))
            return sum(tirx.Select(each, const(2**i), const(0)) for i, each in found)

        return rule

    def comparisons(x, y):
        return [x < y, x <= y, x > y, x >= y, x == y, x != y]

    def tests(x, y):
        wide = x.astype("float32") if type == "bf16" else x
        return [tirx.Not(x < y), tirx.isnan(wide), tirx.isinf(wide), x.astype("bool")]

    def bits_of(conditions):
        return in_f64(
            lambda x, y: sum(each * 2**i for i, each in enumerate(conditions(x, y))), type
        )

    def one_of_the_constants(x, y):
        chosen = const(CONSTANTS[0])
        for i, number in enumerate(CONSTANTS):
            chosen = tirx.Select(x * const(4) > const(i), const(number), chosen)
        return chosen

    def that_constant(x, y):
        passed = sum(convert(mul(x, 4), "f64") > i for i in range(len(CONSTANTS)))
        return convert(np.array([CONSTANTS[0], *CONSTANTS], "f8")[passed], type)

    found = {
        "silu": (
            lambda x, y: x / (const(1) + tirx.exp(-x)),
            lambda x, y: div(x, add(1, lastbit.exp(mul(x, -1)))),
        ),
        "add": (lambda x, y: x + y, add),
        "sub": (lambda x, y: x - y, sub),
        "mul": (lambda x, y: x * y, mul),
        "div": (lambda x, y: x / y, div),
        "fmod": (tirx.Mod, lastbit.fmod),
        "unfused": (lambda x, y: x * y + x - y * y, lambda x, y: sub(add(mul(x, y), x), mul(y, y))),
        "uncancelled": (lambda x, y: x + y - y, lambda x, y: sub(add(x, y), y)),
        "by_zero": (lambda x, y: x * 0 + const(0) / y, lambda x, y: add(mul(x, 0), div(0, y))),
        "by_three": (lambda x, y: x / const(3), lambda x, y: div(x, 3)),
        "scaled": (
            lambda x, y: x * const(CONSTANTS[0]) + const(0.1) * y,
            lambda x, y: add(mul(x, rounded(CONSTANTS[0])), mul(0.1, y)),
        ),
        "folded": (
            lambda x, y: x * (const(0.1) / const(3)),
            lambda x, y: mul(x, div(rounded(0.1), 3)),
        ),
        "both_zeros": (
            lambda x, y: tirx.Select(y > x, x + const(0), x + const(-0.0)),
            lambda x, y: np.where(y > x, add(x, 0.0), add(x, -0.0)),
        ),
        "constants": (one_of_the_constants, that_constant),
        "comparisons": (truth(comparisons), bits_of(comparisons)),
        "tests": (truth(tests), bits_of(lambda x, y: [~(x < y), x != x, np.isinf(x), x != 0])),
        "min": (tirx.min, in_f64(lambda x, y: np.where(x < y, x, y), type)),
        "max": (tirx.max, in_f64(lambda x, y: np.where(x > y, x, y), type)),
        "abs": (lambda x, y: tirx.abs(x), in_f64(lambda x, y: abs(x), type)),
        "floor": (lambda x, y: tirx.floor(x), in_f64(lambda x, y: np.floor(x), type)),
        "ceil": (lambda x, y: tirx.ceil(x), in_f64(lambda x, y: np.ceil(x), type)),
    }
    if type in ("f32", "f64"):
        found["nextafter"] = tirx.nextafter, lambda x, y: mul(np.nextafter(x, y), 1)
    for other in NAMES.keys() - {type}:
        found[f"through_{other}"] = (
            lambda x, y, other=other: x.astype(NAMES[other]).astype(NAMES[type]),
            lambda x, y, other=other: convert(convert(x, other), type),
        )
    return dict(sorted(found.items()))
