"""Puts Python functions in the place of PyTorch's kernels, for every thread, until removed."""

from __future__ import annotations

import collections
import contextlib
import functools
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import torch

from .. import _replay, _variables
from .._torch_access import never_compile

DEVICES = ("CPU", "CUDA")
COMPOSITE = "CompositeImplicitAutograd"
_KEYS = {key: torch.DispatchKeySet(getattr(torch.DispatchKey, key)) for key in DEVICES}
_KEYS[COMPOSITE] = _KEYS["CPU"]
_WRAPPED = {bool: torch.bool, int: torch.int64, float: torch.float64, complex: torch.complex128}
# PyTorch frees a kernel as it removes it, though another thread may have begun to call it.
_removed: collections.deque[list[Any]] = collections.deque(maxlen=16)


def operators() -> Iterator[Any]:
    """Every overload that the dispatcher has now."""
    for name in torch._C._dispatch_get_all_op_names():
        namespace, _, rest = name.partition("::")
        packet, _, overload = rest.partition(".")
        yield getattr(getattr(getattr(torch.ops, namespace), packet), overload or "default")


def has_kernel(op: Any, key: str) -> bool:
    return bool(torch._C._dispatch_has_kernel_for_dispatch_key(op.name(), key))


@_replay.unwatched
def wrapped_number(number: Any) -> torch.Tensor:
    """PyTorch hands such a tensor to Python as a number, and does not take it back as one."""
    number = _variables.plain(number)
    dtype = torch.uint64 if type(number) is int and number >= 2**63 else _WRAPPED[type(number)]
    return torch.tensor(number, dtype=dtype, device="cpu")


@_replay.unwatched
def promoting_alike(number: Any, args: tuple[Any, ...]) -> torch.Tensor:
    """A 0-d tensor that promotes with the other operand as the number would."""
    number = _variables.plain(number)
    held = wrapped_number(number)
    other = next((each for each in args if isinstance(each, torch.Tensor)), None)
    promoted = torch.result_type(number if other is None else other, number)
    if isinstance(number, bool) or (
        other is not None and torch.result_type(other, held) == promoted
    ):
        return held
    return held.to(promoted)


@functools.cache
def _tensor_places(op: Any) -> list[int]:
    arguments = enumerate(op._schema.arguments)
    return [at for at, a in arguments if str(a.type) == "Tensor" and not a.kwarg_only]


class Stock(NamedTuple):
    """What a replacement stands in for: `run(args, kwargs)` is that kernel of `op`."""

    op: Any
    run: Callable[[tuple[Any, ...], dict[str, Any]], Any]


Replacement = Callable[[Stock, tuple[Any, ...], dict[str, Any]], Any]


def call(op: Any, kernel: Any, keys: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Runs a kernel that torch.library.get_kernel gave."""
    given = list(args)
    for at in _tensor_places(op):
        if args[at].__class__ in _WRAPPED:
            given[at] = promoting_alike(args[at], args)
    return _replay.step(op, kernel.call_boxed, keys, *given, **kwargs)


class _Missing(NamedTuple):
    """The kernel of an operator that PyTorch lacks on that device."""

    op: Any
    key: str

    def call_boxed(self, *_: Any, **__: Any) -> Any:
        raise NotImplementedError(f"Could not run {self.op} with these arguments on {self.key}")


def present(op: Any, key: str) -> Any:
    # A composite's kernel serves every device that has none of its own.
    served = "XLA" if key == COMPOSITE else key
    if not torch._C._dispatch_has_computed_kernel_for_dispatch_key(op.name(), served):
        return _Missing(op, key)
    return torch.library.get_kernel(op, served)


def _layered(op: Any, kernel: Any, layers: list[Replacement], keys: Any) -> Callable[..., Any]:
    function = functools.partial(call, op, kernel, keys)
    for layer in layers:
        function = functools.partial(layer, Stock(op, function))
    return function


def _passing_keys(op: Any, kernel: Any, layers: list[Replacement]) -> Callable[..., Any]:
    def run(keys: Any, /, *args: Any, **kwargs: Any) -> Any:
        return _layered(op, kernel, layers, keys)(args, kwargs)

    return run


class _Last:
    """A kernel after which the dispatcher has no key left to try."""

    def __init__(self, op: Any, key: str, kernel: Any, layers: list[Replacement]) -> None:
        self.op, self._function = op, _layered(op, kernel, layers, _KEYS[key])

    def run(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._function(args, kwargs)


never_compile(_passing_keys(None, None, []))
never_compile(_Last.run)


@contextlib.contextmanager
def replaced(
    kernels: Iterable[tuple[Any, str, Replacement]], *, replays: bool = False
) -> Iterator[None]:
    """Each is an operator, a dispatch key and a replacement. A later one wraps an earlier.

    With `replays`, they keep to the rules of _replay.py, and their floats may vary.
    """
    layers: dict[tuple[Any, str], list[Replacement]] = collections.defaultdict(list)
    for op, key, replacement in kernels:
        layers[op, key].append(replacement)
    libraries = {
        name: torch.library.Library(name, "IMPL") for name in {op.namespace for op, _ in layers}
    }
    ours, before, served = [], {place: present(*place) for place in layers}, {}
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "(?s).*Overriding a previously registered kernel")
            for (op, key), replacements in layers.items():
                if is_last := replays and key in _KEYS:
                    served[op, key] = _Last(op, key, before[op, key], replacements).run
                    run = _replay.replayed(served[op, key], varying=True, above=key == COMPOSITE)
                else:
                    run = _passing_keys(op, before[op, key], replacements)
                library = libraries[op.namespace]
                library.impl(op, run, key, with_keyset=not is_last, allow_override=True)
                ours.append(present(op, key))
                op._dispatch_cache.clear()
        with _replay.serving(served):
            yield
    finally:
        _removed.append(ours)
        for library in libraries.values():
            library._destroy()
        # The tracer remembers which key has a kernel, and crashes if that has gone.
        for op, _ in layers:
            op._dispatch_cache.clear()


@contextlib.contextmanager
def passed_over(ops: Iterable[Any], key: str) -> Iterator[None]:
    """The dispatcher goes past that key for these operators of ATen."""
    with torch.library._scoped_library("aten", "IMPL") as library:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "(?s).*Overriding a previously registered kernel")
            for op in ops:
                library.impl(op, torch.library.fallthrough_kernel, key, allow_override=True)
        yield
