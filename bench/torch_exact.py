#!/usr/bin/env python3
"""Time PyTorch eager in lastbit's exact mode beside stock, on work that the host's time decides.

The two take turns, and each figure is the median of its turns. The decoder has SmolLM2-135M's shape
and random weights, and needs `transformers`.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import statistics
import time
from collections.abc import Callable
from typing import Any

import torch

import lastbit
import lastbit.torch

DTYPES = {"f32": torch.float32, "bf16": torch.bfloat16}
SMOLLM2 = {
    "vocab_size": 49152,
    "hidden_size": 576,
    "intermediate_size": 1536,
    "num_attention_heads": 9,
    "num_key_value_heads": 3,
    "tie_word_embeddings": True,
}
PROMPT = 64
WARM_CALLS = 8

# Takes whether the mode is on, and gives the call to time.
Work = Callable[[bool], Callable[[], object]]


def small_operations(dtype: torch.dtype) -> dict[str, tuple[Work, int]]:
    x, y, weight = (torch.randn(rows, 256, dtype=dtype) for rows in (4, 4, 256))
    other = torch.bfloat16 if dtype == torch.float32 else torch.float32
    counts = torch.arange(1024)
    calls: dict[str, Callable[[], object]] = {
        "x + y": lambda: x + y,
        "x * 0.3": lambda: x * 0.3,
        "exp": lambda: torch.exp(x),
        "silu": lambda: torch.nn.functional.silu(x),
        "conversion": lambda: x.to(other),
        "copy": lambda: y.copy_(x),
        "integers": lambda: counts + 1,
        "mean": lambda: x.mean(-1),
        "softmax": lambda: x.softmax(-1),
        "layer_norm": lambda: torch.nn.functional.layer_norm(x, [256]),
        "linear": lambda: torch.nn.functional.linear(x, weight),
    }
    pairs = {name: (call, call) for name, call in calls.items()}
    pairs["lastbit.exp"] = calls["exp"], lambda: lastbit.exp(x)
    return {name: (pair.__getitem__, 500) for name, pair in pairs.items()}


def adamw(dtype: torch.dtype, tensors: int = 200, **options: Any) -> Work:
    def work(_: bool) -> Any:
        weights = [torch.randn(64, 64 + i, dtype=dtype, requires_grad=True) for i in range(tensors)]
        for each in weights:
            each.grad = torch.randn_like(each)
        return torch.optim.AdamW(weights, **options).step

    return work


def decoding(dtype: torch.dtype, layers: int) -> Work:
    """Each call takes the likeliest next token, and the key-value cache grows."""
    import transformers

    config = transformers.LlamaConfig(**SMOLLM2, num_hidden_layers=layers)
    model = transformers.LlamaForCausalLM(config).to(dtype).eval()

    def work(_: bool) -> Callable[[], object]:
        tokens, cache = torch.arange(PROMPT)[None], None

        def decode() -> None:
            nonlocal tokens, cache
            found = model(tokens, past_key_values=cache, use_cache=True, logits_to_keep=1)
            tokens, cache = found.logits.argmax(-1), found.past_key_values

        return decode

    return work


def turn(call: Callable[[], object], count: int, device: str) -> tuple[float, int]:
    """The microseconds of a call, and on CUDA the peak bytes of all the calls."""
    on_gpu = device == "cuda"
    wait = torch.cuda.synchronize if on_gpu else lambda: None
    if on_gpu:
        # PyTorch keeps this once cuBLAS has run, and it is no part of exact mode's memory.
        torch._C._cuda_clearCublasWorkspaces()
        torch.cuda.reset_peak_memory_stats()
    for _ in range(WARM_CALLS):
        call()
    times = []
    for _ in range(3):
        wait()
        start = time.perf_counter()
        for _ in range(count):
            call()
        wait()
        times.append((time.perf_counter() - start) / count * 1e6)
    return min(times), torch.cuda.max_memory_allocated() if on_gpu else 0


def measure(works: dict[str, tuple[Work, int]], device: str, rounds: int) -> list[dict[str, Any]]:
    turns: dict[tuple[str, bool], list[tuple[float, int]]] = {}
    for ours in (False, True) * rounds:
        with lastbit.torch.enable() if ours else contextlib.nullcontext(), torch.no_grad():
            for name, (work, count) in works.items():
                with torch.device(device):
                    call = work(ours)
                turns.setdefault((name, ours), []).append(turn(call, count, device))
                del call
    rows = []
    for name in works:
        stock, exact = (statistics.median(t for t, _ in turns[name, o]) for o in (False, True))
        peaks = [max(peak for _, peak in turns[name, ours]) for ours in (False, True)]
        memory = peaks[1] / peaks[0] if peaks[0] else None
        rows.append({"work": name, "stock_us": stock, "exact_us": exact, "memory": memory})
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = ("operations", "adamw", "decoding")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--device", choices=("cuda", "cpu"), default="cuda")
    parser.add_argument("--type", choices=DTYPES, action="append")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--layers", type=int, default=30, help="of the decoder")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.device == "cuda" and not torch.cuda.is_available():
        parser.error("PyTorch finds no CUDA device; give --device cpu")
    if min(options.rounds, options.layers) < 1:
        parser.error("--rounds and --layers must be 1 or more")

    torch.manual_seed(0)
    makers: dict[str, Callable[[torch.dtype], dict[str, tuple[Work, int]]]] = {
        "operations": small_operations,
        "adamw": lambda dtype: {
            "AdamW": (adamw(dtype, foreach=True), 5),
            "AdamW, fused": (adamw(dtype, fused=True), 5),
        },
        "decoding": lambda dtype: {"decoding": (decoding(dtype, options.layers), 5)},
    }
    rows = []
    if not options.json:
        print(f"{'':20}{'stock, us':>12}{'exact, us':>12}{'times':>8}{'peak memory':>13}")
    for type in options.type or DTYPES:
        for part in options.only or parts:
            with torch.device(options.device):
                works = makers[part](DTYPES[type])
            for row in measure(works, options.device, options.rounds):
                rows.append({"type": type, **row, "times": row["exact_us"] / row["stock_us"]})
                if not options.json:
                    line = "{type:6}{work:14}{stock_us:12.1f}{exact_us:12.1f}{times:8.2f}"
                    memory = f"{row['memory']:13.2f}" if row["memory"] else ""
                    print(line.format(**rows[-1]) + memory, flush=True)
            del works
    if options.json:
        print(json.dumps({"torch": torch.__version__, "device": options.device, "results": rows}))


if __name__ == "__main__":
    main()
