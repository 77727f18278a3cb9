"""The manual's links lead somewhere, and so do the pages that the code names."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_page_can_be_reached_from_the_front():
    front = prose(ROOT / "README.md") + prose(ROOT / "CONTRIBUTING.md")
    names = [str(page.relative_to(ROOT)) for page in ROOT.glob("docs/**/*.md")]
    assert [name for name in names if f"]({name})" not in front] == []


@pytest.mark.parametrize(
    "folder", ["catalog", "gen", "include", "kernel", "lib", "python", "tools"]
)
def test_pages_that_the_code_names(folder):
    for file in (ROOT / folder).rglob("*"):
        if file.suffix in (".c", ".h", ".py", ".tsv", ".sollya"):
            for name in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text()):
                assert (ROOT / name).exists(), f"{file} names {name}"
