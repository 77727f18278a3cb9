"""Repeats from C what a function of tensors did at an earlier call of the same kind.

    quick = replayed(function)      # torch/_kernels.py does this to every kernel

Calls are of one kind if their tensors have the same types, shapes, strides and devices, and share
memory in the same way, and their other arguments are equal. The first calls of a kind just run.
The next is watched, and later ones repeat its steps with the new addresses. A function may:

- read its tensors' types, shapes, strides and devices, and branch on those and on its other
  arguments;
- make tensors by `Memory.empty`, `torch.empty` and its kin, and views of any tensor;
- call the library by `Memory.call(name, *arguments)`. An argument is a tensor (a view), None, an
  int, a float, bytes, a `ctypes.c_void_p` that stays valid, or a `Pointer`, `Views`, `Doubles` or
  `Options` of _views.py;
- call any operator, or stock's kernel. A result whose shape depends on the elements may only be
  returned;
- return tensors, ints, None, and tuples and lists of them.

Anything else, such as `item`, `data_ptr` or a draw from a generator, is noticed, and calls of that
kind then always run in Python. What cannot be noticed is a function's own state: a kind of call
must take the same steps each time, or call `spoil`.

With `varying`, calls that differ only in their ordinary floats, such as a learning rate, are of one
kind. The watched call gets each as a stand-in for a float, which it should hand to `Memory.call`
unchanged, alone or in `Doubles`. `isinstance(x, float)` is free, and so is `==` with a multiple of
1/2 up to 4, since those are not ordinary. After any other use, such as `-x`, `x < 1` or `float(x)`,
each value is a kind of its own.
"""

from __future__ import annotations

import contextlib
import functools
import weakref
from collections.abc import Callable, Iterator
from typing import Any, ParamSpec, TypeVar

import torch

from . import _extension, _library, _torch_access, _variables, _watcher
from ._variables import Variable

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")

# Watching a call takes as long as about eight others, so a kind that is soon gone is not worth it.
# A function that has met many kinds, as when lengths vary, waits longer.
UNWATCHED_CALLS, _UNWATCHED_OF_MANY = 2, 8
_MANY_KINDS = 32
MOST_KINDS = 2048
_MOST_BYTES = 64 << 20

_pauses: list[None] = []


class _Learner:
    """What is known of one function's calls. python/extension/replay.c reads `kinds`."""

    def __init__(self, function: Callable[..., Any], above: bool) -> None:
        self.function, self._above = function, above
        self.kinds: dict[bytes, Any] = {}
        self._bytes = 0

    def _remember(self, kind: bytes, what: Any, size: int) -> None:
        self._bytes += size
        if len(self.kinds) >= MOST_KINDS or self._bytes > _MOST_BYTES:
            self.kinds.clear()
            self._bytes = size
        if not _pauses:
            self.kinds[kind] = what

    def learn(
        self, kind: bytes, tensors: list[Any], numbers: list[float], args: Any, kwargs: Any
    ) -> Any:
        """Makes a call of a kind that has no program."""
        kwargs, calls = kwargs or {}, self.kinds.get(kind, 0)
        has_many = len(self.kinds) > _MANY_KINDS
        if type(calls) is int and calls < (_UNWATCHED_OF_MANY if has_many else UNWATCHED_CALLS):
            self._remember(kind, calls + 1, 0 if calls else len(kind))
        elif _watcher.can_watch():
            return self._watch(kind, tensors, numbers, args, kwargs)
        return self.function(*args, **kwargs)

    def _watch(
        self, kind: bytes, tensors: list[Any], numbers: list[float], args: Any, kwargs: Any
    ) -> Any:
        variables: list[Variable] = []

        def marked(each: Any) -> Any:
            if len(variables) == len(numbers) or each is not numbers[len(variables)]:
                return each
            variables.append(Variable(len(variables), each))
            return variables[-1]

        args, kwargs = _variables.changed((args, kwargs), marked)
        watcher = _watcher.Watcher(tensors, self._above and torch.is_grad_enabled())
        with watcher.watching():
            result = self.function(*args, **kwargs)
        program = watcher.program(result)
        if program is None:
            self._remember(kind, watcher.trouble, 0)
        elif any(each.is_read for each in variables):
            self._remember(kind, True, 0)
        else:
            self._remember(kind, *program)
        return result


_torch_access.never_compile(_Learner.learn)
_learners: weakref.WeakSet[_Learner] = weakref.WeakSet()


def replayed(
    function: Callable[_Parameters, _Result], *, varying: bool = False, above: bool = False
) -> Callable[_Parameters, _Result]:
    """A callable that does what the function does.

    `above` is for a function that is no kernel below autograd. It runs in Python whenever a
    gradient is recorded, or a mode, a transform or a tracer needs to see its operators.
    """
    learner = _Learner(function, above)
    _learners.add(learner)
    return _extension.front(function, learner.kinds, learner.learn, _library.check, varying, above)


def _forget() -> None:
    for learner in list(_learners):
        learner.kinds.clear()


@contextlib.contextmanager
def serving(kernels: dict[tuple[Any, str], Callable[..., Any]]) -> Iterator[None]:
    """Meanwhile these functions are the kernels of those operators, for "CPU" or "CUDA"."""
    _watcher.KERNELS.update(kernels)
    _forget()
    try:
        yield
    finally:
        for place in kernels:
            del _watcher.KERNELS[place]
        _forget()


def implement(library: torch.library.Library, name: str, kernel: Callable[..., Any]) -> None:
    """Gives an operator of lastbit's its kernel for every device."""
    library.impl(name, replayed(kernel), "CompositeExplicitAutograd")
    op = getattr(torch.ops.lastbit, name).default
    _watcher.KERNELS.update({(op, "CPU"): kernel, (op, "CUDA"): kernel})


def is_watched() -> bool:
    return _extension.watcher() is not None


def spoil(trouble: str = "depends on more than its arguments") -> None:
    """The call that is running depends on more than its kind, and must not be repeated."""
    if watcher := _extension.watcher():
        watcher.spoil(trouble)


def step(op: Any, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Calls a function that does what the operator does. A repetition calls it again."""
    if watcher := _extension.watcher():
        return watcher.step(op, function, args, kwargs)
    return function(*args, **kwargs)


def unwatched(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """For a function that changes nothing, and whose result serves for every call of the kind. If
    that is a tensor, operators may read it."""

    @functools.wraps(function)
    def call(*args: _Parameters.args, **kwargs: _Parameters.kwargs) -> _Result:
        if (watcher := _extension.watcher()) is None:
            return function(*args, **kwargs)
        with watcher.aside():
            result = function(*args, **kwargs)
        if isinstance(result, torch.Tensor):
            watcher.constant(result)
        return result

    return call


@contextlib.contextmanager
def paused() -> Iterator[None]:
    """Meanwhile every call runs in Python."""
    _pauses.append(None)
    _forget()
    try:
        yield
    finally:
        _pauses.pop()


def troubles() -> Iterator[tuple[Callable[..., Any], str]]:
    """Each function, and what it did, for each kind of call that cannot be repeated."""
    for learner in list(_learners):
        known = list(learner.kinds.values())
        yield from ((learner.function, each) for each in known if isinstance(each, str))
