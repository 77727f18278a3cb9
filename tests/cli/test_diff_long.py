"""lastbit diff of checkpoints with very many tensors."""

import json
import os
import subprocess
import sys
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


def test_memory_and_the_page_are_bounded(lastbit, folder):
    call = [sys.executable, "-c", PEAK, lastbit.path, *checkpoints(16000, 6000)]
    env = os.environ | {"ASAN_OPTIONS": "quarantine_size_mb=1:malloc_context_size=0"}
    with Path("out.json").open("w") as out:
        done = subprocess.run(
            [*call, "--json", "--html=out.html"],
            stdout=out,
            stderr=subprocess.PIPE,
            env=env,
            check=True,
        )
    assert int(done.stderr) * 1024 < 150e6  # with a sanitizer; every result kept would be 400 MB
    with Path("out.json").open() as lines:
        assert sum('"by_input":{' in line for line in lines) == 10000
    page = Path("out.html").read_text()
    assert "6000 of 16000 tensors passed" in page
    assert "the first 5000 of 10000" in page
    assert (page.count('</td></tr>\n<tr><th scope="row">t'), page.count("<svg")) == (4900, 100)
    assert ">t10999<" in page
    assert ">t5999<" not in page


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
