#!/usr/bin/env python3
"""Time lastbit's all-reduce and row-parallel linear layer beside PyTorch's, with gloo on the CPU.

    LASTBIT_THREADS=1 torchrun --nproc-per-node=2 bench/ranks.py

Each figure is a rank's processor time in milliseconds, for the best of three calls.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

import torch
import torch.distributed as dist

from lastbit.torch.distributed import all_reduce, row_parallel_linear

ELEMENTS = 1 << 22
TOKENS, INPUTS, OUTPUTS = 512, 4096, 1024


def milliseconds(work: Callable[[], Any]) -> float:
    times = []
    for _ in range(3):
        dist.barrier()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times) * 1e3


def figures(dtype: torch.dtype) -> list[float]:
    share = INPUTS // dist.get_world_size()
    gradient = torch.randn(ELEMENTS).to(dtype)
    x, weight = torch.randn(TOKENS, share).to(dtype), torch.randn(OUTPUTS, share).to(dtype)
    return [
        milliseconds(lambda: dist.all_reduce(gradient.clone())),
        milliseconds(lambda: all_reduce(gradient.clone())),
        milliseconds(lambda: dist.all_reduce(x @ weight.T)),
        milliseconds(lambda: row_parallel_linear(x, weight)),
    ]


def main() -> None:
    dist.init_process_group("gloo")
    torch.manual_seed(dist.get_rank())
    lines = ["type      all-reduce: stock  exact   linear: stock  exact"]
    for name in ("float32", "bfloat16", "float64"):
        row = figures(getattr(torch, name))
        lines.append("{:8}{:19.1f}{:7.1f}{:16.1f}{:7.1f}".format(name, *row))
    if not dist.get_rank():
        print("\n".join(lines))
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
