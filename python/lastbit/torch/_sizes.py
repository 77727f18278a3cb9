"""Sizes and strides that may be symbolic."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch


def hints(sizes: Sequence[Any]) -> list[Any]:
    """Their values in the call that is being compiled. None for one that depends on data."""
    return [size.node.hint if isinstance(size, torch.SymInt) else size for size in sizes]


def dense_strides(shape: Sequence[Any], like: Sequence[int]) -> list[Any]:
    """Strides for a shape that may be symbolic, with its axes in the order that `like` has."""
    strides, step = [1] * len(shape), 1
    sizes = hints(shape)
    for axis in sorted(range(len(shape)), key=lambda a: (like[a], sizes[a] != 1, -a)):
        strides[axis], step = step, step * torch.sym_max(shape[axis], 1)
    return strides
