"""lastbit.triton without a GPU: compiled for NVIDIA and AMD, and run in the interpreter."""

import os
import subprocess
import sys

import pytest

torch = pytest.importorskip("torch")
triton = pytest.importorskip("triton")

import triton_kernels  # noqa: E402
from triton.backends.compiler import GPUTarget  # noqa: E402

import lastbit  # noqa: E402
import lastbit.triton as lbt  # noqa: E402

pytestmark = pytest.mark.long
NVIDIA, AMD = GPUTarget("cuda", 90, 32), GPUTarget("hip", "gfx942", 64)
POINTERS = {"f32": "*fp32", "f16": "*fp16", "bf16": "*bf16", "f64": "*fp64"}


def build(kernel, target, signature, **constants):
    signature = {**signature, **dict.fromkeys(constants, "constexpr")}
    return triton.compile(triton.compiler.ASTSource(kernel, signature, constants), target=target)


def build_call(name, target, type="f32", mode="exact", **other_types):
    result = name.removeprefix("to_") if name.startswith("to_") else type
    pointers = {"out": POINTERS[result], **dict.fromkeys("xyz", POINTERS[type]), **other_types}
    return build(
        triton_kernels.apply,
        target,
        {**pointers, "n": "i32"},
        function=getattr(lbt, name),
        arity=lastbit.ops()[name].arity,
        mode=mode,
    )


# Every function once, the types in turn; and pow, the largest, in the other types and modes.
CALLS = [
    (name, "f64" if name == "to_f32" else "f32" if "to_" in name else ("f32", "f16", "bf16")[i % 3])
    for i, name in enumerate(lastbit.ops())
]
CALLS = sorted({*CALLS, ("pow", "f32"), ("pow", "f16"), ("pow", "bf16")})
CALLS += [(name, "f64") for name in ("fma", "floordiv", "log", "sin", "pow", "erf")]


@pytest.mark.parametrize(("name", "type"), CALLS)
def test_compiles_for_nvidia(name, type):
    assert build_call(name, NVIDIA, type).asm["cubin"]


@pytest.mark.parametrize(("name", "type"), CALLS)
def test_compiles_for_amd(name, type):
    kernel = build_call(name, AMD, type)
    assert kernel.asm["hsaco"]
    assert not [
        line
        for line in kernel.asm["llir"].splitlines()
        if line.startswith("declare") and "@lb" in line
    ]


@pytest.mark.parametrize(
    "target", [GPUTarget("cuda", 80, 32), GPUTarget("cuda", 120, 32), NVIDIA, AMD], ids=str
)
def test_shapes_and_numbers_compile(target):
    assert build(triton_kernels.shapes, target, {"out": "*fp32", "x": "*fp32"}).kernel


@pytest.mark.parametrize("target", [NVIDIA, AMD], ids=str)
def test_shapes_and_numbers_compile_in_f64(target):
    assert build(triton_kernels.shapes, target, {"out": "*fp64", "x": "*fp64"}).kernel


def test_f64_has_each_mode_and_no_substitute():
    codes = [build_call("div", NVIDIA, "f64", mode).asm["ptx"] for mode in ("vendor", "fast")]
    assert ["rcp.approx.ftz.f64" in code for code in codes] == [False, True]
    with pytest.raises(triton.CompilationError, match="sinh is not available in f64"):
        build_call("sinh", NVIDIA, "f64")


def test_each_call_has_its_own_mode():
    ptx = build(triton_kernels.two_modes, NVIDIA, {"out": "*fp32", "x": "*fp32"}).asm["ptx"]
    assert "div.rn.f32" in ptx
    assert ".approx" in ptx
    assert "ex2.approx" in build_call("exp", NVIDIA, mode="vendor").asm["ptx"]
    assert "ex2.approx" not in build_call("exp", NVIDIA).asm["ptx"]


def test_the_cache_key_names_the_library_and_nvrtc():
    assert lastbit._library.fingerprint() in lbt.exp.cache_key
    assert f"NVRTC {torch.version.cuda}" in lbt.exp.cache_key


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"target": AMD, "mode": "vendor"}, "vendor"),
        ({"target": NVIDIA, "mode": "quick"}, "unknown mode 'quick'"),
        ({"target": NVIDIA, "y": "*fp16"}, "one type, not fp16 and fp32"),
        ({"target": NVIDIA, "x": "*i32", "y": "*i32"}, "not int32"),
    ],
)
def test_refusals_name_the_cause(arguments, cause):
    with pytest.raises(triton.CompilationError, match=cause):
        build_call("pow", **arguments)


@pytest.mark.parametrize(("number", "fate"), [(65536, "infinite"), (1e-9, "zero")])
def test_a_number_that_the_type_cannot_hold_is_refused(number, fate):
    with pytest.raises(triton.CompilationError, match=f"it would become {fate}"):
        build(triton_kernels.by_a_number, NVIDIA, {"out": "*fp16", "x": "*fp16"}, number=number)


def test_a_call_outside_a_kernel_is_refused():
    with pytest.raises(lastbit.ArgumentError, match="only inside @triton.jit"):
        lbt.exp(1.0)


INTERPRETED = """
import lastbit, pytest, torch, triton_kernels
from torch_cases import DTYPES, bits, operand

triton_kernels.check_shapes("cpu")
triton_kernels.check_shapes("cpu", torch.float64)
for dtype, type in zip([*DTYPES, torch.float64], ["f32", "f16", "bf16", "f64"]):
    operands = [operand(dtype, 1500, seed) for seed in range(3)]
    for name, op in lastbit.ops().items():
        if lastbit.has(name, type):
            right = getattr(lastbit, name)(*operands[: op.arity])
            got = triton_kernels.run(name, "exact", operands[: op.arity], right.dtype)
            assert torch.equal(bits(got), bits(right)), (name, dtype)
with pytest.raises(Exception, match="cannot give a GPU's vendor mode"):
    triton_kernels.run("exp", "vendor", operands[:1])
"""


def test_the_interpreter_gives_the_librarys_bits():
    environment = {"TRITON_INTERPRET": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", INTERPRETED], env=os.environ | environment, check=True)
