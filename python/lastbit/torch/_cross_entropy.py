"""Cross-entropy over a large vocabulary on a GPU, fused, with eager's bits.

Eager's kernels pass over the logits nine times, mostly in f32: of all that a language model leaves
to them, this costs most. Here one kernel finds each row's largest logit and the logarithm of its
sum, in eager's order. The rest is elementwise, but for the mean over the rows, which eager's own
kernel takes from a matrix of one column.
"""

from __future__ import annotations

from typing import Any

import torch
from torch.fx.experimental.proxy_tensor import get_proxy_mode
from torch.fx.experimental.symbolic_shapes import guard_or_false

from . import _state, _trials
from ._primitives import call_vendor

aten = torch.ops.aten
# Eager holds a shorter row in shared memory or in registers, and sums it in another order.
_SHORTEST_ROW = 48 * 2**10
_VECTOR_BYTES = 16
_NO_CLASS = -1
_MEAN = 1

_library = torch.library.Library("lastbit", "FRAGMENT")
_library.define("log_sums(Tensor x, int lanes) -> (Tensor, Tensor)")


def _run_log_sums(x: torch.Tensor, lanes: int) -> tuple[torch.Tensor, torch.Tensor]:
    from . import _log_sum_kernel

    results = _fake_log_sums(x, lanes)
    _log_sum_kernel.run(x.contiguous(), lanes, *results)
    return results


def _fake_log_sums(x: torch.Tensor, _: int) -> tuple[torch.Tensor, torch.Tensor]:
    shape = (*x.shape[:-1], 1)
    return x.new_empty(shape, dtype=torch.float32), x.new_empty(shape, dtype=torch.float32)


_library.impl("log_sums", _run_log_sums, "CUDA")
torch.library.register_fake("lastbit::log_sums", _fake_log_sums, lib=_library)


def note_conversion(source: torch.Tensor, result: torch.Tensor) -> None:
    """Lets log_sums read 16-bit logits, so that their copy in f32 is never stored."""
    if source.itemsize == 2 and result.dtype == torch.float32:
        result.untyped_storage().lastbit_widened = source, get_proxy_mode()


def _narrowest(x: torch.Tensor) -> torch.Tensor:
    source, tracer = getattr(x.untyped_storage(), "lastbit_widened", (x, None))
    if tracer is not get_proxy_mode() or not source.is_contiguous():
        return x
    return source.view(x.shape) if guard_or_false(source.numel() == x.numel()) else x


