#!/usr/bin/env python3
"""Time lastbit's NumPy functions beside the C array functions that they call.

A ratio compares the lower quartiles of calls made in shuffled order, which a busy machine disturbs
little. "new" is a call without out=, and "malloc" the C function between malloc and free.
"""

from __future__ import annotations

import argparse
import ctypes
import json
import random
import time
from collections.abc import Callable

import numpy as np

import lastbit
from lastbit import _catalog, _dtypes

LIBC = ctypes.CDLL(None)
LIBC.malloc.argtypes, LIBC.malloc.restype = [ctypes.c_size_t], ctypes.c_void_p
LIBC.free.argtypes, LIBC.free.restype = [ctypes.c_void_p], None


def nanoseconds(call: Callable[[], object]) -> int:
    start = time.perf_counter_ns()
    call()
    return time.perf_counter_ns() - start


def ratio(ours: Callable[[], object], theirs: Callable[[], object], repeats: int) -> float:
    turns = [0, 1] * repeats
    random.Random(0).shuffle(turns)
    times: tuple[list[int], list[int]] = [], []
    for turn in turns:
        times[turn].append(nanoseconds((ours, theirs)[turn]))
    return sorted(times[0])[repeats // 4] / sorted(times[1])[repeats // 4]


def measure(op: str, type: str, mode: str, count: int, repeats: int) -> dict[str, float]:
    in_c = _catalog.array_function(op, type, mode)
    in_python = getattr(lastbit, op)
    rng, dtype = np.random.default_rng(0), _dtypes.dtype_of(type)
    arrays = [rng.uniform(0.01, 10, count).astype(dtype) for _ in range(lastbit.ops()[op].arity)]
    out = in_python(*arrays, mode=mode)
    addresses, result = [array.ctypes.data for array in arrays], out.ctypes.data

    def c() -> None:
        in_c(count, *addresses, result)

    def c_allocating() -> None:
        memory = LIBC.malloc(out.nbytes)
        in_c(count, *addresses, memory)
        LIBC.free(memory)

    return {
        "c_us": min(nanoseconds(c) for _ in range(repeats)) / 1000,
        "out_over_c": ratio(lambda: in_python(*arrays, mode=mode, out=out), c, repeats),
        "new_over_c": ratio(lambda: in_python(*arrays, mode=mode), c, repeats),
        "new_over_malloc": ratio(lambda: in_python(*arrays, mode=mode), c_allocating, repeats),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", default=["div", "sqrt", "exp", "log", "sin", "pow"])
    parser.add_argument("--type", default="f32")
    parser.add_argument("--mode", default="exact")
    parser.add_argument("--count", type=int, default=10**6, help="elements in each array")
    parser.add_argument("--repeats", type=int, default=400)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if min(options.count, options.repeats) < 1:
        parser.error("--count and --repeats must be at least 1")
    try:
        rows = {
            op: measure(op, options.type, options.mode, options.count, options.repeats)
            for op in options.ops
        }
    except lastbit.Error as error:
        parser.error(str(error))
    if options.json:
        print(json.dumps([{"op": op, **row} for op, row in rows.items()]))
        return
    print(f"{options.count} elements of {options.type}, {options.mode}, {lastbit.cpu_path()}")
    print("              C, us    out= / C     new / C  new / malloc")
    for op, row in rows.items():
        print("{:10}{:9.1f}{:12.3f}{:12.3f}{:14.3f}".format(op, *row.values()))


if __name__ == "__main__":
    main()
