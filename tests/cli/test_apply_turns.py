"""Runs of lastbit apply that write one file at once."""

import contextlib
import os
import re
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from tensors import assert_same, load, save, tensor, to_bf16

pytestmark = pytest.mark.usefixtures("folder")

MODEL = {f"t{i}": tensor(100_000, seed=i) for i in range(8)}
CONVERTED = {name: to_bf16(values) for name, values in MODEL.items()}

# An implementation that stops in the middle of its run for as long as the file 'held' is there.
HOLD = """
int creat(const char *, unsigned), access(const char *, int), usleep(unsigned);
static float hold(float x)
{
    creat("held", 0600);
    while (access("held", 0) == 0)
        usleep(1000);
    return x;
}
"""


@pytest.fixture
def start(lastbit):
    """Starts apply in the background."""
    with contextlib.ExitStack() as stack:

        def run(call):
            command = [lastbit.path, "apply", *call.split()]
            pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
            process = stack.enter_context(subprocess.Popen(command, **pipes))
            stack.callback(process.kill)
            return process

        yield run


def wait_for(process, condition):
    while not condition():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.002)


def finish(*processes):
    for process in processes:
        assert process.wait(120) == 0, process.stderr.read()


def handles_sigterm(process):
    caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{process.pid}/status").read_text())
    return int(caught[1], 16) >> (signal.SIGTERM - 1) & 1


@pytest.fixture
def held(start, tmp_path_factory):
    """Starts a run that is writing the number 1 to a tensor, until the file 'held' is removed."""
    header = tmp_path_factory.mktemp("code") / "hold.h"
    header.write_text(HOLD)

    def run(out):
        process = start(f"exp 1 -o {out} --impl=hold(x) --include={header} --timeout=0")
        wait_for(process, Path("held").exists)
        return process

    return run


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_every_tensor_is_converted_in_place(start, link):
    save("blob", MODEL)
    blob = Path("blob").read_bytes()
    (link or os.rename)("blob", "m.safetensors")
    finish(*[start(f"to_bf16 m.safetensors:{name} -o m.safetensors") for name in MODEL])
    assert_same(load("m.safetensors")[0], CONVERTED)
    if link:
        assert Path("blob").read_bytes() == blob
        os.remove("blob")
    assert os.listdir() == ["m.safetensors"]


@pytest.mark.parametrize("before", ["nothing", "an empty file", "a link to nothing"])
def test_every_tensor_reaches_a_new_file(start, folder, before):
    save("m.safetensors", MODEL)
    if before == "an empty file":
        (folder / "new.safetensors").touch()
    if before == "a link to nothing":
        (folder / "new.safetensors").symlink_to("absent")
    finish(*[start(f"to_bf16 m.safetensors:{name} -o new.safetensors") for name in MODEL])
    assert_same(load("new.safetensors")[0], CONVERTED)
    assert sorted(os.listdir()) == ["m.safetensors", "new.safetensors"]


def test_each_run_reads_what_the_one_before_wrote(start):
    np.save("x.npy", np.zeros(100_000, "f4"))
    finish(*[start(f"add x.npy {2**i} -o x.npy") for i in range(8)])
    assert set(np.load("x.npy")) == {255}


def test_a_run_that_is_overtaken_starts_again(lastbit, held):
    slow = held("m.safetensors:slow")
    lastbit("apply", "sqrt", "4", "-o", "m.safetensors:quick")
    while slow.poll() is None:
        Path("held").unlink(missing_ok=True)
        time.sleep(0.002)
    finish(slow)
    assert_same(load("m.safetensors")[0], {"slow": np.float32(1), "quick": np.float32(2)})


def test_a_wait_ends_with_a_signal_or_with_the_writers_death(lastbit, start, held):
    save("m.safetensors", MODEL)
    writer = held("m.safetensors:lost")
    lastbit("apply", "sqrt", "4", "-o", "other.npy")
    impatient, patient = (start(f"sqrt 4 -o m.safetensors:{name}") for name in ["gone", "kept"])
    wait_for(impatient, lambda: handles_sigterm(impatient))
    impatient.send_signal(signal.SIGTERM)
    assert impatient.wait(120) == 2
    assert "interrupted; 'm.safetensors' was left as it was" in impatient.stderr.read()
    assert patient.poll() is None
    writer.kill()
    finish(patient)
    assert_same(load("m.safetensors")[0], MODEL | {"kept": np.float32(2)})
