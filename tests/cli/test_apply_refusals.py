"""Bad input to lastbit apply gets one line, and changes nothing."""

import os

import numpy as np
import pytest


def npy(header, data=bytes(8)):
    return b"\x93NUMPY\2\0" + len(header).to_bytes(4, "little") + header.encode() + data


def fields(descr="'<f4'", order="False", shape="(2,)"):
    return f"{{'descr': {descr}, 'fortran_order': {order}, 'shape': {shape}}}"


@pytest.mark.parametrize(
    ("dtype", "holds"),
    [
        ("i4", "integers"),
        ("u1", "integers"),
        ("?", "booleans"),
        ("O", "Python objects"),
        ("c8", "complex"),
        ("U3", "strings"),
        ("M8[ns]", "other than floating-point"),
        ([("weight", "f4"), ("bias", "f4")], "structured"),
    ],
)
def test_dtypes(refusal, dtype, holds):
    np.save("x.npy", np.zeros(3, dtype))
    message = refusal()
    assert holds in message
    assert "astype('float32')" in message


@pytest.mark.parametrize("length", [0, 3, 6, 8, 9, 10, 12, 60, 127, 128, 143])
def test_a_cut_file(refusal, length):
    np.save("x.npy", np.ones(4, "f4"))
    os.truncate("x.npy", length)
    assert "'x.npy' is cut short" in refusal()


LIES = {
    "is not a .npy file": [b"1.0, 2.0\n"],
    "format 4.0": [b"\x93NUMPY\4\0" + bytes(100)],
    "claims a header of 4294967295 bytes": [b"\x93NUMPY\2\0\xff\xff\xff\xff"],
    "over the limit": [npy(fields() + " " * 2**20)],
    "too long: shape (2,) needs 8 bytes of data, and it has 12": [npy(fields(), bytes(12))],
    "cut short": [npy(fields(shape=f"({2**50},)"))],
    "too large": [
        npy(fields(shape=shape))
        for shape in [f"({2**62 + 2},)", f"({2**64 + 2},)", (2**32, 2**32), (0, 2**40, 2**40)]
    ],
    "more than 64 axes": [npy(fields(shape=(1,) * 65))],
    "not a tuple": [npy(fields(shape=s)) for s in ["(-2,)", "(2.0,)", "2", "(1 2)", "(,)", "(2"]],
    "not True or False": [npy(fields(order="0"))],
    "not a dtype": [npy(fields(descr=d)) for d in ["4", "'\x1b[2J'", f"'{'f' * 99}'"]],
    "not a dictionary": [
        npy(text)
        for text in ["", "{", "{'descr", "{'descr': '<f4'}", fields(shape="(2,), 'shape': ()")]
    ],
    "follows the dictionary": [npy(fields() + tail) for tail in ["x", "\0"]],
}


@pytest.mark.parametrize("message", LIES)
def test_a_lying_file(refusal, folder, message):
    for contents in LIES[message]:
        (folder / "x.npy").write_bytes(contents)
        assert message in refusal(), contents[:200]


def test_what_is_not_a_file(refusal):
    assert "cannot open 'x.npy': No such file" in refusal()
    assert "holds no .safetensors file" in refusal("exp", ".")
    os.mkfifo("x.npy")
    assert "folder, pipe or device" in refusal()


def test_shapes_that_do_not_broadcast(refusal, sparse):
    message = refusal("pow", sparse("x.npy", (2, 3)), sparse("y.npy", (2,)))
    assert "shapes (2, 3) and (2,) do not broadcast" in message


def test_a_result_too_large_for_the_disk_or_for_any(refusal, sparse):
    assert "free; make room" in refusal("div", sparse("x", (2**29, 1)), sparse("y", (2**29,)))
    assert "too large" in refusal("div", sparse("x", (2**32, 1)), sparse("y", (2**32,)))


def test_types(refusal):
    for dtype in ["f2", "f4", "f8", "V2"]:
        np.save(dtype, np.zeros(3, dtype))
    assert "'f4.npy' gives f32 and 'f2.npy' gives f16" in refusal("fma", "f4.npy", "1", "f2.npy")
    assert "apply to_f32 first" in refusal("sinh", "f8.npy")
    assert "holds f16 values already" in refusal("to_f16", "f2.npy")
    assert "type is its operand's" in refusal("to_f16", "f4.npy", "--type=f16")
    assert "NumPy has no bf16" in refusal("to_bf16", "f4.npy")
    assert "give the type as bf16" in refusal("to_f32", "V2.npy")
    assert "not available in fast mode" in refusal("to_f16", "f4.npy", "--mode=fast")
    assert "up to 4 hex digits" in refusal("pow", "f2.npy", "bits:3f800000")


def test_bad_operands(lastbit, refusal, sparse):
    x = sparse("x.npy", (3,))
    assert "pow takes 2 operands, not 1" in refusal("pow", x)
    assert "'2,5' is not a number" in refusal("pow", x, "2,5")
    assert "ambiguous" in refusal("pow", x, "0x40000000")
    assert "holds f32 values, not f16" in refusal("exp", x, "--type=f16")
    assert "add -o" in lastbit.refuses("apply", "exp", x)
