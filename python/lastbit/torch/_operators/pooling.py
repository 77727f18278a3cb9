"""Pooling. An average is a window's exact sum over its divisor. A maximum is stock's own."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from ..._tensors import working_dtype
from .convolution import Windows, convolve, ones
from .images import empty, laid_out, layout_of, per_axis, positions, summed_by_place
from .resampling import Taps, resampled, spread
from .table import composite, floats, kernel, need, stock

aten = torch.ops.aten


def _layout(x: Tensor, axes: int, op: Any = None) -> torch.memory_format:
    """In three dimensions, stock keeps the channels last only for `max_pool3d`."""
    need(floats(x) and x.dim() - axes in (1, 2) and all(x.shape[-axes - 1 :]))
    keeps = axes == 2 or (op is not None and op._opname.startswith("max_pool"))
    return layout_of(x) if keeps and x.dim() == axes + 2 else torch.contiguous_format


def _batched(x: Tensor, axes: int) -> Tensor:
    return x if x.dim() == axes + 2 else x[None]


class _Average:
    """A depthwise convolution with weights of 1, and then a division."""

    def __init__(self, axes: int, x: Tensor, size: Any, stride: Any, *options: Any) -> None:
        padding, ceils, self.counts_padding, self.divisor = options
        self.axes, self.layout = axes, _layout(x, axes)
        self.size, self.places = per_axis(size, axes, 1), x.shape[-axes:]
        stride, padding = per_axis(stride or size, axes, 1), per_axis(padding, axes, 0)
        self.windows = Windows(x.shape[-axes - 1], stride, padding, [1] * axes)
        self.shape = [*x.shape[:-axes]]
        self.is_uniform = self.counts_padding or not any(padding)
        for places, taps, step, pad in zip(self.places, self.size, stride, padding):
            room = places + 2 * pad - taps
            count = (room + ceils * (step - 1)) // step + 1
            # No window starts in the padding at the end.
            count -= (count - 1) * step >= places + pad
            need(2 * pad <= taps and count > 0 and (axes < 3 or places >= taps))
            self.is_uniform &= (count - 1) * step <= room
            self.shape.append(count)
        need(self.divisor != 0)

    def sums(self, x: Tensor, windows: Windows, out: Tensor) -> Tensor:
        weight = ones(x, [windows.groups, 1, *self.size])
        convolve(_batched(x, self.axes), weight, None, windows, _batched(out, self.axes))
        return out

    def divisors(self, like: Tensor) -> Any:
        if self.divisor is not None or self.is_uniform:
            return self.divisor or math.prod(self.size)
        windows, places = self.windows._replace(groups=1), list(self.places)
        if self.counts_padding:
            places = [size + 2 * pad for size, pad in zip(places, windows.padding)]
            windows = windows._replace(padding=[0] * self.axes)
        counts = like.new_empty([1, *self.shape[-self.axes :]])
        return self.sums(ones(like, [1, *places]), windows, counts)


def _average(axes: int, x: Tensor, *options: Any) -> Tensor:
    pool = _Average(axes, x, *options)
    sums = pool.sums(x, pool.windows, empty(x, pool.shape, pool.layout, working_dtype(x.dtype)))
    return laid_out(sums.div_(pool.divisors(sums)), pool.layout, x.dtype)


def _average_backward(axes: int, dy: Tensor, x: Tensor, *options: Any) -> Tensor:
    pool = _Average(axes, x, *options)
    need(floats(x, dy) and [*dy.shape] == pool.shape)
    wide = dy.to(working_dtype(dy.dtype))
    shares = wide / pool.divisors(wide)
    return pool.sums(shares, pool.windows.turned(), empty(x, x.shape, pool.layout))


def _even_windows(x: Tensor, sizes: Sequence[int]) -> Any:
    """The options of the plain average that an adaptive one is, if any."""
    pairs = list(zip(x.shape[-len(sizes) :], sizes))
    if any(places % size for places, size in pairs):
        return None
    return [places // size for places, size in pairs], [], [0], False, True, None


def _uneven_windows(like: Tensor, places: int, size: int) -> Taps:
    index = positions(like, size)[:, None]
    first, end = index * places // size, (index * places + (places + size - 1)) // size
    taps = first + positions(like, -(-places // size) + 1)
    return Taps(taps.masked_fill(taps >= end, places), None, True, end - first)


def _adaptive_average(axes: int, x: Tensor, sizes: Sequence[int]) -> Tensor:
    layout = _layout(x, axes)
    need(len(sizes) == axes and min(sizes) > 0)
    if options := _even_windows(x, sizes):
        return _average(axes, x, *options)
    taps = [_uneven_windows(x, *each) for each in zip(x.shape[-axes:], sizes)]
    return resampled(x, taps, layout)


def _adaptive_average_backward(axes: int, dy: Tensor, x: Tensor) -> Tensor:
    layout, places, sizes = _layout(x, axes), x.shape[-axes:], dy.shape[-axes:]
    need(floats(x, dy) and dy.shape[:-axes] == x.shape[:-axes] and all(sizes))
    if options := _even_windows(x, sizes):
        return _average_backward(axes, dy, x, *options)
    return spread(dy, [_uneven_windows(x, *each) for each in zip(places, sizes)], places, layout)


def _maximum(op: Any, axes: int, x: Tensor, *options: Any) -> tuple[Tensor, Tensor]:
    """Both devices take the first of equal values, and the last NaN. But with channels last CUDA
    may give another index for a window of -inf, and the CPU changes a NaN of 16 bits."""
    layout = _layout(x, axes, op)
    values, indices = stock(op, x.contiguous() if x.is_cuda else x, *options)
    if x.is_cpu and x.itemsize == 2:
        values = x.flatten(-axes).gather(-1, indices.flatten(-axes)).view(indices.shape)
    return laid_out(values, layout), laid_out(indices, layout)


def _maximum_backward(op: Any, axes: int, dy: Tensor, x: Tensor, *options: Any) -> Tensor:
    layout, indices = _layout(x, axes, op), options[-1]
    need(floats(x, dy) and dy.shape == indices.shape and dy.shape[:-axes] == x.shape[:-axes])
    need(indices.dtype == torch.int64 and indices.device == x.device)
    planes = positions(x, math.prod(x.shape[:-axes])).view(*x.shape[:-axes], *[1] * axes)
    places = torch.add(indices, planes, alpha=math.prod(x.shape[-axes:]))
    return laid_out(summed_by_place(dy, places, x.shape), layout)


def _unpooled(axes: int, x: Tensor, indices: Tensor, sizes: Sequence[int], *steps: Any) -> Tensor:
    """Where an index repeats, the last value stays."""
    layout = _layout(x, axes)
    need(indices.shape == x.shape and indices.dtype == torch.int64 and indices.device == x.device)
    need(all(len(each) == axes for each in (sizes, *steps)))
    need(min(sizes) > 0 and (not steps or min(steps[0]) > 0))
    # Stock's CPU names an index that is out of range.
    need(x.is_cuda or ((indices >= 0) & (indices < math.prod(sizes))).all())
    y = x.new_zeros(*x.shape[:-axes], math.prod(sizes))
    y.scatter_(-1, indices.flatten(-axes), x.flatten(-axes))
    return laid_out(y.unflatten(-1, sizes), layout)


def _enter(name: str, function: Callable[..., Any], *first: Any) -> None:
    kernel(name)(functools.partial(function, *first))


for _axes in (2, 3):
    _enter(f"avg_pool{_axes}d", _average, _axes)
    _enter(f"avg_pool{_axes}d_backward", _average_backward, _axes)
    _enter(f"_adaptive_avg_pool{_axes}d", _adaptive_average, _axes)
    _enter(f"_adaptive_avg_pool{_axes}d_backward", _adaptive_average_backward, _axes)
    _enter(f"max_unpool{_axes}d", _unpooled, _axes)
    for _name in (f"max_pool{_axes}d_with_indices", f"adaptive_max_pool{_axes}d"):
        _enter(_name, _maximum, getattr(aten, _name).default, _axes)
        _enter(f"{_name}_backward", _maximum_backward, getattr(aten, _name).default, _axes)


@composite("max_pool1d")
def _max_pool1d(x: Tensor, size: Any, stride: Any, padding: Any, *options: Any) -> Tensor:
    """Without a gradient, stock's CPU has a kernel that takes the last of two zeros."""
    dilation, ceils = options
    need(floats(x) and x.dim() in (2, 3) and x.shape[-1] != 0 and x.shape[-2] != 0)
    (taps,), (step,), (apart,) = (per_axis(each, 1, 1) for each in (size, stride or size, dilation))
    (pad,) = per_axis(padding, 1, 0)
    need(2 * pad <= taps and x.shape[-1] + 2 * pad + ceils * (step - 1) > apart * (taps - 1))
    return aten.max_pool1d_with_indices.default(x, size, stride, padding, *options)[0]
