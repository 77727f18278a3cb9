"""--html, and that a user's text stays text wherever it goes."""

import csv
import io
import os
from html.parser import HTMLParser

import numpy as np
import pytest
from tensors import save, tensor

MARKUP = "<img src=x onerror=alert(1)>&amp;\"'<!--"
SHELL = "$(touch${IFS}made);`touch${IFS}made`%n"
INVALID = os.fsdecode(b"\xff\xc0")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data

    def assert_inert(self):
        assert self.tags.count("script") == 1
        assert not {"img", "link", "iframe"} & set(self.tags)
        for name, value in self.attributes:
            assert name != "src"
            assert not name.startswith("on")
            assert name != "href" or value.startswith("#")
        assert "url(" not in self.text


@pytest.mark.parametrize(
    ("command", "verdict"), [(["check", "--impl"], "FAIL"), (["diff", "--b-impl"], "DIFFERENT")]
)
def test_expressions_and_flags_stay_text(lastbit, folder, command, verdict):
    impl = f"x * (1 / y) /* </script>{MARKUP}{SHELL}{INVALID} */"
    (folder / f"in{MARKUP}{SHELL}").write_text("5 3\n1 2")
    call = [*command, impl, "div", f"--flags=-DA={SHELL}", f"--inputs=in{MARKUP}{SHELL}"]
    report = lastbit.json(*call, "--html=out.html", status=1)
    shown = impl.replace(INVALID, "\ufffd\ufffd")
    assert report.get("b", report)["impl"] == shown
    assert not (folder / "made").exists()
    page = Page(folder / "out.html")
    page.assert_inert()
    assert f"{verdict} lastbit {command[0]}" in page.text
    assert shown in page.text
    assert "x = 5 0x40a00000 y = 3 0x40400000" in page.text
    assert page.tags.count("svg") == 2
    assert ("class", "histogram") in page.attributes


def test_names_stay_text(lastbit, folder):
    name, path = f"</script>{MARKUP}\x1b[2J\n", f"{MARKUP}{INVALID}\x1b.safetensors"
    save(path, {name: tensor(3)})
    save("b.safetensors", {name: tensor(3, seed=1)})
    text = lastbit("diff", path, "b.safetensors", "--html=out.html", status=1).stdout
    assert f"{MARKUP}?[2J?" in text
    assert "\x1b" not in text
    page = Page(folder / "out.html")
    page.assert_inert()
    assert f"</script>{MARKUP}\u241b[2J\u240a" in page.text
    report = lastbit.json("diff", path, "b.safetensors", status=1)
    assert report["results"][0]["name"] == name
    assert report["a"]["path"] == path.replace(INVALID, "\ufffd\ufffd")


def test_no_cell_of_a_csv_is_a_formula_or_the_users_text(lastbit):
    rows = list(csv.reader(io.StringIO(lastbit("table", "--format=csv").stdout)))
    assert len(rows) > 100
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@\t\r"))]
    lastbit.refuses("table", "=1+exp", "--format=csv")


def test_a_report_replaces_only_a_page(lastbit, folder):
    np.save("a.npy", tensor(3))
    (folder / "list.html").write_text("1 2")
    (folder / "soft.html").symlink_to("a.npy")
    os.link("a.npy", "hard.html")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    for path in ["a.npy", "soft.html", "hard.html"]:
        assert "will not replace it" in lastbit.refuses("diff", "a.npy", "a.npy", "--html", path)
    assert "is a folder" in lastbit.refuses("diff", "a.npy", "a.npy", "--html=.")
    for call in [["check"], ["diff", "--b-mode=fast"]]:
        assert "will not" in lastbit.refuses(*call, "exp", "--inputs=list.html", "--html=list.html")
        assert "cannot write" in lastbit.refuses(*call, "exp", "--html=absent/out.html")
    lastbit.refuses("diff", "a.npy", "absent.npy", "--html=out.html")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
    lastbit("diff", "a.npy", "a.npy", "--html=out.html")
    lastbit("check", "exp", "--inputs=a.npy", "--html=out.html")
    assert "PASS lastbit check" in Page(folder / "out.html").text


def test_a_page_names_the_headers(lastbit, folder):
    call = ["check", "sqrt", "--range=1", "--impl=sqrtf(x)", "--html=out.html"]
    lastbit(*call)
    assert "Headers" not in Page(folder / "out.html").text
    for name in ("a.h", "<img>.h"):
        (folder / name).touch()
    lastbit(*call, "--include=a.h", "--include=<img>.h")
    assert "a.h, <img>.h" in Page(folder / "out.html").text


@pytest.mark.parametrize("command", ["check", "check --impl=native", "diff --b-mode=fast"])
def test_a_closed_pipe_does_not_cost_the_page(lastbit, folder, command):
    reader, writer = os.pipe()
    os.close(reader)
    call = [*command.split(), "exp", "log", "--range=1", "--html=out.html"]
    assert "Broken pipe" in lastbit.refuses(*call, stdout=writer)
    os.close(writer)
    assert "log" in Page(folder / "out.html").text
