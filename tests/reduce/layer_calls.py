"""Calls the functions of <lastbit/layers.h> on a device of calls.py.

Each method runs a layer forward and backward, and returns all of its results by name.
"""

from __future__ import annotations

import ctypes
from ctypes import POINTER, c_bool, c_double, c_int, c_int64, c_size_t, c_uint64
from typing import Optional

import numpy as np
from calls import Device, Holding, Raw, View, blank
from values import assert_same, type_of

REDUCTIONS = ("mean", "sum", "none")
Results = dict[str, np.ndarray]
Maybe = Optional[np.ndarray]


class LossOptions(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("view", POINTER(View)),
        ("label_smoothing", c_double),
        ("ignore_index", c_int64),
        ("ignores", c_bool),
        ("reduction", c_int),
    )


class AttentionOptions(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("view", POINTER(View)),
        ("first_query", c_int64),
        ("scale", c_double),
        ("dropout", c_double),
        ("seed", c_uint64),
        ("offset", c_uint64),
        ("mask_is_bool", c_bool),
        ("causal", c_bool),
        ("has_scale", c_bool),
    )


def working(x: np.ndarray) -> str:
    return "f64" if x.dtype == np.float64 else "f32"


def like(x: np.ndarray) -> np.ndarray:
    return blank(x.shape, type_of(x))


def assert_all_same(got: Results, expected: Results, what: object = "") -> None:
    assert got.keys() == expected.keys()
    for name, result in got.items():
        assert_same(result, expected[name], f"{name}, {what}")


class Layers:
    def __init__(self, device: Device) -> None:
        self.device, self.call = device, device.call

    def __repr__(self) -> str:
        return repr(self.device)

    def softmax(self, name: str, x: np.ndarray, dy: np.ndarray, axis: int = -1) -> Results:
        """`name` is softmax, log_softmax or logsumexp."""
        y, dx = blank(dy.shape, type_of(x)), like(x)
        self.call(f"lb_{name}", x, axis, y)
        self.call(f"lb_{name}_backward", x if name == "logsumexp" else y, axis, dy, dx)
        return {"y": y, "dx": dx}

    def norm(
        self,
        name: str,
        x: np.ndarray,
        dy: np.ndarray,
        weight: Maybe = None,
        bias: Maybe = None,
        axes: int = 1,
        eps: float = 1e-5,
    ) -> Results:
        """`name` is layer_norm or rms_norm."""
        names = ["mean", "rstd"] if name == "layer_norm" else ["rstd"]
        saved = {key: blank(x.shape[:-axes] + (1,) * axes, working(x)) for key in names}
        y, dx = like(x), like(x)
        sums = {key: blank(x.shape[-axes:], type_of(x)) for key in ("dweight", "dbias")}
        self.call(f"lb_{name}", x, axes, weight, bias, eps, y, *saved.values())
        self.call(f"lb_{name}_backward", x, axes, weight, *saved.values(), dy, dx, *sums.values())
        return {"y": y, "dx": dx, **saved, **sums}

    def cross_entropy(
        self,
        x: np.ndarray,
        targets: np.ndarray,
        dy: np.ndarray,
        axis: int = -1,
        weight: Maybe = None,
        smoothing: float = 0.0,
        ignore: int | None = None,
        reduction: str = "mean",
    ) -> Results:
        fields = (None, smoothing, ignore or 0, ignore is not None, REDUCTIONS.index(reduction))
        options = Holding(LossOptions(ctypes.sizeof(LossOptions), *fields), weight)
        given = (x, axis, Raw(np.array(targets, np.int64, order="C")), options)
        saved = blank(4 * targets.size + 1, working(x))
        y, dx = blank(targets.shape if reduction == "none" else (), type_of(x)), like(x)
        self.call("lb_cross_entropy", *given, y, saved)
        self.call("lb_cross_entropy_backward", *given, saved, dy, dx)
        return {"y": y, "dx": dx}

    def attention(
        self,
        q: np.ndarray,
        k: np.ndarray,
        v: np.ndarray,
        dy: np.ndarray,
        mask: Maybe = None,
        causal: bool = False,
        first_query: int = 0,
        scale: float | None = None,
        dropout: float = 0.0,
        seed: int = 0,
        offset: int = 0,
        dmask: bool = False,
    ) -> Results:
        fields = (None, first_query, scale or 0, dropout, seed, offset)
        flags = (mask is not None and mask.dtype == bool, causal, scale is not None)
        options = Holding(AttentionOptions(ctypes.sizeof(AttentionOptions), *fields, *flags), mask)
        out = {"y": like(dy), "dq": like(q), "dk": like(k), "dv": like(v)}
        if dmask:
            out["dmask"] = blank((*q.shape[:-1], k.shape[-2]), type_of(q))
        self.call("lb_attention", q, k, v, options, out["y"])
        gradients = (out.get(name) for name in ("dq", "dk", "dv", "dmask"))
        self.call("lb_attention_backward", q, k, v, options, dy, *gradients)
        return out
