"""Exact mode runs on PyTorch's threads."""

import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

torch = pytest.importorskip("torch")

import lastbit.torch  # noqa: E402

pytestmark = pytest.mark.usefixtures("fresh_torch")

A = np.random.default_rng(0).standard_normal((300, 300), np.float32)


@pytest.fixture(autouse=True)
def three_threads(monkeypatch):
    before = torch.get_num_threads()
    with monkeypatch.context() as patch:
        patch.delenv("LASTBIT_THREADS", raising=False)
        lastbit.set_threads(0)
        torch.set_num_threads(3)
        yield
    torch.set_num_threads(before)
    lastbit.set_threads(0)


def test_the_count_is_pytorchs_unless_the_user_sets_one():
    with lastbit.torch.enable():
        assert lastbit.threads() == 3
        torch.set_num_threads(1)
        assert lastbit.threads() == 1
        lastbit.set_threads(5)
        assert lastbit.threads() == 5
        lastbit.set_threads(0)
    assert lastbit.threads() == len(os.sched_getaffinity(0))


COUNT_THREADS = """
import os, torch, lastbit.torch
torch.set_num_threads(3)
a = torch.ones(500, 500) + 1
lastbit.torch.enable()
before = len(os.listdir("/proc/self/task"))
for count in (0, 2, 5):
    lastbit.set_threads(count)
    assert (a @ a == 2000).all()
    print(len(os.listdir("/proc/self/task")) - before)
"""


def test_no_thread_starts_while_pytorch_has_enough():
    printed = subprocess.check_output([sys.executable, "-c", COUNT_THREADS], text=True)
    assert printed.split() == ["0", "0", "4"]


def multiply(expected):
    assert np.array_equal(lastbit.matmul(A, A), expected)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_many_callers_and_a_fork_among_them():
    expected = lastbit.matmul(A, A)
    lastbit.torch.enable()
    multiply(expected)
    with ThreadPoolExecutor(3) as pool:
        running = [pool.submit(multiply, expected) for _ in range(12)]
        child = multiprocessing.get_context("fork").Process(target=multiply, args=[expected])
        child.start()
        child.join(60)
        child.kill()
        assert child.exitcode == 0
        for each in running:
            each.result()
