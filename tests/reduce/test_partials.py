"""The functions of <lastbit/partial.h> give a split product the bits of the whole."""

import calls
import numpy as np
import pytest
import values
from problems import seeded
from values import TYPES, assert_same

WORDS = 138


def through_partials(device, products, places):
    """The rounded sum of several a b + bias, and how many of the words were in use."""
    total, sums = np.zeros((2, len(places), WORDS), np.int64)
    for a, b, bias in products:
        device.call("lb_matmul_partials", a, b, bias, places.view(np.float64), calls.Raw(sums))
        total += sums
    out = calls.blank(len(places), values.type_of(products[0][0]))
    device.call("lb_round_partials", calls.Raw(total), out)
    return out, total.any(0).sum()


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("kind", ["gaussian", "whole_range", "cancelling", "special"])
def test_the_parts_add_up_to_the_product(kind, type, device):
    rng, one = seeded(kind, type), calls.Device(device)
    a, bias = (getattr(values, kind)(rng, shape, type) for shape in [(7, 300), (6,)])
    b = values.narrow(rng.choice([1.0, 1.5], (1, 6)) * np.ones((300, 1)), type)
    b = b if kind == "cancelling" else values.scattered(rng, values.gaussian(rng, (300, 6), type))
    parts = [np.s_[:1], np.s_[1:1], np.s_[1:200], np.s_[200:]]
    products = [(a[:, part], b[part], None if i else bias) for i, part in enumerate(parts)]
    places = rng.permutation(42)
    got, used = through_partials(one, products, places)
    assert_same(got, calls.Device().matmul(a, b, bias).ravel()[places])
    assert kind != "gaussian" or used <= 8


def test_a_place_outside_the_product_is_nan(device):
    x = np.ones((2, 2))
    got, _ = through_partials(calls.Device(device), [(x, x, None)], np.array([-1, 3, 4]))
    assert_same(got, np.array([np.nan, 2, np.nan]))


X = np.ones((2, 3))


@pytest.mark.parametrize(
    ("product", "cause"),
    [
        ((X, X, None), "cannot multiply"),
        ((X[0], X.T, None), "a has 1 axes, and must have 2"),
        ((X, X.T.astype(np.float32), None), "b is f32, and must be f64"),
        ((X, X.T, X), "does not fit"),
    ],
)
def test_a_bad_call(product, cause):
    with pytest.raises(calls.Failure, match=cause):
        through_partials(calls.Device(), [product], np.arange(2))
