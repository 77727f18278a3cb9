"""Switching modes: caches, fusion, dynamic graphs, refusals, and the list of what is uncovered."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

torch = pytest.importorskip("torch")

from torch._inductor import metrics  # noqa: E402
from torch.nn import functional  # noqa: E402
from torch.utils.checkpoint import checkpoint  # noqa: E402
from torch.utils.flop_counter import FlopCounterMode  # noqa: E402
from torch_cases import bits, operand  # noqa: E402

import lastbit.torch  # noqa: E402

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("fresh_torch")]


@pytest.fixture(params=["exact", "vendor"])
def mode(request):
    return request.param


def same(a, b):
    return torch.equal(bits(a), bits(b))


def chain(x):
    return torch.sigmoid(x * x + 0.3) ** 2.2


def test_a_call_and_a_context_manager():
    assert lastbit.torch.mode() is None
    lastbit.torch.enable("vendor")
    with lastbit.torch.enable("exact"):
        assert lastbit.torch.mode() == "exact"
    assert lastbit.torch.mode() == "vendor"
    lastbit.torch.disable()
    assert lastbit.torch.mode() is None


def test_the_mode_is_the_processs():
    def gelu():
        return functional.gelu(torch.tensor(-5.5)).item()

    stock = gelu()
    with ThreadPoolExecutor(1) as other:
        other.submit(gelu).result()
        lastbit.torch.enable()
        assert other.submit(gelu).result() == gelu() == float.fromhex("-0x1.c093d8p-24") != stock
        other.submit(lastbit.torch.disable).result()
    assert gelu() == stock
    lastbit.torch.enable()
    with FlopCounterMode(display=False):
        lastbit.torch.disable()
    assert gelu() == stock


def test_threads_may_compute_while_the_mode_changes():
    x = torch.linspace(-6, 6, 100)
    right = [x.sin(), lastbit.sin(x)]
    with ThreadPoolExecutor(2) as others:
        results = others.map(lambda _: (x * 1).sin(), range(4000))
        for _ in range(10):
            lastbit.torch.enable()
            lastbit.torch.disable()
        assert all(any(same(result, each) for each in right) for result in results)


def test_pytorchs_settings_come_back(mode):
    def settings():
        return (
            torch.are_deterministic_algorithms_enabled(),
            torch.is_deterministic_algorithms_warn_only_enabled(),
            torch.utils.deterministic.fill_uninitialized_memory,
            torch.backends.cuda.cudnn_sdp_enabled(),
            torch._inductor.config.deterministic,
            torch.Tensor.__rtruediv__,
            torch.autocast.__enter__,
        )

    before = settings()
    with lastbit.torch.enable(mode):
        assert torch.are_deterministic_algorithms_enabled()
        torch.compile(torch.t)(torch.ones(2, 2))
    assert settings() == before


def test_one_compiled_function_follows_the_mode(device):
    x = operand(torch.float32, 4096, 0).to(device)
    compiled = torch.compile(chain)
    stock, eager = compiled(x), chain(x)
    for again in (False, True):
        with torch.compiler.set_stance("fail_on_recompile" if again else "default"):
            with lastbit.torch.enable("exact"):
                exact = compiled(x)
                assert same(exact, chain(x))
            with lastbit.torch.enable("vendor"):
                assert same(compiled(x), eager)
            assert same(compiled(x), stock)
    assert not same(exact, stock)


SCRIPT = """
import hashlib, sys, torch
from torch._dynamo.utils import counters
if sys.argv[1] != "stock":
    import lastbit.torch
    lastbit._library._FINGERPRINT += sys.argv[3]
    lastbit.torch.enable(sys.argv[1])
