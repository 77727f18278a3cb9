"""Sums and products of NumPy arrays or torch tensors, with NumPy's conventions.

Each result is the exact value of the whole expression, rounded once. `dtype`, or else the type of
`out`, is the type of that one rounding. By default it is the operands' type.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Union

import numpy as np

from . import _extension, _hosts, _views
from ._errors import ArgumentError
from ._hosts import Integer

Axes = Union[Integer, Sequence[Integer], None]

_ADDRESSES = {name: _views.address_of(name) for name in ("sum", "mean", "sum_squares")}
_DOT, _MATMUL = _views.address_of("dot"), _views.address_of("matmul")


def _reduce(name: str, x: Any, axis: Axes, keepdims: bool, dtype: Any, out: Any) -> Any:
    if type(x) is np.ndarray and dtype is None and out is None and not keepdims:
        result = _extension.quick_sum(_ADDRESSES[name], x, axis)
        if result is not None:
            return result
    host, dtype, (x,) = _hosts.read_call(name, [x], dtype, out)
    axes = _hosts.read_axes(name, axis, x.ndim)
    return host.deliver(name, host.run(name, x, axes, bool(keepdims), dtype), out)


def sum(
    x: Any, axis: Axes = None, *, keepdims: bool = False, dtype: Any = None, out: Any = None
) -> Any:
    """The exact sum along an axis, several or all of them, rounded once to `dtype`."""
    return _reduce("sum", x, axis, keepdims, dtype, out)


def mean(
    x: Any, axis: Axes = None, *, keepdims: bool = False, dtype: Any = None, out: Any = None
) -> Any:
    """The exact mean along an axis, several or all of them, rounded once to `dtype`."""
    return _reduce("mean", x, axis, keepdims, dtype, out)


def sum_squares(
    x: Any, axis: Axes = None, *, keepdims: bool = False, dtype: Any = None, out: Any = None
) -> Any:
    """The exact sum of x * x along an axis, several or all of them, rounded once to `dtype`."""
    return _reduce("sum_squares", x, axis, keepdims, dtype, out)


def cumsum(x: Any, axis: Integer | None = None, *, dtype: Any = None, out: Any = None) -> Any:
    """Each running sum along the axis, exact and rounded once. Without an axis, x is flattened."""
    host, dtype, (x,) = _hosts.read_call("cumsum", [x], dtype, out)
    if axis is None or not x.ndim:
        x = x.reshape(-1)
    along = 0 if axis is None else _hosts.read_axis("cumsum", axis, x.ndim)
    return host.deliver("cumsum", host.run("cumsum", x, along, dtype), out)


def index_sum(
    x: Any,
    indices: Any,
    size: Integer | None = None,
    axis: Integer = 0,
    *,
    base: Any = None,
    dtype: Any = None,
    out: Any = None,
) -> Any:
    """Along the axis, result[j] is base[j] plus every x[i] for which indices[i] is j, rounded once.

    The result has `size` elements along the axis, or as many as `base` has. An index outside it is
    refused on the CPU. On a GPU it makes the whole result NaN.
    """
    name = "index_sum"
    host, dtype, (x,) = _hosts.read_call(name, [x], dtype, out, indices, base)
    along, base = _hosts.read_axis(name, axis, x.ndim), host.other(name, base, dtype)
    if size is None and base is not None and base.ndim == x.ndim:
        size = base.shape[along]
    length: Any = -1 if size is None else size
    if length < 0:
        raise ArgumentError(f"{name} needs a size of 0 or more, or a base with all the axes of x")
    result = host.run(name, x, host.integers(name, indices), base, along, length, dtype)
    return host.deliver(name, result, out)


def _require_equal(name: str, x: Any, x_axis: int, y: Any, y_axis: int) -> None:
    if not x.ndim or not y.ndim or x.shape[x_axis] != y.shape[y_axis]:
        raise ArgumentError(f"{name} cannot multiply the shapes {(*x.shape,)} and {(*y.shape,)}")


def vecdot(
    x: Any,
    y: Any,
    axis: Integer = -1,
    *,
    keepdims: bool = False,
    dtype: Any = None,
    out: Any = None,
) -> Any:
    """The exact sum of x * y along the axis, rounded once. The other axes broadcast."""
    host, dtype, operands = _hosts.read_call("vecdot", [x, y], dtype, out)
    x, y = (host.moveaxis(v, _hosts.read_axis("vecdot", axis, v.ndim), -1) for v in operands)
    _require_equal("vecdot", x, -1, y, -1)
    result = host.run("dot", x, y, [max(x.ndim, y.ndim) - 1], bool(keepdims), dtype)
    return host.deliver("vecdot", host.moveaxis(result, -1, axis) if keepdims else result, out)


def _product(name: str, host: Any, a: Any, b: Any, bias: Any, dtype: Any) -> Any:
    """A vector is a row on the left and a column on the right, and the result lacks that axis."""
    _require_equal(name, a, -1, b, -2 if b.ndim > 1 else -1)
    if a.ndim > 1 and b.ndim > 1:
        return host.run("matmul", a, b, bias, dtype)
    if a.ndim == b.ndim and bias is None:
        return host.run("dot", a, b, [0], False, dtype)
    if b.ndim == 1:
        bias = None if bias is None else bias[..., None]
        return _product(name, host, a, b[:, None], bias, dtype)[..., 0]
    bias = bias[..., None, :] if bias is not None and bias.ndim else bias
    return _product(name, host, a[None], b, bias, dtype)[..., 0, :]


def _require_same_labels(a: Any, b: Any) -> None:
    """For pandas and xarray, whose own a @ b pairs the terms by their labels."""

    def labels(array: Any, axis: int) -> tuple[Any, Any]:
        if not hasattr(type(array), "dims"):
            return None, array.axes[axis]
        return array.dims[axis], array.get_index(array.dims[axis])

    if a.ndim and b.ndim:
        (x_name, x), (y_name, y) = labels(a, -1), labels(b, max(b.ndim - 2, 0))
        if x_name != y_name or not x.equals(y):
            raise ArgumentError(
                "matmul pairs terms by position, but these operands label them differently; "
                "align them, or pass numpy.asarray of each"
            )


def matmul(a: Any, b: Any, *, bias: Any = None, dtype: Any = None, out: Any = None) -> Any:
    """The exact value of a @ b + bias, rounded once to `dtype`.

    `bias` broadcasts to the result, and has the type of the operands or of the result.
    """
    if type(a) is np.ndarray and bias is None and dtype is None and out is None:
        result = _extension.quick_product(_DOT, _MATMUL, a, b)
        if result is not None:
            return result
    if hasattr(a, "loc") and hasattr(b, "loc"):
        _require_same_labels(a, b)
    host, dtype, (a, b) = _hosts.read_call("matmul", [a, b], dtype, out, bias)
    result = _product("matmul", host, a, b, host.other("matmul", bias, dtype), dtype)
    return host.deliver("matmul", result, out)


def dot(a: Any, b: Any, *, dtype: Any = None, out: Any = None) -> Any:
    """numpy.dot, exact and rounded once: over the last axis of a and the last but one of b."""
    if type(a) is np.ndarray and dtype is None and out is None:
        result = _extension.quick_product(_DOT, _MATMUL, a, b)
        if result is not None:
            return result
    host, dtype, (a, b) = _hosts.read_call("dot", [a, b], dtype, out)
    if not a.ndim or not b.ndim:
        result = host.run("dot", a, b, [], False, dtype)
    elif b.ndim > 2:
        _require_equal("dot", a, -1, b, -2)
        rows = a.reshape(*a.shape[:-1], *[1] * (b.ndim - 1), a.shape[-1])
        result = host.run("matmul", rows, b, None, dtype)[..., 0, :]
    else:
        result = _product("dot", host, a, b, None, dtype)
    return host.deliver("dot", result, out)
