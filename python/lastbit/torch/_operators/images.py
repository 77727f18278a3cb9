"""What the kernels for tensors of (batch, channels, places...) share."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .table import need, run

_CHANNELS_LAST = {4: torch.channels_last, 5: torch.channels_last_3d}


def layout_of(*tensors: Tensor) -> torch.memory_format:
    """As in stock, a result has its channels last if an operand seems to."""
    for x in tensors:
        layout = _CHANNELS_LAST.get(x.dim())
        if layout and _has_channels_last(x):
            return layout
    return torch.contiguous_format


def _has_channels_last(x: Tensor) -> bool:
    covered = x.stride(1)
    for axis in (1, *range(x.dim() - 1, 1, -1), 0):
        step = x.stride(axis)
        if not step * x.shape[axis] or step < covered or (not axis and covered == x.stride(1)):
            return False
        covered = step * x.shape[axis]
    return True


def empty(like: Tensor, shape: Sequence[int], layout: Any, dtype: Any = None) -> Tensor:
    return torch.empty(shape, dtype=dtype or like.dtype, device=like.device, memory_format=layout)


def laid_out(x: Tensor, layout: torch.memory_format, dtype: Any = None) -> Tensor:
    """With the usual strides of that layout, even along axes of size 1."""
    out = empty(x, x.shape, layout, dtype)
    return x if (out.stride(), out.dtype) == (x.stride(), x.dtype) else out.copy_(x)


def per_axis(values: Sequence[int], axes: int, least: int) -> list[int]:
    """One value stands for all."""
    need(len(values) in (1, axes) and min(values) >= least)
    return [*values] * (axes // len(values))


def positions(like: Tensor, count: int, dtype: Any = torch.int64) -> Tensor:
    return torch.arange(count, device=like.device, dtype=dtype)


def joined(indices: Sequence[Tensor], sizes: Sequence[int]) -> Tensor:
    """The place in a dense array of those sizes, for each choice of one index along each axis."""
    places = indices[0]
    for index, size in zip(indices[1:], sizes[1:]):
        places = places.view(*places.shape, *[1] * index.dim()) * size + index
    return places


def summed_by_place(terms: Tensor, places: Tensor, sizes: Sequence[int]) -> Tensor:
    """The last axes of the terms are those of `places`, and become axes of `sizes`."""
    kept = terms.shape[: terms.dim() - places.dim()]
    flat, size = terms.reshape(*kept, places.numel()), math.prod(sizes)
    sums = run(
        "index_sum", flat, places.reshape(-1).contiguous(), None, len(kept), size, flat.dtype
    )
    return sums.view(*kept, *sizes)
