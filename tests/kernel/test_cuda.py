"""The CUDA header on a GPU, through NVRTC.

Only the program is needed. Where there is no oracle to ask, the CPU's bits stand in for it:
test_library.py holds them to the oracle on the same hard inputs.
"""

import numpy as np
import pytest
from binary32 import ARITY, CONVERSIONS, F64_OPS, OPS, WIDTH
from corpus import shared_inputs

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


@pytest.mark.on_request("LASTBIT_SHARED")
def test_published_hard_powers(lastbit, on_the_cpu, tmp_path):
    x, y = shared_inputs("pow")
    cases = on_the_cpu("pow", "f32", [x, y, x])
    files = [tmp_path / name for name in ("x.npy", "y.npy", "out.npy")]
    for file, operand in zip(files, (cases.x, cases.y)):
        np.save(file, operand.view(np.float32))
    lastbit("apply", "pow", *files[:2], "-o", files[2], "--device", "cuda")
    cases.expect(np.load(files[2]).view(np.uint32))


@pytest.mark.parametrize("flags", ["-fmad=false", "-G"])
def test_f64_under_rarer_flags(lastbit, flags):
    options = ["--type", "f64", "--samples", "1e3", "--device", "cuda", f"--flags={flags}"]
    report = lastbit.json("check", *F64_OPS, *options)
    assert [result["op"] for result in report["results"] if result["passed"]] == F64_OPS
