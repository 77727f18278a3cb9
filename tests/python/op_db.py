"""Runs PyTorch's own operator samples under lastbit.torch, and prints the counts.

    python tests/python/op_db.py compiled --mode vendor --device cuda --jobs 8
    python tests/python/op_db.py errors
    python tests/python/op_db.py devices --device cuda

`compiled` compares results and gradients, eager against compiled, bit for bit. `errors` compares
exact mode with stock: what is raised, and each result's type, shape and strides. `devices`
compares the CPU with another device in exact mode, for each sample that `strict` lets through.
"""

import argparse
import collections
import copy
import functools
import itertools
import logging
import multiprocessing
import os
import random
import sys
import warnings

import torch
from torch._dynamo.utils import counters
from torch.testing._internal import common_methods_invocations
from torch.utils._pytree import tree_leaves, tree_map_only

import lastbit.torch
from lastbit.torch._trials import same_bits

OPERATORS = {op.full_name: op for op in common_methods_invocations.op_db}
# Each run is seeded here. PyTorch's own wrapper would keep random operators from being traced.
common_methods_invocations.wrapper_set_seed = lambda op, /, *args, **kwargs: op(*args, **kwargs)
# Their results are uninitialised memory.
UNDEFINED = ("empty", "new_empty", "resize_", "resize_as_")


