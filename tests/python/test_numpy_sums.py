"""Sums and products of NumPy arrays: NumPy's conventions, one rounding, and what is refused."""

import math
from fractions import Fraction

import numpy as np
import pytest
from operands import TYPES, assert_same, dtype
from sum_cases import CASES, integers

import lastbit

pytestmark = pytest.mark.long

X = np.ones((3, 4), np.float32)


@pytest.mark.parametrize("type", [*TYPES, "f64"])
def test_numpys_conventions(type):
    rng, to = np.random.default_rng(0), getattr(lastbit, f"to_{type}")
    for name, (ours, theirs, shapes) in CASES.items():
        wide = [integers(rng, shape) for shape in shapes]
        got = ours(*(np.asarray(x).astype(dtype(type)) for x in wide))
        expected = np.asarray(theirs(*wide) + 0.0)
        assert isinstance(got, np.ndarray) == bool(expected.ndim), name
        assert np.shape(got) == expected.shape, name
        assert_same(np.ravel(got), np.ravel(expected if type == "f64" else to(expected)), name)


def test_the_whole_expression_is_rounded_once():
    x = np.float32([2**100, 1, 2**-24, -(2**100), 2**-100])
    ones, above = np.ones_like(x), np.float32(1 + 2**-23)
    assert lastbit.sum(x) == lastbit.dot(x, ones) == lastbit.vecdot(x, ones) == above
    assert lastbit.cumsum(x).tolist() == [2**100, 2**100, 2**100, 1, above]
    assert lastbit.matmul(x[:4], ones[:4], bias=x[4]) == above
    assert lastbit.index_sum(x[:4], [0] * 4, base=x[4:]) == above
    assert lastbit.sum(np.float64([1, 2**-11, 2**-60]), dtype=np.float16) == 1 + 2**-10
    assert lastbit.sum_squares(np.float16([60000] * 2), dtype="float64") == 2 * 60000**2
    values = np.random.default_rng(0).standard_normal(10**4) * 10.0 ** np.arange(-50, 50, 0.01)
    assert lastbit.sum(values) == math.fsum(values)
    assert lastbit.mean(values) == float(sum(map(Fraction, values)) / len(values))


def test_any_array_that_numpy_can_make():
    x = np.random.default_rng(0).standard_normal((6, 6))
    packed = np.zeros(x.shape, [("pad", "u1"), ("value", "f8")])
    packed["value"] = x
    deep = np.ma.getdata(x).view(np.recarray)
    for same in (x.astype(">f8"), packed["value"], np.asfortranarray(x), x.tolist(), deep):
        assert_same(lastbit.sum(same, 0), lastbit.sum(x, 0))
        assert_same(lastbit.matmul(x, same, bias=same), lastbit.matmul(x, x, bias=x))
    assert lastbit.sum([2**53, 1, 1]) == 2**53 + 2
    assert lastbit.mean(x > 0) == np.mean(x > 0)
    assert lastbit.dot(X, [1, 2, 3, 4]).dtype == lastbit.matmul(X, X.T, bias=0.5).dtype == X.dtype
    assert lastbit.dot(X[0], X[0].astype(np.float16), dtype=np.float32) == 4
    assert lastbit.sum([]) == 0
    assert np.isnan(lastbit.mean([]))
    assert lastbit.index_sum([], [], 2).tolist() == [0, 0]


def test_out_sets_the_type_and_may_overlap():
    x = np.float16([[2048, 1], [1, 2048]])
    out = np.empty(2, np.float32)
    assert lastbit.sum(x, 0, out=out) is out
    assert out.tolist() == [2049, 2049]
    square = x.astype(np.float64)
    assert lastbit.matmul(square, square, out=square)[0].tolist() == [2048**2 + 1, 4096]


def test_threads():
    default = lastbit.threads()
    lastbit.set_threads(np.int64(3))
    assert lastbit.threads() == 3
    lastbit.set_threads(0)
    assert lastbit.threads() == default


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lastbit.sum(X, 2), "no axis 2"),
        (lambda: lastbit.sum(X, 2**70), "no axis"),
        (lambda: lastbit.sum(X, 1.0), "integer as an axis"),
        (lambda: lastbit.sum(X, (0, -2)), "axis twice"),
        (lambda: lastbit.sum(X + 1j), "not complex64"),
        (lambda: lastbit.sum(X, dtype=int), "but dtype is"),
        (lambda: lastbit.sum([2**53 + 1]), "holds exactly"),
        (lambda: lastbit.sum(np.ma.masked_equal(X, 1)), "mask"),
        (lambda: lastbit.sum(np.ones([1] * 13)), "13 axes"),
        (lambda: lastbit.sum(X, 0, out=X[:, 0]), r"but out has \(3,\)"),
        (lambda: lastbit.sum(X, 0, out=X[0], dtype=float), "but out is float32"),
        (lambda: lastbit.sum(X, 0, out=np.broadcast_to(X[0, 0], 4)), "writable"),
        (lambda: lastbit.dot(X[0], X[0].astype(float)), "operands of one type"),
        (lambda: lastbit.dot(X[0], X[0, :1]), r"shapes \(4,\) and \(1,\)"),
        (lambda: lastbit.vecdot(X, X[:, :1]), "cannot multiply"),
        (lambda: lastbit.vecdot(X, X[:2]), "cannot broadcast"),
        (lambda: lastbit.matmul(X, X), "cannot multiply"),
        (lambda: lastbit.matmul(X, 2), "cannot multiply"),
        (lambda: lastbit.matmul(X, X.T, bias=X), "does not fit"),
        (lambda: lastbit.matmul(X, X.T, bias=np.ones(3)), "bias is f64"),
        (lambda: lastbit.index_sum(X, [0, 1, 2]), "needs a size"),
        (lambda: lastbit.index_sum(X, [0, 1], 2), "needs 3 indices"),
        (lambda: lastbit.index_sum(X, [0, 1, 7], 2), "7"),
        (lambda: lastbit.index_sum(X, [0.0, 1, 1], 2), "integers as indices"),
        (lambda: lastbit.set_threads(-1), "cannot be -1"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises(lastbit.ArgumentError, match=cause):
        call()
