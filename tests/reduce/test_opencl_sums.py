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
# PoCL compiles a kernel again for each size of group, so there is one.
GROUP_SIZE = 7
# The longest fills each item's window several times.
LENGTHS = [0, 5, 131, 4099]


def spread_out(places):
    """In each item's first block one small term lies below large ones, which the next cancels."""
    x = np.full((3, 2, 16, GROUP_SIZE * 16), 2**10 * (2 - 2.0**-23))
    x[:, 1] *= -1
    x[:, 0, 0, ::16], x[:, 1, 0, ::16] = 2.0 ** (10 - places) * (1.0625 + 2.0**-23), 0
    return x.reshape(3, -1)


@pytest.mark.parametrize("trusted", [False, True])
@pytest.mark.parametrize("type", values.TYPES)
def test_sums_means_and_dot_products(opencl, type, trusted, tmp_path):
    """A runtime that keeps no subnormals cannot be trusted, and gets no flags instead."""
    flags = "-DLB_STRICT_FLAGS" * opencl.info["subnormals"] if trusted else RELAXED
    rng = np.random.default_rng(1)
    rows = {}
    for kind, make in values.KINDS.items():
        for length in LENGTHS:
            rows[f"{kind} {length}.x"] = make(rng, (3, length), type)
            rows[f"{kind} {length}.y"] = values.factors(kind, rng, (3, length), type)
    # The first term places the window, and all others lie at its very top.
    top = np.full((3, LENGTHS[-1]), 16 - 2.0**-20)
    top[:, : GROUP_SIZE * 16] = 1
    rows["full.x"], rows["full.y"] = values.narrow(top, type), values.narrow(top * 0 - 2, type)
    values.bits(rows["full.y"])[...] -= 1
    for places in range(19, 35):
        rows[f"{places}.x"] = values.narrow(spread_out(places), type)
        rows[f"{places}.y"] = values.narrow(spread_out(places) * 0 + 1 + 2.0**-23, type)
    files = [tmp_path / "in.npz", tmp_path / "out.npz"]
    np.savez(files[0], **rows)
    script = Path(__file__).with_name("opencl_sums.py")
    command = [sys.executable, "-B", script, str(GROUP_SIZE), f"-I {ROOT}/include {flags}", *files]
    subprocess.run(command, env=os.environ | opencl.env, check=True)
    results = np.load(files[1])
    assert 2 * len(results) == len(rows)
    for name, got in results.items():
        x, y = rows[f"{name}.x"], rows[f"{name}.y"]
        right = [reference.sum(x, 1), reference.mean(x, 1), reference.dot(x, y, 1)]
        values.assert_same(got, np.stack(right, 1), name)