x = torch.linspace(-9, 9, 4096, device=sys.argv[2], requires_grad=True)
torch.compile(lambda x: torch.sigmoid(x) ** 2.2)(x).backward(torch.ones_like(x))
print(hashlib.sha256(x.grad.cpu().numpy().tobytes()).hexdigest())
print(counters["inductor"]["fxgraph_cache_hit"], counters["inductor"]["fxgraph_cache_miss"])
"""


def test_caches_on_disk_keep_modes_and_builds_apart(device, tmp_path):
    def run(mode, build=""):
        environment = {
            "TORCHINDUCTOR_CACHE_DIR": str(tmp_path),
            "PYTHONPATH": os.pathsep.join(sys.path),
        }
        command = [sys.executable, "-c", SCRIPT, mode, device, build]
        digest, *counts = subprocess.check_output(command, env=os.environ | environment).split()
        return digest, *map(int, counts)

    digest, hits, graphs = run("exact")
    assert hits == 0
    assert graphs >= 2
    assert run("exact") == (digest, graphs, 0)
    assert run("exact", "upgraded") == (digest, 0, graphs)
    stock_digest, stock_hits, _ = run("stock")
    assert stock_digest != digest
    assert (stock_hits, run("vendor")[1]) == (0, 0)


def test_a_backward_graph_keeps_its_mode(device):
    x = torch.linspace(-3, 3, 1000, device=device, requires_grad=True)
    with lastbit.torch.enable():
        (right,) = torch.autograd.grad(chain(x), x, torch.ones_like(x))
        result = torch.compile(chain)(x)
    assert same(torch.autograd.grad(result, x, torch.ones_like(x))[0], right)


# On the CPU vendor mode calls eager's kernels, and compiles once for each value.
GENERATED = [
    ("exact", "cpu"),
    *[pytest.param(mode, "cuda", marks=pytest.mark.gpu) for mode in ("exact", "vendor")],
]


@pytest.mark.parametrize(("mode", "device"), GENERATED)
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=["f32", "f64"])
def test_kernels_are_still_fused(mode, dtype, device):
    metrics.reset()
    with lastbit.torch.enable(mode), torch._inductor.config.patch(force_disable_caches=True):
        _, (code,) = torch._inductor.utils.run_and_get_code(
            torch.compile(lambda x: (torch.tanh(x * x + 0.3) ** 2.2).relu().abs()),
            torch.randn(64, 64, dtype=dtype, device=device),
        )
    assert metrics.generated_kernel_count == 1
    assert "torch.ops.lastbit.exact.default(" not in code
    assert "torch.ops.lastbit.vendor.default(" not in code


def test_broadcasts_strides_and_single_values(mode, device):
    def model(x, row, single):
        scale = 1 - 0.9**single
        return (x.t().exp() * row.log() / scale)[::2], scale

    given = torch.rand(33, 17), torch.rand(33), torch.tensor(7.0)
    given = [each.to(device) for each in given]
    with lastbit.torch.enable(mode):
        assert all(map(same, torch.compile(model)(*given), model(*given)))


@pytest.mark.parametrize(("mode", "device"), GENERATED)
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=["f32", "f64"])
def test_sizes_and_floats_that_vary_do_not_recompile(mode, dtype, device):
    def model(x, rate):
        return (x * rate).exp() / x.shape[0] + x / rate

    compiled = torch.compile(model, dynamic=True)
    with lastbit.torch.enable(mode):
        for size, rate in [(10, 0.1), (77, 0.3), (1000, 1.7)]:
            x = torch.randn(size, dtype=dtype, device=device)
            with torch.compiler.set_stance("default" if size == 10 else "fail_on_recompile"):
                assert same(compiled(x, rate), model(x, rate))


@pytest.mark.gpu
def test_a_model_under_autocast_and_cuda_graphs(mode):
    torch.manual_seed(0)
    layers = [torch.nn.Linear(64, 64, bias=False), torch.nn.SiLU(), torch.nn.Softplus()]
    model, x = torch.nn.Sequential(*layers).cuda(), torch.randn(32, 64, device="cuda")

    def gradient(function):
        with torch.autocast("cuda", torch.bfloat16):
            loss = function(x).float().square().mean()
        return torch.autograd.grad(loss, layers[0].weight)[0].clone()

    with lastbit.torch.enable(mode):
        compiled = torch.compile(model, mode="reduce-overhead")
        assert all(same(gradient(compiled), gradient(model)) for _ in range(3))


def test_a_transformer_layer(mode, device):
    torch.manual_seed(0)
    layer = torch.nn.TransformerEncoderLayer(32, 2, 64, 0.0, "gelu", batch_first=True).to(device)
    x, grad = torch.randn(2, 2, 5, 32, device=device)

    def gradients(model):
        result = checkpoint(model, x, use_reentrant=False)
        return torch.autograd.grad(result, list(layer.parameters()), grad)

    stock = gradients(layer)
    with lastbit.torch.enable(mode):
        eager = gradients(layer)
        assert all(map(same, gradients(torch.compile(layer)), eager))
    torch.testing.assert_close(eager, stock, rtol=1e-4, atol=1e-4)


def test_uncovered_lists_both_passes():
    model = torch.nn.Sequential(torch.nn.Linear(4, 4, bias=False), torch.nn.GELU(), torch.nn.ReLU())
    x = torch.randn(2, 4)
    assert lastbit.torch.uncovered(lambda: model(x).sum().backward()) == {}
    lastbit.torch.enable(reductions="stock")
    assert lastbit.torch.uncovered(torch.compile(model), x) == {"aten.mm": 1}
    assert lastbit.torch.uncovered(torch.fx.symbolic_trace(model), x) == {"aten.mm": 1}
    listed = lastbit.torch.uncovered(lambda: torch.digamma(model(x)).sum().backward())
    assert listed == {"aten.digamma": 1, "aten.polygamma": 1, "aten.mm": 2, "aten.sum": 1}


def test_uncovered_knows_each_modes_types():
    x = torch.ones(3, dtype=torch.float64)
    assert lastbit.torch.uncovered(torch.lerp, x, x, 0.5, mode="exact") == {}
    assert lastbit.torch.uncovered(torch.sinh, x, mode="exact") == {"aten.sinh": 1}
    assert lastbit.torch.uncovered(torch.sinh, x, mode="vendor") == {}


def test_uncovered_lists_a_cast_to_eight_bits():
    cast = lastbit.torch.uncovered(lambda: torch.ones(3).half().to(torch.float8_e4m3fn))
    assert cast == {"aten._to_copy": 1}


def two_layers():
    inner = torch.nn.Sequential(torch.nn.Linear(4, 4, bias=False), torch.nn.Softmax(1))
    return torch.nn.Sequential(torch.nn.Linear(4, 4, bias=False), inner)


def test_uncovered_gives_module_paths():
    model, x = two_layers(), torch.ones(2, 4)
    lastbit.torch.enable(reductions="stock")
    assert lastbit.torch.uncovered(lambda: model(x).backward(x), paths=True) == {
        "aten._softmax": {"1.1": 1},
        "aten._softmax_backward_data": {"1.1": 1},
        "aten.mm": {"0": 2, "1.0": 3},
    }
    assert lastbit.torch.uncovered(lambda: model(x).backward(x), mode="vendor") == {}


@pytest.mark.parametrize("wrap", [lambda model: model, torch.compile], ids=["eager", "compiled"])
def test_strict_exact_mode_refuses_what_it_does_not_cover(wrap, device):
    model, x = two_layers().to(device), torch.rand(2, 4, device=device, requires_grad=True)
    with lastbit.torch.enable():
        right = chain(x)
    with lastbit.torch.enable(strict=True, reductions="stock"):
        result = wrap(chain)(x)
        result.backward(torch.ones_like(x))
        assert same(result, right)
        assert "tensor" in repr(result.half())
        assert torch.arange(5, device=device).sum() == 10
        with pytest.raises(lastbit.UnsupportedError, match=r"aten\.mm"):
            wrap(model)(x)
        with pytest.raises(lastbit.UnsupportedError, match=r"in 1, at .*test_torch_enable.py:"):
            torch.nn.Sequential(torch.nn.GELU(), torch.nn.Softmax(1))(x)
        assert "aten.mm" in lastbit.torch.uncovered(model, x)
        for refused in (lambda: torch.randn(3), lambda: torch.linspace(0, 1, 3), x.detach().mean):
            with pytest.raises(lastbit.UnsupportedError, match="strict"):
                refused()
    model(x)


def test_an_operation_with_no_deterministic_kernel(device):
    def put():
        x = torch.zeros(3, device=device)
        return x.put_(torch.tensor([0, 0], device=device), torch.ones(2, device=device))

    with lastbit.torch.enable("vendor"), pytest.warns(UserWarning, match="deterministic"):
        assert put().tolist() == [1, 0, 0]
    with pytest.warns(UserWarning, match="deterministic"):
        assert lastbit.torch.uncovered(put, mode="vendor") == {"aten.put_": 1}
    with lastbit.torch.enable("vendor", strict=True), pytest.raises(RuntimeError, match="put_"):
        put()


def test_indexed_writes_to_a_single_value(device):
    x, at = torch.ones((), device=device), torch.zeros((), dtype=torch.int64, device=device)
    with lastbit.torch.enable("vendor"):
        writes = [torch.index_add, torch.index_copy, torch.scatter_add]
        assert [write(x, 0, at, 3 * x).item() for write in writes] == [4, 3, 4]


@pytest.mark.parametrize(
    ("name", "cause"), [("fast", "promises no bits"), ("exakt", "unknown mode")]
)
def test_other_modes_are_refused(name, cause):
    with pytest.raises(ValueError, match=cause):
        lastbit.torch.enable(name)


@pytest.mark.parametrize(
    "name",
    [
        "torch._inductor.lowering:make_pointwise",
        "torch._inductor.runtime.cache_dir_utils:cache_dir",
        "torch.autograd:_engine_run_backward",
    ],
)
def test_a_missing_hook_is_named_and_nothing_changes(name, monkeypatch):
    monkeypatch.delattr(name.replace(":", "."))
    with pytest.raises(lastbit.UnsupportedError, match=f"{name}, which PyTorch 2"):
        lastbit.torch.enable()
    assert lastbit.torch.mode() is None


@pytest.mark.skipif(not torch.version.cuda, reason="needs a PyTorch that was built for CUDA")
def test_vendor_mode_refuses_another_cuda_versions_nvrtc(monkeypatch):
    monkeypatch.setattr(torch.version, "cuda", torch.version.cuda.split(".")[0] + ".99")
    with pytest.raises(lastbit.UnsupportedError, match=r"needs NVRTC \d+\.99.*but found NVRTC"):
        lastbit.torch.enable("vendor")
    monkeypatch.setenv("LASTBIT_NVRTC", "/nonexistent/libnvrtc.so")
    with pytest.raises(lastbit.UnsupportedError, match="nonexistent"):
        lastbit.torch.enable("vendor")
    assert lastbit.torch.mode() is None
