"""lastbit eval."""

import decimal
import os
from fractions import Fraction

import numpy as np
import pytest
from shared_data import shared_file


def test_text(lastbit, device):
    assert lastbit("eval", "exp", "1", "--device", device).stdout.splitlines() == [
        "x        1                0x1p+0            bits:0x3f800000",
        "result   2.7182817        0x1.5bf0a8p+1     bits:0x402df854",
        "exact    2.71828182845904523536028747135",
        "error    0.346233 ULP, correctly rounded",
    ]


def test_json_agrees_with_pythons_decimals(lastbit, device):
    result = lastbit.json("eval", "pow", "100", "-0.375", "--device", device)
    exact = decimal.Context(prec=30).power(100, decimal.Decimal("-0.375"))
    error = abs(Fraction(float.fromhex(result["result"]["hex"])) - Fraction(exact)) * 2**26
    assert result["x"] == {"decimal": "100", "hex": "0x1.9p+6", "bits": "0x42c80000"}
    assert result["y"]["decimal"] == "-0.375"
    assert decimal.Decimal(result["exact"]) == exact
    assert result["error_ulp"] == pytest.approx(float(error))
    assert result["correct"] is True
    assert result["device"].startswith(device)


@pytest.mark.parametrize(("op", "x"), [("cos", "0x1p-140"), ("exp", "-0x1p-149")])
def test_a_value_just_below_a_power_of_two_has_the_smaller_ulp(lastbit, op, x):
    """These round to 1 even at MPFR's working precision."""
    result = lastbit.json("eval", op, x, "--impl", "0x1.fffffep-1f", status=1)
    assert result["error_ulp"] == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "bits"),
    [
        ("0.1", 0x3DCCCCCD),
        ("-.5", 0xBF000000),
        ("+2.5E3", 0x451C4000),
        ("-0", 0x80000000),
        ("0x1.8p-3", 0x3E400000),
        ("-0X1P-149", 0x80000001),
        ("inf", 0x7F800000),
        ("-inf", 0xFF800000),
        ("-Infinity", 0xFF800000),
        ("NaN", 0x7FC00000),
        ("-nan", 0xFFC00000),
        ("bits:3f800000", 0x3F800000),
        ("bits:0x7F800001", 0x7F800001),
        ("bits:1", 1),
        ("0e-999", 0),
        # At a midpoint, and so near one that a double cannot tell.
        ("1.000000059604644775390625", 0x3F800000),
        ("1.0000000596046447753906250000000001", 0x3F800001),
        ("-1.0000001788139343261718749999999999", 0xBF800001),
        ("0x1.00000000000000001p-150", 1),
        ("0x1.fffffefffffffffffffp127", 0x7F7FFFFF),
    ],
)
def test_a_value_is_rounded_once(lastbit, text, bits):
    assert int(lastbit.json("eval", "rcp", text)["x"]["bits"], 16) == bits


@pytest.mark.parametrize(
    ("kind", "text", "size", "instead"),
    [
        ("f16", "65520", "large", "inf"),
        ("f16", "-0x1p-25", "small", "-0"),
        ("bf16", "3.4e38", "large", "inf"),
        ("f32", "0x1.ffffffp127", "large", "inf"),
        ("f32", "0x1p-150", "small", "0"),
        ("f32", "-1e999999999999999999999", "large", "-inf"),
        ("f64", ".2e309", "large", "inf"),
        ("f64", "1e-999", "small", "0"),
    ],
)
def test_a_number_that_the_type_cannot_hold(lastbit, kind, text, size, instead):
    cause = f"'{text}' is too {size} for {kind}; write {instead} if that is meant"
    for call in [
        ["eval", "div", 1, text],
        ["apply", "div", 1, text, "-o", os.devnull],
        ["check", "div", f"--range=1,{text}"],
        ["diff", "div", "--b-impl=x/y", f"--range=1,{text}"],
    ]:
        assert cause in lastbit.refuses(*call, "--type", kind)


