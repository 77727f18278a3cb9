"""lastbit check finds planted faults in each type, and with each number of operands."""

import numpy as np
import pytest
from test_command import counts, only_result

pytestmark = pytest.mark.long

# The bits of 1.5, and of the right square root.
ROOTS = {"f16": ("0x3e00", "0x3ce6"), "bf16": ("0x3fc0", "0x3f9d")}


@pytest.mark.parametrize("type_", ROOTS)
def test_the_whole_catalogue_is_right(lastbit, device, type_):
    report = lastbit.json("check", "all", "--type", type_, "--samples", 20000, "--device", device)
    results = {result["op"]: result for result in report["results"]}
    assert {"gelu", "fma", "to_f64"} < set(results)
    assert (results["gelu"]["inputs"], results["gelu"]["exhaustive"]) == (2**16, True)
    assert not results["pow"]["exhaustive"]


def test_all_in_f64_is_what_lastbit_has(lastbit, device):
    report = lastbit.json("check", "all", "--type", "f64", "--samples", 1000, "--device", device)
    ops = [result["op"] for result in report["results"]]
    assert {"fma", "exp", "erf"} < set(ops)
    assert "sinh" not in ops
    assert ops[25:] == ["to_f32", "to_f16", "to_bf16"]


@pytest.mark.parametrize("type_", ROOTS)
def test_one_wrong_result_is_found(lastbit, device, type_):
    args = ["sqrt", "--type", type_, "--impl", "x == 1.5f ? 0 : sqrtf(x)", "--device", device]
    result = only_result(lastbit, *args)
    x, expected = ROOTS[type_]
    assert counts(result) == (1, 0, 0)
    assert result["wrong"]["first"] == {"x": x, "result": "0x0000", "expected": expected}
    assert result["reproduce"].startswith(f"lastbit eval sqrt bits:{x} --type {type_}")


@pytest.mark.parametrize("type_", ROOTS)
def test_one_wrong_pair_is_found(lastbit, device, type_):
    x = ROOTS[type_][0]
    impl = "x == 1.5f && y == -0x1.36p-9f ? 1 : x + y"
    args = ["add", "--type", type_, "--impl", impl, "--blocks", x[:4], "--device", device]
    result = only_result(lastbit, *args)
    assert (result["inputs"], counts(result)) == (2**24, (1, 0, 0))
    assert result["wrong"]["first"]["x"] == x


@pytest.mark.parametrize("type_", ROOTS)
def test_an_expression_is_narrowed_to_nearest_even(lastbit, device, type_):
    args = ["--impl", "x", "--flags=-DUNUSED", "--samples", 10**6, "--device", device]
    only_result(lastbit, f"to_{type_}", *args, status=0)
    only_result(lastbit, "to_f64", "--type", type_, *args, status=0)


def test_rounding_twice_is_found(lastbit, device):
    result = only_result(
        lastbit, "exp", "--type", "f16", "--impl", "lb_exp_f32(x)", "--device", device
    )
    assert result["wrong"]["first"] == {"x": "0x1f79", "result": "0x3c08", "expected": "0x3c07"}


def test_a_conversion_through_float_is_found(lastbit, device):
    args = ["to_f16", "--type", "f64", "--impl", "native", "--samples", 1, "--device", device]
    result = only_result(lastbit, *args)
    assert result["wrong"]["count"] >= 2 * 0x7C00
    first = result["wrong"]["first"]
    x = np.uint64(int(first["x"], 16)).view(np.float64)
    assert int(first["expected"], 16) == np.float16(x).view(np.uint16)
    assert int(first["result"], 16) == np.float16(np.float32(x)).view(np.uint16)


@pytest.mark.parametrize("type_", ["f32", *ROOTS])
def test_a_fault_names_its_third_operand(lastbit, device, type_):
    operands = ", ".join(f"lb_f32_to_{type_}({name})" for name in "xyz")
    fused = f"lb_fma_{type_}({operands})"
    right = "fmaf(x, y, z)" if type_ == "f32" else f"lb_{type_}_to_f32({fused})"
    impl = f"x == 1 && y == 1 && z == 0.5f ? 0 : {right}"
    args = ["fma", "--type", type_, "--impl", impl, "--samples", 1, "--device", device]
    result = only_result(lastbit, *args)
    z = {"f32": "0x3f000000", "f16": "0x3800", "bf16": "0x3f00"}[type_]
    assert (result["wrong"]["count"], result["wrong"]["first"]["z"]) == (1, z)
    assert f"bits:{z}" in result["reproduce"]


def test_one_program_serves_a_list_on_opencl(opencl):
    report = opencl.json("check", "rcp", "fma", "add", "to_f32", "--type=f16", "--samples=1000")
    assert [result["exhaustive"] for result in report["results"]] == [True, False, False, True]


def test_doubles_need_fp64_on_opencl(opencl):
    args = ["check", "to_bf16", "--type=f64", "--samples=1000"]
    if opencl.info["fp64"]:
        opencl(*args)
    else:
        assert "no fp64" in opencl.refuses(*args)
