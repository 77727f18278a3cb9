"""Shapes, strides, byte order and overlap; memory and threads."""

import sys
import threading
import tracemalloc

import numpy as np
import pytest
from operands import TYPES, assert_same, bits, dtype, sample

import lastbit

pytestmark = pytest.mark.long


def on_copies(function, *arrays):
    """The result by the simplest path: flat, native arrays that share nothing."""
    wide = np.broadcast_arrays(*arrays)
    flat = [bits(each).astype(f"u{each.itemsize}").ravel().view(each.dtype.type) for each in wide]
    return function(*flat).reshape(wide[0].shape)


def scattered(rng, type, shape):
    """Random values, with random steps, order of axes, alignment and byte order."""
    order = rng.permutation(len(shape))
    steps = rng.choice([1, 1, 1, -1, 2, -3], len(shape))
    room = [shape[axis] * abs(step) for axis, step in zip(order, steps)]
    count, kind = int(np.prod(room)), dtype(type)
    if type != "bf16" and rng.random() < 0.25:
        kind = kind.newbyteorder()
    offset = int(rng.random() < 0.25)
    memory = bytearray(offset) + sample(type, count, rng.integers(99)).tobytes()
    array = np.ndarray(room, kind, memory, offset)
    return array[(*[slice(None, None, step) for step in steps], ...)].transpose(np.argsort(order))


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize(("op", "arity"), [("sin", 1), ("pow", 2), ("fma", 3)])
def test_random_layouts(op, arity, type):
    rng, function = np.random.default_rng(arity), getattr(lastbit, op)
    # The last shapes span several blocks.
    shapes = [tuple(rng.choice([0, 1, 1, 2, 3, 7, 9], rng.integers(5))) for _ in range(150)]
    for shape in [*shapes, (70001,), (2, 66000), (30000, 3)]:
        arrays = []
        for _ in range(arity):
            own = [1 if rng.random() < 0.2 else size for size in shape]
            arrays.append(scattered(rng, type, own[int(rng.random() < 0.2) :]))
        right = on_copies(function, *arrays)
        note = str([(each.shape, each.strides, each.dtype) for each in arrays])
        assert_same(np.asarray(function(*arrays)), right, note)
        out = scattered(rng, type, shape)
        assert function(*arrays, out=out) is out
        assert_same(out, np.broadcast_to(right, shape), note)


def test_nothing_beside_out_is_written():
    room = np.full((5, 9), 7, np.float32)
    lastbit.sqrt(np.float32([4, 9, 16]), out=room[1:4:2, 2:7:2])
    right = np.full((5, 9), 7, np.float32)
    right[1:4:2, 2:7:2] = 2, 3, 4
    assert_same(room, right)


@pytest.mark.parametrize("side", [5, 400])
@pytest.mark.parametrize(
    "views",
    [
        lambda a: (a, a, a),
        lambda a: (a[:, ::2], 2, a[:, ::2]),
        lambda a: (a.ravel()[:-1], 2, a.ravel()[1:]),
        lambda a: (a.ravel()[1:], a.ravel()[:-1], a.ravel()[:-1]),
        lambda a: (a.ravel()[:-1], a.ravel()[1:], a.ravel()[1:]),
        lambda a: (a.ravel()[3:], 2, a.ravel()[:-3]),
        lambda a: (a[::-1], a, a),
        lambda a: (a.T, 2, a),
        lambda a: (a, a[0], a),
        lambda a: (a, a[0, 0, ...], a),
        lambda a: (a.view(a.dtype.newbyteorder()), 2, a),
    ],
)
def test_out_may_overlap_the_operands(views, side):
    x, y, out = views(sample("f32", side * side).reshape(side, side))
    right = lastbit.div(x.copy(), y if isinstance(y, int) else y.copy())
    assert_same(lastbit.div(x, y, out=out), right)


def test_a_conversion_may_overwrite_its_operand():
    room = np.empty(1001, np.float32)
    x = room.view(np.float16)[:1001]
    x[:] = sample("f16", 1001)
    right = lastbit.to_f32(x)
    assert_same(lastbit.to_f32(x, out=room), right)


def test_the_result_keeps_the_order_in_memory():
    x = np.ones((3, 4), np.float32)
    assert lastbit.exp(x).flags.c_contiguous
    assert lastbit.pow(2, x.T).flags.f_contiguous


def test_a_file_is_changed_in_place(tmp_path):
    mapped = np.memmap(tmp_path / "x", np.float32, "w+", shape=3)
    mapped[:] = 4, 9, 16
    assert lastbit.sqrt(mapped, out=mapped) is mapped
    mapped.flush()
    assert np.fromfile(tmp_path / "x", np.float32).tolist() == [2, 3, 4]


def test_temporary_memory_does_not_grow_with_the_arrays():
    x = np.ones((2048, 2048), np.float32)
    swapped, out = x.astype(x.dtype.newbyteorder()), np.empty_like(x)
    tracemalloc.start()
    try:
        lastbit.div(swapped.T, x[:, :1], out=out)
        lastbit.div(x[:, ::2], 3, out=x[:, ::2])
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert 0 < peak < x.nbytes / 16


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("in_place", [False, True])
def test_other_threads_run_during_a_call(in_place, type):
    """With no forced switch, a waiting thread can only run where the GIL is given up."""
    x = np.ones(1 << 20, dtype(type))
    gate, ran = threading.Lock(), []
    gate.acquire()
    other = threading.Thread(target=lambda: ran.append(gate.acquire()))
    lastbit.sin(x, out=x)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        gate.release()
        for _ in range(1000):
            if not ran:
                lastbit.sin(x, out=x if in_place else None)
        assert ran
    finally:
        sys.setswitchinterval(interval)
        other.join()
