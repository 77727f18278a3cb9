"""The operations that a mode's promise does not reach: naming, refusing and counting them."""

from __future__ import annotations

import threading
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import torch

from .. import _replay
from .._errors import UnsupportedError
from .._torch_access import never_compile
from . import _kernels, _operations, _repeatable, _rewrite, _state
from ._places import Locator, Place
from ._watch import Watch

# These make, move, choose or compare values, or round them to whole numbers, alike on any device.
_UNROUNDED = set(
    """
    _assert_async _assert_tensor_metadata _chunk_cat _cudnn_rnn_flatten_weight _cummax_helper
    _cummin_helper _efficientzerotensor _functional_assert_async _fused_sdp_choice
    _local_scalar_dense _make_dep_token _nested_tensor_from_mask_left_aligned _pin_memory _stack
    _unsafe_view all amax amin any argmax argmin bucketize cat ceil channel_shuffle clamp
    clamp_max clamp_min clone complex conj_physical constant_pad_nd copysign count_nonzero cummax
    cummin diagonal_backward embedding empty empty_like empty_permuted empty_strided eq equal eye
    fill flip floor frexp from_file full full_like gather ge gt heaviside im2col index index_fill
    index_select is_pinned is_set_to isin isinf isnan isneginf isposinf le lift_fresh
    lift_fresh_copy logical_and logical_not logical_or logical_xor lt masked_fill masked_scatter
    masked_select max maximum min minimum narrow_copy native_channel_shuffle ne new_empty
    new_empty_strided new_full new_ones new_zeros nextafter nonzero nonzero_static ones ones_like
    pixel_shuffle pixel_unshuffle record_stream reflection_pad1d reflection_pad2d reflection_pad3d
    relu repeat replication_pad1d replication_pad2d replication_pad3d resize resize_as roll
    scalar_tensor searchsorted select_backward select_scatter set sign signbit slice_backward
    slice_scatter split_with_sizes_copy stack take threshold threshold_backward tril triu trunc
    unsafe_split where zero zeros zeros_like
    """.split()
)
_UNROUNDED_IF_REAL = ("abs", "sgn")
# Their operators are ours, or compute only by calling ATen's.
_DELEGATING = ("lastbit", "inductor", "inductor_prims", "prims", "rngprims")
_CONVERSIONS = ("_to_copy", "copy")
_CONVERTING_FIRST = ("sum", "cumsum", "prod", "cumprod")
_NOT_DETERMINISTIC = "does not have a deterministic implementation"

_warned: set[str] = set()
# While `count` runs, reports go here.
_reports: list[str] | None = None
_thread = threading.local()


class UncoveredWarning(UserWarning):
    """An operation ran PyTorch's own kernel, whose bits may differ on another device."""


def _always_covered(op: Any) -> bool:
    if op.namespace in _DELEGATING or op.is_view or torch.Tag.inplace_view in op.tags:
        return True
    if "c10d" in op.namespace:
        return "reduce" not in op._opname
    return _operations.base_name(op) in _UNROUNDED


def _is_exact(op: Any, args: Any, kwargs: dict[str, Any], result: Any) -> bool:
    dtypes = {t.dtype for t in _operations.tensors_in((args, kwargs, result))}
    inexact = {dtype for dtype in dtypes if dtype.is_floating_point or dtype.is_complex}
    if not isinstance(op, torch._ops.OpOverload):
        return not inexact
    if torch.Tag.nondeterministic_seeded in op.tags:
        return op.namespace in _DELEGATING
    if not inexact or _always_covered(op):
        return True
    if _operations.base_name(op) in _UNROUNDED_IF_REAL:
        return not any(dtype.is_complex for dtype in inexact)
    if _operations.base_name(op) in _CONVERSIONS:
        return len(dtypes) == 1 or inexact <= set(_operations.FLOATS)
    given = _operations.bind(op, args, kwargs)
    if _operations.base_name(op) in _CONVERTING_FIRST and (dtype := given.get("dtype")):
        return not (dtype.is_floating_point or dtype.is_complex)
    if isinstance(given.get("scalars"), torch.Tensor):
        given["scalars"] = given["scalars"].tolist()
    return _operations.is_candidate(op) and bool(_rewrite.exact_operations(op, given))


