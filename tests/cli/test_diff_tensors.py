"""lastbit diff of tensors and checkpoints."""

import os
import subprocess

import numpy as np
import pytest
from tensors import safetensors, save, tensor, to_bf16


def nudged(array, steps):
    return (
        (array.view(f"<i{array.itemsize}") + steps).astype(f"<i{array.itemsize}").view(array.dtype)
    )


@pytest.mark.parametrize(
    ("dtype", "a_order", "b_order"), [("f4", "C", "C"), ("f2", "F", "C"), ("f8", "F", "F")]
)
def test_counts_are_numpys_in_any_order(lastbit, folder, dtype, a_order, b_order):
    a = tensor((70, 90, 61), dtype=dtype)
    random = np.random.default_rng(1)
    steps = random.integers(-300, 300, a.shape) * (random.random(a.shape) < 0.01)
    np.save("a.npy", np.asarray(a, order=a_order))
    np.save("b.npy", np.asarray(nudged(a, steps), ">" + dtype, order=b_order))
    (result,) = lastbit.json("diff", "a.npy", "b.npy", status=1)["results"]
    steps = abs(steps)
    assert (result["compared"], result["oracle"]) == (a.size, None)
    assert result["differing"]["count"] == np.count_nonzero(steps)
    assert result["differing"]["first"]["index"] == np.argwhere(steps)[0].tolist()
    assert result["max_steps"] == steps.max()
    assert result["max_steps_case"]["index"] == np.argwhere(steps == steps.max())[0].tolist()
    for one in result["steps"]:
        assert one["count"] == np.count_nonzero((one["from"] <= steps) & (steps <= one["to"]))
    assert lastbit("diff", "b.npy", "b.npy").stdout.startswith("SAME")


def test_the_greatest_distance_fits(lastbit, folder):
    greatest = np.finfo("f8").max
    np.save("a.npy", greatest)
    np.save("b.npy", -greatest)
    (result,) = lastbit.json("diff", "a.npy", "b.npy", status=1)["results"]
    assert result["max_steps"] == float(2 * 0x7FEFFFFFFFFFFFFF)
    assert (result["max_absolute"], result["max_steps_case"]["index"]) == ("inf", [])


def test_operands_bring_in_the_oracle(lastbit, folder):
    x, y = tensor((50, 40), "F"), tensor(40, seed=1)
    a, b = x * y + np.float32(0.5), (x.astype("f8") * y + 0.5).astype("f4")
    b[3, 4] = 9
    for name, array in {"x": x, "y": y, "a": a, "b": b}.items():
        np.save(name, array)
    call = ["diff", "a.npy", "b.npy", "fma", "x.npy", "y.npy"]
    (result,) = lastbit.json(*call, "0.5", status=1)["results"]
    count = np.count_nonzero(a != b)
    assert result["oracle"]["judged"] == count > 100
    assert result["oracle"]["b_right"] == count - 1
    assert int(result["max_steps_case"]["y"], 16) == y.view("u4")[4]
    assert "takes 3 operands" in lastbit.refuses(*call)
    np.save("y.npy", tensor((2, 1, 1)))
    assert "y has shape (2, 1, 1), which does not broadcast" in lastbit.refuses(*call, "1")
    assert "gives f16" in lastbit.refuses("diff", "a.npy", "b.npy", "to_f16", "x.npy")


def test_mpfr_judges_an_even_share_of_many_doubts(lastbit, folder):
    x = tensor(400_000, dtype="f8")
    late = np.arange(x.size) >= 300_000
    for name, array in {"x": x, "a": nudged(x + x, late), "b": nudged(x + x, ~late)}.items():
        np.save(name, array)
    call = ["diff", "a.npy", "b.npy", "add", "x.npy", "x.npy"]
    oracle = lastbit.json(*call, status=1)["results"][0]["oracle"]
    assert oracle["a_right"] + oracle["b_right"] == oracle["judged"] == 2**17
    assert oracle["a_right"] / 2**17 == pytest.approx(0.75, abs=0.01)
    assert "131,072 of them judged" in lastbit(*call, status=1).stdout


