"""A GPU's remainders, which take their quotient from a seed, run on the CPU with each seed."""

import numpy as np
from binary32 import bits
from probing import FUSED

COUNT = 20_000
SPECIAL = [0, 1e-45, 1e-38, 0.5, 1, 3, 1000, 2.0**125, 3e38, np.inf, np.nan]


def operands(random):
    """Quotients near whole numbers and halves, up to past the estimate's reach; then any."""
    y = (2 ** random.uniform(-140, 100, COUNT)).astype(np.float32)
    y[::2] = 2.0 ** random.integers(-20, 20, COUNT // 2)
    halves = np.floor(2 ** random.uniform(0, 22, COUNT))
    near = bits(y * halves / 2) + random.integers(0, 9, COUNT, np.uint32) - np.uint32(4)
    special = [bits(np.ravel(each)) for each in np.meshgrid(SPECIAL * 4, SPECIAL * 4)]
    for chosen, edges in zip([near, bits(y)], special):
        joined = np.concatenate([chosen, edges, random.integers(0, 1 << 32, COUNT, np.uint32)])
        yield joined ^ random.integers(0, 2, joined.size, np.uint32) << 31


def test_every_seed_gives_the_oracles_bits(start, reference):
    probe = start(FUSED, "seeded_remainders.c")
    x, y = operands(np.random.default_rng(9))
    for op in ("fmod", "mod", "floordiv"):
        right = reference.solve(op, x, y)
        for moved in range(5):
            got, edge, _ = probe(op, x, y, np.full_like(x, moved))
            right.expect(got.astype(np.uint32), f"with the seed moved by {moved - 2}")
            assert edge[:COUNT].mean() < 1 / 5
