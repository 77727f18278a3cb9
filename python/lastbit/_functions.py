"""One function for each operation of the catalogue."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

from . import _arrays, _catalog
from ._catalog import Op

_DOC = """{summary}, for each element of NumPy arrays or torch tensors, which broadcast.

The arrays have one type, which Python numbers adopt; nothing else is cast. Numbers alone are
float64. `mode` is "exact" (the exact result rounded once), "vendor" (the platform's precise
function) or "fast". The result goes to `out` if that is given, which may overlap the operands.
"""


def _apply(op: Op, operands: tuple[Any, ...], mode: str, out: Any) -> Any:
    # Whoever holds a tensor has imported torch.
    tensor = getattr(sys.modules.get("torch"), "Tensor", None)
    if tensor is not None:
        for each in (*operands, out):
            if isinstance(each, tensor):
                from . import _tensor_ops

                return _tensor_ops.apply(op, operands, mode, out)
    return _arrays.apply(op, operands, mode, out)


def _define(op: Op) -> Callable[..., Any]:
    def unary(x: Any, /, *, mode: str = "exact", out: Any = None) -> Any:
        return _apply(op, (x,), mode, out)

    def binary(x: Any, y: Any, /, *, mode: str = "exact", out: Any = None) -> Any:
        return _apply(op, (x, y), mode, out)

    def ternary(x: Any, y: Any, z: Any, /, *, mode: str = "exact", out: Any = None) -> Any:
        return _apply(op, (x, y, z), mode, out)

    by_arity: dict[int, Callable[..., Any]] = {1: unary, 2: binary, 3: ternary}
    function = by_arity[op.arity]
    function.__name__ = function.__qualname__ = op.name
    function.__module__ = "lastbit"
    function.__doc__ = _DOC.format(summary=op.summary)
    return function


__all__ = list(_catalog.ops())
globals().update({name: _define(op) for name, op in _catalog.ops().items()})
