"""The fused optimisers, and the scaling of gradients.

A step is one formula, in f32 or in f64 for that type, with the order of the unfused optimiser's
operations. So the two agree in those types. In 16 bits the fused one rounds only what it stores.
As in Python, the factors that depend on the step's count are computed in f64.

The gradient is first divided by `grad_scale`, and stored so. If `found_inf` is 1, nothing changes.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from ... import _tensor_calls
from ..._tensors import working_dtype
from .. import _formulas
from .._formula_steps import Steps
from .._one_pass import Flag, Row, formulas
from .table import elementwise, floats, need, stock

Tensors = Sequence[Tensor]


def _single(value: Any) -> Any:
    """A tensor of one element becomes 0-d, so that it broadcasts to any."""
    if not isinstance(value, Tensor) or not value.dim():
        return value
    need(value.numel() == 1)
    return value.view(())


@functools.cache
def _step(update: Callable[..., Any], states: int, maximize: bool, *options: bool) -> Any:
    """`update` takes the options, a weight, its gradient, the states and the numbers."""

    def step(f: Steps, scale: Any, found_inf: Any, weight: Any, grad: Any, *rest: Any) -> Any:
        g = grad if scale is None else f.div(grad, scale)
        new = update(f, *options, weight, f.mul(g, -1) if maximize else g, *rest)
        pairs = [*zip((weight, *rest[:states]), new), *[(grad, g)] * (scale is not None)]
        return [b if found_inf is None else f.where(f.eq(found_inf, 1), a, b) for a, b in pairs]

    return step


def _check(lists: Sequence[Tensors]) -> None:
    need(lists[0] and all(len(each) == len(lists[0]) for each in lists))
    for weight, *others in zip(*lists):
        need(floats(weight, *others, mixed=True) and weight.device == lists[0][0].device)
        need(all(each.shape == weight.shape for each in others))


def _update(
    step: Any, lists: Sequence[Tensors], numbers: Sequence[Any], scale: Any, found_inf: Any
) -> None:
    """`lists` are the weights, the gradients and the states. Each weight has its `numbers`."""
    singles, rows = (_single(scale), _single(found_inf)), []
    for (weight, grad, *states), own in zip(zip(*lists), numbers):
        outs = [weight, *states, *[grad] * (scale is not None)]
        rows.append(Row(step, weight.dtype, (*singles, weight, grad, *states, *own), outs))
    formulas(rows)
    _tensor_calls.mark_written([out for row in rows for out in row.outs])


def _factors(function: Any, width: int, weights: Tensors, counts: Tensors, *numbers: Any) -> Any:
    """For each weight, the 0-d tensors that a formula in f64 makes of its step's count."""
    need(len(counts) == len(weights))
    table = weights[0].new_empty((len(weights), width), dtype=working_dtype(weights[0].dtype))
    need(all(working_dtype(weight.dtype) == table.dtype for weight in weights))
    factors = [[table[row, column] for column in range(width)] for row in range(len(weights))]
    formulas(
        Row(function, torch.float64, (_single(count), *numbers), outs)
        for count, outs in zip(counts, factors)
    )
    return factors


def _adam_factors(f: Steps, count: Any, lr: Any, beta1: Any, beta2: Any, decay: Any) -> Any:
    size = f.div(f.mul(lr, -1), f.sub(1, f.pow(beta1, count)))
    return size, f.sqrt(f.sub(1, f.pow(beta2, count))), f.sub(1, f.mul(lr, decay))


def _adam(f: Steps, decays: bool, decoupled: bool, weight: Any, g: Any, *rest: Any) -> Any:
    mean, square, *most, size, correction, kept, beta1, beta2, decay, eps = rest
    if decays and decoupled:
        weight = f.mul(weight, kept)
    elif decays:
        g = f.fma(weight, decay, g)
    mean = _formulas.lerp(f, mean, g, f.wide.sub(1, beta1))
    square = f.fma(f.mul(g, g), f.wide.sub(1, beta2), f.mul(square, beta2))
    most = [f.max(each, square) for each in most]
    spread = f.add(f.div(f.sqrt(most[0] if most else square), correction), eps)
    return f.fma(f.div(mean, spread), size, weight), mean, square, *most


