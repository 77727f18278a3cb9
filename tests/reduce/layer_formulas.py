"""The formulas of docs/layers.md, step by step, from NumPy's IEEE operators and from MPFR.

The functions take and return what the methods of layer_calls.Layers do.
"""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Callable

import numpy as np
import reference
from layer_calls import Maybe, Results, working
from values import DTYPES, bits, type_of, widen

quietly = functools.partial(np.errstate, all="ignore")


@functools.cache
def _mpfr(name: str, precision: int, dtype: np.dtype) -> Callable[..., np.ndarray]:
    """MPFR's function at that precision, rounded again to the type."""
    mpfr = ctypes.CDLL("libmpfr.so.6")
    mpfr.mpfr_get_d.restype, mpfr.mpfr_get_flt.restype = ctypes.c_double, ctypes.c_float
    get = mpfr.mpfr_get_d if dtype == np.float64 else mpfr.mpfr_get_flt
    out, *numbers = ((ctypes.c_long * 4)() for _ in range(4))
    for number in (out, *numbers):
        mpfr.mpfr_init2(number, ctypes.c_long(precision))

    def function(*operands: float) -> float:
        for number, operand in zip(numbers, operands):
            mpfr.mpfr_set_d(number, ctypes.c_double(operand), 0)
        getattr(mpfr, f"mpfr_{name}")(out, *numbers[: len(operands)], 0)
        return get(out, 0)

    return np.vectorize(function, otypes=[dtype])


def exp(x: np.ndarray) -> np.ndarray:
    return _mpfr("exp", 192, x.dtype)(x)


def log(x: np.ndarray) -> np.ndarray:
    return _mpfr("log", 192, x.dtype)(x)


def rsqrt(x: np.ndarray) -> np.ndarray:
    return _mpfr("rec_sqrt", 192, x.dtype)(x)


def fma(a: np.ndarray, b: np.ndarray, c: np.ndarray) -> np.ndarray:
    return _mpfr("fma", 4400, a.dtype)(a, b, c)


def widened(x: np.ndarray) -> np.ndarray:
    return widen(x).astype(DTYPES[working(x)])


def rounded(x: np.ndarray, type: str) -> np.ndarray:
    x = np.where(np.isnan(x), x.dtype.type("nan"), x)
    if type != "bf16":
        return x.astype(DTYPES[type])
    whole = bits(x).astype(np.int64)
    return np.asarray((whole + 0x7FFF + (whole >> 16 & 1)) >> 16).astype(np.uint16)


def finished(results: Results, x: np.ndarray) -> Results:
    types = {"mean": working(x), "rstd": working(x)}
    return {name: rounded(a, types.get(name, type_of(x))) for name, a in results.items()}


def total(a: np.ndarray, b: Maybe = None) -> np.ndarray:
    return (reference.sum(a, -1) if b is None else reference.dot(a, b, -1))[..., None]


def average(a: np.ndarray, b: Maybe = None) -> np.ndarray:
    factors = np.ones(a.shape) if b is None else widen(b)
    return reference._sums(widen(a), factors, type_of(a), divisor=a.shape[-1])[..., None]


def unless_zero(a: np.ndarray, value: np.ndarray) -> np.ndarray:
    return np.where(a == 0, value.dtype.type(0), value)


def greatest(x: np.ndarray, finite: bool = False) -> np.ndarray:
    m = np.fmax.reduce(x, -1, keepdims=True, initial=-np.inf)
    m[(m == 0) & (bits(x) == 0).any(-1, keepdims=True)] = 0
    m[np.isinf(m) & finite] = 0
    return m


def softmax_gradient(y: np.ndarray, dy: np.ndarray) -> np.ndarray:
    return unless_zero(y, y * (dy - total(y, unless_zero(y, dy))))


@quietly()
def softmax(name: str, given: np.ndarray, dy: np.ndarray, axis: int = -1) -> Results:
    x, dy = (np.moveaxis(widened(a), axis, -1) for a in (given, dy))
    m = greatest(x)
    e = exp(x - m)
    s = total(e)
    if name == "softmax":
        y = e * np.reciprocal(s)
        dx = softmax_gradient(widened(rounded(y, type_of(given))), dy)
    elif name == "log_softmax":
        y = (x - m) - log(s)
        dx = fma(exp(widened(rounded(y, type_of(given)))), -total(dy), dy)
    else:
        m = greatest(x, finite=True)
        y = m + log(total(exp(x - m)))
        dx = dy * (e * np.reciprocal(s))
    return finished({"y": np.moveaxis(y, -1, axis), "dx": np.moveaxis(dx, -1, axis)}, given)


@quietly()
def norm(
    name: str,
    given: np.ndarray,
    dy: np.ndarray,
    weight: Maybe = None,
    bias: Maybe = None,
    axes: int = 1,
    eps: float = 1e-5,
) -> Results:
    shape = given.shape
    x, dy = (widened(a).reshape(-1, np.prod(shape[-axes:])) for a in (given, dy))
    number = x.dtype.type
    w = number(1) if weight is None else widened(weight).ravel()
    b = number(-0.0) if bias is None else widened(bias).ravel()
    mean = average(x)
    d = x - mean if name == "layer_norm" else x
    rstd = rsqrt(average(d, d) + number(eps))
    h = d * rstd
    g = dy * w
    centred = g - average(g) if name == "layer_norm" else g
    column = shape[:-axes] + (1,) * axes
    results = {
        "y": fma(h, w, b).reshape(shape),
        "dx": (rstd * fma(h, -average(g, h), centred)).reshape(shape),
        "rstd": rstd.reshape(column),
        "dweight": total(dy.T, h.T).reshape(shape[-axes:]),
        "dbias": total(dy.T).reshape(shape[-axes:]),
    }
    if name == "layer_norm":
        results["mean"] = mean.reshape(column)
    return finished(results, given)


