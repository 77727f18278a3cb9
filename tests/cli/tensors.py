"""Tensors for the tests of lastbit apply, and .safetensors files built by hand."""

import json
from pathlib import Path

import numpy as np


def tensor(shape, order="C", dtype="<f4", seed=0):
    values = np.random.default_rng(seed).uniform(0.5, 2, shape)
    return np.array(values, dtype=dtype, order=order)


def digest(array):
    """The formula in docs/cli.md."""
    bits = np.ravel(array).astype(array.dtype.newbyteorder("=")).view(f"u{array.itemsize}")
    z = bits + np.arange(1, bits.size + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ z >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ z >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return f"{(z ^ z >> np.uint64(31)).sum():016x}"


def to_bf16(values):
    """The bits of finite float32 values rounded to nearest even."""
    bits = np.asarray(values, "<f4").view("<u4")
    return ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16).astype("<u2")


def from_bf16(bits):
    return (bits.astype("<u4") << 16).view("<f4")


# The tests hold bf16 values as their bits.
DTYPES = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2", "I64": "<i8", "U8": "|u1"}


def safetensors(header, data=b""):
    text = header if isinstance(header, bytes) else json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data


def save(path, tensors, metadata=None):
    """Writes the tensors in the order given, with no regard for alignment."""
    names = {dtype: name for name, dtype in DTYPES.items()}
    header, data = {"__metadata__": metadata} if metadata else {}, b""
    for name, array in tensors.items():
        offsets = [len(data), len(data) + array.nbytes]
        header[name] = {
            "dtype": names[array.dtype.str],
            "shape": array.shape,
            "data_offsets": offsets,
        }
        data += array.tobytes()
    Path(path).write_bytes(safetensors(header, data))


def load(path):
    """The tensors and the metadata of a file, which the tensors must fill, each aligned."""
    contents = Path(path).read_bytes()
    start = end = 8 + int.from_bytes(contents[:8], "little")
    header = json.loads(contents[8:start])
    metadata = header.pop("__metadata__", None)
    tensors = {}
    for name, fields in sorted(header.items(), key=lambda item: item[1]["data_offsets"]):
        assert start + fields["data_offsets"][0] == end
        begin, end = end, start + fields["data_offsets"][1]
        array = np.frombuffer(contents[begin:end], DTYPES[fields["dtype"]])
        assert begin % array.itemsize == 0
        tensors[name] = array.reshape(fields["shape"])
    assert end == len(contents)
    return tensors, metadata


def assert_same(found, expected):
    """Compares two dictionaries of tensors, bit for bit."""

    def facts(tensors):
        return {name: (a.dtype, a.shape, a.tobytes()) for name, a in tensors.items()}

    assert facts(found) == facts(expected)
