"""The mode in force. It is the whole process's, since autograd runs in threads of its own."""

from __future__ import annotations

import functools
import hashlib
from pathlib import Path

_mode: str | None = None
_tag = ""


def mode() -> str | None:
    """ "exact", "vendor", or None for stock PyTorch."""
    return _mode


def cache_tag() -> str:
    return _tag


def set(mode: str | None, tag: str) -> None:
    global _mode, _tag
    _mode, _tag = mode, tag


@functools.cache
def source_digest() -> str:
    """Changes whenever this package's formulas or generated code could."""
    folder = Path(__file__).parent
    files = [*sorted(folder.glob("*.py")), folder.parent / "_ptx.py"]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:32]
