"""One wrong result among all 2^32 is found."""

import pytest

pytestmark = pytest.mark.long


@pytest.mark.parametrize(
    ("where", "route"),
    [
        ("cpu", ["--digests"]),
        pytest.param("cuda", ["--digests"], marks=pytest.mark.gpu),
        pytest.param("cuda", [], marks=pytest.mark.gpu),
    ],
)
def test_one_fault_among_all_inputs(lastbit, where, route):
    args = ["rcp", "--impl", "1 / (x == -0x1.2468acp77f ? 1 : x)", "--device", where, *route]
    (result,) = lastbit.json("check", *args, status=1)["results"]
    assert (result["inputs"], result["exhaustive"]) == (2**32, True)
    assert (result["wrong"]["count"], result["wrong"]["first"]["x"]) == (1, "0xe6123456")


@pytest.mark.gpu
@pytest.mark.parametrize("type_", ["f16", "bf16"])
def test_a_gpu_tries_all_pairs(lastbit, type_):
    impl = "x == 0x1.a2p3f && y == -0x1.36p-9f ? 0 : x * y"
    args = ["mul", "--type", type_, "--impl", impl, "--device", "cuda"]
    (result,) = lastbit.json("check", *args, status=1)["results"]
    assert (result["inputs"], result["exhaustive"], result["wrong"]["count"]) == (2**32, True, 1)
