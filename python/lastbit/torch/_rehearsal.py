"""Gives each traced result the type and strides that eager's kernel really gives it.

The tracer predicts them, often wrongly for operations that stock Inductor never calls whole. So
each kind of call is run once, at its real size, on made-up values.
"""

from __future__ import annotations

import contextlib
import re
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils._pytree import tree_flatten, tree_leaves, tree_unflatten

from . import _moves, _sizes, _state
from ._operations import tensors_in
from ._private import find, require, wrapped

_DISPATCH = "torch._subclasses.fake_tensor:FakeTensorMode.dispatch"
_DECOMPOSED = "torch._inductor.decomposition:select_decomp_table"
_UNPREDICTABLE = {
    torch.Tag.nondeterministic_seeded,
    torch.Tag.dynamic_output_shape,
    torch.Tag.data_dependent_output,
}
# These are costly, and stock Inductor relies on their predictions too.
_COSTLY = re.compile("mm$|convolution|attention")
_PLAIN = (int, float, complex, str, torch.dtype, torch.device, torch.layout, torch.memory_format)


@dataclass(frozen=True)
class _Layout:
    dtype: torch.dtype
    device: torch.device
    shape: tuple[int, ...]
    strides: tuple[int, ...]


class _UnknownError(Exception):
    """A size depends on data, or an argument cannot be made up."""


_seen: dict[Any, list[_Layout | None] | None] = {}


def check() -> None:
    require(_DISPATCH, _DECOMPOSED)


def _described(value: Any) -> Any:
    """With the sizes of the call that is being compiled."""
    if isinstance(value, (torch.SymInt, torch.SymFloat)):
        if not value.node.has_hint():
            raise _UnknownError
        return value.node.hint
    if value is None or isinstance(value, _PLAIN):
        return value
    if not isinstance(value, torch.Tensor) or value.layout != torch.strided or value.is_nested:
        raise _UnknownError
    shape, strides = (tuple(map(_described, each)) for each in (value.shape, value.stride()))
    return _Layout(value.dtype, value.device, shape, strides)


def _made_up(value: Any) -> Any:
    """Ones, or zeros where they may be indices."""
    if not isinstance(value, _Layout):
        return value
    size = 1 + sum((n - 1) * step for n, step in zip(value.shape, value.strides))
    fill = int(value.dtype.is_floating_point or value.dtype.is_complex)
    memory = torch.full((max(size, 0),), fill, dtype=value.dtype, device=value.device)
    return memory.as_strided(value.shape, value.strides)


def _run(op: Any, leaves: list[Any], structure: Any) -> list[_Layout | None] | None:
    try:
        args, kwargs = tree_unflatten(list(map(_made_up, leaves)), structure)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            results = tree_leaves(op(*args, **kwargs))
        return [_described(v) if isinstance(v, torch.Tensor) else None for v in results]
    except Exception:
        # The prediction stands, and the compiled code checks it.
        return None


def _is_safe(op: Any, operands: list[_Layout]) -> bool:
    """Zeros will do as indices, but not as pivots or as another kernel's workspace."""
    if not operands or any(each.device.type == "meta" for each in operands):
        return False
    held = [each for each in operands if 0 not in each.shape]
    if all(each.dtype.is_floating_point or each.dtype.is_complex for each in held):
        return True
    indexes = op in find(_DECOMPOSED)() or op._opname.startswith(("index", "max_pool"))
    return held == operands and (indexes or torch.Tag.pointwise in op.tags)


def _is_obvious(op: Any, given: Any) -> bool:
    """Whether it is elementwise, on contiguous tensors of one type."""
    tensors = list(map(_described, tensors_in(given)))
    alike = (_is_contiguous(each) and each.dtype == tensors[0].dtype for each in tensors)
    return torch.Tag.pointwise in op.tags and all(alike)


def _is_contiguous(layout: _Layout) -> bool:
    return bool(layout.strides == torch._prims_common.make_contiguous_strides_for(layout.shape))


def _corrected(fake: Any, real: _Layout | None) -> Any:
    if real is None or not isinstance(fake, torch.Tensor) or _described(fake) == real:
        return fake
    shape, strides = real.shape, real.strides
    if any(isinstance(size, torch.SymInt) for size in fake.shape) and 0 not in real.shape:
        if _described(fake).shape != real.shape:
            return fake
        shape, strides = fake.shape, tuple(_sizes.dense_strides(fake.shape, real.strides))
    with fake.fake_mode:
        return torch.empty_strided(shape, strides, dtype=real.dtype, device=fake.device)


def _real_layouts(op: Any, args: Any, kwargs: Any) -> list[_Layout | None] | None:
    returns_new = op.namespace == "aten" and not op.is_view and not op._schema.is_mutable
    if not returns_new or _UNPREDICTABLE & {*op.tags} or op in _moves.VIEWS:
        return None
    given, structure = tree_flatten((args, kwargs))
    leaves = list(map(_described, given))
    if not _is_safe(op, [each for each in leaves if isinstance(each, _Layout)]):
        return None
    # These choose kernels, and another kernel may give other strides.
    settings = _state.current, torch.are_deterministic_algorithms_enabled()
    key = repr((op, leaves, structure, settings))
    if key not in _seen:
        _seen[key] = _state.untraced(_run, op, leaves, structure)
    return _seen[key]


def _rehearsed(op: Any, args: Any, kwargs: Any, predicted: Any) -> Any:
    fakes, structure = tree_flatten(predicted)
    if not any(isinstance(each, torch.Tensor) for each in fakes):
        return predicted
    # Exact mode's convolutions have one rule for strides, whichever library stock would choose.
    is_ours = "convolution" in op._opname and _state.mode() == "exact"
    if (_COSTLY.search(op._opname) and not is_ours) or _is_obvious(op, (args, kwargs)):
        return predicted
    real = _real_layouts(op, args, kwargs)
    if real is None or len(real) != len(fakes):
        return predicted
    return tree_unflatten(list(map(_corrected, fakes, real)), structure)


def _unpredicted(op: Any, args: Any, kwargs: Any) -> torch.Tensor:
    """Some predictions, such as that of upsampling's gradient, fail on symbolic sizes. Those
    results have the shape of an operand, or one that is given."""
    real = _real_layouts(op, args, kwargs)
    if not real or real[1:] or real[0] is None:
        raise _UnknownError
    tensors = [each for each in args if isinstance(each, torch.Tensor)]
    given = [each for each in args if isinstance(each, (list, tuple))]
    for shape in (*given, *(tensor.shape for tensor in tensors)):
        if tuple(_sizes.hints(shape)) == real[0].shape:
            with tensors[0].fake_mode:
                return _corrected(tensors[0].new_empty(shape), real[0])
    raise _UnknownError


@contextlib.contextmanager
def real_layouts() -> Iterator[None]:
    depth = 0

    def dispatch(
        stock: Callable[..., Any],
        mode: Any,
        op: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any:
        nonlocal depth
        depth += 1
        # The steps of a prediction need no check of their own.
        call = op, args, kwargs or {}
        is_whole = depth == 1 and isinstance(op, torch._ops.OpOverload)
        try:
            predicted = stock(mode, op, types, args, kwargs or {})
        except RuntimeError:
            with contextlib.suppress(_UnknownError):
                if is_whole and "backward" in op._opname:
                    return _unpredicted(*call)
            raise
        else:
            with contextlib.suppress(_UnknownError):
                return _rehearsed(*call, predicted) if is_whole else predicted
            return predicted
        finally:
            depth -= 1

    with wrapped(_DISPATCH, dispatch):
        yield
