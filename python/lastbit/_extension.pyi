"""The compiled module, from python/extension."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from ._ufuncs import Loop

_T = TypeVar("_T")

def know_threads(share_ranges: int, /) -> None:
    """Takes the address of lb_share_ranges, with which the ufuncs spread a large call."""

def create_ufunc(name: str, arity: int, loops: list[Loop], /) -> tuple[np.ufunc, object]:
    """A ufunc with loops for NumPy's own types, and its table."""

def register_loop(table: object, loop: Loop, /) -> None:
    """Adds a loop for a type that another package defines."""

def with_shortcut(base: type[_T], /) -> type[_T]:
    """A subclass that makes the common calls in C, with the tables of an instance's `_tables`."""

def view(address: int, type: int, shape: tuple[int, ...], strides: tuple[int, ...], /) -> bytes:
    """An lb_view."""

def array_view(array: np.ndarray[Any, Any], /) -> bytes:
    """The lb_view of an aligned array of one of lastbit's types, in this machine's byte order."""

def quick_sum(function: int, x: object, axis: object, /) -> Any:
    """Calls lb_sum or one like it, on a plain array and one axis or all. Otherwise gives None."""

def quick_product(dot: int, matmul: int, a: object, b: object, /) -> Any:
    """Calls lb_dot or lb_matmul on plain vectors and matrices. Otherwise gives None."""

def know_torch(packed: bytes, /, *objects: object) -> None:
    """Takes what _torch_access.py has found. `layout` and `front` need it."""

def layout(tensor: object, /) -> bytes | None:
    """The type, device, shape and strides of a plain tensor."""

def library_call(step: tuple[Any, ...], /) -> int:
    """Makes a call that _library_calls.py laid out with real addresses, and gives its lb_status."""

def front(
    function: Callable[..., Any],
    kinds: dict[bytes, Any],
    learn: Callable[..., Any],
    check: Callable[[int], None],
    varying: bool,
    above: bool,
    /,
) -> Callable[..., Any]:
    """What _replay.replayed gives."""

def watcher() -> Any:
    """What watches this thread's call, or None. While there is one, a front runs its function."""

def set_watcher(watcher: object, /) -> Any:
    """Gives the one before."""
