"""lastbit diff of checkpoints with very many tensors."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from tensors import safetensors, save

# A child's peak starts at its parent's, so a small process stands between.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:]); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)"
)


def checkpoints(count, same):
    """Two files whose first `same` tensors are equal. The others differ by 1 ULP."""
    entry = {"dtype": "F32", "shape": [1]}
    header = {f"t{i}": entry | {"data_offsets": [4 * i, 4 * i + 4]} for i in range(count)}
    a = np.full(count, 0x3F800000, "<u4")
    for name, bits in [("a", a), ("b", a + (np.arange(count) >= same))]:
        Path(f"{name}.safetensors").write_bytes(safetensors(header, bits.astype("<u4").tobytes()))
    return ["diff", "a.safetensors", "b.safetensors"]


def peak(lastbit, *arguments):
    """In bytes. The output goes to out.json."""
    call = [sys.executable, "-c", PEAK, lastbit.path, *arguments, "--json", "--html=out.html"]
    env = os.environ | {"ASAN_OPTIONS": "quarantine_size_mb=1:malloc_context_size=0"}
    with Path("out.json").open("w") as out:
        done = subprocess.run(call, stdout=out, stderr=subprocess.PIPE, env=env, check=True)
    return int(done.stderr) * 1024


def test_memory_and_the_page_are_bounded(lastbit, folder):
    # With a sanitizer. Every result kept would be 400 MB.
    assert peak(lastbit, *checkpoints(16000, 6000)) < 150e6
    with Path("out.json").open() as lines:
        assert sum('"by_input":{' in line for line in lines) == 10000
    page = Path("out.html").read_text()
    assert "6000 of 16000 tensors passed" in page
    assert "the first 5000 of 10000" in page
    assert (page.count('</td></tr>\n<tr><th scope="row">t'), page.count("<svg")) == (4900, 100)
    assert ">t10999<" in page
    assert ">t5999<" not in page


def write_long_names(path, numbers, note=""):
    """Each tensor holds its number, and has a name of a thousand bytes."""
    with Path(path).open("wb") as out:
        out.write(b'LENGTH..{"__metadata__": {"note": "' + note.encode() + b'"}')
        for i in np.argsort(numbers * 7919 % 10007):
            entry = {"dtype": "I32", "shape": [], "data_offsets": [4 * int(i), 4 * int(i) + 4]}
            out.write(f',"t{numbers[i]:_<999}":{json.dumps(entry)}'.encode())
        length = out.tell() + 1 - 8
        out.write(b"}" + numbers.astype("<i4").tobytes())
        out.seek(0)
        out.write(length.to_bytes(8, "little"))


def test_neither_a_header_nor_its_names_stay_in_memory(lastbit, folder):
    usual = peak(lastbit, *checkpoints(1, 1))
    numbers = np.random.default_rng(0).permutation(15000)
    write_long_names("a.safetensors", numbers, note='\\"' * 4_000_000)
    write_long_names("b.safetensors", numbers[:100:-1])
    call = "diff", f"a.safetensors:t{numbers[-1]:_<999}", "b.safetensors"
    assert peak(lastbit, *call) < usual + 20e6  # the names alone are 30 MB
    assert json.loads(Path("out.json").read_text())["same"]


def write_archive(path, numbers):
    np.save("zero.npy", np.zeros(1, "<f4"))
    header = Path("zero.npy").read_bytes()[:-4]
    with zipfile.ZipFile(path, "w") as archive:
        for number in numbers:
            archive.writestr(f"t{number}.npy", header + np.array(number, "<f4").tobytes())


def test_an_archives_directory_does_not_stay_in_memory(lastbit, folder):
    usual = peak(lastbit, *checkpoints(1, 1))
    write_archive("a.npz", range(66000))
    assert peak(lastbit, "diff", "a.npz:t65999", "a.npz") < usual + 20e6  # libzip would keep 35 MB
    assert json.loads(Path("out.json").read_text())["same"]


def test_a_long_archive_is_read_in_any_order(lastbit, folder):
    write_archive("a.npz", np.random.default_rng(0).permutation(4099))
    save("b.safetensors", {f"t{i}": np.array([i], "<f4") for i in range(4099)})
    assert "4099 of 4099 tensors are the same" in lastbit("diff", "a.npz", "b.safetensors").stdout
    good = Path("a.npz").read_bytes()
    Path("a.npz").write_bytes(good[:-14] + (4098).to_bytes(2, "little") * 2 + good[-10:])
    assert "as many arrays as it says" in lastbit.refuses("diff", "a.npz", "b.safetensors")


def test_names_that_wait_in_a_file_are_paired_and_vetted(lastbit, folder):
    numbers = np.random.default_rng(0).permutation(5000)
    os.mkdir("b")
    write_long_names("a.safetensors", numbers[10:])
    write_long_names("b/1.safetensors", numbers[:2500])
    write_long_names("b/2.safetensors", numbers[-21:2499:-1])
    call = "diff", "a.safetensors", "b"
    outcomes = dict.fromkeys(numbers[:10], "only_in_b") | dict.fromkeys(numbers[-20:], "only_in_a")
    assert [
        (each["name"], each["outcome"]) for each in lastbit.json(*call, status=1)["results"]
    ] == [(f"t{number:_<999}", outcomes.get(number, "same")) for number in range(5000)]
    assert "set TMPDIR" in lastbit.refuses(*call, env={"TMPDIR": "absent"})
    write_long_names("b/3.safetensors", numbers[:1])
    assert "'b/1.safetensors' and 'b/3.safetensors' both hold" in lastbit.refuses(*call)


def test_a_long_list_has_the_fields_of_a_short_one(lastbit, folder):
    short = lastbit.json(*checkpoints(100, 40), status=1)
    long = lastbit.json(*checkpoints(150, 40), "--html=out.html", status=1)
    assert long.pop("results")[:100] == short.pop("results")
    assert long == short | {"totals": {"results": 150, "same": 40, "passed": 40, "both_nan": 0}}
    page = Path("out.html").read_text()
    assert (page.count('<td class="good">'), page.count('<td class="bad">')) == (40, 110)
    assert page.count("<dt>First difference</dt>") == 100


@pytest.mark.parametrize("bad", [0, 120])
def test_a_failure_leaves_one_valid_document(lastbit, folder, bad):
    tensors = {f"t{i}": np.ones(1, "<f4") for i in range(150)}
    save("a.safetensors", tensors)
    np.savez("b.npz", **tensors | {f"t{bad}": {}})
    done = lastbit("diff", "a.safetensors", "b.npz", "--json", "--html=out.html", status=2)
    report = json.loads(done.stdout)
    assert report["error"] == {"kind": "unsupported", "message": done.stderr[9:-1]}
    assert "passed" not in report
    assert not Path("out.html").exists()
