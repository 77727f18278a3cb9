"""The wheel that scripts/test-python built and installed."""

import importlib.metadata
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import lastbit

ROOT = Path(__file__).resolve().parents[2]

pytestmark = pytest.mark.long


@pytest.fixture
def wheel():
    return Path(os.environ["LASTBIT_WHEEL"])


@pytest.mark.on_request("LASTBIT_WHEEL")
def test_one_wheel_serves_every_python_and_is_the_one_under_test(wheel):
    assert wheel.name.startswith(f"lastbit-{lastbit.__version__}-cp310-abi3-linux_")
    installed = importlib.metadata.distribution("lastbit")
    assert Path(lastbit.__file__) == installed.locate_file("lastbit/__init__.py")
    assert [each for each in installed.requires if "extra" not in each] == ["numpy>=1.22"]


@pytest.mark.on_request("LASTBIT_WHEEL")
def test_it_holds_the_sources_the_headers_and_the_libraries(wheel):
    def files(folder, pattern, prefix):
        found = (ROOT / folder).glob(pattern)
        return {f"{prefix}/{path.relative_to(ROOT / folder)}" for path in found}

    expected = {"lastbit/lib/liblastbit.so", "lastbit/lib/liblastbit-lower.so", "lastbit/py.typed"}
    expected.add("lastbit/_extension.abi3.so")
    expected.add("lastbit/lib/liblastbit-cuda.so")
    expected.add("lastbit/lib/liblastbit-tools.so")
    expected |= files("python/lastbit", "**/*.py", "lastbit")
    expected |= files("python/lastbit", "**/*.pyi", "lastbit")
    expected |= files("include/lastbit", "*.h", "lastbit/include/lastbit")
    expected |= files("kernel", "**/*.h", "lastbit/include/lastbit/kernel")
    expected.remove("lastbit/include/lastbit/tools.h")
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert names >= expected
    assert all(name.startswith("lastbit/") and "__pycache__" not in name for name in names)


@pytest.mark.on_request("LASTBIT_WHEEL")
@pytest.mark.parametrize(
    "name", ["liblastbit.so", "liblastbit-cuda.so", "liblastbit-lower.so", "../_extension.abi3.so"]
)
def test_the_libraries_need_only_the_c_library(name):
    dynamic = subprocess.check_output(
        ["readelf", "-d", f"{lastbit.library_dir()}/{name}"], text=True
    )
    needed = set(re.findall(r"NEEDED.*\[lib(\w+)\.", dynamic))
    assert {"c"} <= needed <= {"c", "m", "dl", "pthread", "lastbit"}
    assert set(re.findall(r"R(?:UN)?PATH.*\[(.*)\]", dynamic)) <= {"$ORIGIN"}


@pytest.mark.on_request("LASTBIT_WHEEL")
def test_it_holds_the_embedded_headers_once(wheel):
    with zipfile.ZipFile(wheel) as archive:
        binaries = [name for name in archive.namelist() if name.endswith((".so", "bin/lastbit"))]
        holders = [name for name in binaries if b"#define LB_VERSION_MAJOR" in archive.read(name)]
    assert holders == ["lastbit/lib/liblastbit-cuda.so"]


def command(*arguments):
    program = Path(sys.executable).with_name("lastbit")
    return subprocess.run([program, *arguments], capture_output=True, text=True, check=False)


@pytest.mark.on_request("LASTBIT_WHEEL")
def test_it_installs_the_command():
    assert "correctly rounded" in command("eval", "sqrt", "2", "--impl=lb_sqrt_f32(x)").stdout


@pytest.mark.on_request("LASTBIT_BARE_WHEEL")
def test_a_wheel_built_without_mpfr_computes_and_says_what_check_needs():
    assert lastbit.sqrt(4.0) == 2
    with pytest.raises(lastbit.UnsupportedError, match="libmpfr-dev"):
        lastbit.check(abs, "exp")
    assert "libmpfr-dev" in command("--version").stderr
