"""Exact mode's kernels for all but the elementwise operators. Each file is one family."""

from __future__ import annotations

import contextlib
import importlib
import pkgutil
from collections.abc import Iterator

from . import attention, autocast, detours, generators, initialisers, plain
from .table import replacements

__all__ = ["replacements", "surroundings"]

for _family in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_family.name}")


@contextlib.contextmanager
def surroundings() -> Iterator[None]:
    """What else must change while the replacements are in force."""
    with (
        autocast.as_on_cuda(),
        attention.causal_biases(),
        plain.second_derivatives(),
        detours.closed(),
        generators.shared(),
        initialisers.without_lapack(),
    ):
        yield
