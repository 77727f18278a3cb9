"""The estimates in doubles, pairs of floats and integers, before they are rounded: their error
bounds, and which stage each kind of input reaches. `-s` prints the largest errors."""

import math
import re
from pathlib import Path

import numpy as np
import pytest
from binary32 import ARITY, INF, SIGN, bits
from known import both_signs
from known_exponentials import (
    ACTIVATIONS,
    FAMILIES,
    HYPERBOLIC,
    around_thresholds,
    between,
    members,
    near_ties,
    saturated,
    tiny,
)
from probing import CHECKED, FUSED, Target

pytestmark = pytest.mark.long

ESTIMATE, EDGES, ACCURATE = range(3)
COUNT = 1500
WAYS = {
    "unfused doubles": Target("gcc", "-O1 -DLBI_DEFAULT_FP_MODES"),
    "fused doubles": FUSED._replace(flags=f"{FUSED.flags} {CHECKED}"),
    "pairs": FUSED._replace(flags=f"{FUSED.flags} {CHECKED} -DIN_PAIRS"),
    "integers": Target("gcc", "-O1 -DLBI_DEFAULT_FP_MODES -DLB_INTEGER_ONLY"),
}


@pytest.fixture(scope="module", params=WAYS)
def way(request):
    return request.param


@pytest.fixture(scope="module")
def probe(way, start):
    return start(WAYS[way], "estimates.c")


def last_stage(probe, op, *operands):
    return probe(op, *map(bits, operands))[2] >> np.uint64(32)


def expect(probe, given):
    given.expect(probe(given.op, *given.operands)[2].astype(np.uint32))


