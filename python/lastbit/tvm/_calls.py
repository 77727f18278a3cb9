"""lastbit's calls in TVM's IR.

Each operation, type and mode is an operator of its own, such as tirx.lastbit.exp_bf16_fast. So TVM
vectorises a call as it would its own, and the type survives the pass that computes bfloat16 in
float32. The operator is lowered last, when the target of its function is known.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import tvm
import tvm_ffi
from tvm import tirx

from .. import _catalog, _dtypes
from .._errors import CompileError, DeviceError, OperandTypeError, UnsupportedError
from . import _cuda, _helpers, _instructions, _llvm, _source

TYPES = {"float16": "f16", "bfloat16": "bf16", "float32": "f32", "float64": "f64"}
_NAMES = {type: name for name, type in TYPES.items()}
MODES = ("exact", "vendor", "fast")
# In place of a mode: one of TVM's own operators or constants, which takes the mode of enable().
OPERATOR = "operator"
# The operation, type and mode of each of our operators, by its name.
_REGISTERED: dict[str, tuple[str, str, str | None]] = {}

# The mode that enable() set.
default_mode: str | None = None


def element(expression: Any) -> str:
    """TVM's name for the type of one lane."""
    return str(expression.ty.dtype).partition("x")[0]


def type_of(expression: Any) -> str | None:
    """lastbit's name for it, if it is one of our types."""
    typed = isinstance(expression.ty, tvm.ir.PrimType)
    return TYPES.get(element(expression)) if typed else None


def name_of(expression: Any) -> str:
    """The name of the operator that it calls, if it calls one."""
    calls = isinstance(expression, tvm.ir.Call) and isinstance(expression.op, tvm.ir.Op)
    return str(expression.op.name) if calls else ""


def found(kinds: Any, root: Any) -> list[Any]:
    nodes: list[Any] = []
    tvm_ffi.structural_walk(root, (kinds, nodes.append))
    return nodes


def require_fixed_width(op: str, dtype: str) -> None:
    if "vscale" in dtype:
        raise UnsupportedError(f"lastbit.tvm cannot lower {op} on scalable vectors ({dtype})")


def _refuse(op: str, call: Any) -> Any:
    raise UnsupportedError(
        f"lastbit.tvm lowers {op} for the llvm and cuda targets, and under enable() for opencl "
        "and c; compile for any other target after lastbit.tvm.disable(), with TVM's own functions"
    )


def _lower(lower: Callable[..., Any], call: Any) -> Any:
    op, type, mode = _REGISTERED[call.op.name]
    if mode != OPERATOR:
        require_fixed_width(op, str(call.ty.dtype))
    if mode in (None, OPERATOR):
        mode = "exact" if _catalog.is_conversion(op) else default_mode or "exact"
    return lower(op, type, mode, call)


def _lower_all(lower: Callable[..., Any], body: Any) -> Any:
    def lowered(call: Any) -> Any:
        return _lower(lower, call) if name_of(call) in _REGISTERED else call

    return tvm_ffi.structural_map(body, (tvm.ir.Call, lowered))


def lower_with_source(function: Any) -> Any:
    """On c and opencl, every call. It runs before TVM's own lowering, which would refuse them."""
    target = function.attrs["target"].kind.name
    if target not in _source.TARGETS:
        return function
    source = _source.Source(target)
    return function.with_body(source.ahead_of(_lower_all(source.lower, function.body)))


def lower_operators(function: Any) -> Any:
    """It runs after TVM's own lowering, for the targets whose rules have lowered the functions."""
    target = function.attrs["target"].kind.name
    if target == "llvm":
        llvm = _instructions.Instructions()
        return function.with_body(llvm.ahead_of(_lower_all(llvm.lower, function.body)))
    lower = _cuda.lower if target == "cuda" else lambda op, type, mode, call: _refuse(op, call)
    return function.with_body(_lower_all(lower, function.body))


def _operator_name(op: str, type: str, mode: str | None) -> str:
    return f"tirx.lastbit.{op}_{type}" + (f"_{mode}" if mode else "")


def _register(op: str, type: str, mode: str | None) -> None:
    name = _operator_name(op, type, mode)
    tvm.ir.register_op_attr(name, "TVectorizable", op != "nextafter")
    tvm.ir.register_op_attr(name, "TCallEffectKind", tirx.CallEffectKind.Pure.value)
    _REGISTERED[name] = op, type, mode
    rules = {
        "llvm": functools.partial(_lower, _llvm.lower),
        "cuda": functools.partial(_lower, _cuda.lower),
        "default": functools.partial(_refuse, op),
    }
    for target, rule in rules.items() if mode != OPERATOR else ():
        tirx.register_intrin_lowering(name, target, f=rule)


def _result_dtype(op: str, type: str, dtype: str) -> str:
    result = _catalog.result_type(op, type) if op in OPS else type
    return ("int32" if op == "order" else _NAMES[result]) + "".join(dtype.partition("x")[1:])


def make(op: str, type: str, mode: str | None, dtype: str, operands: list[Any]) -> Any:
    """A call on operands of `dtype`. Without a mode it takes the default, if it has a choice."""
    _catalog.require(op, type, mode or "exact")
    if _catalog.is_conversion(op):
        mode = "exact"
    return tirx.call_intrin(
        _result_dtype(op, type, dtype), _operator_name(op, type, mode), *operands
    )


def operator(op: str, *operands: Any) -> Any:
    """A call that stands for one of TVM's operators."""
    type, dtype = TYPES[element(operands[0])], str(operands[0].ty.dtype)
    name = _operator_name(op, type, OPERATOR)
    return tirx.call_intrin(_result_dtype(op, type, dtype), name, *operands)


def constant(number: float, type: str) -> Any:
    """The number rounded once, as bits. TVM would print it with too few digits, round it twice on
    the way to 16 bits, or take -0 for 0."""
    value = _dtypes.rounded(number, type)
    wide = "f64" if type == "f64" else "f32"
    words = _helpers.words(value, wide)
    made = tirx.call_intrin(_NAMES[wide], _operator_name("constant", wide, OPERATOR), *words)
    return made if type == wide else operator(f"to_{type}", made)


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
for _type in _NAMES:
    for _op in ("add", "sub", "mul", "div", *(f"to_{each}" for each in _NAMES if each != _type)):
        _register(_op, _type, OPERATOR)
for _type in ("f32", "f64"):
    for _op in _helpers.ARITIES:
        _register(_op, _type, OPERATOR)
