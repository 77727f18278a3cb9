"""The work that reductions.py times."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import NamedTuple

Shape = tuple[int, ...]
LAYERS = ("softmax", "logsumexp", "layer_norm", "rms_norm", "cross_entropy")


class Row(NamedTuple):
    """The shapes of matmul are (m, n, k). It multiplies by a transposed weight, as a layer does.

    Those of attention are (batch, heads, queries, keys, features), and it is causal where there are
    as many queries as keys. Those of a sum by index are (terms, places) or (rows, places, width).
    """

    title: str
    function: str
    type: str
    shapes: list[Shape]
    target: float | None = None
    their_type: str | None = None
    estimate: str | None = None
    eager: bool = False
    backward: bool = False
    needs_torch: bool = False
    hard: tuple[str, ...] = ()  # kinds of input, from reduction_inputs.py


def _layers(
    types: list[str], tables: list[Shape], heads: list[Shape], target: float | None = None
) -> Iterator[Row]:
    for name, type in itertools.product([*LAYERS, "attention"], types):
        row = Row(name, name, type, heads if name == "attention" else tables, needs_torch=True)
        yield row._replace(target=target if name in LAYERS[:4] else None)
        yield row._replace(title=f"{name} backward", backward=True)


def _by_index(types: list[str]) -> Iterator[Row]:
    single: list[Shape] = [(2**22, 1000), (2**22, 2**20), (10**5, 10), (4096, 4096)]
    rows: list[Shape] = [(8192, 32000, 1024), (128, 49152, 576), (16384, 8192, 576)]
    for type, (function, suffix) in itertools.product(
        types, [("index_sum", ""), ("index_sum_repeats", ", repeats")]
    ):
        if type == "f32":
            yield Row(f"index_sum{suffix}", function, type, single, needs_torch=True)
        yield Row(f"index_sum of rows{suffix}", function, type, rows, needs_torch=True)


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
    tables = [(1024, 768), (128, 49152), (8, 4096)]
    heads: list[Shape] = [(1, 12, 128, 128, 64), (1, 4, 1024, 1024, 64), (1, 9, 1, 512, 64)]
    yield from _layers(["f32"], tables, heads)
    yield from _by_index(["f32"])


def cuda_rows() -> Iterator[Row]:
    for function in ("sum", "dot"):
        for type in ("f32", "bf16", "f16"):
            yield Row(function, function, type, [(2**28,)], 1.1)
    tables: list[Shape] = [(8192, 8192), (2**17, 576), (96, 49152), (8, 4096)]
    yield Row("sum of each row", "sum_rows", "f32", tables)
    yield Row("sum of each column", "sum_columns", "f32", tables)
    heads: list[Shape] = [(8, 16, 1024, 1024, 64), (1, 32, 4096, 4096, 128), (1, 9, 1, 512, 64)]
    yield from _layers(["f32", "bf16"], tables, heads, 1.5)
    yield from _by_index(["f32", "bf16"])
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


def hard_rows(on_gpu: bool) -> Iterator[Row]:
    count = 2**26 if on_gpu else 2**20
    table: list[Shape] = [(count // 1024, 1024)]
    kinds = ("ties", "sparse", "infinities", "cancelling", "no estimate")
    for type in ("f32", "f64"):
        yield Row("sum", "sum", type, [(count,)], hard=kinds)
        yield Row("dot", "dot", type, [(count,)], hard=kinds)
        yield Row("sum of each row", "sum_rows", type, table, hard=kinds)
        yield Row("cumsum", "cumsum", type, [(count // 4,)], hard=kinds)
    by_index: list[Shape] = [(count // 16, 1000), (count // 4096, 16, 1024)]
    yield Row("index_sum", "index_sum_halves", "f32", by_index, needs_torch=True, hard=kinds)
    yield Row("matmul", "matmul", "f32", [(2048 if on_gpu else 256,) * 3], hard=kinds)
    kinds = ("sparse", "infinities", "cancelling below overflow", "exponentials", "no estimate")
    heads: list[Shape] = [(1, 16, 1024, 1024, 64) if on_gpu else (1, 2, 256, 256, 64)]
    for row in _layers(["f32"], [(count // 4096, 1024)], heads):
        yield row._replace(hard=kinds)
