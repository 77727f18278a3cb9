"""Computes an operation in the memory of dense torch tensors, wherever they are."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import torch

from . import _catalog, _replay, _tensor_calls, _views
from ._errors import ArgumentError

DTYPES = {"f16": torch.float16, "bf16": torch.bfloat16, "f32": torch.float32, "f64": torch.float64}
TYPES = {dtype: type for type, dtype in DTYPES.items()}
INTEGERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}


def working_dtype(dtype: torch.dtype) -> torch.dtype:
    """What PyTorch computes in, and rounds scalars to."""
    return torch.float64 if dtype == torch.float64 else torch.float32


@functools.cache
def result_dtype(op: str, dtype: torch.dtype) -> torch.dtype:
    return DTYPES[_catalog.result_type(op, TYPES[dtype])]


def from_bits(bits: int, dtype: torch.dtype, device: torch.device | str) -> torch.Tensor:
    """A 0-d tensor, filled on the device: copying it there would wait for the stream."""
    return torch.full((), bits, dtype=INTEGERS[dtype.itemsize], device=device).view(dtype)


def common_device(op: str, tensors: Sequence[torch.Tensor]) -> torch.device:
    """As in PyTorch, a 0-d tensor on the CPU may join those of any device."""
    devices = {t.device for t in tensors if t.dim() or not t.is_cpu}
    if len(devices) > 1:
        listed = " and ".join(sorted(map(str, devices)))
        raise ArgumentError(f"{op} takes tensors on one device, not on {listed}")
    return devices.pop() if devices else tensors[0].device


def common_shape(op: str, tensors: Sequence[torch.Tensor]) -> torch.Size:
    shapes = [t.shape for t in tensors if t.dim()] or [tensors[0].shape]
    if all(shape == shapes[0] for shape in shapes):
        return shapes[0]
    try:
        return torch.broadcast_shapes(*shapes)
    except RuntimeError:
        listed = " and ".join(str(tuple(shape)) for shape in shapes)
        raise ArgumentError(f"{op} cannot broadcast the shapes {listed}") from None


def laid_out_as(tensor: torch.Tensor, out: torch.Tensor) -> torch.Tensor:
    """The tensor itself if its memory can be read in step with that of `out`, or else a copy."""
    tensor = tensor.resolve_neg()
    if out.is_cuda and tensor.numel() == 1:
        if tensor.is_cuda:
            return tensor
        return from_bits(tensor.view(INTEGERS[tensor.itemsize]).item(), tensor.dtype, out.device)
    if tensor.shape == out.shape and tensor.stride() == out.stride():
        return tensor
    return torch.empty_like(out, dtype=tensor.dtype).copy_(tensor)


def _run(op: str, mode: str, tensors: Sequence[torch.Tensor], out: torch.Tensor) -> None:
    """`out` is dense, and shares memory with no operand but one that is the same."""
    if not out.numel():
        return
    if out.is_cuda and torch.version.hip:
        from . import _amd_kernel

        _amd_kernel.run(op, mode, [laid_out_as(t, out) for t in tensors], out)
    elif out.dim() > _views.MOST_AXES:
        laid_out = [*(laid_out_as(t, out) for t in tensors), out]
        *rows, row = (t.as_strided([t.numel()], [1]) for t in laid_out)
        _tensor_calls.map_into(op, mode, rows, row)
    else:
        near = [t.resolve_neg() if t.is_cpu == out.is_cpu else laid_out_as(t, out) for t in tensors]
        _tensor_calls.map_into(op, mode, near, out)


def _is_expanded(tensor: torch.Tensor) -> bool:
    return any(isinstance(step, int) and not step for step in tensor.stride())


def empty_result(op: str, tensors: Sequence[torch.Tensor], dtype: torch.dtype) -> torch.Tensor:
    """With its axes in the order of the first operand that is not broadcast, as in PyTorch."""
    if len(tensors) == 1 and tensors[0].is_contiguous():
        return torch.empty_like(tensors[0], dtype=dtype)
    shape, device = common_shape(op, tensors), common_device(op, tensors)
    for tensor in tensors:
        if tensor.shape == shape and not _is_expanded(tensor):
            return torch.empty_like(tensor, dtype=dtype, device=device)
    return torch.empty(shape, dtype=dtype, device=device)


def compute(op: str, mode: str, tensors: Sequence[torch.Tensor]) -> torch.Tensor:
    """A new tensor. The operands have one type."""
    out = empty_result(op, tensors, result_dtype(op, tensors[0].dtype))
    _run(op, mode, tensors, out)
    return out


@_replay.unwatched
def overlaps_in_part(out: torch.Tensor, operands: Sequence[Any]) -> bool:
    """Whether an operand may share memory with `out` without being it.

    By address: from_numpy and from_dlpack give each view of one buffer its own storage.
    """
    target = out.untyped_storage()
    for operand in operands:
        if isinstance(operand, torch.Tensor) and operand is not out:
            source = operand.untyped_storage()
            shares = -source.nbytes() < source.data_ptr() - target.data_ptr() < target.nbytes()
            if shares and not (operand.dtype == out.dtype and operand.is_set_to(out)):
                return True
    return False


def _is_dense(tensor: torch.Tensor) -> bool:
    """Whether its elements fill one block of memory, in any order."""
    return bool(tensor.is_contiguous() or torch.ops.aten.is_non_overlapping_and_dense(tensor))


def compute_into(op: str, mode: str, tensors: Sequence[torch.Tensor], out: torch.Tensor) -> None:
    """`out` has the result's type, and a shape that the operands broadcast to."""
    if _is_dense(out) and not out.is_neg() and not overlaps_in_part(out, tensors):
        _run(op, mode, tensors, out)
    else:
        result = torch.empty_like(out)
        _run(op, mode, tensors, result)
        out.copy_(result)
