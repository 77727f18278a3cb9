"""lastbit.tvm on the CPU, and the CUDA source that it has TVM write."""

import subprocess
import sys

import numpy as np
import pytest
from operands import NAMES, TYPES, assert_same, available, bits, operands, sample

import lastbit

tvm = pytest.importorskip("tvm")

from tvm import relax, te, tirx  # noqa: E402
from tvm.script import tirx as T  # noqa: E402
from tvm_programs import (  # noqa: E402
    CORE,
    COUNT,
    conversions_from,
    cuda_source,
    module,
    program,
    run,
)

pytestmark = pytest.mark.long


@pytest.fixture(autouse=True)
def _undo():
    yield
    lastbit.tvm.disable()


def computed(rule, *arrays, type="f32", lanes=1, target="llvm"):
    built = tvm.compile(program("main", rule, len(arrays), type, lanes), target)
    return run(built["main"], *arrays)


def test_every_intrinsic_that_the_catalogue_has_is_taken_over():
    more = "exp2 sqrt rsqrt fma fmod log1p sinh cosh tanh asin acos atan atan2 asinh acosh atanh"
    assert set(lastbit.tvm.intrinsics()) >= {*CORE, *more.split(), "hypot", "erf", "sigmoid"}


@pytest.mark.parametrize("lanes", [1, 4])
@pytest.mark.parametrize("type", NAMES)
def test_intrinsics_are_exact(type, lanes):
    lastbit.tvm.enable()
    ops = available(lastbit.tvm.intrinsics(), type)
    built = tvm.compile(module(dict.fromkeys(ops, lanes), type), "llvm")
    for op in ops:
        arrays = operands(op, type, COUNT)
        assert_same(run(built[f"run_{op}"], *arrays), getattr(lastbit, op)(*arrays), op)


@pytest.mark.parametrize(("type", "op"), [("f32", "tanh"), ("f16", "exp"), ("bf16", "exp10")])
def test_stock_tvm_is_not_exact_before_or_after(type, op):
    (x,) = operands(op, type, COUNT)
    rule, right = getattr(tirx, op), getattr(lastbit, op)(x)
    before = computed(rule, x, type=type)
    assert np.any((bits(before) != bits(right)) & np.isfinite(right.astype(np.float32)))
    with lastbit.tvm.enable():
        assert_same(computed(rule, x, type=type), right)
    assert_same(computed(rule, x, type=type), before)


@pytest.mark.parametrize("mode", ["exact", "vendor", "fast"])
@pytest.mark.parametrize("default", [None, "exact", "vendor", "fast"])
def test_a_call_overrides_the_default_mode(default, mode):
    def rule(x):
        return lastbit.tvm.sin(lastbit.tvm.log(x, mode=mode))

    if default:
        lastbit.tvm.enable(default)
    x = sample("f32", COUNT)
    right = lastbit.sin(lastbit.log(x, mode=mode), mode=default or "exact")
    assert_same(computed(rule, x, lanes=8), right)


def test_modes_nest_and_reach_cuda():
    def source():
        return cuda_source(program("main", tirx.exp, 1, "f32", gpu=True), "sm_90")

    stock = source()
    with lastbit.tvm.enable("fast"):
        with lastbit.tvm.enable():
            assert "= tvm_lb_exp_f32(" in source()
        assert "= tvm_lb_exp_f32_fast(" in source()
        lastbit.tvm.disable()
        assert source() == stock
    assert source() == stock
    assert "lb_" not in stock


def test_fast_math_options_change_nothing():
    lastbit.tvm.enable()
    x = np.abs(np.random.default_rng(0).normal(0, 3, COUNT)).astype(np.float32)
    with tvm.transform.PassContext(opt_level=3, config={"tirx.enable_fast_math": True}):
        got = computed(tirx.log, x, lanes=8, target={"kind": "llvm", "fast-math": True})
        assert "= tvm_lb_log_f32(" in cuda_source(module({"log": 1}, "f32", gpu=True), "sm_90")
    assert_same(got, lastbit.log(x))


@pytest.mark.parametrize("type", TYPES)
def test_nested_calls_constants_and_functions_that_tvm_lacks(type):
    def rule(x, y):
        return tirx.atan2(lastbit.tvm.pow(lastbit.tvm.gelu(tirx.exp(x)), 0.1), tirx.sin(y))

    lastbit.tvm.enable()
    x, y = operands("pow", type, COUNT)
    right = lastbit.atan2(lastbit.pow(lastbit.gelu(lastbit.exp(x)), 0.1), lastbit.sin(y))
    assert_same(computed(rule, x, y, type=type, lanes=4), right)
    assert_same(computed(lambda x: tirx.hypot(x, 0.1), x, type=type), lastbit.hypot(x, 0.1))


def test_a_bfloat16_operand_is_rounded_though_tvm_computes_it_in_float32():
    x, y = operands("mul", "bf16", COUNT)
    got = computed(lambda x, y: lastbit.tvm.sin(x * y), x, y, type="bf16")
    assert_same(got, lastbit.sin(lastbit.mul(x, y)))


@pytest.mark.parametrize("lanes", [1, 4])
@pytest.mark.parametrize("type", NAMES)
def test_conversions_round_once_whatever_the_default_mode(type, lanes):
    lastbit.tvm.enable("fast")
    built = tvm.compile(module(dict.fromkeys(conversions_from(type), lanes), type), "llvm")
    x = sample(type, COUNT)
    # From f64 by way of f32, these would be ties.
    x[:2] = 1 + 2**-8 + 2**-40, 1 + 2**-11 + 2**-40
    for op in conversions_from(type):
        right = getattr(lastbit, op)(x)
        assert_same(run(built[f"run_{op}"], x, dtype=right.dtype), right, op)


