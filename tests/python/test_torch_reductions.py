"""Exact mode's sums, products, layers and ties, one operator at a time."""

import functools
import math
import warnings
from fractions import Fraction

import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional  # noqa: E402
from torch.nn.attention import SDPBackend, sdpa_kernel  # noqa: E402
from torch.nn.attention.bias import causal_lower_right  # noqa: E402
from torch_cases import bits  # noqa: E402

import lastbit  # noqa: E402
import lastbit.torch  # noqa: E402

pytestmark = pytest.mark.long
TYPES = [torch.float32, torch.bfloat16, torch.float16, torch.float64]
attention = functional.scaled_dot_product_attention


@pytest.fixture(autouse=True)
def _exact():
    """It stays on from one test to the next, which is quicker."""
    lastbit.torch.enable(strict=True)
    torch.manual_seed(0)


@pytest.fixture(autouse=True, scope="module")
def _off_at_the_end():
    yield
    lastbit.torch.disable()


def same(a, b):
    return (a.dtype, a.shape) == (b.dtype, b.shape) and torch.equal(bits(a.cpu()), bits(b.cpu()))


def cancelling(dtype, device):
    """Its sum is 1, which no order that keeps the neighbours together finds."""
    large = torch.finfo(dtype).max / 2
    return torch.tensor([large, 0.5, large, large, -large, -large, 0.5, -large], dtype=dtype).to(
        device
    )


# Each takes the terms, and as many ones.
SUMS = {
    "sum": lambda x, ones: x.sum(),
    "sum of a column": lambda x, ones: x[:, None].expand(-1, 3).sum(0)[1],
    "sum into out": lambda x, ones: torch.sum(x, 0, out=x.new_empty(0)),
    "nansum": lambda x, ones: torch.cat([x, ones * math.nan]).nansum(),
    "mean": lambda x, ones: x.mean() * 8,
    "cumsum": lambda x, ones: x.cumsum(0)[-1],
    "cumsum in place": lambda x, ones: x.clone().cumsum_(0)[-1],
    "trace": lambda x, ones: x.diag().trace(),
    "dot": torch.dot,
    "mv": lambda x, ones: x[None] @ ones,
    "mm": lambda x, ones: x[None] @ ones[:, None],
    "bmm": lambda x, ones: x[None, None] @ ones[None, :, None],
    "einsum": lambda x, ones: torch.einsum("i,i", x, ones),
    "addmm": lambda x, ones: x[:1].addmm(x[None, 1:], ones[1:, None]),
    "addmm in place": lambda x, ones: x[None, :1].clone().addmm_(x[None, 1:], ones[1:, None]),
    "addmv": lambda x, ones: x[:1].addmv(x[None, 1:], ones[1:]),
    "baddbmm": lambda x, ones: x[0].baddbmm(x[None, None, 1:], ones[None, 1:, None]),
    "addbmm": lambda x, ones: x[0].addbmm(x[1:, None, None], ones[1:, None, None]),
    "linear with gaps": lambda x, ones: functional.linear(
        x[1:].expand(2, 3, -1).transpose(0, 1), ones[None, 1:], x[:1]
    )[1, 1],
    "nll_loss": lambda x, ones: -functional.nll_loss(x[:, None], ones.long() - 1, reduction="sum"),
}


@pytest.mark.parametrize("dtype", TYPES, ids=str)
def test_a_sum_is_rounded_once(dtype, device):
    x = cancelling(dtype, device)
    found = {name: each(x, torch.ones_like(x)) for name, each in SUMS.items()}
    assert {name: (y.item(), y.dtype) for name, y in found.items()} == dict.fromkeys(
        SUMS, (1, dtype)
    )


def test_a_variance_far_from_zero(device):
    x = (torch.randn(999) / 8 + 2**20).to(device)
    values = list(map(Fraction, x.tolist()))
    mean = sum(values) / len(values)
    variance = sum((each - mean) ** 2 for each in values) / (len(values) - 1)
    assert same(x.var(), torch.tensor(float(variance)))
    assert same(x.std(), torch.tensor(math.sqrt(variance)))


