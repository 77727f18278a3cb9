"""How a user calls one operation through each interface, and the peer to beat there."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import os
import runpy
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

import lastbit
from lastbit import _dtypes
from lastbit._numpy_names import NUMPY_NAMES

ROOT = Path(__file__).resolve().parent.parent
_catalog = runpy.run_path(str(ROOT / "gen/catalog.py"))
CATALOG = {op.name: op for op in _catalog["load"](ROOT)}
PEER = "peer"
THREADS = 256

Run = Callable[[int], object]  # makes that many calls, and waits for them


@dataclass(frozen=True)
class Case:
    op: str
    type: str
    modes: Sequence[str]

    def arguments(self, form: str) -> str:
        return ", ".join(form.format(name) for name in CATALOG[self.op].operands)

    def function(self, mode: str) -> str:
        return f"lb_{self.op}_{self.type}{_catalog['MODES'][mode]}"

    def expressions(self, target: str) -> dict[str, str]:
        """The platform has no functions in 16 bits, so there vendor mode stands in for it."""
        op, given = CATALOG[self.op], self.arguments("{}")
        natives = {"f32": op.native[target], "f64": op.native_f64[target]}
        peer = natives.get(self.type, f"{self.function('vendor')}({given})")
        return {mode: f"{self.function(mode)}({given})" for mode in self.modes} | {PEER: peer}

    def parameters(self, space: str = "") -> str:
        real = f"{space} {_catalog['ALL_TYPES'][self.type]}"
        return f"{self.arguments(f'const {real} *{{}}s')}, {real} *out"

    def step(self, expression: str) -> str:
        loads = self.arguments("{0} = {0}s[i]")
        return f"{{ {_catalog['ALL_TYPES'][self.type]} {loads}; out[i] = {expression}; }}"


@dataclass(frozen=True)
class Contenders:
    """`bind` takes one of `functions` and the arrays that `put` made, of which the last is out."""

    functions: dict[str, Any]
    bind: Callable[[Any, list[Any]], Run]
    put: Callable[[Any], Any] = np.copy
    get: Callable[[Any], Any] = np.asarray


def repeated(call: Callable[[], object], wait: Callable[[], object] = bool) -> Run:
    def run(calls: int) -> None:
        for _ in range(calls):
            call()
        wait()

    return run


def with_out(function: Any, arrays: list[Any], wait: Callable[[], object] = bool) -> Run:
    return repeated(functools.partial(function, *arrays[:-1], out=arrays[-1]), wait)


def in_c(case: Case, bodies: dict[str, str], prelude: str, *flags: str) -> Contenders:
    """The calls repeat in C, so that no time is Python's."""
    source = f"#define _GNU_SOURCE\n#include <math.h>\n#include <stddef.h>\n{prelude}\n"
    for name, body in bodies.items():
        source += f"void run_{name}(size_t calls, size_t n, {case.parameters()})\n"
        source += f'{{ while (calls--) {{ {body} __asm__ volatile("" ::: "memory"); }} }}\n'
    with tempfile.TemporaryDirectory() as folder:
        command = [os.environ.get("CC", "cc"), "-O2", "-shared", "-fPIC", "-xc", "-", *flags]
        subprocess.run([*command, "-lm", "-o", f"{folder}/so"], input=source.encode(), check=True)
        library = ctypes.CDLL(f"{folder}/so")

    def bind(function: Any, arrays: list[Any]) -> Run:
        given = [ctypes.c_size_t(arrays[0].size), *(each.ctypes for each in arrays)]
        return lambda calls: function(ctypes.c_size_t(calls), *given)

    return Contenders({name: library[f"run_{name}"] for name in bodies}, bind)


def loops(case: Case) -> dict[str, str]:
    expressions = case.expressions("c").items()
    return {name: f"for (size_t i = 0; i < n; i++) {case.step(text)}" for name, text in expressions}


def linked(case: Case, bodies: dict[str, str]) -> Contenders:
    folders = f"-I{lastbit.include_dir()}", f"-L{lastbit.library_dir()}"
    return in_c(case, bodies, "#include <lastbit/lastbit.h>", *folders, "-llastbit")


def scalar(case: Case) -> Contenders:
    return linked(case, loops(case))


def array(case: Case) -> Contenders:
    given = f"n, {case.arguments('{}s')}, out"
    calls = {mode: f"{case.function(mode)}_array({given});" for mode in case.modes}
    return linked(case, loops(case) | calls)


def emitted(case: Case) -> Contenders:
    """Beside the library's scalar call."""
    lowering = lastbit.Lowering("c")
    modes = [mode for mode in case.modes if mode != "vendor"]
    for mode in modes:
        lowering.call(case.op, case.type, mode)
    ours = in_c(case, {mode: loops(case)[mode] for mode in modes}, lowering.code())
    peer = scalar(Case(case.op, case.type, ["exact"])).functions["exact"]
    return Contenders(ours.functions | {PEER: peer}, ours.bind)


def kernels(case: Case, target: str, kind: str, space: str, index: str) -> str:
    return "#include <lastbit/lastbit.h>\n" + "".join(
        f"{kind} void run_{name}(unsigned n, {case.parameters(space)})\n"
        f"{{ unsigned i = {index}; if (i < n) {case.step(text)} }}\n"
        for name, text in case.expressions(target).items()
    )


