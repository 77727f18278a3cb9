"""What nvcc makes of the CUDA header. None of this needs a GPU."""

import re

import pytest
from binary32 import F64_OPS, OPS
from probing import PROBES, ROOT, WARNINGS, nvcc, run

pytestmark = pytest.mark.matrix

HOST_WARNINGS = ["-Xcompiler", ",".join(WARNINGS)]
# The seeds in kernel/target/cuda.h and ptx.h.
OWN_APPROXIMATIONS = {f"{op}.approx.ftz.f{width}" for op in ("rcp", "rsqrt") for width in (32, 64)}
# Each probe's operations, and the most that one of them keeps on the stack, in bytes. The accurate
# passes of pow and tan keep a few words there on purpose, and in f64 all keep their long numbers.
PROBED = {"device": (OPS, 64), "device_f64": (F64_OPS, 512)}
BUILDS = [("device", f"sm_{number}") for number in (75, 90, 120)]
BUILDS += [("device_f64", "sm_75")]


@pytest.fixture(scope="module", params=BUILDS, ids=" ".join)
def compiled(request, tmp_path_factory):
    """The PTX and the assembler's report, for a kernel of each function under --use_fast_math."""
    probe, architecture = request.param
    folder = tmp_path_factory.mktemp(architecture)
    flags = [f"-arch={architecture}", "--use_fast_math", "-Xptxas", "-v"]
    keep = ["--keep", "--keep-dir", folder, "-o", folder / "probe.cubin"]
    report = nvcc("-cubin", *flags, *keep, PROBES / f"{probe}.cu")
    ptx = (folder / f"{probe}.ptx").read_text()
    assert ptx.count(".entry ") == len(PROBED[probe][0])
    return ptx, report, probe


def test_fast_math_reaches_no_instruction(compiled):
    ptx, *_ = compiled
    assert set(re.findall(r"[\w.]+\.(?:ftz|approx|full)\b[\w.]*", ptx)) <= OWN_APPROXIMATIONS
    assert not re.findall(r"\b(?:add|sub|mul|mad)\.f(?:32|64)", ptx), "ptxas may fuse these"


def test_nothing_comes_from_libdevice(compiled):
    ptx, *_ = compiled
    callees = re.findall(r"\bcall(?:\.uni)?\s+(?:\(\w+\),\s*)?(\w+)", ptx)
    assert callees
    assert all("lbi_" in callee for callee in callees)
    assert not re.findall(r"__nv_\w+|__internal_\w+|__cudart_\w+|\.extern", ptx)


@pytest.mark.parametrize("layout", [1, 2])
def test_narrow_numbers_are_loaded_once(tmp_path, layout):
    """ptxas may repeat an ld.global.nc, and 13.0 then misreads the upper of two f16 numbers."""
    sources = ROOT / "lib/cuda/sources"
    settings = {"TYPE": 1, "OUT_TYPE": 1, "A_LAYOUT": layout, "B_LAYOUT": layout}
    macros = [f"-D{name}={n}" for name, n in (settings | {"THREADS": 256, "ROWS": 16}).items()]
    ptx = tmp_path / "thin.ptx"
    nvcc("-ptx", "-arch=sm_90", "-I", sources, *macros, "-o", ptx, sources / "matmul/thin.cu")
    assert set(re.findall(r"ld\.global\.(nc|ca)\b", ptx.read_text())) == {"ca"}


def test_nothing_spills(compiled):
    _, report, probe = compiled
    ops, stack = PROBED[probe]
    spills = re.findall(r"(\d+) bytes spill (?:stores|loads)", report)
    assert len(spills) >= 2 * len(ops)
    assert set(spills) == {"0"}, report
    assert max(map(int, re.findall(r"(\d+) bytes stack frame", report))) <= stack, report


@pytest.mark.parametrize(
    ("probe", "macro", "ops", "most"),
    [
        ("streaming", "APART", OPS, 32),
        ("streaming", "TOGETHER", OPS, 32),
        ("streaming_f64", "APART", F64_OPS, 40),
    ],
)
def test_a_streaming_kernel_keeps_its_occupancy(tmp_path, probe, macro, ops, most):
    """Hopper holds all its threads only up to 32 registers each, an accurate pass's included, and
    three quarters of them up to 40."""
    if "release 13.0" not in nvcc("--version"):
        pytest.skip("the count of registers is known for nvcc 13.0 only")
    flags = ["-cubin", "-arch=sm_90", "-Xptxas", "-v", "-o", tmp_path / "streaming.cubin"]
    report = nvcc(*flags, f"-D{macro}", PROBES / f"{probe}.cu")
    registers = re.findall(r"entry function '[a-z]+_(\w+)'.*?Used (\d+) registers", report, re.S)
    assert len(registers) == len(ops)
    # These two keep more loads in flight, for their second operand.
    excused = {"pow", "floordiv"} if macro == "TOGETHER" else set()
    assert {op for op, count in registers if int(count) > most} <= excused, report


@pytest.mark.parametrize("rdc", ["false", "true"])
def test_two_units_link_and_their_host_code_calls_the_library(lastbit, tmp_path, rdc):
    libraries = lastbit.path.parent.parent / "lib"
    if not (libraries / "liblastbit.so").exists():
        pytest.skip("LASTBIT has no lib/liblastbit.so beside its folder")
    units = [tmp_path / "first.o", tmp_path / "second.o"]
    for unit, macro in zip(units, ["-DWITH_MAIN", "-UWITH_MAIN"]):
        nvcc("-c", f"-rdc={rdc}", macro, *HOST_WARNINGS, PROBES / "unit.cu", "-o", unit)
    link = ["-L", libraries, "-llastbit", "-Xlinker", f"-rpath={libraries}"]
    nvcc(f"-rdc={rdc}", *units, *link, "-o", tmp_path / "program")
    assert run(tmp_path / "program") == "8 64 -118\n"


@pytest.mark.parametrize(
    "source", ["stages.c", "stages_f64.c", "packed.c", "doubles.c", "vectors.cu"]
)
def test_the_probes_for_a_gpu_build(tmp_path, source):
    """So that a machine without one notices when they break."""
    nvcc("-x", "cu", "-c", "-arch=compute_90", PROBES / source, "-o", tmp_path / "probe.o")
