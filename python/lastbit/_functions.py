"""One function for each operation of the catalogue."""

from __future__ import annotations

import functools
import inspect
from typing import Any

import numpy as np

from . import _arrays, _catalog, _extension, _hosts, _ufuncs
from ._errors import ArgumentError, UnsupportedError
from ._numpy_names import NUMPY_NAMES
from ._operands import Settings

_DOC = """{summary}, for each element of NumPy arrays or torch tensors, which broadcast.

The arrays have one type. Python numbers are rounded to it, and integer arrays must convert exactly.
Numbers alone are float64. `mode` is "exact" (the exact result rounded once), "vendor" (the
platform's precise function) or "fast". `out`, `where` and `dtype` are those of a NumPy ufunc, but
never round an operand or a result again.
"""
_DEFAULTS = {"mode": "exact", "out": None, "where": True, "dtype": None}
_REDUCE_OPTIONS = ("axis", "dtype", "out", "keepdims", "initial", "where")


class Function:
    """Stands for the ufuncs of one operation, of which each mode has its own."""

    nout, identity, signature = 1, None, None
    # From the first use of tensors on, the extension hands calls on them to this.
    on_tensors: Any = None

    def __init__(self, op: str, name: str, settings: Settings) -> None:
        self._op, self._settings, self._tables = _catalog.ops()[op], settings, _ufuncs.TABLES[op]
        self.nin, self.nargs = self._op.arity, self._op.arity + 1
        self.__name__ = self.__qualname__ = name
        self.__module__ = "lastbit"
        self.__doc__ = _DOC.format(summary=self._op.summary)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """np.ufunc cannot be subclassed. pandas, for one, asks isinstance before it vectorises."""
        return np.ufunc

    @property
    def __signature__(self) -> inspect.Signature:
        kind = inspect.Parameter
        operands = [kind(name, kind.POSITIONAL_ONLY) for name in "xyz"[: self.nin]]
        options = [kind(name, kind.KEYWORD_ONLY, default=v) for name, v in _DEFAULTS.items()]
        return inspect.Signature(operands + options)

    @property
    def types(self) -> list[str]:
        return _ufuncs.built_in(self._op.name, self._settings.mode).types

    @property
    def ntypes(self) -> int:
        return len(self.types)

    def __repr__(self) -> str:
        return f"<ufunc 'lastbit.{self._op.name}'>"

    def __reduce__(self) -> str | tuple[Any, ...]:
        if self.__name__ == self._op.name:
            return self.__name__
        return _bind, (self._op.name, self._settings)

    def __call__(self, *operands: Any, **options: Any) -> Any:
        if len(operands) == self.nargs and "out" not in options:
            operands, options["out"] = operands[:-1], operands[-1]
        if len(operands) != self.nin:
            raise TypeError(f"{self._op.name} takes {self.nin} operands, not {len(operands)}")
        if _hosts.has_tensors((*operands, options.get("out"))):
            from . import _tensor_ops

            return _tensor_ops.apply(self._op, operands, **options)
        return _arrays.apply(self._op.name, _bind, self._settings, "__call__", operands, options)

    def _method(self, method: str, inputs: tuple[Any, ...], options: dict[str, Any]) -> Any:
        name = self._op.name
        if self.nin != 2 and not (method == "at" and self.nin == 1):
            raise ArgumentError(f"{method} needs a function of two operands, which {name} is not")
        if _hosts.has_tensors(inputs):
            raise UnsupportedError(f"{name}.{method} takes NumPy arrays, not tensors")
        return _arrays.apply(name, _bind, self._settings, method, inputs, options)

    def outer(self, x: Any, y: Any, /, **options: Any) -> Any:
        """The result for each pair of an element of x and one of y."""
        return self._method("outer", (x, y), options)

    def reduce(self, array: Any, *more: Any, **options: Any) -> Any:
        """Folds one axis from its first element to its last, and rounds at each step."""
        return self._method("reduce", (array,), _named(more, _REDUCE_OPTIONS, options))

    def accumulate(self, array: Any, *more: Any, **options: Any) -> Any:
        """The result of each step of `reduce`."""
        return self._method("accumulate", (array,), _named(more, _REDUCE_OPTIONS[:3], options))

    def reduceat(self, array: Any, indices: Any, *more: Any, **options: Any) -> Any:
        """`reduce` over the slices between the indices."""
        return self._method(
            "reduceat", (array, indices), _named(more, _REDUCE_OPTIONS[:3], options)
        )

    def at(self, array: Any, indices: Any, /, *other: Any, **options: Any) -> None:
        """Changes array[indices] in place, once for each time that an index occurs."""
        self._method("at", (array, indices, *other), options)


def _named(
    more: tuple[Any, ...], names: tuple[str, ...], options: dict[str, Any]
) -> dict[str, Any]:
    if len(more) > len(names):
        raise TypeError(f"too many arguments: only {', '.join(names)} may follow the arrays")
    return dict(**dict(zip(names, more)), **options)


@functools.cache
def _bind(op: str, settings: Settings) -> Function:
    """pandas and dask run NumPy's function in place of any ufunc that has its name, such as pow."""
    _catalog.find_mode(settings.mode)
    return Function(op, f"lastbit_{op}", settings)


_Public = _extension.with_shortcut(Function)
_FUNCTIONS = {op: _Public(op, op, Settings()) for op in _catalog.ops()}
_FUNCTIONS |= {name: _FUNCTIONS[op] for name, op in NUMPY_NAMES.items()}
__all__ = list(_FUNCTIONS)
globals().update(_FUNCTIONS)
