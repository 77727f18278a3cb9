"""What the functions share with NumPy's own ufuncs, and where they are stricter."""

import copy
import functools
import itertools
import pickle
import sys

import numpy as np
import pytest
from operands import TYPES, assert_same, dtype, operands, sample

import lastbit
from lastbit._numpy_names import NUMPY_NAMES

pytestmark = pytest.mark.long

ALL_TYPES = [*TYPES, "f64"]
X = np.float32([0.3, 1.7, 2.9, 5.1])


def test_attributes():
    assert isinstance(lastbit.exp, np.ufunc)
    assert (lastbit.pow.nin, lastbit.pow.nout, lastbit.pow.nargs) == (2, 1, 3)
    assert lastbit.pow.types[:3] == ["ee->e", "ff->f", "dd->d"]
    assert (lastbit.pow.__name__, lastbit.pow.signature) == ("pow", None)
    assert copy.deepcopy(lastbit.pow) is lastbit.pow


@pytest.mark.parametrize("name", NUMPY_NAMES)
def test_numpys_names_mean_what_they_do_in_numpy(name):
    ours, theirs = getattr(lastbit, name), getattr(np, name)
    given = [np.float32([0.3, -0.7, 1.5, 7]), np.float32([2, 3, -0.4, 2])][: theirs.nin]
    with np.errstate(invalid="ignore"):
        np.testing.assert_allclose(ours(*given), theirs(*given), rtol=1e-6)
    assert name in lastbit.__all__


def test_every_name_that_numpy_shares_with_an_operation_is_there():
    for name in (name for name in dir(np) if name in lastbit.ops()):
        for other in (other for other in np.__all__ if vars(np).get(other) is getattr(np, name)):
            assert getattr(lastbit, other) is getattr(lastbit, name)


@pytest.mark.parametrize("type", ALL_TYPES)
def test_where_leaves_the_rest_of_out(type):
    x, out = sample(type, 3000), sample(type, 3000, 1)
    chosen = np.random.default_rng(0).random(3000) < 0.7
    right = out.copy()
    right[chosen] = lastbit.pow(x, 2.2, mode="fast")[chosen]
    assert lastbit.pow(x, 2.2, out=out, where=chosen, mode="fast") is out
    assert_same(out, right)


def test_out_in_each_spelling():
    for call in (lambda out: lastbit.exp(X, out), lambda out: lastbit.exp(X, out=(out,))):
        out = np.zeros_like(X)
        assert call(out) is out
        assert_same(out, lastbit.exp(X))
    with pytest.raises(TypeError, match="takes 2 operands, not 1"):
        lastbit.pow(X)


