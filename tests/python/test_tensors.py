"""lastbit.exp and its kin on torch tensors."""

import pytest

torch = pytest.importorskip("torch")

from operands import NAMES, OUT_OF_RANGE  # noqa: E402
from torch.fx.experimental.proxy_tensor import make_fx  # noqa: E402
from torch_cases import DTYPES, bits, operand  # noqa: E402

import lastbit  # noqa: E402

pytestmark = pytest.mark.long


def by_numpy(function, *tensors):
    return torch.as_tensor(function(*(t.cpu().numpy() for t in tensors)))


def same(a, b):
    return a.shape == b.shape and torch.equal(bits(a).cpu(), bits(b).cpu())


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=["f32", "f64"])
def test_layouts_give_numpys_bits(dtype, device):
    x = operand(dtype, 6000, 0).to(device).reshape(20, 300)
    y = operand(dtype, 6000, 1).to(device).reshape(20, 300)
    pairs = [(x, y), (x.t(), y.t()), (x[:, ::3], y[0, :100]), (x[:, :1], y[:1]), (x, y[3, 4])]
    pairs += [(x[0, 0], y[0, 0]), (x[:0], y[0]), (x, y[5, 5].cpu()), (x[0].expand(2, -1), y[1])]
    deep = x.flatten()[:4096].reshape(1, *[2] * 12)
    pairs += [(deep.transpose(1, 5), y[0, :2]), (deep, y[5, 5].cpu())]
    for a, b in pairs:
        got = lastbit.pow(a, b)
        assert got.device == x.device
        assert same(got, by_numpy(lastbit.pow, a, b))
    assert lastbit.exp(x.t()).stride() == x.t().stride()


@pytest.mark.parametrize("dtype", [*DTYPES, pytest.param(torch.float64, id="f64")], ids=str)
def test_numbers_adopt_the_tensors_type(dtype, device):
    x = operand(dtype, 3000, 0).to(device)
    for number in (2.2, -0.0, -3):
        assert same(lastbit.div(number, x), lastbit.div(torch.full_like(x, number), x).cpu())


@pytest.mark.gpu
@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_conversions_and_three_operands_equal_the_cpus(dtype):
    x, y, z = (operand(dtype, 3000, seed) for seed in range(3))
    assert same(lastbit.fma(x.cuda(), y.cuda(), z.cuda()), lastbit.fma(x, y, z))
    assert same(lastbit.to_f64(x.cuda()), lastbit.to_f64(x))


def test_out_may_overlap(device):
    x = torch.linspace(0.1, 3, 5001, device=device)
    right = lastbit.log(x)
    whole, shifted, strided = x.clone(), x.clone(), torch.zeros(5001, 2, device=device)
    assert lastbit.log(whole, out=whole) is whole
    lastbit.log(shifted[:-1], out=shifted[1:])
    lastbit.log(x, out=strided[:, 1])
    assert same(whole, right)
    assert same(shifted[1:], right[:-1])
    assert same(strided[:, 1], right)
    assert not strided[:, 0].any()


def test_out_may_overlap_in_another_storage():
    x = torch.linspace(0.1, 3, 5001)
    right, array = lastbit.log(x[:-1]), x.numpy()
    lastbit.log(torch.from_numpy(array[:-1]), out=torch.from_numpy(array[1:]))
    assert same(x[1:], right)


def test_a_number_converts_from_f64():
    # In f32 this is a tie, which would round down.
    out = lastbit.to_f16(1 + 2**-11 + 2**-40, out=torch.empty(2, dtype=torch.float16))
    assert out.tolist() == [1 + 2**-10] * 2


@pytest.mark.parametrize(("type", "number", "nearest", "fate"), OUT_OF_RANGE)
def test_a_number_that_the_type_cannot_hold_is_refused(type, number, nearest, fate):
    one = torch.ones(1, dtype=getattr(torch, NAMES[type]))
    assert 0 < lastbit.mul(one, nearest).item() < float("inf")
    for x, options in ((one, {}), (1, {"out": one})):
        with pytest.raises(lastbit.ArgumentError, match=f"would become {fate}"):
            lastbit.div(x, -number, **options)


@pytest.mark.filterwarnings("ignore:Dynamo detected")
@pytest.mark.parametrize("dynamic", [False, True])
def test_a_compiled_call_refuses_such_a_number_too(dynamic):
    compiled = torch.compile(lambda x, n: lastbit.divide(x, n), backend="eager", dynamic=dynamic)
    x = torch.ones(3, dtype=torch.half)
    for number in (2, 4, 0.5, 0.25):
        assert same(compiled(x, number), x / number)
    for number in (65536, 1e-9):
        with pytest.raises(lastbit.ArgumentError, match="would become"):
            compiled(x, number)


def test_autograd_notices_an_overwritten_tensor():
    weight, saved = torch.ones(3, requires_grad=True), torch.ones(3)
    loss = (weight * saved).sum()
    lastbit.exp(saved, out=saved)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


class Calls(torch.nn.Module):
    def forward(self, x):
        result = lastbit.pow(lastbit.exp(x), 2.2)
        return lastbit.add(lastbit.to_f32(lastbit.to_f16(result)), 3)


