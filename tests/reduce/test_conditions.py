"""Sums in hard conditions: hostile modes, no memory, forks, many callers, and 2^31 elements."""

import contextlib
import ctypes
import mmap
import multiprocessing
import platform
from concurrent.futures import ThreadPoolExecutor

import calls
import numpy as np
import problems
import pytest
import reference
import values
from layer_calls import Layers, assert_all_same
from problems import FUNCTIONS, seeded
from values import assert_same, narrow, widen

pytestmark = pytest.mark.long

# Where glibc's fenv_t keeps the control register, and the bits to flip there.
REGISTER, FLIPS = {
    "x86_64": (7, {"down": 1 << 13, "up": 1 << 14, "flush": 0x8040, "traps": 0xF80}),
    "aarch64": (0, {"down": 1 << 23, "up": 1 << 22, "flush": 0x1080000, "traps": 0xF00}),
}[platform.machine()]
STICKY_FLAGS = 0x3F
NO_MEMORY = 6
MAP_NORESERVE = 0x4000


@pytest.fixture(scope="module")
def solved():
    """A problem for each function that is large enough for threads, and its result."""
    made = [problems.make(f, seeded(f), 150, 2000, "gaussian", "f32") for f in FUNCTIONS]
    return [(problem, problem.on(reference)) for problem in made]


@pytest.fixture
def cpu():
    cpu = calls.Device()
    cpu.library.lb_set_threads(4)
    yield cpu
    cpu.library.lb_set_threads(0)


@contextlib.contextmanager
def hostile(flips):
    libm = ctypes.CDLL("libm.so.6")
    usual, before, after = ((ctypes.c_uint32 * 8)() for _ in range(3))
    libm.fegetenv(usual)
    before[:] = usual
    before[REGISTER] ^= flips
    libm.fesetenv(before)
    try:
        libm.fegetenv(before)
        yield
        libm.fegetenv(after)
    finally:
        libm.fesetenv(usual)
    assert before[REGISTER] | STICKY_FLAGS == after[REGISTER] | STICKY_FLAGS


@pytest.mark.parametrize("function", FUNCTIONS)
def test_the_threads_modes_change_nothing_and_are_kept(function, variants):
    for type in values.TYPES:
        for kind in ("gaussian", "subnormal", "huge", "near_ties", "special"):
            problem = problems.make(function, seeded(type, kind), 9, 200, kind, type)
            expected = problem.on(reference)
            # A GPU's driver need not survive traps.
            modes = [m for m in FLIPS if m != "traps" or variants[0].name != "cuda"]
            for variant in variants:
                problem.on(variant)
                for mode in modes:
                    out = calls.blank(expected.shape, type)
                    with hostile(FLIPS[mode]):
                        problem.on(variant, out=out)
                    assert_same(out, expected, f"{variant}.{problem}, {kind}, {mode}")


def in_a_child(method, function, *arguments):
    child = multiprocessing.get_context(method).Process(target=function, args=arguments)
    child.start()
    child.join(120)
    child.kill()
    assert child.exitcode == 0


def solve_all(on, solved):
    for problem, expected in solved:
        assert_same(problem.on(on), expected, problem)


def solve_in_hostile_threads(solved):
    cpu = calls.Device()
    cpu.library.lb_set_threads(4)
    with hostile(FLIPS["up"] | FLIPS["flush"]):
        solve_all(cpu, solved)


def test_workers_that_start_under_hostile_modes():
    made = [problems.make(f, seeded(f), 150, 2000, "subnormal", "f32") for f in FUNCTIONS]
    in_a_child("fork", solve_in_hostile_threads, [(p, p.on(calls.Device())) for p in made])


def test_many_callers_and_a_fork_among_them(cpu, solved):
    with ThreadPoolExecutor(4) as pool:
        running = [pool.submit(solve_all, cpu, solved) for _ in range(12)]
        in_a_child("fork", solve_all, cpu, solved)
        for each in running:
            each.result()


@pytest.mark.gpu
def test_many_callers_of_a_gpu(solved):
    gpu = calls.Device("cuda")
    with ThreadPoolExecutor(4) as pool:
        for each in [pool.submit(solve_all, gpu, solved) for _ in range(8)]:
            each.result()


