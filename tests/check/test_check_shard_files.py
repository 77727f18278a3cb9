"""Shard files of every version stay readable, and damaged ones are refused."""

import json
import random
from pathlib import Path

import pytest

VERSION_1 = Path(__file__).with_name("shards_v1")
VERSION_2 = Path(__file__).with_name("shards_v2")


def test_a_conversion_that_does_not_exist_is_refused(lastbit, tmp_path):
    text = (VERSION_1 / "shard-1-of-2.json").read_text()
    (tmp_path / "bad").write_text(text.replace('"op": "exp"', '"op": "to_f16"'))
    assert "'op'" in lastbit.refuses("merge", tmp_path / "bad")


def test_a_later_releases_operation_is_not_called_damage(lastbit, tmp_path):
    shard = json.loads((VERSION_1 / "shard-1-of-2.json").read_text()) | {"lastbit": "99.0.0"}
    shard["checks"][0]["request"]["op"] = "zeta"
    (tmp_path / "later").write_text(json.dumps(shard))
    assert "use lastbit 99.0.0, which wrote it" in lastbit.refuses("merge", tmp_path / "later")


def test_version_1_stays_readable(lastbit):
    """The files are never written again: later versions must read them as they are."""
    report = lastbit.json("merge", VERSION_1, status=1)
    assert (report["type"], report["seed"], report["range"]) == ("f16", 3, "x=-8:8")
    (result,) = report["results"]
    assert (result["op"], result["inputs"], result["exhaustive"]) == ("exp", 36866, True)
    assert (result["wrong"]["count"], result["max_steps"]) == (2, 1)
    assert result["wrong"]["first"] == {"x": "0x1f79", "result": "0x3c08", "expected": "0x3c07"}
    assert result["normal"]["max_ulp"] == result["max_ulp"]
    assert result["by_input"]["x"]["positive"][7] == pytest.approx(0.5, abs=1e-4)
    assert [pattern["name"] for pattern in result["patterns"]] == ["rounded_twice"]
    assert result["reproduce"].startswith("lastbit eval exp bits:0x1f79")


def test_version_1s_optional_members_stay_readable(lastbit):
    """Each of these files is a whole run."""
    gate, bound, crash = (
        lastbit.json("merge", VERSION_1 / f"{name}.json", status=1)
        for name in ("gate", "bound", "crash")
    )
    (result,) = gate["results"]
    assert (gate["includes"], result["max_ulp_limit"]) == (["sloppy.h"], 2)
    kinds = ("wrong", "flushed", "wrong_special", "not_finite")
    assert [result[kind]["count"] for kind in kinds] == [32060, 8345, 20539, 20510]
    assert result["not_finite"]["first"]["z"] == "0x7bff"
    assert (result["max_steps"], result["normal"]["max_steps"]) == (1024, 1)
    assert result["patterns"][0]["evidence"].startswith(
        "subnormal results are flushed to zero: 549"
    )

    (result,) = bound["results"]
    assert (result["judged_as"], result["bound"]["outside_domain"]) == ("fast", 4212)
    assert result["bound"]["used"] == pytest.approx(6.71088e6)
    assert result["bound"]["max_absolute"] == pytest.approx(1.7014e38, rel=1e-5)
    assert result["patterns"][0]["evidence"].startswith("wrong for x >= 20.000002: 407 of 407")

    found = crash["results"][0]["crash"]
    assert (crash["lib"], found["input"]) == ("./libmine.so:e", {"x": "0x3f800000"})
    assert (found["kind"], found["stage"], found["signal"]) == ("signal", "running", 6)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format_version": 1', '"format_version": 3', "format version 3"),
        ('"format_version": 1', '"format_version": 2', "checksum"),
        ('"shard": 2', '"note": 0, "shard": 2', "damaged"),
        ('"seed"', '"speed": 0, "seed"', "speed"),
        ('"judged"', '"note": 0, "judged"', "'note'"),
        ('"steps": [', '"steps": [0, ', "'steps'"),
        ('"lastbit-shard"', '"other"', "not a shard"),
        ('"shard": 2', '"shard": 3', "damaged"),
        ('"shards": 2', '"shards": 3', "shard count"),
        ('"lastbit": "', '"lastbit": "9', "lastbit's version"),
        ('"judged": ', '"judged": 1', "'findings'"),
        ('"share": ', '"share": -', "'share'"),
        ('"x": "0x', '"x": "0xfffff', "'x'"),
        ('"peaks": {"x": [', '"peaks": {"x": [0, ', "'x'"),
        ('"op": "exp"', '"op": "to_f16"', "operations"),
        ('"findings"', '"other"', "'findings'"),
        ("}]}", "", "damaged"),
    ],
)
def test_damaged_files_are_refused(lastbit, tmp_path, old, new, cause):
    text = (VERSION_1 / "shard-2-of-2.json").read_text()
    assert old in text
    (tmp_path / "bad").write_text(text.replace(old, new, 1))
    assert cause in lastbit.refuses("merge", VERSION_1 / "shard-1-of-2.json", tmp_path / "bad")


