"""Keeps the tracer from building an operation out of other steps than eager's."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import torch
from torch.fx.experimental.symbolic_shapes import guard_or_false

from . import _eager_gradients, _kernels, _state
from ._private import find, require

aten = torch.ops.aten
_KEYS = (torch.DispatchKey.Autograd, torch.DispatchKey.CompositeImplicitAutograd)
_UPSAMPLED_SIZE = "torch._decomp.decompositions:upsample_compute_output_size"
_FLEX = "torch._higher_order_ops.flex_attention"
_FUNCTIONAL_MODE = "torch._subclasses.functional_tensor:FunctionalTensorMode"
_HANDLERS = "torch._dynamo.variables.torch:TorchInGraphFunctionVariable._get_handlers"
# The tracer's formulas for these compute nothing of their own, and it needs them.
_HARMLESS = (
    *("broadcast_tensors", "empty", "one_hot", "pad_sequence", "tensor_split", "to_dense"),
    *("unsafe_chunk", "native_batch_norm", "miopen_batch_norm"),
)


def check() -> None:
    require(_UPSAMPLED_SIZE, _FUNCTIONAL_MODE, _HANDLERS)
    require(f"{_FLEX}:sdpa_dense", f"{_FLEX}:sdpa_dense_backward")
    require("torch._dynamo:config.enable_dynamo_decompositions")


def _stock(op: Any, *args: Any, **kwargs: Any) -> Any:
    """The kernel in C++ that eager runs first."""
    return op._op_dk(_KEYS[_is_composite(op)], *args, **kwargs)


def _is_composite(op: Any) -> bool:
    return _kernels.has_kernel(op, "CompositeImplicitAutograd")


def _matmul(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    """Traced, a batch of one would always be folded away. Eager does so only for a gradient."""
    if a.dim() == b.dim() == 3:
        if not a.requires_grad and guard_or_false(a.shape[0] == 1):
            a = a.expand(b.shape[0], -1, -1)
        elif not b.requires_grad and guard_or_false(b.shape[0] == 1):
            b = b.expand(a.shape[0], -1, -1)
    return _stock(aten.matmul.default, a, b)


def _upsample(op: Any, x: torch.Tensor, size: Any, *options: Any) -> torch.Tensor:
    """What the C++ does, which cannot take symbolic sizes."""
    *corners, scales = options
    size = find(_UPSAMPLED_SIZE)(x.shape, size, scales)
    return op.overloadpacket.default(x, size, *corners, *(scales or ()))


def _cudnn_batch_norm(*args: Any) -> Any:
    """Its schema hides that it updates the statistics. The other says so, and runs its kernel."""
    x, weight, bias, mean, variance, training, momentum, eps = args
    if training and mean is not None:
        return aten._batch_norm_with_update.default(x, weight, bias, mean, variance, momentum, eps)
    return _stock(aten.cudnn_batch_norm.default, *args)


def _drawn(like: torch.Tensor, op: str, parameters: list[float]) -> torch.Tensor:
    return getattr(_blank(like), op)(*parameters)


def _blank(like: torch.Tensor, *_: Any) -> torch.Tensor:
    return like.new_empty_strided(like.shape, like.stride())


_library = torch.library.Library("lastbit", "FRAGMENT")
_library.define(
    "drawn(Tensor like, str op, float[] parameters) -> Tensor",
    tags=[torch.Tag.nondeterministic_seeded],
)
_library.impl("drawn", _drawn, "CompositeExplicitAutograd")
torch.library.register_fake("lastbit::drawn", _blank, lib=_library)


def _draw_in_place(op: Any, x: torch.Tensor, *parameters: Any, generator: Any = None) -> Any:
    """Which element gets which of stock's numbers depends on strides that the tracer drops."""
    if _state.current.whole or generator is not None or x.is_contiguous():
        return _stock(op, x, *parameters, generator=generator)
    return x.copy_(torch.ops.lastbit.drawn(x.detach(), op._opname, list(map(float, parameters))))


def _needs_vectors(matrix: torch.Tensor) -> bool:
    """Eager finds them only for a gradient, and without them takes another algorithm."""
    transformed = torch._C._are_functorch_transforms_active()
    return bool(transformed or (torch.is_grad_enabled() and matrix.requires_grad))


def _singular_values(matrix: torch.Tensor, driver: str | None = None) -> torch.Tensor:
    return aten._linalg_svd.default(matrix, False, _needs_vectors(matrix), driver=driver)[1]


def _symmetric_eigenvalues(matrix: torch.Tensor, triangle: str = "L") -> torch.Tensor:
    return aten._linalg_eigh.default(matrix, triangle, _needs_vectors(matrix))[0]


def _eigenvalues(matrix: torch.Tensor) -> torch.Tensor:
    return aten.linalg_eig(matrix)[0] if _needs_vectors(matrix) else aten._linalg_eigvals(matrix)


@functools.cache
def _replacements() -> dict[Any, Callable[..., Any] | None]:
    """With None, the tracer runs the C++ that eager runs."""
    found: dict[Any, Callable[..., Any] | None] = {
        op: functools.partial(_upsample, op) if op._overloadname == "vec" else None
        for op in _kernels.operators()
        if op.namespace == "aten"
        and op._opname not in _HARMLESS
        and any(key in op.py_kernels for key in _KEYS)
    }
    for op in _eager_gradients.OPERATIONS:
        found[op] = functools.partial(_eager_gradients.trace, op, functools.partial(_stock, op))
    for op in (aten.bernoulli_.float, aten.normal_.default, aten.uniform_.default):
        found[op] = functools.partial(_draw_in_place, op)
    return found | {
        aten.matmul.default: _matmul,
        aten.cudnn_batch_norm.default: _cudnn_batch_norm,
        aten.linalg_svdvals.default: _singular_values,
        aten.linalg_eigvalsh.default: _symmetric_eigenvalues,
        aten.linalg_eigvals.default: _eigenvalues,
    }


def _traced_through(dense: Callable[..., Any], mode: Any, *args: Any, **kwargs: Any) -> Any:
    with mode:
        return dense(*args, **kwargs)


@contextlib.contextmanager
def as_in_eager() -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for op, replacement in _replacements().items():
            kernels = {key: each for key, each in op.py_kernels.items() if key not in _KEYS}
            kernels |= (
                dict.fromkeys(_KEYS[: 1 + _is_composite(op)], replacement) if replacement else {}
            )
            op._dispatch_cache.clear()
            stack.callback(op._dispatch_cache.clear)
            stack.enter_context(mock.patch.dict(op.py_kernels, kernels, clear=True))
        # Eager's flex_attention is its formula in ordinary operations.
        flex = find(_FLEX)
        for op, dense in [
            (flex.flex_attention, flex.sdpa_dense),
            (flex.flex_attention_backward, flex.sdpa_dense_backward),
        ]:
            rule = {find(_FUNCTIONAL_MODE): functools.partial(_traced_through, dense)}
            stack.enter_context(mock.patch.dict(op.python_key_table, rule))
        # Dynamo would split addcdiv, x.add_(y, alpha=a) and their kin, which eager rounds once.
        stack.enter_context(torch._dynamo.config.patch(enable_dynamo_decompositions=False))
        stack.enter_context(mock.patch.dict(find(_HANDLERS)(), {torch.addcdiv: None}))
        yield
