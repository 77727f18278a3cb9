"""TVM's own operators and constants under enable(), on each target."""

import re
import subprocess

import numpy as np
import pytest
from operands import NAMES, assert_same, bits, operands

import lastbit

tvm = pytest.importorskip("tvm")

from tvm import relax, te, tirx  # noqa: E402
from tvm.s_tir import dlight  # noqa: E402
from tvm_arithmetic import cases  # noqa: E402
from tvm_programs import (  # noqa: E402
    ARITHMETIC,
    COUNT,
    THREADS,
    compile_as_tvm_does,
    cuda_source,
    program,
    programs,
    run,
)

pytestmark = [pytest.mark.long, pytest.mark.filterwarnings("ignore::RuntimeWarning")]
HOST = {"kind": "llvm", "mcpu": tvm.target.codegen.llvm_get_system_cpu()}


@pytest.fixture(autouse=True)
def _enabled():
    with lastbit.tvm.enable():
        yield


def without_f16(type):
    """TVM's C has no float16, nor has PoCL."""
    return {name: case for name, case in cases(type).items() if name != "through_f16"}


def assert_right(chosen, type, compute):
    x, y = operands("add", type, COUNT)
    for name, (_, reference) in chosen.items():
        assert_same(compute(f"run_{name}", x, y), reference(x, y), name)


@pytest.mark.parametrize(
    ("target", "lanes"),
    [("llvm", 1), (HOST, 4), (HOST | {"fast-math": True}, 8)],
    ids=["plain", "host", "fast"],
)
@pytest.mark.parametrize("type", NAMES)
def test_llvm(type, target, lanes):
    built = tvm.compile(programs(cases(type), type, lanes), target)
    assert_right(cases(type), type, lambda name, x, y: run(built[name], x, y))


@pytest.mark.parametrize("type", ["f32", "f64", "bf16"])
def test_c(type, tmp_path):
    built, path = tvm.compile(programs(without_f16(type), type, 1), "c"), str(tmp_path / "c.so")
    # Linking with -ffast-math would flush subnormals in this whole process.
    flags = [
        "-O2",
        "-march=native",
        "-ffp-contract=fast",
        "-ffinite-math-only",
        "-freciprocal-math",
    ]
    built.export_library(
        path, options=[*flags, "-fassociative-math", "-fno-signed-zeros", "-fno-trapping-math"]
    )
    loaded = tvm.runtime.load_module(path)
    assert_right(without_f16(type), type, lambda name, x, y: run(loaded[name], x, y))


def opencl_source(chosen, type, lanes):
    return tirx.build(programs(chosen, type, lanes, True), "opencl").imports[0].inspect_source()


