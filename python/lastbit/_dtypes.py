"""NumPy's names for lastbit's types, and Python numbers in those types."""

from __future__ import annotations

import importlib
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _catalog
from ._errors import UnsupportedError

_NAMES = {"f16": "float16", "bf16": "bfloat16", "f32": "float32", "f64": "float64"}
_TYPES = {name: type for type, name in _NAMES.items()}
_DOUBLE_DIGITS = 53


def type_of(dtype: np.dtype[Any]) -> str | None:
    """lastbit's name for the dtype, in either byte order."""
    return _TYPES.get(dtype.type.__name__)


def dtype_of(type: str) -> np.dtype[Any]:
    if type == "bf16":
        try:
            importlib.import_module("ml_dtypes")  # registers the name
        except ImportError as error:
            raise UnsupportedError(
                "NumPy has no bfloat16 of its own; install the package ml_dtypes"
            ) from error
    return np.dtype(_NAMES[type])


def _rounded_to_odd(number: int) -> float:
    """A double that every narrower type rounds as it would round the integer itself."""
    spare = max(abs(number).bit_length() - _DOUBLE_DIGITS, 0)
    kept = number >> spare
    return float((kept | (kept << spare != number)) << spare)


def from_number(number: float, type: str) -> NDArray[Any]:
    """A Python int or float as a 0-d array, rounded once whatever the floating-point modes."""
    try:
        narrows_integer = isinstance(number, int) and type != "f64"
        double = np.array(_rounded_to_odd(int(number)) if narrows_integer else float(number))
    except OverflowError:
        double = np.array(math.inf if number > 0 else -math.inf)
    if type == "f64":
        return double
    if "to_f32" not in _catalog.ops():
        return double.astype(dtype_of(type))
    result = np.empty((), dtype_of(type))
    _catalog.array_function(f"to_{type}", "f64", "exact")(1, double.ctypes.data, result.ctypes.data)
    return result
