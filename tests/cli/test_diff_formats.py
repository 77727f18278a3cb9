"""What lastbit diff reads: shards, .npz files, and dtypes that are not floats."""

import json
import os
import resource
import zipfile
from pathlib import Path

import numpy as np
import pytest
from tensors import safetensors, save, tensor

MODEL = {f"h.{i}.w": tensor((3, 5), seed=i) for i in range(12)} | {"ids": np.arange(4)}
DRIFTED = MODEL | {"h.10.w": MODEL["h.10.w"] * 2}
INDEX = "model.safetensors.index.json"


def shard(folder, tensors, count, index=True):
    Path(folder).mkdir()
    files = {name: f"model-{i % count}.safetensors" for i, name in enumerate(tensors)}
    for file in set(files.values()):
        save(f"{folder}/{file}", {name: tensors[name] for name in files if files[name] == file})
    if index:
        text = json.dumps({"metadata": {"total_size": 1}, "weight_map": files}, indent=2)
        Path(folder, INDEX).write_text(text)


def failures(lastbit, a, b, **options):
    results = lastbit.json("diff", a, b, status=1, **options)["results"]
    assert len(results) == len(MODEL)
    return {one["name"]: one["differing"]["count"] for one in results if not one["passed"]}


def test_any_layout_meets_any_other(lastbit, folder):
    shard("a", MODEL, 3)
    shard("five", DRIFTED, 5)
    shard("bare", DRIFTED, 2, index=False)
    shard("one", DRIFTED, 1, index=False)
    (folder / "bare/._model-0.safetensors").write_text("from macOS")
    save("b.safetensors", DRIFTED)
    np.savez("b.npz", **DRIFTED)
    np.savez_compressed("packed.npz", **{k: np.asfortranarray(v) for k, v in DRIFTED.items()})
    for b in ["five/", f"five/{INDEX}", "bare", "one", "b.safetensors", "b.npz", "packed.npz"]:
        assert failures(lastbit, "a", b) == {"h.10.w": 15}
        assert (
            "A 0, B 15" in lastbit("diff", "a:h.10.w", b, "mul", "a:h.10.w", "2", status=1).stdout
        )
        lastbit("diff", f"{b}:h.3.w", "a")
    assert failures(lastbit, INDEX, "../five", cwd="a") == {"h.10.w": 15}
    lastbit("diff", "a:ids", "five")
    assert "it has: h.10.w, " in lastbit.refuses("diff", "a:10.w", "b.npz")


def test_operands_and_inputs_have_these_formats_too(lastbit, folder):
    x, y = tensor((3, 5), "F"), tensor((3, 5), seed=1)
    shard("2", {"x": x, "y": y}, 2)
    np.savez_compressed("in.npz", x=x, y=y, ids=np.arange(3))
    np.save("rows.npy", np.stack([x, y], axis=-1))
    call = ["diff", "div", "--b-impl=x * (1 / y) + y", "--inputs"]
    expected = lastbit.json(*call, "rows.npy", status=1)["results"][0] | {"seconds": 0}
    for path in ["2", f"2/{INDEX}", "in.npz"]:
        lastbit("apply", "div", f"{path}:x", f"{path}:y", "-o", "out.npy")
        assert np.array_equal(np.load("out.npy"), x / y)
        assert lastbit.json(*call, path, status=1)["results"][0] | {"seconds": 0} == expected
        report = lastbit.json("check", "exp", "--inputs", f"{path}:y")
        assert report["results"][0]["inputs"] == 15
    assert "holds integers" in lastbit.refuses("apply", "exp", "in.npz:ids", "-o", "out.npy")
    before = Path("in.npz").read_bytes()
    for out in ["in.npz:x", "2:x", f"2/{INDEX}:x"]:
        lastbit.refuses("apply", "exp", "in.npz:x", "-o", out)
    assert Path("in.npz").read_bytes() == before


