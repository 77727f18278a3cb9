"""NumPy's __array_ufunc__ protocol, by which pandas, xarray and dask take over a call.

NumPy would hand them the bare ufunc, which casts. So lastbit follows the protocol itself, and hands
them a function that checks the arrays with which they call back.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np

from ._errors import OperandTypeError

_DEFAULT = np.ndarray.__array_ufunc__


def find(op: str, arguments: Iterable[Any]) -> list[Any]:
    """One argument of each class that overrides: a subclass before its base, else in order."""
    found: list[Any] = []
    for argument in arguments:
        kind = type(argument)
        override = getattr(kind, "__array_ufunc__", _DEFAULT)
        if override is None:
            raise OperandTypeError(f"{op} cannot take a {kind.__name__}, which refuses ufuncs")
        if override is not _DEFAULT and all(type(each) is not kind for each in found):
            bases = (i for i, each in enumerate(found) if issubclass(kind, type(each)))
            found.insert(next(bases, len(found)), argument)
    return found


def offer(
    takers: list[Any], function: Any, method: str, inputs: tuple[Any, ...], options: dict[str, Any]
) -> Any:
    """The first answer, or NotImplemented if all decline."""
    for taker in takers:
        result = type(taker).__array_ufunc__(taker, function, method, *inputs, **options)
        if result is not NotImplemented:
            return result
    return NotImplemented
