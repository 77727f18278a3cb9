"""A real model's weights and activations, from the file that scripts/model-tensors writes."""

import os

import calls
import numpy as np
import pytest
import reference
from layer_calls import Layers, assert_all_same
from problems import Problem, seeded
from values import TYPES, assert_same, narrow, widen

pytestmark = [pytest.mark.long, pytest.mark.on_request("LASTBIT_MODEL_TENSORS")]


def layers(type):
    """The activations and the weights of each."""
    with np.load(os.environ["LASTBIT_MODEL_TENSORS"]) as file:
        names = sorted({key.split("/")[0] for key in file})
        assert names
        for name in names:
            yield (narrow(widen(file[f"{name}/{part}"]), type) for part in ("input", "weight"))


@pytest.mark.parametrize("type", TYPES)
def test_each_device_gives_the_cpus_bits_and_mpfrs(type, variants):
    cpu, rng = calls.Device(), seeded()
    for x, weight in layers(type):
        y = cpu.matmul(x, weight.T)
        rows = rng.integers(0, len(x), 2)
        assert_same(y[rows], reference.matmul(x[rows], weight.T))
        sums = [
            Problem("sum", (weight,), type),
            Problem("mean", (x, 0), "f32"),
            Problem("sum_squares", (x, 1), type),
            Problem("dot", (x, weight[: len(x)], 1), type),
            Problem("cumsum", (x, 1), type),
            Problem("index_sum", (x, 0, rng.integers(0, 50, len(x)), 50), type),
        ]
        # The layer, one step of decoding, and the two gradients.
        products = [(x, weight.T), (x[-1:], weight.T), (y, weight), (y.T, x)]
        judged = [(problem, reference) for problem in sums]
        for problem, judge in judged + [(Problem("matmul", pair, type), cpu) for pair in products]:
            expected = problem.on(judge)
            for variant in variants:
                assert_same(problem.on(variant), expected, f"{variant}.{problem}")


@pytest.mark.parametrize("type", TYPES)
def test_each_device_gives_the_cpus_layers(type, variants):
    def results(device, x, weight):
        on, dy = Layers(device), weight[: len(x)]
        q, k, v = (x.reshape(len(x), -1, 64).swapaxes(0, 1)[i : i + 3] for i in (0, 3, 6))
        return [
            *(on.softmax(name, x, dy) for name in ("softmax", "log_softmax")),
            *(on.norm(name, x, dy, weight[0], weight[1]) for name in ("layer_norm", "rms_norm")),
            on.cross_entropy(x, np.arange(len(x)), narrow(1, type)),
            on.attention(q, k[:1], v[:1], v, causal=True),
        ]

    for x, weight in layers(type):
        expected = results(calls.Device(), x, weight)
        for variant in variants:
            for got, right in zip(results(variant, x, weight), expected):
                assert_all_same(got, right, variant)
