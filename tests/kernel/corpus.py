"""Inputs, and what the oracle makes of them."""

import functools
import lzma
import os
from pathlib import Path

import numpy as np
import pytest
from binary32 import ARITY, ROOT, WIDTH, Cases, bits, midpoint_distance
from probing import Probe

HARD_INPUTS = Path(__file__).with_name("hard_inputs.txt")


def hard_inputs(op):
    """x and y of the inputs that find_hard_inputs.py found."""
    lines = [line.split() for line in HARD_INPUTS.read_text().splitlines()]
    words = [word.split(",") for name, *rest in lines if name == op for word in rest]
    return np.uint32([[int(word[0], 16), int(word[-1], 16)] for word in words]).reshape(-1, 2).T


def shared_pow_inputs():
    return shared_inputs("pow")


def shared_inputs(op):
    """x and y of the published hard cases, which are not ours to keep in the project."""
    folder = Path(os.environ.get("LASTBIT_SHARED", ROOT.parent / "shared"))
    path = folder / f"hard-cases/{op}_f32.txt.xz"
    if not path.is_file():
        pytest.skip(f"{path} is absent; LASTBIT_SHARED can name another folder than ../shared")
    lines = lzma.decompress(path.read_bytes()).decode().split()
    words = [line.replace("snan", "nan").split(",") for line in lines]
    return bits([[float.fromhex(w) if "x" in w else float(w) for w in pair] for pair in words]).T


class Reference(Probe):
    """probes/reference.c."""

    def __init__(self, program):
        super().__init__(program)
        self.corpus = functools.cache(self._corpus)

    def ask(self, how, op, kind, *columns):
        return self(op, *columns, how=how, modes=list(WIDTH).index(kind))

    def solve(self, op, x, y, z=None, kind="f32"):
        given = Cases(op, x, y, x, z, kind)
        right = self.ask("rounded", op, kind, *given.operands)[0]
        return given._replace(right=right.astype(np.uint64 if op == "to_f64" else np.uint32))

    def exact(self, op, x, y):
        """Each result's size as (digits, exponent), meaning digits * 2^(exponent - 128)."""
        return reals(self(op, x, y, how="exact"))

    def midpoint_distances(self, op, x, y):
        return np.array([midpoint_distance(*real) for real in self.exact(op, x, y)])

    def _corpus(self, op, samples, most_cases=None, kind="f32"):
        """Every input if there are only 65,536. Otherwise hard inputs, the checker's edges and
        constructed cases, and random inputs. Shuffled."""
        if WIDTH[kind] == 16 and ARITY.get(op, 1) == 1:
            parts = [np.tile(np.arange(1 << 16, dtype=np.uint64), (3, 1))]
        else:
            count = int(self.ask("count", op, kind, [0])[0, 0])
            parts = [
                self.ask("case", op, kind, np.arange(min(count, most_cases or count))),
                self.ask("sample", op, kind, np.arange(samples)),
            ]
        if kind == "f32":
            parts.append(hard_inputs(op)[[0, 1, 0]])
        inputs = np.hstack(parts).astype(np.uint64 if kind == "f64" else np.uint32)
        order = np.random.default_rng(1).permutation(inputs.shape[1])
        return self.solve(op, *inputs[:, order], kind=kind)


def reals(columns):
    high, low, exponent = columns
    rows = zip(high.tolist(), low.tolist(), exponent.astype(np.int64).tolist())
    return [(top << 64 | bottom, scale) for top, bottom, scale in rows]
