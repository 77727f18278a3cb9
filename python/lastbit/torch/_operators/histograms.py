"""histc. A value's bin is floor((x - low) * bins / (high - low)), in f64."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch import Tensor

from .table import floats, kernel, need, need_all


@kernel("histc")
def _histc(x: Tensor, bins: int, low: Any, high: Any) -> Tensor:
    need(floats(x) and bins > 0 and -math.inf < low <= high < math.inf)
    wide = x.reshape(-1).double()
    if low == high and x.numel():
        low, high = wide.aminmax()
        need_all(low.isfinite() & high.isfinite(), "the range of histc is not finite")
        low, high = (torch.where(low == high, end + by, end) for end, by in [(low, -1), (high, 1)])
    inside = (wide >= low) & (wide <= high)
    places = (
        ((wide - low) * bins / (high - low)).masked_fill_(~inside, 0).long().clamp_(max=bins - 1)
    )
    return places.new_zeros(bins).scatter_add_(0, places, inside.long()).to(x.dtype)
