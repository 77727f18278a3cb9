"""Convolution, batch norm, pooling and their kin in exact mode."""

import functools
import math
from unittest import mock

import pytest

torch = pytest.importorskip("torch")

from torch import nn  # noqa: E402
from torch.nn import functional  # noqa: E402
from torch_cases import bits  # noqa: E402
from vision_cases import CASES, both_passes, channels_last, numbers, prepared  # noqa: E402

import lastbit.torch  # noqa: E402
from lastbit.torch._operators import resampling  # noqa: E402

pytestmark = pytest.mark.long
TYPES = [torch.float32, torch.bfloat16, torch.float16, torch.float64]
each_case = pytest.mark.parametrize("name", CASES)


@pytest.fixture(scope="module")
def stock():
    """Each case's results from PyTorch's own kernels, in f32 and in f64. Then the mode goes on."""
    found = {}
    for name, case in CASES.items():
        operands, dys = prepared(case, torch.float32)
        wide = [each.double() for each in operands]
        found[name] = [both_passes(case.function, each, dys) for each in (operands, wide)]
    with lastbit.torch.enable(strict=True):
        yield found


@pytest.fixture(autouse=True)
def _exact(stock):
    torch.manual_seed(0)


def assert_same(got, expected):
    assert [(a.dtype, a.shape) for a in got] == [(b.dtype, b.shape) for b in expected]
    for place, (a, b) in enumerate(zip(got, expected)):
        assert torch.equal(bits(a.cpu()), bits(b.cpu())), f"result {place} differs"


def error(got, truth):
    pairs = zip(got, truth, strict=True)
    return sum((a.double() - b).square().sum().item() for a, b in pairs)


@each_case
def test_results_are_stocks_but_nearer_to_the_truth(name, stock):
    (theirs, truth), function = stock[name], CASES[name].function
    operands, dys = prepared(CASES[name], torch.float32)
    ours = both_passes(function, operands, dys)
    layouts = [[(a.dtype, a.shape, a.stride()) for a in each] for each in (ours, theirs)]
    assert layouts[0] == layouts[1]
    # A recurrent layer rounds as often as stock's does, so chance decides which is nearer.
    slack = 2 if name.startswith(("lstm", "gru", "rnn")) else 1
    assert error(ours, truth) <= slack * error(theirs, truth)
    wide = both_passes(function, [each.double() for each in operands], dys)
    torch.testing.assert_close(wide, truth, rtol=1e-12, atol=1e-12)


@each_case
def test_neither_the_layout_nor_the_batch_changes_a_bit(name, device):
    case = CASES[name]
    operands, dys = prepared(case, TYPES[len(name) % 2])
    operands = [each.to(device) for each in operands]
    whole = both_passes(case.function, operands, dys)
    turned = (list(map(channels_last, each)) for each in (operands, dys))
    assert_same(both_passes(case.function, *turned), whole)
    if case.separate:
        alone = both_passes(case.function, [operands[0][1:2], *operands[1:]], [d[1:2] for d in dys])
        assert_same(alone[: len(dys) + 1], [each[1:2] for each in whole[: len(dys) + 1]])


# Stock fails at those two.
@pytest.mark.parametrize(
    "name", sorted({n for n in CASES if CASES[n].separate} - {"instance_norm", "pixel_shuffle"})
)
def test_an_empty_batch(name):
    (x, *parameters), dys = prepared(CASES[name], torch.float32)
    found = both_passes(CASES[name].function, [x[:0], *parameters], [dy[:0] for dy in dys])
    assert found[0].shape == dys[0][:0].shape
    assert not any(each.any() for each in found)


@pytest.mark.gpu
@pytest.mark.parametrize("dtype", TYPES, ids=str)
@each_case
def test_cuda_gives_the_bits_of_the_cpu(name, dtype):
    operands, dys = prepared(CASES[name], dtype)
    expected = both_passes(CASES[name].function, operands, dys)
    got = both_passes(CASES[name].function, [each.cuda() for each in operands], dys)
    assert_same(got, expected)
    assert [each.stride() for each in got] == [each.stride() for each in expected]


@pytest.mark.parametrize(
    "name",
    [
        *("conv2d grouped", "transposed1d", "instance_norm", "group_norm", "weight_norm"),
        *("avg_pool2d", "adaptive_avg_pool1d", "max_pool2d", "bicubic", "reflect", "gru_cell"),
    ],
)
def test_second_derivatives(name):
    operands = [each.requires_grad_() for each in numbers(CASES[name].shapes, torch.float64)]
    assert torch.autograd.gradgradcheck(CASES[name].function, operands, fast_mode=True)


@pytest.mark.gpu
def test_compiled_code_gives_eagers_bits():
    """The tracer expects the strides of whichever library stock would have chosen."""
    names = ["conv3d", "batch_norm", "group_norm", "max_pool3d", "bilinear", "replicate"]
    operands = [numbers(CASES[name].shapes, torch.float64) for name in names]
    counts = [len(each) for each in operands]

    def function(*flat):
        starts = [sum(counts[:at]) for at in range(len(counts))]
        return [CASES[n].function(*flat[s : s + c]) for n, s, c in zip(names, starts, counts)]

    flat = [channels_last(x).cuda() for each in operands for x in each]
    dys = [dy for name in names for dy in prepared(CASES[name], torch.float64)[1]]
    compiled = torch.compile(function, fullgraph=True)
    assert_same(both_passes(compiled, flat, dys), both_passes(function, flat, dys))
    torch.compiler.reset()


