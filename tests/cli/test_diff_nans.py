"""lastbit diff says how many results are NaN on both sides."""

from pathlib import Path

import numpy as np
import pytest
from tensors import safetensors, save, tensor, to_bf16


def test_tensors_that_are_all_nan(lastbit, folder):
    np.save("a.npy", np.full(1000, np.nan, "f4"))
    text = lastbit("diff", "a.npy", "a.npy", "--html=out.html").stdout
    assert text.startswith("SAME")
    assert "NaN in both           1,000 (100%)" in text
    assert "<dt>NaN in both</dt><dd>1,000</dd>" in Path("out.html").read_text()


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
def test_only_shared_nans_count(lastbit, folder, dtype):
    random = np.random.default_rng(0)
    values = np.array([1, np.inf, -np.inf, np.nan, -np.nan, np.inf], dtype)
    values.view(f"u{values.itemsize}")[-1] += 1
    a = random.choice(values, 3000)
    b = np.concatenate([a[:2000], random.choice(values, 1000)])
    np.save("a.npy", a)
    np.save("b.npy", b)
    (result,) = lastbit.json("diff", "a.npy", "b.npy", status=1)["results"]
    assert result["both_nan"] == np.count_nonzero(np.isnan(a) & np.isnan(b))


def test_a_checkpoint_names_the_tensors(lastbit, folder):
    bad = np.array([np.nan, 1, np.nan], "f4")
    save("a.safetensors", {"clean": tensor(3), "f32": bad, "bf16": to_bf16(bad[:2])})
    call = ["diff", "a.safetensors", "a.safetensors"]
    report = lastbit.json(*call, "--html=out.html")
    assert [one["both_nan"] for one in report["results"]] == [1, 0, 2]
    assert report["totals"] == {"results": 3, "same": 3, "passed": 3, "both_nan": 3}
    assert ">NaN in both</th>" in Path("out.html").read_text()
    text = lastbit(*call).stdout
    assert "SAME: bf16" in text
    assert "clean" not in text
    assert text.endswith("3 of 3 tensors are the same; 3 values are NaN in both\n")


@pytest.mark.parametrize(
    ("dtype", "nans"), [("F8_E4M3", 2), ("F8_E5M2", 6), ("F8_E4M3FNUZ", 1), ("I8", 0)]
)
def test_narrow_floats(lastbit, folder, dtype, nans):
    header = {"t": {"dtype": dtype, "shape": [256], "data_offsets": [0, 256]}}
    Path("a.safetensors").write_bytes(safetensors(header, bytes(range(256))))
    assert lastbit.json("diff", "a.safetensors", "a.safetensors")["totals"]["both_nan"] == nans


@pytest.mark.parametrize("dtype", ["c8", ">c16"])
def test_complex_numbers(lastbit, folder, dtype):
    np.save("a.npy", np.array([complex(1, np.nan), np.nan, complex(np.inf, 1)], dtype))
    assert lastbit.json("diff", "a.npy", "a.npy")["totals"]["both_nan"] == 2


def test_implementations(lastbit, folder):
    Path("in").write_text("-1 -2 4 nan")
    call = ["diff", "sqrt", "--b-impl=native", "--inputs=in"]
    assert lastbit.json(*call)["results"][0]["both_nan"] == 3
    assert "NaN in both           3 (75%)" in lastbit(*call).stdout