@pytest.mark.parametrize("type", ["f16", "bf16"])
def test_a_conversion_there_and_back_is_not_removed(type):
    narrow, x = f"to_{type}", sample("f32", COUNT)
    got = computed(lambda x: lastbit.tvm.to_f32(getattr(lastbit.tvm, narrow)(x)), x, lanes=4)
    assert_same(got, lastbit.to_f32(getattr(lastbit, narrow)(x)))


@pytest.mark.parametrize("mode", ["exact", "vendor", "fast"])
def test_f64_has_each_mode_and_no_substitute(mode):
    x = sample("f64", COUNT)
    with lastbit.tvm.enable(mode):
        got = computed(lambda x: tirx.pow(x, 0.1), x, type="f64", lanes=2)
        with pytest.raises(lastbit.UnsupportedError, match="sinh is not available in f64"):
            tvm.compile(module({"sinh": 1}, "f64"), "llvm")
    assert_same(got, lastbit.pow(x, 0.1, mode=mode))


@pytest.mark.parametrize("lanes", [1, 2])
def test_an_f64_constant_reaches_cuda_in_full(lanes):
    built = program("main", lambda x: lastbit.tvm.mul(x, 2.0**-1074), 1, "f64", lanes, gpu=True)
    assert "__hiloint2double((uint)0, (uint)1)" in cuda_source(built, "sm_90")


def test_tvmscript():
    @T.prim_func(s_tir=True)
    def main(x: T.Buffer((64,), "float32"), out: T.Buffer((64,), "float32")):
        for i in T.vectorized(64):
            out[i] = lastbit.tvm.log(T.exp(x[i]), mode="fast")

    lastbit.tvm.enable()
    assert "lastbit.log_f32_fast" in main.script()
    x = sample("f32", 64)
    assert_same(run(tvm.compile(main, "llvm")["main"], x), lastbit.log(lastbit.exp(x), mode="fast"))


def test_the_tirx_pipeline():
    @T.prim_func
    def main(x: T.Buffer((4096,), "float32"), out: T.Buffer((4096,), "float32")):
        for i in range(4096):
            out[i] = T.tanh(x[i])

    lastbit.tvm.enable()
    x = sample("f32", 4096)
    assert_same(run(tirx.build(main, "llvm", pipeline="tirx")["main"], x), lastbit.tanh(x))


@pytest.mark.parametrize("choose", [tirx.Select, tirx.if_then_else])
def test_a_call_under_a_condition(choose):
    lastbit.tvm.enable()
    x = sample("f32", COUNT)
    got = computed(lambda x: choose(x > 0, tirx.log(x), x), x, lanes=4)
    assert_same(got, np.where(x > 0, lastbit.log(x), x))


def test_a_relax_model():
    builder = relax.BlockBuilder()
    x = relax.Var("x", relax.TensorType([1000], "float32"))
    with builder.function("main", [x]):
        builder.emit_func_output(relax.op.tanh(relax.op.sigmoid(x)))
    with lastbit.tvm.enable():
        machine = relax.VirtualMachine(tvm.compile(builder.get(), "llvm"), tvm.cpu())
    values = sample("f32", 1000)
    got = machine["main"](tvm.runtime.tensor(values)).numpy()
    assert_same(got, lastbit.tanh(lastbit.sigmoid(values)))


def test_an_exported_library_runs_without_the_package(tmp_path):
    built = tvm.compile(program("main", lastbit.tvm.exp, 1, "f32"), "llvm")
    built.export_library(str(tmp_path / "exp.so"), options=lastbit.tvm.link_options())
    script = f"""if True:
        import sys
        sys.modules["torch"] = None
        import numpy, tvm_ffi
        x = numpy.ones({COUNT}, "float32")
        out = x.copy()
        tvm_ffi.load_module(sys.argv[1])["main"](x, out)
        print(out[-1].view("uint32"))
    """
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path / "exp.so"])
    assert int(printed) == bits(lastbit.exp(np.float32(1)))


def test_refusals_name_the_cause():
    x, half, double, whole = (
        te.placeholder((1,), each)[0] for each in ("float32", "float16", "float64", "int32")
    )
    with pytest.raises(ValueError, match="unknown mode 'quick'"):
        lastbit.tvm.enable("quick")
    with pytest.raises(ValueError, match="unknown mode"):
        lastbit.tvm.exp(x, mode="")
    with pytest.raises(TypeError, match="float16 and float32"):
        lastbit.tvm.pow(x, half)
    with pytest.raises(ValueError, match="65536 as float16: it would become infinite"):
        lastbit.tvm.div(half, 65536)
    with pytest.raises(TypeError, match="not int32"):
        lastbit.tvm.exp(whole)
    with pytest.raises(TypeError, match="not Tensor"):
        lastbit.tvm.exp(te.placeholder((1,)))
    with pytest.raises(NotImplementedError, match="scalable"):
        lastbit.tvm.pow(tirx.Broadcast(x.asobject(), tirx.vscale() * 4), 2)
    with pytest.raises(TypeError, match="takes 2 operands"):
        lastbit.tvm.pow(x)
    with pytest.raises(NotImplementedError, match="not available in fast mode"):
        lastbit.tvm.to_f16(x, mode="fast")
    with pytest.raises(NotImplementedError, match="f64"):
        lastbit.tvm.sinh(double)
    lastbit.tvm.enable()
    with pytest.raises(lastbit.UnsupportedError, match="for the llvm and cuda targets"):
        tvm.compile(module({"exp": 1}, "f32", gpu=True), "metal")
