"""Finds and replaces PyTorch's private names, or says which one is gone."""

from __future__ import annotations

import functools
import pkgutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any
from unittest import mock

import torch

from .._errors import UnsupportedError
from .._torch_access import never_compile


def find(name: str) -> Any:
    """`name` is such as "torch._inductor.lowering:fallback_handler"."""
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError) as error:
        raise UnsupportedError(
            f"lastbit.torch needs {name}, which PyTorch {torch.__version__} lacks ({error}); "
            "it is tested with PyTorch 2.11 and 2.16"
        ) from None


def require(*names: str) -> None:
    for name in names:
        find(name)


def wrapped(name: str, wrapper: Callable[..., Any]) -> AbstractContextManager[Any]:
    """Until the context ends, a call of that function is `wrapper(function, *args, **kwargs)`."""
    stock = find(name)

    @functools.wraps(stock)
    def replacement(*args: Any, **kwargs: Any) -> Any:
        return wrapper(stock, *args, **kwargs)

    never_compile(replacement)
    return mock.patch(name.replace(":", "."), replacement)
