"""Lowers TVM's operators for its llvm target: to instructions, in functions that LLVM inlines.

An instruction is correctly rounded, so it serves every mode. Each result passes through a choice of
the canonical NaN, which also keeps LLVM from fusing a product with a sum.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import tvm
from tvm import tirx

from .. import _catalog
from . import _helpers, _llvm

_ELEMENTS = {"float16": "half", "float32": "float", "float64": "double", "int32": "i32"}

# Each computes %value. {0} is the operands' type, {1} the result's, and {2} a condition's.
_LESS = "%less = fcmp olt {0} %x, %y\n"
_BODIES = {
    **{op: f"%value = f{op} {{0}} %x, %y" for op in ("add", "sub", "mul", "div")},
    **{op: f"%value = call {{0}} @llvm.{op}({{0}} %x)" for op in ("fabs", "floor", "ceil")},
    "min": _LESS + "%value = select {2} %less, {0} %x, {0} %y",
    "max": "%more = fcmp ogt {0} %x, %y\n%value = select {2} %more, {0} %x, {0} %y",
    "order": _LESS
    + """%differs = fcmp une {0} %x, %y
%one = zext {2} %differs to {1}
%minus_one = sext {2} %less to {1}
%value = or {1} %one, %minus_one""",
    "nextafter": "%value = call {0} @{nextafter}({0} %x, {0} %y)",
    "widen": "%value = fpext {0} %x to {1}",
    "narrow": "%value = fptrunc {0} %x to {1}",
    "keep": "%value = bitcast {0} %x to {1}",
}
# TVM holds bfloat16 in a float. {0} is the type of its bits, and {1} its own.
_ROUND_TO_BF16 = """%bits = bitcast {1} %value to {0}
%high = lshr {0} %bits, {sixteen}
%odd = and {0} %high, {one}
%nudged = add {0} %bits, %odd
%raised = add {0} %nudged, {half}
%kept = and {0} %raised, {mask}
%rounded = bitcast {0} %kept to {1}
"""


def without_fast_math(build: Callable[..., Any], module: Any, target: Any) -> Any:
    """TVM's code generator, for the same target less its fast-math options."""
    options = {key: value for key, value in target.export().items() if "fast-math" not in key}
    return build(module, tvm.target.Target(options))


def _definition(name: str, op: str, rounds: bool, call: Any) -> str:
    source, result = (str(each.ty.dtype).split("x") for each in (call.args[0], call))
    lanes = " x ".join(result[1:])

    def typed(element: str) -> str:
        return f"<{lanes} x {element}>" if lanes else element

    def constant(element: str, value: object) -> str:
        return f"splat ({element} {value})" if lanes else str(value)

    given, made, condition = typed(_ELEMENTS[source[0]]), typed(_ELEMENTS[result[0]]), typed("i1")
    if _catalog.is_conversion(op):
        op = "keep" if source == result else "widen" if source < result else "narrow"
    nextafter = "nextafterf" if given == "float" else "nextafter"
    body, value = _BODIES[op].format(given, made, condition, nextafter=nextafter) + "\n", "%value"
    if rounds:
        numbers = {"sixteen": 16, "one": 1, "half": 0x7FFF, "mask": -0x10000}
        constants = {key: constant("i32", each) for key, each in numbers.items()}
        body, value = body + _ROUND_TO_BF16.format(typed("i32"), made, **constants), "%rounded"
    if op != "order":
        nan = constant(_ELEMENTS[result[0]], "0x7FF8000000000000")
        body += f"%is_nan = fcmp uno {made} %value, %value\n"
        body += f"%result = select {condition} %is_nan, {made} {nan}, {made} {value}\n"
        value = "%result"
    parameters = ", ".join(f"{given} %{each}" for each in "xy"[: len(call.args)])
    declared = f"declare {made} @{nextafter}({made}, {made})\n" if op == "nextafter" else ""
    return f"{declared}define {made} @{name}({parameters}) {{\n{body}ret {made} {value}\n}}\n"


class Instructions:
    """Lowers the calls of one function, and collects the definitions that they need."""

    def __init__(self) -> None:
        self._definitions: dict[str, str] = {}

    def lower(self, op: str, type: str, mode: str, call: Any) -> Any:
        if op == "constant":
            return tirx.FloatImm(call.ty.dtype, _helpers.value_of(call.args, type))
        if type == "f64" and op in ("to_f16", "to_bf16"):
            return _llvm.lower(op, type, mode, call)  # The instructions would round twice.
        name = f"lastbit.{op}_{type}.{call.ty.dtype}"
        rounds = op == "to_bf16" or (type == "bf16" and not _catalog.is_conversion(op))
        self._definitions[name] = _definition(name, op, rounds, call)
        return tirx.call_pure_extern(call.ty, name, *call.args)

    def ahead_of(self, body: Any) -> Any:
        if not self._definitions:
            return body
        text = tvm.ir.StringImm("".join(self._definitions.values()))
        return tirx.AttrStmt(0, "pragma_import_llvm", text, body)
