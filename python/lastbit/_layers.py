"""Softmax, norms, cross-entropy and attention on NumPy arrays or torch tensors.

Each is a fixed formula of correctly rounded steps, which docs/layers.md gives. The arrays of one
call are all float64, or any mixture of the narrower types.
"""

from __future__ import annotations

from typing import Any, Literal

from . import _hosts
from ._errors import ArgumentError
from ._hosts import Integer

_REDUCTIONS = ("mean", "sum", "none")


def _along(name: str, x: Any, axis: Integer, dtype: Any, out: Any) -> Any:
    host, dtype, (x,) = _hosts.read_call(name, [x], dtype, out)
    return host.deliver(name, host.run(name, x, _hosts.read_axis(name, axis, x.ndim), dtype), out)


def softmax(x: Any, axis: Integer = -1, *, dtype: Any = None, out: Any = None) -> Any:
    """exp(x) over its sum along the axis. An element of -inf changes no other bit."""
    return _along("softmax", x, axis, dtype, out)


def log_softmax(x: Any, axis: Integer = -1, *, dtype: Any = None, out: Any = None) -> Any:
    """The logarithm of softmax along the axis."""
    return _along("log_softmax", x, axis, dtype, out)


def logsumexp(
    x: Any, axis: Integer = -1, *, keepdims: bool = False, dtype: Any = None, out: Any = None
) -> Any:
    """The logarithm of the sum of exp(x) along the axis."""
    name = "logsumexp"
    host, dtype, (x,) = _hosts.read_call(name, [x], dtype, out)
    along = _hosts.read_axis(name, axis, x.ndim)
    result = host.run(name, x, along, dtype)
    return host.deliver(name, result if keepdims else result.squeeze(along), out)


def _norm(
    name: str, x: Any, weight: Any, bias: Any, eps: float, axes: int | None, dtype: Any, out: Any
) -> Any:
    host, dtype, (x,) = _hosts.read_call(name, [x], dtype, out, weight, bias)
    weight, bias = host.other(name, weight, x.dtype), host.other(name, bias, x.dtype)
    if axes is None:
        shaped = bias if weight is None else weight
        axes = 1 if shaped is None else shaped.ndim
    if not 1 <= axes <= x.ndim:
        raise ArgumentError(f"{name} cannot normalise {axes} of the {x.ndim} axes of x")
    return host.deliver(name, host.run(name, x, weight, bias, int(axes), float(eps), dtype)[0], out)


def layer_norm(
    x: Any,
    weight: Any = None,
    bias: Any = None,
    *,
    eps: float = 1e-5,
    axes: int | None = None,
    dtype: Any = None,
    out: Any = None,
) -> Any:
    """(x - mean) / sqrt(variance + eps) * weight + bias, over the last `axes` axes.

    By default those are as many as the weight or the bias has, or else one.
    """
    return _norm("layer_norm", x, weight, bias, eps, axes, dtype, out)


def rms_norm(
    x: Any,
    weight: Any = None,
    bias: Any = None,
    *,
    eps: float = 1e-5,
    axes: int | None = None,
    dtype: Any = None,
    out: Any = None,
) -> Any:
    """x / sqrt(mean(x * x) + eps) * weight + bias, over the axes that layer_norm would take."""
    return _norm("rms_norm", x, weight, bias, eps, axes, dtype, out)


def cross_entropy(
    x: Any,
    targets: Any,
    axis: Integer = -1,
    *,
    weight: Any = None,
    ignore_index: int | None = None,
    label_smoothing: float = 0.0,
    reduction: Literal["mean", "sum", "none"] = "mean",
    dtype: Any = None,
) -> Any:
    """The loss of the scores x, whose classes lie along the axis, for integer targets.

    `targets` has the shape of x without that axis. One that is neither a class nor `ignore_index`
    is refused on the CPU. On a GPU it makes its loss NaN.
    """
    name = "cross_entropy"
    host, dtype, (x,) = _hosts.read_call(name, [x], dtype, None, targets, weight)
    if reduction not in _REDUCTIONS:
        raise ArgumentError(f"{name} takes one of {_REDUCTIONS} as reduction, not {reduction!r}")
    arrays = x, host.integers(name, targets), host.other(name, weight, x.dtype)
    options = ignore_index, float(label_smoothing), _REDUCTIONS.index(reduction)
    loss, _ = host.run(name, *arrays, _hosts.read_axis(name, axis, x.ndim), *options, dtype)
    return host.deliver(name, loss, None)


def _as_signed(what: str, number: int) -> int:
    """PyTorch's operators take no unsigned integers."""
    if not 0 <= number < 2**64:
        raise ArgumentError(f"attention takes a {what} from 0 to 2^64 - 1, not {number}")
    return number if number < 2**63 else int(number) - 2**64


def attention(
    q: Any,
    k: Any,
    v: Any,
    *,
    mask: Any = None,
    causal: bool = False,
    first_query: int = 0,
    scale: float | None = None,
    dropout: float = 0.0,
    seed: int | None = None,
    offset: int = 0,
    dtype: Any = None,
) -> Any:
    """softmax(q k^T scale + mask) v, for arrays of (batch, heads, positions, features).

    Leading axes may be left out, and k and v may have fewer heads than q. In a boolean mask, False
    hides a key. With `causal`, query i sees the keys up to first_query + i. `scale` is by default
    1 / sqrt(features). Dropout needs a `seed`, which with `offset` fixes the weights that it drops.
    """
    name = "attention"
    host, dtype, (q,) = _hosts.read_call(name, [q], dtype, None, k, v, mask)
    k, v = host.other(name, k, q.dtype), host.other(name, v, q.dtype)
    if k is None or v is None or min(q.ndim, k.ndim, v.ndim) < 2:
        raise ArgumentError(f"{name} needs q, k and v with at least two axes")
    if dropout and seed is None:
        raise ArgumentError(
            f"{name} needs a seed for dropout; give each step another seed or offset"
        )
    if mask is not None:
        mask = host.read(name, mask)
        mask = (
            mask if getattr(mask, "dtype", None) == host.BOOL else host.other(name, mask, q.dtype)
        )
    options = bool(causal), first_query, None if scale is None else float(scale), float(dropout)
    random = _as_signed("seed", seed or 0), _as_signed("offset", offset)
    return host.run(name, q, k, v, mask, *options, *random, None, dtype)
