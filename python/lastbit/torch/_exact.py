"""Exact mode: each covered operation as a formula, the same eager and compiled.

An operation that the catalogue has is one step. The others have several, each rounded correctly,
in f64 for that type and otherwise in f32. The result is rounded once more for a 16-bit type.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import torch

from .. import _catalog
from .._tensors import TYPES
from . import _stepwise
from ._formula_steps import Steps
from ._formulas import FORMULAS
from ._operations import Operation, keeps_scalar_wide

# From here on softplus(x) rounds to x in f32, so a threshold changes nothing.
_LINEAR = 20
# As in stock CUDA, the dividend is first rounded to the result's type.
_QUOTIENTS = ("div", "floordiv", "truncdiv")
# _formula_steps.py has these in every type.
_ACTIVATIONS = ("sigmoid", "silu", "gelu", "gelu_tanh")
# Each is one step in the tensor's own type.
_SHORT: dict[str, Callable[..., Any]] = {
    "convert": lambda f, dtype, x: f.to(dtype, x),
    "neg": lambda f, dtype, x: f.call("mul", dtype, x, -1),
    # The same bits as pow's, sooner.
    "pow 1": lambda f, dtype, x: f.call("mul", dtype, x, 1),
    "pow 2": lambda f, dtype, x: f.call("mul", dtype, x, x),
}


@functools.cache
def _in_catalogue(name: str, dtype: torch.dtype) -> bool:
    return _catalog.has(name, TYPES[dtype])


def is_stepwise(device: torch.device) -> bool:
    """AMD's GPUs run no formulas, so there eager mode takes a step at a time."""
    return device.type == "cuda" and bool(torch.version.hip)


def covers(operation: Operation) -> bool:
    name = operation.name
    if is_stepwise(operation.device):
        # The steps themselves need PyTorch's kernels for these.
        converts = name == "convert" and operation.operands[0].dtype not in TYPES
        if converts or name in ("abs", "trunc", "round"):
            return False
    if name in FORMULAS or name in _SHORT or name in _ACTIVATIONS:
        return True
    return _in_catalogue(name, operation.dtype)


def _has_wide_scalar(operation: Operation) -> bool:
    """A 0-d tensor counts on either device, so that both give one result."""
    return operation.dtype.itemsize == 2 and any(
        keeps_scalar_wide(operation.name, at)
        and (not isinstance(v, torch.Tensor) or (v.dim() == 0 and v.dtype != operation.dtype))
        for at, v in enumerate(operation.operands)
    )


def _is_plain_softplus(beta: Any, threshold: Any) -> bool:
    numbers = not isinstance(beta, torch.Tensor) and not isinstance(threshold, torch.Tensor)
    return numbers and beta == 1 and threshold >= _LINEAR


@functools.cache
def _in_own_type(name: str, dtype: torch.dtype) -> Callable[..., Any]:
    if name in _SHORT:
        return lambda f, x: _SHORT[name](f, dtype, x)
    return lambda f, *operands: f.call(name, dtype, *operands)


@functools.cache
def _in_working_type(name: str, dtype: torch.dtype) -> Callable[..., Any]:
    def function(f: Steps, x: Any, *rest: Any) -> Any:
        if name in _QUOTIENTS and dtype not in (f.dtype, getattr(x, "dtype", None)):
            x = f.call("mul", dtype, x, 1)
        result = FORMULAS[name](f, x, *rest) if name in FORMULAS else getattr(f, name)(x, *rest)
        return f.to(dtype, result)

    return function


def formula_of(operation: Operation) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    """A formula that gives the operation's type, and its operands."""
    name, dtype, operands = operation.name, operation.dtype, operation.operands
    parameters = operation.parameters
    if name == "pow" and not isinstance(operands[1], torch.Tensor) and operands[1] in (1, 2):
        name, operands = "pow 1" if operands[1] == 1 else "pow 2", operands[:1]
    if name == "nan_to_num":
        defaults = 0, torch.finfo(dtype).max, torch.finfo(dtype).min
        parameters = tuple(b if a is None else a for a, b in zip(parameters, defaults))
    is_one_step = name in _SHORT or (
        _in_catalogue(name, dtype)
        and (_is_plain_softplus(*parameters) if parameters else not _has_wide_scalar(operation))
    )
    if is_one_step:
        return _in_own_type(name, dtype), operands
    return _in_working_type(name, dtype), (*operands, *parameters)


def run(operation: Operation, call: Callable[..., torch.Tensor]) -> torch.Tensor:
    """A step at a time. `call` takes a function's name, its type and its operands."""
    function, operands = formula_of(operation)
    return function(_stepwise.steps(call, operation.dtype), *operands)