def test_the_files_say_which_numbers_fit(lastbit, refusal):
    np.save("h.npy", np.ones(3, "f2"))
    np.save("d.npy", np.ones(3, "f8"))
    cause = "'65536' is too large for f16"
    assert cause in refusal("div", "h.npy", "65536")
    assert cause in lastbit.refuses("diff", "h.npy", "h.npy", "div", "h.npy", "65536")
    lastbit("apply", "mul", "d.npy", ".1e300", "-o", "d.npy")
    assert np.load("d.npy").tolist() == [1e299] * 3


@pytest.mark.parametrize(
    ("call", "result", "exact"),
    [
        ("sqrt -1", "nan", "nan"),
        ("log 0", "-inf", "-inf"),
        ("sin -0", "-0", "-0"),
        ("pow -2 3", "-8", "-8"),
        ("exp10 39", "inf", "1e+39"),
        ("exp 1e30", "inf", "> 1e+300000000"),
        ("exp -1e30", "0", "< 1e-300000000"),
        ("pow -1e38 16777215", "-inf", "< -1e+300000000"),
        ("pow -1e38 -16777215", "-0", "> -1e-300000000"),
    ],
)
def test_special_results(lastbit, device, call, result, exact):
    found = lastbit.json("eval", *call.split(), "--device", device)
    assert (found["result"]["decimal"], found["exact"], found["error_ulp"]) == (result, exact, 0)


@pytest.mark.parametrize(
    ("kind", "text", "bits"),
    [
        ("f16", "1.00048828125", "0x3c00"),
        ("f16", "1.00048828125000000000000001", "0x3c01"),
        ("f16", "65519.999999999999999999", "0x7bff"),
        ("f16", "0x1.00000000000000001p-25", "0x0001"),
        ("f16", "bits:7c01", "0x7c01"),
        ("bf16", "1.00390625000000000000000001", "0x3f81"),
        ("bf16", "-1.01171874999999999999999999", "0xbf81"),
        ("f64", "0.1", "0x3fb999999999999a"),
        ("f64", "bits:8000000000000001", "0x8000000000000001"),
    ],
)
def test_a_value_is_rounded_once_in_other_types(lastbit, kind, text, bits):
    assert lastbit.json("eval", "to_f32", text, "--type", kind)["x"]["bits"] == bits


@pytest.mark.parametrize(
    ("dtype", "exponents"),
    [("f2", range(-24, 0)), ("f4", [-149, -96, 87, 90]), ("f8", [-1074, -44, -24, 89, 1023])],
)
def test_powers_of_two_are_as_short_as_numpy_writes_them(lastbit, dtype, exponents):
    """There the nearest short decimal may not read back, though its neighbour does."""
    bits = 8 * int(dtype[1])
    for exponent in exponents:
        found = lastbit.json("eval", "to_bf16", f"-0x1p{exponent}", f"--type=f{bits}")["x"]
        expected = np.format_float_scientific(np.dtype(dtype).type(-(2.0**exponent)))
        assert decimal.Decimal(found["decimal"]) == decimal.Decimal(expected)


@pytest.mark.parametrize(
    ("call", "bits", "exact", "error"),
    [
        ("div 1 3 --type=f16", "0x3555", "0." + "3" * 30, 1 / 3),
        ("div 1 3 --type=bf16", "0x3eab", "0." + "3" * 30, 1 / 3),
        ("fma 3 683 0.5 --type=f16", "0x6801", "2049.5", 0.25),
        ("to_bf16 257 --type=f16", "0x4380", "257", 0.5),
        ("to_f16 0x1.002001p0 --type=f64", "0x3c01", "1.000488340854644775390625", 0.5 - 2**-14),
        ("to_f64 -1.5 --type=bf16", "0xbff8000000000000", "-1.5", 0),
        ("to_f16 1e10", "0x7c00", "10000000000", 0),
    ],
)
def test_the_error_is_in_the_results_type(lastbit, device, call, bits, exact, error):
    found = lastbit.json("eval", *call.split(), "--device", device)
    assert (found["result"]["bits"], found["exact"]) == (bits, exact)
    assert found["error_ulp"] == pytest.approx(error)


