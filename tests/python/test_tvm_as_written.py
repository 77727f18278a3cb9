"""Under enable(), neither TVM's simplifier nor the thread's modes change a result."""

import contextlib
import ctypes
import platform
import re

import numpy as np
import pytest
from operands import NAMES, assert_same, dtype

import lastbit

tvm = pytest.importorskip("tvm")

from tvm import relax, te, tirx, topi  # noqa: E402
from tvm.s_tir import Schedule, dlight  # noqa: E402
from tvm.script import tirx as T  # noqa: E402
from tvm_programs import cuda_source, run  # noqa: E402

pytestmark = [pytest.mark.long, pytest.mark.filterwarnings("ignore::RuntimeWarning")]

VALUES = np.float32([1, 1e30, -0.0, 0.0, 5, np.inf, np.nan, -1e-40])
X, Y = (each.ravel() for each in np.meshgrid(VALUES, VALUES))
N = len(X)


def formulas(select, negated):
    """Each is one that TVM simplifies. They take NumPy's arrays too."""
    return {
        "cancelled": lambda x, y: x + y - y,
        "itself": lambda x, y: x - x,
        "constant_cancelled": lambda x, y: x + 2.0**30 - 2.0**30,
        "times_zero": lambda x, y: x * 0.0,
        "times_a_whole_zero": lambda x, y: 0 * x,
        "plus_zero": lambda x, y: x + 0.0,
        "zero_divided": lambda x, y: 0.0 / x,
        "divided_by_zero": lambda x, y: x / 0.0,
        "thirds": lambda x, y: x / 3.0,
        "chosen": lambda x, y: select(x > y, x, y) - y,
        "both_chosen": lambda x, y: select(x > y, x, y) + select(x > y, 0.0, 1.0),
        "settled": lambda x, y: select(x > y, y, y) - y,
        "either_zero": lambda x, y: select(x > y, x * 0.0, x * -0.0),
        "unequal": lambda x, y: select(x != x, y, x),
        "not_less": lambda x, y: select(negated(x < y), x, y),
        "unordered": lambda x, y: select(x < y, x, select(y <= x, y, 7.0)),
    }


RULES = formulas(tirx.Select, tirx.Not)


def canonical(array):
    return np.where(np.isnan(array), np.nan, array).astype(array.dtype)


def right(name):
    def select(condition, x, y):
        return np.where(condition, x, y).astype("f4")

    return canonical(formulas(select, np.logical_not)[name](X, Y))


@pytest.fixture(autouse=True)
def _enabled():
    with lastbit.tvm.enable():
        yield


def stages(rule):
    x, y = (te.placeholder((N,), "float32", each) for each in "xy")
    return [x, y, te.compute((N,), lambda i: rule(x(i), y(i)), "out")]


def scripted(rule):
    @T.prim_func(s_tir=True)
    def main(x: T.Buffer(N, "float32"), y: T.Buffer(N, "float32"), out: T.Buffer(N, "float32")):
        for i in range(N):
            with T.sblock("out"):
                v = T.axis.spatial(N, i)
                out[v] = rule(x[v], y[v])

    return main


def simplified(function):
    return tvm.s_tir.transform.StmtSimplify()(tvm.IRModule({"main": function}))["main"]


def blockized(schedule):
    schedule.blockize(schedule.split(schedule.get_loops("out")[0], [None, 4])[1])
    return schedule.mod["main"]


def compiled(functions, target="llvm"):
    named = {name: each.with_attr("global_symbol", name) for name, each in functions.items()}
    return tvm.compile(tvm.IRModule(named), target)


ROUTES = {
    "stages": lambda rule: te.create_prim_func(stages(rule), "int64"),
    "script_and_pass": lambda rule: simplified(scripted(rule)),
    "schedule": lambda rule: blockized(Schedule(scripted(rule))),
}


@pytest.mark.parametrize("route", ROUTES)
def test_formulas(route):
    built = compiled({name: ROUTES[route](rule) for name, rule in RULES.items()})
    for name in RULES:
        assert_same(run(built[name], X, Y), right(name), name)


