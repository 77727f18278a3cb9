"""Lowers a call for TVM's cuda target: to a function whose source travels with the call."""

from __future__ import annotations

import functools
from typing import Any

from tvm import tirx
from tvm.backend.cuda.op import cuda_func_call

from .._lowering import Lowering
from . import _helpers
from ._lane import C_TYPES, Lane

# TVM spells a vector as float4, half4, uint2 and so on, but always packs its lanes. So the caller
# gives the result's type, as that of a first argument whose value does not matter.
_ADAPTER = """
template <typename R, typename T> static __device__ __forceinline__ R {name}(R out, {parameters})
{{
    constexpr int lanes = sizeof(T) / sizeof({lane});
    static_assert(sizeof(R) == lanes * sizeof({result_lane}), "an operand has the wrong type");
    {lane} {arrays};
    {result_lane} results[lanes];
{copies}
#pragma unroll
    for (int i = 0; i < lanes; i++)
        results[i] = {value};
    memcpy(&out, results, sizeof out);
    return out;
}}
"""

# TVM compiles for the device that its target names, so the variant may depend on that device.
_DEVICE = "#define LBI_DEVICE_ARCH __CUDA_ARCH__\n"


@functools.cache
def _source(lane: Lane) -> str:
    lowering, names = Lowering("cuda"), lane.operands
    adapter = _ADAPTER.format(
        name=lane.name,
        parameters=", ".join(f"T {each}" for each in names),
        lane=C_TYPES[lane.held],
        result_lane=C_TYPES[lane.result_held],
        arrays=", ".join(f"{each}s[lanes]" for each in names),
        copies="\n".join(f"    memcpy({each}s, &{each}, sizeof {each});" for each in names),
        value=lane.value(lowering, [f"{each}s[i]" for each in names]),
    )
    code = _helpers.source(lane.type, "cuda") if lane.is_helper else lowering.code()
    return _DEVICE + code + adapter


def _in_full(operand: Any) -> Any:
    """TVM writes a constant double with 15 decimal places, so its bits go instead."""
    if isinstance(operand, tirx.Broadcast):
        return tirx.Broadcast(_in_full(operand.value), operand.lanes)
    if not isinstance(operand, tirx.FloatImm) or str(operand.ty.dtype) != "float64":
        return operand
    words = _helpers.words(operand.value, "f64")
    return tirx.call_pure_extern("float64", "__hiloint2double", *words)


def _any_value(dtype: str) -> Any:
    element, _, lanes = dtype.partition("x")
    if element == "float32" and int(lanes or 1) > 4:
        # TVM holds these in pairs, and cannot broadcast to them.
        return _any_value(f"uint64x{int(lanes) // 2}")
    # A cast names the type, and so has TVM include its header.
    zero = tirx.Cast(element, tirx.const(0))
    return tirx.Broadcast(zero, int(lanes)) if lanes else zero


def lower(op: str, type: str, mode: str, call: Any) -> Any:
    lane = Lane.of(op, type, mode, call)
    like = _any_value(str(call.ty.dtype))
    operands = map(_in_full, call.args)
    return cuda_func_call(
        lane.name, like, *operands, source_code=_source(lane), return_type=call.ty
    )
