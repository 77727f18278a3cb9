"""The program behind `make demo`."""

import re
import subprocess

import pytest

pytestmark = pytest.mark.long


def demo(lastbit, *arguments):
    program = lastbit.path.with_name("lastbit-demo")
    if not program.exists():
        pytest.skip("there is no lastbit-demo beside LASTBIT")
    return subprocess.run([program, *arguments], capture_output=True, text=True, check=False)


def test_shows_accuracy_speed_and_one_digest(lastbit):
    done = demo(lastbit)
    assert done.returncode == 0, done.stdout + done.stderr
    rows = re.findall(r"^  (\w+) +\d+ +(\d+)$", done.stdout, re.MULTILINE)
    assert {"div", "exp", "pow", "fma", "gelu"} <= {name for name, _ in rows}
    assert {ours for _, ours in rows} == {"0"}
    assert re.search(r"pow, .* lastbit \d+\.\d+", done.stdout)
    digests = {where: digest for digest, where in re.findall(r"Digest (\w+)  (\S+)", done.stdout)}
    assert "portable" in digests
    assert len(set(digests.values())) == 1
    for device in lastbit.json("devices")["devices"]:
        assert f"{device['device']}: {device['name']}" in done.stdout


def test_notices_a_digest_that_differs(lastbit):
    done = demo(lastbit, "--expect-digest", "0")
    assert done.returncode == 1
    assert "DIFFERS" in done.stdout
