"""lastbit inside another CMake project, through add_subdirectory."""

import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.long

ROOT = Path(__file__).resolve().parents[2]
LIBRARIES = {"lastbit/lib/cpu/all", "lastbit/lib/cuda/all"}

PARENT = """
cmake_minimum_required(VERSION 3.18)
project(app C)
add_executable(before app.c)
if(WITH_LASTBIT)
    add_subdirectory("{root}" lastbit)
    add_executable(user app.c)
    target_link_libraries(user PRIVATE lastbit::lastbit)
endif()
add_executable(after app.c)
"""


class Parent:
    def __init__(self, folder):
        self.folder = folder
        (folder / "CMakeLists.txt").write_text(PARENT.format(root=ROOT))
        (folder / "app.c").write_text("#include <lastbit/lastbit.h>\n")

    def configure(self, *options):
        """Each call adds its options to those before."""
        ignored = ("CFLAGS", "CMAKE_BUILD_TYPE", "CMAKE_EXPORT_COMPILE_COMMANDS")
        env = {name: value for name, value in os.environ.items() if name not in ignored}
        command = ["cmake", "-G", "Unix Makefiles", "-S", ".", "-B", "build", *options]
        subprocess.run(command, cwd=self.folder, env=env, check=True)

    def cache(self):
        lines = (self.folder / "build/CMakeCache.txt").read_text().splitlines()
        return {line for line in lines if line.startswith("CMAKE_") and ":INTERNAL=" not in line}

    def commands(self, sources):
        """The words of each command that compiles a file in that folder."""
        entries = json.loads((self.folder / "build/compile_commands.json").read_text())
        return [shlex.split(e["command"]) for e in entries if sources in Path(e["file"]).parents]

    def kernel_levels(self):
        """The last -O of each command that compiles the library."""
        commands = self.commands(ROOT / "lib/cpu")
        return {next((w for w in reversed(c) if w.startswith("-O")), None) for c in commands}

    def builds(self):
        """The folders of ours that the parent's default target builds."""
        rules = (self.folder / "build/CMakeFiles/Makefile2").read_text().splitlines()
        return {rule.split()[1] for rule in rules if rule.startswith("lastbit/all: ")}


@pytest.fixture
def parent(tmp_path):
    return Parent(tmp_path)


def test_the_parents_settings_stay(parent):
    parent.configure()
    alone = parent.cache()
    parent.configure("-DWITH_LASTBIT=ON")
    assert parent.cache() == alone
    assert not (parent.folder / "build/compile_commands.json").exists()
    parent.configure("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    flags = [word for c in parent.commands(parent.folder) if "app.c" in c[-1] for word in c[1:-4]]
    assert flags == [f"-I{ROOT}/include"]


def test_the_kernels_are_optimised_unless_the_parent_says_otherwise(parent):
    parent.configure("-DWITH_LASTBIT=ON", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    assert parent.kernel_levels() == {"-O3"}
    parent.configure("-DCMAKE_C_FLAGS=-Os")
    assert parent.kernel_levels() == {"-Os"}
    parent.configure("-DCMAKE_C_FLAGS=", "-DCMAKE_BUILD_TYPE=Debug")
    assert parent.kernel_levels() == {None}


def test_the_tools_come_only_on_request(parent):
    parent.configure("-DWITH_LASTBIT=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON")
    assert parent.builds() == LIBRARIES
    parent.configure("-DLASTBIT_TOOLS=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=OFF")
    assert parent.builds() == {*LIBRARIES, "lastbit/tools/all", "lastbit/tools/cli/all"}
