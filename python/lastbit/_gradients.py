"""The gradient of each function, as a formula whose every step is a function of the catalogue.

A formula takes `f`, which makes those calls in f32 or f64, and `g`, the gradient of the result.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any

import torch

_CUBIC = 0.044715
_GATE_SLOPE = 2 * math.sqrt(2 / math.pi)
_ERF_SLOPE = 2 / math.sqrt(math.pi)


class Steps:
    """`f.mul(x, y)` is `call("mul", dtype, x, y)`."""

    def __init__(self, call: Callable[..., torch.Tensor], dtype: torch.dtype) -> None:
        self.call, self.dtype = call, dtype

    def __getattr__(self, name: str) -> Callable[..., torch.Tensor]:
        return functools.partial(self.call, name, self.dtype)


def sigmoid(f: Steps, g: Any, result: Any) -> torch.Tensor:
    return f.mul(f.mul(g, f.sub(1, result)), result)


def tanh(f: Steps, g: Any, result: Any) -> torch.Tensor:
    return f.mul(g, _one_less_square(f, result))


def silu(f: Steps, g: Any, x: Any) -> torch.Tensor:
    gate = f.sigmoid(x)
    return f.mul(f.mul(g, gate), f.fma(x, f.sub(1, gate), 1))


def gelu(f: Steps, g: Any, x: Any) -> torch.Tensor:
    """erfc, since 1 + erf cancels."""
    cumulative = f.mul(0.5, f.erfc(f.mul(x, -math.sqrt(0.5))))
    density = f.mul(f.exp(f.mul(f.mul(x, -0.5), x)), 1 / math.sqrt(2 * math.pi))
    return f.mul(g, f.fma(x, density, cumulative))


def gelu_gate(f: Steps, x: Any, square: Any) -> torch.Tensor:
    """gelu_tanh(x) is x sigmoid(u), with u = 2 sqrt(2 / pi) (x + 0.044715 x^3)."""
    return f.sigmoid(f.mul(x, f.fma(square, _GATE_SLOPE * _CUBIC, _GATE_SLOPE)))


def gelu_tanh(f: Steps, g: Any, x: Any) -> torch.Tensor:
    square = f.mul(x, x)
    gate = gelu_gate(f, x, square)
    slope = f.fma(square, 3 * _GATE_SLOPE * _CUBIC, _GATE_SLOPE)
    return f.mul(g, f.fma(f.mul(f.mul(gate, f.sub(1, gate)), x), slope, gate))


def _one_less_square(f: Steps, x: Any) -> torch.Tensor:
    return f.fma(f.mul(x, -1), x, 1)


def _bell(f: Steps, x: Any, height: float) -> torch.Tensor:
    return f.mul(f.exp(f.mul(f.mul(x, -1), x)), height)


def _pow_base(f: Steps, g: Any, _: Any, x: Any, y: Any) -> torch.Tensor:
    return torch.where(y == 0, 0.0, f.mul(g, f.mul(y, f.pow(x, f.sub(y, 1)))))


def _pow_exponent(f: Steps, g: Any, r: Any, x: Any, y: Any) -> torch.Tensor:
    return torch.where((x == 0) & (y >= 0), 0.0, f.mul(g, f.mul(r, f.log(x))))


def _share(f: Steps, g: Any, side: Any, length: Any) -> torch.Tensor:
    """g side / length, taken as 0 at the origin."""
    return torch.where(length == 0, 0.0, f.mul(g, f.div(side, length)))


def _turn(f: Steps, g: Any, side: Any, other: Any) -> torch.Tensor:
    length = f.hypot(side, other)
    return _share(f, f.div(g, length), side, length)


def _same(f: Steps, g: Any, *_: Any) -> Any:
    return g


def _zero(f: Steps, g: Any, *_: Any) -> torch.Tensor:
    return torch.zeros_like(g)


def _whole_quotient(f: Steps, r: Any, x: Any, y: Any) -> torch.Tensor:
    """Minus the number of times that y was taken from x to leave r."""
    return torch.round(f.div(f.sub(r, x), y))


# One formula for each operand. `r` is the result.
FORMULAS: dict[str, list[Callable[..., torch.Tensor]]] = {
    "add": [_same, _same],
    "sub": [_same, lambda f, g, r, x, y: f.mul(g, -1)],
    "mul": [lambda f, g, r, x, y: f.mul(g, y), lambda f, g, r, x, y: f.mul(g, x)],
    "div": [
        lambda f, g, r, x, y: f.div(g, y),
        lambda f, g, r, x, y: f.mul(f.mul(g, -1), f.div(r, y)),
    ],
    "fma": [lambda f, g, r, x, y, z: f.mul(g, y), lambda f, g, r, x, y, z: f.mul(g, x), _same],
    "fmod": [_same, lambda f, g, r, x, y: f.mul(g, _whole_quotient(f, r, x, y))],
    "mod": [_same, lambda f, g, r, x, y: f.mul(f.mul(g, -1), f.floordiv(x, y))],
    "floordiv": [_zero, _zero],
    "pow": [_pow_base, _pow_exponent],
    "hypot": [
        lambda f, g, r, x, y: _share(f, g, x, r),
        lambda f, g, r, x, y: _share(f, g, y, r),
    ],
    "atan2": [
        lambda f, g, r, x, y: _turn(f, g, y, x),
        lambda f, g, r, x, y: _turn(f, g, f.mul(x, -1), y),
    ],
    "rcp": [lambda f, g, r, x: f.mul(f.mul(g, -1), f.mul(r, r))],
    "sqrt": [lambda f, g, r, x: f.div(g, f.mul(r, 2))],
    "rsqrt": [lambda f, g, r, x: f.mul(f.mul(g, -0.5), f.div(r, x))],
    "cbrt": [lambda f, g, r, x: f.div(g, f.mul(f.mul(r, r), 3))],
    "exp": [lambda f, g, r, x: f.mul(g, r)],
    "exp2": [lambda f, g, r, x: f.mul(g, f.mul(r, math.log(2)))],
    "exp10": [lambda f, g, r, x: f.mul(g, f.mul(r, math.log(10)))],
    "expm1": [lambda f, g, r, x: f.mul(g, f.exp(x))],
    "log": [lambda f, g, r, x: f.div(g, x)],
    "log2": [lambda f, g, r, x: f.div(f.div(g, x), math.log(2))],
    "log10": [lambda f, g, r, x: f.div(f.div(g, x), math.log(10))],
    "log1p": [lambda f, g, r, x: f.div(g, f.add(x, 1))],
    "sin": [lambda f, g, r, x: f.mul(g, f.cos(x))],
    "cos": [lambda f, g, r, x: f.mul(f.mul(g, -1), f.sin(x))],
    "tan": [lambda f, g, r, x: f.mul(g, f.fma(r, r, 1))],
    "asin": [lambda f, g, r, x: f.mul(g, f.rsqrt(_one_less_square(f, x)))],
    "acos": [lambda f, g, r, x: f.mul(f.mul(g, -1), f.rsqrt(_one_less_square(f, x)))],
    "atan": [lambda f, g, r, x: f.div(g, f.fma(x, x, 1))],
    "sinh": [lambda f, g, r, x: f.mul(g, f.cosh(x))],
    "cosh": [lambda f, g, r, x: f.mul(g, f.sinh(x))],
    "tanh": [lambda f, g, r, x: tanh(f, g, r)],
    "asinh": [lambda f, g, r, x: f.div(g, f.hypot(x, 1))],
    "acosh": [lambda f, g, r, x: f.div(g, f.mul(f.sqrt(f.sub(x, 1)), f.sqrt(f.add(x, 1))))],
    "atanh": [lambda f, g, r, x: f.div(g, _one_less_square(f, x))],
    "erf": [lambda f, g, r, x: f.mul(g, _bell(f, x, _ERF_SLOPE))],
    "erfc": [lambda f, g, r, x: f.mul(g, _bell(f, x, -_ERF_SLOPE))],
    "sigmoid": [lambda f, g, r, x: sigmoid(f, g, r)],
    "silu": [lambda f, g, r, x: silu(f, g, x)],
    "gelu": [lambda f, g, r, x: gelu(f, g, x)],
    "gelu_tanh": [lambda f, g, r, x: gelu_tanh(f, g, x)],
    "softplus": [lambda f, g, r, x: f.mul(g, f.sigmoid(x))],
}
