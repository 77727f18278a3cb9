"""examples/drift: under lastbit, eager and compiled training stay together."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("torch")
pytestmark = pytest.mark.long
DRIFT = Path(__file__).parents[2] / "examples/drift/drift.py"


def test_only_stock_pytorch_drifts(device):
    printed = subprocess.check_output(
        [sys.executable, DRIFT, "--device", device, "--steps", "20"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        text=True,
    )
    rows = [line.split()[-3:] for line in printed.splitlines()[1:] if "skipped" not in line]
    assert len(rows) == {"cpu": 2, "cuda": 3}[device]
    for stock, vendor, exact in rows:
        assert float(stock) > 0
        assert float(vendor) == float(exact) == 0
