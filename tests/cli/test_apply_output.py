"""Where lastbit apply writes, and what it leaves when it cannot finish."""

import contextlib
import ctypes
import io
import os
import pty
import resource
import signal
import stat
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from tensors import assert_same, load, save


@pytest.fixture
def roots(folder):
    """A call that lacks only its output, and whose result is [2, 3]."""
    np.save("x.npy", np.array([4, 9], "f4"))
    return ["apply", "sqrt", "x.npy", "-o"]


def test_the_output_may_be_an_input(lastbit, roots):
    lastbit(*roots, "x.npy")
    assert np.load("x.npy").tolist() == [2, 3]
    assert os.listdir() == ["x.npy"]


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_is_replaced_and_its_target_left_alone(lastbit, roots, link):
    link("x.npy", "out.npy")
    lastbit(*roots, "out.npy")
    assert np.load("out.npy").tolist() == [2, 3]
    assert np.load("x.npy").tolist() == [4, 9]
    assert not Path("out.npy").is_symlink()


def test_a_checkpoint_in_a_download_cache(lastbit, folder):
    blob, model = folder / "blobs/0a1b", folder / "snapshots/main/model.safetensors"
    blob.parent.mkdir()
    model.parent.mkdir(parents=True)
    tensors = {"a": np.float32(4), "b": np.float32(9)}
    save(blob, tensors)
    blob.chmod(0o440)
    before = blob.read_bytes()
    model.symlink_to("../../blobs/0a1b")
    lastbit("apply", "sqrt", f"{model}:a", "-o", model)
    assert_same(load(model)[0], tensors | {"a": np.float32(2)})
    assert blob.read_bytes() == before
    assert model.lstat().st_mode == stat.S_IFREG | 0o640
    assert os.listdir(blob.parent) == [blob.name]


def test_a_link_to_a_standard_stream_is_not_replaced(lastbit, roots, folder):
    """/dev/stdout is such a link."""
    (folder / "stdout").symlink_to("/proc/self/fd/1")
    with (folder / "log").open("w") as log:
        assert "pipe or device" in lastbit.refuses(*roots, "stdout", stdout=log)
    assert (folder / "stdout").is_symlink()


@pytest.mark.parametrize("name", ["a.npz", "model.pt", "a.npy", "a.safetensors", "notes"])
def test_a_file_of_another_kind_is_kept(refusal, folder, name):
    archive = io.BytesIO()
    np.savez(archive, x=[1.0])
    (folder / "link").symlink_to(name)
    for contents in [archive.getvalue(), b"1 2 3\n", b'{"layers": 12}']:
        (folder / name).write_bytes(contents)
        assert "remove it" in refusal("exp", "1", out=name)
        assert "'link' exists and is not a .npy file" in refusal("exp", "1", out="link")
        assert (folder / "link").read_bytes() == contents


@pytest.mark.parametrize("name", ["a.npz", "model.pt", "A.PTH", "a.h", "a.npy.gz", "a.html"])
def test_a_name_must_not_promise_another_format(refusal, name):
    assert f"would not be a {Path(name).suffix} file" in refusal("exp", "1", out=name)


@pytest.mark.parametrize("name", ["out", "out.tmp", "layer.0", "a.p", "a.pt.npy", "a.npz/out"])
def test_a_name_that_promises_nothing_gets_a_npy_file(lastbit, roots, name):
    os.mkdir("a.npz")
    lastbit(*roots, name)
    assert np.load(name).tolist() == [2, 3]


def test_a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode(lastbit, roots, folder):
    out = folder / "out.npy"
    lastbit(*roots, out, umask=0o027)
    assert stat.S_IMODE(out.stat().st_mode) == 0o640
    out.chmod(0o604)
    lastbit(*roots, out, umask=0o027)
    assert stat.S_IMODE(out.stat().st_mode) == 0o604


def obey_permissions():
    """Takes from root the right to write to any file. Other users do not have it."""
    capbset_drop, dac_override = 24, 1
    ctypes.CDLL(None).prctl(capbset_drop, dac_override)


