"""Lays out the arguments of a library call on tensors, for python/extension/library_call.c."""

from __future__ import annotations

import ctypes
import functools
import operator
import struct
import threading
from collections.abc import Callable, Iterable
from typing import Any

import torch
from torch import Tensor

from . import _dtypes, _extension, _library, _ptx, _torch_access, _views
from ._errors import UnsupportedError
from ._variables import Variable
from ._views import Doubles, Options, Pointer, Views

VIEW_TYPES = {getattr(torch, _dtypes.NAMES[name]): number for name, number in _views.TYPES.items()}
# As <lastbit/formula.h> counts the rest.
_OTHERS = ("bool", "int64", "int32", "int16", "int8", "uint64", "uint32", "uint16", "uint8")
VIEW_TYPES |= {getattr(torch, name): number for number, name in enumerate(_OTHERS, len(VIEW_TYPES))}
_INTEGERS, _DOUBLES = 15, 4
_IN_IMAGE, _IN_TENSOR, _NUMBER = range(3)
_WORD, _DOUBLE = struct.Struct("Q"), struct.Struct("d")
_C_INTEGERS = (ctypes.c_void_p, ctypes.c_int64, ctypes.c_uint64, ctypes.c_int, ctypes.c_uint)
_opening = threading.Lock()
_address_of = functools.cache(_views.address_of)

# Gives the index of the tensor that one lies in, and how many bytes in. Or None and its address.
Locate = Callable[[Tensor], tuple[int | None, int]]


@functools.cache
def _backend(ordinal: int) -> int:
    if torch.version.hip:
        raise UnsupportedError(
            "sums and layers run on the CPU and on NVIDIA's GPUs, but not on AMD's"
        )
    with _opening:
        return _library.cuda_backend(ordinal, _ptx.torch_nvrtc(torch.version.cuda))


def _gpu(device: torch.device) -> tuple[Any, ...]:
    """The backend, and how to get the current stream and scratch memory. PyTorch's allocator lends
    that again only to later work on the stream."""
    stream = functools.partial(torch._C._cuda_getCurrentRawStream, device.index)
    return _backend(device.index), stream, _torch_access.allocator(device), torch.uint8


def _by_address(x: Tensor) -> tuple[None, int]:
    return None, x.data_ptr()


class _Image:
    """The function, its arguments, and what they point at. A patch is a word that C completes."""

    def __init__(self, name: str, arguments: Iterable[Any], locate: Locate) -> None:
        self.data = bytearray(8 * (1 + _INTEGERS + _DOUBLES))
        self.patches: list[int] = []
        self.gpu: torch.device | None = None
        self._locate = locate
        _WORD.pack_into(self.data, 0, _address_of(name))
        integers = iter(range(8, 8 * (1 + _INTEGERS), 8))
        doubles = iter(range(8 * (1 + _INTEGERS), len(self.data), 8))
        for each in arguments:
            if type(each) not in _POINTED_AT and isinstance(each, float):
                self._put_number(next(doubles), each)
            else:
                self._put(next(integers), each)

    def _put_number(self, at: int, number: Any) -> None:
        if type(number) is not Variable:
            _DOUBLE.pack_into(self.data, at, number)
        elif self._locate is _by_address:
            _DOUBLE.pack_into(self.data, at, number.value)
        else:
            self.patches += at // 8, _NUMBER, number.index

    def _address(self, at: int, x: Tensor) -> int:
        index, offset = self._locate(x)
        if index is not None:
            self.patches += at // 8, _IN_TENSOR, index
        if self.gpu is None and x.is_cuda:
            self.gpu = x.device
        return offset

    def _append_view(self, x: Tensor) -> None:
        address = self._address(len(self.data), x)
        self.data += _extension.view(address, VIEW_TYPES[x.dtype], x.shape, x.stride())

    def _append_options(self, options: Options) -> None:
        start, layout = len(self.data), options.layout
        made, pointers = layout(ctypes.sizeof(layout)), []
        for (name, kind, *_), value in zip(layout._fields_[1:], options.fields):
            if kind in (ctypes.c_void_p, ctypes.c_char_p):
                pointers.append((start + getattr(layout, name).offset, value))
            else:
                setattr(made, name, value)
        self._append_bytes(bytes(made))
        for at, value in pointers:
            self._put(at, value)

    def _append_bytes(self, data: bytes) -> None:
        """With a NUL after them."""
        self.data += data + bytes(8 - len(data) % 8)

    def _append_views(self, views: Views) -> None:
        for each in views.arrays:
            self._append_view(each)

    def _append_numbers(self, doubles: Doubles) -> None:
        for each in doubles.numbers:
            self.data += bytes(8)
            self._put_number(len(self.data) - 8, each)

    def _put(self, at: int, value: Any) -> None:
        kind = type(value)
        if append := _POINTED_AT.get(kind) or (issubclass(kind, Tensor) and _POINTED_AT[Tensor]):
            word = len(self.data)
            self.patches += at // 8, _IN_IMAGE, 0
            append(self, value)
        elif kind is Pointer:
            word = self._address(at, value.array)
        else:
            word = operator.index((value.value if issubclass(kind, _C_INTEGERS) else value) or 0)
        _WORD.pack_into(self.data, at, word % 2**64)


_POINTED_AT: dict[type, Any] = {
    Tensor: _Image._append_view,
    Views: _Image._append_views,
    Doubles: _Image._append_numbers,
    Options: _Image._append_options,
    bytes: _Image._append_bytes,
}


def laid_out(name: str, arguments: Iterable[Any], locate: Locate) -> tuple[bytes, bytes, Any]:
    """A call of lb_NAME, on the GPU if a tensor is there."""
    image = _Image(name, arguments, locate)
    patches = struct.pack(f"{len(image.patches)}q", *image.patches)
    return bytes(image.data), patches, None if image.gpu is None else _gpu(image.gpu)


def call(name: str, arguments: Iterable[Any]) -> None:
    _library.check(_extension.library_call(laid_out(name, arguments, _by_address)))
