"""Makes a PyTorch model keep its bits, in one line.

    lastbit.torch.enable("vendor")      # a compiled model gives eager's bits
    with lastbit.torch.enable():        # that too, and elementwise math is correctly rounded
        ...

`first_difference` finds where two runs part. `uncovered` lists what a mode does not promise.
"""

from __future__ import annotations

import atexit
import contextlib
import functools
from collections.abc import Callable
from types import TracebackType
from typing import Any, TypeVar, cast

import torch

from .. import _catalog, _ptx
from .._errors import ArgumentError, UnsupportedError
from . import _coverage, _difference, _dynamo, _eager, _repeatable, _state, _tangents, _trials
from ._difference import Difference
from ._state import Setting, mode

__all__ = ["Difference", "Enabled", "disable", "enable", "first_difference", "mode", "uncovered"]

_Tool = TypeVar("_Tool", bound=Callable[..., Any])
_undo = contextlib.ExitStack()
# Kernels written in Python must be gone before Python is.
atexit.register(_undo.close)


def _switch(setting: Setting) -> Setting:
    """Returns the setting before."""
    with _dynamo.not_compiling():
        previous = _state.current
        if setting == previous:
            return previous
        _undo.close()
        _state.current = setting
        if setting.mode is not None:
            _undo.enter_context(_repeatable.eager(setting.strict))
            _undo.enter_context(_dynamo.eager_optimisers())
            _undo.enter_context(_tangents.remembered())
        if setting.mode == "exact":
            checks = _coverage.refusals() if setting.strict else ()
            _undo.enter_context(_eager.exact_kernels(checks))
        return previous


class Enabled:
    """What `enable` returns. Leaving it, as a context manager, brings back the mode before."""

    def __init__(self, previous: Setting) -> None:
        self._previous = previous

    def __enter__(self) -> None:
        pass

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        _switch(self._previous)


def enable(mode: str = "exact", *, strict: bool = False) -> Enabled:
    """Turns "exact" or "vendor" mode on for the whole process, from now.

    With `strict`, an operation that the mode's promise does not reach raises an error.
    """
    _catalog.find_mode(mode)
    if mode == "fast":
        raise ArgumentError("fast mode promises no bits; choose exact or vendor")
    if mode == "vendor" and torch.version.hip:
        raise UnsupportedError("vendor mode is for NVIDIA's GPUs, but this PyTorch is for ROCm")
    if mode == "vendor" and torch.version.cuda:
        _ptx.provider()
    # Nothing is changed unless everything can be.
    for part in (_dynamo, _repeatable, _trials):
        part.check()
    _dynamo.install()
    return Enabled(_switch(Setting(mode, bool(strict))))


def disable() -> None:
    """Brings stock PyTorch back."""
    _switch(Setting())


def _never_strict(tool: _Tool) -> _Tool:
    """A tool must be able to run what `strict` refuses."""

    @functools.wraps(tool)
    def run(*args: Any, **kwargs: Any) -> Any:
        with Enabled(_switch(Setting(mode()))):
            return tool(*args, **kwargs)

    return cast(_Tool, run)


uncovered = _never_strict(_coverage.uncovered)
first_difference = _never_strict(_difference.first_difference)