def test_a_read_only_output_is_kept(lastbit, roots, folder):
    (folder / "x.npy").chmod(0o444)
    assert "Permission denied" in lastbit.refuses(*roots, "x.npy", preexec_fn=obey_permissions)


def test_outputs_that_cannot_be_files(lastbit, roots, folder):
    os.mkfifo("pipe")
    (folder / "loop").symlink_to("loop")
    assert "folder, pipe or device" in lastbit.refuses(*roots, "pipe")
    assert "folder, pipe or device" in lastbit.refuses(*roots, ".")
    assert "symbolic links" in lastbit.refuses(*roots, "loop")
    assert "No such file" in lastbit.refuses(*roots, "missing/out.npy")
    assert "No such file" in lastbit.refuses(*roots, "")
    assert "too long" in lastbit.refuses(*roots, "n" * 5000)[-100:]
    assert sorted(os.listdir()) == ["loop", "pipe", "x.npy"]


def test_the_null_device_gives_the_digest_alone(lastbit, roots):
    assert lastbit.json(*roots, os.devnull)["digest"] == lastbit.json(*roots, "out")["digest"]
    assert Path(os.devnull).is_char_device()


@pytest.fixture
def old_output(folder):
    """An output that must be untouched, with nothing new beside it, when the test ends."""
    out = folder / "results/out.npy"
    out.parent.mkdir()
    np.save(out, "old")
    yield out
    assert list(out.parent.iterdir()) == [out]
    assert np.load(out) == "old"


def test_a_write_that_fails_half_way(lastbit, sparse, old_output):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**21, 2**21))

    call = ["apply", "exp", sparse("x.npy", (2**20,)), "-o", old_output]
    assert "File too large" in lastbit.refuses(*call, preexec_fn=limit)


@contextlib.contextmanager
def running(lastbit, *call, stderr=subprocess.PIPE):
    def hear_signals():
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    command = [lastbit.path, "apply", *call, "--threads=1"]
    with subprocess.Popen(command, stderr=stderr, text=True, preexec_fn=hear_signals) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until_writing(process, folder):
    while process.poll() is None:
        with contextlib.suppress(OSError):
            for handle in Path(f"/proc/{process.pid}/fd").iterdir():
                if os.readlink(handle).startswith(str(folder)) and handle.stat().st_size > 4096:
                    return
        time.sleep(0.002)
    pytest.fail("apply ended too soon")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interruption(lastbit, sparse, old_output, number):
    with running(lastbit, "exp", sparse("x.npy", (2**27,)), "-o", old_output) as process:
        wait_until_writing(process, old_output.parent)
        process.send_signal(number)
        assert process.wait(30) == 2
        assert process.stderr.read() == f"lastbit: interrupted; '{old_output}' was left as it was\n"


def test_a_kill(lastbit, sparse, old_output):
    try:
        os.close(os.open(".", os.O_TMPFILE | os.O_WRONLY))
    except OSError:
        pytest.skip("this file system has no unnamed files")
    with running(lastbit, "exp", sparse("x.npy", (2**27,)), "-o", old_output) as process:
        wait_until_writing(process, old_output.parent)
        process.kill()
        assert process.wait(30) == -signal.SIGKILL


def test_an_input_that_shrinks(lastbit, sparse, old_output):
    with running(lastbit, "exp", sparse("x.npy", (2**27,)), "-o", old_output) as process:
        wait_until_writing(process, old_output.parent)
        os.truncate("x.npy", 1000)
        assert process.wait(30) == 2
        assert "'x.npy' shrank" in process.stderr.read()


def test_a_terminal_gets_a_progress_bar_which_is_then_erased(lastbit, sparse):
    ours, theirs = pty.openpty()
    call = ["div", sparse("x.npy", (2**20, 1)), sparse("y.npy", (2**20,)), "-o", os.devnull]
    with running(lastbit, *call, stderr=theirs) as process, open(ours, "rb", 0) as terminal:
        os.close(theirs)
        assert terminal.read(5) == b"\rdiv "
        process.terminate()
        shown = b""
        while not shown.endswith(b"\n"):
            shown += terminal.read(4096)
        assert b"s left\x1b[K\r\x1b[Klastbit: interrupted" in shown
