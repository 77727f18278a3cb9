"""layer_norm and rms_norm, by the library's formulas. Their statistics have the working type."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from ..._tensors import working_dtype
from . import plain
from .table import composite, floats, kernel, need, run


def _axes(x: Tensor, shape: Sequence[int], *parameters: Tensor | None) -> int:
    need(floats(x, *parameters, mixed=True) and shape and [*x.shape[-len(shape) :]] == [*shape])
    need(all(each is None or [*each.shape] == [*shape] for each in parameters))
    return len(shape)


@kernel("native_layer_norm")
def _layer_norm(
    x: Tensor, shape: Sequence[int], weight: Tensor | None, bias: Tensor | None, eps: float
) -> Any:
    return run("layer_norm", x, weight, bias, _axes(x, shape, weight, bias), float(eps), x.dtype)


@kernel("native_layer_norm_backward")
def _layer_norm_backward(
    dy: Tensor,
    x: Tensor,
    shape: Sequence[int],
    mean: Tensor,
    rstd: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    asked: Sequence[bool],
) -> Any:
    axes, operands = _axes(x, shape, weight, bias), (x, weight, bias)
    need(floats(x, dy, mean, rstd, mixed=True) and dy.shape == x.shape)
    wanted = [is_asked and each is not None for is_asked, each in zip(asked, operands)]
    rows = (*x.shape[:-axes], *[1] * axes)
    statistics = [each.to(working_dtype(x.dtype)).reshape(rows) for each in (mean, rstd)]
    found = iter(run("layer_norm_backward", *operands, statistics, dy, axes, wanted))
    return tuple(next(found) if each else None for each in wanted)


@composite("rms_norm")
def _rms_norm(x: Tensor, shape: Sequence[int], weight: Tensor | None, eps: float | None) -> Tensor:
    """Stock has one kernel for it on CUDA, and builds it from parts on the CPU."""
    eps = torch.finfo(working_dtype(x.dtype)).eps if eps is None else eps
    arguments = x, weight, None, _axes(x, shape, weight), eps, x.dtype
    if plain.is_needed():
        return plain.rms_norm(*arguments)
    return torch.ops.lastbit.rms_norm.default(*arguments)[0]
