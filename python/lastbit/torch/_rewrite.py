"""What stands in for a call of an ATen operation while a graph is traced.

An operation whose bits we know becomes our primitives, or operations that only move values.
Every other one stays as it is, and later runs eager's own kernel.
"""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Callable
from typing import Any

import torch
from torch.fx.experimental.proxy_tensor import get_proxy_mode

from .._tensor_ops import OPERATORS
from . import (
    _cross_entropy,
    _exact,
    _moves,
    _operations,
    _primitives,
    _sizes,
    _state,
    _trials,
    _vendor,
)
from ._operations import Operation
from ._private import find

aten = torch.ops.aten
UNTRACED = "torch.fx.experimental.proxy_tensor:disable_proxy_modes_tracing"
_SYMBOLIC = (torch.SymInt, torch.SymFloat)


def _split(given: dict[str, Any]) -> list[dict[str, Any]] | None:
    """The calls that one _foreach_ call stands for."""
    scalars = given.get("scalars")
    if isinstance(scalars, torch.Tensor):
        return None
    lists = [value for value in given.values() if isinstance(value, (list, tuple))]
    if len({len(each) for each in lists}) != 1:
        return None
    scalar = "value" if "tensor2" in given else "other"
    names = {"scalar": scalar, "scalars": scalar, "weights": "weight", "tensors1": "end"}
    return [
        {names.get(k, k): v[i] if isinstance(v, (list, tuple)) else v for k, v in given.items()}
        for i in range(len(lists[0]))
    ]


def exact_operations(op: Any, given: dict[str, Any]) -> list[Operation] | None:
    """What the call computes, one for each result. None unless exact mode covers all of it."""
    calls = _split(given) if _operations.is_foreach(op) else [given]
    found = [_operations.recognise(_operations.base_name(op), call) for call in calls or ()]
    covered = [operation for operation in found if operation and _exact.covers(operation)]
    return covered if found and len(covered) == len(found) else None


def _settled(value: Any) -> Any:
    """A symbolic number as a plain one, or as a 0-d tensor where it may vary between calls."""
    if not isinstance(value, _SYMBOLIC):
        return value
    if isinstance(value, torch.SymInt):
        return torch.scalar_tensor(value, dtype=torch.float64, device="cpu")
    # Compiled arithmetic on Python's floats does not always round as Python does.
    if value.node.has_hint() and not value.node.expr.is_Symbol:
        return float(value)
    # Only its arithmetic with a tensor lets a float stay an input.
    return aten.mul.Tensor(torch.scalar_tensor(1, dtype=torch.float64, device="cpu"), value)


def _with_settled_numbers(operation: Operation) -> Operation:
    operands, parameters = (
        tuple(map(_settled, v)) for v in (operation.operands, operation.parameters)
    )
    return dataclasses.replace(operation, operands=operands, parameters=parameters)


def _run_exact(operation: Operation) -> torch.Tensor:
    return _exact.run(_with_settled_numbers(operation), _primitives.call_exact)


def _run_vendor(
    op: Any, given: dict[str, Any], recognise: Callable[[dict[str, Any]], Operation | None]
) -> Any:
    operation = recognise(given)
    if operation is None or not _vendor.has_formula(operation) or not _state.vendor_compiler():
        return NotImplemented

    def formula(real: dict[str, Any]) -> torch.Tensor:
        return _vendor.run(recognise(real) or operation)

    checked = torch.__version__.startswith(_vendor.CHECKED_PYTORCH)
    if not checked and not _trials.formula_passes(op, given, operation.device, formula):
        return NotImplemented
    return _vendor.run(_with_settled_numbers(operation))


def _compute(mode: str, op: Any, *args: Any, **kwargs: Any) -> Any:
    given, foreach = _operations.bind(op, args, kwargs), _operations.is_foreach(op)
    if mode == "exact" and (found := exact_operations(op, given)):
        return list(map(_run_exact, found)) if foreach else _run_exact(found[0])
    if foreach:
        return NotImplemented
    return _run_vendor(
        op, given, functools.partial(_operations.recognise, _operations.base_name(op))
    )


