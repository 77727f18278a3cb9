"""Weighted sums of neighbours, along one axis at a time, and their gradients."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..._tensors import working_dtype
from .._formula_steps import Steps
from .._one_pass import formula
from .images import empty
from .table import run

# Of the terms that are gathered at once.
_MOST_ELEMENTS = {"cpu": 1 << 20, "cuda": 1 << 24}


class Taps(NamedTuple):
    """Result j is the sum over t of weights[j, t] x[indices[j, t]], or else that of the x over
    divisors[j, 0]. With `ragged`, an index just past the end stands for no term."""

    indices: Tensor
    weights: Tensor | None
    ragged: bool = False
    divisors: Tensor | None = None


def _chained(f: Steps, *operands: Any) -> Any:
    """The terms, and then their weights."""
    first, *rest = zip(operands[: len(operands) // 2], operands[len(operands) // 2 :])
    total = f.mul(*first)
    for term, weight in rest:
        total = f.fma(term, weight, total)
    return total


def _along(x: Tensor, taps: Taps) -> Tensor:
    """x is (before, places, after). The result has the working type."""
    indices, places, dtype = taps.indices.T, x.shape[1], working_dtype(x.dtype)
    within = indices.clamp_max(places - 1) if taps.ragged else indices
    terms = x.to(dtype).index_select(1, within.reshape(-1)).unflatten(1, indices.shape)
    if taps.ragged:
        terms.masked_fill_((indices == places)[..., None], 0)
    if taps.weights is None:
        return run("sum", terms, [1], False, dtype).div_(taps.divisors)
    weights = taps.weights.T.contiguous()[..., None]
    if taps.ragged:
        return run("dot", terms, weights.to(dtype), [1], False, dtype)
    # So few terms often tie, which would make an exact sum slow.
    out = terms.new_empty(terms[:, 0].shape)
    return formula(_chained, *terms.unbind(1), *weights.unbind(), dtype=torch.float64, out=out)


def _back_along(dy: Tensor, taps: Taps, places: int) -> Tensor:
    dy, (size, count) = dy.to(working_dtype(dy.dtype)), taps.indices.shape
    if taps.weights is None:
        terms = (dy / taps.divisors)[:, :, None].expand(-1, -1, count, -1)
    else:
        terms = dy[:, :, None] * taps.weights.to(dy.dtype)[..., None]
    terms, indices = terms.reshape(len(dy), size * count, -1), taps.indices.reshape(-1).contiguous()
    return run("index_sum", terms, indices, None, 1, places + taps.ragged, dy.dtype)[:, :places]


def _in_pieces(
    x: Tensor,
    out: Tensor,
    taps: Sequence[Taps | None],
    axes: Sequence[int],
    step: Callable[[Tensor, Taps, int], Tensor],
) -> Tensor:
    """Takes the step along each of the last axes that has taps, for some planes at a time."""
    rank = len(taps)
    if not out.numel():
        return out
    if out.is_contiguous():
        planes, results = (each.reshape(-1, *each.shape[-rank:], 1) for each in (x, out))
    else:
        planes, results = x.movedim(1, -1), out.movedim(1, -1)
    most_taps = max((each.indices.shape[1] for each in taps if each), default=1)
    elements = max(planes[0].numel(), results[0].numel()) * min(most_taps, 4)
    count = max(_MOST_ELEMENTS[x.device.type] // elements, 1)
    for piece, result in zip(planes.split(count), results.split(count)):
        for axis in axes:
            if each := taps[axis]:
                before, size, after = (
                    piece.shape[: axis + 1],
                    piece.shape[axis + 1],
                    piece.shape[axis + 2 :],
                )
                piece = step(piece.reshape(before.numel(), size, -1), each, result.shape[axis + 1])
                piece = piece.reshape(*before, -1, *after)
        result.copy_(piece)
    return out


def resampled(x: Tensor, taps: Sequence[Taps | None], layout: torch.memory_format) -> Tensor:
    """From the last axis to the first. One without taps stays as it is."""
    rank = len(taps)
    sizes = [len(each.indices) if each else size for each, size in zip(taps, x.shape[-rank:])]
    out = empty(x, [*x.shape[:-rank], *sizes], layout)
    return _in_pieces(x, out, taps, range(rank)[::-1], lambda x, each, _: _along(x, each))


def spread(
    dy: Tensor, taps: Sequence[Taps | None], places: Sequence[int], layout: torch.memory_format
) -> Tensor:
    """The gradient of `resampled`."""
    out = empty(dy, [*dy.shape[: -len(taps)], *places], layout)
    return _in_pieces(dy, out, taps, range(len(taps)), _back_along)
