"""expm1, the hyperbolic functions and four activations, in the built library on each CPU path."""

import numpy as np
import pytest
from binary32 import INF, SIGN, values
from known_exponentials import ACTIVATIONS, FAMILIES, HYPERBOLIC, around_thresholds, members


def results(library, op, x):
    return library.results(f"{op}_f32", [x]).astype(np.uint32)


@pytest.mark.parametrize("family", FAMILIES)
def test_known_results(library, family):
    for given in members(family):
        library.check(given)


def test_thresholds(library, reference):
    """Shuffled, so that one vector holds lanes from both sides of a threshold."""
    x = np.random.default_rng(7).permutation(around_thresholds())
    for op in HYPERBOLIC + ACTIVATIONS:
        library.check(reference.solve(op, x, np.zeros_like(x)))


@pytest.mark.parametrize(("op", "flip"), [("sinh", SIGN), ("tanh", SIGN), ("cosh", 0)])
def test_symmetry(library, op, flip):
    x = np.random.default_rng(8).integers(0, INF, 50_000, np.uint32)
    assert np.array_equal(results(library, op, x | SIGN), results(library, op, x) ^ flip)


@pytest.mark.parametrize("op", ["expm1", "sinh", "tanh", "sigmoid", "softplus"])
def test_neighbours_never_fall(library, op):
    x = np.random.default_rng(9).integers(0x30000000, 0x43000000, 50_000, np.uint32)
    for lower, upper in [(x, x + 1), ((x + 1) | SIGN, x | SIGN)]:
        assert np.all(values(results(library, op, lower)) <= values(results(library, op, upper)))
