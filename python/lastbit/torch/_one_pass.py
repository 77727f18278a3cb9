"""Runs a formula on real tensors, in one call of the library and one pass over memory.

    formula(lambda f, x, y: f.fma(x, y, 1), x, y)

_formula_steps.py has the steps. An operand is a number, None, or a tensor of floats, integers or
booleans. Tensors broadcast, and one with a single element may be on the CPU. A formula may return
several values. Numbers are passed by value, so a new one compiles nothing.
"""

from __future__ import annotations

import collections
import ctypes
import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .. import _dtypes, _extension, _library, _tensors, _views
from .._errors import ArgumentError
from .._library_calls import VIEW_TYPES
from .._tensor_calls import Memory
from .._tensors import DTYPES, TYPES, working_dtype
from .._views import Doubles, Views
from ._formula_steps import COMPARISONS, LOGIC, Steps

Function = Callable[..., Any]
_NUMBER = ("number", torch.float64)


class Flag(NamedTuple):
    """As a result, it writes 1 to a tensor of one f32 if the condition holds anywhere."""

    condition: Any


class Row(NamedTuple):
    """One of the calls of `formulas`. The steps work in the working type of `dtype`."""

    function: Function
    dtype: torch.dtype
    operands: Sequence[Any]
    outs: Sequence[Tensor]


class _Step(ctypes.Structure):
    _fields_ = (
        ("op", ctypes.c_char_p),
        ("type", ctypes.c_int),
        ("operands", ctypes.c_int * 3),
        ("constant", ctypes.c_double),
    )


class _Value(NamedTuple):
    place: int
    dtype: torch.dtype


class _Writer:
    """Collects the steps of <lastbit/formula.h>."""

    def __init__(self) -> None:
        self.steps: list[tuple[Any, ...]] = []

    def add(self, op: str, dtype: torch.dtype, *operands: _Value, constant: float = 0.0) -> _Value:
        if dtype not in VIEW_TYPES:
            raise ArgumentError(f"a formula cannot take a tensor of {dtype}")
        self.steps.append((op, dtype, tuple(each.place for each in operands), constant.hex()))
        return _Value(len(self.steps) - 1, dtype)

    def once(self, op: str, dtype: torch.dtype, *operands: _Value, constant: float = 0.0) -> _Value:
        self.add(op, dtype, *operands, constant=constant)
        place = self.steps.index(self.steps[-1])
        if place < len(self.steps) - 1:
            self.steps.pop()
        return _Value(place, dtype)

    def held(self, x: Any, dtype: torch.dtype) -> _Value:
        """Converted as PyTorch does it: through the working type."""
        if not isinstance(x, _Value):
            x = self.once("constant", torch.float64, constant=float(x))
        for each in () if x.dtype == dtype else (working_dtype(dtype), dtype):
            x = x if x.dtype == each else self.once(f"to_{TYPES[each]}", each, x)
        return x  # type: ignore[no-any-return]

    def call(self, name: str, dtype: torch.dtype, *operands: Any) -> Any:
        conditions = len(operands) if name in LOGIC else name == "select"
        values = *operands[:conditions], *(self.held(x, dtype) for x in operands[conditions:])
        result = torch.bool if name in COMPARISONS else DTYPES.get(name.removeprefix("to_"), dtype)
        return self.once(name, result, *values)


@functools.cache
def _created(steps: tuple[tuple[Any, ...], ...]) -> ctypes.c_void_p:
    """It is never freed, since _replay.py keeps its address."""
    array = (_Step * len(steps))(
        *(_Step(op.encode(), VIEW_TYPES[t], on, float.fromhex(c)) for op, t, on, c in steps)
    )
    made = ctypes.c_void_p()
    _library.check(_views.function("formula_create")(array, len(steps), ctypes.byref(made)))
    return made


@functools.lru_cache(maxsize=4096)
def _written(
    function: Function, dtype: torch.dtype, kinds: tuple[Any, ...], outs: tuple[Any, ...]
) -> tuple[ctypes.c_void_p, int]:
    """The library's formula, and the number of its results. Without `outs` each has `dtype`."""
    writer = _Writer()
    f = Steps(writer.call, working_dtype(dtype))
    returned = function(f, *(kind and writer.add(*kind) for kind in kinds))
    results = returned if type(returned) in (tuple, list) else [returned]
    for result, out in zip(results, outs or [dtype] * len(results), strict=True):
        if isinstance(result, Flag):
            writer.add("flag", out, result.condition, writer.held(1, torch.float32))
        else:
            writer.add("store", out, f.to(out, result))
    return _created(tuple(writer.steps)), len(results)


def _kind(operand: Any, device: torch.device) -> Any:
    if not isinstance(operand, Tensor):
        return None if operand is None else _NUMBER
    if operand.device == device:
        return "load", operand.dtype
    if not operand.is_cpu or operand.numel() != 1:
        raise ArgumentError(f"a formula has tensors on {operand.device} and on {device}")
    return "read", operand.dtype


