"""Running compilers on emitted code."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

GROUPS = sorted(Path(__file__).parents[2].glob("catalog/ops/*.json"))
CATALOG = [op for group in GROUPS for op in json.loads(group.read_text())]
ARITY = {op["name"]: op["arity"] for op in CATALOG}
WARNINGS = ["-Wall", "-Wextra", "-Wshadow", "-Werror"]


def tool(name):
    if not shutil.which(name):
        pytest.skip(f"needs {name}, which is not on PATH")
    return name


def run(program, *arguments, **options):
    """The standard output of a program that must succeed."""
    words = [tool(program), *map(str, arguments)]
    done = subprocess.run(words, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, f"{' '.join(words)}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def call(op, x, y):
    return f"lb_{op}_f32({', '.join([x, y][: ARITY[op]])})"


def kernels(target, ops=ARITY):
    """For each operation, run_OP(x, y, out)."""
    start, space, index = {
        "cuda": ('extern "C" __global__', "", "threadIdx.x"),
        "opencl": ("__kernel", "__global ", "get_global_id(0)"),
    }[target]
    return "".join(
        f"{start} void run_{op}({space}float *x, {space}float *y, {space}float *out)\n"
        f"{{ (void)y; out[{index}] = {call(op, f'x[{index}]', f'y[{index}]')}; }}\n"
        for op in ops
    )


def clang_opencl(clang, source, *flags):
    """What clang prints for an OpenCL source."""
    return run(clang, "-x", "cl", "-Xclang", "-finclude-default-header", *WARNINGS, *flags, source)
