"""lastbit diff refuses what torch.save writes with a command that converts it, and that works."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("safetensors")


def diff(*paths, status):
    program = os.environ.get("LASTBIT", Path(sys.executable).with_name("lastbit"))
    done = subprocess.run([program, "diff", *paths], capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def convert(path):
    command = diff(path, path, status=2).partition(" with: ")[2]
    assert command.startswith("python -c ")
    subprocess.run(["sh", "-c", '"$0"' + command[6:], sys.executable], check=True)


def test_a_training_checkpoint(tmp_path):
    w = torch.nn.Parameter(torch.arange(6.0).reshape(2, 3))
    path = tmp_path / "it's a $model.pt"
    torch.save({"model": {"w": w, "tied": w.T}, "moments": [{0: w[0]}], "epoch": 3}, path)
    convert(path)
    w = w.detach().numpy()
    np.savez(tmp_path / "b.npz", **{"model.w": w, "model.tied": w.T, "moments.0.0": w[0]})
    assert "3 of 3" in diff(f"{path}.safetensors", tmp_path / "b.npz", status=0)


def test_a_folder_of_shards_and_the_older_format(tmp_path):
    torch.save({"a": torch.ones(2)}, tmp_path / "pytorch_model-1.bin")
    torch.save(torch.arange(3), tmp_path / "pytorch_model-2.bin")
    old = tmp_path / "old.pth"
    torch.save(torch.arange(3), old, _use_new_zipfile_serialization=False)
    assert "is a PyTorch pickle" in diff(old, old, status=2)
    index = tmp_path / "pytorch_model.bin.index.json"
    index.write_text("{}")
    assert diff(index, index, status=2) == diff(tmp_path, tmp_path, status=2)
    convert(tmp_path)
    np.savez(tmp_path / "b.npz", a=np.ones(2, "f4"), tensor=np.arange(3))
    assert "2 of 2" in diff(tmp_path, tmp_path / "b.npz", status=0)
