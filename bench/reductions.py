#!/usr/bin/env python3
"""Time lastbit's sums, products and layers beside NumPy's and PyTorch's.

Each figure is lastbit's time over the other's, and each line starts with their geometric mean. The
other is PyTorch on a GPU, and for layers and sums by index. With --hard, it is lastbit itself on
Gaussian data. On a GPU the calls are replayed from a CUDA graph, which leaves out the time of
Python, except in the rows that say "eager". On the CPU each library uses its default threads, and
with LASTBIT_THREADS=1 the clock is the processor time. LASTBIT_ESTIMATE=int8 times the code for
GPUs with slow doubles.
"""

from __future__ import annotations

import argparse
import functools
import json
import os
import statistics
import sys
import time
import timeit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import reduction_inputs
from numpy_calls import race
from reduction_calls import Call, calls
from reduction_inputs import KINDS, Data
from reduction_rows import Row, Shape, cpu_rows, cuda_rows, hard_rows

import lastbit
from lastbit._dtypes import NAMES

GRAPH_SECONDS = 1e-3
MOST_CASE_BYTES = 6 << 30


class NumPy:
    def __init__(self) -> None:
        self.xp: Any = np
        self.name = f"{lastbit.cpu_path()}, threads: {lastbit.threads()}"
        self.peer = f"NumPy {np.__version__}"

    def gaussian(self, shape: Shape, seed: int) -> Any:
        return np.random.default_rng(seed).standard_normal(shape)

    def load(self, x: Any) -> Any:
        return x

    def dense(self, x: Any, type: str) -> Any:
        return np.ascontiguousarray(x, NAMES[type])

    def prepare(self, cases: list[Callable[[], tuple[Call, Call]]]) -> None:
        pass

    def timer(self, call: Call, eager: bool) -> tuple[timeit.Timer, int]:
        """With the number of calls that it makes."""
        clock = time.process_time if lastbit.threads() == 1 else time.perf_counter
        return timeit.Timer(call, timer=clock), 1


class Torch(NumPy):
    device = "cpu"

    def __init__(self) -> None:
        import torch

        super().__init__()
        self.xp = torch
        self.peer = f"PyTorch {torch.__version__}"

    def gaussian(self, shape: Shape, seed: int) -> Any:
        generator = self.xp.Generator(self.device).manual_seed(seed)
        return self.xp.randn(shape, generator=generator, device=self.device, dtype=self.xp.float64)

    def load(self, x: Any) -> Any:
        return self.xp.tensor(x, device=self.device)

    def dense(self, x: Any, type: str) -> Any:
        return x.to(getattr(self.xp, NAMES[type])).contiguous()


class Cuda(Torch):
    device = "cuda"

    def __init__(self) -> None:
        super().__init__()
        self.name = self.xp.cuda.get_device_name()
        self.xp.set_float32_matmul_precision("highest")
        self.xp.cuda.set_stream(self.xp.cuda.Stream())  # the default one cannot be captured

    def prepare(self, cases: list[Callable[[], tuple[Call, Call]]]) -> None:
        """Compiles their kernels side by side."""

        def run(case: Callable[[], tuple[Call, Call]]) -> None:
            with self.xp.autograd.set_multithreading_enabled(False):
                case()[0]()

        room = self.xp.cuda.mem_get_info()[0] // MOST_CASE_BYTES
        with ThreadPoolExecutor(max(1, min(room, os.cpu_count() or 1))) as pool:
            for case in cases:  # a failure comes again when its row is measured
                pool.submit(run, case)

    def timer(self, call: Call, eager: bool) -> tuple[timeit.Timer, int]:
        cuda = self.xp.cuda

        def repeated(count: int) -> None:
            for _ in range(count):
                call()

        def waiting(work: Call) -> timeit.Timer:
            return timeit.Timer(lambda: (work(), cuda.synchronize()))

        count = max(1, int(GRAPH_SECONDS / min(waiting(call).repeat(3, 1))))
        if eager:
            return waiting(lambda: repeated(count)), count
        cuda.empty_cache()  # of earlier graphs, whose memory cannot be freed during a capture
        graph = cuda.CUDAGraph()
        graph.capture_begin()
        repeated(count)
        graph.capture_end()
        return waiting(graph.replay), count


def with_estimate(call: Call, estimate: str | None) -> Call:
    def run() -> Any:
        before = os.environ.get("LASTBIT_ESTIMATE", "")
        os.putenv("LASTBIT_ESTIMATE", estimate or before)
        try:
            return call()
        finally:
            os.putenv("LASTBIT_ESTIMATE", before)

    return run if estimate else call


