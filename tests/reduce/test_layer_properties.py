"""What the layers promise beside their formulas: accuracy, and bits that nothing else changes."""

import ctypes

import calls
import numpy as np
import pytest
from calls import Holding, Raw
from layer_calls import AttentionOptions, Layers, assert_all_same
from values import TYPES, assert_same, gaussian, narrow, widen

every_type = pytest.mark.parametrize("type", TYPES)
TARGETS = np.array([3, 0, -1, 7])
SEEN = np.random.default_rng(0).random((4, 9)) < 0.7


@pytest.fixture
def layers(device):
    return Layers(calls.Device(device))


def softmax(x):
    return np.exp(x) / np.exp(x).sum(-1, keepdims=True)


def rms(x):
    return x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-5)


def cross_entropy(x):
    weight, logs = np.arange(1, 10) / 4, np.log(softmax(x))[TARGETS >= 0]
    chosen = np.eye(9)[TARGETS[TARGETS >= 0]]
    return -(weight * (0.8 * chosen + 0.2 / 9) * logs).sum() / (weight * chosen).sum()


def attention(q, k, v, mask):
    k, v = np.repeat(k, 2, 0), np.repeat(v, 2, 0)
    return softmax(np.where(SEEN, q @ k.swapaxes(1, 2) / np.sqrt(3) + mask, -np.inf)) @ v


def our_attention(layers, dy, q, k, v, mask):
    return layers.attention(q, k, v, dy, np.where(SEEN, mask, -np.inf), dmask=True)


def our_loss(layers, dy, x):
    weight = np.arange(1, 10, dtype=x.dtype) / 4
    return layers.cross_entropy(x, TARGETS, dy, weight=weight, smoothing=0.2, ignore=-1)


ROWS = {"x": (4, 9)}
NORM = {"x": (4, 9), "weight": (9,), "bias": (9,)}
HEADS = {"q": (4, 4, 3), "k": (2, 9, 3), "v": (2, 9, 2), "mask": (4, 4, 9)}
# The textbook's definition, ours, and the operands' shapes.
TEXTBOOK = {
    "softmax": (softmax, None, ROWS),
    "log_softmax": (lambda x: np.log(softmax(x)), None, ROWS),
    "logsumexp": (lambda x: np.log(np.exp(x).sum(-1, keepdims=True)), None, ROWS),
    "layer_norm": (lambda x, w, b: rms(x - x.mean(-1, keepdims=True)) * w + b, None, NORM),
    "rms_norm": (lambda x, w, b: rms(x) * w + b, None, NORM),
    "cross_entropy": (cross_entropy, our_loss, ROWS),
    "attention": (attention, our_attention, HEADS),
}


@pytest.mark.parametrize("name", TEXTBOOK)
def test_results_are_the_textbooks_and_gradients_are_its_slopes(layers, name):
    textbook, ours, shapes = TEXTBOOK[name]
    rng = np.random.default_rng(1)
    operands = [widen(gaussian(rng, shape, "f32")) for shape in shapes.values()]
    expected = {"y": np.asarray(textbook(*operands))}
    dy = widen(gaussian(rng, expected["y"].shape, "f32"))
    for key, x in zip(shapes, operands):
        slopes = expected["d" + key] = np.empty(x.shape)
        for at in np.ndindex(x.shape):
            middle, ends = x[at], []
            for step in (1e-5, -1e-5, 0):
                x[at] = middle + step
                ends.append((textbook(*operands) * dy).sum())
            slopes[at] = (ends[0] - ends[1]) / 2e-5
    for type, unit in ("f32", 2**-24), ("f64", 2**-53):
        given = [narrow(x, type) for x in (dy, *operands)]
        if ours:
            got = ours(layers, *given)
        else:
            method = layers.norm if name.endswith("norm") else layers.softmax
            got = method(name, given[1], given[0], *given[2:])
        for key, right in expected.items():
            allowed = max(8 * unit, 0 if key == "y" else 1e-8) * np.abs(right).max()
            assert np.abs(got[key] - right).max() <= allowed, (type, key)


