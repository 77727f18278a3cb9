"""Compiles a model for a GPU that the machine lacks, as far as its kernels' machine code."""

import contextlib
import re
import runpy
import types
from unittest import mock

import torch
import triton
from torch._inductor.graph import GraphLowering
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.fx.experimental.proxy_tensor import make_fx
from triton.backends.compiler import GPUTarget

_INTERFACE = "torch._dynamo.device_interface.CudaInterface"
_IMPORTS = """
import os, triton, triton.language as tl
from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.hints import AutotuneHint, DeviceProperties, TileHint
from torch._inductor.runtime.runtime_utils import cache_dir
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
"""


def _properties(capability):
    major, minor = divmod(capability, 10)
    return types.SimpleNamespace(
        name="pretend",
        major=major,
        minor=minor,
        gcnArchName="",
        warp_size=32,
        multi_processor_count=132,
        regs_per_multiprocessor=2**16,
        max_threads_per_multi_processor=2048,
        max_threads_per_block=1024,
        total_memory=2**36,
        L2_cache_size=2**25,
        shared_memory_per_block=48 * 2**10,
        shared_memory_per_block_optin=2**17,
        shared_memory_per_multiprocessor=2**17,
    )


def _moved(graph, operands):
    """The graph and fake operands, with the GPU in the place of the CPU."""
    gpu, mode = torch.device("cuda:0"), FakeTensorMode()
    for node in graph.graph.nodes:
        if "device" in node.kwargs:
            node.update_kwarg("device", gpu)
    graph.recompile()
    with mode:
        return graph, [
            torch.empty_strided(each.shape, each.stride(), dtype=each.dtype, device=gpu)
            for each in operands
        ]


def generate(function, *operands, capability=90):
    """Inductor's Python source for function(*operands), had the operands been on a GPU.

    Autograd needs a real device, so both passes are first traced on the CPU as one graph.
    """
    graph, fakes = _moved(make_fx(function)(*operands), operands)
    sources = []

    def keep_source(graph):
        sources.append(graph.codegen()[0].value)
        return types.SimpleNamespace(
            key="", __file__=__file__, call=lambda _: [None] * len(graph.graph_outputs)
        )

    pretences = {
        "torch.cuda.get_device_properties": lambda *_: _properties(capability),
        "torch.cuda.get_device_capability": lambda *_: divmod(capability, 10),
        "torch.cuda.get_device_name": lambda *_: "pretend",
        "torch.cuda.current_device": lambda: 0,
        "torch.cuda._lazy_init": lambda: None,
        "torch.cuda.device": lambda *_: contextlib.nullcontext(),
        "torch._inductor.compile_fx._check_triton_bf16_support": lambda *_: None,
        f"{_INTERFACE}.Worker.get_device_properties": (lambda *_: _properties(capability)),
        f"{_INTERFACE}.get_device_properties": (lambda *_: _properties(capability)),
        f"{_INTERFACE}.get_compute_capability": lambda *_: capability,
        "torch._inductor.scheduler.has_triton": lambda: True,
        "torch.utils._triton.triton_hash_with_backend": lambda: "pretend",
        "lastbit.torch._trials.passes": lambda *_: True,
    }
    with contextlib.ExitStack() as stack:
        for name, pretence in pretences.items():
            stack.enter_context(mock.patch(name, pretence))
        stack.enter_context(mock.patch.object(GraphLowering, "compile_to_module", keep_source))
        stack.enter_context(torch.compiler.config.patch(force_disable_caches=True))
        torch.compile(graph, fullgraph=True)(*fakes)
    return sources[0]


def kernels_of(source):
    """Each Triton kernel's name and definition."""
    found = re.findall(
        r"set_driver_to_gpu\(\)\n(.*?^def (triton_\w+).*?\n)(?=\S)", source, re.S | re.M
    )
    return [(name, text) for text, name in found]


def assemble(name, text, folder, capability=90, block=1024):
    """Compiles one of Inductor's kernels, without its autotuner."""
    path = folder / f"{name}.py"
    path.write_text(_IMPORTS + text)
    with mock.patch("torch._inductor.runtime.triton_heuristics.pointwise", _with_meta):
        kernel, meta = runpy.run_path(path)[name]
    blocks = [each for each in kernel.arg_names if each.endswith("BLOCK")]
    constants = {**meta["constants"], **dict.fromkeys(blocks, block if len(blocks) == 1 else 32)}
    source = triton.compiler.ASTSource(kernel, meta["signature"], constants, meta["configs"][0])
    return triton.compile(source, target=GPUTarget("cuda", capability, 32))


def _with_meta(*, triton_meta, **_):
    return lambda kernel: (kernel, triton_meta)
