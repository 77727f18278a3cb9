"""Builds expressions as TVM does, less the folding that changes a result.

TVM keeps any constant as a double, and folds as it builds: x * 0.0 to 0.0, and x + 0.0 to x.
Each function here stands in for the one of TVM's that it is given as `stock`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tvm import te, tirx

import lastbit

from .. import _dtypes
from . import _calls, _guards

# In doubles. Those have over twice the digits of the other types, so rounding again is harmless.
_FOLDS: dict[type, Callable[[float, float], Any]] = {
    tirx.Add: lastbit.add,
    tirx.Sub: lastbit.sub,
    tirx.Mul: lastbit.mul,
    tirx.Div: lastbit.div,
    tirx.Min: lambda x, y: x if x < y else y,
    tirx.Max: lambda x, y: x if x > y else y,
}


def _constant(number: float, like: Any) -> Any:
    type = _calls.type_of(like)
    return tirx.FloatImm(_calls.element(like), _dtypes.rounded(number, type) if type else number)


def _rounded(value: Any) -> Any:
    return _constant(value.value, value) if isinstance(value, tirx.FloatImm) else value


def _number(value: Any) -> float | None:
    if isinstance(value, (tirx.FloatImm, tirx.IntImm)):
        value = _rounded(value).value
    return value if isinstance(value, (int, float)) else None


def _variable(value: Any) -> Any:
    """One that has the type of this operand."""
    return tirx.Var("x", value.dtype if isinstance(value, te.Tensor) else tirx.convert(value).ty)


def _guarded(value: Any, like: Any) -> Any:
    number = _number(value)
    return value if number is None else _guards.guard(_constant(number, like))


def of_rounded(stock: Callable[..., Any], *arguments: Any) -> Any:
    """For a function that folds correctly, once each constant has the value that its type holds."""
    return stock(*map(_rounded, arguments))


def arithmetic(stock: Callable[..., Any], x: Any, y: Any, span: Any) -> Any:
    numbers = [each for each in map(_number, (x, y)) if each is not None]
    node = stock(_variable(x), _variable(y), span) if numbers else None
    if node is None or not _calls.type_of(node):
        return stock(x, y, span)
    if len(numbers) == 1:
        return stock(_guarded(x, node), _guarded(y, node), span)
    values = [_constant(each, node).value for each in numbers]
    return _constant(float(_FOLDS[type(node)](*values)), node)


def broadcast(scalar: Callable[..., Any], stock: Callable[..., Any], x: Any, y: Any) -> Any:
    """For TOPI's arithmetic, which builds its expressions in C++. `scalar` is TVM's operator."""
    if not any(isinstance(each, te.Tensor) for each in (x, y)):
        return arithmetic(scalar, x, y, None)
    node = scalar(_variable(x), _variable(y), None)
    return stock(_guarded(x, node), _guarded(y, node)) if _calls.type_of(node) else stock(x, y)
