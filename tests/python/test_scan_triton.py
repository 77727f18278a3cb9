"""lastbit scan on Triton's and Inductor's caches. Triton compiles without a GPU."""

import os
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

pytest.importorskip("torch")
triton = pytest.importorskip("triton")

sys.path.append(str(Path(__file__).parents[1] / "scan"))

import triton.language as tl  # noqa: E402
import triton_applications  # noqa: E402
from scan_program import PROGRAM, scan  # noqa: E402
from scanning import disagreements  # noqa: E402
from triton.backends.compiler import GPUTarget  # noqa: E402
from triton.language.extra import libdevice  # noqa: E402
from triton.language.extra.cuda import libdevice as cuda  # noqa: E402
from triton.language.extra.hip import libdevice as hip  # noqa: E402

import lastbit.triton as lbt  # noqa: E402

pytestmark = pytest.mark.long
NVIDIA, AMD = GPUTarget("cuda", 90, 32), GPUTarget("hip", "gfx942", 64)
UNARY = """exp exp10 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh asin acos atan asinh
    acosh atanh cbrt erf erfc erfinv lgamma""".split()


@triton.jit
def unary(p, function: tl.constexpr):
    at = p + tl.arange(0, 256)
    tl.store(at, function(tl.load(at)))


@triton.jit
def binary(p, function: tl.constexpr):
    at = p + tl.arange(0, 256)
    tl.store(at, function(tl.load(at), tl.load(at + 256)))


@triton.jit
def wide(p, function: tl.constexpr):
    """Each thread has several elements, which LLVM joins in vectors."""
    at = p + tl.arange(0, 1024)
    tl.store(at, function(tl.load(at)))


@triton.jit
def product(p, function: tl.constexpr):
    at = p + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :]
    tl.store(at, tl.dot(tl.load(at), tl.load(at + 4096), input_precision=function))


@triton.jit
def to_bytes(p, function: tl.constexpr):
    at = tl.arange(0, 512)
    narrow = tl.load(p + at).to(function)
    tl.store(p.to(tl.pointer_type(function)) + at, narrow)


@triton.jit
def truncate_first(x):
    return x.to(tl.float16, fp_downcast_rounding="rtz").to(tl.float8e4nv).to(tl.float32)


@triton.jit
def fast_into_precise(x, y):
    return hip.asin(tl.sqrt(x)) + hip.atan2(hip.fast_dividef(x, y), y) + hip.erfc(hip.fast_expf(y))


@triton.jit
def mixed(x, y):
    a = libdevice.tanh(x) + libdevice.erf(tl.sqrt(y))  # sqrt
    b = libdevice.pow(a, y) * tl.log(x / y)  # div
    c = tl.where(b > 20, b, libdevice.log1p(tl.exp(b)))  # exp
    return c + libdevice.exp(x) * tl.sigmoid(y)  # exp div


@triton.jit
def truncated(x, y):
    return libdevice.pow(x.to(tl.int32).to(tl.float32), y.to(tl.int32).to(tl.float32))


@triton.jit
def ours(x, y, mode: tl.constexpr):
    return lbt.pow(lbt.tanh(x, mode=mode), lbt.log(y, mode=mode), mode=mode)


@triton.jit
def exact(x, y):
    return ours(x, y, "exact")


@triton.jit
def vendor(x, y):
    return ours(x, y, "vendor")


@triton.jit
def fast(x, y):
    return ours(x, y, "fast")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    if not PROGRAM.is_file():
        pytest.skip("needs the lastbit program: build it, or set LASTBIT")
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    return tmp_path


def build(kernel, function, type="fp32", target=NVIDIA, **options):
    signature = {"p": f"*{type}", "function": "constexpr"}
    source = triton.compiler.ASTSource(kernel, signature, {"function": function})
    return triton.compile(source, target=target, options=options)


def both_stages(cache):
    """The results for the folder, and for the IR that it skips."""
    return scan(cache), scan(*cache.glob("*/*.llir"))


