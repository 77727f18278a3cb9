"""Dynamo: a function that was compiled under one mode is not reused under another."""

from __future__ import annotations

import functools
from typing import Any

import torch

from . import _state
from ._private import find, require

_GRAPH = "torch._dynamo.output_graph:OutputGraph"
_SOURCE = "torch._dynamo.source:GlobalStateSource"


def check() -> None:
    require(
        f"{_GRAPH}.init_ambient_guards",
        f"{_SOURCE}.make_guard",
        "torch._C._dynamo.guards:RootGuardManager.add_lambda_guard",
        "torch._dynamo:config.enable_dynamo_decompositions",
    )


def _lastbit_mode(builder: Any, guard: Any) -> None:
    mode = _state.mode()
    builder.guard_manager.root.add_lambda_guard(
        lambda _: _state.mode() == mode, [f"lastbit.torch.mode() == {mode!r}"], None
    )


@functools.cache
def install() -> None:
    graph = find(_GRAPH)
    stock = graph.init_ambient_guards

    def init_ambient_guards(self: Any) -> None:
        stock(self)
        self.guards.add(find(_SOURCE)().make_guard(_lastbit_mode))

    graph.init_ambient_guards = init_ambient_guards
    # What was compiled until now has no such guard.
    torch.compiler.reset()


def without_rewrites() -> Any:
    """Dynamo would split x.add_(y, alpha=a) and its kin, which eager rounds once."""
    return find("torch._dynamo:config").patch(enable_dynamo_decompositions=False)
