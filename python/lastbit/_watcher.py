"""Watches one call through PyTorch's two kinds of mode, and writes down its steps.

The dispatcher's mode sees every operator. The other sees what Python reads from a tensor.
"""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch import Tensor

from . import _extension, _library_calls, _torch_access, _variables
from ._steps import Steps, UnrepeatableError

aten = torch.ops.aten
_COMPOSITE = torch.DispatchKey.CompositeImplicitAutograd
_ALLOCATING = "empty empty_like empty_permuted empty_strided new_empty new_empty_strided".split()
_DEPENDS_ON_ELEMENTS = {torch.Tag.dynamic_output_shape, torch.Tag.data_dependent_output}
# What the kind of a call decides. The first hold even where a shape depends on the elements.
_ABOUT_TYPES = frozenset(
    """
    __hash__ _is_zerotensor can_cast device dtype element_size get_device is_complex is_conj is_cpu
    is_cuda is_floating_point is_meta is_mkldnn is_neg is_nested is_quantized is_signed is_sparse
    itemsize layout promote_types
    """.split()
)
_ABOUT_SHAPES = frozenset(
    """
    __len__ dim is_contiguous is_non_overlapping_and_dense is_same_size nbytes ndim ndimension
    nelement numel result_type shape size stride
    """.split()
)

# The Python functions that serve operators, by operator and "CPU" or "CUDA". Their steps are
# written down as those of the call that is watched.
KERNELS: dict[tuple[Any, str], Callable[..., Any]] = {}


def _has_kernel(op: Any, key: str) -> bool:
    return bool(torch._C._dispatch_has_kernel_for_dispatch_key(op.name(), key))


def _name_of(function: Any) -> str:
    name = getattr(function, "__name__", "")
    return str(function.__self__.__name__ if name == "__get__" else name).partition(".")[0]


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, (list, tuple)):
        for each in value:
            yield from _leaves(each)
    else:
        yield value


def _device_key(args: Any, kwargs: dict[str, Any]) -> str:
    for each in _leaves([args, *kwargs.values()]):
        device = each.device if isinstance(each, Tensor) else each
        if isinstance(device, torch.device) and device.type == "cuda":
            return "CUDA"
    return "CPU"


def _settings() -> tuple[Any, ...]:
    return (
        torch.is_grad_enabled(),
        torch.are_deterministic_algorithms_enabled(),
        torch.is_deterministic_algorithms_warn_only_enabled(),
        torch.get_default_dtype(),
        *((torch._C._cuda_getDevice(), torch.cuda.current_stream()) if _has_gpu() else ()),
    )


def _has_gpu() -> bool:
    return bool(torch.cuda.is_initialized())


def _generators() -> list[Any]:
    gpus = torch.cuda.default_generators if _has_gpu() else ()
    return [torch.default_generator.get_state().numpy().tobytes(), *(g.get_offset() for g in gpus)]


def _without_autocast(op: Any, /, *args: Any, **kwargs: Any) -> Any:
    with torch._C._DisableAutocast():
        return op(*args, **kwargs)


_torch_access.never_compile(_without_autocast)


def can_watch() -> bool:
    """Other modes would hide operators, and a generator cannot be read while a graph is made."""
    return not (
        torch._C._len_torch_dispatch_stack()
        or torch._C._dispatch_tls_is_dispatch_key_excluded(torch.DispatchKey.Python)
        or torch._C._are_functorch_transforms_active()
        or (torch._C._len_torch_function_stack() and not torch._C._is_torch_function_mode_enabled())
        or (_has_gpu() and torch.cuda.is_current_stream_capturing())
    )