def solve_without_memory(solved):
    """Fails each allocation of each call in turn."""
    allowed = ctypes.c_int.in_dll(ctypes.CDLL(None), "starve_after")
    cpu, supplied = calls.Device(), calls.Device()
    size = cpu.library.lb_workspace_bytes(None)
    workspace = mmap.mmap(-1, size)
    workspace.write(b"\xa5" * size)
    supplied.context.workspace = np.frombuffer(workspace, np.uint8).ctypes.data
    supplied.context.workspace_bytes = size
    allowed.value = 0
    solve_all(supplied, solved)
    causes = set()
    for problem, expected in solved:
        out = calls.blank(expected.shape, "f32")
        for allowed.value in range(100):
            try:
                problem.on(cpu, out=out)
                break
            except calls.Failure as failure:
                causes.add(failure.status)
            assert_same(out, calls.blank(expected.shape, "f32"), problem)
        assert_same(out, expected, problem)
    assert causes == {NO_MEMORY}


def test_a_failed_allocation_writes_nothing_and_a_workspace_needs_none(solved, monkeypatch):
    monkeypatch.setenv("LD_PRELOAD", str(calls.BUILD / "tests/lib/libreduce-starve.so"))
    in_a_child("spawn", solve_without_memory, solved)


def attend_among_hidden_places(on, queries, keys, features):
    """A few queries and keys among very many give the bits that they give alone."""
    rng = seeded()
    rows, columns = (np.sort(rng.choice(n, min(n, 40), replace=False)) for n in (queries, keys))
    few, many = [], []
    for heads, length, places in [(2, queries, rows), (1, keys, columns)] * 2:
        few.append(values.gaussian(rng, (heads, len(places), features), "bf16"))
        many.append(np.zeros((heads, length, features), np.uint16))
        many[-1][:, places] = few[-1]
    seen = np.zeros((queries, keys), bool)
    seen[np.ix_(rows, columns)] = True
    got = Layers(on).attention(many[0], many[1], many[3], many[2], seen)
    got = {name: x[:, rows if name in ("y", "dq") else columns] for name, x in got.items()}
    assert_all_same(got, Layers(on).attention(few[0], few[1], few[3], few[2]))


def attend_without_memory():
    cpu = calls.Device()
    workspace = mmap.mmap(-1, cpu.library.lb_workspace_bytes(None))
    cpu.context.workspace = np.frombuffer(workspace, np.uint8).ctypes.data
    cpu.context.workspace_bytes = len(workspace)
    ctypes.c_int.in_dll(ctypes.CDLL(None), "starve_after").value = 0
    # Operands in parts; then sums over keys, and over queries, that outgrow a tile.
    for shape in (3, 70_000, 64), (1, 1_100_000, 4), (250_000, 3, 4):
        attend_among_hidden_places(cpu, *shape)


def test_attention_stays_in_its_workspace_at_any_length(monkeypatch):
    monkeypatch.setenv("LD_PRELOAD", str(calls.BUILD / "tests/lib/libreduce-starve.so"))
    in_a_child("spawn", attend_without_memory)


@pytest.mark.gpu
@pytest.mark.parametrize("shape", [(2, 600_000, 64), (1, 4_200_000, 8)])
def test_attention_on_a_gpu_takes_any_length(shape):
    attend_among_hidden_places(calls.Device("cuda", "int8"), *shape)


@pytest.mark.parametrize("function", ["sum", "mean", "sum_squares"])
def test_more_than_2_to_the_31_terms(function, device):
    row = values.positive(seeded(), (4099,), "f32")
    x = np.broadcast_to(row, (2**31 // len(row) + 1, len(row)))
    repeated = widen(row) * len(x)  # exact, in 24 and 19 bits
    expected = {
        "sum": reference.sum(repeated, to="f32"),
        "mean": reference.mean(row),
        "sum_squares": reference.dot(repeated, widen(row), to="f32"),
    }
    assert_same(getattr(calls.Device(device), function)(x), expected[function])


def test_elements_more_than_2_to_the_31_apart(device):
    step, on = 2**30 + 8, calls.Device(device)
    flags = mmap.MAP_PRIVATE | MAP_NORESERVE
    memory = np.frombuffer(mmap.mmap(-1, 2 * (2 * step + 40), flags), np.float16)
    far = np.lib.stride_tricks.as_strided(memory, (3, 40), (2 * step, 2))
    near = far[...] = values.gaussian(seeded(), far.shape, "f16")
    ones = narrow(np.ones((2, 3)), "f16")
    assert_same(on.dot(far, far[::-1], 0), reference.dot(near, near[::-1], 0))
    assert_same(on.matmul(ones, far), reference.matmul(ones, near))
    assert_same(on.index_sum(far, 0, [1, 0, 1], 2), on.index_sum(near, 0, [1, 0, 1], 2))
    assert_same(on.cumsum(near, 0, out=far), reference.cumsum(near, 0))
