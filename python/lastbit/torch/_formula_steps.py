"""What a formula is written with: `f.fma(x, y, 1)`, or `f.where(f.gt(x, 0), x, f.exp(x))`.

A step is a function of the catalogue, or one of those below. Its operands are first converted to
`f.dtype`, which is f32 or f64, and its result is rounded once. Every NaN that a step computes is
the positive quiet one.

    abs trunc round         round takes a tie to the even integer
    min max                 NaN if either is NaN; -0 is less than +0
    lt le gt ge eq ne       conditions, which `both` and `either` join
    where                   keeps the bits of what it chooses

A formula may not branch on its operands, not even on numbers.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import torch

from .. import _catalog, _gradients
from .._tensors import TYPES, working_dtype

COMPARISONS = ("lt", "le", "eq", "ne")
LOGIC = ("and", "or")
# The catalogue lacks these in f64, where they are formulas themselves.
_COMPOSED: dict[str, Callable[..., Any]] = {
    "sigmoid": lambda f, x: _gate(f, x, f.exp(f.mul(f.abs(x), -1))),
    "silu": lambda f, x: f.mul(x, f.sigmoid(x)),
    "softplus": lambda f, x: f.add(f.max(x, 0), f.log1p(f.exp(f.mul(f.abs(x), -1)))),
    "erfc": lambda f, x: f.sub(1, f.erf(x)),
    "gelu": lambda f, x: f.mul(f.mul(x, 0.5), f.erfc(f.mul(x, -math.sqrt(0.5)))),
    "gelu_tanh": lambda f, x: f.mul(x, _gradients.gelu_gate(f, x, f.mul(x, x))),
}


def _gate(f: Steps, x: Any, decay: Any) -> Any:
    return f.div(f.where(f.lt(x, 0), decay, 1), f.add(decay, 1))


class Steps(_gradients.Steps):
    def __getattr__(self, name: str) -> Any:
        if name in _COMPOSED and not _catalog.has(name, TYPES[self.dtype]):
            return lambda x: _COMPOSED[name](self, x)
        return super().__getattr__(name)

    @property
    def wide(self) -> Steps:
        """The same steps in f64, in which Python computes with numbers."""
        return Steps(self.call, torch.float64)

    def gt(self, x: Any, y: Any) -> Any:
        return self.lt(y, x)

    def ge(self, x: Any, y: Any) -> Any:
        return self.le(y, x)

    def both(self, first: Any, second: Any) -> Any:
        return self.call("and", torch.bool, first, second)

    def either(self, first: Any, second: Any) -> Any:
        return self.call("or", torch.bool, first, second)

    def where(self, condition: Any, x: Any, y: Any) -> Any:
        return self.select(condition, x, y)

    def to(self, dtype: torch.dtype, x: Any) -> Any:
        """A float is rounded once. As in PyTorch, an integer goes through the working type."""
        source = getattr(x, "dtype", None)
        if source not in TYPES and source != dtype:
            source = working_dtype(dtype)
            x = self.call("mul", source, x, 1)
        return x if source == dtype else self.call(f"to_{TYPES[dtype]}", source, x)
