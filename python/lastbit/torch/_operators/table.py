"""How an operator gets an exact kernel, and what such a kernel is written with.

    @kernel("mm")
    def _mm(a, b):
        need(floats(a, b) and a.dim() == 2)
        return run("matmul", a, b, None, a.dtype)

A name is such as "mm" or "sum.dim_IntList". One that this PyTorch lacks is passed over. Arguments
come by position, in the schema's order, with defaults filled in.

A kernel declines a call by `need`, before it writes anything, and so does the library by refusing
an argument. Stock's kernel then runs: it raises its own error, or the call counts as uncovered.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import torch

from ... import _results, _tensor_calls
from ..._errors import ArgumentError
from ..._tensors import TYPES
from .. import _kernels, _operations
from .._kernels import Replacement, Stock

_Function = TypeVar("_Function", bound=Callable[..., Any])
_kernels_of: dict[Any, Callable[..., Any]] = {}
_composites_of: dict[Any, Callable[..., Any]] = {}
_elementwise: set[Any] = set()
_DEVICES = ("CPU",) if torch.version.hip else _kernels.DEVICES
_stock: dict[tuple[Any, str], Any] = {}


class _DeclinedError(Exception):
    pass


def need(condition: Any) -> None:
    if not condition:
        raise _DeclinedError


def need_all(holds: torch.Tensor, message: str) -> None:
    """A GPU stops at a bad value without the host waiting for it, as it does in stock."""
    if holds.is_cpu:
        need(holds.all())
    else:
        torch._assert_async(holds.all(), message)


def floats(*tensors: Any, mixed: bool = False) -> bool:
    """Whether they are on one device and have one of our types. Those that are None pass.

    With `mixed`, as in a layer, any types but f64 may meet.
    """
    first, *rest = (each for each in tensors if each is not None)
    if not all(isinstance(each, torch.Tensor) and each.dtype in TYPES for each in (first, *rest)):
        return False
    if mixed and first.itemsize < 8:
        return all(each.itemsize < 8 and each.device == first.device for each in rest)
    return all(each.dtype == first.dtype and each.device == first.device for each in rest)


def axis_of(x: torch.Tensor, axis: int) -> int:
    """Counted from the first. As in PyTorch, a 0-d tensor passes for one with an axis."""
    rank = max(x.dim(), 1)
    need(-rank <= axis < rank)
    return int(axis % rank)


def axes_of(x: torch.Tensor, axes: Sequence[int] | None) -> list[int]:
    """Those that a reduction runs along, in order. None, or an empty list, means all."""
    chosen = sorted(axis_of(x, axis) for axis in axes or ())
    need(len({*chosen}) == len(chosen))
    return chosen if chosen and x.dim() else list(range(x.dim()))


def run(name: str, *arguments: Any) -> Any:
    """A function of _results.py, on real tensors of one device. Indices must be contiguous."""
    return _results.FUNCTIONS[name](_tensor_calls.Memory, name, *arguments)


def stock(op: Any, x: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
    """PyTorch's own kernel of an operator in this table, for a call that it gets right."""
    key = "CUDA" if x.is_cuda else "CPU"
    keys = torch.DispatchKeySet(getattr(torch.DispatchKey, key))
    return _kernels.call(op, _stock[op, key], keys, (x, *args), kwargs)


def named(names: Sequence[str]) -> Iterator[Any]:
    for packet, _, overload in (name.partition(".") for name in names):
        if op := getattr(getattr(torch.ops.aten, packet, None), overload or "default", None):
            yield op


def _entering(table: dict[Any, Any], names: Sequence[str]) -> Callable[[_Function], _Function]:
    def enter(function: _Function) -> _Function:
        table.update(dict.fromkeys(named(names), function))
        return function

    return enter


def kernel(*names: str) -> Callable[[_Function], _Function]:
    """Stands in for the CPU's and CUDA's kernels, below autograd.

    The in-place and out= forms are derived from it, unless they have kernels of their own.
    """
    return _entering(_kernels_of, names)


