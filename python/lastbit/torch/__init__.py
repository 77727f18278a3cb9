"""Makes a PyTorch model keep its bits, in one line.

    lastbit.torch.enable("vendor")      # a compiled model gives eager's bits
    with lastbit.torch.enable():        # the same bits on any device, and in any batch
        ...

`first_difference` finds where two runs part. `uncovered` lists what a mode does not promise.
"""

from __future__ import annotations

import atexit
import contextlib
import dataclasses
import functools
from collections.abc import Callable
from types import TracebackType
from typing import Any

import torch

from .. import _catalog, _ptx
from .._errors import ArgumentError, UnsupportedError
from . import (
    _coverage,
    _difference,
    _dynamo,
    _eager,
    _operators,
    _repeatable,
    _state,
    _tangents,
    _threads,
    _trials,
)
from ._coverage import UncoveredWarning
from ._difference import Difference
from ._state import Setting, mode

if torch.distributed.is_available():
    from . import distributed as distributed

__all__ = [
    "Difference",
    "Enabled",
    "UncoveredWarning",
    "disable",
    "enable",
    "first_difference",
    "mode",
    "uncovered",
]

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
            _undo.enter_context(_threads.lent())
            # A later kernel stands in front, so the checks see only what reaches stock's.
            ours = _operators.replacements(setting.whole)
            checks = _coverage.checks() if setting.strict or setting.whole else []
            _undo.enter_context(_eager.exact_kernels([*checks, *ours]))
        if setting.whole:
            _undo.enter_context(_operators.surroundings())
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


def enable(mode: str = "exact", *, strict: bool = False, reductions: str | None = None) -> Enabled:
    """Turns "exact" or "vendor" mode on for the whole process, from now.

    An operation that the mode's promise does not reach is named once in a warning. With `strict`
    it raises an error. With reductions="stock", exact mode leaves sums, products, layers and random
    numbers to PyTorch, as vendor mode does: compiled still equals eager, but devices differ.
    """
    _catalog.find_mode(mode)
    if reductions not in (None, "exact", "stock"):
        raise ArgumentError(f'reductions is {reductions!r}, and must be "exact" or "stock"')
    if reductions == "exact" and mode == "vendor":
        raise ArgumentError("vendor mode gives PyTorch's own bits, so it has no exact reductions")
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
    whole = mode == "exact" and reductions != "stock"
    return Enabled(_switch(Setting(mode, bool(strict), whole)))


def disable() -> None:
    """Brings stock PyTorch back."""
    _switch(Setting())


def uncovered(
    function: Callable[..., Any], *args: Any, mode: str | None = None, paths: bool = False
) -> dict[str, Any]:
    """Runs function(*args) eagerly, and counts the calls whose bits are not promised, by name.

    `function` may be a model, compiled or not, or an FX graph. To see the backward pass, give a
    function that runs it. `mode` defaults to the one in force, or else to "exact". With `paths`,
    each name has a count for each module that calls it.
    """
    now = _state.current
    mode = mode or now.mode or "exact"
    _catalog.find_mode(mode)
    setting = dataclasses.replace(now, strict=False)
    if mode == "exact":
        # The checks of `strict` then count, and do not refuse.
        setting = Setting(mode, strict=True, whole=now.whole or now.mode != mode)
    with Enabled(_switch(setting)):
        counts = _coverage.count(functools.partial(function, *args), mode == "exact")
    return {name: dict(places) if paths else places.total() for name, places in counts.items()}


@functools.wraps(_difference.first_difference)
def first_difference(*args: Any, **kwargs: Any) -> Difference | None:
    # It must be able to run what `strict` refuses.
    with Enabled(_switch(dataclasses.replace(_state.current, strict=False))):
        return _difference.first_difference(*args, **kwargs)
