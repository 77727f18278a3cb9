"""lastbit check: its measures beside NumPy's, ranges, given inputs, the gate, the report card."""

import os
import shlex

import numpy as np
import pytest

# The root, moved by as many steps as the low bits of x say.
NUDGED = "({ union { float f; unsigned u; } a = {x}, r = {sqrtf(x)}; r.u += a.u & 15; r.f; })"


def only_result(lastbit, *args, **options):
    (result,) = lastbit.json("check", *args, **options)["results"]
    return result


def test_both_measures_are_numpys(lastbit):
    args = ["sqrt", "--impl", NUDGED, "--range", "1.99:2.02"]
    result = only_result(lastbit, *args, status=1)
    low, high = np.float32([1.99, 2.02]).view(np.uint32)
    bits = np.arange(low, high + 1, dtype=np.uint32)
    x = bits.view(np.float32)
    got = (np.sqrt(x).view(np.uint32) + (bits & 15)).view(np.float32)
    errors = np.abs(got - np.sqrt(x.astype(np.float64))) * 2**23

    assert (result["inputs"], result["exhaustive"]) == (len(x), True)
    assert [(one["from"], one["to"], one["count"]) for one in result["steps"]] == [
        (first, last, np.count_nonzero((first <= bits & 15) & (bits & 15 <= last)))
        for first, last in [(0, 0), (1, 1), (2, 2), (3, 4), (5, 8), (9, 16)]
    ]
    assert result["max_steps"] == 15
    assert int(result["max_steps_case"]["x"], 16) == bits[bits & 15 == 15][0]
    assert result["max_ulp"] == pytest.approx(errors.max(), abs=1e-7)
    peaks = result["by_input"]["x"]
    assert {
        i + result["by_input"]["least_exponent"]: peak
        for i, peak in enumerate(peaks["positive"])
        if peak is not None
    } == pytest.approx({0: errors[x < 2].max(), 1: errors[x >= 2].max()}, rel=2e-6)
    assert peaks["negative"] == [None] * 256

    one_core = only_result(
        lastbit,
        *args,
        status=1,
        preexec_fn=lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))}),
    )
    assert one_core | {"seconds": 0} == result | {"seconds": 0}


def test_flushes_do_not_drown_the_errors_of_normal_numbers(lastbit):
    impl = "x == -125.5f ? 0x1.6a09ecp-126f : x <= -126 ? 0 : lb_exp2_f32(x)"
    args = ["exp2", "--impl", impl, "--range", "-127:-125"]
    result = only_result(lastbit, *args, status=1)
    assert (result["max_ulp"], result["max_steps"]) == (2**23, 2**23)
    assert (result["normal"]["max_steps"], result["normal"]["max_ulp_case"]["x"]) == (
        3,
        "0xc2fb0000",
    )
    assert result["normal"]["max_ulp"] == pytest.approx(0xB504F6 - 2**23.5)


def test_right_results_have_their_errors_by_input_too(lastbit):
    result = only_result(lastbit, "rcp", "--type", "f16")
    x = np.arange(1 << 16, dtype=np.uint16).view(np.float16).astype(np.float64)
    with np.errstate(all="ignore"):
        exact = 1 / x
        got = exact.astype(np.float16)
        errors = np.abs(got - exact) / np.maximum(2.0 ** (np.frexp(exact)[1] - 11), 2**-24)
    expected = np.where(np.isfinite(got), errors, -1).reshape(64, 1024).max(axis=1)
    peaks = result["by_input"]["x"]
    assert peaks["positive"] + peaks["negative"] == pytest.approx(list(expected), rel=2e-6)
    assert result["steps"] == [{"from": 0, "to": 0, "count": 1 << 16}]


@pytest.mark.parametrize("mode", ["vendor", "fast"])
def test_steps_count_from_the_correctly_rounded_result_in_any_mode(lastbit, mode):
    result = only_result(lastbit, "tan", "--mode", mode, "--range", "1:1.01")
    assert result["wrong"]["count"] == 0
    assert result["max_steps"] > 0
    assert sum(one["count"] for one in result["steps"]) == result["inputs"]


def test_a_range_of_pairs_is_tried_once_each(lastbit):
    """Seven values of x, with both zeros, by three of y."""
    ranges = "--range= y = 1 : 1.0000002, x=-0x1p-148:bits:3"
    impl = "x == 0 && signbit(x) && y > 1 ? 1 : x * y"
    report = lastbit.json("check", "mul", "--impl", impl, ranges, status=1)
    assert report["range"] == "x=-3e-45:4e-45,y=1:1.0000002"
    assert (report["results"][0]["inputs"], report["results"][0]["wrong"]["count"]) == (21, 2)


