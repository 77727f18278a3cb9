"""Each function as an operator of PyTorch, which it can trace, export, batch and differentiate.

torch.ops.lastbit.exp(x, "exact")               lastbit.exp(x)
torch.ops.lastbit.into("exp", "exact", [x], y)  lastbit.exp(x, out=y)
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import torch

from . import (
    _catalog,
    _dtypes,
    _functions,
    _gradients,
    _replay,
    _tensor_calls,
    _tensor_host,
    _tensors,
)
from ._catalog import Op
from ._errors import ArgumentError, OperandTypeError, UnsupportedError
from ._sum_gradients import converted, summed_to
from ._tensors import TYPES

# Its gradients call the operators of this file, so it is reached through this one.
HOST = _tensor_host
_library = torch.library.Library("lastbit", "FRAGMENT")


@functools.cache
def _result_dtype(name: str, mode: str, *dtypes: torch.dtype) -> torch.dtype:
    if len(set(dtypes)) > 1 or dtypes[0] not in TYPES:
        raise OperandTypeError(
            f"{name} takes floating-point operands of one type, not "
            f"{' and '.join(sorted(set(map(str, dtypes))))}; convert one, or pass a scalar as a "
            "Python float"
        )
    _catalog.require(name, TYPES[dtypes[0]], mode)
    return _tensors.result_dtype(name, dtypes[0])


def _checked(name: str, mode: str, tensors: Sequence[torch.Tensor]) -> torch.dtype:
    """The type of the result."""
    return _result_dtype(name, mode, *[tensor.dtype for tensor in tensors])


def _run(name: str, *arguments: Any) -> torch.Tensor:
    *tensors, mode = arguments
    _checked(name, mode, tensors)
    return _tensors.compute(name, mode, tensors)


def _fake(name: str, *arguments: Any) -> torch.Tensor:
    *tensors, mode = arguments
    return _tensors.empty_result(name, tensors, _checked(name, mode, tensors))


def _check_out(name: str, mode: str, tensors: Sequence[torch.Tensor], out: torch.Tensor) -> None:
    dtype = _checked(name, mode, tensors)
    if out.dtype != dtype:
        raise OperandTypeError(f"{name} gives {dtype}, but out is {out.dtype}")
    if _tensors.common_shape(name, [*tensors, out]) != out.shape:
        shape = tuple(_tensors.common_shape(name, tensors))
        raise ArgumentError(f"{name} gives the shape {shape}, but out has {tuple(out.shape)}")
    if _tensors.common_device(name, [*tensors, out]) != out.device:
        raise ArgumentError(f"{name} cannot write a GPU's result to out, which is on the CPU")


def _run_into(name: str, mode: str, tensors: Sequence[torch.Tensor], out: torch.Tensor) -> None:
    _check_out(name, mode, tensors, out)
    _tensors.compute_into(name, mode, tensors, out)
    # Autograd must notice if it had saved the old values.
    torch.autograd.graph.increment_version(out)


def _from_number(name: str, number: float, dtype: torch.dtype) -> torch.Tensor:
    _dtypes.require_in_range(name, number, TYPES[dtype])
    number = _dtypes.for_operation(name, number, TYPES[dtype])
    return converted(torch.scalar_tensor(number, dtype=torch.float64, device="cpu"), dtype)


@_replay.unwatched
def _bits_of(name: str, number: float, dtype: torch.dtype) -> int:
    return int(_from_number(name, number, dtype).view(_tensors.INTEGERS[dtype.itemsize]))


def _as_tensors(name: str, operands: Sequence[Any], dtype: torch.dtype) -> list[torch.Tensor]:
    tensors = [each for each in operands if not _dtypes.is_number(each)]
    if not tensors or torch.compiler.is_compiling() or not _replay.is_watched():
        return [_from_number(name, v, dtype) if _dtypes.is_number(v) else v for v in operands]
    # Reading a number back from the CPU for a GPU is a step that could not be repeated.
    device = _tensors.common_device(name, tensors)
    return [
        _tensors.from_bits(_bits_of(name, v, dtype), dtype, device) if _dtypes.is_number(v) else v
        for v in operands
    ]


def _call(mode: str, name: str, dtype: torch.dtype, *operands: Any) -> torch.Tensor:
    tensors = _as_tensors(name, operands, dtype)
    if _tensor_calls.are_plain(tensors):
        return _run(name, *tensors, mode)
    return OPERATORS[name](*tensors, mode)


def _save(ctx: Any, inputs: tuple[Any, ...], output: torch.Tensor) -> None:
    *tensors, ctx.mode = inputs
    ctx.save_for_backward(output, *tensors)


def _backward(name: str, ctx: Any, grad: torch.Tensor) -> tuple[Any, ...]:
    """In f32, or in f64 for that type, and rounded to the operands' type at the end."""
    dtype = ctx.saved_tensors[0].dtype
    f = _gradients.Steps(functools.partial(_call, ctx.mode), _tensors.working_dtype(dtype))
    values = [converted(tensor, f.dtype) for tensor in (grad, *ctx.saved_tensors)]
    formulas = zip(_gradients.FORMULAS[name], ctx.saved_tensors[1:], ctx.needs_input_grad)
    return *(summed_to(x, g(f, *values)) if needed else None for g, x, needed in formulas), None


