"""What test_torch_distributed.py runs on each of four ranks. The argument is a device."""

import datetime
import itertools
import math
import sys
import types
from fractions import Fraction

import numpy as np
import pytest
import torch
import torch.distributed as dist

import lastbit.torch
from lastbit.torch.distributed import (
    ColumnParallelLinear,
    RowParallelLinear,
    all_reduce,
    all_reduce_hook,
    row_parallel_linear,
)

DEVICE = sys.argv[1]
FLOATS = [torch.float32, torch.bfloat16, torch.float16, torch.float64]
BITS = {2: torch.int16, 4: torch.int32, 8: torch.int64}


def assert_same(got, wanted, *case):
    assert (got.dtype, got.shape) == (wanted.dtype, wanted.shape), case
    got, wanted = (x.detach().cpu().contiguous().view(BITS[x.itemsize]) for x in (got, wanted))
    assert torch.equal(got, wanted), (dist.get_rank(), *case, int((got != wanted).sum()))


def values(rng, kind, shape, dtype=torch.float32):
    info, x = torch.finfo(dtype), torch.tensor(rng.standard_normal(shape))
    if kind == "ties":
        x = x.mul(2 / math.sqrt(info.eps)).floor()
    elif kind == "tiny":
        x = x * math.sqrt(info.smallest_normal) * math.sqrt(info.eps) / 2
    elif kind == "huge":
        x = x.clamp(-2, 2) * (info.max / 2)
    elif kind == "zeros":
        x = x * (torch.tensor(rng.random(shape)) < 0.1)
    elif kind == "special":
        for special in (math.inf, -math.inf, math.nan, 0):
            x.masked_fill_(torch.tensor(rng.random(shape)) < 0.01, special)
    elif kind == "any":
        x = torch.tensor(rng.integers(-(2**63), 2**63, shape)).to(BITS[dtype.itemsize]).view(dtype)
        return x.masked_fill(~x.isfinite(), 1)
    return x.to(dtype)


KINDS = ["normal", "ties", "tiny", "huge", "zeros", "special", "any"]


