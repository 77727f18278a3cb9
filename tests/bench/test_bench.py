"""lastbit bench. Times vary, so these test what is measured and how it is reported."""

import ctypes.util
import math

import pytest

GPU_SERIES = {
    ("streaming", "lastbit", "ordinary"),
    ("streaming", "native", "ordinary"),
    ("streaming", "copy", "ordinary"),
    ("streaming", "lastbit", "special"),
    ("compute", "lastbit", "ordinary"),
    ("compute", "native", "ordinary"),
    ("compute", "lastbit", "special"),
}
SMALL_GPU = {"FAKE_CUDA_MEMORY": "40000"}


def by_series(rows, op=None):
    return {
        (row["workload"], row["contender"], row["inputs"]): row
        for row in rows
        if row.get("op") == op
    }


def contenders(report, op):
    return {contender for _, contender, _ in by_series(report["results"], op)}


def test_ratios_and_means_follow_from_the_times(lastbit):
    report = lastbit.json("bench", "exp", "div", "pow")
    assert report["x_range"] == [0.01, 10]
    assert contenders(report, "pow") >= {"lastbit", "lastbit_scalar", "libm"}
    exp, power = by_series(report["results"], "exp"), by_series(report["results"], "pow")
    assert ("scalar", "libm", "ordinary") in exp
    for series, mean in by_series(report["geometric_means"]).items():
        ours = exp[series[0], "lastbit", "ordinary"]["ns_per_element"]
        ratio = ours / exp[series]["ns_per_element"]
        assert exp[series]["time_ratio"] == pytest.approx(
            1 / ratio if series[2] == "special" else ratio
        )
        assert mean["op_count"] == 2
        assert mean["time_ratio"] ** 2 == pytest.approx(
            exp[series]["time_ratio"] * power[series]["time_ratio"]
        )
    assert len(report["geometric_means"]) == len(exp)
    div = by_series(report["results"], "div")
    overall = by_series(report["overall_means"])
    assert set(overall) == set(exp)
    for series, mean in overall.items():
        rows = [each[series] for each in (exp, div, power) if series in each]
        ratios = {row["op"]: row["time_ratio"] for row in rows}
        assert mean["op_count"] == len(ratios)
        assert mean["time_ratio"] ** len(ratios) == pytest.approx(math.prod(ratios.values()))
        assert mean["worst_ratio"] == ratios[mean["worst_op"]] == max(ratios.values())


def test_each_group_has_its_means_and_each_operation_its_range(lastbit):
    report = lastbit.json("bench", "rcp", "exp", "acosh", "mod", "--no-special")
    means = [row for row in report["group_means"] if row["contender"] == "lastbit"]
    means = [row for row in means if row["workload"] == "in_cache"]
    assert [(row["group"], row["transcendental"], row["op_count"]) for row in means] == [
        ("core", True, 1),
        ("core", False, 2),
        ("inverse", False, 1),
        ("arithmetic", False, 1),
    ]
    ranges = {row["op"]: row["ranges"] for row in report["results"]}
    assert (ranges["exp"], ranges["acosh"]) == ([[0.01, 10]], [[1, 10]])
    assert {row["inputs"] for row in report["results"]} == {"ordinary"}
    assert contenders(report, "mod") == {"lastbit", "lastbit_scalar"}  # modf is another function


@pytest.mark.parametrize(("type", "mode"), [("f16", "exact"), ("bf16", "fast")])
def test_sixteen_bits_meet_our_own_f32(lastbit, type, mode):
    report = lastbit.json("bench", "tanh", "fma", f"--type={type}", f"--mode={mode}")
    assert contenders(report, "tanh") & contenders(report, "fma") >= {"lastbit_f32", "libm"}
    assert not [note for note in report["notes"] if "wrong" in note]


def test_sleef_is_found_and_sane_on_every_path(lastbit):
    if not ctypes.util.find_library("sleef"):
        pytest.skip("SLEEF is not installed")
    for path in lastbit.json("devices")["devices"][0]["paths"]:
        report = lastbit.json("bench", "exp10", "pow", "fmod", "erfc", env={"LASTBIT_CPU": path})
        assert report["device_info"]["path"] == path
        assert "sleef" in contenders(report, "exp10") & contenders(report, "pow")
        assert not [note for note in report["notes"] if "wrong" in note]
        assert "sleef" in contenders(report, "fmod") & contenders(report, "erfc")
        assert any("erfc" in note and "u15" in note for note in report["notes"])


