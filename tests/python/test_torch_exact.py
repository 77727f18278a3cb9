"""Exact mode: eager and compiled, CPU and CUDA all give the library's bits."""

import itertools
from fractions import Fraction

import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional  # noqa: E402
from torch_cases import (  # noqa: E402
    DTYPES,
    EXACT_GROUPS,
    GROUPS,
    GROUPS_F64,
    NOT_IN_F64,
    arity_of,
    assert_same,
    bits,
    both_passes,
    forward,
    operand,
)

import lastbit.torch  # noqa: E402

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("fresh_torch")]


def run(group, dtype, device, count, compiled):
    cases = (GROUPS_F64 if dtype == torch.float64 else EXACT_GROUPS)[group]
    model = forward(cases)
    model = torch.compile(model, fullgraph=True) if compiled else model
    with lastbit.torch.enable():
        return both_passes(cases, model, dtype, device, count)


def through_where(results, dtype):
    """Results whose last step only chooses a value. A compiled kernel holds that in a float, and
    gives a 16-bit NaN another payload as it stores it."""
    chosen = (
        "d/dx x ** y",
        "d/dy x ** y",
        "d/dx 0.9",
        "d/dx 2 **",
        "d/dx x ** a",
        "d/dx atan2",
        "d/dy atan2",
    )
    return [name for name in results if dtype.itemsize == 2 and name.startswith(chosen)]


@pytest.mark.parametrize("group", EXACT_GROUPS)
def test_compiled_equals_eager_on_the_cpu(group):
    assert_same(*(run(group, torch.float32, "cpu", 4099, compiled) for compiled in (True, False)))


@pytest.mark.parametrize(
    ("group", "dtype"),
    list(zip(["scalars", "activations", "conversions", "conversions"], DTYPES[1:] * 2)),
    ids=str,
)
def test_compiled_equals_eager_on_the_cpu_in_16_bits(group, dtype):
    compiled, eager = (run(group, dtype, "cpu", 4099, compiled) for compiled in (True, False))
    assert_same(compiled, eager, through_where(eager, dtype))


@pytest.mark.parametrize(("dtype", "nan"), [(torch.float16, 0x7E00), (torch.bfloat16, 0x7FC0)])
def test_a_nan_that_passes_back_through_relu_is_the_librarys(dtype, nan):
    grad = torch.full((40,), 0x7FD9, dtype=torch.int16).view(dtype)
    x = torch.ones_like(grad, requires_grad=True)
    with lastbit.torch.enable():
        x.relu().backward(grad)
    assert set(bits(x.grad).tolist()) == {nan}


@pytest.mark.gpu
@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("group", EXACT_GROUPS)
def test_cuda_equals_the_cpu(group, dtype):
    count = 2**18 + 3
    cpu = run(group, dtype, "cpu", count, compiled=False)
    assert_same(run(group, dtype, "cuda", count, compiled=False), cpu)
    assert_same(run(group, dtype, "cuda", count, compiled=True), cpu, through_where(cpu, dtype))


@pytest.mark.parametrize(
    ("group", "where"),
    [
        *((group, "cpu") for group in list(GROUPS)[::2]),
        *(pytest.param(group, "cuda", marks=pytest.mark.gpu) for group in GROUPS_F64),
    ],
)
def test_f64_is_the_same_everywhere(group, where):
    count = 4099 if where == "cpu" else 2**17 + 3
    cpu = run(group, torch.float64, "cpu", count, compiled=False)
    # These end by widening an f32, which only moves a value.
    widened = ["mixed types", "d/dy mixed types", "d/dx through f32"]
    for compiled in (False, True) if where == "cuda" else (True,):
        assert_same(run(group, torch.float64, where, count, compiled), cpu, widened)


