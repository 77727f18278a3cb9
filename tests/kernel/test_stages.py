"""The three stages of each operation (kernel/number/f32.h), apart, on every target."""

import numpy as np
import pytest
from binary32 import ARITY, CATALOG, OPS, cases
from corpus import hard_inputs, shared_inputs
from known import all_known, both_signs, grid
from probing import TARGETS, marked

pytestmark = pytest.mark.long

DOUBTED = 1 << 32
COMMON = both_signs([0.0, 1, np.inf, np.nan])


@pytest.fixture(scope="module", params=marked(TARGETS))
def target(request):
    return request.param


@pytest.fixture(scope="module")
def stages(target, start):
    return start(TARGETS[target], "stages.c")


@pytest.fixture
def estimated(target):
    """In integers, an operation that has no estimate always takes the accurate pass."""
    in_integers = [op for op in OPS if "integers" in CATALOG[op].parts]
    return in_integers if "integers" in target else OPS


def check(stages, given):
    """The accurate pass is always right, and the others wherever they say so."""
    first, second, accurate = stages(given.op, *given.operands)
    given.expect(accurate, "from the accurate pass")
    given.expect(np.where(first < DOUBTED, first, given.right), "from the estimate")
    given.expect(np.where(second < DOUBTED, second, given.right), "after the edges")


def unsure(stages, op, x, y=0):
    """The inputs that would reach the accurate pass."""
    given = cases(op, x, y, 0)
    reached = np.flatnonzero(stages(op, *given.operands)[1] >= DOUBTED)
    return [given.describe(i) for i in reached]


def test_each_stage_on_edges_hard_inputs_and_samples(stages, reference):
    for op in OPS:
        check(stages, reference.corpus(op, samples=20_000, most_cases=40_000))


def test_each_stage_on_known_results(stages):
    for given in all_known():
        if given.type == "f32":
            check(stages, given)


@pytest.mark.on_request("LASTBIT_SHARED")
def test_each_stage_on_published_hard_powers(stages, reference):
    check(stages, reference.solve("pow", *shared_inputs("pow")))


def test_the_hardest_inputs_reach_the_accurate_pass(stages):
    for op in ["exp", "exp2", "exp10", "log", "log2", "log10", "sin", "cos", "tan", "pow"]:
        assert unsure(stages, op, *hard_inputs(op)), op


def test_zeros_ones_infinities_and_nans_do_not(stages, estimated):
    others = np.concatenate([COMMON, both_signs(np.arange(1, 1000) / 10)])
    for op in estimated:
        assert not unsure(stages, op, *grid(COMMON, others if ARITY[op] == 2 else 0))
        if ARITY[op] == 2:
            assert not unsure(stages, op, *grid(others, COMMON))


def test_saturated_inputs_do_not(stages):
    huge = np.geomspace(160, 3e38, 20_000)
    for op in ("exp", "exp2", "exp10"):
        assert not unsure(stages, op, both_signs(huge))
    assert not unsure(stages, "pow", *grid([0.1, 0.5, 2, -3, 1e30], both_signs(huge[::10].round())))


def test_exact_results_do_not(stages):
    exponents = np.arange(-149, 128)
    assert not unsure(stages, "exp2", exponents)
    assert not unsure(stages, "exp10", range(11))
    assert not unsure(stages, "log2", 2.0**exponents)
    assert not unsure(stages, "log10", 10.0 ** np.arange(11))
    assert not unsure(stages, "rsqrt", 4.0 ** np.arange(-74, 64))
    assert not unsure(stages, "pow", *grid([2, -2], exponents))
    assert not unsure(stages, "pow", np.arange(4096) ** 2, 0.5)
    for n in range(1, 16):
        assert not unsure(stages, "pow", both_signs(np.arange(min(2 ** (24 / n), 4096))), n)


def test_ordinary_inputs_rarely_do(stages, estimated, target):
    count, one_in = 100_000, 1000 if "pairs" in target else 5000
    random = np.random.default_rng(3)
    x, y = random.uniform(0.01, 10, count), random.uniform(-5, 5, count)
    for op, *operands in [*((op, x, y) for op in estimated), ("pow", -x, y.round())]:
        assert len(unsure(stages, op, *operands)) < count / one_in, op
