"""Calls of the operators that docs/vision.md describes, and a way to run both of their passes."""

import functools
from typing import Any, NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch.utils._pytree import tree_leaves


class Case(NamedTuple):
    """With `separate`, no item of the first operand's batch affects another."""

    function: Any
    shapes: tuple
    separate: bool = True


def call(function, *shapes, separate=True, **options):
    return Case(functools.partial(function, **options), shapes, separate)


def batch_norm(x, weight, bias, mean, variance, training):
    running = mean.detach().clone(), variance.detach().abs() + 0.5
    y = F.batch_norm(x, *running, weight, bias, training)
    return (y, *running) if training else y


def instance_norm(x, weight, bias):
    return F.instance_norm(x, weight=weight, bias=bias)


def group_norm(x, *parameters):
    return F.group_norm(x, 2, *parameters)


def unpooled(x):
    """The windows overlap, so some indices repeat."""
    return F.max_unpool2d(*F.max_pool2d(x, 3, 2, return_indices=True), 3, 2)


def warped(x, theta, **options):
    grid = F.affine_grid(theta, [*x.shape[:2], *(size + 1 for size in x.shape[2:])], False)
    return F.grid_sample(x, grid, **options)


def sampled(x, grid, **options):
    return F.grid_sample(x, grid * 0.875, **options)


def module(made, shape, apply=lambda run, x: run(x)):
    names = [name for name, _ in made.named_parameters()]

    def function(x, *parameters):
        given = {name: each * 0.25 for name, each in zip(names, parameters)}
        return apply(lambda *args: torch.func.functional_call(made, given, args), x)

    return Case(function, (shape, *(each.shape for each in made.parameters())), False)


def packed(run, x):
    y, last = run(torch.nn.utils.rnn.pack_padded_sequence(x, [5, 3, 2]))
    return y.data, last


