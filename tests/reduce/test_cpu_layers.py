"""The CPU's layers, with shapes that reach each way to fill the lanes and to cut the jobs."""

import calls
import layer_formulas as formulas
import numpy as np
import problems
import pytest
from layer_calls import Layers, assert_all_same
from values import KINDS, TYPES, gaussian, narrow, scattered


def every_way():
    return [Layers(calls.Device(path)) for path in calls.cpu_paths()]


# Short rows; whole vectors; more than a block of them; columns longer than a block.
@pytest.mark.parametrize(("rows", "length"), [(37, 5), (18, 32), (9, 2100), (300, 17)])
@pytest.mark.parametrize("type", TYPES)
def test_along_rows_and_across_them(type, rows, length):
    rng = problems.seeded(type, rows)
    kinds = list(KINDS.values())
    hard = np.stack([kinds[i % len(kinds)](rng, (length,), type) for i in range(rows)])
    x, weight = gaussian(rng, hard.shape, type), gaussian(rng, (length,), type)
    cancelling = KINDS["cancelling"](rng, (length, rows), type).T
    for layer, name, *operands in (
        ("softmax", "softmax", hard, x),
        ("softmax", "log_softmax", x, hard),
        ("norm", "layer_norm", hard, x, weight, weight),
        ("norm", "rms_norm", x, cancelling, weight),
    ):
        expected = getattr(Layers(calls.Device("cpu", "none")), layer)(name, *operands)
        if type == "f32":
            assert_all_same(expected, getattr(formulas, layer)(name, *operands), name)
        for on in every_way():
            for order in "CF":
                laid_out = (np.array(each, order=order) for each in operands)
                assert_all_same(getattr(on, layer)(name, *laid_out), expected, (on, name, order))


@pytest.mark.parametrize("order", "CF")
def test_errors_that_all_go_one_way(order):
    """Every small term is lost beside the first, and together they cross a midpoint."""
    length = 2048
    x = np.zeros((16, length), np.float32, order)
    x[:, : 120 * 16 : 16] = 2.0**-53 * 0.99
    x[:, 0], x[:, 1], x[:, 2] = 1, 2.0**-24, -100 * 2.0**-53
    for on in every_way():
        mean = on.norm("layer_norm", x, x)["mean"]
        assert (mean == np.float32((1 + 2.0**-23) / length)).all(), on


def test_a_row_whose_exponentials_are_not_all_kept():
    x = gaussian(problems.seeded(), (3, 2**14 + 40), "f32")
    expected = Layers(calls.Device()).softmax("softmax", x, x)
    assert_all_same(
        Layers(calls.Device()).softmax("softmax", *map(np.asfortranarray, (x, x))), expected
    )


def test_rows_of_two_axes_that_vectors_straddle():
    rng = problems.seeded()
    x, dy = (gaussian(rng, (2, 3, 21), "f32") for _ in range(2))
    expected = formulas.norm("layer_norm", x, dy, axes=2)
    wider = np.zeros((2, 2, 3, 25), np.float32)[..., :21]
    wider[:] = x, dy
    for on in every_way():
        assert_all_same(on.norm("layer_norm", *wider, axes=2), expected, on)


@pytest.mark.parametrize(
    ("batch", "heads", "key_heads", "queries", "keys"),
    [(2, 4, 2, 53, 57), (1, 5, 5, 2, 700), (23, 2, 1, 3, 6)],
)
def test_attention_in_jobs(batch, heads, key_heads, queries, keys):
    rng = problems.seeded(batch)
    q, dy = (gaussian(rng, (batch, heads, queries, 4), "f32") for _ in range(2))
    k, v = (scattered(rng, gaussian(rng, (batch, key_heads, keys, 4), "f32")) for _ in range(2))
    shape = (batch, heads, queries, keys)
    mask = narrow(np.where(rng.random(shape) < 0.8, rng.random(shape), -np.inf), "f32")
    options = {"causal": True, "first_query": keys - queries, "dropout": 0.3, "dmask": True}
    expected = formulas.attention(q, k, v, dy, mask, **options)
    cpu = calls.Device()
    try:
        for threads in 1, 3:
            cpu.library.lb_set_threads(threads)
            assert_all_same(Layers(cpu).attention(q, k, v, dy, mask, **options), expected, threads)
    finally:
        cpu.library.lb_set_threads(0)
