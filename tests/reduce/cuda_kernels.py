"""Compiles the CUDA backend's kernels without a GPU.

Calls go to the fake driver, whose kernels do nothing, so they compile with a real NVRTC.
`cuda_kernels.py I N` makes every Nth call from the Ith on.
"""

from __future__ import annotations

import itertools
import os
import subprocess
import sys
from pathlib import Path

import calls
import draws
import numpy as np
from convolutions import Convolution
from formulas import random_formula
from layer_calls import Layers
from layer_cases import CASES
from test_map import OPS
from test_partials import through_partials
from values import DTYPES, TYPES

HERE = Path(__file__).resolve().parent


def run(*arguments: object, architecture: int = 90, **settings: object) -> str:
    """Runs Python on the fake driver, and gives what it printed."""
    folders = [str(calls.BUILD / "tests/fake_cuda"), os.environ.get("LD_LIBRARY_PATH")]
    settings = {
        "LD_LIBRARY_PATH": ":".join(filter(None, folders)),
        "LASTBIT": calls.BUILD / "bin/lastbit",
        "LASTBIT_CACHE": "",
        "FAKE_CUDA_MAJOR": architecture // 10,
        "FAKE_CUDA_MINOR": architecture % 10,
        **settings,
    }
    return subprocess.run(
        [sys.executable, "-B", *map(str, arguments)],
        env=os.environ | {name: str(value) for name, value in settings.items()},
        cwd=HERE,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout


def sums(first: int, step: int) -> None:
    """Each way to read meets each type, and in turn each function and estimate."""
    layouts = [(np.s_[:], 1), (np.s_[:], 0), (np.s_[:, ::3], 1), (np.s_[:, :64], None)]
    jobs = [*itertools.product(TYPES, [*layouts, "cumsum", "index_sum"])]
    for turn in range(first, len(jobs), step):
        type, job = jobs[turn]
        gpu = calls.Device("cuda", ("doubles", "int8")[turn // 6 % 2])
        x = np.zeros((128, 2048), DTYPES[type])
        if job == "cumsum":
            gpu.cumsum(x.ravel())
        elif job == "index_sum":
            gpu.index_sum(x, 0, np.zeros(128), 3)
            gpu.index_sum(x.ravel(), 0, np.zeros(x.size), 3, x[0, :3])
        else:
            x, axis = x[job[0]], job[1]
            factors = (turn + turn // 6) % 3
            operands = [x] if factors == 0 else [x, x if factors == 1 else x[::-1]]
            (gpu.dot if factors else gpu.sum)(*operands, axis)


def maps(first: int, step: int) -> None:
    """The operations and their types, with the modes and layouts in turn, and the conversions."""
    gpu = calls.Device("cuda")
    for turn, ((op, type), arity) in enumerate(list(OPS.items())[first::step]):
        x = np.zeros(64 + turn % 2, DTYPES[type])
        gpu.map(op, *[x] * arity, mode=calls.MODES[(first + turn) % 3])
    for type, to in list(itertools.permutations(TYPES, 2))[first::step]:
        gpu.map(f"to_{to}", np.zeros(64, DTYPES[type]), to=to)


def formulas(first: int, step: int) -> None:
    """Random formulas, which meet the layouts in turn."""
    for seed in range(first, 7, step):
        rng = np.random.default_rng(seed)
        formula = random_formula(rng, 24)
        shapes = [[(40,)], [(40,), (7,)], [(5, 8)]][seed % 3]
        groups = [formula.group(rng, shape, broadcast=len(shape) > 1) for shape in shapes]
        formula.run(calls.Device("cuda"), groups)


def matmuls(first: int, step: int) -> None:
    """Every kernel on each architecture, with the types and the layouts in turn."""
    jobs = [(1, "doubles"), (8, "doubles"), (2048, "doubles"), (32, "int8")]
    for turn, (rows, estimate) in enumerate(jobs, first):
        type = TYPES[turn % (3 if rows > 32 else 4)]
        x = np.zeros((2048, 128), DTYPES[type])
        b = [x.T, x.reshape(128, -1), x[:, ::-1].T][turn % 3]
        to = type if rows > 32 else TYPES[(turn + first // 4) % 4]
        calls.Device("cuda", estimate).matmul(x[:rows], b, to=to)


def layers(first: int, step: int) -> None:
    """Every fourth case, which still meets each layer and layout."""
    for case in CASES[::4][first::step]:
        case.on(Layers(calls.Device("cuda")))


def random_tensors(first: int, step: int) -> None:
    """Each function, with the types and the layouts in turn."""
    for turn, name in list(enumerate(draws.CALLS))[first::step]:
        shape = np.zeros((4, 6), DTYPES[TYPES[turn % 4]])
        draws.call(calls.Device("cuda"), name, shape.T if turn % 2 else shape)


def partials(first: int, _: int) -> None:
    x = np.zeros((2, 2), DTYPES[TYPES[first % 4]])
    through_partials(calls.Device("cuda"), [(x, x, x)], np.arange(4))


def convolutions(first: int, step: int) -> None:
    """Depthwise ones, and for one type a product with its gather and its mending."""
    shape = (1, 9, 6, 6)
    for turn, type in list(enumerate(TYPES))[first::step]:
        groups = 9 if turn else 1
        each = Convolution(shape, (9, 9 // groups, 3, 3), shape, padding=(1, 1), groups=groups)
        operands = [np.zeros(shape, DTYPES[type]) for shape in each.operand_shapes()]
        each.on(calls.Device("cuda", ("doubles", "int8")[turn % 2]), operands, each.room(type))


if __name__ == "__main__":
    for make in (sums, matmuls, maps, formulas, layers, random_tensors, partials, convolutions):
        make(*map(int, sys.argv[1:]))
