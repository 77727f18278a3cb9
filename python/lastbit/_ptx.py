"""Blocks of inline PTX for Triton and Inductor, from the NVRTC that suits this PyTorch."""

from __future__ import annotations

import functools
import os
import sys
from pathlib import Path

from ._errors import DeviceError, UnsupportedError
from ._lowering import Lowering

# Exact calls made side by side share one branch, and one copy of the accurate pass.
EXACT_LANES = 4
# Each is one IEEE instruction.
ARITHMETIC = ("add", "sub", "mul", "div", "fma", "sqrt", "rcp")


def _torch_cuda() -> str | None:
    """The CUDA version, such as "13.0", of the PyTorch in this process."""
    torch = sys.modules.get("torch")
    return str(torch.version.cuda) if torch and torch.version.cuda else None


def torch_nvrtc(version: str) -> str | None:
    """The NVRTC that a wheel of PyTorch brings. None leaves the choice to the C library."""
    if os.environ.get("LASTBIT_NVRTC"):
        return None
    major = version.split(".")[0]
    roots = [Path(sys.modules["torch"].__path__[0]).parent, *map(Path, sys.path)]
    folders = [f"nvidia/cu{major}/lib", "nvidia/cuda_nvrtc/lib", "torch/lib"]
    paths = (root / folder / f"libnvrtc.so.{major}" for root in roots for folder in folders)
    return next((str(path) for path in paths if path.is_file()), None)


def _lowering(architecture: str | None) -> Lowering:
    version = _torch_cuda()
    return Lowering("ptx", architecture=architecture, nvrtc=version and torch_nvrtc(version))


def compiler() -> str:
    """The NVRTC that compiles the blocks, for a cache's key. Empty if there is none."""
    try:
        return _lowering(None).provider
    except DeviceError:
        return ""


def provider() -> str:
    """What supplies vendor mode. Under PyTorch it must be of that PyTorch's CUDA version."""
    version = _torch_cuda()
    if version is None:
        return _lowering(None).provider
    needed = (
        f"vendor mode needs NVRTC {version}, since this PyTorch was built with CUDA {version} and "
        "the functions differ between versions"
    )
    remedy = f"Install nvidia-cuda-nvrtc {version}, or set LASTBIT_NVRTC to its libnvrtc.so"
    try:
        found = _lowering(None).provider
    except DeviceError as error:
        raise UnsupportedError(f"{needed}, but {error}. {remedy}") from None
    if found != f"NVRTC {version}":
        raise UnsupportedError(f"{needed}, but found {found}. {remedy}")
    return found


@functools.cache
def function_block(
    op: str, type: str, mode: str, lanes: int, architecture: str, packing: int = 1
) -> str:
    """A function of the catalogue, for `lanes` elements, `packing` of them in each register."""
    if mode == "vendor":
        provider()
    return _lowering(architecture).inline(op, type, mode, lanes, packing=packing)


@functools.cache
def arithmetic_block(op: str, type: str, architecture: str) -> str:
    """One of ARITHMETIC, for one element: exact, but for its NaN. Any NVRTC will do."""
    return _lowering(architecture).inline(op, type, "vendor")


@functools.cache
def formula_block(body: str, type: str, arity: int, architecture: str) -> str:
    """The body of a CUDA function, with the bits of a strict build, for one element."""
    provider()
    return _lowering(architecture).inline(type=type, body=body, arity=arity)


def needs_register_limit(op: str, mode: str) -> bool:
    """Given no limit, ptxas takes the loops of pow's accurate pass for the kernel's main work, and
    spills the estimates' values to give those loops more threads. Any limit stops that."""
    return op == "pow" and mode == "exact"


def register_bits(type: str) -> int:
    return 64 if type == "f64" else 32


def constraints(result: str, type: str, arity: int, count: int) -> str:
    """LLVM's constraints for a block of `count` lanes."""
    letter = {32: "r", 64: "l"}
    results = ["=" + letter[register_bits(result)]] * count
    return ",".join(results + [letter[register_bits(type)]] * (arity * count))
