"""<lastbit/convolution.h> against MPFR."""

import calls
import numpy as np
import pytest
import values
from convolutions import Convolution, drawn
from values import TYPES, assert_same

SMALL = Convolution((2, 4, 5), (6, 2, 3), (2, 6, 5), padding=(1,), groups=2)


def channels_last(x):
    return np.moveaxis(np.moveaxis(x, 1, -1).copy(), -1, 1) if x.ndim > 2 else x


def check(device, convolution, operands, to, arrange=lambda x: x):
    outs = list(map(arrange, convolution.room(to)))
    convolution.on(device, list(map(arrange, operands)), outs)
    for got, expected in zip(outs, convolution.expected(operands, to)):
        assert_same(got, expected, convolution)


@pytest.mark.parametrize("type", TYPES)
def test_each_result_is_its_exact_sum_rounded_once(device, type):
    rng = np.random.default_rng(TYPES.index(type))
    layouts = [lambda x: x, channels_last, lambda x: values.scattered(rng, x)]
    for turn, kind in enumerate([*values.KINDS] * 3):
        convolution = drawn(rng)
        operands = [values.KINDS[kind](rng, each, type) for each in convolution.operand_shapes()]
        operands[1] = values.factors(kind, rng, convolution.weight, type)
        to = "f32" if turn % 7 == 6 else type
        check(calls.Device(device), convolution, operands, to, layouts[turn // len(values.KINDS)])


@pytest.mark.parametrize("estimate", calls.ESTIMATES)
@pytest.mark.parametrize("groups", [1, 9])
def test_padding_contributes_nothing_beside_an_infinity(device, groups, estimate):
    rng = np.random.default_rng(0)
    shape = (2, 9, 6, 5)
    convolution = Convolution(shape, (9, 9 // groups, 3, 3), shape, padding=(1, 1), groups=groups)
    operands = [values.gaussian(rng, each, "f32") for each in convolution.operand_shapes()]
    operands[1][0, 0, 0, 0], operands[1][1, 0, 2, 2], operands[2][0, 2, 0, 0] = (
        np.inf,
        np.nan,
        np.inf,
    )
    assert np.isfinite(convolution.expected(operands, "f32")[0][:, 0, 0]).all()
    check(calls.Device(device, estimate), convolution, operands, "f32")


@pytest.mark.parametrize("arrange", [np.asarray, channels_last])
def test_windows_that_outgrow_the_scratch_memory(device, arrange):
    """Doubles hold the sums of these small integers."""
    rng = np.random.default_rng(0)
    length, taps = 40_000 if device == "cpu" else 400_000, 33
    shape = (2, 9, length)
    convolution = Convolution(shape, (9, 9, taps), shape, padding=(taps // 2,))
    x, weight, dy = (rng.integers(-9, 10, each) * 1.0 for each in (shape, (9, 9, taps), shape))
    outs = list(map(arrange, convolution.room("f32")))
    operands = [arrange(each.astype(np.float32)) for each in (x, weight, dy)]
    convolution.on(calls.Device(device), [*operands, None, None], outs)
    xs, dys = (np.pad(each, [(0, 0), (0, 0), (taps // 2,) * 2]) for each in (x, dy))
    shifts = [np.s_[..., tap : tap + length] for tap in range(taps)]
    assert (outs[0] == sum(weight[..., t] @ xs[s] for t, s in enumerate(shifts))).all()
    assert (outs[1] == sum(weight[..., ~t].T @ dys[s] for t, s in enumerate(shifts))).all()
    products = [(dy @ xs[s].swapaxes(1, 2)).sum(0) for s in shifts]
    assert (outs[2] == np.stack(products, -1)).all()


@pytest.mark.parametrize(
    "convolution",
    [
        Convolution((0, 9, 5), (9, 9, 3), (0, 9, 3)),
        Convolution((2, 0, 5), (9, 0, 3), (2, 9, 3)),
        Convolution((2, 2, 0), (3, 2, 3), (2, 3, 2), padding=(2,)),
        Convolution((2, 9, 4), (9, 9, 0), (2, 9, 4), stride=(2,)),
    ],
)
def test_a_result_without_terms_is_its_bias(device, convolution):
    rng = np.random.default_rng(0)
    operands = [values.gaussian(rng, each, "f32") for each in convolution.operand_shapes()]
    check(calls.Device(device), convolution, operands, "f32")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"groups": 4}, "do not fit a convolution along 1 to 3 axes in 4 groups"),
        ({"weight": (6, 4, 3)}, r"\(2, 4, 5\), \(6, 4, 3\) and \(2, 6, 5\), do not fit"),
        ({"y": (3, 6, 5)}, "do not fit"),
        ({"x": (2, 4, 5, 1)}, "do not fit"),
        ({"padding": (-1,)}, "an option is negative"),
        ({"stride": (2**62,)}, "too large"),
        ({"dilation": (2**63 - 1,)}, "too large"),
    ],
)
def test_a_bad_call_is_refused(changes, message):
    convolution = SMALL._replace(**changes)
    operands = [np.ones(each, np.float32) for each in convolution.operand_shapes()]
    with pytest.raises(calls.Failure, match=message):
        convolution.on(calls.Device(), operands, convolution.room("f32"))


def test_a_bad_operand_is_refused():
    x, weight, y, bias, _ = (np.ones(each, np.float32) for each in SMALL.operand_shapes())
    for operands, message in [
        ((x, weight, bias[1:]), r"the bias is \(5\), and y has 6 channels"),
        ((x, weight.astype(np.float64), None), "the weight is f64, and must be f32"),
        ((y[:, :4], weight, None), "within the memory of x"),
        ((None, weight, None), "x is NULL"),
    ]:
        with pytest.raises(calls.Failure, match=message):
            calls.Device().call("lb_convolution", *operands, SMALL.options(), y)
    assert (y == 1).all()
