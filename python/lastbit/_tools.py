"""What the package has only where it was built with its tools: the checker, the program."""

from __future__ import annotations

import ctypes
import functools
import os
import signal
import sys
from collections.abc import Sequence
from ctypes import POINTER, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any, ClassVar

from . import _library
from ._errors import UnsupportedError

Callback = ctypes.CFUNCTYPE(c_int, c_void_p, c_size_t, POINTER(c_void_p), c_void_p)
Progress = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint64, c_uint64)
Work = ctypes.CFUNCTYPE(c_int, c_void_p)
Fork = ctypes.CFUNCTYPE(c_int)

_MISSING = (
    "{what} needs MPFR, Jansson and libzip, and {cause}. Install them with their headers and "
    "pkg-config (Debian and Ubuntu: apt install libmpfr-dev libjansson-dev libzip-dev pkg-config; "
    "Fedora: dnf install mpfr-devel jansson-devel libzip-devel pkgconf), "
    "then build lastbit again, as with "
    "'pip install --force-reinstall --no-deps --no-cache-dir .'"
)
_NOT_BUILT = "this lastbit was built without them"


def _fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class _Sized(ctypes.Structure):
    """A struct of <lastbit/tools.h>. Its size is its first field, so its end may be left out."""

    _fields_: ClassVar[Sequence[Any]] = (("size", c_size_t),)

    def __init__(self, **fields: Any) -> None:
        super().__init__(size=ctypes.sizeof(self), **fields)


class KernelOptions(_Sized):
    _fields_ = (
        ("op", c_void_p),
        *_fields(c_int, "type mode"),
        ("impl", c_char_p),
        *_fields(c_void_p, "flags includes library"),
        ("callback", Callback),
    )


class SelectionOptions(_Sized):
    _fields_ = (
        ("ops", POINTER(c_void_p)),
        ("op_count", c_size_t),
        ("type", c_int),
        *_fields(c_uint64, "samples seed"),
        *_fields(c_char_p, "range blocks inputs"),
        *_fields(c_int, "exhaustive digests"),
    )


class CheckOptions(_Sized):
    _fields_ = (
        *_fields(c_uint64, "seed samples"),
        ("digests", c_int),
        ("blocks", c_void_p),
        ("block_count", c_size_t),
        *_fields(c_void_p, "x y"),
        ("input_count", c_size_t),
        ("progress", Progress),
        *_fields(c_void_p, "progress_user z"),
        ("exhaustive", c_int),
        ("against_accurate", c_uint64),
        ("ranges", c_void_p * 3),
        ("max_ulp", c_double),
        ("inputs_name", c_char_p),
        *_fields(c_void_p, "inputs inputs_header"),
    )


class IsolateOptions(_Sized):
    _fields_ = (
        ("work", Work),
        ("user", c_void_p),
        ("timeout", c_double),
        ("keep_going", c_int),
        ("fork", Fork),
    )


class IsolateResult(_Sized):
    _fields_ = _fields(c_int, "outcome interrupt")


@functools.cache
def checker() -> ctypes.CDLL:
    path = Path(_library.library_dir(), "liblastbit-tools.so")
    try:
        library = ctypes.CDLL(str(path))
    except OSError as error:
        cause = f"cannot load them ({error})" if path.exists() else _NOT_BUILT
        raise UnsupportedError(_MISSING.format(what="lastbit.check", cause=cause)) from None
    library.lb_last_error.restype = c_char_p
    return library


def require(status: int) -> None:
    """Raises the failure that this thread's latest call of the checker returned."""
    if status:
        raise _library.failure(status, _library.decode(checker().lb_last_error()))


def main() -> None:
    """The `lastbit` command that pip installs."""
    program = Path(_library.library_dir()).with_name("bin") / "lastbit"
    if not program.exists():
        print("lastbit:", _MISSING.format(what="the command", cause=_NOT_BUILT), file=sys.stderr)
        sys.exit(2)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and exec would keep that
    os.execv(program, ["lastbit", *sys.argv[1:]])
