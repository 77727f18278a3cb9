"""The layers from Python. tests/reduce judges their bits; these check what Python passes on."""

from functools import partial

import pytest

torch = pytest.importorskip("torch")

from test_tensor_sums import normal  # noqa: E402
from test_tensors import same  # noqa: E402
from torch.nn import functional  # noqa: E402

import lastbit  # noqa: E402

pytestmark = pytest.mark.long


def like(x, values):
    """Integers or booleans, for an array or a tensor."""
    return torch.tensor(values, device=x.device) if torch.is_tensor(x) else values


TARGETS = [[0, 4, 2], [-100, 1, 1]]
VISIBLE = [[True, False, True, True, False]] * 3
HEADS = [(2, 4, 3, 8), (2, 2, 5, 8), (2, 2, 5, 6)]
sdpa = partial(functional.scaled_dot_product_attention, enable_gqa=True)


def loss(reduction):
    options = {"reduction": reduction, "label_smoothing": 0.25, "ignore_index": -100}

    def call(function, *axis):
        def with_weight(x):
            weight = 1 + abs(x.detach() if torch.is_tensor(x) else x)[0, :, 0]
            return function(x, like(x, TARGETS), *axis, weight=weight, **options)

        return with_weight

    return call(lastbit.cross_entropy, 1), call(functional.cross_entropy), [(2, 5, 3)]


# lastbit's call, PyTorch's, and the operands' shapes.
CASES = {
    "softmax": (lastbit.softmax, partial(torch.softmax, dim=-1), [(3, 40)]),
    "log_softmax": (
        partial(lastbit.log_softmax, axis=0),
        partial(torch.log_softmax, dim=0),
        [(9, 4)],
    ),
    "logsumexp": (partial(lastbit.logsumexp, axis=1), partial(torch.logsumexp, dim=1), [(2, 9, 4)]),
    "bare layer_norm": (lastbit.layer_norm, lambda x: functional.layer_norm(x, [40]), [(3, 40)]),
    "layer_norm": (
        partial(lastbit.layer_norm, eps=0.5),
        lambda x, weight, bias: functional.layer_norm(x, [4, 5], weight, bias, 0.5),
        [(3, 4, 5), (4, 5), (4, 5)],
    ),
    "rms_norm": (
        lastbit.rms_norm,
        lambda x, w: functional.rms_norm(x, [9], w, 1e-5),
        [(3, 9), (9,)],
    ),
    **{f"cross_entropy {each}": loss(each) for each in ("mean", "sum", "none")},
    "one head": (
        lastbit.attention,
        functional.scaled_dot_product_attention,
        [(3, 8), (5, 8), (5, 2)],
    ),
    "causal": (
        partial(lastbit.attention, causal=True, scale=0.3),
        partial(sdpa, is_causal=True, scale=0.3),
        HEADS,
    ),
    "decoding": (
        partial(lastbit.attention, causal=True, first_query=2),
        partial(sdpa, attn_mask=torch.ones(3, 5, dtype=torch.bool).tril(2)),
        HEADS,
    ),
    "boolean mask": (
        lambda q, k, v: lastbit.attention(q, k, v, mask=like(q, VISIBLE)),
        partial(sdpa, attn_mask=torch.tensor(VISIBLE)),
        HEADS,
    ),
    "added mask": (
        lambda q, k, v, m: lastbit.attention(q, k, v, mask=m),
        sdpa,
        [*HEADS, (4, 1, 5)],
    ),
}


def both_passes(function, shapes, dtype=torch.float32, device="cpu"):
    given = [
        (normal(*shape, i + 1)[..., i]).to(device, dtype).requires_grad_()
        for i, shape in enumerate(shapes)
    ]
    result = function(*given)
    return result, *torch.autograd.grad(result, given, normal(*result.shape).to(result))


