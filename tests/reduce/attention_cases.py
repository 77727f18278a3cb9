"""Calls of attention that between them meet each path of a GPU's own kernels."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from layer_calls import Layers, Results
from values import KINDS, Random, factors, gaussian, narrow, scattered


class Case(NamedTuple):
    type: str
    batch: int
    queries: int
    keys: int
    features: int = 64
    values: int = 64
    traits: str = ""  # the options, and how the tensors are made

    def __str__(self) -> str:
        return "-".join(map(str, self)).replace(" ", "-")

    def tensors(self, rng: Random) -> list[np.ndarray]:
        """q, k, v and dy. Hard rows are in the sums along features, or in those along places."""
        shapes = [
            (self.batch, 4, self.queries, self.features),
            (self.batch, 2, self.keys, self.features),
            (self.batch, 2, self.keys, self.values),
            (self.batch, 4, self.queries, self.values),
        ]
        q, k, v, dy = (gaussian(rng, shape, self.type) for shape in shapes)
        for kind in sorted(KINDS.keys() & self.traits.split()):
            if "across" in self.traits:
                q = np.zeros_like(q)
                k, v, dy = (
                    KINDS[kind](rng, x.swapaxes(2, 3).shape, self.type).swapaxes(2, 3).copy()
                    for x in (k, v, dy)
                )
            else:
                q, dy = (factors(kind, rng, x.shape, self.type) for x in (q, dy))
                k, v = (KINDS[kind](rng, x.shape, self.type) for x in (k, v))
        return [q, k, v, dy]

    def on(self, layers: Layers) -> Results:
        rng, traits = np.random.default_rng(self.keys), self.traits.split()
        q, k, v, dy = self.tensors(rng)
        behind = np.arange(self.queries)[:, None] + self.keys - self.queries - np.arange(self.keys)
        mask = None
        if "padded" in traits:
            mask = np.ones((self.batch, 1, 1, self.keys), bool)
            mask[0, ..., : self.keys // 2] = mask[-1, ..., -3:] = False
            k[0, :, : self.keys // 2] = v[0, :, : self.keys // 2] = narrow(np.nan, self.type)
        if "window" in traits:
            seen = (behind >= 0) & (behind < np.array([1, 40, 300, 0])[:, None, None])
            mask = narrow(np.where(seen, behind / -8, -np.inf), self.type)
        if "infinite" in traits:
            q[:, :, ::2], k = narrow(np.inf, self.type), narrow(-1 - rng.random(k.shape), self.type)
        if "ignored" in traits:
            dy[:, :, self.queries // 2 :] = 0
        if "scattered" in traits:
            q, k, v, dy = (scattered(rng, x) for x in (q, k, v, dy))
        if "mixed" in traits:
            k, dy = gaussian(rng, k.shape, "bf16"), gaussian(rng, dy.shape, "f16")
        return layers.attention(
            q,
            k,
            v,
            dy,
            mask,
            causal="causal" in traits,
            first_query=self.keys - self.queries,
            scale=-9.0 if "sharp" in traits else None,
            dropout=0.3 * ("dropout" in traits),
            seed=self.queries,
        )


def _cases() -> Iterator[Case]:
    # Decoding, with clusters of each size.
    yield Case("f32", 1, 1, 10)
    yield Case("f32", 2, 3, 1501, traits="causal sharp")
    yield Case("bf16", 2, 8, 700, traits="padded")
    yield Case("f16", 3, 8, 333, 128, 80, "window dropout")
    yield Case("f32", 9, 8, 5, 7, 3, "causal scattered mixed")
    # Training.
    yield Case("f32", 2, 256, 256, traits="causal ignored")
    yield Case("bf16", 1, 333, 200, traits="causal sharp")
    yield Case("bf16", 2, 150, 392, 128, 128, "padded causal dropout")
    yield Case("f16", 1, 321, 321, 80, 40, "window")
    yield Case("f32", 3, 100, 65, 7, 33, "scattered mixed padded dropout")
    yield Case("bf16", 5, 64, 9, 1, 1, "infinite")
    for kind in KINDS:
        for type in ("f32", "bf16"):
            for batch, queries in (1, 2), (5, 64):
                yield Case(type, batch, queries, 64, 16, 16, kind)
                yield Case(type, batch, queries, 64, 16, 16, f"{kind} across")


CASES = list(_cases())
# These take several turns and rounds, and are too long for the CPU.
LARGE = [
    Case("f32", 34, 1024, 1024, traits="causal"),
    Case("bf16", 5, 1500, 1500, 128, 128, "window dropout"),
]
