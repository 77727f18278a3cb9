"""The layers on CUDA against the CPU."""

import pytest
from calls import Device
from layer_calls import Layers, assert_all_same
from layer_cases import CASES

pytestmark = pytest.mark.gpu


@pytest.mark.parametrize("case", CASES, ids=str)
def test_cuda_gives_the_cpus_bits(case):
    expected = case.on(Layers(Device("cpu")))
    for estimate in ("auto", "none") if case.turn % 3 == 0 else ("auto",):
        assert_all_same(case.on(Layers(Device("cuda", estimate))), expected, estimate)
