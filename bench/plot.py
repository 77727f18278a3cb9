"""Draws the README's plot from the output of `lastbit bench all --json`, one file for each device.

lastbit bench all --device cuda --json > gpu.json
LASTBIT_CPU=avx2 lastbit bench all --json > cpu.json
python3 bench/plot.py gpu.json cpu.json --output docs/speed.png
"""

from __future__ import annotations

import argparse
import json
import statistics
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt

GROUPS = Path(__file__).resolve().parent.parent.glob("catalog/ops/*.json")
TRANSCENDENTAL = {
    op["name"] for group in GROUPS for op in json.loads(group.read_text()) if op["transcendental"]
}
# By workload: the contender to compare with, and the panel's title.
PANELS = {
    "streaming": ("native", "{name}, memory-bound,\nbeside the platform's functions"),
    "compute": ("native", "{name}, compute-bound,\nbeside the platform's functions"),
    "in_cache": ("sleef", "{name}, one core, {path},\nbeside SLEEF's 1-ULP functions"),
}


def panels(report: dict[str, Any]) -> dict[str, dict[str, float]]:
    """By title, lastbit's time over the peer's for each transcendental function."""
    found: dict[str, dict[str, float]] = {}
    for row in report["results"]:
        peer, title = PANELS.get(row["workload"], (None, ""))
        wanted = (row["contender"], row["inputs"]) == (peer, "ordinary")
        if wanted and row["op"] in TRANSCENDENTAL:
            ratios = found.setdefault(title.format(**report["device_info"]), {})
            ratios[row["op"]] = row["time_ratio"]
    return found


def draw(found: dict[str, dict[str, float]], kind: str, output: Path) -> None:
    ops = list(dict.fromkeys(op for ratios in found.values() for op in ratios))
    figure, (row,) = plt.subplots(
        ncols=len(found), sharex=True, sharey=True, squeeze=False, figsize=(10, 6), layout="tight"
    )
    for axes, (title, ratios) in zip(row, found.items(), strict=True):
        axes.barh([ops.index(op) for op in ratios], list(ratios.values()), color="#3b75af")
        axes.axvline(1, color="black", linewidth=1)
        axes.set_title(title, fontsize=10)
        axes.set_xlabel(f"geometric mean {statistics.geometric_mean(ratios.values()):.2f}")
    row[0].set_yticks(range(len(ops)), ops, fontsize=8)
    row[0].set_ylim(len(ops) - 0.4, -0.6)
    figure.suptitle(f"lastbit's time in {kind} over the peer's; shorter is faster")
    figure.savefig(output, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("reports", nargs="+", type=Path)
    parser.add_argument("--output", type=Path, required=True)
    options = parser.parse_args()
    reports = [json.loads(path.read_text()) for path in options.reports]
    found = {title: ratios for report in reports for title, ratios in panels(report).items()}
    kinds = {report["type"] for report in reports}
    if not found or len(kinds) != 1:
        parser.error("the reports must be of one type, and time a transcendental function's peer")
    draw(found, kinds.pop(), options.output)


if __name__ == "__main__":
    main()
