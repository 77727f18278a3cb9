"""Fixtures for tests of the built program.

ctest sets LASTBIT to the program's path. By hand: LASTBIT=build/bin/lastbit python3 -m pytest
"""

import functools
import itertools
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
# The library of each OpenCL runtime, for where no file in /etc/OpenCL/vendors names it.
OPENCL_RUNTIMES = {
    "pocl": "libpocl.so.2",
    "rusticl": "libRusticlOpenCL.so.1",
    "nvidia": "libnvidia-opencl.so.1",
}
# LASTBIT_OPENCL_LIBRARY names another runtime's library, to test instead of those.
OTHER_OPENCL = os.environ.get("LASTBIT_OPENCL_LIBRARY")


class Program:
    """Runs lastbit. `env` adds to the environment; other keywords go to subprocess.run."""

    def __init__(self, path):
        self.path = path

    def __call__(self, *args, status=0, env=None, **options):
        """The finished process, whose exit status must be `status` unless that is None."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 300, **options}
        done = subprocess.run(
            [self.path, *map(str, args)],
            env={**os.environ, **(env or {})},
            encoding="utf-8",
            errors="surrogateescape",
            check=False,
            **options,
        )
        assert status in (None, done.returncode), f"{done.args}\n{done.stdout}\n{done.stderr}"
        return done

    def json(self, *args, **options):
        """The object that the command prints under --json."""
        return json.loads(self(*args, "--json", **options).stdout)

    def refuses(self, *args, **options):
        """The message of a command that must exit with status 2 and print no result."""
        done = self(*args, status=2, **options)
        assert not done.stdout
        assert done.stderr.startswith("lastbit: ")
        return done.stderr


class OpenCL(Program):
    """Runs lastbit with --device=opencl, where the loader sees one runtime alone."""

    def __init__(self, path, runtime, folder):
        super().__init__(path)
        self.runtime = runtime
        installed = Path(f"/etc/OpenCL/vendors/{runtime}.icd")
        library = installed.read_text() if installed.is_file() else OPENCL_RUNTIMES.get(runtime)
        (folder / f"{runtime}.icd").write_text(library or f"{OTHER_OPENCL}\n")
        self.env = {
            "OCL_ICD_VENDORS": f"{folder}/",
            "RUSTICL_ENABLE": "llvmpipe",
            # A runtime's cache need not notice that an included file has changed.
            "XDG_CACHE_HOME": str(folder),
            "CUDA_CACHE_PATH": str(folder),
        }

    def __call__(self, *args, env=None, **options):
        return super().__call__(*args, "--device=opencl", env=self.env | (env or {}), **options)

    @functools.cached_property
    def info(self):
        return self.json("devices")["devices"][0]


@pytest.fixture(scope="session")
def lastbit():
    path = Path(os.environ.get("LASTBIT", ROOT / "build/bin/lastbit")).resolve()
    if not path.is_file():
        pytest.exit(f"{path} does not exist; build it, or set LASTBIT to the program's path")
    return Program(path)


@pytest.fixture(scope="session")
def has_gpu(lastbit):
    return lastbit("devices", "--device=cuda", status=None).returncode == 0


@pytest.fixture(scope="session")
def fake_cuda(lastbit):
    """An environment in which cuda:0 is tests/device/fake_driver.c."""
    library = lastbit.path.parent.parent / "tests/fake_cuda/libcuda.so.1"
    if not library.is_file() or not shutil.which("c++"):
        pytest.skip("needs the build folder's fake CUDA driver, and a C++ compiler")
    folders = filter(None, [str(library.parent), os.environ.get("LD_LIBRARY_PATH")])
    return {"LD_LIBRARY_PATH": ":".join(folders), "LASTBIT_NVRTC": str(library), "CC": "c++"}


@pytest.fixture(scope="session")
def prefix(lastbit, tmp_path_factory):
    """An installation of the build, moved after it was made."""
    build = lastbit.path.parent.parent
    if not (build / "cmake_install.cmake").exists():
        pytest.skip("LASTBIT is not in a build folder, so there is nothing to install")
    folder = tmp_path_factory.mktemp("install")
    subprocess.run(["cmake", "--install", build, "--prefix", folder / "first"], check=True)
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="session")
def libdir(prefix):
    return next(prefix.rglob("liblastbit.so")).parent


def need_gpu(request):
    if not request.getfixturevalue("has_gpu"):
        pytest.skip("no GPU: 'lastbit devices' lists no CUDA device")


@pytest.fixture(autouse=True)
def _skip_without_gpu(request):
    if request.node.get_closest_marker("gpu"):
        need_gpu(request)


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def device(request):
    """Runs a test once for each value of --device."""
    return request.param


@pytest.fixture(
    scope="session",
    params=["other"]
    if OTHER_OPENCL
    else ["pocl", "rusticl", pytest.param("nvidia", marks=pytest.mark.gpu)],
)
def opencl(request, lastbit, tmp_path_factory):
    """Runs a test once on each OpenCL runtime."""
    if request.param == "nvidia":
        need_gpu(request)
    program = OpenCL(lastbit.path, request.param, tmp_path_factory.mktemp(request.param))
    done = program("devices", status=None)
    if done.returncode == 2 and "no OpenCL device" in done.stderr:
        pytest.skip(f"needs the OpenCL runtime '{request.param}'")
    return program


def pytest_collection_modifyitems(config, items):
    def unasked(item):
        return not all(os.environ.get(mark.args[0]) for mark in item.iter_markers("on_request"))

    config.hook.pytest_deselected(items=list(filter(unasked, items)))
    items[:] = itertools.filterfalse(unasked, items)


def pytest_sessionfinish(session, exitstatus):
    """A file whose tests are all skipped or deselected has not failed."""
    outcomes = session.config.pluginmanager.get_plugin("terminalreporter").stats
    left_out = outcomes.get("skipped") or outcomes.get("deselected")
    if exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and left_out:
        session.exitstatus = pytest.ExitCode.OK
