"""Calls that C repeats must do what Python would have done."""

import contextlib
import math
import os
import sys
import threading
import weakref

import pytest

torch = pytest.importorskip("torch")

from torch.nn import functional  # noqa: E402
from torch.utils._python_dispatch import TorchDispatchMode  # noqa: E402
from torch.utils._pytree import tree_leaves  # noqa: E402

import lastbit  # noqa: E402
import lastbit.torch  # noqa: E402
from lastbit import _replay  # noqa: E402
from lastbit._tensor_calls import Memory  # noqa: E402
from lastbit._views import Views  # noqa: E402

LEARNING = _replay.UNWATCHED_CALLS + 1


def mapped(op, *operands, out=None):
    out = torch.empty_like(operands[0]) if out is None else out
    Memory.call("map", op.encode(), 0, Views(operands), len(operands), out)
    return out


def normed(x, eps):
    y, scale = torch.empty_like(x), x.new_empty(1)
    Memory.call("rms_norm", x, 1, None, None, eps, y, scale)
    return y


def counted(function, **options):
    """The front, and a list that grows whenever Python runs."""
    runs = []

    def run(*args, **kwargs):
        runs.append(None)
        return function(*args, **kwargs)

    return _replay.replayed(run, **options), runs


def assert_same(got, wanted):
    assert type(got) is type(wanted)
    for a, b in zip(tree_leaves(got), tree_leaves(wanted), strict=True):
        torch.testing.assert_close(a, b, rtol=0, atol=0, equal_nan=True, check_stride=True)


@contextlib.contextmanager
def python_frames():
    """Lists the functions of lastbit's that run meanwhile."""
    names = []

    def note(frame, event, _):
        if event == "call" and frame.f_globals.get("__name__", "").startswith("lastbit"):
            names.append(frame.f_code.co_name)

    sys.setprofile(note)
    try:
        yield names
    finally:
        sys.setprofile(None)


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


REPEATED = {
    "a call": lambda x, y: mapped("add", x, y),
    "views": lambda x, y: mapped("sub", x[1:].t()[::2], y[:-1].t()[::2]),
    "a view of the result": lambda x, y: mapped("exp", x)[1:, 2],
    "a reshaped result": lambda x, y: mapped("exp", x).view(-1),
    "both": lambda x, y: (lambda z: (z.view(-1), z, None, len(z), [z.t()]))(mapped("exp", x)),
    "operators": lambda x, y: mapped("exp", x.t().contiguous().abs()).mul_(y.t()).double(),
    "parts": lambda x, y: [mapped("exp", each) for each in x.max(1)[0].split(2)],
    "in place": lambda x, y: mapped("mul", x, y, out=x).add_(y),
    "a shape from the elements": lambda x, y: x[y > 0],
    "nothing": lambda x, y: mapped("exp", x[:0]),
    "bits": lambda x, y: mapped("exp", x.view(torch.float16)),
    "integers": lambda x, y: x.view(torch.int32)[1:].amax(0).view(torch.float32),
    "a draw by an operator": lambda x, y: mapped("add", x, torch.rand_like(x)),
}
NOTICED = {
    "item": lambda x, y: mapped("exp" if x[0, 0].item() > 0 else "sin", x),
    "bool": lambda x, y: mapped("exp" if x[0, 0] > 0 else "sin", x),
    "tolist": lambda x, y: x * x.tolist()[0][0],
    "numpy": lambda x, y: torch.from_numpy(x.cpu().numpy() * 2),
    "an address": lambda x, y: x * (x.data_ptr() != 0),
    "an offset": lambda x, y: x * x.storage_offset(),
    "a shape from the elements": lambda x, y: mapped("exp", x[y > 0]),
    "a count of elements": lambda x, y: x * len(y[y > 0]),
    "a generator": lambda x, y: x * (torch.manual_seed(torch.initial_seed() + 1) is None),
    "a view of an argument": lambda x, y: x[1:],
    "a setting": lambda x, y: torch.no_grad()(torch.neg)(x),
    "a number": lambda x, y: x.numel() * 1.0,
    "spoil": lambda x, y: _replay.spoil() or x + y,
}


def run_beside(function, device):
    """Gives the number of calls that ran in Python, of 3 more than it takes to learn."""
    quick, runs = counted(function)
    for seed in range(LEARNING + 3):
        outcomes = []
        for each in (quick, function):
            torch.manual_seed(seed)
            x, y = (torch.randn(4, 6, device=device) for _ in range(2))
            outcomes.append((each(x, y), x, y, x._version > 0, torch.initial_seed()))
        assert_same(*outcomes)
    return len(runs)


@pytest.mark.parametrize("name", REPEATED)
def test_steps_are_repeated(name, device):
    assert run_beside(REPEATED[name], device) == LEARNING


@pytest.mark.parametrize("name", NOTICED)
def test_anything_else_is_noticed(name, device):
    assert run_beside(NOTICED[name], device) == LEARNING + 3


