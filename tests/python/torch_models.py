"""Small models from their configurations, and a few steps of training on each."""

import contextlib
import copy

import torch
import transformers
from torch_cases import bits

VOCABULARY = 211
_DECODER = {
    "vocab_size": VOCABULARY,
    "hidden_size": 96,
    "intermediate_size": 160,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 24,
}
_ENCODER = {key: _DECODER[key] for key in list(_DECODER)[:5]}
_RESNET_18 = {
    "layer_type": "basic",
    "depths": [2] * 4,
    "hidden_sizes": [64, 128, 256, 512],
    "num_labels": 10,
}
CONFIGURATIONS = {
    "gpt2": lambda **options: transformers.GPT2Config(
        vocab_size=VOCABULARY, n_embd=96, n_layer=2, n_head=4, n_positions=64, **options
    ),
    "llama": lambda **options: transformers.LlamaConfig(**_DECODER | options),
    "gemma2": lambda **options: transformers.Gemma2Config(**_DECODER | options),
    "bert": lambda **options: transformers.BertConfig(**_ENCODER | options),
    "vit": lambda **options: transformers.ViTConfig(
        image_size=21, patch_size=7, num_labels=10, **_ENCODER | options
    ),
    "resnet": lambda **options: transformers.ResNetConfig(**_RESNET_18 | options),
}
_HEADS = {
    "bert": transformers.AutoModelForMaskedLM,
    **dict.fromkeys(("vit", "resnet"), transformers.AutoModelForImageClassification),
}


def build(name, device, dtype=torch.float32, **options):
    torch.manual_seed(0)
    head = _HEADS.get(name, transformers.AutoModelForCausalLM)
    return head.from_config(CONFIGURATIONS[name](**options)).to(device, dtype).train()


def batch(model, rows=5, length=37, seed=0, padding=None):
    """`padding` is how many tokens the first row lacks. With None there is no mask."""
    generator = torch.Generator().manual_seed(seed)
    if model.main_input_name == "pixel_values":
        side = getattr(model.config, "image_size", length)
        images = torch.randn(rows, 3, side, side, generator=generator).to(model.dtype)
        given = {"pixel_values": images, "labels": torch.randint(10, (rows,), generator=generator)}
    else:
        tokens = torch.randint(VOCABULARY, (rows, length), generator=generator)
        given = {"input_ids": tokens, "labels": tokens.clone()}
        if padding is not None:
            given["attention_mask"] = torch.ones_like(tokens)
            given["attention_mask"][0, length - padding :] = 0
            given["labels"][0, length - padding :] = -100
    return {name: tensor.to(model.device) for name, tensor in given.items()}


def adamw(weights):
    # The default epsilon is zero in f16.
    return torch.optim.AdamW(weights, lr=1e-3, eps=1e-4)


def train(model, batches, wrap=lambda model: model, autocast=None, optimising=adamw):
    """The logits, loss and gradients of each step, then the weights and buffers, by name."""
    model = copy.deepcopy(model)
    run, seen = wrap(model), {}
    optimiser = optimising(model.parameters())
    torch.manual_seed(1)
    for step, given in enumerate(batches):
        optimiser.zero_grad()
        with torch.autocast(model.device.type, autocast) if autocast else contextlib.nullcontext():
            output = run(**given)
        seen |= {f"{name} {step}": output[name].detach().clone() for name in ("logits", "loss")}
        output.loss.backward()
        for name, weight in model.named_parameters():
            if weight.grad is not None:
                seen[f"gradient {step} of {name}"] = weight.grad.clone()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 0.5)
        optimiser.step()
    return seen | model.state_dict()


def differing(got, expected):
    """The names whose bits differ. NaNs would compare equal too easily."""
    assert got.keys() == expected.keys()
    assert all(tensor.isfinite().all() for tensor in expected.values())
    return [name for name in got if not torch.equal(bits(got[name]), bits(expected[name]))]
