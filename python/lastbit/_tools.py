"""What the package has only where it was built with its tools: the checker, the program."""

from __future__ import annotations

import ctypes
import functools
import os
import signal
import sys
from ctypes import POINTER, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path

from . import _library
from ._errors import UnsupportedError

Callback = ctypes.CFUNCTYPE(c_int, c_void_p, c_size_t, POINTER(c_void_p), c_void_p)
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


class Request(ctypes.Structure):
    """As in python/check.c."""

    _fields_ = (
        *((name, c_char_p) for name in ("op", "type", "device", "name", "range", "inputs_file")),
        ("inputs", c_void_p * 3),
        ("input_count", c_size_t),
        ("samples", c_uint64),
        ("seed", c_uint64),
        ("max_ulp", c_double),
        ("exhaustive", c_int),
        ("stop", c_int),
        ("callback", Callback),
        ("text", c_char_p),
        ("json", c_char_p),
    )


@functools.cache
def checker() -> ctypes.CDLL:
    path = Path(_library.library_dir(), "liblastbit-check.so")
    try:
        library = ctypes.CDLL(str(path))
    except OSError as error:
        cause = f"cannot load them ({error})" if path.exists() else _NOT_BUILT
        raise UnsupportedError(_MISSING.format(what="lastbit.check", cause=cause)) from None
    library.lb_last_error.restype = c_char_p
    library.lbi_python_isolate.argtypes = (Work, Fork, c_double, POINTER(c_int))
    return library


def main() -> None:
    """The `lastbit` command that pip installs."""
    program = Path(_library.library_dir()).with_name("bin") / "lastbit"
    if not program.exists():
        print("lastbit:", _MISSING.format(what="the command", cause=_NOT_BUILT), file=sys.stderr)
        sys.exit(2)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and exec would keep that
    os.execv(program, ["lastbit", *sys.argv[1:]])
