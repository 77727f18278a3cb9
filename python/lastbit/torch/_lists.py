"""The _foreach_ operations in exact mode: one call of the library for a whole list."""

from __future__ import annotations

import contextlib
import functools
from typing import Any

import torch
from torch import Tensor

from .. import _tensor_calls, _tensors
from .._errors import ArgumentError
from . import _exact, _kernels, _one_pass, _operations, _rewrite
from ._kernels import Stock
from ._one_pass import Row
from ._operations import FLOATS, Operation


def _is_ordinary(operation: Operation) -> bool:
    """PyTorch has errors of its own for some of the others."""
    values = (*operation.operands, *operation.parameters)
    dtypes = {each.dtype for each in operation.operands if isinstance(each, Tensor)}
    return (
        dtypes.issubset(FLOATS)
        and (len(dtypes) == 1 or operation.name != "lerp")
        and not any(isinstance(each, bool) for each in values)
        and not _exact.is_stepwise(operation.device)
    )


def _operations_of(op: Any, given: dict[str, Any]) -> list[Operation] | None:
    if _operations.base_name(op) == "copy":
        pairs = zip(given["self"], given["src"])
        fits = len(given["self"]) == len(given["src"])
        copies = [Operation("convert", (x,), (), to.dtype, to.device) for to, x in pairs]
        return copies if fits and all(each.dtype in FLOATS for each in copies) else None
    scalars, other = given.get("scalars"), given.get("other")
    if isinstance(scalars, Tensor) and scalars.is_cpu and scalars.dim() == 1:
        given = {**given, "scalars": scalars.unbind()}
    if isinstance(other, Tensor) and other.dim():
        return None
    return _rewrite.exact_operations(op, given)


def _result(operation: Operation) -> Tensor:
    tensors = [each for each in operation.operands if isinstance(each, Tensor)]
    return _tensors.empty_result(operation.name, tensors, operation.dtype)


def _row(operation: Operation, out: Tensor) -> Row:
    function, operands = _exact.formula_of(operation)
    return Row(function, operation.dtype, operands, [out])


def _whole_list(loop: Any, stock: Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    op = stock.op
    if _operations.base_name(op) == "copy" and all(a.dtype == b.dtype for a, b in zip(*args[:2])):
        return stock.run(args, kwargs)
    found = _operations_of(op, _operations.bind(op, args, kwargs))
    if found and all(map(_is_ordinary, found)):
        with contextlib.suppress(ArgumentError):
            outs = args[0] if op._schema.is_mutable else list(map(_result, found))
            _one_pass.formulas(map(_row, found, outs))
            return _tensor_calls.mark_written(outs) if op._schema.is_mutable else outs
    return _kernels.call(op, loop, torch.DispatchKeySet(torch.DispatchKey.CPU), args, kwargs)


def replacement(op: Any) -> _kernels.Replacement:
    """The CPU's kernel takes the other calls. It loops over the tensors, on any device."""
    return functools.partial(_whole_list, torch.library.get_kernel(op, "CPU"))
