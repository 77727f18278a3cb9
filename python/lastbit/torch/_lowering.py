"""Inductor's lowering, closed by default: an operation is fused only if it is known to give
eager's bits. Every other one is a call of eager's kernel."""

from __future__ import annotations

import dataclasses
import operator
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.fx import Node
from torch.fx.node import map_arg

from .. import _ptx
from .._tensors import working_dtype
from . import _codegen, _fallback, _moves
from ._calls import Call, architecture_of, start_block
from ._operations import FLOATS, tensors_in
from ._private import find, require

aten = torch.ops.aten
_LOWERING = "torch._inductor.lowering"
_CURRENT = "torch._inductor.virtualized:V"
# These compute no value: they handle sizes, checks, constants and communication.
_BOOKKEEPING = {
    *("aten::sym_size.int", "aten::sym_stride.int", "aten::sym_numel", "aten::_local_scalar_dense"),
    *("aten::_assert_scalar", "aten::_assert_tensor_metadata", "aten::sym_constrain_range"),
    *("aten::sym_constrain_range_for_size", "aten::lift_fresh_copy", "prims::device_put"),
    *("aten::set_.source_Tensor", "aten::resize", "aten::resize_", "aten::sym_storage_offset"),
    *("prims::_make_token", "prims::_sink_tokens"),
}
_INDUCTORS_OWN = ("inductor", "_c10d_functional", "_dtensor", "fsdp", "streams", "symm_mem")
# Each runs a random operation, and saves or restores the generator's state.
_REPLAYS = ("run_and_save_rng_state", "run_with_rng_state")


def check() -> None:
    names = "lowerings broadcast_tensors make_pointwise to_dtype to_device"
    require(*(f"{_LOWERING}:{name}" for name in names.split()))
    require(_CURRENT)
    _fallback.check()
    require("torch._inductor:config.cpu_backend", "torch._inductor:config.cuda_backend")


def _fuses(call: Call, device: torch.device, tensors: Sequence[Any]) -> bool:
    config = find("torch._inductor:config")
    if device.type == "cuda":
        return bool(call.architecture) and config.cuda_backend == "triton"
    # Inductor's C++ drops roundings to 16 bits, and changes NaNs as it stores them.
    dtypes = {call.dtype, call.result, *(tensor.get_dtype() for tensor in tensors)}
    floats = dtypes & set(FLOATS)
    return config.cpu_backend == "cpp" and floats == {working_dtype(call.dtype)}


def _only_feeds_exact_calls(node: Node) -> bool:
    """Those take all NaNs alike, so this one's need not be made canonical."""
    return all(user.target is torch.ops.lastbit.exact.default for user in node.users)


def _within_reach(tensor: Any, device: torch.device) -> Any:
    """A GPU's kernel can read a number on the CPU only if that is an input of the graph."""
    inputs = find(_CURRENT).graph.graph_inputs
    if tensor.get_device() == device or all(name in inputs for name in tensor.get_read_names()):
        return tensor
    return find(f"{_LOWERING}:to_device")(tensor, device)


def _primitive(
    node: Node, function: str, tensors: Sequence[Any], constants: Sequence[int], dtype: torch.dtype
) -> Any:
    """A pointwise operation, or None where it cannot be fused."""
    lowering, device = find(_LOWERING), node.meta["val"].device
    given = [tensor for tensor in tensors if tensor is not None]
    held = (t.get_dtype() if t.get_dtype() in FLOATS else working_dtype(dtype) for t in given)
    sources = tuple(bits if t is None else next(held) for t, bits in zip(tensors, constants))
    call = Call(node.target._opname, function, dtype, sources, architecture_of(device))
    if not _fuses(call, device, given):
        return None
    if call.architecture:
        if dtype.itemsize > 2 and function in _ptx.ARITHMETIC and _only_feeds_exact_calls(node):
            call = dataclasses.replace(call, mode="arithmetic")
        start_block(call)
    inputs = [
        t if t.get_dtype() in FLOATS else lowering.to_dtype(t, working_dtype(dtype))
        for t in (_within_reach(tensor, device) for tensor in given)
    ]
    pointwise = lowering.make_pointwise(
        _codegen.operation(call), override_return_dtype=call.result, override_device=device
    )
    return pointwise(*lowering.broadcast_tensors(*inputs))


def _is_inductors(op: Any) -> bool:
    """Control flow, the user's own kernels that write in place, and bookkeeping."""
    if not isinstance(op, torch._ops.OpOverload):
        return getattr(op, "__name__", "") not in _REPLAYS
    if op.namespace != "aten" and op._schema.is_mutable:
        return True
    return op.name() in _BOOKKEEPING or op.namespace in _INDUCTORS_OWN


def call_function(
    mode: str, stock: Callable[..., Any], graph: Any, op: Any, args: Any, kwargs: Any
) -> Any:
    """Stands in for GraphLowering.call_function."""
    node = graph.current_node
    # A view is rebuilt from its owner, which the graph may no longer use.
    graph.garbage_collect_values = False
    if op is operator.getitem and _fallback.owner_of(node) is not node:
        return _output(graph, node, stock(graph, op, args, kwargs))
    if node.target is not op or _is_inductors(op):
        return stock(graph, op, args, kwargs)
    if op in (torch.ops.lastbit.exact.default, torch.ops.lastbit.vendor.default):
        fused = _primitive(node, *args)
        if fused is not None:
            return fused
    fakes, options = map_arg((node.args, node.kwargs), lambda each: each.meta.get("val"))
    result = node.meta.get("val")
    tensors = tensors_in((fakes, options, result))
    if not _moves.is_fusible(op, fakes, options, tensors, mode):
        return _fallback.eager_kernel(graph, node, tensors)
    if op in _moves.VIEWS:
        return _output(graph, node, _view(op, result, args, kwargs))
    return stock(graph, op, args, kwargs)


def _output(graph: Any, node: Node, lowered: Any) -> Any:
    """The backward graph is compiled for the strides that saved views have."""
    is_output = any(user.op == "output" for user in node.users)
    return _fallback.as_in_eager(graph, node, lowered) if is_output else lowered


def _view(op: Any, result: Any, args: Any, kwargs: Any) -> Any:
    """Inductor expects its own decompositions to have removed some views."""
    lowerings, x = find(f"{_LOWERING}:lowerings"), args[0]
    if op in (aten.t.default, aten.transpose.int):
        order = list(range(result.dim()))
        if result.dim() > 1:
            first, second = args[1:] or (0, 1)
            order[first], order[second] = order[second], order[first]
        return lowerings[aten.permute.default](x, order)
    return lowerings[op](*args, **kwargs)
