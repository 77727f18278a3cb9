"""Lowers a call for TVM's cuda target: to a function whose source travels with the call."""

from __future__ import annotations

import functools
from typing import Any

from tvm.backend.cuda.op import cuda_func_call

from .._catalog import ops
from .._lowering import Lowering

_C_TYPES = {"f16": "lb_f16", "bf16": "lb_bf16", "f32": "float", "f64": "double"}

# TVM spells a vector as float4, half4, uint2 and so on, but always packs its lanes.
_ADAPTER = """
template <typename T> static __device__ __forceinline__ T {name}({parameters})
{{
    constexpr int lanes = sizeof(T) / sizeof({lane});
    {lane} {arrays};
{copies}
#pragma unroll
    for (int i = 0; i < lanes; i++)
        xs[i] = {value};
    memcpy(&x, xs, sizeof x);
    return x;
}}
"""


@functools.cache
def _adapter(op: str, type: str, mode: str, widened: bool) -> tuple[str, str]:
    """A function's name and source. `widened`: TVM holds the 16-bit values in floats."""
    lowering = Lowering("cuda")
    function = lowering.call(op, type, mode)
    names = "xyz"[: ops()[op].arity]
    operands = [f"{each}s[i]" for each in names]
    if widened:
        operands = [f"{lowering.call(f'to_{type}', 'f32')}({each})" for each in operands]
    value = f"{function}({', '.join(operands)})"
    name = f"tvm_{function}_widened" if widened else f"tvm_{function}"
    adapter = _ADAPTER.format(
        name=name,
        parameters=", ".join(f"T {each}" for each in names),
        lane="float" if widened else _C_TYPES[type],
        arrays=", ".join(f"{each}s[lanes]" for each in names),
        copies="\n".join(f"    memcpy({each}s, &{each}, sizeof {each});" for each in names),
        value=f"{lowering.call('to_f32', type)}({value})" if widened else value,
    )
    return name, lowering.code() + adapter


def lower(op: str, type: str, mode: str, call: Any) -> Any:
    widened = type != "f32" and str(call.ty.dtype).startswith("float32")
    name, source = _adapter(op, type, mode, widened)
    return cuda_func_call(name, *call.args, source_code=source, return_type=call.ty)
