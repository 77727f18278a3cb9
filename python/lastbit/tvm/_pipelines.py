"""Has TVM's pipelines replace its math intrinsics and operators with lastbit's calls.

A lowering rule on TVM's own operators would not do. It runs after bfloat16 has become float32, and
so would round twice; it loses to TVM's fast-math rules; and it cannot be taken back.
"""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable
from typing import Any

import tvm
from tvm import s_tir, tirx
from tvm.tirx.compilation_pipeline import PIPELINE_MAP
from tvm_ffi import structural_map, structural_walk

from .. import _catalog
from .._errors import UnsupportedError
from . import _calls, _functions, _instructions, _operators

# TVM's operator for each operation that it has one for. It keeps log2 apart, in "prim".
_OPERATORS = {
    f"{space}.{name}": op for name, op in _calls.OPS.items() for space in ("tirx", "prim")
}
_INTRINSICS = {name: _OPERATORS[name] for name in tvm.ir.Op.list_op_names() if name in _OPERATORS}

_BUILD_LLVM = tvm.get_global_func("target.build.llvm")

# The pipelines that enable() replaced, by name.
_originals: dict[str, Callable[..., Any]] = {}


def intrinsics() -> list[str]:
    """The operations whose TVM intrinsics enable() takes over."""
    return [name for name, op in _calls.OPS.items() if op in _INTRINSICS.values()]


def _replace_call(call: Any) -> Any:
    op = _INTRINSICS.get(call.op.name) if isinstance(call.op, tvm.ir.Op) else None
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
    loops: list[Any] = []
    structural_walk(body, (tirx.For, loops.append))
    return any(
        each.kind == tirx.ForKind.VECTORIZED and "vscale" in str(each.extent) for each in loops
    )


def _replace_in_function(function: Any) -> Any:
    body = structural_map(function.body, (tvm.ir.Call, _replace_call))
    # TVM cannot make a call scalable, so there the operators wait for the end of the pipeline.
    return function.with_body(body if _awaits_scalable_vectors(body) else _operators.replace(body))


def _as_pass(change: Callable[[Any], Any]) -> Any:
    return tirx.transform.prim_func_pass(
        lambda function, module, context: change(function),
        opt_level=0,
        name=f"lastbit.{change.__name__}",
    )


_replace = _as_pass(_replace_in_function)


def _with_lowering(finalizer: Callable[[], Any]) -> Any:
    first, last = _as_pass(_calls.lower_with_source), _as_pass(_calls.lower_operators)
    return tvm.ir.transform.Sequential([first, finalizer(), last])


def _extended(name: str, **options: Any) -> tuple[Any, ...]:
    pipeline, *finalizers = _originals[name](**options)
    # Again at the end, for what tile primitives expand to.
    passes = [_replace, pipeline, _replace]
    if name in ("s_tir", "adreno"):
        # These pipelines start so, and must still recognise the operator of a reduction.
        passes[:0] = s_tir.transform.CanonicalizeLoop(), s_tir.transform.LowerCrossThreadReduction()
    last = [functools.partial(_with_lowering, each) for each in finalizers]
    return (tvm.ir.transform.Sequential(passes), *last)


def _set_mode(mode: str | None) -> None:
    _calls.default_mode = mode
    build = functools.partial(_instructions.without_fast_math, _BUILD_LLVM) if mode else _BUILD_LLVM
    tvm.register_global_func("target.build.llvm", build, override=True)
    if mode is None:
        PIPELINE_MAP.update(_originals)
        _originals.clear()
        return
    for name in PIPELINE_MAP.keys() - _originals.keys():
        _originals[name] = PIPELINE_MAP[name]
        PIPELINE_MAP[name] = functools.partial(_extended, name)


def enable(mode: str = "exact") -> contextlib.AbstractContextManager[object]:
    """From now on, in every thread, TVM compiles its math and arithmetic to lastbit's in this mode.

    In a `with` statement, the previous state returns at the end.
    """
    _catalog.find_mode(mode)
    undo = contextlib.ExitStack()
    undo.callback(_set_mode, _calls.default_mode)
    _set_mode(mode)
    return undo


def disable() -> None:
    """Gives TVM its intrinsics back. What is already compiled does not change."""
    _set_mode(None)
