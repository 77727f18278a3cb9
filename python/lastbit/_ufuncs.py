"""The NumPy ufunc of each operation and mode, made when it is first needed.

NumPy would cast any operand to suit a loop, so these are only given operands of a loop's own type.
"""

from __future__ import annotations

import ctypes
import functools
import math
import threading
from typing import Any, NamedTuple

import numpy as np

from . import _catalog, _dtypes, _extension, _library

_extension.know_threads(ctypes.cast(_library.math.lb_share_ranges, ctypes.c_void_p).value or 0)

_NUMPYS_TYPES = ("f16", "f32", "f64")

# By operation and mode, what the extension's shortcut needs for a call.
TABLES: dict[str, dict[str, object]] = {op: {} for op in _catalog.ops()}


class Loop(NamedTuple):
    """As extension/ufunc.c reads it. A function is given by its address."""

    function: int
    operand: np.dtype[Any]
    result: np.dtype[Any]
    operand_size: int
    result_size: int
    from_double: int
    to_double: int
    infinity: int


def _address(op: str, type: str, mode: str) -> int:
    function: Any = _catalog.array_function(op, type, mode)
    return ctypes.cast(function, ctypes.c_void_p).value or 0


def _loop(op: str, type: str, mode: str) -> Loop:
    operand, result = _dtypes.dtype_of(type), _dtypes.dtype_of(_catalog.result_type(op, type))
    return Loop(
        function=_address(op, type, mode),
        operand=operand,
        result=result,
        operand_size=operand.itemsize,
        result_size=result.itemsize,
        from_double=0 if type == "f64" else _address(f"to_{type}", "f64", "exact"),
        to_double=0 if type == "f64" else _address("to_f64", type, "exact"),
        infinity=_dtypes.bits_of(math.inf, type),
    )


def _is_built_in(op: str, type: str) -> bool:
    return type in _NUMPYS_TYPES and _catalog.result_type(op, type) in _NUMPYS_TYPES


# Threads that race keep the first entry, so that all add their loops to the same ufunc.
_made: dict[tuple[str, str], tuple[np.ufunc, object]] = {}
_registered: set[tuple[str, str, str]] = set()
_registering = threading.Lock()


def built_in(op: str, mode: str) -> np.ufunc:
    """With at least the loops for NumPy's own types."""
    if (op, mode) not in _made:
        types = [t for t in _NUMPYS_TYPES if _catalog.has(op, t, mode) and _is_built_in(op, t)]
        loops = [_loop(op, type, mode) for type in types]
        made = _extension.create_ufunc(f"lastbit.{op}", _catalog.ops()[op].arity, loops)
        TABLES[op][mode] = _made.setdefault((op, mode), made)[1]
    return _made[op, mode][0]


@functools.cache
def ufunc(op: str, type: str, mode: str) -> np.ufunc:
    """With the loop for this type."""
    _catalog.require(op, type, mode)
    result = built_in(op, mode)
    if not _is_built_in(op, type):
        loop = _loop(op, type, mode)
        with _registering:
            if (op, type, mode) not in _registered:
                _extension.register_loop(_made[op, mode][1], loop)
                _registered.add((op, type, mode))
    return result
