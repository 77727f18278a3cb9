"""Models with their real weights. They are downloaded, so this runs only on request."""

import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from torch_models import differing, train  # noqa: E402

import lastbit.torch  # noqa: E402

pytestmark = [
    pytest.mark.long,
    pytest.mark.usefixtures("fresh_torch"),
    pytest.mark.on_request("LASTBIT_PRETRAINED"),
]
TEXTS = [
    "The same program gave different bits on each machine, and nobody could say why.",
    "A sum depends on the order of its terms.",
]


@pytest.mark.parametrize(
    ("mode", "dtype"),
    [("vendor", torch.float32), ("vendor", torch.bfloat16), ("exact", torch.float32)],
    ids=str,
)
@pytest.mark.parametrize("name", ["distilbert/distilgpt2", "HuggingFaceTB/SmolLM2-135M-Instruct"])
def test_three_steps_of_training(name, mode, dtype, device):
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    tokenizer.pad_token = tokenizer.eos_token
    given = tokenizer(TEXTS, padding=True, return_tensors="pt").to(device)
    batches = [
        {**given, "labels": given.input_ids.masked_fill(given.attention_mask == 0, -100)}
    ] * 3
    model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=dtype).to(device).train()
    lastbit.torch.enable(mode)
    assert differing(train(model, batches, torch.compile), train(model, batches)) == []