def test_a_download_cache_is_made_of_links(lastbit, folder):
    shard("a", MODEL, 3)
    shard("snapshot", DRIFTED, 2)
    (folder / "blobs").mkdir()
    for number, path in enumerate(list((folder / "snapshot").iterdir())):
        path.rename(f"blobs/{number}")
        path.symlink_to(f"../blobs/{number}")
    for b in ["snapshot", f"snapshot/{INDEX}"]:
        assert failures(lastbit, "a", b) == {"h.10.w": 15}


def test_more_shards_than_open_files(lastbit, folder):
    shard("a", MODEL, 13)
    shard("b", DRIFTED, 13)
    found = failures(
        lastbit, "a", "b", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (12, 12))
    )
    assert found == {"h.10.w": 15}


def test_weights_in_a_subfolder_are_not_passed_over(lastbit, folder):
    shard("a", MODEL, 2)
    os.makedirs("a/.cache")
    save("a/.cache/model.safetensors", DRIFTED)
    lastbit("diff", "a", "a/")
    os.makedirs("a/2_Dense/more")
    save("a/2_Dense/more/model.safetensors", DRIFTED)
    for path in ("a", "a/"):
        assert "holds '2_Dense/more/model.safetensors'" in lastbit.refuses("diff", path, path)
    lastbit("diff", f"a/{INDEX}", f"a/{INDEX}")


def test_nothing_in_a_folder_is_passed_over(lastbit, folder):
    assert "holds no .safetensors file" in lastbit.refuses("diff", ".", ".")
    shard("a", MODEL, 2)
    save("a/model.safetensors", DRIFTED)
    assert "holds 'model.safetensors', which" in lastbit.refuses("diff", "a", "a")
    assert failures(lastbit, f"a/{INDEX}", "a/model.safetensors")
    Path("a/model-1.safetensors").unlink()
    assert "cannot open 'a/model-1.safetensors'" in lastbit.refuses("diff", f"a/{INDEX}", "a")
    Path("a", INDEX).unlink()
    assert "both hold tensor 'h.0.w'" in lastbit.refuses("diff", "a", "a")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"weight_map": {"lost": "model-0.safetensors"}}', "which lacks it"),
        ('{"weight_map": {"ids": 3}}', "tensor 'ids' has no file"),
        ('{"weight_map": []}', "damaged index"),
        ('{"weight_map": {"ids": "model-0.safetensors",}}', "damaged index"),
        ('{"n": 12, "weight_map": {}} x', "damaged index"),
        ('{"n_layer": 12, "model_type": "gpt2"}', "not a checkpoint's index"),
        ("", "damaged index"),
    ],
)
def test_a_bad_index(lastbit, folder, text, message):
    shard("a", MODEL, 1)
    Path("a", INDEX).write_text(text)
    assert message in lastbit.refuses("diff", "a", "a")


def test_zip64_and_a_lone_array(lastbit, folder, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 0)
    w = tensor((700, 500))
    np.save("w.npy", w)
    np.savez_compressed("w.npz", w)
    assert b"PK\6\6" in Path("w.npz").read_bytes()
    (folder / "tmp").mkdir()
    assert "350,000" in lastbit("diff", "w.npy", "w.npz", env={"TMPDIR": "tmp"}).stdout
    assert not os.listdir("tmp")
    assert "set TMPDIR" in lastbit.refuses("diff", "w.npy", "w.npz", env={"TMPDIR": "absent"})


def test_a_bad_archive(lastbit, folder):
    call = ["diff", "a.npz", "a.npz"]
    np.savez("a.npz", w=np.full(99, 7, "u1"))
    good = Path("a.npz").read_bytes()
    Path("a.npz").write_bytes(good.replace(b"\7\7\7\7", b"\7\7\7\6"))
    assert "'a.npz:w' is damaged: CRC" in lastbit.refuses(*call)
    Path("a.npz").write_bytes(good[:200])
    assert "its end is missing" in lastbit.refuses(*call)
    np.savez("a.npz")
    assert "holds a tensor" in lastbit.refuses(*call)
    np.savez("a.npz", config={"a": 1})
    assert "'a.npz:config' holds Python objects" in lastbit.refuses(*call)
    with zipfile.ZipFile("a.npz", "w") as archive:
        archive.writestr("notes.txt", "")
    assert "not a .npz file" in lastbit.refuses(*call)


