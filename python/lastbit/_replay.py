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
- call operators that have such kernels, and those that only write into a tensor, such as `copy_`
  and `zero_`; also `contiguous`, `clone` and `to`;
- end with any other operator, or with stock's kernel, and return its result as it is;
- return tensors, None, and tuples and lists of them.

Anything else, such as `item`, `data_ptr` or a draw from a generator, is noticed, and calls of that
kind then always run in Python. What cannot be noticed is a function's own state: a kind of call
must take the same steps each time, or call `spoil`.

With `varying`, calls that differ only in their ordinary floats, such as a learning rate, are of
one kind. The watched call gets each as a subclass of float, which it should hand to `Memory.call`
unchanged, alone or in `Doubles`. `isinstance(x, float)` is free, and so is `==` with a multiple of
1/2 up to 4, since those are not ordinary. After any other use, such as `-x`, `x < 1` or `float(x)`,
each value is a kind of its own.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


def replayed(function: Callable[..., Any], *, varying: bool = False) -> Callable[..., Any]:
    """A callable that does what the function does."""
    return function


def spoil() -> None:
    """The call that is running depends on more than its kind, and must not be repeated."""
