"""Tensors take a quick way to small powers. The array function, which does not, is the judge."""

import ctypes

import calls
import numpy as np
import problems
import pytest
from values import DTYPES, assert_same, narrow

EXPONENTS = [3, 1, 2, 4, 5, 7, 16, -1, -2, -3, -16, 0.5, -0.5, 0, 17, 1.5, 0.25, np.inf, np.nan]


def bases(type):
    """Every 16-bit number. In f32, those of few digits have ties."""
    if type != "f32":
        return np.arange(2**16, dtype=np.uint16).view(DTYPES[type])
    rng = problems.seeded()
    drawn = rng.integers(2**32, size=2**14, dtype=np.uint32)
    edges = np.float32([0, -0.0, np.inf, -np.inf, np.nan, 1, -1, 2.0**-149])
    near_one = rng.standard_normal(2**14, np.float32)
    return np.concatenate([edges, near_one, drawn.view("f4"), (drawn & 0xFFFFC000).view("f4")])


def by_the_array_function(x, y, type):
    out = np.empty_like(x)
    pointers = (ctypes.c_void_p(each.ctypes.data) for each in (x, y, out))
    getattr(calls.library(), f"lb_pow_{type}_array")(ctypes.c_size_t(len(x)), *pointers)
    return out


@pytest.mark.parametrize("type", ["f32", "f16", "bf16"])
def test_small_powers(type):
    x = bases(type)
    for exponent in EXPONENTS:
        y = narrow(np.full(x.shape, float(exponent)), type)
        expected = by_the_array_function(x, y, type)
        for path in calls.cpu_paths():
            assert_same(calls.Device(path).map("pow", x, y[:1]), expected, (path, exponent))


@pytest.mark.parametrize("path", calls.cpu_paths())
def test_an_exponent_that_changes_in_place(path):
    x, y = bases("f32")[:3001], np.full(3001, 3, np.float32)
    y[[21, 1500]], y[2000:] = 2.5, -1
    expected = by_the_array_function(x, y, "f32")
    assert_same(calls.Device(path).map("pow", x, y, out=y), expected)
