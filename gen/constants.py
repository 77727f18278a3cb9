"""Run the Sollya scripts, and write the records that they print as C."""

import os
import re
import struct
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

HERE = Path(__file__).resolve().parent
CONSTANTS = "kernel/generated/constants"
LOOKUP = "#if LBI_HAS_PAIRS\n#include <lastbit/kernel/target/lookup.h>\n#endif\n"


def number(text: str) -> Fraction:
    """The exact value of one of Sollya's hexadecimal numbers."""
    digits, _, exponent = text.partition("p")
    whole, _, fraction = digits.partition(".")
    return int(whole + fraction, 16) * Fraction(2) ** (int(exponent or 0) - 4 * len(fraction))


def integer(value: Fraction) -> int:
    if value.denominator != 1:
        raise ValueError(f"{value} is not an integer")
    return value.numerator


def double(value: Fraction) -> str:
    if Fraction(float(value)) != value:
        raise ValueError(f"{value} is not a double")
    digits, exponent = float(value).hex().split("p")
    return f"{digits.rstrip('0').rstrip('.')}p{exponent}"


def word(value: int, bits: int) -> str:
    if not 0 <= value < 2**bits:
        raise ValueError(f"{value} does not fit {bits} bits")
    return f"0x{value:08x}U" if bits == 32 else f"LBI_U64(0x{value:016x})"


def pair(value: Fraction) -> str:
    return ", ".join(word(part, 64) for part in divmod(integer(value), 2**64))


def quad(value: Fraction) -> str:
    high, low = divmod(integer(value), 2**128)
    return f"{{{pair(Fraction(high))},\n     {pair(Fraction(low))}}}"


def single(value: Fraction) -> str:
    if rounded_to_single(value) != value:
        raise ValueError(f"{value} is not a float")
    return double(value) + "F"


def rounded_to_single(value: Fraction) -> Fraction:
    return Fraction(struct.unpack("<f", struct.pack("<f", float(value)))[0])


def float_pair(value: Fraction) -> str:
    high = rounded_to_single(value)
    return f"{{{single(high)}, {single(value - high)}}}"


def f32_bits(value: Fraction) -> str:
    (bits,) = struct.unpack("<I", struct.pack("<f", float(value)))
    return f"{word(bits, 32)} /* {float(value):.9g} */"


Spelling = Callable[[Fraction], str]
MACROS: dict[str, Spelling] = {
    "int": lambda value: str(integer(value)),
    "u32": lambda value: word(integer(value), 32),
    "u64": lambda value: word(integer(value), 64),
    "f32": f32_bits,
    "float": single,
    "double": double,
    "pair": pair,
}
TABLES: dict[str, tuple[str, Spelling]] = {
    "poly": ("LBI_COEFFICIENT double {}[]", double),
    "doubles": ("LBI_TABLE double {}[]", double),
    "float_poly": ("LBI_TABLE float {}[]", single),
    "float_pairs": ("LBI_TABLE float {}[][2]", float_pair),
    "f32s": ("LBI_TABLE lbi_u32 {}[]", f32_bits),
    "u32s": ("LBI_TABLE lbi_u32 {}[]", MACROS["u32"]),
    "u64s": ("LBI_TABLE lbi_u64 {}[]", MACROS["u64"]),
    "pairs": ("LBI_TABLE lbi_u64 {}[][2]", lambda value: f"{{{pair(value)}}}"),
    "quads": ("LBI_TABLE lbi_u64 {}[][4]", quad),
}


def double_pairs(name: str, values: list[Fraction]) -> str:
    """Aligned, so that one load reads a row."""
    rows = "".join(
        f"    {{{double(a)}, {double(b)}}},\n"
        for a, b in zip(values[::2], values[1::2], strict=True)
    )
    return f"LBI_TABLE double {name}[][2] __attribute__((aligned(16))) = {{\n{rows}}};\n"


def lane_rows(name: str, values: list[Fraction]) -> str:
    """A table for lbi_wide_pair_lookup, also in the form of kernel/target/opencl_rows.h."""
    words = ["0x" + struct.pack(">d", float(value)).hex() for value in values]
    lines = ', "\n    "'.join(", ".join(words[i : i + 4]) for i in range(0, len(words), 4))
    return (
        f'#ifdef LBI_ROWS_IN_PTX\nLBI_ROWS_IN_PTX({name}_in_ptx,\n    "{lines}")\n'
        f"#define {name} {name}_in_ptx()\n#else\n{double_pairs(name, values)}#endif\n"
    )


ROW_WIDTHS = {"rows_of_two": 2, "rows_of_four": 4, "rows_of_twelve": 12}


def lookup(name: str, width: int, values: list[Fraction]) -> str:
    """A table of kernel/target/lookup.h in each of its forms, and NAME for its two arguments."""
    count = len(values) // width
    if count not in (8, 16, 32, 64, 128) or len(values) % width:
        raise ValueError(f"{name} must have 8, 16, 32, 64 or 128 rows of {width} floats")

    def lines(words: list[str], joint: str) -> str:
        return joint.join(", ".join(words[i : i + 4]) for i in range(0, len(words), 4))

    def table(ordered: list[Fraction]) -> str:
        rows = lines(list(map(single, ordered)), ",\n    ")
        return f"LBI_TABLE float {name}[] __attribute__((aligned(128))) = {{\n    {rows}}};\n"

    columns = [each for column in range(width) for each in values[column::width]]
    # By rows, a table of twelve is three tables of four.
    rows = [values[at : at + width] for at in range(0, len(values), width)]
    values = [each for part in range(0, width, 4) for row in rows for each in row[part : part + 4]]
    in_ptx = columns if width == 12 else values
    words = lines(["0x" + struct.pack(">f", float(each)).hex() for each in in_ptx], ', "\n    "')
    by_columns = f"LBI_BY_COLUMNS({count})" + (" || LBI_ON_PTX" if width == 12 else "")
    return (
        f"#if defined(LBI_FLOATS_IN_PTX)\n"
        f'LBI_FLOATS_IN_PTX({name}_in_ptx,\n    "{words}")\n#define {name} {name}_in_ptx()\n'
        f"#elif defined(LBI_BY_COLUMNS)\n#if {by_columns}\n{table(columns)}"
        f"#else\n{table(values)}#endif\n#endif\n#define {name.upper()} {name}, {count}\n"
    )


