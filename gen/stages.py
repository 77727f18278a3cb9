"""Write each operation's headers, which choose among its parts and join them (kernel/stages)."""

import re

from c_text import either, guarded, include
from catalog import Op

# Each estimate of f32, best first: when it compiles, and when it is chosen.
ESTIMATES = {
    "doubles": ("LBI_HAS_WIDE", "LBI_CHOOSE_WIDE"),
    "floats": ("LBI_HAS_DIVISION", "LBI_CHOOSE_DIVISION"),
    "pairs": ("LBI_HAS_PAIRS && LBI_LANES == 1", "LBI_CHOOSE_PAIRS"),
    "integers": ("LBI_LANES == 1", "LBI_LANES == 1"),
}


def second(op: Op, kind: str) -> str:
    """The edges of the estimate in pairs, with that other estimate behind it."""
    edges = f"{op.edges['pairs']}, {op.edges[kind]}"
    return f"LBI_THEN_{kind.upper()}(lbi_{op.name}, {op.arity}, {edges})"


def f32_header(op: Op) -> str:
    """Brings in the estimates that the target can compile, and joins the one that it uses."""
    name = f"lbi_{op.name}_f32"
    text = include(op.parts["accurate"]) + include("stages/f32.h") + "\n"
    choices = []
    preferred: list[str] = []
    first = " || ".join(f"LBI_ON_{target.upper()}" for target in op.pairs_first)
    if first:
        choices.append(
            f"LBI_CHOOSE_WIDE && LBI_CHOOSE_PAIRS && ({first})\n"
            f"#define {name}_estimate {name}_pairs_estimate\n{second(op, 'doubles')}\n"
        )
    for kind, (compiles, chosen) in ESTIMATES.items():
        if kind not in op.parts:
            continue
        part, is_ahead = (
            include(op.parts[kind]),
            f" || {first}" if kind == "pairs" and first else "",
        )
        if preferred:
            wanted = f"!defined(LBI_ONLY_CHOSEN) || !({' || '.join(preferred)}){is_ahead}"
            part = f"#if {wanted}\n{part}#endif\n"
        text += f"#if {'LBI_HAS_PAIRS' if is_ahead else compiles}\n{part}#endif\n"
        if kind != "pairs":
            preferred.append(chosen)
        edges = f"LBI_NO_EDGES({name}, {op.arity}, lbi_bits, lbi_estimate)"
        if kind == "pairs":
            edges = second(op, "integers")
        elif kind in op.edges:
            edges = f"#define {name}_edges {op.edges[kind]}"
        choices.append(f"{chosen}\n#define {name}_estimate {name}_{kind}_estimate\n{edges}\n")
    none = f"LBI_NO_ESTIMATE(lbi_{op.name}, {op.arity})\n"
    text += f"\n#if {'#elif '.join(choices)}#else\n{none}#endif\n" if choices else none
    text += f"#define {name}_marks_few {'LBI_CHOOSE_WIDE' if 'pairs' in op.parts else 1}\n"
    text += f"\nLBI_JOIN_F32(lbi_{op.name}, {op.arity})\n"
    return guarded(f"LBI_OP_{op.name.upper()}_F32_H", text)


def op_header(op: Op) -> str:
    """Adds the 16-bit types, fast mode and OpenCL's vendor mode."""
    shape = f"lbi_{op.name}, {op.arity}"

    def optional(part: str, with_it: str, without: str) -> str:
        condition = None
        if part in op.parts:
            condition, with_it = f"LBI_HAS_{part.upper()}", include(op.parts[part]) + with_it
        return either(f"lbi_{op.name}_if_{part}", condition, f"{with_it}\n", without)

    short = f"{shape}, {int(op.narrows)}"
    return guarded(
        f"LBI_OP_{op.name.upper()}_H",
        include(f"generated/ops/{op.name}_f32.h")
        + include("stages/f16.h")
        + optional("single", f"LBI_JOIN_SINGLE({short})", f"LBI_JOIN_16({short})")
        + optional("fast", f"LBI_JOIN_FAST({shape})", f"LBI_FAST_IS_EXACT({shape})")
        + "\n#if defined(__OPENCL_C_VERSION__)\n"
        + f"LBI_JOIN_BUILT_IN({shape}, {op.native['opencl']})\n#endif\n",
    )


def f64_header(op: Op, usual: str) -> str:
    """Joins the stages that the target has into each mode of f64. `usual` is from usual.py."""
    name = f"{op.name}_f64"
    shape = f"lbi_{op.name}, {op.arity}"
    text = include(op.parts["f64_accurate"]) + include("stages/f64.h")
    estimated, fast = "f64_doubles" in op.parts, "f64_fast" in op.parts
    parts = "".join(include(op.parts[at]) for at in ("f64_doubles", "f64_fast") if at in op.parts)
    if estimated and "f64_doubles" not in op.edges:
        parts += f"LBI_NO_EDGES(lbi_{name}, {op.arity}, lbi_wide, lbi_estimate64)\n"
    if parts:
        text += f"\n#if LBI_HAS_FUSED\n{parts}#endif\n"
    without = f"LBI_F64_NO_ESTIMATE({shape})"
    if "f64_integers" in op.parts:
        without = f"LBI_F64_GUESS_FIRST({shape})"
        if "f64_scalar" in op.parts:
            without = f"{include(op.parts['f64_scalar'])}{usual}LBI_F64_ROUGH_FIRST({shape})"
        without = include(op.parts["f64_integers"]) + without
    text += either(
        f"lbi_{name}_if_estimate",
        "LBI_CHOOSE_F64" if estimated else None,
        f"LBI_JOIN_F64({shape})\n",
        without,
    )
    text += either(
        f"lbi_{name}_if_fast",
        f"defined(LBI_FAST_{name.upper()})" if fast else None,
        "",
        f"LBI_F64_FAST_IS_EXACT({shape})",
    )
    # Under -cl-single-precision-constant, a bare constant would make a call ambiguous.
    built_in = re.sub(r"\b\d+\.\d+", r"(double)\g<0>", op.native_f64["opencl"])
    text += f"\n#if defined(__OPENCL_C_VERSION__)\nLBI_F64_BUILT_IN({shape}, {built_in})\n#endif\n"
    return guarded(f"LBI_OP_{name.upper()}_H", text)
