"""Calls the library on torch tensors: on CUDA, on the current stream and with PyTorch's memory."""

from __future__ import annotations

import functools
import threading
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch.autograd import forward_ad

from . import _catalog, _dtypes, _extension, _library, _ptx, _views
from ._errors import UnsupportedError

_TYPES = {getattr(torch, _dtypes.NAMES[name]): number for name, number in _views.TYPES.items()}
_TYPES[torch.bool] = 0
_PLAIN = (torch.Tensor, torch.nn.Parameter)
_opening = threading.Lock()


def are_plain(arguments: Iterable[Any]) -> bool:
    """Whether nothing in PyTorch needs to see a call, which may then skip its slow dispatcher."""
    if (
        torch.compiler.is_compiling()
        or torch._C._len_torch_dispatch_stack()
        or torch._C._are_functorch_transforms_active()
        or torch._C._get_tracing_state()
        or forward_ad._current_level >= 0
    ):
        return False
    records = torch.is_grad_enabled()
    for each in arguments:
        if isinstance(each, torch.Tensor) and (
            type(each) not in _PLAIN
            or (records and each.requires_grad)
            or not torch._C._has_storage(each)
            or each.is_meta
            or each.is_neg()
        ):
            return False
    return True


@functools.cache
def _backend(ordinal: int) -> int:
    if torch.version.hip:
        raise UnsupportedError(
            "sums and layers run on the CPU and on NVIDIA's GPUs, but not on AMD's"
        )
    with _opening:
        return _library.cuda_backend(ordinal, _ptx.torch_nvrtc(torch.version.cuda))


def _gpu(tensor: torch.Tensor) -> tuple[int, int]:
    """The backend and the current stream."""
    ordinal = tensor.get_device()
    return _backend(ordinal), torch._C._cuda_getCurrentRawStream(ordinal)


class Traced:
    """The memory of _results.py, for tensors that have only a shape."""

    FLOAT32 = torch.float32

    @staticmethod
    def empty(like: torch.Tensor, shape: Sequence[int], dtype: torch.dtype) -> torch.Tensor:
        return like.new_empty(shape, dtype=dtype)

    @classmethod
    def call(cls, name: str, *arguments: Any) -> None:
        pass


class Memory(Traced):
    """The same for real tensors, which are all on the device of the first."""

    ARRAY = torch.Tensor
    address = staticmethod(torch.Tensor.data_ptr)

    @staticmethod
    def view(x: torch.Tensor) -> bytes:
        return _extension.view(x.data_ptr(), _TYPES[x.dtype], x.shape, x.stride())

    @classmethod
    def call(cls, name: str, *arguments: Any) -> None:
        first, context = arguments[0], None
        if first.is_cuda:
            backend, stream = _gpu(first)
            size = _views.workspace_bytes(backend)
            # The allocator lends it again only to later work on this stream.
            workspace = first.new_empty(size, dtype=torch.uint8)
            context = _views.context(backend, stream, workspace.data_ptr(), size)
        _views.call(cls, name, context, arguments)


@functools.cache
def _operation(op: str, mode: str, on_gpu: bool) -> tuple[bytes, int]:
    if on_gpu and mode == "vendor":
        _ptx.provider()  # refuses an NVRTC whose functions are not this PyTorch's
    return op.encode(), _catalog.find_mode(mode)


def map_into(op: str, mode: str, operands: Sequence[torch.Tensor], out: torch.Tensor) -> None:
    """The operands broadcast to `out`, which may be one of them."""
    context = _views.context(*_gpu(out)) if out.is_cuda else None
    views = b"".join(map(Memory.view, operands))
    arguments = *_operation(op, mode, out.is_cuda), views, len(operands), Memory.view(out)
    _library.check(_views.function("map")(context, *arguments))
