"""The functions of <lastbit/random.h> give the bits of their formulas, in any layout."""

import ctypes

import calls
import numpy as np
import pytest
import values
from draws import CALLS, DRAW, Draw, call, expected
from problems import seeded
from values import TYPES, narrow, widen


def assert_all_same(got, wanted, case):
    for ours, theirs in zip(got, wanted, strict=True):
        assert (ours.shape, ours.tobytes()) == (theirs.shape, theirs.tobytes()), case


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("name", CALLS)
def test_the_formulas(name, type, variants):
    rng = seeded(name, type)
    # A range that no result rounds out of, which leaves the bounds to the next test.
    numbers = (-3.0, 2.0**-20) if name == "uniform" else ()
    for shape in [(), (1,), (1037,), (5, 3, 70), (0, 4)]:
        x = (values.special if shape[1:] else values.gaussian)(rng, shape, type)
        wanted = expected(name, x, *numbers)
        for device in variants:
            for laid in (x.copy(), x.copy("F"), values.scattered(rng, x)):
                assert_all_same(call(device, name, laid, *numbers), wanted, (device, shape))


@pytest.mark.parametrize("type", TYPES)
def test_no_result_leaves_its_range(type, device):
    x, one = calls.blank(20_000, type), calls.Device(device)
    step = 2.0 ** (1 - values.FORMATS[type][0])
    for low, high, held in [(1, 1 + 3 * step, [0, 1, 2]), (1 + step / 4, 1 + 3.25 * step, [1, 2])]:
        # In f64 the second range is rounded before it is passed.
        if low > 1 or not held[0]:
            [drawn] = call(one, "uniform", x, float(low), high)
            assert np.unique(widen(drawn)).tolist() == [1 + step * n for n in held]
    assert (widen(call(one, "uniform", x, 2.5, 2.5)[0]) == 2.5).all()
    assert (widen(call(one, "uniform", x, -1.0, 0.0)[0]) < 0).all()
    assert (widen(call(one, "exponential", x, 1e30)[0]) > 0).all()


def test_chances_and_ranges_at_their_ends(device):
    x, one = narrow(np.linspace(1, 2, 600), "f32"), calls.Device(device)
    for name, *numbers in [
        *((name, chance) for name in ("bernoulli", "dropout") for chance in (0.0, 1.0)),
        ("random_integers", -(2**63), 2**63 - 1),
        ("random_integers", 7, 7),
    ]:
        assert_all_same(call(one, name, x, *numbers), expected(name, x, *numbers), numbers)


def test_a_long_tensor_begins_as_a_short_one_and_threads_change_nothing(device):
    one, library = calls.Device(device), calls.library()
    for name in CALLS:
        x = np.ones(200_003, np.float32)
        library.lb_set_threads(3)
        many = call(one, name, x.copy())
        library.lb_set_threads(0)
        assert_all_same(many, call(calls.Device(calls.cpu_paths()[-1]), name, x.copy()), name)
        assert_all_same([each[:99] for each in many], call(one, name, x[:99].copy()), name)


def test_a_key_stands_for_its_draw():
    key, x = (ctypes.c_uint64 * 2)(), np.zeros(50)
    calls.library().lb_random_key(*map(ctypes.c_uint64, (DRAW._obj.seed, DRAW._obj.number)), key)
    draw = Draw(ctypes.sizeof(Draw), 0, 0, ctypes.addressof(key))
    calls.Device().call("lb_normal", ctypes.byref(draw), *CALLS["normal"], x)
    assert_all_same([x], expected("normal", x), "normal")


X, MASK = np.ones((4, 4), np.float16), np.ones((4, 4), bool)


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("uniform", [DRAW, 2.0, 1.0, X], "no range"),
        ("uniform", [DRAW, 0.0, 1e6, X], "no range"),
        ("uniform", [DRAW, np.nan, 1.0, X], "no range"),
        ("uniform", [None, 0.0, 1.0, X], "the draw is NULL"),
        ("uniform", [DRAW, 0.0, 1.0, None], "out is NULL"),
        ("uniform", [DRAW, 0.0, 1.0, np.broadcast_to(X[0], (4, 4))], "overlap"),
        ("normal", [DRAW, 0.0, -1.0, X], "at least 0"),
        ("exponential", [DRAW, 0.0, X], "above 0"),
        ("random_integers", [DRAW, *map(ctypes.c_int64, (1, 0)), np.ones(3)], "no integer"),
        ("bernoulli", [DRAW, 1.5, MASK], "from 0 to 1"),
        ("dropout", [DRAW, X, 0.5, X, MASK], "within the memory"),
        ("dropout", [DRAW, X, 0.5, X.astype(np.float32), MASK], "x is f16, and must be f32"),
        ("dropout", [DRAW, X, 0.5, X.copy(), MASK[:1]], "does not fit"),
        ("dropout_backward", [X, MASK[:3], 2.0, X.copy()], "does not fit"),
    ],
)
def test_a_bad_call(name, arguments, cause):
    with pytest.raises(calls.Failure, match=cause):
        calls.Device().call(f"lb_{name}", *arguments)
    assert (X == 1).all()
    assert MASK.all()
