"""A part of PyTorch's own operator samples. op_db.py runs them all."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("torch")
pytest.importorskip("expecttest")
pytestmark = pytest.mark.long
# For each of these, the tracer by itself takes other steps than eager, or predicts wrong strides.
TRAPS = [
    *("addcdiv", "as_strided_scatter", "diagonal_scatter", "fft.fft2", "linalg.svdvals", "matmul"),
    *("median", "prod", "nn.functional.batch_norm", "nn.functional.interpolate.bilinear"),
]


@pytest.mark.parametrize(
    "arguments",
    [
        ["compiled", *TRAPS],
        ["compiled", "--mode=exact", "--dtype=bfloat16", "--every=97", "--samples=4"],
        ["errors", "--every=23"],
    ],
    ids=["traps", "exact", "errors"],
)
def test_no_operator_differs(arguments, device):
    command = [sys.executable, Path(__file__).with_name("op_db.py"), *arguments, "--device", device]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}, check=True)
