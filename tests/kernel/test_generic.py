"""The generic names in C11 and C++, and CUDA's types. The programs need no GPU."""

import ctypes
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from binary32 import ROOT
from probing import WARNINGS, need, nvcc, run

pytestmark = pytest.mark.long

COMPILERS = ["gcc -std=c11", "clang -std=c17", "g++ -xc++ -std=c++11", "clang++ -xc++ -std=c++20"]
PROGRAM = r"""
#include <stdio.h>
#include <lastbit/lastbit.h>
int main(void)
{
    const float x = 2.5f;
    volatile float y = 1.5f;
    float steps = 0;
    lb_f16 h = lb_pow(lb_f32_to_f16(x), lb_f32_to_f16(y));
    lb_bf16 b = lb_fma_vendor(lb_f32_to_bf16(x), lb_f32_to_bf16(y), lb_f32_to_bf16(x));
    float f = lb_sqrt(lb_add_fast(steps++, 4.0f));
    double d = lb_div(lb_sqrt_vendor(1.0), lb_add_fast(1.0, 2.0));
    printf("%x %x %g %g %a %a\n", h.bits, b.bits, f, steps, lb_pow(x, y), d);
    return 0;
}
"""
REFUSED = ["lb_pow(f, 2)", "lb_div(2.0, 1)", "lb_exp(1)", "lb_sqrt(1.0L)", "lb_div(f, 2.0)"]
REFUSED += ["lb_pow(h, f)", "lb_add_fast(h, b)", "lb_fma(h, h, b)", "lb_exp(h.bits)"]


def complaints(command, source):
    need(command[0])
    words = [*command, f"-I{ROOT / 'include'}", source]
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    return done.stderr


@pytest.mark.parametrize("compiler", COMPILERS)
def test_the_type_is_picked_and_operands_are_evaluated_once(lastbit, tmp_path, compiler):
    need(compiler.split()[0])
    (tmp_path / "main.c").write_text(PROGRAM)
    libraries = lastbit.path.parent.parent / "lib"
    link = [f"-L{libraries}", "-llastbit", f"-Wl,-rpath,{libraries}", "-o", tmp_path / "main"]
    run(
        *compiler.split(),
        *WARNINGS,
        "-Wpedantic",
        "-I",
        ROOT / "include",
        tmp_path / "main.c",
        *link,
    )
    assert run(tmp_path / "main") == "43e8 40c8 2 1 0x1.f9f6e4p+1 0x1.5555555555555p-2\n"


@pytest.mark.parametrize("compiler", COMPILERS)
def test_nothing_is_converted(tmp_path, compiler):
    source = tmp_path / "refused.c"
    for call in REFUSED:
        function = f"void use(float f, lb_f16 h, lb_bf16 b) {{ {call}; }}"
        source.write_text(f"#include <lastbit/lastbit.h>\n{function}\n")
        said = complaints([*compiler.split(), "-fsyntax-only"], source)
        assert "all float, all f16 or all bf16" in said, call


@pytest.mark.parametrize("compiler", COMPILERS)
def test_an_operation_without_f64_refuses_doubles(tmp_path, compiler):
    source = tmp_path / "refused.c"
    function = "double use(double d) { return lb_gelu(d) + lb_atan2_fast(d, d); }"
    source.write_text(f"#include <lastbit/lastbit.h>\n{function}\n")
    said = complaints([*compiler.split(), "-fsyntax-only"], source)
    assert "lb_gelu is not available for double" in said
    assert re.search("lb_atan2(_fast)? is not available for double", said)


