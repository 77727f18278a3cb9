"""The right results, from MPFR. The functions take what those of calls.Device take.

Build the target reduce-reference first. A term takes about 60 ns.
"""

from __future__ import annotations

import ctypes
import functools
import math

import numpy as np
from calls import BUILD, Axes, axes_of
from values import FORMATS, narrow, type_of, widen


@functools.cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(BUILD / "tests/lib/libreduce-reference.so"))


def _sums(
    x: np.ndarray,
    y: np.ndarray,
    to: str,
    base: object = 0.0,
    divisor: int = 1,
    running: bool = False,
) -> np.ndarray:
    """Of the products of doubles along the last axis. The other axes broadcast."""
    length = x.shape[-1]
    numbers = [np.arange(math.prod(a.shape[:-1])).reshape(a.shape[:-1]) for a in (x, y)]
    x_rows, y_rows, bases = np.broadcast_arrays(*numbers, base)
    out = np.empty(bases.shape + (length,) * running)
    arrays = [np.ascontiguousarray(a) for a in (x, y, bases, x_rows, y_rows)] + [out]
    fields = [a.ctypes.data for a in arrays] + [bases.size, length, divisor, running, *FORMATS[to]]
    assert _library().reference_sums((ctypes.c_int64 * len(fields))(*fields))
    return narrow(out, to)


def _rows(x: np.ndarray, axis: Axes) -> np.ndarray:
    summed = axes_of(axis, x.ndim)
    kept = [i for i in range(x.ndim) if i not in summed]
    shape = [x.shape[i] for i in kept] + [math.prod(x.shape[i] for i in summed)]
    return widen(x).transpose(*kept, *summed).reshape(shape)


def sum(x: np.ndarray, axis: Axes = None, to: str = "") -> np.ndarray:
    rows = _rows(x, axis)
    return _sums(rows, np.ones(rows.shape[-1]), to or type_of(x))


def mean(x: np.ndarray, axis: Axes = None, to: str = "") -> np.ndarray:
    rows = _rows(x, axis)
    return _sums(rows, np.ones(rows.shape[-1]), to or type_of(x), divisor=rows.shape[-1])


def dot(x: np.ndarray, y: np.ndarray, axis: Axes = None, to: str = "") -> np.ndarray:
    x, y = np.broadcast_arrays(x, y)
    return _sums(_rows(x, axis), _rows(y, axis), to or type_of(x))


def sum_squares(x: np.ndarray, axis: Axes = None, to: str = "") -> np.ndarray:
    return dot(x, x, axis, to)


def cumsum(x: np.ndarray, axis: int = -1, to: str = "") -> np.ndarray:
    sums = _sums(_rows(x, axis), np.ones(x.shape[axis]), to or type_of(x), running=True)
    return np.moveaxis(sums, -1, axis)


def index_sum(
    x: np.ndarray,
    axis: int,
    indices: np.ndarray,
    size: int,
    base: np.ndarray | None = None,
    to: str = "",
) -> np.ndarray:
    shape = list(x.shape)
    shape[axis] = size
    bases = _rows(np.broadcast_to(0.0 if base is None else base, shape), axis)
    rows = _rows(x, axis)
    out = narrow(np.zeros(bases.shape), to or type_of(x))
    for j in range(size):
        chosen = rows[..., indices == j]
        out[..., j] = _sums(chosen, np.ones(chosen.shape[-1]), type_of(out), bases[..., j])
    return np.moveaxis(out, -1, axis)


def matmul(
    a: np.ndarray, b: np.ndarray, bias: np.ndarray | None = None, to: str = ""
) -> np.ndarray:
    rows, columns = widen(a)[..., None, :], widen(b).swapaxes(-1, -2)[..., None, :, :]
    return _sums(rows, columns, to or type_of(a), 0.0 if bias is None else widen(bias))