@pytest.mark.parametrize("type_", ["f32", "f64"])
def test_samples_stay_within_a_large_range_and_reach_its_corners(lastbit, type_):
    impl = "x < -3 || x > 5 || !(y >= 0.5 && y <= 9) || (x == 5 && y == 0.5) ? 0 : x / y"
    args = ["div", "--impl", impl, "--type", type_, "--range", "-3:5,0.5:9", "--samples", 5000]
    result = only_result(lastbit, *args, status=1)
    assert not result["exhaustive"]
    assert result["wrong"]["first"]["x"].startswith("0x40a0" if type_ == "f32" else "0x4014")
    assert result["wrong"]["first"] == result["max_ulp_case"]
    assert result["wrong"]["count"] <= 2


def test_the_gate_passes_at_its_limit_and_fails_below(lastbit):
    args = ["sqrt", "--impl", "x == 4 ? 0x1.000006p1f : sqrtf(x)", "--range", "3.99:4.01"]
    passed = only_result(lastbit, *args, "--max-ulp", 3)
    assert (passed["wrong"]["count"], passed["max_ulp_limit"], passed["reproduce"]) == (1, 3, None)
    failed = only_result(lastbit, *args, "--max-ulp", 2.999, status=1)
    lastbit(*shlex.split(failed["reproduce"])[1:], status=1)


@pytest.mark.parametrize("mode", ["exact", "vendor"])
@pytest.mark.parametrize(
    ("op", "impl", "within"),
    [
        # The filter's values are 1 and 2^-40, and the exact ones lie just below.
        ("cos", "x == 0x1p-27f ? 0x1.fffffap-1f : 0x1.fffffcp-1f", "0x1p-27:0x1.8p-27"),
        ("sin", "x == 0x1p-40f ? 0x1.fffffap-41f : x + 0x1p-62f", "0x1p-40:0x1.1p-40"),
    ],
)
def test_the_gate_counts_in_the_smaller_ulp_below_a_power_of_two(
    lastbit, device, mode, op, impl, within
):
    """One result is 3 ULP low, among many that are 2 ULP off."""
    args = [op, "--impl", impl, "--range", within, "--device", device, "--mode", mode]
    result = only_result(lastbit, *args, "--max-ulp", 2.5, status=1)
    assert result["inputs"] > 2**18
    assert result["max_ulp"] == pytest.approx(3)
    peaks = [*result["by_input"]["x"]["positive"], *result["by_input"]["x"]["negative"]]
    assert max(filter(None, peaks)) == pytest.approx(3, rel=1e-5)
    assert result["settled_by_mpfr"] == (op == "sin")


@pytest.mark.parametrize(
    ("x", "value", "limit", "status"),
    [
        ("1", "NAN", 1e30, 1),
        ("nan", "1", 1e30, 1),
        ("200", "FLT_MAX", 1e30, 1),
        ("nan", "-NAN", 1, 0),
        ("-inf", "-0.0f", 1, 0),
        ("-140", "0", 511, 1),
        ("-140", "0", 512, 0),
    ],
)
def test_the_gate_at_nans_infinities_and_flushes(lastbit, x, value, limit, status):
    args = ["exp2", "--impl", value, "--inputs", "-", "--max-ulp", limit]
    result = only_result(lastbit, *args, input=x, status=status)
    assert result["not_finite"]["count"] == (limit == 1e30)


@pytest.mark.parametrize(
    ("type_", "operands", "value", "steps"),
    [
        ("f32", "0x1.fffffep127 0x1p103", "FLT_MAX", 1),
        ("f32", "0x1.fffffep127 0x1p103", "0x1.fffffap127f", 3),
        ("f32", "0x1.fffffcp127 0", "INFINITY", 2),
        ("f32", "0x1.fffffep127 0x1p108", "FLT_MAX", 8),
        ("f32", "0x1.fffffep127 0x1.fffffep127", "FLT_MAX", "inf"),
        ("f32", "inf 1", "FLT_MAX", "inf"),
        ("f32", "1 1", "NAN", "inf"),
        ("f32", "nan 1", "INFINITY", "inf"),
        ("f32", "1 1", "3", 0),
        ("f64", "0x1.fffffffffffffp1023 0x1p970", "DBL_MAX", 1),
        ("f64", "0x1.fffffffffffffp1023 0x1p975", "DBL_MAX", 8),
        ("f64", "0x1.fffffffffffffp1023 0x1p1023", "DBL_MAX", "inf"),
        ("f64", "-0x1.ffffffffffffep1023 0", "-INFINITY", 2),
    ],
)
def test_steps_across_the_edge_of_overflow(lastbit, type_, operands, value, steps):
    args = ["add", "--type", type_, "--impl", value, "--inputs", "-"]
    result = only_result(lastbit, *args, input=operands, status=1)
    assert result["not_finite"]["max_steps"] == steps


