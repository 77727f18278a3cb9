"""A formula gives what its steps give one at a time, in any layout and for any list."""

import calls
import numpy as np
import pytest
from formulas import STORED, Formula, Group, elements, random_formula
from problems import seeded
from values import bits


def assert_right(formula, device, groups):
    expected = [formula.expected(group) for group in groups]
    formula.run(device, groups)
    for place, (group, right) in enumerate(zip(groups, expected)):
        for view, (got, x) in enumerate(zip(group.views, right)):
            if x.dtype == bool:
                got, x = (each.view(np.uint8) != 0 for each in (got, x))
            np.testing.assert_array_equal(bits(got), bits(x), f"{device}: {place}, view {view}")


def devices(device):
    return [calls.Device(name) for name in (calls.cpu_paths() if device == "cpu" else ["cuda"])]


@pytest.mark.parametrize("seed", range(12))
def test_random_formulas(seed, device):
    rng = seeded(seed)
    formula = random_formula(rng, 4 + 3 * seed)
    shapes = [(), (1,), (0, 3), (4099,), (700, 3), (3, 700), (5, 2, 2, 9), (40, 50), (2, 3, 130)]
    for each in devices(device):
        assert_right(formula, each, [formula.group(rng, shape) for shape in shapes])
        assert_right(formula, each, [formula.group(rng, (2500,))])
        # A GPU compiles again for each set of operands that stand still.
        for shape in shapes if device == "cpu" else shapes[4 + seed % 5 :][:1]:
            assert_right(formula, each, [formula.group(rng, shape, broadcast=True)])


@pytest.mark.parametrize("type", STORED)
def test_each_type_converts_and_is_chosen(type, device):
    f = Formula()
    x, y, condition = f("load", type), f("load", type), f("load", "bool")
    f("store", type, f("select", type, condition, x, y))
    for to in {"f32", "f64"} - {type}:
        f("store", to, f(f"to_{to}", to, x))
    for each in devices(device):
        assert_right(f, each, [f.group(seeded(type), (2077,))])


@pytest.mark.parametrize("type", ["f32", "f64"])
def test_each_plain_step_on_special_values(type, device):
    f = Formula()
    x, y = f("load", type), f("load", type)
    for op in ("abs", "trunc", "round", "min", "max", "lt", "le", "eq", "ne"):
        result = "bool" if len(op) == 2 else type
        f("store", result, f(op, result, *(x, y)[: 1 if op in ("abs", "trunc", "round") else 2]))
    for each in devices(device):
        assert_right(f, each, [f.group(seeded(type), (20_000,))])


def moving_average():
    """m = m + w (g - m) and p = p - m s, both in place, and then g = the old m."""
    f = Formula()
    p, m, g, s = (f("load", "f32") for _ in range(4))
    w = f("to_f32", "f32", f("number", "f64"))
    new = f("fma", "f32", w, f("sub", "f32", g, m), m)
    f("store", "f32", new)
    f("store", "f32", f("sub", "f32", p, f("mul", "f32", new, f("sqrt", "f32", s))))
    f("store", "f32", m)
    return f


