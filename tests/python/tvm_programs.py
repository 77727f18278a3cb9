"""Elementwise programs for TVM. As a script: tvm_programs.py FOLDER [ARCH] calls write_cuda."""

import contextlib
import itertools
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import numpy as np
import tvm
from operands import NAMES, available, bits, operands
from tvm import te, tirx
from tvm_arithmetic import cases

import lastbit

COUNT = 1 << 16
THREADS = 128
# What TVM once lowered to fast intrinsics unasked, and --use_fast_math still does.
CORE = ["exp", "exp10", "log", "log2", "log10", "sin", "cos", "tan", "pow"]
# For TVM's own arithmetic: the type, the lanes, and the GPU that TVM writes for.
ARITHMETIC = {
    "scalar_f32": ("f32", 1, "sm_90"),
    "vector_f32": ("f32", 4, "sm_90"),
    "vector_f64": ("f64", 2, "sm_90"),
    "vector_f16": ("f16", 4, "sm_90"),
    "vector_bf16": ("bf16", 4, "sm_90"),
    "held_bf16": ("bf16", 2, "sm_75"),
}


def intrinsic(op):
    """TVM's own function, or else lastbit's conversion.

    Python has no tirx.fma, and tirx.pow and tirx.fmod refuse bfloat16.
    """
    if op.startswith("to_"):
        return getattr(lastbit.tvm, op)

    def rule(*operands):
        if op == "fma" or (op in ("pow", "fmod") and operands[0].ty.dtype == "bfloat16"):
            return tirx.call_intrin(operands[0].ty, f"tirx.{op}", *operands)
        return getattr(tirx, op)(*operands)

    return rule


def program(name, rule, arity, type, lanes=1, gpu=False):
    """out[i] = rule(x[i], ...), in vectors of `lanes`."""
    inputs = [te.placeholder((COUNT,), NAMES[type], each) for each in "xyz"[:arity]]
    out = te.compute((COUNT,), lambda i: rule(*[each(i) for each in inputs]), "out")
    schedule = tvm.s_tir.Schedule(te.create_prim_func([*inputs, out]))
    (loop,) = schedule.get_loops(schedule.get_sblock("out"))
    blocks, threads, vector = schedule.split(loop, [None, THREADS, lanes])
    if lanes > 1:
        schedule.vectorize(vector)
    if gpu:
        schedule.bind(blocks, "blockIdx.x")
        schedule.bind(threads, "threadIdx.x")
    return schedule.mod["main"].with_attr("global_symbol", name)


def programs(chosen, type, lanes, gpu=False):
    """A function run_NAME for each of the chosen cases of tvm_arithmetic.py."""
    rules = {f"run_{name}": rule for name, (rule, _) in chosen.items()}
    return tvm.IRModule({name: program(name, rules[name], 2, type, lanes, gpu) for name in rules})


def module(lanes_by_op, type, gpu=False):
    """For each operation, a function run_OP that calls TVM's intrinsic."""
    return tvm.IRModule(
        {
            f"run_{op}": program(
                f"run_{op}", intrinsic(op), lastbit.ops()[op].arity, type, lanes, gpu
            )
            for op, lanes in lanes_by_op.items()
        }
    )


def conversions_from(type):
    return [f"to_{each}" for each in NAMES if each != type]


def run(function, *arrays, dtype=None):
    tensors = [tvm.runtime.tensor(each) for each in (*arrays, np.zeros_like(arrays[0], dtype))]
    function(*tensors)
    return tensors[-1].numpy()


def cuda_source(programs, architecture):
    """Where TVM finds no GPU it keeps the source, and compiles nothing."""
    target = tvm.target.Target({"kind": "cuda", "arch": architecture})
    with mock.patch.dict(os.environ, TVM_COMPILE_FORCE_FALLBACK="1"), target:
        return tirx.build(programs, target).imports[0].inspect_source("cuda")


def compile_as_tvm_does(source, architecture, compiler="nvrtc"):
    from tvm.support import nvcc

    with tvm.target.Target({"kind": "cuda", "arch": architecture}):
        return bytes(nvcc.compile_cuda(source, "cubin", architecture, compiler=compiler))


def nvcc_flags(architecture):
    """The flags with which TVM runs nvcc, seen as it does so."""
    with mock.patch("subprocess.Popen", wraps=subprocess.Popen) as popen:
        compile_as_tvm_does("", architecture, "nvcc")
    (command,) = [call.args[0] for call in popen.call_args_list if "--cubin" in call.args[0]]
    return command[1 : command.index("-o")]


def write_cuda(folder, architecture, step=1):
    """All that test_tvm_cuda.py needs to run TVM's kernels on a machine without TVM.

    That is NAME.cu; NAME.cubin, which TVM compiled with NVRTC, its default; kernels.json; and for
    TVM's own arithmetic the right bits, in NAME.npz. With a `step`, the types share out the
    intrinsics.
    """
    every = lastbit.tvm.intrinsics()
    plans = {
        f"exact_{each}": ("exact", each, available(every, each)[i % step :: step], architecture)
        for i, each in enumerate(NAMES)
    }
    for mode, type in itertools.product(["vendor", "fast", "stock"], ["f32", "f64"]):
        plans[f"{mode}_{type}"] = (mode, type, CORE, architecture)
    # For a GPU without bfloat16, TVM computes in float32.
    plans["widened_bf16"] = ("exact", "bf16", ["exp10", "pow", "log"], "sm_75")
    plans |= {
        f"from_{each}": ("exact", each, conversions_from(each), architecture) for each in NAMES
    }
    plans["widened_to_bf16"] = ("exact", "f64", ["to_bf16"], "sm_75")
    modules, arithmetic = {}, {}
    folder.mkdir(parents=True, exist_ok=True)

    def write(name, source):
        (folder / f"{name}.cu").write_text(source)
        (folder / f"{name}.cubin").write_bytes(compile_as_tvm_does(source, architecture))

    for name, (mode, type, ops, written_for) in plans.items():
        wide = type in ("f32", "f64") and name != "from_f64"
        widths = [1, 2, 4] if wide or written_for == "sm_75" else [1, 2, 4, 8]
        lanes = dict(zip(ops, itertools.cycle(widths)))
        with contextlib.nullcontext() if mode == "stock" else lastbit.tvm.enable(mode):
            write(name, cuda_source(module(lanes, type, gpu=True), written_for))
        modules[name] = {"type": type, "lanes": lanes}
    for name, (type, lanes, written_for) in ARITHMETIC.items():
        chosen, arrays = cases(type), operands("add", type, COUNT)
        with lastbit.tvm.enable():
            write(name, cuda_source(programs(chosen, type, lanes, True), written_for))
        with np.errstate(all="ignore"):
            np.savez(
                folder / name, **{op: bits(right(*arrays)) for op, (_, right) in chosen.items()}
            )
        arithmetic[name] = {"type": type, "lanes": dict.fromkeys(chosen, lanes)}
    flags = nvcc_flags(architecture)
    index = {"count": COUNT, "threads": THREADS, "nvcc": flags, "modules": modules}
    index["arithmetic"] = arithmetic
    (folder / "kernels.json").write_text(json.dumps(index, indent=1))


if __name__ == "__main__":
    write_cuda(Path(sys.argv[1]), sys.argv[2] if sys.argv[2:] else "sm_90")
