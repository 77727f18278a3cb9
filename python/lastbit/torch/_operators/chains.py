"""prod and cumprod, in f64 and in one fixed order, which padding with ones at the end keeps."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from .sums import terms
from .table import axis_of, kernel


@kernel("prod.dim_int")
def _prod(x: Tensor, axis: int, keeps: bool, dtype: Any) -> Tensor:
    """Neighbours are multiplied in pairs, until one is left."""
    (x, dtype), axis = terms(x, dtype), axis_of(x, axis)
    rows = (x if x.dim() else x[None]).movedim(axis, -1).double()
    while rows.shape[-1] != 1:
        rows = torch.nn.functional.pad(
            rows, (0, rows.shape[-1] % 2 if rows.shape[-1] else 2), value=1
        )
        rows = rows[..., ::2] * rows[..., 1::2]
    rows = rows.movedim(-1, axis) if keeps and x.dim() else rows.squeeze(-1)
    return x.new_empty(rows.shape, dtype=dtype).copy_(rows)


@kernel("prod")
def _whole_prod(x: Tensor, dtype: Any) -> Tensor:
    return _prod(x.reshape(-1), 0, False, dtype)


@kernel("cumprod")
def _cumprod(x: Tensor, axis: int, dtype: Any) -> Tensor:
    """Each step doubles the number of factors that an element has."""
    (x, dtype), axis = terms(x, dtype), axis_of(x, axis)
    products = x.new_empty(x.shape, dtype=torch.float64).copy_(x)
    rows, reach = (products if x.dim() else products[None]).movedim(axis, -1), 1
    while reach < rows.shape[-1]:
        rows[..., reach:] = rows[..., reach:] * rows[..., :-reach]
        reach *= 2
    return products.to(dtype)
