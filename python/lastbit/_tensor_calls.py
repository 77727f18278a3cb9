"""Calls the library on torch tensors: on CUDA, on the current stream and with PyTorch's memory."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch.autograd import forward_ad

from . import _catalog, _extension, _library_calls, _ptx
from ._views import Views

_PLAIN = (torch.Tensor, torch.nn.Parameter)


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


def mark_written(tensors: Sequence[torch.Tensor]) -> None:
    """Lets autograd know. An operator's kernel must do so itself for the tensors of a list."""
    torch._C._increment_version(tensors)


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
    """The same for real tensors."""

    @classmethod
    def call(cls, name: str, *arguments: Any) -> None:
        """Runs lb_NAME, on the GPU if a tensor is there. _replay.py lists the arguments."""
        watcher = _extension.watcher()
        (watcher.library_call if watcher else _library_calls.call)(name, arguments)


@functools.cache
def _operation(op: str, mode: str, on_gpu: bool) -> tuple[bytes, int]:
    if on_gpu and mode == "vendor":
        _ptx.provider()  # refuses an NVRTC whose functions are not this PyTorch's
    return op.encode(), _catalog.find_mode(mode)


def map_into(op: str, mode: str, operands: Sequence[torch.Tensor], out: torch.Tensor) -> None:
    """The operands broadcast to `out`, which may be one of them."""
    Memory.call("map", *_operation(op, mode, out.is_cuda), Views(operands), len(operands), out)
