"""Closes the ways by which torch.nn's Python goes round the operators on some devices only."""

from __future__ import annotations

import contextlib
import importlib
from collections.abc import Iterator, Sequence
from typing import Any
from unittest import mock

import torch
from torch import Tensor

_nn = torch._C._nn


class _Decompositions:
    """Asked to be deterministic on a GPU, torch.nn.functional imports formulas of these names."""

    @classmethod
    def import_module(cls, name: str) -> Any:
        return cls() if name == "torch._decomp.decompositions" else importlib.import_module(name)

    def __getattr__(self, name: str) -> Any:
        return getattr(importlib.import_module("torch._decomp.decompositions"), name)

    max_pool3d_with_indices = staticmethod(_nn.max_pool3d_with_indices)
    upsample_bicubic2d_vec = staticmethod(_nn.upsample_bicubic2d)

    @staticmethod
    def _upsample_linear_vec(x: Tensor, *options: Any) -> Tensor:
        return (_nn.upsample_bilinear2d if x.dim() == 4 else _nn.upsample_trilinear3d)(x, *options)

    @staticmethod
    def _replication_pad(x: Tensor, padding: Sequence[int]) -> Tensor:
        return _nn.pad(x, padding, "replicate")


@contextlib.contextmanager
def closed() -> Iterator[None]:
    """MultiheadAttention and TransformerEncoder also have fused kernels for inference."""
    was_enabled = torch.backends.mha.get_fastpath_enabled()
    with mock.patch("torch.nn.functional.importlib", _Decompositions):
        torch.backends.mha.set_fastpath_enabled(False)
        try:
            yield
        finally:
            torch.backends.mha.set_fastpath_enabled(was_enabled)
