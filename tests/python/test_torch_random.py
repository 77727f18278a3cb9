"""Exact mode's random numbers: their distributions, their state, and their bits on each device."""

import hashlib
import math
import subprocess
import sys

import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional, init  # noqa: E402
from torch.utils.checkpoint import checkpoint  # noqa: E402

import lastbit.torch  # noqa: E402
from lastbit.torch._operators import generators  # noqa: E402

pytestmark = pytest.mark.long
FLOATS = [torch.float32, torch.bfloat16, torch.float16, torch.float64]


@pytest.fixture(scope="module", autouse=True)
def _exact():
    with lastbit.torch.enable(strict=True):
        yield
    torch.compiler.reset()


def same(first, second):
    return all(torch.equal(a.cpu(), b.cpu()) for a, b in zip(first, second, strict=True))


def every_draw(device, dtype):
    x = torch.rand(6, 5, 7, device=device, dtype=dtype)
    made = {"device": device, "dtype": dtype}
    yield from (x, torch.randn(33, **made), torch.rand_like(x.mT), torch.randn_like(x))
    for name in ("uniform_", "normal_", "exponential_", "log_normal_", "cauchy_", "random_"):
        yield getattr(x.clone(), name)()
    yield from (x.clone().geometric_(0.2), x.clone().bernoulli_(0.3), x.bernoulli())
    yield torch.bernoulli(x, out=x.new_empty(0))
    yield from (torch.normal(x, 2.0), torch.normal(1.0, x), torch.normal(x, x[0]))
    yield from (torch.normal(1.0, 2.0, (9,), **made), torch.randint(-5, 999, (40,), **made))
    yield from (torch.randint_like(x, 9, dtype=torch.uint8), torch.randperm(50, device=device))
    yield from (torch.multinomial(x[0], n, replaces) for n in (1, 4) for replaces in (False, True))
    for name in ("dropout", "dropout1d", "alpha_dropout", "feature_alpha_dropout"):
        yield getattr(functional, name)(x, 0.3, True)
    yield functional.dropout(x.mT.clone(), 0.3, inplace=True)
    yield from (init.kaiming_uniform_(x.clone()), init.xavier_normal_(x.clone()))
    yield from (init.orthogonal_(x.clone()), init.sparse_(x[0].clone(), 0.4))
    yield x.erfinv()
    yield torch.ops.lastbit.random_key(x)


def test_every_draw_keeps_its_bits(device):
    digest = hashlib.sha256()
    torch.manual_seed(16)
    for drawn in (each for dtype in FLOATS for each in every_draw(device, dtype)):
        digest.update(bytes(drawn.cpu().flatten().view(torch.uint8).tolist()))
    assert digest.hexdigest()[:16] == "3faf47219aa7b780"


def normal_cdf(x):
    return (1 + (x / math.sqrt(2)).erf()) / 2


DISTRIBUTIONS = {
    "uniform": (lambda x: x.uniform_(-1, 3), lambda x: (x + 1) / 4, 1, 4 / 3),
    "normal": (lambda x: x.normal_(1, 2), lambda x: normal_cdf((x - 1) / 2), 1, 4),
    "exponential": (lambda x: x.exponential_(2), lambda x: -(-2 * x).expm1(), 0.5, 0.25),
    "log_normal": (lambda x: x.log_normal_(0, 0.5), lambda x: normal_cdf(2 * x.log()), None, None),
    "cauchy": (
        lambda x: x.cauchy_(1, 2),
        lambda x: 0.5 + ((x - 1) / 2).float().atan() / math.pi,
        None,
        None,
    ),
    "truncated": (
        lambda x: init.trunc_normal_(x, a=0, b=9),
        lambda x: 2 * normal_cdf(x) - 1,
        None,
        None,
    ),
}


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize("name", DISTRIBUTIONS)
def test_the_distributions(name, dtype, device):
    fill, cdf, mean, variance = DISTRIBUTIONS[name]
    torch.manual_seed(1)
    count = 50_000
    x = fill(torch.empty(count, dtype=dtype, device=device)).cpu().double()
    chances = cdf(x.sort().values)
    # Kolmogorov and Smirnov's distance at a level of 0.1%, and what rounding adds to it.
    distance = (chances - (torch.arange(count) + 0.5) / count).abs().max()
    assert distance < 1.95 / math.sqrt(count) + torch.finfo(dtype).eps
    neighbours = (cdf(x[::2]) - 0.5) * (cdf(x[1::2]) - 0.5)
    assert neighbours.mean().abs() < 4 / 12 / math.sqrt(count / 2)
    if mean is not None:
        assert abs(x.mean() - mean) < 4 * math.sqrt(variance / count)
        assert abs(x.var() / variance - 1) < 0.05


