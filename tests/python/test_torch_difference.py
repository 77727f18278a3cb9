"""lastbit.torch.first_difference."""

import inspect

import pytest

torch = pytest.importorskip("torch")

import lastbit.torch  # noqa: E402
from lastbit.torch import first_difference  # noqa: E402

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("fresh_torch")]


class Calls(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def around(function):
    """A model with `function` at the path 1.1, between layers that are the same in any run."""
    inner = torch.nn.Sequential(torch.nn.ReLU(), Calls(function))
    return torch.nn.Sequential(torch.nn.Flatten(), inner, Calls(torch.neg))


def line_of(function):
    return f"{__file__}:{inspect.getsourcelines(function)[1]}"


@torch.library.custom_op("tests::drifting", mutates_args=())
def drifting(x: torch.Tensor) -> torch.Tensor:
    """The first element is three floats further on in each call."""
    drifting.calls += 1
    result = x.clone()
    result.view(torch.int32)[0, 0] += 3 * drifting.calls
    return result


drifting.calls = 0
drifting.register_autograd(lambda _, gradient: gradient)


@torch.library.custom_op("tests::drifting_backward", mutates_args=())
def drifting_backward(x: torch.Tensor) -> torch.Tensor:
    return x.clone()


drifting_backward.register_autograd(lambda _, gradient: drifting(gradient))


def test_it_names_the_operation_its_place_and_the_distance(device):
    model = around(drift := lambda x: drifting(x + 1).exp())
    found = first_difference(model, torch.rand(4, 2, 3, device=device), against="itself")
    assert (found.operation, found.module, found.source) == (
        "tests.drifting",
        "1.1",
        line_of(drift),
    )
    assert (found.shapes, found.backward) == (((4, 6),), False)
    assert (found.ulp, found.differing, found.elements) == (3, 1, 24)
    assert "1 of 24 differ, by up to 3 ULP" in str(found)


def test_a_gradient_is_placed_at_its_forward_call(device):
    model = around(drift := lambda x: drifting_backward(x.exp()))
    x = torch.rand(4, 6, device=device, requires_grad=True)
    found = first_difference(model, x, against="itself")
    assert (found.operation, found.module, found.source) == (
        "tests.drifting",
        "1.1",
        line_of(drift),
    )
    assert (found.backward, found.ulp) == (True, 3)
    assert first_difference(model, x, against="itself", backward=False) is None


def test_a_difference_that_changes_no_result_is_passed_over():
    def harmless(x):
        return x * (drifting(x + 1) > 0)

    x = torch.rand(4, 6)
    assert first_difference(around(harmless), x, against="itself") is None
    model = around(drift := lambda x: drifting(harmless(x)))
    assert first_difference(model, x, against="itself").source == line_of(drift)


def test_nothing_is_left_changed(device):
    layers = [torch.nn.Linear(6, 6), torch.nn.BatchNorm1d(6), torch.nn.Dropout(inplace=True)]
    model, x = torch.nn.Sequential(*layers).to(device), torch.randn(4, 6, device=device)
    before = [each.clone() for each in (x, torch.get_rng_state(), *model.state_dict().values())]
    assert first_difference(model, x, against="itself") is None
    assert all(map(torch.equal, before, (x, torch.get_rng_state(), *model.state_dict().values())))
    assert all(each.grad is None for each in model.parameters())


def test_eager_against_compiled(device):
    model = around(total := lambda x: (x * 2).sum(1))
    x = torch.rand(40, 5001, device=device)
    found = first_difference(model, x)
    assert found.operation == "aten.sum"
    assert (found.module, found.source, found.runs) == (
        "1.1",
        line_of(total),
        ("eager", "compiled"),
    )
    assert found.ulp > 0
    with lastbit.torch.enable("vendor"):
        assert first_difference(torch.compile(model, dynamic=True), x) is None


def test_a_compiled_sum_in_the_backward_pass(device):
    bias = torch.zeros(3, device=device, requires_grad=True)
    found = first_difference(lambda x, bias: x + bias, torch.randn(5001, 3, device=device), bias)
    assert (found.operation, found.backward, found.shapes) == ("aten.sum", True, ((5001, 3),))


def test_what_runs_eagerly_between_graphs_is_compared_too(device):
    @torch.compiler.disable
    def between(x):
        return x.sort().values.exp()

    def branches(x):
        return x.exp() - 1 if torch.compiler.is_compiling() else x.expm1()

    with lastbit.torch.enable("vendor"):
        model = around(lambda x: branches(between(x * 3) / 9))
        assert first_difference(model, torch.rand(4, 60, device=device)).operation == "aten.expm1"


def test_two_batch_sizes(device):
    x = torch.rand(8, 6, device=device, requires_grad=True)
    assert first_difference(around(lambda x: x * x + x), x, against=3) is None
    model = around(centre := lambda x: x * 2 - (x * 3).mean(0))
    found = first_difference(model, x, against=3)
    assert (found.operation, found.source, found.shapes) == (
        "aten.mean",
        line_of(centre),
        ((3, 6),),
    )
    assert found.runs == ("a batch of 3", "a batch of 8")


@pytest.mark.gpu
def test_two_devices():
    model, x = around(lambda x: (x * 3).erf().sum(1)), torch.randn(100, 5000)
    assert first_difference(model, x, against="cuda").operation == "aten.erf"
    with lastbit.torch.enable(reductions="stock"):
        assert first_difference(model, x, against="cuda").operation == "aten.sum"
    with lastbit.torch.enable():
        assert first_difference(model, x, against="cuda") is None


def test_it_says_where_the_runs_call_different_kernels(device):
    def branches(x):
        return x.exp() - 1 if torch.compiler.is_compiling() else x.expm1()

    with lastbit.torch.enable("vendor"):
        found = first_difference(around(branches), torch.rand(4, 60, device=device))
    assert found.kernels == ("aten.expm1", "aten.sub")
    assert "eager calls aten.expm1; compiled calls aten.sub" in str(found)


def test_a_mask_that_transformers_builds_only_while_traced(device, monkeypatch):
    models = pytest.importorskip("torch_models")
    model = models.build("llama", device, torch.bfloat16, num_hidden_layers=1)
    given = models.batch(model, length=300, padding=0)
    with lastbit.torch.enable("vendor"):
        assert first_difference(model, **given) is None
        torch.compiler.reset()
        monkeypatch.setattr(lastbit.torch._transformers, "_MODULES", ())
        found = first_difference(model, **given)
    assert "attention" in found.operation
    assert found.module == "model.layers.0.self_attn"
    assert "eager calls" in str(found)
    assert "set_attn_implementation" in found.remedy


@pytest.mark.parametrize(("against", "cause"), [(8, "smaller batch"), ("eagre", "must be")])
def test_a_bad_way_is_refused(against, cause):
    with pytest.raises(lastbit.ArgumentError, match=cause):
        first_difference(torch.exp, torch.ones(8), against=against)
