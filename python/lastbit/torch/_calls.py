"""One call of a primitive in a fused kernel, as Triton and as C++."""

from __future__ import annotations

import functools
import os
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass

import torch

from .. import _catalog, _ptx
from .._tensors import TYPES, result_dtype, working_dtype
from ._state import workers

# A helper for a Triton kernel, since Inductor passes no maxnreg. The limit is the hardware's.
LIMIT_REGISTERS = """
@tl.core.builtin
def {name}(value, _semantic=None):
    options = _semantic.builder.options
    limit = options.maxnreg or min(255, 65536 // (options.num_warps * options.warp_size))
    object.__setattr__(options, 'maxnreg', limit)
    return value
"""


@dataclass(frozen=True)
class Call:
    """`function` is a CUDA body in vendor mode, and otherwise a catalogue name. The mode
    "arithmetic" is exact mode for f32 or f64 arithmetic whose NaN no one will see.

    Each source is the type of a tensor operand, or a constant's bits. `architecture` is such as
    "sm_90", or None on the CPU.
    """

    mode: str
    function: str
    dtype: torch.dtype
    sources: tuple[torch.dtype | int, ...]
    architecture: str | None

    @property
    def result(self) -> torch.dtype:
        return self.dtype if self.mode == "vendor" else result_dtype(self.function, self.dtype)


def architecture_of(device: torch.device) -> str | None:
    if device.type != "cuda" or torch.version.hip:
        return None
    major, minor = torch.cuda.get_device_capability(device)
    return f"sm_{major}{minor}"


@functools.cache
def _start(mode: str, function: str, type: str, arity: int, architecture: str) -> Future[str]:
    if mode == "exact":
        lanes = _ptx.EXACT_LANES
        return workers().submit(_ptx.function_block, function, type, mode, lanes, architecture)
    if mode == "arithmetic":
        return workers().submit(_ptx.arithmetic_block, function, type, architecture)
    return workers().submit(_ptx.formula_block, function, type, arity, architecture)


# In a child process, no thread would finish the blocks that were under way.
os.register_at_fork(after_in_child=_start.cache_clear)


def _block_dtypes(call: Call) -> tuple[torch.dtype, torch.dtype]:
    """The types of the block's operands and of its result."""
    working = working_dtype(call.dtype)
    return (call.dtype, call.result) if call.mode == "exact" else (working, working)


def start_block(call: Call) -> Future[str]:
    """NVRTC works on all of a graph's blocks at once, while Inductor plans the kernels."""
    type = TYPES[_block_dtypes(call)[0]]
    return _start(call.mode, call.function, type, len(call.sources), call.architecture)


def _tl(dtype: torch.dtype) -> str:
    return str(dtype).replace("torch.", "tl.")


def _casts(*dtypes: torch.dtype) -> str:
    return "".join(f".to({_tl(dtype)})" for dtype in dtypes)


def _register(dtype: torch.dtype) -> str:
    return f"tl.uint{_ptx.register_bits(TYPES[dtype])}"


def _triton_operand(call: Call, source: torch.dtype | int, value: str) -> str:
    dtype, working = _block_dtypes(call)[0], working_dtype(call.dtype)
    if isinstance(source, int):
        value = f"tl.full([], {source}, tl.int{8 * working.itemsize})"
        value += f".to({_tl(working)}, bitcast=True)"
    else:
        # Inductor holds a 16-bit value in a float, and may not have rounded it yet.
        value = f"tl.cast({value}, {_tl(source)})"
    if source != dtype:
        value += _casts(working, dtype)
    return f"{value}.to(tl.uint{8 * dtype.itemsize}, bitcast=True).to({_register(dtype)})"


def _filled_lanes(values: Sequence[str]) -> str:
    """How many of an exact block's four lanes a thread has elements for: 1, 2 or 4.

    That depends on the autotuner, so Triton works it out. The other lanes get copies of the same
    operands, whose work ptxas then merges.
    """
    elements = f"({' + '.join(values)}).numel // tl.extra.cuda.num_threads()"
    return f"(1 + ({elements} >= 2) + 2 * ({elements} >= 4))"


def triton_expression(call: Call, values: Sequence[str], held_as: torch.dtype) -> str:
    """`values` name the tensor operands. The kernel keeps the result in the type `held_as`."""
    dtype, result = _block_dtypes(call)
    remaining = iter(values)
    operands = [
        _triton_operand(call, source, "" if isinstance(source, int) else next(remaining))
        for source in call.sources
    ]
    lanes, filled = (_ptx.EXACT_LANES, _filled_lanes(values)) if call.mode == "exact" else (1, "1")
    copies = f",) * ({lanes} // {filled})"
    if start_block(call).exception():
        # The cause, such as a missing NVRTC, may have been mended since.
        _start.cache_clear()
    block = " ".join(start_block(call).result().split())
    constraints = _ptx.constraints(TYPES[result], TYPES[dtype], len(operands), lanes)
    return (
        f"tl.inline_asm_elementwise('{block}', '{constraints}', "
        f"{' + '.join(f'({operand}{copies}' for operand in operands)}, "
        f"dtype=({_register(result)}{copies}, is_pure=True, pack={filled})[0]"
        f".to(tl.uint{8 * result.itemsize}).to({_tl(result)}, bitcast=True)"
        + _casts(call.result, held_as)
    )


def cpp_expression(call: Call, values: Sequence[str], vector: bool) -> str:
    """An exact call of liblastbit, on floats or doubles, or on ATen's vectors of them."""
    symbol = _catalog.array_symbol(call.function, TYPES[call.dtype], "exact")
    lane, bits = "double" if call.dtype == torch.float64 else "float", 8 * call.dtype.itemsize
    count = f"decltype({values[0]})::size()" if vector else "1"
    remaining = iter(values)
    steps = []
    for i, source in enumerate(call.sources):
        if isinstance(source, int):
            constant = f"c10::bit_cast<{lane}>(uint{bits}_t({source % 2**bits}U))"
            steps.append(f"std::fill_n(lb_lanes[{i}], {count}, {constant});")
        elif vector:
            steps.append(f"{next(remaining)}.store(lb_lanes[{i}]);")
        else:
            steps.append(f"lb_lanes[{i}][0] = {next(remaining)};")
    arity = len(call.sources)
    parameters = f"size_t, {f'const {lane} *, ' * arity}{lane} *"
    rows = "".join(f"lb_lanes[{i}], " for i in range(arity))
    result = f"decltype({values[0]})::loadu(lb_lanes[0])" if vector else "lb_lanes[0][0]"
    # An expression cannot hold extern "C", but it can give the symbol.
    return (
        f'[&] {{ extern void {symbol}({parameters}) asm("{symbol}"); '
        f"alignas(64) {lane} lb_lanes[{arity}][{count}]; {' '.join(steps)} "
        f"{symbol}({count}, {rows}lb_lanes[0]); return {result}; }}()"
    )
