"""Exact mode's writes by index, embeddings and segments."""

import itertools
import math
import random
import subprocess
import sys
import warnings

import pytest

torch = pytest.importorskip("torch")

from test_torch_reductions import TYPES, cancelling, same  # noqa: E402
from torch.nn import functional  # noqa: E402

import lastbit.torch  # noqa: E402
from lastbit.torch._operators import indexed, places  # noqa: E402

pytestmark = pytest.mark.long


@pytest.fixture(autouse=True, scope="module")
def _off_at_the_end():
    yield
    lastbit.torch.disable()


def gradient(function, x, dy):
    leaf = x.detach().requires_grad_()
    return torch.autograd.grad(function(leaf), leaf, dy)[0]


def bag(weight, index, **options):
    return functional.embedding_bag(index[None], weight, mode="sum", **options)


# Each takes the terms, a zero for each as an index, and a tensor that holds one zero.
SUMS = {
    "index_add": lambda x, i, z: z.index_add(0, i, x),
    "index_add with a base": lambda x, i, z: x[:1].clone().index_add_(0, i[1:].int(), x[1:]),
    "index_add with alpha": lambda x, i, z: z.index_add(0, i, x / 2, alpha=2),
    "index_add into out": lambda x, i, z: torch.index_add(z, 0, i, x, out=z.new_empty(0)),
    "scatter_add": lambda x, i, z: z.scatter_add(0, i, x),
    "scatter": lambda x, i, z: z.scatter_(0, i, x, reduce="add"),
    "scatter_reduce": lambda x, i, z: (z + 5).scatter_reduce(0, i, x, "sum", include_self=False),
    "index_reduce": lambda x, i, z: z.index_reduce(0, i, x, "mean", include_self=False) * 8,
    "index_put": lambda x, i, z: z.index_put((i - 1,), x, accumulate=True),
    "_unsafe_index_put": lambda x, i, z: torch.ops.aten._unsafe_index_put(z, [i], x, True),
    "put": lambda x, i, z: z.put(i, x, accumulate=True),
    "gather": lambda x, i, z: gradient(lambda t: t.gather(0, i), z, x),
    "index_select": lambda x, i, z: gradient(lambda t: t.index_select(0, i), z, x),
    "index": lambda x, i, z: gradient(lambda t: t[i], z, x),
    "take": lambda x, i, z: gradient(lambda t: t.take(i), z, x),
    "unfold": lambda x, i, z: gradient(lambda t: t.unfold(0, 8, 1), z.repeat(15), x.diag().flip(1))[
        7:8
    ],
    "embedding": lambda x, i, z: gradient(lambda t: functional.embedding(i, t[None])[:, 0], z, x),
    "embedding_bag": lambda x, i, z: bag(x[:, None], i.new_tensor(range(8)))[0],
    "its gradient": lambda x, i, z: gradient(
        lambda t: bag(t[None], i, per_sample_weights=x[None])[0], z, z + 1
    ),
    "bincount": lambda x, i, z: i.bincount(x).to(x.dtype),
    "segment_reduce": lambda x, i, z: torch.segment_reduce(x, "sum", lengths=i[:1] + 8),
}


@pytest.mark.parametrize("dtype", TYPES)
def test_what_meets_at_a_place_is_one_sum(dtype, device):
    lastbit.torch.enable(strict=True)
    x = cancelling(dtype, device)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that some of them are deprecated, or in beta
        got = {name: f(x, x.new_zeros(8).long(), x.new_zeros(1)) for name, f in SUMS.items()}
    assert [name for name in got if not same(got[name], x.new_ones(1))] == []