def kinds(result):
    return {(finding["rule"], finding["op"]) for finding in result["findings"]}


def test_libdevice_raises_no_alarm(cache):
    for name in UNARY:
        build(unary, getattr(cuda, name))
    for name in ("log", "tanh", "cbrt"):
        build(unary, getattr(cuda, name), "fp64")
    for function in (cuda.pow, cuda.atan2, cuda.hypot, cuda.fmod, tl.div_rn):
        build(binary, function)
    build(unary, tl.sqrt_rn)
    for result in both_stages(cache):
        assert result["kernels"] >= len(UNARY) + 9
        assert result["findings"] == []
        assert {note["rule"] for note in result["notes"]} == {"library-flush"}


def test_a_fused_kernel_shows_its_fast_parts_at_their_lines(cache):
    build(binary, mixed)
    lines = Path(__file__).read_text().splitlines()
    start = lines.index("def mixed(x, y):") + 1
    expected = {start + i + 1: set(lines[start + i].partition("#")[2].split()) for i in range(4)}
    for result in both_stages(cache):
        found = defaultdict(set)
        for finding in result["findings"]:
            assert (finding["kernel"], finding["source"]["file"]) == ("binary", __file__)
            found[finding["source"]["line"]].add(finding["op"])
        assert found == expected
    files = {Path(file["path"]).name: file for file in scan(cache)["files"]}
    assert files["binary.ptx"]["kernels"] == 1
    assert "another stage" in files["binary.llir"]["skipped"]


@pytest.mark.parametrize("flush", [True, False])
def test_functions_that_are_one_flushing_instruction(cache, flush):
    build(unary, cuda.rsqrt, enable_reflect_ftz=flush)
    build(unary, cuda.exp2, enable_reflect_ftz=flush)
    build(binary, cuda.div_rn, enable_reflect_ftz=flush)
    for result in both_stages(cache):
        assert kinds(result) == {("flush-to-zero", op) for op in ("rsqrt", "exp2", "div") if flush}


def test_arguments_through_integers(cache):
    build(binary, truncated)
    for result in both_stages(cache):
        assert {rule for rule, _ in kinds(result)} == {"integer-argument"}


@pytest.mark.parametrize("type", ["fp32", "fp16", "bf16"])
def test_lastbit_is_reported_in_fast_mode_only(cache, type):
    build(binary, exact, type)
    build(binary, vendor, type)
    for result in both_stages(cache):
        assert result["findings"] == result["notes"] == []
    build(binary, fast, type)
    for result in both_stages(cache):
        assert kinds(result) == {("approximate-function", "log"), ("approximate-function", "pow")}


def test_whole_kernels_are_as_labelled(cache):
    kernels = {
        name: kernel
        for name, kernel in vars(triton_applications).items()
        if isinstance(kernel, triton.JITFunction)
    }
    for kernel in kernels.values():
        source = triton.compiler.ASTSource(kernel, {"p": "*fp32", "q": "*fp32", "n": "i32"})
        triton.compile(source, target=NVIDIA)
    labels = {name: kernel.fn.__doc__ or "" for name, kernel in kernels.items()}
    for result in both_stages(cache):
        assert result["kernels"] >= len(kernels) > 20
        assert disagreements(result, labels) == {}


def test_amd(cache):
    build(binary, mixed, target=AMD)
    assert kinds(scan(cache)) == {("approximate-function", "exp"), ("approximate-root", "sqrt")}


AMD_UNARY = """rsqrt sqrt exp exp2 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh asin acos
    atan asinh acosh atanh erf erfc erfcx erfinv lgamma j0 j1 y0 y1 cyl_bessel_i0
    cyl_bessel_i1""".split()


@pytest.mark.parametrize(
    ("kernel", "type", "target"),
    [(unary, "fp32", AMD), (unary, "fp64", AMD), (wide, "fp32", GPUTarget("hip", "gfx90a", 64))],
    ids=["f32", "f64", "vectors"],
)
def test_amds_library_raises_no_alarm(cache, kernel, type, target):
    for name in AMD_UNARY:
        build(kernel, getattr(hip, name), type, target)
    for function in (hip.pow, hip.atan2, hip.hypot, hip.fmod):
        build(binary, function, type, target)
    result = scan(cache)
    assert result["kernels"] >= len(AMD_UNARY) + 4
    assert result["findings"] == []


