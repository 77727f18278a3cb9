#!/usr/bin/env python3
"""Time lastbit beside PyTorch eager's own kernels, on a CUDA device. Needs CuPy and Triton.

"cuda" is lastbit in an ordinary CUDA kernel, and "triton" is lastbit.OP(tensor, out=...). Each
figure is a share of eager's throughput. Exits with 1 if those two give different bits, or if eager
computes something else.
"""

from __future__ import annotations

import argparse
import functools
import hashlib
import json
import multiprocessing
import os
import runpy
import statistics
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch

import lastbit

ROOT = Path(__file__).resolve().parent.parent
CATALOG = {op.name: op for op in runpy.run_path(str(ROOT / "gen/catalog.py"))["load"](ROOT)}
DTYPES = {"f32": torch.float32, "f16": torch.float16, "bf16": torch.bfloat16}
THREADS = 256
GRAIN = 8 * THREADS  # elements in a block, at most
OURS = ("cuda", "triton")
PASSES = 2  # in a turn

# Where eager's name is not ours.
EAGER: dict[str, Callable[..., object]] = {
    "rcp": torch.reciprocal,
    "fma": lambda x, y, z, out: torch.addcmul(z, x, y, out=out),
    "mod": torch.remainder,
    "floordiv": torch.floor_divide,
    "gelu": torch.ops.aten.gelu.out,
    "gelu_tanh": functools.partial(torch.ops.aten.gelu.out, approximate="tanh"),
    "silu": torch.ops.aten.silu.out,
    "softplus": torch.ops.aten.softplus.out,
}
OPS = [name for name in CATALOG if name in EAGER or hasattr(torch, name)]
SETS = {
    "all": OPS,
    "transcendental": [name for name in OPS if CATALOG[name].transcendental],
    "activations": [name for name in OPS if CATALOG[name].group == "activations" or name == "gelu"],
}

# NVRTC may lack the headers that define the packed pairs, and lastbit needs only their bits.
UNITS = {"f32": "float", "f16": "__half2", "bf16": "__nv_bfloat162"}
KERNEL = """
// The headers' digest, for CuPy's cache: {digest}
#include <lastbit/lastbit.h>

struct __half2 {{ unsigned bits; }};
struct __nv_bfloat162 {{ unsigned bits; }};
struct alignas(16) four {{ {unit} a, b, c, d; }};

extern "C" __global__ void apply({parameters}, four *out)
{{
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    four {loads};
    out[i] = four{{{calls}}};
}}
"""


@functools.cache
def headers_digest() -> str:
    headers = (
        Path(folder, name).read_bytes()
        for folder, _, names in sorted(os.walk(lastbit.include_dir(), followlinks=True))
        for name in sorted(names)
    )
    return hashlib.sha256(b"".join(headers)).hexdigest()


def cuda_source(op: str, type: str) -> str:
    names = CATALOG[op].operands
    operands = (", ".join(f"{name}.{part}" for name in names) for part in "abcd")
    return KERNEL.format(
        digest=headers_digest(),
        unit=UNITS[type],
        parameters=", ".join(f"const four *{name}s" for name in names),
        loads=", ".join(f"{name} = {name}s[i]" for name in names),
        calls=", ".join(f"lb_{op}_{type}({each})" for each in operands),
    )


def eager(op: str) -> Callable[..., object]:
    return EAGER[op] if op in EAGER else getattr(torch, op)


