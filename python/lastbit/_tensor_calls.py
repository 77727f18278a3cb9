"""Calls the library on torch tensors: on CUDA, on the current stream and with PyTorch's memory."""

from __future__ import annotations

import ctypes
import functools
import threading
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch.autograd import forward_ad

from . import _catalog, _dtypes, _extension, _library, _ptx, _views
from ._errors import UnsupportedError
from ._views import Views

_TYPES = {getattr(torch, _dtypes.NAMES[name]): number for name, number in _views.TYPES.items()}
# As <lastbit/formula.h> counts the rest.
_OTHERS = ("bool", "int64", "int32", "int16", "int8", "uint64", "uint32", "uint16", "uint8")
_TYPES |= {getattr(torch, name): number for number, name in enumerate(_OTHERS, len(_TYPES))}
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
        """Runs lb_NAME, on the GPU if a tensor is there. _replay.py lists the arguments."""
        tensors = (x for a in arguments for x in (a.arrays if isinstance(a, Views) else [a]))
        on_gpu = next((x for x in tensors if isinstance(x, torch.Tensor) and x.is_cuda), None)
        if on_gpu is None:
            return _views.call(cls, name, None, arguments)
        lender = _Lender(on_gpu)
        try:
            _views.call(
                cls, name, _views.context(*_gpu(on_gpu), ctypes.addressof(lender)), arguments
            )
        except MemoryError as error:
            raise lender.error or error from None


_Allocate = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.POINTER(ctypes.py_object), ctypes.c_size_t)
_Release = ctypes.CFUNCTYPE(None, ctypes.POINTER(ctypes.py_object), ctypes.c_void_p)


@_Allocate
def _allocate(lender: Any, size: int) -> int | None:
    like, lent, errors = lender[2]
    try:
        piece = like.new_empty(size, dtype=torch.uint8)
    except Exception as error:
        errors.append(error)
        return None
    lent[piece.data_ptr()] = piece
    return int(piece.data_ptr())


@_Release
def _release(lender: Any, address: int) -> None:
    del lender[2][1][address]


class _Lender(ctypes.Structure):
    """An lb_allocator of PyTorch's memory, which is lent again only to later work on the stream."""

    _fields_ = (("allocate", _Allocate), ("release", _Release), ("state", ctypes.py_object))

    def __init__(self, like: torch.Tensor) -> None:
        super().__init__(_allocate, _release, (like, {}, []))

    @property
    def error(self) -> Exception | None:
        return next(iter(self.state[2]), None)


@functools.cache
def _operation(op: str, mode: str, on_gpu: bool) -> tuple[bytes, int]:
    if on_gpu and mode == "vendor":
        _ptx.provider()  # refuses an NVRTC whose functions are not this PyTorch's
    return op.encode(), _catalog.find_mode(mode)


def map_into(op: str, mode: str, operands: Sequence[torch.Tensor], out: torch.Tensor) -> None:
    """The operands broadcast to `out`, which may be one of them."""
    Memory.call("map", *_operation(op, mode, out.is_cuda), Views(operands), len(operands), out)
