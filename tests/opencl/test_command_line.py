"""eval, apply, check and bench on each OpenCL runtime."""

import array
import math
import struct

import pytest

pytestmark = pytest.mark.long

DETOUR = "(float)((double)x/(double)y)"
RELAXED = "-cl-fast-relaxed-math"


def compile_error(opencl, *args):
    error = opencl.json(*args, status=2)["error"]
    assert error["kind"] == "compile"
    return error["message"]


def test_eval_keeps_a_subnormal_under_hostile_flags(opencl):
    report = opencl.json("eval", "exp2", -140, f"--flags={RELAXED} -cl-denorms-are-zero")
    assert (report["device"], report["result"]["bits"]) == ("opencl:0", "0x00000200")


def test_eval_runs_the_built_in_and_passes_flags(opencl):
    assert opencl.json("eval", "exp", 1, "--impl=native", status=None)["error_ulp"] <= 3
    assert opencl.json("eval", "div", 6, 2, "--impl=x - y - K", "--flags=-DK=1")["correct"]


def test_a_failed_build_gives_the_log(opencl):
    message = compile_error(opencl, "eval", "exp", 1, "--impl=x + absent")
    assert opencl.info["platform"] in message
    assert "absent" in message.partition("\n")[2]
    assert "-cl-nonsense" in compile_error(opencl, "eval", "exp", 1, "--flags=-cl-nonsense")


def test_a_false_promise_of_strict_flags_is_refused(opencl):
    message = compile_error(opencl, "eval", "exp", 1, f"--flags=-DLB_STRICT_FLAGS {RELAXED}")
    assert "LB_STRICT_FLAGS" in message.partition("\n")[2]


def test_apply_gives_the_cpus_digest(lastbit, opencl, tmp_path):
    """The tensor is larger than one staged piece, and no multiple of a group."""
    values = array.array("f", (i / 2**14 - 32 for i in range(2**20 + 77)))
    header = f"{{'descr': '=f4', 'fortran_order': False, 'shape': ({len(values)},)}}\n".encode()
    path = tmp_path / "x.npy"
    path.write_bytes(b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header + values.tobytes())
    args = ["apply", "div", path, 3, "-o", "/dev/null"]
    assert opencl.json(*args)["digest"] == lastbit.json(*args)["digest"]


def division_faults(opencl, flags, impl=None):
    args = ["check", "div", "--samples=1e5", f"--flags={flags}"]
    (result,) = opencl.json(*args, *([f"--impl={impl}"] if impl else []), status=None)["results"]
    print(f"{opencl.runtime} [{flags}] {impl or 'lastbit'}: {result['wrong']['count']} wrong")
    return result["wrong"]["count"]


@pytest.mark.parametrize("flags", ["", RELAXED])
def test_lastbit_divides_rightly_where_the_detour_through_double_does_not(opencl, flags):
    assert division_faults(opencl, flags) == 0
    plain = division_faults(opencl, flags, "x/y")
    if not opencl.info["fp64"]:
        assert "double" in compile_error(opencl, "check", "div", f"--impl={DETOUR}")
        return
    detour = division_faults(opencl, flags, DETOUR)
    if opencl.runtime == "pocl":
        # LLVM narrows the detour to x/y, which here is exact until the flags relax it.
        assert detour == plain
        assert (plain > 10_000) == bool(flags)


def test_digests_are_summed_on_the_device(opencl):
    (result,) = opencl.json("check", "rcp", "--digests", "--blocks=0x7e")["results"]
    assert result["digests"] == {"compared": 1, "differing": 0}


def test_bench_times_both_workloads_beside_the_built_in(opencl):
    report = opencl.json("bench", "sqrt", "--flags=-DLB_STRICT_FLAGS")
    rows = {(row["workload"], row["contender"]): row for row in report["overall_means"]}
    workloads = [(kind, who) for kind in ("streaming", "compute") for who in ("lastbit", "native")]
    assert set(rows) == {*workloads, ("streaming", "copy")}
    assert all(1e-5 < row["ns_per_element"] < math.inf for row in rows.values())
    assert {row["registers"] for row in report["results"]} == {None}
    on_cpu = opencl.info["architecture"] == "cpu"
    assert any("runs on the processor" in note for note in report["notes"]) == on_cpu
