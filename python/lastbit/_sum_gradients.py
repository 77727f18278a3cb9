"""The schema and the gradient of each sum's operator.

A gradient is itself one of lastbit's sums, rounded once to its operand's type. That includes the
sum over the axes along which the operand was broadcast.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ._results import broadcast
from ._tensors import TYPES, working_dtype

ops = torch.ops.lastbit


class Like(NamedTuple):
    """What a gradient needs of an operand whose values it does not read."""

    shape: torch.Size
    dtype: torch.dtype


def converted(x: Tensor, dtype: torch.dtype) -> Tensor:
    return x if x.dtype == dtype else getattr(ops, f"to_{TYPES[dtype]}").default(x, "exact")


def _widened(x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    dtype = torch.promote_types(x.dtype, y.dtype)
    return converted(x, dtype), converted(y, dtype)


def _stretched(shape: Any, whole: Any) -> list[int]:
    """The axes of `whole` along which `shape` was broadcast."""
    padded = [None] * (len(whole) - len(shape)) + [*shape]
    return [i for i, size in enumerate(padded) if size is None or size != whole[i]]


def summed_to(like: Like | Tensor, g: Tensor) -> Tensor:
    axes = _stretched(like.shape, g.shape)
    # On AMD's GPUs, autograd sums it.
    if not axes or (g.is_cuda and torch.version.hip):
        return converted(g, like.dtype)
    return ops.sum.default(g, axes, False, like.dtype).reshape(like.shape)


def _spread(g: Tensor, shape: Any, axes: list[int]) -> Tensor:
    """Over the axes that were reduced."""
    return g.reshape([1 if i in axes else size for i, size in enumerate(shape)]).expand(shape)


def saving(*places: int, results: tuple[int, ...] = ()) -> Any:
    """Keeps the inputs and the results at these places, and the shapes of all inputs."""

    def save(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None:
        ctx.inputs = [Like(v.shape, v.dtype) if isinstance(v, Tensor) else v for v in inputs]
        outputs = [output] if isinstance(output, Tensor) else output
        ctx.save_for_backward(*[inputs[i] for i in places], *[outputs[i] for i in results])

    return save


def padded(ctx: Any, *gradients: Tensor | None) -> tuple[Tensor | None, ...]:
    """With None for the remaining inputs."""
    return *gradients, *[None] * (len(ctx.inputs) - len(gradients))


def _sum(ctx: Any, g: Tensor) -> Any:
    x, axes, *_ = ctx.inputs
    return padded(ctx, _spread(converted(g, x.dtype), x.shape, axes))


def _mean(ctx: Any, g: Tensor) -> Any:
    """Divides in f64, which holds any count."""
    x, axes, *_ = ctx.inputs
    wide = converted(g, torch.float64)
    count = wide.new_full((), math.prod(x.shape[i] for i in axes))
    return padded(
        ctx, _spread(converted(ops.div.default(wide, count, "exact"), x.dtype), x.shape, axes)
    )


def _sum_squares(ctx: Any, g: Tensor) -> Any:
    (x,), axes = ctx.saved_tensors, ctx.inputs[1]
    dtype = working_dtype(torch.promote_types(x.dtype, g.dtype))
    wide = converted(g, dtype)
    twice = _spread(ops.add.default(wide, wide, "exact"), x.shape, axes)
    return padded(ctx, converted(ops.mul.default(twice, converted(x, dtype), "exact"), x.dtype))


def _dot(ctx: Any, g: Tensor) -> Any:
    x, y = ctx.saved_tensors
    shape = broadcast("dot", x.shape, y.shape)

    def gradient(of: Tensor, factor: Tensor) -> Tensor:
        wide, factor = _widened(g, factor)
        spread, axes = _spread(wide, shape, ctx.inputs[2]), _stretched(of.shape, shape)
        return ops.dot.default(spread, factor, axes, False, of.dtype).reshape(of.shape)

    pairs = zip([(x, y), (y, x)], ctx.needs_input_grad)
    return padded(ctx, *(gradient(*pair) if needed else None for pair, needed in pairs))


def _cumsum(ctx: Any, g: Tensor) -> Any:
    x, axis, _ = ctx.inputs
    return padded(ctx, ops.cumsum.default(g.flip(axis), axis, x.dtype).flip(axis))


def _index_sum(ctx: Any, g: Tensor) -> Any:
    (indices,), (x, _, base, axis, *_), needs = ctx.saved_tensors, ctx.inputs, ctx.needs_input_grad
    of_x = converted(g.index_select(axis, indices), x.dtype) if needs[0] else None
    return padded(ctx, of_x, None, summed_to(base, g) if needs[2] else None)


def _product_to(like: Tensor, left: Tensor, right: Tensor) -> Tensor:
    """The batch axes along which `like` was broadcast become part of the product's one sum."""
    batch = broadcast("matmul", left.shape[:-2], right.shape[:-2])
    summed, rank = _stretched(like.shape[:-2], batch), len(batch)
    kept = [i for i in range(rank) if i not in summed]

    def folded(x: Tensor) -> Tensor:
        moved = x.expand(*batch, -1, -1).permute(*kept, *summed, rank, rank + 1)
        return moved.flatten(len(kept), rank)

    left, right = _widened(left, right)
    product = ops.matmul.default(folded(left.mT).mT, folded(right), None, like.dtype)
    return product.reshape(like.shape)


def _matmul(ctx: Any, g: Tensor) -> Any:
    (a, b), needs = ctx.saved_tensors, ctx.needs_input_grad
    return padded(
        ctx,
        _product_to(a, g, b.mT) if needs[0] else None,
        _product_to(b, a.mT, g) if needs[1] else None,
        summed_to(ctx.inputs[2], g) if needs[2] else None,
    )


TYPED = "ScalarType dtype) -> Tensor"
_REDUCED = f"int[] axes, bool keepdims, {TYPED}"
OPERATORS = {
    "sum": (f"(Tensor x, {_REDUCED}", saving(), _sum),
    "mean": (f"(Tensor x, {_REDUCED}", saving(), _mean),
    "sum_squares": (f"(Tensor x, {_REDUCED}", saving(0), _sum_squares),
    "dot": (f"(Tensor x, Tensor y, {_REDUCED}", saving(0, 1), _dot),
    "cumsum": (f"(Tensor x, int axis, {TYPED}", saving(), _cumsum),
    "index_sum": (
        f"(Tensor x, Tensor indices, Tensor? base, int axis, SymInt size, {TYPED}",
        saving(1),
        _index_sum,
    ),
    "matmul": (
        f"(Tensor a, Tensor b, Tensor? bias, {TYPED}",
        saving(0, 1),
        _matmul,
    ),
}