def all_reduces(group, rng):
    rank, ranks = dist.get_rank(group), dist.get_world_size(group)
    started = []
    for turn, (kind, dtype) in enumerate((k, d) for k in KINDS for d in FLOATS):
        every = values(rng, kind, (ranks, *[(301,), (), (3,), (0, 2), (7, 5)][turn % 5]), dtype)
        op, exact = [(dist.ReduceOp.SUM, lastbit.sum), ("mean", lastbit.mean)][turn // 4 % 2]
        own = every[rank].to(DEVICE, copy=True)
        own = own.t().contiguous().t()
        started.append((all_reduce(later := own.clone(), op, group, True), later, exact(every, 0)))
        assert all_reduce(own, op, group) is None
        assert_same(own, exact(every, 0), kind, dtype)
    for work, later, wanted in started[:: 1 if rank % 2 else -1]:
        assert work.wait()
        assert work.get_future().value()[0] is later
        assert_same(later, wanted)

    terms = [2.0**60, 1 + 2.0**-23, -(2.0**60), 2.0**-24][:ranks]
    own = torch.full((5,), complex(terms[rank], rank), device=DEVICE)
    all_reduce(own, dist.ReduceOp.AVG, group)
    mean = torch.tensor(float(sum(map(Fraction, terms)) / ranks)).item()
    assert own.tolist() == [complex(mean, (ranks - 1) / 2)] * 5
    count = torch.tensor([2**60 + 1], device=DEVICE)
    all_reduce(count, group=group)
    assert count.item() == ranks * (2**60 + 1)


def whole_layer(x, linear, dy):
    y = lastbit.matmul(x, linear.weight.T, bias=linear.bias)
    return y, lastbit.matmul(dy, linear.weight), lastbit.matmul(dy.T, x), lastbit.sum(dy, 0)


def linears(group, rng):
    ranks = dist.get_world_size(group)
    for turn, (kind, dtype) in enumerate((k, d) for k in KINDS for d in FLOATS):
        rows, count = [9, 1, 14][turn % 3], 26
        x, weight, dy = (values(rng, kind, (n, count), dtype) for n in (rows, count, rows))
        if kind in ("huge", "any"):
            # Most terms cancel, between the first ranks and the last.
            x[:, 14:], weight[:, 14:] = x[:, :12], -weight[:, :12]
            x[:, 12:14] = values(rng, "tiny", (rows, 2), dtype)
        bias = values(rng, kind, (count,), dtype) if turn % 5 else None
        linear = types.SimpleNamespace(weight=weight, bias=bias)
        y, dx, dweight, dbias = whole_layer(x, linear, dy)
        sizes = {2: [21, 5], 4: [1, 0, 18, 7]}.get(ranks) if turn % 2 else None
        for make in (RowParallelLinear, ColumnParallelLinear):
            layer = make(linear, group, sizes).to(DEVICE).requires_grad_()
            by_rows, every = make is RowParallelLinear, slice(None)
            ins, outs = (layer.features, every) if by_rows else (every, layer.features)
            own = x[None, :, ins].to(DEVICE).requires_grad_()
            got = layer(own)
            got.backward(dy[None, :, outs].to(DEVICE))
            case = make.__name__, kind, dtype, ranks
            assert_same(got[0], y[:, outs], *case)
            assert_same(own.grad[0], dx[:, ins], *case)
            assert_same(layer.weight.grad, dweight[outs, ins], *case)
            if bias is not None:
                assert_same(layer.bias.grad, dbias[outs], *case)


def a_split_model(group, rng):
    """Under autocast, beside exact mode's own layers."""
    first, second = torch.nn.Linear(12, 31).to(DEVICE), torch.nn.Linear(31, 7).to(DEVICE)
    for parameter in (*first.parameters(), *second.parameters()):
        parameter.data.copy_(values(rng, "normal", parameter.shape))
    x = values(rng, "normal", (2, 5, 12)).to(DEVICE).requires_grad_()

    def step(up, down):
        with torch.autocast(DEVICE, torch.bfloat16):
            y = down(up(x).relu_()).relu_()
        return y, *torch.autograd.grad(y, [x, down.bias], y.detach())

    found = step(ColumnParallelLinear(first, group), RowParallelLinear(second, group))
    for got, wanted in zip(found, step(first, second)) if lastbit.torch.mode() else ():
        assert_same(got, wanted)


def the_hook(group, rng):
    """The gradient of each parameter is a batch, whatever the rank's mode."""

    class Model(torch.nn.Module):
        def forward(self, batches):
            return torch.stack([own * batch for own, batch in zip(self.weights, batches)])

    model = Model()
    model.weights = torch.nn.ParameterList(torch.ones(400, device=DEVICE) for _ in range(3))
    parallel = torch.nn.parallel.DistributedDataParallel(
        model, process_group=group, bucket_cap_mb=0.001
    )
    parallel.register_comm_hook(group, all_reduce_hook)
    for kind in ("normal", "huge", "any"):
        every = values(rng, kind, (dist.get_world_size(group), 3, 400))
        parallel.zero_grad()
        parallel(every[dist.get_rank(group)].to(DEVICE)).sum().backward()
        assert_same(torch.stack([own.grad for own in model.weights]), lastbit.mean(every, 0), kind)


def refusals():
    x = torch.ones(2, 3, device=DEVICE)
    for cause, bad in {
        "takes ReduceOp.SUM": lambda: all_reduce(x, dist.ReduceOp.PRODUCT),
        "cannot hold a mean": lambda: all_reduce(x.long(), "mean"),
        "takes dense tensors": lambda: all_reduce(x.to_sparse()),
        "takes the shapes": lambda: row_parallel_linear(x, x.T),
        "of one type": lambda: row_parallel_linear(x, x.double()),
        "must share 3 among 4": lambda: RowParallelLinear(torch.nn.Linear(3, 2), None, [1, 2]),
    }.items():
        with pytest.raises(lastbit.Error, match=cause):
            bad()


dist.init_process_group("gloo", timeout=datetime.timedelta(seconds=120))
# All four ranks, and then two of them beside two that are alone.
groups = [None, dist.new_subgroups_by_enumeration([[0], [1, 3], [2]])[0]]
refusals()
# The results must agree with those of the ranks that have no mode.
if dist.get_rank() == 1:
    lastbit.torch.enable(strict=True)
for check, each in itertools.product((all_reduces, linears, a_split_model, the_hook), groups):
    check(each, np.random.default_rng(2))
dist.barrier()
dist.destroy_process_group()
print("passed", flush=True)
