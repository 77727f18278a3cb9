"""The exact all-reduce, at once or in the background."""

# DistributedDataParallel compares a hook's annotations with its classes, so they are not strings.
import functools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor
from torch.futures import Future

from ... import _tensor_host
from ..._errors import ArgumentError, OperandTypeError
from ._shards import reduce_in_shards


class Work:
    """An all-reduce that is under way. Leave its tensor alone until `wait` has returned."""

    def __init__(self, future: Future[list[Tensor]], event: Any = None) -> None:
        self._future, self._event = future, event

    def wait(self) -> bool:
        """On CUDA it is the current stream that waits, and not the host."""
        self._future.wait()
        return True

    def is_completed(self) -> bool:
        return bool(self._future.done() and (self._event is None or self._event.query()))

    def get_future(self) -> Future[list[Tensor]]:
        """As with PyTorch's, its value is a list of the tensor."""
        return self._future


@functools.cache
def _worker(_group_name: str) -> ThreadPoolExecutor:
    """One thread for each group keeps the calls in the order that all its ranks share."""
    return ThreadPoolExecutor(1, "lastbit-all-reduce")


@functools.cache
def _side_stream(device: torch.device) -> Any:
    return torch.cuda.Stream(device)


def _start(reduce: Callable[..., None], tensor: Tensor, group: Any) -> Work:
    """Every collective is queued before this returns, since the ranks may wait in any order."""
    future: Future[list[Tensor]] = Future(devices=[tensor.device] if tensor.is_cuda else None)
    if tensor.is_cuda:
        stream = _side_stream(tensor.device)
        stream.wait_stream(torch.cuda.current_stream(tensor.device))
        tensor.record_stream(stream)
        with torch.cuda.stream(stream):
            reduce()
            future.set_result([tensor])
            return Work(future, stream.record_event())

    def finish(apart: bool) -> None:
        try:
            reduce(apart)
        except Exception as error:
            future.set_exception(error)
        else:
            future.set_result([tensor])

    if "cpu:gloo" in dist.get_backend_config(group):
        _worker((group or dist.group.WORLD).group_name).submit(finish, True)
    else:
        finish(False)
    return Work(future)


def _function_for(op: Any) -> str:
    for name, stock in (("sum", dist.ReduceOp.SUM), ("mean", dist.ReduceOp.AVG)):
        if op == (name if isinstance(op, str) else stock):
            return name
    raise ArgumentError(f'all_reduce takes ReduceOp.SUM, ReduceOp.AVG, "sum" or "mean", not {op!r}')


@torch.compiler.disable
def all_reduce(tensor: Tensor, op: Any = "sum", group: Any = None, async_op: bool = False) -> Any:
    """Replaces the tensor on every rank by the exact sum or mean of theirs, rounded once.

    The arguments are those of torch.distributed.all_reduce. With `async_op` it returns a `Work`.
    """
    name, given = _function_for(op), _tensor_host.read("all_reduce", tensor)
    parts = torch.view_as_real(given.detach()) if given.is_complex() else given.detach()
    if parts.is_floating_point():
        _tensor_host.check("all_reduce", parts)
    elif name == "mean":
        raise OperandTypeError(f"all_reduce cannot hold a mean in {given.dtype}")
    # As in PyTorch, a rank outside the group has nothing to do.
    if dist.get_rank(group) < 0:
        return None
    reduce = functools.partial(reduce_in_shards, name, parts, group)
    return _start(reduce, given, group) if async_op else reduce()


def all_reduce_hook(group: Any, bucket: dist.GradBucket) -> Future[Tensor]:
    """Gives DistributedDataParallel the exact mean of the ranks' gradients, rounded once.

    Register it with `model.register_comm_hook(group, all_reduce_hook)`, where None is all ranks.
    """
    future = all_reduce(bucket.buffer(), "mean", group, async_op=True).get_future()
    return future.then(lambda done: done.value()[0])