def samples_of(op, device, dtype, most):
    """Some need no gradient, and some are not contiguous: eager has other ways with those."""
    torch.manual_seed(0)
    gradients = op.supports_autograd and dtype in op.supported_backward_dtypes(device)
    chosen, pick = [], random.Random(0).sample
    for needed, count in [(gradients, most - most // 4), (False, most // 4)]:
        samples = list(op.sample_inputs(device, dtype, requires_grad=needed))
        chosen += pick(samples, min(count, len(samples)))
    chosen[1::3] = [outcome(sample.noncontiguous) for sample in chosen[1::3]]
    chosen = [sample for sample in chosen if not isinstance(sample, Exception)]
    return [(sample.input, sample.args, sample.kwargs) for sample in chosen]


def fresh(samples):
    """A copy, with the same strides and offsets."""

    def copied(tensor):
        return copy.deepcopy(tensor.detach()).requires_grad_(tensor.requires_grad)

    return tree_map_only(torch.Tensor, copied, samples)


def dense(tensor):
    tensor = tensor.detach() if tensor.layout == torch.strided else tensor.detach().to_dense()
    tensor = tensor.resolve_conj().resolve_neg()
    return torch.view_as_real(tensor) if tensor.is_complex() else tensor


def gradient_for(result, way):
    """Laid out as the result is, contiguous, transposed or expanded."""
    shape = [result.shape, result.shape, result.shape[::-1], result.shape[-1:]][way]
    gradient = torch.randn(shape, dtype=result.dtype, device=result.device)
    if way == 2:
        return gradient.permute(tuple(reversed(range(result.dim()))))
    return gradient.expand(result.shape) if way else torch.empty_like(result).copy_(gradient)


def both_passes(function, samples):
    """Every result, then every operand and its gradient."""
    samples = fresh(samples)
    torch.manual_seed(1)
    results = tree_leaves(function(samples))
    needed = [r for r in results if isinstance(r, torch.Tensor) and r.requires_grad]
    needed = [r for r in needed if r.layout == torch.strided]
    if needed:
        torch.autograd.backward(needed, list(map(gradient_for, needed, itertools.cycle(range(4)))))
    operands = [each for each in tree_leaves(samples) if isinstance(each, torch.Tensor)]
    gradients = [
        torch.zeros_like(each) if each.grad is None else each.grad
        for each in operands
        if each.is_leaf
    ]
    return tree_map_only(torch.Tensor, dense, [*results, *operands, *gradients])


def same(a, b):
    return same_bits(a, b) if isinstance(a, torch.Tensor) else repr(a) == repr(b)


def outcome(function, *args):
    try:
        return function(*args)
    except Exception as error:
        return error


def compare_compiled(op, options):
    def function(samples):
        return [op.op(first, *args, **kwargs) for first, args, kwargs in samples]

    def runs(samples):
        return isinstance(outcome(both_passes, function, samples), list)

    def compiled():
        torch.compiler.reset()
        return outcome(both_passes, torch.compile(function, dynamic=options.dynamic), samples)

    samples = samples_of(op, options.device, options.dtype, options.samples)
    with lastbit.torch.enable(options.mode):
        # Eager itself refuses some, as when it cannot take a transposed gradient.
        if not runs(samples):
            samples = functools.reduce(lambda kept, s: kept + [s] * runs([*kept, s]), samples, [])
        if not samples:
            return "eager runs no sample", 0, ""
        eager = both_passes(function, samples)
        if listed := lastbit.torch.uncovered(both_passes, function, samples, mode="vendor"):
            return "no deterministic kernel", len(samples), " ".join(listed)
        if not all(map(same, eager, both_passes(function, samples))):
            return "eager differs from itself", len(samples), ""
        graphs = counters["stats"]["unique_graphs"]
        got = compiled()
    if isinstance(got, Exception):
        verdict = "stock does not compile" if isinstance(compiled(), Exception) else "FAILS"
        return verdict, len(samples), " ".join(repr(got).split())[:300]
    wrong = [i for i, pair in enumerate(zip(got, eager)) if not same(*pair)]
    if wrong or len(got) != len(eager):
        return "DIFFERS", len(samples), f"{wrong} of {len(eager)}"
    traced = counters["stats"]["unique_graphs"] > graphs
    return "same" if traced else "same, but never traced", len(samples), ""


def compare_devices(op, options):
    def function(samples):
        return [op.op(first, *args, **kwargs) for first, args, kwargs in samples]

    def moved(tensor):
        """With its strides, and the memory around it."""
        if tensor.layout != torch.strided or tensor.is_conj():
            return tensor.detach().to(options.device)
        memory = tensor.untyped_storage().to(device=torch.device(options.device))
        there = tensor.new_empty(0, device=options.device)
        there.set_(memory, tensor.storage_offset(), tensor.shape, tensor.stride())
        return there.requires_grad_(tensor.requires_grad)

    compared, wrong = 0, []
    samples = samples_of(op, "cpu", options.dtype, options.samples)
    with lastbit.torch.enable(strict=True):
        for at, sample in enumerate(samples):
            first, args, kwargs = tree_map_only(torch.Tensor, moved, sample)
            kwargs |= {"device": options.device} if "device" in kwargs else {}
            both = [
                outcome(both_passes, function, [each]) for each in (sample, (first, args, kwargs))
            ]
            if not any(isinstance(each, Exception) for each in both):
                compared += 1
                there = tree_map_only(torch.Tensor, torch.Tensor.cpu, both[1])
                wrong += [(at, i) for i, pair in enumerate(zip(both[0], there)) if not same(*pair)]
    return "DIFFERS" if wrong else "same" if compared else "not covered", compared, str(wrong[:6])


def described(result):
    if isinstance(result, Exception):
        return type(result), str(result).splitlines()[:1]
    tensors = [each for each in tree_leaves(result) if isinstance(each, torch.Tensor)]
    return [
        (t.dtype, t.shape, t.layout != torch.strided or (t.numel() and t.stride())) for t in tensors
    ]


def compare_errors(op, options):
    """The samples that must fail, and the others: also in place, and into each kind of out."""

    def call(function, sample, into=None):
        first, args, kwargs = fresh(sample)
        if into is not None:
            kwargs = {**kwargs, "out": torch.empty(0, dtype=into, device=options.device)}
        torch.manual_seed(1)
        with torch.no_grad():
            return function(first, *args, **kwargs)

    errors = op.error_inputs(options.device) if op.error_inputs_func else ()
    failing = [(e.sample_input.input, e.sample_input.args, e.sample_input.kwargs) for e in errors]
    calls = [(lambda s: op.op(s[0], *s[1], **s[2]), sample) for sample in failing]
    for sample in samples_of(op, options.device, options.dtype, options.samples):
        calls += [(call, f, sample) for f in (op.op, op.inplace_variant) if f]
        if op.supports_out and torch.Tag.pointwise in tags_of(op):
            calls += [(call, op.op, sample, t) for t in (torch.half, torch.cfloat, torch.int64)]
    stock = [described(outcome(*each)) for each in calls]
    with lastbit.torch.enable("exact"):
        # The second time, exact mode no longer asks stock's kernel.
        ours = [[described(outcome(*each)) for _ in range(2)] for each in calls]
    wrong = [(a, b) for a, b in zip(stock, ours) if b != [a, a]]
    raised = sum(isinstance(each, tuple) for each in stock)
    return "DIFFERS" if wrong else "same", len(calls), str(wrong[0])[:400] if wrong else "", raised


def tags_of(op):
    packet = getattr(torch.ops.aten, op.aten_name or "", None)
    return (
        {tag for name in packet.overloads() for tag in getattr(packet, name).tags} if packet else ()
    )


CHECKS = {"compiled": compare_compiled, "errors": compare_errors, "devices": compare_devices}


def judge(task):
    name, options = task
    warnings.simplefilter("ignore")
    logging.disable()
    found = outcome(CHECKS[options.check], OPERATORS[name], options)
    return name, *(("FAILS", 0, repr(found)[:300]) if isinstance(found, Exception) else found)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("check", choices=CHECKS)
    parser.add_argument("names", nargs="*", help="operators; by default all")
    parser.add_argument("--mode", default="vendor")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--dtype", default=torch.float32, type=lambda name: getattr(torch, name))
    parser.add_argument("--samples", type=int, default=8, help="the most for one operator")
    parser.add_argument("--dynamic", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="take one operator in so many")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_intermixed_args()
    names = options.names or [
        name
        for name, op in OPERATORS.items()
        if options.dtype in op.supported_dtypes(options.device) and not name.startswith(UNDEFINED)
    ]
    tasks = zip(names[:: options.every], itertools.repeat(options))
    os.environ |= {"OMP_NUM_THREADS": "1", "TORCHINDUCTOR_COMPILE_THREADS": "1"}
    operators, samples, raised = collections.Counter(), collections.Counter(), 0
    with multiprocessing.get_context("spawn").Pool(options.jobs) as pool:
        for name, verdict, count, detail, *errors in pool.imap_unordered(judge, tasks):
            operators[verdict] += 1
            samples[verdict] += count
            raised += sum(errors)
            if not verdict.startswith(("same", "eager runs", "not covered")):
                print(f"{verdict}: {name} {detail}", flush=True)
    for verdict, count in sorted(operators.items()):
        print(f"{verdict:26} {count:4} operators {samples[verdict]:6} samples")
    if options.check == "errors":
        print(f"stock raises for {raised} of the samples")
    return bool(operators["DIFFERS"] or operators["FAILS"] or not operators["same"])


if __name__ == "__main__":
    sys.exit(main())
