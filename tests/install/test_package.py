"""An installation, moved after it was made, serves programs outside the checkout."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.long

ROOT = Path(__file__).resolve().parents[2]


def run(*command, **env):
    done = subprocess.run(
        command, env={**os.environ, **env}, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


@pytest.fixture
def examples(tmp_path):
    return shutil.copytree(ROOT / "examples/installed", tmp_path / "examples")


@pytest.fixture(scope="module")
def gamma(lastbit):
    """What the gamma examples must print, from the oracle."""
    results = [lastbit.json("eval", "pow", i / 4, 2.2) for i in range(1, 5)]
    return "".join(result["rounded"]["hex"] + "\n" for result in results)


def pkg_config(libdir, *arguments):
    return run("pkg-config", *arguments, PKG_CONFIG_PATH=str(libdir / "pkgconfig")).split()


def dynamic_entries(binary, tag):
    return re.findall(rf"\({tag}\).*\[(.*)\]", run("readelf", "-d", binary, LC_ALL="C"))


def test_the_program_runs_with_its_own_libraries(prefix):
    program = prefix / "bin/lastbit"
    loaded = re.findall(r"liblastbit\S* => (\S+)", run("ldd", program, LD_LIBRARY_PATH=""))
    assert len(loaded) == 3
    assert all(prefix in Path(library).resolve().parents for library in loaded)
    assert "correctly rounded" in run(program, "eval", "exp", "1", "--impl", "lb_exp_f32(x)")


def test_nothing_points_outside_the_prefix(prefix):
    for path in prefix.rglob("*"):
        assert prefix in path.resolve().parents
        if path.suffix in (".pc", ".cmake"):
            assert str(ROOT) not in path.read_text()
            assert str(prefix.parent) not in path.read_text()


@pytest.mark.parametrize(
    ("library", "headers", "shared"),
    [
        ("liblastbit.so", "*.h", set()),
        ("liblastbit-cuda.so", "cuda_backend.h", {"lb_last_error"}),
        ("liblastbit-tools.so", "tools/*.h", {"lb_last_error"}),
    ],
)
def test_a_library_is_versioned_and_exports_what_its_headers_declare(
    prefix, libdir, library, headers, shared
):
    paths = (prefix / "include/lastbit").glob(headers)
    text = "".join(
        p.read_text() for p in paths if (p.name == "cuda_backend.h") == ("cuda" in library)
    )
    declared = set(re.findall(r"^LB_API [^(]*?(\w+)\(", text, re.MULTILINE))
    symbols = run("nm", "-D", "--defined-only", libdir / library).splitlines()
    assert {line.split()[-1] for line in symbols} == declared | shared
    assert re.fullmatch(rf"{library}\.\d+", *dynamic_entries(libdir / library, "SONAME"))


def needs(library):
    """Without the loader, which is the part of libc that serves a thread's own variables."""
    return {name.split(".")[0] for name in dynamic_entries(library, "NEEDED") if name[:3] != "ld-"}


def test_the_math_library_needs_only_libc_and_libm(libdir):
    assert needs(libdir / "liblastbit.so") <= {"libc", "libm"}


def test_the_cuda_library_needs_nothing_of_nvidias(libdir, tmp_path):
    assert needs(libdir / "liblastbit-cuda.so") <= {"libc", "libm", "liblastbit"}
    (tmp_path / "a.c").write_text(
        "#include <lastbit/cuda_backend.h>\nint main(void) { return !lb_cuda_backend(0, 0); }"
    )
    flags = pkg_config(libdir, "--cflags", "--libs", "lastbit-cuda")
    run("cc", tmp_path / "a.c", "-o", tmp_path / "a", *flags, f"-Wl,-rpath,{libdir}")
    run(tmp_path / "a")


def test_each_header_compiles_alone_as_c_and_as_cpp(prefix):
    include = prefix / "include"
    headers = [include / "lastbit/lastbit.h", *include.glob("lastbit/tools*.h")]
    headers += include.glob("lastbit/tools/*.h")
    strict = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-I", include]
    run("cc", "-std=c11", *strict, "-x", "c", *headers)
    run("c++", "-std=c++11", *strict, "-x", "c++", *headers)


def test_pkg_config(libdir, examples, gamma):
    for name, package in [("gamma", "lastbit"), ("judge", "lastbit-tools")]:
        flags = pkg_config(libdir, "--cflags", "--libs", package)
        run("cc", examples / f"{name}.c", "-o", examples / name, *flags, f"-Wl,-rpath,{libdir}")
    assert run(examples / "gamma") == gamma
    assert run(examples / "judge").startswith("wrong, by 0.5000")


def test_find_package(prefix, examples, gamma):
    build = examples / "build"
    run("cmake", "-S", examples, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", build)
    assert run(build / "gamma") == gamma
    assert run(build / "judge").startswith("wrong, by 0.5000")


@pytest.fixture
def vendor_example(prefix, examples):
    if not shutil.which("nvcc"):
        pytest.skip("nvcc is not on PATH")
    build = examples / "build"
    run("cmake", "-S", examples / "vendor", "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", build)
    return build / "vendor"


def test_cmake_generates_vendor_mode_from_the_projects_toolkit(vendor_example):
    release = re.search(r"release ([\d.]+)", run("nvcc", "--version"))[1]
    assert f"NVRTC {release}".encode() in vendor_example.read_bytes()


@pytest.mark.gpu
def test_vendor_mode_keeps_a_subnormal_that_fast_math_loses(vendor_example):
    own, vendor = re.findall(r"0x\S+", run(vendor_example))
    assert float.fromhex(own) == 0
    assert float.fromhex(vendor) == 2.0**-140


def build_cuda_example(libdir, examples):
    if not shutil.which("nvcc"):
        pytest.skip("nvcc is not on PATH")
    program = examples / "gamma"
    flags = pkg_config(libdir, "--cflags", "lastbit")
    run("nvcc", "--use_fast_math", examples / "gamma.cu", "-o", program, *flags)
    return program


def test_a_cuda_program_builds_from_the_headers_alone(libdir, examples):
    needed = dynamic_entries(build_cuda_example(libdir, examples), "NEEDED")
    assert not [name for name in needed if "lastbit" in name]


@pytest.mark.gpu
def test_the_cuda_program_prints_the_same_bits(libdir, examples, gamma):
    assert run(build_cuda_example(libdir, examples)) == gamma
