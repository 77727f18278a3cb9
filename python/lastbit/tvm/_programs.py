"""Guards a program's formulas wherever TVM makes a function, or joins two formulas into one.

Each public function stands in for the one of TVM's that it is given as `stock`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import tvm
from tvm import s_tir, te, tirx
from tvm.te import _ffi_api as _te
from tvm_ffi import structural_equal, structural_map

from . import _calls, _guards


def _guarded(made: Any) -> Any:
    if isinstance(made, tirx.PrimFunc):
        body = _guards.added(made.body)
        return made if structural_equal(body, made.body) else made.with_body(body, made.span)
    if not isinstance(made, tvm.IRModule):
        return made
    functions = {name: _guarded(each) for name, each in made.functions.items()}
    return tvm.IRModule(functions, made.attrs, made.global_infos)


def result(stock: Callable[..., Any], *arguments: Any) -> Any:
    """For what returns a function or a module, and has not simplified it."""
    return _guarded(stock(*arguments))


def _as_one_reduction(results: Sequence[Any]) -> Sequence[Any]:
    """If they are those of a reduction, TVM requires that they share its parts."""
    first = results[0]
    if not isinstance(first, tirx.Reduce):
        return results
    parts = first.combiner, first.source, first.axis, first.condition
    return [tirx.Reduce(*parts, each.value_index, first.init) for each in results]


def _guarded_stages(arguments: Sequence[Any]) -> list[Any]:
    """The same tensors, from copies of their stages in which the formulas are guarded."""
    copies: dict[Any, Any] = {}

    def copied(value: Any) -> Any:
        if not isinstance(value, te.Tensor) or value.op not in copies:
            return value
        return copies[value.op].output(value.value_index)

    def relinked(root: Any) -> Any:
        return structural_map(root, (te.Tensor, copied))

    def copy(op: Any) -> Any:
        if not isinstance(op, (te.ComputeOp, te.ExternOp)):
            return op
        named, body = (op.name, op.tag, relinked(op.attrs)), _guards.added(relinked(op.body))
        if isinstance(op, te.ComputeOp):
            return _te.ComputeOp(*named, op.axis, _as_one_reduction(body))
        buffers = op.input_placeholders, op.output_placeholders
        return _te.ExternOp(*named, relinked(op.inputs), *buffers, body)

    # A chain of stages may be too long to follow by recursion.
    pending = [each.op for each in arguments if isinstance(each, te.Tensor)]
    while pending:
        earlier = [each.op for each in pending[-1].input_tensors if each.op not in copies]
        if earlier:
            pending += earlier
        elif (op := pending.pop()) not in copies:
            copies[op] = copy(op)
    return [copied(each) for each in arguments]


def from_stages(stock: Callable[..., Any], arguments: Sequence[Any], index_type: Any) -> Any:
    """For create_prim_func, which simplifies each stage."""
    return result(stock, _guarded_stages(arguments), index_type)


def inline(stock: Callable[..., Any], schedule: Any, block: Any) -> None:
    """Inlining may put a constant where a load was, and later steps of a schedule simplify."""
    stock(schedule, block)
    for function in schedule.mod.functions.values():
        blocks = _calls.found(s_tir.SBlock, function) if isinstance(function, tirx.PrimFunc) else []
        for old in [each for each in blocks if not _calls.found(s_tir.SBlock, each.body)]:
            new = _guards.added(old)
            if not structural_equal(new, old):
                schedule.state.replace(schedule.state.get_sref(old), new, {old: new})