def declaration(record: str) -> str:
    kind, _, rest = record.partition(" ")
    if kind == "note":
        return f"\n/* {rest} */\n"
    name, *texts = rest.split()
    values = [number(text) for text in texts]
    if kind in MACROS:
        (value,) = values
        text = MACROS[kind](value)
        return f"#define {name} {f'({text})' if text.startswith('-') else text}\n"
    if kind == "floats":
        return f"#define {name} {', '.join(map(single, values))}\n"
    if kind == "shape":  # a table and the numbers that describe it, as a list of arguments
        return f"#define {name.upper()} {', '.join([name, *map(MACROS['int'], values)])}\n"
    if kind == "factor":
        (value,) = values
        return f"LBI_COEFFICIENT double {name} = {double(value)};\n"
    if kind == "double_pairs":
        return double_pairs(name, values)
    if kind in ROW_WIDTHS:
        return lookup(name, ROW_WIDTHS[kind], values)
    if kind == "lane_rows":
        return lane_rows(name, values)
    declarator, spell = TABLES[kind]
    rows = "".join(f"    {spell(value)},\n" for value in values)
    return f"{declarator.format(name)} = {{\n{rows}}};\n"


def guarded(text: str) -> str:
    """Hides each run of doubles from targets that have none, which may want the other constants."""
    doubles = r"(?:^LBI_\w+ double [^;]*;\n)+"
    return re.sub(doubles, r"#if LBI_HAS_WIDE\n\g<0>#endif\n", text, flags=re.MULTILINE)


def in_function(table: re.Match[str]) -> str:
    """The table, and what puts it in a function on CUDA (kernel/target/cuda.h). There the host's
    pass skips the values."""
    kind, name, row, marks, values = table.groups(default="")
    count = values.count("{") if row else len(values.strip("\n ,").split(","))
    shape, inside = f"[{count}]{row}", "LBI_TABLES_IN_FUNCTIONS"
    return (
        f"#ifdef {inside}\nLBI_INLINE const {kind} (&{name}_inside()){shape} {{\n#endif\n"
        f"LBI_TABLE {kind} {name}{shape}{marks}= {{\n"
        f"#if !defined({inside}) || defined(__CUDA_ARCH__){values.rstrip()}\n#endif\n}};\n"
        f"#ifdef {inside}\nreturn {name}; }}\n#define {name} {name}_inside()\n#endif\n"
    )


def in_functions(text: str) -> str:
    table = r"^LBI_TABLE (\w+) (\w+)\[\](\[\d\])?([^=]*)= \{([^;]*)\};\n"
    return re.sub(table, in_function, text, flags=re.MULTILINE)


def is_for_devices(script: Path) -> bool:
    return not script.stem.endswith("_scalar")


def name_of(script: Path) -> str:
    """kernel/math/exp/f32_pairs.sollya gives exp_f32_pairs.h."""
    return f"{script.parent.name}_{script.stem}"


def header(root: Path, script: Path) -> str:
    done = subprocess.run(
        ["sollya", "--warnonstderr"],
        input=(HERE / "common.sollya").read_text() + script.read_text() + "quit;\n",
        cwd=script.parent,
        env=os.environ | {"PYTHONPATH": str(HERE)},  # for gappa.py
        capture_output=True,
        text=True,
        check=False,
    )
    source = script.relative_to(root)
    # Sollya skips a statement that it cannot read, and only warns.
    if done.returncode or done.stderr:
        raise SystemExit(f"{source}: Sollya says:\n{done.stderr[:1000]}")
    text = "".join(map(declaration, done.stdout.splitlines()))
    guard = f"LBI_CONSTANTS_{name_of(script).upper()}_H"
    return (
        f"/* Generated from {source} by gen/generate.py. Do not edit. */\n"
        f"#ifndef {guard}\n#define {guard}\n\n#include <lastbit/kernel/target/target.h>\n"
        + (LOOKUP if "\nrows_of_" in done.stdout else "")
        + (in_functions(guarded(text)) if is_for_devices(script) else text)
        + "\n#endif\n"
    )


def scripts(root: Path) -> list[Path]:
    return sorted(root.glob("kernel/**/*.sollya"))


def every_header(root: Path) -> str:
    for_devices = filter(is_for_devices, scripts(root))
    return (
        "/* Generated from the Sollya scripts by gen/generate.py. Do not edit. */\n"
        "#ifndef LBI_CONSTANTS_ALL_H\n#define LBI_CONSTANTS_ALL_H\n\n"
        + "".join(f"#include <lastbit/{CONSTANTS}/{name_of(each)}.h>\n" for each in for_devices)
        + "\n#endif\n"
    )


def files(root: Path, chosen: list[Path]) -> dict[str, str]:
    """The generated text of the chosen scripts, by its path below the project's root."""
    with ThreadPoolExecutor() as pool:
        texts = pool.map(lambda script: header(root, script), chosen)
    paths = (f"{CONSTANTS}/{name_of(script)}.h" for script in chosen)
    return dict(zip(paths, texts, strict=True)) | {f"{CONSTANTS}/all.h": every_header(root)}
