"""Sorting and choosing. Of equal values the first comes first, and NaN is the greatest.

Zeros of both signs are equal. PyTorch's argmax, argmin, and max and min along an axis already
choose so on every device.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from ..._tensors import INTEGERS
from .table import axis_of, floats, kernel, need, stock

aten = torch.ops.aten
# Up to this length, topk sorts the whole row.
_SHORT_ROW = 1024


def _keys(x: Tensor) -> Tensor:
    """A GPU sorts by the bits, so they get one zero and one NaN."""
    need(not x.is_complex() and (floats(x) or not x.is_floating_point()))
    return x + 0 if x.is_floating_point() else x


@kernel("sort.stable")
def _sort(x: Tensor, _: Any, axis: int, descending: bool) -> tuple[Tensor, Tensor]:
    values, indices = stock(
        aten.sort.stable, _keys(x), stable=True, dim=axis, descending=descending
    )
    return torch.gather(x, axis, indices, out=values) if floats(x) else values, indices


def _unique_keys(x: Tensor, axis: int, largest: bool) -> Tensor:
    """Integers with a value's order in their upper half, and its place in the lower."""
    keys = _keys(x)
    if keys.is_floating_point():
        bits = keys.float().view(torch.int32)
        keys = bits ^ ((bits >> 31) & (2**31 - 1))
    places = torch.arange(x.shape[axis], device=x.device).view(-1, *[1] * (x.dim() - 1 - axis))
    return torch.add(-places if largest else places, keys, alpha=2**32)


@kernel("topk")
def _topk(x: Tensor, k: int, axis: int, largest: bool, _: bool) -> tuple[Tensor, Tensor]:
    """Its results are sorted even where they need not be."""
    axis, rows = axis_of(x, axis), x if x.dim() else x[None]
    need(0 <= k <= rows.shape[axis] and x.dtype != torch.bool)
    if not x.dim():
        return x.clone(), x.new_zeros((), dtype=torch.int64)
    if x.itemsize > 4 or not _SHORT_ROW < x.shape[axis] < 2**31:
        order = stock(aten.sort.stable, _keys(x), stable=True, dim=axis, descending=largest)[1]
        indices = order.narrow(axis, 0, k).clone(memory_format=torch.contiguous_format)
    else:
        indices = stock(aten.topk.default, _unique_keys(x, axis, largest), k, axis, largest)[1]
    return x.gather(axis, indices), indices


def _at_rank(x: Tensor, ranks: Any, axis: int, keeps: bool) -> tuple[Tensor, Tensor]:
    axis, rows = axis_of(x, axis), x if x.dim() else x[None]
    need(rows.shape[axis] and x.dtype != torch.bool)
    order = _sort(rows, True, axis, False)[1]
    if isinstance(ranks, int):
        indices = order.narrow(axis, ranks, 1).clone(memory_format=torch.contiguous_format)
    else:
        indices = order.gather(axis, ranks(rows.isnan().sum(axis, keepdim=True), rows.shape[axis]))
    results = rows.gather(axis, indices), indices
    return results if keeps and x.dim() else (results[0].squeeze(axis), indices.squeeze(axis))


@kernel("kthvalue")
def _kthvalue(x: Tensor, k: int, axis: int, keeps: bool) -> tuple[Tensor, Tensor]:
    need(1 <= k <= (x.shape[axis_of(x, axis)] if x.dim() else 1))
    return _at_rank(x, k - 1, axis, keeps)


@kernel("median.dim")
def _median(x: Tensor, axis: int, keeps: bool) -> tuple[Tensor, Tensor]:
    return _at_rank(x, lambda nans, n: torch.where(nans > 0, n - nans, (n - 1) // 2), axis, keeps)


@kernel("nanmedian.dim")
def _nanmedian(x: Tensor, axis: int, keeps: bool) -> tuple[Tensor, Tensor]:
    return _at_rank(x, lambda nans, n: (n - 1 - nans).clamp_(min=0) // 2, axis, keeps)


@kernel("median")
def _whole_median(x: Tensor) -> Tensor:
    return _median(x.reshape(-1), 0, False)[0] if x.numel() else stock(aten.median.default, x)


@kernel("nanmedian")
def _whole_nanmedian(x: Tensor) -> Tensor:
    return _nanmedian(x.reshape(-1), 0, False)[0] if x.numel() else stock(aten.nanmedian.default, x)


def _extreme(op: Any, x: Tensor, axes: Sequence[int] = (), keeps: bool = False) -> Tensor:
    """Here +0 is greater than -0. Where the result is a zero, the same extreme of the bits,
    taken as integers, has its sign."""
    need(floats(x))
    found = stock(op, x, axes, keeps)
    bits = stock(op, x.view(INTEGERS[x.itemsize]), axes, keeps)
    return torch.where(found == 0, found.copysign(bits.view(x.dtype)), found)


@kernel("amax")
def _amax(*arguments: Any) -> Tensor:
    return _extreme(aten.amax.default, *arguments)


@kernel("amin")
def _amin(*arguments: Any) -> Tensor:
    return _extreme(aten.amin.default, *arguments)


@kernel("max")
def _max(x: Tensor) -> Tensor:
    need(x.numel())
    return _amax(x)


@kernel("min")
def _min(x: Tensor) -> Tensor:
    need(x.numel())
    return _amin(x)


@kernel("aminmax")
def _aminmax(x: Tensor, axis: int | None, keeps: bool) -> tuple[Tensor, Tensor]:
    need(x.numel() or (axis is not None and x.shape[axis_of(x, axis)]))
    axes = [] if axis is None else [axis_of(x, axis)]
    return _amin(x, axes, keeps), _amax(x, axes, keeps)
