"""scaled_dot_product_attention, whichever back end is asked for."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor

from .._private import wrapped
from . import plain
from .table import composite, floats, need


def _with_heads(x: Tensor, heads: int) -> Tensor:
    """Repeated as `transformers` does it, so that its gradient sums over each group alike."""
    *batch, own, places, features = x.shape
    spread = x.unsqueeze(-3).expand(*batch, own, heads // own, places, features)
    return spread.reshape(*batch, heads, places, features)


def repeated_for_gradients(q: Tensor, k: Tensor, v: Tensor) -> tuple[Tensor, Tensor]:
    """Models repeat grouped keys only when there is a mask, and padding must change no gradient."""
    if not torch.is_grad_enabled() or not (k.requires_grad or v.requires_grad):
        return k, v
    if min(q.dim(), k.dim(), v.dim()) < 3 or not 0 < k.shape[-3] == v.shape[-3] < q.shape[-3]:
        return k, v
    heads = q.shape[-3]
    return (k, v) if heads % k.shape[-3] else (_with_heads(k, heads), _with_heads(v, heads))


def _in_four_axes(x: Tensor, batch: Any) -> Tensor:
    return x.expand(*batch, *x.shape[-3:]).reshape(math.prod(batch), *x.shape[-3:])


def _attend(q: Tensor, k: Tensor, v: Tensor, mask: Any, dropout: float, *options: Any) -> Tensor:
    """The operands have four axes, and one batch."""
    causal, scale = options
    need(k.shape[1:3] == v.shape[1:3] and q.shape[3] == k.shape[3])
    if mask is not None:
        sizes = zip(reversed(mask.shape), (k.shape[2], *reversed(q.shape[:3])))
        need(mask.dim() <= 4 and all(size == 1 or size == whole for size, whole in sizes))
    k, v = repeated_for_gradients(q, k, v)
    is_plain = plain.is_needed()
    key = torch.ops.lastbit.random_key.default(q.detach()) if dropout and not is_plain else None
    attend = plain.attention if is_plain else torch.ops.lastbit.attention.default
    return attend(q, k, v, mask, causal, 0, scale, dropout, 0, 0, key, q.dtype)


@composite("scaled_dot_product_attention")
def _attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    mask: Tensor | None,
    dropout: float,
    causal: bool,
    scale: float | None,
    grouped: bool,
) -> Tensor:
    need(floats(q, k, v) and min(q.dim(), k.dim(), v.dim()) >= 2 + grouped and 0 <= dropout <= 1)
    if mask is not None:
        need(mask.device == q.device and mask.dtype in (torch.bool, torch.float32, q.dtype))
        mask = mask.double() if (q.itemsize, mask.itemsize) == (8, 4) else mask
    if q.dim() == k.dim() == v.dim() == 4 and q.shape[0] == k.shape[0] == v.shape[0]:
        heads, shared = q.shape[1], k.shape[1]
        if shared == v.shape[1] and (
            shared == heads or (grouped and shared and not heads % shared)
        ):
            return _attend(q, k, v, mask, dropout, causal, scale)

    rank = max(q.dim(), k.dim(), v.dim())
    need(mask is None or mask.dim() <= rank)
    q, k, v = (each[(None,) * (max(rank, 4) - each.dim())] for each in (q, k, v))
    if grouped:
        need(all(each.shape[-3] and not q.shape[-3] % each.shape[-3] for each in (k, v)))
        k, v = _with_heads(k, q.shape[-3]), _with_heads(v, q.shape[-3])
    *batch, heads = torch.broadcast_shapes(*(each.shape[:-2] for each in (q, k, v)))
    q, k, v = (_in_four_axes(x.expand(*x.shape[:-3], heads, -1, -1), batch) for x in (q, k, v))
    if mask is not None and mask.dim() > 3:
        mask = _in_four_axes(mask, batch)
    y = _attend(q, k, v, mask, dropout, causal, scale)
    return y.view((*batch, *y.shape[1:])[-rank:])


@contextlib.contextmanager
def causal_biases() -> Iterator[None]:
    """On CUDA, causal_lower_right would call a fused kernel itself."""
    with contextlib.ExitStack() as stack:
        for kind in ("flash", "efficient"):
            name = f"torch.nn.attention.bias:can_use_{kind}_attention"
            stack.enter_context(wrapped(name, lambda *_: False))
        yield
