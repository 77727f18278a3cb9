"""A GPU's own kernels for attention, against the general route."""

import numpy as np
import pytest
from attention_cases import CASES, LARGE
from calls import Device
from layer_calls import Layers, assert_all_same

pytestmark = pytest.mark.gpu


@pytest.mark.parametrize("case", CASES, ids=str)
def test_they_give_the_cpus_bits(case):
    assert_all_same(case.on(Layers(Device("cuda", "doubles"))), case.on(Layers(Device("cpu"))))


@pytest.mark.parametrize("case", LARGE, ids=str)
def test_they_give_the_bits_of_the_route_without_doubles(case):
    got, expected = (case.on(Layers(Device("cuda", each))) for each in ("doubles", "int8"))
    assert_all_same(got, expected)


@pytest.mark.parametrize("wanted", [(0,), (1,), (2,), (0, 2)])
def test_any_gradients_may_be_left_out(wanted):
    tensors = CASES[5].tensors(np.random.default_rng(0))
    expected = Layers(Device("cpu")).attention(*tensors)
    got = [np.zeros_like(x) if i in wanted else None for i, x in enumerate(tensors[:3])]
    gpu = Device("cuda", "doubles")
    gpu.call("lb_attention_backward", *tensors[:3], None, tensors[3], *got, None)
    for i in wanted:
        assert np.array_equal(got[i], expected[("dq", "dk", "dv")[i]])
