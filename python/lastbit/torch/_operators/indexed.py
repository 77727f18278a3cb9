"""Writes by index. What meets at one place is one sum, or else the last value wins."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from ... import _tensor_calls
from ..._errors import ArgumentError
from ..._tensors import working_dtype
from ..._views import Pointer
from . import places
from .places import Writes
from .table import axis_of, floats, kernel, need, run, stock

aten = torch.ops.aten
_Write = Callable[[Tensor, Tensor, Tensor], Any]
# A table of so many places is quicker than a sort, however few the values.
_SMALL_TABLE = 2**20


def check(index: Tensor, size: int) -> None:
    places.blank(index, [size]).index_select(0, index)


def sums(x: Tensor, index: Tensor, size: int, dtype: Any, base: Tensor | None = None) -> Tensor:
    """Of the rows of x, for a list of good places."""
    return run("index_sum", x, index, base, 0, size, dtype)


def counts(index: Tensor, size: int, rank: int) -> Tensor:
    """How often each place is named, in f64, to go with a tensor of that rank."""
    ones = index.new_ones((), dtype=torch.float32).expand(index.shape)
    return sums(ones, index, size, torch.float64).view(size, *[1] * (rank - 1))


def _add(rows: Tensor, index: Tensor, values: Tensor) -> None:
    _tensor_calls.Memory.call("index_sum", values, 0, Pointer(index), rows, rows)


def _last(index: Tensor, size: int) -> Tensor:
    """For each position, the last one that has the same index."""
    if size > _SMALL_TABLE + 4 * len(index):
        ordered, positions = index.sort(stable=True)
        return positions[torch.searchsorted(ordered, index, right=True) - 1]
    table, positions = index.new_empty(size), torch.arange(len(index), device=index.device)
    stock(aten.scatter_reduce_.two, table, 0, index, positions, "amax", include_self=False)
    return table.index_select(0, index)


def store(rows: Tensor, index: Tensor, values: Tensor) -> None:
    """For values that are the same wherever their index is."""
    stock(aten._index_put_impl_.default, rows, [index], values, False, False)


def _replace(rows: Tensor, index: Tensor, values: Tensor) -> None:
    store(rows, index, values.index_select(0, _last(index, len(rows))))


def _add_to_nothing(rows: Tensor, index: Tensor, values: Tensor) -> None:
    _add(rows.index_fill_(0, index, 0), index, values)


def _average(with_self: bool, rows: Tensor, index: Tensor, values: Tensor) -> None:
    """The sum is rounded to f64, and divided there."""
    total = sums(values, index, len(rows), torch.float64, rows if with_self else None)
    named = counts(index, len(rows), rows.dim())
    rows.copy_(total.div_(named + with_self).to(rows.dtype).where(named > 0, rows))


def _extreme(how: str, with_self: bool, rows: Tensor, index: Tensor, values: Tensor) -> None:
    """Which zero or NaN is the greatest depends on the order. Adding 0 leaves one of each."""
    spread = index.view(-1, *[1] * (rows.dim() - 1)).expand(values.shape)
    stock(aten.scatter_reduce_.two, rows, 0, spread, values, how, include_self=with_self)
    _add(rows, index, values.new_zeros(()).expand(values.shape))


def _write(write: _Write, writes: Writes) -> None:
    target, axes, index, values = writes
    if not values.numel():
        return
    need(all(step or size == 1 for size, step in zip(target.shape, target.stride())))
    rows = target if axes == 1 else target.flatten(0, axes - 1)
    write(rows, index, values.clone() if torch._C._is_alias_of(values, rows) else values)
    if not torch._C._is_alias_of(rows, target):
        target.copy_(rows.view(target.shape))


def _in_place(name: str) -> Callable[[Callable[..., Any]], Any]:
    """Enters a function that changes its first argument, and its form that changes a copy."""
    packet, dot, overload = name.partition(".")

    def enter(function: Callable[..., Any]) -> Callable[..., Any]:
        @kernel(f"{packet}_{dot}{overload}")
        def changing(x: Tensor, *arguments: Any) -> Tensor:
            function(x, *arguments)
            return x

        @kernel(name)
        def copying(x: Tensor, *arguments: Any) -> Tensor:
            return changing(x.clone(memory_format=torch.contiguous_format), *arguments)

        return function

    return enter


def _reduce(writes: Writes, how: str, with_self: bool) -> None:
    if how == "sum":
        _write(_add if with_self else _add_to_nothing, writes)
    elif how == "mean":
        _write(functools.partial(_average, with_self), writes)
    else:
        _write(functools.partial(_extreme, how, with_self), writes)


@_in_place("index_add")
def _index_add(x: Tensor, axis: int, index: Tensor, source: Tensor, alpha: Any) -> None:
    """Each term is source * alpha, rounded to the working type."""
    need(floats(x, source) and not isinstance(alpha, complex))
    writes = places.along(x, axis, index, source)
    if alpha != 1:
        writes = writes._replace(values=writes.values.to(working_dtype(x.dtype)) * alpha)
    if x.is_cuda:
        check(writes.places, len(writes.target))
    try:
        _write(_add, writes)
    except ArgumentError:
        check(writes.places, len(writes.target))
        raise


@_in_place("index_reduce")
def _index_reduce(
    x: Tensor, axis: int, index: Tensor, source: Tensor, how: str, with_self: bool
) -> None:
    need(floats(x, source) and how in ("mean", "amax", "amin"))
    writes = places.along(x, axis, index, source)
    check(writes.places, len(writes.target))
    _reduce(writes, how, with_self)


@_in_place("index_copy")
def _index_copy(x: Tensor, axis: int, index: Tensor, source: Tensor) -> None:
    if index.numel() <= 1:
        stock(aten.index_copy_.default, x, axis, index, source)
        return
    need(index.dtype == torch.int64)
    writes = places.along(x, axis, index, source)
    check(writes.places, len(writes.target))
    _write(_replace, writes)


@_in_place("scatter.value")
def _scatter_number(x: Tensor, *arguments: Any) -> None:
    stock(aten.scatter_.value, x, *arguments)


@_in_place("scatter.src")
def _scatter(x: Tensor, axis: int, index: Tensor, source: Tensor) -> None:
    """The CPU's own kernel goes along the axis in order."""
    if x.is_cpu or not index.dim() or index.shape[axis_of(index, axis)] <= 1:
        stock(aten.scatter_.src, x, axis, index, source)
    else:
        _write(_replace, places.scattered(x, axis, index, source))


