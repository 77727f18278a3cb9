"""Inputs, and what the oracle makes of them."""

import functools
from pathlib import Path

import numpy as np
from binary32 import ARITY, CATALOG, F64_OPS, WIDTH, Cases, bits, midpoint_distance
from binary64 import words
from probing import Probe
from shared_data import hard_cases

HARD_INPUTS = Path(__file__).with_name("hard_inputs.txt")
# The operations with published hard cases in f64.
PUBLISHED_F64 = [op for op in F64_OPS if CATALOG[op].transcendental or op == "rsqrt"]


def hard_inputs(op):
    """x and y of the inputs that find_hard_inputs.py found."""
    lines = [line.split() for line in HARD_INPUTS.read_text().splitlines()]
    words = [word.split(",") for name, *rest in lines if name == op for word in rest]
    return np.uint32([[int(word[0], 16), int(word[-1], 16)] for word in words]).reshape(-1, 2).T


def shared_inputs(op, kind="f32"):
    """x and y of the published hard cases, which are not ours to keep in the project."""
    texts = hard_cases(op, kind).replace("snan", "nan").replace(",", " ")
    numbers = [float.fromhex(text) if "x" in text else float(text) for text in texts.split()]
    return (words if kind == "f64" else bits)(numbers).reshape(-1, ARITY[op]).T


def shared_f64_operands(op):
    """x, y and z of those in f64, and the same with the last operand negated."""
    given = shared_inputs(op, "f64")
    mirrored = given.copy()
    mirrored[-1] ^= np.uint64(1 << 63)
    return np.hstack([given, mirrored])[[0, -1, 0]]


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
        wide = op == "to_f64" or (op in ARITY and kind == "f64")
        return given._replace(right=right.astype(np.uint64 if wide else np.uint32))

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
            chosen = np.arange(min(count, most_cases or count))
            if kind == "f64" and op in ARITY:
                # No filter spares MPFR here, so fewer must do.
                chosen = np.arange(0, count, 1 + 4 * count // (most_cases or count))
                samples //= 4
            parts = [
                self.ask("case", op, kind, chosen),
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
