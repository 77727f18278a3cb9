"""Dynamo: traces a function as eager runs it, and does not reuse it under another mode."""

from __future__ import annotations

import contextlib
import functools
import sys
from collections.abc import Callable, Iterator
from typing import Any

import torch

from .._torch_access import never_compile
from . import _composites, _guards, _inductor, _inputs, _rehearsal, _state, _tangents, _transformers
from ._private import find, require, wrapped

_COMPILE_FRAME = "torch._dynamo.convert_frame:_compile"
_LOCK = "torch._dynamo.convert_frame:compile_lock"
_GUARD = "torch._dynamo.output_graph:OutputGraph.init_ambient_guards"
_CALL_BACKEND = "torch._dynamo.output_graph:OutputGraph.call_user_compiler"


def check() -> None:
    require(
        _COMPILE_FRAME,
        _LOCK,
        _GUARD,
        _CALL_BACKEND,
        "torch._C._dynamo.eval_frame:set_code_exec_strategy",
        "torch.library:get_kernel",
    )
    for part in (_composites, _guards, _inductor, _rehearsal, _tangents, _transformers):
        part.check()


def _guard_mode(stock: Callable[..., Any], graph: Any) -> None:
    stock(graph)
    setting = _state.current
    _guards.add(graph, lambda _: _state.current == setting, f"lastbit.torch has {setting}")


def _call_backend(stock: Callable[..., Any], output: Any, *args: Any) -> Any:
    _inputs.guard_alignment(output)
    return stock(output, *args)


def _compile_frame(stock: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    """All that we change in the compiler holds only during this call, under Dynamo's lock."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(wrapped(_GUARD, _guard_mode))
        if _state.mode() is not None and not torch.compiler.is_exporting():
            # Dynamo puts PyTorch's deterministic flag back by a call that also sets Inductor's.
            config = find("torch._inductor:config")
            stack.enter_context(config.patch(deterministic=config.deterministic))
            stack.enter_context(_rehearsal.real_layouts())
            stack.enter_context(_composites.as_in_eager())
            stack.enter_context(wrapped(_inductor.COMPILE, _inductor.compile_fx))
            stack.enter_context(wrapped(_CALL_BACKEND, _call_backend))
            if "transformers" in sys.modules:
                stack.enter_context(_transformers.as_in_eager())
        return stock(*args, **kwargs)


def not_compiling() -> contextlib.AbstractContextManager[Any]:
    """While it is held, no other thread compiles or holds it."""
    return find(_LOCK)  # type: ignore[no-any-return]


@functools.cache
def install() -> None:
    wrapped(_COMPILE_FRAME, _compile_frame).__enter__()
    # What was compiled until now has no guard on the mode.
    torch.compiler.reset()


@contextlib.contextmanager
def eager_optimisers() -> Iterator[None]:
    """An optimiser switches to other formulas when it is compiled, so its step never is."""
    every_step = torch.optim.Optimizer.profile_hook_step(lambda: None)
    never_compile(every_step)
    try:
        yield
    finally:
        never_compile(every_step, False)
