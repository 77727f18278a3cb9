"""Lists the operations of a computation that the promise does not cover."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any

import torch

from .. import _catalog
from . import _eager, _operations, _rewrite, _state
from ._private import find

# These make, move or choose values, and round nothing.
_UNROUNDED = set(
    """
    _local_scalar_dense _to_copy _unsafe_view abs cat clamp clamp_max clamp_min clone copy
    constant_pad_nd embedding empty empty_like empty_strided eq fill flip full full_like gather ge
    gt index index_select isinf isnan le lift_fresh lift_fresh_copy lt masked_fill maximum
    minimum ne new_empty new_empty_strided new_full new_ones new_zeros ones ones_like relu repeat
    resize roll scalar_tensor select_backward sgn sign slice_backward stack threshold_backward tril
    triu where zero zeros zeros_like
    """.split()
)


def _is_floating(value: Any) -> bool:
    if isinstance(value, (list, tuple)):
        return any(map(_is_floating, value))
    return isinstance(value, torch.Tensor) and (value.is_floating_point() or value.is_complex())


def _is_covered(mode: str, op: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    if op.is_view or _operations.base_name(op) in _UNROUNDED:
        return True
    if not _operations.is_candidate(op):
        return False
    return _rewrite.covers(mode, _rewrite.operations(op, _operations.bind(op, args, kwargs)))


class _Recorder(find("torch.utils._python_dispatch:TorchDispatchMode")):  # type: ignore[misc]
    def __init__(self, mode: str) -> None:
        super().__init__()
        self.mode = mode
        self.counts: Counter[str] = Counter()

    def __torch_dispatch__(
        self, op: Any, types: Any, args: tuple[Any, ...] = (), kwargs: dict[str, Any] | None = None
    ) -> Any:
        kwargs = kwargs or {}
        if _eager.is_composite(op):
            with self:
                return op.decompose(*args, **kwargs)
        result = op(*args, **kwargs)
        if _is_floating([args, result]) and not _is_covered(self.mode, op, args, kwargs):
            self.counts[str(op.overloadpacket)] += 1
        return result


def uncovered(function: Callable[..., Any], *args: Any, mode: str | None = None) -> dict[str, int]:
    """Runs function(*args) eagerly, and counts the calls whose bits are not promised, by name.

    `function` may be a model, compiled or not, or an FX graph. To see the backward pass, give a
    function that runs it. `mode` defaults to the one in force, or else to "exact".
    """
    mode = mode or _state.mode() or "exact"
    _catalog.find_mode(mode)
    recorder = _Recorder(mode)
    with torch.compiler.set_stance("force_eager"), recorder:
        function(*args)
    return dict(sorted(recorder.counts.items()))