HEADERS = ["<lastbit/lastbit.h>", "<cuda_fp16.h>", "<cuda_bf16.h>"]
CUDA_PROGRAM = r"""
#include <stdio.h>
template <class T> __host__ __device__ T chain(T x, T y) { return lb_sqrt_fast(lb_mul(x, y)); }
__global__ void kernel(__half *h, __half2 *h2, __nv_bfloat16 *b, __nv_bfloat162 *b2, float *f)
{
    *h = chain(*h, *h), *h2 = chain(*h2, *h2), *b = chain(*b, *b), *b2 = chain(*b2, *b2);
    *f = lb_f16_to_f32(lb_exp_f16(*h)) + lb_bf16_to_f32(*b) + chain<double>(*f, 3);
}
__global__ void lanes(float2 *two, float4 *four)
{
    *two = chain(*two, two[1]), *four = lb_fma_f32(chain(*four, four[1]), *four, *four);
}
int main()
{
    float4 four = lb_exp2_vendor(chain(make_float4(1, 2, 3, 4), make_float4(1, 2, 3, 4)));
    float2 two = lb_sub_f32(make_float2(5, 7), make_float2(1, 2));
    printf("%g %g %g %g %g %g\n", four.x, four.y, four.z, four.w, two.x, two.y);
    __half2 h = lb_pow_vendor(__floats2half2_rn(2.5f, 4), __floats2half2_rn(1.5f, 0.5f));
    __nv_bfloat162 b = chain(__floats2bfloat162_rn(2, 3), __floats2bfloat162_rn(8, 27));
    printf("%g %g %g %g %g\n", lb_f16_to_f32(h.x), lb_f16_to_f32(h.y), lb_bf16_to_f32(b.x),
           lb_bf16_to_f32(b.y), lb_exp2_vendor(3.0f) * chain(0.5, 2.0));
}
"""


@pytest.mark.parametrize("order", [1, -1])
def test_cudas_types_in_either_order(lastbit, tmp_path, order):
    source = tmp_path / "main.cu"
    source.write_text("".join(f"#include {name}\n" for name in HEADERS[::order]) + CUDA_PROGRAM)
    libraries = lastbit.path.parent.parent / "lib"
    link = ["-L", libraries, "-llastbit", "-Xlinker", f"-rpath={libraries}"]
    nvcc("-Xcompiler", ",".join(WARNINGS), source, *link, "-o", tmp_path / "main")
    assert run(tmp_path / "main") == "2 4 8 16 4 5\n3.95312 2 4 9 8\n"


def test_vendor_device_code_needs_its_emitted_text(lastbit, tmp_path):
    header = "#include <lastbit/lastbit.h>\n"
    kernel = "__global__ void k(float *x) { *x = lb_exp_vendor(*x) + lb_exp_f32_vendor(x[1]); }\n"
    source = tmp_path / "kernel.cu"
    command = ["nvcc", "-cubin", "-o", tmp_path / "kernel.cubin"]
    source.write_text(header + kernel)
    assert "lastbit_emit_exp__type_f32__mode_vendor" in complaints(command, source)
    emitted = lastbit("emit", "exp", "--mode=vendor", "--target=cuda").stdout
    for text in [header + emitted, emitted + header]:
        source.write_text(text + kernel)
        nvcc(*command[1:], source)


def nvrtc(text):
    """Whether NVRTC compiles the text, and its log."""
    need("nvcc")
    toolkit = Path(shutil.which("nvcc")).resolve().parent.parent
    if not (toolkit / "lib64/libnvrtc.so").exists():
        pytest.skip("needs NVRTC beside nvcc")
    library = ctypes.CDLL(str(toolkit / "lib64/libnvrtc.so"))
    program, log = ctypes.c_void_p(), ctypes.create_string_buffer(1 << 20)
    assert library.nvrtcCreateProgram(ctypes.byref(program), text.encode(), b"k.cu", 0, 0, 0) == 0
    folders = [f"-I{folder / 'include'}".encode() for folder in (ROOT, toolkit)]
    status = library.nvrtcCompileProgram(program, 2, (ctypes.c_char_p * 2)(*folders))
    library.nvrtcGetProgramLog(program, log)
    library.nvrtcDestroyProgram(ctypes.byref(program))
    return status == 0, log.value.decode()


@pytest.mark.parametrize("order", [1, -1])
def test_cudas_types_in_nvrtc(order):
    kernel = CUDA_PROGRAM[CUDA_PROGRAM.index("template") : CUDA_PROGRAM.index("int main")]
    includes = "".join(f"#include {name}\n" for name in HEADERS[::order])
    assert nvrtc(includes + kernel.replace("__host__ ", "")) == (True, "")


def test_nvrtc_says_how_to_get_vendor_mode():
    kernel = "__global__ void k(lb_bf16 *x) { *x = lb_gelu_vendor(*x); }"
    compiled, log = nvrtc(f"#include <lastbit/lastbit.h>\n{kernel}")
    assert not compiled
    assert "lastbit emit gelu --type bf16 --mode vendor --target cuda" in log


def test_nvrtc_refuses_an_operation_without_f64():
    kernel = "__global__ void k(double *x) { *x = lb_gelu(*x); }"
    compiled, log = nvrtc(f"#include <lastbit/lastbit.h>\n{kernel}")
    assert not compiled
    assert "lb_gelu is not available for double" in log
