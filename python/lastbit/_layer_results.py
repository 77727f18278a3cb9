"""The layers' part of _results.py. A backward pass gives only the gradients that are wanted."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Callable
from typing import Any

from ._errors import ArgumentError
from ._views import Options, Pointer


class _LossOptions(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("weight", ctypes.c_char_p),
        ("label_smoothing", ctypes.c_double),
        ("ignore_index", ctypes.c_int64),
        ("ignores", ctypes.c_bool),
        ("reduction", ctypes.c_int),
    )


class _AttentionOptions(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("mask", ctypes.c_char_p),
        ("first_query", ctypes.c_int64),
        ("scale", ctypes.c_double),
        ("dropout", ctypes.c_double),
        ("seed", ctypes.c_uint64),
        ("offset", ctypes.c_uint64),
        ("mask_is_bool", ctypes.c_bool),
        ("causal", ctypes.c_bool),
        ("has_scale", ctypes.c_bool),
        ("key", ctypes.c_void_p),
    )


_NO_REDUCTION = 2


def _working(memory: Any, x: Any) -> Any:
    return x.dtype if x.dtype.itemsize == 8 else memory.FLOAT32


def _logsumexp(memory: Any, name: str, x: Any, axis: int, dtype: Any) -> Any:
    y = memory.empty(x, [*x.shape[:axis], 1, *x.shape[axis + 1 :]], dtype)
    memory.call(name, x, axis, y)
    return y


def _along_backward(memory: Any, name: str, saved: Any, dy: Any, axis: int, dtype: Any) -> Any:
    dx = memory.empty(saved, saved.shape, dtype)
    memory.call(name, saved, axis, dy, dx)
    return dx


def _norm(
    memory: Any, name: str, x: Any, weight: Any, bias: Any, axes: int, eps: float, dtype: Any
) -> Any:
    """y, and the statistics that the backward pass needs."""
    y, rows = memory.empty(x, x.shape, dtype), [*x.shape[:-axes], *[1] * axes]
    count = 2 if name == "layer_norm" else 1
    results = y, *[memory.empty(x, rows, _working(memory, x)) for _ in range(count)]
    memory.call(name, x, axes, weight, bias, eps, *results)
    return results


def _norm_backward(
    memory: Any,
    name: str,
    x: Any,
    weight: Any,
    bias: Any,
    statistics: list[Any],
    dy: Any,
    axes: int,
    wanted: list[bool],
) -> Any:
    gradients = _room_for(memory, [x, weight, bias], wanted)
    memory.call(name, x, axes, weight, *statistics, dy, *gradients)
    return [each for each in gradients if each is not None]


def _room_for(memory: Any, operands: list[Any], wanted: list[bool]) -> list[Any]:
    return [memory.empty(x, x.shape, x.dtype) if w else None for x, w in zip(operands, wanted)]


def _loss_options(weight: Any, ignored: int | None, smoothing: float, reduction: int) -> Options:
    fields = weight, smoothing, ignored or 0, ignored is not None, reduction
    return Options(_LossOptions, fields)


def _cross_entropy(
    memory: Any, name: str, x: Any, targets: Any, weight: Any, axis: int, *options: Any
) -> Any:
    ignored, smoothing, reduction, dtype = options
    rows = (*x.shape[:axis], *x.shape[axis + 1 :])
    if targets.shape != rows:
        raise ArgumentError(f"{name} needs targets of the shape {rows}, not {(*targets.shape,)}")
    y = memory.empty(x, rows if reduction == _NO_REDUCTION else (), dtype)
    saved = memory.empty(x, [4 * math.prod(rows) + 1], _working(memory, x))  # LB_LOSS_SAVED
    settings = _loss_options(weight, ignored, smoothing, reduction)
    memory.call(name, x, axis, Pointer(targets), settings, y, saved)
    return y, saved


def _cross_entropy_backward(
    memory: Any,
    name: str,
    x: Any,
    targets: Any,
    weight: Any,
    saved: Any,
    dy: Any,
    axis: int,
    *options: Any,
) -> Any:
    dx = memory.empty(x, x.shape, x.dtype)
    memory.call(name, x, axis, Pointer(targets), _loss_options(weight, *options), saved, dy, dx)
    return dx


def _attention_options(
    mask: Any,
    causal: bool,
    first_query: int,
    scale: float | None,
    dropout: float,
    seed: int,
    offset: int,
    key: Any,
) -> Options:
    if key is not None and not (
        str(key.dtype).endswith("int64") and key.shape == (2,) and key.is_contiguous()
    ):
        raise ArgumentError("attention needs a key of two adjacent int64s: a seed and an offset")
    flags = mask is not None and mask.dtype.itemsize == 1, causal, scale is not None
    fields = mask, first_query, scale or 0, dropout, seed, offset, *flags
    return Options(_AttentionOptions, (*fields, None if key is None else Pointer(key)))


def _attention(memory: Any, name: str, q: Any, k: Any, v: Any, *options: Any) -> Any:
    y = memory.empty(q, [*q.shape[:-1], v.shape[-1]], options[-1])
    memory.call(name, q, k, v, _attention_options(*options[:-1]), y)
    return y


def _attention_backward(
    memory: Any, name: str, q: Any, k: Any, v: Any, dy: Any, wanted: list[bool], *options: Any
) -> Any:
    """The mask's gradient has the working type, and is not yet summed to the mask's shape."""
    scores = [*q.shape[:-1], k.shape[-2]]
    gradients = _room_for(memory, [q, k, v], wanted)
    gradients.append(memory.empty(q, scores, _working(memory, q)) if wanted[3] else None)
    memory.call(name, q, k, v, _attention_options(*options), dy, *gradients)
    return [each for each in gradients if each is not None]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "logsumexp": _logsumexp,
    **{f"{name}_backward": _along_backward for name in ("softmax", "log_softmax", "logsumexp")},
    **dict.fromkeys(("layer_norm", "rms_norm"), _norm),
    **dict.fromkeys(("layer_norm_backward", "rms_norm_backward"), _norm_backward),
    "cross_entropy": _cross_entropy,
    "cross_entropy_backward": _cross_entropy_backward,
    "attention": _attention,
    "attention_backward": _attention_backward,
}
