"""The losses over margins and alignments, as ordinary operations."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad

from ..._tensors import working_dtype
from .losses import MEAN, NONE, SUM
from .table import composite, floats, kernel, need, need_all


def _reduced(losses: Tensor, reduction: int) -> Tensor:
    need(reduction in (NONE, MEAN, SUM))
    return losses if reduction == NONE else losses.mean() if reduction == MEAN else losses.sum()


def _rows(x: Tensor) -> Tensor:
    need(floats(x) and x.dim() <= 2 and (x.shape[-1] if x.dim() else 1))
    return torch.atleast_2d(x).to(working_dtype(x.dtype))


def _spread(dy: Tensor, rows: Tensor, reduction: int) -> Tensor:
    """The gradient of each row's sum."""
    return dy.to(rows.dtype).reshape(-1, 1) / (rows.numel() if reduction == MEAN else rows.shape[1])


def _margins(x: Tensor, targets: Tensor, power: Any, margin: Any, weight: Any) -> Any:
    """How far each wrong class is within the margin, the right classes, and their weights."""
    rows = _rows(x)
    need(floats(x, weight) and power in (1, 2) and targets.dtype == torch.int64)
    need(targets.dim() <= 1 and targets.numel() == rows.shape[0])
    need(weight is None or (weight.dim() <= 1 and weight.numel() == rows.shape[1]))
    need_all((targets >= 0) & (targets < rows.shape[1]), "a target is not a class")
    classes = targets.reshape(-1, 1)
    within = (margin - rows.gather(1, classes) + rows).relu_().scatter_(1, classes, 0)
    return within, classes, 1 if weight is None else weight.take(classes)


@kernel("multi_margin_loss")
def _margin(
    x: Tensor, targets: Tensor, power: Any, margin: Any, weight: Any, reduction: int
) -> Any:
    within, _, shares = _margins(x, targets, power, margin, weight)
    losses = (within**power * shares).mean(1).view(targets.shape)
    return _reduced(losses, reduction).to(x.dtype)


@kernel("multi_margin_loss_backward")
def _margin_backward(dy: Tensor, x: Tensor, targets: Tensor, power: Any, *options: Any) -> Tensor:
    within, classes, shares = _margins(x, targets, power, *options[:2])
    slopes = (within * 2 if power == 2 else within.sign()) * shares
    slopes.scatter_(1, classes, -slopes.sum(1, keepdim=True))
    return (slopes * _spread(dy, slopes, options[2])).to(x.dtype).view(x.shape)


def _label_margins(x: Tensor, targets: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each row, label and class, how far the class is within the label's margin."""
    rows = _rows(x)
    need(targets.dtype == torch.int64 and torch.atleast_2d(targets).shape == rows.shape)
    need(max(targets.dim(), 1) == max(x.dim(), 1))
    need_all((targets >= -1) & (targets < rows.shape[1]), "a target is not a class")
    given = torch.atleast_2d(targets)
    listed = (given < 0).cumsum(1) == 0
    labels = given.masked_fill(~listed, 0)
    is_label = torch.zeros_like(labels).scatter_add_(1, labels, listed.long()) > 0
    within = (1 - rows.gather(1, labels).unsqueeze(2) + rows.unsqueeze(1)).relu_()
    return within.masked_fill_(~listed.unsqueeze(2) | is_label.unsqueeze(1), 0), labels, is_label


@kernel("multilabel_margin_loss_forward")
def _labels(x: Tensor, targets: Tensor, reduction: int) -> tuple[Tensor, Tensor]:
    within, _, is_label = _label_margins(x, targets)
    losses = (within.sum((1, 2)) / within.shape[2]).view(x.shape[:-1])
    return _reduced(losses, reduction).to(x.dtype), is_label.to(x.dtype).view(targets.shape)


@kernel("multilabel_margin_loss_backward")
def _labels_backward(dy: Tensor, x: Tensor, targets: Tensor, reduction: int, _: Tensor) -> Tensor:
    within, labels, _ = _label_margins(x, targets)
    slopes = within.sign_().sum(1).scatter_add_(1, labels, -within.sum(2))
    return (slopes * _spread(dy, slopes, reduction)).to(x.dtype).view(x.shape)


def _log_sum(terms: Tensor) -> Tensor:
    """Of the first axis. Where all are -inf the gradient is 0, and not NaN."""
    none = terms.isneginf().all(0)
    return terms.masked_fill(none, 0).logsumexp(0).masked_fill(none, -math.inf)


def _labels_of(targets: Tensor, lengths: Sequence[int], blank: int) -> Tensor:
    """Each row's targets, with a blank before, between and after them."""
    if targets.dim() == 1:
        need(sum(lengths) == len(targets))
        rows = targets.split(list(lengths))
    else:
        need(
            targets.dim() == 2 and len(targets) == len(lengths) and max(lengths) <= targets.shape[1]
        )
        rows = [row[:length] for row, length in zip(targets, lengths)]
    padded = torch.nn.utils.rnn.pad_sequence(rows, True, blank).long()
    return pad(pad(padded.unsqueeze(2), (1, 0), value=blank).flatten(1), (0, 1), value=blank)


@composite("ctc_loss.IntList", "ctc_loss.Tensor")
def _ctc(x: Tensor, targets: Tensor, times: Any, lengths: Any, *options: Any) -> Tensor:
    """Graves's recurrence, one step of time after another."""
    blank, reduction, zeroes = options
    need(floats(x) and x.dim() in (2, 3) and x.numel() and 0 <= blank < x.shape[-1])
    times, lengths = (
        v.reshape(-1).tolist() if isinstance(v, Tensor) else v for v in (times, lengths)
    )
    logs = (x if x.dim() == 3 else x.unsqueeze(1)).to(working_dtype(x.dtype))
    need(len(times) == len(lengths) == logs.shape[1] and not targets.is_floating_point())
    need(
        all(type(each) is int and each >= 0 for each in (*times, *lengths)) and max(times) <= len(x)
    )
    labels = _labels_of(targets.to(x.device), lengths, blank)
    steps = logs.gather(2, labels.expand(len(x), -1, -1))
    stays = labels == pad(labels, (2, 0), value=blank)[:, :-2]
    ends, sizes = (labels.new_tensor(each).unsqueeze(1) for each in (times, lengths))
    paths = pad(logs.new_zeros(len(labels), 1), (0, labels.shape[1] - 1), value=-math.inf)
    for time, step in enumerate(steps[: max(times)]):
        before = pad(paths, (2, 0), value=-math.inf)
        ways = torch.stack([paths, before[:, 1:-1], before[:, :-2].masked_fill(stays, -math.inf)])
        paths = torch.where(time < ends, _log_sum(ways) + step, paths)
    last = pad(paths, (1, 0), value=-math.inf).gather(1, torch.cat([2 * sizes, 2 * sizes + 1], 1))
    losses = -_log_sum(last.t())
    losses = losses.masked_fill(losses.isposinf(), 0) if zeroes else losses
    losses = losses / sizes.squeeze(1).clamp(min=1) if reduction == MEAN else losses
    return _reduced(losses.view(x.shape[1:-1]), reduction).to(x.dtype)
