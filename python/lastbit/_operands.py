"""Chooses the type of a call on NumPy arrays, and brings each operand to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _catalog, _dtypes, _ufuncs
from ._errors import ArgumentError, OperandTypeError, UnsupportedError

_INTEGER_KINDS = "biu"


class Settings(NamedTuple):
    """What decides a call's loop, beside its operands. The types are lastbit's names."""

    mode: str = "exact"
    dtype: str | None = None
    out: str | None = None
    # The places at which the caller gave Python numbers, before another class took the call over.
    numbers: tuple[int, ...] = ()


def type_for(op: str, what: str, dtype: Any) -> str:
    """lastbit's name for the type of `dtype=` or `out=`."""
    try:
        found = _dtypes.type_of(np.dtype(dtype))
    except TypeError:
        found = None
    if not found:
        raise OperandTypeError(
            f"{op} gives float16, bfloat16, float32 or float64, but {what} is {dtype}"
        )
    return found


def common_type(op: str, dtypes: Sequence[np.dtype[Any]], settings: Settings) -> str:
    floats = {}
    for dtype in dtypes:
        if dtype.kind not in _INTEGER_KINDS:
            found = _dtypes.type_of(dtype)
            if not found:
                raise OperandTypeError(
                    f"{op} takes integers and floating-point numbers of up to 64 bits, not {dtype}"
                )
            floats[found] = dtype
    if _catalog.is_conversion(op):
        return next(iter(floats), "f64")
    if settings.dtype:
        wanted = _dtypes.dtype_of(settings.dtype)
        for found, dtype in floats.items():
            if found != settings.dtype and dtype.itemsize >= wanted.itemsize:
                raise OperandTypeError(
                    f"{op} with dtype={wanted} would round its {dtype.name} operand first; if you "
                    f"mean that, convert it with lastbit.to_{settings.dtype}"
                )
        return settings.dtype
    if len(floats) > 1:
        raise OperandTypeError(
            f"{op} takes operands of one type, not {' and '.join(d.name for d in floats.values())}"
            "; name a type that holds both with dtype=, or pass a scalar as a Python float"
        )
    return next(iter(floats), settings.out or "f64")


def select(op: str, operands: Sequence[Any], settings: Settings) -> tuple[np.ufunc, str]:
    """The ufunc, and the type to compute in. Each operand is a Python number, or has a dtype."""
    dtypes = [each.dtype for each in operands if not _dtypes.is_number(each)]
    type = common_type(op, dtypes, settings)
    # Integers become doubles on their way to any conversion, which leaves this one only to copy.
    copies = op == "to_f64" and dtypes and dtypes[0].kind in _INTEGER_KINDS
    try:
        ufunc = (
            np.positive
            if copies and settings.mode == "exact"
            else _ufuncs.ufunc(op, type, settings.mode)
        )
    except UnsupportedError as error:
        if type != "f64" or _catalog.is_conversion(op):
            raise
        raise UnsupportedError(
            f"{error}. A float64 array, a list, integers and a lone Python number are all f64; "
            "round them yourself, as with np.float32(x)"
        ) from None
    result = _catalog.result_type(op, type)
    for what, given in (("dtype", settings.dtype), ("out", settings.out)):
        if given and given != result:
            raise OperandTypeError(
                f"{op} gives {_dtypes.NAMES[result]}, but {what} is {_dtypes.NAMES[given]}"
            )
    for each in operands:
        if _dtypes.is_number(each):
            _dtypes.require_in_range(op, each, type)
    return ufunc, type


def as_array(op: str, operand: object) -> Any:
    """A Python number stays one, since it has no type yet."""
    if _dtypes.is_number(operand):
        return operand
    try:
        return np.asanyarray(operand)
    except (TypeError, ValueError) as error:
        raise OperandTypeError(f"{op} cannot read an operand as an array: {error}") from error


def _converted(array: Any, source: str, target: str) -> Any:
    """NumPy's own casts would depend on the thread's floating-point modes."""
    return array if source == target else _ufuncs.ufunc(f"to_{target}", source, "exact")(array)


def _from_integers(op: str, integers: NDArray[Any], type: str) -> Any:
    result = _converted(integers.astype(np.float64), "f64", type)
    held = _converted(result, type, "f64")
    # Casting back what is out of range gives any integer at all, perhaps the one we began with.
    end = 2.0 if integers.dtype.kind == "b" else float(np.iinfo(integers.dtype).max + 1)
    with np.errstate(invalid="ignore"):
        changed = (held.astype(integers.dtype) != integers) | (held >= end) | (held < -end)
    if changed.any():
        first = np.atleast_1d(integers)[np.nonzero(np.atleast_1d(changed))][0]
        raise ArgumentError(
            f"{op} takes integers that {_dtypes.NAMES[type]} holds exactly, and {first} is not "
            "one; use a wider type, or round them yourself with .astype"
        )
    return result


def in_type(op: str, operand: Any, type: str) -> Any:
    """An operand that `select` has accepted."""
    if _dtypes.is_number(operand):
        return _dtypes.from_number(_dtypes.for_operation(op, operand, type), type)
    source = _dtypes.type_of(operand.dtype)
    return _converted(operand, source, type) if source else _from_integers(op, operand, type)
