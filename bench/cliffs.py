#!/usr/bin/env python3
"""Time the array functions on inputs that leave their first estimates, beside ordinary inputs.

Each figure is in nanoseconds for an element: the best of 300 calls on 4,096 elements.
"""

from __future__ import annotations

import functools
import timeit
from typing import Any

import numpy as np

import lastbit

COUNT = 4096


def nanoseconds(op: str, *operands: Any) -> float:
    call = functools.partial(getattr(lastbit, op), *operands, out=np.empty_like(operands[0]))
    return min(timeit.repeat(call, number=1, repeat=300)) * 1e9 / COUNT


def main() -> None:
    rng = np.random.default_rng(0)
    x, y = rng.uniform(0.01, 10, COUNT), rng.uniform(-5, 5, COUNT)
    turns = np.arange(1, COUNT + 1) * (np.pi / 2)
    whole = rng.integers(95_000_000, 105_000_000, COUNT).astype(float)
    cases: list[tuple[str, str, list[Any], list[Any]]] = [
        *((op, "f64, at multiples of pi/2", [turns], [y]) for op in ("sin", "cos", "tan")),
        ("log", "f32, of subnormals", [(x * 1e-40).astype("f4")], [x.astype("f4")]),
        ("pow", "f64, squares of whole numbers near 10^8", [whole, np.full(COUNT, 2.0)], [x, y]),
    ]
    print(f"{'':46}{'time':>8}{'ordinary':>10}")
    for op, title, slow, ordinary in cases:
        print(f"{op} in {title:39}{nanoseconds(op, *slow):8.2f}{nanoseconds(op, *ordinary):10.2f}")


if __name__ == "__main__":
    main()