def _report(op: Any) -> None:
    name = _operations.full_name(op)
    if _reports is not None:
        _reports.append(name)
        return
    if not _state.current.strict and name in _warned:
        return
    problem = (
        f"exact mode does not promise the same bits on every device for {op}, called "
        f"{Locator().here()}."
    )
    listing = "lastbit.torch.uncovered lists every such operation of a model"
    if _state.current.strict:
        raise UnsupportedError(
            f"{problem} Enable it without strict=True to run PyTorch's own kernel; {listing}"
        )
    _warned.add(name)
    message = f"{problem} PyTorch's own kernel ran; {listing}"
    warnings.warn_explicit(message, UncoveredWarning, "lastbit.torch", 0)


def _unchecked(run: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The parts of an uncovered operation need no reports of their own."""
    _thread.is_within = True
    try:
        return run(args, kwargs)
    finally:
        _thread.is_within = False


never_compile(_unchecked)


def _checked(stock: _kernels.Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Stock's kernel goes first where it can, since it may have an error of its own to raise."""
    if _state.in_worker() or getattr(_thread, "is_within", False):
        _replay.spoil("ran unchecked")
        return stock.run(args, kwargs)
    exact = _is_exact(stock.op, args, kwargs, None)
    writes = stock.op._schema.is_mutable
    if writes and not exact and _state.current.strict:
        _report(stock.op)
    if exact:
        result = stock.run(args, kwargs)
    else:
        result = _replay.step(stock.op, _unchecked, stock.run, args, kwargs)
    # An operation that makes a tensor from nothing shows its type only in its result.
    if not exact or not _is_exact(stock.op, args, kwargs, result):
        _report(stock.op)
    return result


def _collective(stock: _kernels.Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """A kernel that we hold runs with the GIL, and gloo's threads may wait for that under a lock
    that the kernel needs. The dispatcher lets go of it."""
    if not _is_exact(stock.op, args, kwargs, None):
        _report(stock.op)
    below = torch._C._dispatch_keyset_full_after(torch.DispatchKey.BackendSelect)
    keys = torch._C._dispatch_keys(_operations.tensors_in(args)[0]) & below
    return stock.op.redispatch(keys, *args, **kwargs)


def checks() -> Iterator[tuple[Any, str, _kernels.Replacement]]:
    """Each lies right above a kernel of stock's. Compiled code calls the same kernels."""
    _warned.clear()
    for op in _kernels.operators():
        if op.namespace == "c10d" and not _always_covered(op):
            yield op, "BackendSelect", _collective
        elif not _always_covered(op):
            # But for copy_, ATen's kernels for all devices call operators that have checks.
            computes = op.namespace != "aten" or op is torch.ops.aten.copy_.default
            anywhere = computes and _kernels.has_kernel(op, "CompositeExplicitAutograd")
            keys = (key for key in _kernels.DEVICES if anywhere or _kernels.has_kernel(op, key))
            yield from ((op, key, _checked) for key in keys)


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


def count(function: Callable[[], Any], exact: bool) -> dict[str, Counter[str]]:
    """The uncovered calls of each operation, by module. With `exact`, that mode is in force."""
    global _reports
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    reports: list[str] = []

    def watcher(op: Any, args: tuple[Any, ...], kwargs: dict[str, Any], place: Place) -> Any:
        reports.clear()
        result, repeatable = _run_if_repeatable(op, args, kwargs)
        # An operator of another library may have been defined after the checks.
        if getattr(op, "namespace", "") == "aten":
            covered = not reports
        else:
            covered = _is_exact(op, args, kwargs, result)
        if not repeatable or (exact and not covered):
            counts[_operations.full_name(op)][place.module] += 1
        return result

    _reports = reports
    try:
        with torch.compiler.set_stance("force_eager"), _replay.paused(), Watch(watcher):
            function()
    finally:
        _reports = None
    return dict(sorted(counts.items()))
