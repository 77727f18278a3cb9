"""Many other architectures need nothing that exact mode lacks, and agree between devices."""

import copy

import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from torch_models import VOCABULARY, differing, train  # noqa: E402

import lastbit.torch  # noqa: E402

pytestmark = pytest.mark.long
# A configuration takes those of these sizes that it has.
SIZES = {
    "vocab_size": VOCABULARY,
    "pad_token_id": 0,
    **dict.fromkeys(("hidden_size", "d_model", "dim", "embedding_size"), 32),
    **dict.fromkeys(("intermediate_size", "moe_intermediate_size", "ffn_dim", "d_ff"), 48),
    **dict.fromkeys(("encoder_ffn_dim", "decoder_ffn_dim", "hidden_dim"), 48),
    **dict.fromkeys(("num_hidden_layers", "encoder_layers", "decoder_layers"), 2),
    **dict.fromkeys(("num_attention_heads", "encoder_attention_heads"), 4),
    **dict.fromkeys(("decoder_attention_heads", "num_experts", "num_local_experts"), 4),
    **dict.fromkeys(("num_key_value_heads", "num_experts_per_tok", "num_decoder_layers"), 2),
    **dict.fromkeys(("head_dim", "d_kv", "rotary_dim", "patch_size"), 8),
    "image_size": 32,
}
STAGES = {"depths": [1, 1], "hidden_sizes": [8, 16]}
SWIN = {
    "embed_dim": 8,
    "depths": [2],
    "num_heads": [2],
    "window_size": 2,
    "num_attention_heads": None,
}
CAUSAL, MASKED, IMAGES, TRANSLATING = (
    f"AutoModelFor{task}" for task in ("CausalLM", "MaskedLM", "ImageClassification", "Seq2SeqLM")
)
ARCHITECTURES = {
    **{
        name: (CAUSAL, {})
        for name in "bloom gemma2 gemma3_text gpt_neox gpt_oss gptj mamba mistral mixtral".split()
    },
    **{name: (CAUSAL, {}) for name in "olmo2 phi phi3 qwen2 qwen3 qwen3_moe starcoder2".split()},
    "opt": (CAUSAL, {"word_embed_proj_dim": 32}),
    "falcon": (CAUSAL, {"head_dim": None}),
    **{name: (MASKED, {}) for name in "albert deberta-v2 distilbert electra roberta".split()},
    "modernbert": (MASKED, {}),
    "t5": (TRANSLATING, {"decoder_start_token_id": 0}),
    "bart": (TRANSLATING, {}),
    "dinov2": (IMAGES, {"image_size": 48}),
    "convnext": (IMAGES, {"patch_size": 4, "num_stages": 2, "drop_path_rate": 0.1, **STAGES}),
    "swin": (IMAGES, SWIN),
    "mobilenet_v2": (IMAGES, {"depth_multiplier": 0.25}),
}


@pytest.fixture(autouse=True, scope="module")
def _exact():
    with lastbit.torch.enable(strict=True):
        yield


def small(name):
    head, own = ARCHITECTURES[name]
    default = transformers.AutoConfig.for_model(name)
    sizes = {key: size for key, size in SIZES.items() if hasattr(default, key)} | own
    sizes = {key: size for key, size in sizes.items() if size is not None}
    torch.manual_seed(0)
    configuration = transformers.AutoConfig.for_model(name, **sizes)
    return getattr(transformers, head).from_config(configuration).train()


def inputs(model):
    torch.manual_seed(1)
    if model.main_input_name == "pixel_values":
        return {"pixel_values": torch.randn(3, 3, 32, 32), "labels": torch.tensor([0, 1, 1])}
    tokens = torch.randint(3, VOCABULARY, (3, 11))
    return {
        "input_ids": tokens,
        "labels": tokens,
        "attention_mask": torch.ones_like(tokens).tril(7),
    }


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_it_is_covered_and_a_row_does_not_depend_on_its_batch(name):
    model = small(name)
    given = inputs(model)
    assert train(model, [given])["loss 0"].isfinite()
    with torch.no_grad():
        whole = model.eval()(**given).logits[1:2]
        alone = model(**{key: each[1:2] for key, each in given.items()}).logits
    assert differing({name: alone}, {name: whole}) == []


@pytest.mark.gpu
@pytest.mark.parametrize("autocast", [None, torch.bfloat16], ids=["f32", "autocast"])
@pytest.mark.parametrize("name", ARCHITECTURES)
def test_it_trains_alike_on_both_devices(name, autocast):
    model = small(name)
    given = inputs(model)
    moved = {key: each.cuda() for key, each in given.items()}
    there = train(copy.deepcopy(model).cuda(), [moved] * 2, autocast=autocast)
    there = {key: each.cpu() for key, each in there.items()}
    assert differing(there, train(model, [given] * 2, autocast=autocast)) == []
