"""Sums, means, variances and norms."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from ..._tensors import TYPES, working_dtype
from .table import axes_of, axis_of, floats, kernel, need, run

_Axes = Sequence[int] | None


def terms(x: Tensor, dtype: Any) -> tuple[Tensor, torch.dtype]:
    """As in stock, they are first converted to the result's type."""
    dtype = dtype or x.dtype
    need(dtype in TYPES and (x.dtype in TYPES or not (x.is_floating_point() or x.is_complex())))
    holds = x.dtype == dtype or (x.dtype in TYPES and x.itemsize < dtype.itemsize)
    return x if holds else x.to(dtype), dtype


def _reduced(name: str, x: Tensor, axes: _Axes, keeps: bool, dtype: Any) -> Tensor:
    x, dtype = terms(x, dtype)
    return run(name, x, axes_of(x, axes), keeps, dtype)


@kernel("sum.dim_IntList")
def _sum(x: Tensor, axes: _Axes, keeps: bool, dtype: Any) -> Tensor:
    return _reduced("sum", x, axes, keeps, dtype)


@kernel("mean.dim")
def _mean(x: Tensor, axes: _Axes, keeps: bool, dtype: Any) -> Tensor:
    return _reduced("mean", x, axes, keeps, dtype)


@kernel("sum")
def _whole_sum(x: Tensor, dtype: Any) -> Tensor:
    return _sum(x, None, False, dtype)


@kernel("mean")
def _whole_mean(x: Tensor, dtype: Any) -> Tensor:
    return _mean(x, None, False, dtype)


@kernel("nansum")
def _nansum(x: Tensor, *options: Any) -> Tensor:
    need(not x.is_complex())
    return _sum(x.masked_fill(x.isnan(), 0), *options)


@kernel("trace")
def _trace(x: Tensor) -> Tensor:
    need(x.dim() == 2)
    return _whole_sum(x.diagonal(), None)


@kernel("cumsum")
def _cumsum(x: Tensor, axis: int, dtype: Any) -> Tensor:
    x, dtype = terms(x, dtype)
    return run("cumsum", x if x.dim() else x[None], axis_of(x, axis), dtype).view(x.shape)


def _moments(x: Tensor, axes: _Axes, correction: Any, keeps: bool) -> tuple[Tensor, Tensor]:
    """The variance in f64, and the mean. The sum of the deviations makes up for its rounding."""
    need(floats(x))
    axes = axes_of(x, axes)
    count = math.prod(x.shape[axis] for axis in axes)
    freedom = max(count - (1 if correction is None else correction), 0)
    centre = run("mean", x, axes, True, working_dtype(x.dtype))
    deviations = x.to(centre.dtype) - centre if not x.dim() else x - centre
    squares, total = (
        run(name, deviations, axes, keeps, torch.float64) for name in ("sum_squares", "sum")
    )
    variance = squares.sub_(total.square_().div_(count)).div_(freedom)
    return variance, run("mean", x, axes, keeps, x.dtype)


@kernel("var_mean.correction")
def _var_mean(x: Tensor, *options: Any) -> tuple[Tensor, Tensor]:
    variance, mean = _moments(x, *options)
    return variance.to(x.dtype), mean


@kernel("std_mean.correction")
def _std_mean(x: Tensor, *options: Any) -> tuple[Tensor, Tensor]:
    variance, mean = _moments(x, *options)
    return variance.sqrt_().to(x.dtype), mean


@kernel("var.correction")
def _var(*arguments: Any) -> Tensor:
    return _var_mean(*arguments)[0]


@kernel("std.correction")
def _std(*arguments: Any) -> Tensor:
    return _std_mean(*arguments)[0]


def _norm_type(x: Tensor, order: Any, dtype: Any) -> torch.dtype:
    dtype = dtype or x.dtype
    need(floats(x) and dtype in TYPES and torch.promote_types(x.dtype, dtype) == dtype)
    need(not isinstance(order, complex))
    return dtype


def _powers(x: Tensor, order: Any, axes: list[int], keeps: bool) -> Tensor:
    """The sum under a norm's root, in f64."""
    if order == 2:
        return run("sum_squares", x, axes, keeps, torch.float64)
    return run("sum", x.abs().double().pow_(order), axes, keeps, torch.float64)


@kernel("linalg_vector_norm")
def _norm(x: Tensor, order: Any, given: _Axes, keeps: bool, dtype: Any) -> Tensor:
    dtype, axes = _norm_type(x, order, dtype), axes_of(x, given)
    need(0 <= order < math.inf or all(x.shape[axis] for axis in axes))
    if math.isinf(order):
        return (torch.amax if order > 0 else torch.amin)(x.abs(), axes, keeps).to(dtype)
    if order in (0, 1):
        return run("sum", x.abs() if order else x.ne(0).to(x.dtype), axes, keeps, dtype)
    powers = _powers(x, order, axes, keeps)
    return (powers.sqrt_() if order == 2 else powers.pow_(1 / order)).to(dtype)


@kernel("norm.ScalarOpt_dim", "norm.ScalarOpt_dim_dtype")
def _old_norm(x: Tensor, order: Any, axes: _Axes, keeps: bool, dtype: Any = None) -> Tensor:
    return _norm(x, 2 if order is None else order, axes, keeps, dtype)


@kernel("_foreach_norm.Scalar")
def _norms(tensors: list[Tensor], order: Any, dtype: Any) -> list[Tensor]:
    need(tensors)
    if order != 2:
        return [_norm(x, order, None, False, dtype) for x in tensors]
    norms = [x.new_empty((), dtype=_norm_type(x, order, dtype)) for x in tensors]
    squares = [_powers(x, 2, axes_of(x, None), False) for x in tensors]
    torch._foreach_sqrt_(squares)
    torch._foreach_copy_(norms, squares)
    return norms


@kernel("linalg__powsum")
def _sum_of_powers(x: Tensor, order: Any, axes: _Axes, keeps: bool, dtype: Any) -> Tensor:
    dtype = _norm_type(x, order, dtype)
    return _powers(x, order, axes_of(x, axes), keeps).to(dtype)


@kernel("_foreach_powsum.Scalar")
def _sums_of_powers(tensors: list[Tensor], order: Any, dtype: Any) -> list[Tensor]:
    need(tensors)
    return [_sum_of_powers(x, order, None, False, dtype) for x in tensors]
