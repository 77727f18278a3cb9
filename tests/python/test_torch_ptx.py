"""What lastbit.torch would hand to Inductor's Triton kernels compiles, on a machine with no GPU."""

import runpy

import pytest

torch = pytest.importorskip("torch")
triton = pytest.importorskip("triton")

from torch._subclasses.fake_tensor import FakeTensorMode  # noqa: E402
from triton.backends.compiler import GPUTarget  # noqa: E402

from lastbit import _catalog  # noqa: E402
from lastbit.torch import _calls, _operations, _vendor  # noqa: E402

pytestmark = pytest.mark.long
KERNEL = """
import triton
import triton.language as tl
{helper}
@triton.jit
def kernel(p):
    at = tl.arange(0, {size})
    v = tl.load(p + at)
{steps}
    tl.store(p + at, v)
"""


def compile_calls(calls, folder, size=128, operand="v", capability=90):
    steps = [
        f"    v = {_calls.triton_expression(c, [operand, *'vvv'], torch.float32)}" for c in calls
    ]
    path = folder / f"kernel_{size}.py"
    path.write_text(
        KERNEL.format(
            helper=_calls.LIMIT_REGISTERS.format(name="limit"), size=size, steps="\n".join(steps)
        )
    )
    source = triton.compiler.ASTSource(runpy.run_path(path)["kernel"], {"p": "*fp32"})
    return triton.compile(source, target=GPUTarget("cuda", capability, 32))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float64], ids=str)
def test_every_vendor_formula(dtype, tmp_path, monkeypatch):
    calls = []

    def record(body, dtype, *operands):
        sources = tuple(v.dtype if isinstance(v, torch.Tensor) else -7 for v in operands)
        calls.append(_calls.Call("vendor", body, dtype, sources, "sm_90"))

    monkeypatch.setattr(_vendor, "call_vendor", record)
    with FakeTensorMode():
        x = torch.empty(3, dtype=dtype, device="cuda")
        for name in _vendor._BODIES:
            _vendor.run(_operations.Operation(name, (x,) * 4, (), dtype, x.device))
        for name in ("div", "truncdiv", "floordiv", "pow"):
            _vendor.run(_operations.Operation(name, (x, 2.2), (), dtype, x.device))
    assert len(calls) == len(_vendor._BODIES) + 4
    assert compile_calls(calls, tmp_path).asm["cubin"]


def test_every_function_of_the_catalogue_has_a_vendor_formula():
    names = {form[0] for form in _operations._FORMS.values() if not callable(form)}
    assert {"exp", "mod"} <= names & _catalog.ops().keys() <= _vendor._BODIES.keys()


def test_exact_calls_with_constants_and_conversions(tmp_path):
    half, single, double = torch.float16, torch.float32, torch.float64
    calls = [
        _calls.Call("exact", "pow", single, (single, -(2**31)), "sm_90"),
        _calls.Call("arithmetic", "fma", single, (single, half, 0), "sm_90"),
        _calls.Call("exact", "fma", half, (half, double, 0x3F800000), "sm_90"),
        _calls.Call("exact", "to_bf16", double, (double,), "sm_90"),
        _calls.Call("exact", "to_f64", half, (half,), "sm_90"),
    ]
    assert compile_calls(calls, tmp_path).asm["cubin"]


def test_exact_calls_in_f64_keep_their_constants(tmp_path):
    double, tenth = torch.float64, 0x3FB999999999999A
    calls = [
        _calls.Call("exact", "fma", double, (torch.float32, tenth, -(2**63)), "sm_90"),
        _calls.Call("arithmetic", "div", double, (double, torch.bfloat16), "sm_90"),
        _calls.Call("exact", "exp", double, (double,), "sm_90"),
    ]
    code = compile_calls(calls, tmp_path).asm["ptx"]
    assert str(tenth) in code
    assert str(-(2**63)) in code


def test_a_thread_does_no_work_for_lanes_that_it_lacks(tmp_path):
    calls = [_calls.Call("exact", "log", torch.float32, (torch.float32,), "sm_90")]
    kernels = [compile_calls(calls, tmp_path, size) for size in (1, 128, 256, 512)]
    one, *others = (kernel.asm["sass"].count("DFMA") for kernel in kernels)
    # The lanes share the code for rare inputs.
    lane = others[1] - one
    assert 0 < lane <= one
    assert others == [one, one + lane, one + 3 * lane]


@pytest.mark.parametrize("capability", [80, 86, 89])
def test_exact_pow_compiles_for_older_gpus(capability, tmp_path):
    calls = [_calls.Call("exact", "pow", torch.float32, (torch.float32,) * 2, f"sm_{capability}")]
    assert compile_calls(calls, tmp_path, capability=capability).asm["cubin"]


def test_the_helper_limits_registers(tmp_path):
    calls = [_calls.Call("exact", "pow", torch.float32, (torch.float32,) * 2, "sm_90")]
    assert ".maxnreg 255" in compile_calls(calls, tmp_path, 512, "limit(v)").asm["ptx"]