def _fused_adam(decoupled: bool, *arguments: Any) -> None:
    *lists, most, counts, lr, beta1, beta2, decay, eps, amsgrad, maximize = arguments[:-2]
    lists += [most] * amsgrad
    _check(lists)
    factors = _factors(_adam_factors, 3, lists[0], counts, _single(lr), beta1, beta2, decay)
    step = _step(_adam, len(lists) - 2, maximize, decay != 0, decoupled)
    _update(step, lists, [(*own, beta1, beta2, decay, eps) for own in factors], *arguments[-2:])


elementwise("_fused_adam_", "_fused_adam_.tensor_lr")(functools.partial(_fused_adam, False))
elementwise("_fused_adamw_", "_fused_adamw_.tensor_lr")(functools.partial(_fused_adam, True))


def _sgd(
    f: Steps, decays: bool, nesterov: bool, first: bool, weight: Any, g: Any, *rest: Any
) -> Any:
    *speeds, decay, momentum, lr, dampening = rest
    g = f.fma(weight, decay, g) if decays else g
    if speeds:
        speeds = [g if first else f.fma(g, f.wide.sub(1, dampening), f.mul(speeds[0], momentum))]
        g = f.fma(speeds[0], momentum, g) if nesterov else speeds[0]
    return f.fma(g, f.mul(lr, -1), weight), *speeds


@elementwise("_fused_sgd_", "_fused_sgd_.tensor_lr")
def _fused_sgd(weights: Tensors, grads: Tensors, speeds: Tensors, *arguments: Any) -> None:
    decay, momentum, lr, dampening, nesterov, maximize, first, scale, found_inf = arguments
    need(bool(speeds) == (momentum != 0))
    lists = [weights, grads, *[speeds] * bool(speeds)]
    _check(lists)
    step = _step(_sgd, len(lists) - 2, maximize, decay != 0, nesterov, first)
    _update(step, lists, [(decay, momentum, _single(lr), dampening)] * len(grads), scale, found_inf)


def _adagrad_size(f: Steps, count: Any, lr: Any, lr_decay: Any) -> Any:
    return f.div(f.mul(lr, -1), f.add(1, f.mul(f.sub(count, 1), lr_decay)))


def _adagrad(f: Steps, decays: bool, weight: Any, g: Any, *rest: Any) -> Any:
    total, size, decay, eps = rest
    g = f.fma(weight, decay, g) if decays else g
    total = f.add(f.mul(g, g), total)
    return f.add(f.div(f.mul(g, size), f.add(f.sqrt(total), eps)), weight), total


@elementwise("_fused_adagrad_", "_fused_adagrad_.tensor_lr")
def _fused_adagrad(*arguments: Any) -> None:
    *lists, counts, lr, lr_decay, decay, eps, maximize, scale, found_inf = arguments
    _check(lists)
    sizes = _factors(_adagrad_size, 1, lists[0], counts, _single(lr), lr_decay)
    step = _step(_adagrad, 1, maximize, decay != 0)
    _update(step, lists, [(*size, decay, eps) for size in sizes], scale, found_inf)


def _unscaled(f: Steps, g: Any, factor: Any) -> Any:
    return f.mul(g, factor), Flag(f.ne(f.mul(g, 0), 0))


@elementwise("_amp_foreach_non_finite_check_and_unscale_")
def _unscale(grads: Tensors, found_inf: Tensor, factor: Tensor) -> None:
    need(floats(found_inf, factor) and factor.dtype == torch.float32)
    need(all(floats(grad) and grad.device == factor.device for grad in grads))
    flag, factor = _single(found_inf), _single(factor)
    formulas(Row(_unscaled, grad.dtype, (grad, factor), (grad, flag)) for grad in grads)
    _tensor_calls.mark_written(grads)


@elementwise("_amp_update_scale_")
def _update_scale(*arguments: Any) -> Any:
    """On either device, stock's is one product in f64 that is then rounded to f32."""
    return stock(torch.ops.aten._amp_update_scale_.default, *arguments)
