"""examples/python, and the benchmark of the NumPy functions."""

import ctypes
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.long

ROOT = Path(__file__).resolve().parents[2]
POCL = Path("/etc/OpenCL/vendors/pocl.icd")


def output_of(script, *arguments, **environment):
    command = [sys.executable, ROOT / script, *arguments]
    printed = subprocess.check_output(command, env=os.environ | environment, text=True)
    print(printed)
    return printed


def test_pyopencl(tmp_path):
    pytest.importorskip("pyopencl")
    if not POCL.is_file():
        pytest.skip("needs the OpenCL runtime 'pocl'")
    shutil.copy(POCL, tmp_path)
    printed = output_of(
        "examples/python/pyopencl_kernel.py",
        OCL_ICD_VENDORS=f"{tmp_path}/",
        XDG_CACHE_HOME=str(tmp_path),
    )
    assert re.fullmatch(r"lb_exp_f32: 0 of \d+ wrong\nexp: [1-9]\d* of \d+ wrong\n", printed)


@pytest.mark.gpu
def test_cupy(tmp_path):
    pytest.importorskip("cupy")
    printed = output_of("examples/python/cupy_kernel.py", CUPY_CACHE_DIR=str(tmp_path))
    ours, cudas = printed.splitlines()
    assert re.fullmatch(r"lb_pow_f32: 0 of \d+ wrong, 0 flushed to zero", ours)
    assert re.fullmatch(r"powf: [1-9]\d* of \d+ wrong, [1-9]\d* flushed to zero", cudas)


def ptx_as_cupy_13_makes_it(source, options):
    """NVRTC's PTX, or else its log."""
    nvcc = shutil.which("nvcc")
    library = nvcc and Path(nvcc).resolve().parent.parent / "lib64/libnvrtc.so"
    if not library or not library.exists():
        pytest.skip("needs NVRTC beside nvcc")
    # NVRTC opens this by its name alone, which needs it loaded or on the loader's path.
    ctypes.CDLL(str(next(library.parent.glob("libnvrtc-builtins.so.*"))))
    nvrtc, program = ctypes.CDLL(str(library)), ctypes.c_void_p()
    standard = [] if any("-std=c++" in each for each in options) else ["--std=c++11"]
    words = [each.encode() for each in (*options, *standard, "-ftz=true")]
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), source.encode(), b"k.cu", 0, None, None)
    failed = nvrtc.nvrtcCompileProgram(program, len(words), (ctypes.c_char_p * len(words))(*words))
    text = ctypes.create_string_buffer(1 << 22)
    (nvrtc.nvrtcGetProgramLog if failed else nvrtc.nvrtcGetPTX)(program, text)
    nvrtc.nvrtcDestroyProgram(ctypes.byref(program))
    return text.value.decode()


def test_the_cupy_kernel_compiles():
    example = runpy.run_path(str(ROOT / "examples/python/cupy_kernel.py"))
    assert ".entry power(" in ptx_as_cupy_13_makes_it(example["source"](), example["OPTIONS"])
    assert "pass --std=c++17" in ptx_as_cupy_13_makes_it(example["source"](), ())


def test_the_benchmark_times_lastbit_beside_numpy_and_c():
    options = ["--type=f32", "--count=1000", "--repeats=3", "--json"]
    with_numpy, alone = json.loads(output_of("bench/numpy_calls.py", "pow", "erf", *options))
    assert {"float", "1", "large[::2]", "over C"} <= with_numpy["cases"].keys()
    assert (alone["op"], list(alone["cases"])) == ("erf", ["over C"])


def test_the_benchmark_of_interfaces_has_a_row_for_each():
    pytest.importorskip("torch")
    interfaces = ["scalar", "array", "emitted", "numpy", "torch"]
    options = ["pow", "--type", "f32", "--mode", "exact", "--count", "100", "--json"]
    rows = json.loads(output_of("bench/interfaces.py", *options, "--interface", *interfaces))
    assert [(row["interface"], row["same"]) for row in rows] == [(n, True) for n in interfaces]
    assert all(row["ns"] > 0 and row["peer_ns"] > 0 for row in rows)


def test_the_plot_has_a_bar_for_each_transcendental_function():
    pytest.importorskip("matplotlib")
    command = [Path(sys.executable).with_name("lastbit"), "bench", "exp", "add", "--json"]
    report = json.loads(subprocess.check_output(command))
    (ratios,) = runpy.run_path(str(ROOT / "bench/plot.py"))["panels"](report).values()
    rows = {(row["op"], row["contender"], row["inputs"]): row for row in report["results"]}
    assert ratios == {"exp": rows["exp", "sleef", "ordinary"]["time_ratio"]}


def test_the_benchmark_times_a_sum_beside_numpys():
    (row,) = json.loads(output_of("bench/reductions.py", "dot", "--quick", "--json"))["rows"]
    assert (row["work"], row["data"], len(row["cases"])) == ("dot", "Gaussian", 3)
    assert row["ratio"] > 0
