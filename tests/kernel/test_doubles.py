"""What the double-precision estimates rest on, on every target that has them: the contracts of the
primitives, and the error bounds of pow, which has too many inputs to try."""

import math
import operator
from fractions import Fraction

import numpy as np
import pytest
from binary32 import INF, NAN, NANS, ONE, SIGN, bits, rounded, values
from binary64 import SPECIALS, canonical, words
from corpus import reals, shared_inputs
from probing import FLOAT_TARGETS, marked

pytestmark = pytest.mark.long

COUNT = 4096
SHIFT = 1.5 * 2**52
UNIT = Fraction(1, 2**53)
EDGES = np.uint32([0, 1, 0x7FFFFF, 0x800000, ONE, INF - 1, INF])


@pytest.fixture(scope="module", params=marked(FLOAT_TARGETS))
def probe(request, start):
    return start(FLOAT_TARGETS[request.param], "doubles.c")


@pytest.fixture
def random():
    return np.random.default_rng(4)


def wide(probe, name, *operands):
    return probe(name, *map(words, operands))[0].view(np.float64)


def doubles(random, least, greatest, signs=(-1, 1)):
    """Sizes from 2^least to 2^greatest."""
    exponents = random.integers(least, greatest, COUNT)
    return np.ldexp(random.uniform(1, 2, COUNT), exponents) * random.choice(signs, COUNT)


def floats(random):
    """Bits of every kind but NaN."""
    sizes = [EDGES, random.integers(0, INF, COUNT), random.integers(0, 1 << 23, COUNT)]
    sizes = np.concatenate(sizes).astype(np.uint32)
    return np.append(sizes, sizes | np.uint32(SIGN))


def fractions(*arrays):
    return zip(*(map(Fraction, array) for array in arrays))


def assert_all(holds, *shown):
    __tracebackhide__ = True
    failed = np.flatnonzero(np.logical_not(holds))
    first = [array[i].item() for i in failed[:1] for array in shown]
    text = ", ".join(item.hex() if isinstance(item, float) else hex(item) for item in first)
    assert not len(failed), f"{len(failed)} fail; operands and results of the first: {text}"


def assert_same(got, right, *operands):
    __tracebackhide__ = True
    same = words(got) == words(right) if got.dtype == np.float64 else got == right
    assert_all(same, *operands, got, right)


def test_add_sub_and_mul_round_once(probe, random):
    a, b = doubles(random, -30, 30), doubles(random, -30, 30)
    for name, right in [("add", a + b), ("sub", a - b), ("mul", a * b)]:
        assert_same(wide(probe, name, a, b), right, a, b)


def test_mad_is_fused(probe, random):
    a, b = doubles(random, -30, 30), doubles(random, -30, 30)
    c = a * b * random.choice([-1, -0.999, 0.3], COUNT)
    right = np.array([float(p * q + r) for p, q, r in fractions(a, b, c)])
    assert_same(wide(probe, "mad", a, b, c), right, a, b, c)
    assert_same(wide(probe, "msub", a, b, -c), right, a, b, c)
    assert_same(wide(probe, "nmad", -a, b, c), right, a, b, c)


def test_residue_is_exact(probe, random):
    """Where a has 24 bits and k cancels at least as many."""
    a, b = values(bits(doubles(random, 25, 45))), doubles(random, -2, 0)
    k = np.rint(2 * a * b) / 2
    got = wide(probe, "residue", a, b, k)
    assert_all([p * q - r == out for p, q, r, out in fractions(a, b, k, got)], a, b, k, got)


def test_div_is_within_three_units(probe, random):
    a, b = doubles(random, -200, 200), doubles(random, -200, 200)
    # A first guess that reads only the high word is worst when the low one is full.
    b[::2] = (words(b[::2].copy()) | np.uint64(0xFFFFFFFF)).view(np.float64)
    got = wide(probe, "div", a, b)
    assert_all([abs(q * d / n - 1) <= 3 * UNIT for n, d, q in fractions(a, b, got)], a, b, got)


def test_rsqrt_is_within_32_units(probe, random):
    a = np.append(doubles(random, -149, 128, signs=[1]), 2.0 ** np.arange(-149, 128))
    got = wide(probe, "rsqrt", a)
    least, most = (1 - 32 * UNIT) ** 2, (1 + 32 * UNIT) ** 2
    assert_all([r > 0 and least <= r * r * x <= most for x, r in fractions(a, got)], a, got)


