"""The arguments of the C functions that take a context and views, and calling those on arrays."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from . import _library

# As lb_type counts them.
TYPES = {"f32": 0, "f16": 1, "bf16": 2, "f64": 3}
MOST_AXES = 12  # LB_VIEW_RANK


class Pointer(NamedTuple):
    """An array that is passed by its address alone."""

    array: Any


class Views(NamedTuple):
    """Arrays that are passed as one C array of views."""

    arrays: Sequence[Any]


class Doubles(NamedTuple):
    """Numbers that are passed as one C array."""

    numbers: Sequence[float]


class Options(NamedTuple):
    """A struct, with the fields that follow its size."""

    layout: type[ctypes.Structure]
    fields: tuple[Any, ...]


@functools.cache
def function(name: str) -> Any:
    """Without declared parameters, which would double the time of a call."""
    return _library.math[f"lb_{name}"]


def address_of(name: str) -> int:
    return ctypes.cast(function(name), ctypes.c_void_p).value or 0


def _passed(memory: Any, argument: Any) -> Any:
    if isinstance(argument, memory.ARRAY):
        return memory.view(argument)
    if isinstance(argument, Pointer):
        return ctypes.c_void_p(memory.address(argument.array))
    if isinstance(argument, Options):
        fields = [_passed(memory, each) for each in argument.fields]
        return ctypes.byref(argument.layout(ctypes.sizeof(argument.layout), *fields))
    return ctypes.c_double(argument) if isinstance(argument, float) else argument


def call(memory: Any, name: str, arguments: Iterable[Any]) -> None:
    """`memory` has the class ARRAY, and gives the `view` and the `address` of one."""
    _library.check(function(name)(None, *[_passed(memory, each) for each in arguments]))