def assert_counts(drawn, chances):
    wanted = torch.tensor(chances, dtype=torch.float64) * drawn.numel()
    counts = torch.stack([(drawn == i).sum() for i in range(len(chances))]).cpu()
    assert ((counts - wanted).abs() <= 4.5 * wanted.sqrt()).all()


def test_the_discrete_distributions(device):
    torch.manual_seed(2)
    x = torch.empty(20_000, device=device)
    assert_counts(x.bernoulli_(0.3), [0.7, 0.3])
    assert_counts(torch.full_like(x, 0.9).bernoulli(), [0.1, 0.9])
    assert_counts(functional.dropout(torch.ones_like(x), 0.75), [0.75, 0, 0, 0, 0.25])
    assert_counts(x.random_(1, 4), [0, 1 / 3, 1 / 3, 1 / 3, 0])
    assert_counts(x.geometric_(0.5), [0, 0.5, 0.25, 0.125])
    weights = torch.tensor([0, 1, 0, 3, 4.0, 0], device=device)
    assert_counts(weights.multinomial(20_000, True), (weights / 8).tolist())
    first, second = weights.expand(20_000, 6).multinomial(2).T
    assert_counts(first, (weights / 8).tolist())
    assert_counts(second[first == 4], [0, 0.25, 0, 0.75, 0, 0])
    order = torch.randperm(20_000, device=device)
    assert order.sort().values.tolist() == list(range(20_000))
    assert_counts(order[:2000] // 5000, [0.25] * 4)


@pytest.mark.parametrize("dtype", FLOATS[1:3], ids=str)
def test_rounding_reaches_no_end_that_is_left_out(dtype, device):
    x = torch.empty(100_000, dtype=dtype, device=device)
    assert 0.99 < x.uniform_().max() < 1
    assert x.min() >= 0
    assert x.random_(-4099, 4100).double().abs().max() == 4096
    assert x.exponential_(1e4).min() > 0


def test_a_sample_depends_on_no_other_row(device):
    weights = torch.rand(5, 300, device=device)
    others = torch.cat([weights[:2], torch.rand(7, 300, device=device)])
    for options in [(1, False), (6, False), (6, True)]:
        samples = [
            each.multinomial(*options, generator=torch.Generator(device).manual_seed(3))[:2]
            for each in (weights, others)
        ]
        assert torch.equal(*samples)


def test_erfinv(device):
    y = torch.tensor([0, 1e-300, 1e-9, 0.01, 0.5, -0.9, 0.999, 1 - 2**-24], dtype=torch.float64)
    x = y.to(device).erfinv().cpu()
    assert [*map(math.erf, x.tolist())] == pytest.approx(y.tolist(), rel=1e-15, abs=0)
    assert math.erfc(x[-1]) == pytest.approx(2**-24, rel=1e-8, abs=0)
    ends = torch.tensor([1, -1, 2.0], device=device).erfinv()
    assert ends[:2].tolist() == [math.inf, -math.inf]
    assert ends[2].isnan()


def test_an_orthogonal_start(device):
    for shape in [(37, 37), (9, 4, 5), (20, 3)]:
        q = init.orthogonal_(torch.empty(shape, device=device), 2).flatten(1)
        square = q @ q.T if len(q) < q.shape[1] else q.T @ q
        assert (square - 4 * torch.eye(len(square), device=device)).abs().max() < 1e-5


def test_dropout_has_its_gradient_and_ignores_strides(device):
    def dropped(x):
        torch.manual_seed(4)
        return functional.dropout(x, 0.4)

    x = torch.rand(3, 4, 5, dtype=torch.float64, device=device, requires_grad=True)
    assert torch.autograd.gradcheck(dropped, x, check_forward_ad=True, fast_mode=True)
    assert torch.autograd.gradgradcheck(dropped, x, fast_mode=True)
    turned = x.mT.contiguous().mT
    assert torch.equal(dropped(turned), dropped(x))
    assert dropped(turned).stride() == turned.stride()
    rows = torch.vmap(functional.dropout, randomness="different")(x.new_ones(2, 200)) > 0
    assert 60 < (rows[0] == rows[1]).sum() < 140
    assert 140 < rows.sum() < 260
    assert functional.dropout(x, 0.4, False) is x
    assert not functional.dropout(x, 1).any()


def test_bad_arguments_get_pytorchs_error():
    calls = [
        lambda x: x.uniform_(2, 1),
        lambda x: x.normal_(0, -1),
        lambda x: x.exponential_(0),
        lambda x: x.bernoulli_(2),
        lambda x: x.random_(3, 3),
        lambda x: x.to(torch.int8).random_(0, 300),
        lambda x: x[:1].expand(3).uniform_(),
        lambda x: (x + 1).bernoulli(),
        lambda x: torch.normal(x, -x),
        lambda x: (-x).multinomial(1),
        lambda x: (x * 0).multinomial(1, True),
        lambda x: x.multinomial(4),
    ]
    with lastbit.torch.enable():
        for bad in calls:
            with pytest.raises(RuntimeError) as error:
                bad(torch.ones(3))
            assert type(error.value) is RuntimeError


def draws(*devices, **options):
    return [torch.rand(5, device=device, **options) for device in devices]


def test_all_devices_share_one_count(device):
    torch.manual_seed(5)
    on_cpu = draws(*["cpu"] * 5)
    assert len({tuple(each.tolist()) for each in on_cpu}) == 5
    torch.manual_seed(5)
    assert same(draws("cpu", device, device, "cpu", device), on_cpu)
    assert torch.initial_seed() == 5

    torch.manual_seed(5)
    assert same(draws(device, device, generator=torch.Generator(device).manual_seed(5)), on_cpu[:2])
    with torch.random.fork_rng():
        torch.manual_seed(6)
        assert not same(draws(device), on_cpu[:1])
    assert same(draws("cpu", generator=torch.default_generator), on_cpu[:1])
    state = torch.get_rng_state()
    for seed in (None, 5, 6):
        assert same(draws(device, "cpu", device), on_cpu[1:4])
        if seed:
            torch.manual_seed(seed)
            draws(device)
        torch.set_rng_state(state)
    copy = torch.Generator()
    copy.set_state(state)
    assert same(draws("cpu", generator=copy), draws(device))


class PretendGpu:
    """As much of CUDA as its generator needs. It starts when it is first used."""

    def __init__(self, patch):
        self.seed, self.offset, self.started = 99, 0, False
        patch.setattr(generators, "_left", [])
        for name, value in {
            "is_available": lambda: True,
            "is_initialized": lambda: self.started,
            "is_current_stream_capturing": lambda: False,
            "init": self.start,
            "manual_seed_all": self.manual_seed,
            "default_generators": (self,),
        }.items():
            patch.setattr(torch.cuda, name, value)
        patch.setattr(torch.cuda.random, "is_initialized", lambda: self.started, raising=False)
        patch.setattr(torch.cuda.random, "_lazy_init", self.start)
        patch.setattr(torch.cuda.random, "_lazy_call", lambda call: call())

    def start(self):
        self.started = True

    def manual_seed(self, seed):
        self.set_state((seed, 0))

    def initial_seed(self):
        return self.seed

    def get_offset(self):
        return self.offset

    def set_offset(self, offset):
        self.offset = offset

    def get_state(self):
        return self.seed, self.offset

    def set_state(self, state):
        self.seed, self.offset = state

    def places(self, *devices):
        self.started |= "cuda:0" in devices
        return [generators._advance(torch.device(device), None) for device in devices]


def test_the_count_on_a_pretend_gpu(monkeypatch):
    gpu = PretendGpu(monkeypatch)
    torch.manual_seed(7)
    assert gpu.places("cpu", "cpu") == [(7, 0), (7, 1)]
    on_cpu, on_gpu = torch.get_rng_state(), torch.cuda.get_rng_state(0)
    assert on_gpu == (7, 8)
    for restore in (
        lambda: torch.cuda.set_rng_state(on_gpu, 0),
        lambda: torch.default_generator.set_state(on_cpu),
        lambda: (torch.manual_seed(8), torch.set_rng_state(on_cpu)),
    ):
        assert gpu.places("cuda:0", "cpu", "cuda:0") == [(7, 2), (7, 3), (7, 4)]
        restore()
    # A graph's replay moves only the GPU's generator.
    assert gpu.places("cpu") == [(7, 2)]
    gpu.offset += 40
    assert gpu.places("cpu") == [(7, 13)]
    gpu.manual_seed(5)
    assert gpu.places("cuda:0", "cpu", "cuda:0") == [(5, 0), (7, 14), (5, 1)]
    torch.set_rng_state(on_cpu)
    assert gpu.places("cuda:0", "cpu") == [(5, 2), (7, 2)]

    # As in a new process.
    gpu = PretendGpu(monkeypatch)
    torch.manual_seed(1)
    torch.set_rng_state(on_cpu)
    assert gpu.places("cpu", "cuda:0") == [(7, 2), (7, 3)]


@pytest.mark.gpu
def test_the_state_of_a_gpu_alone():
    torch.manual_seed(7)
    wanted = draws(*["cpu"] * 4)
    torch.manual_seed(7)
    draws("cpu")
    state = torch.cuda.get_rng_state()
    for _ in range(2):
        assert same(draws("cuda", "cpu", "cuda"), wanted[1:])
        torch.cuda.set_rng_state(state)
    # With a seed of its own, as each rank may give it, a GPU has a count of its own.
    torch.manual_seed(8)
    eighth = draws("cpu", "cpu")
    torch.cuda.manual_seed(7)
    torch.default_generator.manual_seed(8)
    assert same(draws("cuda", "cpu", "cuda", "cpu"), [wanted[0], eighth[0], wanted[1], eighth[1]])
    assert (torch.initial_seed(), torch.cuda.initial_seed()) == (8, 7)


RESUMING = """
import sys, torch, lastbit.torch
lastbit.torch.enable(strict=True)
torch.manual_seed(1)
state, wanted = torch.load(sys.argv[1])
torch.set_rng_state(state)
torch.rand(5)
saved = torch.cuda.get_rng_state()
for _ in range(2):
    assert torch.equal(torch.rand(5, device="cuda").cpu(), wanted)
    torch.cuda.set_rng_state(saved)
"""


@pytest.mark.gpu
def test_another_process_resumes_before_cuda_has_started(tmp_path):
    torch.manual_seed(9)
    draws("cpu")
    torch.save((torch.get_rng_state(), draws("cpu", "cpu")[1]), tmp_path / "state")
    subprocess.run([sys.executable, "-c", RESUMING, tmp_path / "state"], check=True)


@pytest.mark.gpu
def test_each_replay_of_a_graph_draws_anew():
    def step(x):
        weights = functional.dropout(x, 0.3) + torch.rand_like(x)
        return weights, weights.multinomial(1), torch.ops.lastbit.random_key(x)

    x, graph = torch.ones(4, 9, device="cuda"), torch.cuda.CUDAGraph()
    step(x)
    with torch.cuda.graph(graph):
        captured = step(x)
    torch.manual_seed(10)
    wanted = [(*draws("cpu"), *step(x.cpu())) for _ in range(3)]
    torch.manual_seed(10)
    for each in wanted:
        between = draws("cpu")
        graph.replay()
        assert same([*between, *captured], each)


def block(x):
    y = functional.dropout(x.sin(), 0.3) * torch.rand_like(x)
    y = functional.scaled_dot_product_attention(y, y, y, dropout_p=0.2)
    return functional.dropout1d(y.mT, 0.2) + torch.randn(1, device=x.device)


def steps(function, device, count=2):
    torch.manual_seed(11)
    found = []
    for _ in range(count):
        x = torch.randn(2, 6, 8).to(device).requires_grad_()
        y = function(x)
        between = draws(device)
        found += [y.clone(), torch.autograd.grad(y.square().sum(), x)[0].clone(), *between]
    return found


def checkpointed(x):
    return checkpoint(block, x, use_reentrant=False)


def test_checkpoints_and_compiled_code_draw_as_eager_does(device):
    wanted = steps(lambda x: block(block(x)), "cpu")
    assert same(steps(lambda x: block(checkpointed(x)), device), wanted)
    compiled = torch.compile(lambda x: block(checkpointed(x)), fullgraph=True)
    assert same(steps(compiled, device), wanted)


@pytest.mark.gpu
def test_compiled_graphs_draw_as_eager_does():
    compiled = torch.compile(block, fullgraph=True, mode="reduce-overhead")
    torch._dynamo.utils.counters.clear()
    assert same(steps(compiled, "cuda", 4), steps(block, "cpu", 4))
    assert not torch._dynamo.utils.counters["inductor"]["cudagraph_skips"]
