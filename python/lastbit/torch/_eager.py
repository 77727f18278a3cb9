"""Exact mode outside compiled code: lastbit's kernels stand in for those of covered operations.

Each is one call of the library. They lie below autograd, so the backward pass gets them too.
Stock's kernel still runs once for each new kind of call: it raises PyTorch's own errors, and shows
how the result is laid out.
"""

from __future__ import annotations

import contextlib
import functools
import numbers
from collections.abc import Iterable, Iterator
from typing import Any

import torch

from .._errors import ArgumentError
from . import _exact, _kernels, _lists, _one_pass, _operations, _primitives
from ._kernels import Stock
from ._operations import FLOATS, Operation
from ._private import find, wrapped

aten = torch.ops.aten
_COPY = aten.copy_.default
# These wrap their number in a tensor on the GPU, which PyTorch cannot hand on to a kernel in
# Python. So they become the twin that takes a tensor.
_WRAP_ON_DEVICE = {
    aten.pow.Scalar: aten.pow.Tensor_Tensor,
    aten.pow.Scalar_out: aten.pow.Tensor_Tensor_out,
    aten.bucketize.Scalar: aten.bucketize.Tensor,
    aten.searchsorted.Scalar: aten.searchsorted.Tensor,
    aten.searchsorted.Scalar_out: aten.searchsorted.Tensor_out,
    aten.isin.Scalar_Tensor: aten.isin.Tensor_Tensor,
    aten.isin.Scalar_Tensor_out: aten.isin.Tensor_Tensor_out,
}
# These have other formulas for single tensors, the CPU's default, than for lists, which is CUDA's.
_TWO_FORMULAS = ("adagrad", "asgd", "nadam", "radam")
_MOST_LAYOUTS = 4096
# The shape and strides of stock's result, for each kind of call that it has accepted.
_layouts: dict[Any, tuple[Any, Any]] = {}