def elementwise(*names: str) -> Callable[[_Function], _Function]:
    """A `kernel` that also serves where reductions are stock's. See `formula` of _one_pass.py."""
    _elementwise.update(named(names))
    return kernel(*names)


def composite(*names: str) -> Callable[[_Function], _Function]:
    """Stands in for an operator that PyTorch builds from others, above autograd.

    It may only call operators, since its tensors may be a tracer's. They are dense, and on the CPU
    or CUDA. Where it declines, PyTorch's own parts are judged one by one.
    """
    return _entering(_composites_of, names)


def _inputs(op: Any) -> list[tuple[str, str]]:
    return [(a.name, str(a.real_type)) for a in op._schema.arguments if not a.is_out]


def _writing_forms(op: Any) -> Iterator[Any]:
    for name in () if op._schema.is_mutable else (op._opname, f"{op._opname}_"):
        packet = getattr(torch.ops.aten, name, None)
        for form in (getattr(packet, each) for each in packet.overloads()) if packet else ():
            if (
                form._schema.is_mutable
                and form not in _kernels_of
                and _inputs(form) == _inputs(op)
                and torch._C._dispatch_has_kernel(form.name())
                and not _kernels.has_kernel(form, _kernels.COMPOSITE)
            ):
                yield form


def _written(function: Callable[..., Any], outs: int, *arguments: Any) -> Any:
    """Copies the results into the last `outs` arguments, or else into the first."""
    results = function(*arguments[: len(arguments) - outs])
    targets = arguments[-outs:] if outs else arguments[:1]
    pairs = list(zip(*map(_operations.tensors_in, (targets, results))))
    need(len({id(target) for target, _ in pairs}) == len(pairs))
    for target, result in pairs:
        need((target.dtype, target.device) == (result.dtype, result.device))
        need(target.shape == result.shape or (outs and not target.numel()))
    for target, result in pairs:
        (target if target.shape == result.shape else target.resize_(result.shape)).copy_(result)
    if not isinstance(targets[0], torch.Tensor):
        return None
    return targets if targets[1:] else targets[0]


def _is_ours(value: Any) -> bool:
    if not isinstance(value, torch.Tensor):
        return True
    on_device = value.is_cpu or (value.is_cuda and not torch.version.hip)
    return on_device and value.layout == torch.strided and not value.is_nested


def _replacement(op: Any, function: Callable[..., Any]) -> Replacement:
    names, is_composite = [each.name for each in op._schema.arguments], op in _composites_of

    def replacement(stock: Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        arguments = list(map(_operations.bind(op, args, kwargs).__getitem__, names))
        try:
            if is_composite:
                need(all(map(_is_ours, arguments)))
            elif torch._C._is_any_autocast_enabled():
                # It would change the types within a kernel.
                with torch._C._DisableAutocast():
                    return function(*arguments)
            return function(*arguments)
        except (_DeclinedError, ArgumentError):
            pass
        return stock.run(args, kwargs)

    return replacement


@functools.cache
def _replacements(whole: bool) -> list[tuple[Any, str, Replacement]]:
    chosen = {op: each for op, each in _kernels_of.items() if whole or op in _elementwise}
    composites = _composites_of if whole else {}
    forms = dict(chosen)
    for op, function in chosen.items():
        for form in _writing_forms(op):
            outs = sum(each.is_out for each in form._schema.arguments)
            forms[form] = functools.partial(_written, function, outs)
    return [
        *((op, key, _replacement(op, each)) for op, each in forms.items() for key in _DEVICES),
        *((op, _kernels.COMPOSITE, _replacement(op, each)) for op, each in composites.items()),
    ]


def replacements(whole: bool) -> list[tuple[Any, str, Replacement]]:
    """All, or the elementwise ones. The kernels that are in force now are those of `stock`."""
    _stock.update({(op, key): _kernels.present(op, key) for op in _kernels_of for key in _DEVICES})
    return _replacements(whole)
