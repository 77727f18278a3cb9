"""The CUDA that TVM generates, compiled with TVM's flags and run.

For a GPU machine without TVM, write the kernels elsewhere with tvm_programs.py, and name their
folder in LASTBIT_TVM_KERNELS.
"""

import contextlib
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from operands import NAMES, assert_same, bits, dtype, operands

import lastbit

pytestmark = pytest.mark.long

EXACT = ["exact_f32", "exact_f16", "exact_bf16", "exact_f64", "widened_bf16", "widened_to_bf16"]
EXACT += [f"from_{type}" for type in NAMES]


class Kernels:
    """The folder that tvm_programs.write_cuda wrote."""

    def __init__(self, folder, scratch):
        self.folder, self.scratch = folder, scratch
        self.index = json.loads((folder / "kernels.json").read_text())

    def source(self, name):
        return (self.folder / f"{name}.cu").read_text()

    def cubin(self, name, compiler):
        """The compiler "strict" is nvcc without --use_fast_math."""
        if compiler == "nvrtc":
            return self.folder / f"{name}.cubin"
        path = self.scratch / f"{name}_{compiler}.cubin"
        flags = list(self.index["nvcc"])
        if compiler == "strict":
            flags.remove("--use_fast_math")
        if not path.exists():
            command = ["nvcc", *flags, "-o", path, self.folder / f"{name}.cu"]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            assert done.returncode == 0, done.stderr
        return path

    def parameters(self, name, op):
        """Which of x, y, z and out each parameter of the kernel is."""
        declared = re.search(rf"\brun_{op}_kernel\((.*?)\)", self.source(name))[1]
        return [each.split()[-1].removesuffix("_ptr") for each in declared.split(",")]

    def results(self, name, compiler):
        """For each operation: its name, its operands, and the GPU's results."""
        cupy = pytest.importorskip("cupy")
        loaded = cupy.RawModule(path=str(self.cubin(name, compiler)))
        module = (self.index["modules"] | self.index["arithmetic"])[name]
        count, threads = self.index["count"], self.index["threads"]
        for op, lanes in module["lanes"].items():
            arrays = operands(op if name in self.index["modules"] else "add", module["type"], count)
            buffers = {key: cupy.asarray(bits(each)) for key, each in zip("xyz", arrays)}
            result = dtype(op.removeprefix("to_") if op.startswith("to_") else module["type"])
            buffers["out"] = cupy.zeros(count, f"u{result.itemsize}")
            arguments = tuple(buffers[each] for each in self.parameters(name, op))
            kernel = loaded.get_function(f"run_{op}_kernel")
            kernel((count // (threads * lanes),), (threads,), arguments)
            yield op, arrays, buffers["out"].get().view(result)


@pytest.fixture(scope="module")
def kernels(tmp_path_factory, has_gpu):
    if not shutil.which("nvcc"):
        pytest.skip("needs nvcc")
    scratch = tmp_path_factory.mktemp("tvm")
    if "LASTBIT_TVM_KERNELS" in os.environ:
        return Kernels(Path(os.environ["LASTBIT_TVM_KERNELS"]), scratch)
    pytest.importorskip("tvm")
    import tvm_programs

    capability = pytest.importorskip("cupy").cuda.Device().compute_capability if has_gpu else 90
    tvm_programs.write_cuda(scratch, f"sm_{capability}", 1 if has_gpu else 5)
    return Kernels(scratch, scratch)


def test_tvm_compiles_every_kernel_under_fast_math(kernels):
    assert "--use_fast_math" in kernels.index["nvcc"]
    for name, module in kernels.index["modules"].items():
        source, cubin = kernels.source(name), kernels.cubin(name, "nvrtc").read_bytes()
        for op in module["lanes"]:
            assert f"run_{op}_kernel".encode() in cubin
            parts = (module["type"], op) if op.startswith("to_") else (op, module["type"])
            assert ("tvm_lb_" + "_".join(parts) in source) == (not name.startswith("stock"))
            assert sorted(kernels.parameters(name, op)) == [
                "out",
                *"xyz"[: lastbit.ops()[op].arity],
            ]
    assert "tvm_lb_pow_bf16_widened(" in kernels.source("widened_bf16")
    for name in ("widened_bf16", "vendor_f32"):
        assert b"run_pow_kernel" in kernels.cubin(name, "nvcc").read_bytes()


@pytest.mark.parametrize("type", NAMES)
@pytest.mark.parametrize("enabled", [False, True])
def test_constants_and_expressions_compile_at_every_width(type, enabled):
    if not shutil.which("nvcc"):
        pytest.skip("needs nvcc")
    tvm = pytest.importorskip("tvm")
    from tvm_programs import compile_as_tvm_does, cuda_source, program

    def rule(x, y):
        return lastbit.tvm.mul(0.1, lastbit.tvm.mul(lastbit.tvm.mul(x, 3), x * y)) + tvm.tirx.max(
            x, y
        )

    widths = [1, 2, 4] if type in ("f32", "f64") else [1, 2, 4, 8]
    programs = {f"by_{each}": program(f"by_{each}", rule, 2, type, each, True) for each in widths}
    with lastbit.tvm.enable() if enabled else contextlib.nullcontext():
        cubin = compile_as_tvm_does(cuda_source(tvm.IRModule(programs), "sm_90"), "sm_90")
    assert all(f"{name}_kernel".encode() in cubin for name in programs)


@pytest.mark.gpu
@pytest.mark.parametrize("compiler", ["nvrtc", "nvcc"])
@pytest.mark.parametrize("name", EXACT)
def test_exact_mode_gives_the_bits_of_the_cpu(kernels, name, compiler):
    for op, arrays, got in kernels.results(name, compiler):
        assert_same(got, getattr(lastbit, op)(*arrays), op)


@pytest.mark.gpu
@pytest.mark.parametrize("compiler", ["nvrtc", "nvcc"])
@pytest.mark.parametrize("type", ["f32", "f64"])
def test_vendor_mode_is_stock_tvm_without_fast_math(kernels, type, compiler):
    strict = kernels.results(f"stock_{type}", "strict")
    for (op, _, got), (_, _, right) in zip(kernels.results(f"vendor_{type}", compiler), strict):
        # Which NaN an operation on doubles hands on is the compiler's choice.
        kept = ~(np.isnan(got) & np.isnan(right) & (type == "f64"))
        assert_same(got[kept], right[kept], op)


@pytest.mark.gpu
@pytest.mark.parametrize("compiler", ["nvrtc", "nvcc"])
def test_tvms_own_arithmetic_is_exact(kernels, compiler):
    for name in kernels.index["arithmetic"]:
        with np.load(kernels.folder / f"{name}.npz") as right:
            for op, _, got in kernels.results(name, compiler):
                assert_same(bits(got), right[op], f"{name} {op}")


@pytest.mark.gpu
def test_fast_mode_in_f64_is_near(kernels):
    for op, arrays, got in kernels.results("fast_f64", "nvrtc"):
        tame = np.all([(each > 0.01) & (each < 1.5) for each in arrays], axis=0)
        right = getattr(lastbit, op)(*arrays)
        np.testing.assert_allclose(got[tame], right[tame], 1e-13, err_msg=op)


@pytest.mark.gpu
@pytest.mark.parametrize("name", ["stock_f32", "fast_f32"])
def test_stock_tvm_and_fast_mode_are_near_but_not_exact(kernels, name):
    for op, arrays, got in kernels.results(name, "nvrtc"):
        right = getattr(lastbit, op)(*arrays)
        tame = np.all([(each > 0.01) & (each < 1.5) for each in arrays], axis=0)
        wrong = np.count_nonzero(got[tame] != right[tame])
        print(f"{name} {op}: {wrong} of {tame.sum()} results on (0.01, 1.5) are not exact")
        assert wrong > 0, op
        np.testing.assert_allclose(got[tame], right[tame], 1e-4, 1e-5, err_msg=op)
