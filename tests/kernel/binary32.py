"""Binary32 numbers as bits, and comparing them."""

import json
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
GROUPS = [json.loads(path.read_text()) for path in sorted(ROOT.glob("catalog/ops/*.json"))]
ARITY = {op["name"]: op["arity"] for group in GROUPS for op in group}
OPS = list(ARITY)

SIGN, INF, NAN, ONE = 0x80000000, 0x7F800000, 0x7FC00000, 0x3F800000
# Quiet and signalling, of either sign, with and without a payload.
NANS = np.uint32([NAN, NAN | SIGN, INF + 1, (INF + 1) | SIGN, 0x7FA00000, 0x7FFFFFFF, 0xFFFFFFFF])


def bits(numbers):
    """Rounds floats to binary32. An array of uint32 is bits already."""
    numbers = np.asarray(numbers)
    return numbers if numbers.dtype == np.uint32 else numbers.astype(np.float32).view(np.uint32)


def values(patterns):
    with np.errstate(invalid="ignore"):
        return np.asarray(patterns, np.uint32).view(np.float32).astype(np.float64)


def rounded(exact):
    """The bits nearest to a rational number, ties to even."""
    size = abs(Fraction(exact))
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    exponent = max(exponent - (size < Fraction(2) ** exponent), -126) if size else -126
    pattern = ((exponent + 126) << 23) + round(size / Fraction(2) ** (exponent - 23))
    return min(pattern, INF) | (SIGN if exact < 0 else 0)


def midpoint_distance(digits, exponent):
    """From digits * 2^(exponent - 128) to the nearest rounding boundary, relative to the number.

    It is 1 for a number that is zero, not finite or far out of range.
    """
    if not digits or not -150 <= exponent <= 128:
        return 1.0
    ulp = 1 << (104 + max(0, -125 - exponent))
    return abs(digits % ulp - ulp // 2) / digits


class Cases(NamedTuple):
    """Operands and their right results, as arrays of bits. y is ignored for one operand."""

    op: str
    x: np.ndarray
    y: np.ndarray
    right: np.ndarray

    def only(self, chosen):
        return Cases(self.op, self.x[chosen], self.y[chosen], self.right[chosen])

    def describe(self, i):
        operands = (self.x[i], self.y[i])[: ARITY[self.op]]
        return f"{self.op} " + " ".join(f"bits:{operand:#010x}" for operand in operands)

    def expect(self, got, where=""):
        __tracebackhide__ = True
        assert len(got) == len(self.right) > 0
        wrong = np.flatnonzero(got != self.right)
        lines = [
            f"lastbit eval {self.describe(i)}: got {got[i]:#010x}, expected {self.right[i]:#010x}"
            for i in wrong[:8]
        ]
        assert not lines, "\n".join([f"{len(wrong)} of {len(got)} wrong {where}", *lines])


def cases(op, x, y, right):
    """Cases from anything that bits() takes, broadcast together."""
    return Cases(op, *(a.ravel() for a in np.broadcast_arrays(bits(x), bits(y), bits(right))))
