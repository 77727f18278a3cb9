"""Turn the catalogue into the declarations, lists and tables that C needs."""

import json
from collections.abc import Iterable
from pathlib import Path

from c_text import BANNER, guarded, include, macro_list
from catalog import ALL_TYPES, CONVERSIONS, Op, load
from declarations import declarations, generic_names
from stages import f32_header, f64_header, op_header
from usual import usual_header, usual_test


def op_list(ops: list[Op]) -> str:
    return guarded(
        "LBI_CATALOG_H",
        "/* Applies X to the name and arity of each operation, in catalogue order. */\n"
        + macro_list("LBI_OPS", (f"{op.name}, {op.arity}" for op in ops))
        + "\n/* The same for those that have f64, and for the others. */\n"
        + macro_list("LBI_F64_OPS", (f"{op.name}, {op.arity}" for op in ops if op.f64))
        + macro_list("LBI_NO_F64_OPS", (f"{op.name}, {op.arity}" for op in ops if not op.f64))
        + "\n/* Applies X to the source and result of each conversion, without f64 and with. */\n"
        + macro_list("LBI_CONVERSIONS", (", ".join(c) for c in CONVERSIONS if "f64" not in c))
        + macro_list("LBI_F64_CONVERSIONS", (", ".join(c) for c in CONVERSIONS if "f64" in c)),
    )


def op_includes(ops: Iterable[Op], suffix: str = "") -> str:
    return "".join(sorted(include(f"generated/ops/{op.name}{suffix}.h") for op in ops))


def group_header(includes: str, rows: Iterable[str]) -> str:
    return guarded(
        "LBI_CPU_GROUP_H",
        f"#if defined(LBI_PATH)\n{includes}#endif\n\n{macro_list('LBI_GROUP', rows)}",
    )


def group_headers(ops: list[Op]) -> dict[str, str]:
    """What lib/cpu/ compiles at a time: a group's narrower types, or its f64."""
    headers = {}
    for name in dict.fromkeys(op.group for op in ops):
        group = [op for op in ops if op.group == name]
        rows = [f"{op.name}, {op.arity}, {int(op.narrows)}, {op.native['c']}" for op in group]
        headers[f"lib/cpu/groups/{name}.h"] = group_header(op_includes(group), rows)
        rows = [f"{op.name}, {op.arity}, {op.native_f64['c']}" for op in group if op.f64]
        if rows:
            includes = op_includes((op for op in group if op.f64), "_f64")
            headers[f"lib/cpu/f64/groups/{name}.h"] = group_header(includes, rows)
    return headers


def cuda_natives(ops: list[Op]) -> str:
    """Vendor mode's expressions in x, y and z, for lib/cuda/."""
    rows = [f"#define LBI_NATIVE_{op.name} {op.native['cuda']}\n" for op in ops]
    rows += [f"#define LBI_NATIVE_F64_{op.name} {op.native_f64['cuda']}\n" for op in ops if op.f64]
    return BANNER + "".join(rows)


def table_rows(ops: list[Op]) -> str:
    def row(fields: dict[str, object], code: str) -> str:
        given = "".join(f".{key} = {json.dumps(value)}, " for key, value in fields.items())
        return f"{{{given}{code}}},\n"

    text = BANNER
    for op in ops:
        fields = {
            "name": op.name,
            "arity": op.arity,
            "summary": op.summary,
            "group": op.group,
            "transcendental": op.transcendental,
            **{f"native_{target}": code for target, code in op.native.items()},
        }
        doubles = f".native_f64 = {{{', '.join(map(json.dumps, op.native_f64.values()))}}}"
        names = ", ".join(f'MODES("lb_{op.name}_{kind}")' for kind in op.types)
        ranges = ", ".join(f"{{{low}, {high}}}" for low, high in op.ordinary)
        text += row(fields, f"{doubles}, .ordinary = {{{ranges}}}, .functions = {{{names}}}")
    for to in ALL_TYPES:
        fields = {"name": f"to_{to}", "arity": 1, "summary": f"x as {to}", "converts": True}
        names = ", ".join(f'[LB_{s.upper()}] = {{"lb_{s}_to_{to}"}}' for s in ALL_TYPES if s != to)
        common = '.group = "conversions", .ordinary = {{-10, 10}}'
        text += row(fields, f"{common}, .result = LB_{to.upper()}, .functions = {{{names}}}")
    return text


def files(root: Path) -> dict[str, str]:
    """The generated text of each file, by its path below the project's root."""
    ops = load(root)
    f64_includes = op_includes((op for op in ops if op.f64), "_f64")
    return {
        "include/lastbit/scalar.h": declarations(root, ops, array=False),
        "include/lastbit/array.h": declarations(root, ops, array=True),
        "include/lastbit/generic_names.h": generic_names(ops),
        "kernel/generated/catalog.h": op_list(ops),
        "kernel/generated/usual.h": usual_header(root, ops),
        "kernel/generated/ops/all.h": guarded("LBI_OP_ALL_H", op_includes(ops)),
        **{f"kernel/generated/ops/{op.name}_f32.h": f32_header(op) for op in ops},
        **{f"kernel/generated/ops/{op.name}.h": op_header(op) for op in ops},
        "kernel/generated/ops/all_f64.h": guarded("LBI_OP_ALL_F64_H", f64_includes),
        **{
            f"kernel/generated/ops/{op.name}_f64.h": f64_header(op, usual_test(root, op, "f64"))
            for op in ops
            if op.f64
        },
        **group_headers(ops),
        "lib/cuda/sources/natives.inc": cuda_natives(ops),
        "tools/base/catalog_rows.inc": table_rows(ops),
    }