@pytest.mark.parametrize(
    ("narrow", "wide"), [("f16", "f32"), ("bf16", "f32"), ("f16", "f64"), ("f32", "f64")]
)
def test_dtype_computes_in_a_wider_type(narrow, wide):
    x, y = sample(narrow, 500), sample(wide, 500, 1)
    widened = getattr(lastbit, f"to_{wide}")(x)
    assert_same(lastbit.exp(x, dtype=dtype(wide)), lastbit.exp(widened))
    assert_same(lastbit.pow(x, y, dtype=dtype(wide)), lastbit.pow(widened, y))
    assert_same(lastbit.div(x, 65536.1, dtype=dtype(wide)), lastbit.div(widened, 65536.1))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lastbit.exp(np.ones(3), dtype=np.float32), "would round its float64"),
        (lambda: lastbit.exp(np.ones(3), dtype="f4", casting="unsafe"), "would round"),
        (lambda: lastbit.exp(X, dtype=np.int32), "dtype is .*int32"),
        (lambda: lastbit.exp(X, dtype="nonsense"), "dtype is nonsense"),
        (lambda: lastbit.exp(X, out=X.astype("f2"), casting="unsafe"), "out is float16"),
        (lambda: lastbit.exp(X, X.astype("f2")), "out is float16"),
        (lambda: lastbit.exp(X, dtype="f8", out=X.copy()), "out is float32"),
        (lambda: lastbit.exp(X, signature="e->e"), "no signature"),
        (lambda: lastbit.to_f16(X, dtype="f4"), "gives float16"),
        (lambda: lastbit.add.reduce(X, out=np.empty((), "f2")), "out is float16"),
        (lambda: lastbit.add.reduce(X, 0, "f2"), "would round"),
        (lambda: lastbit.add.reduce(X, initial=1e39), "infinite"),
        (lambda: lastbit.add.reduce(X, initial=np.float64(1)), "one type"),
        (lambda: lastbit.add.reduce(np.ones((2, 2)), axis=None), "one axis"),
        (lambda: lastbit.add.accumulate(X, out=X.astype("f2")), "out is float16"),
        (lambda: lastbit.add.outer(X, np.ones(2)), "one type"),
        (lambda: lastbit.add.at(X.copy(), [0], np.ones(1)), "one type"),
        (lambda: lastbit.add.at(X.copy(), [0], 1, dtype="f8"), "is float32"),
        (lambda: lastbit.add.at(np.arange(3), [0], 0.5), "the array is int64"),
        (lambda: lastbit.add.at([1.0], [0], 1), "not list"),
        (lambda: lastbit.to_f16.at(X.copy(), [0]), "gives float16"),
        (lambda: lastbit.exp.reduce(X), "two operands"),
    ],
)
def test_nothing_is_rounded_twice(call, cause):
    with pytest.raises(lastbit.Error, match=cause):
        call()


@pytest.mark.parametrize("kind", ["?", "i1", "u1", "i2", ">u2", "i4", "u4", "i8", "u8"])
@pytest.mark.parametrize("type", ALL_TYPES)
def test_integers_take_the_type_of_the_other_operand(type, kind):
    integers, x = np.array([0, 1, 3, 100]).astype(kind), sample(type, 4)
    right = lastbit.pow(x, integers.astype(np.float32).astype(x.dtype))
    assert_same(lastbit.pow(x, integers), right)
    assert_same(lastbit.pow(x, integers[1]), lastbit.pow(x, 1))


def test_integers_alone_are_f64_unless_a_type_is_named():
    assert_same(lastbit.exp(np.int8([1, 2])), lastbit.exp([1.0, 2.0]))
    assert_same(lastbit.exp([1, 2], dtype="f4"), lastbit.exp(np.float32([1, 2])))
    assert_same(lastbit.exp([1, 2], out=np.empty(2, "f2")), lastbit.exp(np.float16([1, 2])))
    assert_same(lastbit.to_f16(np.int32([2049, 2051])), np.float16([2048, 2052]))
    assert_same(lastbit.to_f64(np.int64([2**53, -1])), np.float64([2**53, -1]))


@pytest.mark.parametrize(
    ("type", "held", "refused"),
    [
        ("f16", np.int32(2048), np.int32(2049)),
        ("f16", np.int32(65504), np.int32(65536)),
        ("f16", np.int32(-65504), np.int32(-(2**31))),
        ("f16", np.int16(-(2**15)), np.int16(2**15 - 1)),
        ("bf16", np.int16(256), np.int16(257)),
        ("f32", np.int32(-(2**31)), np.int32(2**31 - 1)),
        ("f32", np.int64(2**60), np.int64(2**60 + 1)),
        ("f64", np.int64(2**53), np.int64(2**53 + 1)),
        ("f64", np.int64(-(2**63)), np.int64(2**63 - 1)),
        ("f64", np.uint64(2**63), np.uint64(2**64 - 1)),
    ],
)
@pytest.mark.filterwarnings("error")
def test_an_integer_must_convert_exactly(type, held, refused):
    one = np.ones(1, dtype(type))
    assert float(lastbit.mul(one, held)[0]) == int(held)
    for operand in (refused, np.array([held, refused])):
        with pytest.raises(lastbit.ArgumentError, match=f"exactly, and {refused} is not"):
            lastbit.mul(one, operand)


