#!/usr/bin/env python3
"""Time nvcc and NVRTC on kernels that call lastbit, beside the same with CUDA's functions.

Each figure is the best of several runs, in seconds. It needs nvcc on PATH, and no GPU.
"""

from __future__ import annotations

import argparse
import ctypes
import functools
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

OPTIONS = ["-std=c++17", f"-I{Path(__file__).resolve().parents[1] / 'include'}"]
HEADER = "#include <lastbit/lastbit.h>\n"
ONE = "__global__ void k(float *x) {{ x[0] = {}(x[0], x[1]); }}"
FOUR = """__global__ void k(double *x) {{
    x += 4 * threadIdx.x;
    x[0] = {0}exp{1}(x[0]); x[1] = {0}log{1}(x[1]); x[2] = {0}sin{1}(x[2]);
    x[3] = {0}pow{1}(x[3], x[0]);
}}"""


def with_nvcc(arch: str, source: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "k.cu").write_text(source)
        subprocess.run(["nvcc", "-c", f"-arch={arch}", *OPTIONS, "k.cu"], cwd=folder, check=True)


def with_nvrtc(nvrtc: ctypes.CDLL, arch: str, source: str) -> None:
    program = ctypes.c_void_p()
    # NVRTC keeps what it has compiled, so each source is new.
    text = f"{source}\n__device__ long long run = {time.time_ns()};".encode()
    options = [each.encode() for each in (f"-arch={arch}", *OPTIONS)]
    listed = (ctypes.c_char_p * len(options))(*options)
    status = nvrtc.nvrtcCreateProgram(ctypes.byref(program), text, b"k.cu", 0, None, None)
    status = status or nvrtc.nvrtcCompileProgram(program, len(options), listed)
    nvrtc.nvrtcDestroyProgram(ctypes.byref(program))
    if status:
        raise SystemExit(f"NVRTC failed with status {status}")


def race(title: str, compile: Callable[[str], None], ours: str, theirs: str, runs: int) -> None:
    best = dict.fromkeys((HEADER + ours, theirs), float("inf"))
    for source in [*best] * runs:
        start = time.perf_counter()
        compile(source)
        best[source] = min(best[source], time.perf_counter() - start)
    print(f"{title:34}" + "".join(f"{seconds:9.2f}" for seconds in best.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arch", default="sm_90")
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    nvcc = shutil.which("nvcc") or parser.error("nvcc is not on PATH")
    toolkit = Path(nvcc).resolve().parents[1]
    found = sorted(toolkit.glob("lib*/libnvrtc.so*")) or parser.error(f"{toolkit} has no NVRTC")
    for builtins in found[0].parent.glob("libnvrtc-builtins.so*"):
        ctypes.CDLL(str(builtins))  # NVRTC looks for it by name alone
    print(f"{'':34}{'lastbit':>9}{'CUDA':>9}")
    compile = functools.partial(with_nvcc, options.arch)
    for title, name in ("nvcc, the header alone", "powf"), ("nvcc, pow in f32", "lb_pow_f32"):
        race(title, compile, ONE.format(name), ONE.format("powf"), options.runs)
    compile = functools.partial(with_nvrtc, ctypes.CDLL(str(found[0])), options.arch)
    sources = FOUR.format("lb_", "_f64"), FOUR.format("", "")
    race("NVRTC, exp, log, sin, pow in f64", compile, *sources, options.runs)


if __name__ == "__main__":
    main()
