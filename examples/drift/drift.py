"""Does 1 to 3 ULP matter? Trains one MLP twice, eager and compiled, and measures how far the two
sets of weights drift apart: with stock PyTorch, and under lastbit.

Exits with 1 unless the distance under lastbit is exactly zero at every step.
"""

from __future__ import annotations

import argparse
import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.nn import functional

import lastbit.torch

WIDTHS = (32, 256, 256, 8)
BATCH = 64
RATE, BETAS, EPSILON = 3e-3, (0.9, 0.999), 1e-8
Tensors = list[torch.Tensor]
Wrap = Callable[[Any], Any]


def predict(weights: Tensors, x: torch.Tensor) -> torch.Tensor:
    for weight in weights[:-1]:
        x = functional.gelu(x @ weight)
    return x @ weights[-1]


def loss(weights: Tensors, x: torch.Tensor, target: torch.Tensor) -> torch.Tensor:
    return ((predict(weights, x) - target) ** 2).mean()


def written_adam(weights: Tensors, wrap: Wrap) -> Any:
    means, squares = ([torch.zeros_like(weight) for weight in weights] for _ in range(2))
    count = torch.zeros((), device=weights[0].device)

    @torch.no_grad()  # type: ignore[misc]
    def step() -> None:
        count.add_(1)
        for weight, mean, square in zip(weights, means, squares):
            mean.copy_(BETAS[0] * mean + (1 - BETAS[0]) * weight.grad)
            square.copy_(BETAS[1] * square + (1 - BETAS[1]) * weight.grad**2)
            size = (square / (1 - BETAS[1] ** count)).sqrt() + EPSILON
            weight.sub_(RATE * (mean / (1 - BETAS[0] ** count)) / size)

    return wrap(step)


def stock_adam(weights: Tensors, _: Wrap) -> Any:
    return torch.optim.Adam(weights, RATE, BETAS, EPSILON).step


def compiled_stock_adam(weights: Tensors, wrap: Wrap) -> Any:
    """Stock PyTorch turns `capturable` on in a compiled step, so both sides use it."""
    return wrap(torch.optim.Adam(weights, RATE, BETAS, EPSILON, capturable=True).step)


OPTIMISERS = {
    "Adam, written out": written_adam,
    "torch.optim.Adam, step eager": stock_adam,
    "torch.optim.Adam, step compiled": compiled_stock_adam,
}


def train(optimiser: str, wrap: Wrap, device: str) -> Iterator[torch.Tensor]:
    """Yields all weights after each step. The task is to imitate another such network."""
    generator = torch.Generator().manual_seed(0)

    def network() -> Tensors:
        shapes = zip(WIDTHS, WIDTHS[1:])
        return [
            (torch.randn(s, generator=generator) * (2 / s[0]) ** 0.5).to(device) for s in shapes
        ]

    teacher, weights = network(), [weight.requires_grad_() for weight in network()]
    measure, step = wrap(loss), OPTIMISERS[optimiser](weights, wrap)
    while True:
        x = torch.randn(BATCH, WIDTHS[0], generator=generator).to(device)
        for weight in weights:
            weight.grad = None
        measure(weights, x, predict(teacher, x)).backward()
        step()
        yield torch.cat([weight.detach().ravel() for weight in weights])


def distances(optimiser: str, mode: str, device: str, steps: int) -> list[float]:
    """|compiled - eager| / |eager| at each step. In vendor mode, eager is stock."""
    torch.compiler.reset()
    with contextlib.nullcontext() if mode == "stock" else lastbit.torch.enable(mode):
        runs = train(optimiser, lambda f: f, device), train(optimiser, torch.compile, device)
        pairs = ((a.double(), b.double()) for _, a, b in zip(range(steps), *runs))
        return list(torch.stack([(a - b).norm() / a.norm() for a, b in pairs]).tolist())


def plot(results: dict[str, dict[str, list[float]]], path: str) -> None:
    from matplotlib import pyplot

    figure, axes = pyplot.subplots(1, len(results), figsize=(12, 3.6), sharey=True, squeeze=False)
    for axis, (optimiser, curves) in zip(axes[0], results.items()):
        for (mode, curve), style in zip(curves.items(), ("-", "-", "--")):
            axis.plot(range(1, len(curve) + 1), curve, style, label=mode, linewidth=2)
        axis.set_yscale("symlog", linthresh=1e-9)
        axis.set(title=optimiser, xlabel="step")
    axes[0][0].set(ylabel="|compiled - eager| / |eager|")
    axes[0][0].set_ylim(bottom=-3e-10)
    axes[0][0].legend()
    figure.savefig(path, dpi=80, bbox_inches="tight")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--plot", metavar="FILE", help="draw the distances; needs matplotlib")
    arguments = parser.parse_args()
    if arguments.steps < 1:
        parser.error("--steps must be at least 1")

    results: dict[str, dict[str, list[float]]] = {}
    print(f"{'largest distance':32}" + "".join(f"{m:>10}" for m in ("stock", "vendor", "exact")))
    for optimiser in OPTIMISERS:
        if OPTIMISERS[optimiser] is compiled_stock_adam and arguments.device == "cpu":
            print(f"{optimiser:32} skipped: capturable Adam needs a GPU")
            continue
        results[optimiser] = {
            mode: distances(optimiser, mode, arguments.device, arguments.steps)
            for mode in ("stock", "vendor", "exact")
        }
        print(f"{optimiser:32}" + "".join(f"{max(c):10.2g}" for c in results[optimiser].values()))
    if arguments.plot:
        plot(results, arguments.plot)
    return any(any(curves["vendor"] + curves["exact"]) for curves in results.values())


if __name__ == "__main__":
    sys.exit(main())
