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


def never_compile(function: Callable[..., Any], never: bool = True) -> None:
    """Keeps Dynamo out of every function with this code, and out of all that it calls."""
    action = find(f"torch._dynamo.types:FrameAction.{'SKIP' if never else 'DEFAULT'}")
    strategy = find("torch._dynamo.types:FrameExecStrategy")(action, action)
    torch._C._dynamo.eval_frame.set_code_exec_strategy(function.__code__, strategy)


def wrapped(name: str, wrapper: Callable[..., Any]) -> AbstractContextManager[Any]:
    """Until the context ends, a call of that function is `wrapper(function, *args, **kwargs)`."""
    stock = find(name)

    @functools.wraps(stock)
    def replacement(*args: Any, **kwargs: Any) -> Any:
        return wrapper(stock, *args, **kwargs)

    never_compile(replacement)
    return mock.patch(name.replace(":", "."), replacement)
