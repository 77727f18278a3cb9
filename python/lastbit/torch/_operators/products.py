"""Matrix products. With its bias, a product is one sum."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from ..._tensors import working_dtype
from .table import composite, floats, kernel, need, run


def _stretches_to(x: Tensor, shape: Sequence[int]) -> bool:
    sizes = zip(reversed(x.shape), reversed(shape))
    return x.dim() <= len(shape) and all(size == 1 or size == whole for size, whole in sizes)


def _product(rank: int, a: Tensor, b: Tensor, bias: Tensor | None, dtype: Any) -> Tensor:
    need(floats(a, b) and a.dim() == b.dim() == rank and a.shape[:-2] == b.shape[:-2])
    need(a.shape[-1] == b.shape[-2] and dtype in (a.dtype, working_dtype(a.dtype)))
    return run("matmul", a, b, bias, dtype)


def _added(
    rank: int, bias: Tensor, a: Tensor, b: Tensor, dtype: Any, beta: Any, alpha: Any
) -> Tensor:
    """With other factors it is fma(product, alpha, bias * beta), in the working type."""
    need(a.dim() == b.dim() == rank and bias.dtype in (a.dtype, dtype) and bias.device == a.device)
    need(_stretches_to(bias, (*a.shape[:-1], b.shape[-1])))
    need(not isinstance(alpha, complex) and not isinstance(beta, complex))
    if alpha == 1 and beta in (0, 1):
        return _product(rank, a, b, bias if beta else None, dtype)
    wide = _product(rank, a, b, None, working_dtype(a.dtype))
    # As in BLAS, what a zero multiplies is not read.
    wide = wide if alpha else wide.zero_()
    if not beta:
        return wide.mul_(alpha).to(dtype)
    return torch.add(bias.to(wide.dtype) * beta, wide, alpha=alpha, out=wide).to(dtype)


@kernel("mm", "mm.dtype")
def _mm(a: Tensor, b: Tensor, dtype: Any = None) -> Tensor:
    return _product(2, a, b, None, dtype or a.dtype)


@kernel("bmm", "bmm.dtype")
def _bmm(a: Tensor, b: Tensor, dtype: Any = None) -> Tensor:
    return _product(3, a, b, None, dtype or a.dtype)


@kernel("addmm")
def _addmm(bias: Tensor, a: Tensor, b: Tensor, beta: Any, alpha: Any) -> Tensor:
    return _added(2, bias, a, b, a.dtype, beta, alpha)


@kernel("baddbmm")
def _baddbmm(bias: Tensor, a: Tensor, b: Tensor, beta: Any, alpha: Any) -> Tensor:
    return _added(3, bias, a, b, a.dtype, beta, alpha)


@kernel("addmm.dtype")
def _addmm_to(*arguments: Any) -> Tensor:
    return _added(2, *arguments)


@kernel("baddbmm.dtype")
def _baddbmm_to(*arguments: Any) -> Tensor:
    return _added(3, *arguments)


@kernel("addbmm")
def _addbmm(bias: Tensor, a: Tensor, b: Tensor, beta: Any, alpha: Any) -> Tensor:
    need(a.dim() == b.dim() == 3 and (a.shape[0], a.shape[2]) == b.shape[:2])
    return _addmm(bias, a.transpose(0, 1).flatten(1), b.flatten(0, 1), beta, alpha)


@kernel("_addmm_activation")
def _activated(bias: Tensor, a: Tensor, b: Tensor, beta: Any, alpha: Any, gelu: bool) -> Tensor:
    product = _addmm(bias, a, b, beta, alpha)
    return torch.nn.functional.gelu(product) if gelu else product.relu_()


@kernel("mv")
def _mv(a: Tensor, x: Tensor) -> Tensor:
    need(x.dim() == 1)
    return _mm(a, x.unsqueeze(1)).squeeze(1)


@kernel("addmv")
def _addmv(bias: Tensor, a: Tensor, x: Tensor, beta: Any, alpha: Any) -> Tensor:
    need(x.dim() == 1 and bias.dim() <= 1)
    return _addmm(bias.unsqueeze(-1), a, x.unsqueeze(1), beta, alpha).squeeze(1)


@kernel("addr")
def _addr(bias: Tensor, x: Tensor, y: Tensor, beta: Any, alpha: Any) -> Tensor:
    need(x.dim() == y.dim() == 1 and not isinstance(alpha, bool) and not isinstance(beta, bool))
    # Here a zero does not hide a NaN.
    x, alpha = (x, alpha) if alpha else (x * 0, 1)
    return _addmm(bias, x.unsqueeze(1), y.unsqueeze(0), beta, alpha)


@kernel("addr_")
def _addr_in_place(bias: Tensor, x: Tensor, y: Tensor, beta: Any, alpha: Any) -> Tensor:
    """Stock's knows a call in place by a C++ address. Behind any kernel in Python it cannot, and
    would resize the bias instead of raising these errors."""
    need(x.dim() == y.dim() == 1)
    if bias.dim() != 2:
        raise RuntimeError(f"2D tensor expected, got {bias.dim()}D tensor for input")
    if bias.shape != (len(x), len(y)):
        sizes = f"input: {list(bias.shape)}, v1: [{len(x)}], v2: [{len(y)}]"
        raise RuntimeError(f"size mismatch, {sizes}")
    return bias.copy_(_addr(bias, x, y, beta, alpha))


@kernel("dot", "vdot")
def _dot(x: Tensor, y: Tensor) -> Tensor:
    need(floats(x, y) and x.dim() == 1 and x.shape == y.shape)
    return run("dot", x, y, [0], False, x.dtype)


@composite("linear")
def _linear(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """For some shapes and strides, stock rounds the product before it adds the bias."""
    need(floats(x, weight, bias) and x.dim() and weight.dim() == 2)
    need(x.shape[-1] == weight.shape[1] and (bias is None or bias.dim() <= 1))
    rows = x.reshape(math.prod(x.shape[:-1]), x.shape[-1])
    product = rows.mm(weight.t()) if bias is None else bias.addmm(rows, weight.t())
    shape = (*x.shape[:-1], weight.shape[0])
    return product if x.dim() == 2 else torch.ops.aten._unsafe_view.default(product, shape)


@kernel("_grouped_mm")
def _grouped_mm(a: Tensor, b: Tensor, ends: Tensor | None, bias: Any, dtype: Any) -> Tensor:
    """The products of a mixture of experts. Reading `ends` waits for the GPU."""
    need(
        floats(a, b) and {a.dim(), b.dim()} <= {2, 3} and bias is None and dtype in (None, a.dtype)
    )
    need((ends is None) == (a.dim() == b.dim() == 3) and a.shape[-1] == b.shape[-2])
    stacked = a.dim() == b.dim()
    *shape, columns = (*[len(a if ends is None else ends)] * stacked, a.shape[-2], b.shape[-1])
    # As in stock, each row starts at a multiple of 16 bytes.
    out = a.new_zeros(*shape, columns + -columns % (16 // a.itemsize))[..., :columns]
    if ends is None:
        return out.copy_(_bmm(a, b))
    need(ends.dim() == 1 and (stacked or len(ends) == len(a if a.dim() == 3 else b)))
    stops = ends.tolist()
    for group, part in enumerate(map(slice, [0, *stops], stops)):
        if stacked:
            out[group] = _mm(a[:, part], b[part])
        elif a.dim() == 2:
            out[part] = _mm(a[part], b[group])
        else:
            out[:, part] = _mm(a[group], b[:, part])
    return out
