"""Losses. Each is computed in the working type, and its mean or sum is one reduction."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor

from ..._tensors import TYPES, working_dtype
from . import plain
from .table import composite, floats, kernel, need, need_all, run

NONE, MEAN, SUM = range(3)
# PyTorch documents these two limits of binary_cross_entropy.
_LEAST_LOG, _LEAST_VARIANCE = -100, 1e-12


def _check_classes(targets: Tensor, classes: int, ignored: int) -> None:
    holds = ((targets >= 0) & (targets < classes)) | (targets == ignored)
    need_all(holds, "a target is neither a class nor ignore_index")


def _class_axis(x: Tensor, targets: Tensor, weight: Tensor | None, reduction: int) -> int:
    need(floats(x, weight, mixed=True) and x.dim() and reduction in (NONE, MEAN, SUM))
    need(targets.dtype in (torch.int64, torch.uint8) and targets.device == x.device)
    axis = int(x.dim() > 1)
    need(targets.shape == (*x.shape[:axis], *x.shape[axis + 1 :]))
    need(weight is None or weight.shape == (x.shape[axis],))
    return axis


@composite("cross_entropy_loss")
def _cross_entropy(
    x: Tensor,
    targets: Tensor,
    weight: Tensor | None,
    reduction: int,
    ignored: int,
    smoothing: float,
) -> Tensor:
    """For targets that are classes, it keeps no logarithms. Chances go through log_softmax."""
    axis = _class_axis(x, targets, weight, reduction)
    is_autocast = torch.is_autocast_enabled(x.device.type)
    need(0 <= smoothing <= 1 and (weight is None or not weight.requires_grad))
    need(weight is None or weight.dtype == x.dtype or is_autocast)
    targets = targets.long()
    # The CPU's library refuses a bad target itself.
    if x.is_cuda:
        _check_classes(targets, x.shape[axis], ignored)
    dtype = working_dtype(x.dtype) if is_autocast else x.dtype
    # The library counts its reductions from the mean.
    arguments = x, targets, weight, axis, ignored, smoothing, (reduction - 1) % 3, dtype
    if plain.is_needed():
        return plain.cross_entropy(*arguments)
    return torch.ops.lastbit.cross_entropy.default(*arguments)[0]


def _picks(x: Tensor, targets: Tensor, weight: Any, reduction: int, ignored: int) -> Any:
    """The classes' axis, and each row's class, whether it is left out, and its weight."""
    if x.dim() == 1 and targets.shape == (1,):
        targets = targets[0]
    axis, targets = _class_axis(x, targets, weight, reduction), targets.long()
    need(floats(x, weight) and x.shape[axis])
    _check_classes(targets, x.shape[axis], ignored)
    skipped, working = targets == ignored, working_dtype(x.dtype)
    classes = targets.masked_fill(skipped, 0)
    shares = x.new_ones(classes.shape) if weight is None else weight.take(classes)
    return axis, classes.unsqueeze(axis), skipped, shares.to(working).masked_fill_(skipped, 0)


def _likelihood(ranks: tuple[int, ...], x: Tensor, *options: Any) -> tuple[Tensor, Tensor]:
    need(x.dim() in ranks)
    axis, classes, skipped, shares = _picks(x, *options)
    picked = x.gather(axis, classes).squeeze(axis).to(shares.dtype)
    losses, total, reduction = (-picked * shares).masked_fill_(skipped, 0), shares.sum(), options[2]
    if reduction == NONE:
        return losses.to(x.dtype), x.new_zeros(()) if x.dim() > 1 else total.to(x.dtype)
    loss = losses.sum() / total if reduction == MEAN else losses.sum()
    return loss.to(x.dtype), total.to(x.dtype)


kernel("nll_loss_forward")(partial(_likelihood, (1, 2)))
kernel("nll_loss2d_forward")(partial(_likelihood, (4,)))


@kernel("nll_loss_backward", "nll_loss2d_backward")
def _likelihood_backward(dy: Tensor, x: Tensor, *options: Any) -> Tensor:
    """The total weight is summed again, since a 16-bit type cannot hold it."""
    axis, classes, skipped, shares = _picks(x, *options[:4])
    need(floats(dy, x) and (dy.numel() == 1 or dy.shape == shares.shape))
    dy = dy.to(shares.dtype).reshape(shares.shape if dy.numel() != 1 else ())
    dy = dy / shares.sum() if options[2] == MEAN else dy
    gradients = (-dy * shares).masked_fill_(skipped, 0).to(x.dtype)
    return x.new_zeros(x.shape).scatter_(axis, classes, gradients.unsqueeze(axis))


def _widened(*tensors: Tensor) -> tuple[torch.dtype, list[Tensor]]:
    """The type that they promote to, and each in its working type."""
    x, target = tensors[:2]
    dtype = torch.result_type(x, target)
    need(dtype in TYPES)
    return dtype, [each.to(working_dtype(dtype)) for each in tensors]


def _loss(formula: Callable[..., Tensor], x: Tensor, t: Tensor, reduction: int, *rest: Any) -> Any:
    need(reduction in (NONE, MEAN, SUM))
    dtype, wide = _widened(x, t)
    losses = formula(*wide, *rest)
    if reduction == NONE:
        return losses.to(dtype)
    name = "mean" if reduction == MEAN else "sum"
    return run(name, losses, list(range(losses.dim())), False, dtype)


def _gradient(
    slope: Callable[..., Tensor], dy: Tensor, x: Tensor, t: Tensor, reduction: int, *rest: Any
) -> Tensor:
    _, (*wide, dy) = _widened(x, t, dy)
    dy = dy / x.numel() if reduction == MEAN else dy
    return (slope(*wide, *rest) * dy).to(x.dtype)


def _huber(x: Tensor, t: Tensor, delta: float) -> Tensor:
    need(delta > 0)
    distance = (x - t).abs()
    return torch.where(distance < delta, distance * distance * 0.5, (distance - delta / 2) * delta)


def _smooth_l1(x: Tensor, t: Tensor, beta: float) -> Tensor:
    need(beta >= 0)
    distance = (x - t).abs()
    return torch.where(distance < beta, distance * distance * 0.5 / beta, distance - beta / 2)


def _smooth_l1_slope(x: Tensor, t: Tensor, beta: float) -> Tensor:
    difference = x - t
    return torch.where(difference.abs() >= beta, difference.sign(), difference / beta)


# Each loss of one element, and its derivative.
_FORMULAS: dict[str, tuple[Callable[..., Tensor], Callable[..., Tensor]]] = {
    "mse_loss": (lambda x, t: (x - t).square_(), lambda x, t: (x - t).mul_(2)),
    "huber_loss": (_huber, lambda x, t, delta: (x - t).clamp_(-delta, delta)),
    "smooth_l1_loss": (_smooth_l1, _smooth_l1_slope),
}
for _name, (_formula, _slope) in _FORMULAS.items():
    kernel(_name)(partial(_loss, _formula))
    kernel(f"{_name}_backward")(partial(_gradient, _slope))


@kernel("binary_cross_entropy")
def _binary(x: Tensor, t: Tensor, weight: Tensor | None, reduction: int) -> Any:
    def formula(x: Tensor, t: Tensor) -> Tensor:
        logs = [each.clamp_(min=_LEAST_LOG) for each in (x.log(), (-x).log1p_())]
        losses = (t - 1) * logs[1] - t * logs[0]
        return losses if weight is None else losses.mul_(weight)

    need(floats(x, t) and x.shape == t.shape)
    need_all((x >= 0) & (x <= 1) & (t >= 0) & (t <= 1), "inputs and targets must be from 0 to 1")
    return _loss(formula, x, t, reduction)


@kernel("binary_cross_entropy_backward")
def _binary_backward(
    dy: Tensor, x: Tensor, t: Tensor, weight: Tensor | None, reduction: int
) -> Tensor:
    def slope(x: Tensor, t: Tensor) -> Tensor:
        slopes = (x - t) / ((1 - x) * x).clamp_(min=_LEAST_VARIANCE)
        return slopes if weight is None else slopes.mul_(weight)

    return _gradient(slope, dy, x, t, reduction)