@pytest.mark.parametrize("dtype", TYPES[:3], ids=str)
def test_norms_do_not_overflow_on_the_way(dtype, device):
    unit = 2.0 ** (math.frexp(torch.finfo(dtype).max)[1] - 4)
    x = torch.tensor([3 * unit, 0, -4 * unit], dtype=dtype, device=device)
    norms = [x.norm(), torch.linalg.vector_norm(x), *torch._foreach_norm([x, x.flip(0)])]
    assert [(each.item(), each.dtype) for each in norms] == [(5 * unit, dtype)] * 4
    assert [x.norm(p).item() for p in (0, 1, math.inf)] == [2, 7 * unit, 4 * unit]


@pytest.mark.parametrize("dtype", TYPES, ids=str)
def test_layers_are_the_librarys(dtype, device):
    x, weight, bias = torch.randn(3, 5, 33).to(device, dtype)
    weight, bias, targets = weight[0], bias[0], torch.tensor([3, -100, 0, 32, 7], device=device)
    assert same(x.softmax(0), lastbit.softmax(x, 0))
    assert same(x.log_softmax(1), lastbit.log_softmax(x))
    assert same(x.logsumexp(1), lastbit.logsumexp(x))
    assert same(functional.layer_norm(x, [33], weight, bias), lastbit.layer_norm(x, weight, bias))
    assert same(functional.rms_norm(x, [33], weight, 0.5), lastbit.rms_norm(x, weight, eps=0.5))
    ours = lastbit.cross_entropy(x, targets, ignore_index=-100)
    assert same(functional.cross_entropy(x, targets), ours)


def test_every_route_of_attention(device):
    q, (k, v) = torch.randn(2, 4, 6, 8, device=device), torch.randn(2, 2, 2, 6, 8, device=device)
    right = lastbit.attention(q, k, v, causal=True)
    whole = k.repeat_interleave(2, 1), v.repeat_interleave(2, 1)
    seen = torch.ones(6, 6, dtype=torch.bool, device=device).tril()
    for backend in ("MATH", "FLASH_ATTENTION", "EFFICIENT_ATTENTION", "CUDNN_ATTENTION"):
        with sdpa_kernel(getattr(SDPBackend, backend)):
            assert same(attention(q, k, v, is_causal=True, enable_gqa=True), right)
    for hidden in (-math.inf, torch.finfo(q.dtype).min):
        assert same(attention(q, *whole, q.new_zeros(6, 6).masked_fill(~seen, hidden)), right)
    assert same(attention(q[1], whole[0][1], whole[1][1], seen), right[1])
    assert same(attention(q[1, 3], k[1, 1], v[1, 1], seen), right[1, 3])
    assert same(attention(q[None].expand(3, -1, -1, -1, -1), *whole, seen)[2], right)
    assert same(attention(q[:, :, 4:], *whole, causal_lower_right(2, 6)), right[:, :, 4:])
    transformed = torch.func.vjp(lambda q: attention(q, *whole, is_causal=True), q)[0]
    assert same(transformed, right)


@pytest.mark.parametrize("length", [9, 3000])
@pytest.mark.parametrize("dtype", [*TYPES, torch.int32], ids=str)
def test_of_equal_values_the_first_comes_first(dtype, length, device):
    choices = [-2, -0.0, 0.0, 1, 1, *([math.nan, -math.nan] if dtype.is_floating_point else [])]
    x = torch.tensor(choices).to(dtype)[torch.randint(len(choices), (length,))].to(device)
    keys = [math.inf if math.isnan(each) else each for each in x.tolist()]
    rising = sorted(range(length), key=keys.__getitem__)
    falling = sorted(range(length), key=keys.__getitem__, reverse=True)
    assert x.sort().indices.tolist() == rising
    assert x.argsort(descending=True).tolist() == falling
    assert same(x.sort().values, x[rising])
    k = length * 2 // 3
    assert x.topk(k, sorted=False).indices.tolist() == falling[:k]
    assert x.topk(k, largest=False).indices.tolist() == rising[:k]
    assert x.kthvalue(k).indices == rising[k - 1]
    assert x.argmax() == x.max(0).indices == falling[0]
    assert x.nan_to_num(5).argmin() == rising[0]


def test_the_greater_zero_is_the_positive_one(device):
    x = torch.tensor([[-0.0, 0.0, -1], [0.0, -0.0, -1], [-0.0, -1, -0.0]], device=device)
    assert x.amax(1).signbit().tolist() == [False, False, True]
    assert (-x).amin(1).signbit().tolist() == [True, True, False]
    assert [x.max().signbit().item(), (-x).min().signbit().item()] == [False, True]


