"""Distances between rows, and other operators of vectors, from norms and products."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch import Tensor

from ..._tensors import working_dtype
from .table import axis_of, composite, floats, kernel, need, run


@composite("cdist")
def _cdist(x: Tensor, y: Tensor, order: float, mode: int | None) -> Tensor:
    """Stock chooses its formula by the number of rows, and this one does not."""
    need(floats(x, y) and min(x.dim(), y.dim()) >= 2 and x.shape[-1] == y.shape[-1])
    need(order >= 0 and mode in (None, 0, 1, 2) and x.shape[-1])
    if order != 2 or mode == 2 or x.dtype == torch.float64:
        return torch.linalg.vector_norm(x.unsqueeze(-2) - y.unsqueeze(-3), order, -1)
    # In f64, each of the three sums has 29 bits to spare for their cancellation.
    a, b = x.double(), y.double().mT
    squares = (a * a).sum(-1, keepdim=True) + (b * b).sum(-2, keepdim=True) - 2 * (a @ b)
    together = squares <= 0
    return squares.masked_fill(together, 1).sqrt().masked_fill(together, 0).to(x.dtype)


@composite("pdist")
def _pdist(x: Tensor, order: float) -> Tensor:
    need(floats(x) and x.dim() == 2 and order >= 0 and x.shape[1])
    first, second = torch.triu_indices(x.shape[0], x.shape[0], 1, device=x.device)
    return torch.linalg.vector_norm(x[first] - x[second], order, -1)


@kernel("renorm")
def _renorm(x: Tensor, order: Any, axis: int, most: Any) -> Tensor:
    need(
        floats(x)
        and x.dim() > 1
        and not isinstance(order, complex)
        and not isinstance(most, complex)
    )
    need(order > 0 and most >= 0 and (x.numel() or order < math.inf))
    others = [each for each in range(x.dim()) if each != axis_of(x, axis)]
    norms = torch.linalg.vector_norm(x, order, others, True, dtype=working_dtype(x.dtype))
    # Stock's gradient reckons with this term.
    return (x * torch.where(norms > most, most / (norms + 1e-7), 1)).to(x.dtype).contiguous()


def difference_of_products(a: Tensor, b: Tensor, c: Tensor, d: Tensor) -> Tensor:
    """a b - c d, rounded once."""
    left, right = torch.broadcast_tensors(torch.stack([a, -c], -1), torch.stack([b, d], -1))
    return run("dot", left, right, [left.dim() - 1], False, a.dtype)


@kernel("linalg_cross")
def _cross(x: Tensor, y: Tensor, axis: int) -> Tensor:
    need(floats(x, y) and x.dim() == y.dim() > 0)
    axis = axis_of(x, axis)
    need(x.shape[axis] == y.shape[axis] == 3)
    return difference_of_products(
        x.roll(-1, axis), y.roll(-2, axis), x.roll(-2, axis), y.roll(-1, axis)
    )