@pytest.mark.parametrize("type", ALL_TYPES)
def test_outer(type):
    x, y = sample(type, 6).reshape(2, 3), sample(type, 5, 1)
    assert_same(lastbit.pow.outer(x, y, mode="fast"), lastbit.pow(x[..., None], y, mode="fast"))
    assert_same(lastbit.pow.outer(2.2, y), lastbit.pow(2.2, y))


@pytest.mark.parametrize("type", ALL_TYPES)
@pytest.mark.parametrize("op", ["add", "sub"])
def test_folds_go_from_first_to_last_in_any_layout(op, type):
    function = getattr(lastbit, op)
    x = np.random.default_rng(0).normal(size=(600, 3)).astype(dtype(type))
    steps = np.array(list(itertools.accumulate(x, function)))
    for view in (x, np.asfortranarray(x), x[::-1].copy()[::-1]):
        assert_same(function.accumulate(view), steps)
        assert_same(function.accumulate(view[:, 0]), steps[:, 0])
        assert_same(function.reduce(view), steps[-1])
        assert_same(function.reduce(view.T, 1), steps[-1])
    right = np.array([steps[299], functools.reduce(function, x[300:])])
    assert_same(function.reduceat(x, [0, 300]), right)
    assert_same(function.reduce(x, initial=0.1), functools.reduce(function, x, 0.1))


@pytest.mark.parametrize("type", ALL_TYPES)
def test_at_applies_once_for_each_occurrence(type):
    x = np.array([2, 3, 16], dtype(type))
    lastbit.pow.at(x, [0, 0, 1], 2)
    lastbit.sqrt.at(x, [2, 2])
    assert x.tolist() == [16, 9, 2]


def test_a_masked_array_keeps_its_mask():
    x, y = np.ma.array(X, mask=[1, 0, 0, 0]), np.ma.array([1, 2**24 + 1, 2, 3], mask=[0, 1, 0, 0])
    result = lastbit.pow(x, y, mode="fast")
    assert result.mask.tolist() == [True, True, False, False]
    assert_same(result.compressed(), lastbit.pow(X[2:], [2, 3], mode="fast"))
    assert lastbit.exp(x, dtype="f8").mask.tolist() == x.mask.tolist()


@pytest.mark.parametrize("mode", ["exact", "vendor", "fast"])
@pytest.mark.parametrize("type", ALL_TYPES)
def test_no_floating_point_error_is_reported(type, mode):
    for op in (op for op in lastbit.ops() if lastbit.has(op, type, mode) and op != "to_bf16"):
        arrays, function = operands(op, type, 1001), getattr(lastbit, op)
        with np.errstate(all="raise"):
            function(*arrays, mode=mode)
            function(*(each[::2] for each in arrays), mode=mode)
            if function.nin == 2:
                function.reduce(arrays[0], mode=mode)


class Taker:
    def __array_ufunc__(self, ufunc, method, *inputs, **options):
        return type(self), ufunc, method, options


class Heir(Taker):
    pass


class Decliner:
    def __array_ufunc__(self, *inputs, **options):
        return NotImplemented


def test_a_class_may_take_over():
    assert lastbit.fma(Decliner(), Taker(), Heir())[0] is Heir
    taker, ufunc, method, options = lastbit.pow(X, Taker(), mode="fast", dtype="f8", order="C")
    assert (taker, method, options) == (Taker, "__call__", {"order": "C"})
    right = lastbit.pow(X, 2.2, mode="fast", dtype="f8")
    assert_same(pickle.loads(pickle.dumps(ufunc))(X, 2.2), right)
    with pytest.raises(lastbit.OperandTypeError, match="Decliner declined"):
        lastbit.exp(Decliner())
    with pytest.raises(lastbit.OperandTypeError, match="refuses ufuncs"):
        lastbit.pow(Taker(), type("Aloof", (), {"__array_ufunc__": None})())


