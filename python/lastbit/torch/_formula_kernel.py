"""The Triton kernel that runs one vendor formula alone, from the block that fused kernels use.

Triton reads the annotations of a kernel's parameters, so those of tensors are left out.
"""

import torch
import triton
import triton.language as tl

from .. import _ptx
from .._tensors import TYPES
from ._calls import architecture_of

_BLOCK = 512


@triton.jit
def _map(  # type: ignore[no-untyped-def]
    out,
    operands,
    n,
    steps: tl.constexpr,
    code: tl.constexpr,
    constraints: tl.constexpr,
    block: tl.constexpr,
):
    offsets = tl.program_id(0).to(tl.int64) * block + tl.arange(0, block)
    values = ()
    for i in tl.static_range(len(operands)):
        value = tl.load(operands[i] + offsets * (steps >> i & 1), mask=offsets < n, other=0)
        values = values + (value,)  # type: ignore[assignment]  # noqa: RUF005
    result = tl.inline_asm_elementwise(code, constraints, values, value.dtype, is_pure=True, pack=1)
    tl.store(out + offsets, result, mask=offsets < n)


def run(body: str, operands: list[torch.Tensor], out: torch.Tensor) -> None:
    """Each operand has the working type, and one element or the layout of the dense `out`."""
    type, arity, n = TYPES[operands[0].dtype], len(operands), out.numel()
    code = _ptx.formula_block(body, type, arity, architecture_of(out.device))
    steps = sum((operand.numel() > 1) << i for i, operand in enumerate(operands))
    constraints = _ptx.constraints(type, type, arity, 1)
    with torch.cuda.device(out.device):
        _map[(triton.cdiv(n, _BLOCK),)](out, tuple(operands), n, steps, code, constraints, _BLOCK)
