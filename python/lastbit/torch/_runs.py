"""The two ways in which `first_difference` runs a model."""

from __future__ import annotations

import contextlib
import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils._pytree import tree_map, tree_map_only

from .._errors import ArgumentError
from ._operations import tensors_in


def _copied(value: Any) -> Any:
    """A run may change its arguments, such as a key-value cache."""
    if isinstance(value, torch.Tensor):
        return copy.deepcopy(value.detach()).requires_grad_(value.requires_grad)
    return value if callable(value) else copy.deepcopy(value)


def _floats(value: Any) -> list[torch.Tensor]:
    return [each for each in tensors_in(value) if each.is_floating_point()]


@dataclass
class Run:
    """`given` holds the arguments. Of each result, only the leading `rows` are compared."""

    name: str
    model: Any
    given: tuple[tuple[Any, ...], dict[str, Any]]
    rows: int | None = None

    @contextlib.contextmanager
    def _leaving_no_trace(self) -> Iterator[None]:
        """Each run starts from the same random numbers and the same running statistics."""
        is_module = isinstance(self.model, torch.nn.Module)
        buffers = {each: each.clone() for each in (self.model.buffers() if is_module else ())}
        devices = range(torch.cuda.device_count() if torch.cuda.is_initialized() else 0)
        try:
            with torch.random.fork_rng(devices):
                # This makes cuDNN seed its dropout, which has a state of its own, again.
                for device in devices:
                    torch.cuda.set_rng_state(torch.cuda.get_rng_state(device), device)
                yield
        finally:
            with torch.no_grad():
                for buffer, before in buffers.items():
                    buffer.data.copy_(before)

    def _gradient_of(self, output: torch.Tensor) -> torch.Tensor:
        """Seeded values. The rows that the other run lacks add nothing to any gradient."""
        shape = (self.rows, *output.shape[1:]) if self.rows else output.shape
        gradient = torch.zeros(output.shape, device="cpu")
        values = torch.randn(shape, generator=torch.Generator().manual_seed(0), device="cpu")
        gradient[(slice(self.rows),) if self.rows else ...] = values
        return gradient.to(output)

    def results(self, call: Callable[..., Any], watch: Any, backward: bool) -> list[torch.Tensor]:
        """The outputs of `call`, which runs the model, and then the gradients of the parameters
        and inputs that need one. Both passes run inside the context `watch`."""
        args, kwargs = tree_map(_copied, self.given)
        parameters = self.model.parameters() if isinstance(self.model, torch.nn.Module) else ()
        leaves = [each for each in (*parameters, *_floats((args, kwargs))) if each.requires_grad]
        with self._leaving_no_trace():
            with watch:
                outputs = tensors_in(call(*args, **kwargs))
            if self.rows:
                # A mean over the batch, such as a loss, rightly depends on the batch.
                outputs = [each for each in outputs if each.dim() and len(each) >= self.rows]
            needed = [each for each in outputs if each.requires_grad and backward]
            if not needed or not leaves:
                return outputs
            gradients = list(map(self._gradient_of, needed))
            with watch, torch._C._DisableAutocast():
                found = torch.autograd.grad(needed, leaves, gradients, materialize_grads=True)
            return [*outputs, *found]


def two_runs(model: Any, given: Any, against: Any) -> tuple[Run, Run]:
    tensors = tensors_in(given)
    if against in ("compiled", "itself"):
        names = ("eager", "compiled") if against == "compiled" else ("one run", "the next")
        return Run(names[0], model, given), Run(names[1], model, given)
    if type(against) is int:
        size = len(tensors[0]) if tensors and tensors[0].dim() else 0
        if not 0 < against < size:
            raise ArgumentError(f"against={against} must be a smaller batch than the {size} given")
        fewer = tree_map_only(
            torch.Tensor, lambda t: t[:against] if t.dim() and len(t) == size else t, given
        )
        return (
            Run(f"a batch of {against}", model, fewer, against),
            Run(f"a batch of {size}", model, given, against),
        )
    try:
        device = torch.device(against)
    except (RuntimeError, TypeError):
        raise ArgumentError(
            f'against must be "compiled", "itself", a device or a batch size, not {against!r}'
        ) from None
    moved = copy.deepcopy(model).to(device) if isinstance(model, torch.nn.Module) else model
    there = tree_map_only(torch.Tensor, lambda t: t.to(device), given)
    here = str(tensors[0].device) if tensors else "the default device"
    return Run(here, model, given), Run(str(device), moved, there)
