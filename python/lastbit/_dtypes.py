"""Between NumPy and C: types, addresses, and Python numbers in lastbit's types."""

from __future__ import annotations

import ctypes
import functools
import importlib
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _catalog
from ._errors import ArgumentError, UnsupportedError

NAMES = {"f16": "float16", "bf16": "bfloat16", "f32": "float32", "f64": "float64"}
_TYPES = {name: type for type, name in NAMES.items()}
_DOUBLE_DIGITS = 53
# The sizes at which rounding to each type gives zero, and infinity. Both are ties.
_RANGES = {
    "f16": (2.0**-25, 2.0**16 - 2.0**4),
    "bf16": (2.0**-134, 2.0**128 - 2.0**119),
    "f32": (2.0**-150, 2.0**128 - 2.0**103),
    "f64": (0.0, 2**1024 - 2**970),
}


def address_of(array: Any) -> int:
    try:
        return ctypes.addressof(ctypes.c_char.from_buffer(array))  # a quarter of the time
    except (TypeError, ValueError):  # read-only, empty or bfloat16
        return int(array.ctypes.data)


def type_of(dtype: np.dtype[Any]) -> str | None:
    """lastbit's name for the dtype, in either byte order."""
    return _TYPES.get(dtype.type.__name__)


@functools.cache
def dtype_of(type: str) -> np.dtype[Any]:
    if type == "bf16":
        try:
            importlib.import_module("ml_dtypes")  # registers the name
        except ImportError as error:
            raise UnsupportedError(
                "NumPy has no bfloat16 of its own; install the package ml_dtypes"
            ) from error
    return np.dtype(NAMES[type])


def is_number(operand: object) -> bool:
    """Whether it has no type of its own. np.float64 has, though it is a Python float."""
    return isinstance(operand, (int, float)) and not isinstance(operand, np.generic)


def _rounded_to_odd(number: int) -> float:
    """A double that every narrower type rounds as it would round the integer itself."""
    spare = max(abs(number).bit_length() - _DOUBLE_DIGITS, 0)
    kept = number >> spare
    return float((kept | (kept << spare != number)) << spare)


def _convert(value: NDArray[Any], type: str, result: NDArray[Any], result_type: str) -> None:
    function = _catalog.array_function(f"to_{result_type}", type, "exact")
    function(1, address_of(value), address_of(result))


def double_for(number: float, type: str) -> float:
    """A double that `type` rounds as it would round the int or float itself."""
    try:
        narrows_integer = isinstance(number, int) and type != "f64"
        return _rounded_to_odd(int(number)) if narrows_integer else float(number)
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def require_in_range(op: str, number: float, type: str) -> None:
    """Refuses a number that `type` would turn into zero or infinity. torch.compile traces this."""
    if type == "f64" and isinstance(number, float):
        return
    size, (zero, infinite) = abs(number), _RANGES[type]
    if size != 0 and size != math.inf and (size <= zero or size >= infinite):
        shown = number if size < _RANGES["f64"][1] else "an integer of that size"
        raise ArgumentError(
            f"{op} cannot take {shown} as {NAMES[type]}: it would become "
            f"{'zero' if size <= zero else 'infinite'}"
            + ("" if type == "f64" else "; convert the other operands to a wider type")
        )


def for_operation(op: str, number: float, type: str) -> float:
    """The double to round to `type` for an operand. A conversion then rounds only once in all."""
    if not isinstance(number, int):
        return number
    return double_for(number, op.removeprefix("to_") if _catalog.is_conversion(op) else type)


def _round_into(result: NDArray[Any], number: float, type: str) -> NDArray[Any]:
    double = np.array(double_for(number, type))
    if type == "f64":
        return double
    _convert(double, "f64", result, type)
    return result


def from_number(number: float, type: str) -> NDArray[Any]:
    """A Python int or float as a 0-d array, rounded once whatever the floating-point modes."""
    return _round_into(np.empty((), dtype_of(type)), number, type)


def rounded(number: float, type: str) -> float:
    """The same as a Python float, which needs no dtype."""
    double = np.empty(())
    narrow = _round_into(np.empty_like(double), number, type)
    if type == "f64":
        return float(narrow)
    _convert(narrow, type, double, "f64")
    return float(double)


def bits_of(number: float, type: str) -> int:
    """The same as its bits, in a signed integer."""
    integer = np.dtype(f"int{type.lstrip('bf')}")
    return int(_round_into(np.empty((), integer), number, type).view(integer))
