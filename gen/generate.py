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
        "parts", nargs="*", help="only these: catalog, or the path of a Sollya script"
    )
    arguments = parser.parse_args()
    check = arguments.check
    known = constants.scripts(ROOT)
    parts = arguments.parts or ["catalog", *known]
    scripts = [Path(part).resolve() for part in parts if part != "catalog"]
    for script in set(scripts) - set(known):
        parser.error(f"'{script}' is neither 'catalog' nor a Sollya script below kernel/")
    files = constants.files(ROOT, scripts)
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