def _save_type(ctx: Any, inputs: tuple[Any, ...], output: torch.Tensor) -> None:
    ctx.dtype = inputs[0].dtype


def _convert_back(ctx: Any, grad: torch.Tensor) -> tuple[Any, ...]:
    return converted(grad, ctx.dtype), None


def _batched(name: str, _: Any, axes: Sequence[int | None], *arguments: Any) -> tuple[Any, int]:
    *tensors, mode = arguments
    # With the batch last, the other axes broadcast as they would without it.
    moved = [
        t.movedim(axis, -1) if axis is not None else t[..., None] if t.dim() else t
        for t, axis in zip(tensors, axes)
    ]
    result = OPERATORS[name](*moved, mode)
    return result, result.dim() - 1


def _define(op: Op) -> Any:
    name, operands = f"lastbit::{op.name}", "".join(f"Tensor {v}, " for v in "xyz"[: op.arity])
    _library.define(f"{op.name}({operands}str mode) -> Tensor")
    _replay.implement(_library, op.name, functools.partial(_run, op.name))
    torch.library.register_fake(name, functools.partial(_fake, op.name), lib=_library)
    torch.library.register_vmap(name, functools.partial(_batched, op.name), lib=_library)
    converts = _catalog.is_conversion(op.name)
    backward = _convert_back if converts else functools.partial(_backward, op.name)
    save = _save_type if converts else _save
    torch.library.register_autograd(name, backward, setup_context=save, lib=_library)
    return getattr(torch.ops.lastbit, op.name).default


OPERATORS = {name: _define(op) for name, op in _catalog.ops().items()}
_library.define("into(str function, str accuracy, Tensor[] operands, Tensor(a!) out) -> ()")
_replay.implement(_library, "into", _run_into)
torch.library.register_fake("lastbit::into", _check_out, lib=_library)


def apply(
    op: Op, operands: tuple[Any, ...], /, mode: str = "exact", out: Any = None, **others: Any
) -> Any:
    if others:
        raise UnsupportedError(
            f"on tensors {op.name} takes mode= and out=, but not {next(iter(others))}="
        )
    if not isinstance(mode, str):
        raise ArgumentError(f"the mode must be a string, not {mode!r}")
    typed = [each for each in operands if not _dtypes.is_number(each)]
    for tensor in typed if out is None else [*typed, out]:
        _tensor_host.check(op.name, tensor)
    if out is None:
        return _call(mode, op.name, typed[0].dtype, *operands)
    if torch.is_grad_enabled() and any(tensor.requires_grad for tensor in (*typed, out)):
        raise UnsupportedError(
            f"lastbit.{op.name} records no gradient with out=; leave that out, or detach the tensor"
        )
    alone = torch.float64 if _catalog.is_conversion(op.name) else out.dtype
    dtype = typed[0].dtype if typed else alone
    torch.ops.lastbit.into.default(op.name, mode, _as_tensors(op.name, operands, dtype), out)
    return out


for _name in _catalog.ops():
    _function = getattr(_functions, _name)
    _function.on_tensors = _replay.replayed(_function.__call__, above=True)