def test_a_wrong_or_missing_peer_gets_a_note_and_no_figure(lastbit):
    folder = lastbit.path.parent.parent / "tests/wrong_sleef"
    if not folder.is_dir():
        pytest.skip("needs the build folder's tests/wrong_sleef")
    env = {"LD_LIBRARY_PATH": str(folder), "LASTBIT_CPU": "portable"}
    report = lastbit.json("bench", "exp", "log", env=env)
    assert "sleef" not in contenders(report, "exp") | contenders(report, "log")
    assert "sleef's exp gives wrong results here, so it is left out" in report["notes"]
    assert "this version of sleef lacks log" in report["notes"]


def test_an_expression_takes_lastbits_place(lastbit):
    report = lastbit.json("bench", "sin", "--impl=x * K", "--flags=-DK=2", "--range=-3:1e4")
    assert (report["impl"], report["flags"], report["x_range"]) == ("x * K", "-DK=2", [-3, 1e4])
    rows = by_series(report["results"], "sin")
    assert rows["in_cache", "libm", "ordinary"]["time_ratio"] < 0.5
    assert ("in_cache", "impl", "special") in rows


def test_the_table_has_a_line_for_each_operation_and_the_means(lastbit):
    lines = lastbit("bench", "rcp", "log", "--workload=in_cache").stdout.splitlines()
    names = ["op", "rcp", "log", "mean", "overall"]
    table = [line.split() for line in lines if line.partition(" ")[0] in names]
    assert [cells[0] for cells in table] == names
    assert len({len(cells) for cells in table}) == 1


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ([], "no operation"),
        (["expo"], "unknown operation"),
        (["sinh", "--type=f64"], "not available in f64"),
        (["exp", "--workload=hard"], "only the transcendental operations in f64"),
        (["div", "--type=f64", "--workload=hard"], "only the transcendental operations in f64"),
        (["exp", "--type=f64", "--workload=hard", "--range=1e3:1e4"], "no hard case of exp"),
        (["exp", "--impl=exppf(x)"], "does not compile"),
        (["exp", "--workload=compute"], "choose in_cache"),
        (["exp", "--workload=scalar", "--impl=x"], "only lastbit has a scalar workload"),
        (["to_f16", "--workload=scalar"], "a conversion has no scalar workload"),
        (["exp", "--type=f16", "--range=1e5:1e6"], "f16 has no number between"),
        (["to_f32"], "is f32 already"),
        (["exp", "--seed=2^53"], "below 2^53"),
        (["exp", "--range=0:inf"], "finite"),
        *[(["exp", f"--group-size={size}"], "32, 64, 128 or 256") for size in [16, 96, 512]],
        (["exp", "--range=0:1e39"], "finite"),
        *[(["exp", f"--range={text}"], "LO:HI") for text in ["1", ":1", "0:0", "2:1", "0:1x"]],
    ],
)
def test_bad_requests_are_refused(lastbit, args, words):
    assert words in lastbit.refuses("bench", *args)


def test_a_missing_compiler_is_named(lastbit):
    message = lastbit.refuses("bench", "exp", "--impl=x", env={"CC": "no-such-compiler -m64"})
    assert "cannot run the C compiler 'no-such-compiler -m64'" in message


def test_a_small_gpu_streams_fewer_elements_and_says_so(lastbit, fake_cuda):
    report = lastbit.json("bench", "pow", "--device=cuda", env=fake_cuda | SMALL_GPU)
    rows = by_series(report["results"], "pow")
    assert set(rows) == set(by_series(report["geometric_means"])) == GPU_SERIES
    streaming = rows["streaming", "lastbit", "ordinary"]
    assert (streaming["elements"], streaming["registers"], streaming["local_bytes"]) == (
        1024,
        24,
        8,
    )
    assert streaming["gb_per_second"] == pytest.approx(12 / streaming["ns_per_element"])
    assert rows["streaming", "copy", "ordinary"]["time_ratio"] > 1
    assert "streams 1024 elements instead of 268435456" in report["notes"][0]


