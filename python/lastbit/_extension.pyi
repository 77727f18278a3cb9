"""The compiled module, from python/extension."""

from typing import TypeVar

import numpy as np

from ._ufuncs import Loop

_T = TypeVar("_T")

def create_ufunc(name: str, arity: int, loops: list[Loop], /) -> tuple[np.ufunc, object]:
    """A ufunc with loops for NumPy's own types, and its table."""

def register_loop(table: object, loop: Loop, /) -> None:
    """Adds a loop for a type that another package defines."""

def with_shortcut(base: type[_T], /) -> type[_T]:
    """A subclass that makes the common calls in C, with the tables of an instance's `_tables`."""
