"""The two opaque operations that covered ones are rewritten into, which fused kernels compute.

    lastbit::exact    a function of the catalogue
    lastbit::vendor   the body of a CUDA function of x, y, z and w

Each takes an operand from `tensors` or, where that holds None, from `constants`. These are a
float's bits, or a double's for float64, so that no pass can mistake -0 for 0.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch

from .. import _dtypes, _tensors
from .._tensors import TYPES, working_dtype

_OPERANDS = "Tensor?[] tensors, int[] constants, ScalarType dtype) -> Tensor"
_library = torch.library.Library("lastbit", "FRAGMENT")


def _pack(operands: Sequence[Any], dtype: torch.dtype) -> tuple[list[Any], list[int]]:
    type = TYPES[working_dtype(dtype)]
    tensors = [v if isinstance(v, torch.Tensor) else None for v in operands]
    return tensors, [
        0 if isinstance(v, torch.Tensor) else _dtypes.bits_of(v, type) for v in operands
    ]


def _unpack(tensors: Sequence[Any], constants: Sequence[int], dtype: torch.dtype) -> list[Any]:
    return [
        _tensors.from_bits(bits, working_dtype(dtype), "cpu") if tensor is None else tensor
        for tensor, bits in zip(tensors, constants)
    ]


def call_exact(name: str, dtype: torch.dtype, *operands: Any) -> torch.Tensor:
    """Operands are first converted to `dtype` as PyTorch does it: through the working type."""
    return torch.ops.lastbit.exact.default(name, *_pack(operands, dtype), dtype)


def call_vendor(body: str, dtype: torch.dtype, *operands: Any) -> torch.Tensor:
    """The body has operands and a result of the working type. The result is rounded to `dtype`."""
    return torch.ops.lastbit.vendor.default(body, *_pack(operands, dtype), dtype)


def _converted(tensor: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    if tensor.dtype == dtype or tensor.dtype not in TYPES:
        return tensor.to(dtype)
    return _tensors.compute(f"to_{TYPES[dtype]}", "exact", [tensor])


def as_tensors(operands: Sequence[Any], dtype: torch.dtype) -> list[torch.Tensor]:
    """The operands of an exact call, as tensors of `dtype`."""
    return [
        each if each.dtype == dtype else _converted(_converted(each, working_dtype(dtype)), dtype)
        for each in _unpack(*_pack(operands, dtype), dtype)
    ]


def run_exact(name: str, dtype: torch.dtype, *operands: Any) -> torch.Tensor:
    """`call_exact`, for a caller that is already below the dispatcher."""
    return _tensors.compute(name, "exact", as_tensors(operands, dtype))


def _run_exact(
    name: str, tensors: Sequence[Any], constants: Sequence[int], dtype: torch.dtype
) -> torch.Tensor:
    return run_exact(name, dtype, *_unpack(tensors, constants, dtype))


def _run_vendor(
    body: str, tensors: Sequence[Any], constants: Sequence[int], dtype: torch.dtype
) -> torch.Tensor:
    """For a formula's trial, and where the tracer folds constants. Inductor generates code."""
    from . import _formula_kernel

    operands = [each.to(working_dtype(dtype)) for each in _unpack(tensors, constants, dtype)]
    out = _fake_vendor(body, tensors, constants, dtype)
    _formula_kernel.run(body, [_tensors.laid_out_as(each, out) for each in operands], out)
    return out


def _fake_vendor(name: str, tensors: Sequence[Any], _: Any, dtype: torch.dtype) -> torch.Tensor:
    return _tensors.empty_result(name, [each for each in tensors if each is not None], dtype)


def _fake_exact(name: str, tensors: Sequence[Any], _: Any, dtype: torch.dtype) -> torch.Tensor:
    return _fake_vendor(name, tensors, _, _tensors.result_dtype(name, dtype))


for _name, _run, _fake in [
    ("exact", _run_exact, _fake_exact),
    ("vendor", _run_vendor, _fake_vendor),
]:
    _library.define(f"{_name}(str function, {_OPERANDS}", tags=[torch.Tag.flexible_layout])
    _library.impl(_name, _run, "CompositeExplicitAutograd")
    torch.library.register_fake(f"lastbit::{_name}", _fake, lib=_library)