@pytest.mark.parametrize("type", ["f32", "bf16", "f64"])
def test_both_workloads_feed_only_ordinary_inputs(lastbit, fake_cuda, type):
    trap = "x > 1 && x < 1.5f && y > -5 && y < 5 && z > -5 && z < 5 ? x : (__builtin_trap(), x)"
    args = "fma", f"--type={type}", "--range=1:1.5", f"--impl={trap}", "--device=cuda"
    report = lastbit.json("bench", *args, "--no-special", env=fake_cuda | SMALL_GPU)
    assert {row["workload"] for row in report["results"]} == {"streaming", "compute"}


def test_doubles_meet_the_peers_double_functions(lastbit):
    report = lastbit.json("bench", "exp", "pow", "fma", "--type=f64")
    assert not [note for note in report["notes"] if "wrong results" in note]
    assert {"lastbit", "libm", "lastbit_scalar"} <= contenders(report, "pow")
    assert {mean["op_count"] for mean in report["geometric_means"]} == {2}


@pytest.mark.parametrize("op", ["log", "sin"])
def test_no_estimate_settles_a_hard_input(lastbit, op):
    if lastbit.json("devices")["devices"][0]["path"] == "portable":
        pytest.skip("no such instruction set: the estimates need a processor that fuses")
    trap = f"lbi_{op}_f64_estimate(x).unsure ? x : (__builtin_trap(), x)"
    flags = f"-march=native -DLBI_DEFAULT_FP_MODES -include lastbit/kernel/generated/ops/{op}_f64.h"
    args = "bench", op, "--type=f64", f"--impl={trap}", f"--flags={flags}"
    report = lastbit.json(*args, "--workload=hard")
    assert {(row["workload"], row["inputs"]) for row in report["results"]} == {("hard", "hard")}
    assert lastbit.json(*args, status=1)["crash"]["kind"] == "signal"


def test_a_gpu_times_hard_cases_of_the_transcendental_operations(lastbit, fake_cuda):
    args = "div", "pow", "--type=f64", "--impl=native", "--device=cuda", "--workload=hard"
    report = lastbit.json("bench", *args, env=fake_cuda | SMALL_GPU)
    rows = [(row["op"], row["contender"], row["gb_per_second"]) for row in report["results"]]
    assert rows == [("pow", "impl", None), ("pow", "native", None)]


def test_a_gpu_streams_sixteen_bits_and_conversions(lastbit, fake_cuda):
    args = "fma", "to_f64", "--type=f16", "--device=cuda", "--workload=streaming", "--no-special"
    report = lastbit.json("bench", *args, env=fake_cuda | SMALL_GPU)
    assert contenders(report, "to_f64") == {"lastbit", "native"}
    assert contenders(report, "fma") == {"lastbit", "native", "copy"}
    for row in report["results"]:
        moved = row["gb_per_second"] * row["ns_per_element"]
        assert moved == pytest.approx({"fma": 8, "to_f64": 10}[row["op"]])


@pytest.mark.parametrize(
    ("type", "mode", "ops"),
    [
        ("f32", "fast", ["exp", "fma"]),
        ("f16", "exact", ["gelu", "pow", "fma", "to_bf16"]),
        ("bf16", "vendor", ["atan2"]),
        ("f64", "exact", ["to_f16", "log"]),
    ],
)
def test_each_kind_of_gpu_kernel_compiles_with_nvrtc(lastbit, fake_cuda, type, mode, ops):
    env = fake_cuda | SMALL_GPU | {"LASTBIT_NVRTC": ""}
    if "was not found" in lastbit("devices", env=env).stdout:
        pytest.skip("NVRTC is not installed")
    args = *ops, f"--type={type}", f"--mode={mode}", "--device=cuda"
    report = lastbit.json("bench", *args, env=env)
    assert {row["op"] for row in report["results"]} == set(ops)
    assert None not in {row["spill_bytes"] for row in report["results"]}
    assert ("fast_math" in contenders(report, ops[0])) == (mode == "fast")


@pytest.mark.gpu
def test_the_gpus_figures_are_plausible(lastbit):
    report = lastbit.json("bench", "exp", "pow", "--device=cuda")
    exp, power = by_series(report["results"], "exp"), by_series(report["results"], "pow")
    assert set(exp) == set(power) == GPU_SERIES
    for row in report["results"]:
        assert 0 < row["ns_per_element"] < math.inf
        assert row["registers"] > 0
    assert exp["streaming", "copy", "ordinary"]["time_ratio"] > 0.9
    native = "compute", "native", "ordinary"
    assert power[native]["ns_per_element"] > 2 * exp[native]["ns_per_element"]
