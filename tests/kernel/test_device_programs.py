"""Programs that nvcc builds from the CUDA header: on a GPU, and as PTX that a CPU runs.

The CPU's bits stand in for the oracle: test_library.py holds them to it on the same hard inputs.
"""

import numpy as np
import pytest
from binary32 import F64_OPS, OPS
from binary64 import SPECIALS, words
from corpus import PUBLISHED_F64, hard_inputs, shared_f64_operands, shared_inputs
from known import all_known
from probing import TARGETS, Target, marked

pytestmark = pytest.mark.matrix

# The oldest GPU, the first with each later instruction that we use, and one with fast doubles.
WAYS = TARGETS | {
    name: Target("ptx", f"-arch={name} --use_fast_math") for name in ("sm_75", "sm_86", "sm_90")
}


@pytest.fixture(
    scope="module",
    params=marked(["cuda", "cuda pairs", "cuda integers", "sm_75", "sm_86", "sm_90"]),
)
def program(request, start):
    return start(WAYS[request.param], "device.cu")


@pytest.fixture(scope="module", params=marked(["cuda", "cuda integers", "sm_90"]))
def f64_program(request, start):
    return start(WAYS[request.param], "device_f64.cu")


def test_known_results(program):
    for cases in all_known():
        if cases.type == "f32":
            cases.expect(program(cases.op, *cases.operands)[0])


def test_hard_and_random_inputs(program, on_the_cpu):
    random = np.random.default_rng(6)
    ordinary = random.normal(0, 10, (3, 1 << 16)).astype(np.float32).view(np.uint32)
    raw = random.integers(0, 1 << 32, (3, 1 << 16), np.uint32)
    for op in OPS:
        operands = np.hstack([hard_inputs(op)[[0, 1, 0]], ordinary, raw])
        on_the_cpu(op, "f32", operands).expect(program(op, *operands)[0])


@pytest.mark.on_request("LASTBIT_SHARED")
def test_published_hard_powers(program, on_the_cpu):
    x, y = shared_inputs("pow")
    on_the_cpu("pow", "f32", [x, y, x]).expect(program("pow", x, y)[0])


def test_f64_on_known_results(f64_program):
    for cases in all_known():
        if cases.type == "f64" and cases.op in F64_OPS:
            cases.expect(f64_program(cases.op, *cases.operands)[0])


def test_f64_on_special_and_random_inputs(f64_program, on_the_cpu):
    random = np.random.default_rng(6)
    special = words(np.meshgrid(SPECIALS, SPECIALS, SPECIALS)).reshape(3, -1)
    ordinary = words(random.normal(0, 10, (3, 1 << 15)))
    operands = np.hstack([special, ordinary, random.integers(0, 1 << 64, (3, 1 << 15), np.uint64)])
    for op in F64_OPS:
        on_the_cpu(op, "f64", operands).expect(f64_program(op, *operands)[0])


@pytest.mark.on_request("LASTBIT_SHARED")
def test_f64_on_published_hard_cases(f64_program, on_the_cpu):
    for op in PUBLISHED_F64:
        operands = shared_f64_operands(op)
        on_the_cpu(op, "f64", operands).expect(f64_program(op, *operands)[0])