@_in_place("scatter_add")
def _scatter_add(x: Tensor, axis: int, index: Tensor, source: Tensor) -> None:
    need(floats(x, source))
    _write(_add, places.scattered(x, axis, index, source))


@_in_place("scatter.reduce")
def _scatter_with(x: Tensor, axis: int, index: Tensor, source: Tensor, how: str) -> None:
    need(how == "add")
    _scatter_add(x, axis, index, source)


@_in_place("scatter.value_reduce")
def _scatter_number_with(x: Tensor, axis: int, index: Tensor, number: Any, how: str) -> None:
    need(floats(x))
    _scatter_with(x, axis, index, x.new_full((), number).expand(index.shape), how)


@_in_place("scatter_reduce.two")
def _scatter_reduce(
    x: Tensor, axis: int, index: Tensor, source: Tensor, how: str, with_self: bool
) -> None:
    need(floats(x, source) and how in ("sum", "mean", "amax", "amin", "max", "min"))
    _reduce(places.scattered(x, axis, index, source), how, with_self)


def _can_clash(indices: Sequence[Any], values: Tensor) -> bool:
    """Whether two different values may go to one place."""
    lists = (each for each in indices if each is not None and each.dtype not in places.MASK_TYPES)
    return values.numel() > 1 and any(each.numel() > 1 for each in lists)