def test_a_tensor_from_elsewhere_is_noticed():
    others = [torch.randn(3)]
    quick = _replay.replayed(lambda x: mapped("add", x, others[-1]))
    for _ in range(LEARNING + 1):
        others.append(torch.randn(3))
        assert_same(quick(torch.ones(3)), others[-1] + 1)
    assert "used a tensor from elsewhere" in dict(_replay.troubles()).values()


class Marked(torch.Tensor):
    pass


def test_each_kind_has_its_own_steps():
    def function(x, y, *others, **options):
        described = repr(
            (x is y, x.dtype, x.shape, y.stride(), type(y), y.is_neg(), others, options)
        )
        return torch.full(
            (), float(hash(described + str(torch.get_default_dtype())) % 2**20)
        ), x - y

    x, y = torch.randn(2, 4, 4)
    others = [
        0,
        1,
        1.0,
        True,
        0.0,
        -0.0,
        1j,
        2**70,
        2**71,
        "a",
        "b",
        None,
        [1],
        (1,),
        [[1], 2],
        [[1, 2]],
    ]
    others += [torch.float16, torch.int8, torch.device("cpu"), torch.device("meta")]
    partners = [x, y, x.view(4, 4), y.t(), y[0], y._neg_view(), y.as_subclass(Marked)]
    partners.append(torch._efficientzerotensor((4, 4)))
    calls = [((x, each), {}) for each in partners] + [((x.double(), y), {}), ((x[:1], y), {})]
    calls += [((x, y, each), {}) for each in others] + [((x, y), {name: 1}) for name in "ab"]
    quick, runs = counted(function)
    for dtype in (torch.float64, torch.float32):
        torch.set_default_dtype(dtype)
        for args, kwargs in calls:
            for _ in range(4 * LEARNING):
                assert_same(quick(*args, **kwargs), function(*args, **kwargs))
    runs.clear()
    quick(x, y, b=1)
    assert not runs


def test_overlap_is_part_of_the_kind(device):
    for step in (8, 4, 1, 0):
        for _ in range(LEARNING + 1):
            memory = torch.randn(16, device=device)
            wanted = lastbit.exp(memory[:4].clone())
            assert_same(lastbit.exp(memory[:4], out=memory[step : step + 4]), wanted)


@pytest.mark.parametrize(
    ("use", "varies"),
    [
        (lambda eps: eps, True),
        (lambda eps: 2.0 if eps == 1 or not isinstance(eps, float) else eps, True),
        (lambda eps: 2.0 if eps == 0.3 else eps, False),
        (lambda eps: 2.0 if eps > 0.5 else eps, False),
        (lambda eps: 1 + eps, False),
        (math.sqrt, False),
        (lambda eps: {0.3: 2.0}.get(eps, eps), False),
    ],
)
def test_a_float_varies_unless_it_is_looked_at(use, varies):
    quick, runs = counted(lambda x, eps: normed(x, use(eps[0])), varying=True)
    x, numbers = torch.randn(5), [0.1, 0.2, 0.21, 0.3, 0.6, 0.7, 1.0, 0.8]
    for eps in numbers:
        assert_same(quick(x, [eps]), normed(x, use(eps)))
    assert len(runs) == (LEARNING + 1 if varies else len(numbers))
    for _ in range(LEARNING + 1):
        runs.clear()
        assert_same(quick(x, [0.3]), normed(x, use(0.3)))
    assert not runs


def test_a_float_that_reaches_an_operator_does_not_vary():
    quick, x = _replay.replayed(torch.mul, varying=True), torch.randn(3)
    for number in (0.1, 0.2, 0.3, 0.4, 0.6):
        assert_same(quick(x, number), x * number)


def test_a_refusal_in_a_repeated_call_is_raised():
    x = torch.randn(3)
    for _ in range(LEARNING + 1):
        lastbit.index_sum(x, torch.tensor([0, 1, 1]), 2)
    with pytest.raises(lastbit.ArgumentError, match="index"):
        lastbit.index_sum(x, torch.tensor([0, 1, 2]), 2)


def test_nothing_is_kept_alive_and_the_kinds_are_bounded(monkeypatch):
    monkeypatch.setattr(_replay, "MOST_KINDS", 4)
    quick, runs = counted(lambda x: mapped("exp", mapped("sin", x)))
    for size in (*[1] * (LEARNING + 1), 2, 3, 4, 5, 1):
        x = torch.ones(size)
        tensors = weakref.ref(x), weakref.ref(quick(x))
        del x
        assert [each() for each in tensors] == [None, None]
    assert len(runs) == LEARNING + 5


