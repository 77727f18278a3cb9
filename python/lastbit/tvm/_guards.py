"""Keeps TVM's simplifier from a formula, until the pipeline replaces its operators with calls.

The simplifier takes floats for real numbers: x + y - y is x, x * 0 is 0, and not x < y is y <= x.
Yet schedules must still recognise a sum or a matrix product, so the operators stay TVM's own. What
one of the simplifier's rules would match goes inside a *guard*: a reinterpretation as its own type,
which any TVM compiles to nothing.
"""

from __future__ import annotations

import math
from typing import Any

import tvm
from tvm import s_tir, tirx
from tvm_ffi import structural_map

from . import _calls

ARITHMETIC = (tirx.Add, tirx.Sub, tirx.Mul, tirx.Div, tirx.Mod, tirx.Min, tirx.Max)
COMPARISONS = (tirx.LT, tirx.LE, tirx.GT, tirx.GE, tirx.EQ, tirx.NE)


def guard(value: Any) -> Any:
    return tirx.call_intrin(value.ty, "tirx.reinterpret", value)


def _is_guard(value: Any) -> bool:
    return _calls.name_of(value) == "tirx.reinterpret" and value.ty == value.args[0].ty


def _unguarded(value: Any) -> Any:
    while _is_guard(value):
        value = value.args[0]
    return value


def _constant(node: Any) -> Any:
    """TVM finds 0 and -0 equal, and would merge two choices that differ in no more than that."""
    if node.value != 0 or math.copysign(1, node.value) > 0:
        return node
    return tirx.Mul(*(guard(tirx.FloatImm(node.ty, each)) for each in (0, -1)))


def _minus_zero(node: Any) -> Any:
    factors = [each.value for each in (node.a, node.b) if isinstance(each, tirx.FloatImm)]
    return tirx.FloatImm(node.ty, factors[0] * -1) if factors == [0, -1] else node


def removed(root: Any) -> Any:
    return structural_map(root, [(tvm.ir.Call, _unguarded), (tirx.Mul, _minus_zero)])


def _operand(value: Any) -> Any:
    """Guarded, if TVM could find it to be a constant or a choice."""
    source = value.value if isinstance(value, tirx.Cast) else value
    varies = isinstance(source, (tvm.ir.TensorLoad, tvm.ir.Call, tirx.Cast, *ARITHMETIC))
    is_choice = _calls.name_of(source).endswith(".if_then_else")
    return value if varies and not is_choice and _calls.type_of(source) else guard(value)


def _binary(node: Any) -> Any:
    if not _calls.type_of(node.a):
        return node
    x, y = _operand(node.a), _operand(node.b)
    compares = isinstance(node, COMPARISONS)
    if compares or isinstance(node, tirx.Sub) or x.same_as(y):
        # One guard more than x and its terms have, so that y can cancel none of them.
        terms = [x.a, x.b] if isinstance(x, tirx.Add) else [x]
        y = guard(guard(node.b) if any(map(_is_guard, terms)) else node.b)
    made = type(node)(x, y, node.span)
    return guard(made) if compares else made


def _cast(node: Any) -> Any:
    floating = _calls.type_of(node.value)
    return tirx.Cast(node.ty, _operand(node.value), node.span) if floating else node


def _call(call: Any) -> Any:
    """Of the functions, the simplifier evaluates only ceil(c) and ceil(log2(c))."""
    if not _calls.name_of(call).endswith(".ceil"):
        return call
    return tirx.call_intrin(call.ty, call.op.name, guard(call.args[0]), span=call.span)


def _condition(value: Any) -> Any:
    """Without the guards of its comparisons, unless they are negated."""
    if isinstance(value, (tirx.And, tirx.Or)):
        return type(value)(_condition(value.a), _condition(value.b))
    node = _unguarded(value)
    if not isinstance(node, COMPARISONS):
        return value
    return type(node)(_unguarded(node.a), _unguarded(node.b))


def _block(block: Any) -> Any:
    """TVM recognises argmax and argmin by their conditions, so those stay as they are."""

    def recognisable(bind: Any) -> Any:
        value = bind.value
        if not isinstance(value, tirx.Select):
            return bind
        choice = tirx.Select(_condition(value.condition), value.true_value, value.false_value)
        return tirx.Bind(bind.var, choice, bind.span)

    if block.init is None or len(block.writes) < 2:
        return block
    return structural_map(block, (tirx.Bind, recognisable))


def added(root: Any) -> Any:
    """With the guards that it needs, and no others."""
    rules = [
        ((*ARITHMETIC, *COMPARISONS), _binary),
        (tirx.Cast, _cast),
        (tirx.FloatImm, _constant),
        (tvm.ir.Call, _call),
        (s_tir.SBlock, _block),
    ]
    return structural_map(removed(root), rules)
