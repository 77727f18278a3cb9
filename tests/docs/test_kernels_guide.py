"""docs/guides/kernels.md, against an installation of the build."""

import os
import platform
import shutil
from pathlib import Path

import guides
import pytest

pytestmark = pytest.mark.long


@pytest.mark.parametrize(
    "opencl", ["pocl", pytest.param("nvidia", marks=pytest.mark.gpu)], indirect=True
)
def test_the_guide(prefix, libdir, opencl, has_gpu, tmp_path):
    if platform.machine() == "x86_64" and "fma" not in Path("/proc/cpuinfo").read_text().split():
        pytest.skip("no such instruction set: FMA")
    if not shutil.which("nvcc"):
        pytest.skip("nvcc is not on PATH")
    env = os.environ | opencl.env | {"PKG_CONFIG_PATH": str(libdir / "pkgconfig")}
    for name, folder in [("PATH", prefix / "bin"), ("LD_LIBRARY_PATH", libdir)]:
        env[name] = ":".join(filter(None, [str(folder), env.get(name)]))
    guides.follow("kernels.md", tmp_path, env, has_gpu)
