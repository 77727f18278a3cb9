"""Calls the functions of <lastbit/random.h>, and writes out the formulas of docs/random.md."""

from __future__ import annotations

import ctypes
import functools

import calls
import numpy as np
from layer_formulas import philox
from values import type_of, widen

SEED, NUMBER = 0x0123456789ABCDEF, 2**40 + 7
# The numbers that each is given, unless a test has others.
CALLS = {
    "uniform": (-0.3, 1.7),
    "normal": (0.1, 2.3),
    "exponential": (0.7,),
    "random_integers": (-(2**62), 2**63 - 5),
    "bernoulli": (0.3,),
    "dropout": (0.1,),
    "dropout_backward": (1.3,),
}


class Draw(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("seed", ctypes.c_uint64),
        ("number", ctypes.c_uint64),
        ("key", ctypes.c_void_p),
    )


DRAW = ctypes.byref(Draw(ctypes.sizeof(Draw), SEED, NUMBER))


def checkered(shape: tuple[int, ...]) -> np.ndarray:
    return np.indices(shape).sum(0) % 3 > 0


def call(device: calls.Device, name: str, x: np.ndarray, *numbers: float) -> list[np.ndarray]:
    """The results, which have the layout of x. A variate overwrites x."""
    numbers = numbers or CALLS[name]
    out, mask = np.empty_like(x), np.empty_like(x, bool)
    if name == "random_integers":
        out = np.empty_like(x, np.float64)
        device.call("lb_random_integers", DRAW, *map(ctypes.c_int64, numbers), out)
        return [out.view(np.int64)]
    arguments, results = {
        "bernoulli": ([DRAW, *numbers, mask], [mask]),
        "dropout": ([DRAW, x, *numbers, out, mask], [out, mask]),
        "dropout_backward": ([x, np.asarray(checkered(x.shape)), *numbers, out], [out]),
    }.get(name, ([DRAW, *numbers, x], [x]))
    device.call(f"lb_{name}", *arguments)
    return results


@functools.cache
def _words() -> list[int]:
    key = [(w[0] << 32 | w[1]) for w in (philox(SEED, i, NUMBER) for i in range(2))]
    return [word for position in range(2048) for word in philox(*key, position)]


def _joined(count: int, each: int) -> list[int]:
    words = _words()
    return [sum(words[i * each + k] << 32 * k for k in range(each)) for i in range(count)]


def _variates(name: str, count: int, type: str, numbers: tuple[float, ...]) -> np.ndarray:
    """Before the bounds of the result's type."""
    working, bits = (np.float64, 64) if type == "f64" else (np.float32, 32)

    def step(op: str, *operands: object) -> np.ndarray:
        return calls.Device().map(op, *(np.asarray(x, working) for x in operands))

    odd = np.array([word >> 1 | 1 for word in _joined(count + count % 2, bits // 32)])
    v = odd.astype(working) * working(2.0 ** (1 - bits))
    if name == "uniform":
        return step("fma", v, numbers[1] - numbers[0], numbers[0])
    if name == "exponential":
        return -step("log1p", -np.minimum(v, np.nextafter(working(1), 0))) / working(numbers[0])
    radius, angle = np.sqrt(-2 * step("log", v[::2])), v[1::2] * working(2 * np.pi)
    z = np.stack([radius * step(op, angle) for op in ("cos", "sin")], 1).ravel()
    return step("fma", z, numbers[1], numbers[0])


def _rounded(x: np.ndarray, type: str) -> np.ndarray:
    return x if type == type_of(x) else calls.Device().map(f"to_{type}", x, to=type)


def expected(name: str, x: np.ndarray, *numbers: float) -> list[np.ndarray]:
    numbers, type = numbers or CALLS[name], type_of(x)
    if name == "random_integers":
        least, greatest = numbers
        drawn = [least + (w * (greatest - least + 1) >> 128) for w in _joined(x.size, 4)]
        return [np.array(drawn, np.int64).reshape(x.shape)]
    if name in ("uniform", "normal", "exponential"):
        return [_rounded(_variates(name, x.size, type, numbers)[: x.size].reshape(x.shape), type)]
    happens = (np.array(_joined(x.size, 1)) < int(numbers[0] * 2**32)).reshape(x.shape)
    if name == "bernoulli":
        return [happens]
    working = np.float64 if type == "f64" else np.float32
    with np.errstate(all="ignore"):
        drops = name == "dropout"
        mask = ~happens if drops else checkered(x.shape)
        scale = 1 / np.float64(1 - numbers[0]) if drops else numbers[0]
        y = np.where(mask, widen(x).astype(working) * working(scale), 0)
    return [_rounded(np.where(np.isnan(y), np.nan, y), type), mask][: 1 + drops]
