"""Every sum and product against MPFR, on each path and device, with each estimate and with none."""

import itertools

import calls
import numpy as np
import problems
import pytest
import reference
import values
from problems import FUNCTIONS, Problem, seeded
from values import KINDS, TYPES, assert_same, narrow

pytestmark = pytest.mark.long

# Rows and their length, on both sides of the sizes of vectors, warps and blocks.
SHAPES = [(3, 0), (0, 4), (5, 1), (70, 3), (33, 17), (9, 131), (2, 1025), (1, 4099)]
TINY, HUGE = 2.0**-1074, np.finfo(np.float64).max


def judge(problem: Problem, variants: list[calls.Device], what: str = "") -> None:
    expected = problem.on(reference)
    for variant in variants:
        assert_same(problem.on(variant), expected, f"{variant}.{problem} {what}")


@pytest.mark.parametrize(
    ("terms", "to", "expected"),
    [
        ([], "f32", 0.0),
        ([-0.0, -0.0], "f32", 0.0),
        ([1, 2**-24], "f32", 1),
        ([1, 2**-24, TINY], "f32", 1 + 2**-23),
        ([1, 3 * 2**-24], "f32", 1 + 2**-22),
        ([1, 2**-8, TINY], "bf16", 1 + 2**-7),
        ([2**-25], "f16", 0.0),
        ([2**-25, TINY], "f16", 2**-24),
        ([3 * 2**-25, -TINY], "f16", 2**-24),
        ([-TINY], "f32", -0.0),
        ([65520, -TINY], "f16", 65504),
        ([65520], "f16", np.inf),
        ([HUGE, HUGE, TINY, -HUGE, -HUGE], "f64", TINY),
        ([-HUGE, -(2.0**970)], "f64", -np.inf),
        ([np.inf, -np.inf], "f64", np.nan),
    ],
)
def test_results_known_by_hand(terms, to, expected, variants):
    for each in (reference, *variants):
        assert_same(each.sum(narrow(terms, "f64"), to=to), narrow(expected, to), each)


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("function", FUNCTIONS)
def test_hard_inputs(function, type, variants):
    for kind, shape in itertools.product(KINDS, SHAPES):
        rng = seeded(function, type, kind, shape)
        to = rng.choice([type, rng.choice(TYPES)])
        judge(
            problems.make(function, rng, *shape, kind, type, to, rng.random() < 0.4), variants, kind
        )


@pytest.mark.parametrize("function", FUNCTIONS)
def test_sums_that_threads_and_blocks_share(function, variants):
    shapes = [(1, 300_007, False), (5, 40_001, True), (4001, 37, False), (601, 259, True)]
    for i, (kind, (rows, length, across)) in enumerate(zip(KINDS, itertools.cycle(shapes))):
        rng = seeded(function, kind)
        type = TYPES[(i + i // 4 + FUNCTIONS.index(function)) % 4]
        judge(problems.make(function, rng, rows, length, kind, type, "", across), variants, kind)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_any_strides(function, variants):
    for type, kind in itertools.product(TYPES, ["gaussian", "cancelling", "near_ties"]):
        rng = seeded(function, type, kind)
        problem = problems.make(function, rng, 19, 150, kind, type).scattered(rng)
        expected = problem.on(reference)
        for variant in variants:
            out = values.scattered(rng, calls.blank(expected.shape, type))
            assert_same(problem.on(variant, out=out), expected, f"{variant}.{problem}")
            untouched = np.isnan(values.widen(out.base)).sum()
            assert untouched == out.base.size - out.size, "it wrote between the results"


@pytest.mark.parametrize("type", TYPES)
def test_any_axes_and_broadcasting(type, variants):
    rng = seeded(type)
    x = values.scattered(rng, values.tying(rng, (3, 4, 1, 5, 7), type))
    y = values.gaussian(rng, (4, 6, 1, 7), type)
    for count in range(6):
        for axes in itertools.combinations(range(5), count):
            judge(Problem("mean", (x, axes), type), variants)
            judge(Problem("dot", (x, y, axes), type), variants)
    for axis in range(-5, 0):
        judge(Problem("cumsum", (x, axis), type), variants)
        indices = rng.integers(0, 3, x.shape[axis])
        judge(Problem("index_sum", (x, axis, indices, 4, narrow(0.3, type)), type), variants)
    deepest = values.scattered(rng, values.gaussian(rng, (2,) * 5, type))
    judge(Problem("sum", (np.broadcast_to(deepest, (2,) * 12), (0, 2, 5, 7, 11)), type), variants)


@pytest.mark.parametrize("type", TYPES)
def test_batches_of_matrices(type, variants):
    rng = seeded(type)
    for shapes in [
        [(3, 5, 9), (3, 9, 4), (3, 5, 4)],
        [(3, 5, 9), (9, 4), (4,)],
        [(6, 1, 9), (9, 4), (6, 1, 1)],
        [(5, 9), (2, 3, 9, 4), (5, 1)],
        [(2, 1, 33, 40), (1, 3, 40, 35), ()],
        [(2, 5, 0), (2, 0, 4), (4,)],
    ]:
        problem = Problem("matmul", tuple(values.tying(rng, s, type) for s in shapes), "f32")
        judge(problem, variants)
        judge(problem.scattered(rng), variants)


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("kind", KINDS)
def test_products_of_many_tiles(kind, type, device, variants):
    """MPFR judges some rows and columns, and the exact pass judges the rest."""
    rng = seeded(kind, type)
    m, n, k = rng.permutation([70, 131, 270] if device == "cpu" else [300, 520, 1100])
    a, b = KINDS[kind](rng, (m, k), type), values.factors(kind, rng, (n, k), type).T
    expected = variants[-1].matmul(a, b)
    rows, columns = rng.integers(0, m, 12), rng.integers(0, n, 12)
    assert_same(expected[np.ix_(rows, columns)], reference.matmul(a[rows], b[:, columns]))
    for variant in variants[:-1]:
        assert_same(variant.matmul(a, b), expected, variant)


@pytest.mark.parametrize("type", TYPES)
def test_a_result_may_replace_what_is_added_to_it(type, variants):
    for kind, variant in itertools.product(["gaussian", "cancelling", "near_ties"], variants):
        rng = seeded(type, kind)
        a, b = KINDS[kind](rng, (40, 90), type), values.factors(kind, rng, (50, 90), type).T
        indices, out = rng.integers(0, 50, 90), values.gaussian(rng, (40, 50), type)
        expected = reference.matmul(a, b, out)
        assert_same(variant.matmul(a, b, out, out=out), expected, variant)
        expected = reference.index_sum(a, 1, indices, 50, out)
        assert_same(variant.index_sum(a, 1, indices, 50, out, out=out), expected, variant)