def in_place(rng, shape, offset=0, single=True):
    count = int(np.prod(shape))
    p, m, g = (elements(rng, (count + offset,), "f32")[offset:].reshape(shape) for _ in range(3))
    s = np.array(rng.random(() if single else shape), np.float32)
    return [p, m, g, s]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_long_list_in_place(threads, device):
    rng, f, each = seeded(), moving_average(), calls.Device(device)
    sizes = [*rng.integers(0, 3000, 150), 300_000, 1, 1024, 70_001]
    operands = [in_place(rng, (size,), i % 3, i % 40 != 7) for i, size in enumerate(sizes)]
    operands += [[x[..., ::2].T if x.ndim else x for x in in_place(rng, (300, 260))]]
    groups = [
        Group([p, m, g, s, m, p, g], [i // 3 / 64]) for i, (p, m, g, s) in enumerate(operands)
    ]
    expected = [f.expected(group)[4:] for group in groups]
    each.library.lb_set_threads(threads)
    try:
        f.run(each, groups)
    finally:
        each.library.lb_set_threads(0)
    for group, right in zip(groups, expected):
        np.testing.assert_array_equal(bits(np.stack(group.views[4:])), bits(np.stack(right)))


def test_groups_that_overlap_run_in_their_order(device):
    f = Formula()
    f("store", "f32", f("add", "f32", f("load", "f32"), f("load", "f32")))
    a, b, c = np.ones((3, 200_000), np.float32)
    f.run(calls.Device(device), [Group(views, []) for views in ([a, a, b], [b[::-1], b, c])])
    assert set(c) == {4}
    f.run(calls.Device(device), [Group([a, a, a], [])] * 5)
    assert set(a) == {32}


def test_a_flag_is_raised_only_where_its_condition_holds(device):
    f = Formula()
    x = f("load", "f32")
    f("flag", "f32", f("ne", "bool", x, x), f("to_f32", "f32", f("constant", "f64", constant=7)))
    f("store", "f32", x)
    rows, flag = np.zeros((3, 1001), np.float32), np.zeros(1, np.float32)
    for expected in (0, 7):
        f.run(calls.Device(device), [Group([row[:-1], flag, row[:-1]], []) for row in rows])
        assert flag == expected
        rows[:, -1] = rows[1, -2] = np.nan


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([("expo", "f32", 0)], "step 1: there is no operation 'expo'"),
        ([("exp", "f32", 1)], "step 1: its operand 1 is no earlier value"),
        ([("store", "f32", 0), ("exp", "f32", 1)], "step 2: its operand 1 is no earlier value"),
        ([("exp", "f16", 0)], "exp of f32 cannot have the type f16"),
        ([("load", "int8"), ("add", "int8", 1, 1)], "add of i8, i8 cannot have the type i8"),
        ([("load", "int8"), ("to_f16", "f16", 1)], "to_f16 of i8 cannot have the type f16"),
        ([("select", "f32", 0, 0, 0)], "select of f32, f32, f32 cannot"),
        ([("number", "f32")], "number of nothing cannot have the type f32"),
        ([("load", "f64"), ("gelu", "f64", 1)], "not available in f64"),
        ([("lt", "bool", 0, 0), ("flag", "f32", 1, 0)], "flag must write a constant"),
        ([("exp", "f32", 0)], "no step stores a result"),
        ([("store", "f32", 0)] * 16, "a formula may have 16 views"),
        ([("exp", "f32", 0)] * 128, "there are 129 steps, and may be 1 to 128"),
    ],
)
def test_a_bad_formula(steps, cause):
    f = Formula()
    for step in [("load", "f32"), *steps]:
        f(*step)
    with pytest.raises(calls.Failure, match=cause):
        f.run(calls.Device(), [])


X, Y, Z = np.ones((3, 4, 4), np.float32)
ONE = np.ones((), np.float32)


@pytest.mark.parametrize(
    ("views", "cause"),
    [
        ([X.astype(np.int32), ONE, Y, Z], "view 0 is i32, and must be f32, in group 1"),
        ([X[:2], ONE, Y, Z], r"the shape of view 0, \(2, 4\), does not fit \(4, 4\)"),
        ([X, X, Y, Z], r"view 1 has the shape \(4, 4\), and must be one element"),
        ([X, ONE, Y, Z[:1]], r"the results have the shapes \(4, 4\) and \(1, 4\)"),
        ([X, ONE, Y, Y], "within the memory of view 3"),
        ([Y.T, ONE, Y, Z], "within the memory of view 0"),
        ([Y[0], ONE, Y, Z], "within the memory of view 0"),
        ([X, ONE, Y, np.broadcast_to(Z[0], (4, 4))], "strides of view 3 let its elements overlap"),
    ],
)
def test_a_bad_group_leaves_every_result_untouched(views, cause):
    f = Formula()
    total = f("add", "f32", f("load", "f32"), f("read", "f32"))
    f("store", "f32", total)
    f("store", "f32", total)
    first = Group([X, ONE, *np.zeros((2, 4, 4), np.float32)], [])
    with pytest.raises(calls.Failure, match=cause):
        f.run(calls.Device(), [first, Group(views, [])])
    assert not first.views[2].any()
