"""Running a check in C, while the function under test stays on the caller's thread.

C asks for results from several threads. The function may depend on its own thread's state, such as
PyTorch's stream and autocast, and only the main thread sees Ctrl-C. So C runs on another thread,
and the caller's serves its requests.
"""

from __future__ import annotations

import contextlib
import ctypes
import dataclasses
import functools
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from ctypes import byref, c_char_p, c_int, c_size_t, c_void_p
from typing import Any

from numpy.typing import NDArray

from . import _callables, _catalog, _dtypes, _library, _tools

_POLL_SECONDS = 0.05


@dataclasses.dataclass(frozen=True)
class Settings:
    """Zero and None mean that one was not given."""

    op: str
    type: str
    device: str
    name: str
    tensors: bool
    samples: int
    exhaustive: bool
    range: str | None
    inputs_file: str | None
    inputs: list[NDArray[Any]]
    max_ulp: float
    seed: int


def _encode(text: str | None, what: str) -> bytes | None:
    return None if text is None else _library.encode(text, what)


def _text_of(report: c_void_p) -> str:
    libc = ctypes.CDLL(None)
    libc.open_memstream.restype = c_void_p
    text, length = c_char_p(), c_size_t()
    stream = c_void_p(libc.open_memstream(byref(text), byref(length)))
    if not stream:
        raise MemoryError
    status = _tools.checker().lb_check_report_print(report, c_size_t(0), stream)
    libc.fclose(stream)
    printed = _library.decode(text.value)
    libc.free(text)
    _tools.require(status)
    return printed


def _check(given: Settings, callback: Any, progress: Any) -> tuple[str, str]:
    tools, require = _tools.checker(), _tools.require
    op, type, json = c_void_p(), c_int(), c_char_p()
    require(tools.lb_op_find(_encode(given.op, "op"), byref(op)))
    require(tools.lb_type_find(_encode(given.type, "type"), byref(type)))
    kernel = _tools.KernelOptions(
        op=op, type=type, impl=_encode(given.name, "name"), callback=callback
    )
    asked = _tools.SelectionOptions(
        ops=ctypes.pointer(op),
        op_count=1,
        type=type,
        samples=given.samples,
        seed=given.seed,
        range=_encode(given.range, "range"),
        inputs=_encode(given.inputs_file, "inputs_file"),
        exhaustive=given.exhaustive,
    )
    with contextlib.ExitStack() as handles:

        def make(create: Any, destroy: Any, *arguments: Any) -> c_void_p:
            handle = c_void_p()
            require(create(*arguments, byref(handle)))
            handles.callback(destroy, handle)
            return handle

        selection = make(tools.lb_selection_create, tools.lb_selection_destroy, byref(asked))
        device = make(tools.lb_device_open, tools.lb_device_close, _encode(given.device, "device"))
        options = _tools.CheckOptions()
        require(tools.lb_selection_choose(selection, op, device, byref(options)))
        options.progress, options.max_ulp = progress, given.max_ulp
        for name, array in zip("xyz", given.inputs, strict=False):
            setattr(options, name, _dtypes.address_of(array))
        if given.inputs:
            options.input_count, options.inputs_name = given.inputs[0].size, b"the caller"
            options.exhaustive = given.exhaustive
        checks = make(tools.lb_checklist_create, tools.lb_checklist_destroy, device)
        require(tools.lb_checklist_add(checks, byref(kernel), byref(options)))
        report = make(tools.lb_check_report_create, tools.lb_check_report_destroy, checks, None)
        require(tools.lb_check_report_run_next(report))
        require(tools.lb_check_report_json(report, byref(json)))
        return _text_of(report), _library.decode(json.value)


class Runner:
    """`load` gives the function. Nothing touches it, or CUDA, before the first call."""

    def __init__(self, load: Callable[[], Any], settings: Settings) -> None:
        self._load = load
        self._settings = settings
        self._arity = _catalog.ops()[settings.op].arity
        self._calls: queue.SimpleQueue[Any] | None = None
        self._stop = False
        self._callback = _tools.Callback(self._call)
        self._progress = _tools.Progress(lambda _user, _done, _total: self._stop)

    @functools.cached_property
    def _device(self) -> str:
        return _callables.full_device(self._settings.device)

    @functools.cached_property
    def _map(self) -> _callables.Mapper:
        given = self._settings
        return _callables.mapper(self._load(), given.op, given.type, self._device, given.tensors)

    def _call(self, _user: int, n: int, operands: Any, out: int) -> int:
        arguments = (n, operands[: self._arity], out)
        if self._calls is None:  # in the search for an input that crashes
            try:
                self._map(*arguments)
            except BaseException:
                return 1
            return 0
        done = threading.Event()
        self._calls.put((arguments, done))
        while not self._stop:
            if done.wait(_POLL_SECONDS):
                return 0
        return 1

    def run(self) -> tuple[str, str]:
        """The report's text and its JSON."""
        apply = self._map
        settings = dataclasses.replace(self._settings, device=self._device)
        calls = self._calls = queue.SimpleQueue()
        report: Future[tuple[str, str]] = Future()

        def work() -> None:
            try:
                report.set_result(_check(settings, self._callback, self._progress))
            except BaseException as error:
                report.set_exception(error)
            calls.put(None)

        worker = threading.Thread(target=work, name="lastbit.check")
        try:
            worker.start()
            while call := calls.get():
                apply(*call[0])
                call[1].set()
        finally:
            self._stop = True
            if worker.ident:
                worker.join()
        return report.result()
