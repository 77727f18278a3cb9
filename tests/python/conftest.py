"""Finds the package to test: under ctest the build folder's, and otherwise the one that imports."""

import ctypes
import importlib.util
import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
# Otherwise each process that compiles spends ten seconds on trying the CPU's instruction sets.
os.environ.setdefault("TORCHINDUCTOR_VEC_ISA_OK", "1")


def _use_the_build_folder():
    program = Path(os.environ.get("LASTBIT", ROOT / "build/bin/lastbit")).resolve()
    folder = str(program.parent.parent / "python")
    sys.path.insert(0, folder)
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [folder, os.environ.get("PYTHONPATH")]))


if "LASTBIT" in os.environ or not importlib.util.find_spec("lastbit"):
    _use_the_build_folder()


@pytest.fixture(scope="session")
def has_gpu():
    """Asks the driver, because a wheel may have no command line."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    count = ctypes.c_int()
    failed = driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count))
    return not failed and count.value > 0


@pytest.fixture
def fresh_torch():
    """Leaves no mode on and no compiled function behind."""
    yield
    sys.modules["lastbit.torch"].disable()
    sys.modules["torch"].compiler.reset()
