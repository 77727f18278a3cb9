"""Dropout. PyTorch builds the feature and alpha forms from `bernoulli_`, alike on any device."""

from __future__ import annotations

import torch
from torch import Tensor

from ..._tensor_calls import Memory
from .generators import draw
from .table import composite, floats, kernel, need


@kernel("native_dropout")
def _native_dropout(x: Tensor, chance: float, trains: bool | None) -> tuple[Tensor, Tensor]:
    need(floats(x))
    mask = torch.empty_like(x, dtype=torch.bool)
    if trains is False:
        return x.clone(), mask.fill_(True)
    y = torch.empty_like(x)
    Memory.call("dropout", draw(x, None), x, float(chance), y, mask)
    return y, mask


@kernel("native_dropout_backward")
def _backward(dy: Tensor, mask: Tensor, scale: float) -> Tensor:
    need(floats(dy) and (mask.dtype, mask.device) == (torch.bool, dy.device))
    dx = torch.empty_like(dy)
    Memory.call("dropout_backward", dy, mask, float(scale), dx)
    return dx


@composite("dropout")
def _dropout(x: Tensor, chance: float, trains: bool) -> Tensor:
    need(floats(x) and 0 <= chance <= 1)
    return torch.native_dropout(x, chance, True)[0] if trains and chance else x


@composite("dropout_")
def _dropout_in_place(x: Tensor, chance: float, trains: bool) -> Tensor:
    y = _dropout(x, chance, trains)
    return x if y is x else x.copy_(y)
