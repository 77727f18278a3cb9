"""Softmax and its kin, by the library's formulas."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .table import axes_of, axis_of, floats, kernel, need, run


def _along(name: str, x: Tensor, axis: int, widens: bool) -> Tensor:
    need(floats(x) and (not widens or x.dtype == torch.float16))
    dtype = torch.float32 if widens else x.dtype
    return run(name, x if x.dim() else x[None], axis_of(x, axis), dtype).view(x.shape)


def _gradient(name: str, dy: Tensor, y: Tensor, axis: int, dtype: torch.dtype) -> Tensor:
    need(floats(dy, y) and dy.shape == y.shape)
    need(dtype == y.dtype or (dtype, y.dtype) == (torch.float16, torch.float32))
    return run(name, y if y.dim() else y[None], dy, axis_of(y, axis), dtype).view(y.shape)


@kernel("_softmax")
def _softmax(*arguments: Any) -> Tensor:
    return _along("softmax", *arguments)


@kernel("_log_softmax")
def _log_softmax(*arguments: Any) -> Tensor:
    return _along("log_softmax", *arguments)


@kernel("_softmax_backward_data")
def _softmax_backward(*arguments: Any) -> Tensor:
    return _gradient("softmax_backward", *arguments)


@kernel("_log_softmax_backward_data")
def _log_softmax_backward(*arguments: Any) -> Tensor:
    return _gradient("log_softmax_backward", *arguments)


@kernel("logsumexp")
def _logsumexp(x: Tensor, given: Sequence[int], keeps: bool) -> Tensor:
    need(floats(x) and given)
    axes = axes_of(x, given)
    kept = [axis for axis in range(x.dim()) if axis not in axes]
    shape = [x.shape[axis] for axis in kept]
    rows = x.permute(kept + axes).reshape(*shape, math.prod(x.shape[axis] for axis in axes))
    ones = [1 if axis in axes else size for axis, size in enumerate(x.shape)]
    return run("logsumexp", rows, len(kept), x.dtype).view(ones if keeps else shape)
