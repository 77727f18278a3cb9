"""How each of Triton's targets makes a call. Operands and results are bits, of one shape."""

from __future__ import annotations

import functools
import hashlib
from collections.abc import Callable
from typing import Any

import numpy as np
import triton
import triton.language as tl
from triton.runtime.cache import get_cache_manager

from . import _catalog, _ptx
from ._errors import ArgumentError, UnsupportedError
from ._lowering import Lowering

FLOATS = {"f16": tl.float16, "bf16": tl.bfloat16, "f32": tl.float32, "f64": tl.float64}


def _sized(bits: int) -> Any:
    return getattr(tl, f"uint{bits}")


def unsigned(type: str) -> Any:
    return _sized(FLOATS[type].primitive_bitwidth)


def _like(tensor: Any, dtype: Any) -> Any:
    return tensor.type.with_element_ty(dtype) if tensor.type.is_block() else dtype


def _nvidia(semantic: Any, op: str, type: str, mode: str, operands: list[Any]) -> Any:
    options, result = semantic.builder.options, _catalog.result_type(op, type)
    # Triton would pad a block that has more lanes than a thread has elements.
    elements = int(operands[0].numel) // (options.num_warps * options.warp_size)
    short = FLOATS[type].primitive_bitwidth == FLOATS[result].primitive_bitwidth == 16
    packing = 2 if short and elements > 1 else 1
    lanes = min(max(elements, 1), (_ptx.EXACT_LANES if mode == "exact" else 1) * packing)
    # Triton itself packs 16-bit values into 32-bit registers.
    held, result_held = (_sized(_ptx.register_bits(each) // packing) for each in (type, result))
    bits = tl.inline_asm_elementwise(
        _ptx.function_block(op, type, mode, lanes, options.arch.replace("sm", "sm_"), packing),
        _ptx.constraints(result, type, len(operands), lanes // packing),
        [semantic.cast(operand, held) for operand in operands],
        dtype=result_held,
        is_pure=True,
        pack=lanes,
        _semantic=semantic,
    )
    return semantic.cast(bits, unsigned(result))


@functools.cache
def _amd_module(op: str, type: str, mode: str) -> tuple[str, str]:
    """The function's name, and its LLVM IR."""
    lowering = Lowering("llvm", architecture="amdgcn-amd-amdhsa")
    return lowering.call(op, type, mode), lowering.code()


def _in_llvm(type: str) -> Any:
    """The 16-bit types are integers there."""
    return FLOATS[type] if FLOATS[type].primitive_bitwidth > 16 else tl.uint16


def _amd(semantic: Any, op: str, type: str, mode: str, operands: list[Any]) -> Any:
    name, code = _amd_module(op, type, mode)
    cache = get_cache_manager(hashlib.sha256(code.encode()).hexdigest())
    path = cache.get_file(f"{name}.ll") or cache.put(code, f"{name}.ll", binary=False)
    # The options belong to this compilation, whose later stages link what they list.
    options = semantic.builder.options
    object.__setattr__(
        options, "extern_libs", tuple({**dict(options.extern_libs), name: path}.items())
    )

    result = _catalog.result_type(op, type)
    result_type = _like(operands[0], _in_llvm(result))
    handles = [semantic.bitcast(operand, _in_llvm(type)).handle for operand in operands]
    builder = semantic.builder
    call = builder.create_extern_elementwise(
        "", "", name, handles, result_type.to_ir(builder), True
    )
    return semantic.bitcast(tl.tensor(call, result_type), unsigned(result))


def _interpreter(semantic: Any, op: str, type: str, mode: str, operands: list[Any]) -> Any:
    from triton.runtime.interpreter import TensorHandle

    if mode != "exact":
        raise UnsupportedError(
            f"Triton's interpreter runs on the CPU and cannot give a GPU's {mode} mode; use exact"
        )
    dtype = unsigned(_catalog.result_type(op, type))
    arrays = [np.ascontiguousarray(operand.handle.data) for operand in operands]
    out = np.empty(arrays[0].shape, dtype.name)
    _catalog.array_function(op, type, mode)(out.size, *[a.ctypes.data for a in (*arrays, out)])
    return tl.tensor(TensorHandle(out, dtype), _like(operands[0], dtype))


def choose(semantic: Any) -> tuple[Any, Callable[[Any, str, str, str, list[Any]], Any]]:
    """Triton's builder of operations, and the call for its target. The interpreter passes None."""
    if semantic is None:
        if not triton.knobs.runtime.interpret:
            raise ArgumentError("lastbit.triton's functions work only inside @triton.jit")
        from triton.runtime.interpreter import interpreter_semantic

        return interpreter_semantic, _interpreter
    backend = semantic.builder.options.backend_name
    if backend not in ("cuda", "hip"):
        raise UnsupportedError(f"lastbit.triton supports NVIDIA and AMD GPUs, not '{backend}'")
    return semantic, _nvidia if backend == "cuda" else _amd
