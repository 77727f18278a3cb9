"""The four types as NumPy arrays, and inputs that are hard to sum.

NumPy has no bf16, so here an array of uint16 holds its bits. A generator takes a random generator,
a shape and a type's name. Its rows, along the last axis, are what is hard.
"""

from __future__ import annotations

import numpy as np

# In the order of lb_type.
DTYPES = {"f32": np.float32, "f16": np.float16, "bf16": np.uint16, "f64": np.float64}
TYPES = tuple(DTYPES)
# The digits and the largest exponent, as <float.h> counts them.
FORMATS = {"f32": (24, 128), "f16": (11, 16), "bf16": (8, 128), "f64": (53, 1024)}
Shape = tuple[int, ...]
Random = np.random.Generator


def type_of(x: np.ndarray) -> str:
    return next(name for name, dtype in DTYPES.items() if x.dtype == dtype)


def bits(x: np.ndarray) -> np.ndarray:
    return x.view(f"u{x.itemsize}")


def widen(x: np.ndarray) -> np.ndarray:
    """The same values, as doubles."""
    if x.dtype == np.uint16:
        x = np.asarray(x.astype(np.uint32) << np.uint32(16)).view(np.float32)
    with np.errstate(invalid="ignore"):
        return x.astype(np.float64)


def narrow(numbers: object, type: str) -> np.ndarray:
    """Values of the type near the numbers, and equal to those that it can hold."""
    with np.errstate(all="ignore"):
        x = np.asarray(numbers, np.float64)
        x = np.where(np.isnan(x), np.nan, x).astype(np.float32 if type == "bf16" else DTYPES[type])
    return np.asarray(bits(x) >> np.uint32(16)).astype(np.uint16) if type == "bf16" else x


def assert_same(got: np.ndarray, expected: np.ndarray, what: object = "") -> None:
    """Compares bits, and names the first that differ."""
    assert (got.shape, got.dtype) == (expected.shape, expected.dtype), what
    wrong = np.argwhere(bits(got) != bits(expected))
    if len(wrong):
        at = tuple(map(int, wrong[0]))
        found, right = (f"{float(widen(x)[at]).hex()} ({bits(x)[at]:#x})" for x in (got, expected))
        raise AssertionError(
            f"{what}: {len(wrong)} of {got.size} differ; at {at}, {found} for {right}"
        )


def _signs(rng: Random, shape: Shape) -> np.ndarray:
    return rng.choice([-1.0, 1.0], shape)


def _between(rng: Random, shape: Shape, low: int, high: int) -> np.ndarray:
    """Magnitudes from 2^low to below 2^high."""
    significands = _signs(rng, shape) * rng.uniform(1, 1.99, shape)
    return np.ldexp(significands, rng.integers(low, high, shape))


def gaussian(rng: Random, shape: Shape, type: str) -> np.ndarray:
    return narrow(rng.standard_normal(shape), type)


def positive(rng: Random, shape: Shape, type: str) -> np.ndarray:
    """Nothing cancels, so an estimate's errors and carries pile up."""
    return narrow(rng.uniform(1.9, 2, shape), type)


def whole_range(rng: Random, shape: Shape, type: str) -> np.ndarray:
    digits, top = FORMATS[type]
    return narrow(_between(rng, shape, 3 - top - digits, top), type)


def subnormal(rng: Random, shape: Shape, type: str) -> np.ndarray:
    digits, top = FORMATS[type]
    return narrow(_between(rng, shape, 2 - top - digits, 3 - top), type)


def huge(rng: Random, shape: Shape, type: str) -> np.ndarray:
    """Partial sums overflow, and some whole sums."""
    top = FORMATS[type][1]
    return narrow(_between(rng, shape, top - 3, top), type)


def cancelling(rng: Random, shape: Shape, type: str) -> np.ndarray:
    """Large terms and their negatives hide a few small ones, at the same places in each row."""
    x = widen(whole_range(rng, shape, type))
    pairs = max(shape[-1] - 1, 0) // 2
    x[..., pairs : 2 * pairs] = -x[..., :pairs]
    x[..., 2 * pairs :] = rng.standard_normal(x[..., 2 * pairs :].shape) / 64
    return narrow(x.take(rng.permutation(shape[-1]), -1), type)


def tying(rng: Random, shape: Shape, type: str) -> np.ndarray:
    """Integers as long as the type allows, whose sums often lie on a midpoint."""
    most = 2 ** FORMATS[type][0]
    return narrow(rng.integers(-most, most, shape) * 2.0 / most, type)


def near_ties(rng: Random, shape: Shape, type: str) -> np.ndarray:
    """A midpoint, which the least subnormal number moves up, down or not at all."""
    digits, top = FORMATS[type]
    x = np.zeros((*shape[:-1], max(shape[-1], 3)))
    x[..., 0] = widen(narrow(_between(rng, shape[:-1], 8, 9), type))
    x[..., 1] = _signs(rng, shape[:-1]) * 2.0 ** (8 - digits)
    x[..., 2] = rng.integers(-1, 2, shape[:-1]) * 2.0 ** (3 - top - digits)
    return narrow(rng.permuted(x[..., : shape[-1]], axis=-1), type)


def sparse(rng: Random, shape: Shape, type: str) -> np.ndarray:
    """Zeros of both signs, and about one other value in a row."""
    kept = rng.random(shape) * shape[-1] < 1
    return narrow(rng.standard_normal(shape) * kept, type)


def special(rng: Random, shape: Shape, type: str) -> np.ndarray:
    """About one infinity, NaN or zero in a row."""
    x = gaussian(rng, shape, type)
    chosen = rng.random(shape) * shape[-1] < 1
    x[chosen] = narrow(rng.choice([np.inf, np.inf, -np.inf, np.nan, 0.0], chosen.sum()), type)
    bits(x)[np.isnan(widen(x)) & (rng.random(shape) < 0.5)] = 256**x.itemsize - 1
    return x


KINDS = {
    kind.__name__: kind
    for kind in (
        gaussian,
        positive,
        whole_range,
        subnormal,
        huge,
        cancelling,
        tying,
        near_ties,
        sparse,
        special,
    )
}


def factors(kind: str, rng: Random, shape: Shape, type: str) -> np.ndarray:
    """Rows whose products with those of that kind are as hard as their sums."""
    if kind in ("cancelling", "near_ties", "tying", "subnormal", "huge"):
        scales = _signs(rng, (*shape[:-1], 1)) * rng.choice([0.5, 1, 1, 1.5], (*shape[:-1], 1))
        return narrow(np.broadcast_to(scales, shape), type)
    return KINDS[kind](rng, shape, type)


def scattered(rng: Random, x: np.ndarray) -> np.ndarray:
    """The same values, with axes in a random order in memory, gaps, and some steps backwards."""
    order = rng.permutation(x.ndim)
    steps = rng.choice([1, 1, -1, 2, -3], x.ndim)
    shape = [x.shape[axis] * abs(step) + 1 for axis, step in zip(order, steps)]
    memory = narrow(np.full(shape, np.nan), type_of(x))
    inner = memory[(*[slice(1, None)] * x.ndim, ...)]
    view = inner[(*[slice(None, None, step) for step in steps], ...)].transpose(np.argsort(order))
    view[...] = x
    return view
