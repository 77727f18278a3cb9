"""Shows each operation of an eager run to a function."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from . import _kernels
from ._places import Locator, Place

Watcher = Callable[[Any, tuple[Any, ...], dict[str, Any], Place], Any]


def _is_composite(op: Any) -> bool:
    """Autograd splits these into other operations, but inference mode hands them over whole."""
    if not torch.is_inference_mode_enabled() or getattr(op, "namespace", "") != "aten":
        return False
    own = any(_kernels.has_kernel(op, key) for key in _kernels.DEVICES)
    return not own and _kernels.has_kernel(op, "CompositeImplicitAutograd")


class Watch(TorchDispatchMode):
    """`watcher` gets the operation, its arguments and its place, and must return its result."""

    supports_higher_order_operators = True

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        """Compiled code still runs, and what runs eagerly between its graphs is seen."""
        return True

    def __init__(self, watcher: Watcher) -> None:
        super().__init__()
        self._watcher, self._locator = watcher, Locator()

    def __torch_dispatch__(
        self, op: Any, types: Any, args: tuple[Any, ...] = (), kwargs: dict[str, Any] | None = None
    ) -> Any:
        if _is_composite(op):
            with self:
                return op.decompose(*args, **(kwargs or {}))
        return self._watcher(op, args, kwargs or {}, self._locator.here())
