"""Runs lastbit's work on PyTorch's threads, which would otherwise spin beside lastbit's own."""

from __future__ import annotations

import contextlib
import ctypes
from collections.abc import Iterator

import torch

from .. import _library

_lend = _library.declare(_library.math, "lb_lend_threads", None, ctypes.c_void_p, ctypes.c_void_p)


@contextlib.contextmanager
def lent() -> Iterator[None]:
    # Both are in PyTorch's stable C interface, in a library that its extension module links.
    stable = ctypes.CDLL(torch._C.__file__)
    _lend(stable.torch_parallel_for, stable.torch_get_num_threads)
    try:
        yield
    finally:
        _lend(None, None)
