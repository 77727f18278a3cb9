"""Conditions of our own under which Dynamo may reuse a compiled function."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ._private import find, require

_SOURCE = "torch._dynamo.source:GlobalStateSource"
_HELPERS = "torch._dynamo.guards:_get_closure_vars"


def check() -> None:
    require(f"{_SOURCE}.make_guard", _HELPERS)
    require("torch._C._dynamo.guards:RootGuardManager.add_lambda_guard")


def add(output: Any, holds: Callable[[Any], bool], reason: str) -> None:
    """`output` is the graph that Dynamo is building. `holds` is given the function's local
    variables, once Dynamo's own guards on them have passed."""

    def lastbit(builder: Any, _: Any) -> None:
        builder.guard_manager.root.add_lambda_guard(holds, [reason], None)

    output.guards.add(find(_SOURCE)().make_guard(lastbit))


def reader(output: Any, source: Any) -> Callable[[Any], Any]:
    """Finds an input of the graph, given the function's local variables."""
    code = compile(source.name, "<guard>", "eval")
    names = {**find(_HELPERS)(), "G": output.global_scope}
    return lambda variables: eval(code, names, {"L": variables})
