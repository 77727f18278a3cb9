"""Sums and products of torch tensors: their bits, gradients, tracing and streams."""

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from sum_cases import CASES, integers  # noqa: E402
from test_tensors import TRACERS, same  # noqa: E402

import lastbit  # noqa: E402

pytestmark = pytest.mark.long


def normal(*shape, dtype=torch.float32, device="cpu"):
    generator = torch.Generator().manual_seed(sum(shape))
    return torch.randn(shape, generator=generator).to(device, dtype)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
def test_numpys_conventions(dtype, device):
    rng = np.random.default_rng(0)
    for name, (ours, theirs, shapes) in CASES.items():
        wide = [integers(rng, shape) for shape in shapes]
        got = ours(*(torch.tensor(x).to(device, dtype) for x in wide))
        assert (got.device.type, got.dtype) == (device, dtype), name
        assert same(got, torch.tensor(theirs(*wide) + 0.0).to(dtype)), name


@pytest.mark.parametrize("name", CASES)
def test_each_gradient_is_the_derivative(name):
    ours, _, shapes = CASES[name]
    given = [normal(*shape, dtype=torch.float64).requires_grad_() for shape in shapes]
    assert torch.autograd.gradcheck(ours, given, fast_mode=True)
    assert torch.autograd.gradgradcheck(ours, given, fast_mode=True)
    assert ours(*(each.to("meta") for each in given)).shape == ours(*given).shape


def test_a_gradient_is_rounded_once(device):
    """The terms that cancel lie in different members of the batch."""
    terms = torch.tensor([2.0**100, 1, 2**-8, -(2.0**100), 2**-100], device=device)
    ones = torch.ones(5, 1, 1, dtype=torch.bfloat16, device=device)
    weight, bias, other, scale = (ones[0].clone().requires_grad_() for _ in range(4))
    lastbit.matmul(ones, weight, bias=bias, dtype=torch.float32).backward(terms.view(5, 1, 1))
    lastbit.vecdot(ones, other, dtype=torch.float32).backward(terms.view(5, 1))
    lastbit.mul(ones, scale).backward(terms.view(5, 1, 1).bfloat16())
    assert [each.grad.item() for each in (weight, bias, other, scale)] == [1 + 2**-7] * 4


def test_views_and_out(device):
    x = normal(30, 40, device=device)
    right = torch.from_numpy(lastbit.matmul(x.cpu().numpy().T, x.cpu().numpy()))
    assert same(lastbit.matmul(x.T, x), right)
    assert same(lastbit.matmul(x.T, torch._neg_view(-x)), right)
    out = torch.zeros(40, 2, dtype=torch.float64, device=device)
    lastbit.sum(x[::2], 0, out=out[:, 1])
    assert same(out[:, 1], lastbit.sum(x[::2].double().cpu(), 0))
    indices = torch.arange(60, device=device) % 7
    assert same(lastbit.index_sum(x, indices[::2], 7), lastbit.index_sum(x, indices[::2] + 0, 7))


class Calls(torch.nn.Module):
    def forward(self, x):
        square = lastbit.matmul(x.T, lastbit.cumsum(x, 0), bias=lastbit.mean(x, 0))
        pairs = lastbit.index_sum(square, torch.arange(5, device=x.device) // 2, 3)
        return lastbit.sum(lastbit.vecdot(pairs, lastbit.sum_squares(x, 0)), keepdims=True)


def with_gradient(model, x):
    x = x.clone().requires_grad_()
    result = model(x)
    return torch.cat([result.flatten(), torch.autograd.grad(result.sum(), x)[0].flatten()])


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", [name for name in TRACERS if name != "vmap"])
def test_a_call_is_traced_with_its_gradient(name):
    x = normal(7, 5)
    assert same(with_gradient(TRACERS[name](Calls(), x + 1), x), with_gradient(Calls(), x))


def test_inductor_compiles_it_once_for_any_size(device):
    compiled = torch.compile(Calls(), fullgraph=True, dynamic=True)
    for rows, stance in ((7, "default"), (300, "fail_on_recompile")):
        x = normal(rows, 5, device=device)
        with torch.compiler.set_stance(stance):
            assert same(with_gradient(compiled, x), with_gradient(Calls(), x.cpu()))


@pytest.mark.filterwarnings("ignore:There is a performance drop")
def test_vmap():
    x = normal(3, 7, 5)
    assert same(torch.vmap(Calls())(x), torch.stack([Calls()(each) for each in x]))


@pytest.mark.gpu
def test_runs_on_the_current_stream_without_waiting():
    stream, x = torch.cuda.Stream(), normal(300, 5, device="cuda")
    right = Calls()(x + 3)
    x.clone().add_(3)
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        Calls()(x)
        torch.cuda._sleep(10**9)
        got = Calls()(x.add_(3))
        assert not stream.query()
    stream.synchronize()
    assert same(got, right)


@pytest.mark.gpu
def test_a_cuda_graph_captures_it():
    def work(x):
        return torch.cat([Calls()(x[:, :5]), lastbit.exp(lastbit.matmul(x, x)).flatten()])

    x, graph = normal(300, 300, device="cuda"), torch.cuda.CUDAGraph()
    work(x)
    with torch.cuda.graph(graph):
        result = work(x)
    for scale in (0.5, 2.0**-70):
        x.mul_(scale)
        graph.replay()
        assert same(result, work(x.cpu()))


@pytest.mark.gpu
def test_more_than_2_to_the_31_results():
    count = 2**31 + 2**12
    x = torch.zeros(count, dtype=torch.float16, device="cuda")
    x[[5, 2**31 - 1, 2**31 + 7]] = 1
    running = lastbit.cumsum(x)
    assert running[[4, 5, 2**31 - 2, 2**31 + 6, -1]].tolist() == [0, 1, 1, 2, 3]
    assert lastbit.dot(x, running).item() == 6
    assert lastbit.add(x, running)[2**31 + 7].item() == 4


X = torch.ones(3, 3)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lastbit.sum(X.int()), "not torch.int32"),
        (lambda: lastbit.sum(X, dtype=np.float32), "but dtype is"),
        (lambda: lastbit.sum(X.to_sparse()), "dense tensors"),
        (lambda: lastbit.sum(X, 0, out=X), r"but out has \(3, 3\)"),
        (lambda: lastbit.sum(X, 0, out=X[0], dtype=torch.half), "but out is torch.float32"),
        (lambda: lastbit.matmul(X.numpy(), X), "but not ndarray"),
        (lambda: lastbit.matmul(X, X.half()), "operands of one type"),
        (lambda: lastbit.matmul(X, X.to("meta")), "on one device"),
        (lambda: lastbit.index_sum(X, X[0], 3), "integers as indices"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises(lastbit.Error, match=cause):
        call()
