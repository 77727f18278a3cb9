"""Convolutions. With its bias, each output is one sum, and so is each gradient."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..._tensor_calls import Memory
from ..._views import Options
from .images import empty, layout_of, per_axis
from .table import floats, kernel, need, run

_AXES = 3  # LB_CONVOLUTION_AXES
_ARRAYS = ("stride", "padding", "dilation")


class _Options(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("groups", ctypes.c_int64),
        *((f"{name}{axis}", ctypes.c_int64) for name in _ARRAYS for axis in range(_AXES)),
        ("transposed", ctypes.c_bool),
    )


class Windows(NamedTuple):
    """An lb_convolution_options."""

    groups: int
    stride: Sequence[int]
    padding: Sequence[int]
    dilation: Sequence[int]
    transposed: bool = False

    def turned(self) -> Windows:
        """Those of the operand's gradient."""
        return self._replace(transposed=not self.transposed)

    def options(self) -> Options:
        unused = [0] * (_AXES - len(self.stride))
        arrays = (each for name in _ARRAYS for each in (*getattr(self, name), *unused))
        return Options(_Options, (self.groups, *arrays, self.transposed))


def _is_interleaved(x: Tensor, windows: Windows) -> bool:
    """The CPU takes one group at a time, which is slow if that is one of channels that lie last."""
    return bool(x.is_cpu and x.shape[1] == windows.groups > 1 and x.stride(1) == 1)


def _in_planes(x: Tensor, windows: Windows) -> Tensor:
    return x.contiguous() if _is_interleaved(x, windows) else x


def convolve(x: Tensor, weight: Tensor, bias: Any, windows: Windows, out: Tensor) -> Tensor:
    planes = out.new_empty(out.shape) if _is_interleaved(out, windows) else out
    Memory.call("convolution", _in_planes(x, windows), weight, bias, windows.options(), planes)
    return out if planes is out else out.copy_(planes)


def _read(x: Tensor, weight: Tensor, *options: Any) -> tuple[Windows, list[int]]:
    """The windows and the result's shape. The library checks the channels."""
    stride, padding, dilation, transposed, extra, groups = options
    axes = x.dim() - 2
    need(floats(x, weight) and 1 <= axes <= _AXES and weight.dim() == x.dim())
    need(groups > 0 and weight.numel() and all(x.shape[1:]))
    stride, dilation = per_axis(stride, axes, 1), per_axis(dilation, axes, 1)
    padding, extra = per_axis(padding, axes, 0), per_axis(extra, axes, 0)
    shape = [x.shape[0], weight.shape[1] * groups if transposed else weight.shape[0]]
    for axis, size in enumerate(x.shape[2:]):
        reach = dilation[axis] * (weight.shape[2 + axis] - 1) + 1 - 2 * padding[axis]
        if transposed:
            need(extra[axis] < max(stride[axis], dilation[axis]))
            shape.append((size - 1) * stride[axis] + reach + extra[axis])
        else:
            shape.append((size - reach) // stride[axis] + 1)
    need(min(shape[1:]) > 0)
    return Windows(groups, stride, padding, dilation, transposed), shape


@kernel("convolution", "_convolution")
def _convolution(x: Tensor, weight: Tensor, bias: Tensor | None, *options: Any) -> Tensor:
    need(floats(x, bias))
    windows, shape = _read(x, weight, *options[:6])
    return convolve(x, weight, bias, windows, empty(x, shape, layout_of(x, weight)))


@kernel("convolution_backward")
def _convolution_backward(dy: Tensor, x: Tensor, weight: Tensor, _: Any, *options: Any) -> Any:
    windows, shape = _read(x, weight, *options[:6])
    need(floats(x, dy) and [*dy.shape] == shape)
    wanted, layout = options[6], layout_of(x, weight)
    dx = dweight = dbias = None
    if wanted[0]:
        dx = convolve(dy, weight, None, windows.turned(), empty(x, x.shape, layout))
    if wanted[1]:
        dweight = empty(weight, weight.shape, layout)
        operands = (_in_planes(each, windows) for each in (x, dy))
        Memory.call("convolution_weight_gradient", *operands, windows.options(), dweight)
    if wanted[2]:
        dbias = run("sum", dy, [0, *range(2, dy.dim())], False, dy.dtype)
    return dx, dweight, dbias


def ones(like: Tensor, shape: Sequence[int]) -> Tensor:
    return torch.empty((), dtype=like.dtype, device=like.device).fill_(1).expand(shape)
