"""Runs a backward graph on gradients laid out as they arrive.

A backward graph is traced for a guess at their strides, and PyTorch copies a gradient that has
others: the expanded one of `output.sum()`, or a transposed one. Eager makes no such copy, and its
matrix products and sums choose their order by the strides. So for those gradients the graph is
compiled again.
"""

from __future__ import annotations

import contextlib
import copy
import functools
import operator
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from typing import Any

import torch
from torch.fx import GraphModule, Node

from ._private import find, require, wrapped

aten = torch.ops.aten
_COPY = "torch._functorch._aot_autograd.runtime_wrappers:coerce_to_expected_memory_format"
_CUDA_GRAPHS = "torch._inductor.cudagraph_trees:get_manager"
_RESHAPES = (aten.view.default, aten._unsafe_view.default)
# Autograd makes the gradient contiguous for these, which left no trace in the graph.
_CONTIGUOUS = (
    "native_group_norm_backward",
    "_cdist_backward",
    "_weight_norm_interface_backward",
    "cudnn_batch_norm_backward",
)
_BY_ADDRESS = ("as_strided", "view.dtype", "view_as_complex", "_reshape_alias", "resize", "set")


def check() -> None:
    require(_COPY, _CUDA_GRAPHS)


def _remember(stock: Callable[..., Any], gradient: torch.Tensor, guess: Any) -> torch.Tensor:
    copied = stock(gradient, guess)
    if copied is not gradient and type(gradient) is torch.Tensor:
        copied.lastbit_as_given = gradient
    return copied


def remembered() -> AbstractContextManager[None]:
    """Inside it, each such copy knows the gradient that it was made from."""
    return wrapped(_COPY, _remember)


def _takes_any_strides(node: Node) -> bool:
    """The user's own kernel may rely on a contiguous() that left no trace."""
    op = node.target
    if node.op == "output" or op is operator.getitem or op in _RESHAPES:
        return True
    known = isinstance(op, torch._ops.OpOverload) and op.namespace in ("aten", "prims", "lastbit")
    return known and not op.__name__.startswith(_BY_ADDRESS)


def _for_any_strides(function: Any, changed: tuple[int, ...]) -> Any:
    """A function that runs the graph, or None. `changed` numbers the inputs with other strides."""
    saved = function._lazy_backward_info
    module = saved.bw_module_fn() if hasattr(saved, "bw_module_fn") else saved.bw_module
    graph = copy.deepcopy(module.graph)
    inputs = graph.find_nodes(op="placeholder")
    reached = {inputs[at] for at in changed}
    for node in list(graph.nodes):
        if reached.isdisjoint(node.all_input_nodes):
            continue
        if not _takes_any_strides(node):
            return None
        reached.add(node)
        if node.target in _RESHAPES:
            node.target = aten.reshape.default
        elif getattr(node.target, "_opname", "") in _CONTIGUOUS:
            with graph.inserting_before(node):
                node.update_arg(0, graph.call_function(_laid_out_like, node.args[:2]))
    return torch.compile(GraphModule(module, graph).forward)


def _laid_out_like(gradient: torch.Tensor, x: torch.Tensor) -> torch.Tensor:
    is_like = gradient.shape == x.shape
    layout = torch._prims_common.suggest_memory_format(x) if is_like else torch.contiguous_format
    return gradient.contiguous(memory_format=layout)


def _adapt(function: Any) -> None:
    stock = function._backward_impl
    variant = functools.cache(functools.partial(_for_any_strides, function))

    def backward(ctx: Any, args: list[Any]) -> Any:
        changed = tuple(at for at, each in enumerate(args) if hasattr(each, "lastbit_as_given"))
        if not changed or not (run := variant(changed)):
            return stock(ctx, args)
        args[:] = [getattr(each, "lastbit_as_given", each) for each in args]
        ctx.maybe_clear_saved_tensors()
        # CUDA graphs wait for the backward pass before they reuse the forward one's memory.
        device = args[changed[0]].device
        if device.type == "cuda" and (graphs := find(_CUDA_GRAPHS)(device.index, False)):
            graphs.set_to_running_backward()
        return list(run(*args))

    function._backward_impl = staticmethod(backward)


@contextlib.contextmanager
def adapting() -> Iterator[None]:
    """Applies to the graphs that are compiled inside it. Each becomes a new autograd.Function."""
    before = set(torch.autograd.Function.__subclasses__())
    yield
    for function in set(torch.autograd.Function.__subclasses__()) - before:
        if getattr(function, "_lazy_backward_info", None):
            _adapt(function)
