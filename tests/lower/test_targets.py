"""The functions compile for GPUs that we cannot run, and only the fp64 variant holds a double.

LLVM IR is searched for every function; the slower compilers each get a share of them.
Each search for a double also runs on the fp64 variant, which shows that it can find one.
"""

import re
import struct
import subprocess
import zlib
from pathlib import Path

import pytest
from catalogued import EXACT_F64, FAST_F64, WITHOUT_F64, Call
from compiling import WARNINGS, assert_kernels, clang_opencl, kernels, run, tool

pytestmark = pytest.mark.matrix
AMD_DOUBLE = re.compile(r"\bv_\w+_f64")

# A variant's flags, and whether it uses fp64 on a device that has it.
opencl_variants = pytest.mark.parametrize(
    ("flags", "fp64"), [([], False), (["-DLB_STRICT_FLAGS"], True)], ids=["default", "strict"]
)


@pytest.fixture
def calls(request):
    """A share that differs from test to test, and one function that has an estimate in doubles."""
    share = WITHOUT_F64[zlib.crc32(request.node.name.encode()) % 13 :: 13]
    return list(dict.fromkeys([Call("exp"), *share]))


@pytest.mark.parametrize(
    ("flags", "fp64"),
    [
        ([], False),
        (["-DLB_STRICT_FLAGS"], True),
        (["-DLB_STRICT_FLAGS", "-DLB_USE_FP64=1"], True),
        (["-DLB_STRICT_FLAGS", "-DLB_USE_FP64=0"], False),
        (["-DLB_STRICT_FLAGS", "-Xclang", "-cl-ext=-cl_khr_fp64"], False),
    ],
    ids=str,
)
def test_llvm_ir(flags, fp64, program):
    """Unoptimised, since a compiler without fp64 refuses even a double that it could remove."""
    calls = WITHOUT_F64[len(flags) :: 4] if flags else WITHOUT_F64
    options = ["--target=spir64", "-cl-std=CL1.2", "-O0", "-S", "-emit-llvm", "-o-"]
    code = clang_opencl("clang", program("opencl", calls), *options, *flags)
    assert_kernels(code, calls)
    assert bool(re.search(r"\bdouble\b", code)) == fp64


@opencl_variants
def test_spirv(flags, fp64, calls, program, tmp_path):
    bitcode, module = tmp_path / "all.bc", tmp_path / "all.spv"
    options = ["--target=spir64", "-cl-std=CL1.2", "-O0", "-Xclang", "-no-opaque-pointers"]
    clang_opencl(
        "clang-15", program("opencl", calls), *options, *flags, "-c", "-emit-llvm", "-o", bitcode
    )
    run("llvm-spirv-15", "--spirv-max-version=1.0", bitcode, "-o", module)
    run("spirv-val", "--target-env", "opencl1.2", module)
    code = run("spirv-dis", module)
    assert_kernels(code, calls)
    assert ("OpCapability Float64" in code) == fp64


def ocloc(gpu, source, flags):
    options = ["-device", gpu, "-options", f"-Werror {flags}", "-out_dir", source.parent / "out"]
    words = [tool("ocloc"), "compile", "-file", source, *options]
    return subprocess.run(words, capture_output=True, text=True, cwd=source.parent, check=False)


@pytest.mark.parametrize("flags", ["", "-DLB_STRICT_FLAGS"], ids=["default", "strict"])
@pytest.mark.parametrize("gpu", ["dg2", "pvc"])
def test_intel(gpu, flags, calls, program, tmp_path):
    done = ocloc(gpu, program("opencl", calls), flags)
    assert done.returncode == 0, done.stdout + done.stderr
    (binary,) = tmp_path.glob("out/*.bin")
    assert_kernels(binary.read_text("latin-1"), calls)


def test_intel_dg2_refuses_the_fp64_variant(calls, program):
    done = ocloc("dg2", program("opencl", calls), "-DLB_STRICT_FLAGS -DLB_USE_FP64=1")
    assert done.returncode != 0
    assert "this device has no fp64" in done.stdout + done.stderr


def rocm_libraries():
    for folder in Path("/usr/lib").glob("*/amdgcn/bitcode"):
        return f"--rocm-device-lib-path={folder}"
    pytest.skip("needs rocm-device-libs")


@opencl_variants
def test_amd(flags, fp64, calls, program):
    options = ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-O2", "-S", "-o-"]
    code = clang_opencl("clang-15", program("opencl", calls), *options, rocm_libraries(), *flags)
    assert_kernels(code, calls)
    assert bool(AMD_DOUBLE.search(code)) == fp64


