"""Files, folders, outputs and refusals, on code that is written here."""

import json
import os
from pathlib import Path
from urllib.parse import unquote

import pytest
from scanning import PRECISE, ROOT, SINE, by_kernel, module, scan, write

IR = "define float @k(float %x) {\n  %y = fdiv afn float 1.0, %x\n  ret float %y\n}\n"


def test_text_groups_what_shares_a_fix(lastbit, tmp_path):
    path = write(tmp_path / "k.ptx", "".join(module(SINE * 2, f"k{i}") for i in range(8)))
    lines = lastbit("scan", "k.ptx", status=1, cwd=tmp_path).stdout.splitlines()
    assert lines[:2] == [
        "approximate-function: sin in f32",
        "  k.ptx:5: in k0: sin.approx.f32 (2 times)",
    ]
    assert lines[6] == "  and 3 more; --all lists them"
    assert lines[7].startswith("  cost: an absolute error")
    assert lines[8].startswith("  fix:  call lb_sin_f32")
    assert lines[-1] == "8 findings in 8 functions of 1 file."
    assert lastbit("scan", path, "--all", status=1).stdout.count("sin.approx") == 8


def test_clean_code_passes(lastbit, tmp_path):
    body = f'// {SINE}\n/* {SINE} */ .pragma "{SINE}"; {PRECISE}'
    done = lastbit("scan", write(tmp_path / "k.ptx", module(body, "sin_approx")))
    assert done.stdout == "No findings in 1 function of 1 file.\n"


def test_rules_can_be_ignored(lastbit, tmp_path):
    path = write(tmp_path / "k.ptx", module(f"{SINE} add.ftz.f32 %f3, %f2, %f2;"))
    assert by_kernel(scan(lastbit, path, "--ignore=flush-to-zero")) == {"k": {"sin"}}
    lastbit("scan", path, "--ignore", "flush-to-zero, approximate-function")
    lastbit("scan", path, "--ignore=flush-to-zero", "--ignore=approximate-function")
    message = lastbit.refuses("scan", path, "--ignore=ftz")
    rules = message.strip().partition("the rules are ")[2].split(", ")
    assert len(rules) == 10
    for rule in rules:
        assert rule in lastbit("scan", "--help").stdout
        assert f"`{rule}`" in (ROOT / "docs/scan.md").read_text()


@pytest.mark.parametrize("text", [module(SINE), IR], ids=["ptx", "ir"])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: "\n\n" + text.replace(" ", " \t").rstrip(),
        lambda text: text + "\0",
    ],
    ids=["crlf", "mark", "blanks", "terminator"],
)
def test_text_as_other_programs_save_it(lastbit, tmp_path, text, change):
    expected = by_kernel(scan(lastbit, write(tmp_path / "plain", text)))
    assert expected
    assert by_kernel(scan(lastbit, write(tmp_path / "changed", change(text)))) == expected


def test_modules_from_a_pipe_keep_their_own_sources(lastbit):
    heading = "\nFatbin ptx code:\n================\narch = sm_90\ncode version = [9,0]\n\n"
    text = "".join(
        heading + module(f".loc 1 7 2\n{SINE}", name) + f'.file 1 "{name}.cu"\n' for name in "ab"
    )
    findings = lastbit.json("scan", "-", input=text, status=1)["findings"]
    assert [(finding["kernel"], finding["source"]) for finding in findings] == [
        (name, {"file": f"{name}.cu", "line": 7, "column": 2}) for name in "ab"
    ]


def test_a_folder(lastbit, tmp_path):
    write(tmp_path / "a/k.ptx", module(SINE))
    write(tmp_path / "a/k.llir", IR)
    write(tmp_path / "a/k.ttgir", "module {}")
    write(tmp_path / "b/amd.llir", IR.replace("@k", "@amd"))
    (tmp_path / "b/loop").symlink_to(tmp_path)
    (tmp_path / "b/self").symlink_to("self")
    (tmp_path / "b/twin.ptx").symlink_to(tmp_path / "a/k.ptx")
    os.mkfifo(tmp_path / "b/pipe.ptx")
    result = scan(lastbit, tmp_path, tmp_path / "a")
    assert by_kernel(result) == {"k": {"sin"}, "amd": {"div", None}}
    assert len(result["findings"]) == 3
    skipped = {Path(file["path"]).name for file in result["files"] if file["skipped"]}
    assert skipped == {"k.llir", "k.ttgir", "loop", "self", "twin.ptx", "pipe.ptx", "a"}
    assert "such as k.llir: another stage" in lastbit("scan", tmp_path, status=1).stdout


