"""The contracts of the single-precision primitives, and the rounding test of the 16-bit types, on
every target that has them."""

from fractions import Fraction

import numpy as np
import pytest
from binary32 import INF, NANS, ONE, SIGN, bits, rounded, values
from probing import FLOAT_TARGETS, marked

pytestmark = [pytest.mark.long, pytest.mark.filterwarnings("ignore::RuntimeWarning")]

COUNT = 1 << 14
UNIT = 2.0**-24
SIZES = np.uint32([0, 1, 0x7FFFFF, 0x800000, ONE, ONE + 1, INF - 1, INF])
EDGES = np.concatenate([SIZES, SIZES | np.uint32(SIGN), NANS[:2]])


@pytest.fixture(scope="module", params=marked(FLOAT_TARGETS))
def probe(request, start):
    return start(FLOAT_TARGETS[request.param], "floats.c")


def draw(seed, least, greatest, count=COUNT):
    """Bits of either sign, with sizes from 2^least to 2^greatest."""
    random = np.random.default_rng(seed)
    return bits(2 ** random.uniform(least, greatest, count) * random.choice([-1, 1], count))


def operands():
    """Every pair of edges, then tiny pairs and ordinary ones."""
    grid = [axis.ravel() for axis in np.meshgrid(EDGES, EDGES)]
    return [np.concatenate([grid[i], draw(i, -149, -120), draw(i, -20, 20)]) for i in (0, 1)]


def assert_bits(got, right):
    """Any NaN is as good as another."""
    __tracebackhide__ = True
    got, right = got.astype(np.uint32), bits(right)
    either = np.isnan(values(got)) & np.isnan(values(right))
    np.testing.assert_array_equal(got[~either], right[~either])


@pytest.mark.parametrize(
    ("name", "exact"), [("add", np.add), ("sub", np.subtract), ("mul", np.multiply)]
)
def test_arithmetic_is_ieee(probe, name, exact):
    x, y = operands()
    assert_bits(probe(name, x, y)[0], exact(values(x), values(y)))


def test_only_fma_is_fused(probe):
    x, y = draw(0, -70, 20, 1024), draw(1, -70, 20, 1024)
    z = bits(-values(x) * values(y) * (1 + 2.0**-22))
    rows = zip(*(map(Fraction, values(column)) for column in (x, y, z)))
    fused = np.uint32([rounded(a * b + c) for a, b, c in rows])
    apart = bits(values(bits(values(x) * values(y))) + values(z))
    assert (fused != apart).mean() > 0.5
    assert_bits(probe("fma", x, y, z)[0], fused)
    assert_bits(probe("mul_add", x, y, z)[0], apart)


def test_limits_pass_a_nan_on(probe):
    x, limit = operands()
    usable = ~np.isnan(values(limit)) & ((x | limit) << 1 != 0)
    x, limit = x[usable], limit[usable]
    assert_bits(probe("min", x, limit)[0], np.minimum(values(x), values(limit)))
    assert_bits(probe("max", x, limit)[0], np.maximum(values(x), values(limit)))
    assert_bits(probe("clamp", x)[0], np.clip(values(x), -3, 3))


def test_abs_and_from_int(probe):
    x = operands()[0]
    assert_bits(probe("abs", x)[0], abs(values(x)))
    assert_bits(probe("from_int", x)[0], x.view(np.int32).astype(np.float64))


@pytest.mark.parametrize(
    ("name", "exact", "units", "reach"),
    [
        ("inverse", lambda x, _: 1 / x, 3, 126),
        ("quotient", lambda x, y: x / y, 4, 60),
        ("root", lambda x, _: np.sqrt(x), 2, 126),
        ("inverse_root", lambda x, _: 1 / np.sqrt(x), 2.15, 126),
        ("exp2", lambda x, _: np.exp2(x), 5, 6.9),
    ],
)
def test_an_approximation_is_within_its_error(probe, name, exact, units, reach):
    x, y = draw(0, -reach, reach, 1 << 18), draw(1, -reach, reach, 1 << 18)
    got = values(probe(name, x, y)[0])
    np.testing.assert_allclose(got, exact(values(x), values(y)), rtol=units * UNIT)


def brackets(probe, kind, y):
    """Brackets around y, each with the error that it was asked for."""
    for error in (3, 4, 13, 28):
        yield error, probe(f"fixed_{kind}", y, np.full(len(y), error))
    z = draw(2, -4, 7.3, len(y))
    yield 6 + 3.25 * abs(values(z)), probe(f"growing_{kind}", y, z)


def test_an_f16_bracket_encloses_the_error_tightly(probe):
    y = draw(0, -40, 40)
    for error, (low, high, unsure) in brackets(probe, "f16", y):
        for reach in (1 - values(low) / values(y), values(high) / values(y) - 1):
            assert ((error * UNIT <= reach) & (reach <= (error + 4.01) * UNIT)).all()
        assert not unsure.any()


def test_an_f16_bracket_keeps_zeros_and_infinities(probe):
    y = np.uint32([0, SIGN, INF, INF | SIGN])
    for _, (low, high, _) in brackets(probe, "f16", y):
        assert (low == y).all()
        assert (high == y).all()


def test_a_bf16_bracket_is_unsure_just_near_a_midpoint(probe):
    distance = np.random.default_rng(3).integers(-600, 600, COUNT)
    y = (draw(0, -140, 128) & 0xFFFF0000) + 0x8000 + distance
    for error, (low, high, unsure) in brackets(probe, "bf16", y):
        assert unsure[abs(distance) <= error].all()
        assert not unsure[abs(distance) > error + 2].any()
        assert (low == y).all()
        assert (high == y).all()
