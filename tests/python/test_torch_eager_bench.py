"""bench/torch_eager.py."""

import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import lastbit

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.long
SCRIPT = Path(__file__).parents[2] / "bench/torch_eager.py"


@pytest.fixture(scope="module")
def script():
    return runpy.run_path(str(SCRIPT))


@pytest.mark.parametrize("type", ["f32", "f16", "bf16"])
def test_each_eager_peer_computes_our_function(script, type):
    torch.manual_seed(0)
    for op in script["OPS"]:
        operands = script["ordinary"](op, type, 2048, "cpu")
        theirs = torch.empty_like(operands[0])
        script["eager"](op)(*operands, out=theirs)
        ours = getattr(lastbit, op)(*operands)
        assert not ours.isnan().any(), op
        assert script["resembles"](theirs, ours), op
        assert not script["resembles"](theirs, -ours), op


def test_the_cuda_kernel_compiles_and_moves_sixteen_bytes(script, tmp_path):
    if not shutil.which("nvcc"):
        pytest.skip("needs nvcc")
    (tmp_path / "apply.cu").write_text(script["cuda_source"]("hypot", "f16"))
    command = ["nvcc", "--ptx", f"-I{lastbit.include_dir()}", "apply.cu"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert "st.global.v4" in (tmp_path / "apply.ptx").read_text()


@pytest.mark.gpu
def test_both_of_our_kernels_are_timed_and_agree():
    pytest.importorskip("cupy")
    command = [sys.executable, SCRIPT, "gelu", "pow", "--type=bf16", "--count=1048576", "--json"]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    report = json.loads(subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE).stdout)
    rows = report["types"]["bf16"]["results"]
    assert [(row["op"], row["same_bits"]) for row in rows] == [("gelu", True), ("pow", True)]
