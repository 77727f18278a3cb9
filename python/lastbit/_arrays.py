"""Applies an operation, or one of its ufunc methods, to NumPy arrays and what wraps them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from . import _dtypes, _operands, _overrides
from ._errors import ArgumentError, OperandTypeError
from ._operands import Settings

# The methods whose second input is a list of indices.
_INDEXED = ("at", "reduceat")


def _settled(op: str, settings: Settings, options: dict[str, Any]) -> Settings:
    """Moves mode= and dtype= from the options to the settings, and notes the type of out=.

    pandas and dask would apply the two types by casting a finished result.
    """
    mode, dtype = options.pop("mode", settings.mode), options.pop("dtype", None)
    if not isinstance(mode, str):
        raise ArgumentError(f"the mode must be a string, not {mode!r}")
    if options.keys() & {"signature", "sig"}:
        raise ArgumentError(f"{op} takes no signature; name its type with dtype=")
    out = options.pop("out", None)
    if isinstance(out, tuple) and len(out) == 1:
        (out,) = out
    if out is not None:
        if not hasattr(out, "dtype") or not hasattr(out, "__array_ufunc__"):
            raise OperandTypeError(f"out must be an array, not {type(out).__name__}")
        options["out"] = (out,)
    return settings._replace(
        mode=mode,
        dtype=settings.dtype if dtype is None else _operands.type_for(op, "dtype", dtype),
        out=settings.out if out is None else _operands.type_for(op, "out", out.dtype),
    )


def _compute(
    op: str, settings: Settings, method: str, inputs: tuple[Any, ...], options: dict[str, Any]
) -> Any:
    indices = inputs[1:2] if method in _INDEXED else ()
    given = [_operands.as_array(op, each) for each in (inputs[0], *inputs[1 + len(indices) :])]
    if method == "at":
        if not isinstance(inputs[0], np.ndarray):
            raise OperandTypeError(f"{op}.at changes an array, not {type(inputs[0]).__name__}")
        settings = settings._replace(out=_operands.type_for(op, "the array", inputs[0].dtype))
    initial = options.get("initial")
    starts = [] if initial is None else [_operands.as_array(op, initial)]
    ufunc, common = _operands.select(op, given + starts, settings)
    first, *others = (_operands.in_type(op, each, common) for each in given)
    if starts:
        options["initial"] = _operands.in_type(op, starts[0], common)[()]
    if hasattr(options.get("where"), "__array_ufunc__"):
        options["where"] = np.asarray(options["where"])
    try:
        return getattr(ufunc, method)(first, *indices, *others, **options)
    except TypeError as error:
        raise OperandTypeError(f"{op}: {error}") from None
    except ValueError as error:
        raise ArgumentError(f"{op}: {error}") from None


def _stretched(op: str, x: Any, y: Any) -> tuple[Any, Any]:
    """Operands that broadcast to every pair of their elements."""
    x, y = (
        each if _overrides.find(op, [each]) else _operands.as_array(op, each) for each in (x, y)
    )
    if isinstance(x, np.matrix):  # which cannot gain axes
        x = np.asarray(x)
    return x if _dtypes.is_number(x) else x[(..., *[None] * np.ndim(y))], y


def apply(
    op: str,
    bind: Callable[[str, Settings], Any],
    settings: Settings,
    method: str,
    inputs: tuple[Any, ...],
    options: dict[str, Any],
) -> Any:
    """`bind` gives the function with its settings fixed, for a class that takes over the call."""
    settings = _settled(op, settings, options)
    # A DataFrame calls back with each number as a 0-d array.
    inputs = tuple(
        v.item() if i in settings.numbers and type(v) is np.ndarray and not v.ndim else v
        for i, v in enumerate(inputs)
    )
    takers = _overrides.find(op, (*inputs, *options.get("out", ())))
    if takers:
        numbers = tuple(i for i, each in enumerate(inputs) if _dtypes.is_number(each))
        bound = bind(op, settings._replace(numbers=numbers))
        result = _overrides.offer(takers, bound, method, inputs, options)
        if result is not NotImplemented:
            return result
    if method == "outer":  # dask declines it for all but NumPy's own functions
        return apply(op, bind, settings, "__call__", _stretched(op, *inputs), options)
    if not takers:
        return _compute(op, settings, method, inputs, options)
    # dask also declines where a trial call fails, and drops the cause.
    typed = (_dtypes.is_number(v) or isinstance(getattr(v, "dtype", 0), np.dtype) for v in inputs)
    if method == "__call__" and all(typed):
        _operands.select(op, inputs, settings)
    names = " and ".join(type(taker).__name__ for taker in takers)
    raise OperandTypeError(f"{names} declined {op}.{method} for these operands")
