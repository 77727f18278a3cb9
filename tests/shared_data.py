"""Published test data, which lies outside the project. Its tests are on request."""

import lzma
import os
from pathlib import Path


def shared_file(name):
    return Path(os.environ["LASTBIT_SHARED"], name)


def hard_cases(op, kind):
    """The text of an operation's hard cases, one on each line."""
    return lzma.decompress(shared_file(f"hard-cases/{op}_{kind}.txt.xz").read_bytes()).decode()
