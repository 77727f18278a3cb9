"""Running compilers on emitted code."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from catalogued import C_TYPES

HERE = Path(__file__).parent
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


def through(*command, rows):
    """The 64-bit words that a program writes, given rows of them."""
    return np.frombuffer(subprocess.check_output(command, input=rows.tobytes()), np.uint64)


def runner_header(folder, declarations, calls):
    """Writes emitted.h, for run_emitted.c."""
    rows = [
        f"X({call.name}, {C_TYPES[call.type]}, {C_TYPES[call.result]}, "
        f"({', '.join(f'in[{k}]' for k in range(call.arity))}))"
        for call in calls
    ]
    (folder / "emitted.h").write_text(f"{declarations}\n#define CALLS(X) {' '.join(rows)}\n")


def kernels(target, calls):
    """For each call, run_NAME(in, out), on rows of three 64-bit words and on single ones."""
    start, space, index = {
        "cuda": ('extern "C" __global__', "", "threadIdx.x"),
        "opencl": ("__kernel", "__global ", "get_global_id(0)"),
    }[target]

    def kernel(call):
        place = f"*({space}{C_TYPES[call.type]} *)(in + 3 * {index} + {{}})"
        arguments = ", ".join(place.format(k) for k in range(call.arity))
        return (
            f"{start} void run_{call.name}({space}long *in, {space}long *out)\n"
            f"{{ *({space}{C_TYPES[call.result]} *)(out + {index}) = {call.name}({arguments}); }}\n"
        )

    return "".join(map(kernel, calls))


def assert_kernels(text, calls):
    assert set(re.findall(r"\brun_(lb_\w+?)(?:_param_\d)?\b", text)) == {c.name for c in calls}


def clang_opencl(clang, source, *flags):
    """What clang prints for an OpenCL source."""
    return run(clang, "-x", "cl", "-Xclang", "-finclude-default-header", *WARNINGS, *flags, source)
