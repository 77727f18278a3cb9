"""The functions of sums.h, and inputs aimed at the bounds and blocks of the CPU's sums."""

import ctypes
import itertools
import mmap

import calls
import numpy as np
import pytest
import reference
import values
from problems import Problem, seeded
from values import FORMATS, KINDS, TYPES, assert_same, narrow

pytestmark = pytest.mark.long


class Short(ctypes.Structure):
    _fields_ = (("bits", ctypes.c_uint16),)


RESULTS = {"f32": ctypes.c_float, "f16": Short, "bf16": Short, "f64": ctypes.c_double}


@pytest.fixture(scope="module")
def paths():
    return [calls.Device(path) for path in calls.cpu_paths()]


def judge(paths, function, *arguments, to=""):
    problem = Problem(function, arguments, to)
    expected = problem.on(reference)
    for path in paths:
        assert_same(problem.on(path), expected, f"{path}.{problem}")


def judge_rows_and_columns(paths, function, *operands, to=""):
    judge(paths, function, *map(np.ascontiguousarray, operands), 1, to=to)
    judge(paths, function, *map(np.asfortranarray, operands), 1, to=to)


def before_a_closed_page(size):
    """Bytes, the next of which cannot be read."""
    memory = np.frombuffer(mmap.mmap(-1, size + mmap.PAGESIZE), np.uint8)
    end = ctypes.c_void_p(memory.ctypes.data + size)
    assert ctypes.CDLL(None).mprotect(end, ctypes.c_size_t(mmap.PAGESIZE), 0) == 0
    return memory[:size]


def simple(path, function, *operands):
    x = operands[0]
    call = getattr(path.library, f"lb_{function}_{values.type_of(x)}")
    call.restype = RESULTS[values.type_of(x)]
    got = call(ctypes.c_size_t(len(x)), *(ctypes.c_void_p(a.ctypes.data) for a in operands))
    return (
        np.array(got.bits, np.uint16).view(x.dtype) if x.itemsize == 2 else np.array(got, x.dtype)
    )


@pytest.mark.parametrize("type", TYPES)
def test_the_simple_functions_at_each_length_read_no_further(type, paths):
    rooms = [before_a_closed_page(2**16).view(values.DTYPES[type]) for _ in range(2)]
    lengths = [*range(70), *range(505, 530), *range(2040, 2060), 8191]
    for length, kind in zip(lengths, itertools.cycle(KINDS)):
        rng = seeded(type, length)
        x, y = (room[len(room) - length :] for room in rooms)
        x[:], y[:] = KINDS[kind](rng, (length,), type), values.factors(kind, rng, (length,), type)
        for function in ("sum", "mean", "sum_squares", "dot"):
            operands = (x, y) if function == "dot" else (x,)
            expected = getattr(reference, function)(*operands)
            for path in paths:
                assert_same(simple(path, function, *operands), expected, (path, function, length))


@pytest.mark.parametrize("type", ["f32", "f64"])
@pytest.mark.parametrize("spacing", [1, 2, 4, 8, 16, 32])
def test_errors_that_pile_up_in_one_lane(type, spacing, paths):
    """Each small term is rounded away, and together they carry the sum over a midpoint."""
    lost = 2.0**-53 if type == "f32" else 2.0**-107
    terms = np.full((70, 128 if spacing == 1 else 64), 0.99 * lost)
    terms[:, :2] = 1, 2.0 ** -FORMATS[type][0]
    terms[:, 2] = -2 * lost * np.arange(len(terms))
    x = np.zeros((len(terms), terms.shape[1] * spacing))
    x[:, ::spacing] = terms
    x = narrow(x, type)
    judge_rows_and_columns(paths, "sum", x)
    judge_rows_and_columns(paths, "dot", x, narrow(np.ones(x.shape), type))


@pytest.mark.parametrize("type", ["f32", "bf16"])
def test_a_tie_that_one_bit_at_any_depth_breaks(type, paths):
    digits = FORMATS[type][0]
    last = 2.0 ** (1 - digits)
    rows = [
        np.array([1, last / 2, 2.0**-depth * (1 + last), -(2.0**-depth)]) * scale
        for depth, scale in itertools.product(range(1, 70), [2.0**-55, 1, 2.0**127])
    ]
    for order in itertools.permutations(range(4)):
        x = narrow(np.array(rows)[:, order], type)
        for padding in (0, 12):
            judge_rows_and_columns(paths, "sum", np.pad(x, [(0, 0), (0, padding)]))


def test_a_tie_that_the_last_bit_of_a_product_in_f16_breaks(paths):
    small = 2.0 ** -np.arange(-5, 15)[:, None]
    x = np.hstack([np.full((len(small), 2), [2.0**10, 2.0**-2]), small * [1 + 2**-10, -1]])
    y = np.broadcast_to([2.0**10, 2.0**-2, 2**-8 + 2**-18, 2**-8 + 2**-17], x.shape)
    judge_rows_and_columns(paths, "dot", narrow(x, "f16"), narrow(y, "f16"), to="f32")


@pytest.mark.parametrize(("type", "to"), itertools.product(TYPES, TYPES))
def test_means_that_tie(type, to, paths):
    for length in (2, 3, 6, 10, 48):
        x = values.tying(seeded(type, length), (200, length), type)
        judge(paths, "mean", x, 1, to=to)


@pytest.mark.parametrize("kind", ["gaussian", "whole_range", "huge", "special"])
@pytest.mark.parametrize("type", ["f32", "f64"])
def test_sums_by_index_in_many_ranges_and_tiles(kind, type, paths):
    rng = seeded(kind, type)
    for length, width, places in [(60, 1100, 20), (300, 24, 700), (500, 1, 2100)]:
        x, base = (KINDS[kind](rng, (rows, width), type) for rows in (length, places))
        judge(paths, "index_sum", x, 0, rng.integers(0, places, length) // 9 * 9, places, base)
