"""Formulas of <lastbit/formula.h>: making them, running them, and what they must give."""

from __future__ import annotations

import ctypes
from typing import NamedTuple

import calls
import numpy as np
import values
from calls import VIEW_TYPES
from test_map import OPS, by_array_function
from values import DTYPES, TYPES, Random

REALS = ("f32", "f64")
# Here an array of uint16 is bf16.
STORED = tuple(name for name in VIEW_TYPES if name != "uint16")
_COMPARISONS = {"lt": np.less, "le": np.less_equal, "eq": np.equal, "ne": np.not_equal}
_LOGIC = {"and": np.logical_and, "or": np.logical_or, "not": np.logical_not}
_REAL = {
    "abs": np.abs,
    "trunc": np.trunc,
    "round": np.rint,
    "min": lambda x, y: np.where(
        (x == y) & np.signbit(x), x, np.where(x == y, y, np.minimum(x, y))
    ),
    "max": lambda x, y: np.where(
        (x == y) & np.signbit(x), y, np.where(x == y, x, np.maximum(x, y))
    ),
}


class Step(ctypes.Structure):
    _fields_ = (
        ("op", ctypes.c_char_p),
        ("type", ctypes.c_int),
        ("operands", ctypes.c_int * 3),
        ("constant", ctypes.c_double),
    )


class Group(NamedTuple):
    views: list[np.ndarray]
    numbers: list[float]


def elements(rng: Random, shape: tuple[int, ...], type: str) -> np.ndarray:
    if type == "bool":
        return rng.integers(0, 3, shape, np.uint8).view(bool)
    if type not in TYPES:
        limits = np.iinfo(type)
        return np.asarray(rng.integers(limits.min, limits.max, shape, type, endpoint=True))
    special = rng.choice([0.0, -0.0, 0.5, -1.5, 2.5, 1e-40, np.inf, -np.inf, np.nan], shape)
    made = values.narrow(np.where(rng.random(shape) < 0.1, special, rng.normal(0, 2, shape)), type)
    noise = rng.integers(0, 256, (*shape, made.itemsize), np.uint8).view(made.dtype)[..., 0]
    return np.where(rng.random(shape) < 0.05, noise, made)


def _computed(op: str, type: str, source: str, operands: list[np.ndarray]) -> np.ndarray:
    if op == "select":
        return np.where(operands[0].view(np.uint8) != 0, *operands[1:])
    if op in _LOGIC:
        return np.asarray(_LOGIC[op](*(x.view(np.uint8) for x in operands)))
    if op in _COMPARISONS:
        return np.asarray(_COMPARISONS[op](*operands))
    if op in _REAL:
        result = _REAL[op](*operands)
        return np.where(np.isnan(result), DTYPES[type](np.nan), result)
    if source not in TYPES:
        whole = operands[0].view(np.uint8) != 0 if source == "bool" else operands[0]
        return np.asarray(whole).astype(DTYPES[type])
    name = f"{source}_{op}" if op.startswith("to_") else f"{op}_{type}"
    return by_array_function(name, operands, type)


