"""Inductor's code generators: one new operation in a loop body, `ops.lastbit`."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import torch

from .. import _library, _ptx
from ._calls import LIMIT_REGISTERS, Call, cpp_expression, triton_expression
from ._private import find, require

_OPS = "torch._inductor.virtualized:ops"
_CURRENT = "torch._inductor.virtualized:V"
_HANDLER = "torch._inductor.ops_handler:DefaultHandler"
_DTYPES = "torch._inductor.dtype_propagation:DtypePropagationOpsHandler"
_HELD_AS = "torch._inductor.utils:upcast_compute_type"
_TRITON = "torch._inductor.codegen.triton:TritonOverrides"
_KERNEL = "torch._inductor.codegen.triton:TritonKernel"
_CPP = "torch._inductor.codegen.cpp:CppOverrides"
_CPP_VECTOR = "torch._inductor.codegen.cpp:CppVecOverrides"

# A loop body is an FX graph, which can hold a string but not a Call.
_calls: dict[str, Call] = {}


def check() -> None:
    require(_OPS, _CURRENT, _KERNEL, f"{_HANDLER}._call_default")
    require(_DTYPES, _HELD_AS, _TRITON, _CPP, _CPP_VECTOR)


def operation(call: Call) -> Callable[..., Any]:
    """Makes the call on the values of a loop body."""
    key = repr(call)
    _calls[key] = call
    return functools.partial(find(_OPS).lastbit, key=key)


def _dtype(*_: Any, key: str) -> torch.dtype:
    return find(_HELD_AS)(_calls[key].result)


def _triton(*values: Any, key: str) -> str:
    call, kernel, names = _calls[key], find(_CURRENT).kernel, [str(value) for value in values]
    if call.mode == "exact":
        # The lanes of a block share their coefficients and their branch, so fill them all.
        kernel.min_elem_per_thread = max(kernel.min_elem_per_thread, _ptx.EXACT_LANES)
        # Templates and combined kernels leave helpers out of their source.
        has_helpers = type(kernel) is find(_KERNEL) and not kernel.is_combo_kernel
        if _ptx.needs_register_limit(call.function, call.mode) and has_helpers:
            names[0] = f"{kernel.helper_functions.add(LIMIT_REGISTERS)}({names[0]})"
    return triton_expression(call, names, _dtype(key=key))


def _cpp(vector: bool) -> Callable[..., str]:
    # Inductor finds the scalar form by this function's name.
    def lastbit(*values: Any, key: str) -> str:
        return cpp_expression(_calls[key], [str(value) for value in values], vector)

    return lastbit


@functools.cache
def install() -> None:
    find(_HANDLER).lastbit = find(_HANDLER)._call_default("lastbit")
    find(_DTYPES).lastbit = staticmethod(_dtype)
    find(_TRITON).lastbit = staticmethod(_triton)
    find(_CPP).lastbit = staticmethod(_cpp(vector=False))
    find(_CPP_VECTOR).lastbit = staticmethod(_cpp(vector=True))
    # Generated C++ names liblastbit's functions without linking it.
    _library.make_global()