def test_f64_is_covered_where_the_library_has_it():
    x = torch.rand(3, 5, dtype=torch.float64, requires_grad=True)
    cases = {name: case for cases in EXACT_GROUPS.values() for name, case in cases.items()}

    def both(name):
        operands = [row.detach().requires_grad_() for row in x[: arity_of(cases[name])]]
        if (result := cases[name](*operands)).requires_grad:
            result.backward(torch.ones_like(result))
        return bits(result).tolist()

    with lastbit.torch.enable(strict=True):
        for name in cases.keys() - NOT_IN_F64:
            both(name)
        for name in NOT_IN_F64:
            with pytest.raises(lastbit.UnsupportedError, match=name):
                both(name)
    stock = list(map(both, NOT_IN_F64))
    with lastbit.torch.enable(reductions="stock"):
        assert list(map(both, NOT_IN_F64)) == stock


def test_f64_keeps_its_scalars_in_double_precision():
    x, y = torch.rand(2, 50, dtype=torch.float64, generator=torch.Generator().manual_seed(2))
    with lastbit.torch.enable():
        got = [x * 0.1, torch.add(x, y, alpha=0.3), torch.lerp(x, y, 0.1)]
    for p, q, *results in zip(*(each.tolist() for each in (x, y, *got))):
        exact = [(0, p, 0.1), (p, q, 0.3), (p, q - p, 0.1)]
        assert results == [float(Fraction(a) + Fraction(b) * Fraction(c)) for a, b, c in exact]


@pytest.mark.parametrize("dtype", [*DTYPES, pytest.param(torch.float64, id="f64")], ids=str)
def test_functions_are_the_librarys(dtype):
    x, y = operand(dtype, 5000, 0), operand(dtype, 5000, 1)
    renamed = {
        "rcp": torch.reciprocal,
        "mod": torch.remainder,
        "floordiv": torch.floor_divide,
        "gelu_tanh": lambda x: functional.gelu(x, approximate="tanh"),
    }
    missing = set()
    lastbit.torch.enable()
    for name, op in lastbit.ops().items():
        function = (
            renamed.get(name) or getattr(torch, name, None) or getattr(functional, name, None)
        )
        if not function:
            missing.add(name)
            continue
        if dtype == torch.float64 and not lastbit.has(name, "f64"):
            continue
        got = function(*(x, y)[: op.arity])
        assert torch.equal(bits(got), bits(getattr(lastbit, name)(*(x, y)[: op.arity]))), name
    assert missing == {"exp10", "cbrt", "fma", "to_f16", "to_bf16", "to_f32", "to_f64"}


def with_gradients(case, operands):
    result = case(*operands)
    return [result, *torch.autograd.grad(result.sum(), operands, materialize_grads=True)]


@pytest.mark.parametrize("group", [name for name in GROUPS if name != "remainders"])
def test_formulas_agree_with_stock_f64(group):
    """Eager and compiled share each formula, so only this can show a wrong one."""
    x, y, z = (0.1 + 0.8 * torch.rand(3, 200, generator=torch.Generator().manual_seed(1))).unbind()
    firsts = {"acosh": x + 1}
    usual = 8 * x - 4 if group == "activations" else x

    def results(dtype):
        for name, case in GROUPS[group].items():
            operands = (firsts.get(name, usual), y, z)[: arity_of(case)]
            yield with_gradients(case, [t.to(dtype, copy=True).requires_grad_() for t in operands])

    with lastbit.torch.enable():
        singles, doubles = list(results(torch.float32)), list(results(torch.float64))
    for name, *each in zip(GROUPS[group], singles, doubles, results(torch.float64)):
        for single, double, theirs in zip(*each):
            torch.testing.assert_close(single, theirs.float(), rtol=1e-5, atol=1e-6, msg=name)
            torch.testing.assert_close(double, theirs, rtol=1e-13, atol=1e-14, msg=name)


