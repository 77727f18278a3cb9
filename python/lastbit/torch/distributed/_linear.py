"""Linear layers whose weight is split among the ranks, with the bits of the exact whole layer."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

from ... import _tensor_host
from ..._errors import ArgumentError
from ..._tensor_calls import Memory
from ._product import local_product, split_product
from ._shards import even_sizes


def _rows(x: Tensor) -> Tensor:
    return x.reshape(math.prod(x.shape[:-1]), x.shape[-1])


class _Linear(torch.autograd.Function):
    """The ranks meet in the result if they split the input's features, or else in its gradient."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Any, by_rows: bool, group: Any) -> Any:
        ctx.save_for_backward(x, weight)
        ctx.by_rows, ctx.group = by_rows, group
        operands = _rows(x), weight.t(), bias
        y = split_product(*operands, group) if by_rows else local_product(*operands)
        return torch.ops.aten._unsafe_view(y, (*x.shape[:-1], len(weight)))

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        (x, weight), dy = ctx.saved_tensors, _rows(gradient)
        dx = dweight = dbias = None
        if ctx.needs_input_grad[0]:
            operands = dy, weight, None
            dx = local_product(*operands) if ctx.by_rows else split_product(*operands, ctx.group)
            dx = dx.view(x.shape)
        if ctx.needs_input_grad[1]:
            dweight = local_product(dy.t(), _rows(x))
        if ctx.needs_input_grad[2]:
            dbias = dy.new_empty(len(weight))
            Memory.call("sum", dy, dbias)
        return dx, dweight, dbias, None, None


@torch.compiler.disable
def _linear(name: str, given: list[Tensor], by_rows: bool, group: Any) -> Tensor:
    devices = {_tensor_host.check(name, each).device for each in given}
    if len(devices) > 1:
        raise ArgumentError(f"{name} takes tensors on one device, not on {devices}")
    if torch.is_autocast_enabled(kind := given[0].device.type):
        narrow = torch.get_autocast_dtype(kind)
        given = [each.to(narrow) if each.itemsize < 8 else each for each in given]
    x, weight, *bias = _tensor_host.operands(name, given, None)
    fits = weight.dim() == 2 and x.shape[-1:] == weight.shape[1:]
    if not fits or any(each.shape != weight.shape[:1] for each in bias):
        shapes = ", ".join(str(tuple(each.shape)) for each in given)
        raise ArgumentError(f"{name} takes the shapes (..., in), (out, in) and (out), not {shapes}")
    return _Linear.apply(x, weight, bias[0] if bias else None, by_rows, group)


def row_parallel_linear(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, group: Any = None
) -> Tensor:
    """`linear` where each rank has some of the input's features, and those columns of the weight.

    Every rank gives the whole bias, and gets the whole result.
    """
    given = [x, weight] if bias is None else [x, weight, bias]
    return _linear("row_parallel_linear", given, True, group)


def column_parallel_linear(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, group: Any = None
) -> Tensor:
    """`linear` where each rank gets some of the result's features, from those rows of the weight.

    Every rank gives the whole input, and gets its whole gradient.
    """
    given = [x, weight] if bias is None else [x, weight, bias]
    return _linear("column_parallel_linear", given, False, group)


def _copied(whole: Tensor | None, *index: slice) -> torch.nn.Parameter | None:
    if whole is None:
        return None
    part = whole.detach()[index].clone(memory_format=torch.contiguous_format)
    return torch.nn.Parameter(part, whole.requires_grad)


class _Part(torch.nn.Module):
    def __init__(self, count: int, group: Any, sizes: Sequence[int] | None) -> None:
        super().__init__()
        rank, ranks = dist.get_rank(group), dist.get_world_size(group)
        if rank < 0:
            raise ArgumentError("this rank is not in the group")
        sizes = even_sizes(count, ranks) if sizes is None else sizes
        if len(sizes) != ranks or sum(sizes) != count or min(sizes) < 0:
            raise ArgumentError(f"sizes is {sizes}, and must share {count} among {ranks} ranks")
        self.group, self.features = group, slice(sum(sizes[:rank]), sum(sizes[: rank + 1]))

    def extra_repr(self) -> str:
        return f"features={self.features.start}:{self.features.stop}"


class RowParallelLinear(_Part):
    """This rank's part of a torch.nn.Linear. It takes the slice `features` of the input.

    `sizes` has each rank's number of features. By default they are as even as can be.
    """

    def __init__(self, linear: Any, group: Any = None, sizes: Sequence[int] | None = None) -> None:
        super().__init__(linear.weight.shape[1], group, sizes)
        self.register_parameter("weight", _copied(linear.weight, slice(None), self.features))
        self.register_parameter("bias", _copied(linear.bias))

    def forward(self, x: Tensor) -> Tensor:
        return row_parallel_linear(x, self.weight, self.bias, self.group)


class ColumnParallelLinear(_Part):
    """This rank's part of a torch.nn.Linear. It gives the slice `features` of the result.

    `sizes` has each rank's number of features. By default they are as even as can be.
    """

    def __init__(self, linear: Any, group: Any = None, sizes: Sequence[int] | None = None) -> None:
        super().__init__(linear.weight.shape[0], group, sizes)
        self.register_parameter("weight", _copied(linear.weight, self.features))
        self.register_parameter("bias", _copied(linear.bias, self.features))

    def forward(self, x: Tensor) -> Tensor:
        return column_parallel_linear(x, self.weight, self.bias, self.group)
