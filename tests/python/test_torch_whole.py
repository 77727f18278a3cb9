"""In exact mode, unmodified models have one result: on any device, in any batch, cached or not."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("transformers")

import torch_digests  # noqa: E402
from torch_digests import MODELS, RUNS, seeded  # noqa: E402
from torch_models import batch, differing  # noqa: E402
from transformers.cache_utils import StaticLayer  # noqa: E402

import lastbit.torch  # noqa: E402

pytestmark = pytest.mark.long
DIGESTS = json.loads(Path(__file__).with_name("torch_digests.json").read_text())
TYPES = {"f32": torch.float32, "bf16": torch.bfloat16, "f16": torch.float16}
WAYS = [*TYPES, "autocast"]


@pytest.fixture(autouse=True, scope="module")
def _exact():
    with lastbit.torch.enable(strict=True):
        yield
    torch.compiler.reset()


@contextlib.contextmanager
def stock():
    lastbit.torch.disable()
    try:
        yield
    finally:
        lastbit.torch.enable(strict=True)


@contextlib.contextmanager
def evaluating(name, way, device, **options):
    model = seeded(name, device, TYPES.get(way, torch.float32), **options).eval()
    with torch.autocast(device, torch.bfloat16, enabled=way == "autocast"):
        yield model


@pytest.mark.parametrize("run", RUNS)
def test_training_gives_the_committed_digest(run, device):
    assert torch_digests.digest(run, device) == DIGESTS[run]


@pytest.mark.gpu
@pytest.mark.parametrize("run", RUNS)
def test_compiled_training_gives_it_on_a_gpu(run):
    torch.compiler.reset()
    assert torch_digests.digest(run, "cuda", torch.compile) == DIGESTS[run]


@pytest.mark.parametrize(
    ("path", "capability", "threads"), [("portable", "default", "1"), ("avx2", "avx2", "3")]
)
def test_every_cpu_path_and_thread_count_gives_it(path, capability, threads):
    if path == "avx2" and not torch.cpu._is_avx2_supported():
        pytest.skip("no such instruction set: avx2")
    settings = {
        "LASTBIT_CPU": path,
        "ATEN_CPU_CAPABILITY": capability,
        "LASTBIT_THREADS": threads,
        "OMP_NUM_THREADS": threads,
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    # Each model once, and each way at least once.
    runs = [*RUNS[::5], RUNS[-4]]
    command = [sys.executable, torch_digests.__file__, *runs]
    printed = subprocess.check_output(command, env=os.environ | settings)
    assert json.loads(printed) == {run: DIGESTS[run] for run in runs}


def logits_of(model, given, rows=...):
    with torch.no_grad():
        return model(**{name: x[rows] for name, x in given.items() if name != "labels"}).logits


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", MODELS)
def test_a_row_alone_and_in_a_batch(name, way, device):
    with evaluating(name, way, device) as model:
        given = batch(model, 8, 21)
        alone = {row: logits_of(model, given, slice(row, row + 1))[0] for row in (0, 5)}
        whole = logits_of(model, given)
    assert differing(alone, {row: whole[row] for row in alone}) == []


def both_passes(model, tokens, before=0, after=0):
    """The logits, loss and gradients of one sequence, with that much padding."""

    def padded(row, value):
        return torch.nn.functional.pad(row, (before, after), value=value)

    # The last padding must not be asked for the first token.
    labels = tokens.index_fill(1, tokens.new_zeros(1), -100)
    given = {"input_ids": padded(tokens, 3), "labels": padded(labels, -100)}
    if before or after:
        given["attention_mask"] = padded(torch.ones_like(tokens), 0)
        given["position_ids"] = padded(torch.ones_like(tokens).cumsum(1) - 1, 0)
    model.zero_grad()
    output = model(**given)
    output.loss.backward()
    seen = {"logits": output.logits[:, before : before + tokens.shape[1]], "loss": output.loss}
    return seen | {name: weight.grad for name, weight in model.named_parameters()}


@pytest.mark.parametrize("attention", ["sdpa", "eager"])
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", ["gpt2", "llama", "bert"])
def test_padding_changes_no_logit_or_gradient(name, way, attention, device):
    with evaluating(name, way, device, attn_implementation=attention) as model:
        tokens = batch(model, 1, 13)["input_ids"]
        expected = both_passes(model, tokens)
        assert differing(both_passes(model, tokens, after=6), expected) == []
        assert differing(both_passes(model, tokens, before=3, after=1), expected) == []


def keeps_two_types():
    layer, keys = StaticLayer(1), torch.ones(1, 1, 1, 1)
    layer.lazy_initialization(keys, keys.bfloat16())
    return layer.values.dtype == torch.bfloat16


@pytest.mark.parametrize("cache", ["dynamic", "static"])
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", ["gpt2", "llama"])
def test_a_samplers_chances_are_the_trainers(name, way, cache, device):
    if (name, way, cache) == ("llama", "autocast", "static") and not keeps_two_types():
        pytest.skip("this transformers cannot cache f32 keys with bf16 values, even in stock")
    with evaluating(name, way, device) as model:
        prompts = batch(model, 2, 7)["input_ids"]
        mask = torch.ones_like(prompts)
        mask[0, :2] = 0
        options = {"output_logits": True, "return_dict_in_generate": True, "disable_compile": True}
        options |= {"do_sample": True, "top_p": 0.9, "max_new_tokens": 5, "min_new_tokens": 5}
        sampled = model.generate(
            prompts, attention_mask=mask, cache_implementation=cache, pad_token_id=0, **options
        )
        steps = torch.stack(sampled.logits, 1)[0]
        whole = model(sampled.sequences[:1, 2:]).logits[0, 4:-1].float()
        chosen = sampled.sequences[0, 7:]
        sampler = steps.log_softmax(-1).gather(1, chosen[:, None])[:, 0]
        trainer = -torch.nn.functional.cross_entropy(whole, chosen, reduction="none")
    assert differing({"logits": steps, "logs": sampler}, {"logits": whole, "logs": trainer}) == []


def test_stock_differs_with_a_cache_so_the_comparison_can_fail(device):
    with evaluating("llama", "f32", device) as model, stock(), torch.no_grad():
        tokens = batch(model, 1, 30)["input_ids"]
        cache = {name: x for name, x in model(tokens[:, :-1]).items() if name != "logits"}
        step = model(tokens[:, -1:], **cache).logits[0, -1]
        assert not torch.equal(step, model(tokens).logits[0, -1])


@pytest.mark.parametrize("name", MODELS)
def test_logits_are_no_further_from_f64_than_stocks(name, device):
    models = {way: seeded(name, device, dtype).eval() for way, dtype in TYPES.items()}
    batches = {way: batch(model, 32, 21) for way, model in models.items()}
    ours = {way: logits_of(models[way], batches[way]) for way in TYPES}
    with stock():
        for way, model in models.items():
            theirs = logits_of(model, batches[way])
            wide = {k: x.double() if x.is_floating_point() else x for k, x in batches[way].items()}
            right = logits_of(model.double(), wide)
            # In 16 bits both make the model's own roundings, and chance decides the rest.
            slack = 1 if way == "f32" else 1.15
            assert torch.dist(ours[way], right) <= slack * torch.dist(theirs, right), way
