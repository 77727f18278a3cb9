"""bench/torch_exact.py."""

import runpy
from pathlib import Path

import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("transformers")

import lastbit.torch  # noqa: E402

SCRIPT = Path(__file__).parents[2] / "bench/torch_exact.py"


def test_each_work_runs_with_the_mode_off_and_on(device):
    script, modes = runpy.run_path(str(SCRIPT)), set()
    script["SMOLLM2"].update(vocab_size=64, hidden_size=36, intermediate_size=8)
    with torch.device(device):
        works = {
            name: work for name, (work, _) in script["small_operations"](torch.float32).items()
        }
        works["decoding"] = script["decoding"](torch.float32, 1)
    works["AdamW"] = script["adamw"](torch.float32, 3)
    works["mode"] = lambda ours: lambda: modes.add((ours, lastbit.torch.mode()))
    rows = script["measure"]({name: (work, 1) for name, work in works.items()}, device, 1)
    assert [row["work"] for row in rows] == list(works)
    assert modes == {(False, None), (True, "exact")}
