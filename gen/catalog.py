"""Read catalog/ops/*.json, and find each operation's files. docs/adding.md describes a row."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TYPES = {"f32": "float", "f16": "lb_f16", "bf16": "lb_bf16"}
# Conversions also reach f64. The order is that of lb_type.
ALL_TYPES = {**TYPES, "f64": "double"}
CONVERSIONS = [(source, to) for to in ALL_TYPES for source in ALL_TYPES if source != to]
# What each mode adds to a function's name, in the order of lb_mode.
MODES = {"exact": "", "vendor": "_vendor", "fast": "_fast"}

ORDINARY = [[0.01, 10], [-5, 5], [-5, 5]]


@dataclass(frozen=True)
class Op:
    """One row of the catalogue, and what the tree holds for it."""

    name: str
    arity: int
    summary: str
    transcendental: bool
    native: dict[str, str]  # the f32 expression of vendor mode, by target
    group: str
    accurate: str  # the file of kernel/accurate that defines lbi_NAME_rounded
    sources: dict[str, str]  # by folder of kernel/, its file for this operation
    ordinary: list[list[float]]  # each operand's usual range, for the benchmarks
    hardware: str = "wide"  # what the estimate in kernel/func needs: "wide" or "division"
    narrows: bool = False  # whether rounding the f32 result again is always right

    @property
    def operands(self) -> list[str]:
        return ["x", "y", "z"][: self.arity]


def natives(given: dict[str, Any]) -> dict[str, str]:
    """Each target's expression, with the defaults filled in and the named parts written out."""

    def expanded(text: str) -> str:
        for name, part in reversed(given.get("where", {}).items()):
            text = re.sub(rf"\b{name}\b", f"({part})", text)
        return text

    def overloaded(text: str) -> str:
        return re.sub(r"(?<!\ber)f\(", "(", text)

    return {
        "c": expanded(given["c"]),
        "cuda": expanded(given.get("cuda", given["c"])),
        "opencl": overloaded(expanded(given.get("opencl", given["c"]))),
    }


def load(root: Path) -> list[Op]:
    kernel = root / "kernel"
    passes = {
        name: path.name
        for path in sorted(kernel.glob("accurate/*.h"))
        for name in re.findall(r"^LBI_INLINE lbi_u32\s+lbi_(\w+)_rounded\(", path.read_text(), re.M)
    }
    ops: list[Op] = []
    for path in sorted(root.glob("catalog/ops/*.json")):
        for row in json.loads(path.read_text()):
            name = row["name"]
            if name not in passes:
                raise SystemExit(f"{path.name}: nothing in kernel/accurate is lbi_{name}_rounded")
            if any(op.name == name for op in ops):
                raise SystemExit(f"{path.name}: {name} has a row already")
            files = dict.fromkeys(("func", "pair", "fixed", "fast"), f"{name}_f32.h")
            files["single"] = f"{name}.h"
            found = {
                "native": natives(row["native"]),
                "ordinary": row.get("ordinary", ORDINARY[: row["arity"]]),
                "group": path.stem.partition("-")[2],
                "accurate": passes[name],
                "sources": {
                    at: file for at, file in files.items() if (kernel / at / file).exists()
                },
            }
            ops.append(Op(**(row | found)))
    return ops
