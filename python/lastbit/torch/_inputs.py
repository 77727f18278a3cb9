"""Makes a compiled region treat its inputs as eager code does."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.fx import GraphModule, Node
from torch.fx.node import map_arg
from torch.utils._pytree import tree_leaves

from . import _guards, _sizes
from ._operations import tensors_in

_ALIGNMENT = 16
# Each separate gradient is alive until the region's backward pass ends.
_MOST_USES = 8
_IDENTITIES = (
    *("to", "type", "type_as", "float", "half", "bfloat16", "double", "cpu", "cuda"),
    *("contiguous", "flatten", "dropout"),
)
# These change the tensor or its gradient, and leave its version as it is.
_CHANGES = re.compile(r"hook|retain_grad|setattr|requires_grad_|detach_")


def guard_alignment(output: Any) -> None:
    """Inductor copies an input that has lost its alignment, and so changes a GPU's sums."""
    readers = [
        _guards.reader(output, each.source)
        for each in output.graphargs
        if type(each.example) is torch.Tensor
        and each.is_tensor
        and not each.pass_arg_as_tensor
        and each.example.is_cuda
        and each.example.is_floating_point()
        and each.example.layout == torch.strided
        and _is_aligned(each.example)
    ]
    if readers:
        reason = f"the inputs' addresses are multiples of {_ALIGNMENT}"
        _guards.add(output, lambda given: all(_is_aligned(read(given)) for read in readers), reason)


def _is_aligned(tensor: Any) -> bool:
    (offset,) = _sizes.hints([tensor.storage_offset()])
    return offset is not None and not offset * tensor.itemsize % _ALIGNMENT


def unaligned(inputs: Sequence[Any]) -> list[int]:
    """The numbers of those that Inductor will take as they are."""
    on_gpu = ((at, each) for at, each in enumerate(inputs) if getattr(each, "is_cuda", False))
    return [at for at, each in on_gpu if each.layout == torch.strided and not _is_aligned(each)]


def _has_gradient(user: Node) -> bool:
    return any(each.requires_grad for each in tensors_in(user.meta.get("example_value")))


def _returns(user: Node, value: torch.Tensor) -> bool:
    name = str(getattr(user.target, "__name__", user.target))
    return name in _IDENTITIES and user.meta.get("example_value") is value


def _skip_identities(node: Node) -> None:
    """Such calls as x.float() and x.contiguous() may return x itself, and so are no uses of it."""
    value = node.meta["example_value"]
    while same := [user for user in node.users if _returns(user, value)]:
        for user in same:
            user.replace_all_uses_with(node)
            node.graph.erase_node(user)


def _uses(node: Node) -> list[Node]:
    """One entry for each gradient that the input receives, in the order of their arrival."""
    value = node.meta.get("example_value")
    if not isinstance(value, torch.Tensor) or not value.requires_grad or value._version:
        return []
    if any(_CHANGES.search(str(user.target)) for user in node.users):
        return []
    _skip_identities(node)
    users = sorted(filter(_has_gradient, node.users), reverse=True)
    return [
        user for user in users for each in tree_leaves((user.args, user.kwargs)) if each is node
    ]


def _give_each_use_an_input(node: Node, uses: list[Node]) -> list[Node]:
    """Returns the new inputs, which follow `node`."""
    twins = [node]
    for i in range(1, len(uses)):
        with node.graph.inserting_after(twins[-1]):
            twins.append(node.graph.placeholder(f"{node.name}_use_{i}"))
        twins[-1].meta, twins[-1]._dynamo_source = dict(node.meta), None
    remaining = iter(twins)
    for user in dict.fromkeys(uses):
        user.args, user.kwargs = map_arg(
            (user.args, user.kwargs), lambda each: next(remaining) if each is node else each
        )
    return twins[1:]


def with_separate_gradients(
    compile: Callable[..., Any], module: GraphModule, inputs: Sequence[Any]
) -> Any:
    """Compiles the graph with an input of its own for each use of a tensor.

    Autograd adds up a tensor's gradients one at a time, as they arrive. A region that added its
    own first would change the sum, once the tensor is also used outside it.
    """
    originals: dict[Node, Node] = {}
    order: list[int] = []
    for at, node in enumerate(module.graph.find_nodes(op="placeholder")):
        uses = _uses(node)
        twins = _give_each_use_an_input(node, uses) if len(uses) <= _MOST_USES else []
        originals |= dict.fromkeys(twins, node)
        order += [at] * (1 + len(twins))
    module.recompile()
    if not originals:
        return compile(module, inputs)
    repeated = operator.itemgetter(*order)
    try:
        compiled = compile(module, list(repeated(inputs)))
    finally:
        # Dynamo reads the graph again, to see what to pass.
        for twin, node in originals.items():
            twin.replace_all_uses_with(node)
            module.graph.erase_node(twin)
        module.recompile()
    return lambda *args: compiled(*repeated(args))
