"""Replaces TVM's floating-point operators and constants with calls that no flag can change.

As calls they are also hidden from TVM's simplifier, whose rules do not hold for NaN and -0.
"""

from __future__ import annotations

import math
from typing import Any

import tvm
from tvm import tirx
from tvm_ffi import structural_map

from .._errors import UnsupportedError
from . import _calls, _functions, _guards, _helpers
from ._calls import type_of

_ARITHMETIC = {tirx.Add: "add", tirx.Sub: "sub", tirx.Mul: "mul", tirx.Div: "div"}
_CHOICES = {tirx.Min: "min", tirx.Max: "max"}
_MIRRORED = {tirx.GT: tirx.LT, tirx.GE: tirx.LE}
_INTRINSICS = {f"{space}.{op}": op for op in _helpers.ARITIES for space in ("tirx", "prim")}


def _convert(value: Any, type: str | None) -> Any:
    return value if type_of(value) == type else _calls.operator(f"to_{type}", value)


def _helper(op: str, *operands: Any) -> Any:
    """In f32 for the 16-bit types."""
    wide = "f64" if type_of(operands[0]) == "f64" else "f32"
    return _calls.operator(op, *(_convert(each, wide) for each in operands))


def _with_element(expression: Any, element: str) -> str:
    return str(expression.ty.dtype).replace(_calls.element(expression), element)


def _zero(like: Any) -> Any:
    return tirx.const(0, _calls.element(like)).astype(like.ty.dtype)


def _compare(kind: Any, x: Any, y: Any) -> Any:
    if kind in _MIRRORED:
        return _compare(_MIRRORED[kind], y, x)
    order = _helper("order", x, y)
    return kind(order, _zero(order))


def _comparison(node: Any) -> Any:
    return _compare(type(node), node.a, node.b) if type_of(node.a) else node


def _binary(node: Any) -> Any:
    if not type_of(node):
        return node
    if type(node) in _ARITHMETIC:
        return _calls.operator(_ARITHMETIC[type(node)], node.a, node.b)
    if type(node) in _CHOICES:
        return _convert(_helper(_CHOICES[type(node)], node.a, node.b), type_of(node))
    return _functions.build(_calls.OPS["fmod"], [node.a, node.b], None)


def _cast(node: Any) -> Any:
    source, result = type_of(node.value), type_of(node)
    if source and result:
        return _convert(node.value, result)
    if source and _calls.element(node) == "bool":
        return _compare(tirx.NE, node.value, _zero(node.value))
    if result == "bf16" and "int" in _calls.element(node.value):
        # TVM would go by way of float32, and then round again or not at all.
        return _convert(tirx.Cast(_with_element(node, "float64"), node.value), result)
    return node


def _intrinsic(call: Any) -> Any:
    name = _calls.name_of(call)
    if name == "tirx.isnan" and type_of(call.args[0]):
        return _compare(tirx.NE, call.args[0], call.args[0])
    type = type_of(call)
    if name == "tirx.ldexp" and type and type != "f64":
        operands = _convert(call.args[0], "f64"), call.args[1]
        return _convert(tirx.call_intrin(_with_element(call, "float64"), name, *operands), type)
    if name not in _INTRINSICS or not type:
        return call
    if name == "tirx.nextafter" and type not in ("f32", "f64"):
        raise UnsupportedError(f"nextafter is not available in {type}")
    return _convert(_helper(_INTRINSICS[name], *(_convert(each, type) for each in call.args)), type)


def _constant(node: Any) -> Any:
    """Small whole numbers are safe as they are, and some of TVM's intrinsics need them so."""
    type, value = type_of(node), node.value
    if not type or (value in range(257) and math.copysign(1, value) > 0):
        return node
    return _calls.constant(value, type)


def replace(body: Any) -> Any:
    return structural_map(
        body,
        [
            (_guards.ARITHMETIC, _binary),
            (_guards.COMPARISONS, _comparison),
            (tirx.Cast, _cast),
            (tvm.ir.Call, _intrinsic),
            (tirx.FloatImm, _constant),
        ],
    )
