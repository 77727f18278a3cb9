"""Exact mode's elementwise formulas: their values, and one call for each operation or list."""

import math
from unittest import mock

import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional  # noqa: E402
from torch_cases import GROUPS, OTHERS, arity_of, bits, operand  # noqa: E402

import lastbit.torch  # noqa: E402
from lastbit import _library_calls, _replay  # noqa: E402
from lastbit.torch._one_pass import formula  # noqa: E402

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("fresh_torch")]

CASES = {
    name: case
    for cases in (*OTHERS.values(), GROUPS["activations"])
    for name, case in cases.items()
}
# These read their operand's bits.
ON_BITS = {"from integers", "ldexp by integers"}


def exact():
    return lastbit.torch.enable(reductions="stock")


def with_gradients(case, rows):
    operands = [row.clone().requires_grad_() for row in rows[: arity_of(case)]]
    result = case(*operands)
    if not result.requires_grad:
        return [result]
    return [result, *torch.autograd.grad(result, operands, torch.ones_like(result))]


def test_formulas_are_about_as_accurate_as_stocks():
    generator = torch.Generator().manual_seed(0)
    rows = torch.randn(3, 4000, generator=generator) * torch.logspace(-3, 1, 4000)
    names = sorted(CASES.keys() - ON_BITS)
    stock, wide = ([with_gradients(CASES[n], x) for n in names] for x in (rows, rows.double()))
    with exact():
        ours = [[with_gradients(CASES[n], x) for x in (rows, rows.double())] for n in names]
    for name, (singles, doubles), theirs, right in zip(names, ours, stock, wide):
        for single, double, other, true in zip(singles, doubles, theirs, right):
            errors = [
                ((x - true) / true.abs().clamp(1e-3)).nan_to_num().abs() for x in (single, other)
            ]
            assert errors[0].max() <= 2 * errors[1].max() + 2**-22, name
            assert torch.equal(single.isnan(), true.isnan()), name
            # Stock's gradient has a sixth that is rounded to f32.
            bound = 1e-7 if name == "hardsigmoid" else 1e-12
            torch.testing.assert_close(
                double, true, rtol=bound, atol=1e-14, equal_nan=True, msg=name
            )


def test_special_values_are_stocks():
    sizes = [0.0, 0.2, 0.5, 1.0, 3.0, 6.0, 50.0, math.inf]
    values = torch.tensor([*sizes, *(-size for size in sizes), math.nan])
    rows = torch.cartesian_prod(values, values, values).t().contiguous()
    cases = {name: case for group in OTHERS.values() for name, case in group.items()}
    stock = {name: with_gradients(case, rows) for name, case in cases.items()}
    with exact():
        ours = {name: with_gradients(case, rows) for name, case in cases.items()}
    faults = []
    for name, results in ours.items():
        for at, (got, theirs) in enumerate(zip(results, stock[name])):
            # Stock's devices and loops differ in the gradients at NaN.
            close = got.isclose(theirs, 1e-4, 1e-6, equal_nan=True) | (
                rows.isnan().any(0) & bool(at)
            )
            # Here stock multiplies an infinity by a zero.
            close |= rows.isinf().any(0) & theirs.isnan() & (name in ("ldexp", "glu"))
            faults += [f"{name}, result {at}, at {each.tolist()}" for each in rows.t()[~close][:2]]
    assert not faults, "\n".join(faults)


def test_the_sign_of_a_zero_does_not_depend_on_the_order(device):
    x = torch.tensor([0.0, -0.0], device=device)

    def signs(x, y):
        greater = [x.relu(), x.clamp(0, 1), x.maximum(y), x.fmax(y), functional.relu6(x)]
        return [each.signbit() for each in (*greater, x.minimum(y), x.clamp_max(-0.0))]

    with exact():
        got = [each.tolist() for each in signs(x, x.flip(0))]
    assert got == [[False, False]] * 5 + [[True, True]] * 2


def test_ldexp_rounds_once(device):
    for dtype, most in [(torch.float32, 300), (torch.float64, 2200)]:
        x = operand(dtype, 4000, 0)
        n = torch.randint(-most, most, x.shape, generator=torch.Generator().manual_seed(0))
        with exact():
            got = torch.ldexp(x.to(device), n.to(device)).cpu()
        right = torch.from_numpy(pytest.importorskip("numpy").ldexp(x.numpy(), n.numpy()))
        torch.testing.assert_close(got, right, rtol=0, atol=0, equal_nan=True)


def calls_of(function):
    """After a first call, in which stock's kernel runs too."""
    function()
    with mock.patch.object(_library_calls, "call", wraps=_library_calls.call) as call:
        function()
    return call.call_count


