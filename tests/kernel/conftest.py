"""Fixtures that start probes."""

import contextlib
import ctypes
import functools

import numpy as np
import pytest
from binary32 import ARITY, Cases
from corpus import Reference, shared_f64_operands
from probing import HOST, Library, Probe, paths_of


def built(lastbit, name):
    program = lastbit.path.parent.parent / "tests/bin" / name
    if not program.is_file():
        pytest.skip(f"needs {name}, from a build with -DLASTBIT_TESTS=ON")
    return program


@pytest.fixture(scope="session")
def reference(lastbit):
    with Reference(built(lastbit, "probe_reference")) as probe:
        yield probe


@pytest.fixture(scope="session")
def accurate_f64(lastbit):
    return built(lastbit, "test_accurate_f64_plain")


@pytest.fixture(scope="session")
def published(reference):
    """An operation's published hard cases in f64, or every `stride`th of them."""

    def solved(op, stride=1):
        return reference.solve(op, *shared_f64_operands(op)[:, ::stride], kind="f64")

    return functools.cache(solved)


@pytest.fixture(params=paths_of(HOST))
def library(lastbit, request):
    """liblastbit as it was built, once on each CPU path."""
    with Library(built(lastbit, "probe_library"), request.param) as probe:
        yield probe


@pytest.fixture(scope="session")
def loaded(lastbit):
    """liblastbit in this process."""
    path = lastbit.path.parent.parent / "lib/liblastbit.so"
    if b"__asan_init" in path.read_bytes():
        pytest.skip("Python cannot load a library that was built with AddressSanitizer")
    return ctypes.CDLL(str(path))


@pytest.fixture(scope="session")
def on_the_cpu(loaded):
    """Cases whose right bits are the library's, which test_library.py holds to the oracle. They
    serve where only the program was built."""

    def solve(op, kind, operands):
        x, y, z = map(np.ascontiguousarray, operands)
        out = np.empty_like(x)
        arrays = [ctypes.c_void_p(array.ctypes.data) for array in (*(x, y, z)[: ARITY[op]], out)]
        getattr(loaded, f"lb_{op}_{kind}_array")(ctypes.c_size_t(len(out)), *arrays)
        return Cases(op, x, y, out, z, kind)

    return solve


@pytest.fixture(scope="module")
def start(has_gpu, tmp_path_factory):
    """Compiles a probe for a target, and keeps it running until the module's tests end."""
    with contextlib.ExitStack() as running:

        def started(target, source):
            # The gpu mark skips only after a module's fixtures have been set up.
            if target.compiler == "nvcc" and not has_gpu:
                pytest.skip("no GPU: 'lastbit devices' lists no CUDA device")
            return running.enter_context(target.start(source, tmp_path_factory.mktemp("probe")))

        yield started


@pytest.fixture(scope="session")
def start_opencl(lastbit, opencl):
    """Starts probes/opencl.c with flags and a program, once on each runtime."""
    return lambda *words: Probe(built(lastbit, "probe_opencl"), *words, **opencl.env)
