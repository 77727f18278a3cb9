"""Gradients for which autograd picks one formula eagerly, by the data, and another while traced.

In a compiled graph each is one opaque operation, which runs eager's autograd.
"""

from __future__ import annotations

import json
import operator
from collections.abc import Sequence
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

aten = torch.ops.aten
OPERATIONS = (
    *(aten.prod.default, aten.prod.dim_int, aten.cumprod.default, aten.masked_fill.Tensor),
    *(aten.max.default, aten.min.default, aten.median.default, aten.nanmedian.default),
    *(aten._linalg_det.default, aten._linalg_slogdet.default),
)
_library = torch.library.Library("lastbit", "FRAGMENT")
_library.define(
    "eager_gradients(str op, str options, Tensor[] operands, int[] needed, Tensor?[] gradients)"
    " -> Tensor[]"
)


def _run(
    op: str, options: str, operands: Sequence[Any], needed: Sequence[int], gradients: Sequence[Any]
) -> list[torch.Tensor]:
    args, kwargs = json.loads(options)
    kwargs = {k: getattr(torch, v) if k == "dtype" and v else v for k, v in kwargs.items()}
    keys = torch.DispatchKey
    autograd = torch._C._SetExcludeDispatchKeyGuard(keys.AutogradFunctionality, False)
    with autograd, torch._C._SetExcludeDispatchKeyGuard(keys.ADInplaceOrView, False):
        with torch.enable_grad():
            leaves = [t.detach().requires_grad_(at in needed) for at, t in enumerate(operands)]
            results = tree_leaves(operator.attrgetter(op)(aten)(*leaves, *args, **kwargs))
        used = [(r, g) for r, g in zip(results, gradients) if g is not None and r.requires_grad]
        outputs, given = zip(*used)
        found = torch.autograd.grad(
            outputs, [leaves[at] for at in needed], given, materialize_grads=True
        )
    return [out.copy_(each) for out, each in zip(_fake(op, options, operands, needed), found)]


def _fake(_: str, __: str, operands: Sequence[Any], needed: Sequence[int], *___: Any) -> list[Any]:
    return [torch.empty_like(operands[at]) for at in needed]


_library.impl("eager_gradients", _run, "CompositeExplicitAutograd")
torch.library.register_fake("lastbit::eager_gradients", _fake, lib=_library)


class _Opaque(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, op: Any, args: Any, kwargs: Any, *operands: torch.Tensor) -> Any:
        ctx.save_for_backward(*operands)
        ctx.set_materialize_grads(False)
        ctx.op, ctx.options = op.__name__, json.dumps([args, kwargs], default=_plain)
        results = op(*operands, *args, **kwargs)
        ctx.mark_non_differentiable(*(r for r in tree_leaves(results) if not _is_real(r)))
        return results

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor | None) -> tuple[Any, ...]:
        operands, wanted = list(ctx.saved_tensors), ctx.needs_input_grad[3:]
        needed = [at for at, is_wanted in enumerate(wanted) if is_wanted]
        found = torch.ops.lastbit.eager_gradients(ctx.op, ctx.options, operands, needed, gradients)
        return None, None, None, *map(dict(zip(needed, found)).get, range(len(operands)))


def _is_real(tensor: torch.Tensor) -> bool:
    return bool(tensor.is_floating_point() or tensor.is_complex())


def _plain(value: Any) -> Any:
    return str(value).removeprefix("torch.") if isinstance(value, torch.dtype) else int(value)


def trace(op: Any, stock: Any, *args: Any, **kwargs: Any) -> Any:
    """Stands in for autograd's kernel, `stock`. The tensors come first in each of OPERATIONS."""
    operands = [each for each in args if isinstance(each, torch.Tensor)]
    # Of masked_fill, only the gradient of the value has two formulas.
    is_needed = torch.is_grad_enabled() and operands[-1].requires_grad
    if not is_needed or torch._C._are_functorch_transforms_active():
        return stock(*args, **kwargs)
    return _Opaque.apply(op, args[len(operands) :], kwargs, *operands)
