"""A matrix product whose inner axis is split among the ranks, rounded once.

Each rank rounds its partial sums to a wider type, which bounds them closely. The owner of a result
adds the bounds. If both ends round alike, that is the result. For the rest, such as ties, the ranks
add their exact accumulators.
"""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from ..._tensor_calls import Memory
from ..._views import Pointer
from ._shards import Shards, reduce_in_shards

_WORDS = 138  # LB_ACCUMULATOR_WORDS
_ACCUMULATORS_AT_ONCE = 1 << 15
# The bits of a result that is not settled. They are a NaN that no sum gives.
_UNSETTLED = -1
_BITS = {2: torch.int16, 4: torch.int32, 8: torch.int64}


def _bits(x: Tensor) -> Tensor:
    return x.view(_BITS[x.itemsize])


def _product(a: Tensor, b: Tensor, bias: Tensor | None, dtype: torch.dtype) -> Tensor:
    out = a.new_empty(a.shape[0], b.shape[1], dtype=dtype)
    Memory.call("matmul", a, b, bias, out)
    return out


def _parts(a: Tensor, b: Tensor) -> list[Tensor]:
    """Their sum is the product, but for the rounding of the last."""
    first = _product(a, b, None, torch.float32 if a.itemsize == 2 else torch.float64)
    return [first] if a.itemsize < 8 else [first, _product(a, b, -first, torch.float32)]


def _sum(rows: Tensor, out: Tensor) -> Tensor:
    Memory.call("sum", rows, out)
    return out


def _settle(terms: Tensor, last: Tensor, ranks: int, out: Tensor) -> None:
    """The last row of `terms` is free. `last` has the parts that were rounded."""
    kind, reach = torch.finfo(last.dtype), terms[-1]
    # Twice what the roundings can add up to, which leaves room for those of this bound.
    sizes = _sum(last.abs(), last.new_empty(len(out))).mul_(kind.eps)
    reach.copy_(sizes.add_(ranks * kind.smallest_normal))
    if out.itemsize < 8:
        # Partial sums that all round to +0 in the wider type also do so together, in ours.
        reach.mul_(_bits(last).any(0))
    high = _sum(terms, out)
    reach.neg_()
    low = _sum(terms, torch.empty_like(out))
    # An infinity may be an overflow that the other ranks undo, but a NaN is final.
    settled = (_bits(low) == _bits(high)) & (reach > -torch.inf) | terms[:ranks].isnan().any(0)
    _bits(out).masked_fill_(~settled, _UNSETTLED)


def _exactly(a: Tensor, b: Tensor, bias: Tensor | None, places: Tensor, group: Any) -> Tensor:
    sums = places.new_empty(len(places), _WORDS)
    Memory.call("matmul_partials", a, b, bias, places, Pointer(sums))
    used = sums.any(0)
    reduce_in_shards("sum", used, group)
    columns = used.nonzero()[:, 0]
    words = sums.index_select(1, columns)
    reduce_in_shards("sum", words, group)
    sums[:, columns] = words
    out = a.new_empty(len(places))
    Memory.call("round_partials", Pointer(sums), out)
    return out


def split_product(a: Tensor, b: Tensor, bias: Tensor | None, group: Any) -> Tensor:
    """The sum of the ranks' a b, and the bias, which is one row that all of them have."""
    out = a.new_empty(a.shape[0], b.shape[1])
    shards = Shards(out.numel(), group)
    ranks, size = shards.ranks, shards.size
    if ranks == 1 or not out.numel():
        return _product(a, b, bias, a.dtype)

    parts = _parts(a, b)
    terms = parts[0].new_empty(len(parts) * ranks + (bias is not None) + 1, size)
    last = terms[:ranks]
    shards.collect(parts[0], last)
    if parts[1:]:
        last = parts[1].new_empty(ranks, size)
        shards.collect(parts[1], last)
        terms[ranks : 2 * ranks] = last
    del parts
    if bias is not None:
        start = shards.start % len(bias)
        terms[-2] = bias.repeat((start + size) // len(bias) + 1)[start : start + size]
    rows = out.new_empty(ranks, size)
    _settle(terms, last, ranks, rows[0])
    shards.spread(rows, out)

    bits = _bits(out).view(-1)
    unsettled = (bits == _UNSETTLED).nonzero()[:, 0]
    for places in unsettled.split(_ACCUMULATORS_AT_ONCE) if len(unsettled) else ():
        bits[places] = _bits(_exactly(a, b, None if shards.rank else bias, places, group))
    return out


def local_product(a: Tensor, b: Tensor, bias: Tensor | None = None) -> Tensor:
    return _product(a, b, bias, a.dtype)
