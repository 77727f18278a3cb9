"""The catalogue's functions, and inputs for them."""

import json
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

ROOT = Path(__file__).parents[2]
GROUPS = sorted(ROOT.glob("catalog/ops/*.json"))
ROWS = [row for group in GROUPS for row in json.loads(group.read_text())]
ARITY = {row["name"]: row["arity"] for row in ROWS}
C_TYPES = {"f32": "float", "f16": "lb_f16", "bf16": "lb_bf16", "f64": "double"}
BITS = {"f32": 32, "f16": 16, "bf16": 16, "f64": 64}
SHORT_TYPES = ["f16", "bf16"]


class Call(NamedTuple):
    op: str
    type: str = "f32"
    mode: str = "exact"

    @property
    def arity(self):
        return ARITY.get(self.op, 1)

    @property
    def result(self):
        return self.type if self.op in ARITY else self.op.removeprefix("to_")

    @property
    def name(self):
        if self.op not in ARITY:
            return f"lb_{self.type}_{self.op}"
        return f"lb_{self.op}_{self.type}" + ("" if self.mode == "exact" else f"_{self.mode}")


def cuda_body(native):
    parts = "".join(f"float {name} = {part}; " for name, part in native.get("where", {}).items())
    return f"{parts}return {native.get('cuda', native['c'])};"


NATIVE = {row["name"]: cuda_body(row["native"]) for row in ROWS}
NATIVE_F64 = {
    op: re.sub(r"(?<=\w)f(?=\()|(?<=\d)f\b", "", body.replace("float", "double"))
    for op, body in NATIVE.items()
    if (ROOT / f"kernel/generated/ops/{op}_f64.h").is_file()
}


def in_turn(types, mode):
    """Every operation once, taking the types in turn."""
    return [Call(op, types[i % len(types)], mode) for i, op in enumerate(ARITY)]


CONVERSIONS = [Call(f"to_{to}", source) for to in BITS for source in BITS if source != to]
EXACT = [*in_turn(["f32"], "exact"), *in_turn(SHORT_TYPES, "exact"), *CONVERSIONS]
FAST = in_turn(["f32", *SHORT_TYPES], "fast")
VENDOR = in_turn(["f32", "f16", "f32", "bf16"], "vendor")
WITHOUT_F64 = [call for call in EXACT + FAST if "f64" not in call.name]
EXACT_F64, FAST_F64, VENDOR_F64 = (
    [Call(op, "f64", mode) for op in NATIVE_F64] for mode in ("exact", "fast", "vendor")
)


def encoded(values, type_name):
    with np.errstate(over="ignore"):
        if type_name == "bf16":
            return encoded(values, "f32") >> np.uint64(16)
        bits = BITS[type_name]
        return np.asarray(values, f"f{bits // 8}").view(f"u{bits // 8}").astype(np.uint64)


def hard_inputs(op):
    lines = (ROOT / "tests/kernel/hard_inputs.txt").read_text().splitlines()
    items = [item for line in lines if line.split()[:1] == [op] for item in line.split()[1:]]
    rows = [[int(word, 16) for word in f"{item},0,0".split(",")[:3]] for item in items]
    return np.array(rows, np.uint64).reshape(-1, 3)


def hard_doubles(rng):
    """Results near a midpoint, from operands near 0 and 1; and the ends of the range."""
    steps = np.arange(-200, 200)
    ends = [5e-324, 2.0**-1040, 2.0**-1022, 709.5, 740, 1e22, np.finfo(np.float64).max]
    x = np.hstack([steps * 2.0**-53, 1 + steps * 2.0**-52, np.outer([1, -1] * 9, ends).ravel()])
    others = rng.choice([*ends, 0.5, -0.5, 1, 1.5, -1, 2], (2, len(x)))
    return encoded(np.stack([x, *others], -1), "f64")


def operands(call):
    """Rows of x, y and z as bits: special values, any bits, ordinary numbers and hard inputs."""
    rng = np.random.default_rng(1)
    sizes = [0, 2**-140, 2**-20, 0.5, 1, 2, 3, 100, 3e38, np.inf, np.nan]
    special = encoded([sign * size for size in sizes for sign in (1.0, -1.0)], call.type)
    rows = [
        np.stack([*np.meshgrid(special, special), rng.choice(special, (22, 22))], -1),
        rng.integers(0, 2 ** BITS[call.type], (6000, 3), np.uint64),
        encoded(rng.normal(0, 3, (6000, 3)), call.type),
        hard_inputs(call.op if call.type == "f32" else None),
    ]
    if call.type == "f64":
        rows.append(hard_doubles(rng))
    return rng.permutation(np.concatenate([part.reshape(-1, 3) for part in rows]))
