"""Prints the PTX of a Triton kernel with libdevice's pow, or lastbit's: triton_pow.py [MODE]."""

import sys

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.language.extra import libdevice

import lastbit.triton as lbt


@triton.jit  # type: ignore[misc]
def power(p, mode: tl.constexpr):  # type: ignore[no-untyped-def]
    at = p + tl.arange(0, 128)
    x, y = tl.load(at), tl.load(at + 128)
    if mode != "":
        tl.store(at, lbt.pow(x, y, mode=mode))  # type: ignore[attr-defined]
    else:
        tl.store(at, libdevice.pow(x, y))


signature = {"p": "*fp32", "mode": "constexpr"}
source = triton.compiler.ASTSource(power, signature, {"mode": "".join(sys.argv[1:])})
kernel = triton.compile(source, GPUTarget("cuda", 90, 32), {"enable_fp_fusion": True})
print(kernel.asm["ptx"])
