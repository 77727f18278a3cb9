"""The examples of docs/reductions.md."""

import re
import subprocess
from pathlib import Path

import pytest

import lastbit

pytestmark = pytest.mark.long

PAGE = (Path(__file__).resolve().parents[2] / "docs/reductions.md").read_text()


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.M | re.S)


def test_the_python_example_runs():
    (example,) = blocks("python")
    exec(example, {})


@pytest.mark.parametrize("place", [0, 2])
def test_the_c_examples_compile_and_print_their_comments(place, tmp_path):
    program, on_gpu = blocks("c")[place], blocks("c")[1]
    header = "#include <lastbit/cuda_backend.h>\n"
    source = (
        f"{header}void f(void *stream, lb_view a, lb_view b, lb_view out) {{{on_gpu}}}\n{program}"
    )
    folder = lastbit.library_dir()
    flags = [f"-I{lastbit.include_dir()}", f"-L{folder}", f"-Wl,-rpath,{folder}"]
    command = ["cc", "-Werror", "-xc", "-", *flags, "-llastbit-cuda", "-llastbit"]
    subprocess.run(command, input=source, text=True, cwd=tmp_path, check=True)
    assert f"/* {subprocess.check_output(tmp_path / 'a.out', text=True).strip()} */" in program
