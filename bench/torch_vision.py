#!/usr/bin/env python3
"""Time ResNet-50 and single layers in exact mode, beside stock PyTorch with TF32 off.

Each figure is exact mode's over stock's. The weights are random.
"""

from __future__ import annotations

import argparse
import functools
import time
from collections.abc import Callable

import torch
from torch import nn

import lastbit.torch


class Bottleneck(nn.Module):  # type: ignore[misc]
    def __init__(self, inputs: int, width: int, stride: int) -> None:
        super().__init__()
        self.path = nn.Sequential(
            *(normed(inputs, width, 1), nn.ReLU(), normed(width, width, 3, stride), nn.ReLU()),
            normed(width, 4 * width, 1),
        )
        self.shortcut = (
            nn.Identity() if inputs == 4 * width else normed(inputs, 4 * width, 1, stride)
        )

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return (self.path(x) + self.shortcut(x)).relu()


def normed(inputs: int, outputs: int, size: int, stride: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs))


def resnet() -> nn.Module:
    layers, inputs = [normed(3, 64, 7, 2), nn.ReLU(), nn.MaxPool2d(3, 2, 1)], 64
    for stage, count in enumerate((3, 4, 6, 3)):
        for block in range(count):
            layers.append(Bottleneck(inputs, 64 << stage, 2 if stage and not block else 1))
            inputs = 256 << stage
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(inputs, 1000))


# What makes it, and the channels and the side of its images.
WORK: dict[str, tuple[Callable[[], nn.Module], int, int]] = {
    "resnet-50": (resnet, 3, 224),
    "conv-7x7": (lambda: nn.Conv2d(3, 64, 7, 2, 3), 3, 224),
    "conv-3x3-wide": (lambda: nn.Conv2d(64, 64, 3, 1, 1), 64, 56),
    "conv-3x3-deep": (lambda: nn.Conv2d(512, 512, 3, 1, 1), 512, 7),
    "conv-1x1-wide": (lambda: nn.Conv2d(64, 256, 1), 64, 56),
    "conv-1x1-deep": (lambda: nn.Conv2d(1024, 256, 1), 1024, 14),
    "depthwise-3x3": (lambda: nn.Conv2d(144, 144, 3, 1, 1, groups=144), 144, 56),
    "depthwise-7x7": (lambda: nn.Conv2d(384, 384, 7, 1, 3, groups=384), 384, 14),
    "batch-norm": (lambda: nn.BatchNorm2d(256), 256, 56),
    "group-norm": (lambda: nn.GroupNorm(32, 256), 256, 56),
    "max-pool": (lambda: nn.MaxPool2d(3, 2, 1), 64, 112),
    "avg-pool": (lambda: nn.AvgPool2d(2), 256, 56),
    "bilinear": (lambda: nn.Upsample(scale_factor=2, mode="bilinear"), 64, 56),
    "nearest": (lambda: nn.Upsample(scale_factor=2), 64, 56),
}


def milliseconds(step: Callable[[], object], on_gpu: bool, runs: int) -> float:
    """The least of several runs. On the CPU it counts the time of all threads."""
    clock, times = time.perf_counter if on_gpu else time.process_time, []
    for _ in range(runs):
        start = clock()
        step()
        if on_gpu:
            torch.cuda.synchronize()
        times.append(clock() - start)
    return 1000 * min(times)


def measure(name: str, options: argparse.Namespace) -> list[float]:
    """The time of a forward pass, that of both passes, and on a GPU their peak memory in MB."""
    make, channels, side = WORK[name]
    layout = torch.channels_last if options.channels_last else torch.contiguous_format
    settings = {"device": options.device, "dtype": options.dtype, "memory_format": layout}
    model = make().to(**settings)
    x = torch.randn(options.batch, channels, side, side).to(**settings)
    x.requires_grad_(channels > 3)
    forward = torch.no_grad()(functools.partial(model, x))
    dy = torch.randn_like(forward())
    leaves = [each for each in (x, *model.parameters()) if each.requires_grad]
    if x.is_cuda:
        torch.cuda.reset_peak_memory_stats()
    steps = forward, lambda: torch.autograd.grad(model(x), leaves, dy)
    figures = [milliseconds(step, x.is_cuda, options.runs) for step in steps]
    return [*figures, torch.cuda.max_memory_allocated() / 1e6] if x.is_cuda else figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(WORK), help=", ".join(WORK))
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--dtype", default=torch.float32, type=lambda name: getattr(torch, name))
    parser.add_argument("--batch", type=int, default=32)
    parser.add_argument("--runs", type=int, default=6)
    parser.add_argument("--channels-last", action="store_true")
    options = parser.parse_args()
    torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = False
    stock = {name: measure(name, options) for name in options.names}
    with lastbit.torch.enable("exact"):
        for name, theirs in stock.items():
            columns = zip(("forward, ms", "both, ms", "peak, MB"), measure(name, options), theirs)
            cells = (f"{what} {a:7.2f} /{b:7.2f} ={a / b:5.2f}x" for what, a, b in columns)
            print(f"{name:14}", *cells, sep="   ", flush=True)


if __name__ == "__main__":
    main()