def source(device: NumPy, kind: str, options: argparse.Namespace) -> Data:
    if kind == "model":
        return reduction_inputs.model(device, options.model)
    return functools.partial(KINDS[kind], device)


def prepare(device: NumPy, rows: list[Row], options: argparse.Namespace) -> None:
    data = source(device, "Gaussian", options)
    cases: dict[str | None, list[Any]] = {}
    for row in rows:
        for estimate in [row.estimate, "none"] if row.hard else [row.estimate]:
            made = (functools.partial(calls, device, data, row, shape) for shape in row.shapes)
            cases.setdefault(estimate, []).extend(made)
    for estimate, group in cases.items():
        with_estimate(functools.partial(device.prepare, group), estimate)()


def measure(device: NumPy, row: Row, kind: str, options: argparse.Namespace) -> dict[str, Any]:
    cases, data = {}, source(device, kind, options)
    for shape in row.shapes:
        ours, theirs = calls(device, data, row, shape)
        ours = with_estimate(ours, "none" if kind == "no estimate" else row.estimate)
        if row.hard:
            theirs = calls(device, source(device, "Gaussian", options), row, shape)[0]
        timers, counts = zip(*(device.timer(each, row.eager) for each in (ours, theirs)))
        times = race(timers[0], timers[1], 5 if options.quick else 21)
        first, second = times["lastbit_ns"] / counts[0], times["other_ns"] / counts[1]
        cases["x".join(map(str, shape))] = {
            "lastbit_ns": first,
            "other_ns": second,
            "ratio": first / second,
        }
    return {
        "work": row.title,
        "type": row.type,
        "data": kind,
        "beside": "Gaussian data" if row.hard else device.peer,
        "target": row.target,
        "ratio": statistics.geometric_mean(case["ratio"] for case in cases.values()),
        "cases": cases,
    }


def line(result: dict[str, Any]) -> str:
    target = f"(target {result['target']})" if result["target"] else ""
    cases = "  ".join(f"{shape}: {case['ratio']:.2f}" for shape, case in result["cases"].items())
    title = f"{result['work']:27}{result['type']:5}{result['data']:12}"
    return f"{title}{result['ratio']:7.2f} {target:14}{cases}"


def read_options() -> tuple[argparse.Namespace, list[Row]]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows whose titles have one of these")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--type", choices=list(NAMES), help="only the rows of this type")
    data = parser.add_mutually_exclusive_group()
    data.add_argument("--model", metavar="FILE", help="also on what scripts/model-tensors wrote")
    data.add_argument("--hard", action="store_true", help="on input that defeats the estimates")
    parser.add_argument(
        "--quick", action="store_true", help="fewer repeats, and three shapes a row"
    )
    parser.add_argument("--json", action="store_true", help="with the times in nanoseconds")
    options = parser.parse_args()
    on_gpu = options.device == "cuda"
    rows = [
        row._replace(shapes=row.shapes[:3]) if options.quick else row
        for row in (hard_rows(on_gpu) if options.hard else cuda_rows() if on_gpu else cpu_rows())
        if any(word in row.title for word in options.words or [""])
        and options.type in (None, row.type)
    ]
    if not rows:
        parser.error("no row has that type and any of those words in its title")
    return options, rows


def main() -> None:
    options, rows = read_options()
    opened = functools.cache(lambda kind: kind())
    device = opened(Cuda if options.device == "cuda" else NumPy)
    prepare(device, rows, options)
    results: list[dict[str, Any]] = []
    failed = False
    if not options.json:
        print(device.name)
    for row in rows:
        for kind in row.hard or ["Gaussian", "model"][: 1 + bool(options.model)]:
            try:
                own = opened(Torch) if row.needs_torch and options.device == "cpu" else device
                result = measure(own, row, kind, options)
            except (lastbit.Error, ModuleNotFoundError) as error:
                print(f"{row.title}, {row.type}: {error}", file=sys.stderr)
                failed = True
                continue
            if not options.json:
                if not results or results[-1]["beside"] != result["beside"]:
                    print(f"Beside {result['beside']}:")
                print(line(result), flush=True)
            results.append(result)
    if options.json:
        print(json.dumps({"device": device.name, "rows": results}))
    sys.exit(2 if failed else 0)


if __name__ == "__main__":
    main()
