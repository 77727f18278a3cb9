"""A formula's steps as one operation each, for a graph that the compiler fuses."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from .._tensors import working_dtype
from . import _one_pass
from ._formula_steps import COMPARISONS, Steps

aten = torch.ops.aten
_MIRRORED = {"lt": "gt", "le": "ge"}


def _held(f: Steps, x: Any, device: torch.device) -> Any:
    x = f.to(f.dtype, x)
    return x if isinstance(x, Tensor) else torch.scalar_tensor(x, dtype=f.dtype, device=device)


def _compare(name: str, f: Steps, x: Any, y: Any) -> Any:
    if not isinstance(x, Tensor):
        name, x, y = _MIRRORED.get(name, name), y, x
    return getattr(torch, name)(f.to(f.dtype, x), f.to(f.dtype, y))


def _select(f: Steps, condition: Any, x: Any, y: Any) -> Any:
    if not isinstance(condition, Tensor):
        return f.to(f.dtype, x if condition else y)
    tensors = [each for each in (condition, x, y) if isinstance(each, Tensor)]
    device = next((each.device for each in tensors if not each.is_cpu), condition.device)
    return aten.where.self(condition, _held(f, x, device), _held(f, y, device))


def _extreme(side: int, f: Steps, x: Any, y: Any) -> Any:
    """The greater for the side 1, and the lesser for -1."""
    beats, matches = (f.gt, f.ge) if side > 0 else (f.lt, f.le)
    if not isinstance(y, Tensor) and not math.isnan(y):
        # Inductor expands an operand at each use, and limits are often nested.
        wins = matches if math.copysign(1, y) == side else beats
        return f.where(wins(y, x), y, f.mul(x, 1))
    # This is right for two zeros, and for NaN.
    tie = f.add(x, y) if side > 0 else f.mul(f.sub(f.mul(x, -1), y), -1)
    return f.where(beats(x, y), x, f.where(beats(y, x), y, f.where(aten.abs(tie) > 0, x, tie)))


# With eager's bits: aten.trunc and aten.round call its kernels, and the product mends a NaN.
_PLAIN: dict[str, Callable[..., Any]] = {
    **{name: functools.partial(_compare, name) for name in COMPARISONS},
    "and": lambda _, first, second: first & second,
    "or": lambda _, first, second: first | second,
    "select": _select,
    "abs": lambda f, x: f.mul(aten.abs(f.to(f.dtype, x)), 1),
    "trunc": lambda f, x: aten.trunc(f.to(f.dtype, x)),
    "round": lambda f, x: aten.round(f.to(f.dtype, x)),
    "max": functools.partial(_extreme, 1),
    "min": functools.partial(_extreme, -1),
}


def steps(function: Callable[..., Tensor], dtype: torch.dtype) -> Steps:
    """`function` calls one of the catalogue, and takes its name, its type and its operands."""

    def call(name: str, dtype: torch.dtype, *operands: Any) -> Any:
        if name != "select" and not any(isinstance(each, Tensor) for each in operands):
            return _one_pass.on_numbers(name, dtype, *operands)
        if name in _PLAIN:
            return _PLAIN[name](Steps(call, dtype), *operands)
        return function(name, dtype, *operands)

    return Steps(call, working_dtype(dtype))