@every_type
@pytest.mark.parametrize("name", ["softmax", "log_softmax", "logsumexp"])
def test_masked_places_and_the_order_change_no_bit(layers, name, type):
    rng = np.random.default_rng(2)
    x, dy = (gaussian(rng, (3, 50), type) for _ in range(2))
    places = rng.permutation(70_001)[:50]
    longer = narrow(np.full((3, 70_001), -np.inf), type)
    dlonger = narrow(np.full(longer.shape, np.nan if name == "softmax" else -0.0), type)
    longer[:, places], dlonger[:, places] = x, dy
    if name == "logsumexp":
        dy = dlonger = dy[:, :1]
    got = layers.softmax(name, longer, dlonger)
    got = {key: a[:, places] if a.shape[1] > 1 else a for key, a in got.items()}
    assert_all_same(got, layers.softmax(name, x, dy))


@every_type
def test_ignored_rows_change_no_bit(layers, type):
    rng = np.random.default_rng(3)
    x, dy = gaussian(rng, (4, 9), type), gaussian(rng, (), type)
    x[2] = narrow(np.nan, type)
    padded = layers.cross_entropy(x, TARGETS, dy, ignore=-1, smoothing=0.1)
    assert not padded["dx"][2].any()
    padded["dx"] = padded["dx"][TARGETS >= 0]
    alone = layers.cross_entropy(x[TARGETS >= 0], TARGETS[TARGETS >= 0], dy, smoothing=0.1)
    assert_all_same(padded, alone)


def heads(rng, queries, keys, type, batch=1, features=4):
    shapes = [(4, queries), (2, keys), (2, keys), (4, queries)]
    return [gaussian(rng, (batch, *shape, features), type) for shape in shapes]


@every_type
def test_padding_the_batch_the_masks_form_and_a_cache_change_no_bit(layers, type):
    rng = np.random.default_rng(4)
    q, k, v, dy = tensors = heads(rng, 10, 10, type)
    expected = layers.attention(*tensors, causal=True)
    for i in range(10):
        new, cached = np.s_[:, :, i : i + 1], np.s_[:, :, : i + 1]
        step = layers.attention(q[new], k[cached], v[cached], dy[new], causal=True, first_query=i)
        assert_same(step["y"], expected["y"][new], i)

    real = np.s_[1:, :, 3:13]
    padded = heads(rng, 16, 16, type, batch=2)
    for longer, x in zip(padded, tensors):
        longer[1] = narrow(rng.choice([np.nan, np.inf, -0.0], longer[1].shape), type)
        longer[real] = x
    seen = np.zeros((16, 16), bool)
    seen[3:13, 3:13] = np.tri(10)
    for mask in seen, narrow(np.where(seen, 0, -np.inf), type):
        got = layers.attention(*padded, mask)
        assert_all_same({key: a[real] for key, a in got.items()}, expected)
        assert not any(widen(a[1, :, :3]).any() for a in got.values())


def test_tiles_change_no_bit(layers, device):
    """Hidden keys and queries make the scores outgrow a tile."""
    rng = np.random.default_rng(5)
    length, padded_length = 300, 3000 if device == "cuda" else 900
    tensors = heads(rng, padded_length, padded_length, "f64", features=2)
    seen = np.arange(padded_length) < length
    options = {"causal": True, "dropout": 0.3, "seed": 9}
    got = layers.attention(*tensors, seen & seen[:, None], **options)
    expected = layers.attention(*(x[:, :, :length] for x in tensors), **options)
    assert_all_same({key: a[:, :, :length] for key, a in got.items()}, expected)


def test_the_threads_and_a_workspace_change_no_bit():
    rng = np.random.default_rng(6)
    x, tensors = gaussian(rng, (300, 700), "f32"), heads(rng, 200, 200, "bf16", batch=3)
    cpu = calls.Device()

    def results():
        return Layers(cpu).norm("layer_norm", x, x[::-1]) | Layers(cpu).attention(*tensors)

    try:
        cpu.library.lb_set_threads(1)
        expected = results()
        cpu.library.lb_set_threads(5)
        size = cpu.library.lb_workspace_bytes(None)
        room = np.empty(size + calls.ALIGNMENT, np.uint8)
        cpu.context.workspace = room.ctypes.data + -room.ctypes.data % calls.ALIGNMENT
        cpu.context.workspace_bytes = size
        assert_all_same(results(), expected)
    finally:
        cpu.library.lb_set_threads(0)


