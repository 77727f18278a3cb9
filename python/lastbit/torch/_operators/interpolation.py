"""The modes of `interpolate`, and their gradients."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from ..._tensors import working_dtype
from .images import joined, laid_out, layout_of, positions, summed_by_place
from .resampling import Taps, resampled, spread
from .table import floats, kernel, need

_F64 = torch.float64


def triangle(distance: Tensor) -> Tensor:
    return (1 - distance.abs()).clamp_min(0)


def cubic(distance: Tensor, a: float = -0.75) -> Tensor:
    """Keys's cubic (1981), whose slope at a distance of 1 is a."""
    d = distance.abs().clamp_max(2)
    return torch.where(d < 1, (d * (a + 2) - (a + 3)) * d * d + 1, (d - 1) * (d - 2) * (d - 2) * a)


def _ratio(places: int, size: int, corners: bool, scale: float | None) -> float:
    """The operand's places for each of the result's."""
    if corners:
        return (places - 1) / (size - 1) if size > 1 else 0
    return 1 / scale if scale is not None and scale > 0 else places / size


def _sources(like: Tensor, size: int, ratio: float, corners: bool) -> Tensor:
    index = positions(like, size, _F64)[:, None]
    return index * ratio if corners else (index + 0.5) * ratio - 0.5


def _linear(like: Tensor, places: int, size: int, corners: bool, scale: Any) -> Taps | None:
    if places == size:
        return None
    sources = _sources(like, size, _ratio(places, size, corners, scale), corners)
    sources = sources.clamp(0, places - 1)
    taps = sources.floor() + positions(like, 2, _F64)
    return Taps(taps.long().clamp_max(places - 1), triangle(sources - taps))


def _cubic(like: Tensor, places: int, size: int, corners: bool, scale: Any) -> Taps | None:
    ratio = _ratio(places, size, corners, scale)
    if places == size and ratio == 1:
        return None
    sources = _sources(like, size, ratio, corners)
    taps = sources.floor() + (positions(like, 4, _F64) - 1)
    return Taps(taps.long().clamp(0, places - 1), cubic(sources - taps))


def _smoothed(shape: Any, reach: int, like: Tensor, places: int, size: int, *rest: Any) -> Any:
    """Antialiasing widens the filter by the ratio, and makes its weights add up to 1."""
    if places == size:
        return None
    ratio = _ratio(places, size, *rest)
    sources, width = _sources(like, size, ratio, False), max(ratio, 1)
    count = min(2 * math.ceil(reach * width) + 1, places)
    taps = (sources + (1 - reach * width)).floor().clamp_min(0) + positions(like, count, _F64)
    outside = (taps >= places) | (taps > sources + reach * width)
    weights = shape((taps - sources) / width).masked_fill(outside, 0)
    total = weights.sum(1, keepdim=True)
    weights = weights / total.masked_fill(total == 0, 1)
    return Taps(taps.long().masked_fill(outside, places), weights, True)


def _check(x: Tensor, places: Sequence[int], sizes: Sequence[int], axes: int) -> None:
    need(floats(x) and x.dim() == axes + 2 and len(places) == len(sizes) == axes)
    need(min(x.shape[1], *places, *sizes) > 0)


def _weighted(taps_for: Any, x: Tensor, sizes: Sequence[int], corners: bool, *scales: Any) -> Any:
    _check(x, x.shape[2:], sizes, len(scales))
    taps = [taps_for(x, *each, corners, s) for *each, s in zip(x.shape[2:], sizes, scales)]
    return resampled(x, taps, layout_of(x))


def _weighted_backward(taps_for: Any, dy: Tensor, sizes: Any, shape: Any, *options: Any) -> Any:
    corners, *scales = options
    _check(dy, shape[2:], sizes, len(scales))
    need([*dy.shape] == [*shape[:2], *sizes])
    taps = [taps_for(dy, *each, corners, s) for *each, s in zip(shape[2:], sizes, scales)]
    return spread(dy, taps, shape[2:], layout_of(dy))


def _nearest(offset: float, x: Tensor, places: Any, sizes: Any, scales: Any) -> list[Tensor]:
    """The choice jumps, so it keeps stock's roundings."""
    _check(x, places, sizes, len(scales))
    if [*places] == [*sizes]:
        return [positions(x, size) for size in sizes]
    indices = []
    for count, size, scale in zip(places, sizes, scales):
        index = positions(x, size, working_dtype(x.dtype)) + offset
        sources = (index * _ratio(count, size, False, scale)).float()
        indices.append(sources.long().clamp_max(count - 1))
    return indices


def _copied(offset: float, x: Tensor, sizes: Sequence[int], *scales: Any) -> Tensor:
    places = joined(_nearest(offset, x, x.shape[2:], sizes, scales), x.shape[2:])
    layout = layout_of(x)
    if layout == torch.contiguous_format:
        y = x.flatten(2).gather(2, places.view(-1).expand(*x.shape[:2], -1))
    else:
        y = x.flatten(2).mT.index_select(1, places.view(-1)).mT
    return laid_out(y.unflatten(2, sizes), layout)


def _copied_backward(offset: float, dy: Tensor, sizes: Any, shape: Any, *scales: Any) -> Tensor:
    need([*dy.shape] == [*shape[:2], *sizes])
    places = joined(_nearest(offset, dy, shape[2:], sizes, scales), shape[2:])
    return laid_out(summed_by_place(dy, places, shape[2:]), layout_of(dy))


def _enter(name: str, forward: Callable[..., Any], backward: Callable[..., Any], how: Any) -> None:
    kernel(name)(functools.partial(forward, how))
    kernel(f"{name}_backward")(functools.partial(backward, how))


for _name, _taps_for in {
    **dict.fromkeys(("upsample_linear1d", "upsample_bilinear2d", "upsample_trilinear3d"), _linear),
    "upsample_bicubic2d": _cubic,
    "_upsample_bilinear2d_aa": functools.partial(_smoothed, triangle, 1),
    "_upsample_bicubic2d_aa": functools.partial(_smoothed, functools.partial(cubic, a=-0.5), 2),
}.items():
    _enter(_name, _weighted, _weighted_backward, _taps_for)
for _axes in (1, 2, 3):
    _enter(f"upsample_nearest{_axes}d", _copied, _copied_backward, 0.0)
    _enter(f"_upsample_nearest_exact{_axes}d", _copied, _copied_backward, 0.5)
