"""A call on CUDA whose allocation fails says so, writes nothing and keeps nothing."""

import ctypes
import itertools
from ctypes import byref, c_size_t, c_void_p

import calls
import problems
import pytest
from layer_calls import Layers
from layer_cases import Case
from problems import seeded

pytestmark = pytest.mark.gpu
NO_MEMORY = 6


class Starved(calls.Device):
    """Fails each allocation of each call in turn, and then lets the call through."""

    def __init__(self, estimate):
        super().__init__("cuda", estimate)
        self.lent, self.allowed, self.refusals = set(), 0, 0
        self.functions = (
            ctypes.CFUNCTYPE(c_void_p, c_void_p, c_size_t)(self.allocate),
            ctypes.CFUNCTYPE(None, c_void_p, c_void_p)(self.release),
        )
        self.hooks = (c_void_p * 2)(*(ctypes.cast(each, c_void_p) for each in self.functions))
        self.context.allocator = ctypes.addressof(self.hooks)

    def allocate(self, _, size):
        block = c_void_p()
        if self.allowed:
            self.allowed -= 1
            calls.cuda("cuMemAlloc_v2", byref(block), c_size_t(size))
            self.lent.add(block.value)
        return block.value

    def release(self, _, address):
        self.lent.remove(address)
        calls.cuda("cuCtxSynchronize")
        calls.cuda("cuMemFree_v2", c_void_p(address))

    def call(self, function, *arguments):
        before = [x.tobytes() for x in calls.arrays_in(arguments)]
        for self.allowed in itertools.count():
            try:
                return super().call(function, *arguments)
            except calls.Failure as failure:
                status, message = failure.status, str(failure)
            finally:
                assert not self.lent, function
            self.refusals += 1
            assert status == NO_MEMORY
            assert "allocator has no" in message
            untouched = before == [x.tobytes() for x in calls.arrays_in(arguments)]
            assert untouched, function


@pytest.mark.parametrize(
    ("function", "rows", "length"),
    [
        ("sum", 1, 1_000_000),
        ("dot", 2, 1_000_000),
        ("cumsum", 1, 1_000_000),
        ("index_sum", 1, 5000),
        ("index_sum", 40, 500),
        ("matmul", 2, 4000),
        ("matmul", 300, 400),
    ],
)
def test_sums_and_products(function, rows, length):
    problem = problems.make(function, seeded(function), rows, length, "gaussian", "f32")
    gpu = Starved("int8")
    assert problem.on(gpu).tobytes() == problem.on(calls.Device()).tobytes()
    assert gpu.refusals


@pytest.mark.parametrize(
    "case",
    [
        Case("softmax", "f32", (23, 70_000)),
        Case("layer_norm", "f32", (300, 768)),
        Case("rms_norm", "f32", (9000, 64)),
        Case("cross_entropy", "f32", (300, 768), turn=1),
        Case("attention", "f32", (3, 300, 320)),
        Case("attention", "f64", (1, 70, 90)),
    ],
    ids=str,
)
def test_layers(case):
    """Some of them may need no memory."""
    gpu = Starved("auto")
    case.on(Layers(gpu))
    assert gpu.refusals or case.name in ("softmax", "cross_entropy", "attention")


def test_attention_whose_products_need_memory():
    gpu = Starved("int8")
    Case("attention", "f32", (2, 300, 320)).on(Layers(gpu))
    assert gpu.refusals