class Watcher:
    """The call does what it would do unwatched. `trouble` says why it cannot be repeated."""

    def __init__(self, given: Sequence[Tensor], knows_gradients: bool) -> None:
        """With `knows_gradients`, no tensor of a call of this kind requires one."""
        self.trouble = ""
        self._given, self._knows_gradients = given, knows_gradients
        self._autocasts = False
        with self.aside():
            self._steps = Steps(given)
            self._versions = self._read_versions()
            self._settings, self._generators = _settings(), _generators()

    def _read_versions(self) -> list[int]:
        return [0 if each.is_inference() else each._version for each in self._given]

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        former = _extension.set_watcher(self)
        depth = torch._C._len_torch_function_stack()
        is_on = depth and torch._C._get_function_stack_at(depth - 1) is self
        with torch._C._EnableTorchFunction():
            if not is_on:
                torch._C._push_on_torch_function_stack(self)
            torch._C._push_on_torch_dispatch_stack(self)
            try:
                yield
            finally:
                torch._C._pop_torch_dispatch_stack(None)
                if not is_on:
                    torch._C._pop_torch_function_stack()
                _extension.set_watcher(former)

    @contextlib.contextmanager
    def aside(self) -> Iterator[None]:
        """Meanwhile nothing is seen."""
        depth = torch._C._len_torch_dispatch_stack()
        is_on = depth and torch._C._get_dispatch_stack_at(depth - 1) is self
        if is_on:
            torch._C._pop_torch_dispatch_stack(None)
        former = _extension.set_watcher(None)
        try:
            with torch._C.DisableTorchFunction():
                yield
        finally:
            _extension.set_watcher(former)
            if is_on:
                torch._C._push_on_torch_dispatch_stack(self)

    def spoil(self, trouble: str) -> None:
        self.trouble = self.trouble or trouble

    def _note(self, write: Callable[..., Any], *arguments: Any) -> Any:
        if not self.trouble:
            try:
                return write(*arguments)
            except UnrepeatableError as error:
                self.spoil(str(error))
        return None

    def _check_surroundings(self) -> None:
        if _settings() != self._settings:
            self.spoil("changed a setting of PyTorch's")
        if not self.trouble and _generators() != self._generators:
            self.spoil("drew from a generator")

    def constant(self, x: Tensor) -> None:
        self._steps.constant(x)

    def library_call(self, name: str, arguments: Sequence[Any]) -> None:
        with self.aside():
            if _settings() != self._settings:
                self.spoil("changed a setting of PyTorch's")
            self._note(self._steps.library_call, name, arguments)
            try:
                _library_calls.call(name, arguments)
            except BaseException:
                self.spoil("was refused by the library")
                raise

    def step(self, op: Any, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        """Calls a function that does what the operator does, now and at each repetition."""
        with self.aside():
            self._check_surroundings()
            step = self._note(self._steps.call, function, args, kwargs)
            try:
                result = function(*_variables.plain(args), **_variables.plain(kwargs))
            except BaseException:
                self.spoil("was refused by an operator")
                raise
            self._generators = _generators()
            is_opaque = not _DEPENDS_ON_ELEMENTS.isdisjoint(op.tags)
            self._note(self._steps.returned, step, result, is_opaque)
            return result

    def program(self, result: Any) -> Any:
        """What `Steps.program` gives, or None after any trouble."""
        with self.aside():
            self._check_surroundings()
            pairs = zip(self._given, self._versions, self._read_versions())
            if written := [each for each, before, after in pairs if before != after]:
                step = self._note(self._steps.call, torch._C._increment_version, (written,), {})
                self._note(self._steps.returned, step, None, False)
            return self._note(self._steps.program, result)

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = _name_of(function)
        if name in _ABOUT_TYPES or (name == "requires_grad" and self._knows_gradients):
            return function(*_variables.plain(args), **(kwargs or {}))
        args, kwargs = _variables.plain((args, kwargs or {}))
        if name in _ABOUT_SHAPES:
            for each in args:
                if isinstance(each, Tensor):
                    self._note(self._steps.looked_at, each)
            return function(*args, **kwargs)
        self._autocasts = torch._C._is_any_autocast_enabled()
        result = function(*args, **kwargs)
        parts = list(_leaves(result))
        if name == "tolist" or not all(each is None or isinstance(each, Tensor) for each in parts):
            self.spoil(f"read {name}")
        return result

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if self.trouble or not isinstance(op, torch._ops.OpOverload):
            self.spoil(f"called {op}")
            with self.aside():
                return op(*args, **kwargs)
        with self.aside():
            key = _device_key(args, kwargs)
            for each in _leaves([args, *kwargs.values()]):
                if isinstance(each, Tensor):
                    self._note(self._steps.looked_at, each)
        if _has_kernel(op, _COMPOSITE.name) and not _has_kernel(op, key):
            # A mode of functions would be handed the operator again, without the key.
            with self.watching(), torch._C.DisableTorchFunction():
                return op._op_dk(_COMPOSITE, *args, **kwargs)
        if op.is_view or op is aten._unsafe_view.default:
            return self._view(op, args, kwargs)
        if op.namespace == "aten" and op._opname in _ALLOCATING and not op._schema.is_mutable:
            return self._empty(op, args, kwargs)
        if self._autocasts:
            self.spoil("called an operator under autocast")
        if torch.Tag.inplace_view in op.tags and op is not aten.resize_.default:
            self.spoil(f"called {op}")
        if kernel := KERNELS.get((op, key)):
            with self.watching():
                return kernel(*args, **kwargs)
        casts = _has_kernel(op, f"Autocast{key}")
        function = functools.partial(_without_autocast, op._op) if casts else op._op
        return self.step(op, function, args, kwargs)

    def _view(self, op: Any, args: Any, kwargs: Any) -> Any:
        with self.aside():
            result = op(*args, **kwargs)
            if (
                op is aten.as_strided.default
                and args[3:]
                and self._note(self._steps.is_given, args[0])
            ):
                self.spoil("gave as_strided an offset")
            for each in _leaves(result):
                self._note(self._steps.view, each, args[0])
            return result

    def _empty(self, op: Any, args: Any, kwargs: Any) -> Tensor:
        with self.aside():
            result = op(*args, **kwargs)
            if kwargs.get("pin_memory"):
                self.spoil("pinned memory")
            self._note(self._steps.empty, result)
            return result