def contenders(op: str, type: str) -> dict[str, Callable[..., object]]:
    """Each takes the operands and out=, and runs on the default stream."""
    import cupy

    options = ("--std=c++17", f"-I{lastbit.include_dir()}")
    kernel = cupy.RawKernel(cuda_source(op, type), "apply", options=options)

    def cuda(*operands: torch.Tensor, out: torch.Tensor) -> None:
        addresses = tuple(np.uint64(tensor.data_ptr()) for tensor in (*operands, out))
        kernel((out.nbytes // (16 * THREADS),), (THREADS,), addresses)

    return {"eager": eager(op), "cuda": cuda, "triton": getattr(lastbit, op)}


def ordinary(op: str, type: str, count: int, device: str) -> list[torch.Tensor]:
    """Uniform inside the catalogue's ranges, as for `lastbit bench`."""
    operands = []
    for low, high in CATALOG[op].ordinary:
        ends = torch.tensor([low, high], dtype=DTYPES[type])
        inner = torch.nextafter(ends, ends.flip(0)).tolist()
        values = torch.empty(count, device=device).uniform_(low, high)
        operands.append(values.to(DTYPES[type]).clamp_(*inner))
    return operands


def fill_caches(op: str, type: str) -> None:
    """Compiles each contender, for another process to find on disk."""
    operands = ordinary(op, type, GRAIN, "cuda")
    for call in contenders(op, type).values():
        call(*operands, out=torch.empty_like(operands[0]))
    torch.cuda.synchronize()


def resembles(theirs: torch.Tensor, ours: torch.Tensor) -> bool:
    """Loose: it tells functions apart, and does not judge them."""
    near = torch.isclose(theirs.float(), ours.float(), rtol=0.02, atol=1e-3)
    return bool(near.float().mean() > 0.98)


def compare(
    calls: dict[str, Callable[..., object]], operands: list[torch.Tensor]
) -> dict[str, bool]:
    outs = {name: torch.full_like(operands[0], -77 - i) for i, name in enumerate(calls)}
    for name, call in calls.items():
        call(*operands, out=outs[name])
    return {
        "same_bits": torch.equal(*(outs[name].view(torch.int32) for name in OURS)),
        "like_eager": resembles(outs["eager"][: 2**16], outs["cuda"][: 2**16]),
    }


def race(calls: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """The median milliseconds of a pass. All turns are queued at once, so the GPU never waits."""
    names = list(calls)
    turns = [names[(i + round) % len(names)] for round in range(rounds) for i in range(len(names))]
    events = [torch.cuda.Event(enable_timing=True) for _ in range(len(turns) + 1)]
    for name in names * PASSES:
        calls[name]()
    events[0].record()
    for name, end in zip(turns, events[1:]):
        for _ in range(PASSES):
            calls[name]()
        end.record()
    torch.cuda.synchronize()
    times: dict[str, list[float]] = {name: [] for name in names}
    for name, start, end in zip(turns, events, events[1:]):
        times[name].append(start.elapsed_time(end) / PASSES)
    return {name: statistics.median(each) for name, each in times.items()}


def measure(op: str, type: str, count: int, rounds: int) -> dict[str, Any]:
    calls, operands = contenders(op, type), ordinary(op, type, count, "cuda")
    checks = compare(calls, operands)
    out = torch.empty_like(operands[0])
    bound = {name: functools.partial(call, *operands, out=out) for name, call in calls.items()}
    times = race(bound, rounds)
    return {
        "op": op,
        "eager_gb_per_second": (len(operands) + 1) * out.nbytes / times["eager"] / 1e6,
        **{name: times["eager"] / times[name] for name in OURS},
        **checks,
    }


def summaries(rows: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    found = []
    for title, ops in SETS.items():
        for name in OURS:
            if shares := {row["op"]: row[name] for row in rows if row["op"] in ops}:
                worst, op = min((share, op) for op, share in shares.items())
                mean = statistics.geometric_mean(shares.values())
                about = {"ops": title, "op_count": len(shares), "contender": name}
                found.append(about | {"mean": mean, "worst": worst, "worst_op": op})
    return found


def print_table(type: str, rows: Sequence[dict[str, Any]]) -> None:
    print(f"\n{type:10} eager, GB/s     cuda   triton")
    for row in rows:
        line = "{op:10}{eager_gb_per_second:12.0f}{cuda:9.1%}{triton:9.1%}".format(**row)
        line += "" if row["same_bits"] else "  OUR TWO KERNELS DIFFER"
        print(line + ("" if row["like_eager"] else "  UNLIKE EAGER"))
    for each in summaries(rows):
        line = "{contender:7}{op_count:3} {ops:15} mean {mean:6.1%}, worst {worst:6.1%} {worst_op}"
        print(line.format(**each), flush=True)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", help=f"operations, or {', '.join(SETS)} (default: all)")
    parser.add_argument("--type", choices=DTYPES, action="append", help="default: all three")
    parser.add_argument("--count", type=int, default=2**28, help="elements in each tensor")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    named = (op for word in options.ops or ["all"] for op in SETS.get(word, [word]))
    options.ops = list(dict.fromkeys(named))
    options.type = list(dict.fromkeys(options.type or DTYPES))
    if unknown := [op for op in options.ops if op not in OPS]:
        parser.error(f"eager and lastbit share no '{unknown[0]}'; choose from: {' '.join(OPS)}")
    if options.rounds < 1 or options.count < 1 or options.count % GRAIN:
        parser.error(f"--rounds must be positive, and --count a positive multiple of {GRAIN}")
    if not torch.cuda.is_available():
        parser.error("PyTorch finds no CUDA device")
    return options


def main() -> int:
    options = parse_options()
    jobs = [(op, type) for type in options.type for op in options.ops]
    workers = min(len(jobs), len(os.sched_getaffinity(0)), 16)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(fill_caches, *zip(*jobs)))

    torch.manual_seed(0)
    device = torch.cuda.get_device_name()
    if not options.json:
        print(f"{device}, PyTorch {torch.__version__}, {options.count} elements")
    types = {}
    for type in options.type:
        rows = [measure(op, type, options.count, options.rounds) for op in options.ops]
        types[type] = {"results": rows, "means": summaries(rows)}
        if not options.json:
            print_table(type, rows)
    if options.json:
        setting = {"device": device, "torch": torch.__version__, "elements": options.count}
        print(json.dumps(setting | {"types": types}))
    rows = [row for each in types.values() for row in each["results"]]
    return int(not all(row["same_bits"] and row["like_eager"] for row in rows))


if __name__ == "__main__":
    sys.exit(main())
