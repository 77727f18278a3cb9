"""The whole library and its caller, built together under hostile flags and for AArch64."""

import functools
import json
import os
import shutil
import sys

import pytest
from binary32 import ALL_FUNCTIONS, ARITY, GROUPS, OPS, ROOT
from corpus import PUBLISHED_F64
from known import all_known
from probing import ARM_GCC, HOST, PROBES, Library, Target, emulator, need, paths_of, run
from vendor import SERVED, check_vendor, start_libm

pytestmark = pytest.mark.matrix

WHOLE = [
    Target("gcc", "-O3 -ffast-math"),
    Target("clang", "-O2 -ffast-math"),
    Target(ARM_GCC, "-O2 -ffast-math -static", machine="aarch64"),
]
# Flags act through the primitives, which all operations share. So to save time these builds take
# only a part of the catalogue each.
PARTIAL = [
    Target("gcc", "-O0"),
    Target("gcc", "-O2 -ffp-contract=fast -DLBI_PLAIN_C"),
    Target("gcc", "-Ofast -march=native -flto"),
    Target("gcc", "-O2 -ffast-math -DLB_USE_FP64=0"),
    Target("clang", "-O1 -ffast-math -DLBI_PLAIN_C"),
    Target("clang", "-Ofast -march=native -flto"),
]
THOROUGH = os.environ.get("LASTBIT_THOROUGH")
# The last takes longest.
BUILDS = WHOLE + (PARTIAL if THOROUGH else PARTIAL[:-1])
CALLED_BY_LAYERS = ["add", "sub", "mul", "div", "fma", "rcp", "rsqrt", "exp", "log"]


def ops_of(target):
    if target in PARTIAL:
        return OPS[PARTIAL.index(target) :: len(PARTIAL)]
    # Nothing else builds for AArch64. The other two usually share the catalogue.
    return OPS if THOROUGH or target.machine != HOST else OPS[WHOLE.index(target) % 2 :: 2]


def tree_with(ops, folder):
    """A copy of the project whose catalogue is one group, of these operations."""
    for name in ["catalog", "cmake", "gen", "include", "kernel", "lib", "python", "tools"]:
        shutil.copytree(ROOT / name, folder / name, symlinks=True)
    shutil.copy(ROOT / "CMakeLists.txt", folder)
    for path in [*folder.glob("catalog/ops/*"), *folder.glob("lib/cpu/**/groups/*")]:
        path.unlink()
    rows = [row for group in GROUPS for row in group if row["name"] in ops]
    (folder / "catalog/ops/1-part.json").write_text(json.dumps(rows))
    run(sys.executable, folder / "gen/generate.py", "catalog")
    return folder


def build_probe(target, folder):
    """Uses the project's own recipe, but links the objects, so that -flto sees the caller too."""
    need("cmake", target.compiler, *emulator(target.machine))
    root = tree_with([*ops_of(target), *CALLED_BY_LAYERS], folder / "tree")
    settings = {
        "CMAKE_C_COMPILER": target.compiler,
        "CMAKE_C_FLAGS": target.flags.replace("-static", ""),
        "CMAKE_BUILD_TYPE": "None",
        "LASTBIT_TOOLS": "OFF",
        "LASTBIT_WERROR": "ON",
    }
    if target in PARTIAL or target.machine != HOST:
        # Left to choose what it inlines, a compiler takes a fraction of the time.
        settings["CMAKE_C_FLAGS"] += " -Dalways_inline=unused"
        if target.compiler != "clang":
            settings["CMAKE_C_FLAGS"] += " -Wno-maybe-uninitialized"
    if target.machine != HOST:
        settings |= {"CMAKE_SYSTEM_NAME": "Linux", "CMAKE_SYSTEM_PROCESSOR": target.machine}
    run("cmake", "-S", root, "-B", folder, *(f"-D{k}={v}" for k, v in settings.items()))
    run("cmake", "--build", folder, "--target", "lastbit", "--parallel", 2)
    return link(target, folder, "library")


def link(target, folder, probe):
    inputs = [PROBES / f"{probe}.c", *sorted((folder / "lib/cpu").rglob("*.o")), "-lm"]
    program = folder / probe
    headers = folder / "tree/include"
    run(target.compiler, *target.flags.split(), "-I", headers, *inputs, "-o", program)
    return program


@pytest.fixture(scope="module")
def probe_for(tmp_path_factory):
    return functools.cache(lambda target: build_probe(target, tmp_path_factory.mktemp("build")))


@pytest.mark.parametrize(
    ("target", "path"),
    [
        pytest.param(target, path, id=f"{target.compiler} {target.flags} {path}")
        for target in BUILDS
        for path in paths_of(target.machine)
    ],
)
def test_the_same_bits(reference, probe_for, target, path, tmp_path):
    ops = ops_of(target)
    with Library(probe_for(target), path, target.machine) as library:
        for cases in all_known():
            if cases.op in ops:
                library.check(cases)
        for op, kind in ALL_FUNCTIONS:
            if op in ops or op not in ARITY:
                cases = reference.corpus(op, 15_000, 25_000, kind)
                library.check(cases, ["array"])
                library.check(cases.only(slice(4000)), ["scalar", "pieces"])
                library.check(cases.only(slice(1000)), modes="all at once")
        with start_libm(target, tmp_path) as libm:
            for op, kind in SERVED:
                if op in ops:
                    cases = reference.corpus(op, 15_000, 25_000, kind)
                    check_vendor(library, libm, cases.only(slice(2000)))


@pytest.fixture(scope="module")
def usual_products(lastbit, tmp_path_factory):
    """What probes/products.c prints with the library that the other tests hold to the oracle."""
    program, folder = tmp_path_factory.mktemp("usual") / "products", lastbit.path.parents[1] / "lib"
    linked = [f"-L{folder}", f"-Wl,-rpath,{folder}", "-llastbit"]
    run("gcc", "-I", ROOT / "include", PROBES / "products.c", *linked, "-o", program)
    said = run(program)
    assert said.endswith(", 0 wrong\n"), said
    return said


@pytest.mark.parametrize("target", BUILDS, ids=lambda build: f"{build.compiler} {build.flags}")
def test_sums_products_and_layers(probe_for, usual_products, target):
    """A path that this processor lacks gives way to the best that it has."""
    program = link(target, probe_for(target).parent, "products")
    for path in paths_of(target.machine):
        said = run("env", f"LASTBIT_CPU={path}", *emulator(target.machine), program)
        assert said == usual_products, path


@pytest.mark.parametrize("target", WHOLE, ids=lambda build: build.compiler)
@pytest.mark.on_request("LASTBIT_SHARED")
def test_published_hard_cases_in_f64(published, probe_for, target):
    with Library(probe_for(target), paths_of(target.machine)[1], target.machine) as library:
        for op in sorted({*PUBLISHED_F64} & {*ops_of(target)}):
            library.check(published(op, 11), ["array"])


@pytest.mark.parametrize(
    "target",
    [build for build in BUILDS if "-Ofast" in build.flags],
    ids=lambda build: build.compiler,
)
def test_loading_the_library_keeps_subnormals(probe_for, target):
    """Linked with -Ofast, a library would turn flush-to-zero on for the whole process."""
    library = probe_for(target).parent / "lib/liblastbit.so"
    code = "import ctypes, sys; ctypes.CDLL(sys.argv[1]); print((sys.float_info.min / 2).hex())"
    assert run(sys.executable, "-c", code, library) == "0x0.8000000000000p-1022\n"
