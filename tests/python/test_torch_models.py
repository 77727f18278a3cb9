"""Unmodified models train to the same bits, eager and compiled."""

import functools

import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("transformers")

from torch._dynamo.utils import counters  # noqa: E402
from torch_models import CONFIGURATIONS, batch, build, differing, train  # noqa: E402

import lastbit.torch  # noqa: E402

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("fresh_torch")]
TYPES = {"f32": torch.float32, "bf16": torch.bfloat16, "f16": torch.float16}
WAYS = ["f32", "bf16 padded", "f16 checkpointed", "autocast dynamic", "bf16 graphs"]


def compare(name, way, device, **options):
    """GPT-2 and BERT have dropout as they are."""
    words = way.split()
    options |= {"attention_dropout": 0.1} if name in ("llama", "gemma2") else {}
    model = build(name, device, TYPES.get(words[0], torch.float32), **options)
    if "checkpointed" in words and model.supports_gradient_checkpointing:
        model.config.use_cache = False
        model.gradient_checkpointing_enable()
    grows, padded = "dynamic" in words, "padded" in words
    batches = [
        batch(model, 5 - i * grows, 37 + 3 * i * grows, i, 4 * (i % 2) if padded else None)
        for i in range(4 if "graphs" in words else 3)
    ]
    autocast = torch.bfloat16 if "autocast" in words else None
    settings = {"dynamic": grows, "mode": "reduce-overhead" if "graphs" in words else None}
    counters.clear()
    compiled = train(model, batches, lambda m: torch.compile(m, **settings), autocast)
    assert counters["stats"]["calls_captured"] > 20
    assert not counters["inductor"]["cudagraph_skips"]
    return differing(compiled, train(model, batches, autocast=autocast))


@pytest.mark.gpu
@pytest.mark.parametrize("mode", ["vendor", "exact"])
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", CONFIGURATIONS)
def test_on_a_gpu(name, way, mode):
    lastbit.torch.enable(mode)
    assert compare(name, way, "cuda") == []


# Each model once in each mode, and each way once: all would take too long.
@pytest.mark.parametrize(
    ("name", "way", "mode"),
    [
        ("gpt2", "f16 checkpointed", "vendor"),
        ("llama", "autocast dynamic", "vendor"),
        ("gemma2", "bf16 padded", "vendor"),
        ("bert", "bf16 padded", "vendor"),
        ("resnet", "f32", "vendor"),
        ("gpt2", "f32", "exact"),
        ("llama", "f32 checkpointed", "exact"),
        ("gemma2", "f16", "exact"),
        ("bert", "autocast dynamic", "exact"),
        ("resnet", "bf16", "exact"),
    ],
)
def test_on_the_cpu(name, way, mode):
    lastbit.torch.enable(mode)
    assert compare(name, way, "cpu") == []


def test_stock_differs_so_the_comparison_can_fail(device):
    assert "logits 0" in compare("llama", "f32", device, num_hidden_layers=1)


@pytest.mark.gpu
@pytest.mark.parametrize("mode", ["vendor", "exact"])
def test_a_gemma_whose_norm_broke_triton(mode):
    lastbit.torch.enable(mode)
    assert compare("gemma2", "f32", "cuda", num_hidden_layers=1, attn_implementation="eager") == []


@pytest.mark.parametrize(
    "dynamic", [False, pytest.param(True, marks=pytest.mark.on_request("LASTBIT_THOROUGH"))]
)
def test_the_mask_is_left_out_when_eager_leaves_it_out(dynamic, device):
    """In one graph. Without a mask or a cache, transformers looks at the positions instead."""
    lastbit.torch.enable("vendor")
    model = build("llama", device, torch.bfloat16, num_hidden_layers=1, use_cache=False)
    batches = [batch(model, padding=padding) for padding in (0, 3, 0, None, None)]
    batches[-1]["position_ids"] = torch.arange(37, device=device).remainder(20).expand(5, -1)
    compiled = train(model, batches, lambda m: torch.compile(m, fullgraph=True, dynamic=dynamic))
    assert differing(compiled, train(model, batches)) == []


@pytest.mark.parametrize("cache", ["dynamic", "static"])
def test_generation(cache, device):
    # Only exact mode generates kernels for the CPU, which share memory with eager's.
    lastbit.torch.enable("exact" if (cache, device) == ("static", "cpu") else "vendor")
    model = build("llama", device, num_hidden_layers=1).eval()
    given = batch(model, 2, 9, padding=0)
    given["attention_mask"][0, :2] = 0
    del given["labels"]

    def logits():
        options = {"output_logits": True, "return_dict_in_generate": True, "disable_compile": True}
        return model.generate(
            **given, max_new_tokens=4, cache_implementation=cache, **options
        ).logits

    eager = logits()
    model.forward = torch.compile(model.forward)
    assert differing(dict(enumerate(logits())), dict(enumerate(eager))) == []


@pytest.mark.parametrize("part", ["DecoderLayer", "RMSNorm"])
def test_parts_compiled_one_by_one(part, device):
    def compile_parts(model):
        for module in model.modules():
            if type(module).__name__.endswith(part):
                module.compile()
        return model

    lastbit.torch.enable("vendor")
    model = build("llama", device, use_cache=False)
    batches = [batch(model, seed=seed) for seed in range(2)]
    assert differing(train(model, batches, compile_parts), train(model, batches)) == []


def test_data_parallel(monkeypatch):
    """Dynamo cuts the graph where each bucket of gradients ends."""
    lastbit.torch.enable("vendor")
    model = build("llama", "cpu", hidden_size=384, intermediate_size=800, use_cache=False)
    batches = [batch(model, seed=seed) for seed in range(2)]
    parallel = functools.partial(torch.nn.parallel.DistributedDataParallel, bucket_cap_mb=1)
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    store = torch.distributed.HashStore()
    torch.distributed.init_process_group("gloo", store=store, rank=0, world_size=1)
    try:
        compiled = train(model, batches, lambda each: torch.compile(parallel(each)))
        assert differing(compiled, train(model, batches, parallel)) == []
    finally:
        torch.distributed.destroy_process_group()
