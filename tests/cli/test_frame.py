"""What all commands share: help, options, errors and JSON."""

import re
from pathlib import Path

import pytest


def test_version(lastbit):
    assert re.fullmatch(r"lastbit \d+\.\d+\.\d+\n", lastbit("--version").stdout)


def test_a_missing_or_unknown_command_points_to_the_help(lastbit):
    assert "lastbit --help" in lastbit.refuses()
    assert "unknown command 'frobnicate'" in lastbit.refuses("frobnicate")
    assert "after the command" in lastbit.refuses("--device", "cpu", "eval")


def test_json_survives_text_that_is_not_utf8(lastbit):
    result = lastbit.json('é"\udcff\udced\udca0\udc80\n', status=2)
    assert result["schema"] == 1
    assert result["error"]["kind"] == "argument"
    assert 'é"' + "\ufffd" * 4 + "\n" in result["error"]["message"]


@pytest.mark.parametrize(
    "command", ["--help", "check exp --range 1", "diff exp --range 1 --b-mode fast"]
)
def test_a_failed_write_is_an_error(lastbit, command):
    with Path("/dev/full").open("w") as full:
        assert "No space left" in lastbit.refuses(*command.split(), stdout=full)


def test_every_command_has_help_that_fits_a_terminal(lastbit):
    overview = lastbit("--help").stdout
    commands = re.findall(r"^  (\w+) +[A-Z]", overview, re.MULTILINE)
    assert {"eval", "apply"} <= set(commands)
    for command in commands:
        text = lastbit(command, "--help").stdout
        assert text.startswith(f"Usage: lastbit {command} ")
        assert ("--device DEVICE" in text) == (command not in ["merge", "scan"])
        assert max(map(len, text.splitlines())) <= 100


@pytest.mark.parametrize("option", ["--type=f32", "--mode=exact", "--device=cpu"])
def test_commands_that_run_nothing_refuse_the_options_of_a_run(lastbit, option):
    assert "scan reads files and runs nothing" in lastbit.refuses("scan", "absent", option)
    assert "merge takes none" in lastbit.refuses("merge", "absent", option)


def test_options_take_either_form_anywhere(lastbit):
    expected = lastbit("eval", "exp", "-1").stdout
    assert lastbit("eval", "--type=f32", "exp", "--device", "cpu", "-1").stdout == expected
    assert lastbit("eval", "--mode", "exact", "--", "exp", "-1").stdout == expected


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--frobnicate=3"], "unknown option '--frobnicate'; see 'lastbit eval --help'"),
        (["-q"], "unknown option '-q'"),
        (["--device"], "--device needs a value"),
        (["--help=yes"], "--help takes no value"),
        (["--type", "f33"], "unknown type 'f33'; choose one of: f32"),
        (["--mode=quick"], "unknown mode 'quick'; choose one of: exact"),
        (["--device", "abacus"], "abacus"),
        (["--device", "cuda:999"], "cuda"),
    ],
)
def test_a_bad_option_is_named(lastbit, words, message):
    assert message in lastbit.refuses("eval", "exp", "1", *words)


@pytest.mark.parametrize(
    ("call", "option"),
    [
        ("check exp --impl 0 --impl=expf(x)", "--impl"),
        ("check exp --samples 1 --seed 1 --samples 2", "--samples"),
        ("check exp --max-ulp 1 --max-ulp 9", "--max-ulp"),
        ("eval exp 1 --type f16 --type f32", "--type"),
        ("diff exp --a-lib a:f --b-lib b:f --a-lib c:f", "--a-lib"),
        ("apply exp 1 -o a.npy --output b.npy", "--output"),
    ],
)
def test_a_second_value_does_not_replace_the_first(lastbit, tmp_path, call, option):
    assert f"{option} is given twice" in lastbit.refuses(*call.split(), cwd=tmp_path)


def test_a_mistake_before_json_is_reported_as_json(lastbit):
    result = lastbit.json("eval", "--frobnicate", status=2)
    assert result["command"] == "eval"
    assert "--frobnicate" in result["error"]["message"]


@pytest.mark.parametrize("count", ["2", "0x10", "1e1", "2^3", "2^63", "18446744073709551615"])
def test_counts(lastbit, count):
    assert "digest" in lastbit("apply", "exp", "1", "-o", "/dev/null", "--threads", count).stdout


@pytest.mark.parametrize("count", ["", "-1", "1.5", "2^64", "1e20", "2^", "4x", "1" + "0" * 20])
def test_bad_counts(lastbit, count):
    assert "whole number" in lastbit.refuses("apply", f"--threads={count}")
