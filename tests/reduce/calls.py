"""Calls the C functions on tensors with NumPy arrays, on a path of the CPU or on CUDA.

    x = values.cancelling(np.random.default_rng(1), (5, 1000), "bf16")
    got = calls.Device("cuda", estimate="int8").sum(x, axis=1, to="f32")
    values.assert_same(got, reference.sum(x, axis=1, to="f32"))

The libraries are in the build folder of $LASTBIT, which is FOLDER/bin/lastbit and need not exist.
"""

from __future__ import annotations

import ctypes
import functools
import itertools
import os
import shutil
import tempfile
from ctypes import byref, c_char_p, c_int, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import NamedTuple, Optional, Union
from unittest import mock

import numpy as np
from values import DTYPES, TYPES, narrow, type_of

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("LASTBIT", ROOT / "build/bin/lastbit")).resolve().parents[1]
ESTIMATES = ("auto", "doubles", "int8", "none")
MODES = ("exact", "vendor", "fast")
# As lb_type and <lastbit/formula.h> count them.
VIEW_TYPES = (*TYPES, *"bool int64 int32 int16 int8 uint64 uint32 uint16 uint8".split())
MAX_RANK = 12
ALIGNMENT = 256
Axes = Optional[Union[int, tuple[int, ...]]]


class View(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("type", c_int),
        ("rank", c_int),
        ("shape", c_int64 * MAX_RANK),
        ("strides", c_int64 * MAX_RANK),
    )


class Context(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("backend", c_void_p),
        ("stream", c_void_p),
        ("workspace", c_void_p),
        ("workspace_bytes", c_size_t),
        ("estimate", c_int),
        ("allocator", c_void_p),
        ("trusts_addresses", ctypes.c_bool),
        ("discards_results", ctypes.c_bool),
    )


class Raw(NamedTuple):
    """An array that is passed as a plain pointer."""

    array: np.ndarray


class Holding(NamedTuple):
    """Options whose field `view` points at the view of an array, if there is one."""

    options: ctypes.Structure
    array: np.ndarray | None


