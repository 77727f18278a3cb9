"""Finds PyTorch's private names, or says which one is gone."""

from __future__ import annotations

import pkgutil
from typing import Any

import torch

from .._errors import UnsupportedError


def find(name: str) -> Any:
    """`name` is such as "torch._inductor.lowering:fallback_handler"."""
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError) as error:
        raise UnsupportedError(
            f"lastbit.torch needs {name}, which PyTorch {torch.__version__} lacks ({error}); "
            "it is tested with PyTorch 2.11 and 2.13"
        ) from None


def require(*names: str) -> None:
    for name in names:
        find(name)
