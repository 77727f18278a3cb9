"""The complex operators with which some models turn their queries and keys."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from .distances import difference_of_products
from .table import floats, kernel, need


@kernel("polar")
def _polar(size: Tensor, angle: Tensor) -> Tensor:
    need(floats(size, angle) and size.itemsize >= 4)
    return torch.complex(size * angle.cos(), size * angle.sin())


def _parts(value: Any, like: Tensor, dtype: torch.dtype) -> Any:
    if not isinstance(value, Tensor):
        value = like.new_full((), value, dtype=dtype)
    need(value.device == like.device)
    if value.is_complex():
        return torch.view_as_real(value).to(dtype.to_real()).unbind(-1)
    return value.to(dtype.to_real()), value.new_zeros(value.shape, dtype=dtype.to_real())


@kernel("mul.Tensor")
def _product(x: Any, y: Any) -> Tensor:
    """Each part is one sum of two products."""
    tensors = [each for each in (x, y) if isinstance(each, Tensor)]
    need(tensors and (dtype := torch.result_type(x, y)) in (torch.complex64, torch.complex128))
    (a, b), (c, d) = (_parts(each, tensors[0], dtype) for each in (x, y))
    return torch.complex(difference_of_products(a, c, b, d), difference_of_products(a, d, -b, c))
