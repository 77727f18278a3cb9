"""Whatever a function does, compiled it gives eager's bits."""

import asyncio
import copy

import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional  # noqa: E402
from torch.nn.attention.flex_attention import create_block_mask, flex_attention  # noqa: E402
from torch.utils._pytree import tree_leaves  # noqa: E402
from torch.utils.checkpoint import checkpoint  # noqa: E402
from torch_cases import bits, operand  # noqa: E402

import lastbit.torch  # noqa: E402

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("fresh_torch")]


@pytest.fixture(params=["exact", "vendor"])
def enabled(request):
    lastbit.torch.enable(request.param)


@pytest.fixture
def vendor():
    lastbit.torch.enable("vendor")


def random(*shape, device, **options):
    return torch.randn(*shape, device=device, requires_grad=True, **options)


def assert_equal(got, expected):
    got, expected = tree_leaves(got), tree_leaves(expected)
    assert [(t.dtype, t.shape) for t in got] == [(t.dtype, t.shape) for t in expected]
    assert [at for at, (a, b) in enumerate(zip(got, expected)) if not bits(a).equal(bits(b))] == []


def assert_compiles_alike(function, *operands, around=lambda f, *given: f(*given), **options):
    """`around` is eager code that calls the function. Compares results, gradients and operands."""

    def run(function):
        given = copy.deepcopy(operands)
        torch.manual_seed(0)
        results = tree_leaves(around(function, *given))
        if needed := [result for result in results if result.requires_grad]:
            torch.autograd.backward(needed, [torch.randn_like(result) for result in needed])
        gradients = [each.grad for each in given if each.grad is not None]
        return results, gradients, given, torch.rand(3, device=given[0].device)

    assert_equal(run(torch.compile(function, **{"fullgraph": True, **options})), run(function))


def test_operations_without_a_formula(enabled, device):
    def function(tiny, huge, large):
        return functional.elu(tiny), huge.acosh(), large.to(torch.float8_e4m3fn)

    given = [(-(2**-26), torch.float32), (1e180, torch.float64), (500, torch.float32)]
    tiny, huge, large = (torch.full((40,), v, dtype=dtype, device=device) for v, dtype in given)
    assert_compiles_alike(function, tiny, huge, large)
    assert torch.compile(function)(tiny, huge, large)[1].isfinite().all()


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float64], ids=str)
def test_choices_keep_signed_zeros_and_round_their_constants(enabled, dtype, device):
    def function(x, y):
        chosen = [x.relu(), x.abs(), x.clamp(0.1, 0.7), x.clamp(min=0), torch.maximum(x, y)]
        chosen += [torch.minimum(x, y), functional.leaky_relu(x), x.clamp(max=-0.0)]
        chosen += [torch.where(x > 0.1, x, -0.0), x.masked_fill(x == 0.3, 0.1)]
        chosen += [torch.where(torch.full_like(x, 0.1) == y, x, 1e-40), torch.cat([x, y])]
        return [torch.where(each.isnan(), 7, each) for each in chosen]

    x, y = (operand(dtype, 4099, seed).to(device) for seed in range(2))
    x[:20], y[10:30] = 0.1, 0.1
    assert_compiles_alike(function, x, y)


def test_an_operation_that_inductor_would_lower_runs_eagers_kernel(vendor, device, monkeypatch):
    """As one of a later PyTorch would."""
    from torch._inductor.lowering import lowerings

    monkeypatch.setitem(lowerings, torch.ops.aten.mish.default, lambda x: x)
    assert_compiles_alike(functional.mish, random(50, device=device))


def test_sums_see_eagers_strides_and_addresses(enabled, device):
    def function(x, w):
        y = (x.t() * 3).t()
        return y[:, 1:].sum(1), y.t().sum(1), y[:, 3:].clone().sum(1), y[1:, ::2] @ w.t()[1:501]

    assert_compiles_alike(function, random(67, 1000, device=device), random(9, 600, device=device))


def test_an_input_that_loses_its_alignment(vendor, device):
    compiled, x = torch.compile(lambda x: x.sum()), torch.randn(100_003, device=device)
    for start in range(4):
        assert_equal(compiled(x[start : start + 100_000]), x[start : start + 100_000].sum())


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize(
    "use", [torch.sum, torch.t, lambda y: torch.cat([y, y], 1)], ids=["expanded", "t", "sliced"]
)
def test_gradients_that_arrive_with_other_strides(vendor, use, dynamic, device):
    given = [random(*shape, device=device) for shape in [(301, 70), (130, 70), (130,)]]
    assert_compiles_alike(
        lambda x, w, b: functional.linear(x.tanh(), w, b),
        *given,
        around=lambda f, *given: use(f(*given)).contiguous(),
        dynamic=dynamic,
    )


