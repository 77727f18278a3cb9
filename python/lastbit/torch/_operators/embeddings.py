"""Embeddings and bags of them. A product or a quotient beside a sum is in the working type."""

from __future__ import annotations

import functools
from typing import Any

import torch
from torch import Tensor

from ..._tensors import working_dtype
from .indexed import check, counts, store, sums
from .places import listed
from .table import floats, kernel, need, run, stock

aten = torch.ops.aten
_SUM, _MEAN, _MAX = range(3)
_RENORM_EPS = 1e-7


def _divided_sums(x: Tensor, index: Tensor, size: int, dtype: Any) -> Tensor:
    total = sums(x, index, size, working_dtype(dtype))
    return total.div_(counts(index, size, 2).clamp_(min=1).to(total.dtype)).to(dtype)


def _gradient(
    x: Tensor, index: Tensor, size: int, padding: int, scales: bool, dtype: Any
) -> Tensor:
    check(index, size)
    total = (_divided_sums if scales else sums)(x, index, size, dtype)
    if 0 <= padding < size:
        total[padding].zero_()
    return total


@kernel("embedding_dense_backward")
def _embedding_backward(dy: Tensor, index: Tensor, size: int, padding: int, scales: bool) -> Tensor:
    need(floats(dy) and dy.dim() and dy.device == index.device)
    need(dy.numel() == index.numel() * dy.shape[-1])
    rows = dy.reshape(index.numel(), dy.shape[-1])
    return _gradient(rows, listed(index), size, padding, scales, dy.dtype)


@kernel("embedding_renorm_")
def _renormalise(weight: Tensor, index: Tensor, most: float, order: float) -> Tensor:
    need(floats(weight) and weight.dim() == 2 and weight.device == index.device)
    index = listed(index)
    rows = weight[index].to(working_dtype(weight.dtype))
    norms = torch.linalg.vector_norm(rows, order, 1, keepdim=True)
    factors = torch.full_like(norms, most).div_(norms + _RENORM_EPS)
    store(weight, index, torch.where(norms > most, rows * factors, rows).to(weight.dtype))
    return weight


def _bags(index: Tensor, offsets: Tensor) -> Tensor:
    """The bag of each index."""
    positions = torch.arange(len(index), device=index.device)
    return torch.searchsorted(listed(offsets), positions, right=True).sub_(1).clamp_(min=0)


def _weighted(rows: Tensor, weights: Tensor | None) -> Tensor:
    return rows if weights is None else rows.to(working_dtype(rows.dtype)) * weights[:, None]


def _bag(op: Any, weight: Tensor, index: Tensor, offsets: Tensor, *options: Any) -> Any:
    """Stock checks the call, finds maxima, and makes what its backward pass needs."""
    _, mode, _, weights, _, padding = options
    need(floats(weight, weights))
    out, *rest = stock(op, weight, index, offsets, *options)
    if mode != _MAX:
        index, size = listed(index), len(out)
        # One further bag takes the padding, and whatever lies past the last offset.
        bags = _bags(index, offsets).masked_fill_(index == padding, size)
        terms = _weighted(weight.index_select(0, index), weights)
        out.copy_(
            (sums if mode == _SUM else _divided_sums)(terms, bags, size + 1, out.dtype)[:size]
        )
    return out, *rest


for _name in ("_embedding_bag", "_embedding_bag_forward_only"):
    kernel(_name)(functools.partial(_bag, getattr(aten, _name).default))


@kernel("_embedding_bag_backward")
def _any_bag_backward(*arguments: Any) -> Tensor:
    """It only prepares a call of the dense or the sparse one."""
    return stock(aten._embedding_bag_backward.default, *arguments)


@kernel("_embedding_bag_dense_backward")
def _bag_backward(
    dy: Tensor, index: Tensor, bags: Tensor, sizes: Tensor, maxima: Tensor, size: int, *options: Any
) -> Tensor:
    scales, mode, weights, padding = options
    need(floats(dy, weights) and dy.dim() == 2)
    sizes = sizes[: len(dy), None]
    if mode == _MAX:
        shares = dy.masked_fill(sizes == 0, 0)
        return dy.new_zeros(size, dy.shape[1]).scatter_add_(0, maxima.clamp(min=0), shares)
    shares = dy if mode == _SUM else dy.to(working_dtype(dy.dtype)) / sizes.clamp(min=1)
    terms = _weighted(shares.index_select(0, listed(bags)), weights)
    return _gradient(terms, listed(index), size, padding, scales, dy.dtype)


@kernel("_embedding_bag_per_sample_weights_backward")
def _weights_backward(
    dy: Tensor, weight: Tensor, index: Tensor, offsets: Tensor, _: Tensor, mode: int, padding: int
) -> Tensor:
    need(floats(dy, weight) and mode == _SUM and dy.dim() == weight.dim() == 2)
    index = listed(index)
    bags = _bags(index, offsets)
    unused = (index == padding) | (bags >= len(dy))
    factors = dy.index_select(0, bags.clamp_(max=len(dy) - 1)), weight.index_select(0, index)
    return run("dot", *factors, [1], False, dy.dtype).masked_fill_(unused, 0)