@pytest.mark.parametrize("dtype", TYPES, ids=str)
def test_ranges(dtype, device):
    def rounded(values):
        return torch.tensor(list(map(float, values)), dtype=torch.float64).to(dtype)

    options = {"dtype": dtype, "device": device}
    steps = rounded(Fraction(0.3) + i * Fraction(0.1) for i in range(997))
    assert same(torch.arange(0.3, 99.95, 0.1, **options), steps)
    step = Fraction((0.7 + 3) / 100)
    spaced = rounded(
        -3 + i * step if i < 50 else Fraction(0.7) - (100 - i) * step for i in range(101)
    )
    assert same(torch.linspace(-3, 0.7, 101, **options), spaced)
    assert torch.logspace(0, 2, 3, **options).tolist() == [1, 10, 100]


def test_products_counts_and_experts(device):
    x = torch.tensor([2.0**100, 3, 2.0**100, 2.0**-100, 2.0**-99], device=device)
    assert x.prod() == 6
    assert x.cumprod(0)[[1, 4]].tolist() == [3 * 2.0**100, 6]
    assert torch.tensor([0, 1, 1, 3, 4, math.nan], device=device).histc(4, 0, 3).tolist() == [
        1,
        2,
        0,
        1,
    ]
    rows, experts = torch.randn(7, 8, device=device), torch.randn(3, 8, 4, device=device)
    ends = torch.tensor([2, 2, 7], dtype=torch.int32, device=device)
    right = torch.cat([rows[:2] @ experts[0], rows[2:] @ experts[2]])
    assert same(torch._grouped_mm(rows, experts, ends), right)


def classes(x):
    return torch.tensor([1, -100, 3], device=x.device)


def labels(x):
    return torch.tensor([[3, 1, -1, 2], [2, -1, 0, 0], [0, 1, 2, -1]], device=x.device)


def heads(x):
    return x.view(1, 2, 3, 2)


@pytest.mark.parametrize(("shape", "cause"), [((1, 2), "size mismatch"), ((2,), "2D tensor")])
def test_addr_in_place_does_not_resize(shape, cause, device):
    bias, x = torch.ones(shape, device=device), torch.ones(2, device=device)
    with pytest.raises(RuntimeError, match=cause):
        bias.addr_(x, x)
    assert torch.equal(bias, torch.ones(shape, device=device))


# Each takes two tensors of the shape (3, 4).
DIFFERENTIABLE = {
    "linear": lambda x, y: functional.linear(x[None], y, y[:, 0]),
    "addmm": lambda x, y: torch.addmm(x[:, :3], x, y.T, beta=0.3, alpha=-2),
    "moments": lambda x, y: x.var(0) * y.std() + x.mean(0) + y.cumsum(1).sum(0),
    "norms": lambda x, y: x.norm(dim=0) + y.norm(3),
    "softmax": lambda x, y: x.softmax(0) * y.log_softmax(1) + x.logsumexp((0, 1)),
    "layer_norm": lambda x, y: functional.layer_norm(x, [4], y[0], y[1]),
    "rms_norm": lambda x, y: functional.rms_norm(x, [4], y[0]),
    "cross_entropy": lambda x, y: functional.cross_entropy(x * y, classes(x), label_smoothing=0.1),
    "chances": lambda x, y: functional.cross_entropy(x, y.softmax(1)),
    "nll_loss": lambda x, y: functional.nll_loss(x * y, classes(x), x.new_tensor([1, 2, 3, 4])),
    "distances": lambda x, y: functional.mse_loss(x, y) + functional.smooth_l1_loss(x, y, beta=2),
    "huber_loss": lambda x, y: functional.huber_loss(x, y, "none"),
    "binary": lambda x, y: functional.binary_cross_entropy(x.softmax(0), y.softmax(1)),
    "attention": lambda x, y: attention(heads(x), heads(y), heads(y), is_causal=True),
    "grouped attention": lambda x, y: attention(
        heads(x), heads(y)[:, :1], heads(y)[:, 1:], x[:, :3], enable_gqa=True
    ),
    "between rows": lambda x, y: torch.cdist(x, y) + torch.pdist(x, 3) + y.renorm(2, 0, 1).sum(),
    "cross": lambda x, y: torch.linalg.cross(x, y, dim=0),
    "margin": lambda x, y: functional.multi_margin_loss(x * y, classes(x).clamp(min=0), p=2),
    "labels": lambda x, y: functional.multilabel_margin_loss(x * y, labels(x)),
    "ctc": lambda x, y: functional.ctc_loss(
        torch.stack([x, y], 1).log_softmax(2), labels(x)[:2, :2].abs(), [3, 2], [2, 1]
    ),
    "order": lambda x, y: x.topk(2).values * y.sort(0).values[:, :2] + x.amax() + y.prod(),
}


