"""What torch.nn.init needs beside random numbers."""

from __future__ import annotations

import math
from contextlib import AbstractContextManager
from typing import Any

import torch
from torch import Tensor

from .._private import wrapped
from .table import floats, kernel, need

# Of Winitzki's approximation of erf, which can be inverted.
_SHAPE = 0.147


@kernel("erfinv")
def _erfinv(given: Tensor) -> Tensor:
    """Halley's method in f64, from a start that is within 0.2%."""
    need(floats(given))
    y = given.abs().double()
    log = (y * y).neg_().log1p_()
    middle = (log / 2).add_(2 / (math.pi * _SHAPE))
    x = (middle * middle).sub_(log.div_(_SHAPE)).sqrt_().sub_(middle).sqrt_()
    for _ in range(2):
        newton = x.erf().sub_(y).mul_((x * x).exp_()).mul_(math.sqrt(math.pi) / 2)
        x.sub_(newton.div_((x * newton).add_(1)))
    return x.masked_fill_(y == 1, math.inf).to(given.dtype).copysign_(given)


def _orthonormal(rows: Tensor) -> Tensor:
    """Gram and Schmidt's method, in halves, and twice so that rounding leaves no trace."""
    if len(rows) == 1:
        return rows / torch.linalg.vector_norm(rows)
    first, rest = _orthonormal(rows[: len(rows) // 2]), rows[len(rows) // 2 :]
    for _ in range(2):
        rest = torch.addmm(rest, (rest @ first.t()).neg_(), first)
    return torch.cat([first, _orthonormal(rest)])


def _orthogonal(stock: Any, tensor: Tensor, gain: float = 1, generator: Any = None) -> Tensor:
    if tensor.dim() < 2 or not tensor.numel() or tensor.is_meta or not floats(tensor):
        return stock(tensor, gain, generator)
    with torch.no_grad():
        drawn = tensor.new_empty(tensor.shape, dtype=torch.float64).normal_(generator=generator)
        rows = drawn.flatten(1)
        made = _orthonormal(rows) if rows.shape[0] < rows.shape[1] else _orthonormal(rows.t()).t()
        return tensor.copy_((made * gain).reshape(tensor.shape))


def without_lapack() -> AbstractContextManager[Any]:
    """Stock's `orthogonal_` takes a QR decomposition, whose bits depend on the device."""
    return wrapped("torch.nn.init:orthogonal_", _orthogonal)