def test_gradients_modes_and_transforms_still_see_a_call():
    class Listing(TorchDispatchMode):
        def __torch_dispatch__(self, op, _, args=(), kwargs=None):
            seen.append(op)
            return op(*args, **(kwargs or {}))

    x, seen = torch.randn(3), []
    for function in (lastbit.exp, lastbit.cumsum):
        for _ in range(LEARNING + 1):
            wanted = function(x)
        assert function(x.clone().requires_grad_()).grad_fn
        assert_same(torch.vmap(lastbit.exp)(x), lastbit.exp(x))
        with Listing():
            seen.clear()
            assert_same(function(x), wanted)
        assert any(op.namespace == "lastbit" for op in seen)


def test_threads_and_a_forked_child_repeat_calls():
    inputs = [torch.randn(size % 3 + 1, 700) for size in range(6)]
    wanted, wrong = [mapped("exp", x) for x in inputs], []
    quick = _replay.replayed(lambda x: mapped("exp", x))

    def work():
        wrong.extend(x for x, y in [*zip(inputs, wanted)] * 50 if not quick(x).equal(y))

    threads = [threading.Thread(target=work) for _ in range(4)]
    for action in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            action(thread)
    if not (child := os.fork()):
        work()
        os._exit(bool(wrong))
    assert not wrong
    assert os.waitpid(child, 0)[1] == 0


OPERATIONS = {
    "exp": lambda x, w: (lastbit.exp(x), lastbit.pow(1.5, x), x.exp()),
    "arithmetic": lambda x, w: (x * w[0] + x, x * 0.3, x.pow(2), x.clone().add_(w[0], alpha=0.1)),
    "copies": lambda x, w: (x.t().contiguous(), x.half().float(), x.long() + 1),
    "linear": lambda x, w: functional.linear(x[None], w, w[0]),
    "sums": lambda x, w: (x.mean(-1, keepdim=True), x.softmax(-1), x.var()),
    "norms": lambda x, w: (
        functional.layer_norm(x, [8], w[0], w[1]),
        functional.rms_norm(x, [8], w[0]),
    ),
    "attention": lambda x, w: functional.scaled_dot_product_attention(*[x[None, None]] * 3),
}


@pytest.mark.parametrize("gradients", [torch.no_grad, torch.inference_mode])
def test_exact_mode_runs_no_python_for_a_known_call(device, gradients):
    with lastbit.torch.enable(strict=True), gradients():
        for name, function in OPERATIONS.items():
            for _ in range(2 * LEARNING + 2):
                x, w = torch.randn(4, 8, device=device), torch.randn(8, 8, device=device)
                with python_frames() as names:
                    got = function(x, w)
            assert (name, names) == (name, [])
            with _replay.paused():
                assert_same(got, function(x, w))
    x, w = (torch.randn(8, 8, device=device) for _ in range(2))
    for name in ("linear", "norms"):
        with python_frames() as names:
            OPERATIONS[name](x, w)
        assert not names


def test_a_step_with_a_new_learning_rate_runs_no_python(device):
    def trained(surroundings):
        torch.manual_seed(0)
        weights = [torch.randn(size, device=device, requires_grad=True) for size in range(1, 6)]
        optimiser = torch.optim.AdamW(weights, foreach=True)
        for step in range(LEARNING + 2):
            optimiser.param_groups[0]["lr"] = 0.01 / (step + 1)
            for each in weights:
                each.grad, version = torch.randn_like(each), each._version
            with surroundings(), python_frames() as names:
                optimiser.step()
            assert weights[-1]._version > version
        return weights, names

    with lastbit.torch.enable(strict=True):
        (got, names), (wanted, _) = trained(contextlib.nullcontext), trained(_replay.paused)
    assert not names
    assert_same(got, wanted)


def test_a_known_call_is_still_listed_as_uncovered():
    x = torch.eye(3)
    with lastbit.torch.enable():
        with pytest.warns(lastbit.torch.UncoveredWarning) as caught:
            for _ in range(LEARNING + 1):
                torch.linalg.eig(x)
        assert len(caught) == 1
        assert lastbit.torch.uncovered(torch.linalg.eig, x)


@pytest.mark.gpu
def test_a_call_takes_little_memory_and_follows_the_stream_into_a_graph():
    x = torch.randn(1 << 20, device="cuda")
    for _ in range(LEARNING + 1):
        torch.cuda.reset_peak_memory_stats()
        before = torch.cuda.memory_allocated()
        lastbit.sum(x)
        assert 512 < torch.cuda.max_memory_allocated() - before < x.nbytes // 4
        assert torch.cuda.memory_allocated() == before
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        total = lastbit.sum(x)
    x.fill_(1)
    graph.replay()
    assert total.item() == len(x)


@pytest.mark.gpu
def test_a_lack_of_scratch_memory_is_pytorchs_error():
    x = torch.randn(4096, 4096, device="cuda")
    torch.cuda.empty_cache()
    room = torch.cuda.memory_reserved() + x.nbytes + (4 << 20)
    torch.cuda.set_per_process_memory_fraction(room / torch.cuda.mem_get_info()[1])
    try:
        with pytest.raises(torch.OutOfMemoryError):
            lastbit.matmul(x, x)
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