def blocks(count: int, size: int = THREADS) -> int:
    return -(-count // size)


def cuda(case: Case) -> Contenders:
    import cupy
    from torch_eager import headers_digest

    vendor = lastbit.Lowering("cuda")
    vendor.call(case.op, case.type, "vendor")
    index = "blockIdx.x * blockDim.x + threadIdx.x"
    source = f"// For CuPy's cache: {headers_digest()}\n{vendor.code()}"
    source += kernels(case, "cuda", 'extern "C" __global__', "", index)
    options = ("--std=c++17", f"-I{lastbit.include_dir()}")
    module = cupy.RawModule(code=source, options=options)

    def bind(kernel: Any, arrays: list[Any]) -> Run:
        count = arrays[0].size
        launch = (blocks(count),), (THREADS,), (np.uint32(count), *arrays)
        return repeated(functools.partial(kernel, *launch), cupy.cuda.runtime.deviceSynchronize)

    functions = {name: module.get_function(f"run_{name}") for name in [*case.modes, PEER]}
    return Contenders(functions, bind, lambda x: cupy.array(x.view(f"u{x.itemsize}")), cupy.asnumpy)


@functools.cache
def opencl_queue() -> Any:
    import pyopencl

    return pyopencl.CommandQueue(pyopencl.create_some_context(interactive=False))


def opencl(case: Case) -> Contenders:
    import pyopencl.array

    queue, source = opencl_queue(), kernels(case, "opencl", "kernel", "global", "get_global_id(0)")
    program = pyopencl.Program(queue.context, source).build(["-I", lastbit.include_dir()])

    def bind(kernel: Any, arrays: list[Any]) -> Run:
        count = arrays[0].size
        kernel.set_args(np.uint32(count), *(each.data for each in arrays))
        launch = queue, kernel, (blocks(count) * THREADS,), (THREADS,)
        return repeated(functools.partial(pyopencl.enqueue_nd_range_kernel, *launch), queue.finish)

    return Contenders(
        {name: pyopencl.Kernel(program, f"run_{name}") for name in [*case.modes, PEER]},
        bind,
        lambda x: pyopencl.array.to_device(queue, x.view(f"u{x.itemsize}")),
        lambda x: x.get(),
    )


def in_python(case: Case, peer: Any) -> dict[str, Any]:
    ours = getattr(lastbit, case.op)
    functions = {m: ours if m == "exact" else functools.partial(ours, mode=m) for m in case.modes}
    return functions | ({PEER: peer} if peer else {})


def numpy(case: Case) -> Contenders:
    name = next((name for name, op in NUMPY_NAMES.items() if op == case.op), case.op)
    return Contenders(in_python(case, getattr(np, name, None)), with_out)


def on_tensors(case: Case, device: str, functions: dict[str, Any]) -> Contenders:
    import torch

    dtype = getattr(torch, _dtypes.dtype_of(case.type).name)
    return Contenders(
        functions,
        functools.partial(with_out, wait=getattr(torch, device).synchronize),
        lambda x: torch.tensor(x.view(np.uint8), device=device).view(dtype),
        lambda x: x.view(torch.uint8).cpu().numpy(),
    )


def torch_on(device: str, case: Case) -> Contenders:
    from torch_eager import OPS, eager

    return on_tensors(case, device, in_python(case, eager(case.op) if case.op in OPS else None))


def triton(case: Case) -> Contenders:
    from interface_triton import launchers

    return on_tensors(case, "cuda", launchers(case.op, case.modes))


def tvm(case: Case) -> Contenders:
    """On the CPU, with TVM's default schedule."""
    import tvm
    from tvm import te, tirx

    import lastbit.tvm

    def built(rule: Any) -> Any:
        shape, dtype = (te.var("n"),), _dtypes.dtype_of(case.type).name
        given = [te.placeholder(shape, dtype, name) for name in CATALOG[case.op].operands]
        out = te.compute(shape, lambda i: rule(*(each[i] for each in given)))
        return tvm.compile(te.create_prim_func([*given, out]), "llvm").jit()["main"]

    ours = getattr(lastbit.tvm, case.op)
    functions = {mode: built(functools.partial(ours, mode=mode)) for mode in case.modes}
    # TVM lacks some of the operations, and some others in bfloat16.
    with contextlib.suppress(AttributeError, RuntimeError):
        functions[PEER] = built(getattr(tirx, case.op))
    return Contenders(
        functions,
        lambda function, arrays: repeated(functools.partial(function, *arrays)),
        tvm.runtime.tensor,
        lambda x: x.numpy(),
    )


ON_A_GPU: dict[str, Callable[[Case], Contenders]] = {
    "cuda": cuda,
    "torch_cuda": functools.partial(torch_on, "cuda"),
    "triton": triton,
}
INTERFACES: dict[str, Callable[[Case], Contenders]] = {
    **{each.__name__: each for each in (scalar, array, emitted, numpy, opencl, tvm)},
    "torch": functools.partial(torch_on, "cpu"),
    **ON_A_GPU,
}
