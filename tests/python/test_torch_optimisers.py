"""In exact mode an optimiser gives the same weights on any device, and however it is run."""

import math
from unittest import mock

import pytest

torch = pytest.importorskip("torch")

from torch_cases import DTYPES, bits  # noqa: E402

import lastbit.torch  # noqa: E402
from lastbit import _library_calls, _replay  # noqa: E402

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("fresh_torch")]

DECAY = {"weight_decay": 0.1}
FUSED = [
    ("AdamW", {"eps": 1e-3}),
    ("Adam", {"eps": 1e-3, "amsgrad": True, "maximize": True, "betas": (0.4, 0.9), **DECAY}),
    ("SGD", {}),
    ("SGD", {"momentum": 0.9, "nesterov": True, **DECAY}),
    ("SGD", {"momentum": 0.9, "dampening": 0.3, "maximize": True}),
    ("Adagrad", {"eps": 1e-3, "lr_decay": 0.1, "maximize": True, **DECAY}),
]
UNFUSED = [
    ("RMSprop", {"eps": 1e-3}),
    ("RMSprop", {"eps": 1e-3, "momentum": 0.9, "centered": True, **DECAY}),
    *((name, {"eps": 1e-3, **DECAY}) for name in ("Adadelta", "Adamax", "NAdam", "RAdam")),
    ("ASGD", DECAY),
    ("Rprop", {}),
]


def fused_on(device):
    """PyTorch 2.11 fuses Adagrad only on the CPU."""
    return FUSED if device == "cpu" or torch.__version__ >= "2.16" else FUSED[:-1]


def trained(name, options, device="cpu", dtype=torch.float32, scaler=None, steps=7, **how):
    generator = torch.Generator().manual_seed(0)

    def drawn(shape):
        return torch.randn(shape, generator=generator).to(dtype).to(device)

    weights = [drawn(shape).requires_grad_() for shape in [(), (5,), (30, 37)]]
    optimiser = getattr(torch.optim, name)(weights, **{"lr": 0.01, **options, **how})
    for step in range(steps):
        for weight in weights:
            weight.grad = drawn(weight.shape)
        if scaler is None:
            optimiser.step()
            continue
        for weight in weights:
            weight.grad = scaler.scale(weight.grad)
        if step == 2:
            weights[2].grad[29, 36] = math.inf
        scaler.step(optimiser)
        scaler.update()
    return torch.cat([weight.detach().cpu().flatten() for weight in weights])


def test_foreach_and_the_device_change_no_bit(device):
    faults = []
    with lastbit.torch.enable(reductions="stock"):
        for name, options in FUSED + UNFUSED:
            for dtype in DTYPES:
                got = trained(name, options, device, dtype, foreach=True)
                if not torch.equal(
                    bits(got), bits(trained(name, options, "cpu", dtype, foreach=False))
                ):
                    faults.append((name, dtype))
    assert not faults


def test_fused_is_the_same_formula(device):
    with lastbit.torch.enable(reductions="stock"):
        for name, options in fused_on(device):
            right = trained(name, options, foreach=False)
            assert torch.equal(trained(name, options, device, fused=True), right), name
            rate = torch.tensor(0.01, dtype=torch.float64)
            assert torch.equal(trained(name, options, device, fused=True, lr=rate), right), name
            for dtype in (*DTYPES[1:], torch.float64):
                got = trained(name, options, device, dtype, fused=True)
                assert torch.equal(got, trained(name, options, "cpu", dtype, fused=True)), name
                bound = 4 * max(torch.finfo(dtype).eps, 1e-6)
                torch.testing.assert_close(got.float(), right, rtol=bound, atol=bound, msg=name)


def test_scaled_gradients(device):
    def run(name, options, where, fused):
        scaler = torch.amp.GradScaler(where, 1024, growth_interval=2)
        return trained(name, options, where, scaler=scaler, fused=fused), scaler.get_scale()

    stock = [run(*case, "cpu", False) for case in fused_on(device)]
    with lastbit.torch.enable(reductions="stock"):
        for case, (near, scale) in zip(FUSED, stock):
            right = run(*case, "cpu", False)[0]
            torch.testing.assert_close(right, near)
            for got, final in (run(*case, device, fused) for fused in (False, True)):
                assert torch.equal(got, right), case
                assert final == scale == 4096


def test_all_is_covered_and_autograd_notices(device):
    weight = torch.ones(3, device=device, requires_grad=True)
    with lastbit.torch.enable(strict=True):
        for name, options in fused_on(device):
            trained(name, options, device, scaler=torch.amp.GradScaler(device), steps=1, fused=True)
        for how in ("foreach", "fused"):
            optimiser = torch.optim.AdamW([weight], **{how: True})
            for _ in range(6):
                loss = (weight * weight).sum()
                loss.backward(retain_graph=True)
                optimiser.step()
                with pytest.raises(RuntimeError, match="modified by an inplace operation"):
                    loss.backward()


@pytest.mark.parametrize("how", ["foreach", "fused"])
def test_steps_are_repeated_from_c_though_their_numbers_change(how, device):
    def calls_in(steps):
        with mock.patch.object(_library_calls, "call", wraps=_library_calls.call) as call:
            trained("AdamW", {}, device, steps=steps, **{how: True})
        return call.call_count

    with lastbit.torch.enable(reductions="stock"):
        assert calls_in(5)
        assert calls_in(12) == calls_in(1), list(_replay.troubles())