@pytest.mark.parametrize(("type", "lanes"), [("f32", 1), ("f32", 4), ("f64", 2), ("bf16", 4)])
def test_opencl(type, lanes, monkeypatch, tmp_path):
    """TVM's wheel has no OpenCL runtime, so PyOpenCL runs the source."""
    monkeypatch.setenv("OCL_ICD_VENDORS", "/etc/OpenCL/vendors/pocl.icd")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    cl = pytest.importorskip("pyopencl")
    from pyopencl.array import to_device

    queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()))
    source = opencl_source(without_f16(type), type, lanes)
    built = cl.Program(queue.context, source).build("-w -cl-fast-relaxed-math -cl-denorms-are-zero")

    def compute(name, x, y):
        arrays = {"x": x, "y": y, "out": np.zeros_like(x)}
        held = {key: to_device(queue, bits(array)) for key, array in arrays.items()}
        order = re.findall(r"(\w+)_ptr", re.search(rf"\b{name}_kernel\(.*?\)", source)[0])
        kernel = cl.Kernel(built, f"{name}_kernel")
        kernel(queue, (COUNT // lanes,), (THREADS,), *(held[each].data for each in order))
        return held["out"].get().view(x.dtype)

    assert_right(without_f16(type), type, compute)


def test_f16_compiles_as_opencl():
    command = [
        "clang",
        "-x",
        "cl",
        "-cl-std=CL1.2",
        "-target",
        "spir64",
        "-fsyntax-only",
        "-w",
        "-",
    ]
    subprocess.run(command, input=opencl_source(cases("f16"), "f16", 4), text=True, check=True)


def ptx(module, folder, architecture="sm_90"):
    (folder / "k.cu").write_text(cuda_source(module, architecture))
    command = ["nvcc", "-ptx", "--use_fast_math", f"-arch={architecture}", "-w", "-o", "-"]
    return subprocess.check_output([*command, folder / "k.cu"], text=True)


def at_the_mercy_of_flags(code):
    """Instructions that approximate or flush, or that ptxas may fuse, but for lastbit's seeds."""
    code = re.sub(r"\S+ lbi_seed,", "", code)
    return set(
        re.findall(
            r"\b(?:\w+\.(?:[\w.]+\.)?(?:approx|full|ftz)\.\S+|(?:add|sub|mul)\.b?f\d+)", code
        )
    )


@pytest.mark.parametrize(("type", "lanes", "architecture"), ARITHMETIC.values(), ids=ARITHMETIC)
def test_cuda_leaves_nothing_to_fast_math(type, lanes, architecture, tmp_path):
    # lastbit's own 16-bit quotient and exponential start from an approximation.
    left_out = {"silu", "div", "by_three", "by_zero"} if "16" in type else set()
    chosen = {name: case for name, case in cases(type).items() if name not in left_out}
    code = ptx(programs(chosen, type, lanes, True), tmp_path, architecture)
    assert not at_the_mercy_of_flags(code)


@pytest.mark.parametrize("mode", ["exact", "vendor"])
def test_a_quotient_and_a_double_in_cuda(mode, tmp_path):
    def code():
        quotient = program("quotient", lambda x: x / (1 + x * x), 1, "f32", gpu=True)
        scaled = program("scaled", lambda x: x * 1.2345678901234567e-12, 1, "f64", gpu=True)
        return ptx(tvm.IRModule({"quotient": quotient, "scaled": scaled}), tmp_path)

    in_full = f"0d{bits(np.float64(1.2345678901234567e-12)):X}"
    with lastbit.tvm.enable(mode):
        ours = code()
    lastbit.tvm.disable()
    stock = code()
    assert "div.approx.ftz.f32" in at_the_mercy_of_flags(stock)
    assert in_full not in stock
    assert not at_the_mercy_of_flags(ours)
    assert in_full in ours


def test_constants_alone_and_deep_formulas():
    def horner(x, y, add=tirx.Add, mul=tirx.Mul, const=tirx.const):
        value = mul(const(0.1), const(0.3))
        for i in range(40):
            value = add(mul(value, x), const(1 / (i + 3)))
        return value

    x, y = operands("add", "f32", COUNT)
    got = run(tvm.compile(program("main", horner, 2, "f32", 8), HOST)["main"], x, y)
    assert_same(got, horner(x, y, lastbit.add, lastbit.mul, np.float32))


def test_an_integer_is_rounded_once_to_bfloat16():
    def rule(x):
        return tirx.reinterpret("int32", x).astype("bfloat16").astype("float32")

    whole = np.resize(np.int32([2**24 + 2**16 + 1, 257, -3]), COUNT)
    got = run(tvm.compile(program("main", rule, 1, "f32", 4), "llvm")["main"], whole.view("f4"))
    assert list(got[:3]) == [2**24 + 2**17, 256, -3]


def test_ldexp_keeps_subnormals_in_cuda(tmp_path):
    made = program("main", tirx.ldexp, 2, "f32", gpu=True)
    assert not {
        each
        for each in at_the_mercy_of_flags(ptx(made, tmp_path))
        if "f32.f32" in each or "mul.ftz" in each
    }


def test_scalable_vectors():
    target = tvm.target.Target({"kind": "llvm", "mtriple": "aarch64-linux-gnu", "mattr": ["+sve"]})

    def code(rule, type):
        schedule = tvm.s_tir.Schedule(program("main", rule, 2, type))
        loop = schedule.fuse(*schedule.get_loops(schedule.get_sblock("out")))
        with target:
            schedule.vectorize(schedule.split(loop, [None, 4 * tirx.vscale()])[1])
            return tirx.build(schedule.mod, target).inspect_source("asm")

    steps = code(lambda x, y: tirx.Select(x < y, tirx.max(x * y + x - x, y) / 3.0, x * 0.0), "f32")
    found = re.findall(r"\bf(add|sub|mul|div|mla|mad)r?\s+z", steps)
    assert set(found) == {"add", "sub", "mul", "div"}
    assert found.count("mul") == 2 * found.count("div")
    with pytest.raises(lastbit.UnsupportedError, match="bfloat16 in a function with scalable"):
        code(lambda x, y: x * y + x, "bf16")


def test_a_sum_across_threads(tmp_path):
    x = te.placeholder((4, 64), "float32", "x")
    k = te.reduce_axis((0, 64))
    total = te.compute((4,), lambda i: te.sum(x[i, k] * x[i, k], k), "total")
    schedule = tvm.s_tir.Schedule(te.create_prim_func([x, total]))
    for loop, axis in zip(schedule.get_loops("total"), ("blockIdx.x", "threadIdx.x")):
        schedule.bind(loop, axis)
    code = ptx(schedule.mod, tmp_path)
    assert "shfl" in code
    assert not at_the_mercy_of_flags(code)


def model(dtype):
    builder = relax.BlockBuilder()
    x, w = (relax.Var(name, relax.TensorType([128, 128], dtype)) for name in "xw")
    with builder.function("main", [x, w]):
        product = relax.op.matmul(x, w)
        builder.emit_func_output(relax.op.nn.softmax(relax.op.nn.relu(product)))
    return builder.get()


def test_a_relax_model_is_its_formula_step_by_step():
    x, w = np.random.default_rng(0).normal(size=(2, 128, 128)).astype("f4")
    machine = relax.VirtualMachine(
        tvm.compile(model("float32"), tvm.target.Target(HOST)), tvm.cpu()
    )
    got = machine["main"](*map(tvm.runtime.tensor, (x, w))).numpy()
    scores = np.maximum(sum(x[:, k, None] * w[k] for k in range(128)), 0)
    powers = lastbit.exp(scores - scores.max(1, keepdims=True))
    assert_same(got, powers / sum(powers.T)[:, None])


@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_a_scheduled_relax_model_compiles_for_cuda(dtype):
    rules = dlight.gpu.Matmul(), dlight.gpu.GeneralReduction(), dlight.gpu.Fallback()
    with tvm.target.Target("nvidia/nvidia-h100"):
        lowered = dlight.ApplyDefaultSchedule(*rules)(relax.transform.LegalizeOps()(model(dtype)))
    kernels = {
        name.name_hint: each.with_attr("global_symbol", name.name_hint)
        for name, each in lowered.functions_items()
        if isinstance(each, tirx.PrimFunc)
    }
    source = cuda_source(tvm.IRModule(kernels), "sm_90")
    assert "tvm_lb_div_" in source
    assert b"softmax" in compile_as_tvm_does(source, "sm_90")


def test_refusals():
    with pytest.raises(lastbit.UnsupportedError, match="lowers div for the llvm and cuda"):
        tvm.compile(program("main", tirx.Div, 2, "f32", gpu=True), "metal")
    with pytest.raises(lastbit.UnsupportedError, match="nextafter is not available in f16"):
        tvm.compile(program("main", tirx.nextafter, 2, "f16"), "llvm")
    lastbit.tvm.disable()
    with pytest.raises(lastbit.UnsupportedError, match=r"under enable\(\) for opencl"):
        tvm.compile(program("main", lastbit.tvm.exp, 1, "f32", gpu=True), "opencl")
