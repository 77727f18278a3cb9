"""Fixtures for tests that read and write tensors."""

import numpy as np
import pytest


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def refusal(lastbit, folder):
    """The one line with which apply refuses a call. The folder must be left as it was."""

    def run(*call, out="out.npy"):
        np.save("out.npy", "old")
        before = sorted(folder.iterdir())
        message = lastbit.refuses("apply", *(call or ["exp", "x.npy"]), "-o", out)
        assert message.count("\n") == 1
        assert np.load("out.npy") == "old"
        assert sorted(folder.iterdir()) == before
        return message

    return run


@pytest.fixture
def sparse(folder):
    """Writes a float32 tensor of zeros that takes no room on the disk, and gives its name."""

    def write(name, shape, fortran=False):
        header = {"descr": "<f4", "fortran_order": fortran, "shape": shape}
        with (folder / name).open("wb") as file:
            np.lib.format.write_array_header_1_0(file, header)
            file.truncate(file.tell() + 4 * int(np.prod(shape)))
        return name

    return write
