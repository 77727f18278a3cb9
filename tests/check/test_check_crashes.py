"""Implementations that crash, hang or print."""

import json
import os
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest

FEW = ("--samples", "1000")
TWO = {"x": "0x40000000"}
HEADER = """
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static int deep(int n) { volatile char a[512] = {0}; return a[n & 1] ? 0 : deep(n + 1) + a[3]; }
static int spin(void) { for (;;) pause(); }
#define AT(value, x, deed) ((x) == (value) ? ((void)(deed), 0.0f) : (x))
#define WRITE_TO_NULL (*(volatile int *volatile)0 = 0)
"""
# Far into the inputs that a device makes for itself, and not among the constructed cases.
RARE = "0x1.234568p+0f"
RARE_BITS = {"x": "0x3f91a2b4"}
ITS_BLOCK = ("--blocks", "0x3f")


@pytest.fixture
def header(tmp_path):
    (tmp_path / "faults.h").write_text(HEADER)
    return f"--include={tmp_path}/faults.h"


def crash_of(lastbit, *arguments, **options):
    report = lastbit.json("check", *arguments, status=1, **options)
    assert not report["passed"]
    return report["results"][0]["crash"]


@pytest.mark.parametrize(
    ("deed", "kind", "number"),
    [
        ("WRITE_TO_NULL", "signal", signal.SIGSEGV),
        ("abort()", "signal", signal.SIGABRT),
        ("raise(SIGFPE)", "signal", signal.SIGFPE),
        ("deep(0)", "signal", signal.SIGSEGV),
        ("exit(0)", "exit", 0),
        ("_exit(3)", "exit", 3),
    ],
)
def test_a_crash_is_a_finding_with_its_input(lastbit, header, deed, kind, number):
    crash = crash_of(lastbit, "exp", header, f"--impl=AT(2, x, {deed})", *FEW)
    assert (crash["kind"], crash["stage"], crash["input"]) == (kind, "running", TWO)
    assert crash["signal" if kind == "signal" else "exit_status"] == number


def test_the_text_names_the_signal_and_a_command_that_crashes_again(lastbit, header):
    code = "--impl=y == 3 ? AT(2, x, abort()) : x"
    text = lastbit("check", "pow", header, code, "--type=f16", *FEW, status=1).stdout
    assert "SIGABRT" in text
    assert "x = 0x1p+1 (0x4000), y = 0x1.8p+1 (0x4200)" in text
    command = shlex.split(text.partition("to reproduce")[2])[1:]
    assert lastbit.json(*command, status=1)["crash"]["input"] == {"x": "0x4000", "y": "0x4200"}


def test_a_crash_that_does_not_come_again_names_no_input(lastbit, header, tmp_path):
    once = '--impl=fopen("mark", "wx") ? (abort(), x) : x'
    crash = crash_of(lastbit, "exp", header, once, *FEW, cwd=tmp_path)
    assert (crash["signal"], crash["input"]) == (signal.SIGABRT, None)


def test_a_hang_is_a_finding_with_its_input(lastbit, header):
    crash = crash_of(lastbit, "exp", header, "--impl=AT(2, x, spin())", "--timeout=0.5", *FEW)
    assert (crash["kind"], crash["stage"], crash["input"]) == ("hang", "running", TWO)


def test_the_timeout_counts_only_time_without_progress(lastbit, header):
    slow = "--impl=({ static _Atomic int n; if (++n % 16384 == 0) usleep(100000); sqrtf(x); })"
    samples = 16384 * 15 * len(os.sched_getaffinity(0))
    report = lastbit.json("check", "sqrt", header, slow, "--timeout=1", "--samples", samples)
    assert report["results"][0]["seconds"] > 1


@pytest.mark.parametrize(
    ("when", "deed", "kind", "stage"),
    [
        ("constructor", "abort()", "signal", "loading"),
        ("constructor", "spin()", "hang", "loading"),
        ("destructor", "abort()", "signal", "unloading"),
    ],
)
def test_loading_and_unloading(lastbit, header, tmp_path, when, deed, kind, stage):
    early = f"__attribute__(({when})) static void early(void) {{ {deed}; }}\n"
    (tmp_path / "early.h").write_text(early)
    arguments = (header, "--include=early.h", "--impl=x", "--timeout=1", *FEW)
    crash = crash_of(lastbit, "exp", *arguments, cwd=tmp_path)
    assert (crash["kind"], crash["stage"], crash["input"]) == (kind, stage, None)


def test_the_rest_of_a_list_goes_on_and_is_printed_once(lastbit, header, tmp_path):
    (tmp_path / "swap.h").write_text(
        "#define expf(x) AT(2, x, abort())\n#define logf(x) AT(3, x, exit(0))\n"
    )
    arguments = ("sqrt", "exp", "log", "rcp", "--impl=native", header, "--include=swap.h")
    options = {"status": 1, "cwd": tmp_path, "input": "1\n2\n3\n"}
    results = lastbit.json("check", *arguments, "--inputs=-", **options)["results"]
    assert [(each["passed"], each["inputs"]) for each in results[::3]] == [(True, 3)] * 2
    assert [each["crash"]["input"]["x"] for each in results[1:3]] == ["0x40000000", "0x40400000"]
    text = lastbit("check", *arguments, "--inputs=-", "--html=page.html", **options).stdout
    assert (text.count("\nsqrt "), text.count("\nrcp "), text.count("CRASHED")) == (1, 1, 2)
    assert "SIGABRT" in (tmp_path / "page.html").read_text()


