"""Which files --html may replace."""

import os
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("folder")

# The start of a page that lastbit 0.1 wrote.
RELEASED = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>FAIL: lastbit check</title>
<style>
"""


@pytest.fixture(params=["check", "diff", "merge"])
def call(request, lastbit):
    """A call that lacks only its page."""
    check = ["check", "exp", "--range=1"]
    if request.param == "merge":
        lastbit(*check, "--shard=1/1", "--output=shards")
    calls = {"check": check, "diff": ["diff", "exp", "--range=1", "--b-impl=lb_exp_f32(x)"]}
    return [*calls.get(request.param, ["merge", "shards"]), "--html"]


def test_a_users_own_page_is_kept(lastbit, call):
    page = Path("index.html")
    for text in [
        "<html><body>Mine</body></html>",
        "<!DOCTYPE html>\n<html>\n<title>Notes: lastbit check</title>\n<style>\n",
        RELEASED.replace("FAIL: lastbit check", "Mine"),
    ]:
        page.write_text(text)
        assert "will not replace it" in lastbit.refuses(*call, page)
        assert page.read_text() == text


def test_our_own_page_is_replaced_but_not_through_a_link(lastbit, call):
    Path("old.html").write_text(RELEASED)
    os.symlink("old.html", "soft.html")
    os.link("old.html", "hard.html")
    for page in ["soft.html", "hard.html", "hard.html"]:
        lastbit(*call, page)
        assert f"lastbit {call[0]}</h1>" in Path(page).read_text()
    assert Path("old.html").read_text() == RELEASED


def test_a_page_and_a_tensor_do_not_take_each_others_place(lastbit, call):
    for name in ["new.pdf", "new.npy", "new.json"]:
        assert "as its name says" in lastbit.refuses(*call, name)
        assert not Path(name).exists()
    lastbit(*call, "page")
    assert "is not a .npy file" in lastbit.refuses("apply", "exp", "1", "-o", "page")
