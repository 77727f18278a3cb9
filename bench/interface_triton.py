"""The Triton kernel of bench/interfaces.py. Its peer is libdevice's function."""

import functools
from collections.abc import Sequence
from typing import Any

import triton
import triton.language as tl
from triton.language.extra.cuda import libdevice

import lastbit.triton as lbt

BLOCK = tl.constexpr(1024)


@triton.jit  # type: ignore[misc]
def kernel(pointers, out, count, op: tl.constexpr, mode: tl.constexpr):  # type: ignore[no-untyped-def]
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    given = [tl.load(each + at, at < count, 1) for each in pointers]
    if mode != "peer":
        result = getattr(lbt, op)(*given, mode=mode)
    elif given[0].dtype == tl.float64:
        result = getattr(libdevice, op)(*given)
    else:
        result = getattr(libdevice, op)(*[each.to(tl.float32) for each in given])
    tl.store(out + at, result, at < count)


def launchers(op: str, modes: Sequence[str]) -> dict[str, Any]:
    def launch(mode: str, *operands: Any, out: Any) -> None:
        kernel[(triton.cdiv(len(out), BLOCK.value),)](operands, out, len(out), op, mode)

    names = [*modes, *["peer"] * hasattr(libdevice, op)]
    return {name: functools.partial(launch, name) for name in names}