def test_the_other_commands(lastbit, header, tmp_path):
    code = "AT(2, x, abort())"
    crash = lastbit.json("diff", "exp", header, "--a-impl=x", "--b-impl", code, *FEW, status=1)
    assert (crash["crash"]["side"], crash["crash"]["input"], crash["impl"]) == ("b", TWO, code)
    assert "SIGABRT" in lastbit("bench", "exp", header, "--impl=(abort(), x)", status=1).stdout
    out = tmp_path / "out.npy"
    assert (
        "SIGABRT" in lastbit("apply", "exp", 2, "-o", out, header, "--impl", code, status=1).stdout
    )
    assert not out.exists()


def test_a_shard_hands_its_crash_to_the_merge(lastbit, header, tmp_path):
    check = ("check", "exp", header, "--impl=AT(2, x, abort())", "--range=1.99:2")
    shards = [lastbit.json(*check, f"--shard={k}/2", "-o", tmp_path) for k in (1, 2)]
    assert sum(shard["crashed"] for shard in shards) >= 1
    single = lastbit.json(*check, status=1)
    for files in (shards, shards[::-1]):
        merged = lastbit.json("merge", *(shard["file"] for shard in files), status=1)
        assert merged | {"command": "check"} == single


def test_what_the_code_prints_stays_out_of_the_json(lastbit, header):
    code = '--impl=(printf("buffered"), write(1, "direct", 6), sqrtf(x))'
    done = lastbit("eval", "sqrt", 4, header, code, "--json")
    assert json.loads(done.stdout)["passed"]
    assert "buffered" in done.stderr
    assert "direct" in done.stderr


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True


@pytest.fixture
def stuck_compiler(tmp_path):
    """An environment whose compiler never ends. It writes its id, and its parent's, to `ids`."""
    script = tmp_path / "cc"
    script.write_text(f"#!/bin/sh\necho $$ $PPID >{tmp_path}/ids\nexec sleep 600\n")
    script.chmod(0o755)
    (tmp_path / "tmp").mkdir()
    (tmp_path / "ids").touch()
    return {"CC": str(script), "TMPDIR": str(tmp_path / "tmp")}


def assert_nothing_is_left(tmp_path):
    compiler, child = (tmp_path / "ids").read_text().split()
    wait_for(lambda: has_ended(compiler) and has_ended(child) and not any(tmp_path.glob("tmp/*")))


def test_a_compiler_that_hangs(lastbit, stuck_compiler, tmp_path):
    crash = crash_of(lastbit, "exp", "--impl=x", "--timeout=0.2", env=stuck_compiler)
    assert (crash["kind"], crash["stage"]) == ("hang", "compiling")
    assert_nothing_is_left(tmp_path)


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 2), (signal.SIGKILL, -9)])
def test_no_process_or_file_outlives_the_program(lastbit, stuck_compiler, tmp_path, number, status):
    with subprocess.Popen(
        [lastbit.path, "check", "exp", "--impl=x"],
        env=os.environ | stuck_compiler,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_for(lambda: (tmp_path / "ids").read_text().endswith("\n"))
        process.send_signal(number)
        assert process.wait(30) == status
    assert_nothing_is_left(tmp_path)


@pytest.mark.parametrize(
    "opencl", ["pocl", pytest.param("nvidia", marks=pytest.mark.gpu)], indirect=True
)
def test_a_kernel_that_crashes_on_an_input_that_opencl_made(opencl):
    """Not on Rusticl, where llvmpipe survives a wild address."""
    code = f"x == {RARE} ? *(__global volatile float *)(16 * (size_t)x) : x"
    assert crash_of(opencl, "exp", "--impl", code, "--digests", *ITS_BLOCK)["input"] == RARE_BITS


@pytest.mark.gpu
@pytest.mark.parametrize("deed", ["__trap()", "*(volatile int *)16 = 0"])
def test_a_fault_on_the_gpu(lastbit, deed):
    code = f"x == {RARE} ? (({deed}), x) : x"
    crash = crash_of(lastbit, "exp", "--device=cuda", "--impl", code)
    assert (crash["kind"], crash["input"]) == ("fault", RARE_BITS)


@pytest.mark.gpu
def test_a_list_goes_on_after_a_fault_on_the_gpu(lastbit, tmp_path):
    (tmp_path / "swap.h").write_text("#define expf(x) ((x) == 2 ? (__trap(), (x)) : (x))\n")
    arguments = ("exp", "sqrt", "--device=cuda", "--impl=native", "--include=swap.h")
    exp, sqrt = lastbit.json("check", *arguments, status=1, cwd=tmp_path)["results"]
    assert (exp["crash"]["input"], sqrt["passed"], sqrt["inputs"]) == (TWO, True, 2**32)
    sides = ("--device=cuda", f"--b-impl=x == {RARE} ? (__trap(), x) : x")
    crash = lastbit.json("diff", "exp", *sides, *ITS_BLOCK, status=1)["crash"]
    assert (crash["side"], crash["input"]) == ("b", RARE_BITS)


@pytest.mark.gpu
def test_a_hang_on_the_gpu(lastbit, tmp_path):
    """The kernel gives up after some 20 s, so that even a fault of ours cannot hold the device."""
    (tmp_path / "stall.h").write_text(
        "float stall(float x) { for (long long start = clock64();"
        f" x == {RARE} && clock64() - start < 40000000000;) {{}} return x; }}\n"
    )
    arguments = ("exp", "--device=cuda", "--include=stall.h", "--impl=stall(x)", "--timeout=2")
    crash = crash_of(lastbit, *arguments, *ITS_BLOCK, cwd=tmp_path)
    assert (crash["kind"], crash["input"]) == ("hang", RARE_BITS)
    lastbit("eval", "exp", 1, "--device=cuda")
