"""`first_difference`, and its report."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import torch

from . import _comparison, _runs
from ._comparison import Comparison, base_name
from ._recording import Event, Recording

_MASK_REMEDY = (
    "transformers passes an attention mask only while it is traced. lastbit.torch.enable('vendor') "
    "makes it choose as it does eagerly; so does model.set_attn_implementation('eager')"
)
_UNPLACED = (
    "The difference went away when every operation was recorded, so it comes from how the "
    "operations are fused, or from chance"
)


@dataclass(frozen=True)
class Difference:
    """Where two runs part. `str()` gives it in words.

    `shapes` are the operands'. Of the result's `elements`, `differing` differ, by at most `ulp`;
    that is None if the second run has no such result. `kernels` has what each run calls there,
    and `arguments` those that differ, by name.
    """

    runs: tuple[str, str]
    operation: str
    module: str = ""
    source: str = ""
    backward: bool = False
    shapes: tuple[tuple[int, ...], ...] = ()
    ulp: int | None = None
    differing: int = 0
    elements: int = 0
    kernels: tuple[str, str | None] = ("", "")
    arguments: dict[str, tuple[Any, Any]] = field(default_factory=dict)
    remedy: str = ""

    def __str__(self) -> str:
        rows = {"module": self.module, "source": self.source}
        rows["inputs"] = ", ".join(map(str, self.shapes))
        if self.ulp is not None:
            rows["result"] = f"{self.differing} of {self.elements} differ, by up to {self.ulp} ULP"
        if self.kernels[0] != self.kernels[1] or self.arguments:
            calls = (
                f"{run} calls {kernel or 'nothing like it'}"
                + "".join(f", {name}={pair[i]}" for name, pair in self.arguments.items())
                for i, (run, kernel) in enumerate(zip(self.runs, self.kernels))
            )
            rows["kernels"] = "; ".join(calls)
        rows["remedy"] = self.remedy
        heading = f"{self.runs[0]} and {self.runs[1]} first differ at {self.operation}"
        lines = [f"  {name:8}{text}" for name, text in rows.items() if text]
        return "\n".join([f"{heading}, {'backward' if self.backward else 'forward'}", *lines])


def _sized(distances: torch.Tensor | None) -> dict[str, Any]:
    if distances is None:
        return {}
    differing, elements = int(distances.count_nonzero()), distances.numel()
    return {"ulp": int(distances.max()), "differing": differing, "elements": elements}


def _differing_arguments(event: Event, other: Event, rows_differ: bool) -> dict[str, Any]:
    found = {}
    for name, ours in event.options.items():
        theirs = other.options.get(name, ours)
        # With another batch, shapes and sizes rightly differ.
        is_size = rows_differ and ours is not None and theirs is not None
        if repr(theirs) != repr(ours) and name != "device" and not is_size:
            found[name] = ours, theirs
    return found


def _describe(
    event: Event, comparison: Comparison, runs: tuple[str, str], rows_differ: bool
) -> Difference:
    other, distances = comparison.counterpart(event)
    is_same = other is not None and base_name(other) == base_name(event)
    kernel = None if other is None else event.name if is_same else other.name
    arguments = _differing_arguments(event, other, rows_differ) if other else {}
    is_attention = "transformers" in event.place.source and "attention" in event.name
    masks = is_attention and runs[1] == "compiled" and (arguments or not is_same)
    return Difference(
        runs=runs,
        operation=event.name,
        module=event.place.module,
        source=event.place.source,
        backward=event.place.backward,
        shapes=tuple(tuple(value.tensor.shape) for value in event.inputs),
        kernels=(event.name, kernel),
        arguments=arguments,
        remedy=_MASK_REMEDY if masks else "",
        **_sized(distances),
    )


def _uncompiled(model: Any) -> Any:
    while (inner := getattr(model, "_orig_mod", None)) is not None:
        model = inner
    return getattr(model, "_torchdynamo_orig_callable", model)


def _on_cpu(tensors: list[torch.Tensor]) -> list[torch.Tensor]:
    return [tensor.detach().cpu() for tensor in tensors]


def first_difference(
    model: Callable[..., Any],
    /,
    *args: Any,
    against: str | int | torch.device = "compiled",
    backward: bool = True,
    **kwargs: Any,
) -> Difference | None:
    """Runs model(*args, **kwargs) eagerly and one other way. None if all bits are the same.

    `against` is "compiled", "itself" (a second eager run), a device to copy the model to, or the
    size of a smaller batch. With `backward`, the gradients of the parameters and inputs are
    compared too. The model, its gradients and the random generators are left as they were.
    """
    compiled, model = model, _uncompiled(model)
    first, second = _runs.two_runs(model, (args, kwargs), against)
    runs, unwatched = (first.name, second.name), contextlib.nullcontext()

    def eagerly(run: _runs.Run, watch: Any) -> list[torch.Tensor]:
        with torch.compiler.set_stance("force_eager"):
            return run.results(run.model, watch, backward)

    ours, theirs = Recording(), Recording()
    apart: list[tuple[torch.Tensor, torch.Tensor]] = []
    if against == "compiled":
        # Recording changes what is fused, so the verdict comes from runs without it.
        expected = _on_cpu(eagerly(first, unwatched))
        # Past its limits Dynamo runs a function eagerly, and that would hide a difference.
        with torch._dynamo.config.patch(recompile_limit=2**20, accumulated_recompile_limit=2**20):
            compiled = torch.compile(model) if compiled is model else compiled
            got = _on_cpu(second.results(compiled, unwatched, backward))
            apart = [pair for pair in zip(expected, got) if not _comparison.same(*pair)]
            if not apart:
                return None
            recorded = torch.compile(model, backend=theirs.compiler(), dynamic=False)
            others = _on_cpu(second.results(recorded, theirs.eager(), backward))
        # The recorded versions would count towards those limits.
        torch.compiler.reset()
    else:
        others = _on_cpu(eagerly(second, theirs.eager()))
    results = [ours.value(each) for each in eagerly(first, ours.eager())]
    comparison = Comparison(theirs, first.rows is not None)
    differing = [(a, b) for a, b in zip(results, others) if not comparison.same(a.tensor, b)]
    if event := comparison.first_cause([value for value, _ in differing]):
        return _describe(event, comparison, runs, first.rows is not None)
    apart += [(value.tensor, other) for value, other in differing]
    if not apart:
        return None
    distances = _comparison.distances(*apart[0])
    return Difference(runs, "the results", remedy=_UNPLACED, **_sized(distances))
