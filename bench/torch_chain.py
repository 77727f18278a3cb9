"""Times fused elementwise chains under torch.compile: stock, vendor mode and exact mode.

python bench/torch_chain.py                 each chain's time on 2^26 elements, in one run
python bench/torch_chain.py --first-call    the first call's time, with empty and full caches
"""

from __future__ import annotations

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import torch
from torch.nn import functional

MODES = ("stock", "vendor", "exact")
CHAINS: dict[str, Callable[[Any, Any], Any]] = {
    "arithmetic": lambda x, y: (0.9 * x + 0.1 * y) / ((y * y).sqrt() + 1e-8),
    "exp, log": lambda x, y: torch.log(1 + torch.exp(x * y)) - 0.5 * x,
    "silu gate": lambda x, y: functional.silu(x) * y + x,
    "gelu gate": lambda x, y: functional.gelu(x) * y + x,
    "pow, exp": lambda x, y: x.abs() ** y * torch.exp(-x) + y,
    "pow, exp, log, sin": lambda x, y: x.abs() ** y * torch.exp(-x)
    + torch.log(1 + y * y) * x.sin(),
}


def enabled(mode: str) -> contextlib.AbstractContextManager[None]:
    if mode == "stock":
        return contextlib.nullcontext()
    import lastbit.torch

    if mode == "stock reductions":
        return lastbit.torch.enable(reductions="stock")
    return lastbit.torch.enable(mode)


def seconds_a_call(function: Callable[[], Any], calls: int = 20) -> float:
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    function()
    start.record()
    for _ in range(calls):
        function()
    end.record()
    end.synchronize()
    return float(start.elapsed_time(end)) / 1000 / calls


def time_chains(dtype: torch.dtype) -> None:
    x, y = torch.randn(2, 2**26, device="cuda", dtype=dtype)
    print(f"{torch.cuda.get_device_name()}, PyTorch {torch.__version__}, {dtype}, 2^26 elements")
    print(f"{'chain':20} {'stock, us':>10} {'vendor':>8} {'exact':>8}")
    for name, chain in CHAINS.items():
        compiled = torch.compile(chain, fullgraph=True)
        times: dict[str, list[float]] = {mode: [] for mode in MODES}
        for mode in MODES * 7:
            with enabled(mode):
                times[mode].append(seconds_a_call(lambda f=compiled: f(x, y)))  # type: ignore[misc]
        stock, vendor, exact = (statistics.median(times[mode]) for mode in MODES)
        print(f"{name:20} {stock * 1e6:10.0f} {vendor / stock:7.3f}x {exact / stock:7.3f}x")


def first_call(mode: str) -> float:
    """Of the longest chain, with the time to import lastbit and to enable it."""
    x, y = torch.randn(2, 2**26, device="cuda")
    start = time.perf_counter()
    with enabled(mode):
        torch.compile(list(CHAINS.values())[-1], fullgraph=True)(x, y)
    torch.cuda.synchronize()
    return time.perf_counter() - start


def time_first_calls() -> None:
    def twice(mode: str) -> list[float]:
        with tempfile.TemporaryDirectory() as folder:
            caches = ("TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR", "CUDA_CACHE_PATH")
            environment = {**os.environ, **dict.fromkeys(caches, folder)}
            command = [sys.executable, __file__, "--one-call", mode]
            return [float(subprocess.check_output(command, env=environment)) for _ in range(2)]

    print(f"{'first call, s':14} {'empty caches':>12} {'cached':>8}")
    with ThreadPoolExecutor() as side_by_side:
        for mode, (cold, warm) in zip(MODES, side_by_side.map(twice, MODES)):
            print(f"{mode:14} {cold:12.2f} {warm:8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--first-call", action="store_true")
    parser.add_argument("--dtype", choices=["float32", "float16", "bfloat16"], default="float32")
    parser.add_argument("--one-call", choices=MODES, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if not torch.cuda.is_available():
        parser.error("this benchmark needs a CUDA device")
    if arguments.one_call:
        print(first_call(arguments.one_call))
    elif arguments.first_call:
        time_first_calls()
    else:
        time_chains(getattr(torch, arguments.dtype))


if __name__ == "__main__":
    main()
