"""Declare the Python package's functions, which it makes at run time, to type checkers."""

import runpy
from pathlib import Path

import catalog

HEADER = "# Generated from catalog/ops by gen/generate.py. Do not edit.\n"
SIGNATURES = {1: "Unary", 2: "Binary", 3: "Ternary"}


def files(root: Path) -> dict[str, str]:
    ops = catalog.load(root)
    arrays = [f"{op.name}: _signatures.{SIGNATURES[op.arity]}" for op in ops]
    arrays += [f"to_{type}: _signatures.Conversion" for type in catalog.ALL_TYPES]
    numpy_names = runpy.run_path(str(root / "python/lastbit/_numpy_names.py"))["NUMPY_NAMES"]
    arrays += [f"{name} = {op}" for name, op in numpy_names.items()]
    tvm = [
        f"def {op.name}({''.join(f'{each}: Any, ' for each in op.operands)}"
        "/, *, mode: str | None = None) -> Any: ..."
        for op in ops
    ]
    tvm += [
        f"def to_{type}(x: Any, /, *, mode: str | None = None) -> Any: ..."
        for type in catalog.ALL_TYPES
    ]
    return {
        "python/lastbit/_declarations.pyi": stub("from . import _signatures", arrays),
        "python/lastbit/tvm/_declarations.pyi": stub("from typing import Any", tvm),
    }


def stub(imports: str, lines: list[str]) -> str:
    return HEADER + "\n".join([imports, "", *lines, ""])
