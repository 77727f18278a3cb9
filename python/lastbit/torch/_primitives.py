"""The three opaque operations that covered ones are rewritten into.

    lastbit::exact    a function of the catalogue
    lastbit::vendor   the body of a CUDA function of x, y, z and w
    lastbit::eager    an ATen operation, run by eager's own kernel

The first two take each operand from `tensors` or, where that holds None, from `constants`. These
are a float's bits, or a double's for float64, so that no pass can mistake -0 for 0.
"""

from __future__ import annotations

import json
import operator
from collections.abc import Sequence
from typing import Any

import torch

from .. import _catalog, _dtypes, _tensors
from .._tensors import DTYPES, TYPES

_OPERANDS = "Tensor?[] tensors, int[] constants, ScalarType dtype) -> Tensor"
_library = torch.library.Library("lastbit", "DEF")
_library.define(f"exact(str function, {_OPERANDS}", tags=[torch.Tag.flexible_layout])
_library.define(f"vendor(str function, {_OPERANDS}", tags=[torch.Tag.flexible_layout])
_library.define(
    "eager(str op, str arguments, Tensor[] tensors) -> Tensor[]",
    tags=[torch.Tag.needs_exact_strides],
)


def working_dtype(dtype: torch.dtype) -> torch.dtype:
    """What PyTorch computes in, and rounds scalars to."""
    return torch.float64 if dtype == torch.float64 else torch.float32


def settled(value: Any) -> Any:
    """A symbolic number as a plain one, or as a 0-d tensor where it may vary between calls."""
    if not isinstance(value, (torch.SymInt, torch.SymFloat)):
        return value
    if isinstance(value, torch.SymInt):
        return torch.scalar_tensor(value, dtype=torch.float64)
    # Compiled arithmetic on Python's floats does not always round as Python does.
    if value.node.has_hint() and not value.node.expr.is_Symbol:
        return float(value)
    # Only its arithmetic with a tensor lets a float stay an input.
    return torch.ones((), dtype=torch.float64) * value


def _pack(operands: Sequence[Any], dtype: torch.dtype) -> tuple[list[Any], list[int]]:
    type = TYPES[working_dtype(dtype)]
    tensors = [v if isinstance(v, torch.Tensor) else None for v in operands]
    return tensors, [
        0 if isinstance(v, torch.Tensor) else _dtypes.bits_of(v, type) for v in operands
    ]


def call_exact(name: str, dtype: torch.dtype, *operands: Any) -> torch.Tensor:
    """Operands are first converted to `dtype` as PyTorch does it: through the working type."""
    return torch.ops.lastbit.exact.default(name, *_pack(operands, dtype), dtype)


def call_vendor(body: str, dtype: torch.dtype, *operands: Any) -> torch.Tensor:
    """The body has operands and a result of the working type. The result is rounded to `dtype`."""
    return torch.ops.lastbit.vendor.default(body, *_pack(operands, dtype), dtype)


def call_eager(op: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    tensors: list[torch.Tensor] = []

    def encode(value: Any) -> Any:
        if isinstance(value, torch.Tensor):
            tensors.append(value)
            return {"tensor": len(tensors) - 1}
        if isinstance(value, torch.dtype):
            return {"type": TYPES[value]}
        return int(value) if isinstance(value, torch.SymInt) else float(value)

    arguments = json.dumps([args, kwargs], default=encode)
    results = torch.ops.lastbit.eager.default(op.__name__, arguments, tensors)
    return results if "List" in str(op._schema.returns[0].type) else results[0]


def _unpack(
    tensors: Sequence[Any], constants: Sequence[int], dtype: torch.dtype
) -> list[torch.Tensor]:
    working, cpu = working_dtype(dtype), torch.device("cpu")
    return [
        _tensors.from_bits(bits, working, cpu) if tensor is None else tensor
        for tensor, bits in zip(tensors, constants)
    ]


def _run_exact(
    name: str, tensors: Sequence[Any], constants: Sequence[int], dtype: torch.dtype
) -> torch.Tensor:
    operands = [
        operand if operand.dtype == dtype else operand.to(working_dtype(dtype)).to(dtype)
        for operand in _unpack(tensors, constants, dtype)
    ]
    return _tensors.compute(_catalog.ops()[name], "exact", operands)


def _run_vendor(
    body: str, tensors: Sequence[Any], constants: Sequence[int], dtype: torch.dtype
) -> torch.Tensor:
    """Runs only where the tracer folds constants; Inductor generates code instead."""
    device = next(t.device for t in tensors if t is not None and t.is_cuda)
    operands = [t.to(device, working_dtype(dtype)) for t in _unpack(tensors, constants, dtype)]
    parameters = ", ".join(f"T {name}" for name in "xyzw"[: len(operands)])
    source = f"template <typename T> T lastbit_formula({parameters}) {{ {body} }}"
    return torch.cuda.jiterator._create_jit_fn(source)(*operands).to(dtype)


def _run_eager(op: str, arguments: str, tensors: Sequence[torch.Tensor]) -> list[torch.Tensor]:
    def decode(value: dict[str, Any]) -> Any:
        if "tensor" in value:
            return tensors[value["tensor"]]
        return DTYPES[value["type"]] if "type" in value else value

    args, kwargs = json.loads(arguments, object_hook=decode)
    results = operator.attrgetter(op)(torch.ops.aten)(*args, **kwargs)
    return [results] if isinstance(results, torch.Tensor) else list(results)


def _fake_vendor(_body: str, tensors: Sequence[Any], _: Any, dtype: torch.dtype) -> torch.Tensor:
    return _tensors.empty_result([tensor for tensor in tensors if tensor is not None], dtype)


def _fake_exact(name: str, tensors: Sequence[Any], _: Any, dtype: torch.dtype) -> torch.Tensor:
    return _fake_vendor(name, tensors, _, DTYPES[_catalog.result_type(name, TYPES[dtype])])


for _name, _run, _fake in [
    ("exact", _run_exact, _fake_exact),
    ("vendor", _run_vendor, _fake_vendor),
    ("eager", _run_eager, _run_eager),
]:
    _library.impl(_name, _run, "CompositeExplicitAutograd")
    torch.library.register_fake(f"lastbit::{_name}", _fake, lib=_library)
