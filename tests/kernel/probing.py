"""Building and talking to the programs in probes/. probes/serve.h has the protocol."""

import contextlib
import os
import platform
import re
import shutil
import struct
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from binary32 import ROOT
from ptx_in_c import translate

PROBES = Path(__file__).with_name("probes")
HOST = platform.machine()
ARM_GCC = "gcc" if HOST == "aarch64" else "aarch64-linux-gnu-gcc"
WARNINGS = ["-Wall", "-Wextra", "-Wshadow", "-Werror"]
MOST_LANES = 16
ERRNO_MARK = 12345

# Each CPU path: its processor (None for any), and what /proc/cpuinfo must list.
PATHS = {
    "portable": (None, set()),
    "avx2": ("x86_64", {"avx2", "fma"}),
    "avx512": ("x86_64", {"avx2", "fma", "avx512f", "avx512dq", "avx512vl"}),
    "neon": ("aarch64", set()),
}

# Values of MXCSR and FPCR. Arm's traps are optional, and qemu has none.
MODES = {
    "x86_64": {
        "default": 0x1F80,
        "ftz": 0x9F80,
        "daz": 0x1FC0,
        "downward": 0x3F80,
        "upward": 0x5F80,
        "toward zero": 0x7F80,
        "traps": 0x1000,
        "traps on inexact too": 0x0000,
        "all at once": 0xD040,
    },
    "aarch64": {
        "default": 0,
        "ftz": 1 << 24,
        "default NaN": 1 << 25,
        "upward": 1 << 22,
        "downward": 2 << 22,
        "toward zero": 3 << 22,
        "all at once": 13 << 22,
    },
}


def paths_of(machine):
    return [path for path, (needed, _) in PATHS.items() if needed in (None, machine)]


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"needs {program}, which is not on PATH")


def need_path(path, machine=HOST):
    """Asks the system, so that a fault in the library's own choice cannot become a skip."""
    features = set(re.findall(r"\w+", Path("/proc/cpuinfo").read_text()))
    if path not in paths_of(machine) or not PATHS[path][1] <= features:
        pytest.skip(f"no such instruction set: {path}")


def emulator(machine):
    if machine == HOST:
        return []
    need(f"qemu-{machine}")
    return [f"qemu-{machine}"]


def run(*command):
    """What a command prints on both streams. It must succeed."""
    words = [str(word) for word in command]
    done = subprocess.run(
        words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    assert done.returncode == 0, f"{' '.join(words)}\n{done.stdout}"
    return done.stdout


def nvcc(*arguments):
    need("nvcc")
    return run("nvcc", "-Werror", "all-warnings", "-I", ROOT / "include", *arguments)


class Probe(contextlib.AbstractContextManager):
    """A running probe. Keywords add to its environment."""

    def __init__(self, *command, **env):
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={**os.environ, **env}
        )

    def __exit__(self, failure, *_):
        self.process.communicate()
        assert failure or self.process.returncode == 0

    def __call__(self, name, *columns, how="", modes=0):
        """Sends up to three columns of unsigned integers, and gives the three that come back."""
        count = len(columns[0])
        rows = np.zeros((count, 3), np.uint64)
        for i, column in enumerate(columns):
            rows[:, i] = column
        rows = np.resize(rows, (count + -count % MOST_LANES, 3))
        self.process.stdin.write(
            struct.pack("24s16sQQ", name.encode(), how.encode(), modes, len(rows))
        )
        self.process.stdin.write(rows.tobytes())
        self.process.stdin.flush()
        answer = self.process.stdout.read(rows.nbytes)
        assert len(answer) == rows.nbytes, f"{name} {how}: exit status {self.process.wait()}"
        return np.frombuffer(answer, np.uint64).reshape(-1, 3)[:count].T


