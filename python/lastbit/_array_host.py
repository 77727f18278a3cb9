"""Sums and layers on NumPy arrays. _hosts.py says what each function does."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from . import _dtypes, _extension, _operands, _results, _views
from ._errors import ArgumentError, OperandTypeError

moveaxis = np.moveaxis
BOOL = np.dtype(bool)


class _Memory:
    ARRAY = np.ndarray
    FLOAT32 = np.dtype(np.float32)

    @staticmethod
    def view(array: Any) -> bytes:
        if array.dtype.kind == "b":
            return _extension.view(array.ctypes.data, 0, array.shape, array.strides)
        return _extension.array_view(array)

    address = staticmethod(_dtypes.address_of)

    @staticmethod
    def empty(_: Any, shape: Sequence[int], dtype: Any) -> Any:
        return np.empty(shape, dtype)

    @classmethod
    def call(cls, name: str, *arguments: Any) -> None:
        _views.call(cls, name, arguments)


def read(name: str, given: Any) -> Any:
    """A Python number stays one."""
    if type(given) is np.ndarray:
        return given
    masked = sys.modules.get("numpy.ma")
    if masked and isinstance(given, masked.MaskedArray):
        raise OperandTypeError(f"{name} would ignore an array's mask; pass x.filled(0) instead")
    array = _operands.as_array(name, given)
    return array if _dtypes.is_number(array) else np.asarray(array)


def _in_type(name: str, operand: Any, type: str) -> Any:
    if _dtypes.is_number(operand):
        _dtypes.require_in_range(name, operand, type)
    array = np.asarray(_operands.in_type(name, operand, type))
    readable = array.flags.aligned and array.dtype.isnative
    return array if readable else array.astype(_dtypes.dtype_of(type))


def operands(name: str, given: Sequence[Any], dtype: Any) -> list[Any]:
    arrays = [read(name, each) for each in given]
    dtypes = [each.dtype for each in arrays if not _dtypes.is_number(each)]
    mixed = dtype is not None and len({_dtypes.type_of(each) for each in dtypes} - {None}) > 1
    settings = _operands.Settings(dtype=_dtypes.type_of(dtype) if mixed else None)
    type = _operands.common_type(name, dtypes, settings)
    return [_in_type(name, each, type) for each in arrays]


def other(name: str, given: Any, dtype: Any) -> Any:
    if given is None:
        return None
    array = read(name, given)
    dtypes = [] if _dtypes.is_number(array) else [array.dtype]
    settings = _operands.Settings(out=_dtypes.type_of(dtype))
    return _in_type(name, array, _operands.common_type(name, dtypes, settings))


def integers(name: str, given: Any) -> Any:
    array = np.asarray(read(name, given))
    if array.size and array.dtype.kind not in "iu":
        raise OperandTypeError(f"{name} takes integers as indices, not {array.dtype}")
    return np.require(array, np.int64, ["C", "A"])


def result_type(name: str, dtype: Any, out: Any) -> Any:
    if out is not None and not (isinstance(out, np.ndarray) and out.flags.writeable):
        raise OperandTypeError(f"{name} needs a writable array as out")
    if dtype is not None:
        return _dtypes.dtype_of(_operands.type_for(name, "dtype", dtype))
    return None if out is None else _dtypes.dtype_of(_operands.type_for(name, "out", out.dtype))


def run(name: str, *arguments: Any) -> Any:
    return _results.FUNCTIONS[name](_Memory, name, *arguments)


def deliver(name: str, result: Any, out: Any) -> Any:
    if out is None:
        return result if result.ndim else result[()]
    if _dtypes.type_of(out.dtype) != _dtypes.type_of(result.dtype):
        raise OperandTypeError(f"{name} gives {result.dtype}, but out is {out.dtype}")
    if out.shape != result.shape:
        raise ArgumentError(f"{name} gives the shape {result.shape}, but out has {out.shape}")
    out[...] = result
    return out
