"""Three layers as ordinary operations, which PyTorch can differentiate in every way.

The library's own operators are quicker and keep less, but have only a first derivative. These serve
torch.func, forward-mode gradients and create_graph. They take those operators' arguments.
"""

from __future__ import annotations

import contextlib
import math
from typing import Any
from unittest import mock

import torch
from torch import Tensor
from torch.autograd import forward_ad

from ... import _layer_gradients
from ..._errors import UnsupportedError
from ..._tensors import working_dtype

# As the library counts them.
_MEAN, _SUM = 0, 1


def is_needed() -> bool:
    return bool(torch._C._are_functorch_transforms_active() or forward_ad._current_level >= 0)


def _wide(x: Tensor) -> Tensor:
    return x.to(working_dtype(x.dtype))


def rms_norm(x: Tensor, weight: Any, bias: Any, axes: int, eps: float, dtype: Any) -> Tensor:
    with torch._C._DisableAutocast():
        x = _wide(x)
        # In f64, the squares of floats are exact.
        mean = x.double().square().mean(list(range(-axes, 0)), keepdim=True).to(x.dtype)
        y = x * (mean + eps).rsqrt()
        y = y if weight is None else y * weight
        return (y if bias is None else y + bias).to(dtype)


def cross_entropy(x: Tensor, targets: Tensor, weight: Any, axis: int, *options: Any) -> Tensor:
    ignored, smoothing, reduction, dtype = options
    with torch._C._DisableAutocast():
        logs = _wide(x).log_softmax(axis).movedim(axis, -1)
        weight = logs.new_ones(logs.shape[-1]) if weight is None else _wide(weight)
        skipped = (
            torch.zeros_like(targets, dtype=torch.bool) if ignored is None else targets == ignored
        )
        classes = targets.masked_fill(skipped, 0).unsqueeze(-1)
        shares = weight.expand_as(logs).gather(-1, classes).squeeze(-1).masked_fill(skipped, 0)
        losses = -logs.gather(-1, classes).squeeze(-1) * shares
        if smoothing:
            spread = -(logs @ weight)
            losses = torch.add(losses * (1 - smoothing), spread, alpha=smoothing / logs.shape[-1])
        losses = losses.masked_fill(skipped, 0)
        if reduction in (_MEAN, _SUM):
            losses = losses.sum() / shares.sum() if reduction == _MEAN else losses.sum()
        return losses.to(dtype)


def attention(q: Tensor, k: Tensor, v: Tensor, mask: Any, *options: Any) -> Tensor:
    causal, first_query, scale, dropout, _, _, _, dtype = options
    with torch._C._DisableAutocast():
        if q.dim() > 2 and k.shape[-3] != q.shape[-3]:
            k, v = (each.repeat_interleave(q.shape[-3] // k.shape[-3], -3) for each in (k, v))
        scores = _wide(q) @ _wide(k).mT
        scale = 1 / math.sqrt(q.shape[-1]) if scale is None else scale
        if mask is None:
            scores = scores * scale
        elif mask.dtype == torch.bool:
            scores = (scores * scale).masked_fill(~mask, -math.inf)
        else:
            scores = torch.add(_wide(mask), scores, alpha=scale)
        if causal:
            later = torch.ones(scores.shape[-2:], dtype=torch.bool, device=q.device)
            scores = scores.masked_fill(later.triu(first_query + 1), -math.inf)
        weights = torch.ops.aten._safe_softmax.default(scores, -1)
        return (torch.dropout(weights, dropout, True) @ _wide(v)).to(dtype)


def _attention_again(*arguments: Any) -> Tensor:
    if arguments[7]:
        raise UnsupportedError("attention with dropout has no second derivative in exact mode")
    return attention(*arguments)


def second_derivatives() -> contextlib.AbstractContextManager[Any]:
    formulas = {"rms_norm": rms_norm, "cross_entropy": cross_entropy, "attention": _attention_again}
    return mock.patch.dict(_layer_gradients.PLAIN, formulas)