def test_emitted_c_is_hip_device_code(calls, emit, tmp_path):
    if not Path("/usr/include/hip/hip_runtime.h").is_file():
        pytest.skip("needs HIP's headers (libamdhip64-dev)")
    pragma = "#pragma clang force_cuda_host_device"
    source = tmp_path / "all.hip"
    source.write_text(
        f"#include <hip/hip_runtime.h>\n{pragma} begin\n{emit('c', calls)}{pragma} end\n"
        + kernels("cuda", calls)
    )
    options = ["--offload-arch=gfx90a", "--cuda-device-only", "--rocm-path=/usr", rocm_libraries()]
    code = run("clang-15", *options, *WARNINGS, "-O2", "-S", "-o-", source)
    assert_kernels(code, calls)
    assert not AMD_DOUBLE.search(code)


@pytest.mark.parametrize(
    ("architecture", "flags", "fp64"),
    [
        *[(number, [], False) for number in (75, 80, 89, "100f", 120)],
        *[(number, [], True) for number in (90, "100a")],
        (90, ["-DLB_USE_FP64=0"], False),
        (86, ["-DLB_USE_FP64=1"], True),
    ],
    ids=str,
)
def test_ptx(architecture, flags, fp64, calls, program):
    if f"sm_{architecture}".rstrip("af") not in run("nvcc", "--list-gpu-code").split():
        pytest.skip(f"this nvcc does not know sm_{architecture}")
    source = program("cuda", calls)
    ptx = source.with_suffix(".ptx")
    options = [f"-arch=sm_{architecture}", "-Werror", "all-warnings", "-ptx", "-o", ptx]
    run("nvcc", *options, *flags, source)
    assert_kernels(ptx.read_text(), calls)
    # nvcc keeps __constant__ variables that nothing reads.
    code = re.sub(r"^\.const .*", "", ptx.read_text(), flags=re.MULTILINE)
    assert (".f64" in code) == fp64


@pytest.fixture
def doubles(request):
    return (EXACT_F64 + FAST_F64)[zlib.crc32(request.node.name.encode()) % 7 :: 7]


@pytest.mark.parametrize("flags", ["", "-DLB_STRICT_FLAGS"], ids=["default", "strict"])
def test_f64_for_amd_and_intel(flags, doubles, program):
    source = program("opencl", doubles)
    options = ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-O2", "-S", "-o-", *flags.split()]
    assert_kernels(clang_opencl("clang-15", source, *options, rocm_libraries()), doubles)
    done = ocloc("pvc", source, flags)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.usefixtures("lowering")
def test_every_f64_function_is_ptx(emit, tmp_path):
    calls = EXACT_F64 + FAST_F64
    source = tmp_path / "all.ptx"
    source.write_text(".version 8.0\n.target sm_75\n.address_size 64\n" + emit("ptx", calls))
    run("ptxas", "-arch=sm_75", "-Werror", "-c", "-O0", source, "-o", tmp_path / "all.o")
    assert re.findall(r"\.func .* (lb_\w+)", source.read_text()) == [call.name for call in calls]


# Enough of NVIDIA's compiler for ptxas to accept clang's output, which is not run.
AS_NVIDIA = [
    "--target=nvptx64-nvidia-nvcl",
    "-march=sm_80",
    "-D__NV_CL_C_VERSION=120",
    "-Dasm=__asm__",
]
BUILT_INS = "#define clz __builtin_clzl\n#define mul_hi(a, b) ((a) * (b))\n"
BUILT_INS += "#define upsample(high, low) ((ulong)(high) << 32 | (low))\n"


@pytest.mark.parametrize("op", ["exp", "log", "sin", "tan", "erf"])
def test_nvidias_opencl_has_the_same_tables_in_global_memory(op, emit, tmp_path):
    calls = [call for call in EXACT_F64 if call.op == op]
    source, ptx = tmp_path / "one.cl", tmp_path / "one.ptx"
    text = emit("opencl", calls)
    kernel = f"kernel void k(global double *y, constant double *x) {{ *y = lb_{op}_f64(*x); }}\n"
    source.write_text(BUILT_INS + text + kernel)
    clang_opencl("clang", source, *AS_NVIDIA, "-O2", "-S", "-o", ptx)
    run("ptxas", "-arch=sm_80", "-c", ptx, "-o", tmp_path / "one.o")

    in_ptx = {
        tuple(struct.unpack(">d", bytes.fromhex(word[2:]))[0] for word in words.split(", "))
        for words in re.findall(r"\.global .* lbi_rows\[\] = \{(.*?)\}", ptx.read_text())
    }
    in_c = {
        tuple(map(float.fromhex, re.findall(r"-?0x[\w.]+p[-+]\d+", rows)))
        for rows in re.findall(r"aligned\(16\)\)\) = \{(.*?)\};", text, re.DOTALL)
    }
    assert in_ptx
    assert in_ptx <= in_c
    assert not re.search(r"\.const .*(_f64_rows|_step)", ptx.read_text())
