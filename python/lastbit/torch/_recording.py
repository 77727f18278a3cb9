"""Records every operation of a run, eager or compiled, with copies of its operands and results."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import torch
from torch.fx import GraphModule, Node
from torch.fx.node import map_arg
from torch.multiprocessing.reductions import StorageWeakRef
from torch.utils._python_dispatch import _disable_current_modes

from . import _inductor, _operations
from ._places import Place, is_users
from ._private import find
from ._watch import Watch

_FRAME = re.compile(r'File "([^"]+)", line (\d+)')


@dataclass(eq=False)
class Value:
    """`tensor` is a copy on the CPU. `maker` last wrote its memory."""

    tensor: torch.Tensor
    maker: Event | None


@dataclass(eq=False)
class Event:
    index: int
    op: Any
    place: Place
    inputs: list[Value]
    options: dict[str, Any]
    outputs: list[torch.Tensor] = field(default_factory=list)

    @property
    def name(self) -> str:
        return _operations.full_name(self.op)


def _tensors(value: Any) -> list[torch.Tensor]:
    tensors = _operations.tensors_in(value)
    return [t for t in tensors if t.layout == torch.strided and not t.is_meta and not t.is_nested]


def _is_silent(op: Any) -> bool:
    """Views compute nothing, and new memory holds no values."""
    if not isinstance(op, torch._ops.OpOverload):
        return False
    name = _operations.base_name(op)
    return bool(op.is_view or name == "_unsafe_view" or "empty" in name)


def _options(op: Any, args: Any, kwargs: dict[str, Any]) -> dict[str, Any]:
    """The arguments by name, with a tensor as its shape."""
    if not isinstance(op, torch._ops.OpOverload):
        return {}
    given = _operations.bind(op, tuple(args), kwargs)
    return {
        name: f"{value.dtype} {tuple(value.shape)}" if isinstance(value, torch.Tensor) else value
        for name, value in given.items()
        if isinstance(value, torch.Tensor) or not _tensors(value)
    }


class Recording:
    def __init__(self) -> None:
        self.events: list[Event] = []
        # By storage: the event that wrote it last, and a copy of each view that was read since.
        self._memory: dict[StorageWeakRef, tuple[Event | None, dict[Any, torch.Tensor]]] = {}

    def value(self, tensor: torch.Tensor) -> Value:
        maker, copies = self._memory.setdefault(
            StorageWeakRef(tensor.untyped_storage()), (None, {})
        )
        view = tensor.dtype, tensor.shape, tensor.stride(), tensor.storage_offset()
        if view not in copies:
            copies[view] = tensor.detach().to("cpu", copy=True)
        return Value(copies[view], maker)

    def note(self, op: Any, args: Any, kwargs: Any, place: Place, run: Callable[[], Any]) -> Any:
        if _is_silent(op):
            return run()
        inputs = [self.value(tensor) for tensor in _tensors((args, kwargs))]
        event = Event(len(self.events), op, place, inputs, _options(op, args, kwargs))
        result = run()
        in_place = result is None and getattr(op, "_schema", None) and op._schema.is_mutable
        outputs = _tensors(args[0] if in_place else result)
        for tensor in outputs:
            self._memory[StorageWeakRef(tensor.untyped_storage())] = event, {}
        event.outputs = [self.value(tensor).tensor for tensor in outputs]
        self.events.append(event)
        return result

    def eager(self) -> Watch:
        """Records the eager operations that run inside it."""

        def watcher(op: Any, args: tuple[Any, ...], kwargs: dict[str, Any], place: Place) -> Any:
            return self.note(op, args, kwargs, place, lambda: op(*args, **kwargs))

        return Watch(watcher)

    def compiler(self) -> Any:
        """A backend for torch.compile: Inductor, made to hand out every intermediate result."""
        return find("torch._dynamo.backends.common:aot_autograd")(
            fw_compiler=lambda graph, inputs: self._compile(graph, inputs, False),
            bw_compiler=lambda graph, inputs: self._compile(graph, inputs, True),
        )

    def _compile(self, module: GraphModule, inputs: Any, backward: bool) -> Callable[..., Any]:
        output = module.graph.output_node()
        nodes = [node for node in module.graph.nodes if node.op == "call_function"]
        shown = [node for node in nodes if isinstance(node.meta.get("val"), torch.Tensor)]
        shown = [node for node in shown if not _is_silent(node.target)]
        results = list(output.args[0])
        exposed = GraphModule(module, copy.deepcopy(module.graph))
        twins = dict(zip(module.graph.nodes, exposed.graph.nodes))
        twins[output].args = (map_arg((*results, *shown), twins.__getitem__),)
        exposed.recompile()
        with torch._guards.tracing(None), _disable_current_modes():
            compiled = _inductor.compile_fx(find(_inductor.COMPILE), exposed, inputs)

        def run(arguments: list[Any]) -> Any:
            with _disable_current_modes(), torch.no_grad():
                everything = compiled(*arguments)
                seen = dict(zip(shown, everything[len(results) :]))
                _Replay(module, self, seen, backward).run(*arguments)
            return list(everything[: len(results)])

        run._boxed_call = True  # type: ignore[attr-defined]
        return run


def _place(node: Node, backward: bool) -> Place:
    frames = _FRAME.findall(node.meta.get("stack_trace") or "")
    source = next((f"{file}:{line}" for file, line in reversed(frames) if is_users(file)), "")
    return Place("", source, backward)


class _Replay(torch.fx.Interpreter):
    """Walks a graph, taking each result from the compiled run. Only views are computed."""

    def __init__(
        self, module: GraphModule, recording: Recording, seen: dict[Node, Any], backward: bool
    ) -> None:
        super().__init__(module)
        self._recording, self._seen, self._backward = recording, seen, backward

    def _result(self, node: Node) -> Any:
        if node in self._seen:
            return self._seen[node]
        parts = {user.args[1]: self._seen[user] for user in node.users if user in self._seen}
        return [parts.get(at) for at in range(len(node.meta["val"]))]

    def run_node(self, node: Node) -> Any:
        computes = isinstance(node.target, torch._ops.OperatorBase) and not _is_silent(node.target)
        if not computes or not _tensors(node.meta.get("val")):
            return super().run_node(node)
        args, kwargs = self.fetch_args_kwargs_from_env(node)
        place = _place(node, self._backward)
        return self._recording.note(node.target, args, kwargs, place, lambda: self._result(node))
