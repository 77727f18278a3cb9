"""One lane of a call, as C, for the targets that TVM writes source for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from .. import _catalog
from .._lowering import Lowering
from . import _helpers

C_TYPES = {"f16": "lb_f16", "bf16": "lb_bf16", "f32": "float", "f64": "double", "int": "int"}
C_TYPES["word"] = "unsigned"


class Lane(NamedTuple):
    """`held` and `result_held` are the types in which TVM holds the operands and the result."""

    op: str
    type: str
    mode: str
    held: str
    result_held: str

    @classmethod
    def of(cls, op: str, type: str, mode: str, call: Any) -> Lane:
        def held(expression: Any, type: str) -> str:
            """TVM may hold a 16-bit value in a float."""
            return "f32" if str(expression.ty.dtype).startswith("float32") else type

        if op == "constant":
            return cls(op, type, mode, "word", type)
        if op in _helpers.ARITIES:
            return cls(op, type, mode, type, "int" if op == "order" else type)
        result = _catalog.result_type(op, type)
        return cls(op, type, mode, held(call.args[0], type), held(call, result))

    @property
    def is_helper(self) -> bool:
        return self.op in _helpers.ARITIES

    @property
    def operands(self) -> str:
        return "xyz"[: _helpers.ARITIES.get(self.op) or _catalog.ops()[self.op].arity]

    @property
    def name(self) -> str:
        """For the function that applies this to each lane."""
        if self.is_helper:
            return f"{_helpers.name(self.op, self.type)}_lanes"
        given = self.type, _catalog.result_type(self.op, self.type)
        widened = "" if (self.held, self.result_held) == given else "_widened"
        return f"tvm_{_catalog.scalar_symbol(self.op, self.type, self.mode)}{widened}"

    def value(self, lowering: Lowering, operands: Sequence[str]) -> str:
        if self.is_helper:
            return f"{_helpers.name(self.op, self.type)}({', '.join(operands)})"
        if self.held != self.type:
            narrow = lowering.call(f"to_{self.type}", self.held)
            operands = [f"{narrow}({each})" for each in operands]
        value = f"{lowering.call(self.op, self.type, self.mode)}({', '.join(operands)})"
        result = _catalog.result_type(self.op, self.type)
        if self.result_held != result:
            return f"{lowering.call(f'to_{self.result_held}', result)}({value})"
        return value
