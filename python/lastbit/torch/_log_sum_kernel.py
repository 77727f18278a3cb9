"""The Triton kernel that sums a long row's exponentials in the order of eager's log_softmax.

Eager gives a row 1,024 threads. Where the row does not start on a multiple of 16 bytes, they first
take one element each, up to the next such place. Then each takes 16 bytes at a time, and in the
end one element at a time again. Their sums are added in halves within each warp of 32, and the
warps' sums likewise.

Triton reads the annotations of a kernel's parameters, so those of tensors are left out.
"""

import torch
import triton
import triton.language as tl

from ..triton import exp, log  # type: ignore[attr-defined]

_THREADS = tl.constexpr(1024)


@triton.jit
def _term(row, at, inside, largest):  # type: ignore[no-untyped-def]
    x = tl.load(row + at, mask=inside, other=-float("inf")).to(tl.float32)
    return exp(x - largest, mode="vendor")


@triton.jit
def _warp_sums(sums, warps: tl.constexpr):  # type: ignore[no-untyped-def]
    for step in tl.static_range(5):
        sums = tl.sum(tl.reshape(sums, (warps, 2, 16 >> step)), 1)
    return sums


@triton.jit
def _log_sums(x, largests, logs, width: tl.constexpr, lanes: tl.constexpr):  # type: ignore[no-untyped-def]
    number = tl.program_id(0).to(tl.int64)
    row, thread, lane = x + number * width, tl.arange(0, _THREADS), tl.arange(0, lanes)[None, :]
    tile = thread[:, None] * lanes + lane
    seen = tl.full((_THREADS, lanes), -float("inf"), tl.float32)
    for start in range(0, width, _THREADS * lanes):
        values = tl.load(row + start + tile, mask=start + tile < width, other=-float("inf"))
        seen = tl.maximum(seen, values.to(tl.float32))
    largest = tl.max(seen)

    if width % lanes:
        early = (number * width % lanes).to(tl.int32)
        sums = _term(row, thread - early, (thread >= early) & (early > 0), largest)
        first = tl.where(early > 0, _THREADS - early, 0)
    else:
        sums, first = tl.zeros((_THREADS,), tl.float32), 0
    last = width - (width - first) % (_THREADS * lanes)
    for start in range(first, last, _THREADS * lanes):
        terms = exp(tl.load(row + start + tile).to(tl.float32) - largest, mode="vendor")
        for i in tl.static_range(lanes):
            sums += tl.sum(tl.where(lane == i, terms, 0.0), 1)
    for start in range(last, width, _THREADS):
        sums += _term(row, start + thread, start + thread < width, largest)

    total = _warp_sums(_warp_sums(sums, 32), 1)
    place = number + tl.zeros((1, 1), tl.int64)
    tl.store(largests + place, largest)
    tl.store(logs + place, log(total, mode="vendor"))


def run(x: torch.Tensor, lanes: int, largests: torch.Tensor, logs: torch.Tensor) -> None:
    """`x` is contiguous. `lanes` of the elements that eager would read fill 16 bytes."""
    with torch.cuda.device(x.device):
        _log_sums[(logs.numel(),)](x, largests, logs, x.shape[-1], lanes, num_warps=8)