class Library(Probe):
    """probes/library.c on one CPU path."""

    def __init__(self, program, path, machine=HOST):
        need_path(path, machine)
        super().__init__(*emulator(machine), program, LASTBIT_CPU=path)
        self.path = path
        self.modes = MODES.get(machine, {"default": 0})

    def results(self, function, operands, how="array", modes="default"):
        """Calls lb_FUNCTION, which must leave the modes and errno as they were."""
        got, left, errno = self(function, *operands, how=how, modes=self.modes[modes])
        where = f"({self.path}, {how}, {modes} modes)"
        assert left[0] == self.modes[modes], f"{function} left modes {left[0]:#x} {where}"
        assert errno[0] == ERRNO_MARK, f"{function} set errno {where}"
        return got

    def check(self, cases, hows=("scalar", "array"), modes="default", suffix=""):
        __tracebackhide__ = True
        # A scalar call may raise inexact in the caller's modes.
        for how in (each for each in hows if each != "scalar" or "inexact" not in modes):
            got = self.results(cases.function + suffix, cases.operands, how, modes)
            cases.expect(got, f"({cases.function}{suffix}, {self.path}, {how}, {modes} modes)")


class Target(NamedTuple):
    """One way to compile kernel/. The compiler "ptx" is nvcc, whose output runs on the CPU."""

    compiler: str
    flags: str
    path: str = "portable"
    machine: str = HOST

    def start(self, source, folder):
        program = folder / "probe"
        arguments = [*self.flags.split(), "-I", PROBES, PROBES / source, "-o", program]
        if self.compiler == "nvcc":
            nvcc("-x", "cu", *arguments)
        elif self.compiler == "ptx":
            nvcc("-x", "cu", "-ptx", *arguments)
            (folder / "ptx.c").write_text(translate(program.read_text()))
            strict = ["-ffp-contract=off", "-fno-strict-aliasing", "-no-pie"]
            run("gcc", *strict, "-I", PROBES, folder / "ptx.c", "-o", program, "-lm")
        else:
            need(self.compiler)
            need_path(self.path, self.machine)
            run(self.compiler, "-std=c11", *WARNINGS, "-I", ROOT / "include", *arguments, "-lm")
        return Probe(*emulator(self.machine), program)


# Undefined behaviour, such as a long shift, could differ on a target that no test runs on.
CHECKED = "-O1 -fsanitize=undefined -fno-sanitize-recover=all"
TARGETS = {
    "portable": Target("gcc", f"{CHECKED} -DLBI_DEFAULT_FP_MODES"),
    "integers": Target("gcc", f"{CHECKED} -DLB_USE_FP64=0"),
    "avx2": Target("gcc", "-O2 -mavx2 -mfma -DLBI_SIMD=256", "avx2"),
    "avx512": Target("gcc", "-O2 -mavx512f -mavx512dq -mavx512vl -mfma -DLBI_SIMD=512", "avx512"),
    "neon": Target(ARM_GCC, "-O2 -static -DLBI_SIMD=128", "neon", "aarch64"),
    "cuda": Target("nvcc", "-arch=native --use_fast_math -DLB_USE_FP64=1"),
    "cuda pairs": Target("nvcc", "-arch=native --use_fast_math -DLB_USE_FP64=0"),
    "cuda integers": Target("nvcc", "-arch=native --use_fast_math -DLB_INTEGER_ONLY"),
}
# Those whose estimates are in double precision.
DOUBLE_TARGETS = ["avx2", "avx512", "neon", "cuda"]
# Those that have the single-precision primitives.
FUSED = Target(
    "gcc",
    "-O2 -DLBI_DEFAULT_FP_MODES" + " -mavx2 -mfma" * (HOST == "x86_64"),
    "avx2" if HOST == "x86_64" else "neon",
)
FLOAT_TARGETS = {"fused": FUSED, **{name: TARGETS[name] for name in DOUBLE_TARGETS}}


def marked(names):
    """Parameters for pytest, of which CUDA's need a GPU."""
    return [pytest.param(name, marks=[pytest.mark.gpu] * ("cuda" in name)) for name in names]
