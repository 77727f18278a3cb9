"""Run a Gappa script for the procedure `gappa` of common.sollya, which describes it.

Standard input has a line for each of the script's values: a name, then Sollya's text for a number,
a range or a list of numbers. Standard output has each goal's bound, then a semicolon.
"""

import re
import subprocess
import sys
from fractions import Fraction
from math import ceil, frexp
from pathlib import Path
from string import Template

PREAMBLE = "@rnd = float<ieee_64,ne>; "
END = r"(-?\d+)(?:b(-?\d+))?(?: \{[^}]*\})?"
RESULT = re.compile(rf"^ *\|?(\w+)\|? in \[{END}, {END}\]$", re.MULTILINE)


def values(lines: list[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for line in lines:
        name, text = line.split(" ", 1)
        if text.startswith("[|"):
            items = text[2:-2].split(",")
            found |= {f"{name}{i}": f"({item.strip()})" for i, item in enumerate(items)}
        else:
            found[name] = text.replace(";", ",") if text.startswith("[") else f"({text})"
    return found


def rounded_up(size: Fraction) -> str:
    """To 10 bits, which hides most differences between Gappa's versions."""
    exponent = frexp(size)[1] - 10
    return f"{ceil(size / Fraction(2) ** exponent)}b{exponent}"


def bounds(script: Path, given: dict[str, str]) -> list[str]:
    try:
        text = Template(script.read_text()).substitute(given)
    except KeyError as missing:
        raise SystemExit(f"{script.name} needs a value for {missing}") from None
    done = subprocess.run(
        ["gappa", "-Eprecision=200", "-Echange-threshold=0.001"],
        input=PREAMBLE + text,
        capture_output=True,
        text=True,
        check=False,
    )
    said = done.stdout + done.stderr
    found = {
        name: rounded_up(
            max(abs(int(m)) * Fraction(2) ** int(e or 0) for m, e in (ends[:2], ends[2:]))
        )
        for name, *ends in RESULT.findall(said)
    }
    # Of a hint that is not an identity, Gappa only warns.
    goals = re.findall(r"(\w+)\|? in \?", re.sub("#.*", "", text))
    if done.returncode or "Warning" in said or not goals or set(found) != set(goals):
        raise SystemExit(f"{script.name}: Gappa says:\n{said}")
    return [found[goal] for goal in goals]


if __name__ == "__main__":
    path = Path(f"{sys.argv[1]}.gappa")
    proved = bounds(path, values(sys.stdin.read().splitlines()))
    print("".join(f"{bound};" for bound in proved))
