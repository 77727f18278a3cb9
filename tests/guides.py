"""Runs the examples of a guide in docs/guides, in order, in one folder.

A `console` block holds commands after "$ ", each followed by what it must print. There "..." stands
for any text. A command must succeed, unless it ends in "# exit status N". One that ends in
"# needs a GPU" runs only with one. Any other block is a file, named by a comment on its first line.
"""

import doctest
import re
import subprocess
from pathlib import Path

GUIDES = Path(__file__).resolve().parent.parent / "docs/guides"
MATCHING = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_command(command, expected, folder, env):
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=folder,
        env=env,
        capture_output=True,
        text=True,
        check=False,
    )
    said = f"$ {command}\n{done.stdout}{done.stderr}"
    status = re.search(r"# exit status (\d+)$", command)
    assert done.returncode == int(status[1] if status else 0), said
    printed = done.stdout + (done.stderr if done.returncode == 2 else "")
    assert doctest.OutputChecker().check_output(expected, printed, MATCHING), said


def follow(name, folder, env, has_gpu=False):
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", (GUIDES / name).read_text(), re.M | re.S)
    assert any(language == "console" for language, _ in blocks)
    for language, text in blocks:
        if language != "console":
            file = re.match(r"(?:#|//|/\*) (\w+\.\w+)\b", text)
            assert file, f"a block that is not run:\n{text}"
            (folder / file[1]).write_text(text)
            continue
        for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
            if has_gpu or not command.endswith("# needs a GPU"):
                run_command(command, expected, folder, env)
