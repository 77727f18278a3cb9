"""The data that reductions.py times: Gaussian, a model's, or built to defeat the estimates.

Each kind gives doubles for a shape, a role and a type. Hard data is hard along its last axis.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import numpy as np
from reduction_rows import Shape

Data = Callable[[Shape, int, str], Any]
# The roles: terms, their factors, and an operand that must keep an ordinary size.
TERMS, FACTORS, MILD = range(3)
MODEL_LAYER = "11.mlp.down_proj"
DIGITS = {"f16": 11, "bf16": 8, "f32": 24, "f64": 53}
EXPONENTS = {"f16": 11, "bf16": 123, "f32": 123, "f64": 1019}


def gaussian(device: Any, shape: Shape, role: int, type: str) -> Any:
    return device.gaussian(shape, role)


def model(device: Any, path: str) -> Data:
    """One layer's activations as the terms and its weights as the rest, repeated to any shape."""
    with np.load(path) as file:
        weights = (file[f"{MODEL_LAYER}/weight"].astype(np.uint32) << 16).view(np.float32)
        sources = [device.load(each) for each in (file[f"{MODEL_LAYER}/input"], weights)]

    def repeated(shape: Shape, role: int, type: str) -> Any:
        source = sources[role != TERMS]
        source = source if len(shape) > 1 else source.reshape(-1)
        source = source[(None,) * (len(shape) - source.ndim)]
        counts = [-(-size // has) for size, has in zip(shape, source.shape)]
        return device.xp.tile(source, counts)[tuple(map(slice, shape))]

    return repeated


def _cancelling(device: Any, shape: Shape, role: int, type: str, share: float = 1) -> Any:
    """The second half of the terms cancels the first. They span this share of the exponents."""
    half = device.gaussian((*shape[:-1], shape[-1] // 2), role)
    if role != MILD:
        uniform = half * 1e6 % 2 - 1
        half = half * 2 ** device.xp.round(uniform * share * EXPONENTS[type])
    return device.xp.concatenate([half, -half if role == TERMS else half], -1)


def _ties(device: Any, shape: Shape, role: int, type: str) -> Any:
    """The sum is 1 plus half its last place, and the other terms cancel."""
    x = _cancelling(device, shape, role, type, 0)
    half = shape[-1] // 2
    x[..., 0], x[..., half] = 1, 2.0 ** -DIGITS[type] if role == TERMS else 1
    return x


def _sparse(device: Any, shape: Shape, role: int, type: str) -> Any:
    x = device.gaussian(shape, role)
    return x * (abs(x) > 2.5)


def _infinities(device: Any, shape: Shape, role: int, type: str) -> Any:
    x = device.gaussian(shape, role)
    if role == TERMS:
        x[..., 0] = -np.inf
    return x


@functools.cache
def _hardest_exponent() -> float:
    """The float from -4 to -1 whose exponential lies nearest to a midpoint of floats."""
    x = np.arange(0xBF800000, 0xC0800000, dtype=np.uint32).view(np.float32)
    rest = np.exp(x, dtype=np.float64).view(np.int64) % 2**29
    return float(x[np.argmin(abs(rest - 2**28))])


def _exponentials(device: Any, shape: Shape, role: int, type: str) -> Any:
    """Every exponential of a softmax is hard to round. The factors pick out one term each."""
    x = device.gaussian(shape, role) * 0
    if role == FACTORS and len(shape) > 1:
        x[..., 1:, 1] = shape[-1] ** 0.5
    else:
        x[..., 1:] = _hardest_exponent()
    return x


KINDS: dict[str, Callable[[Any, Shape, int, str], Any]] = {
    "Gaussian": gaussian,
    "ties": _ties,
    "sparse": _sparse,
    "infinities": _infinities,
    "cancelling": _cancelling,
    "cancelling below overflow": functools.partial(_cancelling, share=0.4),
    "exponentials": _exponentials,
    "no estimate": gaussian,  # with LASTBIT_ESTIMATE=none
}