@pytest.mark.gpu
def test_an_expanded_gradient_under_cuda_graphs(vendor):
    layer, x = torch.nn.Linear(70, 130).cuda(), torch.randn(301, 70, device="cuda")
    compiled = torch.compile(layer, mode="reduce-overhead")
    for _ in range(4):
        x = x.cos()
        assert_equal(*(torch.autograd.grad(f(x).sum(), layer.weight) for f in (compiled, layer)))


def test_an_input_that_is_also_used_outside(vendor, device):
    def around(function, x, w):
        y = x.exp()
        return function(y, w) + function(y.cos(), w) + y.sin()

    given = random(33, 33, device=device), random(33, 33, device=device)
    assert_compiles_alike(lambda y, w: (y * y + y.tanh()) @ w @ w.t(), *given, around=around)


def test_random_numbers_come_in_the_programs_order(device):
    """One mode follows the other, since on CUDA they lay out dropout's gradient differently."""

    def function(x):
        early, unused, late = torch.rand_like(x), torch.randn_like(x), torch.rand_like(x)  # noqa: F841
        return (x * late).exp(), functional.dropout(x.t(), 0.3), early * x

    for mode in ("exact", "vendor"):
        lastbit.torch.enable(mode)
        assert_compiles_alike(function, random(31, 17, device=device))


@pytest.mark.parametrize("step", [1, 2])
def test_an_embeddings_max_norm_scales_each_row_once(vendor, step, device):
    whole = torch.full((4, 4 * step), 4.0, device=device)
    indices = torch.tensor([[0, 2]] * 4096, device=device)
    torch.nn.functional.embedding(indices, whole[:, ::step], max_norm=2.0)
    expected = torch.full_like(whole, 4.0)
    expected[::2, ::step] = 1.0
    assert_equal(whole, expected)


def test_dropout_in_a_recurrent_layer(vendor, device):
    layer = torch.nn.LSTM(16, 16, 2, dropout=0.3).to(device)

    def steps(wrap):
        torch.manual_seed(0)
        after = wrap(lambda y: y.exp() * 3)
        return [after(layer(x)[0]) for _ in range(3)]

    x = torch.randn(9, 4, 16, device=device)
    assert_equal(steps(torch.compile), steps(lambda function: function))
    assert lastbit.torch.first_difference(layer, x, against="itself") is None


@pytest.mark.parametrize("inside", [False, True], ids=["backward outside", "backward inside"])
def test_a_shared_weight_under_autocast(vendor, inside, device):
    def function(x, w):
        y = functional.linear(functional.linear(x, w).tanh(), w)
        with torch.autocast(device, enabled=False):
            return y.float() @ w

    def around(function, *given):
        with torch.autocast(device, torch.bfloat16):
            return function(*given)

    given = random(20, 64, device=device), random(64, 64, device=device)
    with torch.autocast(device, torch.bfloat16, enabled=inside):
        assert_compiles_alike(function, *given, around=around)


def test_gradients_that_eager_finds_by_looking_at_the_data(vendor, device):
    def function(x, value):
        filled = [x.masked_fill(x > 0, each) for each in (value, value.detach())]
        return x.prod(1), x.cumprod(0), x.max(), x.median(), x.det(), filled

    assert_compiles_alike(function, random(30, 30, device=device), random((), device=device))


@pytest.mark.parametrize("recording", [False, True])
def test_products_fold_their_batches_as_in_eager(vendor, recording, device):
    def function(x, one, w):
        return (
            x @ one,
            x @ one.detach(),
            one.detach() @ x.mT,
            functional.linear(x.transpose(0, 1), w),
        )

    given = [random(*shape, device=device) for shape in [(5, 7, 300), (1, 300, 300), (9, 300)]]
    with torch.set_grad_enabled(recording):
        assert_compiles_alike(function, *given)


def test_checkpointing_around_attention(enabled, device):
    def attend(x):
        return functional.dropout(functional.scaled_dot_product_attention(x, x * 2, x), 0.2)

    x = random(2, 2, 40, 16, device=device)
    assert_compiles_alike(lambda x: checkpoint(attend, x.sin(), use_reentrant=False).exp(), x)


