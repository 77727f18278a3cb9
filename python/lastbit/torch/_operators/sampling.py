"""Random tensors, each of one draw. PyTorch builds rand, randint and their kin from these."""

from __future__ import annotations

import ctypes
import math
from typing import Any, TypeAlias

import torch
from torch import Tensor

from ..._tensor_calls import Memory
from ..._tensors import TYPES, working_dtype
from .generators import draw
from .table import floats, kernel, need, run

_Generator: TypeAlias = torch.Generator | None
_INT64 = torch.iinfo(torch.int64)


def _filled(name: str, out: Tensor, generator: _Generator, *numbers: float) -> Tensor:
    Memory.call(name, draw(out, generator), *map(float, numbers), out)
    return out


def _blank(like: Tensor, dtype: torch.dtype) -> Tensor:
    return like.new_empty(like.shape, dtype=dtype)


def _insist(holds: Tensor, problem: str) -> None:
    """On the CPU stock's kernel then raises its error. A GPU fails later, as with stock's."""
    if holds.is_cuda:
        torch._assert_async(holds.all(), problem)
    else:
        need(holds.all())


def _broadcast(first: Tensor, second: Tensor) -> torch.Size:
    need(all(m == n or 1 in (m, n) for m, n in zip(first.shape[::-1], second.shape[::-1])))
    return torch.broadcast_tensors(first, second)[0].shape


def _parts(x: Tensor) -> Tensor:
    parts = torch.view_as_real(x) if x.is_complex() else x
    need(floats(parts))
    return parts


@kernel("uniform_")
def _uniform(x: Tensor, low: float, high: float, generator: _Generator) -> Tensor:
    _filled("uniform", _parts(x), generator, low, high)
    return x


@kernel("normal_")
def _normal(x: Tensor, mean: float, deviation: float, generator: _Generator) -> Tensor:
    share = deviation / math.sqrt(2) if x.is_complex() else deviation
    _filled("normal", _parts(x), generator, mean, share)
    return x


@kernel("normal.Tensor_float", "normal.float_Tensor", "normal.Tensor_Tensor")
def _normals(mean: Any, deviation: Any, generator: _Generator) -> Tensor:
    tensors = [each for each in (mean, deviation) if isinstance(each, Tensor)]
    first, last = tensors[0], tensors[-1]
    need(all(map(floats, tensors)) and (last.device == first.device or not last.dim()))
    if last is deviation:
        _insist(deviation >= 0, "normal needs deviations of at least 0")
    else:
        need(deviation >= 0)
    z = first.new_empty(_broadcast(first, last), dtype=working_dtype(first.dtype))
    return _filled("normal", z, generator, 0, 1).mul_(deviation).add_(mean).to(first.dtype)


@kernel("exponential_")
def _exponential(x: Tensor, rate: float, generator: _Generator) -> Tensor:
    need(floats(x))
    return _filled("exponential", x, generator, rate)


@kernel("log_normal_")
def _log_normal(x: Tensor, mean: float, deviation: float, generator: _Generator) -> Tensor:
    need(floats(x) and deviation > 0)
    z = _filled("normal", _blank(x, working_dtype(x.dtype)), generator, mean, deviation)
    return x.copy_(z.exp_())


@kernel("cauchy_")
def _cauchy(x: Tensor, median: float, width: float, generator: _Generator) -> Tensor:
    need(floats(x) and width > 0)
    angle = _filled("uniform", _blank(x, torch.float64), generator, -math.pi / 2, math.pi / 2)
    return x.copy_(angle.tan_().mul_(width).add_(median))


@kernel("geometric_")
def _geometric(x: Tensor, chance: float, generator: _Generator) -> Tensor:
    need(0 < chance < 1 and not x.is_complex() and x.dtype != torch.bool)
    waits = _filled("exponential", _blank(x, torch.float64), generator, 1)
    trials = waits.div_(waits.new_full((), -chance).log1p_()).neg_().ceil_()
    if not x.is_floating_point():
        # Devices convert a number that is too large in different ways.
        trials.clamp_(max=min(torch.iinfo(x.dtype).max, 2**62))
    return x.copy_(trials)


@kernel("bernoulli_.float")
def _bernoulli(x: Tensor, chance: float, generator: _Generator) -> Tensor:
    need(not x.is_complex())
    mask = _filled("bernoulli", _blank(x, torch.bool), generator, chance)
    return x.copy_(mask)


