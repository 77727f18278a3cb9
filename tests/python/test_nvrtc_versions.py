"""Every NVRTC that pip has installed writes PTX that Triton's own ptxas accepts."""

import subprocess
import sys
from pathlib import Path

import nvrtc
import pytest

import lastbit

sys.path.append(str(Path(__file__).parents[1] / "reduce"))

import cuda_kernels

triton = pytest.importorskip("triton")
pytestmark = pytest.mark.long
LIBRARIES = nvrtc.libraries(*sys.path)
# The accurate passes of the first two keep values in a thread's own memory.
CALLS = [("pow", "f32", "exact"), ("sin", "f64", "exact"), ("gelu", "bf16", "exact")]
CALLS += [("erf", "f32", "vendor"), ("exp", "f16", "fast")]


def assemble(code, architecture, folder):
    newest = int(architecture[3:]) >= 100
    ptxas = triton.knobs.nvidia.ptxas_blackwell if newest else triton.knobs.nvidia.ptxas
    version = "8.8" if newest else "8.0"
    header = f".version {version}\n.target {architecture}\n.address_size 64\n"
    (folder / "code.ptx").write_text(header + code)
    subprocess.run([ptxas.path, f"-arch={architecture}", "-c", "code.ptx"], cwd=folder, check=True)


# NVRTC 12.8 does not know sm_103, nor 11.8 anything after sm_90.
@pytest.mark.parametrize("architecture", ["sm_80", "sm_89", "sm_103"])
@pytest.mark.parametrize("library", sorted(LIBRARIES))
def test_functions_compile(library, architecture, tmp_path):
    lowering = lastbit.Lowering("ptx", architecture=architecture, nvrtc=LIBRARIES[library])
    names = [lowering.call(*call) for call in CALLS]
    code = lowering.code()
    assert all(name in code for name in names)
    assemble(code, architecture, tmp_path)


def test_an_architecture_older_than_nvrtc_is_still_refused():
    with pytest.raises(lastbit.CompileError, match="architecture"):
        lastbit.Lowering("ptx", architecture="sm_20", nvrtc=max(LIBRARIES.values())).inline("exp")


@pytest.mark.parametrize("library", sorted(LIBRARIES))
def test_the_cuda_backend_compiles(library, tmp_path):
    """The package's libraries and a fake driver stand in for a build folder."""
    (tmp_path / "lib").mkdir()
    for name in ("liblastbit.so.0", "liblastbit-cuda.so"):
        (tmp_path / "lib" / name).symlink_to(Path(lastbit.library_dir(), name.removesuffix(".0")))
    command = ["cc", "-shared", "-fPIC", "-D_GNU_SOURCE", "-Iinclude", "-Ilib"]
    command += ["tests/device/fake_driver.c", "-o", tmp_path / "libcuda.so.1"]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
    cuda_kernels.run(
        cuda_kernels.__file__,
        6 - sorted(LIBRARIES).index(library),
        7,
        LASTBIT=tmp_path / "bin/lastbit",
        LASTBIT_NVRTC=LIBRARIES[library],
        LD_LIBRARY_PATH=f"{tmp_path}:{lastbit.library_dir()}",
    )
