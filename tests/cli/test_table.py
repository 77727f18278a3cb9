"""lastbit table."""

import csv
import io
import re
from pathlib import Path

import pytest

CATALOG = Path(__file__).parents[2] / "catalog/vendors.tsv"


def functions(rows):
    """Each function of the JSON rows, with its row's fields and its platform."""
    return [
        {**row, **function, "platform": platform}
        for row in rows
        for platform, listed in row["platforms"].items()
        for function in listed
    ]


def keys(rows):
    return [(row["op"], row["type"], row["mode"]) for row in rows]


@pytest.fixture(scope="module")
def rows(lastbit):
    return lastbit.json("table")["rows"]


def test_every_line_of_the_catalogue_appears(rows):
    shown = {
        (f["op"], f["type"], f["mode"], f["platform"], f["name"], *f["aliases"], f["bound"] or "-")
        for f in functions(rows)
    }
    lines = [line for line in CATALOG.read_text().splitlines() if line and line[0] != "#"][1:]
    assert len(lines) > 400
    for line in lines:
        *key, names, bound = line.split("\t")
        assert (*key, *names.split(", "), bound) in shown


def test_a_name_belongs_to_one_operation(rows):
    owners = {row["op"]: row["op"] for row in rows}
    for function in functions(rows):
        for name in [function["name"], *function["aliases"]]:
            assert owners.setdefault(name, function["op"]) == function["op"], name


def test_exact_rows_hold_only_correct_rounding(rows):
    exact = [function for function in functions(rows) if function["mode"] == "exact"]
    assert {function["bound"] for function in exact} == {"correctly rounded", "no error"}


@pytest.mark.parametrize(("op", "type"), [("sin", "bf16"), ("cos", "bf16"), ("tanh", "f16")])
def test_what_fast_math_replaces_is_no_exact_function(rows, op, type):
    named = [f for f in functions(rows) if (f["name"], f["type"]) == (f"h{op}", type)]
    assert [(f["mode"], f["bound"]) for f in named] == [
        ("vendor", "correctly rounded; not with --use_fast_math")
    ]


def test_lastbits_names_are_those_that_can_be_emitted(lastbit, rows):
    own = {f["name"] for f in functions(rows) if f["platform"] == "lastbit"}
    words = ["emit", "all", "all:vendor", "all:fast", "--target=opencl", "--type"]
    emitted = [lastbit.json(*words, kind)["functions"] for kind in ["f32", "f16", "bf16", "f64"]]
    assert {name for name in own if "_to_" not in name} == {
        function["name"] for piece in emitted for function in piece
    }


@pytest.mark.parametrize(
    ("name", "op", "kind", "mode", "platform", "ulp", "ulp_from"),
    [
        ("__nv_fdiv_rn", "div", "f32", "exact", "nvidia", 0.5, "exact"),
        ("__imf_ddiv_rn", "div", "f64", "exact", "intel", 0.5, "exact"),
        ("__nv_powf", "pow", "f32", "vendor", "nvidia", 4, "rounded"),
        ("expf", "exp", "f32", "vendor", "libm", None, None),
        ("__expf", "exp", "f32", "fast", "nvidia", None, None),
        ("__fdividef", "div", "f32", "fast", "nvidia", None, None),
        ("native_exp", "exp", "f32", "fast", "opencl", None, None),
        ("half_exp", "exp", "f32", "fast", "opencl", 8192, "exact"),
        ("__ocml_exp_f16", "exp", "f16", "vendor", "amd", 2, "exact"),
        ("lb_gelu_bf16_fast", "gelu", "bf16", "fast", "lastbit", 0.5, "exact"),
        ("lb_exp_f16_fast", "exp", "f16", "fast", "lastbit", None, None),
        ("lb_exp_f64", "exp", "f64", "exact", "lastbit", 0.5, "exact"),
        ("lb_f64_to_bf16", "to_bf16", "f64", "exact", "lastbit", 0.5, "exact"),
        ("__float2half", "to_f16", "f32", "exact", "nvidia", 0.5, "exact"),
        ("__fmul_rn", "mul", "f32", "exact", "nvidia", 0.5, "exact"),
        ("lb_tan_f32", "tan", "f32", "exact", "lastbit", 0.5, "exact"),
    ],
)
def test_any_platforms_name_answers(lastbit, name, op, kind, mode, platform, ulp, ulp_from):
    rows = lastbit.json("table", name)["rows"]
    assert {key[:2] for key in keys(rows)} == {(op, kind)}
    matched = [f for f in functions(rows) if f["matched"]]
    assert all(name in [f["name"], *f["aliases"]] for f in matched)
    found = [(f["mode"], f["platform"], f["ulp"], f["ulp_from"]) for f in matched]
    assert (mode, platform, ulp, ulp_from) in found