def test_a_convolution_and_its_gradients_round_once(device):
    """In each sum, large terms of different taps, channels or items cancel around a small one."""
    cancelling = torch.tensor([2.0**40, 1, -(2.0**40)], device=device)
    ones = functools.partial(torch.ones, device=device)
    y = functional.conv1d(cancelling[None, None, 1:], ones(1, 1, 2), cancelling[:1])
    assert y.item() == 1
    x, weight, bias = (ones(each, requires_grad=True) for each in [(3, 1, 5), (1, 1, 3), 1])
    y = functional.conv1d(x, weight, bias)
    (dx,) = torch.autograd.grad(y, x, cancelling.expand_as(y), retain_graph=True)
    assert dx[:, 0, 2].tolist() == [1, 1, 1]
    dweight, dbias = torch.autograd.grad(y, (weight, bias), cancelling[:, None, None].expand_as(y))
    assert [*dweight.flatten().tolist(), dbias.item()] == [3, 3, 3, 3]


@pytest.mark.parametrize("arrange", [torch.clone, channels_last])
@pytest.mark.parametrize("dtype", TYPES[:2], ids=str)
def test_a_maximum_takes_the_first_tie_and_the_last_nan(device, dtype, arrange):
    inf, nan = math.inf, math.nan
    row = torch.tensor([1, 1, -0.0, 0.0, nan, nan, -inf, -inf], dtype=dtype, device=device)
    x = arrange(row.repeat(2, 16, 2, 1))
    for y, indices in [
        functional.max_pool2d(x, 2, return_indices=True),
        functional.adaptive_max_pool2d(x, (1, 4), return_indices=True),
    ]:
        assert indices.flatten(0, 2).tolist() == [[0, 2, 13, 6]] * 32
        assert_same([y], [row[::2].expand_as(y)])
    assert_same([functional.max_pool1d(row[None], 2)], [row[None, ::2]])


@pytest.mark.parametrize("dtype", TYPES[1:3], ids=str)
def test_batch_norm_of_16_bits_with_f32_parameters(device, dtype):
    (x,) = numbers([(8, 3, 5)], dtype)
    layers = [nn.BatchNorm1d(3, device=device, dtype=each) for each in TYPES[::3]]
    ys = [layer(x.to(device, each)) for layer, each in zip(layers, (dtype, torch.float64))]
    assert_same(ys[:1], [ys[1].to(dtype)])
    assert_same([layers[0].running_var], [layers[1].running_var.float()])


def test_batch_norm_keeps_a_small_spread_around_a_large_mean(device):
    x = torch.tensor([[4096.5], [4095.5]], device=device).repeat(50, 1)
    y = functional.batch_norm(x, None, None, training=True, eps=1e-30)
    assert y.flatten().tolist() == [1, -1] * 50


@pytest.mark.parametrize("arrange", [torch.clone, channels_last])
def test_resampling_in_pieces_changes_no_bit(arrange):
    function = CASES["bicubic antialias"].function
    operands, dys = (
        list(map(arrange, each)) for each in prepared(CASES["bicubic antialias"], TYPES[0])
    )
    whole = both_passes(function, operands, dys)
    with mock.patch.dict(resampling._MOST_ELEMENTS, cpu=1):
        assert_same(both_passes(function, operands, dys), whole)


def test_batch_norm_may_run_twice_before_its_gradient():
    layer, x = nn.BatchNorm1d(3, momentum=0.5), torch.arange(12.0).view(4, 3)
    (layer(x) + layer(x)).sum().backward()
    assert layer.running_mean.tolist() == (0.75 * x.mean(0)).tolist()


@pytest.mark.parametrize("dtype", TYPES[:2], ids=str)
def test_a_recurrent_layer_is_its_cell_in_a_loop(device, dtype):
    layer, cell = (make(3, 4, device=device, dtype=dtype) for make in (nn.LSTM, nn.LSTMCell))
    cell.load_state_dict({name[:-3]: each for name, each in layer.state_dict().items()})
    x, states = torch.randn(5, 2, 3, device=device, dtype=dtype), None
    for step in x:
        states = cell(step, states)
    assert_same([each[0] for each in layer(x)[1]], states)


def test_a_transformer_encoder_infers_as_it_trains(device):
    layer = nn.TransformerEncoderLayer(8, 2, 16, 0.0, batch_first=True, device=device)
    encoder, x = nn.TransformerEncoder(layer, 1), torch.randn(2, 5, 8, device=device)
    padding = torch.arange(5, device=device) >= torch.tensor([[5], [3]], device=device)
    trained = encoder(x, src_key_padding_mask=padding).detach()
    with torch.no_grad():
        assert_same([encoder.eval()(x, src_key_padding_mask=padding)], [trained])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: functional.conv2d(x, x[:, :2]), "expected input.* to have 2 channels"),
        (lambda x: functional.conv2d(x[..., :2], x), "Kernel size can't be greater"),
        (lambda x: functional.conv2d(x, x, x[0, 0, 0]), "expected bias to be 1-dimensional"),
        (lambda x: functional.batch_norm(x, x[0, 0, 0], x[0, 0, 0]), "should contain 3 elements"),
        (lambda x: functional.avg_pool2d(x, 2, padding=2), "pad should be at most half"),
        (lambda x: functional.max_pool2d(x, 9), "Output size is too small"),
    ],
)
def test_a_bad_call_raises_stocks_error(call, message):
    with pytest.raises(RuntimeError, match=message):
        call(torch.ones(2, 3, 4, 4))
