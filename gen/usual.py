"""Write the tests for each function's usual operands, from catalog/usual.tsv."""

import struct
from pathlib import Path

from c_text import either, guarded, include
from catalog import Op


def word(text: str, kind: str) -> str:
    """A float's bits, or a double's high word."""
    value = 2.0 ** int(text[2:]) if text.startswith("2^") else float(text)
    return f"0x{struct.pack('>f' if kind == 'f32' else '>d', value)[:4].hex()}U"


def within(operand: str, bounds: str, kind: str) -> str:
    least, limit = (word(end, kind) for end in bounds.lstrip("+").split(".."))
    return f"LBI_{'POSITIVE' if bounds[0] == '+' else 'SIZE'}_IN({operand}, {least}, {limit})"


def estimate(op: Op) -> str:
    """Names the estimate of a scalar call in f32."""
    stem = f"lbi_{op.name}_f32"
    shared = f"#define {stem}_usual_estimate {stem}_estimate\n"
    if "scalar" not in op.parts:
        return shared
    own = f"{include(op.parts['scalar'])}#define {stem}_usual_estimate {stem}_scalar_estimate\n"
    return f"#if LBI_HAS_WIDE\n{own}#else\n{shared}#endif\n"


def rough(op: Op) -> str:
    """Brings in the estimate that goes first in a scalar call in f64, if there is one."""
    selector = f"lbi_{op.name}_f64_if_rough"
    if "f64_scalar" not in op.parts:
        return either(selector, None, "", "")
    return either(selector, "LBI_HAS_FUSED", include(op.parts["f64_scalar"]), "")


def usual_test(root: Path, op: Op, kind: str, mode: str = "") -> str:
    """The macro that says whether operands are usual."""
    lines = (root / "catalog/usual.tsv").read_text().splitlines()
    rows = {name: rest for name, *rest in (line.split("\t") for line in lines if line[0] != "#")}
    exact = f"{op.name}_{kind}"
    name = exact + mode
    if name not in rows:
        return f"#define lbi_{name}_usual{f' lbi_{exact}_usual' if mode else '(...) 0'}\n"
    pairs = zip(op.operands, rows[name], strict=True)
    tests = " && \\\n     ".join(within(x, bounds, kind) for x, bounds in pairs)
    return f"#define lbi_{name}_usual({', '.join(op.operands)}) \\\n    ({tests})\n"


def usual_header(root: Path, ops: list[Op]) -> str:
    text = include("target/target.h") + include("target/c_modes.h")
    for op in ops:
        text += "\n" + estimate(op) + (rough(op) if op.f64 else "")
        for kind in ["f32", *["f64"] * op.f64]:
            text += usual_test(root, op, kind) + usual_test(root, op, kind, "_fast")
    return guarded("LBI_USUAL_H", text)