@pytest.mark.parametrize(
    ("given", "exceeded"), [("0x1.fffffap127f", False), ("0x1.fffff8p127f", True), ("NAN", True)]
)
def test_a_documented_bound_reaches_across_overflow(lastbit, fake_cuda, tmp_path, given, exceeded):
    """NVIDIA allows hypotf three steps, and this one should just overflow."""
    args = ["hypot", "--impl=native", "--device=cuda", "--inputs=-"]
    (tmp_path / "hypot.h").write_text(f"#include <math.h>\n#define hypotf(x, y) {given}\n")
    env = fake_cuda | {"CC": f"c++ -include {tmp_path}/hypot.h"}
    result = only_result(lastbit, *args, input="0x1.fffffep127 0x1p116", env=env, status=1)
    assert result["not_finite"]["count"] == 1
    assert result["documented"]["exceeded"] == exceeded


def test_given_inputs(lastbit, tmp_path):
    (tmp_path / "pairs.csv").write_text("x,y\n1,3\n6,2\n")
    args = ["div", "--impl", "y == 2 ? 4 : x / y", "--inputs", tmp_path / "pairs.csv"]
    report = lastbit.json("check", *args, status=1)
    assert report["inputs_file"] == str(tmp_path / "pairs.csv")
    assert report["results"][0]["inputs"] == 2
    assert report["results"][0]["wrong"]["first"]["x"] == "0x40c00000"
    np.save(tmp_path / "x.npy", np.float32([[1, 2, 3], [4, 5, 6]]))
    assert "6, from" in lastbit("check", "exp", "log", "--inputs", tmp_path / "x.npy").stdout


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("exp --range 2:1", "empty"),
        ("exp --range 0:nan", "not a number"),
        ("exp --range 1..2", "LOW:HIGH"),
        ("exp --range 0,1", "operand 2 of 1"),
        ("exp --range y=0:1", "operand 2 of 1"),
        ("pow --range x=0:1,x=2:3", "two ranges"),
        ("pow --range w=0:1", "'w'"),
        ("pow --range 0:1 --exhaustive", "2^52"),
        ("exp --range 0:1 --digests", "ranges do not go"),
        ("exp --max-ulp 0", "positive"),
        ("exp --max-ulp nan", "positive"),
        ("exp --max-ulp inf", "finite"),
        ("exp --max-ulp 2ulp", "'2ulp'"),
        ("exp --max-ulp 1 --digests", "needs errors"),
        ("pow --range x=0:1 --range y=2", "--range is given twice"),
        ("exp --flags=-ffast-math --flags=-O2", "--flags is given twice"),
        ("pow --inputs x.npy --inputs y.npy", "--inputs is given twice"),
        ("sin --impl 0 --mode fast --range 1e6:1.001e6", "nothing to judge"),
        ("exp --impl 0 --mode fast --range 200:200.1 --max-ulp 1", "nothing to judge"),
        ("exp --html -", "./-"),
        ("exp --html --exhaustive", "needs a file's name"),
        ("exp pow --inputs list.txt", "from 1 to 2"),
        ("exp --inputs absent.txt", "absent.txt"),
    ],
)
def test_refusals(lastbit, args, cause):
    assert cause in lastbit.refuses("check", *args.split())


def test_the_report_card_names_every_range(lastbit):
    card = lastbit("check", "sqrt", "div", "--impl=native", "--range=x=1:1.001,y=3").stdout
    assert "; range x=1:1.001,y=3:3\n" in card


def test_the_report_card_holds_each_function_to_its_documented_bound(lastbit, tmp_path):
    args = ["check", "sqrt", "fmod", "exp", "--impl", "native", "--samples", 2000]
    (tmp_path / "flushing.h").write_text(
        "#include <math.h>\n#define sqrtf(x) sqrtf(fabsf(x) < FLT_MIN ? 0 : x)\n"
    )
    lines = lastbit(*args, f"--flags=-include {tmp_path}/flushing.h", status=1).stdout.splitlines()
    rows = {line.split()[0]: line for line in lines[5:8]}
    assert rows["sqrt"].split()[3:6] == ["0.500", "0", "1.68e+07"]
    assert rows["sqrt"].endswith("correctly rounded EXCEEDED, flushed")
    assert rows["fmod"].split()[2:] == ["0", "0.000", "0", "0.000", "0", "no", "error", "-"]
    assert rows["exp"].split()[-2:] == ["-", "-"]
    assert lines[-1] == "1 of 2 documented bounds exceeded: sqrt"
    assert max(map(len, lines[3:])) <= 100

    report = lastbit.json(*args, "--max-ulp", 1)
    assert [one["documented"] and one["documented"]["exceeded"] for one in report["results"]] == [
        False,
        False,
        None,
    ]
    assert any(character.isdigit() for character in report["toolchain"].split(",")[0])
