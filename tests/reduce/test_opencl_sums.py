"""The kernels of <lastbit/opencl_sums.h> on each runtime, against MPFR. rusticl has no doubles."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import reference
import values
from calls import ROOT

pytestmark = pytest.mark.long

RELAXED = "-cl-fast-relaxed-math -cl-denorms-are-zero"
# The longest fills each item's window several times.
LENGTHS = [0, 5, 131, 4099]


@pytest.mark.parametrize(("type", "flags"), [("f32", ""), *((t, RELAXED) for t in values.TYPES)])
def test_sums_means_and_dot_products(opencl, type, flags, tmp_path):
    rng = np.random.default_rng(1)
    rows = {}
    for kind, make in values.KINDS.items():
        for length in LENGTHS:
            rows[f"{kind} {length}.x"] = make(rng, (3, length), type)
            rows[f"{kind} {length}.y"] = values.factors(kind, rng, (3, length), type)
    # The first term places the window, and all others lie at its very top.
    top = np.full((3, LENGTHS[-1]), 16 - 2.0**-20)
    top[:, : 7 * 16] = 1
    rows["full.x"], rows["full.y"] = values.narrow(top, type), values.narrow(top * 0 - 2, type)
    values.bits(rows["full.y"])[...] -= 1
    files = [tmp_path / "in.npz", tmp_path / "out.npz"]
    np.savez(files[0], **rows)
    script = Path(__file__).with_name("opencl_sums.py")
    command = [sys.executable, "-B", script, f"-I {ROOT}/include {flags}", *files]
    subprocess.run(command, env=os.environ | opencl.env, check=True)
    results = np.load(files[1])
    assert 2 * len(results) == len(rows)
    for name, got in results.items():
        x, y = rows[f"{name}.x"], rows[f"{name}.y"]
        right = [reference.sum(x, 1), reference.mean(x, 1), reference.dot(x, y, 1)]
        values.assert_same(got, np.stack(right, 1), name)