IMAGES, VOLUMES, SOUNDS = (3, 4, 9, 11), (2, 4, 5, 6, 7), (3, 4, 23)
CHANNELS = (4,)
CONVOLUTIONS = {
    "conv1d": call(F.conv1d, SOUNDS, (10, 4, 5), (10,), stride=3, padding=4, dilation=2),
    "conv2d": call(F.conv2d, (3, 10, 9, 11), (12, 10, 3, 3), (12,), padding=1),
    "conv2d 1x1": call(F.conv2d, (2, 9, 26, 27), (10, 9, 1, 1)),
    "conv2d strided": call(F.conv2d, IMAGES, (9, 4, 1, 2), (9,), stride=(2, 3), padding=(2, 0)),
    "conv2d patches": call(F.conv2d, (2, 3, 8, 9), (16, 3, 4, 4), (16,), stride=4),
    "conv2d grouped": call(F.conv2d, IMAGES, (18, 2, 2, 3), stride=2, dilation=(2, 3), groups=2),
    "conv2d depthwise": call(F.conv2d, IMAGES, (4, 1, 7, 7), CHANNELS, padding=3, groups=4),
    "conv3d": call(F.conv3d, VOLUMES, (6, 2, 2, 3, 3), (6,), stride=(1, 2, 3), padding=1, groups=2),
    "transposed1d": call(F.conv_transpose1d, SOUNDS, (4, 9, 6), (9,), stride=4, dilation=2),
    "transposed2d": call(
        F.conv_transpose2d, IMAGES, (4, 3, 3, 4), stride=2, padding=1, output_padding=1, groups=2
    ),
    "transposed3d": call(F.conv_transpose3d, VOLUMES, (4, 2, 2, 1, 3), (2,), stride=(2, 2, 1)),
}
CASES = {
    **CONVOLUTIONS,
    "batch_norm": call(batch_norm, IMAGES, *[CHANNELS] * 4, training=True, separate=False),
    "batch_norm rows": call(batch_norm, (30, 4), *[CHANNELS] * 4, training=True, separate=False),
    "batch_norm eval": call(batch_norm, IMAGES, *[CHANNELS] * 4, training=False),
    "instance_norm": call(instance_norm, SOUNDS, CHANNELS, CHANNELS),
    "group_norm": call(group_norm, IMAGES, CHANNELS, CHANNELS),
    "group_norm plain": call(group_norm, SOUNDS),
    "weight_norm": call(torch._weight_norm, SOUNDS, (1, 1, 23), dim=2, separate=False),
    "avg_pool1d": call(F.avg_pool1d, SOUNDS, kernel_size=4, stride=3, padding=1, ceil_mode=True),
    "avg_pool2d": call(
        F.avg_pool2d, IMAGES, kernel_size=3, stride=2, padding=1, count_include_pad=False
    ),
    "avg_pool3d": call(F.avg_pool3d, VOLUMES, kernel_size=2, ceil_mode=True, divisor_override=3),
    "adaptive_avg_pool1d": call(F.adaptive_avg_pool1d, SOUNDS, output_size=5),
    "adaptive_avg_pool2d": call(F.adaptive_avg_pool2d, IMAGES, output_size=(3, 1)),
    "adaptive_avg_pool3d": call(F.adaptive_avg_pool3d, VOLUMES, output_size=(2, 7, 3)),
    "max_pool1d": call(F.max_pool1d, SOUNDS, kernel_size=5, stride=1, dilation=2),
    "max_pool2d": call(F.max_pool2d, IMAGES, kernel_size=3, stride=2, padding=1),
    "max_pool3d": call(F.max_pool3d, VOLUMES, kernel_size=3, stride=1, return_indices=True),
    "adaptive_max_pool2d": call(F.adaptive_max_pool2d, IMAGES, output_size=(4, 13)),
    "max_unpool2d": call(unpooled, IMAGES),
    "nearest": call(F.interpolate, IMAGES, scale_factor=2.3),
    "nearest-exact": call(F.interpolate, VOLUMES, size=(3, 13, 7), mode="nearest-exact"),
    "linear": call(F.interpolate, SOUNDS, size=50, mode="linear", align_corners=True),
    "bilinear": call(F.interpolate, IMAGES, scale_factor=(1.7, 0.6), mode="bilinear"),
    "trilinear": call(F.interpolate, VOLUMES, size=(5, 9, 4), mode="trilinear"),
    "bicubic": call(F.interpolate, IMAGES, size=(14, 7), mode="bicubic"),
    "bilinear antialias": call(
        F.interpolate, IMAGES, size=(4, 15), mode="bilinear", antialias=True
    ),
    "bicubic antialias": call(F.interpolate, IMAGES, size=(13, 3), mode="bicubic", antialias=True),
    "reflect": call(F.pad, IMAGES, pad=(7, 6, -1, 3), mode="reflect"),
    "replicate": call(F.pad, VOLUMES, pad=(2, 0, 1, 3, 4, -1), mode="replicate"),
    "circular": call(F.pad, SOUNDS, pad=(3, 5), mode="circular"),
    "unfold": call(F.unfold, IMAGES, kernel_size=(3, 2), dilation=2, padding=1, stride=(1, 2)),
    "fold": call(F.fold, (2, 12, 16), output_size=(5, 4), kernel_size=(2, 3), padding=(0, 1)),
    "windows": call(torch.Tensor.unfold, IMAGES, dimension=2, size=4, step=1),
    "pixel_shuffle": call(F.pixel_shuffle, IMAGES, upscale_factor=2),
    "affine_grid": call(warped, IMAGES, (3, 2, 3), align_corners=False, separate=False),
    **{
        f"grid_sample {mode}": call(
            sampled, x, grid, mode=mode, padding_mode=padding, align_corners=corners, separate=False
        )
        for mode, padding, corners, x, grid in [
            ("bilinear", "reflection", False, VOLUMES, (2, 3, 2, 4, 3)),
            ("nearest", "border", True, IMAGES, (3, 5, 6, 2)),
            ("bicubic", "zeros", True, IMAGES, (3, 5, 6, 2)),
        ]
    },
    "lstm": module(torch.nn.LSTM(4, 6, 2, batch_first=True, proj_size=3), (3, 2, 4)),
    "gru packed": module(torch.nn.GRU(4, 5, bidirectional=True), (5, 3, 4), packed),
    "rnn": module(torch.nn.RNN(4, 5, bias=False), (3, 2, 4)),
    "lstm_cell": module(torch.nn.LSTMCell(4, 5), (3, 4)),
    "gru_cell": module(torch.nn.GRUCell(4, 5), (3, 4)),
}


def numbers(shapes, dtype, seed=0):
    """From NumPy, since exact mode has a generator of its own."""
    rng = np.random.default_rng(seed)
    return [torch.from_numpy(rng.standard_normal(tuple(shape))).to(dtype) for shape in shapes]


def both_passes(function, operands, dys):
    """The results, and then the operands' gradients."""
    operands = [each.detach().requires_grad_() for each in operands]
    results = tree_leaves(function(*operands))
    pairs = [(y, dy.to(y.device, y.dtype)) for y, dy in zip(results, dys) if y.requires_grad]
    ys, dys = zip(*pairs)
    gradients = torch.autograd.grad(ys, operands, dys, allow_unused=True)
    return [each.detach() for each in (*results, *gradients) if each is not None]


def prepared(case, dtype):
    """The operands, and the gradients of the results."""
    results = tree_leaves(case.function(*numbers(case.shapes, torch.float64)))
    return numbers(case.shapes, dtype), numbers([each.shape for each in results], dtype, seed=1)


def channels_last(x):
    return x.movedim(1, -1).contiguous().movedim(-1, 1) if x.dim() > 2 else x
