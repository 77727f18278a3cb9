"""lastbit check in f64: each promise is kept, and a planted fault is found and measured."""

import shlex

import pytest
from hard_doubles import assert_rounds_published
from test_command import counts, only_result

pytestmark = pytest.mark.long

F64 = ["--type=f64", "--samples=1000"]


@pytest.mark.on_request("LASTBIT_SHARED")
def test_the_published_hard_cases_are_rounded_correctly(lastbit, tmp_path):
    assert_rounds_published(lastbit, tmp_path)


def test_the_default_is_a_million_samples_for_mpfr(lastbit):
    result = only_result(lastbit, "rcp", "--type=f64", status=0)
    assert 10**6 < result["inputs"] == result["settled_by_mpfr"] < 1.1 * 10**6
    assert 0.4999 < result["max_ulp"] <= 0.5


def test_an_error_is_measured_in_the_ulp_of_the_exact_value(lastbit, device):
    """1 / (1 + 2^-52) is 2^-51 ULP above 1 - 2^-52, where the ULP is 2^-53."""
    impl = "x == 0x1.0000000000001p0 ? 1 + 0x1p-52 : 1 / x"
    result = only_result(lastbit, "rcp", *F64, "--impl", impl, "--device", device)
    assert counts(result) == (1, 0, 0)
    assert result["max_ulp"] == 4 - 2**-51
    assert result["wrong"]["first"]["expected"] == "0x3feffffffffffffe"
    again = shlex.split(result["reproduce"])[1:]
    assert lastbit.json(*again, status=1)["error_ulp"] == result["max_ulp"]


def test_flushed_operands_and_results_are_told_from_other_faults(lastbit):
    impl = "x == 0x1p-1074 ? INFINITY : x == 0x1p1023 ? 0 : x == INFINITY ? 1 : 1 / sqrt(x)"
    args = ["--mode=vendor", "--samples=1", "--impl", impl]
    assert counts(only_result(lastbit, "rsqrt", "--type=f64", *args)) == (3, 1, 1)
    result = only_result(lastbit, "rcp", *F64, "--impl", "x == 0x1p1023 ? 0 : 1 / x")
    assert counts(result) == (1, 1, 0)


def test_an_expression_is_judged_where_lastbit_has_no_function(lastbit):
    for command in (["check"], ["bench"], ["eval", "1"]):
        message = lastbit.refuses(command[0], "cbrt", *command[1:], "--type=f64")
        assert "cbrt is not available in f64" in message
    result = only_result(lastbit, "cbrt", *F64, "--impl=native", status=1)
    assert 0.5 < result["max_ulp"] < 5
    report = lastbit.json("eval", "gelu", "1", "--type=f64", "--impl=native", status=None)
    assert report["exact"].startswith("0.84134474606854294858")
    assert report["error_ulp"] < 2


def test_vendor_mode_has_the_bits_of_the_double_function(lastbit, device):
    args = ["exp", *F64, "--mode=vendor", "--device", device]
    assert 0.5 < only_result(lastbit, *args, status=0)["max_ulp"] < 2
    assert only_result(lastbit, *args, "--impl=lb_exp_f64(x)")["max_ulp"] <= 0.5


@pytest.mark.parametrize(("value", "used"), [("0.5 + 0x1p-50", 8), ("NAN", None)])
def test_an_error_beyond_the_bound_is_found(lastbit, value, used):
    """Nothing is promised for a subnormal operand, so that fault does not count."""
    args = ["rsqrt", *F64, "--mode=fast"]
    kept = only_result(lastbit, *args, status=0)
    impl = f"x == 4 ? {value} : x == 0x1p-1074 ? 7 : 1 / sqrt(x)"
    result = only_result(lastbit, *args, "--impl", impl)
    assert result["wrong"]["count"] == 1
    assert result["bound"]["outside_domain"] == kept["bound"]["outside_domain"] > 0
    assert result["bound"]["used"] == (pytest.approx(used / 1.5) if used else "inf")


def test_the_accurate_pass_judges_without_mpfr(lastbit, device):
    args = ["log", "--type=f64", "--samples=3e5", "--against-accurate", "--device", device]
    result = only_result(lastbit, *args, "--impl", "x == 2 ? 0.7 : lb_log_f64(x)")
    assert counts(result) == (1, 0, 0)
    assert result["wrong"]["first"]["expected"] == "0x3fe62e42fefa39ef"
    assert (result["against_accurate"], result["settled_by_mpfr"]) == (True, 0)
    assert result["max_ulp"] is None


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["exp"], "only results in f64"),
        (["exp", "--type=f64", "--mode=fast"], "in exact mode"),
        (["to_f32", "--type=f64"], "only results in f64"),
        (["sinh", "--type=f64", "--impl=native"], "not available in f64"),
    ],
)
def test_the_accurate_pass_is_refused_where_there_is_none(lastbit, args, words):
    assert words in lastbit.refuses("check", *args, "--against-accurate")


def test_the_accurate_pass_can_be_forced_on_the_cpu(lastbit):
    """Under the macro the caller holds the pass itself, so it links without liblastbit's name."""
    args = ["eval", "exp", "1", "--type=f64"]
    hidden = "-Wl,--wrap=lb_exp_f64"
    assert "lb_exp_f64" in lastbit.refuses(*args, f"--flags={hidden}")
    report = lastbit.json(*args, f"--flags={hidden} -DLB_INTEGER_ONLY")
    assert report["result"]["bits"] == "0x4005bf0a8b145769"


def test_opencl_has_doubles_or_says_so(opencl):
    args = ["check", "rsqrt", *F64]
    if opencl.info["fp64"]:
        assert opencl.json(*args)["results"][0]["max_ulp"] <= 0.5
    else:
        assert "has no fp64, which rsqrt in f64 needs" in opencl.refuses(*args)


@pytest.mark.gpu
@pytest.mark.parametrize("op", ["sin", "pow", "fma"])
def test_a_gpu_makes_the_hosts_inputs(lastbit, op):
    """Both must meet the same planted faults."""
    operands = {"sin": "x", "pow": "x, y", "fma": "x, y, z"}[op]
    right = f"lb_{op}_f64({operands})"
    impl = f"lb_f64_to_bf16({right}).bits % 61 == 7 ? -{right} : {right}"
    args = [op, "--type=f64", "--samples=2e7", "--against-accurate", "--impl", impl, "--device"]
    cpu, cuda = (only_result(lastbit, *args, where) for where in ("cpu", "cuda"))
    assert cpu["wrong"]["count"] > 10_000
    assert cuda["wrong"] == cpu["wrong"]
