"""Operations that only move, choose or compare values, which Inductor may therefore fuse.

`is_fusible` is the whole list. An operation that it does not know runs eager's kernel.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import torch

from .. import _dtypes
from .._tensors import TYPES

aten, prims = torch.ops.aten, torch.ops.prims
_WHOLE = (torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64)
# Beyond this many inputs, one fused kernel is slower than eager's.
_MOST_CATENATED = 8


def _overloads(names: str) -> set[Any]:
    parts = (name.partition(".") for name in names.split())
    return {getattr(getattr(aten, packet), overload or "default") for packet, _, overload in parts}


# Each keeps its operand's type and memory.
VIEWS = _overloads(
    "alias as_strided detach diagonal expand permute reshape select.int slice.Tensor split.Tensor "
    "split_with_sizes squeeze squeeze.dim squeeze.dims t transpose.int unbind.int unfold unsqueeze "
    "view _unsafe_view"
)
_COMPARISONS = _overloads(
    " ".join(f"{name}.Tensor {name}.Scalar" for name in ("eq", "ne", "lt", "le", "gt", "ge"))
)
_LOGIC = _overloads(
    "bitwise_and.Tensor bitwise_or.Tensor bitwise_not logical_and logical_or logical_not"
)
_UNARY = _overloads("abs clone")
_MOVES = _overloads("cat copy copy_ select_scatter slice_scatter where.self")
_FILLS = _overloads("empty_strided full scalar_tensor")
_INDEXING = {aten.gather.default, prims.iota.default}
OPERATIONS = VIEWS | _COMPARISONS | _LOGIC | _UNARY | _MOVES | _FILLS | _INDEXING


def _is_plain_constant(value: Any, dtype: torch.dtype) -> bool:
    """Whether generated code holds the number as a tensor of that type would."""
    if type(value) not in (bool, int, float):
        return False
    if dtype in _WHOLE:
        fits = value in (0, 1) or (dtype.itemsize >= 4 and abs(value) < 2**31)
        return fits and not isinstance(value, float)
    if value == 0:
        return math.copysign(1, value) > 0
    held = _dtypes.rounded(value, TYPES[dtype])
    rounds_once = dtype == torch.float32 and isinstance(value, float) and math.isfinite(held)
    return abs(held) >= torch.finfo(dtype).tiny and (held == value or rounds_once)


def _is_numbers_step(op: Any, tensors: Sequence[torch.Tensor]) -> bool:
    """A step on a Python number's way into a kernel: one IEEE operation on a double."""
    if op not in (aten.mul.Tensor, aten.reciprocal.default, aten.scalar_tensor.default):
        return False
    return all(t.dim() == 0 and t.is_cpu and t.dtype == torch.float64 for t in tensors)


def _has_generated_code(op: Any, tensors: Sequence[torch.Tensor], mode: str) -> bool:
    """In vendor mode the CPU has no formulas, so there is nothing for these to fuse with."""
    if not tensors[0].is_cpu:
        return bool(tensors[0].is_cuda)
    # Inductor's C++ changes 16-bit NaNs as it stores them.
    narrow = any(t.is_floating_point() and t.itemsize == 2 for t in tensors)
    return mode == "exact" and not narrow and op not in _INDEXING


def is_fusible(op: Any, args: Any, kwargs: Any, tensors: Sequence[torch.Tensor], mode: str) -> bool:
    """`tensors` are the fake operands, and then the result."""
    if _is_numbers_step(op, tensors):
        return True
    known = (t.layout == torch.strided and t.dtype in (*TYPES, *_WHOLE) for t in tensors)
    if op not in OPERATIONS or not all(known) or len({t.device for t in tensors}) != 1:
        return False
    if op in VIEWS or op is aten.empty_strided.default:
        return True
    result = tensors[-1]
    if not _has_generated_code(op, tensors, mode):
        return False
    if op in _FILLS:
        return not kwargs.get("pin_memory") and _is_plain_constant(args[-1], result.dtype)
    if op in _INDEXING:
        return bool(result.dim())
    if op in _LOGIC:
        return all(getattr(each, "dtype", None) == torch.bool for each in args)
    if op is aten.cat.default:
        alike = all((t.dim(), t.dtype) == (result.dim(), result.dtype) for t in args[0])
        return alike and len(args[0]) <= _MOST_CATENATED
    if op in _COMPARISONS and not isinstance(args[1], torch.Tensor):
        return _is_plain_constant(args[1], args[0].dtype)
    # The rest must not convert.
    values = args[1:] if op is aten.where.self else args[: 1 if op in _UNARY else 2]
    return len({getattr(each, "dtype", None) for each in values}) == 1


