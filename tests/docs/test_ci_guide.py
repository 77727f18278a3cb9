"""The examples of docs/guides/ci.md."""

import json
import os
import shutil

import guides
import pytest


def test_the_guide(lastbit, tmp_path):
    if not shutil.which("nvcc"):
        pytest.skip("nvcc is not on PATH")
    path = os.pathsep.join([str(lastbit.path.parent), os.environ["PATH"]])
    guides.follow("ci.md", tmp_path, {**os.environ, "PATH": path})
    assert json.loads((tmp_path / "scan.sarif").read_text())["runs"][0]["results"]
    assert json.loads((tmp_path / "exp.json").read_text())["passed"]
    assert "PASS" in (tmp_path / "exp.html").read_text()