def _double(number: Any, dtype: torch.dtype) -> Any:
    if isinstance(number, float):
        return number
    return _dtypes.double_for(number, TYPES[working_dtype(dtype)])


def _within_rank(tensors: Sequence[Tensor], shape: torch.Size) -> Iterable[Sequence[Tensor]]:
    """A view has only so many axes, so the leading ones make a list."""
    if len(shape) <= _views.MOST_AXES:
        yield tensors
        return
    for at in range(shape[0]):
        parts = [t[at % len(t)] if t.dim() == len(shape) else t for t in tensors]
        yield from _within_rank(parts, shape[1:])


def _run(made: ctypes.c_void_p, rows: Sequence[Row]) -> None:
    views: list[Tensor] = []
    numbers: list[float] = []
    count = 0
    for _, dtype, operands, outs in rows:
        if any(out.is_neg() for out in outs):
            raise ArgumentError("a formula cannot write to a negated view")
        given = (x for x in operands if isinstance(x, Tensor))
        tensors = [*(x.resolve_neg() if x.is_neg() else x for x in given), *outs]
        doubles = [_double(x, dtype) for x in operands if not isinstance(x, Tensor | None)]
        for group in _within_rank(tensors, outs[0].shape):
            views += group
            numbers += doubles
            count += 1
    Memory.call("formula_run", made, Views(views), Doubles(numbers), ctypes.c_void_p(count))


def _formula_of(row: Row) -> ctypes.c_void_p:
    device = row.outs[0].device
    if any(out.device != device for out in row.outs):
        raise ArgumentError("a formula has results on several devices")
    kinds = tuple(_kind(operand, device) for operand in row.operands)
    return _written(row.function, row.dtype, kinds, tuple(out.dtype for out in row.outs))[0]


def formula(
    function: Function, *operands: Any, dtype: torch.dtype | None = None, out: Any = None
) -> Any:
    """A new tensor for each result, or else `out`, which is a tensor or several.

    `dtype` is the results' type, and by default that of `out` or of the first tensor. Steps round
    to f64 for that type, and otherwise to f32. A result may be an operand, but not overlap one.
    """
    if out is not None:
        outs = [out] if isinstance(out, Tensor) else out
        row = Row(function, dtype or outs[0].dtype, operands, outs)
        _run(_formula_of(row), [row])
        return out
    tensors = [x for x in operands if isinstance(x, Tensor)]
    dtype = dtype or tensors[0].dtype
    first = _tensors.empty_result("a formula", tensors, dtype)
    made, count = _written(function, dtype, tuple(_kind(x, first.device) for x in operands), ())
    outs = (first, *(torch.empty_like(first) for _ in range(count - 1)))
    _run(made, [Row(function, dtype, operands, outs)])
    return outs if count > 1 else first


def formulas(rows: Iterable[Row]) -> None:
    """Runs all the rows that have one formula and the same types in one call.

    An ArgumentError means that nothing was written. Results may overlap operands in any way.
    """
    batches: dict[Any, list[Row]] = collections.defaultdict(list)
    for row in rows:
        shape = row.outs[0].shape
        tensors = [row.outs[0], *(x for x in row.operands if isinstance(x, Tensor))]
        if _tensors.common_shape("a formula", tensors) != shape:
            raise ArgumentError(f"a formula's operands do not fit the shape {tuple(shape)}")
        batches[_formula_of(row).value, row.outs[0].device].append(row)
    for (address, _), batch in batches.items():
        try:
            _run(ctypes.c_void_p(address), batch)
        except ArgumentError:
            for row in batch:
                _through_copies(row)


def _through_copies(row: Row) -> None:
    copies = [out.clone() for out in row.outs]
    formula(row.function, *row.operands, dtype=row.dtype, out=copies)
    for out, copy in zip(row.outs, copies):
        out.copy_(copy)


@functools.cache
def _one_step(name: str, dtype: torch.dtype) -> Function:
    return lambda f, *operands: f.call(name, dtype, *operands)


def on_numbers(name: str, dtype: torch.dtype, *numbers: float) -> float:
    """One step, with no tensor that a tracer could see. A condition is 1 or 0."""
    made, _ = _written(_one_step(name, dtype), dtype, (_NUMBER,) * len(numbers), (torch.float64,))
    out = ctypes.c_double()
    view = _extension.view(ctypes.addressof(out), VIEW_TYPES[torch.float64], (), ())
    doubles = (ctypes.c_double * len(numbers))(*(_double(each, dtype) for each in numbers))
    _library.check(_views.function("formula_run")(None, made, view, doubles, ctypes.c_size_t(1)))
    return out.value
