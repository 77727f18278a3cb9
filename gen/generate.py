#!/usr/bin/env python3
"""Write every generated file, or with --check name those that are out of date."""

import argparse
import sys
from pathlib import Path

import bounds
import constants
import frame
import stubs
import vendors

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if stale")
    parser.add_argument(
        "parts", nargs="*", help="only these: catalog, or the name of a script gen/NAME.sollya"
    )
    arguments = parser.parse_args()
    check = arguments.check
    known = ["catalog", *constants.names(ROOT)]
    parts = [Path(part).stem for part in arguments.parts] or known
    for part in set(parts) - set(known):
        parser.error(f"unknown part '{part}'; choose from: {' '.join(known)}")
    files = constants.files(ROOT, [part for part in parts if part != "catalog"])
    if "catalog" in parts:
        files |= frame.files(ROOT) | stubs.files(ROOT) | vendors.files(ROOT) | bounds.files(ROOT)
    stale = []
    for name, text in files.items():
        path = ROOT / name
        if not path.exists() or path.read_text() != text:
            stale.append(name)
            if not check:
                path.write_text(text)
    for name in stale:
        print(f"{name}: " + ("out of date; run gen/generate.py" if check else "written"))
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
