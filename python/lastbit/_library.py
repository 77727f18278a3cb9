"""The C libraries beside this file, and how to call them."""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import operator
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ._errors import ArgumentError, CompileError, DeviceError, Error, UnsupportedError

# Not resolved: in a build folder this file is a link to the source.
_PACKAGE = Path(__file__).absolute().parent
_MATH_PATH = _PACKAGE / "lib" / "liblastbit.so"
_CUDA_PATH = _PACKAGE / "lib" / "liblastbit-cuda.so"
_TOOLS_PATH = _PACKAGE / "lib" / "liblastbit-lower.so"

# By lb_status.
_EXCEPTIONS = {1: ArgumentError, 2: UnsupportedError, 3: DeviceError, 4: CompileError}
_OUT_OF_MEMORY = 6


def _open(path: Path) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(str(path))
    except OSError as error:
        raise ImportError(
            f"lastbit cannot load its C library: {error}. The source folder is not importable: "
            "run 'pip install .', or build with CMake and set PYTHONPATH=build/python"
        ) from error


# Calls through a CDLL release the GIL.
math = _open(_MATH_PATH)
tools = _open(_TOOLS_PATH)
if not importlib.util.find_spec(f"{__package__}._extension"):
    raise ImportError("lastbit's extension module is not built; build the target lastbit-python")
# Now, because the files may be replaced while this process lives.
_FINGERPRINT = hashlib.sha256(
    b"".join(map(Path.read_bytes, (_MATH_PATH, _TOOLS_PATH, _CUDA_PATH)))
).hexdigest()[:32]


def declare(library: ctypes.CDLL, name: str, result: Any, *parameters: Any) -> Callable[..., Any]:
    """A C function with this signature."""
    function = library[name]
    function.restype = result
    function.argtypes = parameters
    return function


def failure(status: int, message: str) -> Exception:
    """The exception for an lb_status."""
    if status == _OUT_OF_MEMORY:
        return MemoryError(message)
    return _EXCEPTIONS.get(status, Error)(message)


def check(status: int) -> None:
    """Raises this thread's latest failure, unless the lb_status is LB_OK."""
    if status:
        raise failure(status, decode(_last_error()).removeprefix("lb_"))


def declare_checked(name: str, *parameters: Any) -> Callable[..., None]:
    """A function of the tools that returns an lb_status. A failure becomes an exception."""
    function = declare(tools, name, ctypes.c_int, *parameters)

    def call(*arguments: Any) -> None:
        check(function(*arguments))

    return call


def encode(text: str, what: str) -> bytes:
    """A C string, which a NUL would silently cut short."""
    if not isinstance(text, str) or "\0" in text:
        raise ArgumentError(f"{what} must be a string without NUL characters, not {text!r}")
    return os.fsencode(text)


def decode(text: bytes | None) -> str:
    return (text or b"").decode(errors="replace")


_last_error = declare(tools, "lb_last_error", ctypes.c_char_p)


def version() -> str:
    return decode(declare(math, "lb_version", ctypes.c_char_p)())


def cpu_path() -> str:
    """The instruction set in use: "avx512", "avx2", "neon" or "portable"."""
    return decode(declare(math, "lb_cpu_path", ctypes.c_char_p)())


def cuda_backend(ordinal: int, nvrtc: str | None) -> int:
    """The address of a GPU's lb_backend. The first call for a GPU chooses its compiler."""
    backend = ctypes.c_void_p()
    if nvrtc:
        os.environ["LASTBIT_NVRTC"] = nvrtc
    try:
        check(_open(_CUDA_PATH).lb_cuda_backend(ordinal, ctypes.byref(backend)))
    finally:
        if nvrtc:
            del os.environ["LASTBIT_NVRTC"]
    return backend.value or 0


def threads() -> int:
    """The number of threads that a function, a sum or a layer may use on the CPU."""
    return int(math.lb_threads())


def set_threads(count: int) -> None:
    """Sets that number, which changes no result. 0 gives $LASTBIT_THREADS, or one for each core."""
    if not 0 <= operator.index(count) < 2**31:
        raise ArgumentError(f"the number of threads cannot be {count}")
    math.lb_set_threads(int(count))


def fingerprint() -> str:
    """Changes whenever the libraries do, and so whenever the headers in them do: a cache key."""
    return _FINGERPRINT


def make_global() -> None:
    """Lets code that is loaded later call liblastbit without having linked it."""
    ctypes.CDLL(str(_MATH_PATH), mode=ctypes.RTLD_GLOBAL)


def include_dir() -> str:
    """The folder that holds lastbit/lastbit.h, for a C, CUDA or OpenCL compiler's -I."""
    return str(_PACKAGE / "include")


def library_dir() -> str:
    """The folder that holds liblastbit.so, for a linker's -L and -rpath."""
    return str(_MATH_PATH.parent)
