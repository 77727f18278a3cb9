"""Sums, products, remainders, cbrt and hypot in the built library, judged without the oracle but
for the published cases."""

import math
from fractions import Fraction

import numpy as np
import pytest
from binary32 import INF, NAN, SIGN, bits, cases, rounded, values
from corpus import shared_inputs
from known import both_signs, grid
from on_cuda import expect_cpu_bits

COUNT = 3000
SPECIALS = both_signs([0.0, 1e-45, 1, 3, 3e38, np.inf, np.nan])


def exactly(op, function, *operands):
    """Cases from rational arithmetic, less those that give zero, whose sign it does not know."""
    x, y, z = np.broadcast_arrays(*map(bits, (*operands, 0)[:3]))
    rows = zip(*(map(Fraction, values(axis)) for axis in (x, y, z)[: len(operands)]))
    given = cases(op, x, y, np.uint32([rounded(function(*row)) for row in rows]), z)
    return given.only(given.right != 0)


def floor_quotient(x, y):
    return math.floor(x / y)


def floats(random, count=COUNT):
    return both_signs(random.integers(1, INF, count // 2, np.uint32))


def test_reported_faults(library):
    library.check(cases("floordiv", 1, 0.1, 9))
    library.check(cases("mod", 1e10, 1e-20, np.uint32(0x1D479C00)))
    library.check(cases("gelu", -5.5, 0, np.uint32(0xB3E049EC)))


def test_sums_and_products_are_numpys(library):
    random = np.random.default_rng(1)
    x = np.append(floats(random, 100), SPECIALS)
    x, y = grid(x, np.concatenate([x, x + np.uint32(1), x ^ np.uint32(3 << 23)]))
    for op, function in [("add", np.add), ("sub", np.subtract), ("mul", np.multiply)]:
        with np.errstate(all="ignore"):
            right = function(x.view(np.float32), y.view(np.float32))
        library.check(
            cases(op, x, y, np.where(np.isnan(right), NAN, bits(right)).astype(np.uint32))
        )


@pytest.mark.parametrize("scale", [1, 2.0**-126, 2.0**-140, 2.0**100])
def test_fma_does_not_round_twice(library, scale):
    """The product is a hair under half of z's last place, and a sum in double loses the hair."""
    random = np.random.default_rng(2)
    z = both_signs(random.uniform(1, 2, 200) * scale)
    hair = random.integers(1, 100, len(z)) * 2.0**-23
    half_ulp = max(scale, 2.0**-126) * 2.0**-24
    x, y = (1 + hair) * 2.0**-30, (1 - hair) * half_ulp * 2.0**30
    library.check(exactly("fma", lambda a, b, c: a * b + c, x, y, z))
    library.check(cases("fma", x, y, z, z))


def test_remainders_at_every_exponent_gap(library):
    random = np.random.default_rng(3)
    x = floats(random)
    gaps = random.integers(-2, 60, len(x)) << 23
    near = np.maximum((x & np.uint32(INF)) - gaps, 0) + random.integers(1, 1 << 23, len(x))
    for y in (random.permutation(floats(random)), np.minimum(near, INF - 1).astype(np.uint32)):
        library.check(exactly("fmod", lambda a, b: a - b * math.trunc(a / b), x, y))
        library.check(exactly("mod", lambda a, b: a % b, x, y))
        library.check(exactly("floordiv", floor_quotient, x, y))


def test_floordiv_takes_the_floor_before_it_rounds(library):
    """x / y = m + r / y for a midpoint m, with r so small that the floor or ceiling is m."""
    random = np.random.default_rng(4)
    pairs = []
    for shift in range(26):
        for y in (random.integers(1 << 22, 1 << 23, 300) * 2 + 1).tolist():
            for step in (1, -1):
                # x 2^25 - n y = step, so that x 2^(25 + shift) / y = n 2^shift + step 2^shift / y.
                x = step * pow(2, -25, y) % y
                pairs += [(sign * x * 2.0 ** (25 + shift), y) for sign in (1, -1) if 2 * x > y]
    given = exactly("floordiv", floor_quotient, *np.array(pairs[::5]).T)
    assert np.any(given.right != bits(values(given.x) / values(given.y)))
    library.check(given)


def test_remainders_follow_numpy_at_zeros_and_infinities(library):
    x, y = grid(SPECIALS, SPECIALS)
    for op, function in [("fmod", np.fmod), ("mod", np.remainder), ("floordiv", np.floor_divide)]:
        with np.errstate(all="ignore"):
            right = bits(function(values(x), values(y)))
        library.check(cases(op, x, y, np.where(right % SIGN > INF, np.uint32(NAN), right)))


def test_exact_cube_roots(library):
    whole, scale = grid(np.arange(-255, 256), [2.0**-49, 2.0**-30, 1, 2.0**34])
    library.check(cases("cbrt", (whole * scale) ** 3, 0, whole * scale))


@pytest.mark.parametrize("scale", [2.0**-149, 2.0**-70, 1, 2.0**100])
def test_pythagorean_triples_and_their_ties(library, scale):
    m, n = grid(np.arange(3000, 4400, 7), np.arange(1, 3000, 11))
    x, y, root = m * m - n * n, 2 * m * n, m * m + n * n
    kept = (x < 1 << 24) & (y < 1 << 24)
    assert np.any(kept & (root > 1 << 24) & (root % 2 == 1))
    library.check(cases("hypot", x * scale, -y * scale, root * scale).only(kept))


@pytest.mark.on_request("LASTBIT_SHARED")
def test_published_hard_cases_of_hypot(library, reference):
    x, y = shared_inputs("hypot")
    library.check(reference.solve("hypot", np.append(x, y), np.append(y, x)))


@pytest.mark.gpu
@pytest.mark.parametrize("flags", ["--use_fast_math", "-DLB_INTEGER_ONLY"])
@pytest.mark.on_request("LASTBIT_SHARED")
def test_cuda_gives_them_the_bits_of_the_cpu(lastbit, tmp_path, flags):
    expect_cpu_bits(lastbit, tmp_path, "hypot", shared_inputs("hypot"), flags)
