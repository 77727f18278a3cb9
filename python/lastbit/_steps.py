"""Writes down the steps of one call, as a program for python/extension/replay.c.

Each tensor that the call was given or has made has an index. Any other must be a view of one.
"""

from __future__ import annotations

import struct
import weakref
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from . import _extension, _library_calls, _torch_access, _variables

_INDEX = struct.Struct("q")


class UnrepeatableError(Exception):
    """Its argument says what the call did."""


@dataclass
class _Whole:
    """A tensor that has an index."""

    index: int
    tensor: weakref.ref[Tensor]
    dtype: torch.dtype
    start: int  # in its storage, in bytes
    last_step: int = 0
    # What made it, as long as that may be changed or need not be checked.
    allocation: list[Any] | None = None
    unchecked: bytes | None = None
    # Its shape depends on the elements of others.
    is_opaque: bool = False
    form: bytes = b""


def _start(x: Tensor) -> int:
    return int(x.storage_offset() * x.itemsize)


class Steps:
    """It keeps no tensor alive, so that the call takes no more memory than any other."""

    def __init__(self, given: Sequence[Tensor]) -> None:
        self._wholes: list[_Whole] = []
        self._places: dict[int, tuple[weakref.ref[Tensor], _Whole]] = {}
        self._constants: dict[int, Tensor] = {}
        self._steps: list[list[Any]] = []
        self._given = len(given)
        for each in given:
            self._enter(each)

    def _numbered(self, x: Tensor) -> _Whole:
        index = len(self._wholes)
        whole = _Whole(index, weakref.ref(x), x.dtype, _start(x), len(self._steps))
        whole.form = _INDEX.pack(index)
        self._wholes.append(whole)
        return whole

    def _enter(self, x: Tensor) -> _Whole:
        whole = self._numbered(x)
        self._places[id(x)] = whole.tensor, whole
        return whole

    def _find(self, x: Tensor) -> _Whole | None:
        known, whole = self._places.get(id(x), (None, None))
        return whole if known is not None and known() is x else None

    def _whole_of(self, x: Tensor) -> _Whole:
        whole = self._find(x)
        if whole is None:
            raise UnrepeatableError("used a tensor from elsewhere")
        return whole

    def _used(self, x: Tensor) -> _Whole:
        whole = self._whole_of(x)
        whole.last_step = len(self._steps)
        return whole

    def _rely_on(self, whole: _Whole) -> None:
        if whole.is_opaque:
            raise UnrepeatableError("used a shape that depends on the elements")
        if whole.unchecked:
            whole.form, whole.unchecked = whole.form + whole.unchecked, None

    def looked_at(self, x: Tensor) -> None:
        """Its shape or strides were read."""
        if whole := self._find(x):
            self._rely_on(whole)

    def is_given(self, x: Tensor) -> bool:
        return self._whole_of(x).index < self._given

    def constant(self, x: Tensor) -> None:
        """Operators may read it, and it is the same at each call."""
        self._constants[id(x)] = x

    def view(self, x: Tensor, of: Tensor) -> None:
        whole = self._whole_of(of)
        self._rely_on(whole)
        if _extension.layout(x) is None:
            raise UnrepeatableError("made a view that is not plain")
        self._places[id(x)] = weakref.ref(x), whole

    def empty(self, x: Tensor) -> None:
        if _extension.layout(x) is None:
            raise UnrepeatableError("made a tensor that is not plain")
        whole, layout = self._enter(x), (tuple(x.shape), x.stride(), x.dtype)
        whole.allocation = [_torch_access.allocator(x.device), layout, None, whole]
        self._steps.append(whole.allocation)

    def _locate(self, x: Tensor) -> tuple[int, int]:
        whole = self._used(x)
        self._rely_on(whole)
        return whole.index, _start(x) - whole.start

    def library_call(self, name: str, arguments: Iterable[Any]) -> None:
        # A handle must stay valid.
        kept = [each for each in arguments if not isinstance(each, (Tensor, tuple))]
        self._steps.append([*_library_calls.laid_out(name, arguments, self._locate), kept])

    def _tensor_form(self, x: Tensor) -> Any:
        """A view is made only when something needs it as a tensor."""
        if id(x) in self._constants:
            return x
        whole = self._used(x)
        allocation, whole.allocation = whole.allocation, None
        if whole.tensor() is x:
            return _INDEX.pack(whole.index)
        if x.itemsize != whole.dtype.itemsize:
            raise UnrepeatableError("handed on a view whose elements have another size")
        layout, offset = (tuple(x.shape), x.stride()), (_start(x) - whole.start) // x.itemsize
        fills = x.is_contiguous() and x.nbytes == x.untyped_storage().nbytes()
        if allocation and fills and not offset:
            allocation[1], whole.tensor, whole.dtype = (*layout, x.dtype), weakref.ref(x), x.dtype
            return whole.form
        view = self._derived(x, _torch_access.reinterpret, whole, *layout, offset)
        if x.dtype != whole.dtype:
            view = self._derived(x, Tensor.view, view, x.dtype)
        return view.form

    def _derived(self, x: Tensor, function: Any, source: _Whole, *arguments: Any) -> _Whole:
        source.last_step = len(self._steps)
        made = self._numbered(x)
        self._steps.append([function, [tuple, _INDEX.pack(source.index), *arguments], None, made])
        return made

    def _form(self, value: Any) -> Any:
        if isinstance(value, Tensor):
            return self._tensor_form(value)
        if isinstance(value, dict):
            return {name: self._form(each) for name, each in value.items()}
        if isinstance(value, (list, tuple)):
            return [list if isinstance(value, list) else tuple, *map(self._form, value)]
        if isinstance(value, bytes):
            raise UnrepeatableError("handed on bytes")
        return _variables.plain(value)

    def _hold(self, form: Any) -> None:
        """The next step needs the tensors of this form."""

        def hold(each: Any) -> None:
            if isinstance(each, bytes):
                self._wholes[_INDEX.unpack(each)[0]].last_step = len(self._steps)

        _variables.changed(form, hold)

    def _results(self, result: Any, is_opaque: bool) -> Any:
        if isinstance(result, (list, tuple)):
            return tuple(self._results(each, is_opaque) for each in result)
        if result is None:
            return None
        if (layout := _extension.layout(result)) is None:
            raise UnrepeatableError("called an operator that gives other than plain tensors")
        if whole := self._find(result):
            whole.is_opaque |= is_opaque
            return None
        whole = self._enter(result)
        whole.is_opaque, whole.unchecked = is_opaque, layout
        return whole

    def call(self, function: Callable[..., Any], args: Any, kwargs: Any) -> list[Any]:
        """Comes before the call, which may resize a tensor. Then give this to `returned`."""
        step = [function, self._form(args), self._form(kwargs) if kwargs else None]
        self._hold(step[1:])
        return step

    def returned(self, step: list[Any], result: Any, is_opaque: bool) -> None:
        self._steps.append([*step, self._results(result, is_opaque)])

    def program(self, result: Any) -> tuple[tuple[Any, ...], int]:
        """And about the number of its bytes."""

        def check(each: Any) -> None:
            if isinstance(each, Tensor):
                if self.is_given(each) and self._whole_of(each).tensor() is not each:
                    raise UnrepeatableError("returned a view of an argument")
            elif each is not None and not isinstance(each, int):
                raise UnrepeatableError(f"returned {type(each).__name__}")

        _variables.changed(result, check)
        form = self._form(result)
        self._hold(form)
        finished: list[list[bytes]] = [[] for _ in range(len(self._steps) + 1)]
        for whole in self._wholes[self._given :]:
            finished[whole.last_step].append(_INDEX.pack(whole.index))
        steps = []
        for (*head, results), indices in zip(self._steps, finished):
            results = _variables.changed(results, lambda x: x.form if type(x) is _Whole else x)
            steps.append((*head, results, b"".join(indices)))
        size = sum(len(step[0]) if isinstance(step[0], bytes) else 512 for step in steps)
        return (len(self._wholes) - self._given, tuple(steps), form), size
