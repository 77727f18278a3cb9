"""Exact mode's kernels for all but the elementwise operators. Each file is one family."""

from . import products, sums
from .table import replacements

__all__ = ["products", "replacements", "sums"]
