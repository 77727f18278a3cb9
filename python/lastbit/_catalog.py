"""The operations, types and modes, as the C library lists them."""

from __future__ import annotations

import ctypes
import functools
import itertools
from collections.abc import Callable, Iterator, Mapping
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from . import _library
from ._errors import UnsupportedError
from ._library import declare, declare_checked, decode, encode, tools

_op_name = declare(tools, "lb_op_name", c_char_p, c_void_p)
_op_arity = declare(tools, "lb_op_arity", c_int, c_void_p)
_op_summary = declare(tools, "lb_op_summary", c_char_p, c_void_p)
_op_function_name = declare(tools, "lb_op_function_name", c_char_p, c_void_p, c_int, c_int)
_op_result_type = declare(tools, "lb_op_result_type", c_int, c_void_p, c_int)
_type_name = declare(tools, "lb_type_name", c_char_p, c_int)
_op_require = declare_checked("lb_op_require", c_void_p, c_int, c_int)


@dataclass(frozen=True)
class Op:
    """An operation of the catalogue."""

    name: str
    arity: int
    summary: str


def finder(function: str, what: str, result: Any = c_int) -> Callable[[str], int]:
    """Wraps a C function that turns a name into a handle or an enumerator."""
    call = declare_checked(function, c_char_p, POINTER(result))

    def find(name: str) -> int:
        found = result()
        call(encode(name, what), ctypes.byref(found))
        return int(found.value)

    return find


find_op = finder("lb_op_find", "the operation", c_void_p)
find_type = finder("lb_type_find", "the type")
find_mode = finder("lb_mode_find", "the mode")


def _listed(function: str) -> Iterator[int]:
    at = declare(tools, function, c_void_p, c_size_t)
    return itertools.takewhile(bool, map(at, itertools.count()))


_OPS = MappingProxyType(
    {
        decode(_op_name(op)): Op(decode(_op_name(op)), _op_arity(op), decode(_op_summary(op)))
        for op in (*_listed("lb_op_at"), *_listed("lb_conversion_at"))
    }
)
_CONVERSIONS = {decode(_op_name(op)) for op in _listed("lb_conversion_at")}


def ops() -> Mapping[str, Op]:
    """Every operation by name, in the catalogue's order."""
    return _OPS


def require(op: str, type: str, mode: str) -> None:
    """Raises, with the cause, unless lastbit has this combination."""
    _op_require(find_op(op), find_type(type), find_mode(mode))


def has(op: str, type: str = "f32", mode: str = "exact") -> bool:
    """Whether lastbit has this combination. An unknown type or mode is an error."""
    find_type(type)
    find_mode(mode)
    if op not in _OPS:
        return False
    try:
        require(op, type, mode)
    except UnsupportedError:
        return False
    return True


def is_conversion(op: str) -> bool:
    return op in _CONVERSIONS


@functools.cache
def result_type(op: str, type: str) -> str:
    return decode(_type_name(_op_result_type(find_op(op), find_type(type))))


def scalar_symbol(op: str, type: str, mode: str) -> str:
    """The name of the scalar function in liblastbit."""
    require(op, type, mode)
    return decode(_op_function_name(find_op(op), find_type(type), find_mode(mode)))


def array_symbol(op: str, type: str, mode: str) -> str:
    """The name of the array function in liblastbit."""
    return scalar_symbol(op, type, mode) + "_array"


@functools.cache
def array_function(op: str, type: str, mode: str) -> Callable[..., None]:
    """Takes a count, the address of each operand, and that of the result. Releases the GIL."""
    symbol = array_symbol(op, type, mode)
    return declare(_library.math, symbol, None, c_size_t, *[c_void_p] * (_OPS[op].arity + 1))
