"""For compilers: the call for an operation, and the code that the calls need."""

from __future__ import annotations

import ctypes
import os
import threading
import weakref
from collections.abc import Callable
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint, c_void_p

from ._catalog import find_mode, find_op, find_type, finder
from ._errors import ArgumentError
from ._library import declare, declare_checked, decode, encode, tools


class _Options(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("target", c_int),
        ("mode", c_int),
        ("architecture", c_char_p),
        ("nvrtc", c_char_p),
    )


class _InlineOptions(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("op", c_void_p),
        ("type", c_int),
        ("mode", POINTER(c_int)),
        ("lanes", c_uint),
        ("body", c_char_p),
        ("arity", c_int),
        ("packing", c_size_t),
    )


_TEXT = POINTER(c_char_p)
_find_target = finder("lb_target_find", "the target")
_create = declare_checked("lb_lowering_create", POINTER(_Options), POINTER(c_void_p))
_destroy = declare(tools, "lb_lowering_destroy", None, c_void_p)
_call = declare_checked("lb_lowering_call", c_void_p, c_void_p, c_int, POINTER(c_int), _TEXT)
_code = declare_checked("lb_lowering_code", c_void_p, _TEXT)
_provider = declare_checked("lb_lowering_provider", c_void_p, _TEXT)
_inline = declare_checked("lb_lowering_inline", c_void_p, POINTER(_InlineOptions), _TEXT)


def _optional_mode(mode: str | None) -> ctypes._Pointer[c_int] | None:
    return None if mode is None else ctypes.pointer(c_int(find_mode(mode)))


def _count(value: int, what: str) -> int:
    """ctypes would wrap a number that does not fit."""
    if not isinstance(value, int) or not 0 <= value < 2**31:
        raise ArgumentError(f"{what} must be a small whole number, not {value!r}")
    return value


class Lowering:
    """Collects calls for one target: "c", "cuda", "opencl", "ptx" or "llvm".

    `mode` is that of calls which name none. `architecture` is such as "sm_90", or a triple for
    LLVM. `nvrtc` is the path of the NVRTC library to use. Threads may share a lowering.
    """

    def __init__(
        self,
        target: str,
        mode: str = "exact",
        architecture: str | None = None,
        nvrtc: str | os.PathLike[str] | None = None,
    ) -> None:
        options = _Options(
            size=ctypes.sizeof(_Options),
            target=_find_target(target),
            mode=find_mode(mode),
            architecture=None if architecture is None else encode(architecture, "architecture"),
            nvrtc=None if nvrtc is None else encode(os.fspath(nvrtc), "nvrtc"),
        )
        self._lock = threading.Lock()
        self._handle = c_void_p()
        _create(byref(options), byref(self._handle))
        # Other exit handlers, and daemon threads, may still be lowering at exit.
        weakref.finalize(self, _destroy, self._handle).atexit = False

    def _text(self, function: Callable[..., None], *arguments: object) -> str:
        text = c_char_p()
        with self._lock:
            function(self._handle, *arguments, byref(text))
            return decode(text.value)

    def call(self, op: str, type: str = "f32", mode: str | None = None) -> str:
        """Names the function to call, and notes that its code is needed."""
        return self._text(_call, find_op(op), find_type(type), _optional_mode(mode))

    def code(self) -> str:
        """The code of every call so far."""
        return self._text(_code)

    @property
    def provider(self) -> str:
        """What supplies vendor mode, such as "NVRTC 13.0"."""
        return self._text(_provider)

    def inline(
        self,
        op: str | None = None,
        type: str = "f32",
        mode: str | None = None,
        lanes: int = 1,
        body: str | None = None,
        arity: int = 0,
        packing: int = 1,
    ) -> str:
        """PTX only: one block of inline assembly in LLVM's syntax, which needs no other code.

        It computes `op`, or else `body`: that of a CUDA function of `arity` operands x, y, z and
        w, compiled as vendor mode is. The block's operands are $0 onwards: each lane's result,
        then each lane's x, then each lane's y, and so on. With a `packing` of 2, each of them holds
        two 16-bit lanes.
        """
        options = _InlineOptions(
            size=ctypes.sizeof(_InlineOptions),
            op=None if op is None else find_op(op),
            type=find_type(type),
            mode=_optional_mode(mode),
            lanes=_count(lanes, "lanes"),
            body=None if body is None else encode(body, "body"),
            arity=_count(arity, "arity"),
            packing=_count(packing, "packing"),
        )
        return self._text(_inline, byref(options))

    def __reduce__(self) -> str:
        raise TypeError("a Lowering cannot be copied or pickled; keep the text that it returns")
