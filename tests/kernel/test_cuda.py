"""The CUDA header on a GPU, through NVRTC and through nvcc.

Only the program is needed. Where there is no oracle to ask, the CPU's bits stand in for it:
test_library.py holds them to the oracle on the same hard inputs.
"""

import numpy as np
import pytest
from binary32 import ARITY, CONVERSIONS, F64_OPS, OPS, WIDTH
from binary64 import SPECIALS, words
from corpus import PUBLISHED_F64, hard_inputs, shared_f64_operands, shared_inputs
from known import all_known
from probing import TARGETS

pytestmark = [pytest.mark.gpu, pytest.mark.long]


FLAGS = [
    "-DLB_USE_FP64=1",
    "-DLB_USE_FP64=1 --use_fast_math",
    "-DLB_USE_FP64=0 --use_fast_math",
    "-DLB_USE_FP64=0 -ftz=true -fmad=false",
]


@pytest.mark.parametrize("flags", FLAGS)
def test_every_input(lastbit, flags):
    report = lastbit.json("check", *OPS, "--digests", "--device", "cuda", f"--flags={flags}")
    exhaustive = {result["op"]: result["exhaustive"] for result in report["results"]}
    assert exhaustive == {op: ARITY[op] == 1 for op in OPS}


def test_a_debug_build(lastbit):
    report = lastbit.json("check", *OPS, "--samples", "1e6", "--device", "cuda", "--flags=-G")
    assert [result["op"] for result in report["results"] if result["passed"]] == OPS


@pytest.mark.parametrize("kind", WIDTH)
def test_conversions(lastbit, kind):
    ops = [op for op, source in CONVERSIONS if source == kind]
    options = ["--type", kind, "--samples", "1e7", "--device", "cuda", "--flags=--use_fast_math"]
    report = lastbit.json("check", *ops, *options)
    assert [result["op"] for result in report["results"] if result["passed"]] == ops


@pytest.fixture(scope="module", params=["cuda", "cuda integers"])
def program(request, start):
    return start(TARGETS[request.param], "device.cu")


def test_an_nvcc_program_on_known_results(program):
    for cases in all_known():
        if cases.type == "f32":
            cases.expect(program(cases.op, *cases.operands)[0])


def test_an_nvcc_program_on_hard_and_random_inputs(program, on_the_cpu):
    random = np.random.default_rng(6)
    ordinary = random.normal(0, 10, (3, 1 << 18)).astype(np.float32).view(np.uint32)
    raw = random.integers(0, 1 << 32, (3, 1 << 18), np.uint32)
    for op in OPS:
        operands = np.hstack([hard_inputs(op)[[0, 1, 0]], ordinary, raw])
        on_the_cpu(op, "f32", operands).expect(program(op, *operands)[0])


@pytest.mark.on_request("LASTBIT_SHARED")
def test_published_hard_powers(lastbit, program, on_the_cpu, tmp_path):
    x, y = shared_inputs("pow")
    cases = on_the_cpu("pow", "f32", [x, y, x])
    cases.expect(program("pow", x, y)[0], "through nvcc")
    files = [tmp_path / name for name in ("x.npy", "y.npy", "out.npy")]
    for file, operand in zip(files, (cases.x, cases.y)):
        np.save(file, operand.view(np.float32))
    lastbit("apply", "pow", *files[:2], "-o", files[2], "--device", "cuda")
    cases.expect(np.load(files[2]).view(np.uint32), "through NVRTC")


@pytest.mark.parametrize("flags", ["-fmad=false", "-G"])
def test_f64_under_rarer_flags(lastbit, flags):
    options = ["--type", "f64", "--samples", "1e3", "--device", "cuda", f"--flags={flags}"]
    report = lastbit.json("check", *F64_OPS, *options)
    assert [result["op"] for result in report["results"] if result["passed"]] == F64_OPS


@pytest.fixture(scope="module", params=["cuda", "cuda integers"])
def f64_program(request, start):
    return start(TARGETS[request.param], "device_f64.cu")


def test_f64_on_known_results(f64_program):
    for cases in all_known():
        if cases.type == "f64" and cases.op in F64_OPS:
            cases.expect(f64_program(cases.op, *cases.operands)[0])


def test_f64_on_special_and_random_inputs(f64_program, on_the_cpu):
    random = np.random.default_rng(6)
    special = words(np.meshgrid(SPECIALS, SPECIALS, SPECIALS)).reshape(3, -1)
    ordinary = words(random.normal(0, 10, (3, 1 << 17)))
    operands = np.hstack([special, ordinary, random.integers(0, 1 << 64, (3, 1 << 17), np.uint64)])
    for op in F64_OPS:
        on_the_cpu(op, "f64", operands).expect(f64_program(op, *operands)[0])


@pytest.mark.on_request("LASTBIT_SHARED")
def test_f64_on_published_hard_cases(f64_program, on_the_cpu):
    for op in PUBLISHED_F64:
        operands = shared_f64_operands(op)
        on_the_cpu(op, "f64", operands).expect(f64_program(op, *operands)[0])
