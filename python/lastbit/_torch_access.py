"""What the extension needs to read and make tensors without Python or PyTorch's dispatcher."""

from __future__ import annotations

import ctypes
import functools
import operator
import struct
from collections.abc import Callable
from typing import Any

import torch
from torch.autograd import forward_ad

from . import _extension

_STABLE = """
    get_data_ptr get_dtype get_device_index get_dim get_sizes get_strides dtype_element_size
    grad_mode_is_enabled
"""
_PLAIN_KEYS = "CPU CUDA ADInplaceOrView AutogradCPU AutocastCPU AutocastCUDA"
_TENSOR_IMPL_BYTES = 192
_EVALUATION = torch._C._dynamo.eval_frame
# Inductor's code makes its tensors with these.
_DIRECT = torch._C._dynamo.guards

# It takes a tensor, a shape, strides, and an offset from the tensor's own.
reinterpret = _DIRECT._reinterpret_tensor


def _bits(names: str) -> int:
    keys = (torch.DispatchKeySet(getattr(torch.DispatchKey, name)) for name in names.split())
    return int(functools.reduce(operator.or_, keys).raw_repr())


def _offset_of(word: int, start: int, size: int) -> int:
    return 8 * list((ctypes.c_uint64 * (size // 8)).from_address(start)).index(word)


def _introduce() -> None:
    """PyTorch's stable C interface reads a tensor through a pointer to its TensorImpl. Where the
    Python object keeps that, and where that keeps the dispatcher's keys, is found in a sample."""
    library = ctypes.CDLL(torch._C.__file__)
    functions = [ctypes.cast(library[f"aoti_torch_{n}"], ctypes.c_void_p) for n in _STABLE.split()]
    sample = _DIRECT._empty_strided_cpu((), (), torch.float32)
    with torch._C.DisableTorchFunction():
        inner, keys = sample._cdata, torch._C._dispatch_keys(sample).raw_repr()
    words = (
        *(each.value for each in functions),
        _offset_of(inner, id(sample), torch.Tensor.__basicsize__),
        _offset_of(keys, inner, _TENSOR_IMPL_BYTES),
        _bits(_PLAIN_KEYS),
        _bits("CUDA") & ~_bits("CPU"),
    )
    # Each of these, with what it gives when nothing needs to see the operators that are called.
    idle = {
        torch._C._len_torch_dispatch_stack: 0,
        torch._C._are_functorch_transforms_active: False,
        torch._C._is_tracing: False,
        torch._C._is_any_autocast_enabled: False,
        functools.partial(getattr, forward_ad, "_current_level"): -1,
        _EVALUATION.get_eval_frame_callback: None,
    }
    _extension.know_torch(
        struct.pack(f"{len(words)}Q", *words),
        torch.Tensor,
        torch.nn.Parameter,
        torch.device,
        frozenset((torch.dtype, torch.layout, torch.memory_format)),
        torch.get_default_dtype,
        getattr(torch._C, "_cuda_getDevice", torch.cuda.current_device),
        tuple(each for pair in idle.items() for each in pair),
    )


def allocator(device: torch.device) -> Any:
    """Takes a shape, strides and a type. It serves while the current GPU stays the same."""
    if device.type == "cpu":
        return _DIRECT._empty_strided_cpu
    if device.index == torch._C._cuda_getDevice():
        return _DIRECT._empty_strided_cuda
    return functools.partial(_on_another_gpu, device)


def never_compile(function: Callable[..., Any], never: bool = True) -> None:
    """Keeps Dynamo out of every function with this code, and out of all that it calls."""
    action = _EVALUATION._FrameAction.SKIP if never else _EVALUATION._FrameAction.DEFAULT
    strategy = _EVALUATION._FrameExecStrategy(action, action)
    _EVALUATION.set_code_exec_strategy(function.__code__, strategy)


def _on_another_gpu(device: torch.device, *layout: Any) -> torch.Tensor:
    with torch.cuda.device(device):
        return _DIRECT._empty_strided_cuda(*layout)


never_compile(_on_another_gpu)
_introduce()