def cases(device):
    """Functions of x, of the shape (5, 6, 9), and y, of the shape (7, 8, 9)."""
    seeded = random.Random(1)

    def index(size, *shape):
        drawn = seeded.choices(range(size), k=math.prod(shape))
        return torch.tensor(drawn, device=device).view(shape)

    one, four, full = index(6, 8), index(5, 4), index(6, 4, 8, 7)
    rows, across = index(6, 4, 8, 1).expand(4, 8, 9), index(9, 5, 1, 9).expand(5, 6, 9)
    mask, words, offsets = index(2, 5, 6).bool(), index(5, 7), one.new_tensor([0, 0, 3, 7])
    pairs = index(5, 7, 1) - 5, index(9, 8)
    lengths, bounds = one.new_tensor([3, 0, 4]), index(9, 7, 4).sort().values
    yield lambda x, y: x.index_add(1, one, y[:5], alpha=-1.5)
    yield lambda x, y: x.mT.clone().index_add_(-1, one, y[:5].mT)
    yield lambda x, y: x[0, 0, 0].index_add(0, one[0] * 0, y[0, 0, 0])
    yield lambda x, y: x.index_add(0, one[:0], x[:0])
    for axis, where in [(1, full), (1, rows), (-1, across), (0, full[:0])]:
        yield lambda x, y, a=axis, i=where: x.scatter_add(a, i, y[tuple(map(slice, i.shape))])
    yield (
        lambda x, y: x.permute(2, 1, 0).clone().scatter_add_(1, full[..., :5], y.detach())
        * y[0, 0, 0]
    )
    yield lambda x, y: x.scatter(1, full, 2.5) + y[:5, :6]
    for how, own in itertools.product(["sum", "mean", "amax", "amin"], [False, True]):
        yield lambda x, y, h=how, s=own: x.scatter_reduce(1, full, y[:4, :, :7], h, include_self=s)
        if how != "sum":
            yield lambda x, y, h=how, s=own: x.index_reduce(1, one, y[:5], h, include_self=s)
    yield lambda x, y: x.index_put((four,), y[:4, :6], accumulate=True)
    yield lambda x, y: x.index_put((mask,), y[0, 0], accumulate=True)
    yield lambda x, y: x.index_put((four.cpu(), four), y[0, 0, 0], accumulate=True)
    yield lambda x, y: x[pairs[0], :, pairs[1]] * y[..., :6]
    yield lambda x, y: x[:, one[:7, None], pairs[1]] * y[..., 0]
    yield lambda x, y: x[four[0]] * y[0, 0]
    yield lambda x, y: x.mT.put(full[0] - 3, y[..., 0], accumulate=True)
    yield lambda x, y: x.unfold(1, 3, 2) * y[0, 0, :3]
    yield lambda x, y: functional.embedding(words, x[:, 0], 2) * y[:, 0]
    for mode, last in itertools.product(["sum", "mean", "max"], [False, True]):
        yield lambda x, y, m=mode, e=last: y[0, 0] * functional.embedding_bag(
            words,
            x[:, 0],
            offsets,
            mode=m,
            per_sample_weights=y[:, 0, 0] if m == "sum" else None,
            include_last_offset=e,
            padding_idx=None if e else 2,
        )
    for how in ["sum", "mean", "max"]:
        yield lambda x, y, h=how: torch.segment_reduce(y, h, lengths=lengths, initial=1) * x[0, 0]
    yield lambda x, y: torch.segment_reduce(y, "sum", offsets=bounds, axis=1) * x[0, 0]
    yield lambda x, y: functional.embedding(words, x[:, 0], scale_grad_by_freq=True) * y[:, 0]
    yield lambda x, y: functional.embedding(words, x[:, 0] + 0, max_norm=2.8) * y[:, 0]


def results(device, dtype):
    """Each case's value, and its gradients."""
    seeded = random.Random(2)
    given = [
        torch.tensor([seeded.gauss(0, 1) for _ in range(a * b * 9)], dtype=dtype).view(a, b, 9)
        for a, b in [(5, 6), (7, 8)]
    ]
    found = []
    for case in cases(device):
        x, y = (each.to(device, copy=True).requires_grad_() for each in given)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            out = case(x, y)
        gradients = torch.autograd.grad(out, (x, y), out.detach(), materialize_grads=True)
        found.append([each.detach().cpu() for each in (out, *gradients)])
    return found


