"""Makes eager PyTorch repeat its own bits, without which nothing can equal it."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator
from traceback import walk_stack
from typing import Any

import torch
import torch.utils.deterministic

from . import _kernels, _operations
from ._private import require, wrapped

aten = torch.ops.aten
_ATTENTION_GRADIENTS = (
    aten._scaled_dot_product_flash_attention_backward.default,
    aten._scaled_dot_product_efficient_attention_backward.default,
    aten._flash_attention_backward.default,
    aten._efficient_attention_backward.default,
)
_INDEXED_WRITES = ("index_add", "index_copy", "scatter_add")
_RUN_BACKWARD = "torch.autograd:_engine_run_backward"


def check() -> None:
    require(_RUN_BACKWARD)


@contextlib.contextmanager
def deterministic(on: bool = True, *, warn_only: bool = False) -> Iterator[None]:
    """Unlike torch.use_deterministic_algorithms, leaves Inductor's settings as they are."""
    before = torch.are_deterministic_algorithms_enabled()
    warned = torch.is_deterministic_algorithms_warn_only_enabled()
    torch._C._set_deterministic_algorithms(on, warn_only=warn_only)
    try:
        yield
    finally:
        torch._C._set_deterministic_algorithms(before, warn_only=warned)


def _indexed_write(stock: _kernels.Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The deterministic kernels fail on a 0-d tensor. One value alone has no order."""
    if args[0].dim() or args[2].numel() > 1:
        return stock.run(args, kwargs)
    with deterministic(False):
        return stock.run(args, kwargs)


def _renormalise(stock: _kernels.Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """An embedding's `max_norm` on CUDA takes a row's stride for its length, and sorts only the
    last dimension of the indices. Either way two blocks then race for one row."""
    weight, indices, *limits = args
    is_packed = weight.dim() != 2 or weight.stride() == (weight.shape[1], 1)
    packed = weight if is_packed else weight.clone(memory_format=torch.contiguous_format)
    stock.run((packed, indices.reshape(-1), *limits), kwargs)
    return weight if is_packed else weight.copy_(packed)


def _insisting(stock: _kernels.Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    with deterministic():
        return stock.run(args, kwargs)


@contextlib.contextmanager
def _deterministic_where_possible() -> Iterator[None]:
    """Told only to warn, PyTorch would also keep attention's unordered kernels."""
    had_cudnn = torch.backends.cuda.cudnn_sdp_enabled()
    kernels = [(op, "CUDA", _insisting) for op in _ATTENTION_GRADIENTS]
    with deterministic(warn_only=True), _kernels.replaced(kernels):
        torch.backends.cuda.enable_cudnn_sdp(False)
        try:
            yield
        finally:
            torch.backends.cuda.enable_cudnn_sdp(had_cudnn)


def _enter_autocast(stock: Any, autocast: Any) -> Any:
    """A cached cast sums a shared weight's gradients in 16 bits. Compiled code has no cache."""
    entered = stock(autocast)
    if torch.is_grad_enabled():
        torch.set_autocast_cache_enabled(False)
    return entered


def _run_backward(stock: Any, *args: Any, **kwargs: Any) -> Any:
    """A backward graph is traced long before it runs, so autocast around it can play no part."""
    with torch._C._DisableAutocast():
        return stock(*args, **kwargs)


def _set_rng_state(stock: Any, state: torch.Tensor, *args: Any, **kwargs: Any) -> None:
    """The compiler puts the generator back as it found it. Even that would make cuDNN seed the
    dropout of its recurrent layers again."""
    callers = (frame.f_globals.get("__name__", "") for frame, _ in walk_stack(sys._getframe()))
    caller = next((name for name in callers if not name.startswith("lastbit.")), "")
    is_compiler = caller.startswith("torch._dynamo.")
    if not is_compiler or not torch.equal(state, torch.cuda.get_rng_state(*args, **kwargs)):
        stock(state, *args, **kwargs)


@contextlib.contextmanager
def eager(strict: bool) -> Iterator[None]:
    """With `strict`, an operation that has no deterministic kernel raises. Otherwise it warns."""
    with contextlib.ExitStack() as stack:
        asked = torch.are_deterministic_algorithms_enabled()
        if not asked:
            # That aid to debugging would cost every allocation a pass over memory.
            settings, filling = torch.utils.deterministic, "fill_uninitialized_memory"
            stack.callback(setattr, settings, filling, getattr(settings, filling))
            setattr(settings, filling, False)
        if strict or (asked and not torch.is_deterministic_algorithms_warn_only_enabled()):
            stack.enter_context(deterministic())
        else:
            stack.enter_context(_deterministic_where_possible())
        writes = (
            op for op in _operations.overloads(*_INDEXED_WRITES) if _kernels.has_kernel(op, "CUDA")
        )
        kernels = [(op, "CUDA", _indexed_write) for op in writes]
        kernels.append((aten.embedding_renorm_.default, "CUDA", _renormalise))
        stack.enter_context(_kernels.replaced(kernels))
        stack.enter_context(wrapped("torch:autocast.__enter__", _enter_autocast))
        stack.enter_context(wrapped(_RUN_BACKWARD, _run_backward))
        stack.enter_context(wrapped("torch.cuda:set_rng_state", _set_rng_state))
        yield
