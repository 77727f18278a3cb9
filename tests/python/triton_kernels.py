"""Kernels for the tests of lastbit.triton."""

import torch
import triton
import triton.language as tl

import lastbit
import lastbit.triton as lbt


@triton.jit
def apply(out, x, y, z, n, function: tl.constexpr, arity: tl.constexpr, mode: tl.constexpr):
    at = tl.program_id(0) * 1024 + tl.arange(0, 1024)
    a = tl.load(x + at, mask=at < n)
    if arity == 1:
        result = function(a, mode=mode)
    elif arity == 2:
        result = function(a, tl.load(y + at, mask=at < n), mode=mode)
    else:
        result = function(a, tl.load(y + at, mask=at < n), tl.load(z + at, mask=at < n), mode=mode)
    tl.store(out + at, result, mask=at < n)


@triton.jit
def shapes(out, x):
    """A column, a row, a scalar and numbers, one of them -0."""
    rows, columns = tl.arange(0, 4)[:, None], tl.arange(0, 8)[None, :]
    grid = lbt.pow(tl.load(x + rows), lastbit.triton.div(tl.load(x + columns), 0.3))
    tl.store(out + 8 * rows + columns, grid)
    tl.store(out + 32, lbt.exp(tl.load(x)))
    tl.store(out + 33 + tl.arange(0, 1), lbt.div(tl.load(x + tl.arange(0, 1)), -0.0))


@triton.jit
def by_a_number(out, x, number: tl.constexpr):
    at = tl.arange(0, 32)
    tl.store(out + at, lbt.div(tl.load(x + at), number))


@triton.jit
def two_modes(out, x):
    at = tl.arange(0, 128)
    value = tl.load(x + at)
    tl.store(out + at, lbt.div(value, 3) + lbt.div(value, 3, mode="fast"))


def check_shapes(device, dtype=torch.float32):
    x, out = torch.linspace(0.5, 3, 8, dtype=dtype), torch.empty(34, dtype=dtype, device=device)
    shapes[(1,)](out, x.to(device))
    right = [lastbit.pow(x[:4, None], lastbit.div(x, 0.3)).ravel(), lastbit.exp(x[:1])]
    assert torch.equal(out.cpu(), torch.cat([*right, torch.tensor([-torch.inf])]))


def run(name, mode, operands, dtype=None, **options):
    x = operands[0]
    out = torch.empty_like(x, dtype=dtype)
    padded = [*operands, x, x][:3]
    grid = (triton.cdiv(len(x), 1024),)
    apply[grid](out, *padded, len(x), getattr(lbt, name), len(operands), mode, **options)
    return out
