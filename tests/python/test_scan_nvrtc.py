"""lastbit scan on CUDA's math library, from the oldest NVRTC that pip can install to the newest."""

import sys
from pathlib import Path

import nvrtc
import pytest
from scan_program import PROGRAM, scan

import lastbit

sys.path.append(str(Path(__file__).parents[1] / "scan"))

from scanning import INTRINSICS, RARE_UNARY, ROOT, UNARY, by_kernel, kernels, plain, precise, run

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(
        not PROGRAM.is_file(), reason="needs the lastbit program: build it, or set LASTBIT"
    ),
]


@pytest.fixture(scope="module")
def libraries():
    """The first run downloads the two ends into the build folder."""
    folder = PROGRAM.parents[1] / "nvrtc-venv"
    run(ROOT / "scripts/need-venv", folder, Path(__file__).with_name("nvrtc-requirements.txt"))
    ends = nvrtc.libraries(*folder.glob("lib/*/site-packages"))
    assert len(ends) == 2
    return ends | nvrtc.libraries(*sys.path)


def test_only_the_intrinsics_are_found(libraries, tmp_path):
    fast = {f"fast_{op}": plain(call) for op, call in INTRINSICS.items()}
    fast["fast_erf"] = "erff(__expf(-fabsf(x)))"
    source = kernels(precise(UNARY + RARE_UNARY, "f") | fast)
    source += kernels(precise(UNARY + RARE_UNARY, ""), "double")
    expected = {f"fast_{op}": {op} for op in INTRINSICS} | {"fast_erf": {"exp"}}
    for version, library in libraries.items():
        (tmp_path / "k.ptx").write_text(nvrtc.compile_ptx(library, source, "-arch=compute_80"))
        assert by_kernel(scan(tmp_path / "k.ptx")) == expected, version


def test_our_vendor_erf_raises_no_alarm(tmp_path):
    for version, library in nvrtc.libraries(*sys.path).items():
        lowering = lastbit.Lowering("ptx", architecture="sm_80", nvrtc=library)
        lowering.call("erf", "f32", "vendor")
        assert "ex2.approx" in lowering.code()
        (tmp_path / "k.ptx").write_text(lowering.code())
        assert scan(tmp_path / "k.ptx")["findings"] == [], version
