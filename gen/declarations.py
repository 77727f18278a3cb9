"""Write the public declarations, with what each function does."""

import textwrap
from pathlib import Path

from bounds import in_words
from c_text import guarded
from catalog import ALL_TYPES, CONVERSIONS, MODES, Op

SCALARS = """\
/* The functions of single numbers. lastbit.h says what they all promise.
 *
 * A name without a suffix is exact: within half a ULP on the whole domain. A NaN operand gives NaN
 * unless the domain says otherwise. _vendor is the platform's own function, with its errors.
 *
 * "Fast" is the greatest distance of _fast from the exact result r, where z is |log2 |r||. A term
 * with no unit is an absolute error. It holds for operands that are normal or zero, and for an r
 * that is zero, or normal and a factor of two from either end of the range. f16 and bf16 add half
 * of their own ULP to the bound of f32.
 */"""
ARRAYS = """\
/* The functions of arrays, on the host: out[i] = f(x[i], ...) for each i below n. `out` may be an
 * input of its own size. scalar.h gives each function's domain, and the bound of its fast mode.
 */"""


def description(op: Op, bounds: dict[str, dict[str, str]]) -> str:
    rows = [("Domain", op.domain)]
    for kind, name in [("f32", op.name), *[("f64", f"{op.name}_f64")] * op.f64]:
        by_target = bounds.get(name, {"": "exact"})
        if len(alike := set(by_target.values())) == 1:
            lines = list(alike)
        else:
            lines = [f"{target}: {bound}" for target, bound in by_target.items()]
        rows += [("" if i else f"Fast {kind}", line) for i, line in enumerate(lines)]
    text = "".join(
        textwrap.fill(row, 100, initial_indent=f" * {label:9}", subsequent_indent=f"{' *':12}")
        + "\n"
        for label, row in rows
    )
    return f"/* {op.name}: {op.summary}.\n{text} */\n"


def declarations(root: Path, ops: list[Op], array: bool) -> str:
    def declare(name: str, result: str, operand: str, operands: list[str]) -> str:
        if not array:
            values = ", ".join(f"{operand} {x}" for x in operands)
            return f"LB_API LB_CONST {result} {name}({values}) LB_NOEXCEPT;\n"
        inputs = ", ".join(f"const {operand} *{x}" for x in operands)
        return f"LB_API void {name}_array(size_t n, {inputs}, {result} *out);\n"

    bounds = in_words(root)
    text = f"{ARRAYS if array else SCALARS}\n#include <lastbit/types.h>\n"
    for op in ops:
        text += "\n" + (f"/* {op.summary} */\n" if array else description(op, bounds))
        for kind, spelling in op.types.items():
            for mode in MODES.values():
                text += declare(f"lb_{op.name}_{kind}{mode}", spelling, spelling, op.operands)
    text += "\n/* Conversions, rounded once to nearest even. A number too large is infinite. */\n"
    for source, to in CONVERSIONS:
        text += declare(f"lb_{source}_to_{to}", ALL_TYPES[to], ALL_TYPES[source], ["x"])
    return guarded("LASTBIT_ARRAY_H" if array else "LASTBIT_SCALAR_H", text)


def generic_names(ops: list[Op]) -> str:
    text = ""
    for op in ops:
        operands = ", ".join(op.operands)
        widest = 64 if op.f64 else 32
        for mode in MODES.values():
            call = f"LBI_GENERIC_{op.arity}(lb_{op.name}, {mode}, {widest}, {operands})"
            text += f"#define lb_{op.name}{mode}({operands}) {call}\n"
    return guarded("LASTBIT_GENERIC_NAMES_H", text)
