"""Each of PyTorch's ways to index a write, as one list of places along one axis."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .table import axis_of, need

INDEX_TYPES = (torch.int64, torch.int32)
MASK_TYPES = (torch.bool, torch.uint8)


class Writes(NamedTuple):
    """Row i of `values` goes to row places[i] of `target`, whose first `axes` axes count as one."""

    target: Tensor
    axes: int
    places: Tensor
    values: Tensor


def blank(like: Tensor, shape: Sequence[int]) -> Tensor:
    """It takes no memory. Indexing it reports a bad index as stock does: by an exception on the
    CPU, and on CUDA by a device-side assertion, without waiting."""
    return like.new_empty((), dtype=torch.bool).expand(shape)


def listed(index: Tensor) -> Tensor:
    need(index.dtype in INDEX_TYPES)
    return index.reshape(-1).long().contiguous()


def _with_axis(x: Tensor) -> Tensor:
    return x if x.dim() else x.unsqueeze(0)


def _alike(x: Tensor, index: Tensor, values: Tensor) -> bool:
    return bool(x.dtype == values.dtype and x.device == index.device == values.device)


def _in_front(x: Tensor, axes: list[int]) -> Tensor:
    front = list(range(len(axes)))
    return x if axes == front else x.movedim(axes, front)


def along(x: Tensor, axis: int, index: Tensor, source: Tensor) -> Writes:
    """As in index_add. The places are not yet checked."""
    axis, x, source = axis_of(x, axis), _with_axis(x), _with_axis(source)
    need(_alike(x, index, source) and index.dim() <= 1 and x.dim() == source.dim())
    x, source = _in_front(x, [axis]), _in_front(source, [axis])
    need(source.shape == (index.numel(), *x.shape[1:]))
    return Writes(x, 1, listed(index), source)


def scattered(x: Tensor, axis: int, index: Tensor, source: Tensor) -> Writes:
    """As in scatter. Along an axis where the index is only expanded, the values go as rows."""
    axis, x, index, source = axis_of(x, axis), *map(_with_axis, (x, index, source))
    need(_alike(x, index, source))
    if not index.numel():
        return along(x, axis, index.new_empty(0, dtype=torch.int64), x.narrow(axis, 0, 0))
    need(index.dtype in INDEX_TYPES and x.dim() == index.dim() == source.dim())
    need(all(n <= most for n, most in zip(index.shape, source.shape)))
    need(all(n <= x.shape[i] for i, n in enumerate(index.shape) if i != axis))
    axes = [i for i, n in enumerate(index.shape) if i == axis or (n > 1 and index.stride(i))]
    for i, size in enumerate(index.shape):
        source = source if source.shape[i] == size else source.narrow(i, 0, size)
        x = x if i in axes or x.shape[i] == size else x.narrow(i, 0, size)
    x, source, index = (_in_front(each, axes) for each in (x, source, index))
    places = index[(..., *[0] * (x.dim() - len(axes)))].long()
    sizes, axis = x.shape[: len(axes)], axes.index(axis)
    blank(x, sizes).gather(axis, places)
    steps = [math.prod(sizes[i + 1 :]) for i in range(len(axes))]
    places = places if steps[axis] == 1 else places * steps[axis]
    for i, (size, step) in enumerate(zip(places.shape, steps)):
        if i != axis:
            starts = torch.arange(0, size * step, step, device=x.device)
            places = places + starts.view(-1, *[1] * (len(axes) - 1 - i))
    return Writes(x, len(axes), listed(places), source.flatten(0, len(axes) - 1))


def _by_axis(x: Tensor, indices: Sequence[Any]) -> dict[int, Tensor]:
    """A mask becomes the coordinates of its elements that are true."""
    found: dict[int, Tensor] = {}
    axis = 0
    for index in indices:
        if index is not None and index.dtype in MASK_TYPES:
            need(index.dim() and index.shape == x.shape[axis : axis + index.dim()])
            found.update(enumerate(index.nonzero().to(x.device).unbind(1), axis))
            axis += index.dim()
            continue
        if index is not None:
            need(index.dtype in INDEX_TYPES and (index.is_cpu or index.device == x.device))
            found[axis] = index.to(x.device, torch.int64)
        axis += 1
    need(found and axis <= x.dim())
    return found


def indexed(x: Tensor, indices: Sequence[Any], values: Tensor) -> Writes:
    """As in x[indices] = values."""
    need(x.dtype == values.dtype and (x.device == values.device or not values.dim()))
    found = _by_axis(x, indices)
    axes = list(found)
    shape = blank(x, [x.shape[axis] for axis in axes])[tuple(found.values())].shape
    x, count = _in_front(x, axes), len(axes)
    places = found[axes[0]].remainder(max(x.shape[0], 1))
    for axis, size in zip(axes[1:], x.shape[1:]):
        places = found[axis].remainder(max(size, 1)).add(places, alpha=size)
    # Neighbouring indices leave their axes where they were, and others put them first.
    first, rest = axes[0] if axes[-1] - axes[0] < count else 0, x.shape[count:]
    whole = (*rest[:first], *shape, *rest[first:])
    need(values.dim() <= len(whole))
    need(all(n in (1, size) for n, size in zip(reversed(values.shape), reversed(whole))))
    values = _in_front(values.to(x.device).expand(whole), list(range(first, first + len(shape))))
    return Writes(x, count, listed(places), values.reshape(places.numel(), *rest))


def counted(x: Tensor, index: Tensor, source: Tensor) -> Writes:
    """As in put, whose index counts the elements."""
    need(_alike(x, index, source) and index.dtype == torch.int64)
    need(index.numel() == source.numel())
    blank(x, [x.numel()]).take(index)
    x = _with_axis(x)
    return Writes(x, x.dim(), listed(index.remainder(max(x.numel(), 1))), source.reshape(-1))