def test_amds_fast_forms_are_found_inside_precise_ones(cache):
    build(binary, fast_into_precise, target=AMD)
    assert sorted(finding["op"] for finding in scan(cache)["findings"]) == ["div", "exp", "sqrt"]


@pytest.mark.parametrize(
    ("target", "instruction"),
    [
        (GPUTarget("cuda", 80, 32), "mma.sync"),
        (NVIDIA, "wgmma."),
        (GPUTarget("cuda", 100, 32), "tcgen05.mma"),
        (AMD, "llvm.amdgcn.mfma"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_products_in_tf32(cache, target, instruction):
    build(product, "ieee", target=target)
    build(product, None, "fp16", target)
    assert scan(cache)["findings"] == []
    build(product, "tf32", target=target)
    for result in both_stages(cache):
        assert kinds(result) == {("tf32", "matmul")}
        assert any(finding["instruction"].startswith(instruction) for finding in result["findings"])


def test_conversions_to_fp8(cache):
    for target in (
        GPUTarget("cuda", 80, 32),
        GPUTarget("cuda", 89, 32),
        GPUTarget("hip", "gfx950", 64),
    ):
        for type in ("fp32", "bf16"):
            build(to_bytes, tl.float8e5, type, target)
    for result in both_stages(cache):
        assert result["findings"] == []
    build(unary, truncate_first, target=GPUTarget("cuda", 89, 32))
    for result in both_stages(cache):
        assert kinds(result) == {("double-rounding", "convert")}


@pytest.mark.parametrize(
    ("target", "ending", "lines"),
    [(NVIDIA, "cubin", "0"), (NVIDIA, "cubin", "1"), (AMD, "hsaco", "0")],
)
def test_only_a_kernels_own_machine_code_passes_unread(cache, monkeypatch, target, ending, lines):
    monkeypatch.setenv("TRITON_DISABLE_LINE_INFO", lines)
    build(unary, tl.abs, target=target)
    build(wide, tl.abs, target=target)
    assert scan(cache)["complete"]
    (own,), (other,) = cache.glob(f"*/unary.{ending}"), cache.glob(f"*/wide.{ending}")
    shutil.copy(other, own)
    assert [file["path"] for file in scan(cache, status=2)["files"] if file["error"]] == [str(own)]


def test_another_build_of_the_same_kernel_is_unread_code(cache):
    clean = Path(build(unary, tl.abs).metadata_group["unary.cubin"])
    clean.write_bytes(build(unary, tl.exp).asm["cubin"])
    assert not scan(clean.parent, status=2)["complete"]


INDUCTOR = """
import torch
x = torch.rand(4096, device="cuda") + 1
torch.compile(lambda x: {})(x)
"""


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("torch.tanh(x) + torch.erf(x) * torch.pow(x, x) + torch.log1p(x)", set()),
        ("torch.tanh(x) / torch.erf(x)", {("approximate-division", "div")}),
    ],
)
def test_a_real_cache_of_inductor(cache, expression, expected):
    (cache / "model.py").write_text(INDUCTOR.format(expression))
    folder = cache / "inductor"
    env = {
        **os.environ,
        "TORCHINDUCTOR_CACHE_DIR": str(folder),
        "TORCHINDUCTOR_COMPILE_THREADS": "1",
    }
    del env["TRITON_CACHE_DIR"]
    subprocess.run([sys.executable, cache / "model.py"], env=env, check=True)
    result = scan(folder)
    assert result["kernels"] >= 1
    assert kinds(result) == expected
    for finding in result["findings"]:
        assert finding["kernel"].startswith("triton_poi_fused")
        source = Path(finding["source"]["file"]).read_text().splitlines()
        assert "/" in source[finding["source"]["line"] - 1]
