"""Emitted code compiles alone, without a warning, and gives the oracle's bits.

The builds of a test share the calls out between them.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from catalogued import (
    EXACT,
    EXACT_F64,
    FAST,
    FAST_F64,
    VENDOR,
    VENDOR_F64,
    WITHOUT_F64,
    Call,
    operands,
)
from compiling import HERE, WARNINGS, clang_opencl, kernels, run, runner_header, through

pytestmark = pytest.mark.long
POCL = Path("/etc/OpenCL/vendors/pocl.icd")
C_COMMANDS = [
    "gcc -std=c11 -O2",
    "gcc -std=c11 -O3 -ffast-math -march=native",
    "g++ -x c++ -std=c++17 -O0",
    "clang -std=c11 -O2 -ffast-math",
    "clang++ -x c++ -std=c++17 -O2",
]


@pytest.mark.parametrize("command", C_COMMANDS)
def test_c_gives_the_oracles_bits(command, pieces, expect_oracle, tmp_path):
    share = slice(C_COMMANDS.index(command), None, len(C_COMMANDS))
    exact = EXACT[share] + EXACT_F64[share]
    calls = exact + FAST[share][:3] + FAST_F64[share][:1]
    runner_header(tmp_path, pieces("c", calls), calls)
    runner = tmp_path / "run"
    flags = [*WARNINGS, "-Wpedantic", "-I", tmp_path]
    run(*command.split(), *flags, HERE / "run_emitted.c", "-o", runner, "-lm")
    expect_oracle(exact, lambda call, rows: through(runner, call.name, rows=rows))
    expect_oracle(exact, lambda call, rows: through(runner, call.name, "hostile", rows=rows))
    # These may try doubles, where the thread rounds to nearest.
    expect_oracle(
        EXACT_F64[share], lambda call, rows: through(runner, call.name, "flushing", rows=rows)
    )


@pytest.mark.parametrize("call", FAST + FAST_F64[::4], ids=lambda call: call.name)
def test_each_piece_is_complete(call, emit, tmp_path):
    """The piece of fast mode holds the headers of the other modes and types."""
    source = tmp_path / "piece.c"
    source.write_text(emit("c", [call]))
    run("clang", "-std=c11", *WARNINGS, "-Wpedantic", "-fsyntax-only", source)
    source.write_text(emit("opencl", [call]) + kernels("opencl", [call]))
    for variant in ["-DLB_USE_FP64=0", "-DLB_STRICT_FLAGS"]:
        clang_opencl("clang", source, "--target=spir64", "-fsyntax-only", variant)


def test_f64_holds_only_what_it_needs(emit):
    c, cuda = (emit(target, [Call("exp", "f64")]) for target in ("c", "cuda"))
    assert "lbi_exp_f64_rows" in cuda
    assert "lbi_exp_f64_rows" not in c
    assert not re.search(r"lbi_(exp_f32|(log|sin|erf)_f64)", c + cuda)
    assert "lbi_exp_f64" not in emit("cuda", [Call("exp")])


def test_opencl_without_fp64_refuses_f64(program):
    source = program("opencl", [Call("exp", "f64")])
    flags = ["--target=spir64", "-fsyntax-only", "-Xclang", "-cl-ext=-cl_khr_fp64"]
    with pytest.raises(AssertionError, match="f64 is not available on a device without fp64"):
        clang_opencl("clang", source, *flags)


def test_c_needs_no_library(emit, tmp_path):
    calls = EXACT + FAST + EXACT_F64[::4]
    table = ", ".join(f"(void (*)(void)){call.name}" for call in calls)
    source = tmp_path / "all.c"
    source.write_text(f"{emit('c', calls)}void (*table[])(void) = {{{table}}};\n")
    run("gcc", "-O0", "-fno-stack-protector", "-c", source, "-o", tmp_path / "all.o")
    symbols = run("nm", "--extern-only", tmp_path / "all.o")
    assert [line.split()[-1] for line in symbols.splitlines()] == ["table"]


@pytest.mark.parametrize("architecture", ["sm_80", "sm_86"])
def test_cuda_compiles(architecture, pieces, tmp_path):
    calls = (EXACT + FAST + EXACT_F64 + FAST_F64)[architecture == "sm_86" :: 9]
    source = tmp_path / "pieces.cu"
    source.write_text(pieces("cuda", calls) + kernels("cuda", calls[::4]))
    flags = ["-Werror", "all-warnings", "-Xcompiler=-Wall,-Wextra,-Werror", "--use_fast_math"]
    run("nvcc", f"-arch={architecture}", *flags, "-c", source, "-o", tmp_path / "pieces.o")
    assert f"run_{calls[0].name}" in run("nm", tmp_path / "pieces.o")


@pytest.mark.parametrize("strict", [False, True], ids=["default", "strict"])
@pytest.mark.parametrize("standard", ["CL1.2", "CL2.0", "CL3.0"])
def test_opencl_compiles(standard, strict, pieces, tmp_path):
    calls = (EXACT + FAST + VENDOR + EXACT_F64 + VENDOR_F64)[2 * int(standard[2]) - 2 + strict :: 6]
    source = tmp_path / "pieces.cl"
    source.write_text(pieces("opencl", calls) + kernels("opencl", calls))
    flags = ["--target=spir64", f"-cl-std={standard}", "-O0", "-S", "-emit-llvm", "-o-"]
    code = clang_opencl("clang", source, *flags, *["-DLB_STRICT_FLAGS"] * strict)
    assert all(f"@run_{call.name}(" in code for call in calls)


def test_relaxed_opencl_refuses_vendor_mode(program):
    source = program("opencl", [Call("exp", mode="vendor")])
    with pytest.raises(AssertionError, match="vendor mode needs strict flags"):
        clang_opencl("clang", source, "--target=spir64", "-fsyntax-only", "-cl-fast-relaxed-math")


@pytest.mark.parametrize(
    ("share", "flags"), [(0, "-cl-fast-relaxed-math"), (2, "-DLB_STRICT_FLAGS")]
)
def test_opencl_gives_the_oracles_bits_on_pocl(share, flags, program, expect_oracle, tmp_path):
    if not POCL.is_file():
        pytest.skip("needs PoCL (pocl-opencl-icd)")
    calls = [call for call in WITHOUT_F64 if call.mode == "exact"][share::5]
    calls += EXACT_F64[share::9]
    np.savez(tmp_path / "in.npz", **{call.name: operands(call) for call in calls})
    env = {**os.environ, "OCL_ICD_VENDORS": str(POCL), "POCL_CACHE_DIR": str(tmp_path)}
    files = [tmp_path / "in.npz", tmp_path / "out.npz"]
    run(sys.executable, HERE / "run_opencl.py", program("opencl", calls), flags, *files, env=env)
    results = np.load(tmp_path / "out.npz")
    expect_oracle(calls, lambda call, _rows: results[call.name])


def test_pieces_of_two_versions_do_not_mix(lastbit, emit):
    version = lastbit("--version").stdout.split()[1].replace(".", "_")
    other = emit("c", [Call("log")]).replace(f"_{version}_", "_99_0_0_")
    done = subprocess.run(
        ["cc", "-E", "-"],
        input=emit("c", [Call("exp")]) + other,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode != 0
    assert "differ in version or target" in done.stderr
