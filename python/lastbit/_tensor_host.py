"""Sums and layers on torch tensors, as operators. _hosts.py says what each function does."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any

import torch

from . import _layer_gradients, _replay, _results, _sum_gradients, _tensor_calls
from ._errors import ArgumentError, OperandTypeError, UnsupportedError
from ._tensors import TYPES

moveaxis = torch.movedim
BOOL = torch.bool
_library = torch.library.Library("lastbit", "FRAGMENT")


def read(name: str, given: Any) -> torch.Tensor:
    if not isinstance(given, torch.Tensor):
        raise OperandTypeError(
            f"beside a tensor, {name} takes tensors, but not {type(given).__name__}"
        )
    known = given.is_cpu or given.is_cuda or given.is_meta
    if given.layout != torch.strided or given.is_nested or not known:
        raise UnsupportedError(f"{name} takes dense tensors on the CPU or a CUDA device")
    return given


def check(name: str, given: Any) -> torch.Tensor:
    if read(name, given).dtype not in TYPES:
        raise OperandTypeError(
            f"{name} takes floating-point tensors, not {given.dtype}, and casts nothing; "
            "convert it yourself, as with .float()"
        )
    return given


def operands(name: str, given: Sequence[Any], _: Any) -> Sequence[torch.Tensor]:
    for each in given:
        if check(name, each).dtype != given[0].dtype:
            raise OperandTypeError(
                f"{name} takes operands of one type, not {given[0].dtype} and {each.dtype}"
            )
    return given


def other(name: str, given: Any, _: Any) -> torch.Tensor | None:
    return None if given is None else check(name, given)


def integers(name: str, given: Any) -> torch.Tensor:
    if read(name, given).is_floating_point() or given.is_complex() or given.dtype == BOOL:
        raise OperandTypeError(f"{name} takes integers as indices, not {given.dtype}")
    return given.long()


def result_type(name: str, dtype: Any, out: Any) -> torch.dtype | None:
    if dtype is not None and dtype not in TYPES:
        raise OperandTypeError(f"on tensors {name} gives one of {[*TYPES]}, but dtype is {dtype}")
    of_out = None if out is None else check(name, out).dtype
    return of_out if dtype is None else dtype


def deliver(name: str, result: torch.Tensor, out: Any) -> torch.Tensor:
    if out is None:
        return result
    if out.dtype != result.dtype:
        raise OperandTypeError(f"{name} gives {result.dtype}, but out is {out.dtype}")
    if out.shape != result.shape:
        raise ArgumentError(
            f"{name} gives the shape {(*result.shape,)}, but out has {(*out.shape,)}"
        )
    return out.copy_(result)


def _compute(memory: Any, name: str, *arguments: Any) -> Any:
    """The library reads indices as a dense array, and cannot tell where an address lies."""
    device, given = arguments[0].device, list(arguments)
    for i, each in enumerate(arguments):
        if i and isinstance(each, torch.Tensor):
            if each.device != device:
                raise ArgumentError(
                    f"{name} takes tensors on one device, not on {device} and {each.device}"
                )
            if each.dtype == torch.int64:
                given[i] = each.contiguous()
    return _results.FUNCTIONS[name](memory, name, *given)


def _define(name: str, schema: str, save: Callable[..., None], backward: Callable[..., Any]) -> Any:
    _library.define(name + schema)
    real, fake = (
        functools.partial(_compute, m, name) for m in (_tensor_calls.Memory, _tensor_calls.Traced)
    )
    _replay.implement(_library, name, real)
    torch.library.register_fake(f"lastbit::{name}", fake, lib=_library)
    torch.library.register_autograd(f"lastbit::{name}", backward, setup_context=save, lib=_library)
    return getattr(torch.ops.lastbit, name).default


_ROWS = {**_sum_gradients.OPERATORS, **_layer_gradients.OPERATORS}
_OPERATORS = {name: _define(name, *row) for name, row in _ROWS.items()}


def _run(name: str, *arguments: Any) -> Any:
    if _tensor_calls.are_plain(arguments):
        return _compute(_tensor_calls.Memory, name, *arguments)
    return _OPERATORS[name](*arguments)


_run_quickly = _replay.replayed(_run, above=True)


def run(name: str, *arguments: Any) -> Any:
    return (_run if torch.compiler.is_compiling() else _run_quickly)(name, *arguments)