@quietly()
def cross_entropy(
    given: np.ndarray,
    targets: np.ndarray,
    dy: np.ndarray,
    axis: int = -1,
    weight: Maybe = None,
    smoothing: float = 0.0,
    ignore: int | None = None,
    reduction: str = "mean",
) -> Results:
    whole = np.moveaxis(widened(given), axis, -1)
    counts = targets != ignore
    x, t = whole[counts], targets[counts][:, None]
    classes = x.shape[-1]
    w = np.ones(classes, x.dtype) if weight is None else widened(weight)
    a, b = (np.array([c], x.dtype) for c in (1 - smoothing, smoothing / classes))
    m = greatest(x)
    e = exp(x - m)
    s = total(e)
    n = log(s) - (x - m)
    loss = w[t] * np.take_along_axis(n, t, -1)
    at_target = np.arange(classes) == t
    u, z = np.where(at_target, w[t], x.dtype.type(0)), w[t]
    if smoothing:
        loss = fma(b, total(n, w), a * loss)
        u, z = np.where(at_target, fma(b, w, a * w[t]), b * w), fma(b, total(w), a * w[t])
    g = np.broadcast_to(widened(dy), targets.shape)[counts][:, None]
    y, dx = np.zeros(targets.shape, x.dtype), np.zeros_like(whole)
    y[counts] = loss[:, 0]
    if reduction != "none":
        divisor = total(w[t].ravel()) if reduction == "mean" else np.ones(1, x.dtype)
        y, g = (total(loss.ravel()) / divisor).reshape(()), g / divisor
    dx[counts] = g * fma(e * np.reciprocal(s), z, -u)
    return finished({"y": y, "dx": np.moveaxis(dx, -1, axis)}, given)


def philox(seed: int, offset: int, position: int) -> list[int]:
    key, low = [seed % 2**32, seed >> 32], 2**32 - 1
    x = [(position + (offset << 64)) >> 32 * i & low for i in range(4)]
    for _ in range(10):
        first, second = x[0] * 0xD2511F53, x[2] * 0xCD9E8D57
        x = [second >> 32 ^ x[1] ^ key[0], second & low, first >> 32 ^ x[3] ^ key[1], first & low]
        key = [(key[0] + 0x9E3779B9) & low, (key[1] + 0xBB67AE85) & low]
    return x


def random_words(shape: tuple[int, ...], seed: int, offset: int, first_query: int) -> np.ndarray:
    words = np.empty(shape, np.int64)
    for batch, head, i in np.ndindex(shape[:3]):
        stream = philox(seed, offset, batch * shape[1] + head)
        place = (stream[0] | stream[1] << 32, (first_query + i) % 2**64)
        row = [word for j in range(0, shape[3], 4) for word in philox(*place, j // 4)]
        words[batch, head, i] = row[: shape[3]]
    return words


def weighted(weights: np.ndarray, terms: np.ndarray) -> np.ndarray:
    """A matrix product without the terms whose weight is zero."""
    weights = weights[..., None, :]
    return total(weights, unless_zero(weights, terms.swapaxes(-1, -2)[..., None, :, :]))[..., 0]


@quietly()
def attention(
    given: np.ndarray,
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
    batch, key_heads, keys, features = k.shape
    q, dy = widened(given), widened(dy)
    k, v = (np.repeat(widened(a), q.shape[1] // key_heads, 1) for a in (k, v))
    number = q.dtype.type
    factor = number(rsqrt(np.array(float(features))) if scale is None else scale)
    products = reference.matmul(q, k.swapaxes(2, 3))
    x = products * factor
    if mask is not None and mask.dtype != bool:
        x, mask = fma(products, factor, widened(mask)), widen(mask) != -np.inf
    seen = np.tri(q.shape[2], keys, first_query, bool) if causal else True
    x = np.where(seen & (True if mask is None else mask), x, number("-inf"))
    e = exp(x - greatest(x, finite=True))
    p = unless_zero(e, e * np.reciprocal(total(e)))
    w, dp = p, reference.matmul(dy, v.swapaxes(2, 3))
    if dropout:
        kept = random_words(x.shape, seed, offset, first_query) >= int(dropout * 2**32)
        w, dp = (unless_zero(kept, a * number(1 / np.float64(1 - dropout))) for a in (w, dp))
    dx = softmax_gradient(p, dp)

    def by_key(weights: np.ndarray, terms: np.ndarray) -> np.ndarray:
        weights, terms = (a.reshape(batch, key_heads, -1, a.shape[3]) for a in (weights, terms))
        return weighted(weights.swapaxes(2, 3), terms)

    results = {"y": weighted(w, v), "dq": weighted(dx, k) * factor}
    results |= {"dk": by_key(dx, q) * factor, "dv": by_key(w, dy)}
    return finished(results | ({"dmask": dx} if dmask else {}), given)
