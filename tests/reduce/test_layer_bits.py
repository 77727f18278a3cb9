"""Each layer against its formula, bit for bit, on every path and with every estimate."""

import layer_formulas as formulas
import numpy as np
import pytest
from layer_calls import REDUCTIONS, Layers, assert_all_same
from values import KINDS, TYPES, gaussian, narrow, scattered, widen

every_type = pytest.mark.parametrize("type", TYPES)


def compare(variants, layer, *arguments, **options):
    """On dense operands, and once on scattered ones."""
    expected = getattr(formulas, layer)(*arguments, **options)
    for device in variants:
        assert_all_same(getattr(Layers(device), layer)(*arguments, **options), expected, device)
    rng = np.random.default_rng(0)

    def moved(a):
        return scattered(rng, a) if isinstance(a, np.ndarray) and a.dtype.kind in "fu" else a

    options = {name: moved(a) for name, a in options.items()}
    got = getattr(Layers(variants[0]), layer)(*map(moved, arguments), **options)
    assert_all_same(got, expected, "scattered")


def hard_rows(rng, length, type):
    """Two of each kind, scores whose exponentials are subnormal, and masked rows."""
    wide = rng.standard_normal((4, length)) * (200 if type == "f64" else 30)
    wide[1, ::2] = wide[2] = -np.inf
    wide[3] = -0.0
    return np.concatenate(
        [*(kind(rng, (2, length), type) for kind in KINDS.values()), narrow(wide, type)]
    )


@every_type
@pytest.mark.parametrize("name", ["softmax", "log_softmax", "logsumexp"])
def test_softmax(variants, name, type):
    rng = np.random.default_rng(1)
    for x, axis in (hard_rows(rng, 40, type), -1), (gaussian(rng, (1, 1100, 2), type), 1):
        shape = list(x.shape)
        shape[axis] = 1 if name == "logsumexp" else shape[axis]
        dy = (
            rng.permutation(hard_rows(rng, shape[1], type))
            if axis < 0
            else gaussian(rng, shape, type)
        )
        compare(variants, "softmax", name, x, dy, axis)


@every_type
@pytest.mark.parametrize("name", ["layer_norm", "rms_norm"])
def test_norms(variants, name, type):
    rng = np.random.default_rng(2)
    x = hard_rows(rng, 24, type)
    compare(variants, "norm", name, x, gaussian(rng, x.shape, type), eps=0.0)
    compare(variants, "norm", name, gaussian(rng, x.shape, type), x, gaussian(rng, (24,), type))
    x, dy = (gaussian(rng, (2, 3, 347), type) for _ in range(2))
    weight, bias = (gaussian(rng, (3, 347), "f64" if type == "f64" else "f32") for _ in range(2))
    compare(variants, "norm", name, x, dy, weight, bias, axes=2)


@every_type
def test_the_sums_over_a_norms_rows(variants, type):
    rng = np.random.default_rng(3)
    dy = np.stack([kind(rng, (600,), type) for kind in KINDS.values()], 1)
    x, bias = gaussian(rng, dy.shape, type), gaussian(rng, dy.shape[1:], type)
    compare(variants, "norm", "layer_norm", x, dy, bias=bias)


@every_type
@pytest.mark.parametrize("reduction", REDUCTIONS)
def test_cross_entropy(variants, reduction, type):
    rng = np.random.default_rng(4)

    def check(x, axis, **options):
        targets = rng.integers(x.shape[axis], size=np.delete(x.shape, axis))
        if "ignore" in options:
            targets[rng.random(targets.shape) < 0.3] = options["ignore"]
        dy = gaussian(rng, targets.shape if reduction == "none" else (), type)
        compare(variants, "cross_entropy", x, targets, dy, axis, reduction=reduction, **options)

    weight = narrow(rng.random(7), type)
    check(hard_rows(rng, 16, type), -1, ignore=-100)
    check(gaussian(rng, (2, 1030), type), 1, smoothing=0.1)
    check(gaussian(rng, (3, 7, 5), type), 1, weight=weight, smoothing=0.3, ignore=2)
    check(gaussian(rng, (7,), type), 0, weight=weight)


@every_type
@pytest.mark.parametrize("case", ["plain", "causal", "boolean", "additive", "special"])
def test_attention(variants, case, type):
    rng = np.random.default_rng(5)
    kind = KINDS["special" if case == "special" else "gaussian"]
    shapes = [(2, 4, 5, 6), (2, 2, 12, 6), (2, 2, 12, 3), (2, 4, 5, 3)]
    tensors = [kind(rng, (np.prod(shape),), type).reshape(shape) for shape in shapes]
    seen = rng.random((2, 1, 5, 12)) < 0.6
    seen[0, 0, 1] = False
    bias = narrow(np.where(seen[0], widen(gaussian(rng, (4, 1, 12), type)), -np.inf), type)
    options = {
        "plain": {},
        "causal": {"causal": True, "first_query": -1, "dropout": 0.25, "seed": 2**63 + 1},
        "boolean": {"mask": seen, "scale": -0.3, "dropout": 0.5, "offset": 2**40},
        "additive": {"mask": bias, "causal": True, "first_query": 7, "dmask": True},
        "special": {"mask": seen},
    }
    compare(variants, "attention", *tensors, **options[case])


def test_philox_gives_its_authors_answers():
    assert formulas.philox(0, 0, 0) == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]
    assert formulas.philox(*[2**64 - 1] * 3) == [0x408F276D, 0x41C83B0E, 0xA20BC7C6, 0x6D5451FD]
