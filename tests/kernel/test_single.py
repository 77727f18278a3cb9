"""The single-precision estimates of the 16-bit types, held to the errors that they claim: on every
input of one operand, and on samples of two. `-s` prints the largest errors."""

import functools
import math

import numpy as np
import pytest
from binary32 import CATALOG
from probing import FLOAT_TARGETS, FUSED, marked

pytestmark = pytest.mark.long

# Scalar C would repeat SIMD's bits, so it stands in for CUDA instead.
TARGETS = {**FLOAT_TARGETS, "fused": FUSED._replace(flags=f"{FUSED.flags} -DNUDGED")}
PAIRS = 1 << 16
INVERTIBLE = ["sin", "cos", "tan", "sinh", "cosh", "tanh"]
ERF = np.vectorize(math.erf)
ERFC = np.vectorize(math.erfc)


def gated(x, gate):
    return np.where(x == -np.inf, -0.0, x * gate)


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


UNARY = {
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "exp10": lambda x: 10**x,
    "erf": ERF,
    "erfc": ERFC,
    "sigmoid": sigmoid,
    "silu": lambda x: gated(x, sigmoid(x)),
    "gelu": lambda x: gated(x, ERFC(-x / math.sqrt(2)) / 2),
    "gelu_tanh": lambda x: gated(x, sigmoid(math.sqrt(8 / math.pi) * (x + 0.044715 * x**3))),
    "softplus": lambda x: np.logaddexp(x, 0),
    **{op: getattr(np, op) for op in ["exp", "exp2", "expm1", "cbrt"]},
    **{op: getattr(np, op) for op in ["log", "log2", "log10", "log1p"]},
    **{op: getattr(np, op) for op in INVERTIBLE},
    **{f"a{op}": getattr(np, f"arc{op}") for op in INVERTIBLE},
}
BINARY = {"pow": np.power, "atan2": np.arctan2, "hypot": np.hypot}
WITHOUT_ERROR = ["add", "sub", "mul", "div", "rcp", "sqrt", "fma"]
# Significant bits, and the exponents of the least subnormal and of the first power out of range.
FORMATS = {"f16": (11, -24, 16), "bf16": (8, -133, 128)}


@pytest.fixture(scope="module", params=marked(TARGETS))
def probe(request, start):
    return start(TARGETS[request.param], "singles.c")


def widened(codes, kind):
    if kind == "bf16":
        return (codes.astype(np.uint32) << 16).view(np.float32)
    return codes.astype(np.uint16).view(np.float16).astype(np.float32)


def narrowed(y, kind):
    digits, least, beyond = FORMATS[kind]
    place = np.maximum(np.frexp(y)[1] - digits, least)
    near = np.ldexp(np.rint(np.ldexp(y, -place)), place)
    return np.where(abs(near) >= 2.0**beyond, y * np.inf, near)


def pairs(kind):
    """Any two numbers; any two special ones; and those whose power or ratio is in range."""
    random = np.random.default_rng(5)
    x, y = widened(random.integers(0, 1 << 16, (2, PAIRS)), kind)
    _, least, beyond = FORMATS[kind]
    special = [0, 2.0**least, 0.5, 1, 2, 3, 2.0 ** (beyond - 1), np.inf, np.nan]
    grid = np.meshgrid(*[np.append(special, np.negative(special))] * 2)
    near_one = random.uniform(0.5, 2, PAIRS)
    base = narrowed(np.where(random.random(PAIRS) < 0.5, abs(x), near_one), kind)
    power = random.uniform(least - 1, beyond, PAIRS) / np.log2(base)
    xs = [x, grid[0].ravel(), base, x]
    ys = [y, grid[1].ravel(), power, x * random.normal(0, 2, PAIRS)]
    return [narrowed(np.concatenate(parts), kind) for parts in (xs, ys)]


@functools.cache
def cases(op, kind):
    """The operands as floats, and the result in double precision."""
    operands = pairs(kind) if op in BINARY else [widened(np.arange(1 << 16), kind)]
    # The sum makes NaNs quiet.
    doubles = [operand.astype(np.float64) * 1 for operand in operands]
    return [operand.astype(np.float32) for operand in operands], (UNARY | BINARY)[op](*doubles)


def test_every_estimate_is_listed():
    estimates = {op for op, row in CATALOG.items() if "single" in row.parts}
    assert estimates == {*UNARY, *BINARY, *WITHOUT_ERROR}


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("op", [*UNARY, *BINARY])
@np.errstate(all="ignore")
def test_an_estimate_is_within_its_claim(probe, op, kind):
    operands, exact = cases(op, kind)
    answer = probe(f"{op}_{kind}", *(operand.view(np.uint32) for operand in operands))
    *estimates, claim = answer.astype(np.uint32).view(np.float32).astype(np.float64)
    served = claim != -1
    ordinary = np.all([(abs(a) > 2.0**-14) & (abs(a) < 2.0**15) for a in operands], axis=0)
    assert served[ordinary].all()

    right = narrowed(exact, kind)
    worst = 0
    for y in estimates:
        error = abs(y - exact) / np.maximum(abs(y) * 2.0**-24, 2.0**-149)
        # A clamped operand gives another value, which must round alike with room to spare.
        room = claim * 2.0**-23
        saturated = np.isin(abs(right), [0, np.inf] + [1] * (op in ("tanh", "erf")))
        saturated &= (narrowed(y * (1 - room), kind) == right) & (
            narrowed(y * (1 + room), kind) == right
        )
        within = ((error <= claim) | saturated) & (np.signbit(y) == np.signbit(exact))
        holds = np.where(np.isnan(exact), np.isnan(y), within) | ~served
        measured = served & ~saturated & np.isfinite(error)
        worst = max(worst, (error / claim)[measured].max())
        at = np.argmin(holds)
        assert holds.all(), (
            f"{op}({', '.join(float(a[at]).hex() for a in operands)}) in {kind} is estimated as "
            f"{y[at].hex()} +- {claim[at]}, and is {exact[at].hex()}"
        )
    print(f"{op} {kind}: {worst:.2f} of the claim")


@np.errstate(all="ignore")
def test_bfloat16_hypot_needs_no_rounding_test(probe):
    """Every pair of significands, at every distance at which the lesser operand counts."""
    grid = np.meshgrid(np.arange(0x3F80, 0x4000), np.arange(0x3B80, 0x4000))
    x, y = (widened(codes.ravel(), "bf16") for codes in grid)
    right = narrowed(np.sqrt(x.astype(np.float64) ** 2 + y.astype(np.float64) ** 2), "bf16")
    for operands in [(x, y), (y, x)]:
        answer = probe("hypot_bf16", *(operand.view(np.uint32) for operand in operands))
        for estimate in answer.astype(np.uint32).view(np.float32)[:2]:
            assert (narrowed(estimate.astype(np.float64), "bf16") == right).all()
