"""Keeps a seed and a count of draws in each of PyTorch's generators, so that its state has both.

A CUDA generator's count is its offset over 4. The CPU's is the difference between two words of its
Mersenne state and what the seed gives there. Default generators that have the same seed share one
count: we remember how we left each, and one that has been changed since leads the others.
"""

from __future__ import annotations

import contextlib
import ctypes
import functools
import struct
import threading
from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor

from ... import _replay, _views
from .._private import wrapped
from .table import need, stock

_Place = tuple[int, int]  # a seed and a count
# An offset must fit in 63 bits.
_COUNTS = 1 << 60
# The start of a CPU generator's state: its seed, and then the twister's second and third words.
_SEED, _WORDS, _WORDS_AT = struct.Struct("Q"), struct.Struct("QQ"), 32
_Start = ctypes.c_char * (_WORDS_AT + _WORDS.size)

_lock = threading.RLock()
# For the CPU's default generator, and then each GPU's.
_left: list[_Place] = []


class _Draw(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("seed", ctypes.c_uint64),
        ("number", ctypes.c_uint64),
        ("key", ctypes.c_void_p),
    )


@functools.lru_cache(maxsize=256)
def _seeded_words(seed: int) -> tuple[int, ...]:
    state = torch.Generator("cpu").manual_seed(seed).get_state()
    return _WORDS.unpack_from(_Start.from_address(state.data_ptr()), _WORDS_AT)


class _OnCpu:
    def __init__(self, generator: torch.Generator) -> None:
        self._generator, self._state = generator, generator.get_state()
        self._start = _Start.from_address(self._state.data_ptr())
        (seed,) = _SEED.unpack_from(self._start)
        low, high = _WORDS.unpack_from(self._start, _WORDS_AT)
        self._seeded = _seeded_words(seed)
        self.place = seed, (low ^ self._seeded[0] | (high ^ self._seeded[1]) << 32) % _COUNTS

    def move_to(self, count: int) -> None:
        low, high = self._seeded
        _WORDS.pack_into(self._start, _WORDS_AT, low ^ count & 0xFFFFFFFF, high ^ count >> 32)
        self._generator.set_state(self._state)


class _OnGpu:
    def __init__(self, generator: torch.Generator) -> None:
        self._generator = generator
        self.place = generator.initial_seed(), generator.get_offset() // 4 % _COUNTS

    def move_to(self, count: int) -> None:
        self._generator.set_offset(4 * count)


def _gpu_generators() -> tuple[torch.Generator, ...]:
    """Those that can be read. We never start CUDA."""
    readable = torch.cuda.is_initialized() and not torch.cuda.is_current_stream_capturing()
    return torch.cuda.default_generators if readable else ()


def _agree(drawer: int = 0, draws: int = 0) -> _Place:
    """Gives the place of the default generator `drawer`, and moves it on by so many draws."""
    with _lock:
        every: list[_OnCpu | _OnGpu] = [_OnCpu(torch.default_generator)]
        every += map(_OnGpu, _gpu_generators())
        # Of several that were changed, the one behind has missed draws, as before CUDA starts.
        claims: dict[int, tuple[bool, int]] = {}
        for at, each in enumerate(every):
            seed, count = each.place
            claim = len(every) > len(_left) or each.place != _left[at], count
            claims[seed] = max(claim, claims.get(seed, claim))
        drawn = every[drawer].place[0]
        places = []
        for each in every:
            seed, count = each.place
            wanted = (claims[seed][1] + (draws if seed == drawn else 0)) % _COUNTS
            if wanted != count:
                each.move_to(wanted)
            places.append((seed, wanted))
        _left[: len(places)] = places
        return drawn, claims[drawn][1]