def test_out_in_place_and_inference_mode():
    x = operand(torch.float32, 1000, 0).reshape(10, 100)
    right = bits(lastbit.exp(x))
    with lastbit.torch.enable():
        out = torch.empty(0)
        assert torch.exp(x, out=out) is out
        copy = x.clone()
        copy.t().exp_()
        with torch.inference_mode():
            composite = torch.special.expit(x)
        with pytest.raises(RuntimeError, match="doesn't match the broadcast shape"):
            torch.ones(3).add_(torch.ones(2, 3))
        with pytest.raises(RuntimeError, match="can't be cast to the desired output type"):
            torch.arange(3).mul_(0.5)
        with pytest.raises(RuntimeError, match="must match the size"):
            torch.ones(2) + torch.ones(3)
        with pytest.raises(RuntimeError, match="not implemented for 'Long'"):
            functional.gelu(torch.arange(3))
        assert torch.nn.Parameter(x).data.shape == x.shape
        assert (torch.arange(3) * 2).dtype == torch.int64
    assert torch.equal(bits(out), right)
    assert torch.equal(bits(copy), right)
    assert torch.equal(bits(composite), bits(lastbit.sigmoid(x)))


def test_a_number_over_a_tensor_is_one_division(device):
    three = torch.tensor([3.0], device=device)
    tiny = torch.tensor([2.0**-18], dtype=torch.half, device=device)

    def quotients(three, tiny):
        return [5 / three, 2.0**-12 / tiny, 5 / three.long(), three.__rdiv__(5)]

    third = float.fromhex("0x1.aaaaaap+0")
    with lastbit.torch.enable():
        for function in (quotients, torch.compile(quotients)):
            assert [each.item() for each in function(three, tiny)] == [third, 64, third, third]


SCALARS = {
    "x + s": lambda x, s: x / 256 + s,
    "s - x": lambda x, s: s - x / 256,
    "x * s": lambda x, s: x * s,
    "x // s": lambda x, s: x // s,
    "s // x": lambda x, s: (300 * s) // (x / 256),
    "x % s": lambda x, s: x % s,
    "s % x": lambda x, s: torch.remainder(1000 * s, x),
    "fmod": lambda x, s: torch.fmod(x, s),
    "truncating": lambda x, s: torch.div(x, s, rounding_mode="trunc"),
    "x / s": lambda x, s: x / s,
    "s / x": lambda x, s: s / x,
    "div(s, x)": lambda x, s: torch.div(s, x),
    "x ** s": lambda x, s: (x * 100) ** (10 * s),
    "s ** x": lambda x, s: (10 * s) ** x,
    "alpha": lambda x, s: torch.add(x, x, alpha=s),
    "lerp": lambda x, s: torch.lerp(x, -x, s),
}
# These round the scalar to the tensor's type. The others keep it in f32.
ROUNDED_SCALARS = {"div(s, x)", "s // x", "x % s", "s % x", "fmod", "x ** s", "s ** x"}


def meaning_of_the_scalar(case, dtype, device):
    """Whether a scalar that the type cannot hold acts as its nearest value there."""
    x, scalar = torch.linspace(1, 30, 4000).to(device, dtype), 0.10369
    factor = {"s // x": 300, "s % x": 1000, "x ** s": 10, "s ** x": 10}.get(case, 1)
    rounded = torch.tensor(scalar * factor).to(dtype).item() / factor
    return torch.equal(SCALARS[case](x, scalar), SCALARS[case](x, rounded))