TRACERS = {
    "make_fx": lambda model, x: make_fx(model)(x),
    "symbolic": lambda model, x: make_fx(model, tracing_mode="symbolic")(x),
    "export": lambda model, x: torch.export.export(model, (x,)).module(),
    "strict export": lambda model, x: torch.export.export(model, (x,), strict=True).module(),
    "compile": lambda model, x: torch.compile(model, fullgraph=True, backend="aot_eager"),
    "vmap": lambda model, x: torch.vmap(model),
}
if hasattr(torch.jit, "trace"):
    TRACERS["jit"] = torch.jit.trace


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::FutureWarning")
@pytest.mark.parametrize("trace", TRACERS.values(), ids=TRACERS)
def test_a_call_is_traced_with_its_gradient(trace, device):
    x = torch.linspace(0.1, 3, 100, device=device, requires_grad=True)
    results = [model(x) for model in (Calls(), trace(Calls(), torch.zeros_like(x)))]
    assert same(*results)
    assert same(*(torch.autograd.grad(result.sum(), x)[0] for result in results))


def test_out_is_traced():
    def function(x):
        return lastbit.log(x, out=torch.empty_like(x)) + 0

    x = torch.linspace(0.1, 3, 100)
    for traced in (
        make_fx(function)(x + 1),
        torch.compile(function, fullgraph=True, backend="aot_eager"),
    ):
        assert same(traced(x), lastbit.log(x))


IN_TORCH = {
    "rcp": torch.reciprocal,
    "exp10": lambda x: 10**x,
    "cbrt": lambda x: x ** (1 / 3),
    "fma": lambda x, y, z: x * y + z,
    "mod": torch.remainder,
    "floordiv": lambda x, y: torch.div(x, y, rounding_mode="floor"),
    "gelu_tanh": lambda x: torch.nn.functional.gelu(x, approximate="tanh"),
}


@pytest.mark.parametrize("name", [name for name in lastbit.ops() if not name.startswith("to_")])
def test_each_gradient_is_the_derivative(name):
    theirs = IN_TORCH.get(name) or getattr(torch, name, None) or getattr(torch.nn.functional, name)
    generator = torch.Generator().manual_seed(0)
    shapes = [(4, 50), (50,), (4, 1)][: lastbit.ops()[name].arity]
    given = [
        0.1 + 0.8 * torch.rand(shape, generator=generator) + (name == "acosh") for shape in shapes
    ]
    tolerances = {torch.float32: 1e-5, torch.half: 1e-2, torch.float64: 1e-13}
    for dtype, tolerance in tolerances.items():
        if dtype != torch.float64 or lastbit.has(name, "f64"):
            ours = [each.to(dtype).clone().requires_grad_() for each in given]
            wide = [each.detach().double().requires_grad_() for each in ours]
            getattr(lastbit, name)(*ours).sum().backward()
            theirs(*wide).sum().backward()
            for a, b in zip(ours, wide):
                torch.testing.assert_close(a.grad.double(), b.grad, rtol=tolerance, atol=tolerance)


def test_second_derivatives():
    x = torch.linspace(0.2, 2, 5, dtype=torch.float64, requires_grad=True)
    assert torch.autograd.gradgradcheck(lambda x: lastbit.pow(lastbit.tanh(x), x), x)


@pytest.mark.gpu
def test_runs_on_the_current_stream_without_waiting():
    stream, x = torch.cuda.Stream(), torch.zeros(1000, device="cuda")
    right = lastbit.pow(x + 3, 2.2)
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        torch.cuda._sleep(2 * 10**9)
        got = lastbit.pow(x.add_(3), 2.2)
        assert not stream.query()
    stream.synchronize()
    assert same(got, right)


@pytest.mark.gpu
def test_the_kernel_for_amds_gpus_is_right_on_this_one():
    from lastbit import _amd_kernel

    x = operand(torch.float32, 3000, 0).cuda()
    out = torch.empty_like(x)
    _amd_kernel.run("div", "exact", [x, x[-1]], out)
    assert same(out, lastbit.div(x, x[-1]))


@pytest.mark.gpu
def test_vendor_mode_is_eager():
    x = operand(torch.float32, 10**6, 0).cuda()
    assert same(lastbit.exp(x, mode="vendor"), x.exp())
    assert not same(lastbit.exp(x, mode="fast"), x.exp())


X = torch.ones(3)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lastbit.exp(torch.arange(3)), "not torch.int64"),
        (lambda: lastbit.sinh(X.double()), "sinh is not available in f64"),
        (lambda: lastbit.pow(X, X.half()), "operands of one type"),
        (lambda: lastbit.pow(X, X.numpy()), "but not ndarray"),
        (lambda: lastbit.pow(X, torch.ones(4)), r"cannot broadcast the shapes \(3,\) and \(4,\)"),
        (lambda: lastbit.exp(X.clone().requires_grad_(), out=X), "no gradient with out="),
        (lambda: lastbit.exp(X, out=X.half()), "but out is torch.float16"),
        (lambda: lastbit.exp(X, out=torch.ones(1)), r"but out has \(1,\)"),
        (lambda: lastbit.exp(X, where=X > 0), "but not where="),
        (lambda: lastbit.pow.outer(X, X), "not tensors"),
        (lambda: lastbit.exp(X, mode="quick"), "unknown mode"),
        (lambda: lastbit.exp(X.to_sparse()), "dense tensors"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises(lastbit.Error, match=cause):
        call()
