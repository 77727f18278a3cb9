"""Batch norm, group norm and weight norm. PyTorch builds instance norm from the first.

docs/vision.md has the formula. Its sums and steps are in f64, so it needs no copy of a tensor.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from ..._tensors import working_dtype
from .._formula_steps import Steps
from .._one_pass import formula
from .images import empty, layout_of
from .table import axis_of, composite, floats, kernel, need, run

aten = torch.ops.aten
_F64 = torch.float64


def _compute(function: Any, out: Any, *operands: Any) -> Any:
    return formula(function, *operands, dtype=_F64, out=out)


def _room(like: Tensor, *dtypes: torch.dtype) -> list[Tensor]:
    return [like.new_empty(like.shape, dtype=each) for each in dtypes]


def _variance(f: Steps, squares: Any, count: int, offset: Any) -> Any:
    return f.max(f.fma(offset, f.mul(offset, -1), f.div(squares, count)), 0)


def _rstd(f: Steps, variance: Any, eps: float) -> Any:
    return f.rsqrt(f.add(variance, eps))


def _statistics(f: Steps, mean: Any, variance: Any, eps: float) -> Any:
    rstd = _rstd(f, variance, eps)
    return rstd, mean, rstd


def _normalised(f: Steps, x: Any, mean: Any, rstd: Any, weight: Any, bias: Any) -> Any:
    return f.fma(f.sub(x, mean), f.mul(rstd, weight), bias)


def _moved(f: Steps, *operands: Any) -> Any:
    old, new, shares, rest = operands[:2], operands[2:4], operands[4:6], operands[6]
    return [f.fma(b, share, f.mul(a, rest)) for a, b, share in zip(old, new, shares)]


def _centred(f: Steps, products: Any, total: Any, offset: Any) -> Any:
    return f.fma(total, f.mul(offset, -1), products)


def _gradient(f: Steps, x: Any, mean: Any, rstd: Any, dy: Any, weight: Any, *sums: Any) -> Any:
    total, products, share = sums
    slope = f.mul(f.mul(products, share), f.mul(rstd, rstd))
    return f.mul(rstd, f.fma(f.sub(x, mean), slope, f.fma(dy, weight, f.mul(total, share))))


def _scaled(f: Steps, dy: Any, rstd: Any, weight: Any) -> Any:
    return f.mul(f.mul(rstd, weight), dy)


def _of_channel(f: Steps, total: Any, products: Any, rstd: Any, weight: Any) -> Any:
    """The sums that `_gradient` takes, and the gradients of the weight and the bias."""
    return f.mul(total, weight), f.mul(products, weight), f.mul(products, rstd), total


def _for_sums(x: Tensor, mean: Tensor) -> tuple[Tensor, Any]:
    """What is summed in place of x, and its mean. Only sums of f64 lack the digits to cancel."""
    return (x - mean, 0.0) if x.dtype == _F64 else (x, mean)


def _moments(x: Tensor, axes: list[int]) -> tuple[Tensor, Tensor]:
    mean = run("mean", x, axes, True, _F64)
    terms, offset = _for_sums(x, mean)
    squares = run("sum_squares", terms, axes, True, _F64)
    count = math.prod(x.shape[axis] for axis in axes)
    return mean, _compute(_variance, squares, squares, count, offset)


def _forward(x: Tensor, y: Tensor, mean: Tensor, variance: Tensor, *rest: Any) -> list[Tensor]:
    """Writes y. Returns the mean and rstd as they are saved."""
    weight, bias, eps = rest
    rstd, *saved = _room(mean, _F64, *[working_dtype(x.dtype)] * 2)
    _compute(_statistics, [rstd, *saved], mean, variance, eps)
    weight, bias = 1.0 if weight is None else weight, -0.0 if bias is None else bias
    _compute(_normalised, y, x, mean, rstd, weight, bias)
    return saved


def _sums(dy: Tensor, x: Tensor, mean: Tensor, axes: list[int]) -> tuple[Tensor, Tensor]:
    """Those of dy and of dy (x - mean), along axes on which the weight does not change."""
    terms, offset = _for_sums(x, mean)
    total, products = run("sum", dy, axes, True, _F64), run("dot", dy, terms, axes, True, _F64)
    return total, _compute(_centred, products, products, total, offset)


def _per_channel(x: Tensor, *tensors: Tensor | None) -> list[Any]:
    """Parameters and statistics, as they broadcast."""
    need(floats(x, *tensors, mixed=True) and x.dim() >= 2)
    for each in tensors:
        need(each is None or (each.shape == x.shape[1:2] and _may_go_with(each, x)))
    return [None if each is None else each.view(1, -1, *[1] * (x.dim() - 2)) for each in tensors]


def _may_go_with(parameter: Tensor, x: Tensor) -> bool:
    return parameter.dtype in (x.dtype, working_dtype(x.dtype))


def _all_but_channels(x: Tensor) -> list[int]:
    return [0, *range(2, x.dim())]


def _like(x: Tensor) -> Tensor:
    return empty(x, x.shape, layout_of(x))


def _update(x: Tensor, moments: Sequence[Tensor], running: Sequence[Any], momentum: float) -> None:
    count = x.numel() // x.shape[1]
    unbiased = count / (count - 1) if count > 1 else math.nan
    _compute(_moved, running, *running, *moments, momentum, momentum * unbiased, 1 - momentum)


@composite("_batch_norm_impl_index")
def _without_cudnn(x: Tensor, weight: Tensor | None, bias: Tensor | None, *rest: Any) -> Any:
    mean, variance, training, momentum, eps, _ = rest
    tensors = weight, bias, mean, variance
    need(floats(x, *tensors, mixed=True) and x.dim() >= 2 and x.numel() != 0)
    need(all(each is None or each.numel() == x.shape[1] for each in tensors))
    need(training or (mean is not None and variance is not None))
    results = aten.native_batch_norm.default(x, *tensors, training, momentum, eps)
    return *results, x.new_empty(0, dtype=torch.uint8), 0


@kernel("native_batch_norm", "_native_batch_norm_legit")
def _batch_norm(x: Tensor, *arguments: Any) -> Any:
    *tensors, training, momentum, eps = arguments
    weight, bias, *running = _per_channel(x, *tensors)
    need(x.numel() and (running[0] is None) == (running[1] is None))
    need(training or running[0] is not None)
    moments, y = _moments(x, _all_but_channels(x)) if training else running, _like(x)
    saved = [each.view(-1) for each in _forward(x, y, *moments, weight, bias, eps)]
    if training and running[0] is not None:
        _update(x, moments, running, momentum)
    # In evaluation, stock's CPU saves nothing.
    return y, *(saved if training or x.is_cuda else [each.new_empty(0) for each in saved])


@kernel("_native_batch_norm_legit.no_stats")
def _without_statistics(
    x: Tensor, weight: Tensor | None, bias: Tensor | None, *options: Any
) -> Any:
    return _batch_norm(x, weight, bias, None, None, *options)


@kernel("_batch_norm_with_update")
def _with_update(x: Tensor, *arguments: Any) -> Any:
    *tensors, momentum, eps = arguments
    return *_batch_norm(x, *tensors, True, momentum, eps), x.new_empty(0, dtype=torch.uint8)


@kernel("_batch_norm_no_update")
def _without_update(x: Tensor, *arguments: Any) -> Any:
    *tensors, momentum, eps = arguments
    return *_batch_norm(x, *tensors, False, momentum, eps), x.new_empty(0, dtype=torch.uint8)


@kernel("native_batch_norm_backward", "batch_norm_backward")
def _batch_norm_backward(dy: Tensor, x: Tensor, weight: Tensor | None, *arguments: Any) -> Any:
    *statistics, training, eps, wanted = arguments[:7]
    need(floats(x, dy) and dy.shape == x.shape and x.numel())
    weight, mean, spread = _per_channel(
        x, weight, *(statistics[2:] if training else statistics[:2])
    )
    need(mean is not None and spread is not None)
    rstd = spread if training else _compute(_rstd, *_room(spread, _F64), spread, eps)
    dtype, weight = (mean.dtype, 1.0) if weight is None else (weight.dtype, weight)
    *sums, dweight, dbias = _room(mean, _F64, _F64, dtype, dtype)
    if training or wanted[1] or wanted[2]:
        total, products = _sums(dy, x, mean, _all_but_channels(x))
        _compute(_of_channel, [*sums, dweight, dbias], total, products, rstd, weight)
    dx = _like(x) if wanted[0] else None
    if wanted[0] and training:
        _compute(_gradient, dx, x, mean, rstd, dy, weight, *sums, -x.shape[1] / x.numel())
    elif wanted[0]:
        _compute(_scaled, dx, dy, rstd, weight)
    return dx, dweight.view(-1) if wanted[1] else None, dbias.view(-1) if wanted[2] else None


def _in_groups(x: Tensor, sizes: Sequence[int], *tensors: Tensor | None) -> list[Any]:
    """Each with an axis of groups before that of their channels."""
    batch, channels, places, groups = sizes
    need(x.shape[:2] == (batch, channels) and math.prod(x.shape[2:]) == places > 0)
    need(0 < groups <= channels and channels % groups == 0)
    return [None if each is None else each.unflatten(1, (groups, -1)) for each in (x, *tensors)]


@kernel("native_group_norm")
def _group_norm(x: Tensor, weight: Tensor | None, bias: Tensor | None, *options: Any) -> Any:
    *sizes, eps = options
    y = _like(x)
    x, ys, weight, bias = _in_groups(x, sizes, y, *_per_channel(x, weight, bias))
    saved = _forward(x, ys, *_moments(x, [*range(2, x.dim())]), weight, bias, eps)
    return y, *(each.view(x.shape[:2]) for each in saved)


@kernel("native_group_norm_backward")
def _group_norm_backward(dy: Tensor, x: Tensor, mean: Tensor, rstd: Tensor, *rest: Any) -> Any:
    weight, *sizes, wanted = rest
    need(floats(x, dy) and floats(x, mean, rstd, mixed=True) and dy.shape == x.shape)
    dx, dtype = _like(x) if wanted[0] else None, (x if weight is None else weight).dtype
    x, dy, dxs, weight = _in_groups(x, sizes, dy, dx, *_per_channel(x, weight))
    need(mean.shape == rstd.shape == x.shape[:2])
    mean, rstd = (each.view(*each.shape, *[1] * (x.dim() - 2)) for each in (mean, rstd))
    total, products = _sums(dy, x, mean, [*range(3, x.dim())])
    dweight = dbias = None
    if wanted[0]:
        weight = (total.new_empty(()).fill_(1) if weight is None else weight).to(_F64)
        sums = (run("dot", each, weight, [2], True, _F64) for each in (total, products))
        _compute(_gradient, dxs, x, mean, rstd, dy, weight, *sums, -1 / math.prod(x.shape[2:]))
    if wanted[1]:
        dweight = run("dot", products, rstd.to(_F64), [0], False, dtype).view(-1)
    if wanted[2]:
        dbias = run("sum", total, [0], False, dtype).view(-1)
    return dx, dweight, dbias


@composite("_weight_norm")
def _weight_norm(v: Tensor, g: Tensor, axis: int) -> Tensor:
    """Stock has a fused kernel for some axes and types. An axis of -1 means none."""
    need(floats(v, g) and v.dim())
    axes = [each for each in range(v.dim()) if axis == -1 or each != axis_of(v, axis)]
    with torch._C._DisableAutocast():
        wide = v.to(working_dtype(v.dtype))
        norm = torch.linalg.vector_norm(wide, 2, axes, True, dtype=_F64) if axes else wide.abs()
        return (wide * (g / norm).to(wide.dtype)).to(v.dtype)
