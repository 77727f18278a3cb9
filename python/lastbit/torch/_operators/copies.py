"""The gradients of operators that copy an element to several places. Each is a sum by index."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from .images import joined, laid_out, layout_of, per_axis, positions, summed_by_place
from .table import axis_of, floats, kernel, need, run


def _reflected(index: Tensor, size: int, most_padding: int) -> Tensor:
    need(most_padding < size)
    return (size - 1) - (index.abs() - (size - 1)).abs()


def _replicated(index: Tensor, size: int, _: int) -> Tensor:
    return index.clamp(0, size - 1)


def _pad_backward(
    source: Callable[[Tensor, int, int], Tensor], axes: int, dy: Tensor, x: Tensor, padding: Any
) -> Tensor:
    need(floats(x, dy) and len(padding) == 2 * axes and x.dim() - axes in (1, 2))
    sizes, before, after = x.shape[-axes:], padding[::2][::-1], padding[1::2][::-1]
    padded = [*map(sum, zip(sizes, before, after))]
    need([*dy.shape] == [*x.shape[:-axes], *padded] and min(*sizes, *padded) > 0)
    indices = [
        source(positions(x, count) - first, size, max(first, last))
        for count, size, first, last in zip(padded, sizes, before, after)
    ]
    dx = summed_by_place(dy, joined(indices, sizes), sizes)
    return laid_out(dx, layout_of(x)) if x.dim() == axes + 2 else dx


for _axes in (1, 2, 3):
    for _name, _source in (("reflection", _reflected), ("replication", _replicated)):
        kernel(f"{_name}_pad{_axes}d_backward")(functools.partial(_pad_backward, _source, _axes))


@kernel("col2im")
def _col2im(columns: Tensor, sizes: Sequence[int], *options: Any) -> Tensor:
    need(floats(columns) and columns.dim() in (2, 3) and all(columns.shape[-2:]))
    need(all(len(each) == 2 for each in (sizes, *options)))
    taps, dilation, padding, stride = map(per_axis, options, [2] * 4, (1, 1, 0, 1))
    padded = [size + 2 * pad for size, pad in zip(sizes, padding)]
    counts = [(n - d * (k - 1) - 1) // s + 1 for n, d, k, s in zip(padded, dilation, taps, stride)]
    need(min(*sizes, *counts) > 0 and columns.shape[-1] == math.prod(counts))
    need(columns.shape[-2] % math.prod(taps) == 0)
    indices = [
        positions(columns, k)[:, None] * d + positions(columns, n) * s
        for k, d, n, s in zip(taps, dilation, counts, stride)
    ]
    terms = columns.unflatten(-1, counts).unflatten(-3, (-1, *taps))
    image = summed_by_place(terms, joined(indices, padded).transpose(1, 2), padded)
    image = image.narrow(-2, padding[0], sizes[0]).narrow(-1, padding[1], sizes[1])
    return laid_out(image, torch.contiguous_format)


@kernel("unfold_backward")
def _unfold_backward(dy: Tensor, shape: Sequence[int], axis: int, size: int, step: int) -> Tensor:
    need(floats(dy) and dy.dim() == len(shape) + 1 and step > 0)
    if not shape:
        return run("sum", dy, [0], False, dy.dtype)
    axis = axis_of(dy.new_empty([0] * len(shape)), axis)
    count = (shape[axis] - size) // step + 1
    need([*dy.shape] == [*shape[:axis], count, *shape[axis + 1 :], size])
    indices = (positions(dy, count)[:, None] * step + positions(dy, size)).view(-1)
    terms = dy.movedim(-1, axis + 1).flatten(axis, axis + 1)
    return run("index_sum", terms, indices, None, axis, shape[axis], dy.dtype)
