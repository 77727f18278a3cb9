"""TVM's operations that the catalogue lacks, in C that CUDA and OpenCL also compile.

They work on bits, since a flag can make a comparison take a subnormal for zero, or assume that
there is no NaN.
"""

from __future__ import annotations

from collections.abc import Sequence
from string import Template
from typing import Any

import numpy as np
from tvm import tirx

import lastbit

from .. import _dtypes

# order(x, y) is an int: -1 if x < y, 0 if x == y, and otherwise 1.
# constant(high, low) takes the halves of a value's bits.
ARITIES = dict.fromkeys(("constant", "order", "min", "max", "nextafter"), 2)
ARITIES |= dict.fromkeys(("fabs", "floor", "ceil"), 1)

_SOURCE = Template("""
#ifndef TVM_LB_HELPERS_$T
#define TVM_LB_HELPERS_$T
typedef union { $F value; $U bits; } tvm_lb_both_$T;
$Q $U tvm_lb_bits_$T($F x) { tvm_lb_both_$T both; both.value = x; return both.bits; }
$Q $F tvm_lb_value_$T($U x) { tvm_lb_both_$T both; both.bits = x; return both.value; }
$Q int tvm_lb_is_nan_$T($U x) { return (x & ~$SIGN) > $INFINITY; }
/* Grows with the value, and is the same for both zeros. */
$Q $U tvm_lb_rank_$T($U x) { return x & $SIGN ? 0 - x : x | $SIGN; }
$Q $F tvm_lb_result_$T($U x) { return tvm_lb_value_$T(tvm_lb_is_nan_$T(x) ? $NAN : x); }
$Q int tvm_lb_sign_$T($U x, $U y)
{
    if (tvm_lb_is_nan_$T(x) || tvm_lb_is_nan_$T(y))
        return 1;
    return (tvm_lb_rank_$T(x) > tvm_lb_rank_$T(y)) - (tvm_lb_rank_$T(x) < tvm_lb_rank_$T(y));
}
$Q $F tvm_lb_constant_$T(unsigned high, unsigned low)
{
    $HIDDEN $U bits = ($U)high << 16 << 16 | low;
    return tvm_lb_value_$T(bits);
}
$Q int tvm_lb_order_$T($F x, $F y)
{
    return tvm_lb_sign_$T(tvm_lb_bits_$T(x), tvm_lb_bits_$T(y));
}
$Q $F tvm_lb_min_$T($F x, $F y)
{
    $U a = tvm_lb_bits_$T(x), b = tvm_lb_bits_$T(y);
    return tvm_lb_result_$T(tvm_lb_sign_$T(a, b) < 0 ? a : b);
}
$Q $F tvm_lb_max_$T($F x, $F y)
{
    $U a = tvm_lb_bits_$T(x), b = tvm_lb_bits_$T(y);
    return tvm_lb_result_$T(tvm_lb_sign_$T(b, a) < 0 ? a : b);
}
$Q $F tvm_lb_nextafter_$T($F x, $F y)
{
    $U a = tvm_lb_bits_$T(x), b = tvm_lb_bits_$T(y);
    int sign = tvm_lb_sign_$T(a, b);
    if (tvm_lb_is_nan_$T(a) || tvm_lb_is_nan_$T(b) || !sign)
        return tvm_lb_result_$T(tvm_lb_is_nan_$T(a) ? a : b);
    if (!(a & ~$SIGN))
        return tvm_lb_value_$T((b & $SIGN) | 1);
    return tvm_lb_value_$T((sign < 0) == (a < $SIGN) ? a + 1 : a - 1);
}
$Q $F tvm_lb_fabs_$T($F x) { return tvm_lb_result_$T(tvm_lb_bits_$T(x) & ~$SIGN); }
$Q $F tvm_lb_floor_$T($F x)
{
    $U a = tvm_lb_bits_$T(x), size = a & ~$SIGN;
    if (size < $ONE)
        return tvm_lb_value_$T(a > $SIGN ? $SIGN | $ONE : a & $SIGN);
    $U exponent = (size - $ONE) / $NORMAL;
    $U fraction = exponent < $DIGITS ? ($NORMAL - 1) >> exponent : 0;
    return tvm_lb_result_$T((a & $SIGN ? a + fraction : a) & ~fraction);
}
$Q $F tvm_lb_ceil_$T($F x)
{
    $F mirrored = tvm_lb_floor_$T(tvm_lb_value_$T(tvm_lb_bits_$T(x) ^ $SIGN));
    return tvm_lb_result_$T(tvm_lb_bits_$T(mirrored) ^ $SIGN);
}
#endif
""")


def words(value: float, type: str) -> list[Any]:
    """The operands of "constant", for a value that the type holds."""
    halves = divmod(_dtypes.bits_of(value, type) % 2**64, 2**32)
    return [tirx.const(each, "uint32") for each in halves]


def value_of(words: Sequence[Any], type: str) -> float:
    """The constant that has these operands. The thread's own conversion could flush it."""
    high, low = (each.value for each in words)
    if type == "f64":
        return float(np.uint64(high << 32 | low).view(np.float64))
    return float(lastbit.to_f64(np.uint32(low).view(np.float32)))


def name(op: str, type: str) -> str:
    return f"tvm_lb_{op}_{type}"


def source(type: str, target: str) -> str:
    """Every helper of f32 or f64."""
    width, fraction = (32, 23) if type == "f32" else (64, 52)
    # "long" has 64 bits in OpenCL, and on every system that lastbit builds for.
    floating, whole = ("float", "unsigned") if type == "f32" else ("double", "unsigned long")
    sign, normal = 1 << width - 1, 1 << fraction
    masks = {
        "SIGN": sign,
        "NORMAL": normal,
        "ONE": sign // 2 - normal,
        "INFINITY": sign - normal,
        "NAN": sign - normal // 2,
    }
    return _SOURCE.substitute(
        {key: f"({whole}){mask:#x}" for key, mask in masks.items()},
        T=type,
        DIGITS=fraction,
        # Under -ffast-math a C compiler that saw the value could take -0 for 0.
        HIDDEN="volatile" if target == "c" else "",
        F=floating,
        U=whole,
        Q="static __device__ __forceinline__" if target == "cuda" else "static inline",
    )
