"""Each route of a GPU's matrix product, against the CPU's."""

import itertools
from ctypes import byref, c_size_t

import calls
import numpy as np
import pytest
import values
from calls import cuda
from problems import seeded
from test_cuda_backend import allocate, fetch
from values import TYPES, assert_same

pytestmark = pytest.mark.gpu

KINDS = ("gaussian", "whole_range", "subnormal", "huge", "cancelling", "tying", "near_ties")
KINDS += ("sparse", "special")
PAIRS = [*zip(TYPES, TYPES), ("bf16", "f32"), ("f32", "f16"), ("f16", "f64"), ("f64", "f32")]


def agree(a, b, bias=None, to="", estimates=("doubles", "int8"), what=""):
    expected = calls.Device("cpu").matmul(a, b, bias, to)
    for estimate in estimates:
        got = calls.Device("cuda", estimate).matmul(a, b, bias, to)
        assert_same(got, expected, f"{estimate} {what} {a.shape} {b.shape}")


def transposed(x):
    return np.ascontiguousarray(x.swapaxes(-1, -2)).swapaxes(-1, -2)


def operands(rng, kind, m, n, k, type):
    """The products of a row of a with a column of b are of that kind."""
    a = getattr(values, kind)(rng, (m, k), type)
    return a, values.factors(kind, rng, (n, k), type).T


@pytest.mark.parametrize(("type", "to"), PAIRS)
@pytest.mark.parametrize(
    ("m", "n", "k"), [(1, 45, 1100), (3, 45, 2056), (40, 30, 328), (770, 700, 72)]
)
def test_hard_values(m, n, k, type, to):
    for index, kind in enumerate(KINDS):
        rng = seeded(kind, type, to, m)
        bias = [None, values.gaussian(rng, (n,), type), values.special(rng, (m, n), to)][index % 3]
        a, b = operands(rng, kind, m, n, k, type)
        agree(a, b, bias, to, ("doubles", "int8", "none"), kind)


@pytest.mark.parametrize("type", ["f32", "bf16", "f64"])
@pytest.mark.parametrize(("m", "n", "k"), [(2, 50, 1000), (50, 12, 264), (712, 776, 136)])
def test_layouts(m, n, k, type):
    rng = seeded(type, m)
    a, b = values.gaussian(rng, (2, m, k), type), values.gaussian(rng, (2, k, n), type)
    agree(transposed(a)[:, 1:, 1:], b[:, 1:, :-1])
    agree(transposed(a)[..., :-1], b[:, :-1, :-2])
    agree(a[::-1], transposed(b)[:1])


@pytest.mark.parametrize("type", ["f32", "f16", "bf16"])
@pytest.mark.parametrize(("m", "n", "k"), [(6, 38, 672), (38, 38, 672), (38, 38, 2056)])
def test_each_pair_of_dense_layouts(m, n, k, type):
    """Each is a kernel of its own."""
    rng = seeded(type, m, k)
    a, b = values.gaussian(rng, (m, k), type), values.gaussian(rng, (k, n), type)
    for pair in itertools.product([a, transposed(a)], [b, transposed(b)]):
        agree(*pair, estimates=("doubles",))


@pytest.mark.parametrize(
    ("batch", "m", "n", "k"),
    [
        (1, 4200, 4400, 128),
        (1, 2100, 130, 9000),
        (1, 4000, 4000, 2100),
        (1, 24, 24, 200_000),
        (70_000, 2, 3, 8),
    ],
)
def test_more_than_one_panel(batch, m, n, k):
    rng = seeded(m, n, k)
    a, b = values.gaussian(rng, (batch, m, k), "f32"), values.gaussian(rng, (batch, n, k), "f32")
    a[:, 1] = 0
    agree(a, b.swapaxes(1, 2), values.gaussian(rng, (batch, m, n), "f32"))


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("m", [8, 700])
def test_cancellation_of_each_depth_meets_the_bounds(m, type):
    """The second half of the products undoes the first, but for a rest that shrinks row by row."""
    rng = seeded(m, type)
    x, y = values.gaussian(rng, (m, 200), type), values.gaussian(rng, (200, 700), type)
    rest = rng.standard_normal((m, 8)) * 2.0 ** -np.linspace(0, 45, m)[:, None]
    a = np.hstack([x, values.narrow(rest, type), values.narrow(-values.widen(x), type)[:, ::-1]])
    agree(a, np.vstack([y, y[:8], y[::-1]]))


def test_a_result_replaces_its_bias_once():
    for m, kind, estimate in itertools.product([3, 770], KINDS, ["doubles", "int8"]):
        rng = seeded(m, kind)
        a, b = operands(rng, kind, m, 700, 72, "f32")
        out = values.gaussian(rng, (m, 700), "f32")
        expected = calls.Device("cpu").matmul(a, b, out)
        assert_same(calls.Device("cuda", estimate).matmul(a, b, out, out=out), expected, kind)


def test_no_factors():
    bias = values.special(seeded("empty"), (40, 50), "f32")
    for added in (None, bias):
        agree(bias[:, :0], bias[:0], added, estimates=("auto", "none"))


@pytest.mark.parametrize(("m", "n", "k"), [(2**16 + 1, 64, 2**15), (2**16 + 1, 2**15, 8)])
def test_more_than_2_to_the_31_elements(m, n, k):
    """All factors are 1, but for the last row of a."""
    devices = [calls.Device("cuda", estimate) for estimate in ("doubles", "int8")]
    devices[0].matmul(*[values.narrow([[1]], "bf16")] * 2)  # makes a context current
    shapes = (m, k), (k, n), (m, n)
    a, b, out = blocks = [allocate(2 * rows * columns) for rows, columns in shapes]
    views = [
        byref(calls.View(block.value, TYPES.index("bf16"), 2, shape, (shape[1], 1)))
        for block, shape in zip(blocks, shapes)
    ]
    cuda("cuMemsetD16_v2", a, 0x4000, c_size_t(m * k))
    cuda("cuMemsetD16_v2", a, 0x3F80, c_size_t((m - 1) * k))
    cuda("cuMemsetD16_v2", b, 0x3F80, c_size_t(k * n))
    for gpu in devices:
        cuda("cuMemsetD16_v2", out, 0, c_size_t(m * n))
        gpu.call("lb_matmul", *views[:2], None, views[2])
        last = fetch(out, 2 * n, "bf16", (m - 2) * n)
        assert_same(last, values.narrow(np.repeat([k, 2 * k], n), "bf16"), gpu)
    for block in blocks:
        cuda("cuMemFree_v2", block)