@pytest.mark.parametrize("dtype", DTYPES[1:], ids=str)
def test_a_scalar_means_what_it_does_in_stock_cuda(dtype, device):
    def rounding():
        return {case for case in SCALARS if meaning_of_the_scalar(case, dtype, device)}

    if device == "cuda":
        assert rounding() == ROUNDED_SCALARS
    with lastbit.torch.enable():
        assert rounding() == ROUNDED_SCALARS
        assert (torch.tensor([3.0], dtype=dtype, device=device) // 0.1).item() == 29


def test_every_way_to_convert_rounds_once(device):
    # In f32 this is a tie, which would round down.
    x = torch.full((2, 3, 4, 5), 1 + 2**-11 + 2**-40, dtype=torch.float64, device=device)

    def ways(x):
        indexed, half = torch.zeros_like(x, dtype=torch.half), torch.zeros_like(x, dtype=torch.half)
        indexed[:] = x[0, 0]
        return [
            x.half(),
            x.to(torch.half, memory_format=torch.channels_last),
            x.to("cpu", torch.half),
            x.cpu().to(device, torch.half),
            half.clone().copy_(x),
            half.clone().add_(x),
            torch.mul(x, 1, out=half.clone()),
            indexed,
        ]

    with lastbit.torch.enable():
        listed = [torch.zeros_like(x, dtype=torch.half)]
        torch._foreach_copy_(listed, [x])
        for result in (*ways(x), *torch.compile(ways)(x), *listed):
            assert result.unique().tolist() == [1 + 2**-10]


def test_subnormals_survive_flush_to_zero():
    tiny = torch.ones(40, dtype=torch.int32).view(torch.float32)
    brain = torch.ones(40, dtype=torch.int16).view(torch.bfloat16)

    def widened(tiny, brain):
        return [tiny.double(), tiny + torch.zeros_like(tiny, dtype=torch.float64), brain.double()]

    with lastbit.torch.enable():
        compiled = torch.compile(widened)
        torch.set_flush_denormal(True)
        try:
            results = [*widened(tiny, brain), *compiled(tiny, brain)]
        finally:
            torch.set_flush_denormal(False)
    assert [each[0].item() for each in results] == [2.0**-149, 2.0**-149, 2.0**-133] * 2


def test_overlaps_and_casts_are_stocks(device):
    a, out = torch.arange(5.0, device=device), torch.empty(5, dtype=torch.cfloat, device=device)
    with lastbit.torch.enable():
        for _ in range(2):
            a[1:].add_(torch.ones(4, device=device))
            with pytest.raises(RuntimeError, match="refer to a single memory location"):
                a[1:].add_(a[:-1])
            with pytest.raises(RuntimeError, match="refers to a single memory location"):
                a[:1].expand(4).mul_(2)
            with pytest.raises(RuntimeError, match="refers to a single memory location"):
                a[:1].expand(4).copy_(a[1:].double())
            assert torch.exp(a, out=out).equal(lastbit.exp(a).cfloat())
    assert a.tolist() == [0, 3, 4, 5, 6]


@pytest.mark.parametrize("shape", [(), (3,)])
def test_numbers_promote_as_in_stock_where_exact_mode_steps_aside(shape):
    dtypes = [torch.bool, torch.uint8, torch.int32, torch.cfloat, torch.half, torch.float64]
    functions = [torch.add, torch.mul, torch.div, torch.remainder, torch.floor_divide]

    def results():
        for dtype, number, function in itertools.product(dtypes, [True, 300, 2.5, 2j], functions):
            try:
                result = function(torch.ones(shape, dtype=dtype), number)
                yield result.dtype, pytest.approx(result.tolist(), rel=1e-3)
            except RuntimeError as error:
                yield str(error)

    stock = list(results())
    with lastbit.torch.enable():
        assert [repr(each) for each in results()] == [repr(each) for each in stock]


def test_operations_that_wrap_a_number_on_the_device(device):
    def results():
        whole, real = torch.arange(5, device=device), torch.arange(5.0, device=device)
        out = torch.empty((), dtype=torch.int64, device=device)
        found = [2**whole, 2j**real, 0.5**whole, 2 ** real[3].half(), torch.ldexp(real, whole)]
        for x in (whole, real.half()):
            found += [torch.searchsorted(x, 2.5), torch.bucketize(2.5, x), torch.isin(3.0, x)]
            found += [torch.searchsorted(x, 2, out=out).clone(), torch.isin(x, 3.0)]
        return found

    stock = results()
    with lastbit.torch.enable():
        torch.testing.assert_close(results(), stock)


def test_results_keep_the_operands_order_in_memory():
    x = torch.rand(2, 3, 4, 5).to(memory_format=torch.channels_last)
    pairs = [(x, x), (x, torch.rand(5)), (torch.rand(5).expand(x.shape), x), (x[..., ::2], 2)]
    stock = [(a * b).stride() for a, b in pairs]
    with lastbit.torch.enable():
        assert [(a * b).stride() for a, b in pairs] == stock
