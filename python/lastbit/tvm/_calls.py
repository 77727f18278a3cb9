"""lastbit's calls in TVM's IR.

Each operation, type and mode is an operator of its own, such as tirx.lastbit.exp_bf16_fast. So TVM
vectorises a call as it would its own, and the type survives the pass that computes bfloat16 in
float32. The operator is lowered last, when the target of its function is known.
"""

from __future__ import annotations

import functools
from typing import Any

import tvm
import tvm_ffi
from tvm import tirx

from .. import _catalog
from .._errors import CompileError, DeviceError, OperandTypeError, UnsupportedError
from . import _cuda, _llvm

TYPES = {"float16": "f16", "bfloat16": "bf16", "float32": "f32", "float64": "f64"}
_NAMES = {type: name for name, type in TYPES.items()}
MODES = ("exact", "vendor", "fast")

# The mode that enable() set.
default_mode: str | None = None


def element(expression: Any) -> str:
    """TVM's name for the type of one lane."""
    return str(expression.ty.dtype).partition("x")[0]


def require_fixed_width(op: str, dtype: str) -> None:
    if "vscale" in dtype:
        raise UnsupportedError(f"lastbit.tvm cannot lower {op} on scalable vectors ({dtype})")


def _refuse(op: str, call: Any) -> Any:
    raise UnsupportedError(
        f"lastbit.tvm lowers {op} for the llvm and cuda targets only; "
        "compile for any other target after lastbit.tvm.disable(), with TVM's own functions"
    )


def _lower(target: Any, op: str, type: str, mode: str | None, call: Any) -> Any:
    require_fixed_width(op, str(call.ty.dtype))
    return target.lower(op, type, mode or default_mode or "exact", call)


def _operator_name(op: str, type: str, mode: str | None) -> str:
    return f"tirx.lastbit.{op}_{type}" + (f"_{mode}" if mode else "")


def _register(op: str, type: str, mode: str | None) -> None:
    name = _operator_name(op, type, mode)
    tvm.ir.register_op_attr(name, "TVectorizable", True)
    tvm.ir.register_op_attr(name, "TCallEffectKind", tirx.CallEffectKind.Pure.value)
    rules = {
        "llvm": functools.partial(_lower, _llvm, op, type, mode),
        "cuda": functools.partial(_lower, _cuda, op, type, mode),
        "default": functools.partial(_refuse, op),
    }
    for target, rule in rules.items():
        tirx.register_intrin_lowering(name, target, f=rule)


def make(op: str, type: str, mode: str | None, dtype: str, operands: list[Any]) -> Any:
    """A call on operands of `dtype`. Without a mode it takes the default, if it has a choice."""
    _catalog.require(op, type, mode or "exact")
    if _catalog.is_conversion(op):
        mode = "exact"
    result = _NAMES[_catalog.result_type(op, type)] + "".join(dtype.partition("x")[1:])
    return tirx.call_intrin(result, _operator_name(op, type, mode), *operands)


OPS = _catalog.ops()

# TVM turns an exception that it does not know into a RuntimeError.
for _class in (CompileError, DeviceError, OperandTypeError, UnsupportedError):
    tvm_ffi.register_error(_class.__name__, _class)

# All at once, so that a module which was saved in one process loads in another.
for _op in OPS:
    for _type in TYPES.values():
        if _catalog.has(_op, _type):
            for _mode in ("exact",) if _catalog.is_conversion(_op) else (None, *MODES):
                _register(_op, _type, _mode)