def test_values_and_gradients_are_close_to_stocks():
    lastbit.torch.disable()
    expected = results("cpu", torch.float64)
    lastbit.torch.enable(strict=True)
    got = results("cpu", torch.float64)
    lastbit.torch.disable()
    torch.testing.assert_close(got, expected, rtol=1e-12, atol=1e-12)


@pytest.mark.gpu
@pytest.mark.parametrize("dtype", TYPES)
def test_cuda_has_the_bits_of_the_cpu(dtype):
    lastbit.torch.enable(strict=True)
    pairs = enumerate(zip(results("cuda", dtype), results("cpu", dtype)))
    assert [number for number, pair in pairs if not all(map(same, *pair))] == []


@pytest.mark.parametrize("dtype", [torch.float32, torch.int32])
@pytest.mark.parametrize("size", [50, 2**21])
def test_the_last_value_wins(size, dtype, device):
    lastbit.torch.enable(strict=True)
    values = torch.arange(60_000, device=device).to(dtype)
    index, x = values.long() % 3 * 20, values.new_zeros(size)
    expected = x.clone()
    expected[:60:20] = values[-3:]
    assigned, square = x.clone(), x.view(2, -1).clone()
    assigned[index] = values
    rows = [each.view(2, -1) for each in (index // 2, values)]
    indexed._write(indexed._replace, places.scattered(square, 1, *rows))
    written = x.scatter(0, index, values), x.index_copy(0, index, values), x.put(index, values)
    assert all(torch.equal(each, expected) for each in (assigned, *written))
    assert torch.equal(square[:, :30:10], rows[1][:, -3:])
    assert torch.equal(square, x.view(2, -1).scatter(1, *rows))


def test_only_named_places_change_and_a_maximum_has_one_zero(device):
    lastbit.torch.enable(strict=True)
    x, index = torch.tensor([-0.0, -0.0], device=device), torch.tensor([1, 1], device=device)
    expected = torch.tensor([-0.0, 0.0])
    assert same(x.index_add(0, index, x), expected)
    for zeros in (expected, expected.flip(0)):
        assert same(x.scatter_reduce(0, index, zeros.to(device), "amax"), expected)


BAD = [
    "x.index_add_(0, i[0], x[:2])",
    "x.scatter_add_(1, i, x)",
    "x.index_put_((i[1], i[0]), x[0, 0], accumulate=True)",
    "x.index_copy_(0, i[0], x[:2].clone())",
    "x.put_(i * 3, x[:2, :2].clone(), accumulate=True)",
    "torch.ops.aten.embedding_dense_backward(x[:2], i[0], 3, -1, False)",
]
START = "x, i = torch.ones(3, 3, device=device), torch.tensor([[0, 3], [0, 0]], device=device)\n"


@pytest.mark.parametrize("call", BAD)
def test_a_bad_index_is_an_error(call):
    lastbit.torch.enable(strict=True)
    names = {"torch": torch, "device": "cpu"}
    with pytest.raises((IndexError, RuntimeError), match=r"out of (range|bounds)"):
        exec(START + call, names)
    assert names["x"].eq(1).all()


@pytest.mark.gpu
@pytest.mark.parametrize("call", BAD[:3])
def test_a_bad_index_stops_a_gpu(call):
    program = f"import torch, lastbit.torch\nlastbit.torch.enable()\ndevice = 'cuda'\n{START}{call}"
    ran = subprocess.run(
        [sys.executable, "-c", f"{program}\nx.cpu()"], capture_output=True, text=True, check=False
    )
    assert "device-side assert" in ran.stderr


@pytest.mark.gpu
def test_a_graph_can_capture_them():
    lastbit.torch.enable(strict=True)
    x, index = torch.randn(64, 32, device="cuda"), torch.arange(64, device="cuda") % 5

    def work():
        added = x.index_add(0, index, x).index_put((index,), x, accumulate=True)
        return added.index_copy(0, index + 9, x).scatter_add(1, index[:, None].repeat(1, 4), x)

    work()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        captured = work()
    index.copy_(index * index)
    graph.replay()
    assert same(captured, work())
