"""The devices' 16-bit functions, alone and on packed pairs: on the CPU, and on CUDA's own types."""

import numpy as np
import pytest
from binary32 import OPS
from probing import TARGETS, Target, marked

pytestmark = pytest.mark.long

# With FMA, C takes the single-precision estimates, as CUDA does.
PACKED = {
    "floats": Target("gcc", "-O1 -mavx2 -mfma -DLBI_DEFAULT_FP_MODES", "avx2"),
    "cuda": TARGETS["cuda"],
    "cuda pairs": TARGETS["cuda pairs"],
    "cuda integers": TARGETS["cuda integers"],
}


@pytest.mark.parametrize("target", marked(PACKED))
def test_every_x_in_both_halves(on_the_cpu, start, target):
    probe = start(PACKED[target], "packed.c")
    random = np.random.default_rng(8)
    low, high = ([random.permutation(1 << 16).astype(np.uint16) for _ in "xyz"] for _ in "lh")
    # Operands with few digits make exact results and ties.
    high[1] &= 0xFFE0
    words = [a.astype(np.uint32) | b.astype(np.uint32) << 16 for a, b in zip(low, high)]
    for op in OPS:
        f16, bf16, alone = probe(op, *words)
        for kind, pairs, single in [("f16", f16, alone & 0xFFFF), ("bf16", bf16, alone >> 16)]:
            first = on_the_cpu(op, kind, low)
            first.expect(single, "alone")
            first.expect(pairs & 0xFFFF, "in the low half")
            on_the_cpu(op, kind, high).expect(pairs >> 16, "in the high half")
