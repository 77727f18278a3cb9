"""Seeded calls of each sum and product, which a device and the reference can both make."""

from __future__ import annotations

import zlib
from typing import Any, NamedTuple

import numpy as np
import values
from values import Random

FUNCTIONS = ("sum", "mean", "sum_squares", "dot", "cumsum", "index_sum", "matmul")


class Problem(NamedTuple):
    function: str
    arguments: tuple[Any, ...]
    to: str

    def on(self, device: Any, **options: Any) -> np.ndarray:
        """`device` is a calls.Device, or the module `reference`."""
        return getattr(device, self.function)(*self.arguments, to=self.to, **options)

    def __str__(self) -> str:
        shown = (
            f"{a.shape} by {a.strides} bytes" if isinstance(a, np.ndarray) else str(a)
            for a in self.arguments
        )
        return f"{self.function}({', '.join(shown)}) to {self.to}"

    def scattered(self, rng: Random) -> Problem:
        moved = (values.scattered(rng, a) if _has_values(a) else a for a in self.arguments)
        return self._replace(arguments=tuple(moved))


def _has_values(argument: object) -> bool:
    return isinstance(argument, np.ndarray) and argument.dtype != np.int64


def seeded(*names: object) -> Random:
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


def make(
    function: str,
    rng: Random,
    rows: int,
    length: int,
    kind: str,
    type: str,
    to: str = "",
    across: bool = False,
) -> Problem:
    """Sums of `length` terms. With `across`, neighbours in memory belong to different sums."""
    to, order = to or type, "F" if across else "C"
    x = np.asarray(values.KINDS[kind](rng, (rows, length), type), order=order)
    # What is added inside the rounding: nothing, or an array of either type that is allowed.
    added = rng.choice(["", type, to])
    if function == "dot":
        y = np.asarray(values.factors(kind, rng, x.shape, type), order=order)
        return Problem(function, (x, y, 1), to)
    if function == "index_sum":
        size = int(rng.choice([1, 3, 40]))
        base = values.KINDS[kind](rng, (rows, size), added) if added else None
        return Problem(function, (x, 1, rng.integers(0, size, length), size, base), to)
    if function == "matmul":
        columns = int(rng.integers(1, 20 if length < 5000 else 4))
        b = np.asarray(values.factors(kind, rng, (columns, length), type), order=order).T
        bias = values.KINDS[kind](rng, (columns,), added) if added else None
        return Problem(function, (x, b, bias), to)
    return Problem(function, (x, 1), to)
