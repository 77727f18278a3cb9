"""Times a training step of a two-layer Llama on a GPU, eager and compiled, in each mode.

The step is the forward and backward pass on 8 x 1024 tokens. All ways take turns in one run.
"""

from __future__ import annotations

import argparse
import functools
import statistics
from collections.abc import Callable
from typing import Any

import torch
import transformers
from torch_chain import enabled, seconds_a_call

# The mode, and whether the model is compiled.
WAYS = {
    "stock, eager": ("stock", False),
    "stock, compiled": ("stock", True),
    "vendor, eager": ("vendor", False),
    "vendor, compiled": ("vendor", True),
    "stock reductions, compiled": ("stock reductions", True),
    "exact, eager": ("exact", False),
    "exact, compiled": ("exact", True),
}
MODES = ["vendor", "stock reductions", "exact"]


def build(options: argparse.Namespace, dtype: str) -> Any:
    configuration = transformers.LlamaConfig(
        vocab_size=options.vocabulary,
        hidden_size=options.hidden,
        intermediate_size=options.hidden * 11 // 4,
        num_hidden_layers=options.layers,
        num_attention_heads=options.hidden // 64,
    )
    torch.manual_seed(0)
    return transformers.LlamaForCausalLM(configuration).to("cuda", getattr(torch, dtype))


def step(model: Any, run: Any, tokens: torch.Tensor) -> torch.Tensor:
    model.zero_grad()
    loss = run(input_ids=tokens, labels=tokens).loss
    loss.backward()
    return loss.detach()


def peak_bytes(model: Any, function: Callable[[], Any]) -> int:
    model.zero_grad()
    torch.cuda.reset_peak_memory_stats()
    function()
    return int(torch.cuda.max_memory_allocated())


def print_kernels(function: Callable[[], Any]) -> None:
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]) as profile:
        function()
        torch.cuda.synchronize()
    kernels = sorted(profile.key_averages(), key=lambda each: -each.device_time_total)
    for each in kernels:
        if each.device_time_total >= 15:
            print(f"    {each.device_time_total:6.0f} us {each.count:3} x {each.key[:90]}")
    print(f"    {sum(each.device_time_total for each in kernels):6.0f} us in all")


def compare(options: argparse.Namespace, dtype: str) -> None:
    torch.compiler.reset()
    model = build(options, dtype)
    tokens = torch.randint(options.vocabulary, (options.rows, options.length), device="cuda")
    runs = {False: model, True: torch.compile(model)}
    ways = {way: each for way, each in WAYS.items() if each[0] in ("stock", *options.modes)}
    steps = {
        way: functools.partial(step, model, runs[compiled], tokens)
        for way, (_, compiled) in ways.items()
    }
    times: dict[str, list[float]] = {way: [] for way in ways}
    for way in list(ways) * 3:
        with enabled(ways[way][0]):
            times[way].append(seconds_a_call(steps[way], 5))
    medians = {way: statistics.median(each) for way, each in times.items()}

    print(f"{dtype:27}      ms  over stock eager  over stock compiled  peak, MiB  equals eager")
    for way, (mode, compiled) in ways.items():
        with enabled(mode):
            peak = peak_bytes(model, steps[way]) / 2**20
            both = [
                [step(model, run, tokens), *(each.grad for each in model.parameters())]
                for run in (model, runs[compiled])
            ]
            same = all(map(torch.equal, *both))
            del both
            over = [medians[way] / medians[each] for each in ("stock, eager", "stock, compiled")]
            time = medians[way] * 1e3
            print(f"{way:27} {time:7.2f} {over[0]:17.2f} {over[1]:20.2f} {peak:10.0f}  {same}")
            if options.kernels and compiled:
                print_kernels(steps[way])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"vocabulary": 32000, "hidden": 1024, "layers": 2, "rows": 8}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--length", type=int, default=1024)
    types = ["float32", "bfloat16", "float16"]
    parser.add_argument("--dtype", nargs="+", choices=types, default=types[:2])
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES, help="beside stock")
    parser.add_argument("--kernels", action="store_true", help="also list where the time goes")
    options = parser.parse_args()
    if not torch.cuda.is_available():
        parser.error("this benchmark needs a CUDA device")

    print(f"{torch.cuda.get_device_name()}, PyTorch {torch.__version__}, {vars(options)}")
    for dtype in options.dtype:
        compare(options, dtype)


if __name__ == "__main__":
    main()
