#!/usr/bin/env python3
"""Time lastbit's sums, products and layers beside NumPy's, or on a GPU beside PyTorch's.

Each figure is lastbit's time over the other's, and each line starts with their geometric mean. On a
GPU the calls are replayed from a CUDA graph, which leaves out the time of Python, except in the
rows that say "eager". On the CPU both libraries use their default threads.
"""

from __future__ import annotations

import argparse
import functools
import itertools
import json
import os
import statistics
import sys
import timeit
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numpy_calls import race

import lastbit
from lastbit._dtypes import NAMES

Shape = tuple[int, ...]
Call = Callable[[], Any]
MODEL_LAYER = "11.mlp.down_proj"
GRAPH_SECONDS = 1e-3
MOST_CASE_BYTES = 6 << 30


class Row(NamedTuple):
    """The shapes of matmul are (m, n, k). It multiplies by a transposed weight, as a layer does."""

    title: str
    function: str
    type: str
    shapes: list[Shape]
    target: float | None = None
    their_type: str | None = None
    estimate: str = "auto"
    eager: bool = False


def cpu_rows() -> Iterator[Row]:
    vectors: list[Shape] = [(100,), (10**4,), (10**6,), (2**24,)]
    yield Row("sum", "sum", "f32", vectors, 1.5)
    tables: list[Shape] = [(1000, 1000), (10**5, 24), (24, 10**5), (30, 30)]
    yield Row("sum of each row", "sum_rows", "f32", tables, 1.5)
    yield Row("sum of each column", "sum_columns", "f32", tables, 1.5)
    yield Row("dot", "dot", "f32", vectors, 2)
    products: list[Shape] = [
        (1000,) * 3,
        (8000, 96, 200),
        (48,) * 3,
        (128, 576, 1536),
        (1, 1536, 576),
    ]
    yield Row("matmul", "matmul", "f32", products, 3)


def cuda_rows() -> Iterator[Row]:
    for function in ("sum", "dot"):
        for type in ("f32", "bf16", "f16"):
            yield Row(function, function, type, [(2**28,)], 1.1)
    tables: list[Shape] = [(8192, 8192), (2**17, 576), (96, 49152), (8, 4096)]
    yield Row("sum of each row", "sum_rows", "f32", tables)
    yield Row("sum of each column", "sum_columns", "f32", tables)
    for function in ("softmax", "logsumexp", "layer_norm", "rms_norm"):
        for type in ("f32", "bf16"):
            yield Row(function, function, type, tables, 1.5)
    large: list[Shape] = [(4096,) * 3, (30000, 1536, 576), (2000, 3000, 9000), (8192,) * 3]
    yield Row("large matmul", "matmul", "f32", large, 1.15)
    yield Row("large matmul, no doubles", "matmul", "f32", large, 2, estimate="int8")
    for type in ("bf16", "f16"):
        yield Row("large matmul, over f32", "matmul", type, large, 0.75, their_type="f32")
    yield Row("large matmul", "matmul", "bf16", large)
    yield Row("large matmul", "matmul", "f64", large, 4)
    yield Row("small matmul", "matmul", "f32", [(128, 576, 1536), (500,) * 3, (64,) * 3])
    decoding: list[Shape] = [(1, 14336, 4096), (8, 4096, 14336), (4, 1536, 576), (2, 49152, 576)]
    for type in ("f32", "bf16", "f16"):
        yield Row("matmul, 1 to 8 rows", "matmul", type, decoding, 2)
    yield Row("eager sum", "sum", "f32", [(1000,)], eager=True)
    yield Row("eager matmul", "matmul", "bf16", decoding, eager=True)


class Cpu:
    def __init__(self) -> None:
        self.xp: Any = np
        self.name = (
            f"{lastbit.cpu_path()}, threads: {lastbit.threads()}, over NumPy {np.__version__}"
        )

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
        return timeit.Timer(call), 1


class Cuda(Cpu):
    def __init__(self) -> None:
        import torch

        self.xp = torch
        self.name = f"{torch.cuda.get_device_name()}, over PyTorch {torch.__version__}"
        torch.set_float32_matmul_precision("highest")
        torch.cuda.set_stream(torch.cuda.Stream())  # the default one cannot be captured

    def gaussian(self, shape: Shape, seed: int) -> Any:
        generator = self.xp.Generator("cuda").manual_seed(seed)
        return self.xp.randn(shape, generator=generator, device="cuda", dtype=self.xp.float64)

    def load(self, x: Any) -> Any:
        return self.xp.tensor(x, device="cuda")

    def dense(self, x: Any, type: str) -> Any:
        return x.to(getattr(self.xp, NAMES[type])).contiguous()

    def prepare(self, cases: list[Callable[[], tuple[Call, Call]]]) -> None:
        """Compiles their kernels side by side."""
        room = self.xp.cuda.mem_get_info()[0] // MOST_CASE_BYTES
        with ThreadPoolExecutor(max(1, min(room, os.cpu_count() or 1))) as pool:
            for case in cases:  # a failure comes again when its row is measured
                pool.submit(lambda case: case()[0]().is_cuda, case)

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


