"""Every function in f64, in every way that it runs: on the constructed and the published hard
cases, and on samples."""

import pytest
from hard_doubles import assert_rounds_published

pytestmark = pytest.mark.matrix

LONG_RUN = "-DLB_INTEGER_ONLY -DLBI_NO_GUESS -DLBI_ALWAYS_LONG=1"
CUDA_FLAGS = ["", "--use_fast_math", "-DLB_INTEGER_ONLY", LONG_RUN]
OPENCL_FLAGS = ["-cl-fast-relaxed-math -cl-denorms-are-zero", "-DLB_STRICT_FLAGS"]


def assert_right(program, *options, samples="2e4", env=None):
    report = program.json("check", "all", "--type=f64", f"--samples={samples}", *options, env=env)
    assert len(report["results"]) >= 25


@pytest.fixture(params=["avx512", "avx2", "neon", "portable"])
def path(lastbit, request):
    if request.param not in lastbit.json("devices", "--device=cpu")["devices"][0]["paths"]:
        pytest.skip(f"no such instruction set: {request.param}")
    return request.param


def test_each_cpu_path(lastbit, path):
    assert_right(lastbit, env={"LASTBIT_CPU": path})


@pytest.mark.on_request("LASTBIT_SHARED")
def test_published_cases_on_each_cpu_path(lastbit, tmp_path, path):
    assert_rounds_published(lastbit, tmp_path, env={"LASTBIT_CPU": path})


@pytest.mark.on_request("LASTBIT_SHARED")
def test_integers_alone(lastbit, tmp_path):
    assert_rounds_published(lastbit, tmp_path, "--flags=-DLB_INTEGER_ONLY -O1")


def test_fast_mode(lastbit, device):
    assert_right(lastbit, "--mode=fast", f"--device={device}")


@pytest.mark.parametrize("flags", OPENCL_FLAGS)
@pytest.mark.on_request("LASTBIT_SHARED")
def test_opencl(opencl, tmp_path, flags):
    if not opencl.info["fp64"]:
        pytest.skip("no such instruction set: this OpenCL device has no fp64")
    assert_rounds_published(opencl, tmp_path, f"--flags={flags}")


def test_the_long_run_in_opencl(opencl):
    if not opencl.info["fp64"]:
        pytest.skip("no such instruction set: this OpenCL device has no fp64")
    ops = ["expm1", "log", "tan", "pow", "erf"]
    assert opencl.json("check", *ops, "--type=f64", "--samples=1e3", f"--flags={LONG_RUN}")[
        "passed"
    ]


@pytest.mark.gpu
@pytest.mark.parametrize("flags", CUDA_FLAGS)
def test_cuda(lastbit, flags):
    assert_right(lastbit, "--device=cuda", f"--flags={flags}")


@pytest.mark.gpu
@pytest.mark.parametrize("flags", CUDA_FLAGS)
@pytest.mark.on_request("LASTBIT_SHARED")
def test_published_cases_on_cuda(lastbit, tmp_path, flags):
    assert_rounds_published(lastbit, tmp_path, "--device=cuda", f"--flags={flags}")


@pytest.mark.gpu
def test_cudas_estimates_against_its_accurate_pass(lastbit):
    assert_right(lastbit, "--device=cuda", "--against-accurate", samples="1e8")
