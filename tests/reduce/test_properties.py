"""What changes no bit: the order, the split, padding, the layout, and the number of threads."""

import calls
import numpy as np
import problems
import pytest
import values
from problems import FUNCTIONS, seeded
from values import TYPES, assert_same, narrow

pytestmark = pytest.mark.long


@pytest.fixture(params=TYPES)
def trials(request, variants):
    """For each kind of input: a device, a random generator, and rows that can be multiplied."""

    def trial(kind):
        rng, type = seeded(request.node.originalname, request.param, kind), request.param
        rows, length = rng.integers(2, 40), rng.integers(2, 900)
        x = values.KINDS[kind](rng, (rows, length), type)
        return (
            variants[rng.integers(len(variants))],
            rng,
            x,
            values.factors(kind, rng, x.shape, type),
        )

    return map(trial, values.KINDS)


def results(on, x, y):
    """In each, the first axis is that of x."""
    zeros = np.zeros(x.shape[1], int)
    sums = on.sum(x, 1), on.cumsum(x, 1)[:, -1], on.index_sum(x, 1, zeros, 1)[:, 0]
    return [*sums, on.sum_squares(x, 1), on.dot(x, y[0], 1), on.matmul(x, y.T)]


def assert_all_same(got, expected, on):
    for i, pair in enumerate(zip(got, expected)):
        assert_same(*pair, f"{on}, result {i}")


def test_permuting(trials):
    for on, rng, x, y in trials:
        order = rng.permutation(x.shape[1])
        assert_all_same(results(on, x[:, order], y[:, order]), results(on, x, y), on)
        assert_same(on.mean(rng.permutation(x.ravel())), on.mean(x), on)


def test_splitting_the_batch(trials):
    for on, rng, x, y in trials:
        parts = [results(on, part, y) for part in np.split(x, [1, rng.integers(1, len(x))])]
        assert_all_same(map(np.concatenate, zip(*parts)), results(on, x, y), on)


def test_padding(trials):
    for on, rng, x, y in trials:
        places = rng.integers(0, x.shape[1] + 1, rng.integers(1, 2000))
        padded = (np.insert(each, places, 0, axis=1) for each in (x, y))
        assert_all_same(results(on, *padded), results(on, x, y), on)


def test_transposing(trials):
    for on, _, x, y in trials:
        expected = results(on, x, y)
        assert_all_same(results(on, np.asfortranarray(x), np.asfortranarray(y)), expected, on)
        assert_same(on.matmul(y, x.T).T, expected[-1], on)


def test_the_functions_agree(trials):
    for on, _, x, y in trials:
        total, running, indexed, squares, dot, product = results(on, x, y)
        ones = narrow(1, values.type_of(x))
        assert_all_same([running, indexed, on.dot(x, ones, 1)], [total] * 3, on)
        assert_all_same([on.dot(x, x, 1), product[:, 0]], [squares, dot], on)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_the_number_of_threads(function):
    cpu = calls.Device()
    for type, kind, shape in [
        ("f32", "gaussian", (1, 2_000_003)),
        ("f64", "cancelling", (3, 100_001)),
        ("bf16", "tying", (700, 1100)),
    ]:
        problem = problems.make(function, seeded(function), *shape, kind, type)
        found = []
        for count in (1, 2, 7, 0):
            cpu.library.lb_set_threads(count)
            assert cpu.library.lb_threads() == count or not count
            found.append(problem.on(cpu))
        assert_all_same(found[1:], found[:1] * 3, problem)
