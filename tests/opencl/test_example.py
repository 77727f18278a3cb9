"""The programs of examples/opencl, built and run as their first comments say."""

import os
import re
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.long

FOLDER = Path(__file__).resolve().parents[2] / "examples/opencl"
INCLUDE = f"-I{FOLDER.parents[1]}/include"


def built(name, folder):
    path = folder / name
    command = ["cc", "-Wall", "-Wextra", "-Werror", INCLUDE, FOLDER / f"{name}.c", "-o", path]
    done = subprocess.run(
        [*command, "-lOpenCL", "-lm"], capture_output=True, text=True, check=False
    )
    if re.search("CL/cl.h.*(No such file|not found)|cannot find -lOpenCL", done.stderr):
        pytest.skip("needs OpenCL's headers and libOpenCL.so")
    assert done.returncode == 0, done.stderr
    return path


def test_one_kernel_holds_exact_and_fast_operations(lastbit, opencl, tmp_path):
    emit = ["emit", "div", "sqrt", "--target=opencl", "--mode"]
    pieces = [lastbit(*emit, mode).stdout for mode in ("exact", "fast")]
    output = subprocess.check_output(
        built("precision", tmp_path),
        input="".join(pieces) + (FOLDER / "precision.cl").read_text(),
        env=os.environ | opencl.env,
        text=True,
    )
    print(output)
    rows = re.findall(r"(\w+) +largest error (\S+) ULP, (\d+) of", output)
    errors = {name: (float(ulps), int(wrong)) for name, ulps, wrong in rows}
    for op in ("div", "sqrt"):
        assert errors[f"lb_{op}_f32"] == (pytest.approx(0.5, abs=0.001), 0)
        assert 0.499 <= errors[f"lb_{op}_f32_fast"][0] < 2**13


def test_a_dot_product_in_two_passes(opencl, tmp_path):
    command = [built("dot", tmp_path), f"{INCLUDE} -cl-fast-relaxed-math"]
    output = subprocess.check_output(command, env=os.environ | opencl.env, text=True)
    assert output.splitlines()[-1] == "333333.0"
