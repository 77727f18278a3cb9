"""Makes room for the results of each sum and layer, and has the library fill it.

Each function first takes a `memory`, which is that of NumPy, of PyTorch or of PyTorch's tracer, and
the name of the C function. It has `empty(like, shape, dtype)` and `call(name, *arguments)`. Axes
count from the first. The library checks whatever the shapes of the results do not depend on.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from . import _layer_results
from ._errors import ArgumentError
from ._views import Pointer


def broadcast(name: str, first: Sequence[int], second: Sequence[int]) -> list[int]:
    rank = max(len(first), len(second))
    pairs = list(zip(*([1] * (rank - len(shape)) + [*shape] for shape in (first, second))))
    if any(m != n and m != 1 and n != 1 for m, n in pairs):
        raise ArgumentError(f"{name} cannot broadcast the shapes {(*first,)} and {(*second,)}")
    return [n if m == 1 else m for m, n in pairs]


def _reduced(
    memory: Any,
    name: str,
    operands: list[Any],
    shape: Sequence[int],
    axes: list[int],
    keepdims: bool,
    dtype: Any,
) -> Any:
    ones = [1 if i in axes else size for i, size in enumerate(shape)]
    kept = ones if keepdims else [size for i, size in enumerate(shape) if i not in axes]
    out = memory.empty(operands[0], kept, dtype)
    leading = keepdims or max(axes, default=-1) < len(axes)
    memory.call(name, *operands, out if leading else out.reshape(ones))
    return out


def _sum(memory: Any, name: str, x: Any, axes: list[int], keepdims: bool, dtype: Any) -> Any:
    return _reduced(memory, name, [x], x.shape, axes, keepdims, dtype)


def _dot(
    memory: Any, name: str, x: Any, y: Any, axes: list[int], keepdims: bool, dtype: Any
) -> Any:
    return _reduced(memory, name, [x, y], broadcast(name, x.shape, y.shape), axes, keepdims, dtype)


def _along(memory: Any, name: str, x: Any, axis: int, dtype: Any) -> Any:
    out = memory.empty(x, x.shape, dtype)
    memory.call(name, x, axis, out)
    return out


def _index_sum(
    memory: Any, name: str, x: Any, indices: Any, base: Any, axis: int, size: int, dtype: Any
) -> Any:
    if indices.shape != (x.shape[axis],):
        raise ArgumentError(
            f"{name} needs {x.shape[axis]} indices in a row, not the shape {(*indices.shape,)}"
        )
    out = memory.empty(x, [*x.shape[:axis], size, *x.shape[axis + 1 :]], dtype)
    memory.call(name, x, axis, Pointer(indices), base, out)
    return out


def _matmul(memory: Any, name: str, a: Any, b: Any, bias: Any, dtype: Any) -> Any:
    *batch, rows, _ = a.shape
    if b.ndim > 2:
        batch = broadcast(name, batch, b.shape[:-2])
    out = memory.empty(a, [*batch, rows, b.shape[-1]], dtype)
    memory.call(name, a, b, bias, out)
    return out


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(("sum", "mean", "sum_squares"), _sum),
    "dot": _dot,
    **dict.fromkeys(("cumsum", "softmax", "log_softmax"), _along),
    "index_sum": _index_sum,
    "matmul": _matmul,
    **_layer_results.FUNCTIONS,
}
