"""Runs SmolLM2-135M, samples from it and trains it, and prints a digest of each result.

    python examples/reproducible/run.py
    python examples/reproducible/run.py --device cuda --compile

The digests are the same on any CPU and any CUDA device. The only line of lastbit's is `enable`.
With --stock that line is left out, and they differ.
"""

from __future__ import annotations

import argparse
import hashlib
from collections.abc import Iterable
from typing import Any

import torch
import transformers

import lastbit.torch

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
SHAPE = {
    "vocab_size": 49152,
    "hidden_size": 576,
    "intermediate_size": 1536,
    "num_hidden_layers": 30,
    "num_attention_heads": 9,
    "num_key_value_heads": 3,
    "tie_word_embeddings": True,
}
TEXTS = [
    "The same program gave different bits on each machine, and nobody could say why.",
    "A sum depends on the order of its terms.",
    "Round the exact value once, and there is no order left to depend on.",
    "Then a training run can be repeated anywhere, to the last bit.",
]
DROPOUT = 0.1
NEW_TOKENS = 24


def digest(tensors: Iterable[torch.Tensor]) -> str:
    found = hashlib.sha256()
    for tensor in tensors:
        found.update(tensor.detach().cpu().contiguous().view(torch.uint8).numpy())
    return found.hexdigest()[:16]


def pretrained() -> tuple[Any, Any]:
    tokenizer = transformers.AutoTokenizer.from_pretrained(NAME)
    options = {"dtype": torch.float32, "attention_dropout": DROPOUT}
    return transformers.AutoModelForCausalLM.from_pretrained(NAME, **options), tokenizer


def seeded() -> Any:
    """The weights are drawn here, since versions of transformers draw them in different orders."""
    model = transformers.LlamaForCausalLM(
        transformers.LlamaConfig(**SHAPE, attention_dropout=DROPOUT)
    )
    torch.manual_seed(0)
    for _, weight in sorted(model.named_parameters()):
        torch.nn.init.normal_(weight, 0 if weight.dim() > 1 else 1, 0.04)
    return model


def batch_of(rows: list[list[int]], device: str) -> dict[str, torch.Tensor]:
    tokens = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, -100).to(device)
    return {"input_ids": tokens.clamp(min=0), "attention_mask": tokens >= 0, "labels": tokens}


def train(model: Any, batches: list[dict[str, torch.Tensor]], steps: int) -> list[float]:
    optimiser, losses = torch.optim.AdamW(model.train().parameters(), lr=1e-4), []
    for step in range(steps):
        optimiser.zero_grad()
        loss = model(**batches[step % len(batches)], use_cache=False).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        losses.append(loss.item())
    return losses


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--dtype", default="float32", choices=["float32", "bfloat16"])
    parser.add_argument("--steps", type=int, default=20)
    parser.add_argument("--compile", action="store_true", help="train the compiled model")
    parser.add_argument("--seeded", action="store_true", help="seeded weights, with no download")
    parser.add_argument("--stock", action="store_true", help="without lastbit")
    options = parser.parse_args()
    if options.steps < 1:
        parser.error("--steps must be at least 1")
    if not options.stock:
        lastbit.torch.enable(strict=True)

    # Without the tokenizer, each byte is a token.
    model, tokenizer = (seeded(), None) if options.seeded else pretrained()
    rows = tokenizer(TEXTS).input_ids if tokenizer else [list(text.encode()[:16]) for text in TEXTS]
    model = model.to(options.device, getattr(torch, options.dtype)).eval()
    batches = [batch_of(rows[at : at + 2], options.device) for at in (0, 2)]

    torch.manual_seed(1)
    prompt = batches[0]["input_ids"][:1, :4]
    with torch.no_grad():
        print("logits ", digest(model(**batch).logits for batch in batches))
    sampling = {"do_sample": True, "top_k": 50, "top_p": 0.95, "temperature": 0.8}
    tokens = model.generate(
        prompt,
        attention_mask=torch.ones_like(prompt),
        max_new_tokens=NEW_TOKENS,
        pad_token_id=0,
        **sampling,
    )
    print("text   ", digest([tokens]), repr(tokenizer.decode(tokens[0])) if tokenizer else "")

    losses = train(torch.compile(model) if options.compile else model, batches, options.steps)
    print("weights", digest(model.parameters()), f"loss {losses[0]:.4f} to {losses[-1]:.4f}")


if __name__ == "__main__":
    main()
