"""Calls the functions of <lastbit/convolution.h>, and lists their terms for the reference."""

from __future__ import annotations

import ctypes
from typing import NamedTuple

import numpy as np
import reference
from calls import Device, blank
from values import narrow, type_of, widen


class Options(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("groups", ctypes.c_int64),
        *((name, ctypes.c_int64 * 3) for name in ("stride", "padding", "dilation")),
        ("transposed", ctypes.c_bool),
    )


class Convolution(NamedTuple):
    """The shapes of one that is not transposed, and its options."""

    x: tuple[int, ...]
    weight: tuple[int, ...]
    y: tuple[int, ...]
    stride: tuple[int, ...] = (1, 1, 1)
    padding: tuple[int, ...] = (0, 0, 0)
    dilation: tuple[int, ...] = (1, 1, 1)
    groups: int = 1

    def options(self, transposed: bool = False) -> object:
        arrays = self.stride, self.padding, self.dilation
        return ctypes.byref(Options(ctypes.sizeof(Options), self.groups, *arrays, transposed))

    def on(self, device: Device, operands: list[np.ndarray], outs: list[np.ndarray]) -> None:
        """Writes y, the transposed convolution of dy, and the weight's gradient."""
        x, weight, dy, y_bias, x_bias = operands
        device.call("lb_convolution", x, weight, y_bias, self.options(), outs[0])
        device.call("lb_convolution", dy, weight, x_bias, self.options(True), outs[1])
        device.call("lb_convolution_weight_gradient", x, dy, self.options(), outs[2])

    def operand_shapes(self) -> list[tuple[int, ...]]:
        return [self.x, self.weight, self.y, self.y[1:2], self.x[1:2]]

    def room(self, type: str) -> list[np.ndarray]:
        return [blank(shape, type) for shape in (self.y, self.x, self.weight)]

    def meetings(self) -> list[np.ndarray]:
        """The elements of x, of the weight and of y that each term joins."""
        axes = len(self.x) - 2
        item, output, *rest = np.indices((*self.y, *self.weight[1:])).reshape(2 * axes + 3, -1)
        places, channel, taps = rest[:axes], rest[axes], rest[axes + 1 :]
        steps = zip(places, taps, self.stride, self.padding, self.dilation)
        at = [place * s - p + tap * d for place, tap, s, p, d in steps]
        kept = np.all([(a >= 0) & (a < size) for a, size in zip(at, self.x[2:])], axis=0)
        first = output // (self.y[1] // self.groups) * self.weight[1]
        indices = (item, first + channel, *at), (output, channel, *taps), (item, output, *places)
        return [
            np.ravel_multi_index([each[kept] for each in index], shape)
            for index, shape in zip(indices, (self.x, self.weight, self.y))
        ]

    def expected(self, operands: list[np.ndarray], to: str) -> list[np.ndarray]:
        x, weight, dy, y_bias, x_bias = operands
        in_x, in_weight, in_y = self.meetings()
        xs, weights, dys = x.ravel()[in_x], weight.ravel()[in_weight], dy.ravel()[in_y]
        return [
            _sums(xs, weights, in_y, self.y, y_bias, to),
            _sums(dys, weights, in_x, self.x, x_bias, to),
            _sums(xs, dys, in_weight, self.weight, None, to),
        ]


def _sums(
    a: np.ndarray, b: np.ndarray, owners: np.ndarray, shape: tuple, bias: object, to: str
) -> np.ndarray:
    """Each result gets a row with its bias and its factors, and then zeros."""
    order = np.argsort(owners, kind="stable")
    owners = owners[order]
    columns = 1 + np.arange(len(owners)) - np.searchsorted(owners, owners)
    rows = np.zeros((2, np.prod(shape), 1 + columns.max(initial=0)))
    rows[:, owners, columns] = widen(a)[order], widen(b)[order]
    if bias is not None:
        biases = np.broadcast_to(widen(bias).reshape(-1, *[1] * (len(shape) - 2)), shape)
        rows[0, :, 0], rows[1, :, 0] = biases.ravel(), 1
    return reference.dot(*narrow(rows, type_of(a)), axis=1, to=to).reshape(shape)


def drawn(rng: np.random.Generator) -> Convolution:
    """Its result may be larger or smaller than the windows that fit."""
    axes, groups, batch = rng.integers(1, 4, 3).tolist()
    inputs, outputs = rng.choice([1, 2, 9], 2).tolist()
    most = [20, 8, 5][axes - 1]
    places, taps, results, stride, padding, dilation = (
        tuple(rng.integers(low, high, axes).tolist())
        for low, high in [(1, most), (1, 4), (1, most), (1, 4), (0, 3), (1, 4)]
    )
    x, y = (batch, groups * inputs, *places), (batch, groups * outputs, *results)
    return Convolution(x, (y[1], inputs, *taps), y, stride, padding, dilation, groups)
