"""Floats that differ between calls of one kind, and that notice being looked at."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

_MOST_SPECIAL = 4  # as in python/extension/kinds.c
_USES = """
    abs add bool ceil divmod float floor floordiv format ge gt hash int le lt mod mul neg pos pow
    radd rdivmod reduce_ex repr rfloordiv rmod rmul round rpow rsub rtruediv str sub truediv trunc
"""


class Variable:
    """It passes for a float. It is no subclass of one, whose value C could read unnoticed."""

    def __init__(self, index: int, value: float) -> None:
        self.index, self.value = index, value
        self.is_read = False

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return float

    def read(self) -> float:
        self.is_read = True
        return self.value

    def __eq__(self, other: object) -> bool:
        other = plain(other)
        if isinstance(other, (int, float)) and abs(other) <= _MOST_SPECIAL and not other % 0.5:
            return False
        return self.read() == other

    def __getattr__(self, name: str) -> Any:
        return getattr(self.read(), name) if hasattr(float, name) else getattr(float, name)

    @classmethod
    def __torch_function__(cls, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        return function(*plain(args), **plain(kwargs or {}))


def _reading(name: str) -> Callable[..., Any]:
    def use(self: Variable, *others: Any) -> Any:
        return getattr(self.read(), name)(*plain(others))

    return use


for _name in map("__{}__".format, _USES.split()):
    setattr(Variable, _name, _reading(_name))


def changed(value: Any, change: Callable[[Any], Any]) -> Any:
    """Arguments, with each item of their lists, tuples and dictionaries changed in turn."""
    if type(value) is list or type(value) is tuple:
        return type(value)([changed(each, change) for each in value])
    if type(value) is dict:
        return {name: changed(each, change) for name, each in value.items()}
    return change(value)


def plain(value: Any) -> Any:
    """Arguments, with real floats. Their variables count as read."""
    return changed(value, lambda each: each.read() if type(each) is Variable else each)
