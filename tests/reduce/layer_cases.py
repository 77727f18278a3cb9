"""Calls of the layers that between them meet each way that a GPU shares out the work."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from layer_calls import REDUCTIONS, Layers, Results
from values import KINDS, TYPES, Random, Shape, gaussian, narrow, scattered

NAMES = ("softmax", "log_softmax", "logsumexp", "layer_norm", "rms_norm", "cross_entropy")
# Within a warp, in a block, from shared memory and from memory alone; aligned and not.
SHAPES = [
    (41, 1),
    (9000, 64),
    (70, 203),
    (300, 768),
    (30, 4096),
    (30, 3001),
    (23, 40_001),
    (23, 70_000),
]


def hard_rows(rng: Random, shape: Shape, type: str) -> np.ndarray:
    """Ordinary scores, among which are rows of each hard kind, and masked ones."""
    count, length = shape
    x = narrow(rng.standard_normal(shape) * rng.choice([1, 3, 30, 200], (count, 1)), type)
    for i, kind in enumerate(KINDS.values()):
        x[i] = kind(rng, (length,), type)
    x[-1, ::2] = x[-2] = narrow(-np.inf, type)
    x[-3] = narrow(-0.0, type)
    return x


class Case(NamedTuple):
    name: str
    type: str
    shape: Shape
    layout: str = "dense"
    turn: int = 0  # chooses the options

    def __str__(self) -> str:
        return "-".join(map(str, (self.name, self.type, *self.shape, self.layout)))

    def on(self, layers: Layers) -> Results:
        rng = np.random.default_rng(self.turn)
        if self.name == "attention":
            return self._attend(layers, rng)
        type, (count, length) = self.type, self.shape
        x, dy = hard_rows(rng, self.shape, type), gaussian(rng, self.shape, type)
        if self.turn % 2:  # the sums over rows are then finite
            x, dy = dy, np.ascontiguousarray(KINDS["cancelling"](rng, (length, count), type).T)
        if self.layout == "transposed":
            x, dy = np.asfortranarray(x), np.asfortranarray(dy)
        elif self.layout == "scattered":
            x, dy = scattered(rng, x), scattered(rng, dy)
        weight, bias = (gaussian(rng, (length,), type) for _ in range(2))
        if self.name == "cross_entropy":
            reduction = REDUCTIONS[(self.turn + 2) % 3 if self.turn % 2 else 2]
            targets = rng.integers(-1, length, count)
            dy = gaussian(rng, (count,) if reduction == "none" else (), type)
            more = {"weight": weight, "smoothing": 0.1} if self.turn % 4 < 2 else {}
            return layers.cross_entropy(x, targets, dy, ignore=-1, reduction=reduction, **more)
        if self.name.endswith("norm") and self.layout == "scattered":
            x, dy = (scattered(rng, a.reshape(2, count // 2, 3, -1)) for a in (x, dy))
            return layers.norm(self.name, x, dy, weight.reshape(3, -1), axes=2)
        if self.name.endswith("norm"):
            return layers.norm(self.name, x, dy, weight, bias if self.turn % 3 else None)
        return layers.softmax(self.name, x, dy[:, :1] if self.name == "logsumexp" else dy)

    def _attend(self, layers: Layers, rng: Random) -> Results:
        batch, queries, keys = self.shape
        q, dy = (gaussian(rng, (batch, 4, queries, 8), self.type) for _ in range(2))
        k, v = (gaussian(rng, (batch, 2, keys, 8), self.type) for _ in range(2))
        seen = rng.random((batch, 1, 1, keys)) < 0.9
        k[0, :, ~seen[0, 0, 0]] = v[0, :, ~seen[0, 0, 0]] = narrow(np.nan, self.type)
        mask = seen if self.turn % 2 else narrow(np.where(seen, 0.5, -np.inf), self.type)
        options = {"causal": self.turn % 3 > 0, "first_query": keys - queries, "seed": self.turn}
        return layers.attention(q, k, v, dy, mask, dropout=0.2 * (self.turn < 3), **options)


def _cases() -> Iterator[Case]:
    others = [((40_000, 12), "transposed"), ((50, 300), "transposed"), ((40, 36), "scattered")]
    ways = [*((shape, "dense") for shape in SHAPES), *others]
    for (i, name), (j, (shape, layout)) in itertools.product(enumerate(NAMES), enumerate(ways)):
        yield Case(name, TYPES[(i + j) % 4], shape, layout, i + j // 2)
    shapes = [(2, 5, 37), (3, 300, 320), (1, 2100, 2200), (2, 1, 20_000), (2, 70, 1027)]
    for turn, shape in enumerate(shapes):
        yield Case("attention", ("f32", "bf16", "f64", "f16", "f32")[turn], shape, turn=turn)


CASES = list(_cases())