def test_raw_pairs_in_an_archive_are_bf16_on_request(lastbit, folder):
    for name, bits in [("a", 0x3F80), ("b", 0x3F83)]:
        np.savez(name, w=np.array([bits], "u2").view("V2"), ids=np.arange(3))
    assert "give the type as bf16" in lastbit("diff", "a.npz", "b.npz", status=2).stderr
    assert "3 ULP" in lastbit("diff", "a.npz", "b.npz", "--type=bf16", status=1).stdout


@pytest.mark.parametrize("dtype", ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8"])
def test_integers_are_exact(lastbit, folder, dtype):
    least, most = np.iinfo(dtype).min, np.iinfo(dtype).max
    a = np.random.default_rng(0).integers(least, most, (40, 30, 9), dtype)
    b = a.copy()
    a[2, 3, 4], b[2, 3, 4] = most, most - 1
    a[30, 0, 1], b[30, 0, 1] = least, most
    np.save("a.npy", np.asfortranarray(a))
    np.save("b.npy", b.astype(">" + dtype))
    call = ["diff", "a.npy", "b.npy", "--max-ulp=1000"]
    (result,) = lastbit.json(*call, "--html=out.html", status=1)["results"]
    first = {"index": [2, 3, 4], "a": str(most), "b": str(most - 1)}
    assert (result["compared"], result["differing"]) == (a.size, {"count": 2, "first": first})
    assert result["max_steps_case"] == {"index": [30, 0, 1], "a": str(least), "b": str(most)}
    assert result["max_absolute"] == float(most - least)
    assert f"A = {least}<" in Path("out.html").read_text()
    text = lastbit(*call, status=1).stdout
    assert f"A {most}, B {most - 1}\n" in text
    assert f"{most - least:,} at (30, 0, 1)" in text
    np.save("b.npy", a.astype(">" + dtype))
    lastbit(*call)


@pytest.mark.parametrize("dtype", ["?", "c8", ">c16", "U3", "S5", "M8[s]"])
def test_other_dtypes_in_any_order(lastbit, folder, dtype):
    a = np.arange(600).reshape(20, 30) % 7
    b = a.copy()
    b[4, 5] = b[11, 2] = 0
    np.save("a.npy", np.asfortranarray(a.astype(dtype)))
    np.save("b.npy", b.astype(dtype.lstrip(">")))
    (result,) = lastbit.json("diff", "a.npy", "b.npy", status=1)["results"]
    assert (result["differing"]["count"], result["differing"]["first"]["index"]) == (2, [4, 5])
    np.save("b.npy", b.astype("i2"))
    assert "I16 (20, 30) in B" in lastbit("diff", "a.npy", "b.npy", status=1).stdout


def test_packed_elements_count_as_their_bytes(lastbit, folder):
    header = {"t": {"dtype": "F4", "shape": [6], "data_offsets": [0, 3]}}
    Path("a.safetensors").write_bytes(safetensors(header, b"abc"))
    Path("b.safetensors").write_bytes(safetensors(header, b"abd"))
    (result,) = lastbit.json("diff", "a.safetensors", "b.safetensors", status=1)["results"]
    assert (result["compared"], result["differing"]["count"]) == (3, 1)


def test_a_header_of_the_greatest_length(lastbit, folder):
    entry = {"dtype": "U8", "shape": [1], "data_offsets": [0, 1]}
    header = json.dumps({"__metadata__": {"notes": "n" * 2**21}, "t": entry}).encode()
    with Path("a.safetensors").open("wb") as file:
        file.write((10**8).to_bytes(8, "little") + header.ljust(10**7))
        file.writelines([b" " * 10**6] * 90 + [b"a"])
    np.save("b.npy", np.array([97], "u1"))
    lastbit("diff", "a.safetensors", "b.npy")
    Path("a.safetensors").write_bytes((10**8 + 1).to_bytes(8, "little"))
    assert "over the limit of 100000000" in lastbit.refuses("diff", "a.safetensors", "b.npy")
