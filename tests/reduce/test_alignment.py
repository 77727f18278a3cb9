"""Weights that are mapped from a file, as distilgpt2's are, may lie at any address."""

import calls
import numpy as np
import problems
import pytest
from layer_calls import Layers, assert_all_same
from values import TYPES, assert_same, gaussian


def shifted(x):
    if not isinstance(x, np.ndarray) or x.dtype == np.int64:
        return x
    moved = np.ndarray(x.shape, x.dtype, np.zeros(x.nbytes + 1, np.uint8), 1, x.strides)
    moved[...] = x
    return moved


@pytest.mark.parametrize("type", TYPES)
@pytest.mark.parametrize("path", calls.cpu_paths())
def test_the_cpu_takes_any_address(path, type):
    cpu, rng = calls.Device(path), problems.seeded(type)
    for function in problems.FUNCTIONS:
        for rows, across in (3, False), (20, False), (20, True):
            problem = problems.make(function, rng, rows, 70, "gaussian", type, across=across)
            expected = problem.on(cpu)
            moved = problem._replace(arguments=tuple(map(shifted, problem.arguments)))
            out = shifted(calls.blank(expected.shape, type))
            assert_same(moved.on(cpu, out=out), expected, problem)
    x, dy, weight = (gaussian(rng, shape, type) for shape in ((20, 70), (20, 70), (70,)))
    for mode in calls.MODES:
        got = cpu.map("pow", shifted(x), shifted(weight), mode=mode, out=shifted(dy))
        assert_same(got, cpu.map("pow", x, weight, mode=mode), mode)
    operands = x, dy, weight, weight
    expected = Layers(cpu).norm("layer_norm", *operands)
    assert_all_same(Layers(cpu).norm("layer_norm", *map(shifted, operands)), expected)


@pytest.mark.gpu
def test_a_gpu_refuses_them():
    with pytest.raises(calls.Failure, match="the data of x is not aligned for its type"):
        calls.Device("cuda").sum(shifted(np.ones(4, np.float32)))