class Failure(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def view_of(x: np.ndarray, address: int | None = None) -> View:
    strides = tuple(step // x.itemsize for step in x.strides)
    type = VIEW_TYPES.index(type_of(x) if x.dtype in DTYPES.values() else x.dtype.name)
    return View(address or x.ctypes.data, type, x.ndim, x.shape, strides)


def arrays_in(arguments: tuple[object, ...]) -> list[np.ndarray]:
    groups = [a if isinstance(a, (list, Raw, Holding)) else [a] for a in arguments]
    return [a for group in groups for a in group if isinstance(a, np.ndarray)]


def axes_of(axis: Axes, rank: int) -> list[int]:
    return list(range(rank)) if axis is None else [int(i) % rank for i in np.atleast_1d(axis)]


def blank(shape: object, type: str) -> np.ndarray:
    """Room for a result, filled with a value that shows what was not written."""
    return narrow(np.full(shape, -12345.0), type)


@functools.cache
def library(path: str = "") -> ctypes.CDLL:
    """liblastbit. It chooses its CPU path once, so each named path gets a copy of its own."""
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ):
        file = BUILD / "lib/liblastbit.so.0"
        if path:
            file = shutil.copy(file, f"{folder}/{path}.so")
            os.environ["LASTBIT_CPU"] = path
        opened = ctypes.CDLL(str(file))
        opened.lb_last_error.restype = c_char_p
        opened.lb_cpu_path.restype = opened.lb_cpu_path_at.restype = c_char_p
        opened.lb_workspace_bytes.restype = c_size_t
        assert path in ("", opened.lb_cpu_path().decode()), f"this CPU cannot run {path}"
    return opened


def cpu_paths() -> list[str]:
    names = (library().lb_cpu_path_at(c_size_t(i)) for i in itertools.count())
    return [name.decode() for name in itertools.takewhile(bool, names)]


@functools.cache
def _driver() -> ctypes.CDLL:
    return ctypes.CDLL("libcuda.so.1")


def cuda(function: str, *arguments: object) -> None:
    """Calls the CUDA driver."""
    status = getattr(_driver(), function)(*arguments)
    assert status == 0, f"{function} gave the error {status}"


@functools.cache
def _primary_context() -> c_void_p:
    primary = c_void_p()
    cuda("cuInit", 0)
    cuda("cuDevicePrimaryCtxRetain", byref(primary), 0)
    return primary


@functools.cache
def _cuda_backend() -> c_void_p:
    backend = c_void_p()
    cuda("cuCtxSetCurrent", _primary_context())
    status = ctypes.CDLL(str(BUILD / "lib/liblastbit-cuda.so")).lb_cuda_backend(0, byref(backend))
    assert status == 0, library().lb_last_error().decode()
    return backend


def _span(x: np.ndarray) -> tuple[int, int]:
    reaches = [step * (size - 1) for step, size in zip(x.strides, x.shape)]
    low = x.ctypes.data + sum(min(reach, 0) for reach in reaches)
    return low, low + sum(map(abs, reaches)) + x.itemsize


class _Mirror:
    """Copies of arrays on the GPU, which keep their strides, alignment and overlaps."""

    def __init__(self, arrays: list[np.ndarray]) -> None:
        spans: list[tuple[int, int]] = []
        for low, high in sorted(_span(x) for x in arrays if x.size):
            if spans and low < spans[-1][1]:
                low, high = spans[-1][0], max(high, spans.pop()[1])
            spans.append((low, high))
        self.blocks = []
        cuda("cuCtxSetCurrent", _primary_context())
        for low, high in spans:
            block = c_void_p()
            cuda("cuMemAlloc_v2", byref(block), c_size_t(high - low + low % ALIGNMENT))
            copy = block.value + low % ALIGNMENT
            cuda("cuMemcpyHtoD_v2", c_void_p(copy), c_void_p(low), c_size_t(high - low))
            self.blocks.append((low, high, copy, block))
        cuda("cuCtxSynchronize")

    def address(self, x: np.ndarray) -> int:
        at = x.ctypes.data
        return next((copy + at - low for low, high, copy, _ in self.blocks if low <= at < high), at)

    def bring_back(self) -> None:
        cuda("cuCtxSynchronize")
        for low, high, copy, block in self.blocks:
            cuda("cuMemcpyDtoH_v2", c_void_p(low), c_void_p(copy), c_size_t(high - low))
            cuda("cuMemFree_v2", block)


class Device:
    """`name` is "cuda", "cpu" or a CPU path. `to` names a result's type, unless `out` is given."""

    def __init__(self, name: str = "cpu", estimate: str = "auto") -> None:
        self.name, self.estimate = name, estimate
        self.library = library("" if name in ("cpu", "cuda") else name)
        self.context = Context(
            size=ctypes.sizeof(Context),
            backend=_cuda_backend() if name == "cuda" else None,
            estimate=ESTIMATES.index(estimate),
        )

    def __repr__(self) -> str:
        return f"Device({self.name!r}, {self.estimate!r})"

    def call(self, function: str, *arguments: object) -> None:
        """Any function that takes a context first. An array is passed as a pointer to its view, a
        list of arrays as an array of views, and a float as a double."""
        arrays = arrays_in(arguments)
        mirror = _Mirror(arrays) if self.name == "cuda" and arrays else None
        address = mirror.address if mirror else lambda x: x.ctypes.data

        def viewed(x: np.ndarray | View) -> View:
            return x if isinstance(x, View) else view_of(x, address(x))

        def passed(a: object) -> object:
            if isinstance(a, np.ndarray):
                return passed([a])
            if isinstance(a, list):
                return (View * len(a))(*map(viewed, a))
            if isinstance(a, Holding):
                a.options.view = passed(a.array)
                return byref(a.options)
            if isinstance(a, Raw):
                return c_void_p(address(a.array))
            return ctypes.c_double(a) if isinstance(a, float) else a

        status = getattr(self.library, function)(byref(self.context), *map(passed, arguments))
        if mirror:
            mirror.bring_back()
        if status:
            raise Failure(status, self.library.lb_last_error().decode())

    def _reduce(
        self, function: str, operands: list[np.ndarray], axis: Axes, to: str, out: np.ndarray | None
    ) -> np.ndarray:
        shape = np.broadcast_shapes(*(x.shape for x in operands))
        summed = axes_of(axis, len(shape))
        if out is None:
            kept = [size for i, size in enumerate(shape) if i not in summed]
            out = blank(kept, to or type_of(operands[0]))
        self.call(function, *operands, np.expand_dims(out, summed))
        return out

    def sum(
        self, x: np.ndarray, axis: Axes = None, to: str = "", out: np.ndarray | None = None
    ) -> np.ndarray:
        return self._reduce("lb_sum", [x], axis, to, out)

    def mean(
        self, x: np.ndarray, axis: Axes = None, to: str = "", out: np.ndarray | None = None
    ) -> np.ndarray:
        return self._reduce("lb_mean", [x], axis, to, out)

    def sum_squares(
        self, x: np.ndarray, axis: Axes = None, to: str = "", out: np.ndarray | None = None
    ) -> np.ndarray:
        return self._reduce("lb_sum_squares", [x], axis, to, out)

    def dot(
        self,
        x: np.ndarray,
        y: np.ndarray,
        axis: Axes = None,
        to: str = "",
        out: np.ndarray | None = None,
    ) -> np.ndarray:
        return self._reduce("lb_dot", [x, y], axis, to, out)

    def cumsum(
        self, x: np.ndarray, axis: int = -1, to: str = "", out: np.ndarray | None = None
    ) -> np.ndarray:
        out = blank(x.shape, to or type_of(x)) if out is None else out
        self.call("lb_cumsum", x, int(axis), out)
        return out

    def index_sum(
        self,
        x: np.ndarray,
        axis: int,
        indices: np.ndarray,
        size: int,
        base: np.ndarray | None = None,
        to: str = "",
        out: np.ndarray | None = None,
    ) -> np.ndarray:
        shape = list(x.shape)
        shape[axis] = size
        out = blank(shape, to or type_of(x)) if out is None else out
        self.call("lb_index_sum", x, int(axis), Raw(np.array(indices, np.int64)), base, out)
        return out

    def matmul(
        self,
        a: np.ndarray,
        b: np.ndarray,
        bias: np.ndarray | None = None,
        to: str = "",
        out: np.ndarray | None = None,
    ) -> np.ndarray:
        shape = (*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1])
        out = blank(shape, to or type_of(a)) if out is None else out
        self.call("lb_matmul", a, b, bias, out)
        return out

    def map(
        self,
        op: str,
        *operands: np.ndarray,
        mode: str = "exact",
        to: str = "",
        out: np.ndarray | None = None,
    ) -> np.ndarray:
        shape = np.broadcast_shapes(*(x.shape for x in operands))
        out = blank(shape, to or type_of(operands[0])) if out is None else out
        self.call("lb_map", op.encode(), MODES.index(mode), list(operands), len(operands), out)
        return out
