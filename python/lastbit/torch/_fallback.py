"""Lowers an operation to a call of eager's kernel, on operands laid out as eager's are."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any

import torch
from torch.fx import Node
from torch.fx.node import map_arg
from torch.multiprocessing.reductions import StorageWeakRef
from torch.utils._pytree import tree_leaves

from . import _moves, _operations, _sizes
from ._private import find, require

_LOWERING = "torch._inductor.lowering"
_IR = "torch._inductor.ir"
_EXPRESSIONS = "torch._inductor.utils:convert_shape_to_inductor"


def check() -> None:
    names = "ExternKernel.require_exact_strides as_storage_and_layout ReinterpretView FixedLayout"
    require(*(f"{_IR}:{name}" for name in names.split()))
    require(_EXPRESSIONS, f"{_LOWERING}:fallback_handler")


def _memory(node: Node) -> Any:
    value = node.meta.get("val")
    is_dense = isinstance(value, torch.Tensor) and value.layout == torch.strided
    return StorageWeakRef(value.untyped_storage()) if is_dense else None


def owner_of(node: Node) -> Node:
    """The node that made the memory which this one views."""
    view = node.args[0] if node.target is operator.getitem else node
    if view.target in _moves.VIEWS and _memory(node) and _memory(view.args[0]) == _memory(node):
        return owner_of(view.args[0])
    return node


def _in_memory(lowered: Any, fake: torch.Tensor) -> Any:
    kernel = find(f"{_IR}:ExternKernel")
    if fake.dim():
        return kernel.require_exact_strides(lowered, fake.stride())
    return kernel.realize_input(lowered)


def as_in_eager(graph: Any, node: Node, lowered: Any) -> Any:
    """In memory, with eager's strides and eager's offset into its storage: eager's kernels
    choose their order of summation by both."""
    ir, fake = find(_IR), node.meta.get("val")
    if not _memory(node) or not isinstance(lowered, ir.TensorBox):
        return lowered
    owner = owner_of(node)
    if owner is node or None in _sizes.hints([fake.storage_offset()]):
        return _in_memory(lowered, fake) if fake.dim() else lowered
    whole = owner.meta["val"]
    stored = _in_memory(graph.env[owner], whole)
    if not ir.is_storage_and_layout(stored):
        return lowered
    storage, layout = ir.as_storage_and_layout(stored)
    offsets = [fake.storage_offset(), whole.storage_offset()]
    shape, strides, (start, origin) = map(find(_EXPRESSIONS), (fake.shape, fake.stride(), offsets))
    place = ir.FixedLayout(fake.device, fake.dtype, shape, strides, layout.offset + start - origin)
    return ir.TensorBox(ir.ReinterpretView(data=storage, layout=place))


def _keep_in_order(graph: Any, operations: Sequence[Any]) -> None:
    """Random operations draw from one generator, in the program's order."""
    previous = getattr(graph, "lastbit_last_random", None)
    kernel = next(each for each in operations if isinstance(each, find(f"{_IR}:FallbackKernel")))
    if previous is not None:
        graph.additional_buffer_deps[kernel.get_operation_name()].add(previous)
    graph.lastbit_last_random = kernel.get_name()


def _keep_from_reuse(graph: Any, node: Node, lowered: Any) -> None:
    """Inductor may not know that a result is an operand's memory, and would write over it."""
    operands = set(map(_memory, node.all_input_nodes)) - {None}
    parts = (user for user in node.users if user.target is operator.getitem)
    if any(_memory(each) in operands for each in (node, *parts)):
        boxes = (v for v in tree_leaves(lowered) if isinstance(v, find(f"{_IR}:TensorBox")))
        graph.never_reuse_buffers.update(filter(None, (box.maybe_get_name() for box in boxes)))


def _call(graph: Any, node: Node, args: Any, kwargs: Any) -> Any:
    op, first = node.target, len(graph.operations)
    result = find(f"{_LOWERING}:fallback_handler")(op, False)(*args, **kwargs)
    _keep_from_reuse(graph, node, (args, result))
    if not isinstance(op, torch._ops.OpOverload) or torch.Tag.nondeterministic_seeded in op.tags:
        _keep_in_order(graph, graph.operations[first:])
    return result


def _call_in_place(graph: Any, node: Node, args: Any, kwargs: Any) -> Any:
    """The operation writes its first argument, which may be a list."""
    targets = map_arg(node.args[0], graph.env.__getitem__)
    pairs = list(zip(tree_leaves(targets), tree_leaves(args[0])))
    for target, given in pairs:
        target.realize()
        graph.mark_buffer_mutated(given.get_name())
    result = _call(graph, node, args, kwargs)
    for target, given in pairs:
        if given.get_name() != target.get_name():
            # The kernel was given a copy with eager's strides.
            find(f"{_LOWERING}:lowerings")[torch.ops.aten.copy_.default](target, given)
    return None if result is None else targets


def eager_kernel(graph: Any, node: Node, tensors: Sequence[torch.Tensor]) -> Any:
    op = node.target
    # Attention's seed is on the CPU, but its kernels know how to be captured.
    if len({tensor.device for tensor in tensors}) > 1 and "attention" not in str(op):
        graph.disable_cudagraphs_reason = f"{op} has tensors on the CPU and on a GPU"
    args, kwargs = map_arg((node.args, node.kwargs), lambda n: as_in_eager(graph, n, graph.env[n]))
    writes = isinstance(op, torch._ops.OpOverload) and _operations.written_argument(op) == "self"
    return (_call_in_place if writes else _call)(graph, node, args, kwargs)