def model_data(device: Cpu, path: str) -> Callable[[Shape, int], Any]:
    """One layer's activations as operand 0 and its weights as operand 1, repeated to any shape."""
    with np.load(path) as file:
        weights = (file[f"{MODEL_LAYER}/weight"].astype(np.uint32) << 16).view(np.float32)
        sources = [device.load(each) for each in (file[f"{MODEL_LAYER}/input"], weights)]

    def repeated(shape: Shape, operand: int) -> Any:
        source = sources[operand] if len(shape) > 1 else sources[operand].reshape(-1)
        counts = [-(-size // has) for size, has in zip(shape, source.shape)]
        return device.xp.tile(source, counts)[tuple(map(slice, shape))]

    return repeated


def calls(device: Cpu, data: Any, row: Row, shape: Shape) -> tuple[Call, Call]:
    """lastbit's, and the other library's."""
    xp, name, bind = device.xp, row.function, functools.partial

    def operand(shape: Shape, number: int) -> Any:
        return device.dense(data(shape, number), row.type)

    if name == "matmul":
        m, n, k = shape
        a, b = operand((m, k), 0), operand((n, k), 1)
        wide = [device.dense(each, row.their_type or row.type) for each in (a, b)]
        return bind(lastbit.matmul, a, b.T), bind(xp.matmul, wide[0], wide[1].T)
    x = operand(shape, 0)
    if name.startswith("sum"):
        axis = {"sum": [], "sum_rows": [1], "sum_columns": [0]}[name]
        return bind(lastbit.sum, x, *axis), bind(xp.sum, x, *axis)
    ours = getattr(lastbit, name)
    if name in ("softmax", "logsumexp"):
        return bind(ours, x, -1), bind(getattr(xp, name), x, -1)
    y = operand(shape[-1:], 1)
    if name == "dot":
        return bind(ours, x, y), bind(xp.dot, x, y)
    return bind(ours, x, y), bind(getattr(xp.nn.functional, name), x, y.shape, y, eps=1e-5)


def measure(device: Cpu, data: Any, row: Row, repeats: int) -> dict[str, Any]:
    os.environ["LASTBIT_ESTIMATE"] = row.estimate
    cases = {}
    for shape in row.shapes:
        both = calls(device, data, row, shape)
        (ours, our_count), (theirs, their_count) = (device.timer(each, row.eager) for each in both)
        times = race(ours, theirs, repeats)
        first, second = times["lastbit_ns"] / our_count, times["other_ns"] / their_count
        cases["x".join(map(str, shape))] = {
            "lastbit_ns": first,
            "other_ns": second,
            "ratio": first / second,
        }
    ratio = statistics.geometric_mean(case["ratio"] for case in cases.values())
    return {
        "work": row.title,
        "type": row.type,
        "target": row.target,
        "ratio": ratio,
        "cases": cases,
    }


def line(result: dict[str, Any]) -> str:
    target = f"(target {result['target']})" if result["target"] else ""
    cases = "  ".join(f"{shape}: {case['ratio']:.2f}" for shape, case in result["cases"].items())
    title = f"{result['work']:25}{result['type']:5}{result['data']:9}"
    return f"{title}{result['ratio']:6.2f} {target:14}{cases}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows whose titles have one of these")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--model", metavar="FILE", help="also on what scripts/model-tensors wrote")
    parser.add_argument(
        "--quick", action="store_true", help="fewer repeats, and three shapes a row"
    )
    parser.add_argument("--json", action="store_true", help="with the times in nanoseconds")
    options = parser.parse_args()
    rows = [
        row._replace(shapes=row.shapes[:3]) if options.quick else row
        for row in (cpu_rows() if options.device == "cpu" else cuda_rows())
        if any(word in row.title for word in options.words or [""])
    ]
    if not rows:
        parser.error("no row's title has any of those words")
    device = Cpu() if options.device == "cpu" else Cuda()
    sources: dict[str, Any] = {"Gaussian": device.gaussian}
    if options.model:
        sources["model"] = model_data(device, options.model)
    usual = [(row, shape) for row in rows if row.estimate == "auto" for shape in row.shapes]
    device.prepare([functools.partial(calls, device, device.gaussian, *case) for case in usual])
    results = []
    if not options.json:
        print(device.name)
    for row, (name, data) in itertools.product(rows, sources.items()):
        try:
            results.append({"data": name, **measure(device, data, row, 5 if options.quick else 21)})
        except lastbit.Error as error:
            print(f"{row.title}, {row.type}: {error}", file=sys.stderr)
            continue
        if not options.json:
            print(line(results[-1]), flush=True)
    if options.json:
        print(json.dumps({"device": device.name, "rows": results}))
    sys.exit(0 if len(results) == len(rows) * len(sources) else 2)


if __name__ == "__main__":
    main()
