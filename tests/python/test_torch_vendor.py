"""Vendor mode: compiled code gives the bits of stock eager."""

import re

import pytest

torch = pytest.importorskip("torch")

from torch_cases import DTYPES, GROUPS, assert_same, bits, both_passes, forward  # noqa: E402

import lastbit.torch  # noqa: E402
from lastbit.torch import _trials, _vendor  # noqa: E402

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("fresh_torch")]
COUNT = 2**20 + 3


def compare(cases, dtype, device, count):
    model = forward(cases)
    stock = both_passes(cases, model, dtype, device, count)
    with lastbit.torch.enable("vendor"):
        compiled = both_passes(cases, torch.compile(model, fullgraph=True), dtype, device, count)
    return compiled, stock


@pytest.mark.gpu
@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("group", GROUPS)
def test_both_passes_equal_eager(group, dtype):
    assert_same(*compare(GROUPS[group], dtype, "cuda", COUNT))


@pytest.mark.gpu
@pytest.mark.parametrize("group", GROUPS)
def test_f64_equals_eager(group):
    compiled, stock = compare(GROUPS[group], torch.float64, "cuda", COUNT)
    # The hardware hands on one of a double operation's NaNs, and the compiler picks which.
    is_pow = group == "powers" or "exponents" in group
    assert_same(compiled, stock, [name for name in stock if name.startswith("d/d") or not is_pow])


@pytest.mark.gpu
def test_stock_compile_differs_so_the_comparison_can_fail():
    cases = GROUPS["activations"]
    model = forward(cases)
    passes = [
        both_passes(cases, m, torch.float32, "cuda", 4096) for m in (torch.compile(model), model)
    ]
    with pytest.raises(AssertionError, match="sigmoid"):
        assert_same(*passes)


@pytest.mark.parametrize("group", ["activations", "fused"])
def test_the_cpu_runs_eagers_own_kernels(group):
    assert_same(*compare(GROUPS[group], torch.float32, "cpu", 1003))


@pytest.mark.gpu
def test_constants_that_the_tracer_folds():
    def model(x):
        return x * torch.tensor(0.9, device="cuda").half().pow(3).exp()

    x = torch.randn(1000, device="cuda")
    with lastbit.torch.enable("vendor"):
        assert torch.equal(bits(torch.compile(model)(x)), bits(model(x)))


@pytest.mark.gpu
def test_on_another_pytorch_a_formula_that_differs_gives_way(monkeypatch, tmp_path):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(_vendor, "CHECKED_PYTORCH", "none")
    monkeypatch.setitem(_vendor._BODIES, "silu", "return x * (1 / (1 + exp(-x)));")
    x = torch.randn(10**5, device="cuda")

    def model(x):
        return torch.nn.functional.silu(x.exp() / 3.3 - 2).bfloat16()

    for run_before in (False, True):
        torch.compiler.reset()
        with (
            lastbit.torch.enable("vendor"),
            torch.compiler.config.patch(cache_key_tag=str(run_before)),
        ):
            result, (code,) = torch._inductor.utils.run_and_get_code(torch.compile(model), x)
        assert torch.equal(bits(result), bits(model(x)))
        assert re.findall(r"= torch.ops.aten.(\w+)", code) == ["silu"]
        verdicts = sorted(file.suffix for file in (tmp_path / "lastbit").iterdir())
        assert verdicts == [".differs", *[".same"] * 4]
        # The second time, the verdicts must come from the disk.
        monkeypatch.setattr(_trials, "same_bits", None)


@pytest.mark.gpu
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("group", ["scalars", "fused", "conversions", "activations"])
def test_right_formulas_pass_their_trials(group, dtype, monkeypatch, tmp_path):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(_vendor, "CHECKED_PYTORCH", "none")
    assert_same(*compare(GROUPS[group], dtype, "cuda", 4099))
    assert {file.suffix for file in (tmp_path / "lastbit").iterdir()} == {".same"}


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("width", "dtype", "widens", "reduction"),
    [
        (32000, torch.bfloat16, True, "mean"),
        (50257, torch.float16, True, "sum"),
        (12290, torch.float32, False, "none"),
        (30522, torch.bfloat16, False, "mean"),
        (151936, torch.float16, False, "mean"),
    ],
    ids=str,
)
def test_cross_entropy_is_fused_in_eagers_order(width, dtype, widens, reduction):
    def loss(x, target):
        logits = (x.float() if widens else x).view(-1, width)
        return torch.nn.functional.cross_entropy(logits, target, reduction=reduction)

    def both(function):
        result = function(x, target)
        return result, *torch.autograd.grad(result, x, torch.full_like(result, 0.7))

    x = (5 * torch.randn(3, 333, width, device="cuda")).to(dtype).requires_grad_()
    target = torch.randint(width, (999,), device="cuda")
    target[::9] = -100
    with lastbit.torch.enable("vendor"):
        got, codes = torch._inductor.utils.run_and_get_code(both, torch.compile(loss))
    assert all(torch.equal(bits(a), bits(b)) for a, b in zip(got, both(loss)))
    assert "= torch.ops.aten._log_softmax" not in "".join(codes)
