"""Bitwise parity for PyTorch models, in one line.

    lastbit.torch.enable("vendor")      # torch.compile gives stock eager CUDA's bits
    with lastbit.torch.enable():        # CPU, CUDA, eager and compiled give the same bits
        ...

It covers elementwise arithmetic and functions, forward and backward. Reductions and matrix
products are outside the promise; `uncovered` lists what a model has of those.
"""

from __future__ import annotations

import contextlib
from types import TracebackType

import torch

from .. import _catalog, _library, _ptx
from .._errors import ArgumentError, UnsupportedError
from . import _eager, _hook_aot, _hook_codegen, _hook_dynamo, _hook_lowering, _state
from ._coverage import uncovered
from ._state import mode

__all__ = ["Enabled", "disable", "enable", "mode", "uncovered"]

_HOOKS = (_hook_dynamo, _hook_aot, _hook_lowering, _hook_codegen)
_undo = contextlib.ExitStack()


def _cache_tag(mode: str) -> str:
    """All that decides the generated code, beside the graph and PyTorch itself."""
    provider = _ptx.provider() if mode == "vendor" and torch.version.cuda else ""
    return f"lastbit {mode} {_library.fingerprint()} {_state.source_digest()} {provider}"


def _switch(mode: str | None) -> None:
    tag = "" if mode is None else _cache_tag(mode)
    if _state.mode() == "exact":
        _eager.require_innermost()
    _undo.close()
    _state.set(mode, tag)
    if mode is not None:
        _undo.enter_context(_hook_dynamo.without_rewrites())
    if mode == "exact":
        _undo.enter_context(_eager.ExactMode())


class Enabled:
    """What `enable` returns. Leaving it, as a context manager, brings back the mode before."""

    def __init__(self, previous: str | None) -> None:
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


def enable(mode: str = "exact") -> Enabled:
    """Turns "exact" or "vendor" mode on, from now. Call it in the thread that runs the model."""
    _catalog.find_mode(mode)
    if mode == "fast":
        raise ArgumentError("fast mode promises no bits; choose exact or vendor")
    if mode == "vendor" and torch.version.hip:
        raise UnsupportedError("vendor mode is for NVIDIA's GPUs, but this PyTorch is for ROCm")
    # Nothing is changed unless everything can be.
    for hook in _HOOKS:
        hook.check()
    _eager.check()
    for hook in _HOOKS:
        hook.install()
    enabled = Enabled(_state.mode())
    _switch(mode)
    return enabled


def disable() -> None:
    """Brings stock PyTorch back."""
    _switch(None)
