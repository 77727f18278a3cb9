"""Results of expm1, the hyperbolic functions and four activations, known without the oracle."""

import functools
import re
from fractions import Fraction

import numpy as np
from binary32 import INF, ROOT, bits, cases, rounded, values
from known import both_signs

inf = np.inf

HYPERBOLIC = ["expm1", "sinh", "cosh", "tanh"]
ACTIVATIONS = ["sigmoid", "silu", "gelu_tanh", "softplus"]


def between(least, greatest):
    """Some 2,000 sizes, as bits: both ends, and evenly spaced between them."""
    return np.linspace(int(bits(least)), int(bits(greatest)), 2003).astype(np.uint32)


def negated(x):
    return bits(-values(x))


def reported_faults():
    yield cases("tanh", 100, 0, 1)
    yield cases("sigmoid", -16.740633, 0, np.uint32(0x336675BA))
    yield cases("softplus", 100, 0, 100)


def saturated():
    """Where a formula built on exp overflows, or gives inf / inf."""
    x = between(111, inf)
    for op, above, below in [
        ("expm1", inf, -1),
        ("sinh", inf, -inf),
        ("cosh", inf, inf),
        ("tanh", 1, -1),
        ("sigmoid", 1, 0.0),
        ("silu", x, -0.0),
        ("gelu_tanh", x, -0.0),
        ("softplus", x, 0.0),
    ]:
        yield cases(op, x, 0, above)
        yield cases(op, negated(x), 0, below)
    x = between(20, 111)
    yield from (cases(op, x, 0, x) for op in ("silu", "gelu_tanh", "softplus"))
    yield from (cases(op, x, 0, 1) for op in ("tanh", "sigmoid"))
    yield from (cases(op, negated(x), 0, -1) for op in ("tanh", "expm1"))
    yield cases("gelu_tanh", negated(x), 0, -0.0)


def tiny():
    """x^2 adds nothing, but that it breaks the tie in half of a subnormal x."""
    least = np.arange(1, 64, dtype=np.uint32)
    sizes = np.concatenate([least, (1 << 24) - least, (1 << 24) + least, between(1e-45, 2.0**-28)])
    x = both_signs(sizes)
    halves = [rounded(Fraction(a) / 2 + Fraction(a) ** 2 / 4) for a in values(x)]
    x, halves = np.append(x, both_signs([0.0])), np.append(np.uint32(halves), both_signs([0.0]))
    yield from (cases(op, x, 0, x) for op in ("expm1", "sinh", "tanh"))
    yield from (cases(op, x, 0, halves) for op in ("silu", "gelu_tanh"))
    yield cases("cosh", x, 0, 1)
    yield cases("sigmoid", x, 0, 0.5)
    yield cases("softplus", x, 0, np.log(2))


def near_ties():
    """For a small x of few bits, the first two terms of a series are often exactly a midpoint."""
    x = values(both_signs(np.outer(np.arange(1, 256, 2), 2.0 ** np.arange(-26, -19)).ravel()))

    def sigmoid(a):
        return Fraction(1, 2) + a / 4 - a**3 / 48 + a**5 / 480

    for op, series in [
        ("sigmoid", sigmoid),
        ("silu", lambda a: a * sigmoid(a)),
        ("expm1", lambda a: a + a**2 / 2 + a**3 / 6 + a**4 / 24 + a**5 / 120),
    ]:
        yield cases(op, x, 0, np.uint32([rounded(series(Fraction(a))) for a in x]))


@functools.cache
def members(family):
    return list(family())


FAMILIES = [reported_faults, saturated, tiny, near_ties]


def around_thresholds():
    """The neighbours of each limit in kernel/, and of each change of k, with both signs."""
    sources = ["generated/constants/exp_f32_edges", "generated/constants/hyperbolic_f32_edges"]
    sources += ["math/hyperbolic/f32_accurate", "math/hyperbolic/sigmoid_f32_accurate"]
    text = "".join((ROOT / f"kernel/{name}.h").read_text() for name in sources)
    limits = [int(word, 16) for word in re.findall(r"\b0x[0-9a-f]{8}(?=U)", text)]
    limits += [*bits(np.arange(1, 608) * np.log(2) / 4), INF]
    return both_signs(np.add.outer(limits, np.arange(-4, 5)).ravel().astype(np.uint32))