def test_checkpoints(lastbit, folder):
    w, ids, empty = tensor((3, 4)), np.arange(6).reshape(2, 3), tensor((0, 2))
    both = {"same": w, "empty": empty, "mask": np.ones(3, "u1")}
    a = {"l10": to_bf16(w), "l2": w, "shape": w, "type": w, "ids": ids, "gone": w}
    b = {"l10": to_bf16(w) + 2, "l2": nudged(w, 1), "shape": w.T.copy(), "type": w.astype("f2")}
    save("a.safetensors", a | both, {"step": "1"})
    save("b.safetensors", both | b | {"ids": np.minimum(ids, 3), "new": ids})
    call = ["diff", "a.safetensors", "b.safetensors"]
    results = {one["name"]: one for one in lastbit.json(*call, status=1)["results"]}
    assert [(name, one["outcome"]) for name, one in results.items()] == [
        *[("empty", "same"), ("gone", "only_in_a"), ("ids", "differs"), ("l2", "differs")],
        *[("l10", "differs"), ("mask", "same"), ("new", "only_in_b"), ("same", "same")],
        *[("shape", "other_shape"), ("type", "other_type")],
    ]
    assert (results["l2"]["max_steps"], results["l10"]["max_steps"]) == (1, 2)
    first = {"index": [1, 1], "a": "4", "b": "3"}
    assert results["ids"]["differing"] == {"count": 2, "first": first}
    assert (results["new"]["a"], results["new"]["b"]) == (None, {"type": "I64", "shape": [2, 3]})
    text = lastbit(*call, status=1).stdout
    assert "f32 (3, 4) in A, f32 (4, 3) in B" in text
    assert "3 of 10 tensors" in text

    lastbit("diff", "a.safetensors:same", "b.safetensors")
    lastbit("diff", "a.safetensors:gone", "b.safetensors:l2", "--max-ulp=1")
    lastbit("diff", "a.safetensors", "b.safetensors:ids", "--max-ulp=9", status=1)
    np.save("w.npy", w)
    lastbit("diff", "w.npy", "a.safetensors:l2")
    assert "name one of" in lastbit.refuses("diff", "w.npy", "a.safetensors")
    np.save("raw.npy", to_bf16(w).view("V2"))
    lastbit("diff", "raw.npy", "a.safetensors:l10", "--type=bf16")
    assert "not f16" in lastbit.refuses("diff", "w.npy", "w.npy", "--type=f16")


def test_damaged_files_are_refused(lastbit, folder):
    for name, size in [("a", 2), ("b", 3)]:
        header = {"t": {"dtype": "NEW", "shape": [1], "data_offsets": [0, size]}}
        (folder / f"{name}.safetensors").write_bytes(safetensors(header, bytes(size)))
    assert "two sizes" in lastbit.refuses("diff", "a.safetensors", "b.safetensors")
    entry = b'"t": {"dtype": "I16", "shape": [0], "data_offsets": [0, 0]}'
    (folder / "b.safetensors").write_bytes(safetensors(b"{%s, %s}" % (entry, entry)))
    assert "duplicate" in lastbit.refuses("diff", "a.safetensors", "b.safetensors")
    assert "cannot open 'c.npy'" in lastbit.refuses("diff", "a.safetensors", "c.npy")


def test_memory_is_bounded(lastbit, sparse):
    shape = (2**13, 2**13)
    call = [lastbit.path, "diff", sparse("a.npy", shape), sparse("b.npy", shape, fortran=True)]
    with subprocess.Popen(call, stdout=subprocess.PIPE) as process:
        assert b"67,108,864" in process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    assert usage.ru_maxrss * 1024 < 200e6