def test_nothing_to_scan_is_no_pass(lastbit, tmp_path):
    write(tmp_path / "empty/k.cu", "int x;")
    assert "holds no PTX" in lastbit.refuses("scan", tmp_path / "empty")
    assert "no file or folder" in lastbit.refuses("scan")
    assert "defines a function" in lastbit.refuses("scan", write(tmp_path / "k", ".version 8.0\n"))
    clean = write(tmp_path / "k.ptx", module(PRECISE))
    assert "such as k: defines no function" in lastbit("scan", clean, tmp_path / "k").stdout
    assert "holds no PTX" in lastbit("scan", clean, tmp_path / "empty", status=2).stderr


def test_one_bad_file_loses_no_finding(lastbit, tmp_path):
    write(tmp_path / "a.ptx", module(SINE)[:-3])
    write(tmp_path / "b.ptx", module(SINE))
    done = lastbit("scan", tmp_path, "--json", status=2)
    result = json.loads(done.stdout)
    assert (result["schema"], result["complete"], len(result["findings"])) == (1, False, 1)
    assert result["files"][0]["error"] in done.stderr
    run = json.loads(lastbit("scan", tmp_path, "--sarif", status=2).stdout)["runs"][0]
    assert not run["invocations"][0]["executionSuccessful"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("/* A program. */\nint main() {}\n", "nvcc -ptx"),
        (b"\x7fELF\2\1", "machine code for the CPU"),
        (b"\x50\xed\x55\xba\1\0\x10\0", "cuobjdump -ptx"),
        (module(SINE).encode("utf-16"), "UTF-16"),
        ("; SPIR-V\n; Version: 1.0\n", "spirv-as"),
        (module(SINE)[:-3], "ends inside a function"),
        (module(PRECISE) + ".visible .ent", "ends inside a declaration"),
        (module(PRECISE) + ".global .b8 table[4] = {1, 2", "ends inside a declaration"),
        (IR.replace(" {", " #0 {"), "attributes are not in the file"),
        (module("/* " + SINE), "inside a comment"),
        (module("\0" + SINE), "line 5: a zero byte"),
        (".version 8.0\n" + SINE, "outside any function"),
        (module("x" * 70000), "limit of 64 KiB"),
        (module("{" * 300), "limit of 255"),
        (IR.replace("afn", "")[:-2], "ends inside a function"),
        (IR.replace("fdiv ", "fdiv\u00a0"), "line 2: a character"),
        (IR.replace("\n", " "), "on one line"),
        (IR.replace("fdiv", " " * (4 << 20)), "limit of 4 MiB"),
        (IR + "!9000000 = !DILocation(line: 1)\n", "limit of 8388608"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_refusals_name_the_file_and_the_cause(lastbit, tmp_path, content, cause):
    message = lastbit.refuses("scan", write(tmp_path / "input", content))
    assert cause in message
    assert str(tmp_path / "input") in message


def test_names_stay_text(lastbit, tmp_path):
    name = 'a "b" <i>{0}[x](1) %41#?\x1b[2J\n\udcff.ll'
    write(tmp_path / name, IR.replace("@k", r'@"k\22\1B[2J\0A\FF{0}"'))
    text = lastbit("scan", ".", status=1, cwd=tmp_path).stdout
    assert "\x1b" not in text
    assert 'in k"?[2J?\udcff{0}: fdiv' in text
    finding = lastbit.json("scan", name, status=1, cwd=tmp_path)["findings"][0]
    assert finding["file"] == name.replace("\udcff", "\ufffd")
    assert finding["kernel"] == 'k"\x1b[2J\n\ufffd{0}'
    log = json.loads(lastbit("scan", name, "--sarif", status=1, cwd=tmp_path).stdout)
    location = log["runs"][0]["results"][0]["locations"][0]
    uri = location["physicalLocation"]["artifactLocation"]["uri"]
    assert unquote(uri, errors="surrogateescape") == name
    assert not set(uri) & set(' "<>{}[]#?')
    assert location["logicalLocations"][0]["name"] == finding["kernel"]
    assert "\x1b" not in lastbit.refuses("scan", name + "x")


def test_sarif_counts_columns_in_characters(lastbit, tmp_path):
    lines = ["y = f(x)", "/* \u00e9\U0001d465 */ y = f(x)", "f"]
    write(tmp_path / "k.cu", "\n".join(lines) + "\n")
    places = [(2, lines[1].encode().index(b"f") + 1), (1, 5), (3, 9), (4, 1)]
    body = "".join(f".loc 1 {line} {column}\n{SINE}" for line, column in places)
    write(tmp_path / "k.ptx", module(body) + '.file 1 "k.cu"\n')
    (run,) = json.loads(lastbit("scan", "k.ptx", "--sarif", status=1, cwd=tmp_path).stdout)["runs"]
    assert run["columnKind"] == "unicodeCodePoints"
    regions = [found["locations"][0]["physicalLocation"]["region"] for found in run["results"]]
    assert [region.get("startColumn") for region in regions] == [
        lines[1].index("f") + 1,
        5,
        None,
        None,
    ]


def test_sarif(lastbit):
    log = json.loads(lastbit("scan", "tests/fuzz/seeds/ptx", "--sarif", status=1, cwd=ROOT).stdout)
    (run,) = log["runs"]
    first = run["results"][0]
    assert log["version"] == "2.1.0"
    assert run["tool"]["driver"]["rules"][first["ruleIndex"]]["id"] == first["ruleId"]
    assert first["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "forms.cu"},
        "region": {"startLine": 4},
    }
    assert first["relatedLocations"][0]["physicalLocation"]["region"] == {"startLine": 12}
    assert "lb_exp_f32" in first["message"]["text"]


@pytest.mark.on_request("LASTBIT_SARIF_SCHEMA")
def test_sarif_fits_its_schema(lastbit):
    """The variable names a copy of OASIS's sarif-schema-2.1.0.json."""
    schema = Path(os.environ["LASTBIT_SARIF_SCHEMA"])
    jsonschema = pytest.importorskip("jsonschema")
    seeds = ROOT / "tests/fuzz/seeds"
    done = lastbit("scan", seeds / "ptx", seeds / "ir", seeds / "npy", "--sarif", status=2)
    jsonschema.validate(json.loads(done.stdout), json.loads(schema.read_text()))


def test_a_long_kernel_has_no_seams(lastbit, tmp_path):
    """Each seed needs a constant from the start, and neighbours that a window may cut off."""
    step = """ld.global.f32 %x, [%p]; rcp.approx.ftz.f32 %r, %x; fma.rn.f32 %e, %x, %r, %c;
              mul.f32 %t, %e, %k; ex2.approx.f32 %y, %t;"""
    body = "mov.f32 %c, 0fBF800000; mov.f32 %k, 0f3FB8AA3B;" + step * 40000
    result = scan(lastbit, write(tmp_path / "k.ptx", module(body)))
    assert [(finding["op"], finding["count"]) for finding in result["findings"]] == [("exp", 40000)]


@pytest.mark.parametrize("comment", ["/* {} */", "// {}\n"])
def test_comments_have_no_seams(lastbit, tmp_path, comment):
    """The reader's buffer ends after 131,076 bytes: here, at each place in a comment."""
    text = comment.format("cos.approx.f32 %y, %x;") + SINE
    for shift in range(131_076 - 80, 131_076 - 45):
        write(tmp_path / f"{shift}.ptx", module("\n" * shift + text))
    findings = scan(lastbit, tmp_path)["findings"]
    assert len(findings) == 35
    for finding in findings:
        line = 5 + int(Path(finding["file"]).stem) + comment.count("\n")
        assert (finding["op"], finding["line"]) == ("sin", line)
