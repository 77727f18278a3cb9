"""lastbit.check on NumPy's arrays."""

import ctypes
import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest

import lastbit
from lastbit import _check_isolated, _tools

pytestmark = pytest.mark.long
PROGRAM = Path(lastbit.library_dir()).with_name("bin") / "lastbit"


def test_it_reports_what_the_command_does():
    result = lastbit.check(lambda x: x * x + 1, "exp", samples=5000, seed=7, range=(-0.5, 2))
    options = ["--impl=x*x+1", "--flags=-ffp-contract=off", "--samples=5000", "--seed=7"]
    command = [PROGRAM, "check", "exp", *options, "--range=-0.5:2", "--json"]
    theirs = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    assert result.json.keys() == theirs.keys()
    ignored = {"seconds": 0, "reproduce": None}
    assert result.json["results"][0] | ignored == theirs["results"][0] | ignored
    assert not result
    assert (result.seed, result.wrong.count) == (7, theirs["results"][0]["wrong"]["count"])
    assert repr(result).startswith("FAIL: exp f32, <lambda>, on cpu")
    assert "within x=-0.5:2\n" in repr(result)


@pytest.mark.parametrize(
    ("function", "op", "options"),
    [
        (np.sqrt, "sqrt", {"dtype": np.float16}),
        (np.sqrt, "sqrt", {"type": "f64", "samples": 100}),
        (np.divide, "div", {"range": {"x": (1, 1.01), "y": 3}}),
        (lastbit.fma, "fma", {"inputs": ([1, 2], np.float32([[3], [4]]), 0.1)}),
        (lambda x: x.astype(np.float16), "to_f16", {"samples": 100}),
        (lambda x: np.sqrt(x, out=x), "sqrt", {"samples": 100}),
    ],
)
def test_right_functions_pass(function, op, options):
    assert lastbit.assert_accurate(function, op, **options).inputs >= 4


def test_given_inputs(tmp_path):
    (tmp_path / "list.txt").write_text("4\n9\n")
    for inputs in (tmp_path / "list.txt", [4, 9.0], (4, 9), np.array([4, 0, 9], ">f4")[::2]):
        result = lastbit.check(np.cbrt, "sqrt", inputs=inputs)
        assert (result.inputs, result.wrong.first.x) == (2, "0x40800000")
    assert lastbit.check(np.sqrt, "sqrt", inputs=np.float16([2])).type == "f16"


def test_calls_that_wait_their_turn_are_no_hang():
    """Two threads ask at once, so the second has its answer only after the timeout."""

    def slow(x):
        time.sleep(1.6 if len(x) == 2**19 else 0)
        return np.sqrt(x)

    lastbit.assert_accurate(slow, "sqrt", samples=2**20, isolate=True, timeout=3)


def test_no_inputs_are_not_the_default_ones():
    with pytest.raises(lastbit.ArgumentError, match="tuple of 2"):
        lastbit.check(np.add, "add", inputs=())


def test_the_assertion_says_what_is_wrong():
    def sloppy(x):
        return np.nextafter(np.sqrt(x), np.float32(9))

    lastbit.assert_accurate(sloppy, "sqrt", inputs=[4], max_ulp=1)
    with pytest.raises(
        AssertionError, match=r"sloppy errs by 1 ULP in sqrt, over the limit of 0.75"
    ):
        lastbit.assert_accurate(sloppy, "sqrt", inputs=[4], max_ulp=0.75)
    with pytest.raises(AssertionError, match=r"(?s)not a correctly rounded sqrt.*x = 0x1p\+2"):
        lastbit.assert_accurate(sloppy, "sqrt", inputs=[4])
    with pytest.raises(AssertionError, match="wrong infinity or NaN"):
        lastbit.assert_accurate(sloppy, "sqrt", inputs=[np.inf], max_ulp=1)


def test_the_function_stays_on_the_callers_thread():
    threads = set()
    lastbit.check(lambda x: threads.add(threading.get_ident()) or np.sqrt(x), "sqrt", samples=2e6)
    assert threads == {threading.get_ident()}


@pytest.mark.parametrize("isolate", [False, True])
@pytest.mark.parametrize("error", [KeyError("lost"), KeyboardInterrupt("lost")])
def test_an_exception_comes_back(error, isolate):
    def function(x):
        raise error

    before = threading.active_count()
    with pytest.raises(type(error), match="lost"):
        lastbit.check(function, "exp", isolate=isolate)
    assert threading.active_count() == before


def segfault(x):
    if (x == 2).any():
        ctypes.string_at(0)
    return x


def stall(x):
    if (x == 2).any():
        time.sleep(600)
    return x


@pytest.mark.parametrize(("function", "kind"), [(segfault, "signal"), (stall, "hang")])
def test_an_isolated_crash_is_a_result(function, kind):
    result = lastbit.check(function, "exp", inputs=[1, 2, 3], isolate=True, timeout=0.5)
    assert (result.passed, result.crash.kind, result.crash.input.x) == (False, kind, "0x40000000")
    assert "x = 0x1p+1" in repr(result)


