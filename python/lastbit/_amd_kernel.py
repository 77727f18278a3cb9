"""The Triton kernel that applies a function to tensors on AMD's GPUs, which lb_map does not serve.

Triton reads the annotations of a kernel's parameters, so those of tensors are left out.
"""

import torch
import triton
import triton.language as tl

from . import triton as functions

# Each thread loads two vectors, which hides more latency and halves the work on addresses.
_BLOCK_BYTES = 4096


@triton.jit  # type: ignore[misc]
def _map(  # type: ignore[no-untyped-def]
    out,
    operands,
    n,
    singles: tl.constexpr,
    function: tl.constexpr,
    mode: tl.constexpr,
    block: tl.constexpr,
):
    offsets = tl.program_id(0).to(tl.int64) * block + tl.arange(0, block)
    inside = offsets < n
    values = ()
    for i in tl.static_range(len(operands)):
        if singles >> i & 1:
            value = tl.broadcast_to(tl.load(operands[i]), [block])
        else:
            value = tl.load(operands[i] + offsets, mask=inside, other=0)
        values = values + (value,)  # type: ignore[assignment]  # noqa: RUF005
    tl.store(out + offsets, function(*values, mode=mode), mask=inside)


def run(op: str, mode: str, operands: list[torch.Tensor], out: torch.Tensor) -> None:
    """On the current stream. Each operand has one element, or is laid out as the dense `out` is."""
    singles = sum((operand.numel() == 1) << i for i, operand in enumerate(operands))
    block = _BLOCK_BYTES // min(out.element_size(), max(operands[0].element_size(), 4))
    with torch.cuda.device(out.device):
        _map[(triton.cdiv(out.numel(), block),)](
            out,
            tuple(operands),
            out.numel(),
            singles,
            getattr(functions, op),
            mode,
            block,
        )
