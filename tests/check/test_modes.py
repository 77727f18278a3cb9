"""lastbit check holds vendor mode to the platform's bits, and fast mode to its bound."""

import shlex

import pytest
from test_command import counts, only_result

pytestmark = pytest.mark.long

TYPES = ["f32", "f16", "bf16"]
HOSTILE = {"cpu": "-ffast-math", "cuda": "--use_fast_math"}


@pytest.mark.parametrize("type_", TYPES)
def test_vendor_mode_ignores_the_callers_flags(lastbit, device, type_):
    args = ["--mode=vendor", "--type", type_, f"--flags={HOSTILE[device]}", "--device", device]
    report = lastbit.json("check", "exp", "div", *args, "--samples", 300000)
    assert [result["judged_as"] for result in report["results"]] == ["vendor", "vendor"]


def test_the_flags_do_not_reach_the_platforms_function(lastbit, device):
    args = ["div", "--mode=vendor", "--impl=native", "--samples", 300000, "--device", device]
    only_result(lastbit, *args, status=0)
    flags = "--ftz=true" if device == "cuda" else "-Dreturn=return-"
    assert only_result(lastbit, *args, f"--flags={flags}")["wrong"]["count"] > 1000


@pytest.mark.parametrize("type_", TYPES)
def test_one_difference_from_the_platform_is_found(lastbit, device, type_):
    impl = "x == 2 ? 1 : lb_log2_f32_vendor(x) + (x == 4)"
    args = ["log2", "--mode=vendor", "--type", type_, "--impl", impl, "--device", device]
    result = only_result(lastbit, *args, *(["--blocks=0x40"] if type_ == "f32" else []))
    assert counts(result) == (1, 0, 0)
    assert result["wrong"]["first"]["expected"].startswith("0x4000")
    program, *again = shlex.split(result["reproduce"])
    assert [program, *again[:2]] == ["lastbit", "eval", "log2"]
    assert "WRONG: not the platform's result" in lastbit(*again, status=1).stdout


def test_correct_rounding_is_not_the_platforms_bits(lastbit, device):
    args = ["rsqrt", "--mode=vendor", "--impl=lb_rsqrt_f32(x)", "--samples", 1, "--device", device]
    result = only_result(lastbit, *args)
    assert result["wrong"]["count"] > 0
    assert result["max_ulp"] <= 0.5


def test_opencl_keeps_the_vendor_promise_or_refuses(opencl):
    args = ["check", "exp", "--mode=vendor", "--type=f16"]
    opencl(*args)
    for flag in ("-cl-fast-relaxed-math", "-cl-mad-enable", "-cl-denorms-are-zero"):
        assert flag in opencl.refuses(*args, f"--flags=-w {flag}")


@pytest.mark.parametrize("type_", TYPES)
def test_fast_mode_keeps_its_bounds(lastbit, device, type_):
    args = ["--mode=fast", "--type", type_, "--samples", 300000, "--device", device]
    exp, power, add = lastbit.json("check", "exp", "pow", "add", *args)["results"]
    for result in (exp, power):
        assert 0.1 < result["bound"]["used"] <= 1
        assert 0 < result["bound"]["outside_domain"] < result["inputs"]
    assert (add["judged_as"], add["bound"]) == ("exact", None)


@pytest.mark.parametrize(("type_", "steps"), [("f32", 2**-19), ("f16", 2**-9), ("bf16", 2**-6)])
def test_an_error_beyond_the_bound_is_found(lastbit, device, type_, steps):
    """Nothing is promised for a negative operand, so that fault does not count."""
    impl = f"x < 0 ? 7 : x == 1 ? {1 + steps!r}f : sqrtf(x)"
    args = ["sqrt", "--mode=fast", "--type", type_, "--impl", impl, "--device", device]
    result = only_result(lastbit, *args, *(["--blocks=0x3f,0xbf"] if type_ == "f32" else []))
    assert counts(result) == (1, 0, 0)
    assert result["bound"]["case"] == result["max_ulp_case"] == result["wrong"]["first"]
    assert result["bound"]["used"] > 3
    assert result["bound"]["outside_domain"] >= result["inputs"] // 2


@pytest.mark.parametrize("value", ["NAN", "INFINITY"])
def test_no_special_value_is_within_a_bound(lastbit, value):
    impl = f"x == 4 ? {value} : sqrtf(x)"
    result = only_result(lastbit, "sqrt", "--mode=fast", "--type=f16", "--impl", impl)
    assert counts(result) == (1, 0, 1)


def test_a_list_goes_on_past_a_check_that_judges_nothing(lastbit):
    args = ("check", "sin", "log", "--mode=fast", "--range=1e6:1.001e6")
    done = lastbit(*args, status=2)
    assert done.stdout.startswith("NOTHING JUDGED: sin")
    assert "PASS: log" in done.stdout
    assert "every input of sin" in done.stderr
    report = lastbit.json(*args, status=2)
    assert [one["passed"] for one in (report, *report["results"])] == [False, False, True]
    assert [one.get("outcome") for one in report["results"]] == ["nothing judged", None]
    lastbit(*args, "--max-ulp=1e-9", status=1)