def _advance(device: torch.device, generator: torch.Generator | None) -> _Place:
    on_gpu = device.type == "cuda"
    if generator is not None:
        defaults = [torch.default_generator, *torch.cuda.default_generators]
        if all(generator._cdata != each._cdata for each in defaults):
            with _lock:
                own = (_OnGpu if on_gpu else _OnCpu)(generator)
                own.move_to((own.place[1] + 1) % _COUNTS)
                return own.place
    return _agree(device.index + 1 if on_gpu else 0, 1)


def _key_on_gpu(like: Tensor, generator: torch.Generator | None) -> Tensor:
    """A key is defined as what this kernel of PyTorch's gives, since a CUDA graph that holds it
    moves the generator on at each replay. It counts as one draw."""
    key = like.new_empty(2, dtype=torch.int64)
    return stock(getattr(torch.ops.aten.random_, "from"), key, -(2**63), None, generator=generator)


def draw(like: Tensor, generator: torch.Generator | None) -> _views.Options:
    """The next lb_draw, for a result on the device of `like`."""
    need(generator is None or generator.device.type == like.device.type)
    _replay.spoil()
    if like.is_cuda and torch.cuda.is_current_stream_capturing():
        return _views.Options(_Draw, (0, 0, _views.Pointer(_key_on_gpu(like, generator))))
    return _views.Options(_Draw, (*_advance(like.device, generator), None))


def _key(like: Tensor) -> Tensor:
    _replay.spoil()
    if like.is_cuda:
        return _in_step(_key_on_gpu, like, None)
    key = like.new_empty(2, dtype=torch.int64)
    seed, count = map(ctypes.c_uint64, _advance(like.device, None))
    _views.function("random_key")(seed, count, ctypes.c_void_p(key.data_ptr()))
    return key


_library = torch.library.Library("lastbit", "FRAGMENT")
# PyTorch 2.11 cannot repeat an operator in a checkpoint if it asks for exact strides.
_TAGS = [torch.Tag.nondeterministic_seeded, torch.Tag.flexible_layout]
_library.define("random_key(Tensor like) -> Tensor", tags=_TAGS)
_library.impl("random_key", _key, "CompositeExplicitAutograd")
torch.library.register_fake(
    "lastbit::random_key", lambda like: like.new_empty(2, dtype=torch.int64), lib=_library
)


def _in_step(function: Any, *args: Any, **kwargs: Any) -> Any:
    """For what reads or changes one generator alone."""
    _agree()
    result = function(*args, **kwargs)
    _agree()
    return result


def _set_on_cpu(function: Any, *args: Any, **kwargs: Any) -> None:
    """A state with another seed takes along each GPU that was not seeded apart and then used."""
    before, _ = _agree()
    function(*args, **kwargs)
    seed = torch.initial_seed()
    if seed != before and not torch.cuda.is_initialized():
        torch.cuda.manual_seed_all(seed)
    for each in _gpu_generators() if seed != before else ():
        if each.initial_seed() == before or not each.get_offset():
            each.manual_seed(seed)
    _agree()


def _with_cuda_started(function: Any, *args: Any, **kwargs: Any) -> Any:
    """Until then its generators cannot be read, and an earlier seed would replace a set state."""
    if torch.cuda.is_available() and not torch.cuda._is_in_bad_fork():
        torch.cuda.init()
    return _in_step(function, *args, **kwargs)


_WRAPPERS: dict[str, Any] = {
    **{f"{module}:get_rng_state": _in_step for module in ("torch", "torch.random")},
    **{f"{module}:set_rng_state": _set_on_cpu for module in ("torch", "torch.random")},
    **{
        f"{module}:{name}": _with_cuda_started
        for module in ("torch.cuda", "torch.cuda.random")
        for name in ("get_rng_state", "set_rng_state")
    },
    "torch.cuda:CUDAGraph.replay": _in_step,
}


@contextlib.contextmanager
def shared() -> Iterator[None]:
    """Meanwhile, a saved state is current whichever device drew last."""
    with contextlib.ExitStack() as stack:
        for name, wrapper in _WRAPPERS.items():
            stack.enter_context(wrapped(name, wrapper))
        yield
