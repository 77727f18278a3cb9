"""Calling the function under test on memory that C hands over."""

from __future__ import annotations

import ctypes
import functools
import importlib
import inspect
import re
import sys
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np

from . import _catalog, _dtypes
from ._errors import ArgumentError, DeviceError, OperandTypeError, UnsupportedError

# Takes a count, the address of each operand, and that of the results.
Mapper = Callable[[int, Sequence[int], int], None]


def _homes(function: Any) -> set[str]:
    """The packages that it, or its class, comes from."""
    while isinstance(function, functools.partial):
        function = function.func
    owners = [function, getattr(function, "__objclass__", None), *type(function).__mro__]
    return {str(getattr(owner, "__module__", "")).partition(".")[0] for owner in owners}


def is_triton(function: Any) -> bool:
    return "triton" in _homes(function)


def is_torch_dtype(dtype: Any) -> bool:
    return "torch" in sys.modules and isinstance(dtype, sys.modules["torch"].dtype)


def _can_take(function: Any, count: int) -> bool:
    """True where that cannot be told. A ufunc would take one operand too many as its output."""
    if isinstance(function, np.ufunc):
        return function.nin == count
    try:
        signature = inspect.signature(function, follow_wrapped=False)
    except (TypeError, ValueError):
        return True
    try:
        signature.bind(*range(count))
    except TypeError:
        return False
    return True


def vet(function: Any, op: _catalog.Op, device: str) -> None:
    """Refuses a function that cannot stand for the operation on the device."""
    if not callable(function) and not is_triton(function):
        raise ArgumentError(f"check takes a function to judge, not {function!r}")
    if not is_triton(function) and not _can_take(function, op.arity):
        operands = ", ".join("xyz"[: op.arity])
        raise ArgumentError(f"{name_of(function)} cannot be called as {op.name}({operands})")
    if not re.fullmatch(r"(cpu|cuda)(:[0-9]+)?", device):
        raise ArgumentError(f"a function is checked on 'cpu' or 'cuda', not on '{device}'")
    if device.startswith("cuda") and type(function) is np.ufunc:
        raise ArgumentError("NumPy's functions run on the CPU; leave the device out")


def wants_tensors(function: Any, device: str, dtype: Any) -> bool:
    theirs = bool(_homes(function) & {"torch", "triton"})
    return theirs or device.startswith("cuda") or is_torch_dtype(dtype)


def name_of(function: Any) -> str:
    while is_triton(function) and hasattr(function, "fn"):
        function = function.fn
    name = getattr(function, "__name__", None) or type(function).__name__
    home = "numpy" if type(function) is np.ufunc else getattr(function, "__module__", None)
    return f"{home}.{name}" if home in ("numpy", "torch") else str(name)


def import_torch() -> Any:
    try:
        return importlib.import_module("torch")
    except ImportError as error:
        raise UnsupportedError("a function on CUDA is given tensors; install PyTorch") from error


def full_device(device: str) -> str:
    """A bare "cuda" is PyTorch's current device."""
    if not device.startswith("cuda"):
        return device
    torch = import_torch()
    if not torch.cuda.is_available():
        raise DeviceError("PyTorch finds no CUDA device")
    return f"cuda:{torch.cuda.current_device()}" if device == "cuda" else device


def _vet_result(result: Any, kinds: Any, dtype: Any, n: int) -> None:
    if not isinstance(result, kinds):
        raise OperandTypeError(
            f"the function must return an array like those it is given, not {type(result).__name__}"
        )
    if result.dtype != dtype:
        raise OperandTypeError(
            f"the function returned {result.dtype}, not {dtype}; a cast rounds again, so if that "
            "is what you mean to judge, make it in the function"
        )
    if tuple(result.shape) != (n,):
        raise ArgumentError(f"the function returned the shape {tuple(result.shape)}, not ({n},)")


def _host_bytes(address: int, size: int) -> Any:
    return (ctypes.c_char * size).from_address(address)


def _on_arrays(function: Any, type: str, result_type: str) -> Mapper:
    dtype, result_dtype = _dtypes.dtype_of(type), _dtypes.dtype_of(result_type)

    def run(n: int, operands: Sequence[int], out: int) -> None:
        # Copies, which the function may change or keep.
        arrays = [
            np.frombuffer(_host_bytes(each, n * dtype.itemsize), dtype).copy() for each in operands
        ]
        with np.errstate(all="ignore"):
            result = function(*arrays)
        result = np.asarray(result) if hasattr(result, "__array__") else result
        _vet_result(result, np.ndarray, result_dtype, n)
        np.frombuffer(_host_bytes(out, result.nbytes), result_dtype)[:] = result

    return run


def _has_faulted(torch: Any) -> bool:
    """Whether a kernel has spoilt the context. C then finds that too, and reports it."""
    try:
        torch.cuda.synchronize()
    except RuntimeError:
        return True
    return False


def _on_tensors(function: Any, type: str, result_type: str, device: str) -> Mapper:
    torch = import_torch()
    from ._tensors import DTYPES

    def view(address: int, n: int, dtype: Any) -> Any:
        if not device.startswith("cuda"):
            return torch.frombuffer(_host_bytes(address, n * dtype.itemsize), dtype=dtype)
        layout = {"shape": (n,), "typestr": f"<i{dtype.itemsize}", "data": (address, False)}
        memory = SimpleNamespace(__cuda_array_interface__={**layout, "version": 2})
        return torch.as_tensor(memory, device=device).view(dtype)

    def run(n: int, operands: Sequence[int], out: int) -> None:
        with torch.no_grad():
            result = function(*(view(each, n, DTYPES[type]).clone() for each in operands))
            _vet_result(result, torch.Tensor, DTYPES[result_type], n)
            if result.is_cuda:  # it may come from a stream that the function did not join
                torch.cuda.synchronize(result.device)
            view(out, n, result.dtype).copy_(result)

    def run_on_device(n: int, operands: Sequence[int], out: int) -> None:
        with torch.cuda.device(device):
            try:
                run(n, operands, out)
            except RuntimeError:
                if not _has_faulted(torch):
                    raise

    return run_on_device if device.startswith("cuda") else run


def mapper(function: Any, op: str, type: str, device: str, tensors: bool) -> Mapper:
    result_type = _catalog.result_type(op, type)
    if is_triton(function):
        import_torch()
        from . import _triton_launcher

        function = _triton_launcher.launcher(function, _catalog.ops()[op].arity, result_type)
    if tensors:
        return _on_tensors(function, type, result_type, device)
    return _on_arrays(function, type, result_type)
