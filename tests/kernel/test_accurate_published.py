"""test_accurate_f64.c on the published hard cases: each result, and both runs' bounds."""

import subprocess

import pytest
from binary32 import CATALOG
from corpus import PUBLISHED_F64, shared_inputs

pytestmark = pytest.mark.matrix


@pytest.mark.parametrize("op", [op for op in PUBLISHED_F64 if CATALOG[op].transcendental])
@pytest.mark.on_request("LASTBIT_SHARED")
def test_the_accurate_pass_keeps_its_bound(accurate_f64, op):
    pairs = shared_inputs(op, "f64")[[0, -1]].T.tobytes()
    done = subprocess.run([accurate_f64, op], input=pairs, capture_output=True, check=False)
    print(done.stdout.decode())
    assert done.returncode == 0, done.stderr.decode()
