"""The activations that have several results, or that split their operand."""

from __future__ import annotations

from typing import Any

from torch import Tensor

from .. import _formulas
from .._formula_steps import Steps
from .._one_pass import formula
from .table import axis_of, elementwise, floats, need


def _with_decay(f: Steps, x: Any) -> Any:
    return _formulas.log_sigmoid(f, x), f.exp(f.mul(f.abs(x), -1))


@elementwise("log_sigmoid_forward")
def _log_sigmoid(x: Tensor) -> Any:
    """Only stock's backward kernel for the CPU reads the second result."""
    need(floats(x))
    if x.is_cuda:
        return formula(_formulas.log_sigmoid, x), x.new_empty(0)
    return formula(_with_decay, x, out=(x.new_empty(x.shape), x.new_empty(x.shape)))


def _prelu_gradients(f: Steps, x: Any, weight: Any, g: Any) -> Any:
    return _formulas.leaky_relu_backward(f, g, x, weight), f.where(f.gt(x, 0), 0, f.mul(x, g))


@elementwise("_prelu_kernel_backward")
def _prelu_backward(grad: Tensor, x: Tensor, weight: Tensor) -> Any:
    need(floats(grad, x, weight))
    return formula(_prelu_gradients, x, weight, grad)


def _halves(x: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    need(x.dim())
    half, odd = divmod(x.shape[axis_of(x, axis)], 2)
    need(not odd)
    return x.narrow(axis, 0, half), x.narrow(axis, half, half)


def _gated(f: Steps, x: Any, gate: Any) -> Any:
    return f.mul(x, f.sigmoid(gate))


def _gate_gradient(f: Steps, g: Any, x: Any, gate: Any) -> Any:
    return f.mul(f.mul(f.mul(f.sigmoid(gate), f.sigmoid(f.mul(gate, -1))), x), g)


@elementwise("glu")
def _glu(x: Tensor, axis: int) -> Any:
    need(floats(x))
    return formula(_gated, *_halves(x, axis))


@elementwise("glu_backward")
def _glu_backward(grad: Tensor, x: Tensor, axis: int) -> Tensor:
    values, gates = _halves(x, axis)
    need(floats(grad, x) and grad.shape == values.shape)
    out = x.new_empty(x.shape)
    first, second = _halves(out, axis)
    formula(_gated, grad, gates, out=first)
    formula(_gate_gradient, grad, values, gates, out=second)
    return out
