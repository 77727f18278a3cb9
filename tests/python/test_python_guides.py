"""The guides that need PyTorch or Triton."""

import os
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import guides

pytest.importorskip("torch")
pytest.importorskip("triton")
pytestmark = pytest.mark.long


@pytest.mark.parametrize("name", ["pytorch.md", "differences.md"])
def test_guide(name, tmp_path):
    # The wheel's command lies beside its Python. LASTBIT names that of a build folder instead.
    programs = filter(None, [os.environ.get("LASTBIT"), sys.executable])
    folders = [str(Path(program).absolute().parent) for program in programs]
    path = os.pathsep.join([*folders, os.environ["PATH"]])
    guides.follow(name, tmp_path, os.environ | {"PATH": path})
