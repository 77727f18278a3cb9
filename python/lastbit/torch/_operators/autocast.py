"""One rule for autocast. PyTorch's CPU casts other operators than its CUDA does, so CUDA's rule,
which its manual lists, goes to the CPU too."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.utils._pytree import tree_map

from .. import _kernels, _operations
from .._kernels import Replacement, Stock
from .attention import repeated_for_gradients
from .table import named

_NARROWED = """
    _convolution addmv addr chain_matmul convolution einsum gru_cell linalg_multi_dot lstm_cell mv
    rnn_relu_cell rnn_tanh_cell
"""
_WIDENED = """
    acos asin cosh cosine_similarity dist erfinv exp expm1 frobenius_norm.dim group_norm layer_norm
    log log10 log1p log2 logsumexp native_layer_norm nuclear_norm nuclear_norm.dim pdist pow.Scalar
    pow.Tensor_Scalar pow.Tensor_Tensor reciprocal renorm rms_norm rsqrt sinh softplus tan
    upsample_bicubic2d upsample_bilinear2d upsample_linear1d upsample_nearest1d upsample_nearest2d
    upsample_nearest3d upsample_trilinear3d _upsample_bicubic2d_aa _upsample_bilinear2d_aa
    _upsample_nearest_exact1d _upsample_nearest_exact2d _upsample_nearest_exact3d
    norm.Scalar norm.ScalarOpt_dim
"""
# These get dtype=float32, unless they were given a type.
_TYPED = """
    cumprod cumsum linalg_matrix_norm linalg_matrix_norm.str_ord linalg_vector_norm log_softmax.int
    prod prod.dim_int softmax.int sum sum.dim_IntList
"""
_PROMOTED = """
    addcdiv addcmul atan2 bilinear cross dot grid_sampler index_put scatter_add tensordot vdot
"""
# Only the CPU casts these. It keeps doing so for those that have no 16-bit kernel.
_LEFT = """
    _addmm_activation adaptive_avg_pool3d adaptive_max_pool3d avg_pool3d cat conv1d.padding
    conv2d.padding conv3d.padding cross_entropy_loss grid_sampler_2d grid_sampler_3d index_copy
    max_pool3d max_unpool2d max_unpool3d reflection_pad1d reflection_pad2d replication_pad1d
    replication_pad2d replication_pad3d stack trace
"""
_Arguments = dict[str, Any]


def _is_cast(device: str, x: Any) -> bool:
    is_there = isinstance(x, torch.Tensor) and x.device.type == device
    return is_there and x.is_floating_point() and x.dtype != torch.float64


def _cast(device: str, given: _Arguments, dtype: torch.dtype) -> _Arguments:
    return dict(tree_map(lambda x: x.to(dtype) if _is_cast(device, x) else x, given))


def _promoted(device: str, given: _Arguments) -> _Arguments:
    types = {x.dtype for x in _operations.tensors_in(given) if _is_cast(device, x)}
    narrow = torch.get_autocast_dtype(device)
    return _cast(device, given, narrow if types <= {narrow} else torch.float32)


def _typed(device: str, given: _Arguments) -> _Arguments:
    chooses = _is_cast(device, given["self"]) and given["dtype"] is None
    return given | {"dtype": torch.float32} if chooses else given


def _narrowed(device: str, given: _Arguments) -> _Arguments:
    return _cast(device, given, torch.get_autocast_dtype(device))


def _attending(device: str, given: _Arguments) -> _Arguments:
    """A model's own repeat would come before the cast."""
    if given["enable_gqa"]:
        operands = given["query"], given["key"], given["value"]
        given["key"], given["value"] = repeated_for_gradients(*operands)
    return _narrowed(device, given)


_RULES: dict[str, Callable[[str, _Arguments], _Arguments]] = {
    _NARROWED: _narrowed,
    _WIDENED: lambda device, given: _cast(device, given, torch.float32),
    _TYPED: _typed,
    _PROMOTED: _promoted,
    "scaled_dot_product_attention": _attending,
}


def _call(rule: Any, device: str, stock: Stock, args: Any, kwargs: _Arguments) -> Any:
    key = getattr(torch.DispatchKey, f"Autocast{device.upper()}")
    with torch._C._ExcludeDispatchKeyGuard(torch.DispatchKeySet(key)):
        return stock.op(**rule(device, _operations.bind(stock.op, args, kwargs)))


def _replacements() -> Iterator[tuple[Any, str, Replacement]]:
    for names, rule in _RULES.items():
        for op in named(names.split()):
            yield op, "AutocastCPU", functools.partial(_call, rule, "cpu")
            # An older PyTorch casts fewer.
            if rule is _attending or not _kernels.has_kernel(op, "AutocastCUDA"):
                yield op, "AutocastCUDA", functools.partial(_call, rule, "cuda")


@contextlib.contextmanager
def as_on_cuda() -> Iterator[None]:
    with (
        _kernels.replaced(_replacements()),
        _kernels.passed_over(named(_LEFT.split()), "AutocastCPU"),
    ):
        yield
