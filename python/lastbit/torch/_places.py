"""Where in a model an operation runs: its module's path, and the line that called it."""

from __future__ import annotations

import sys
import sysconfig
from dataclasses import dataclass, replace
from pathlib import Path
from types import FrameType

import torch

_LIBRARIES = tuple(f"{folder}/" for folder in (*torch.__path__, Path(__file__).parent.parent))
_STANDARD, _INSTALLED = (sysconfig.get_path(name) for name in ("stdlib", "purelib"))


@dataclass(frozen=True)
class Place:
    """`module` is such as "model.layers.0.mlp", and empty for the outermost module or outside it.
    `source` is such as "model.py:12". For a gradient, both are those of the forward operation."""

    module: str = ""
    source: str = ""
    backward: bool = False

    def __str__(self) -> str:
        parts = [
            "in the backward pass" if self.backward else "",
            f"in {self.module}" if self.module else "",
            f"at {self.source}" if self.source else "",
        ]
        return ", ".join(filter(None, parts)) or "outside any module"


def is_users(file: str) -> bool:
    """Whether the file is neither PyTorch's, nor ours, nor Python's own."""
    if file.startswith((*_LIBRARIES, "<")):
        return False
    return file.startswith(_INSTALLED) or not file.startswith(_STANDARD)


class Locator:
    """Reads the stack. It must see the forward operations to place their gradients."""

    def __init__(self) -> None:
        self._paths: dict[torch.nn.Module, str] = {}
        self._forward: dict[int, Place] = {}

    def _path(self, modules: list[torch.nn.Module]) -> str:
        """`modules` are those being called, from the innermost outward."""
        if not modules:
            return ""
        if modules[-1] not in self._paths:
            outermost = getattr(modules[-1], "_orig_mod", modules[-1])
            self._paths[modules[-1]] = ""
            self._paths |= {module: path for path, module in outermost.named_modules()}
        return next(self._paths[module] for module in modules if module in self._paths)

    def here(self) -> Place:
        node = torch._C._current_autograd_node()
        modules, source = [], ""
        frame: FrameType | None = sys._getframe(1)
        while frame is not None and frame.f_code.co_name != "_engine_run_backward":
            if frame.f_code.co_name == "_call_impl":
                modules.append(frame.f_locals["self"])
            if not source and is_users(frame.f_code.co_filename):
                source = f"{frame.f_code.co_filename}:{frame.f_lineno}"
            frame = frame.f_back
        if node is not None and not modules:
            return replace(self._forward.get(node._sequence_nr(), Place()), backward=True)
        place = Place(self._path(modules), source, node is not None)
        if node is None:
            # Autograd numbers an operation's node just before the operation runs.
            self._forward.setdefault(torch.autograd._get_sequence_nr() - 1, place)
        return place
