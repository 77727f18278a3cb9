#!/usr/bin/env python3
"""Time lastbit's NumPy functions beside NumPy's own, from one Python float to a large array.

Each figure is lastbit's time over NumPy's. It compares the lower quartiles of batches that run in
shuffled order, which a busy machine disturbs little. The last column instead compares a large
contiguous call with the C array function that it calls.
"""

from __future__ import annotations

import argparse
import json
import random
import time
import timeit
from typing import Any

import numpy as np

import lastbit
from lastbit import _catalog, _dtypes
from lastbit._numpy_names import NUMPY_NAMES

IN_NUMPY = {op: name for name, op in NUMPY_NAMES.items()}
BATCH_SECONDS = 2e-4


def timer(function: Any, operands: list[Any], **options: Any) -> timeit.Timer:
    """Times the call as a program would write it, with no lambda around it."""
    names = {f"x{i}": operand for i, operand in enumerate(operands)}
    arguments = ", ".join([*names, *(f"{name}={name}" for name in options)])
    return timeit.Timer(
        f"f({arguments})", timer=time.thread_time, globals={"f": function, **names, **options}
    )


def race(ours: timeit.Timer, theirs: timeit.Timer, repeats: int) -> dict[str, float]:
    ours.timeit(1)
    calls = max(1, int(BATCH_SECONDS / (ours.timeit(3) / 3)))
    turns = [0, 1] * repeats
    random.Random(0).shuffle(turns)
    times: tuple[list[float], list[float]] = [], []
    for turn in turns:
        times[turn].append((ours, theirs)[turn].timeit(calls) / calls * 1e9)
    first, second = (sorted(each)[repeats // 4] for each in times)
    return {"lastbit_ns": first, "other_ns": second, "ratio": first / second}


def cases(arrays: list[Any], count: int) -> dict[str, list[Any]]:
    """By name, the operands. Each array has three times `count` elements."""
    *others, last = (each[:1] for each in arrays)
    return {
        "float": [*others, float(last[0])],
        "scalar": [each[0] for each in arrays],
        "1": [*others, last],
        "100": [each[:100] for each in arrays],
        "100[::2]": [each[:200:2] for each in arrays],
        "10x10.T": [each[:200].reshape(10, 20)[:, :10].T for each in arrays],
        "1000[::3]": [each[:3000:3] for each in arrays],
        "large": [each[:count] for each in arrays],
        "large[::2]": [each[: 2 * count : 2] for each in arrays],
        "large[::3]": [each[::3] for each in arrays],
    }


def measure(op: str, type: str, mode: str, count: int, repeats: int) -> dict[str, dict[str, float]]:
    in_c = _catalog.array_function(op, type, mode)
    ours, theirs = getattr(lastbit, op), getattr(np, IN_NUMPY.get(op, op), None)
    options = {} if mode == "exact" else {"mode": mode}
    rng, dtype = np.random.default_rng(0), _dtypes.dtype_of(type)
    arrays = [rng.uniform(0.01, 10, 3 * count).astype(dtype) for _ in range(ours.nin)]
    given = cases(arrays, count)
    if ours.nin == 1 and not lastbit.has(op, "f64"):
        del given["float"]
    row = {
        name: race(timer(ours, operands, **options), timer(theirs, operands), repeats)
        for name, operands in given.items()
        if theirs
    }
    if theirs:
        one, out = given["1"], ours(*given["1"])
        row["1, out="] = race(
            timer(ours, one, out=out, mode=mode), timer(theirs, one, out=out), repeats
        )
        whole = [np.ones(1, np.int64) for _ in one]
        others: dict[str, tuple[list[Any], dict[str, Any]]] = {
            "dtype=": (one, {"dtype": dtype.type}),
            "widened": ([each.astype(np.float16) for each in one], {"dtype": dtype}),
            "where=": (one, {"out": out, "where": np.ones(1, bool)}),
            "integers": (whole, {}),
            "mixed": ([*one[1:], whole[0].astype(np.int8)], {"out": out}),
        }
        if not lastbit.has(op, "f64"):
            del others["integers"]
        for name, (operands, more) in others.items():
            ours_timer = timer(ours, operands, **options, **more)
            row[name] = race(ours_timer, timer(theirs, operands, **more), repeats)
    out = ours(*given["large"], **options)
    addresses = [array.ctypes.data for array in (*given["large"], out)]
    with_out = timer(ours, given["large"], out=out, **options)
    return row | {"over C": race(with_out, timer(in_c, [count, *addresses]), repeats)}


def print_table(rows: list[dict[str, Any]]) -> None:
    names = max((list(row["cases"]) for row in rows), key=len)
    print(" " * 14 + "".join(f"{name:>11}" for name in names))
    for row in rows:
        cells = (f"{row['cases'][n]['ratio']:.2f}" if n in row["cases"] else "" for n in names)
        print(f"{row['op']:10}{row['type']:4}" + "".join(f"{cell:>11}" for cell in cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    usual = ["add", "div", "sqrt", "exp", "log", "sin", "pow"]
    parser.add_argument("ops", nargs="*", default=usual)
    parser.add_argument("--type", default="f32,f64", help="one or more, with commas between")
    parser.add_argument("--mode", default="exact")
    parser.add_argument("--count", type=int, default=10**6, help="elements in a large array")
    parser.add_argument("--repeats", type=int, default=40)
    parser.add_argument("--json", action="store_true", help="with the times in nanoseconds")
    options = parser.parse_args()
    if options.count < 1000 or options.repeats < 1:
        parser.error("--count must be at least 1000, and --repeats at least 1")
    settings = options.mode, options.count, options.repeats
    try:
        with np.errstate(all="ignore"):
            rows = [
                {"op": op, "type": type, "cases": measure(op, type, *settings)}
                for type in options.type.split(",")
                for op in options.ops
            ]
    except lastbit.Error as error:
        parser.error(str(error))
    if options.json:
        print(json.dumps(rows))
        return
    print(f"{options.mode} mode on {lastbit.cpu_path()}, over NumPy {np.__version__}")
    print_table(rows)


if __name__ == "__main__":
    main()
