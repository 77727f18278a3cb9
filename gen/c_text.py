"""The pieces of C that every file generated from the catalogue has."""

from collections.abc import Iterable

BANNER = "/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */\n"


def guarded(guard: str, body: str) -> str:
    return f"{BANNER}#ifndef {guard}\n#define {guard}\n\n{body}\n#endif\n"


def include(path: str) -> str:
    return f"#include <lastbit/kernel/{path}>\n"


def macro_list(name: str, rows: Iterable[str]) -> str:
    return f"#define {name}(X)" + "".join(f" \\\n    X({row})" for row in rows) + "\n"


def either(selector: str, condition: str | None, with_it: str, without: str) -> str:
    """One of two texts, and a macro `selector(yes, no)` that says which. None is never true."""
    lacking = f"#define {selector}(yes, no) no\n{without}\n"
    if condition is None:
        return f"\n{lacking}"
    return f"\n#if {condition}\n#define {selector}(yes, no) yes\n{with_it}#else\n{lacking}#endif\n"
