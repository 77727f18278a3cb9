"""Finds the operation at which two recorded runs part.

A value of the first run *agrees* if the second run has a tensor with its bits. From the results
that differ we walk back through the values that do not agree. The walk ends at operations whose
inputs all agree, and the earliest of those is the answer. So the two runs need not line up.
"""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import torch

from .._tensors import INTEGERS
from . import _operations
from ._recording import Event, Recording, Value

# Two results that are further apart than this part of their size are not the same quantity.
_FAR = 0.1


def _bits(tensor: torch.Tensor) -> torch.Tensor:
    """All NaNs are alike."""
    if tensor.is_complex():
        tensor = torch.view_as_real(tensor.resolve_conj())
    if not tensor.is_floating_point():
        return tensor
    bits = tensor.resolve_neg().view(INTEGERS[tensor.itemsize])
    return bits.masked_fill(tensor.isnan(), torch.iinfo(bits.dtype).max)


def _part(first: torch.Tensor, second: torch.Tensor, narrows: bool) -> torch.Tensor | None:
    """The elements of `second` that stand for `first`: in a larger batch, its leading rows."""
    if first.dtype != second.dtype:
        return None
    if first.numel() == second.numel():
        return second.reshape(first.shape)
    if narrows and first.dim() == second.dim() and all(map(int.__le__, first.shape, second.shape)):
        return second[tuple(map(slice, first.shape))]
    return None


def distances(first: torch.Tensor, second: torch.Tensor) -> torch.Tensor | None:
    """In ULP, or in units for integers. Zeros of different signs are one apart."""
    if (part := _part(first, second, narrows=True)) is None:
        return None
    a, b = _bits(first), _bits(part)
    if first.is_floating_point() or first.is_complex():
        a, b = (torch.where(v < 0, v ^ torch.iinfo(v.dtype).max, v) for v in (a, b))
    a, b = a.long(), b.long()
    opposite = (a < 0) != (b < 0)
    return torch.where(opposite, (a.double() - b.double()).abs(), (a - b).abs().double())


def _relative_gap(first: torch.Tensor, second: torch.Tensor) -> float:
    a, b = first.cdouble(), second.cdouble()
    gap, size = (each.abs().nan_to_num(0, 0).sum() for each in (a - b, a))
    return float(gap / size) if gap else 0.0


def same(first: torch.Tensor, second: torch.Tensor, narrows: bool = False) -> bool:
    part = _part(first, second, narrows)
    return part is not None and torch.equal(_bits(first), _bits(part))


def _key(tensor: torch.Tensor) -> Any:
    """Its type and first element, which a larger batch shares."""
    return tensor.dtype, tensor.numel() and repr(_bits(tensor[(0,) * tensor.dim()]).tolist())


class Comparison:
    """`narrows` says that the second run has a larger batch."""

    def __init__(self, second: Recording, narrows: bool) -> None:
        self._second, self._narrows = second, narrows
        self._known: dict[Any, dict[int, torch.Tensor]] = defaultdict(dict)
        for event in second.events:
            for tensor in (*event.outputs, *(value.tensor for value in event.inputs)):
                self._known[_key(tensor)][id(tensor)] = tensor

    def same(self, first: torch.Tensor, second: torch.Tensor) -> bool:
        return same(first, second, self._narrows)

    def _is_known(self, tensor: torch.Tensor) -> bool:
        return any(self.same(tensor, each) for each in self._known[_key(tensor)].values())

    def _agrees(self, value: Value) -> bool:
        if value.maker is None or not value.tensor.numel() or self._is_known(value.tensor):
            return True
        return all(map(self._is_known, value.maker.outputs))

    def first_cause(self, results: Sequence[Value]) -> Event | None:
        waiting = [value.maker for value in results if value.maker]
        seen = set(waiting)
        causes: list[Event] = []
        while waiting:
            event = waiting.pop()
            earlier = {v.maker for v in event.inputs if v.maker and not self._agrees(v)}
            causes += [event] * (not earlier)
            waiting += earlier - seen
            seen |= earlier
        return min(causes, key=lambda event: event.index) if causes else None

    def _results(self, first: Event, second: Event) -> tuple[torch.Tensor, torch.Tensor] | None:
        """The first pair of results that differ, in one type and shape."""
        for ours, theirs in zip(first.outputs, second.outputs):
            if ours.is_floating_point() == theirs.is_floating_point():
                part = _part(ours, theirs.to(ours.dtype), self._narrows)
                if part is not None and not self.same(ours, part):
                    return ours, part
        return None

    def counterpart(self, event: Event) -> tuple[Event | None, torch.Tensor | None]:
        """The second run's call that stands for this one, and the distances of its result.

        That is the same operation on the same inputs, or else the call on the same line whose
        result is nearest.
        """
        candidates = []
        for other in self._second.events:
            is_same = base_name(other) == base_name(event)
            on_line = dataclasses.replace(event.place, module=other.place.module) == other.place
            if not (is_same or on_line) or not (pair := self._results(event, other)):
                continue
            inputs = (
                any(self.same(ours.tensor, theirs.tensor) for theirs in other.inputs)
                for ours in event.inputs
            )
            repeats = is_same and bool(event.inputs) and all(inputs)
            if repeats or on_line:
                gap = _relative_gap(*pair)
                if is_same or gap < _FAR:
                    candidates.append((not repeats, gap, other.index, other, pair))
        if not candidates:
            return None, None
        *_, other, pair = min(candidates)
        return other, distances(*pair)


def base_name(event: Event) -> str:
    """Compiled graphs have add for add_."""
    is_aten = getattr(event.op, "namespace", "") == "aten"
    return _operations.base_name(event.op) if is_aten else event.name