@kernel("_index_put_impl_")
def _index_put(x: Tensor, indices: Any, values: Tensor, adds: bool, unsafe: bool) -> Tensor:
    """Every other form of index_put comes here, and so does the gradient of x[indices]."""
    if not adds and not _can_clash(indices, values):
        return stock(aten._index_put_impl_.default, x, indices, values, adds, unsafe)
    need(not adds or floats(x))
    _write(_add if adds else _replace, places.indexed(x, indices, values))
    return x


@kernel("put_")
def _put(x: Tensor, index: Tensor, source: Tensor, adds: bool) -> Tensor:
    need(not adds or floats(x))
    _write(_add if adds else _replace, places.counted(x, index, source))
    return x


@kernel("unfold_backward")
def _unfold_backward(dy: Tensor, shape: list[int], axis: int, size: int, step: int) -> Tensor:
    need(floats(dy) and step > 0 and size >= 0)
    if not shape:
        return dy.sum()
    axis = axis_of(places.blank(dy, shape), axis)
    index = torch.arange(shape[axis], device=dy.device).unfold(0, size, step)
    need(dy.shape == (*shape[:axis], len(index), *shape[axis + 1 :], size))
    terms = dy.movedim(-1, axis + 1).flatten(axis, axis + 1)
    return run("index_sum", terms, places.listed(index), None, axis, shape[axis], dy.dtype)


@kernel("bincount")
def _bincount(x: Tensor, weights: Tensor | None, least: int) -> Tensor:
    """Stock's count checks the values, and gives the length."""
    plain = stock(aten.bincount.default, x, None, least)
    if weights is None or not x.numel():
        return plain
    need(weights.shape == x.shape and weights.device == x.device and not weights.is_complex())
    terms = weights if weights.dtype == torch.float32 else weights.double()
    return sums(terms, x.long().contiguous(), len(plain), terms.dtype)


@kernel("segment_reduce")
def _segment_reduce(x: Tensor, how: str, *arguments: Any) -> Tensor:
    """Stock's result checks the segments, and has the value of each empty one."""
    need(floats(x) and how != "prod")
    options = dict(zip(("lengths", "indices", "offsets", "axis", "unsafe", "initial"), arguments))
    out = stock(aten.segment_reduce.default, x, how, **options)
    if how not in ("sum", "mean"):
        return out.add_(0)
    bounds, axis = options["offsets"], axis_of(x, options["axis"])
    if bounds is None:
        bounds = torch.nn.functional.pad(options["lengths"].cumsum(-1), (1, 0))
    # Two further segments take what lies before the first and after the last.
    positions = torch.arange(x.shape[axis], device=x.device).expand(x.shape[: axis + 1])
    segments = torch.searchsorted(bounds.long().contiguous(), positions.contiguous(), right=True)
    shape, inner = [*out.shape], (..., *[None] * (x.dim() - 1 - axis))
    shape[axis] += 2
    total = x.new_full((), options["initial"] or 0).to(torch.float64 if how == "mean" else x.dtype)
    total = total.expand(shape).contiguous()
    writes = places.scattered(total, axis, segments[inner].expand(x.shape), x.to(total.dtype))
    _write(_add, writes)
    total, lengths = total.narrow(axis, 1, out.shape[axis]), bounds.diff()[inner]
    if how == "mean":
        empty = math.nan if options["initial"] is None else total
        total = torch.where(lengths > 0, total / lengths, empty)
    return out.copy_(total)


@kernel("_segment_reduce_backward")
def _segment_reduce_backward(dy: Tensor, y: Tensor, x: Tensor, how: str, *arguments: Any) -> Tensor:
    """Stock only copies and divides."""
    need(floats(dy, y, x) and how != "prod")
    options = dict(zip(("lengths", "offsets", "axis", "initial"), arguments))
    return stock(aten._segment_reduce_backward.default, dy, y, x, how, **options).add_(0)
