"""Moves a flat tensor's shards between the ranks, as bytes. Each rank owns one shard."""

from __future__ import annotations

from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

from ..._tensor_calls import Memory

# Of our messages between two ranks. A program is unlikely to use it for its own.
_TAG = 0x6C617374


def even_sizes(count: int, parts: int) -> list[int]:
    return [count // parts + (part < count % parts) for part in range(parts)]


class Shards:
    """With `apart` it uses no collective, so another thread may use the group meanwhile. That needs
    a back end with tags."""

    def __init__(self, count: int, group: Any, apart: bool = False) -> None:
        self._group, self._apart = group, apart
        self.rank, self.ranks = dist.get_rank(group), dist.get_world_size(group)
        self._sizes = even_sizes(count, self.ranks)
        self.start, self.size = sum(self._sizes[: self.rank]), self._sizes[self.rank]

    def collect(self, whole: Tensor, rows: Tensor) -> None:
        """Each row becomes this rank's shard of one rank's `whole`."""
        self._exchange(whole, self._sizes, rows, [self.size] * self.ranks)

    def spread(self, rows: Tensor, whole: Tensor) -> None:
        """`whole` becomes every rank's first row, in turn. The other rows are written over."""
        rows[1:] = rows[0]
        self._exchange(rows, [self.size] * self.ranks, whole, self._sizes)

    def _exchange(self, sent: Tensor, sizes: list[int], room: Tensor, expected: list[int]) -> None:
        if not any(self._sizes):
            return
        sizes, expected = ([n * sent.itemsize for n in each] for each in (sizes, expected))
        sent, room = (x.as_strided([x.numel()], [1]).view(torch.uint8) for x in (sent, room))
        if not self._apart:
            dist.all_to_all_single(room, sent, expected, sizes, group=self._group)
            return
        works = []
        for rank, (given, taken) in enumerate(zip(sent.split(sizes), room.split(expected))):
            if rank == self.rank:
                taken.copy_(given)
                continue
            if len(taken):
                works.append(dist.irecv(taken, group=self._group, tag=_TAG, group_src=rank))
            if len(given):
                works.append(dist.isend(given, group=self._group, tag=_TAG, group_dst=rank))
        for work in works:
            work.wait()


def reduce_in_shards(name: str, tensor: Tensor, group: Any, apart: bool = False) -> None:
    """Each rank takes the "sum" or "mean" of its shard of all the tensors, and hands it back."""
    with torch.inference_mode():
        whole = tensor.contiguous()
        shards = Shards(whole.numel(), group, apart)
        rows, total = whole.new_empty(shards.ranks, shards.size), whole.new_empty(shards.size)
        shards.collect(whole, rows)
        if whole.is_floating_point():
            Memory.call(name, rows, total)
        else:
            torch.sum(rows, 0, dtype=total.dtype, out=total)
        rows[0] = total
        shards.spread(rows, whole)
        if not tensor.is_contiguous():
            tensor.copy_(whole)