@pytest.mark.parametrize("name", DIFFERENTIABLE)
def test_gradients_and_their_gradients(name, device):
    given = [torch.randn(3, 4, dtype=torch.float64, device=device).requires_grad_() for _ in "xy"]
    check = {"fast_mode": True, "check_batched_grad": False}
    # Stock has only the first derivative of these.
    once = name in ("margin", "labels")
    assert torch.autograd.gradcheck(DIFFERENTIABLE[name], given, check_forward_ad=not once, **check)
    assert once or torch.autograd.gradgradcheck(DIFFERENTIABLE[name], given, **check)


def test_a_complex_product_rounds_each_part_once(device):
    x = torch.tensor([1 + 2**-13 + 1j], device=device)
    assert (x * x).item() == complex(2**-12 + 2**-26, 2 + 2**-12)
    assert torch.polar(x.imag * 2, x.imag).real == 2 * lastbit.cos(x.imag)


def test_autocast_on_the_cpu_follows_cudas_rule(device):
    x = torch.ones(2, 2, dtype=torch.bfloat16, device=device)
    with torch.autocast(device, torch.bfloat16):
        widened = [x.softmax(0), x.sum(), x.exp(), x**2, functional.layer_norm(x, [2])]
        widened += [functional.rms_norm(x, [2]), functional.cross_entropy(x, x[0].long())]
        narrowed = [x.float() @ x[0].float(), x.var(), functional.pad(x, (1, 1), "reflect")]
    assert {each.dtype for each in widened} == {torch.float32}
    assert {each.dtype for each in narrowed} == {torch.bfloat16}


def test_the_rule_has_every_operator_that_cuda_casts_and_the_cpu_can_run():
    has = torch._C._dispatch_has_kernel_for_dispatch_key
    names = torch._C._dispatch_get_all_op_names()
    only = [
        n
        for n in names
        if n.startswith("aten::") and has(n, "AutocastCUDA") > has(n, "AutocastCPU")
    ]
    assert [n for n in only if not any(word in n for word in ("cudnn", "_thnn", "flash"))] == []


def test_bad_arguments_get_pytorchs_errors():
    x = torch.ones(2, 3)
    with pytest.raises(RuntimeError, match="cannot be multiplied"):
        x @ x
    for loss in (functional.cross_entropy, functional.nll_loss):
        with pytest.raises(IndexError, match="Target 3 is out of bounds"):
            loss(x, torch.tensor([0, 3]))
    with pytest.raises(IndexError, match="Dimension out of range"):
        x.softmax(2)


def test_what_is_not_covered_is_named_once(device):
    x = torch.eye(3, device=device)
    lastbit.torch.enable()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        inverses = [torch.linalg.inv(x @ x) for _ in range(3)]
    (warning,) = caught
    assert warning.category is lastbit.torch.UncoveredWarning
    assert "linalg_inv" in str(warning.message)
    assert __file__ in str(warning.message)
    assert torch.equal(inverses[2], x)


def test_stock_reductions_on_request(device):
    x = torch.randn(64, 300, device=device)
    product, ours = functools.partial(torch.mm, x, x.T), x @ x.T
    lastbit.torch.disable()
    theirs = product()
    with lastbit.torch.enable(reductions="stock"), warnings.catch_warnings():
        warnings.simplefilter("error")
        assert same(product(), theirs)
        assert same(x.exp(), lastbit.exp(x))
        assert lastbit.torch.uncovered(product) == {"aten.mm": 1}
    assert not same(ours, theirs)
    with pytest.raises(ValueError, match='"exact" or "stock"'):
        lastbit.torch.enable(reductions="fast")
    with pytest.raises(ValueError, match="no exact reductions"):
        lastbit.torch.enable("vendor", reductions="exact")


def test_kernels_that_lean_on_stocks_work_when_enabled_again(device):
    for _ in range(2):
        lastbit.torch.disable()
        lastbit.torch.enable(strict=True)
        x = torch.zeros(3, device=device)
        assert x.index_copy_(0, x.new_ones(1).long(), x.new_ones(1)).tolist() == [0, 1, 0]
