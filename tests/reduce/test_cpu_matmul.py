"""The CPU's matrix product, with shapes that reach each of its loops and data for each pass.

The exact pass is the judge here, and test_oracle.py judges that.
"""

import calls
import numpy as np
import problems
import pytest
import values
from values import TYPES, assert_same, narrow

# Each has a remainder after some size of tile, piece, group, strip, stretch or block.
SHAPES = [
    *((m, 1030 if m in (1, 8) else 70, 29) for m in range(1, 9)),
    (2, 9, 4200),
    (37, 45, 3),
    (1, 2100, 1),
    (53, 270, 35),
    (11, 40, 300),
    (500, 5, 18),
    (20, 1, 50),
    (9, 260, 530),
]


def gaussian(rng, m, k, n):
    return rng.standard_normal((m, k)), rng.standard_normal((k, n))


def integers(rng, m, k, n):
    """Exact sums, with many zeros and ties."""
    return rng.integers(-9, 10, (m, k)), rng.integers(-9, 10, (k, n))


def sparse(rng, m, k, n):
    return [x * (rng.random(x.shape) ** 2 * k < 1) for x in gaussian(rng, m, k, n)]


def special(rng, m, k, n):
    a, b = gaussian(rng, m, k, n)
    return [np.where(rng.random(x.shape) * k < 0.7, drawn(rng, x.shape), x) for x in (a, b)]


def drawn(rng, shape):
    return rng.choice([np.inf, np.inf, -np.inf, np.nan, 0, 1e300], shape)


def cancelling(rng, m, k, n):
    """All terms but the last few cancel. Those are smaller by a factor that each row chooses."""
    a, b = (np.ldexp(x, rng.integers(-3, 3, x.shape)) for x in gaussian(rng, m, k, n))
    half = (k - 1) // 2
    a[:, half : 2 * half], b[half : 2 * half] = a[:, :half], -b[:half]
    a[:, 2 * half :] *= np.exp2(-rng.integers(0, 110, (m, 1)))
    return a, b


def near_ties(rng, m, k, n):
    """Exact sums, some of which one far smaller term moves."""
    a, b = (x * 1.0 for x in integers(rng, m, k, n))
    a[:, 0], b[0] = np.exp2(rng.choice([8, 11, 24, 53], m)), 1
    a[:, -1] *= np.exp2(-rng.integers(0, 80, m)) * (rng.random(m) < 0.5)
    return a, b


def scaled(rng, m, k, n):
    """In f64, products and norms underflow and overflow."""
    a, b = gaussian(rng, m, k, n)
    powers = [-1060, -540, -520, -480, -140, -70, 0, 64, 505, 1015]
    return np.ldexp(a, rng.choice(powers, (m, 1))), np.ldexp(b, rng.choice(powers, n))


def laid_out(rng, x, layout):
    return values.scattered(rng, x) if layout == "any" else np.array(x, order=layout)


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize(
    "data", [gaussian, integers, sparse, special, cancelling, near_ties, scaled]
)
def test_every_loop_and_pass(data, type):
    rng = problems.seeded(data.__name__, type)
    for m, k, n in SHAPES:
        a, b = (narrow(x, type) for x in data(rng, m, k, n))
        to = rng.choice([type, rng.choice(TYPES)])
        shape = [None, (n,), (m, 1), (m, n)][rng.integers(4)]
        bias = shape and narrow(data(rng, m, n, 1)[0][: shape[0], : shape[-1]], to)
        bias = bias[0] if shape == (n,) else bias
        expected = calls.Device("cpu", "none").matmul(a, b, bias, to)
        for path in calls.cpu_paths():
            for layouts in (("C", "C", "C"), ("F", "F", "C"), rng.choice(["C", "F", "any"], 3)):
                start = bias if shape == (m, n) else calls.blank((m, n), to)
                x, y, out = (laid_out(rng, *each) for each in zip((a, b, start), layouts))
                calls.Device(path).matmul(x, y, out if shape == (m, n) else bias, out=out)
                assert_same(out, expected, (path, m, k, n, to, shape, layouts))


@pytest.mark.parametrize("type", ["f32", "f64"])
def test_errors_that_all_go_one_way(type):
    """Every small term is lost beside the first, and together they cross a midpoint."""
    digits, k = values.FORMATS[type][0], 128
    lost = 2.0 ** (-53 if type == "f32" else -106) * 0.99
    for m in (1, 12):
        a = np.full((m, k), lost)
        a[:, :3] = 1, 2.0**-digits, -lost * (k - 20)
        for order in "CF":
            b = np.ones((k, 40), values.DTYPES[type], order)
            expected = narrow(np.full((m, 40), 1 + 2.0 ** (1 - digits)), type)
            for path in calls.cpu_paths():
                assert_same(calls.Device(path).matmul(narrow(a, type), b), expected, path)
