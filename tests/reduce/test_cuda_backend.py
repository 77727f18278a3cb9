"""What only a GPU has: streams, graphs, its own memory, and the ways its kernels share the work."""

import ctypes
import itertools
import os
import subprocess
import sys
from ctypes import byref, c_size_t, c_void_p

import calls
import numpy as np
import problems
import pytest
import values
from calls import cuda
from problems import Problem, seeded
from values import TYPES, assert_same

pytestmark = pytest.mark.gpu


def agree(problem, estimates=("doubles", "int8", "none")):
    expected = problem.on(calls.Device("cpu"))
    for estimate in estimates:
        assert_same(problem.on(calls.Device("cuda", estimate)), expected, f"{estimate} {problem}")


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("function", ["mean", "dot", "cumsum"])
def test_each_way_to_share_a_sum(function, type):
    shapes = [(1, 1_500_001), (8, 70_000), (600, 2048), (1024, 1001), (40_000, 16), (4, 20)]
    kinds = itertools.cycle(["gaussian", "cancelling", "special", "near_ties", "huge"])
    for shape, across in itertools.product(shapes, [False, True]):
        rng = seeded(function, type, shape, across)
        agree(problems.make(function, rng, *shape, next(kinds), type, "", across))
    x = values.tying(seeded(type), (64, 5, 40, 48), type)
    for axes in [(0, 2, 3), (0, 2)]:
        agree(Problem("sum_squares", (x, axes), type))


def allocate(size):
    block = c_void_p()
    cuda("cuMemAlloc_v2", byref(block), c_size_t(size))
    return block


def view_at(block, type, *shape):
    """Dense in its last axis, along which it may have any size."""
    return calls.View(block.value, TYPES.index(type), len(shape), shape, (1,) * len(shape))


def fetch(block, count, type, first=0):
    out = calls.blank(count, type)
    cuda("cuCtxSynchronize")
    start = c_void_p(block.value + first * out.itemsize)
    cuda("cuMemcpyDtoH_v2", c_void_p(out.ctypes.data), start, c_size_t(out.nbytes))
    return out


def test_more_than_2_to_the_31_results():
    gpu, count = calls.Device("cuda"), 2**31 + 4096
    x, y = allocate(2 * count), allocate(2 * count)
    cuda("cuMemsetD16_v2", x, 0, c_size_t(count))
    for length in (count, count - 1):
        cuda("cuMemsetD16_v2", y, 0, c_size_t(count))
        xs, ys = byref(view_at(x, "bf16", length)), byref(view_at(y, "bf16", length))
        gpu.call("lb_map", b"exp", 0, xs, 1, ys)
        assert list(values.widen(fetch(y, 2, "bf16", count - 2))) == [1, length == count]
    gpu.call("lb_cumsum", ys, 0, xs)
    # Each of these is a tie, and so the first result that rounds up comes next.
    for tie in (2**30 + 2**22, 2**31 - 3 * 2**22):
        assert list(values.widen(fetch(x, 2, "bf16", tie - 1))) == [tie - 2**22, tie + 2**22]
    assert values.widen(fetch(x, 1, "bf16", count - 2)) == 2**31
    cuda("cuMemFree_v2", x)
    cuda("cuMemFree_v2", y)


def capture_first_calls(with_workspace):
    """In a new process, so that the backend opens and compiles during the strictest capture."""
    cuda("cuCtxSetCurrent", calls._primary_context())
    count, places = 1 << 20, 100
    stream, graph, runnable = c_void_p(), c_void_p(), c_void_p()
    x, running, indices, total, binned = (allocate(8 * count) for _ in range(5))
    workspace = allocate(1 << 30)
    cuda("cuStreamCreate", byref(stream), 0)
    cuda("cuStreamBeginCapture_v2", stream, 0)
    y = c_void_p()  # It gets its memory only when the graph runs.
    cuda("cuMemAllocAsync", byref(y), c_size_t(4 * count), stream)
    gpu = calls.Device("cuda")
    gpu.context.stream = stream
    if with_workspace:
        gpu.context.workspace, gpu.context.workspace_bytes = workspace, 1 << 30
    xs, ys, runnings = (byref(view_at(block, "f32", count)) for block in (x, y, running))
    gpu.call("lb_map", b"tanh", 0, xs, 1, ys)
    on_host = np.ones(count, np.float32)
    with pytest.raises(calls.Failure, match="x is in the host's memory"):
        gpu.call("lb_cumsum", byref(calls.view_of(on_host)), 0, runnings)
    gpu.call("lb_dot", xs, ys, byref(view_at(total, "f32")))
    gpu.call("lb_cumsum", ys, 0, runnings)
    gpu.call("lb_index_sum", ys, 0, indices, None, byref(view_at(binned, "f32", places)))
    cuda("cuMemFreeAsync", y, stream)
    cuda("cuStreamEndCapture", stream, byref(graph))
    cuda("cuGraphInstantiateWithFlags", byref(runnable), graph, ctypes.c_uint64(0))

    cpu = calls.Device()
    for kind in (values.gaussian, values.cancelling, values.gaussian):
        rng = seeded(kind.__name__)
        numbers, bins = kind(rng, (count,), "f32"), rng.integers(0, places, count)
        for block, array in ((x, numbers), (indices, bins)):
            cuda("cuMemcpyHtoD_v2", block, c_void_p(array.ctypes.data), c_size_t(array.nbytes))
        cuda("cuGraphLaunch", runnable, stream)
        mapped = cpu.map("tanh", numbers)
        assert_same(fetch(total, (), "f32"), cpu.dot(numbers, mapped))
        assert_same(fetch(running, count, "f32"), cpu.cumsum(mapped))
        assert_same(fetch(binned, places, "f32"), cpu.index_sum(mapped, 0, bins, places))


@pytest.mark.parametrize("with_workspace", [False, True])
def test_a_graph_captures_even_the_first_calls(with_workspace):
    code = f"import test_cuda_backend as t; t.capture_first_calls({with_workspace})"
    environment = {**os.environ, "LASTBIT_CACHE": "", "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-B", "-c", code], env=environment, check=True)


def test_a_host_pointer_is_refused():
    gpu, x = calls.Device("cuda"), np.ones(8, np.float32)
    with pytest.raises(calls.Failure, match="x is in the host's memory, and must be on cuda:0"):
        gpu.call("lb_sum", byref(calls.view_of(x)), calls.blank((), "f32"))


def test_a_thread_without_a_context_gets_the_primary_one_and_is_left_without():
    gpu, block, current = calls.Device("cuda"), allocate(4), c_void_p(1)
    cuda("cuMemsetD32_v2", block, 0, c_size_t(1))
    cuda("cuCtxSetCurrent", None)
    gpu.call("lb_map", b"exp", 0, byref(view_at(block, "f32")), 1, byref(view_at(block, "f32")))
    cuda("cuCtxGetCurrent", byref(current))
    cuda("cuCtxSetCurrent", calls._primary_context())
    assert (current.value, fetch(block, (), "f32")) == (None, 1)
