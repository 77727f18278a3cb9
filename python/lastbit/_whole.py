"""The common case of a call on NumPy arrays, which whole.c recognises and runs."""

from __future__ import annotations

import ctypes
import sys
from ctypes import c_bool, c_size_t, c_void_p
from typing import Any

import numpy as np
from numpy import empty, ndarray

from ._library import declare, tools

# Where id() is an address, and an array has the layout that whole.c reads.
_USABLE = sys.implementation.name == "cpython" and np.__version__.startswith(("1.", "2."))
_NO_OPERANDS = {1: (None, None), 2: (None,), 3: ()}


class _Plan(ctypes.Structure):
    _fields_ = (
        ("function", c_void_p),
        ("header_size", c_size_t),
        ("dtype", ctypes.py_object),
        ("result_dtype", ctypes.py_object),
        ("item_size", c_size_t),
        ("result_item_size", c_size_t),
    )


_run = declare(tools, "lbi_python_whole", c_bool, *[c_void_p] * 5)

# By operation, dtype and mode: a plan's address, the result's dtype, and the plan.
_plans: dict[tuple[str, Any, str], tuple[int, Any, _Plan]] = {}


def learn(op: str, mode: str, function: Any, dtype: np.dtype[Any], result: np.dtype[Any]) -> None:
    """Notes the C function for later calls. A plan is never replaced: a thread may be using it."""
    if _USABLE:
        address = ctypes.cast(function, c_void_p)
        plan = _Plan(address, object.__basicsize__, dtype, result, dtype.itemsize, result.itemsize)
        _plans.setdefault((op, dtype, mode), (ctypes.addressof(plan), result, plan))


def apply(op: str, operands: tuple[Any, ...], mode: str, out: Any) -> Any:
    """The result, or None unless this is the common case, in a combination already learnt."""
    for each in operands:
        if type(each) is not ndarray:
            return None
    found = type(mode) is str and _plans.get((op, operands[0].dtype, mode))
    if not found:
        return None
    if out is None:
        out = empty(operands[0].shape, found[1])
    elif type(out) is not ndarray:
        return None
    done = _run(found[0], id(out), *map(id, operands), *_NO_OPERANDS[len(operands)])
    return out if done else None
