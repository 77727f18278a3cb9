"""lastbit apply streams: its memory does not grow with the files, and mixed orders stay quick."""

import json
import os
import subprocess

import pytest
from tensors import safetensors

pytestmark = pytest.mark.long

SHAPE = (2**14, 2**14)  # 1 GiB


def measure(lastbit, *call):
    """The report, the most bytes resident (mapped files included) and the processor's seconds."""
    command = [lastbit.path, "apply", *call, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        report = json.load(process.stdout)
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, report
    return report, usage.ru_maxrss * 1024, usage.ru_utime + usage.ru_stime


def test_memory_is_bounded(lastbit, sparse, folder, device):
    call = ["exp", sparse("x.npy", SHAPE), "-o", "out.npy", "--device", device]
    report, resident, _ = measure(lastbit, *call)
    with (folder / "out.npy").open("rb") as out:
        (folder / "out.npy").unlink()
        assert out.seek(-4, os.SEEK_END) == 128 + 4 * (report["elements"] - 1)
        assert out.read() == b"\x00\x00\x80\x3f"
    assert resident < 256e6


def test_mixed_orders_are_bounded_and_not_pathologically_slow(lastbit, sparse):
    c, fortran = sparse("c.npy", SHAPE), sparse("f.npy", SHAPE, fortran=True)
    alike, _, alike_seconds = measure(lastbit, "div", c, c, "-o", os.devnull)
    mixed, resident, mixed_seconds = measure(lastbit, "div", c, fortran, "-o", os.devnull)
    assert mixed["digest"] == alike["digest"]
    assert resident < 256e6
    assert mixed_seconds < 10 * alike_seconds


def test_keeping_a_large_tensor_is_bounded(lastbit, folder):
    size = 300_000_000
    header = {"kept": {"dtype": "U8", "shape": [size], "data_offsets": [0, size]}}
    path = folder / "m.safetensors"
    with path.open("wb") as file:
        file.truncate(file.write(safetensors(header)) + size)
    report, resident, _ = measure(lastbit, "exp", "1", "-o", path)
    written = path.stat().st_size
    path.unlink()
    assert written > size
    assert report["tensors_kept"] == 1
    assert resident < 256e6


def test_many_threads_share_the_same_bound(lastbit, sparse):
    x = sparse("x.npy", SHAPE)
    assert measure(lastbit, "div", x, "2", "-o", os.devnull, "--threads=256")[1] < 256e6
