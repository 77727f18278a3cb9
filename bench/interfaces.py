#!/usr/bin/env python3
"""Time every operation, type and mode through each interface, beside that interface's own peer.

Prints the geometric mean of lastbit's time over the peer's, and the worst operation. Exits with 1
if an interface's exact results are not the library's. docs/bench.md has the method.
"""

from __future__ import annotations

import argparse
import collections
import functools
import json
import multiprocessing
import statistics
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import numpy as np
from interface_calls import CATALOG, INTERFACES, ON_A_GPU, PEER, Case, Run

import lastbit
from lastbit import _dtypes

TYPES = ["f32", "f64", "f16", "bf16"]
MODES = ["exact", "vendor", "fast"]
DISTINCT = 2**17  # inputs; far more than a branch predictor learns
TURN_SECONDS, PATIENCE_SECONDS, MOST_ROUNDS = 5e-4, 0.05, 9


@functools.lru_cache(1)
def inputs(op: str, type: str, seed: int) -> list[Any]:
    """Of both signs and many sizes, unlike those of `lastbit bench`. Each result is finite."""
    rng, shape = np.random.default_rng(seed), (CATALOG[op].arity, DISTINCT)
    drawn = rng.normal(size=shape) * 2 ** rng.uniform(-8, 4, shape)
    drawn = drawn.astype(_dtypes.dtype_of(type))
    return list(drawn[:, np.isfinite(getattr(lastbit, op)(*drawn))])


def race(runs: dict[str, Run]) -> dict[str, float]:
    """The median nanoseconds of a call. The contenders take turns."""

    def seconds(name: str, calls: int) -> float:
        start = time.perf_counter()
        runs[name](calls)
        return (time.perf_counter() - start) / calls

    calls, times = dict.fromkeys(runs, 1), collections.defaultdict(list)
    for name in runs:
        while (took := seconds(name, calls[name])) * calls[name] < TURN_SECONDS:
            calls[name] *= 4
        times[name].append(took)
    end = time.perf_counter() + PATIENCE_SECONDS
    while len(times[name]) < MOST_ROUNDS and time.perf_counter() < end:
        for name in runs:
            times[name].append(seconds(name, calls[name]))
    return {name: statistics.median_low(each) * 1e9 for name, each in times.items()}


def measure(interface: str, case: Case, counts: Sequence[int], seed: int) -> list[dict[str, Any]]:
    made, rows = INTERFACES[interface](case), []
    for count in counts:
        operands = [np.resize(each, count) for each in inputs(case.op, case.type, seed)]
        right = getattr(lastbit, case.op)(*(each[:DISTINCT] for each in operands))
        arrays = [made.put(each) for each in (*operands, np.zeros_like(operands[0]))]
        runs, same = {}, {}
        for name, function in made.functions.items():
            runs[name] = made.bind(function, arrays)
            try:
                runs[name](1)
            except lastbit.UnsupportedError:
                del runs[name]
            if name == "exact" and name in runs:
                got = made.get(arrays[-1]).view(np.uint8)[: right.nbytes]
                same[name] = got.tobytes() == right.tobytes()
        times = race(runs)
        about = {"interface": interface, "op": case.op, "type": case.type, "count": count}
        rows += [
            about | {"mode": mode, "ns": ns, "peer_ns": times.get(PEER), "same": same.get(mode)}
            for mode, ns in times.items()
            if mode != PEER
        ]
    return rows


def print_table(rows: Sequence[dict[str, Any]], counts: Sequence[int]) -> None:
    groups: dict[tuple[str, ...], dict[int, dict[str, float]]] = {}
    for row in (row for row in rows if row["peer_ns"]):
        cells = groups.setdefault((row["interface"], row["type"], row["mode"]), {})
        cells.setdefault(row["count"], {})[row["op"]] = row["ns"] / row["peer_ns"]
    print(f"{'elements':23}" + "".join(f"{count:>8}{'':19}" for count in counts).rstrip())
    for key, cells in groups.items():
        line = "{:11}{:5}{:7}".format(*key)
        for ratios in cells.values():
            worst, op = max((ratio, op) for op, ratio in ratios.items())
            line += f"{statistics.geometric_mean(ratios.values()):8.2f} {f'({op} {worst:.2f})':18}"
        print(line.rstrip())


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", metavar="OP", help="default: all")
    usual = [name for name in INTERFACES if name not in ON_A_GPU]
    parser.add_argument("--interface", nargs="+", choices=INTERFACES, default=usual)
    parser.add_argument("--gpu", action="store_true", help=f"add {', '.join(ON_A_GPU)}")
    parser.add_argument("--type", nargs="+", choices=TYPES, default=TYPES)
    parser.add_argument("--mode", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--count", nargs="+", type=int, default=[1, 100, 2**24])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes that first compile a GPU's kernels")
    parser.add_argument("--json", action="store_true", help="every row, in nanoseconds for a call")
    options = parser.parse_args()
    if unknown := [op for op in options.ops if op not in CATALOG]:
        parser.error(f"no operation '{unknown[0]}'; choose from: {' '.join(CATALOG)}")
    if min(options.count) < 1 or max(options.count) > 2**30 or options.seed < 0:
        parser.error("each --count must be from 1 to 2^30, and --seed must not be negative")
    options.interface = list(
        dict.fromkeys([*options.interface, *(ON_A_GPU if options.gpu else ())])
    )
    return options


def main() -> bool:
    options = parse_options()
    work = [
        (interface, Case(op, type, modes), options.count, options.seed)
        for interface in options.interface
        for type in options.type
        for op in options.ops or CATALOG
        if (modes := [mode for mode in options.mode if lastbit.has(op, type, mode)])
    ]
    # These keep what they compile on disk, where this process then finds it.
    with ProcessPoolExecutor(options.jobs, multiprocessing.get_context("spawn")) as pool:
        for job in [pool.submit(measure, *each) for each in work if each[0] in ON_A_GPU]:
            job.result()
    with np.errstate(all="ignore"):
        rows = [row for each in work for row in measure(*each)]
    if options.json:
        print(json.dumps(rows))
    else:
        print_table(rows, options.count)
    wrong = [row for row in rows if row["same"] is False]
    for row in wrong:
        print("WRONG BITS: {interface}, {op} in {type}, {count}".format(**row), file=sys.stderr)
    return not wrong


if __name__ == "__main__":
    sys.exit(not main())
