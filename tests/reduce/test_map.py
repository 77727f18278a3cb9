"""lb_map gives what the array functions give, in any layout."""

import ctypes
import re

import calls
import numpy as np
import pytest
import values
from problems import seeded
from values import TYPES, assert_same

HEADER = (calls.ROOT / "include/lastbit/array.h").read_text()
# The number of operands of each operation in each of its types.
OPS = {
    (op, type): parameters.count("const")
    for op, type, parameters in re.findall(r"lb_(\w+?)_(b?f\d\d)_array\((.*)\)", HEADER)
    if not op.endswith("_to")
}


def by_array_function(name, operands, to):
    dense = [np.array(x, order="C") for x in np.broadcast_arrays(*operands)]
    out = calls.blank(dense[0].shape, to)
    pointers = (ctypes.c_void_p(x.ctypes.data) for x in (*dense, out))
    getattr(calls.library(), f"lb_{name}_array")(ctypes.c_size_t(out.size), *pointers)
    return out


def mixed(rng, type):
    kinds = (values.gaussian, values.whole_range, values.special)
    return rng.permutation(np.concatenate([kind(rng, (256, 4), type).ravel() for kind in kinds]))


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("mode", calls.MODES)
def test_every_operation(mode, type, device):
    for op, arity in ((op, arity) for (op, its), arity in OPS.items() if its == type):
        rng = seeded(op, type)
        if device == "cpu" or mode == "exact":
            operands = [mixed(rng, type) for _ in range(arity)]
            name = f"{op}_{type}_{mode}".removesuffix("_exact")
            got = calls.Device(device).map(op, *operands, mode=mode)
            assert_same(got, by_array_function(name, operands, type), name)
            continue
        # A GPU has approximations of its own.
        low = 1.1 if op == "acosh" else 0.1
        operands = [values.narrow(rng.uniform(low, low + 0.8, 512), type) for _ in range(arity)]
        got = calls.Device(device).map(op, *operands, mode=mode)
        exact = by_array_function(f"{op}_{type}", operands, type)
        bound = max(2.0 ** (2 - values.FORMATS[type][0]), 1e-9 if type == "f64" else 1e-5)
        np.testing.assert_allclose(values.widen(got), values.widen(exact), bound, bound, err_msg=op)


@pytest.mark.parametrize("type", TYPES)
def test_conversions(type, device):
    x = mixed(seeded(type), type)
    for to in sorted(set(TYPES) - {type}):
        for part in (x, x[1:], x[::-3]):
            got = calls.Device(device).map(f"to_{to}", part, to=to)
            assert_same(got, by_array_function(f"{type}_to_{to}", [part], to), to)


@pytest.mark.parametrize("type", TYPES)
def test_strides_and_broadcasting(type, device):
    rng = seeded(type)
    for shapes in [
        [(), (), ()],
        [(40_001,), (), (40_001,)],
        [(4096,), (1,), ()],
        [(37, 1024), (1024,), (37, 1)],
        [(5, 1, 7, 3), (6, 7, 1), (3,)],
        [(0, 4), (4,), ()],
    ]:
        operands = [values.gaussian(rng, shape, type) for shape in shapes]
        expected = by_array_function(f"fma_{type}", operands, type)
        assert_same(calls.Device(device).map("fma", *operands), expected, shapes)
        out = values.scattered(rng, calls.blank(expected.shape, type))
        calls.Device(device).map("fma", *(values.scattered(rng, x) for x in operands), out=out)
        assert_same(out, expected, shapes)
        assert np.isnan(values.widen(out.base)).sum() == out.base.size - out.size


def test_the_result_may_be_an_operand(device):
    x = values.gaussian(seeded(), (300, 301), "f32")[::2, 1:]
    expected = by_array_function("pow_f32", [x, x], "f32")
    assert_same(calls.Device(device).map("pow", x, x, out=x), expected)


X = np.ones((4, 4), np.float32)


@pytest.mark.parametrize(
    ("op", "operands", "options", "cause"),
    [
        ("expo", [X], {}, "no operation 'expo'"),
        ("pow", [X], {}, "takes 2 operands"),
        ("pow", [X, X.astype(np.float16)], {}, "y is f16, and must be f32"),
        ("exp", [X], {"to": "f16"}, "out is f16, and must be f32"),
        ("gelu", [X.astype(np.float64)], {}, "not available in f64"),
        ("to_f32", [X], {}, "has that type already"),
        ("to_f16", [X], {"to": "f16", "mode": "fast"}, "only the exact mode"),
        ("exp", [X], {"out": X[:2].copy()}, "does not fit"),
        ("exp", [X], {"out": X.T}, "within the memory of x"),
    ],
)
def test_a_bad_call(op, operands, options, cause):
    with pytest.raises(calls.Failure, match=cause):
        calls.Device().map(op, *operands, **options)
