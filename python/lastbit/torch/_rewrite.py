"""Decides what stands in for a call of an ATen operation, in each mode."""

from __future__ import annotations

from typing import Any

import torch

from . import _exact, _operations, _primitives, _vendor


def _split(given: dict[str, Any]) -> list[dict[str, Any]] | None:
    """The calls that one _foreach_ call stands for."""
    scalars = given.get("scalars")
    if isinstance(scalars, torch.Tensor):
        return None
    lists = [value for value in given.values() if isinstance(value, (list, tuple))]
    if len({len(each) for each in lists}) != 1:
        return None
    scalar = "value" if "tensor2" in given else "other"
    names = {"scalar": scalar, "scalars": scalar, "weights": "weight", "tensors1": "end"}
    return [
        {names.get(k, k): v[i] if isinstance(v, (list, tuple)) else v for k, v in given.items()}
        for i in range(len(lists[0]))
    ]


def operations(op: Any, given: dict[str, Any]) -> list[_operations.Operation] | None:
    """What the call computes, one for each result. None if any of it is not recognised."""
    calls = _split(given) if _operations.is_foreach(op) else [given]
    found = [_operations.recognise(_operations.base_name(op), call) for call in calls or ()]
    known = [operation for operation in found if operation]
    return known if found and len(known) == len(found) else None


def covers(mode: str, found: list[_operations.Operation] | None) -> bool:
    return found is not None and (mode == "vendor" or all(map(_exact.covers, found)))


def replace(mode: str, op: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The results of a functional call, or NotImplemented if it is not covered."""
    found = operations(op, _operations.bind(op, args, kwargs))
    if found is None or not covers(mode, found):
        return NotImplemented
    foreach = _operations.is_foreach(op)
    if mode == "exact":
        return list(map(_exact.run, found)) if foreach else _exact.run(found[0])
    if not foreach and _vendor.has_formula(found[0]):
        return _vendor.run(found[0])
    if found[0].name == "convert":
        kwargs = {"dtype": found[0].dtype}
    return _primitives.call_eager(op, args, kwargs)
