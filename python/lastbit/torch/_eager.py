"""Exact mode outside compiled code: covered operations are replaced as they are dispatched."""

from __future__ import annotations

from typing import Any

import torch

from .._errors import ArgumentError, UnsupportedError
from .._tensors import is_plain
from . import _exact, _operations, _rewrite
from ._private import find, require

_DISPATCH = "torch.utils._python_dispatch:TorchDispatchMode"
_INNERMOST = "torch.utils._python_dispatch:_get_current_dispatch_mode"


def check() -> None:
    require(
        f"{_DISPATCH}.ignore_compile_internals",
        _INNERMOST,
        "torch._C:_get_dispatch_mode",
        "torch._C:_TorchDispatchModeKey.FAKE",
    )


def require_innermost() -> None:
    """Ending exact mode takes the top off this thread's stack of dispatch modes."""
    if not isinstance(find(_INNERMOST)(), ExactMode):
        raise UnsupportedError(
            "exact mode can be changed only in the thread that enabled it, and outside any "
            "dispatch mode that was entered since"
        )


def _is_tracing() -> bool:
    return torch._C._get_dispatch_mode(torch._C._TorchDispatchModeKey.FAKE) is not None


def is_composite(op: Any) -> bool:
    """Autograd splits these into other operations, but inference mode hands them over whole."""
    if not torch.is_inference_mode_enabled() or op.namespace != "aten":
        return False
    key = torch.DispatchKey
    has = op.has_kernel_for_dispatch_key
    return bool(has(key.CompositeImplicitAutograd) and not has(key.CPU) and not has(key.CUDA))


def _write(op: Any, given: dict[str, Any], results: list[torch.Tensor]) -> Any:
    """Stores the results of an in-place or out= call."""
    name = next(a.name for a in op._schema.arguments if a.alias_info and a.alias_info.is_write)
    targets = given[name] if _operations.is_foreach(op) else [given[name]]
    for target, result in zip(targets, results):
        if name != "self":
            target.resize_(result.shape)
        elif target.shape != result.shape:
            raise RuntimeError(
                f"{op}: the result has the shape {list(result.shape)}, but the tensor to update "
                f"has {list(target.shape)}"
            )
        if target.dtype not in _operations.FLOATS:
            raise RuntimeError(f"{op}: a {result.dtype} result cannot be stored as {target.dtype}")
        target.copy_(_exact.convert(result, target.dtype))
    return given[name] if op._schema.returns else None


class ExactMode(find(_DISPATCH)):  # type: ignore[misc]
    """Lies below autograd, so it sees the operations of the backward pass as well."""

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        return True

    def __torch_dispatch__(
        self, op: Any, types: Any, args: tuple[Any, ...] = (), kwargs: dict[str, Any] | None = None
    ) -> Any:
        kwargs = kwargs or {}
        if _is_tracing():
            return op(*args, **kwargs)
        if not all(map(is_plain, types)):
            # The subclass goes first, and its plain tensors come back here.
            return NotImplemented
        if is_composite(op):
            with self:
                return op.decompose(*args, **kwargs)
        if not _operations.is_candidate(op):
            return op(*args, **kwargs)
        given = _operations.bind(op, args, kwargs)
        found = _rewrite.operations(op, given)
        if found is None or not _rewrite.covers("exact", found):
            return op(*args, **kwargs)
        try:
            results = [_exact.run(operation) for operation in found]
        except ArgumentError as error:
            # As PyTorch itself reports shapes and devices that do not match.
            raise RuntimeError(str(error)) from None
        if op._schema.is_mutable:
            return _write(op, given, results)
        return results if _operations.is_foreach(op) else results[0]
