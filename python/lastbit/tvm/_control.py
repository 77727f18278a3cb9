"""Has a CPU's kernels run with the default rounding and flushing modes, whatever their caller's.

Each exported function, and each task of a parallel loop, reads the control register once. If it
must change the register, it puts it back at the end.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import tvm
from tvm import tirx
from tvm_ffi import structural_map

from .._errors import UnsupportedError
from . import _calls, _source

_ENTER, _LEAVE = "tvm_lb_default_modes", "tvm_lb_restore_modes"
_LAUNCH = "pragma_parallel_launch_point"


class _Register(NamedTuple):
    """LLVM's code that reads it into %old, and that writes {0}; its modes' bits and defaults."""

    read: str
    write: str
    modes: int
    default: int


_MXCSR = _Register(
    'call void asm sideeffect "stmxcsr $0", "=*m,~{memory}"(ptr elementtype(i32) %slot)\n'
    "%old = load i32, ptr %slot",
    "store i32 {0}, ptr %slot\n"
    'call void asm sideeffect "ldmxcsr $0", "*m,~{{memory}}"(ptr elementtype(i32) %slot)',
    0xFFC0,
    0x1F80,
)
_FPCR = _Register(
    '%wide = call i64 asm sideeffect "mrs $0, fpcr", "=r,~{memory}"()\n'
    "%old = trunc i64 %wide to i32",
    "%new = zext i32 {0} to i64\n"
    'call void asm sideeffect "msr fpcr, $0", "r,~{{memory}}"(i64 %new)',
    -1,
    0,
)
# RISC-V never flushes, and WebAssembly has no modes at all.
_FRM = _Register(
    "%old = call i32 @llvm.get.rounding()", "call void @llvm.set.rounding(i32 {0})", -1, 1
)
_NONE = _Register("%old = add i32 0, 0", "", 0, 0)
_REGISTERS = {"x86_64": _MXCSR, "aarch64": _FPCR, "arm64": _FPCR, "riscv": _FRM, "wasm": _NONE}

_SWITCH = """define i32 @{name}(ptr %saved) {{
%slot = alloca i32
{read}
%modes = and i32 %old, {modes}
%usual = icmp eq i32 %modes, {default}
br i1 %usual, label %end, label %change
change:
{write}
br label %end
end:
call void asm sideeffect "", "~{{memory}}"()
ret i32 0
}}
"""
_SAVED_WORDS = 16
_IN_C = f"""#ifndef HAS_{_ENTER}
#define HAS_{_ENTER}
typedef char tvm_lb_modes_fit[sizeof(fenv_t) <= 8 * {_SAVED_WORDS} ? 1 : -1];
static inline int {_ENTER}(int64_t *saved)
{{
    return fegetenv((fenv_t *)saved) || fesetenv(FE_DFL_ENV);
}}
static inline int {_LEAVE}(int64_t *saved) {{ return fesetenv((fenv_t *)saved); }}
#endif
"""


def _definitions(target: Any) -> tuple[str, str]:
    """The pragma that takes the two functions, and their text."""
    if target.kind.name == "c":
        return (
            "pragma_import_c",
            "#include <fenv.h>\n#include <stdint.h>\n" + _source.LINKAGE.format(_IN_C),
        )
    triple = str(target.attrs.get("mtriple") or tvm.target.codegen.llvm_get_system_triple())
    register = next((each for name, each in _REGISTERS.items() if triple.startswith(name)), None)
    if not register:
        raise UnsupportedError(
            f"lastbit.tvm cannot set the rounding and flushing modes of {triple}, and knows only "
            "x86-64, AArch64, RISC-V and WebAssembly; compile for it after lastbit.tvm.disable()"
        )

    def switch(name: str, read: str, value: object) -> str:
        fields = register._replace(read=read, write=register.write.format(value))._asdict()
        return _SWITCH.format(name=name, **fields)

    enter = switch(_ENTER, register.read + "\nstore i32 %old, ptr %saved", register.default)
    return "pragma_import_llvm", enter + switch(_LEAVE, "%old = load i32, ptr %saved", "%old")


def _in_default_modes(statement: Any) -> list[Any]:
    room = tirx.tvm_stack_alloca("shape", _SAVED_WORDS)
    saved = tirx.Var("modes", room.ty)
    enter, leave = (tirx.call_extern("int32", each, saved) for each in (_ENTER, _LEAVE))
    return [tirx.Bind(saved, room), tirx.Evaluate(enter), statement, tirx.Evaluate(leave)]


def _with_tasks(body: Any) -> Any:
    """A launch point runs its body once in each task, and shares out the loops in it."""
    points = [each for each in _calls.found(tirx.AttrStmt, body) if each.attr_key == _LAUNCH]
    launched = {loop.loop_var for each in points for loop in _calls.found(tirx.For, each)}

    def launch(statement: Any) -> Any:
        return tirx.AttrStmt(0, _LAUNCH, tirx.const(1), tirx.SeqStmt(_in_default_modes(statement)))

    rules: list[tuple[type, Callable[[Any], Any]]] = [
        (tirx.AttrStmt, lambda node: launch(node.body) if node.attr_key == _LAUNCH else node),
        (
            tirx.For,
            lambda loop: (
                launch(loop)
                if loop.kind == tirx.ForKind.PARALLEL and loop.loop_var not in launched
                else loop
            ),
        ),
    ]
    return structural_map(body, rules)


def _caller(function: Any, callee: Any) -> Any:
    """It takes the function's name. So the modes return even if the function fails."""
    parameters = [tirx.Var(each.name, each.ty) for each in function.params]
    status = tirx.Var("status", "int32")
    call = tirx.Bind(status, tvm.ir.Call(callee, parameters, ret_ty=status.ty))
    failed = tirx.IfThenElse(status != 0, tirx.Evaluate(tirx.tvm_throw_last_error()), None)
    body = tirx.SeqStmt([*_in_default_modes(call), failed, tirx.Return(tirx.const(0))])
    pragma, text = _definitions(function.attrs["target"])
    body = tirx.AttrStmt(0, pragma, tvm.ir.StringImm(text), body)
    return tirx.PrimFunc(parameters, body, function.ret_type, attrs=function.attrs)


def with_default_modes(module: Any) -> Any:
    """For the host's functions, once they are lowered."""
    functions = dict(module.functions.items())
    steps = _calls.found((tvm.ir.Call, tirx.Cast), [each.body for each in functions.values()])
    if not any(map(_calls.type_of, steps)):
        return module
    for name, function in module.functions.items():
        target = function.attrs["target"]
        if target.kind.name not in ("llvm", "c"):
            continue
        functions[name] = function.with_body(_with_tasks(function.body))
        if function.attrs.get("calling_conv") == tvm.ir.CallingConv.C_PACKED_FUNC:
            callee = tvm.ir.GlobalVar(f"tvm_lb_body_of_{name.name_hint}")
            private = tirx.PrimFunc(function.params, functions[name].body, function.ret_type)
            functions[callee] = private.with_attr("target", target)
            functions[name] = _caller(function, callee)
    return tvm.IRModule(functions, module.attrs, module.global_infos)
