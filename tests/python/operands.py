"""Operands for the package's tests, and comparing results."""

import math

import numpy as np
import pytest

import lastbit

NAMES = {"f32": "float32", "f16": "float16", "bf16": "bfloat16", "f64": "float64"}
TYPES = ["f32", "f16", "bf16"]
SPECIALS = [0.0, -0.0, 1, -1, 2, 0.5, np.inf, -np.inf, np.nan, 1e-40, -1e-40, 6e-8, 88.5, -100]
# The type, the first number that it cannot hold, the nearest that it can, and what it would become.
OUT_OF_RANGE = [
    ("f16", 65520, 65519, "infinite"),
    ("f16", 65520.0, math.nextafter(65520, 0), "infinite"),
    ("f16", 2.0**-25, math.nextafter(2**-25, 1), "zero"),
    ("bf16", 2**128 - 2**119, 2**128 - 2**119 - 1, "infinite"),
    ("bf16", 2.0**-134, math.nextafter(2**-134, 1), "zero"),
    ("f32", 2.0**128 - 2.0**103, math.nextafter(2**128 - 2**103, 0), "infinite"),
    ("f32", 2.0**-150, math.nextafter(2**-150, 1), "zero"),
    pytest.param("f32", 10**400, 1, "infinite", id="huge"),
    pytest.param("f64", 2**1024 - 2**970, 2**1024 - 2**970 - 1, "infinite", id="huge in f64"),
]


def dtype(type):
    return np.dtype(pytest.importorskip("ml_dtypes").bfloat16 if type == "bf16" else NAMES[type])


def available(ops, type):
    return [op for op in ops if lastbit.has(op, type)]


def bits(array):
    array = np.asarray(array)
    return array.view(np.dtype(f"u{array.itemsize}").newbyteorder(array.dtype.byteorder))


def sample(type, count, seed=0):
    """Special values, ordinary ones and random bit patterns, shuffled."""
    rng = np.random.default_rng(seed)
    values = np.frombuffer(rng.bytes(count * dtype(type).itemsize), dtype(type)).copy()
    values[: count // 2] = rng.normal(0, 3, count // 2)
    specials = np.resize(SPECIALS, count // 8)
    values[: specials.size] = specials
    return rng.permutation(values)


def operands(op, type, count):
    """With 65,536 elements of a 16-bit type, the first operand takes every value."""
    arrays = [sample(type, count, seed) for seed in range(lastbit.ops()[op].arity)]
    if count == 1 << 16 and arrays[0].itemsize == 2:
        arrays[0] = np.arange(count, dtype=np.uint16).view(arrays[0].dtype)
    return arrays


def assert_same(got, right, note=""):
    assert (got.dtype.type, got.shape) == (right.dtype.type, right.shape), note
    wrong = np.flatnonzero(bits(got) != bits(right))
    assert not wrong.size, (
        f"{note}: {wrong.size} of {got.size} differ; element {wrong[0]} is "
        f"{int(bits(got).flat[wrong[0]]):#x}, not {int(bits(right).flat[wrong[0]]):#x}"
    )