def test_cond(enabled, device):
    def function(x):
        return torch.cond(x.sum() > 0, lambda x: x.exp().softmax(0), lambda x: x.sin() / 3, (x,))

    x = torch.rand(100, device=device)
    for sign in (1, -1):
        assert_compiles_alike(function, (sign * x).requires_grad_())


@pytest.mark.filterwarnings("ignore:flex_attention called without")
def test_flex_attention(enabled, device):
    mask = create_block_mask(lambda b, h, i, j: i >= j, None, None, 128, 128, device)

    def function(q, k, v):
        return flex_attention(q, k, v, lambda score, *_: (score / 3).tanh(), mask)

    # PyTorch has no gradient for it on the CPU.
    given = [torch.randn(1, 2, 128, 16, device=device) for _ in range(3)]
    assert_compiles_alike(function, *(each.requires_grad_(device == "cuda") for each in given))


def test_writes_to_inputs(enabled, device):
    def function(cache, x, at):
        before = cache * 2
        cache[at] += x
        cache.index_copy_(0, at + 1, x.exp())
        cache[:, 1:3].addcmul_(x[0, :2], x[1, :2], value=0.3)
        return before, cache.sum(0)

    at = torch.tensor([0, 4], device=device)
    assert_compiles_alike(function, *(torch.randn(n, 9, device=device) for n in (8, 2)), at)


def test_memory_that_eagers_kernel_returns_is_not_written_over(enabled, device):
    def function(cache, x, at):
        cache.index_copy_(0, at, x)
        y = cache.softmax(0)
        whole = y.view(torch.int32)
        return (cache * 2).sum(0), (y * 3).sum(0), (whole > 0).sum(0), y.sum(1)

    at = torch.tensor([0, 4], device=device)
    assert_compiles_alike(function, *(torch.randn(n, 9, device=device) for n in (8, 2)), at)


def test_a_write_through_a_view_of_a_tensor_with_gaps(enabled, device):
    def function(x, diagonal):
        return x.diagonal_scatter(diagonal), x.as_strided_scatter(diagonal, [4], [2], 1)

    given = torch.randn(4, 4, 2, device=device)[..., 1], torch.randn(4, device=device)
    assert_compiles_alike(function, *given)


def test_numbers_and_tensors_on_the_cpu(enabled, device):
    def function(x, number):
        table = torch.arange(50).float().exp().log1p().to(x.device, x.dtype)
        return x * number.sinh() + table, (x * 3).to("cpu", torch.float32)

    assert_compiles_alike(function, random(50, device=device, dtype=torch.half), torch.tensor(0.3))


def test_the_mode_reaches_out_of_the_task_that_set_it(device):
    async def enable():
        lastbit.torch.enable()

    asyncio.run(enable())
    given = torch.randn(3, 1000, device=device).bfloat16().unbind()
    assert_compiles_alike(lambda x, y, z: x.clone().addcmul_(y, z, value=0.3), *given)
    lastbit.torch.disable()
    assert lastbit.torch.mode() is None


def test_a_compiled_step_with_its_optimiser(enabled, device):
    def train(wrap):
        torch.manual_seed(0)
        model, x = torch.nn.Linear(30, 30).to(device), torch.randn(8, 30, device=device)
        optimiser = torch.optim.AdamW(model.parameters())

        def step():
            optimiser.zero_grad()
            model(x).square().mean().backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 0.1)
            optimiser.step()

        run = wrap(step)
        for _ in range(4):
            run()
        return list(model.parameters())

    assert_equal(train(torch.compile), train(lambda step: step))


@pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last], ids=str)
@pytest.mark.parametrize("dynamic", [False, True])
def test_image_layers(vendor, layout, dynamic, device):
    torch.manual_seed(0)
    nn = torch.nn
    layers = [
        nn.Conv2d(8, 8, 3),
        nn.BatchNorm2d(8),
        nn.Upsample(scale_factor=2),
        nn.Hardshrink(),
        nn.GroupNorm(2, 8),
    ]
    layers += [nn.InstanceNorm2d(8, affine=True), nn.BatchNorm2d(8).eval(), nn.MaxPool2d(2)]
    model = nn.Sequential(*layers).to(device, memory_format=layout)
    x = torch.randn(4, 8, 13, 13, device=device).contiguous(memory_format=layout)

    def run(wrap):
        mine = copy.deepcopy(model)
        y = wrap(mine)(x)
        y.backward(y.detach().cos())
        return y, [each.grad for each in mine.parameters()], list(mine.buffers())

    assert_equal(run(lambda m: torch.compile(m, dynamic=dynamic)), run(lambda m: m))
