"""Chooses between NumPy and PyTorch for a sum or a layer, and reads NumPy's `axis`.

A host is _array_host or _tensor_host. Both have BOOL, moveaxis, and these functions:

    operands(name, given, dtype)   the arrays, in one type
    other(name, given, dtype)      one more array or None; what has no type gets that one
    read(name, given)              one more array, of any type
    integers(name, given)          indices, as dense int64
    result_type(name, dtype, out)  what dtype= and out= ask for, or None
    run(name, *arguments)          a function of _results.py
    deliver(name, result, out)     what the caller gets
"""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterable
from typing import Any, Union

import numpy as np

from . import _array_host
from ._errors import ArgumentError

Integer = Union[int, np.integer[Any]]


def has_tensors(arguments: Iterable[Any]) -> bool:
    # Whoever holds a tensor has imported torch.
    tensor = getattr(sys.modules.get("torch"), "Tensor", None)
    if tensor is not None:
        for each in arguments:
            if isinstance(each, tensor):
                return True
    return False


def of(*arguments: Any) -> Any:
    if not has_tensors(arguments):
        return _array_host
    from . import _tensor_ops

    return _tensor_ops.HOST


def read_call(
    name: str, operands: list[Any], dtype: Any, out: Any, *others: Any
) -> tuple[Any, Any, list[Any]]:
    """The host, the type of the result, and the operands in one type."""
    host = of(*operands, out, *others)
    asked = host.result_type(name, dtype, out)
    arrays = host.operands(name, operands, asked)
    return host, arrays[0].dtype if asked is None else asked, arrays


def read_axis(name: str, axis: Any, rank: int) -> int:
    """Counted from the first."""
    if not isinstance(axis, (int, np.integer)):
        raise ArgumentError(f"{name} takes an integer as an axis, not {axis!r}")
    if not -rank <= operator.index(axis) < rank:
        raise ArgumentError(f"{name} has no axis {axis} in an operand with {rank} axes")
    return operator.index(axis) % rank


def read_axes(name: str, axis: Any, rank: int) -> list[int]:
    if axis is None:
        return list(range(rank))
    given = axis if isinstance(axis, (tuple, list)) else [axis]
    axes = [read_axis(name, each, rank) for each in given]
    if len(set(axes)) < len(axes):
        raise ArgumentError(f"{name} is given an axis twice in {axis}")
    return axes