class Formula:
    """Calling it adds a step, and gives that step's place."""

    def __init__(self) -> None:
        self.steps: list[tuple[str, str, tuple[int, ...], float]] = []

    def __call__(self, op: str, type: str, *operands: int, constant: float = 0.0) -> int:
        self.steps.append((op, type, operands, constant))
        return len(self.steps) - 1

    def group(self, rng: Random, shape: tuple[int, ...], broadcast: bool = False) -> Group:
        made = Group([], [])
        for op, type, *_ in self.steps:
            if op == "number":
                made.numbers.append(rng.normal())
            elif op in ("read", "flag"):
                made.views.append(elements(rng, (), type))
            elif op == "load" and broadcast:
                sizes = [size if rng.random() < 0.6 else 1 for size in shape]
                wider = elements(rng, tuple(2 * size for size in sizes), type)
                steps = rng.choice([1, 1, 1, 2, -1], len(shape))
                part = wider[(*(slice(None, None, step) for step in steps), ...)]
                made.views.append(part[(*map(slice, sizes), ...)])
            elif op in ("load", "store"):
                turned = broadcast and rng.random() < 0.3
                x = elements(rng, shape[::-1] if turned else shape, type)
                made.views.append(x.T if turned else x)
        return made

    def run(self, device: calls.Device, groups: list[Group]) -> None:
        steps = [
            Step(op.encode(), VIEW_TYPES.index(type), operands, constant)
            for op, type, operands, constant in self.steps
        ]
        made, array = ctypes.c_void_p(), (Step * len(steps))(*steps)
        if status := device.library.lb_formula_create(array, len(steps), ctypes.byref(made)):
            raise calls.Failure(status, device.library.lb_last_error().decode())
        ops = [op for op, *_ in self.steps if op in ("load", "read", "store", "flag")]
        views = [
            calls.view_of(x) if op == "read" else x
            for group in groups
            for op, x in zip(ops, group.views)
        ]
        numbers = [number for group in groups for number in group.numbers]
        doubles = (ctypes.c_double * len(numbers))(*numbers)
        try:
            device.call("lb_formula_run", made, views, doubles, ctypes.c_size_t(len(groups)))
        finally:
            device.library.lb_formula_free(made)

    def expected(self, group: Group) -> list[np.ndarray]:
        """What the views hold afterwards, found a whole step at a time."""
        known: list[np.ndarray] = []
        after: list[np.ndarray] = []
        numbers, some = iter(group.numbers), all(x.size for x in group.views)
        for op, type, places, constant in self.steps:
            operands = [known[place] for place in places]
            if op in ("number", "constant"):
                known.append(np.array(next(numbers) if op == "number" else constant))
            elif op in ("load", "read", "store", "flag"):
                after.append(group.views[len(after)].copy())
                if op == "store" or (op == "flag" and some and operands[0].view(np.uint8).any()):
                    after[-1][...] = operands[-1]
                known.append(after[-1])
            else:
                with np.errstate(all="ignore"):
                    known.append(_computed(op, type, self.steps[places[-1]][1], operands))
        return after


def random_formula(rng: Random, length: int) -> Formula:
    """It stores four of its last values, and leaves a few steps unused."""
    f = Formula()

    def value(type: str) -> int:
        """A recent one, or else a conversion or a comparison."""
        known = [i for i, step in enumerate(f.steps) if step[1] == type]
        if known and rng.random() < 0.85:
            return int(rng.choice(known[-4:]))
        if type == "bool":
            real = rng.choice(REALS)
            return f(rng.choice([*_COMPARISONS]), "bool", value(real), value(real))
        sources = VIEW_TYPES if type in REALS else TYPES
        others = [i for i, step in enumerate(f.steps) if step[1] in sources and step[1] != type]
        return f(f"to_{type}", type, rng.choice(others))

    for type in ("f32", *rng.choice(STORED, 3)):
        f("load", type)
    f("number", "f64")
    f("constant", "f64", constant=rng.normal())
    f("read", rng.choice(STORED))
    for _ in range(length):
        kind, type = rng.random(), rng.choice([*TYPES, "f32", "f32"])
        if kind < 0.45:
            every = [op for op, its in OPS if its == type]
            op = rng.choice(every if kind < 0.1 else ["add", "sub", "mul", "fma", "div"])
            f(op, type, *(value(type) for _ in range(OPS[op, type])))
        elif kind < 0.7:
            op, real = rng.choice([*_REAL]), rng.choice(REALS)
            f(op, real, *(value(real) for _ in range(1 + (op in ("min", "max")))))
        elif kind < 0.8:
            op = rng.choice([*_LOGIC])
            f(op, "bool", *(value("bool") for _ in range(1 + (op != "not"))))
        else:
            other = int(rng.integers(len(f.steps)))
            type = f.steps[other][1]
            f("select", type, value("bool"), other, value(type) if type in TYPES else other)
    count, flag = len(f.steps), (value("bool"), f("to_f32", "f32", 5))
    for place in (count - 1, count - 2, count - 5, rng.integers(count)):
        f("store", f.steps[place][1], place)
    f("flag", "f32", *flag)
    return f
