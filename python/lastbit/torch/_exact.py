"""Exact mode: each covered operation as calls of the catalogue, the same eager and compiled.

An operation that the catalogue has is one call. The others are formulas, each step rounded
correctly, in f64 for that type and otherwise in f32. The result is rounded once more for a 16-bit
type.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import torch

from .. import _catalog, _dtypes, _gradients
from .._gradients import Steps
from .._tensors import TYPES, working_dtype
from ._operations import Operation, keeps_scalar_wide

# From here on softplus(x) rounds to x and sigmoid(x) to 1, so a threshold changes nothing.
_LINEAR = 20
# As in stock CUDA, the dividend is first rounded to the result's type.
_QUOTIENTS = ("div", "floordiv", "truncdiv")


def _lerp(f: Steps, start: Any, end: Any, weight: Any) -> torch.Tensor:
    """From the nearer end, so that weights of 0 and 1 give the ends."""
    step = f.sub(end, start)
    if not isinstance(weight, torch.Tensor):
        weight = _dtypes.rounded(weight, TYPES[f.dtype])
        return f.fma(weight, step, start) if abs(weight) < 0.5 else f.fma(weight - 1, step, end)
    near_start = f.mul(weight, 1).abs() < 0.5
    return torch.where(near_start, f.fma(weight, step, start), f.fma(f.sub(weight, 1), step, end))


def _is_plain_softplus(beta: Any, threshold: Any) -> bool:
    numbers = not isinstance(beta, torch.Tensor) and not isinstance(threshold, torch.Tensor)
    return numbers and beta == 1 and threshold >= _LINEAR


def _softplus(f: Steps, x: Any, beta: Any, threshold: Any) -> torch.Tensor:
    scaled = f.mul(x, beta)
    return torch.where(f.sub(scaled, threshold) > 0, f.mul(x, 1), f.div(f.softplus(scaled), beta))


def _softplus_backward(f: Steps, grad: Any, x: Any, beta: Any, threshold: Any) -> torch.Tensor:
    if _is_plain_softplus(beta, threshold):
        return f.mul(grad, f.sigmoid(x))
    scaled = f.mul(x, beta)
    return f.mul(grad, torch.where(f.sub(scaled, threshold) > 0, 1.0, f.sigmoid(scaled)))


_ARITHMETIC: dict[str, Callable[..., torch.Tensor]] = {
    "add_scaled": lambda f, x, y, alpha: f.fma(y, alpha, x),
    "sub_scaled": lambda f, x, y, alpha: f.fma(y, -alpha, x),
    "addcmul": lambda f, x, y, z, scale: f.fma(f.mul(y, z), scale, x),
    "addcdiv": lambda f, x, y, z, scale: f.fma(f.div(y, z), scale, x),
    # The product makes a NaN canonical again.
    "truncdiv": lambda f, x, y: f.mul(torch.trunc(f.div(x, y)), 1),
    "lerp": _lerp,
    "sigmoid_backward": _gradients.sigmoid,
    "tanh_backward": _gradients.tanh,
}
# These are covered in the types in which the catalogue has the activation itself.
_ACTIVATIONS: dict[str, Callable[..., torch.Tensor]] = {
    "softplus": _softplus,
    "softplus_backward": _softplus_backward,
    "silu_backward": _gradients.silu,
    "gelu_backward": _gradients.gelu,
    "gelu_tanh_backward": _gradients.gelu_tanh,
}
_FORMULAS = _ARITHMETIC | _ACTIVATIONS


def covers(operation: Operation) -> bool:
    return _covers(operation.name, operation.dtype)


@functools.cache
def _covers(name: str, dtype: torch.dtype) -> bool:
    if name in _ACTIVATIONS:
        return _catalog.has(name.removesuffix("_backward"), TYPES[dtype])
    return name in ("convert", "neg", *_ARITHMETIC) or _catalog.has(name, TYPES[dtype])


def _has_wide_scalar(operation: Operation) -> bool:
    """A 0-d tensor counts on either device, so that both give one result."""
    return operation.dtype.itemsize == 2 and any(
        keeps_scalar_wide(operation.name, at)
        and (not isinstance(v, torch.Tensor) or (v.dim() == 0 and v.dtype != operation.dtype))
        for at, v in enumerate(operation.operands)
    )


def single_call(operation: Operation) -> tuple[Any, ...] | None:
    """The function, its type and its operands, if one call of the catalogue is all it takes."""
    name, dtype, operands = operation.name, operation.dtype, operation.operands
    if name == "convert":
        return f"to_{TYPES[dtype]}", operands[0].dtype, operands[0]
    if name == "softplus" and _is_plain_softplus(*operation.parameters):
        return name, dtype, *operands
    if name == "neg":
        return "mul", dtype, *operands, -1
    if name in _FORMULAS or _has_wide_scalar(operation):
        return None
    # The same bits as pow's, sooner.
    if name == "pow" and not isinstance(operands[1], torch.Tensor) and operands[1] in (1, 2):
        return "mul", dtype, operands[0], operands[0] if operands[1] == 2 else 1
    return name, dtype, *operands


def _rounded(operand: Any, dtype: torch.dtype, call: Callable[..., torch.Tensor]) -> Any:
    if not isinstance(operand, torch.Tensor):
        return _dtypes.rounded(_dtypes.rounded(operand, "f32"), TYPES[dtype])
    return operand if operand.dtype == dtype else call("mul", dtype, operand, 1)


def run(operation: Operation, call: Callable[..., torch.Tensor]) -> torch.Tensor:
    """`call` takes a function's name, its type and its operands."""
    if single := single_call(operation):
        return call(*single)
    name, dtype, operands = operation.name, operation.dtype, list(operation.operands)
    f = Steps(call, working_dtype(dtype))
    if name in _QUOTIENTS and dtype != f.dtype:
        operands[0] = _rounded(operands[0], dtype, call)
    if name in _FORMULAS:
        result = _FORMULAS[name](f, *operands, *operation.parameters)
    else:
        result = call(name, f.dtype, *operands)
    return result if dtype == f.dtype else call(f"to_{TYPES[dtype]}", f.dtype, result)
