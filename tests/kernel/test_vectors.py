"""CUDA's overloads for float2 and float4, on a GPU. test_ptx.py runs their joining on the CPU."""

import numpy as np
import pytest
from binary32 import OPS, bits
from probing import TARGETS, marked

pytestmark = pytest.mark.long
COUNT = 1 << 16


@pytest.mark.parametrize("target", marked(["cuda", "cuda pairs"]))
def test_each_lane_has_the_scalar_functions_bits(on_the_cpu, start, target):
    probe = start(TARGETS[target], "vectors.cu")
    random = np.random.default_rng(10)
    kinds = [
        bits(random.uniform(-5, 5, (3, COUNT))),
        bits(random.choice([0, 1, -np.inf, np.nan, 1e-40], (3, COUNT))),
        random.integers(0, 1 << 32, (3, COUNT), np.uint32),
    ]
    operands = list(np.choose(random.choice(3, (3, COUNT), p=[0.8, 0.1, 0.1]), kinds))
    for op in OPS:
        first, exact, fast = probe(op, *operands)
        on_the_cpu(op, "f32", operands).expect(first, "in the first lane")
        assert not (exact | fast).any(), op