def runs_python(call):
    call()
    frames = []
    sys.setprofile(lambda frame, event, _: event == "call" and frames.append(frame))
    try:
        call()
    finally:
        sys.setprofile(None)
    return len(frames) > 1


@pytest.mark.parametrize("type", ALL_TYPES)
def test_the_common_calls_stay_in_c_and_agree_with_the_others(type):
    x = sample(type, 64).reshape(8, 8)
    for given in [(x, x.T), (x[::2], 2.2), (3, x[0, :1]), (x[0, 0], 0.1), (x[1, 1], x[2, 2, ...])]:
        assert not runs_python(lambda given=given: lastbit.pow(*given, mode="fast"))
        assert runs_python(lambda given=given: lastbit.pow(*given, order="K"))
        assert_same(lastbit.pow(*given), lastbit.pow(*given, order="K"))
    assert not runs_python(lambda: lastbit.exp(x, out=x))
    assert not runs_python(lambda: lastbit.exp(1.0))


def outcome(*given, **options):
    try:
        result = lastbit.div(*given, **options)
    except lastbit.Error as error:
        return type(error), str(error)
    return type(result), result.dtype, result.shape, np.isfortran(result), result.tobytes()


@pytest.mark.parametrize("type", ALL_TYPES)
def test_other_types_and_masks_stay_in_c_and_agree_too(type):
    x, small = sample(type, 12).reshape(3, 4), np.arange(12).reshape(4, 3).T
    half = sample("f16", 12).reshape(3, 4)
    wide = "f8" if type == "bf16" else dtype(type)
    calls = [((x, small.astype(code)), {}) for code in "?bBhHiIlLqQ"]
    calls += [((small[:, ::-2].astype(">i2"), 3), {"dtype": dtype(type)}), ((x, np.int8(-3)), {})]
    calls += [((small, np.True_), {}), ((half[::-1], x), {"dtype": wide})]
    calls += [((half[0, 0], 3), {"dtype": wide}), ((small, 7, x.copy()), {})]
    masks = small[0] > 4, True, False, np.True_
    calls += [((x, 3), {"out": (x.copy(),), "where": mask}) for mask in masks]
    for given, options in calls:
        quick = outcome(*given, **options)
        assert quick == outcome(*given, **options, order="K")
        assert not runs_python(lambda given=given, options=options: lastbit.div(*given, **options))
    edges = [sign * (2**k + d) for k in (8, 11, 16, 24, 53) for d in (-1, 0, 1) for sign in (1, -1)]
    doubtful = [((x, np.array([each])), {}) for each in (*edges, 65504, 65520, -(2**63))]
    doubtful += [((x, half), {"dtype": each}) for each in (None, "f2", "f4", "i4", "no type")]
    doubtful += [((x, np.timedelta64(3)), {}), ((x, x), {"out": x.copy(), "where": small})]
    for given, options in doubtful:
        assert outcome(*given, **options) == outcome(*given, **options, order="K")


def test_calls_keep_no_reference():
    x, out = X.astype("f2"), X.astype("f2")
    whole, mask = np.arange(4), X > 1
    watched = (x, out, x.dtype, lastbit.pow, whole, mask)

    def counts():
        for _ in range(100):
            lastbit.pow(x, 2.2), lastbit.pow(x, x, out=out), lastbit.pow(x[0], 2)
            lastbit.pow(x, whole, out=out, where=mask), lastbit.pow(x, whole, dtype="f4")
            with pytest.raises(ValueError, match="broadcast"):
                lastbit.pow(x[:2], 2, out=out)
        return np.array([sys.getrefcount(each) for each in watched])

    before = counts()
    assert np.abs(counts() - before).max() < 50
