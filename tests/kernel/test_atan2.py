"""atan2 on the published hard cases, which only its pass in 128 bits can settle."""

import numpy as np
import pytest
from binary32 import SIGN
from corpus import shared_inputs
from on_cuda import expect_cpu_bits

pytestmark = pytest.mark.on_request("LASTBIT_SHARED")


@pytest.fixture(scope="module")
def pairs():
    """In all four quadrants."""
    y, x = shared_inputs("atan2")
    signs = np.uint32([0, SIGN])
    return np.hstack([[y ^ above, x ^ ahead] for above in signs for ahead in signs])


def test_each_cpu_path(library, reference, pairs):
    library.check(reference.solve("atan2", *pairs))


def test_some_need_128_bits_and_none_needs_more(reference, pairs):
    distances = reference.midpoint_distances("atan2", *pairs)
    # Nearer still are only the tiny quotients that are midpoints, which need no series.
    nearness = -np.log2(distances[distances > 2.0**-126].min())
    print(f"the nearest is 2^-{nearness:.1f} from a midpoint")
    assert 64 < nearness < 120


@pytest.mark.gpu
@pytest.mark.parametrize("flags", ["-DLB_USE_FP64=1", "-DLB_USE_FP64=0 --use_fast_math"])
def test_cuda_gives_the_bits_of_the_cpu(lastbit, tmp_path, pairs, flags):
    expect_cpu_bits(lastbit, tmp_path, "atan2", pairs, flags)
