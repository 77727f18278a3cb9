"""The formula of each covered operation that the catalogue lacks, by its name in _operations.py.

In a backward formula g is the gradient. Parameters follow the operands.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import torch

from .. import _gradients
from ._formula_steps import Steps

_SMALLEST_EXPONENTS = {torch.float32: -126, torch.float64: -1022}


def lerp(f: Steps, start: Any, end: Any, weight: Any) -> Any:
    """From the nearer end, so that weights of 0 and 1 give the ends."""
    near = f.lt(f.abs(weight), 0.5)
    factor = f.where(near, weight, f.sub(weight, 1))
    return f.fma(factor, f.sub(end, start), f.where(near, start, end))


def _clamp(f: Steps, x: Any, low: Any, high: Any) -> Any:
    return f.min(f.max(x, low), high)


def _is_within(f: Steps, x: Any, low: Any, high: Any) -> Any:
    return f.both(f.ge(x, low), f.le(x, high))


def _passing_nan(step: str) -> Callable[..., Any]:
    def formula(f: Steps, x: Any, y: Any) -> Any:
        return getattr(f, step)(f.where(f.ne(x, x), y, x), f.where(f.ne(y, y), x, y))

    return formula


def _floor(f: Steps, x: Any) -> Any:
    whole = f.trunc(x)
    return f.where(f.lt(x, whole), f.sub(whole, 1), whole)


def _ceil(f: Steps, x: Any) -> Any:
    whole = f.trunc(x)
    return f.where(f.gt(x, whole), f.add(whole, 1), whole)


def _round_places(f: Steps, x: Any, decimals: Any) -> Any:
    return f.div(f.round(f.mul(x, f.exp10(decimals))), f.exp10(decimals))


def _round_tens(f: Steps, x: Any, decimals: Any) -> Any:
    unit = f.exp10(f.mul(decimals, -1))
    return f.mul(f.round(f.div(x, unit)), unit)


def _ldexp(f: Steps, x: Any, exponent: Any) -> Any:
    """By three powers that the type can hold. For a whole exponent only the last product rounds."""
    least = _SMALLEST_EXPONENTS[f.dtype]
    parts = []
    for _ in range(3):
        parts.append(_clamp(f, exponent, least, -least))
        exponent = f.sub(exponent, parts[-1])
    for part in reversed(parts):
        x = f.mul(x, f.exp2(part))
    return x


def _nan_to_num(f: Steps, x: Any, nan: Any, high: Any, low: Any) -> Any:
    finite = f.where(f.eq(x, math.inf), high, f.where(f.eq(x, -math.inf), low, x))
    return f.where(f.ne(x, x), nan, finite)


def _gap(f: Steps, x: Any, y: Any) -> Any:
    """The lesser minus the greater, and 0 for equal infinities."""
    return f.where(f.eq(x, y), 0, f.mul(f.abs(f.sub(x, y)), -1))


def _logaddexp2(f: Steps, x: Any, y: Any) -> Any:
    return f.fma(f.log1p(f.exp2(_gap(f, x, y))), 1 / math.log(2), f.max(x, y))


def _times(logarithm: str) -> Callable[..., Any]:
    def formula(f: Steps, x: Any, y: Any) -> Any:
        product = f.mul(x, getattr(f, logarithm)(y))
        return f.where(f.ne(y, y), product, f.where(f.eq(x, 0), 0, product))

    return formula


def _entropy(f: Steps, x: Any) -> Any:
    product = f.mul(f.mul(x, -1), f.log(x))
    return f.where(f.lt(x, 0), -math.inf, f.where(f.eq(x, 0), 0, product))


def _sinc(f: Steps, x: Any) -> Any:
    angle = f.mul(x, math.pi)
    return f.where(f.eq(x, 0), 1, f.div(f.sin(angle), angle))


def _logit(f: Steps, x: Any) -> Any:
    return f.log(f.div(x, f.sub(1, x)))


def _logit_clamped(f: Steps, x: Any, eps: Any) -> Any:
    return _logit(f, f.where(f.lt(x, eps), eps, f.min(x, f.sub(1, eps))))


def _logit_backward(f: Steps, g: Any, x: Any, eps: Any = 0, outside: Any = math.nan) -> Any:
    is_outside = f.either(f.lt(x, eps), f.gt(x, f.sub(1, eps)))
    return f.where(is_outside, outside, f.div(g, f.mul(x, f.sub(1, x))))


def _softplus(f: Steps, x: Any, beta: Any, threshold: Any) -> Any:
    scaled = f.mul(x, beta)
    return f.where(f.gt(scaled, threshold), x, f.div(f.softplus(scaled), beta))


def _softplus_backward(f: Steps, g: Any, x: Any, beta: Any, threshold: Any) -> Any:
    scaled = f.mul(x, beta)
    return f.mul(g, f.where(f.gt(scaled, threshold), 1, f.sigmoid(scaled)))


def _leaky_relu(f: Steps, x: Any, slope: Any) -> Any:
    return f.where(f.gt(x, 0), x, f.mul(x, slope))


def leaky_relu_backward(f: Steps, g: Any, x: Any, slope: Any) -> Any:
    return f.where(f.gt(x, 0), g, f.mul(g, slope))


def _elu(f: Steps, x: Any, alpha: Any, scale: Any, inner: Any) -> Any:
    below = f.mul(f.expm1(f.mul(x, inner)), f.mul(alpha, scale))
    return f.where(f.gt(x, 0), f.mul(x, scale), below)


def _elu_backward(f: Steps, g: Any, x: Any, alpha: Any, scale: Any, inner: Any) -> Any:
    below = f.mul(f.exp(f.mul(x, inner)), f.mul(f.mul(alpha, scale), inner))
    return f.mul(g, f.where(f.le(x, 0), below, scale))


def _elu_result_backward(f: Steps, g: Any, result: Any, alpha: Any, scale: Any, inner: Any) -> Any:
    below = f.mul(f.add(result, f.mul(alpha, scale)), inner)
    return f.mul(g, f.where(f.le(result, 0), below, scale))


def _mish_backward(f: Steps, g: Any, x: Any) -> Any:
    gate = f.tanh(f.softplus(x))
    return f.mul(g, f.add(_gradients.tanh(f, f.mul(x, f.sigmoid(x)), gate), gate))


def _hardsigmoid(f: Steps, x: Any) -> Any:
    return f.div(_clamp(f, f.add(x, 3), 0, 6), 6)


def _hardswish_backward(f: Steps, g: Any, x: Any) -> Any:
    between = f.mul(g, f.div(f.add(x, 1.5), 3))
    return f.where(f.le(x, -3), 0, f.where(f.lt(x, 3), between, g))


def _hardtanh_backward(f: Steps, g: Any, x: Any, low: Any, high: Any) -> Any:
    return f.where(f.either(f.le(x, low), f.ge(x, high)), 0, g)


def _unless_small(f: Steps, value: Any, x: Any, size: Any) -> Any:
    return f.where(_is_within(f, x, f.mul(size, -1), size), 0, value)


def log_sigmoid(f: Steps, x: Any) -> Any:
    return f.sub(0, f.softplus(f.mul(x, -1)))


_CLAMPS: dict[str, Callable[..., Any]] = {
    "min": lambda f, x, low: f.max(x, low),
    "max": lambda f, x, high: f.min(x, high),
    "min_max": _clamp,
}
FORMULAS: dict[str, Callable[..., Any]] = {
    # Arithmetic
    "add_scaled": lambda f, x, y, alpha: f.fma(y, alpha, x),
    "sub_scaled": lambda f, x, y, alpha: f.fma(y, f.mul(alpha, -1), x),
    "addcmul": lambda f, x, y, z, scale: f.fma(f.mul(y, z), scale, x),
    "addcdiv": lambda f, x, y, z, scale: f.fma(f.div(y, z), scale, x),
    "truncdiv": lambda f, x, y: f.trunc(f.div(x, y)),
    "lerp": lerp,
    "ldexp": _ldexp,
    # Choices
    **{f"{kind}_{ends}": each for kind in ("clamp", "bound") for ends, each in _CLAMPS.items()},
    "maximum": _CLAMPS["min"],
    "minimum": _CLAMPS["max"],
    "fmax": _passing_nan("max"),
    "fmin": _passing_nan("min"),
    "abs": lambda f, x: f.abs(x),
    "heaviside": lambda f, x, value: f.where(f.eq(x, 0), value, f.where(f.gt(x, 0), 1, 0)),
    "nan_to_num": _nan_to_num,
    # Whole numbers
    "trunc": lambda f, x: f.trunc(x),
    "floor": _floor,
    "ceil": _ceil,
    "round": lambda f, x: f.round(x),
    "round_places": _round_places,
    "round_tens": _round_tens,
    "frac": lambda f, x: f.sub(x, f.trunc(x)),
    # Special functions
    "logaddexp": lambda f, x, y: f.add(f.max(x, y), f.softplus(_gap(f, x, y))),
    "logaddexp2": _logaddexp2,
    "xlogy": _times("log"),
    "special_xlog1py": _times("log1p"),
    "special_entr": _entropy,
    "sinc": _sinc,
    "logit": _logit,
    "logit_clamped": _logit_clamped,
    "logit_backward": _logit_backward,
    "logit_clamped_backward": lambda f, g, x, eps: _logit_backward(f, g, x, eps, 0),
    # Activations
    "relu": lambda f, x: f.max(x, 0),
    "threshold": lambda f, x, limit, value: f.where(f.le(x, limit), value, x),
    "threshold_backward": lambda f, g, x, limit: f.where(f.le(x, limit), 0, g),
    "leaky_relu": _leaky_relu,
    "leaky_relu_backward": leaky_relu_backward,
    "_prelu_kernel": _leaky_relu,
    "elu": _elu,
    "elu_backward": _elu_backward,
    "elu_result_backward": _elu_result_backward,
    "hardtanh": _clamp,
    "hardtanh_backward": _hardtanh_backward,
    "hardsigmoid": _hardsigmoid,
    "hardsigmoid_backward": lambda f, g, x: f.where(f.lt(f.abs(x), 3), f.div(g, 6), 0),
    "hardswish": lambda f, x: f.mul(x, _hardsigmoid(f, x)),
    "hardswish_backward": _hardswish_backward,
    "softshrink": lambda f, x, size: f.sub(x, _clamp(f, x, f.mul(size, -1), size)),
    "softshrink_backward": _unless_small,
    "hardshrink": lambda f, x, size: _unless_small(f, x, x, size),
    "hardshrink_backward": _unless_small,
    "mish": lambda f, x: f.mul(x, f.tanh(f.softplus(x))),
    "mish_backward": _mish_backward,
    "softplus": _softplus,
    "softplus_backward": _softplus_backward,
    "log_sigmoid_backward": lambda f, g, x: f.mul(g, f.sigmoid(f.mul(x, -1))),
    "sigmoid_backward": _gradients.sigmoid,
    "tanh_backward": _gradients.tanh,
    "silu_backward": _gradients.silu,
    "gelu_backward": _gradients.gelu,
    "gelu_tanh_backward": _gradients.gelu_tanh,
}
