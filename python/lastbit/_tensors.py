"""Applies an operation to torch tensors, where they are."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import torch

from . import _catalog, _dtypes
from ._catalog import Op
from ._errors import ArgumentError, OperandTypeError, UnsupportedError

DTYPES = {"f16": torch.float16, "bf16": torch.bfloat16, "f32": torch.float32, "f64": torch.float64}
TYPES = {dtype: type for type, dtype in DTYPES.items()}
_INTEGERS = {2: torch.int16, 4: torch.int32, 8: torch.int64}


def from_bits(bits: int, dtype: torch.dtype, device: torch.device) -> torch.Tensor:
    """A 0-d tensor, filled on the device: copying it there would wait for the stream."""
    return torch.full((), bits, dtype=_INTEGERS[dtype.itemsize], device=device).view(dtype)


def is_plain(kind: Any) -> bool:
    """Whether a class of tensors, such as Parameter, leaves its operations to PyTorch."""
    return kind.__torch_dispatch__ is torch.Tensor.__torch_dispatch__


def _check(op: Op, tensor: Any) -> None:
    if not isinstance(tensor, torch.Tensor):
        raise OperandTypeError(
            f"{op.name} takes tensors and Python numbers together, but not {type(tensor).__name__}"
        )
    if tensor.dtype not in TYPES:
        raise OperandTypeError(
            f"{op.name} takes floating-point tensors, not {tensor.dtype}, and casts nothing; "
            "convert it yourself, as with .float()"
        )
    if tensor.layout != torch.strided or tensor.is_nested or not (tensor.is_cpu or tensor.is_cuda):
        raise UnsupportedError(f"{op.name} takes dense tensors on the CPU or a CUDA device")
    if not is_plain(type(tensor)):
        raise UnsupportedError(f"{op.name} cannot reach the memory of a {type(tensor).__name__}")
    if tensor.requires_grad and torch.is_grad_enabled():
        raise UnsupportedError(
            f"lastbit.{op.name} records no gradient; detach the tensor, or call torch's own "
            "function under lastbit.torch.enable()"
        )


def _device(op: Op, tensors: Sequence[torch.Tensor]) -> torch.device:
    """As in PyTorch, a 0-d tensor on the CPU may join those of any device."""
    devices = {t.device for t in tensors if t.dim() or not t.is_cpu}
    if len(devices) > 1:
        listed = " and ".join(sorted(map(str, devices)))
        raise ArgumentError(f"{op.name} takes tensors on one device, not on {listed}")
    return devices.pop() if devices else tensors[0].device


def _shape(op: Op, tensors: Sequence[torch.Tensor]) -> torch.Size:
    shapes = [t.shape for t in tensors if t.dim()] or [tensors[0].shape]
    if all(shape == shapes[0] for shape in shapes):
        return shapes[0]
    try:
        return torch.broadcast_shapes(*shapes)
    except RuntimeError:
        listed = " and ".join(str(tuple(shape)) for shape in shapes)
        raise ArgumentError(f"{op.name} cannot broadcast the shapes {listed}") from None


def _laid_out_as(tensor: torch.Tensor, out: torch.Tensor) -> torch.Tensor:
    """The tensor itself if its memory can be read in step with that of `out`, or else a copy."""
    tensor = tensor.resolve_neg()
    if out.is_cuda and tensor.numel() == 1:
        if tensor.is_cuda:
            return tensor
        return from_bits(tensor.view(_INTEGERS[tensor.itemsize]).item(), tensor.dtype, out.device)
    if tensor.shape == out.shape and tensor.stride() == out.stride():
        return tensor
    return torch.empty_like(out, dtype=tensor.dtype).copy_(tensor)


def _run(op: str, mode: str, tensors: Sequence[torch.Tensor], out: torch.Tensor) -> None:
    """`out` is dense, and shares memory with no operand but one that is the same."""
    if not out.numel():
        return
    operands = [_laid_out_as(tensor, out) for tensor in tensors]
    if out.is_cuda:
        from . import _tensor_kernel

        _tensor_kernel.run(op, mode, operands, out)
    else:
        function = _catalog.array_function(op, TYPES[tensors[0].dtype], mode)
        function(out.numel(), *[tensor.data_ptr() for tensor in (*operands, out)])


def empty_result(tensors: Sequence[torch.Tensor], dtype: torch.dtype) -> torch.Tensor:
    """With the shape, strides and device that PyTorch would give an elementwise result."""
    first, *others = [t for t in tensors if t.dim() or not t.is_cpu] or tensors
    if any(t.shape != first.shape or t.stride() != first.stride() for t in others if t.dim()):
        first = functools.reduce(torch.logical_and, others, first)
    return torch.empty_like(first, dtype=dtype)


def compute(op: Op, mode: str, tensors: Sequence[torch.Tensor]) -> torch.Tensor:
    """A new tensor. The operands have one type."""
    _shape(op, tensors)
    _device(op, tensors)
    out = empty_result(tensors, DTYPES[_catalog.result_type(op.name, TYPES[tensors[0].dtype])])
    _run(op.name, mode, tensors, out)
    return out


def _may_overlap(first: torch.Tensor, second: torch.Tensor) -> bool:
    """By address: from_numpy and from_dlpack give each view of one buffer its own storage."""
    a, b = first.untyped_storage(), second.untyped_storage()
    return bool(-a.nbytes() < a.data_ptr() - b.data_ptr() < b.nbytes())


def _is_writable_in_place(out: torch.Tensor, tensors: Sequence[torch.Tensor]) -> bool:
    sharing = (t for t in tensors if _may_overlap(t, out))
    return bool(
        out.is_contiguous()
        and not out.is_neg()
        and all(t.dtype == out.dtype and t.is_set_to(out) for t in sharing)
    )


def _compute_into(op: Op, mode: str, tensors: Sequence[torch.Tensor], out: torch.Tensor) -> None:
    dtype = DTYPES[_catalog.result_type(op.name, TYPES[tensors[0].dtype])]
    if out.dtype != dtype:
        raise OperandTypeError(f"{op.name} gives {dtype}, but out is {out.dtype}")
    if _shape(op, [*tensors, out]) != out.shape:
        shape = tuple(_shape(op, tensors))
        raise ArgumentError(f"{op.name} gives the shape {shape}, but out has {tuple(out.shape)}")
    if _device(op, [*tensors, out]) != out.device:
        raise ArgumentError(f"{op.name} cannot write a GPU's result to out, which is on the CPU")
    if _is_writable_in_place(out, tensors):
        _run(op.name, mode, tensors, out)
        # Autograd must notice if it had saved the old values.
        torch.autograd.graph.increment_version(out)
    else:
        result = torch.empty_like(out)
        _run(op.name, mode, tensors, result)
        out.copy_(result)


def _from_number(number: float, type: str) -> torch.Tensor:
    return from_bits(_dtypes.bits_of(number, type), DTYPES[type], torch.device("cpu"))


def apply(op: Op, operands: tuple[Any, ...], mode: str, out: Any) -> Any:
    if torch.compiler.is_compiling():
        return torch.compiler.disable(apply)(op, operands, mode, out)
    typed = [each for each in operands if not _dtypes.is_number(each)]
    for tensor in typed if out is None else [*typed, out]:
        _check(op, tensor)
    dtypes = {tensor.dtype for tensor in typed}
    if not dtypes:
        dtypes = {torch.float64 if _catalog.is_conversion(op.name) else out.dtype}
    if len(dtypes) > 1:
        raise OperandTypeError(
            f"{op.name} takes operands of one type, not {' and '.join(sorted(map(str, dtypes)))}; "
            "convert one, or pass a scalar as a Python float"
        )
    type = TYPES[dtypes.pop()]
    _catalog.require(op.name, type, mode)
    tensors = [_from_number(v, type) if _dtypes.is_number(v) else v for v in operands]
    if out is None:
        return compute(op, mode, tensors)
    _compute_into(op, mode, tensors, out)
    return out
