"""Exact mode: eager and compiled, CPU and CUDA all give the library's bits."""

import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional  # noqa: E402
from torch_cases import (  # noqa: E402
    DTYPES,
    GROUPS,
    assert_same,
    bits,
    both_passes,
    forward,
    operand,
)

import lastbit.torch  # noqa: E402

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("fresh_torch")]


def run(group, dtype, device, count, compiled):
    model = forward(GROUPS[group])
    model = torch.compile(model, fullgraph=True) if compiled else model
    with lastbit.torch.enable():
        return both_passes(GROUPS[group], model, dtype, device, count)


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


@pytest.mark.parametrize("group", GROUPS)
def test_compiled_equals_eager_on_the_cpu(group):
    assert_same(*(run(group, torch.float32, "cpu", 4099, compiled) for compiled in (True, False)))


@pytest.mark.parametrize("group", ["scalars", "conversions", "activations"])
@pytest.mark.parametrize("dtype", DTYPES[1:], ids=str)
def test_compiled_equals_eager_on_the_cpu_in_16_bits(group, dtype):
    compiled, eager = (run(group, dtype, "cpu", 4099, compiled) for compiled in (True, False))
    assert_same(compiled, eager, through_where(eager, dtype))


@pytest.mark.gpu
@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("group", GROUPS)
def test_cuda_equals_the_cpu(group, dtype):
    count = 2**18 + 3
    cpu = run(group, dtype, "cpu", count, compiled=False)
    assert_same(run(group, dtype, "cuda", count, compiled=False), cpu)
    assert_same(run(group, dtype, "cuda", count, compiled=True), cpu, through_where(cpu, dtype))


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_functions_are_the_librarys(dtype):
    x, y = operand(dtype, 5000, 0), operand(dtype, 5000, 1)
    renamed = {
        "rcp": torch.reciprocal,
        "mod": torch.remainder,
        "floordiv": torch.floor_divide,
        "gelu_tanh": lambda x: functional.gelu(x, approximate="tanh"),
    }
    missing = set()
    for name, op in lastbit.ops().items():
        function = (
            renamed.get(name) or getattr(torch, name, None) or getattr(functional, name, None)
        )
        if not function:
            missing.add(name)
            continue
        with lastbit.torch.enable():
            got = function(*(x, y)[: op.arity])
        assert torch.equal(bits(got), bits(getattr(lastbit, name)(*(x, y)[: op.arity]))), name
    assert missing == {"exp10", "cbrt", "fma", "to_f16", "to_bf16", "to_f32", "to_f64"}


@pytest.mark.parametrize("group", [name for name in GROUPS if name != "remainders"])
def test_formulas_agree_with_stock_f64(group):
    """Eager and compiled share each formula, so only this can show a wrong one."""
    x, y, z = (0.1 + 0.8 * torch.rand(3, 200, generator=torch.Generator().manual_seed(1))).unbind()
    for name, case in GROUPS[group].items():
        arity = case.__code__.co_argcount if hasattr(case, "__code__") else 1
        first = {"acosh": x + 1}.get(name, 8 * x - 4 if group == "activations" else x)
        exact = [each.clone().requires_grad_() for each in (first, y, z)[:arity]]
        wide = [each.detach().double().requires_grad_() for each in exact]
        with lastbit.torch.enable():
            got = case(*exact)
            got = [got, *torch.autograd.grad(got.sum(), exact, materialize_grads=True)]
        right = case(*wide)
        right = [right, *torch.autograd.grad(right.sum(), wide, materialize_grads=True)]
        for ours, theirs in zip(got, right):
            torch.testing.assert_close(ours, theirs.float(), rtol=1e-5, atol=1e-6, msg=name)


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
        with pytest.raises(RuntimeError, match="the tensor to update"):
            torch.ones(3).add_(torch.ones(2, 3))
        with pytest.raises(RuntimeError, match="cannot be stored as torch.int64"):
            torch.arange(3).mul_(0.5)
        with pytest.raises(RuntimeError, match="cannot broadcast"):
            torch.ones(2) + torch.ones(3)
        with pytest.raises(RuntimeError, match="not implemented for 'Long'"):
            functional.gelu(torch.arange(3))
        assert torch.nn.Parameter(x).data.shape == x.shape
        assert (torch.arange(3) * 2).dtype == torch.int64
    assert torch.equal(bits(out), right)
    assert torch.equal(bits(copy), right)
    assert torch.equal(bits(composite), bits(lastbit.sigmoid(x)))


def test_results_keep_the_operands_order_in_memory():
    x = torch.rand(2, 3, 4, 5).to(memory_format=torch.channels_last)
    pairs = [(x, x), (x, torch.rand(5)), (torch.rand(5).expand(x.shape), x), (x[..., ::2], 2)]
    stock = [(a * b).stride() for a, b in pairs]
    with lastbit.torch.enable():
        assert [(a * b).stride() for a, b in pairs] == stock


@pytest.mark.parametrize("optimiser", ["Adam", "AdamW", "SGD"])
def test_optimisers_agree_on_every_device_and_with_foreach(optimiser, device):
    def train(where, foreach):
        generator = torch.Generator().manual_seed(0)
        weights = [torch.randn(n, generator=generator).to(where).requires_grad_() for n in (5, 300)]
        step = getattr(torch.optim, optimiser)(weights, lr=0.01, weight_decay=0.1, foreach=foreach)
        for _ in range(5):
            for weight in weights:
                weight.grad = torch.randn(len(weight), generator=generator).to(where)
            step.step()
        return bits(torch.cat(weights).cpu())

    with lastbit.torch.enable():
        assert torch.equal(train(device, True), train("cpu", False))
