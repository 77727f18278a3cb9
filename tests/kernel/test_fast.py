"""Fast mode, held to the bounds of catalog/fast.tsv: on samples, and on a GPU on every input."""

import itertools

import numpy as np
import pytest
from binary32 import ARITY, CATALOG, F64_OPS, ROOT, bits, values

pytestmark = pytest.mark.long

BOUNDS = [line.split("\t") for line in (ROOT / "catalog/fast.tsv").read_text().splitlines()]
F64_BOUNDS = [row for row in BOUNDS if row[0].endswith("_f64")]
BOUNDS = [row for row in BOUNDS if row not in F64_BOUNDS]
CORE = [row[0] for row in BOUNDS if row[1:2] == ["cpu"]]


def assert_bounded(program, *options):
    __tracebackhide__ = True
    report = program.json("check", *CORE, "--mode=fast", *options, status=None)
    used = {result["op"]: result["bound"]["used"] for result in report["results"]}
    assert list(used) == CORE
    assert report["passed"], f"the fraction of each bound that is used: {used}"


def test_every_fast_form_has_its_bounds():
    forms = {op for op, row in CATALOG.items() if "fast" in row.parts}
    for target in ("cpu", "cuda", "opencl"):
        assert {row[0] for row in BOUNDS if row[1:2] == [target]} == forms
    assert {row[0] for row in F64_BOUNDS} == {
        f"{op}_f64" for op in F64_OPS if "f64_fast" in CATALOG[op].parts
    }


@pytest.mark.parametrize("kind", ["f32", "f16", "bf16"])
def test_the_cpu(lastbit, kind):
    assert_bounded(lastbit, "--type", kind, "--samples=2e5")


def test_opencl(opencl):
    assert_bounded(opencl, "--samples=2e4")


@pytest.mark.gpu
@pytest.mark.parametrize("flags", ["", "--use_fast_math"])
def test_cuda(lastbit, flags):
    assert_bounded(lastbit, "--device=cuda", f"--flags={flags}")


def test_arrays_are_scalars_and_stay_near_exact_mode(library):
    """This reaches every CPU path, and vectors whose lanes take different branches."""
    random = np.random.default_rng(6)
    x = bits(np.where(random.random(4096) < 0.05, 100, 1) * random.uniform(0.01, 3, 4096))
    y = bits(random.uniform(-2, 2, 4096))
    for op in CORE:
        fast = library.results(f"{op}_f32_fast", [x, y])
        np.testing.assert_array_equal(fast, library.results(f"{op}_f32_fast", [x, y], "scalar"))
        exact = library.results(f"{op}_f32", [x, y])
        np.testing.assert_allclose(values(fast), values(exact), rtol=2**-18)


@pytest.mark.parametrize(
    ("op", "x", "right"),
    [
        ("exp", [-np.inf, -200, 0, 200, np.inf, np.nan], [0, 0, 1, np.inf, np.inf, np.nan]),
        ("exp2", [-149, -127, 127, 128], [2.0**-149, 2.0**-127, 2.0**127, np.inf]),
        ("log", [0, 1, np.inf, -1, np.nan], [-np.inf, 0, np.inf, np.nan, np.nan]),
        ("cos", [0, float.fromhex("-0x1.c0deccp-13"), np.inf], [1, 1, np.nan]),
    ],
)
def test_the_cpu_saturates_as_exact_mode_does(library, op, x, right):
    np.testing.assert_array_equal(values(library.results(f"{op}_f32_fast", [bits(x)])), right)


@pytest.mark.parametrize("op", ["div", "rcp", "sqrt", "rsqrt"])
def test_f64_quotients_and_roots_are_right_at_zeros_and_infinities(lastbit, device, op, tmp_path):
    """A refinement of CUDA's seeds would give NaN there."""
    special = [0.0, -0.0, 1, -1, np.inf, -np.inf, np.nan]
    files = [tmp_path / "x.npy", tmp_path / "y.npy"][: ARITY[op]]
    for file, axis in zip(files, np.meshgrid(special, special)):
        np.save(file, axis)

    def results(*options):
        lastbit("apply", op, *files, "-o", tmp_path / "out.npy", *options)
        return np.load(tmp_path / "out.npy")

    np.testing.assert_allclose(results("--mode=fast", f"--device={device}"), results(), rtol=2**-50)


def within(exact, error, side):
    """The float farthest from `exact` on one side, within the error."""
    end = exact + side * error
    near = end.astype(np.float32)
    return np.where(abs(near - exact) > error, np.nextafter(near, np.float32(-side * np.inf)), near)


def as_far_off_as_ptx_allows(op, x, first, second):
    """CUDA's fast form, when its instructions err to the two given sides."""
    if op.startswith("log"):
        error = 2.0**-22 * np.where((x > 0.5) & (x < 2), 1, abs(np.log2(x)))
        return within(np.log2(x), error, first) * np.float32(getattr(np, op)(2.0))
    sine, cosine = within(np.sin(x), 2**-20.5, first), within(np.cos(x), 2**-20.5, second)
    return {"sin": sine, "cos": cosine, "tan": sine * (1 / cosine)}[op]


@pytest.mark.parametrize("op", ["sin", "cos", "tan", "log", "log2", "log10"])
def test_cuda_bounds_hold_on_any_gpu_that_follows_the_ptx_manual(op):
    (row,) = (row for row in BOUNDS if row[:2] == [op, "cuda"])
    ulp, _, absolute, square = map(float, row[6:])
    spread = np.random.default_rng(13).uniform(-1, 1, 200_000)
    x = 2 ** (126 * spread**3) if op.startswith("log") else float(row[3]) * spread
    x = x.astype(np.float32).astype(np.float64)
    exact = getattr(np, op)(x)
    bound = ulp * np.ldexp(1.0, np.frexp(exact)[1] - 24) + absolute + square * exact**2
    for sides in itertools.product((-1, 1), repeat=2):
        assert np.max(abs(as_far_off_as_ptx_allows(op, x, *sides) - exact) / bound) <= 1