def test_selection_keeps_the_order_and_drops_repeats(lastbit, rows):
    chosen = lastbit.json("table", "sin", "exp", "sinf", "--type=f32", "--mode=fast")["rows"]
    assert keys(chosen) == [("sin", "f32", "fast"), ("exp", "f32", "fast")]
    assert lastbit.json("table", "exp")["rows"] == [row for row in rows if row["op"] == "exp"]
    assert lastbit.json("table", "all")["rows"] == rows
    assert lastbit("table", "--format=json").stdout == lastbit("table", "--json").stdout


def test_text(lastbit):
    text = lastbit("table", "__nv_fdiv_rn").stdout
    assert re.search(r"^  lastbit +lb_div_f32 +correctly rounded$", text, re.MULTILINE)
    assert re.search(r"^> NVIDIA +__fdiv_rn, __nv_fdiv_rn +correctly rounded$", text, re.MULTILINE)
    assert re.search(r"^  OpenCL +x / y +2.5 ULP$", text, re.MULTILINE)
    assert re.search(r"lastbit +not yet\n.*tgammaf", lastbit("table", "tgammaf").stdout)
    assert max(map(len, lastbit("table").stdout.splitlines())) <= 100


def test_fast_bounds_are_those_of_the_catalogue(lastbit, rows):
    own = {f["name"]: f["bound"] for f in functions(rows) if f["platform"] == "lastbit"}
    lines = CATALOG.with_name("fast.tsv").read_text().splitlines()
    bounds = list(csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t"))
    assert bounds
    for bound in bounds:
        name = bound["op"] if bound["op"].endswith("_f64") else bound["op"] + "_f32"
        parts = dict(part.split(": ") for part in own[f"lb_{name}_fast"].lower().split("; "))
        named = {other["target"] for other in bounds if other["op"] == bound["op"]}
        parts["any"] = " ".join(parts[target] for target in set(parts) - named)
        terms = {bound[term] for term in ["ulp", "growth", "absolute", "square"]} - {"0"}
        assert terms <= set(re.split("[ ()]", parts[bound["target"]]))
    text = lastbit("table", "lb_pow_f32_fast", "--mode=fast").stdout
    assert re.search(r"lb_pow_f32_fast +CPU: .*\n +CUDA: .*\n +OpenCL: ", text)


def test_f64_has_only_what_is_built_and_bounds_of_its_own(rows):
    own = {f["name"]: f["bound"] for f in functions(rows) if f["platform"] == "lastbit"}
    assert "lb_sinh_f64" not in own
    assert own["lb_exp_f64_vendor"] == "the platform's own"
    assert own["lb_add_f64_fast"] == "correctly rounded"
    assert own["lb_exp_f64_fast"] != own["lb_exp_f32_fast"]


def test_csv_agrees_with_json(lastbit, rows):
    records = list(csv.DictReader(io.StringIO(lastbit("table", "--format=csv").stdout)))
    assert all(None not in record and None not in record.values() for record in records)
    named = [record for record in records if record["name"]]
    assert len(named) == len(functions(rows))
    for record, function in zip(named, functions(rows)):
        assert record.pop("aliases").split() == function["aliases"]
        ulp = record.pop("ulp")
        assert (float(ulp) if ulp else None) == function["ulp"]
        assert record == {field: function[field] or "" for field in record}


def test_markdown_has_whole_rows(lastbit, rows):
    lines = lastbit("table", "--format", "markdown").stdout.split("\n\n")[0].splitlines()
    cells = [[cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in lines]
    assert cells[0][3:] == ["lastbit", "NVIDIA", "Intel", "AMD", "OpenCL", "libm"]
    assert {len(row) for row in cells} == {9}
    assert [tuple(row[:3]) for row in cells[2:]] == keys(rows)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["__nv_fdiv_rz"], "'__nv_fdiv_rz'; nearest: __nv_fdiv_rn"),
        (["exp", "POWF"], "nearest: powf\n"),
        (["frobnicate"], "'all' gives the whole table"),
        ([""], "'all' gives the whole table"),
        (["x" * 20000], "'all' gives the whole table"),
        (["expf", "--type=f64"], "'expf' has no row in that type and mode"),
        (["--format=xml"], "unknown format 'xml'; choose one of: text"),
        (["--device=cpu"], "leave --device out"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals(lastbit, words, message):
    assert message in lastbit.refuses("table", *words)


def test_failures_in_json(lastbit):
    assert "disagree" in lastbit.json("table", "--format=csv", status=2)["error"]["message"]
    assert '"kind": "argument"' in lastbit("table", "nil", "--format=json", status=2).stdout