def test_sqrt_is_within_three_units(probe, random):
    a = np.concatenate([doubles(random, -1000, 1000, signs=[1]), doubles(random, 0, 2, signs=[1])])
    a[::2] = (words(a[::2].copy()) | np.uint64(0xFFFFFFFF)).view(np.float64)
    got = wide(probe, "sqrt", a)
    least, most = (1 - 3 * UNIT) ** 2, (1 + 3 * UNIT) ** 2
    assert_all([r > 0 and least <= r * r / x <= most for x, r in fractions(a, got)], a, got)


def test_abs_binade_and_exponent_are_exact(probe, random):
    a = np.append(doubles(random, -1022, 1023), [1, np.nextafter(1, 0)])
    size, exponent = abs(a), np.frexp(a)[1] - 1
    assert_same(wide(probe, "abs", a), size, a)
    assert_same(wide(probe, "binade", size), np.ldexp(1.0, exponent), size)
    assert_same(wide(probe, "exponent", size), exponent.astype(np.float64), size)


def test_widen_sum_and_from_int_are_exact(probe, random):
    base = 1 << 23 | 8
    a = np.append([base, INF - 1], random.integers(base, INF, COUNT))
    got = probe("widen_sum", a - base, np.full_like(a, base))[0]
    assert_same(got.view(np.float64), values(a), a)
    k = np.arange(-512, 512)
    assert_same(probe("from_int", k % 2**32)[0].view(np.float64), k.astype(np.float64), k)


