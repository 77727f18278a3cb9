"""The schema and the gradient of each layer's operator. The library computes the gradients."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor

from ._errors import UnsupportedError
from ._sum_gradients import TYPED, Like, ops, padded, saving, summed_to

# Layers as ordinary operations, while lastbit.torch makes those exact.
PLAIN: dict[str, Callable[..., Tensor]] = {}


def _backward(name: str) -> Any:
    return getattr(ops, f"{name}_backward").default


def _placed(gradients: list[Tensor], wanted: list[bool]) -> list[Any]:
    found = iter(gradients)
    return [next(found) if each else None for each in wanted]


def _along(name: str, ctx: Any, g: Tensor) -> Any:
    x, axis, _ = ctx.inputs
    return padded(ctx, _backward(name)(*ctx.saved_tensors, g, axis, x.dtype))


def _norm(name: str, ctx: Any, g: Tensor, *_: Any) -> Any:
    (x, weight, bias, *statistics), wanted = ctx.saved_tensors, [*ctx.needs_input_grad[:3]]
    gradients = _backward(name)(x, weight, bias, statistics, g, ctx.inputs[3], wanted)
    return padded(ctx, *_placed(gradients, wanted))


def _cross_entropy(ctx: Any, g: Tensor, _: Any) -> Any:
    if ctx.needs_input_grad[2]:
        raise UnsupportedError("cross_entropy has no gradient for its weight; detach that")
    return padded(ctx, _backward("cross_entropy")(*ctx.saved_tensors, g, *ctx.inputs[3:-1]))


def _attention(ctx: Any, g: Tensor) -> Any:
    (*operands, mask, key), wanted = ctx.saved_tensors, [*ctx.needs_input_grad[:4]]
    found = _backward("attention")(*operands, g, wanted, mask, *ctx.inputs[4:-2], key)
    *gradients, of_scores = _placed(found, wanted)
    return padded(ctx, *gradients, summed_to(mask, of_scores) if wanted[3] else None)


def _refuse(name: str, *_: Any) -> Any:
    raise UnsupportedError(f"lastbit.{name} has no second derivative")


def _first(name: str, gradient: Any, ctx: Any, g: Tensor, *rest: Any) -> Any:
    """With create_graph, autograd takes the plain formula if there is one."""
    if name not in PLAIN or not torch.is_grad_enabled():
        return gradient(ctx, g, *rest)
    # Each operand gets its own gradient, though two may be one tensor.
    saved = (each.view_as(each) for each in ctx.saved_tensors if each is not None)
    given = [next(saved) if isinstance(each, Like) else each for each in ctx.inputs]
    wanted = ctx.needs_input_grad
    leaves = [each for each, is_wanted in zip(given, wanted) if is_wanted]
    return (
        *_placed(torch.autograd.grad(PLAIN[name](*given), leaves, g, create_graph=True), wanted),
    )


def _rows(name: str, schema: str, save: Any, gradient: Any, backward_schema: str) -> dict[str, Any]:
    backward = backward_schema, saving(), partial(_refuse, name)
    return {name: (schema, save, partial(_first, name, gradient)), f"{name}_backward": backward}


def _along_rows(name: str, save: Any) -> dict[str, Any]:
    backward = f"(Tensor saved, Tensor dy, int axis, {TYPED}"
    return _rows(name, f"(Tensor x, int axis, {TYPED}", save, partial(_along, name), backward)


def _norm_rows(name: str, statistics: tuple[int, ...]) -> dict[str, Any]:
    operands = "(Tensor x, Tensor? weight, Tensor? bias"
    results = "Tensor" + ", Tensor" * len(statistics)
    return _rows(
        name,
        f"{operands}, int axes, float eps, ScalarType dtype) -> ({results})",
        saving(0, 1, 2, results=statistics),
        partial(_norm, name),
        f"{operands}, Tensor[] statistics, Tensor dy, int axes, bool[] wanted) -> Tensor[]",
    )


_SCORES = "Tensor x, Tensor targets, Tensor? weight"
_LOSS = "int axis, int? ignore_index, float label_smoothing, int reduction"
_HEADS = "Tensor q, Tensor k, Tensor v"
_ATTENTION = (
    "Tensor? mask, bool causal, SymInt first_query, float? scale, float dropout, SymInt seed, "
    "SymInt offset, Tensor? key"
)
OPERATORS = {
    **_along_rows("softmax", saving(results=(0,))),
    **_along_rows("log_softmax", saving(results=(0,))),
    **_along_rows("logsumexp", saving(0)),
    **_norm_rows("layer_norm", (1, 2)),
    **_norm_rows("rms_norm", (1,)),
    **_rows(
        "cross_entropy",
        f"({_SCORES}, {_LOSS}, ScalarType dtype) -> (Tensor, Tensor)",
        saving(0, 1, 2, results=(1,)),
        _cross_entropy,
        f"({_SCORES}, Tensor saved, Tensor dy, {_LOSS}) -> Tensor",
    ),
    **_rows(
        "attention",
        f"({_HEADS}, {_ATTENTION}, {TYPED}",
        saving(0, 1, 2, 3, 10),
        _attention,
        f"({_HEADS}, Tensor dy, bool[] wanted, {_ATTENTION}) -> Tensor[]",
    ),
}
