"""Tries a formula against eager's kernel when it is first used, and keeps the verdict on disk."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch

from .._tensors import INTEGERS
from . import _state
from ._private import find, require

_CACHE = "torch._inductor.runtime.cache_dir_utils:cache_dir"
_COUNT = 2**20
# Stands for a number that is known only when the compiled code runs.
_ANY_NUMBER = 0.3


def check() -> None:
    require(_CACHE)


def same_bits(a: torch.Tensor, b: torch.Tensor) -> bool:
    """All NaNs are alike."""
    if (a.dtype, a.shape) != (b.dtype, b.shape):
        return False
    integer = INTEGERS[a.itemsize]
    return bool(((a.view(integer) == b.view(integer)) | (a.isnan() & b.isnan())).all())


def passes(subject: object, device: torch.device, trial: Callable[[], bool]) -> bool:
    """`trial` runs once for each `subject`, kind of GPU, PyTorch and lastbit."""
    build = torch.__version__, torch.version.git_version, torch.cuda.get_device_name(device)
    key = hashlib.sha256(repr((subject, build, _state.toolchain())).encode()).hexdigest()
    folder = Path(find(_CACHE)(), "lastbit")
    verdicts = {True: folder / f"{key}.same", False: folder / f"{key}.differs"}
    for verdict, file in verdicts.items():
        if file.exists():
            return verdict
    verdict = _state.untraced(trial)
    folder.mkdir(parents=True, exist_ok=True)
    verdicts[verdict].touch()
    return verdict


def _values(dtype: torch.dtype, device: torch.device, seed: int) -> torch.Tensor:
    """Ordinary values, random bits, and special values whose every pair meets across seeds."""
    generator = torch.Generator(device).manual_seed(seed)
    options: dict[str, Any] = {"size": (_COUNT // 4,), "generator": generator, "device": device}
    ordinary = [(scale * torch.randn(**options)).to(dtype) for scale in (1, 10)]
    if not dtype.is_floating_point:
        return torch.cat(ordinary * 2)
    info, integer = torch.finfo(dtype), INTEGERS[dtype.itemsize]
    sizes = [0.0, 0.5, 1.0, 2.0, 3.0, 20.0, info.max, info.tiny, info.tiny * info.eps, math.inf]
    special = torch.tensor([*sizes, *(-s for s in sizes), math.nan], dtype=dtype, device=device)
    limits = torch.iinfo(integer)
    bits = torch.randint(limits.min, limits.max, **options, dtype=integer).view(dtype)
    return torch.cat([*ordinary, bits, special[torch.randint(len(special), **options)]])


def _describe(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        return value.dtype, value.device, value.dim() > 0
    return _ANY_NUMBER if isinstance(value, (torch.SymInt, torch.SymFloat)) else value


def _stand_in(described: Any, seed: int) -> Any:
    if not isinstance(described, tuple):
        return described
    dtype, device, has_axes = described
    if has_axes:
        return _values(dtype, device, seed)
    return torch.tensor(_ANY_NUMBER if dtype.is_floating_point else 3, device=device).to(dtype)


def formula_passes(
    op: Any, given: dict[str, Any], device: torch.device, formula: Callable[..., torch.Tensor]
) -> bool:
    """Whether `formula(given)` has the bits of `op(**given)`, for operands of those types."""
    described = {name: _describe(value) for name, value in given.items()}
    tensors: Sequence[str] = [name for name, kind in described.items() if isinstance(kind, tuple)]
    if not any(described[name][2] for name in tensors):
        # One value would show little, so the call is tried on many.
        on_device = (name for name in tensors if described[name][1] == device)
        described |= {name: (*described[name][:2], True) for name in on_device}

    def trial() -> bool:
        real = {name: _stand_in(kind, i) for i, (name, kind) in enumerate(described.items())}
        return same_bits(formula(real), op(**real))

    return passes((op, described), device, trial)