def test_what_was_built_before_and_not_yet_simplified():
    lastbit.tvm.disable()
    early, script = stages(RULES["cancelled"]), scripted(RULES["cancelled"])
    assert run(tvm.compile(te.create_prim_func(early), "llvm")["main"], X, Y)[8] == 1
    lastbit.tvm.enable()
    built = compiled({"early": te.create_prim_func(early), "script": blockized(Schedule(script))})
    for name in ("early", "script"):
        assert_same(run(built[name], X, Y), right("cancelled"), name)


def test_a_program_still_compiles_after_disable():
    functions = {name: te.create_prim_func(stages(RULES[name])) for name in ("thirds", "not_less")}
    lastbit.tvm.disable()
    built = compiled(functions)
    for name in functions:
        assert_same(canonical(run(built[name], X, Y)), right(name), name)


@pytest.mark.parametrize("step", ["compute_inline", "reverse_compute_inline"])
def test_a_constant_that_arrives_by_inlining(step):
    x = te.placeholder((N,), "float32", "x")
    zeros = te.compute((N,), lambda i: tirx.const(0.0), "zeros")
    out = te.compute((N,), lambda i: x[i] * zeros[i], "out")
    schedule = Schedule(te.create_prim_func([x, out]))
    getattr(schedule, step)("zeros" if step == "compute_inline" else "out")
    got = run(tvm.compile(simplified(schedule.mod["main"]), "llvm")["main"], X)
    assert_same(got, right("times_zero"))


def test_a_constant_that_arrives_as_an_argument_or_an_index():
    @T.prim_func(s_tir=True)
    def main(x: T.Buffer(N, "float32"), out: T.Buffer(N, "float32"), scale: T.float32):
        for i, only in T.grid(N, 1):
            out[i] = x[i] * scale + x[i] * T.Cast("float32", only)

    fixed = simplified(main.specialize({main.params[2]: tirx.const(0.0)}))
    assert_same(run(tvm.compile(fixed, "llvm")["main"], X), right("times_zero"))


@pytest.mark.parametrize("type", NAMES)
def test_constants_fold_as_their_type_holds_them(type):
    def const(number):
        return tirx.const(number, NAMES[type])

    def held(number):
        return float(np.array(number).astype(dtype(type)))

    assert (const(0.1) * const(0.7)).value == held(held(0.1) * held(0.7))
    assert (const(1) / const(0)).value == np.inf
    assert const(0.1).astype("float64").value == held(0.1)
    assert tirx.floor(const(1 - 2**-40)).value == (type != "f64")
    assert bool(const(1) < const(1 + 2**-40)) == (type == "f64")
    assert tirx.max(const(np.nan), const(1)).value == 1


def test_topi_and_stages_of_each_kind():
    x, y, cancelled = stages(RULES["cancelled"])

    def copy_first(inputs, outputs):
        return tirx.BufferStore(outputs[0], inputs[0][8], [0])

    first = te.extern((1,), [cancelled], copy_first, dtype="float32")
    k = te.reduce_axis((0, 1))
    total = te.compute((N,), lambda i: te.sum(x[i + k] + y[i] - y[i], k))
    outputs = {
        "outer": (te.compute((N,), lambda i: first[0]), np.full(N, right("cancelled")[8])),
        "total": (total, 0 + (X + Y - Y)),
        "product": (topi.multiply(x, 0), X * 0),
        "sum": (0.0 + x, X + 0),
        "quotient": (x / 3.0, X / 3),
    }
    built = compiled({name: te.create_prim_func([x, y, out]) for name, (out, _) in outputs.items()})
    for name, (_, array) in outputs.items():
        assert_same(run(built[name], X, Y), canonical(array), name)


@pytest.mark.parametrize("pipeline", ["default", "zero"])
def test_relax(pipeline):
    names = "cancelled", "times_zero", "plus_zero", "zero_divided", "thirds"
    zero, three, builder = relax.const(0.0), relax.const(3.0), relax.BlockBuilder()
    x, y = (relax.Var(name, relax.TensorType([N], "float32")) for name in "xy")
    with builder.function("main", [x, y]):
        with builder.dataflow():
            known = relax.const(X) * zero
            results = builder.emit_output(
                (x + y - y, x * zero, x + zero, zero / x, x / three, known)
            )
        builder.emit_func_output(results)
    module = relax.get_pipeline(pipeline)(builder.get()) if pipeline == "zero" else builder.get()
    machine = relax.VirtualMachine(tvm.compile(module, "llvm"), tvm.cpu())
    got = machine["main"](*map(tvm.runtime.tensor, (X, Y)))
    for name, each in zip((*names, "times_zero"), got):
        assert_same(each.numpy(), right(name), name)


