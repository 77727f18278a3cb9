"""One function for each operation, which builds a call with a mode of its own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from tvm import tirx
from tvm.ir import PrimType

from .. import _catalog, _dtypes
from .._catalog import Op
from .._errors import OperandTypeError
from . import _calls


def _expression(op: Op, operand: Any) -> Any:
    """A constant stays a Python number, which has no type of its own."""
    if isinstance(operand, (int, float)):
        return operand
    expression = operand.asobject() if hasattr(operand, "asobject") else operand
    if not isinstance(getattr(expression, "ty", None), PrimType):
        raise OperandTypeError(
            f"{op.name} takes scalar expressions such as A[i], and Python numbers, "
            f"not {type(operand).__name__}"
        )
    return expression


def _constant(op: Op, number: float, type: str, dtype: str) -> Any:
    """TVM keeps a constant as a double, and would round it twice on the way to 16 bits."""
    _dtypes.require_in_range(op.name, number, type)
    element, _, lanes = dtype.partition("x")
    value = tirx.FloatImm(element, _dtypes.rounded(number, type))
    return tirx.Broadcast(value, int(lanes)) if lanes else value


def build(op: Op, operands: Sequence[Any], mode: str | None) -> Any:
    if len(operands) != op.arity:
        raise TypeError(f"{op.name} takes {op.arity} operands, not {len(operands)}")
    if mode is not None:
        _catalog.find_mode(mode)
    given = [_expression(op, operand) for operand in operands]
    typed = [each for each in given if not isinstance(each, (int, float))]
    dtypes = sorted({str(each.ty.dtype) for each in typed})
    if len(dtypes) != 1 or _calls.element(typed[0]) not in _calls.TYPES:
        raise OperandTypeError(
            f"{op.name} takes expressions of one floating-point type, not "
            f"{' and '.join(dtypes) or 'Python numbers alone'}; cast them yourself"
        )
    _calls.require_fixed_width(op.name, dtypes[0])
    type = _calls.TYPES[_calls.element(typed[0])]
    arguments = [
        _constant(op, each, type, dtypes[0]) if isinstance(each, (int, float)) else each
        for each in given
    ]
    return _calls.make(op.name, type, mode, dtypes[0], arguments)


def _define(op: Op) -> Callable[..., Any]:
    def function(*operands: Any, mode: str | None = None) -> Any:
        return build(op, operands, mode)

    function.__name__ = function.__qualname__ = op.name
    function.__module__ = "lastbit.tvm"
    function.__doc__ = f"{op.summary}, as a TVM expression. Python numbers adopt the others' type."
    return function


__all__ = list(_calls.OPS)
globals().update({name: _define(op) for name, op in _calls.OPS.items()})