def members(value):
    """Each object within a JSON value, with each of its keys."""
    if isinstance(value, dict):
        for key in list(value):
            yield value, key
            yield from members(value[key])
    elif isinstance(value, list):
        for item in value:
            yield from members(item)


@pytest.mark.parametrize("name", ["gate", "bound", "crash"])
def test_version_1_refuses_any_misspelt_member(lastbit, tmp_path, name):
    shard = json.loads((VERSION_1 / f"{name}.json").read_text())
    for owner, key in members(shard):
        owner[f"v{key[1:]}"] = owner.pop(key)
        (tmp_path / "bad").write_text(json.dumps(shard))
        lastbit.refuses("merge", tmp_path / "bad")
        owner[key] = owner.pop(f"v{key[1:]}")


@pytest.mark.parametrize(
    ("name", "lost"),
    [
        ("gate", "wrong flushed wrong_special rounded_twice"),
        ("gate", "max_ulp normal_max_ulp"),
        ("gate", "not_finite"),
        ("gate", "max_steps"),
        ("bound", "wrong flushed wrong_special rounded_twice"),
        ("bound", "bound_used"),
    ],
)
def test_version_1_misses_the_findings_that_were_removed(lastbit, tmp_path, name, lost):
    shard = json.loads((VERSION_1 / f"{name}.json").read_text())
    findings = shard["checks"][0]["findings"]
    findings |= {"probed": {}, "same_alone": False}
    for key in [*lost.split(), "retried"]:
        findings.pop(key, None)
    (tmp_path / "bad").write_text(json.dumps(shard))
    assert "'findings'" in lastbit.refuses("merge", tmp_path / "bad")


def test_version_2_stays_readable(lastbit):
    """These files are never written again either."""
    report = lastbit.json("merge", VERSION_2, status=1)
    (result,) = report["results"]
    assert (result["op"], result["inputs"], result["wrong"]["count"]) == ("exp", 36866, 2)
    assert result["wrong"]["first"] == {"x": "0x1f79", "result": "0x3c08", "expected": "0x3c07"}

    listed = lastbit.json("merge", VERSION_2 / "list.json", status=1)
    assert (listed["inputs_header"], listed["includes"]) == ("line 1, 'x'", ["half.h"])
    assert listed["results"][0]["bound"]["outside_domain"] == 1
    assert listed["results"][0]["wrong"]["count"] == 2

    crash = lastbit.json("merge", VERSION_2 / "crash.json", status=1)["results"][0]["crash"]
    assert (crash["signal"], crash["input"]) == (6, {"x": "0x3f800000"})


def test_the_checksum_is_as_documented():
    text, _, end = (VERSION_2 / "list.json").read_bytes().rpartition(b', "checksum": ')
    fnv = 0xCBF29CE484222325
    for byte in text:
        fnv = (fnv ^ byte) * 0x100000001B3 % 2**64
    assert end == b'"%016x"}\n' % fnv


def test_no_changed_byte_is_merged_or_resumed(lastbit, tmp_path):
    check = ["check", "exp", "--type=f16", "--impl=0", "--range=1:2", "--shard=1/1", "-o", tmp_path]
    file = Path(lastbit.json(*check)["file"])
    good = file.read_bytes()
    lastbit("merge", file, status=1)
    file.write_bytes(good.replace(b'"wrong"', b'"vrong"'))
    assert "checksum" in lastbit.refuses(*check)
    changes = [(good.index(b'"wrong"') + 1, "v"), (good.index(b" "), "\t"), (len(good) - 1, " ")]
    changes += [(good.index(b'"format_version": 2') + 18, "1")]
    changes += [(i, chr(good[i] ^ 1)) for i in random.Random(0).sample(range(len(good)), 150)]
    for place, letter in changes:
        file.write_bytes(good[:place] + letter.encode() + good[place + 1 :])
        lastbit.refuses("merge", file)


def test_the_versions_do_not_mix(lastbit, tmp_path):
    first = VERSION_1 / "shard-1-of-2.json"
    assert "format version 1" in lastbit.refuses("merge", VERSION_2 / "shard-2-of-2.json", first)
    (tmp_path / first.name).write_bytes(first.read_bytes())
    assert "format version 1" in lastbit.refuses("check", "exp", "--shard=1/2", "-o", tmp_path)
    assert (tmp_path / first.name).read_bytes() == first.read_bytes()
