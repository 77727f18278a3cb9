"""arange, linspace and logspace. Each element is one fma in f64, rounded to the result's type."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch import Tensor

from .table import floats, kernel, need


def _are_real(*numbers: Any) -> bool:
    return not any(isinstance(each, complex) for each in numbers)


def _line(start: float, step: float, places: Tensor) -> Tensor:
    return torch.add(places.new_full((), start, dtype=torch.float64), places.double(), alpha=step)


def _fill(out: Tensor, values: Tensor) -> Tensor:
    if out.numel() != values.numel():
        need(not out.numel())
        out.resize_(values.shape)
    return out.copy_(values.view(out.shape))


@kernel("arange.start_out")
def _arange(start: Any, end: Any, step: Any, out: Tensor) -> Tensor:
    need(floats(out) and _are_real(start, end, step) and step)
    count = (float(end) - float(start)) / step
    need(0 <= count < 2**53)
    return _fill(out, _line(start, step, torch.arange(math.ceil(count), device=out.device)))


def _spaced(start: Any, end: Any, count: int, device: torch.device) -> Tensor:
    """From the nearer end, so that both ends are exact."""
    need(_are_real(start, end) and count >= 0)
    places, half = torch.arange(count, device=device), max(count // 2, 1)
    step = (float(end) - float(start)) / (count - 1) if count > 1 else 0
    return torch.cat(
        [_line(start, step, places[:half]), _line(end, step, places[half:] - count + 1)]
    )


@kernel("linspace.out")
def _linspace(start: Any, end: Any, count: int, out: Tensor) -> Tensor:
    need(not out.is_complex() and out.dtype != torch.bool)
    return _fill(out, _spaced(start, end, count, out.device))


@kernel("logspace.out")
def _logspace(start: Any, end: Any, count: int, base: float, out: Tensor) -> Tensor:
    need(not out.is_complex() and out.dtype != torch.bool)
    powers = _spaced(start, end, count, out.device)
    return _fill(out, powers.new_full((), base).pow(powers))