def test_a_fresh_interpreter_isolates_too(monkeypatch):
    """CUDA's route, on the CPU."""
    monkeypatch.setattr(_check_isolated, "run", _check_isolated.spawned)
    assert lastbit.check(np.sqrt, "sqrt", inputs=[2], isolate=True)
    crash = lastbit.check(segfault, "exp", inputs=[1, 2], isolate=True).crash
    assert (crash.signal, crash.input.x) == (signal.SIGSEGV, "0x40000000")


@pytest.mark.parametrize("isolate", [False, True])
def test_ctrl_c_stops_a_sweep(isolate):
    parent, sent = os.getpid(), []

    def function(x):
        if not sent:
            sent.append(os.kill(parent, signal.SIGINT))
        return x

    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            lastbit.check(function, "exp", isolate=isolate)
    finally:
        signal.signal(signal.SIGINT, earlier)


@pytest.mark.parametrize(
    ("function", "options", "words"),
    [
        (lambda x: x.astype(float), {}, "returned float64, not float32"),
        (lambda x: x[:1], {}, "returned the shape"),
        (lambda x: None, {}, "not NoneType"),
        ("exp", {}, "takes a function"),
        (np.exp, {"device": "opencl"}, "'cpu' or 'cuda'"),
        (np.exp, {"device": "cuda"}, "run on the CPU"),
        (np.exp, {"dtype": np.int32}, "check takes float16"),
        (np.exp, {"dtype": np.float16, "type": "f32"}, "disagree"),
        (np.exp, {"dtype": "f33"}, "check takes float16"),
        (np.exp, {"dtype": 32}, "check takes float16"),
        (np.exp, {"type": ""}, "check takes float16"),
        (np.exp, {"device": 0}, "'cpu' or 'cuda'"),
        (np.exp, {"device": "cuda:first"}, "'cpu' or 'cuda'"),
        (np.power, {}, r"numpy.power cannot be called as exp\(x\)"),
        (lambda x, y: x, {}, "cannot be called"),
        (np.exp, {"exhaustive": "no"}, "exhaustive must be"),
        (np.exp, {"isolate": np.ones(2)}, "isolate must be"),
        (np.exp, {"samples": True}, "samples must be"),
        (np.exp, {"timeout": "soon"}, "timeout must be"),
        (np.exp, {"max_ulp": 10**400}, "max_ulp must be"),
        (np.exp, {"range": (0, 10**400)}, "a range is"),
        (np.exp, {"inputs": [np.ones((2, 2)), np.ones((2, 3))]}, "shapes do not match"),
        (np.exp, {"samples": 0}, "samples must be"),
        (np.exp, {"seed": -1}, "seed must be"),
        (np.exp, {"max_ulp": 0}, "max_ulp must be"),
        (np.exp, {"range": (2, 1)}, "is empty"),
        (np.exp, {"range": (1, 2, 3)}, "a range is"),
        (np.exp, {"inputs": []}, "no inputs"),
        (np.exp, {"inputs": ["1"]}, "lists of numbers"),
        (np.exp, {"inputs": np.ones(2), "type": "f32"}, "nothing is cast"),
        (np.exp, {"inputs": [1], "samples": 5}, "one way only"),
    ],
)
def test_refusals(function, options, words, capfd):
    with pytest.raises(lastbit.ArgumentError, match=words):
        lastbit.check(function, "exp", **options)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("keyword", ["dtype", "type"])
@pytest.mark.parametrize(
    ("given", "name"),
    [("f16", "f16"), ("f32", "f32"), ("f64", "f64"), ("float32", "f32"), (np.float16, "f16")],
)
def test_a_type_goes_by_either_name(keyword, given, name):
    result = lastbit.check(np.sqrt, "sqrt", inputs=[2, 3], **{keyword: given})
    assert (result.type, result.inputs, result.passed) == (name, 2, True)


def test_a_ufunc_does_not_take_an_operand_as_its_output():
    with pytest.raises(lastbit.ArgumentError, match=r"cannot be called as pow\(x, y\)"):
        lastbit.check(np.exp, "pow")


def test_without_the_tools_it_says_what_to_install(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(_tools._library, "library_dir", lambda: str(tmp_path / "lib"))
    _tools.checker.cache_clear()
    with pytest.raises(lastbit.UnsupportedError, match="apt install libmpfr-dev"):
        lastbit.check(np.exp, "exp")
    with pytest.raises(SystemExit, match="2"):
        _tools.main()
    assert "libjansson-dev" in capsys.readouterr().err


def test_the_command_that_pip_installs():
    script = "from lastbit._tools import main; main()"
    done = subprocess.check_output([sys.executable, "-c", script, "eval", "sqrt", "4"], text=True)
    assert "correctly rounded" in done


def test_our_own_functions_are_not_taken_for_numpys():
    result = lastbit.check(lastbit.exp, "exp", samples=1000)
    assert result.json["impl"] == "exp"
