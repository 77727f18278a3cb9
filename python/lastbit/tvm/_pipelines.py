"""Has TVM's pipelines replace its math intrinsics and operators with lastbit's calls.

A lowering rule on TVM's own operators would not do. It runs after bfloat16 has become float32, and
so would round twice; it loses to TVM's fast-math rules; and it cannot be taken back.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import tvm
from tvm import s_tir, tirx
from tvm_ffi import structural_map

from .. import _catalog
from .._errors import UnsupportedError
from . import _calls, _control, _functions, _guards, _operators

# TVM's operator for each operation that it has one for. It keeps log2 apart, in "prim".
_OPERATORS = {
    f"{space}.{name}": op for name, op in _calls.OPS.items() for space in ("tirx", "prim")
}
_INTRINSICS = {name: _OPERATORS[name] for name in tvm.ir.Op.list_op_names() if name in _OPERATORS}


def intrinsics() -> list[str]:
    """The operations whose TVM intrinsics enable() takes over."""
    return [name for name, op in _calls.OPS.items() if op in _INTRINSICS.values()]


def _replace_call(call: Any) -> Any:
    op = _INTRINSICS.get(_calls.name_of(call))
    type = _calls.TYPES.get(_calls.element(call)) if op else None
    if not op or not type:
        return call
    if not _catalog.has(op.name, type):
        raise UnsupportedError(
            f"{op.name} is not available in {type}; use another type, or compile this function "
            "after lastbit.tvm.disable(), with TVM's own"
        )
    # TVM gives a Python number the type float32 or int32, whatever the other operand's.
    operands = [
        each.value
        if isinstance(each, (tirx.FloatImm, tirx.IntImm)) and each.ty != call.ty
        else each
        for each in call.args
    ]
    return _functions.build(op, operands, None)


def _awaits_scalable_vectors(body: Any) -> bool:
    """TVM cannot make a call scalable, so there the operators wait for the end of the pipeline."""
    loops = [each for each in _calls.found(tirx.For, body) if each.kind == tirx.ForKind.VECTORIZED]
    if not any("vscale" in str(each.extent) for each in loops):
        return False
    if "bf16" in map(_calls.type_of, _calls.found((*_guards.ARITHMETIC, tirx.Cast), body)):
        raise UnsupportedError(
            "lastbit.tvm cannot round each step to bfloat16 in a function with scalable vectors; "
            "vectorise it by a fixed width"
        )
    return True


def _replace_in_function(function: Any) -> Any:
    body = structural_map(_guards.removed(function.body), (tvm.ir.Call, _replace_call))
    protect = _guards.added if _awaits_scalable_vectors(body) else _operators.replace
    return function.with_body(protect(body))


def _as_pass(change: Callable[[Any], Any]) -> Any:
    return tirx.transform.prim_func_pass(
        lambda function, module, context: change(function),
        opt_level=0,
        name=f"lastbit.{change.__name__}",
    )


_replace = _as_pass(_replace_in_function)
_default_modes = tvm.transform.module_pass(
    lambda module, context: _control.with_default_modes(module),
    opt_level=0,
    name="lastbit.with_default_modes",
)


def _with_lowering(finalizer: Callable[[], Any], *after: Any) -> Any:
    first, last = _as_pass(_calls.lower_with_source), _as_pass(_calls.lower_operators)
    return tvm.ir.transform.Sequential([first, finalizer(), last, *after])


def extended(stock: Callable[..., Any], name: str | None = None, **options: Any) -> tuple[Any, ...]:
    """Stands in for TVM's get_tir_pipeline, which is `stock`."""
    pipeline, on_host, on_device = stock(name, **options)
    # Again at the end, for what tile primitives expand to.
    passes = [_replace, pipeline, _replace]
    if name in ("default", "s_tir", "adreno"):
        # These pipelines start so, and must still recognise the operator of a reduction.
        passes[:0] = s_tir.transform.CanonicalizeLoop(), s_tir.transform.LowerCrossThreadReduction()
    return (
        tvm.ir.transform.Sequential(passes),
        functools.partial(_with_lowering, on_host, _default_modes),
        functools.partial(_with_lowering, on_device),
    )
