"""The operations that a mode's promise does not reach: listing them, and refusing them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import torch

from .. import _catalog
from .._errors import UnsupportedError
from . import _kernels, _operations, _repeatable, _rewrite, _state
from ._places import Locator, Place
from ._watch import Watch

# These make, move, choose or compare values, or round them to whole numbers, alike on any device.
_UNROUNDED = set(
    """
    _assert_async _assert_tensor_metadata _local_scalar_dense _pin_memory _unsafe_view abs all amax
    amin any cat ceil clamp clamp_max clamp_min clone constant_pad_nd copysign count_nonzero
    diagonal_backward embedding empty empty_like empty_permuted empty_strided eq equal eye fill flip
    floor full full_like gather ge gt index index_fill index_select is_pinned isinf isnan isneginf
    isposinf le lift_fresh lift_fresh_copy logical_and logical_not logical_or logical_xor lt
    masked_fill masked_select maximum minimum ne new_empty new_empty_strided new_full new_ones
    new_zeros nonzero ones ones_like record_stream relu repeat resize resize_as roll scalar_tensor
    select_backward select_scatter set sgn sign signbit slice_backward slice_scatter stack threshold
    threshold_backward tril triu trunc unsafe_split where zero zeros zeros_like
    """.split()
)
_EXTREMES = (torch.ops.aten.max.default, torch.ops.aten.min.default)
_CONVERSIONS = ("_to_copy", "copy")
_NOT_DETERMINISTIC = "does not have a deterministic implementation"


def _always_covered(op: Any) -> bool:
    if op.namespace == "lastbit" or op.is_view or torch.Tag.inplace_view in op.tags:
        return True
    return op in _EXTREMES or _operations.base_name(op) in _UNROUNDED


def _is_exact(op: Any, args: Any, kwargs: dict[str, Any], result: Any) -> bool:
    dtypes = {t.dtype for t in _operations.tensors_in((args, kwargs, result))}
    inexact = {dtype for dtype in dtypes if dtype.is_floating_point or dtype.is_complex}
    if not isinstance(op, torch._ops.OpOverload):
        return not inexact
    if torch.Tag.nondeterministic_seeded in op.tags:
        return False
    if not inexact or _always_covered(op):
        return True
    if _operations.base_name(op) in _CONVERSIONS:
        return len(dtypes) == 1 or inexact <= set(_operations.FLOATS)
    given = _operations.bind(op, args, kwargs)
    if isinstance(given.get("scalars"), torch.Tensor):
        given["scalars"] = given["scalars"].tolist()
    return _operations.is_candidate(op) and bool(_rewrite.exact_operations(op, given))


def _refuse(stock: _kernels.Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if _state.in_worker():
        return stock.run(args, kwargs)
    # An operation that makes a tensor from nothing shows its type only in its result.
    if _is_exact(stock.op, args, kwargs, None):
        result = stock.run(args, kwargs)
        if _is_exact(stock.op, args, kwargs, result):
            return result
    raise UnsupportedError(
        f"exact mode does not promise the same bits on every device for {stock.op}, called "
        f"{Locator().here()}. Enable it without strict=True to run PyTorch's own kernel; "
        "lastbit.torch.uncovered lists every such operation of a model"
    )


def refusals() -> Iterator[tuple[Any, str, _kernels.Replacement]]:
    """Exact mode's `strict`. Compiled code calls the same kernels, and so is refused alike."""
    shared = ("CompositeExplicitAutograd", "CompositeExplicitAutogradNonFunctional")
    for op in _kernels.operators():
        if not _always_covered(op):
            anywhere = any(_kernels.has_kernel(op, key) for key in shared)
            keys = (key for key in _kernels.DEVICES if anywhere or _kernels.has_kernel(op, key))
            yield from ((op, key, _refuse) for key in keys)


def _run_if_repeatable(op: Any, args: Any, kwargs: dict[str, Any]) -> tuple[Any, bool]:
    """The result, and whether PyTorch has a deterministic kernel for the call."""
    try:
        with _repeatable.deterministic():
            return op(*args, **kwargs), True
    except RuntimeError as error:
        if _NOT_DETERMINISTIC not in str(error):
            raise
    with _repeatable.deterministic(warn_only=True):
        return op(*args, **kwargs), False


def uncovered(
    function: Callable[..., Any], *args: Any, mode: str | None = None, paths: bool = False
) -> dict[str, Any]:
    """Runs function(*args) eagerly, and counts the calls whose bits are not promised, by name.

    `function` may be a model, compiled or not, or an FX graph. To see the backward pass, give a
    function that runs it. `mode` defaults to the one in force, or else to "exact". With `paths`,
    each name has a count for each module that calls it.
    """
    mode = mode or _state.mode() or "exact"
    _catalog.find_mode(mode)
    counts: dict[str, Counter[str]] = defaultdict(Counter)

    def watcher(op: Any, args: tuple[Any, ...], kwargs: dict[str, Any], place: Place) -> Any:
        result, repeatable = _run_if_repeatable(op, args, kwargs)
        if not repeatable or (mode == "exact" and not _is_exact(op, args, kwargs, result)):
            counts[_operations.full_name(op)][place.module] += 1
        return result

    with torch.compiler.set_stance("force_eager"), Watch(watcher):
        function(*args)
    return {
        name: dict(places) if paths else sum(places.values())
        for name, places in sorted(counts.items())
    }