def _log_softmax(x: torch.Tensor) -> torch.Tensor:
    largest, log = torch.ops.lastbit.log_sums.default(_narrowest(x), _VECTOR_BYTES // x.itemsize)
    return call_vendor("return x - y - z;", x.dtype, x, largest, log)


def _one_column(target: torch.Tensor, ignored: int) -> tuple[torch.Tensor, torch.Tensor]:
    """The column to take from each row, and the targets for a matrix of those alone."""
    skipped = aten.eq.Scalar(target, ignored)
    zero, none = (
        torch.scalar_tensor(v, dtype=target.dtype, device=target.device) for v in (0, _NO_CLASS)
    )
    return aten.where.self(skipped, zero, target)[:, None], aten.where.self(skipped, none, zero)


def _loss(logs: torch.Tensor, target: torch.Tensor, reduction: int, ignored: int) -> Any:
    column, narrow = _one_column(target, ignored)
    picked = aten.gather.default(logs, 1, column)
    return aten.nll_loss_forward.default(picked, narrow, None, reduction, _NO_CLASS)


def _loss_gradient(
    grad: Any, logs: Any, target: torch.Tensor, reduction: int, ignored: int, count: Any
) -> torch.Tensor:
    column, narrow = _one_column(target, ignored)
    blank = aten.full.default(column.shape, 0, dtype=logs.dtype, device=logs.device)
    rows = aten.nll_loss_backward.default(grad, blank, narrow, None, reduction, _NO_CLASS, count)
    options = {"dtype": target.dtype, "device": target.device, "requires_grad": False}
    classes = torch.ops.prims.iota.default(logs.shape[1], start=0, step=1, **options)
    result = aten.where.self(aten.eq.Tensor(classes, column), rows, blank)
    # A row has one term, so its sum has no order.
    result.lastbit_row_sums = rows
    return result


def _logits_gradient(grad: torch.Tensor, logs: torch.Tensor) -> torch.Tensor:
    body = "return x - exp(y) * (z + 0);"
    return call_vendor(body, logs.dtype, grad, logs, grad.lastbit_row_sums)


def _trial(width: int, dtype: torch.dtype, device: torch.device) -> bool:
    generator = torch.Generator(device).manual_seed(0)
    rows, options = 256, {"generator": generator, "device": device}
    x = (torch.randn(rows, width, **options) * torch.rand(rows, 1, **options) * 4).to(dtype)
    target = torch.randint(width, (rows,), **options)
    target[::7], x[::5, ::3] = -100, -torch.inf
    x[torch.arange(rows), target] = 1
    grad = torch.tensor(0.3, dtype=dtype, device=device)

    logs = aten._log_softmax(x, 1, False)
    loss, count = aten.nll_loss_forward(logs, target, None, _MEAN, -100)
    picked = aten.nll_loss_backward(grad, logs, target, None, _MEAN, -100, count)
    eager = logs, loss, count, aten._log_softmax_backward_data(picked, logs, 1, dtype)
    gradient = _logits_gradient(_loss_gradient(grad, logs, target, _MEAN, -100, count), logs)
    ours = _log_softmax(x), *_loss(logs, target, _MEAN, -100), gradient
    return all(map(_trials.same_bits, ours, eager))


def _applies(x: torch.Tensor) -> bool:
    """The order was observed, not promised, so it is tried on every PyTorch and width."""
    if (
        not x.is_cuda
        or x.dim() < 2
        or x.dtype not in (torch.float16, torch.bfloat16, torch.float32)
    ):
        return False
    width = x.shape[-1]
    if isinstance(width, torch.SymInt) and not width.node.has_hint():
        return False
    if _state.current.whole or (_state.current.strict and _state.mode() == "exact"):
        return False
    if width * x.itemsize < _SHORTEST_ROW or not _state.vendor_compiler():
        return False
    subject = int(width), x.dtype, x.device
    return _trials.passes(("cross-entropy", subject), x.device, lambda: _trial(*subject))


def _log_softmax_rule(_: Any, x: torch.Tensor, axis: int, widens: bool) -> Any:
    if widens or axis not in (-1, x.dim() - 1) or not _applies(x):
        return NotImplemented
    is_whole = x.is_contiguous() and guard_or_false(x.storage_offset() == 0)
    return _log_softmax(x) if is_whole and guard_or_false(x.numel() > 0) else NotImplemented


def _is_plain_loss(logs: torch.Tensor, target: torch.Tensor, weight: Any) -> bool:
    return weight is None and logs.dim() == 2 and target.dtype == torch.int64 and _applies(logs)


def _loss_rule(_: Any, logs: Any, target: Any, weight: Any, *options: Any) -> Any:
    return _loss(logs, target, *options) if _is_plain_loss(logs, target, weight) else NotImplemented


def _loss_gradient_rule(_: Any, grad: Any, logs: Any, target: Any, weight: Any, *rest: Any) -> Any:
    plain = _is_plain_loss(logs, target, weight)
    return _loss_gradient(grad, logs, target, *rest) if plain else NotImplemented


def _logits_gradient_rule(_: Any, grad: Any, logs: Any, axis: int, dtype: torch.dtype) -> Any:
    plain = hasattr(grad, "lastbit_row_sums") and axis in (1, -1) and dtype == logs.dtype
    return _logits_gradient(grad, logs) if plain else NotImplemented


RULES = {
    aten._log_softmax.default: _log_softmax_rule,
    aten.nll_loss_forward.default: _loss_rule,
    aten.nll_loss_backward.default: _loss_gradient_rule,
    aten._log_softmax_backward_data.default: _logits_gradient_rule,
}
