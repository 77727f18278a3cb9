"""docs/cases.md: the blocks that need PyTorch, Triton or TVM."""

import os
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cases"))

from cases_page import BLOCKS, MODULES, ROOT, run

pytestmark = pytest.mark.long
PROGRAM = Path(os.environ.get("LASTBIT", ROOT / "build/bin/lastbit")).resolve()


@pytest.mark.parametrize("block", [each.parameter() for each in BLOCKS if each.among(MODULES)])
def test_block(block, tmp_path):
    if not PROGRAM.is_file():
        pytest.skip("needs the lastbit program: build it, or set LASTBIT")
    for name in block.among(MODULES):
        pytest.importorskip(name)
    caches = {"TRITON_CACHE_DIR": f"{tmp_path}/triton", "TORCHINDUCTOR_CACHE_DIR": f"{tmp_path}/t"}
    run(block, PROGRAM, tmp_path, caches)
