"""Trains small models in exact mode, and prints a digest of each run.

    python tests/python/torch_digests.py > tests/python/torch_digests.json

Those bits are part of the interface. Write the file again only when the models here change.
"""

import argparse
import hashlib
import json

import torch
from torch_cases import bits
from torch_models import batch, build, train

import lastbit.torch

MODELS = {
    "gpt2": {},
    "llama": {"attention_dropout": 0.1},
    "bert": {},
    "vit": {"hidden_dropout_prob": 0.1},
    "resnet": {"embedding_size": 8, "hidden_sizes": [8, 16, 24], "depths": [1, 2, 1]},
}
WAYS = ["f32 adamw", "bf16 sgd checkpointed", "f16 fused", "autocast adamw"]
RUNS = [f"{name} {way}" for name in MODELS for way in WAYS]
TYPES = {"bf16": torch.bfloat16, "f16": torch.float16}
OPTIMISERS = {
    "adamw": lambda weights: torch.optim.AdamW(weights, lr=1e-3),
    "fused": lambda weights: torch.optim.AdamW(weights, lr=1e-3, eps=1e-4, fused=True),
    "sgd": lambda weights: torch.optim.SGD(weights, 0.05, 0.9, weight_decay=0.01, nesterov=True),
}


def seeded(name, device="cpu", dtype=torch.float32, **options):
    """Versions of transformers draw the weights in different orders, so they are drawn here."""
    model = build(name, "cpu", **MODELS.get(name, {}) | options)
    torch.manual_seed(0)
    for path, weight in model.named_parameters():
        is_gain = weight.dim() == 1 and path.endswith("weight")
        torch.nn.init.normal_(weight, is_gain, 0.08)
    return model.to(device, dtype)


def digest(run, device, wrap=lambda model: model):
    name, type, optimiser, *rest = run.split()
    model = seeded(name, device, TYPES.get(type, torch.float32))
    if rest and model.supports_gradient_checkpointing:
        model.config.use_cache = False
        model.gradient_checkpointing_enable()
    batches = [batch(model, 3, 21, seed, padding) for seed, padding in enumerate([None, 5])]
    autocast = torch.bfloat16 if type == "autocast" else None
    seen = train(model, batches, wrap, autocast, OPTIMISERS[optimiser])
    assert all(tensor.isfinite().all() for tensor in seen.values())
    found = hashlib.sha256()
    for tensor in seen.values():
        found.update(bits(tensor).cpu().contiguous().numpy())
    return found.hexdigest()[:16]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("runs", nargs="*", default=RUNS)
    parser.add_argument("--device", default="cpu")
    options = parser.parse_args()
    lastbit.torch.enable(strict=True)
    print(json.dumps({run: digest(run, options.device) for run in options.runs}, indent=2))


if __name__ == "__main__":
    main()
