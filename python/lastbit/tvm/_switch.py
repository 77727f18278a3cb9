"""enable() and disable(), and the list of TVM's functions that they replace and restore."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable
from typing import Any

import tvm
from tvm import tirx, topi
from tvm.ir.prim import _ffi_api as _prim
from tvm.s_tir.schedule import _ffi_api as _steps
from tvm.s_tir.schedule import schedule as _schedule
from tvm.script.ir_builder import _ffi_api as _builder
from tvm.te import _ffi_api as _te
from tvm.tirx import _ffi_api as _tirx
from tvm.tirx import compilation_pipeline

from .. import _catalog
from . import _calls, _folding, _instructions, _pipelines, _programs

_TOPI = {"add": "Add", "subtract": "Sub", "multiply": "Mul", "divide": "Div"}
_TOPI |= {"minimum": "Min", "maximum": "Max"}

# A module of TVM, functions in it, and ours. That takes TVM's function as its first argument.
_STAND_INS: list[tuple[Any, str, Callable[..., Any]]] = [
    (_prim, "_OpAdd _OpSub _OpMul _OpDiv _OpMin _OpMax", _folding.arithmetic),
    (_prim, "_OpLT _OpLE _OpGT _OpGE _OpEQ _OpNE _OpIfThenElse _cast ceil", _folding.of_rounded),
    (_tirx, "floor trunc round nearbyint", _folding.of_rounded),
    *(
        (topi.cpp, name, functools.partial(_folding.broadcast, getattr(_prim, f"_Op{operator}")))
        for name, operator in _TOPI.items()
    ),
    (_te, "CreatePrimFunc", _programs.from_stages),
    (_builder, "IRBuilderGet", _programs.result),
    (_schedule, "_parse_mod", _programs.result),
    (_steps, "ScheduleComputeInline ScheduleReverseComputeInline", _programs.inline),
    (tirx, "get_tir_pipeline", _pipelines.extended),
    (compilation_pipeline, "get_tir_pipeline", _pipelines.extended),
]
_FUNCTIONS = [
    (module, name, getattr(module, name), ours)
    for module, names, ours in _STAND_INS
    for name in names.split()
]
_BUILD_LLVM = tvm.get_global_func("target.build.llvm")


def _set_mode(mode: str | None) -> None:
    _calls.default_mode = mode
    build = functools.partial(_instructions.without_fast_math, _BUILD_LLVM) if mode else _BUILD_LLVM
    tvm.register_global_func("target.build.llvm", build, override=True)
    for module, name, stock, ours in _FUNCTIONS:
        setattr(module, name, functools.partial(ours, stock) if mode else stock)


def enable(mode: str = "exact") -> contextlib.AbstractContextManager[object]:
    """From now on, in every thread, TVM compiles its math and arithmetic to lastbit's in this mode.

    In a `with` statement, the previous state returns at the end.
    """
    _catalog.find_mode(mode)
    undo = contextlib.ExitStack()
    undo.callback(_set_mode, _calls.default_mode)
    _set_mode(mode)
    return undo


def disable() -> None:
    """Gives TVM its intrinsics back. What is already compiled does not change."""
    _set_mode(None)
