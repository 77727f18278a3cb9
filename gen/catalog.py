"""Read catalog/ops/*.json, and find each operation's files. CONTRIBUTING.md describes a row."""

import json
import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

TYPES = {"f32": "float", "f16": "lb_f16", "bf16": "lb_bf16"}
# Conversions also reach f64, and so do some operations. The order is that of lb_type.
ALL_TYPES = {**TYPES, "f64": "double"}
CONVERSIONS = [(source, to) for to in ALL_TYPES for source in ALL_TYPES if source != to]
# What each mode adds to a function's name, in the order of lb_mode.
MODES = {"exact": "", "vendor": "_vendor", "fast": "_fast"}

ORDINARY = [[0.01, 10], [-5, 5], [-5, 5]]

# The parts that an operation may have, by how the name of their function ends after lbi_OP_.
PARTS = {
    "accurate": "rounded",
    "doubles": "f32_doubles_estimate",
    "floats": "f32_floats_estimate",
    "pairs": "f32_pairs_estimate",
    "integers": "f32_integers_estimate",
    "scalar": "f32_scalar_estimate",
    "single": "single",
    "fast": "f32_fast",
    "f64_accurate": "f64_rounded",
    "f64_doubles": "f64_estimate",
    "f64_scalar": "f64_rough",
    "f64_integers": "f64_guess",
    "f64_fast": "f64_fast",
}


@dataclass(frozen=True)
class Op:
    """One row of the catalogue, and what the tree holds for it."""

    name: str
    arity: int
    summary: str
    transcendental: bool
    native: dict[str, str]  # the f32 expression of vendor mode, by target
    native_f64: dict[str, str]  # the same in doubles, which `check` can judge without f64
    group: str
    parts: dict[str, str]  # for each of PARTS that it has, the header below kernel/
    edges: dict[str, str]  # for each estimate that has any, the function that settles its edges
    ordinary: list[list[float]]  # each operand's usual range, for the benchmarks
    domain: str = "Any x."  # and the results at its ends
    narrows: bool = False  # whether rounding the f32 result again is always right
    pairs_first: Sequence[str] = ()  # the targets on which pairs go ahead of doubles

    @property
    def operands(self) -> list[str]:
        return ["x", "y", "z"][: self.arity]

    @property
    def f64(self) -> bool:
        return "f64_accurate" in self.parts

    @property
    def types(self) -> dict[str, str]:
        return ALL_TYPES if self.f64 else TYPES


def overloaded(text: str) -> str:
    """Drops the f that names each call's float form."""
    return re.sub(r"(?<!\ber)f\(", "(", text)


def in_doubles(text: str) -> str:
    """A float expression, for doubles."""

    def literal(match: re.Match[str]) -> str:
        if Fraction(match[1]) != Fraction(float(match[1])):
            raise SystemExit(f"{match[0]} is rounded for floats; give its row a native.f64")
        return match[1]

    return re.sub(r"\b(\d+\.\d*)f\b", literal, overloaded(text))


def natives(given: dict[str, Any]) -> dict[str, str]:
    """Each target's expression, with the defaults filled in and the named parts written out."""

    def expanded(text: str) -> str:
        for name, part in reversed(given.get("where", {}).items()):
            text = re.sub(rf"\b{name}\b", f"({part})", text)
        return text

    return {
        "c": expanded(given["c"]),
        "cuda": expanded(given.get("cuda", given["c"])),
        "opencl": overloaded(expanded(given.get("opencl", given["c"]))),
    }


def f64_natives(given: dict[str, Any]) -> dict[str, str]:
    if "f64" in given:
        return natives({"c": given["f64"]})
    return {target: in_doubles(text) for target, text in natives(given).items()}


def definitions(kernel: Path) -> dict[str, str]:
    """The header of each function in kernel/math."""
    return {
        name: str(path.relative_to(kernel))
        for path in sorted(kernel.glob("math/*/*.h"))
        for name in re.findall(r"^LBI_INLINE \w+\s+(\w+)\(", path.read_text(), re.M)
    }


def edges_of(op: str, parts: Iterable[str], defined: Container[str]) -> dict[str, str]:
    """An estimate has edges of its own, or in f32 those that the operation's estimates share."""
    found = {}
    for part in parts:
        stem = PARTS[part].removesuffix("_estimate")
        shared = [f"lbi_{op}_edges"] if stem.startswith("f32") else []
        names = [name for name in [f"lbi_{op}_{stem}_edges", *shared] if name in defined]
        if names:
            found[part] = names[0]
    return found


def load(root: Path) -> list[Op]:
    defined = definitions(root / "kernel")
    ops: list[Op] = []
    for path in sorted(root.glob("catalog/ops/*.json")):
        for row in json.loads(path.read_text()):
            name = row["name"]
            functions = {part: f"lbi_{name}_{ending}" for part, ending in PARTS.items()}
            parts = {part: defined[each] for part, each in functions.items() if each in defined}
            if "accurate" not in parts:
                raise SystemExit(f"{path.name}: nothing in kernel/math is lbi_{name}_rounded")
            if any(op.name == name for op in ops):
                raise SystemExit(f"{path.name}: {name} has a row already")
            found = {
                "native": natives(row["native"]),
                "native_f64": f64_natives(row["native"]),
                "ordinary": row.get("ordinary", ORDINARY[: row["arity"]]),
                "group": path.stem.partition("-")[2],
                "parts": parts,
                "edges": edges_of(name, parts, defined),
            }
            ops.append(Op(**(row | found)))
    return ops
