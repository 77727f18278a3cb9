"""The Makefile's totals, on a small project with every kind of pass, failure and skip."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
pytestmark = pytest.mark.long

COPIED = "Makefile pyproject.toml scripts/totals tests/CMakeLists.txt tests/conftest.py".split()
C_PROGRAM = """#include <stdlib.h>
#include <stdio.h>
#include "device/testing.h"
static void passes(void **state) {}
static void fails(void **state) { fail(); }
static void skips(void **state) { skip_because(*state); }
static void skips_silently(void **state) { skip(); }
int main(int argc, char **argv)
{
    if (!strcmp(argv[1], "whole"))
        return puts(argv[2]), SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passes), cmocka_unit_test_prestate(skips, argv[2]),
        {"last", !strcmp(argv[1], "fails") ? fails : strcmp(argv[1], "silent") ? passes
                                                                               : skips_silently}};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed || !strcmp(argv[1], "leaks");
}
"""
PYTHON_FILES = {
    "fine": """def test_passes(): pass
def test_skips(): pytest.skip("no GPU: none here")
@pytest.mark.on_request("LASTBIT_NEVER_SET")
def test_is_deselected(): assert False""",
    "unasked": """@pytest.mark.on_request("LASTBIT_NEVER_SET")
def test_is_deselected(): assert False""",
    "whole_fine": "pytest.skip('no GPU', allow_module_level=True)",
    "skip": "def test_it(): pytest.skip('needs nvcc, but no GPU')",
    "import": "pytest.importorskip('no_such_module')",
    "xfail": "@pytest.mark.xfail(reason='known')\ndef test_it(): assert False",
    "fails": "def test_it(): assert False",
    "dies": "import os\ndef test_it(): os._exit(3)",
}
PROJECT = f"""cmake_minimum_required(VERSION 3.21)
project(small C)
enable_testing()
add_executable(program program.c)
target_include_directories(program PRIVATE "{ROOT}/tests" "{ROOT}/include")
target_link_libraries(program cmocka)
add_library(lastbit-cli SHARED program.c)
target_include_directories(lastbit-cli PRIVATE "{ROOT}/tests" "{ROOT}/include")
function(c_test name)
    add_test(NAME c_${{name}} COMMAND program ${{ARGN}})
    set_tests_properties(c_${{name}} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()
c_test(fine each "no such instruction set: AVX2")
c_test(whole_fine whole "no CUDA device: no driver")
c_test(skip each "needs NVRTC")
c_test(whole_skip whole "needs cuda.h")
c_test(disabled each "no GPU")
set_tests_properties(c_disabled PROPERTIES DISABLED ON)
foreach(name silent fails leaks)
    c_test(${{name}} ${{name}} "no GPU")
endforeach()
set(LASTBIT_TOOLS ON)
set(LASTBIT_PYTHON "{sys.executable}")
add_subdirectory(tests)
"""


@pytest.fixture(scope="module")
def make(tmp_path_factory):
    """Runs our Makefile in that project, and gives the exit status and the lines printed."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "tests/py").mkdir(parents=True)
    (folder / "scripts").mkdir()
    for name in COPIED:
        shutil.copy(ROOT / name, folder / name)
    (folder / "scripts/need-packages").symlink_to(shutil.which("true"))
    (folder / "CMakeLists.txt").write_text(PROJECT)
    (folder / "program.c").write_text(C_PROGRAM)
    for name, text in PYTHON_FILES.items():
        (folder / f"tests/py/test_{name}.py").write_text(f"import pytest\n{text}\n")

    def run(*words):
        command = [
            "env",
            "--unset=MAKEFLAGS",
            "--unset=MAKELEVEL",
            "make",
            "BUILD=build",
            "CMAKE_FLAGS=",
            *words,
        ]
        done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=False)
        return done.returncode, done.stdout.splitlines()

    return run


def test_listed_skips_pass_and_give_their_reasons_on_request(make):
    status, lines = make("test", "STRICT_SKIPS=1", "CTEST_FLAGS=-R 'fine|unasked'")
    assert (status, lines[-1]) == (0, "3 passed, 0 failed, 4 skipped")
    assert "no GPU" not in "".join(lines)
    reasons = [line.split(": ", 1)[1] for line in make("skips")[1][:-1]]
    assert sorted(reasons) == [
        "no CUDA device: no driver",
        "no GPU",
        "no GPU: none here",
        "no such instruction set: AVX2",
    ]


def test_any_other_skip_fails_only_when_strict(make):
    chosen = "CTEST_FLAGS=-R 'skip|disabled|silent|import|xfail'"
    status, lines = make("test", "STRICT_SKIPS=", chosen)
    assert (status, lines[-1]) == (0, "3 passed, 0 failed, 8 skipped")
    status, lines = make("test", "STRICT_SKIPS=1", chosen)
    assert (status, lines[-1]) == (2, "3 passed, 7 failed, 1 skipped")
    for reason in ("needs NVRTC", "needs cuda.h", "needs nvcc", "no_such_module", "no reason"):
        assert any(line.startswith("FAILED") and reason in line for line in lines), reason


def test_failures_and_crashes_are_counted(make):
    status, lines = make("test", "STRICT_SKIPS=", "CTEST_FLAGS=-R 'fails|leaks|dies'")
    assert (status, lines[-1]) == (2, "3 passed, 4 failed, 2 skipped")


def test_a_run_of_nothing_fails(make):
    status, lines = make("test", "CTEST_FLAGS=-R no_such_test")
    assert (status, lines[-1]) == (2, "0 passed, 0 failed, 0 skipped")
