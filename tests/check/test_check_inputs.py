"""check --inputs leaves a tensor in its file, and copes with little memory."""

import json
import os
import resource
import struct

import numpy as np
import pytest

CAP = 200 << 20


def fingerprint(lastbit, op, kind, source):
    """A shard's hash of the inputs, in their order, and what it found."""
    folder = source.with_name(f"{source.name}.shards")
    lastbit("check", op, "--type", kind, "--inputs", source, "--shard=1/1", "-o", folder)
    (check,) = json.loads((folder / "shard-1-of-1.json").read_text())["checks"]
    return check["setting"]["fingerprint"], check["findings"]


def as_list(folder, rows):
    lines = (" ".join(float(value).hex() for value in row) for row in rows)
    (folder / "list").write_text("\n".join(lines))
    return folder / "list"


@pytest.mark.parametrize(
    ("op", "shape", "order", "dtype"),
    [
        ("exp", (20001,), "C", "<f4"),
        ("exp", (50, 41), "F", ">f2"),
        ("div", (2050, 2), "F", ">f8"),
        ("div", (30, 70, 2), "F", "<f4"),
        ("fma", (30, 70, 3), "C", ">f2"),
        ("fma", (2049, 3), "C", "<f8"),
    ],
)
def test_a_tensor_gives_the_inputs_that_its_list_does(lastbit, tmp_path, op, shape, order, dtype):
    values = np.random.default_rng(0).standard_normal(shape).astype(dtype, order=order)
    np.save(tmp_path / "in.npy", values)
    kind = f"f{8 * values.itemsize}"
    listed = as_list(tmp_path, values.reshape(-1, 1 if op == "exp" else shape[-1]))
    found = fingerprint(lastbit, op, kind, tmp_path / "in.npy")
    assert found == fingerprint(lastbit, op, kind, listed)


def test_named_tensors_may_be_whole_single_or_broadcast(lastbit, tmp_path):
    random = np.random.default_rng(1)
    arrays = [random.standard_normal(shape, "f4") for shape in [(40, 60), (1,), (40, 1)]]
    header, data = {}, b""
    for name, array in zip("xyz", arrays, strict=True):
        offsets = [len(data), len(data) + array.nbytes]
        header[name] = {"dtype": "F32", "shape": array.shape, "data_offsets": offsets}
        data += array.tobytes()
    text = json.dumps(header).encode()
    (tmp_path / "in.safetensors").write_bytes(struct.pack("<Q", len(text)) + text + data)
    listed = as_list(tmp_path, np.stack(np.broadcast_arrays(*arrays), axis=-1).reshape(-1, 3))
    found = fingerprint(lastbit, "fma", "f32", tmp_path / "in.safetensors")
    assert found == fingerprint(lastbit, "fma", "f32", listed)


def test_a_file_larger_than_memory(lastbit, tmp_path):
    """AddressSanitizer cannot start under a limit, and has a cap of its own."""
    sanitized = b"__asan_init" in lastbit.path.read_bytes()
    cap = f"allocator_may_return_null=1:max_allocation_size_mb={CAP >> 20}"

    def limit():
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])  # each thread has a stack
        if not sanitized:
            resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP))

    options = {"preexec_fn": limit, "env": {"ASAN_OPTIONS": cap}}
    path, shape = tmp_path / "zeros.npy", (2**14, 2**11)
    call = ("check", "to_f32", "--type=f64", "--inputs", path)
    np.lib.format.open_memmap(path, "w+", "f8", shape)
    assert lastbit.json(*call, **options)["results"][0]["inputs"] == 2**25
    np.lib.format.open_memmap(path, "w+", "f8", shape, fortran_order=True)
    assert f"out of memory for the inputs in '{path}'" in lastbit(*call, status=2, **options).stderr
