"""Shards give the single run's result, even after a kill or under mpirun; bad ones are refused."""

import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

SMALL = ["check", "exp", "--range", "1:1.001"]
FLUSHING = "fabsf(x) < FLT_MIN ? 0 : expm1f(x) * 1.0000001f"


def timeless(report):
    results = [result | {"seconds": None} for result in report["results"]]
    return report | {"command": None, "results": results}


def run_shards(lastbit, args, folder, count):
    return [
        lastbit.json(*args, "--shard", f"{k}/{count}", "-o", folder) for k in range(1, count + 1)
    ]


def assert_merges_into_the_single_run(lastbit, args, folder):
    single = lastbit(*args, "--json", status=None)
    merged = lastbit.json("merge", folder, status=single.returncode)
    assert timeless(merged) == timeless(json.loads(single.stdout))
    return merged


@pytest.mark.parametrize(
    "args",
    [
        ["expm1", "--impl", FLUSHING, "--samples", 20001, "--seed", 7, "--max-ulp", 9],
        ["exp", "div", "--mode", "fast", "--samples", 5000, "--range", "x=-3:3"],
        ["pow", "--impl", "native", "--range", "1:1.0001,2:2.0001"],
        ["tanh", "--type", "bf16"],
        ["exp", "--type", "f64", "--range", "1:1.0000000000001"],
        ["sqrt", "--range", "4"],
    ],
)
def test_merge_gives_the_single_runs_result(lastbit, tmp_path, args):
    shards = run_shards(lastbit, ["check", *args], tmp_path, 3)
    merged = assert_merges_into_the_single_run(lastbit, ["check", *args], tmp_path)
    assert sum(one["inputs"] for one in shards) == sum(one["inputs"] for one in merged["results"])
    backwards = sorted(tmp_path.iterdir(), reverse=True)
    assert lastbit.json("merge", *backwards, status=None) == merged


@pytest.mark.gpu
def test_more_than_2_to_the_32_pairs_on_a_gpu(lastbit, tmp_path):
    args = ["check", "div", "--impl", "x * __frcp_rn(y)", "--range", "1:1.01,3:3.02"]
    args += ["--exhaustive", "--device", "cuda"]
    run_shards(lastbit, args, tmp_path, 2)
    (result,) = assert_merges_into_the_single_run(lastbit, args, tmp_path)["results"]
    assert result["inputs"] == 83887**2 > 2**32
    assert result["max_steps"] == 1


def test_the_last_shard_of_a_long_sweep_reaches_beyond_2_to_the_32(lastbit, tmp_path):
    args = ["check", "mul", "--range", "1:2,1:1.001", "--exhaustive", "-o", tmp_path]
    done = lastbit.json(*args, "--shard", "1000000/1000000")
    (check,) = json.loads(Path(done["file"]).read_text())["checks"]
    assert check["setting"]["all_inputs"] == (2**23 + 1) * 8390
    assert done["inputs"] == pytest.approx((2**23 + 1) * 8390 / 1e6, abs=128)


def test_a_killed_shard_resumes(lastbit, tmp_path):
    """The expression sleeps at its 2,000,000th call if it is told to, and counts its calls."""
    (tmp_path / "calls.h").write_text(
        """#include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        static _Atomic long calls;
        static void call(void) { if (++calls == 2000000 && getenv("STALL")) sleep(100); }
        __attribute__((destructor)) static void end(void) { fprintf(stderr, "%ld", calls); }
        """
    )
    args = ["check", "sqrt", "--impl", "(call(), sqrtf(x))", "--range", "1:1.25"]
    args.append(f"--flags=-include {tmp_path}/calls.h")
    shard = [*args, "--shard", "1/1", "-o", tmp_path]
    file = tmp_path / "shard-1-of-1.json"
    with subprocess.Popen([lastbit.path, *map(str, shard)], env=os.environ | {"STALL": "1"}) as run:
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and not (file.exists() and "judged" in file.read_text()):
            time.sleep(0.02)
        run.kill()
    assert run.returncode == -signal.SIGKILL
    assert "unfinished" in lastbit.refuses("merge", tmp_path)
    assert int(lastbit(*shard).stderr) == 2**21 + 1 - 2**20
    assert int(lastbit(*shard).stderr) == 0
    assert_merges_into_the_single_run(lastbit, args, tmp_path)


