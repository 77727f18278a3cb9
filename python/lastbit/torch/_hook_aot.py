"""AOTAutograd: covered operations become ours as the forward and backward graphs are traced.

Ours are opaque, so no later pass can rewrite them, and they carry their mode, so a backward graph
that is compiled after the mode has ended is still right.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import torch

from . import _operations, _rewrite, _state
from ._private import find, require

_BACKENDS = "torch._dynamo.backends.common"
_TRACING = "torch.fx.experimental.proxy_tensor"


def check() -> None:
    require(
        f"{_BACKENDS}:aot_module_simplified",
        f"{_TRACING}:get_proxy_mode",
        "torch.compiler:config.cache_key_tag",
    )


def _rule(mode: str, op: Any, stock: Callable[..., Any] | None) -> Callable[..., Any]:
    def rule(*args: Any, **kwargs: Any) -> Any:
        # Inside an uncovered operation, such as softmax, Inductor keeps its own choices.
        if find(f"{_TRACING}:get_proxy_mode")().decomp_layers == 1:
            results = _rewrite.replace(mode, op, args, kwargs)
            if results is not NotImplemented:
                return results
        return stock(*args, **kwargs) if stock else NotImplemented

    return rule


@functools.cache
def install() -> None:
    backends = find(_BACKENDS)
    stock = backends.aot_module_simplified

    def aot_module_simplified(*args: Any, **kwargs: Any) -> Any:
        mode, table = _state.mode(), kwargs.get("decompositions")
        # A backend without decompositions runs eager's own operations.
        if mode is None or not table:
            return stock(*args, **kwargs)
        rules = {op: _rule(mode, op, table.get(op)) for op in _operations.functional_overloads()}
        config = torch.compiler.config
        # Every cache on disk has this tag in its keys.
        with config.patch(cache_key_tag=config.cache_key_tag + _state.cache_tag()):
            return stock(*args, **{**kwargs, "decompositions": {**table, **rules}})

    backends.aot_module_simplified = aot_module_simplified