def shares_of_the_bound(probe, reference, op, x, y=None):
    """Each error over its bound, by input, where an estimate vouches for a normal result. A power
    of two or a sign may be applied after the rounding, so only significands are compared."""
    y = np.zeros_like(x) if y is None else y
    tested, allowed, result = probe(op, x, y)
    size = result & np.uint64(SIGN - 1)
    kept = (allowed != 0) & (result < 1 << 32) & (size >= 1 << 23) & (size < INF)
    kept &= ~np.isin(size, bits([1, 2]))  # where a function levels off, it may clamp its input
    x = x[kept]
    exact = reference.exact(op, x, y[kept])
    shares = {}
    for at, value, bound, (digits, _) in zip(
        x.tolist(), tested[kept].view(np.float64), allowed[kept].view(np.float64), exact
    ):
        whole = int(math.ldexp(abs(math.frexp(value)[0]), 128))
        gap = min(abs(whole - digits), abs(2 * whole - digits), abs(whole // 2 - digits))
        shares[at] = gap / digits / bound
    return shares


def test_errors_are_within_their_bounds(probe, reference):
    random = np.random.default_rng(5)
    x = [random.uniform(-reach, reach, COUNT) for reach in (1, 11, 90)]
    x = np.append(bits(np.concatenate(x)), random.integers(0, 1 << 32, COUNT, np.uint32))
    judged = set()
    for op in (op for op in ARITY if ARITY[op] == 1):
        shares = shares_of_the_bound(probe, reference, op, x)
        if shares:
            worst = max(shares, key=shares.get)
            print(f"{op}: {shares[worst]:.2f} of the bound at {worst:#010x}")
            assert shares[worst] <= 1, f"lastbit eval {op} bits:{worst:#010x}"
            judged.add(op)
    assert judged >= {"exp", *HYPERBOLIC, *ACTIVATIONS}


@pytest.mark.parametrize("way", ["fused doubles"], indirect=True)
@pytest.mark.parametrize(
    ("op", "step", "limit"),
    [
        ("erf", 1 / 16, 4),
        ("erfc", 1 / 32, 10.25),
        ("gelu", -1 / 16, 10.5),
        ("softplus", -1 / 8, 20.5),
    ],
)
def test_every_row_of_a_table_keeps_its_bounds(probe, reference, op, step, limit):
    """The inner bounds hold up to 5, and on all of the other side."""
    headers = Path(__file__).parents[2].glob("kernel/generated/constants/*_f32_*.h")
    data = "".join(header.read_text() for header in headers)
    units = dict(re.findall(rf"LBI_(TABLE|INNER)_{op.upper()}_ERR (\d+)", data))
    inner = int(units.get("INNER", units["TABLE"])) / int(units["TABLE"])
    rows = np.arange(limit / abs(step))[:, None] + [0, 0.2, 0.4, 0.49999, 0.5, 0.50001, 0.6, 0.8]
    rows = np.append(rows, -rows[:, 3:6]) * step
    x = bits(rows)
    expect(probe, reference.solve(op, x, np.zeros_like(x)))
    for chosen, most in ((x, 1), (x[rows * np.sign(step) < 5], inner)):
        assert most / 4 < max(shares_of_the_bound(probe, reference, op, chosen).values()) <= most


@pytest.mark.parametrize("family", FAMILIES)
def test_known_results(probe, family):
    for given in members(family):
        expect(probe, given)


def test_thresholds_and_subnormal_results(probe, reference):
    tails = np.append(between(10, 11), between(86, 111)) | np.uint32(SIGN)
    x = np.append(around_thresholds(), tails)
    for op in HYPERBOLIC + ACTIVATIONS:
        expect(probe, reference.solve(op, x, np.zeros_like(x)))


def test_near_ties_reach_the_accurate_pass(probe):
    for given in members(near_ties):
        assert ACCURATE in last_stage(probe, given.op, given.x), given.op


def test_tiny_and_saturated_inputs_do_not(probe):
    for given in members(tiny) + members(saturated):
        assert ACCURATE not in last_stage(probe, given.op, given.x), given.op


@pytest.mark.parametrize("op", ["sin", "cos", "tan"])
def test_multiples_of_half_pi_and_large_angles_do_not(probe, reference, way, op):
    multiples = np.arange(-2000, 2000) * (np.pi / 2)
    large = 2 ** np.random.default_rng(7).uniform(14, 127, 2000)
    for x in (multiples, large):
        expect(probe, reference.solve(op, bits(x), np.zeros_like(bits(x))))
        assert np.mean(last_stage(probe, op, x) == ACCURATE) < 1 / 200
    assert np.mean(last_stage(probe, op, multiples) != ESTIMATE) < 1 / 200


@pytest.mark.parametrize("way", ["pairs"], indirect=True)
def test_atan2_in_pairs_where_its_rows_meet(probe, reference):
    random = np.random.default_rng(8)
    ratio = (random.integers(0, 32, 4000) + random.normal(0.5, 0.002, 4000)) / 31.499
    side = 2 ** random.uniform(-60, 60, 4000)
    y, x = random.permuted([side * ratio, side], axis=0) * random.choice([-1, 1], (2, 4000))
    assert (
        1 / 5 < max(shares_of_the_bound(probe, reference, "atan2", bits(y), bits(x)).values()) <= 1
    )
    assert np.mean(last_stage(probe, "atan2", y, x) != ESTIMATE) < 1 / 500

    sizes = both_signs([0, 1e-44, 1e-37, 1e-30, 1e-24, 0.7, 3, 1e24, 1e38, 3e38, np.inf, np.nan])
    y, x = (each.ravel() for each in np.meshgrid(bits(sizes), bits(sizes)))
    expect(probe, reference.solve("atan2", y, x))


def test_ordinary_inputs_stay_in_the_estimate(probe, way):
    """From about 10 on, gelu_tanh is x, subnormal or zero."""
    random, one_in = np.random.default_rng(6), 1000 if way == "pairs" else 5000
    for op in HYPERBOLIC + ACTIVATIONS:
        reach = 9.8 if op == "gelu_tanh" else 20
        x = random.uniform(-reach, reach, 100_000)
        assert np.mean(last_stage(probe, op, x) != ESTIMATE) < 1 / one_in, op
        if "doubles" in way:
            assert set(last_stage(probe, op, both_signs([0.0]))) == {ESTIMATE}, op


def test_the_bound_of_pow_holds_where_it_grows(probe, reference):
    """It is largest where x is near 1 and the result is far from it."""
    random = np.random.default_rng(7)
    x = np.append(random.uniform(0.95, 1.05, COUNT), random.uniform(0.01, 10, COUNT))
    z = random.uniform(-86, 86, x.size) / random.choice([1, 30], x.size)
    shares = shares_of_the_bound(probe, reference, "pow", bits(x), bits(z / np.log(x)))
    assert len(shares) > COUNT
    assert max(shares.values()) <= 1


@pytest.mark.parametrize("op", ["log", "log2", "log10", "sqrt", "rsqrt", "pow"])
def test_subnormal_operands_are_estimated(probe, reference, op):
    random = np.random.default_rng(8)
    x = (
        random.integers(1 << 22, 1 << 23, COUNT, np.uint32)
        >> np.arange(COUNT, dtype=np.uint32) % 23
    )
    y = bits(random.uniform(-1, 1.25, COUNT))
    expect(probe, reference.solve(op, x, y))
    assert np.mean(last_stage(probe, op, x, y) == ACCURATE) < 1 / 100


@pytest.mark.parametrize("op", ["log1p", "asinh", "acosh"])
def test_large_operands_are_estimated(probe, reference, op):
    x = bits(2 ** np.linspace(18, 127.999, COUNT))
    expect(probe, reference.solve(op, x, np.zeros_like(x)))
    assert np.mean(last_stage(probe, op, x) == ACCURATE) < 1 / 100


@pytest.mark.parametrize("way", ["fused doubles", "pairs"], indirect=True)
def test_ties_of_whole_exponents_are_multiplied_out(probe, reference):
    for n in range(2, 16):
        x = bits(both_signs(np.arange(1, 2 ** (26 / n))[-4000:]))
        y = np.full_like(x, bits([n])[0])
        expect(probe, reference.solve("pow", x, y))
        stages = last_stage(probe, "pow", x, y)
        assert ACCURATE not in stages, n
