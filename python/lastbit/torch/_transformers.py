"""Makes traced `transformers` code choose the attention kernel that it chooses eagerly.

Eager code looks at the padding mask, and leaves it out if it hides nothing. Traced code cannot
look, so it always passes a mask, which selects another kernel. Here it does look: the compiled
function is guarded on the answer, and compiled again if the answer changes.
"""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.fx import Graph, GraphModule, Node

from . import _guards
from ._operations import tensors_in
from ._private import find, require, wrapped

_STEP = "torch._dynamo.symbolic_convert:InstructionTranslatorBase.step"
_CALL = "torch._dynamo.variables.functions:UserFunctionVariable.call_function"
_CONSTANT = "torch._dynamo.variables:ConstantVariable.create"
_MODULES = ("transformers.masking_utils", "transformers.integrations.sdpa_attention")
_QUESTIONS = ("is_tracing", "is_torchdynamo_compiling")
_BRANCH = re.compile(r"TO_BOOL|JUMP_(\w+_)?IF_(TRUE|FALSE)")
_RANDOM = re.compile("rand|bernoulli|multinomial")


def check() -> None:
    require(_STEP, _CALL, _CONSTANT)


class _OutOfReachError(Exception):
    """The value cannot be worked out before the compiled function runs."""


def _condition(node: Node, output: Any) -> Callable[[Any], bool]:
    """A function of the local variables that runs the part of the graph that `node` needs."""
    graph = Graph()
    copies: dict[Node, Node] = {}
    readers: list[Callable[[Any], Any]] = []

    def given(source: Any) -> Node:
        readers.append(_guards.reader(output, source))
        with graph.inserting_before(anchor):
            return graph.placeholder(f"input{len(readers)}")

    def size(expression: Any) -> Any:
        """From the inputs' sizes, so that the tensor that has this size need not be computed."""
        symbols = sorted(expression.free_symbols, key=str)
        if not all(output.shape_env.var_to_sources.get(each) for each in symbols):
            raise _OutOfReachError
        sizes = (given(output.shape_env.var_to_sources[each][0]) for each in symbols)

        def evaluate(*values: int) -> int:
            return int(expression.subs(dict(zip(symbols, values))))

        return graph.call_function(evaluate, tuple(sizes))

    def copy(each: Node) -> Any:
        value = each.meta.get("example_value")
        if each in copies:
            return copies[each]
        if isinstance(value, torch.SymInt):
            copies[each] = size(value.node.expr)
            return copies[each]
        tensors = tensors_in(value)
        changed = any(not t.is_inference() and t._version for t in tensors)
        unreal = any(t.is_meta for t in tensors)
        if (
            changed
            or unreal
            or _RANDOM.search(str(each.target))
            or each.op in ("get_attr", "call_module")
        ):
            raise _OutOfReachError
        if each.op == "placeholder" and "grapharg" in each.meta:
            copies[each] = given(each.meta["grapharg"].source)
        elif each.op == "placeholder" or any(t.is_floating_point() for t in tensors):
            raise _OutOfReachError
        else:
            copies[each] = graph.node_copy(each, copy)
        return copies[each]

    anchor = graph.call_function(bool)
    graph.output(copy(node))
    run = GraphModule(torch.nn.Module(), graph).forward

    def holds(variables: Any) -> bool:
        # While a CUDA graph is captured, eager code does not look either.
        capturing = torch.cuda.is_initialized() and torch.cuda.is_current_stream_capturing()
        return not capturing and bool(run(*(read(variables) for read in readers)))

    return holds


def _decide(tracer: Any, node: Node) -> bool | None:
    """None leaves it to Dynamo, which ends the graph here and lets eager code decide."""
    output = tracer.output
    try:
        holds = _condition(node, output)
    except _OutOfReachError:
        # Each of these conditions only allows a short cut.
        return False if output.root_tx.one_graph else None
    answer = holds(output.local_scope)
    _guards.add(output, lambda variables: holds(variables) == answer, "the same attention mask")
    return answer


def _call(stock: Callable[..., Any], function: Any, tracer: Any, *args: Any) -> Any:
    asks = getattr(function.fn, "__name__", "") in _QUESTIONS
    if asks and tracer.f_globals.get("__name__") in _MODULES:
        return find(_CONSTANT)(False)
    return stock(function, tracer, *args)


def _step(stock: Callable[..., Any], tracer: Any) -> Any:
    """Dynamo is about to trace one instruction."""
    at = tracer.instruction_pointer
    is_theirs = at is not None and tracer.f_globals.get("__name__") in _MODULES
    if (
        is_theirs
        and _BRANCH.search(tracer.instructions[at].opname)
        and tracer.stack[-1].is_tensor()
    ):
        answer = _decide(tracer, tracer.stack[-1].as_proxy().node)
        if answer is not None:
            tracer.stack[-1] = find(_CONSTANT)(answer)
    return stock(tracer)


@contextlib.contextmanager
def as_in_eager() -> Iterator[None]:
    with wrapped(_STEP, _step), wrapped(_CALL, _call):
        yield