def test_a_crash_that_passes_costs_no_progress(lastbit, tmp_path):
    """The code counts its calls, and aborts at the one that it is told; 0 is while loading."""
    (tmp_path / "calls.h").write_text(
        """#include <stdio.h>
        #include <stdlib.h>
        static _Atomic long calls;
        static long last = -1;
        static void call(void) { if (++calls == last) abort(); }
        __attribute__((constructor)) static void begin(void)
        { if (getenv("LAST") && !(last = atol(getenv("LAST")))) abort(); }
        __attribute__((destructor)) static void end(void) { fprintf(stderr, "%ld", calls); }
        """
    )
    args = ["check", "sqrt", "--impl", "(call(), sqrtf(x))", "--range", "1:1.25"]
    args += ["--include", tmp_path / "calls.h"]
    shard = [*args, "--shard", "1/1", "-o", tmp_path]
    for last, calls_left in (("2000000", 2**21 + 1 - 2**20), ("0", 0)):
        assert lastbit.json(*shard, env={"LAST": last})["crashed"] == 1
        assert lastbit.json("merge", tmp_path, status=1)["results"][0]["crash"]["kind"] == "signal"
        assert int(lastbit(*shard).stderr) == calls_left
        assert lastbit.json("merge", tmp_path)["results"][0]["inputs"] == 2**21 + 1


@pytest.mark.skipif(not shutil.which("ompi_info"), reason="needs Open MPI's mpirun (openmpi-bin)")
def test_under_mpirun(lastbit, tmp_path):
    """The results are wrong, which must not make mpirun end the other ranks."""
    args = [*SMALL, "--impl", "expf(x) + 1e-6f"]
    mpirun = ["mpirun", "--allow-run-as-root", "--oversubscribe", "--host", "localhost", "-n", "3"]
    command = [*mpirun, lastbit.path, *args, "--shard", "auto", "-o", tmp_path / "new"]
    subprocess.run(command, check=True, timeout=120, stdin=subprocess.DEVNULL)
    assert len(list((tmp_path / "new").iterdir())) == 3
    assert not assert_merges_into_the_single_run(lastbit, args, tmp_path / "new")["passed"]


def array(task, least, most, count, step=1):
    names = ["ID", "MIN", "MAX", "COUNT", "STEP"]
    values = [task, least, most, count, step]
    return {f"SLURM_ARRAY_TASK_{name}": str(n) for name, n in zip(names, values, strict=True)}


@pytest.mark.parametrize(
    ("env", "place"),
    [
        ({"PMI_RANK": "0", "PMI_SIZE": "4"}, (1, 4)),
        ({"SLURM_PROCID": "3", "SLURM_STEP_NUM_TASKS": "4"}, (4, 4)),
        (array(30, 10, 50, 5, 10) | {"SLURM_PROCID": "0", "SLURM_NTASKS": "8"}, (3, 5)),
        (array(1, 0, 2, 3) | {"SLURM_PROCID": "1", "SLURM_STEP_NUM_TASKS": "2"}, (4, 6)),
        (array(1, 1, 7, 3), "gaps"),
        ({"PMI_RANK": "4", "PMI_SIZE": "4"}, "PMI_RANK"),
        ({"SLURM_PROCID": "0", "SLURM_NTASKS": "8"}, "finds no place"),
    ],
)
def test_a_place_from_the_environment(lastbit, tmp_path, env, place):
    args = [*SMALL, "--shard", "auto", "-o", tmp_path]
    if isinstance(place, str):
        assert place in lastbit.refuses(*args, env=env)
    else:
        done = lastbit.json(*args, env=env)
        assert (done["shard"], done["shards"]) == place


def test_missing_and_repeated_shards_are_refused(lastbit, tmp_path):
    first, second, third = (one["file"] for one in run_shards(lastbit, SMALL, tmp_path, 3))
    assert "1 of the 3 shards is missing: 2" in lastbit.refuses("merge", first, third)
    assert "shard 2 of 3 is repeated" in lastbit.refuses("merge", tmp_path, second)
    shutil.copy(first, second)
    assert "shard 1 of 3 is repeated" in lastbit.refuses("merge", tmp_path)
    assert "holds shard 1" in lastbit.refuses(*SMALL, "--shard", "2/3", "-o", tmp_path)