def _full_like(x: torch.Tensor, value: Any, shape: Any = None, **options: Any) -> Any:
    if options.get("layout") not in (None, torch.strided) or options.get("pin_memory"):
        return NotImplemented
    if x is not None and x.layout != torch.strided:
        return NotImplemented
    dtype = options.get("dtype") or (torch.get_default_dtype() if x is None else x.dtype)
    device = options.get("device") or (None if x is None else x.device)
    return aten.full.default(x.shape if shape is None else shape, value, dtype=dtype, device=device)


def _masked_fill(_: Any, x: torch.Tensor, mask: torch.Tensor, value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        if (value.dtype, value.device) != (x.dtype, x.device):
            return NotImplemented
    elif x.dtype in (*TYPES, *_WHOLE) and _is_plain_constant(value, x.dtype):
        value = torch.scalar_tensor(value, dtype=x.dtype, device=x.device)
    else:
        return NotImplemented
    return aten.where.self(mask, value, x)


def threshold_backward(op: Any, grad: torch.Tensor, x: torch.Tensor, threshold: Any) -> Any:
    if x.is_cpu or grad.dtype != x.dtype or not isinstance(threshold, (int, float)) or threshold:
        return NotImplemented
    return _masked_fill(op, grad, x <= 0, 0)


def _slice_backward(_: Any, grad: torch.Tensor, shape: Any, *where: Any) -> Any:
    if grad.is_cpu:
        return NotImplemented
    return aten.slice_scatter.default(_full_like(grad, 0, shape), grad, *where)


def _select_backward(_: Any, grad: torch.Tensor, shape: Any, *where: Any) -> Any:
    if grad.is_cpu:
        return NotImplemented
    return aten.select_scatter.default(_full_like(grad, 0, shape), grad, *where)


def _cat(op: Any, tensors: Sequence[torch.Tensor], *axis: Any) -> Any:
    """Eager skips a tensor of the shape (0,), such as an empty key-value cache."""
    kept = [t for t in tensors if t.dim() != 1 or not isinstance(t.shape[0], int) or t.shape[0]]
    if not 0 < len(kept) < len(tensors) or len({t.dtype for t in tensors}) > 1:
        return NotImplemented
    return op(kept, *axis) if kept[1:] else aten.clone.default(kept[0])


def _as_it_is(*_: Any, **__: Any) -> Any:
    return NotImplemented


# These become operations on the list. Each rule is given the operation, then its arguments.
RULES: dict[Any, Callable[..., Any]] = {
    aten.cat.default: _cat,
    aten.masked_fill.Scalar: _masked_fill,
    aten.masked_fill.Tensor: _masked_fill,
    aten.slice_backward.default: _slice_backward,
    aten.select_backward.default: _select_backward,
    aten.zeros.default: lambda _, shape, **options: _full_like(None, 0, shape, **options),
    aten.ones.default: lambda _, shape, **options: _full_like(None, 1, shape, **options),
    aten.new_zeros.default: lambda _, x, shape, **options: _full_like(x, 0, shape, **options),
    aten.zeros_like.default: lambda _, x, **options: _full_like(x, 0, **options),
    aten.ones_like.default: lambda _, x, **options: _full_like(x, 1, **options),
    # Having a rule keeps a Python float that varies from becoming a tensor.
    **dict.fromkeys(_COMPARISONS, _as_it_is),
}
