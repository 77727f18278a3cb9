"""The estimate and the edges of each operation in f64 (kernel/number/f64.h), apart, and which
inputs they leave to the accurate pass. On x86 that pass alone is test_library.py's portable path.
"""

import numpy as np
import pytest
from binary32 import ARITY, CATALOG, F64_OPS
from binary64 import both_signs, cases, f64_arithmetic, f64_roots
from known import grid, members
from probing import CHECKED, FLOAT_TARGETS, FUSED, marked

pytestmark = pytest.mark.matrix

TARGETS = FLOAT_TARGETS | {"fused": FUSED._replace(flags=f"{FUSED.flags} {CHECKED}")}
ESTIMATED = [op for op in F64_OPS if "f64_doubles" in CATALOG[op].parts]
COMMON = both_signs([0.0, 1, np.inf, np.nan])


@pytest.fixture(scope="module", params=marked(TARGETS))
def stages(request, start):
    return start(TARGETS[request.param], "stages_f64.c")


def check(stages, given):
    first, second, marks = stages(given.op, *given.operands)
    given.expect(np.where(marks & np.uint64(1), given.right, first), "from the estimate")
    given.expect(np.where(marks & np.uint64(2), given.right, second), "after the edges")


def unsure(stages, op, *operands):
    """The inputs that would reach the accurate pass."""
    given = cases(op, operands, operands[0])
    reached = np.flatnonzero(stages(op, *given.operands)[2] & np.uint64(2))
    return [given.describe(i) for i in reached]


def test_each_stage_on_edges_and_samples(stages, reference):
    for op in ESTIMATED:
        check(stages, reference.corpus(op, 20_000, 40_000, "f64"))


def test_each_stage_on_known_results(stages):
    for given in members(f64_arithmetic) + members(f64_roots):
        check(stages, given)


def test_zeros_ones_infinities_and_nans_stay_out_of_the_accurate_pass(stages):
    others = np.append(COMMON, both_signs(np.arange(1, 100) / 10))
    for op in ESTIMATED:
        assert not unsure(stages, op, *grid(COMMON, others))
        if ARITY[op] > 1:
            assert not unsure(stages, op, *grid(others, COMMON))


def test_ordinary_inputs_rarely_reach_it(stages):
    random, count = np.random.default_rng(3), 50_000
    for op in ESTIMATED:
        operands = [random.uniform(*ends, count) for ends in CATALOG[op].ordinary]
        assert len(unsure(stages, op, *operands)) < count / 2000, op


@pytest.mark.parametrize("op", ["sin", "cos", "tan"])
def test_multiples_of_half_pi_rarely_do(stages, reference, op):
    whole = np.append(np.arange(-1000, 1000), np.random.default_rng(4).integers(0, 1 << 29, 1000))
    x = whole * (np.pi / 2)
    assert len(unsure(stages, op, x)) < len(x) / 1000
    beside_huge = np.where(np.arange(len(x)) % 5, x, x * 2.0**40)
    check(stages, reference.solve(op, *cases(op, [beside_huge], x).operands, kind="f64"))


def test_the_hardest_roots_do_but_subnormal_and_exact_ones_do_not(stages):
    assert unsure(stages, "rsqrt", [1 - 2.0**-52])
    assert not unsure(stages, "rsqrt", 2.0 ** np.arange(-1074, 1024))


def test_ties_of_whole_exponents_do_not(stages):
    """Python's integers are exact, and convert with one rounding."""
    for n in range(2, 35):
        last = int(2 ** (54 / n))
        wholes = [sign * x for x in range(max(last - 200, 1), last + 1) for sign in (1, -1)]
        operands = [np.array(wholes, float), np.full(len(wholes), float(n))]
        check(stages, cases("pow", operands, np.array([float(x**n) for x in wholes])))
        assert not unsure(stages, "pow", *operands), n
