"""Times distilgpt2 on the CPU in exact mode, beside stock PyTorch.

    python bench/torch_cpu.py [--threads N] [--seeded] [--json]

Each case runs in both modes in turn, and its best times are compared. With one thread those are
processor times, which other programs disturb less. To compare on AVX2 where there is AVX-512, set
LASTBIT_CPU=avx2 ATEN_CPU_CAPABILITY=avx2 MKL_ENABLE_INSTRUCTIONS=AVX2 ONEDNN_MAX_CPU_ISA=AVX2.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers

import lastbit.torch

MODEL = "distilbert/distilgpt2"
CACHED_TOKENS = 128


class Case(NamedTuple):
    batch: int
    tokens: int
    kind: str = "forward"  # or "cached", or "training"

    def __str__(self) -> str:
        return f"{self.batch}x{self.tokens}" + ("" if self.kind == "forward" else f"-{self.kind}")


CASES = {
    str(case): case
    for case in (
        Case(1, 1, "cached"),
        Case(1, 16),
        Case(1, 128),
        Case(8, 128),
        Case(1, 1024),
        Case(2, 128, "training"),
    )
}


def load(seeded: bool) -> Any:
    torch.manual_seed(0)
    if seeded:
        return transformers.GPT2LMHeadModel(transformers.GPT2Config(n_layer=6)).eval()
    return transformers.AutoModelForCausalLM.from_pretrained(MODEL).eval()


def step_of(model: Any, case: Case) -> Callable[[], None]:
    tokens = torch.randint(model.config.vocab_size, (case.batch, case.tokens))
    cache = None
    if case.kind == "cached":
        with torch.no_grad():
            earlier = torch.randint(model.config.vocab_size, (case.batch, CACHED_TOKENS))
            cache = transformers.DynamicCache()
            model(earlier, cache)

    def step() -> None:
        if case.kind == "training":
            model(tokens, labels=tokens).loss.backward()
            model.zero_grad()
            return
        with torch.no_grad():
            model(tokens, cache)
        if cache is not None:
            cache.crop(-case.tokens)

    return step


def peak_megabytes(step: Callable[[], None]) -> float:
    """The most memory that the process holds during a step, with the weights."""
    Path("/proc/self/clear_refs").write_text("5")
    step()
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def best_milliseconds(step: Callable[[], None], seconds: float) -> float:
    clock = time.process_time if torch.get_num_threads() == 1 else time.perf_counter
    times: list[float] = []
    while sum(times) < seconds:
        start = clock()
        step()
        times.append(clock() - start)
    return min(times) * 1000


def measure(step: Callable[[], None], seconds: float, rounds: int) -> dict[str, float]:
    row: dict[str, float] = {}
    for turn in range(rounds):
        for name, mode in ("stock", contextlib.nullcontext), ("exact", lastbit.torch.enable):
            with mode():
                if not turn:
                    row[f"{name}_mb"] = peak_megabytes(step)
                taken = best_milliseconds(step, seconds / rounds)
            row[f"{name}_ms"] = min(taken, row.get(f"{name}_ms", taken))
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--seconds", type=float, default=2, help="for each case in each mode")
    parser.add_argument("--rounds", type=int, default=2, help="how often the modes take turns")
    parser.add_argument("--seeded", action="store_true", help="seeded weights, with no download")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if min(options.threads, options.seconds, options.rounds) <= 0:
        parser.error("--threads, --seconds and --rounds must be above 0")
    torch.set_num_threads(options.threads)
    model = load(options.seeded)
    if not options.json:
        print(f"PyTorch {torch.__version__}, {lastbit.cpu_path()}, threads: {options.threads}")
        print(f"{'tokens':16}{'stock ms':>10}{'exact ms':>10}{'time':>8}{'memory':>8}")
    for name in options.cases:
        row = measure(step_of(model, CASES[name]), options.seconds, options.rounds)
        times, memory = (row[f"exact_{unit}"] / row[f"stock_{unit}"] for unit in ("ms", "mb"))
        text = f"{name:16}{row['stock_ms']:10.1f}{row['exact_ms']:10.1f}{times:7.2f}x{memory:7.2f}x"
        print(json.dumps({"case": name, **row}) if options.json else text, flush=True)


if __name__ == "__main__":
    main()