def _kind(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        return value.dtype, value.shape, value.stride(), value.device
    return float if isinstance(value, float) else (type(value), value)


def _computed(operation: Operation) -> torch.Tensor:
    if _exact.is_stepwise(operation.device):
        return _exact.run(operation, _primitives.run_exact)
    function, operands = _exact.formula_of(operation)
    return _one_pass.formula(function, *operands, dtype=operation.dtype)


def _write(operation: Operation, out: torch.Tensor) -> torch.Tensor:
    if out.dtype not in FLOATS or _exact.is_stepwise(out.device):
        return out.copy_(_computed(operation))
    function, operands = _exact.formula_of(operation)
    return _one_pass.formula(function, *operands, dtype=operation.dtype, out=out)


def _can_write(operation: Operation, out: torch.Tensor) -> bool:
    """Writes the result, unless the library refuses: `out` may overlap an operand in part."""
    try:
        _write(operation, out)
    except ArgumentError:
        return False
    return True


def _overwrite(
    operation: Operation, stock: Stock, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> torch.Tensor:
    """Stock may write over an operand, so ours is computed first."""
    try:
        result = _computed(operation)
    except ArgumentError:
        stock.run(args, kwargs)
        raise
    return stock.run(args, kwargs).copy_(result)


def _has_no_memory(*operands: Any) -> bool:
    """Forward-mode autograd has such tensors of zeros."""
    return any(isinstance(each, torch.Tensor) and each._is_zerotensor() for each in operands)


def _covered(stock: Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    op = stock.op
    given = _operations.bind(op, args, kwargs)
    operation = _operations.recognise(_operations.base_name(op), given)
    if operation is None or not _exact.covers(operation) or _has_no_memory(*operation.operands):
        return stock.run(args, kwargs)
    kind = (op, operation.dtype, *map(_kind, given.values()))
    layout, written = _layouts.get(kind), _operations.written_argument(op)
    if layout and not written:
        out = torch.empty_strided(*layout, dtype=operation.dtype, device=operation.device)
        return _write(operation, out)
    if layout and given[written].shape == layout[0] and _can_write(operation, given[written]):
        return given[written]
    if written:
        out = _overwrite(operation, stock, args, kwargs)
    else:
        out = _write(operation, stock.run(args, kwargs))
    if len(_layouts) >= _MOST_LAYOUTS:
        _layouts.clear()
    _layouts[kind] = out.shape, out.stride()
    return out


def _copy(stock: Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Every conversion ends here, those inside other kernels too."""
    target, source, *rest = args
    if not isinstance(source, torch.Tensor):
        # Stock's kernels for the CPU convert their numbers so.
        if isinstance(source, (int, float)) and target.is_cpu and target.dtype in FLOATS:
            return _write(Operation("convert", (source,), (), target.dtype, target.device), target)
        source = _kernels.wrapped_number(source)
    operation = _operations.conversion(source, target.dtype)
    if not operation or not _exact.covers(operation) or _has_no_memory(source, target):
        return stock.run((target, source, *rest), kwargs)
    if source.device == target.device and _can_write(operation, target):
        return target
    return stock.run((target, _computed(operation), *rest), kwargs)


def _with_plain_tensor(twin: Any, _: Stock, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    number, tensor = args if isinstance(args[1], torch.Tensor) else args[::-1]
    held = _kernels.promoting_alike(number, args)
    plain = tensor.new_empty((), dtype=held.dtype).fill_(held)
    return twin(*(plain if each is number else each for each in args), **kwargs)


def _replacements() -> Iterator[tuple[Any, str, _kernels.Replacement]]:
    for op, twin in _WRAP_ON_DEVICE.items():
        yield from ((op, k, functools.partial(_with_plain_tensor, twin)) for k in _kernels.DEVICES)
    for op in _operations.overloads(*_operations.RECOGNISED, "copy"):
        if op is _COPY:
            yield from ((op, key, _copy) for key in _kernels.DEVICES)
        elif _operations.is_foreach(op):
            if _kernels.has_kernel(op, "CUDA"):
                yield from ((op, key, _lists.replacement(op)) for key in _kernels.DEVICES)
        elif _operations.is_candidate(op):
            anywhere = _kernels.has_kernel(op, "CompositeExplicitAutograd")
            keys = (key for key in _kernels.DEVICES if anywhere or _kernels.has_kernel(op, key))
            yield from ((op, key, _covered) for key in keys)


def _divide_by(stock: Any, divisor: torch.Tensor, dividend: Any) -> Any:
    """Stock's 5 / x is a reciprocal and then a product, which rounds twice."""
    if not isinstance(dividend, (numbers.Real, torch.SymInt, torch.SymFloat, torch.Tensor)):
        return stock(divisor, dividend)
    if divisor.dtype in (torch.float16, torch.bfloat16) and not isinstance(dividend, torch.Tensor):
        # The operator keeps its number in f32, though torch.div rounds one in this place.
        return torch.div(dividend, divisor.float()).to(divisor.dtype)
    return torch.div(dividend, divisor)


def _as_a_list(name: str, single: Any, *args: Any, **options: Any) -> Any:
    if options["differentiable"] or options.get("has_sparse_grad"):
        return single(*args, **options)
    return find(f"torch.optim.{name}:_multi_tensor_{name}")(*args, **options)


@contextlib.contextmanager
def exact_kernels(others: Iterable[tuple[Any, str, _kernels.Replacement]]) -> Iterator[None]:
    """`others` are further replacements, which lie between these and stock's kernels."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(_kernels.replaced([*others, *_replacements()], replays=True))
        for name in ("__rtruediv__", "__rdiv__"):
            stack.enter_context(wrapped(f"torch:Tensor.{name}", _divide_by))
        for name in _TWO_FORMULAS:
            single = f"torch.optim.{name}:_single_tensor_{name}"
            stack.enter_context(wrapped(single, functools.partial(_as_a_list, name)))
        yield
