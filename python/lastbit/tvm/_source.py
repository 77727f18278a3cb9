"""Lowers for TVM's c and opencl targets: to functions whose source goes ahead of their caller."""

from __future__ import annotations

from typing import Any

import tvm
from tvm import tirx

from .._lowering import Lowering
from . import _helpers
from ._lane import C_TYPES, Lane

TARGETS = ("c", "opencl")
# TVM holds bfloat16 in a float here, and has float16 and vectors only in OpenCL.
_SPELT = C_TYPES | {"f16": "half"}

_ADAPTER = """#ifndef HAS_{name}
#define HAS_{name}
static inline {result} {name}({parameters})
{{
    return ({result})({values});
}}
#endif
"""
# TVM declares what it calls as extern "C", and may compile its C as C++.
LINKAGE = '#ifdef __cplusplus\nextern "C" {{\n#endif\n{}#ifdef __cplusplus\n}}\n#endif\n'


class Source:
    """Lowers the calls of one function, and collects the source that they need."""

    def __init__(self, target: str) -> None:
        self._target, self._lowering = target, Lowering(target)
        self._pieces: dict[str, str] = {}

    def _value(self, lane: Lane, index: str) -> str:
        passed = "(lb_f16){{as_ushort({})}}" if lane.held == "f16" else "{}"
        value = lane.value(self._lowering, [passed.format(each + index) for each in lane.operands])
        return f"as_half({value}.bits)" if lane.result_held == "f16" else value

    def lower(self, op: str, type: str, mode: str, call: Any) -> Any:
        lane, width = Lane.of(op, type, mode, call), str(call.ty.dtype).partition("x")[2]
        name = lane.name + width
        if lane.is_helper:
            self._pieces[type] = _helpers.source(type, self._target)
        indices = [f".s{i:x}" for i in range(int(width))] if width else [""]
        self._pieces[name] = _ADAPTER.format(
            name=name,
            result=_SPELT[lane.result_held] + width,
            parameters=", ".join(f"{_SPELT[lane.held]}{width} {each}" for each in lane.operands),
            values=", ".join(self._value(lane, each) for each in indices),
        )
        return tirx.call_pure_extern(call.ty, name, *call.args)

    def ahead_of(self, body: Any) -> Any:
        if not self._pieces:
            return body
        text = self._lowering.code() + LINKAGE.format("".join(self._pieces.values()))
        return tirx.AttrStmt(0, "pragma_import_c", tvm.ir.StringImm(text), body)