def _converted(mode: str, source: torch.Tensor, dtype: torch.dtype) -> Any:
    def recognise(given: dict[str, Any]) -> Operation | None:
        return _operations.conversion(given["self"], dtype)

    given = {"self": source, "dtype": dtype}
    source_is_float = getattr(source, "dtype", None) in _operations.FLOATS
    if mode == "exact" and (operation := recognise(given)) and _exact.covers(operation):
        result = _run_exact(operation)
    elif not source_is_float:
        return NotImplemented
    else:
        result = _run_vendor(aten._to_copy.default, given, recognise)
    if result is not NotImplemented and source_is_float:
        _cross_entropy.note_conversion(source, result)
    return result


def _to_copy(mode: str, op: Any, x: Any, **options: Any) -> Any:
    if not isinstance(x, torch.Tensor) or x.layout != torch.strided or options.get("pin_memory"):
        return NotImplemented
    if options.get("layout") not in (None, torch.strided):
        return NotImplemented
    dtype, device = options.get("dtype") or x.dtype, options.get("device") or x.device
    if device == x.device:
        return aten.clone(x) if dtype == x.dtype else _converted(mode, x, dtype)
    if dtype != x.dtype or "meta" in (device.type, x.device.type):
        return NotImplemented
    # Inductor knows this one for a copy between devices, and builds CUDA graphs around it.
    return torch.ops.prims.device_put.default(x, device, bool(options.get("non_blocking")))


def _copy(mode: str, op: Any, target: torch.Tensor, source: Any, *rest: Any) -> Any:
    converted = _converted(mode, source, target.dtype)
    return converted if converted is NotImplemented else op(target, converted, *rest)


def _own_function(mode: str, op: Any, *arguments: Any) -> Any:
    """lastbit.exp(x) and its kin fuse too."""
    *operands, accuracy = arguments
    if accuracy != "exact":
        return NotImplemented
    return _primitives.call_exact(op._opname, operands[0].dtype, *operands)


def _with_eager_strides(result: Any, eager: Any) -> Any:
    """A later reduction or matrix product picks its order of summation by these strides."""
    if isinstance(result, (list, tuple)):
        return list(map(_with_eager_strides, result, eager))
    ours, strides = (_sizes.hints(each.stride()) for each in (result, eager))
    if ours == strides or None in strides:
        return result
    if any(isinstance(size, torch.SymInt) for size in result.shape):
        strides = _sizes.dense_strides(result.shape, strides)
    blank = torch.empty_strided(result.shape, strides, dtype=eager.dtype, device=eager.device)
    return aten.copy.default(blank, result)


def _is_varying_float(value: Any) -> bool:
    return isinstance(value, torch.SymFloat) and value.node.has_hint()


def _rule(replace: Callable[..., Any], op: Any) -> Callable[..., Any]:
    def rule(*args: Any, **kwargs: Any) -> Any:
        # What a rule itself calls stays as it is.
        if get_proxy_mode().decomp_layers > 1:
            return NotImplemented
        with find(UNTRACED)():
            # This also raises PyTorch's own errors.
            eager = op(*args, **kwargs)
        result = replace(op, *args, **kwargs)
        if result is not NotImplemented:
            return _with_eager_strides(result, eager)
        if any(map(_is_varying_float, args)):
            # AOTAutograd would make it a tensor, which eager's kernels treat otherwise.
            return op(*(float(v) if _is_varying_float(v) else v for v in args), **kwargs)
        return NotImplemented

    return rule


@functools.cache
def _threshold_backward(mode: str, op: Any, *args: Any) -> Any:
    """A formula where eager has one, and otherwise a choice."""
    computed = _compute(mode, op, *args) if mode == "exact" else NotImplemented
    return _moves.threshold_backward(op, *args) if computed is NotImplemented else computed


def rules(mode: str) -> dict[Any, Callable[..., Any]]:
    """A table of decompositions."""
    recognised = _operations.overloads(*_operations.RECOGNISED)
    by_mode: dict[Any, Callable[..., Any]] = {
        **{op: _compute for op in recognised if not op._schema.is_mutable},
        **dict.fromkeys(OPERATORS.values(), _own_function),
        aten._to_copy.default: _to_copy,
        aten.copy.default: _copy,
        aten.threshold_backward.default: _threshold_backward,
    }
    table: dict[Any, Any] = {
        op: functools.partial(replace, mode) for op, replace in by_mode.items()
    }
    table |= _moves.RULES | _cross_entropy.RULES
    return {op: _rule(replace, op) for op, replace in table.items()}