def test_scale_and_if_odd_read_the_low_word(probe, random):
    a, b, k = doubles(random, -1, 1), doubles(random, -1, 1), random.integers(-1000, 1000, COUNT)
    assert_same(probe("low_word", words(SHIFT + k))[0], k % 2**32, k)
    assert_same(wide(probe, "scale", a, SHIFT + k), np.ldexp(a, k), a, k)
    assert_same(wide(probe, "scale_twice", a, SHIFT + k // 2), np.ldexp(a, k // 2 * 2), a, k)
    assert_same(wide(probe, "unscale", a, SHIFT + k), np.ldexp(a, -k), a, k)
    assert_same(wide(probe, "if_odd", SHIFT + k, a, b), np.where(k % 2, a, b), k, a, b)


@pytest.fixture
def pairs(random):
    """Every two special values, and numbers of every size. Shuffled, so that lanes differ."""
    a, b = (
        np.append(axis, doubles(random, -1074, 1024)) for axis in np.meshgrid(SPECIALS, SPECIALS)
    )
    b[-COUNT::4] = a[-COUNT::4]
    order = random.permutation(len(a))
    return a[order], b[order]


def test_words_and_bit_operations(probe, pairs):
    a, b = map(words, pairs)
    high, low = np.divmod(a, np.uint64(1 << 32))
    sign = np.uint64(1 << 63)
    assert_same(probe("high_word", a)[0], high, a)
    assert_same(probe("from_words", high, low)[0], a, a)
    assert_same(probe("add_high", a, low)[0], a + (low << np.uint64(32)), a)
    assert_same(probe("times_sign", a, b)[0], a ^ (b & sign), a, b)
    assert_same(probe("select", low % 3, a, b)[0], np.where(low % 3, a, b), a, b)
    for mask in np.uint64([0xFFFFFFFFF8000000, 0x000FFFFF0000FFFF]):
        assert_same(probe("masked", a, mask)[0], a & mask, a)
    for places in (0, 1, 20, 31):
        right = (high.astype(np.int32) >> places).view(np.uint32)
        assert_same(probe("shift_signed", high, places)[0], right, high)
    numbers = a[~np.isnan(pairs[0])]
    assert_same(probe("negate", numbers)[0], numbers ^ sign, numbers)


def test_comparisons(probe, pairs):
    a, b = pairs
    assert_same(probe("differ", words(a), words(b))[0], a != b, a, b)
    assert_same(probe("less", words(a), words(b))[0], a < b, a, b)


def test_ieee_division_and_root(probe, pairs):
    a, b = pairs
    assert_same(probe("canonical", words(a))[0], canonical(a), a)
    with np.errstate(all="ignore"):
        for name, right in [("f64_div", a / b), ("f64_rcp", 1 / a), ("f64_sqrt", np.sqrt(a))]:
            assert_same(canonical(wide(probe, name, a, b)), canonical(right), a, b)


def test_pair_lookup(probe, random):
    rows = random.integers(0, 7, COUNT)
    hi, lo, _ = probe("pair_lookup", rows).view(np.float64)
    assert_same(hi, 2.0 * rows, rows)
    assert_same(lo, -2.0 * rows - 1, rows)


def test_sums_and_products_of_pairs_are_exact(probe, random):
    a, b = doubles(random, -40, 40)[:512], doubles(random, -40, 40)[:512]
    ordered = np.where(abs(a) > abs(b), [a, b], [b, a])
    for name, exact, operands in [
        ("dd_product", operator.mul, (a, b)),
        ("dd_sum", operator.add, (a, b)),
        ("dd_ordered_sum", operator.add, ordered),
    ]:
        hi, lo, _ = probe(name, *map(words, operands)).view(np.float64)
        assert_same(hi, exact(*operands), *operands)
        assert_all([exact(p, q) == h + t for p, q, h, t in fractions(*operands, hi, lo)], *operands)


def test_the_f64_rounding_test_is_unsure_just_within_its_error(probe, random):
    hi, k = doubles(random, 0, 1), random.integers(-1000, 1000, COUNT)
    errors = random.choice([-1000, -1.01, -0.99, 0, 0.99, 1.01, 1000], COUNT)
    lo = random.choice([-1, 1], COUNT) * 2.0**-53 + errors * 2.0**-70 * hi
    value, unsure, _ = probe("round_f64", words(hi), words(lo), (k << 20) % 2**32)
    assert_same(unsure, abs(errors) < 1, hi, lo)
    sure = unsure == 0
    assert_same(value.view(np.float64)[sure], np.ldexp(hi + lo, k)[sure], hi[sure], lo[sure])


def test_clamp(probe, random):
    """A target may clamp the high word alone."""
    limit = 152.0
    edges = [0.0, -0.0, limit, -limit, np.nextafter(limit, 0), -np.nextafter(limit, 0)]
    a = np.concatenate([doubles(random, -300, 300), doubles(random, 6, 9), edges])
    got = wide(probe, "clamp", a, limit)
    inside = abs(a) <= limit
    assert_same(got[inside], a[inside])
    ratio = got / np.copysign(limit, a)
    assert_all(inside | ((ratio >= 1) & (ratio < 1 + 2.0**-20)), a, got)


def test_align_subnormal(probe, random):
    """Only the significand counts. The rounding test reads it."""
    a = np.append(
        doubles(random, -155, -120, signs=[1]), [2.0**-126, np.nextafter(2.0**-126, 0), 3]
    )
    right = np.where(a < 2.0**-126, a + 2.0**-126, a)
    assert_same(np.frexp(wide(probe, "align_subnormal", a))[0], np.frexp(right)[0], a)


def test_widen_keeps_subnormals(probe, random):
    a = floats(random)
    assert_same(probe("widen", a)[0].view(np.float64), values(a), a)
    assert np.isnan(probe("widen", NANS)[0].view(np.float64)).all()


def test_narrow_rounds_to_even_with_subnormals(probe, random):
    below = floats(random) % np.uint32(INF - 1)
    ties = np.append((values(below) + values(below + np.uint32(1))) / 2, 2.0**128 - 2.0**103)
    a = np.concatenate([ties, -ties, np.nextafter(ties, 0), np.nextafter(ties, np.inf)])[::-3]
    a = np.append(a, doubles(random, -155, 131))
    assert_same(probe("narrow", words(a))[0], np.uint32([rounded(x) for x in a]), a)


@pytest.mark.parametrize("error", [1, 32, 9000])
def test_near_midpoint(probe, error):
    offset = np.array([-(2**28), -error - 1, -error, 0, error, error + 1, 2**28 - 1])
    a = 1 + 2.0**-23 + 2.0**-24 + offset * 2.0**-52
    assert_same(probe("near_midpoint", words(a), error)[0], abs(offset) <= error, a)


@pytest.mark.parametrize("sign", [1, -1])
def test_an_estimate_leans_only_beyond_its_error(probe, sign):
    offset = np.array([-(2**27), -301, -300, 0, 300, 301, 2**27])
    a = sign * (1.5 + offset * 2.0**-52)
    lean = probe("lean", words(a), 300)[0].astype(np.int32)
    assert lean.tolist() == [-1, -1, 0, 0, 0, 1, 1]


@pytest.mark.parametrize("limit", [1, 0x800000, 0x42FA0000, INF])
def test_beyond(probe, random, limit):
    beside = np.uint32([limit - 1, limit, limit + 1])
    a = np.concatenate([floats(random), NANS, beside, beside | np.uint32(SIGN)])
    assert_same(probe("beyond", a, limit)[0], a % SIGN >= limit, a)


def test_nan_or(probe, random):
    a = random.permutation(np.append(floats(random), np.tile(NANS, 100)))
    b = random.permutation(a)
    assert_same(probe("nan_or", a, b)[0], np.where(a % SIGN > INF, NAN, b), a, b)


def test_mul_high_and_leading_zeros(probe, random):
    ends = [value for n in range(64) for value in (1 << n, (2 << n) - 1)]
    a = np.append(np.uint64(ends), random.integers(1, 2**64, COUNT, np.uint64))
    for b in (a, random.permutation(a)):
        right = np.uint64([p * q >> 64 for p, q in zip(a.tolist(), b.tolist())])
        assert_same(probe("mul_high", a, b)[0], right, a, b)
    right = np.uint64([64 - p.bit_length() for p in a.tolist()])
    assert_same(probe("leading_zeros", a)[0], right, a)


@pytest.fixture(scope="module")
def powers(reference):
    """Pairs that stress pow, and their exact results. The logarithm's error peaks at sqrt(2) and
    sqrt(1/2), loses its cushion of a whole part between them, and grows with z = y log2(x)."""
    random, count = np.random.default_rng(5), 12_000
    near = np.ldexp(random.uniform(-1, 1, count), random.integers(-22, 0, count))
    bases = [1 + near, 2**0.5 + near / 4, 0.5**0.5 + near / 4]
    bases += [2 ** random.uniform(-reach, reach, count) for reach in (0.5, 126)]
    x = bits(np.concatenate(bases))
    x = x[x != ONE]
    aims = [(-151, -140), (120, 128), (-151, 128), (-1e-3, 1e-3)]
    z = random.uniform(*random.choice(aims, len(x), p=[0.5, 0.2, 0.2, 0.1]).T)
    y = bits(z / np.log2(values(x)))
    return x, y, reference.exact("pow", x, y)


def worst(errors, x, y):
    i = np.argmax(errors)
    return errors[i], f"at pow bits:{x[i]:#010x} bits:{y[i]:#010x}"


def test_the_estimate_of_pow_keeps_its_bound(probe, powers):
    x, y, exact = powers
    got, bounds, _ = probe("wide_pow", x, y)
    fraction, scale = np.frexp(got.view(np.float64))
    errors = [
        abs(int(digits) * 2**76 - (right << (1 + exponent - own))) / 2**76
        for digits, own, (right, exponent) in zip(fraction * 2**53, scale.tolist(), exact)
    ]
    error, where = worst(errors, x, y)
    print(f"largest error {error:.1f} units of {bounds[0]}, {where}")
    assert error <= bounds[0], where


def test_the_accurate_pass_of_pow_keeps_its_bound(probe, powers):
    x, y, exact = powers
    errors = [
        abs((digits << (1 + own - exponent)) - 2 * right) / (2 * right)
        for (digits, own), (right, exponent) in zip(reals(probe("pow_128", x, y)), exact)
    ]
    error, where = worst(errors, x, y)
    print(f"largest error 2^{math.log2(error):.2f}, {where}")
    assert error < 2**-109, where


@pytest.mark.on_request("LASTBIT_SHARED")
def test_no_published_hard_power_could_pass_for_a_tie(reference):
    """The accurate pass rounds to 105 bits first."""
    x, y = shared_inputs("pow")
    distances = reference.midpoint_distances("pow", x, y)
    nearness, where = worst(-np.log2(np.where(distances > 0, distances, 1)), x, y)
    print(f"{np.sum(distances == 0)} ties; otherwise the nearest is 2^-{nearness:.2f}, {where}")
    assert 50 < nearness < 104, where