@pytest.mark.parametrize(("rows", "length"), [(0, 5), (3, 0)])
def test_empty_tensors(layers, rows, length):
    x = np.ones((rows, length), np.float32)
    assert layers.softmax("softmax", x, x)["y"].shape == x.shape
    assert (layers.softmax("logsumexp", x, np.ones((rows, 1), np.float32))["y"] == -np.inf).all()
    norm = layers.norm("layer_norm", x, x)
    assert np.isnan(norm["mean"]).all()
    assert not norm["dweight"].any()
    loss = layers.cross_entropy(x, np.full(rows, -1), np.ones((), np.float32), ignore=-1)
    assert np.isnan(loss["y"])
    got = layers.attention(*heads(np.random.default_rng(7), rows, length, "f32"), causal=True)
    assert not any(a.any() for a in got.values())


def test_dropout_drops_its_share_and_keeps_the_mean(layers):
    q, k, v = np.zeros((64, 1)), np.zeros((256, 1)), np.eye(256)
    for dropout, least, most in (0.25, 0.73, 0.77), (1.0, 0, 0):
        y = layers.attention(q, k, v, v[:64], dropout=dropout, seed=1)["y"]
        assert least <= (y != 0).mean() <= most
        assert set(np.unique(y)) <= {0, 1 / 256 * (1 / 0.75)}


def test_a_target_that_is_no_class(layers, device):
    given = np.ones((2, 3), np.float32), np.array([1, 3]), np.ones(2, np.float32)
    if device == "cuda":
        got = layers.cross_entropy(*given, reduction="none")
        assert all(np.isnan(a[1]).all() and np.isfinite(a[0]).all() for a in got.values())
    else:
        with pytest.raises(calls.Failure, match="target 1 is 3, and there are 3 classes"):
            layers.cross_entropy(*given, reduction="none")


X = np.ones((4, 6), np.float32)
Y = X.copy()
BOOLEAN = AttentionOptions(size=ctypes.sizeof(AttentionOptions), mask_is_bool=True)
EPS = ctypes.c_double(1e-5)
REFUSALS = {
    "has no axis 2": lambda on: on.softmax("softmax", X, X, 2),
    r"shape of y is \(4, 6\), and must be \(4, 1\)": lambda on: on.softmax("logsumexp", X, X),
    "y lies within the memory of x": lambda on: on.call("lb_softmax", X, 0, X[::-1]),
    "dy is NULL": lambda on: on.call("lb_softmax_backward", X, 0, None, X.copy()),
    "x and weight must both be f64": lambda on: on.norm("rms_norm", X, X, np.ones(6)),
    r"shape of bias is \(1\)": lambda on: on.norm("rms_norm", X, X, bias=X[0, :1]),
    "cannot normalise 3 axes": lambda on: on.call("lb_rms_norm", X, 3, None, None, EPS, X, None),
    "label_smoothing is -0.5": lambda on: on.cross_entropy(X, TARGETS, X, smoothing=-0.5),
    "targets is NULL": lambda on: on.call("lb_cross_entropy", X, 1, None, None, X, X),
    "y lies within the memory of targets": lambda on: on.call(
        "lb_cross_entropy", X, 1, Raw(TARGETS), None, TARGETS.view("f4")[7, ...], np.ones(17, "f4")
    ),
    "y lies within the memory of the mask": lambda on: on.call(
        "lb_attention", X, X, X, Holding(BOOLEAN, Y.view(bool)[:, :4]), Y
    ),
    "dropout is nan": lambda on: on.attention(X, X, X, X, dropout=np.nan),
    "key heads that divide": lambda on: on.attention(*(np.ones((n, 1, 1)) for n in (3, 2, 2, 3))),
    r"shape of the mask, \(4, 6\)": lambda on: on.attention(X, X, X, X, X > 0),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(calls.Failure, match=cause):
        REFUSALS[cause](Layers(calls.Device()))
