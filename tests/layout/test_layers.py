"""Each folder includes only from those below it. CONTRIBUTING.md has the map."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
LISTS = re.findall(r"set\(\w+_folders ([^)]*)\)", (ROOT / "tools/CMakeLists.txt").read_text())
TOOLS = " ".join(LISTS).split()
KERNEL = ["target", "number", "math", "reduce", "stages"]


def included(folder, pattern):
    paths = (path for path in (ROOT / folder).rglob("*") if path.is_file())
    return {name for path in paths for name in re.findall(pattern, path.read_text())}


def test_every_folder_has_its_place():
    for parent, names in [("tools", [*TOOLS, "cli"]), ("kernel", [*KERNEL, "generated"])]:
        assert {path.name for path in (ROOT / parent).iterdir() if path.is_dir()} == set(names)


@pytest.mark.parametrize("name", TOOLS)
def test_the_tools(name):
    used = included(f"tools/{name}", r'#include \\?"(\w+)/') & {*TOOLS, "cli"}
    assert used <= set(TOOLS[: TOOLS.index(name) + 1])


@pytest.mark.parametrize("name", KERNEL)
def test_the_kernel(name):
    used = included(f"kernel/{name}", r"#include <lastbit/kernel/(?!generated/constants)(\w+)/")
    assert used <= set(KERNEL[: KERNEL.index(name) + 1])


def test_the_oracle_shares_nothing_with_the_library():
    assert not included("tools/oracle", r"#include <lastbit/kernel/.*")


def test_the_libraries_include_nothing_from_the_tools():
    names = included("lib", r'#include "(.*)"')
    assert not [name for name in names if (ROOT / "tools" / name).exists()]
    assert not included("lib", r"#include <lastbit/tools.*")