@kernel("bernoulli_.Tensor")
def _bernoullis(x: Tensor, chances: Tensor, generator: _Generator) -> Tensor:
    need(floats(chances) and not x.is_complex() and _broadcast(x, chances) == x.shape)
    _insist((chances >= 0) & (chances <= 1), "bernoulli needs chances from 0 to 1")
    fractions = _filled("uniform", _blank(x, working_dtype(chances.dtype)), generator, 0, 1)
    return x.copy_(fractions < chances.to(x.device))


@kernel("bernoulli.out")
def _bernoullis_into(chances: Tensor, generator: _Generator, out: Tensor) -> Tensor:
    return _bernoullis(out.resize_(chances.shape), chances, generator)


def _integers(out: Tensor, least: int, greatest: int, generator: _Generator) -> Tensor:
    bounds = map(ctypes.c_int64, (least, greatest))
    Memory.call("random_integers", draw(out, generator), *bounds, out)
    return out


def _digits(dtype: torch.dtype) -> int:
    return 2 - math.frexp(torch.finfo(dtype).eps)[1]


def _unbroken_range(dtype: torch.dtype) -> tuple[int, int]:
    """The type holds every integer from the first to the second."""
    if dtype in TYPES:
        return -(2 ** _digits(dtype)), 2 ** _digits(dtype)
    need(not dtype.is_floating_point and not dtype.is_complex)
    if dtype == torch.bool:
        return 0, 1
    return torch.iinfo(dtype).min, min(torch.iinfo(dtype).max, _INT64.max)


def _held_below(number: int, dtype: torch.dtype) -> int:
    dropped = max(number.bit_length() - _digits(dtype), 0)
    return number >> dropped << dropped


@kernel("random_.from")
def _random(x: Tensor, least: int, end: int | None, generator: _Generator) -> Tensor:
    lowest, highest = _unbroken_range(x.dtype)
    greatest = highest if end is None else end - 1
    if x.dtype == torch.int64:
        return _integers(x, least, greatest, generator)
    if lowest <= least and greatest <= highest:
        return x.copy_(_integers(_blank(x, torch.int64), least, greatest, generator))
    need(x.dtype in TYPES and max(-least, greatest) <= torch.finfo(x.dtype).max)
    # Rounding must not carry a number out of the range.
    least, greatest = -_held_below(-least, x.dtype), _held_below(greatest, x.dtype)
    return x.copy_(_integers(_blank(x, torch.int64), least, greatest, generator))


@kernel("random_.to")
def _random_below(x: Tensor, end: int, generator: _Generator) -> Tensor:
    return _random(x, 0, end, generator)


@kernel("random_")
def _random_of_type(x: Tensor, generator: _Generator) -> Tensor:
    return _random(x, 0, None, generator)


@kernel("randperm.generator_out")
def _permutation(count: int, generator: _Generator, out: Tensor) -> Tensor:
    need(0 <= count <= _unbroken_range(out.dtype)[1] + 1)
    keys = _integers(out.new_empty(count, dtype=torch.int64), _INT64.min, _INT64.max, generator)
    return out.resize_(count).copy_(keys.argsort(stable=True))


@kernel("multinomial")
def _multinomial(weights: Tensor, count: int, replaces: bool, generator: _Generator) -> Tensor:
    need(floats(weights) and weights.dim() in (1, 2) and weights.shape[-1] and count > 0)
    need(replaces or count <= weights.shape[-1])
    greatest = weights.amax(-1, keepdim=True)
    _insist(
        (weights.amin(-1, keepdim=True) >= 0) & (greatest > 0) & (greatest < math.inf),
        "multinomial needs finite weights of at least 0, and in each row one above 0",
    )
    shares = weights.to(torch.float64, memory_format=torch.contiguous_format) / greatest
    if replaces:
        ends = run("cumsum", shares, shares.dim() - 1, torch.float64)
        marks = _filled("uniform", ends.new_empty(*ends.shape[:-1], count), generator, 0, 1)
        return torch.searchsorted(ends, marks.mul_(ends[..., -1:]))
    speeds = shares.div_(_filled("exponential", _blank(shares, torch.float64), generator, 1))
    order = speeds.argmax(-1, keepdim=True) if count == 1 else speeds.topk(count).indices
    return order.contiguous()
