"""What `enable` chose. It holds for the whole process, in every thread and task."""

from __future__ import annotations

import functools
import hashlib
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import torch

from .. import _library, _ptx
from .._errors import Error

_Result = TypeVar("_Result")
_WORKER = "lastbit-worker"


@dataclass(frozen=True)
class Setting:
    mode: str | None = None
    strict: bool = False
    # Whether sums, layers and random numbers are exact mode's too.
    whole: bool = False


current = Setting()


def mode() -> str | None:
    """ "exact", "vendor", or None for stock PyTorch."""
    return current.mode


@functools.cache
def _source_digest() -> str:
    """Changes whenever this package's formulas or generated code could."""
    folder = Path(__file__).parent
    files = sorted([*folder.rglob("*.py"), *folder.parent.glob("*.py")])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:32]


@functools.cache
def workers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(thread_name_prefix=_WORKER)


def in_worker() -> bool:
    """Whether this thread does our own work, and not the user's."""
    return threading.current_thread().name.startswith(_WORKER)


# A child process has none of the pool's threads.
os.register_at_fork(after_in_child=workers.cache_clear)


def untraced(function: Callable[..., _Result], *args: Any) -> _Result:
    """Runs it in another thread, which has none of the tracer's modes and so has real tensors."""
    return workers().submit(function, *args).result()


def vendor_compiler() -> str | None:
    """Such as "NVRTC 13.0". None unless there is one that compiles as eager's kernels were."""
    try:
        return _ptx.provider() if torch.version.cuda else None
    except Error:
        return None


def toolchain() -> str:
    """All that decides the generated code, beside the graph, the mode and PyTorch itself."""
    return f"lastbit {_library.fingerprint()} {_source_digest()} {_ptx.compiler()}"