def test_three_operands_on_opencl(opencl):
    assert opencl("eval", "fma", "3", "683", "0.5", "--type=f16").stdout.splitlines()[2:4] == [
        "z        0.5              0x1p-1            bits:0x3800",
        "result   2050             0x1.004p+11       bits:0x6801",
    ]


@pytest.mark.on_request("LASTBIT_SHARED")
def test_faults_of_other_libraries(lastbit, device):
    path = shared_file("cases.tsv")
    rows = [line.split("\t") for line in path.read_text().splitlines() if line[0] != "#"]
    assert rows
    for op, kind, operands, bits, _, fault in rows:
        found = lastbit.json("eval", op, *operands.split(","), "--type", kind, "--device", device)
        assert found["result"]["bits"] == bits, fault


@pytest.mark.parametrize(
    ("call", "status", "verdict"),
    [
        ("gelu -10 --mode=vendor", 0, "the platform's result"),
        ("gelu -10 --mode=vendor --type=bf16", 0, "the platform's result"),
        ("exp 1 --mode=vendor --impl=x", 1, "WRONG: not the platform's result"),
        ("exp 0 --mode=fast --impl=0x1.000002p0f", 0, "within fast mode's bound"),
        ("exp 0 --mode=fast --impl=1.001f", 1, "WRONG"),
        ("sin 1e30 --mode=fast --impl=x", 0, "outside fast mode's domain"),
        ("pow 2 3 --mode=fast --type=f16", 0, "correctly rounded"),
    ],
)
def test_a_result_is_judged_by_the_promise_of_its_mode(lastbit, device, call, status, verdict):
    text = lastbit("eval", *call.split(), "--device", device, status=status).stdout
    assert text.endswith(f" ULP, {verdict}\n")


def test_the_error_of_a_subnormal_is_in_its_own_last_place(lastbit):
    assert lastbit.json("eval", "div", "bits:5", "4")["error_ulp"] == 0.25


def test_a_wrong_result_is_a_finding(lastbit, device):
    call = ["eval", "log", "0x1.827a74p-7", "--impl", "(float)log((double)x)", "--device", device]
    assert "WRONG" in lastbit(*call, status=1).stdout
    result = lastbit.json(*call, status=1)
    assert result["result"] != result["rounded"]
    assert 0.5 < result["error_ulp"] < 0.500001


def test_flags_reach_the_compiler(lastbit):
    result = lastbit.json("eval", "rcp", "1", "--impl", "K * x", "--flags", "-DK=1.5f", status=1)
    assert result["error_ulp"] == 2**22


def test_another_implementation_may_return_any_nan_but_only_where_one_is_due(lastbit):
    assert lastbit.json("eval", "sqrt", "-nan", "--impl", "x")["result"]["bits"] == "0xffc00000"
    assert lastbit.json("eval", "sqrt", "-1", "--impl", "x", status=1)["error_ulp"] == "inf"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "no operation"),
        (["expp", "1"], "unknown operation 'expp'; choose one of: div"),
        (["exp"], "exp takes 1 operand, not 0"),
        (["pow", "1", "2", "3"], "pow takes 2 operands, not 3"),
        (["exp", "0x3f800000"], "write bits:3f800000 for a bit pattern, or 0x3f800000p0"),
        (["exp", "bits:123456789"], "up to 8 hex digits"),
        (["exp", "bits:3f800", "--type=bf16"], "up to 4 hex digits"),
        (["fma", "1", "2"], "fma takes 3 operands, not 2"),
        (["to_f32", "1"], "the operand of to_f32 is f32 already"),
        (["exp", "bits:"], "up to 8 hex digits"),
        (["exp", "1", "--impl", "no_such_name"], "no_such_name"),
        *[(["exp", bad], "is not a number") for bad in ["", " 1", "1,5", "1e", "0x", "nan(1)"]],
    ],
)
def test_bad_input(lastbit, words, message):
    assert message in lastbit.refuses("eval", *words)
