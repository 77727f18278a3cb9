"""Write catalog/fast.tsv in words: for `lastbit table` and the public headers."""

import csv
import json
from pathlib import Path

TARGETS = {"cpu": "CPU", "cuda": "CUDA", "opencl": "OpenCL"}
TERMS = {"ulp": "{}", "growth": "{} z", "absolute": "{}", "square": "{} r^2"}
LARGEST = "0x1.fffffep127"
BANNER = "/* Generated from catalog/fast.tsv by gen/generate.py. Do not edit. */\n"


def bound(row: dict[str, str]) -> str:
    ulp, growth, *absolute = (
        form.format(row[name]) if float(row[name]) else "" for name, form in TERMS.items()
    )
    in_ulp = f"({ulp} + {growth}) ULP" if growth else ulp and f"{ulp} ULP"
    return " + ".join(filter(None, [in_ulp, *absolute]))


def interval(row: dict[str, str], operand: str) -> str:
    low, high = row[f"{operand}_low"], row[f"{operand}_high"]
    if low in ("-", f"-{LARGEST}", "-inf"):
        return ""
    if (low, high) in [("0x1p-126", LARGEST), ("0x1p-1022", "inf")]:
        return f"{operand} > 0"
    if low == f"-{high}":
        return f"|{operand}| <= {high.replace('0x1p', '2^')}"
    return f"{low} <= {operand} <= {high}"


def cell(row: dict[str, str] | None) -> str:
    if row is None:
        return "exact"
    domain = ", ".join(filter(None, (interval(row, operand) for operand in "xy")))
    return bound(row) + (f" for {domain}" if domain else "")


def in_words(root: Path) -> dict[str, dict[str, str]]:
    """By the name of its rows, then by target, each bound with its domain."""
    lines = (root / "catalog/fast.tsv").read_text().splitlines()
    reader = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")
    rows = {(row["op"], row["target"]): row for row in reader}
    return {
        op: {name: cell(rows.get((op, at), rows.get((op, "any")))) for at, name in TARGETS.items()}
        for op, _ in rows
    }


def files(root: Path) -> dict[str, str]:
    """The generated text of each file, by its path below the project's root."""
    code = BANNER
    for op, bounds in in_words(root).items():
        words = "; ".join(f"{target}: {bound}" for target, bound in bounds.items())
        code += '{"' + op + '", ' + json.dumps(words) + "},\n"
    return {"tools/table/fast_bounds.inc": code}