@pytest.mark.parametrize("name", CASES)
def test_values_and_gradients_are_near_pytorchs(name):
    ours, theirs, shapes = CASES[name]
    expected = both_passes(theirs, shapes, torch.float64)
    torch.testing.assert_close(
        both_passes(ours, shapes, torch.float64), expected, rtol=1e-12, atol=1e-12
    )
    narrow = [each.bfloat16() for each in expected]
    torch.testing.assert_close(
        both_passes(ours, shapes, torch.bfloat16), narrow, rtol=0.1, atol=0.1
    )


@pytest.mark.parametrize("name", CASES)
def test_arrays_tensors_and_compiled_code_have_one_result(name, device):
    ours, _, shapes = CASES[name]
    expected = both_passes(ours, shapes)
    torch.compiler.reset()
    for function in (ours, torch.compile(ours, fullgraph=True, backend="aot_eager", dynamic=True)):
        assert all(map(same, both_passes(function, shapes, device=device), expected))
    given = [normal(*shape) for shape in shapes]
    on_arrays = torch.tensor(ours(*(each.numpy() for each in given)))
    assert same(ours(*(each.to(device) for each in given)), on_arrays)


def test_dropout_follows_its_seed_in_both_passes():
    given = [normal(*shape, dtype=torch.float64).requires_grad_() for shape in HEADS]
    drop = partial(lastbit.attention, dropout=0.5, seed=2**64 - 1)
    assert torch.autograd.gradcheck(drop, given, fast_mode=True)
    for other in ({"seed": 2**63 - 1}, {"offset": 1}, {"dropout": 0}):
        assert not same(drop(*given), drop(*given, **other))


def test_mixed_types():
    x, weight = normal(3, 9, dtype=torch.bfloat16), normal(9)
    wide = lastbit.rms_norm(x.float(), weight)
    assert same(lastbit.rms_norm(x, weight, dtype=torch.float32), wide)
    assert same(lastbit.rms_norm(x, weight), wide.bfloat16())


def second_derivative():
    x = normal(3).requires_grad_()
    torch.autograd.grad(lastbit.softmax(x)[0], x, create_graph=True)[0][0].backward()


X, CLASSES = torch.ones(3, 4), torch.tensor([0, 1, 4])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lastbit.softmax(X, 2), "no axis 2"),
        (lambda: lastbit.layer_norm(X, X[:, 0]), "weight"),
        (lambda: lastbit.layer_norm(X, X[0].double()), "f64"),
        (lambda: lastbit.rms_norm(X, axes=3), "3 of the 2 axes"),
        (lambda: lastbit.cross_entropy(X, CLASSES[:2]), r"targets of the shape \(3,\)"),
        (lambda: lastbit.cross_entropy(X, CLASSES), "target"),
        (lambda: lastbit.cross_entropy(X, CLASSES, reduction="max"), "not 'max'"),
        (lambda: lastbit.attention(X, X, X[0]), "two axes"),
        (lambda: lastbit.attention(X, X.T, X), "shape"),
        (lambda: lastbit.attention(X, X, X, dropout=0.1), "needs a seed"),
        (lambda: lastbit.attention(X, X, X, mask=CLASSES), "not torch.int64"),
        (second_derivative, "no second derivative"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises(lastbit.Error, match=cause):
        call()


def test_a_key_in_memory_drops_what_its_seed_and_offset_do(device):
    def with_key(*heads):
        options = None, False, 0, None, 0.5, 0, 0
        return torch.ops.lastbit.attention(*heads, *options, key, torch.float32)

    key = torch.tensor([-7, 2**40], device=device)
    by_value = partial(lastbit.attention, dropout=0.5, seed=2**64 - 7, offset=2**40)
    expected = both_passes(by_value, HEADS, device=device)
    assert all(map(torch.equal, both_passes(with_key, HEADS, device=device), expected))
    key = key[:1]
    with pytest.raises(ValueError, match="two adjacent int64s"):
        both_passes(with_key, HEADS, device=device)
