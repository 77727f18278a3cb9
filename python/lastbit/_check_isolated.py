"""Running a check in another process, where its function may crash or hang.

On the CPU that is a fork. CUDA does not survive one, so there a fresh interpreter is sent the
function, and forks before it unpickles it.
"""

from __future__ import annotations

import contextlib
import ctypes
import dataclasses
import importlib
import io
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from typing import IO, Any

from . import _callables, _tools
from ._check_run import Runner, Settings
from ._errors import ArgumentError, Error

_PR_SET_PDEATHSIG = 1
_SERVE = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    "from lastbit._check_isolated import serve; serve()"
)


def _answer(file: IO[bytes], work: Callable[[], tuple[str, str]]) -> None:
    """Writes what `work` returns or raises."""
    try:
        outcome: Any = work()
    except BaseException as error:
        trace = traceback.format_exc()
        try:
            outcome = (pickle.loads(pickle.dumps(error)), trace)
        except Exception:
            outcome = (Error(f"the function raised {error!r}"), trace)
    pickle.dump(outcome, file)
    file.flush()


def _collect(file: IO[bytes]) -> tuple[str, str]:
    file.seek(0)
    try:
        first, second = pickle.load(file)
    except EOFError:
        raise Error("the process of the check ended without a result") from None
    if isinstance(first, BaseException):
        raise first from Error(f"in the process of the check:\n{second}")
    return first, second


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(AttributeError, OSError, ValueError):
            stream.flush()


def _fork() -> int:
    _flush()
    try:
        child = os.fork()
    except Exception:
        return -1
    if child == 0 and "torch" in sys.modules:  # its pool of threads is gone
        sys.modules["torch"].set_num_threads(1)
    return child


def _forked(load: Callable[[], Any], settings: Settings, timeout: float) -> tuple[str, str]:
    runner, result = Runner(load, settings), _tools.IsolateResult()
    with tempfile.TemporaryFile() as file:

        def work(_user: int) -> int:
            _answer(file, runner.run)
            _flush()
            return 0

        # After a crash `work` runs again, and its check then gives the crash as its result.
        options = _tools.IsolateOptions(
            work=_tools.Work(work), timeout=timeout, keep_going=1, fork=_tools.Fork(_fork)
        )
        status = _tools.checker().lb_isolate(ctypes.byref(options), ctypes.byref(result))
        if result.interrupt:
            signal.raise_signal(result.interrupt)
        _tools.require(status)
        return _collect(file)


def _find(module: str, name: str) -> Any:
    return getattr(importlib.import_module(module), name)


def _pickled(function: Any) -> bytes:
    try:
        base: Any = importlib.import_module("cloudpickle").Pickler
    except ImportError:
        base = pickle.Pickler

    class Pickler(base):  # type: ignore[misc]
        def reducer_override(self, value: Any) -> Any:
            source = value
            while _callables.is_triton(source) and hasattr(source, "fn"):
                source = source.fn
            if source is not value:
                home = sys.modules[source.__module__]
                if home.__name__ == "__main__" or getattr(home, source.__name__, None) is not value:
                    raise pickle.PicklingError("a Triton function cannot be imported")
                return _find, (home.__name__, source.__name__)
            if base is not pickle.Pickler:
                return super().reducer_override(value)
            if getattr(value, "__module__", None) == "__main__":
                raise pickle.PicklingError("it is defined in the main script")
            return NotImplemented

    file = io.BytesIO()
    try:
        Pickler(file).dump(function)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise ArgumentError(
            f"on CUDA an isolated function is sent to a new process, but {error}; define it at the "
            "top of a module, or for a Python function install cloudpickle"
        ) from None
    return file.getvalue()


def spawned(function: Any, settings: Settings, timeout: float) -> tuple[str, str]:
    _flush()
    with tempfile.TemporaryFile() as file:
        task = (_pickled(function), settings, timeout, file.fileno())
        subprocess.run(
            [sys.executable, "-c", _SERVE],
            input=pickle.dumps(sys.path) + pickle.dumps(task),
            pass_fds=[file.fileno()],
            check=False,
        )
        return _collect(file)


def serve() -> None:
    """The fresh interpreter. It ends when its parent does."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    function, settings, timeout, descriptor = pickle.load(sys.stdin.buffer)

    def work() -> tuple[str, str]:
        if settings.tensors:  # once, and not in each child
            _callables.import_torch()
        return _forked(lambda: pickle.loads(function), settings, timeout)

    with open(descriptor, "wb") as file:
        _answer(file, work)


def run(function: Any, settings: Settings, timeout: float) -> tuple[str, str]:
    if not settings.device.startswith("cuda"):
        return _forked(lambda: function, settings, timeout)
    device = _callables.full_device(settings.device)
    return spawned(function, dataclasses.replace(settings, device=device), timeout)
