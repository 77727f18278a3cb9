"""grid_sample as ordinary operations, from which PyTorch derives the gradients."""

from __future__ import annotations

import torch
from torch import Tensor

from ..._tensors import working_dtype
from .interpolation import cubic
from .table import composite, floats, need

# As PyTorch counts them.
_LINEAR, _NEAREST, _CUBIC = range(3)
_ZEROS, _BORDER, _REFLECTION = range(3)


def _within(place: Tensor, size: int, padding: int, corners: bool) -> Tensor:
    """Where the padding takes its value from. At the border, the gradient is zero."""
    if padding == _ZEROS:
        return place
    first, span = (0, size - 1) if corners else (-0.5, size)
    if padding == _REFLECTION and span > 0:
        turned = (place - first).abs().fmod(2 * span)
        place = torch.where(turned < span, turned, 2 * span - turned) + first
    return torch.where(place >= size - 1, size - 1, torch.where(place > 0, place, 0.0))


def _taps(grid: Tensor, size: int, mode: int, padding: int, corners: bool) -> tuple[Tensor, Tensor]:
    """The places along one axis and their weights, as (batch, taps, points) in f64."""
    place = (grid + 1) * ((size - 1) / 2) if corners else (grid + 1) * (size / 2) - 0.5
    if mode == _CUBIC:
        first = place.detach().floor()
        taps = torch.cat([first + offset for offset in range(-1, 3)], 1)
        return _within(taps, size, padding, corners), cubic(place - taps)
    place = _within(place, size, padding, corners)
    if mode == _NEAREST:
        # The grid gets a gradient of zero.
        never = torch.zeros_like(place, dtype=torch.bool)
        return place.detach().round(), torch.where(never, place, 1.0)
    first = place.detach().floor()
    return torch.cat([first, first + 1], 1), torch.cat([first + 1 - place, place - first], 1)


@composite("grid_sampler")
def _grid_sampler(x: Tensor, grid: Tensor, mode: int, padding: int, corners: bool) -> Tensor:
    axes = x.dim() - 2
    need(floats(x, grid) and axes in (2, 3) and grid.dim() == x.dim() and grid.shape[-1] == axes)
    need(grid.shape[0] == x.shape[0] and all(size != 0 for size in x.shape[2:]))
    need(mode in (_LINEAR, _NEAREST) or (mode == _CUBIC and axes == 2))
    need(padding in (_ZEROS, _BORDER, _REFLECTION))
    with torch._C._DisableAutocast():
        points = grid.double().flatten(1, -2)[:, None].unbind(-1)[::-1]
        for axis, size in enumerate(x.shape[2:]):
            taps, shares = _taps(points[axis], size, mode, padding, corners)
            inside = (taps >= 0) & (taps < size)
            index = taps.masked_fill(~inside, 0).long()
            if not axis:
                places, weights, kept = index, shares, inside
                continue
            places = (places[:, :, None] * size + index[:, None]).flatten(1, 2)
            weights = (weights[:, :, None] * shares[:, None]).flatten(1, 2)
            kept = (kept[:, :, None] & inside[:, None]).flatten(1, 2)
        wide = x.to(working_dtype(x.dtype)).flatten(2)
        terms = wide.gather(2, places.flatten(1)[:, None].expand(-1, x.shape[1], -1))
        terms = torch.where(kept[:, None], terms.unflatten(2, places.shape[1:]), 0.0)
        y = (terms * torch.where(kept, weights, 0.0).to(wide.dtype)[:, None]).sum(2)
        return y.unflatten(2, grid.shape[1:-1]).to(x.dtype).contiguous()
