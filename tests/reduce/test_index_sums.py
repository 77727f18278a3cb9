"""Each way to a sum by index, on each device, against a plain sum of each place's terms."""

import calls
import numpy as np
import pytest
import values
from problems import seeded
from values import KINDS, TYPES, assert_same, narrow

# Terms, lines and places: rows, single lines, and few terms among many places.
SHAPES = [
    (70, 1100, 20),
    (5000, 9, 300),
    (40, 37, 3000),
    (6000, 1, 50),
    (900, 3, 2100),
    (30, 1, 9000),
]
LARGE_SHAPES = [
    (2**25 + 5, 1, 1_500_000),
    (400_000, 3, 2),
    (300_000, 9, 2),
    (5000, 1, 2**23 + 9),
    (2**21 + 1, 1, 2**22 + 9),
    (2**21 + 1, 8, 2**22 + 9),
    (9000, 256, 2000),
]


def crowding(rng, terms, places):
    """Half of them crowd into two places, and the second place of three is never named."""
    indices = rng.integers(0, rng.choice([places, min(places, 3)], terms))
    return indices - (indices % 3 == 1)


def summed(x, indices, places, base, to):
    cpu = calls.Device()
    out = narrow(np.zeros((places, x.shape[1])), to)
    if base is not None:
        cpu.sum(base[None], 0, out=out)
    for place in np.unique(indices):
        terms = [x[indices == place], *([] if base is None else [base[place, None]])]
        cpu.sum(np.concatenate([values.widen(each) for each in terms]), 0, out=out[place])
    return out


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize(("terms", "lines", "places"), SHAPES)
def test_each_way_layout_and_base(terms, lines, places, type, device):
    kinds = ["gaussian", "cancelling", "special", "tying", "huge", "whole_range"]
    for turn, kind in enumerate(kinds, TYPES.index(type) + terms // 10):
        rng = seeded(terms, type, kind)
        x, indices = KINDS[kind](rng, (lines, terms), type).T, crowding(rng, terms, places)
        x = np.ascontiguousarray(x) if turn % 3 else x
        to = TYPES[terms // 10 % 4] if turn % 6 == 2 else type
        base = (
            KINDS[kind](rng, (places, lines), [type, to][terms // 10 % 2])
            if turn % 2 == 0
            else None
        )
        out = calls.blank((places, lines + turn % 4 // 3), to)[:, :lines]
        on = calls.Device(device, {"tying": "none", "gaussian": "int8"}.get(kind, "doubles"))
        on.index_sum(x, 0, indices, places, base, out=out)
        assert_same(out, summed(x, indices, places, base, to), f"{kind} {turn}")


@pytest.mark.parametrize("estimate", ["doubles", "none"])
@pytest.mark.parametrize(("terms", "lines", "places"), SHAPES)
def test_in_place_it_leaves_the_places_that_no_index_names(terms, lines, places, estimate, device):
    rng = seeded(terms, estimate)
    x, indices = values.tying(rng, (terms, lines), "f32"), crowding(rng, terms, places)
    x[indices == indices[-1]] = -0.0
    odd = np.uint32([0x80000000, 0xFFC00001, 0x3F800000])
    out = rng.choice(odd, (places, lines)).view(np.float32)
    expected = out.copy()
    expected[indices] = summed(x, indices, places, out, "f32")[indices]
    calls.Device(device, estimate).index_sum(x, 0, indices, places, out, out=out)
    assert out.tobytes() == expected.tobytes()


@pytest.mark.gpu
@pytest.mark.parametrize(("terms", "lines", "places"), SHAPES + LARGE_SHAPES)
def test_a_gpu_in_windows_and_with_a_bad_index(terms, lines, places):
    rng = seeded(lines, terms)
    type = "f64" if lines == 3 else "f32"
    x, base = (rng.standard_normal((n, lines), values.DTYPES[type]) for n in (terms, places))
    problem = x, 0, crowding(rng, terms, places), places, base
    assert_same(calls.Device("cuda").index_sum(*problem), calls.Device().index_sum(*problem))
    problem[2][-1] = places
    assert np.isnan(calls.Device("cuda").index_sum(*problem, out=base)).all()
