"""Turn catalog/vendors.tsv into the rows of `lastbit table`."""

import csv
import json
import re
from dataclasses import dataclass, replace
from pathlib import Path

BANNER = "/* Generated from catalog/vendors.tsv by gen/generate.py. Do not edit. */\n"
WORDED_BOUNDS = {"correctly rounded": 0.5, "no error": 0.0}


@dataclass(frozen=True)
class Function:
    """One line of the file."""

    op: str
    type: str
    mode: str
    platform: str
    names: str
    bound: str


def figure(bound: str) -> dict[str, str]:
    """The fields for a bound that is one number on the whole domain; none for any other."""
    claim = bound.split(";")[0]
    if claim in WORDED_BOUNDS:
        return {"ulp": str(WORDED_BOUNDS[claim]), "ulp_from": "LB_ULP_FROM_EXACT"}
    if match := re.fullmatch(r"([\d.]+) (ULP|steps?)", claim):
        origin = "EXACT" if match[2] == "ULP" else "ROUNDED"
        return {"ulp": match[1], "ulp_from": f"LB_ULP_FROM_{origin}"}
    return {}


def implied_exact(functions: list[Function]) -> list[Function]:
    listed = {(f.op, f.type, f.platform) for f in functions if f.mode == "exact"}
    return [
        replace(f, mode="exact")
        for f in functions
        if f.mode == "vendor"
        and f.bound in WORDED_BOUNDS
        and (f.op, f.type, f.platform) not in listed
    ]


def row(function: Function) -> str:
    name, *aliases = function.names.split(", ")
    fields = {
        "op": json.dumps(function.op),
        "type": f"LB_{function.type.upper()}",
        "mode": f"LB_{function.mode.upper()}",
        "platform": f"LB_PLATFORM_{function.platform.upper()}",
        "name": json.dumps(name),
        "aliases": "NAMES(" + ", ".join(map(json.dumps, aliases)) + ")" if aliases else "no_names",
        "bound": "NULL" if function.bound == "-" else json.dumps(function.bound),
        **figure(function.bound),
    }
    return "{" + ", ".join(f".{key} = {value}" for key, value in fields.items()) + "},\n"


def files(root: Path) -> dict[str, str]:
    """The generated text of each file, by its path below the project's root."""
    lines = (root / "catalog/vendors.tsv").read_text().splitlines()
    table = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")
    functions = [Function(**fields) for fields in table]
    rows = map(row, functions + implied_exact(functions))
    return {"tools/table/vendor_rows.inc": BANNER + "".join(rows)}
