"""What the newest PyTorch and Triton make of whole models for a GPU. Compiled only."""

import re

import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("triton")
pytest.importorskip("transformers")

import pretend_gpu  # noqa: E402
from torch_models import batch, build  # noqa: E402

import lastbit.torch  # noqa: E402

pytestmark = [
    pytest.mark.long,
    pytest.mark.usefixtures("fresh_torch"),
    pytest.mark.filterwarnings("ignore"),
    pytest.mark.skipif(torch.cuda.is_available(), reason="the models run on this machine's GPU"),
]


def eager_kernels(source):
    return set(re.findall(r"= torch\.ops\.(?:aten|lastbit)\.(\w+)", source))


@pytest.mark.parametrize(
    "mode", ["exact", pytest.param("vendor", marks=pytest.mark.on_request("LASTBIT_THOROUGH"))]
)
def test_a_gemma_is_fused_between_its_sums(mode, tmp_path):
    model = build(
        "gemma2", "cpu", num_hidden_layers=1, attn_implementation="eager", use_cache=False
    )
    names = [name for name, _ in (*model.named_parameters(), *model.named_buffers())]

    def step(tokens, mask, *tensors):
        weights = [each.detach().requires_grad_() for each in tensors[: len([*model.parameters()])]]
        state = dict(zip(names, [*weights, *tensors[len(weights) :]]))
        given = {"input_ids": tokens, "labels": tokens, "attention_mask": mask}
        return torch.autograd.grad(
            torch.func.functional_call(model, state, (), given).loss, weights
        )

    tensors = [each.detach() for each in (*model.parameters(), *model.buffers())]
    lastbit.torch.enable(mode)
    mask = torch.zeros(5, 1, 37, 37)
    source = pretend_gpu.generate(step, batch(model)["input_ids"], mask, *tensors, capability=86)
    left = eager_kernels(source)
    assert {"mm", "mean", "sum", "_softmax"} <= left
    assert not left & {"mul", "pow", "rsqrt", "tanh", "gelu", "cat", "exact", "vendor"}
    kernels = pretend_gpu.kernels_of(source)
    assert len(kernels) > 10
    for name, text in kernels:
        assert name.startswith("triton_poi")
        if "rsqrt" in name:
            assert pretend_gpu.assemble(name, text, tmp_path, capability=86).asm["cubin"]


def test_cross_entropy_stores_nothing_in_f32():
    def both(x, target):
        x = x.detach().requires_grad_()
        loss = torch.nn.functional.cross_entropy(x.float().view(-1, 32000), target)
        return loss, torch.autograd.grad(loss, x)

    lastbit.torch.enable("vendor")
    source = pretend_gpu.generate(both, torch.ones(2, 4, 32000).bfloat16(), torch.arange(8))
    assert eager_kernels(source) == {"log_sums", "nll_loss_forward", "nll_loss_backward"}
    assert re.findall(r"empty_strided_cuda\(.*32000.*torch\.(\w+)", source) == ["bfloat16"]