def test_an_operation_is_one_call_and_so_is_a_list(device):
    x, y, z = torch.rand(3, 5, 7, device=device).bfloat16()
    whole, lists = torch.arange(7, device=device), [list(each) for each in (x, y, z)]
    with exact():
        for function in [
            lambda: x * 0.3,
            lambda: x / whole,
            lambda: x.lerp(y, 0.7),
            lambda: x.addcdiv(y, z, value=-0.1),
            lambda: torch.ops.aten.gelu_backward(x, y),
            lambda: torch._foreach_addcdiv_(*lists, [0.1, 0.2, 0.3, 0.4, 5]),
            lambda: torch._foreach_sqrt(lists[0]),
            lambda: torch._foreach_copy_(list(torch.empty(5, 7, device=device)), lists[0]),
        ]:
            assert calls_of(function) == 1
            for _ in range(2):
                calls = calls_of(function)
            assert not calls, list(_replay.troubles())


NUMBERS = [0.3, -2, 0.7, 1.0, 2]
LISTS = {
    "add": lambda call, x, y, z: call(x, y, alpha=0.3),
    "sub": lambda call, x, y, z: call(x, NUMBERS),
    "mul": lambda call, x, y, z: call(x, torch.tensor(0.3)),
    "div": lambda call, x, y, z: call(x, 0.7),
    "pow": lambda call, x, y, z: call(x, NUMBERS),
    "lerp": lambda call, x, y, z: call(x, y, NUMBERS),
    "addcmul": lambda call, x, y, z: call(x, y, z, value=0.1),
    "maximum": lambda call, x, y, z: call(x, y),
    "clamp_max": lambda call, x, y, z: call(x, 0.25),
    "copy": lambda call, x, y, z: call(x, [each.half() for each in y]),
    **dict.fromkeys(("sqrt", "neg", "sigmoid", "frac"), lambda call, x, y, z: call(x)),
}


def mixed_list(seed, device):
    dtypes = [torch.float32, torch.bfloat16, torch.float32, torch.float64, torch.float16]
    x = [operand(dtype, 2400, seed + at).to(device) for at, dtype in enumerate(dtypes)]
    return [x[0], x[1][1:], x[2].view(40, 60).t()[::2], x[3][-1], x[4][:0]]


def one_by_one(name):
    def call(x, *rest, **options):
        rows = zip(x, *(each if isinstance(each, list) else [each] * len(x) for each in rest))
        if name == "maximum_":
            return [a.copy_(a.maximum(b)) for a, b in rows]
        return [getattr(first, name)(*others, **options) for first, *others in rows]

    return call


def test_a_list_gets_what_each_tensor_gets_alone(device):
    with exact():
        for name, case in LISTS.items():
            lists = [mixed_list(seed, "cpu") for seed in (0, 5, 10)]
            expected = [bits(x).tolist() for x in case(one_by_one(f"{name}_"), *lists)]
            lists = [mixed_list(seed, device) for seed in (0, 5, 10)]
            if name != "copy":
                got = case(getattr(torch, f"_foreach_{name}"), *lists)
                assert [bits(x).tolist() for x in got] == expected, name
            case(getattr(torch, f"_foreach_{name}_"), *lists)
            assert [bits(x).tolist() for x in lists[0]] == expected, name


def test_lists_that_are_not_ordinary(device):
    x, whole = torch.ones(2, 4, device=device), torch.ones(4, dtype=torch.int64, device=device)
    with exact():
        for _ in range(5):
            version = x._version
            torch._foreach_add_([x[0], x[0]], 0.75)
            assert x._version > version
        torch._foreach_add_([x[1], whole], 2)
        torch._foreach_add_([x[:, 0]], [x[:, 1]])
        torch._foreach_addcmul_([x[1]], [x[1]], [x[1]], torch.tensor([2.0]))
        with pytest.raises(RuntimeError, match="doesn't match the broadcast shape"):
            torch._foreach_add_([x[0]], [x.clone()])
        with pytest.raises(RuntimeError, match="must have the same number of tensors"):
            torch._foreach_add_([x], [x, x])
        with pytest.raises(RuntimeError, match="single memory location"):
            torch._foreach_mul_([x[0, :1].expand(3)], 2)
    assert (x.tolist(), whole.tolist()) == ([[17, 8.5, 8.5, 8.5], [78, 21, 21, 21]], [3] * 4)


def test_more_axes_than_a_view_has(device):
    x = torch.rand([2] * 14, device=device).permute(*range(13, -1, -1))
    y = torch.rand([2, 1] * 6 + [2], device=device)
    stock = x * y
    with exact():
        assert torch.equal(x * y, stock)


def test_a_formula_of_ones_own(device):
    x = torch.tensor([1.0, -2.0, 3.0], device=device, dtype=torch.half)
    total, chosen = formula(
        lambda f, x, mask, number, single: (f.fma(x, number, single), f.where(mask, x, 7)),
        *(x, x > 0, 2, torch.tensor(0.5, dtype=torch.float64)),
    )
    assert (total.tolist(), chosen.tolist(), total.dtype) == ([2.5, -3.5, 6.5], [1, 7, 3], x.dtype)
