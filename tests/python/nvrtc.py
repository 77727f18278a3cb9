"""NVRTC's libraries as pip installs them, and compiling with one.

As a program, `nvrtc.py LIBRARY OPTION...` turns the CUDA on its input into PTX. Two versions cannot
be trusted to share a process.
"""

import ctypes
import subprocess
import sys
from pathlib import Path


def _version(library: Path) -> str:
    """Only the name of the library's companion has both numbers."""
    major = library.name.split(".")[2]
    return next(library.parent.glob(f"libnvrtc-builtins.so.{major}.*")).name.partition(".so.")[2]


def libraries(*roots: str | Path) -> dict[str, Path]:
    """Those in some folders of packages, by version."""
    paths = (path for root in roots for path in Path(root).glob("nvidia/*/lib/libnvrtc.so.*"))
    return {_version(path): path for path in paths}


def compile_ptx(library: Path, source: str, *options: str) -> str:
    command = [sys.executable, __file__, str(library), *options]
    return subprocess.run(
        command, input=source, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def main(library: str, *options: str) -> None:
    ctypes.CDLL(str(Path(library).with_name(f"libnvrtc-builtins.so.{_version(Path(library))}")))
    nvrtc = ctypes.CDLL(library)
    program = ctypes.c_void_p()
    source = sys.stdin.buffer.read()
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), source, b"kernels.cu", 0, None, None)
    words = (ctypes.c_char_p * len(options))(*map(str.encode, options))
    failed = nvrtc.nvrtcCompileProgram(program, len(options), words)
    result = "nvrtcGetProgramLog" if failed else "nvrtcGetPTX"
    size = ctypes.c_size_t()
    getattr(nvrtc, result + "Size")(program, ctypes.byref(size))
    text = ctypes.create_string_buffer(size.value)
    getattr(nvrtc, result)(program, text)
    if failed:
        sys.exit(text.value.decode())
    print(text.value.decode())


if __name__ == "__main__":
    main(*sys.argv[1:])