def test_schedules_still_recognise_reductions_and_padding():
    x = te.placeholder((4, 256), "float32", "x")
    with tvm.target.Target("nvidia/nvidia-h100"):
        rules = dlight.ApplyDefaultSchedule(dlight.gpu.GeneralReduction(), dlight.gpu.Fallback())
        for out in (topi.argmax(x, 1), topi.max(x, 1)):
            module = rules(tvm.IRModule({"main": te.create_prim_func([x, out])}))
            assert "threadIdx.x" in cuda_source(module, "sm_90")
    schedule = Schedule(te.create_prim_func([x, topi.nn.pad(x, [1, 1], name="padded")]))
    schedule.decompose_padding("padded", schedule.get_loops("padded")[0])


@contextlib.contextmanager
def hostile_modes():
    """Rounds down, and flushes as a library does that was linked with -ffast-math."""
    word, modes = {"x86_64": (1, 0xBFC0), "aarch64": (0, 0x1800000)}[platform.machine()]
    libm, usual, now = ctypes.CDLL("libm.so.6"), (ctypes.c_uint32 * 2)(), (ctypes.c_uint32 * 2)()
    libm.fegetmode(usual)
    now[:], now[word] = usual, modes
    libm.fesetmode(now)
    try:
        yield
        libm.fegetmode(now)
    finally:
        libm.fesetmode(usual)
    assert now[word] & ~0x3F == modes


@pytest.mark.parametrize("target", ["llvm", "c"])
def test_the_threads_modes_change_nothing_and_are_kept(target, tmp_path):
    @T.prim_func(s_tir=True)
    def main(x: T.Buffer(N, "float32"), out: T.Buffer((4, N), "float32"), scale: T.float32):
        for i in T.parallel(N):
            out[0, i] = x[i] / 3.0 + 1e-41
            out[1, i] = x[i] * scale
        for i in range(N):
            out[2, i] = T.Cast("float32", 2**25 + i)
            out[3, i] = T.round(T.Cast("float32", i) / 4.0)

    x, out = tvm.runtime.tensor(X), tvm.runtime.tensor(np.zeros((4, N), "f4"))
    with hostile_modes():
        built = tvm.compile(main, target)
    built.export_library(str(tmp_path / "built.so"))
    function = tvm.runtime.load_module(str(tmp_path / "built.so"))["main"]
    with hostile_modes():
        # TVM's threads start here, and so inherit these modes.
        tvm.get_global_func("runtime.config_threadpool")(1, 2)
        function(x, out, 0.1)
        with pytest.raises(ValueError, match="ndim"):
            function(out, out, 0.1)
    index = np.arange(N)
    rows = X / 3 + 1e-41, X * 0.1, index + 2**25, np.round(index / 4)
    assert_same(out.numpy(), canonical(np.array(rows, "f4")))


def test_the_modes_of_other_processors():
    def code(triple):
        target = {"kind": "llvm", "mtriple": triple, "mattr": ["+d"] * triple.startswith("riscv")}
        return tirx.build(scripted(RULES["thirds"]), target).inspect_source("asm")

    assert re.search(r"msr\s+FPCR", code("aarch64-linux-gnu"), re.IGNORECASE)
    assert "fsrm" in code("riscv64-linux-gnu")
    assert "f32.div" in code("wasm32-unknown-unknown-wasm")
    with pytest.raises(lastbit.UnsupportedError, match="flushing modes of armv7"):
        code("armv7-linux-gnueabihf")


def test_a_pipeline_that_is_registered_later(monkeypatch):
    pipelines = tirx.compilation_pipeline.PIPELINE_MAP
    monkeypatch.setitem(pipelines, "later", tvm.s_tir.pipeline.default_s_tir_pipeline)
    built = tirx.build(te.create_prim_func(stages(lambda x, y: tirx.tanh(x))), "llvm", "later")
    assert_same(run(built["main"], X, Y), lastbit.tanh(X))
