"""Runs Inductor on the operations that eager would run, with every rewrite of them turned off."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import torch

from . import _codegen, _inputs, _lowering, _moves, _rehearsal, _rewrite, _state, _tangents
from ._private import find, require, wrapped

aten = torch.ops.aten
COMPILE = "torch._inductor.compile_fx:compile_fx"
_COMPILE_GRAPH = "torch._inductor.compile_fx:compile_fx_inner"
_LOWER = "torch._inductor.graph:GraphLowering.call_function"
_PASSES = "torch._inductor.fx_passes.post_grad"
_IN_PLACE = "torch._inductor.fx_passes.reinplace"
_RECOMPUTABLE = "torch._functorch.partitioners:get_default_op_list"
_AUTOGRAD = "torch._functorch:config"

_OPTIONS = {
    # These would replace operations by others that round differently.
    "use_pre_grad_passes": False,
    "use_joint_graph_passes": False,
    "pattern_matcher": False,
    "freezing": False,
    # These would change strides or addresses.
    "layout_optimization": False,
    "comprehensive_padding": False,
    "force_pointwise_cat": True,
    # Random numbers come from eager's kernels, in the program's order.
    "fallback_random": True,
    "reorder_for_locality": False,
}
_AUTOGRAD_OPTIONS = {
    # It would replay a checkpoint's random operations with a generator of their own.
    "graphsafe_rng_functionalization": False,
    # It would merge two calls of any random operation that it does not expect to meet.
    "cse": False,
}
# The first would move work on the CPU to the GPU. _lowering.py does the second one's job.
_SKIPPED_PASSES = ("move_constructors_to_gpu", "_chain_random_ops_for_ordering")


def check() -> None:
    require(COMPILE, _COMPILE_GRAPH, _LOWER, _RECOMPUTABLE, f"{_PASSES}:{_SKIPPED_PASSES[0]}")
    names = ("inplaceable_ops", "InplaceableOp", "_SCATTER_OP_TO_VIEW")
    require(_rewrite.UNTRACED, *(f"{_IN_PLACE}:{name}" for name in names))
    require("torch.compiler:config.cache_key_tag")
    require(*(f"torch._inductor:config.{name}" for name in _OPTIONS))
    require(*(f"{_AUTOGRAD}.{name}" for name in _AUTOGRAD_OPTIONS))
    _lowering.check()
    _codegen.check()


def _cheap_operations(stock: Callable[[], Any]) -> Any:
    """Tells the partitioner what is fused, and so cheaper to compute again than to save."""
    kinds = stock()
    ours = {torch.ops.lastbit.exact, torch.ops.lastbit.vendor}
    ours |= {op.overloadpacket for op in _moves.OPERATIONS}
    kept = (op for op in kinds.recomputable_ops if not isinstance(op, torch._ops.OpOverloadPacket))
    cheap = type(kinds.recomputable_ops)([*kept, *ours])
    views = kinds.view_ops | {op.overloadpacket for op in _moves.VIEWS}
    return dataclasses.replace(kinds, fusible_ops=cheap, recomputable_ops=cheap, view_ops=views)


@contextlib.contextmanager
def _writing_in_place() -> Iterator[None]:
    """Adjusts which operations Inductor turns back into writes."""
    tables = find(_IN_PLACE)
    with mock.patch.dict(tables.inplaceable_ops), mock.patch.dict(tables._SCATTER_OP_TO_VIEW):
        # Or else each token would copy the whole of a static key-value cache.
        in_place = tables.InplaceableOp(aten.index_copy_.default, 0)
        tables.inplaceable_ops[aten.index_copy.default] = in_place
        # Inductor's write misses its place in a tensor that has gaps.
        tables._SCATTER_OP_TO_VIEW.pop(aten.as_strided_scatter.default, None)
        yield


@contextlib.contextmanager
def _tagged(tag: str) -> Iterator[None]:
    """Every cache on disk has this tag in its keys."""
    config = torch.compiler.config
    with config.patch(cache_key_tag=config.cache_key_tag.removesuffix(tag) + tag):
        yield


def _compile_graph(mode: str, tag: str, *args: Any, **kwargs: Any) -> Any:
    """A backward graph gets here only when it first runs, perhaps after the mode has ended."""
    # Our rules have done their work. Left here they would keep the graph out of the cache.
    kwargs.pop("get_decomp_fn", None)
    with contextlib.ExitStack() as stack:
        stack.enter_context(_tagged(tag))
        stack.enter_context(_rehearsal.real_layouts())
        stack.enter_context(wrapped(_LOWER, functools.partial(_lowering.call_function, mode)))
        stack.enter_context(_writing_in_place())
        for name in (name for name in _SKIPPED_PASSES if hasattr(find(_PASSES), name)):
            stack.enter_context(wrapped(f"{_PASSES}:{name}", lambda *_: None))
        return find(_COMPILE_GRAPH)(*args, **kwargs)


def compile_fx(stock: Callable[..., Any], graph: Any, inputs: Any, **options: Any) -> Any:
    """Stands in for Inductor's function of that name."""
    mode = _state.mode()
    # That function calls itself once it has applied the options.
    if mode is None or "decompositions" in options:
        return stock(graph, inputs, **options)
    _codegen.install()
    # AOTAutograd's own key leaves the inputs' addresses out.
    tag = f" {_state.toolchain()} {_state.current} {_inputs.unaligned(inputs)}"
    options["config_patches"] = {**(options.get("config_patches") or {}), **_OPTIONS}
    options["decompositions"] = _rewrite.rules(mode)
    options["inner_compile"] = functools.partial(_compile_graph, mode, tag)
    partitioner = wrapped(_RECOMPUTABLE, _cheap_operations)
    with _tagged(tag), find(_AUTOGRAD).patch(_AUTOGRAD_OPTIONS), partitioner, _tangents.adapting():
        return _inputs.with_separate_gradients(functools.partial(stock, **options), graph, inputs)
