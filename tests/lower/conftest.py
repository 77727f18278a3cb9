"""Fixtures for tests of emitted code."""

import functools

import numpy as np
import pytest
from catalogued import BITS, operands
from compiling import kernels, through
from lowering import Lowering, RefusedError


@pytest.fixture(scope="session")
def emit(lastbit):
    """The code of some calls, as a piece for each type."""

    def piece(target, calls, type_name, options):
        words = [f"{call.op}:{call.mode}" for call in calls if call.type == type_name]
        if not words:
            return ""
        return lastbit("emit", *words, "--target", target, "--type", type_name, *options).stdout

    return lambda target, calls, *options: "".join(
        piece(target, calls, type_name, options) for type_name in BITS
    )


@pytest.fixture(scope="session")
def pieces(emit):
    """A piece for each call, and then pieces that repeat them all."""
    return lambda target, calls: "".join(emit(target, [c]) for c in calls) + emit(target, calls)


@pytest.fixture
def program(emit, tmp_path):
    """Writes a file with the calls' code and a kernel for each."""

    def write(target, calls):
        path = tmp_path / {"cuda": "all.cu", "opencl": "all.cl"}[target]
        path.write_text(emit(target, calls) + kernels(target, calls))
        return path

    return write


@pytest.fixture(scope="session")
def lowering(lastbit):
    """A lowering to PTX for sm_90. A test that needs NVRTC asks for this."""
    made = Lowering(lastbit.path.parent.parent / "lib/liblastbit-tools.so")
    try:
        made.text("lb_lowering_provider")
    except RefusedError as error:
        pytest.skip(str(error))
    return made


@pytest.fixture(scope="session")
def expect_oracle(lastbit):
    """Checks compute(call, rows), which takes rows of operands and gives results, all as bits."""
    writer = lastbit.path.parent.parent / "tests/bin/write_answers"
    if not writer.is_file():
        pytest.skip("needs write_answers, from a build with -DLASTBIT_TESTS=ON")

    @functools.cache
    def cases(call):
        rows = operands(call)
        return rows, through(writer, call.op, call.type, rows=rows)

    def expect(calls, compute):
        for call in calls:
            rows, expected = cases(call)
            result = compute(call, rows)
            assert result.shape == expected.shape == (len(rows),)
            wrong = [
                f"{call.name}{[hex(x) for x in rows[i]]} is {result[i]:#x}, not {expected[i]:#x}"
                for i in np.flatnonzero(result != expected)[:5]
            ]
            assert not wrong

    return expect