@pytest.mark.parametrize(
    ("more", "env", "cause"),
    [
        (["log"], {}, "the operations"),
        (["--seed", 1], {}, "seed"),
        (["--mode", "fast"], {}, "mode"),
        (["--range", "1:1.002"], {}, "range"),
        (["--max-ulp", 1], {}, "max_ulp"),
        (["--impl", "native"], {}, "impl"),
        (["--lib", "libm.so.6:expf"], {}, "library"),
        ([], {"LASTBIT_CPU": "portable"}, "cpu_path"),
    ],
)
def test_another_runs_shard_is_neither_merged_nor_overwritten(lastbit, tmp_path, more, env, cause):
    if env and lastbit.json("devices", "--device=cpu")["devices"][0]["path"] == "portable":
        pytest.skip("no such instruction set: this needs a second CPU path")
    file = Path(lastbit.json(*SMALL, "--shard", "1/2", "-o", tmp_path)["file"])
    before = file.read_bytes()
    other = [*(SMALL[:2] if cause == "range" else SMALL), *more, "-o", tmp_path, "--shard"]
    assert f"has {cause} " in lastbit.refuses(*other, "1/2", env=env)
    assert file.read_bytes() == before
    lastbit(*other, "2/2", env=env)
    assert f"has {cause} " in lastbit.refuses("merge", tmp_path)


def test_shards_of_other_given_inputs_are_refused(lastbit, tmp_path):
    for k in (1, 2):
        lastbit("check", "exp", "--inputs=-", f"--shard={k}/2", "-o", tmp_path, input=f"{k}\n")
    assert "inputs with fingerprint" in lastbit.refuses("merge", tmp_path)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--shard 0/2 -o .", "from 1 to N"),
        ("--shard 3/2 -o .", "from 1 to N"),
        ("--shard 1/ -o .", "K/N"),
        ("--shard 1/2000000 -o .", "at most"),
        ("--shard 1/2", "go together"),
        ("--shard 1/2 -o . --digests", "no shards"),
        ("--shard 1/2 -o a/b", "cannot create"),
    ],
)
def test_bad_options_are_refused(lastbit, tmp_path, args, cause):
    assert cause in lastbit.refuses("check", "exp", *args.split(), cwd=tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_shard_may_judge_nothing_but_a_run_may_not(lastbit, tmp_path):
    """Shard 2 has only inputs outside fast mode's domain, and shard 3 has none."""
    (tmp_path / "list").write_text("1\n" * 64 + "1e7\n")
    args = ["check", "sin", "--mode=fast"]
    some = [*args, "--inputs", tmp_path / "list"]
    shards = run_shards(lastbit, some, tmp_path / "some", 3)
    assert [one["inputs"] for one in shards] == [64, 1, 0]
    assert assert_merges_into_the_single_run(lastbit, some, tmp_path / "some")["passed"]
    run_shards(lastbit, [*args, "--range=1e6:1.001e6"], tmp_path / "none", 2)
    assert "nothing to judge" in lastbit.refuses("merge", tmp_path / "none")


@pytest.mark.parametrize(
    ("header", "quoted"), [("Größe", "Größe"), ("g" + "ö" * 40, "g" + "ö" * 29 + "...")]
)
def test_a_lists_header_is_named(lastbit, tmp_path, header, quoted):
    (tmp_path / "list").write_bytes(b"# sizes\n" + header.encode() + b"\n1\n2\n")
    args = ["check", "exp", "--inputs", tmp_path / "list"]
    run_shards(lastbit, args, tmp_path, 1)
    named = assert_merges_into_the_single_run(lastbit, args, tmp_path)["inputs_header"]
    assert named == f"line 2, '{quoted}'"
    for call in (args, [*args, "sqrt", "--impl=native"], ["diff", *args[1:], "--b-mode=fast"]):
        assert f"with the header on {named}" in lastbit(*call, status=None).stdout
