"""Vendor mode: what eager's CUDA kernel computes for each covered operation, as CUDA source.

The same compiler then makes the same roundings and contractions. In a body, T is the working type
and R(v) rounds to the tensor's type, as eager's 16-bit arithmetic does after each step. Operands
are x, y, z and w. tests/python/test_torch_vendor.py holds each formula to the bits of the
PyTorch named below; on any other, _trials.py does.
"""

from __future__ import annotations

import math
from typing import Any

import torch

from .._tensors import working_dtype
from ._operations import Operation, keeps_scalar_wide
from ._primitives import call_vendor

CHECKED_PYTORCH = "2.11."
_FUNCTIONS = (
    "sqrt rsqrt exp exp2 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh asin acos atan "
    "asinh acosh atanh erf erfc"
)
_ROOT_HALF = f"T({math.sqrt(0.5)!r})"
_TANH = (
    f"const T scale = {math.sqrt(2 / math.pi)!r}, cubic = 0.044715;"
    "T square = {x} * {x}, t = tanh(scale * ({x} + cubic * (square * {x})));"
)
_FLOOR = (
    "if (y == 0) return x / y;"
    "T rest = fmod(x, y), whole = (x - rest) {by};"
    "if (rest != 0 && (y < 0) != (rest < 0)) whole -= 1;"
    "if (whole == 0) return copysign(T(0), x {by});"
    "T below = R(floor(whole));"
    "return whole - below > T(0.5) ? below + 1 : below;"
)
_BODIES = {
    **{name: f"return {name}(x);" for name in _FUNCTIONS.split()},
    **{name: f"return {name}(x, y);" for name in ("pow", "fmod", "atan2", "hypot")},
    "convert": "return x;",
    "neg": "return -x;",
    "rcp": "return 1 / x;",
    "add": "return x + y;",
    "sub": "return x - y;",
    "mul": "return x * y;",
    "div": "return x / y;",
    "add_scaled": "return fma(z, y, x);",
    "sub_scaled": "return fma(-z, y, x);",
    "addcmul": "return w == 1 ? fma(y, z, x) : fma(w, y * z, x);",
    "addcdiv": "return fma(w, y / z, x);",
    "lerp": "return fabs(z) < T(0.5) ? x + z * (y - x) : y - (y - x) * (1 - z);",
    "truncdiv": "return trunc(R(x / y));",
    "floordiv": _FLOOR.format(by="/ y"),
    "mod": "T rest = fmod(x, y); return rest != 0 && (y < 0) != (rest < 0) ? rest + y : rest;",
    "sigmoid": "return 1 / (1 + exp(-x));",
    "silu": "return x / (1 + exp(-x));",
    "gelu": f"return x * T(0.5) * (1 + erf(x * {_ROOT_HALF}));",
    "gelu_tanh": _TANH.format(x="x") + "return T(0.5) * x * (1 + t);",
    "softplus": "return x * y > z ? x : log1p(exp(x * y)) / y;",
    "relu": "return x != x ? x : fmax(x, T(0));",
    "maximum": "return x != x ? x : y != y ? y : fmax(x, y);",
    "minimum": "return x != x ? x : y != y ? y : fmin(x, y);",
    "clamp_min": "return x != x ? x : y != y ? y : fmax(x, y);",
    "clamp_max": "return x != x ? x : y != y ? y : fmin(x, y);",
    "clamp_min_max": "return x != x ? x : y != y ? y : z != z ? z : fmin(fmax(x, y), z);",
    "leaky_relu": "return x > 0 ? x : x * y;",
    # In these, x is the gradient.
    "leaky_relu_backward": "return y > 0 ? x : x * z;",
    "sigmoid_backward": "return R(x * R(1 - y)) * y;",
    "tanh_backward": "return x * R(1 - R(y * y));",
    "silu_backward": "T s = 1 / (1 + exp(-y)); return x * s * (1 + y * (1 - s));",
    "softplus_backward": "T e = exp(y * z); return y * z > w ? x : x * e / (e + 1);",
    "gelu_backward": (
        f"T cumulative = T(0.5) * (1 + erf(y * {_ROOT_HALF}));"
        f"T density = exp(T(-0.5) * y * y) * T({1 / math.sqrt(2 * math.pi)!r});"
        "return x * (cumulative + y * density);"
    ),
    "gelu_tanh_backward": (
        _TANH.format(x="y") + "T slope = scale * (1 + T(3) * cubic * square);"
        "return x * (T(0.5) * (1 + t) + T(0.5) * y * (1 - t * t) * slope);"
    ),
}
# Eager's own ways with a scalar exponent: as it is given, and then as the tensor's type holds it.
_GIVEN_EXPONENTS = {0: "T(1)", 1: "x", 0.5: "sqrt(x)", -0.5: "rsqrt(x)", -1: "1 / x"}
_ROUNDED_EXPONENTS = {2: "x * x", 3: "R(x * x) * x", -2: "1 / R(x * x)"}

_ROUND = (
    'auto R = [](T v) {{ asm("{{ .reg .b16 h; cvt.rn.{type}.f32 h, %0; {widen}; }}" : "+f"(v));'
    "return v; }};"
)
_ROUNDINGS = {
    torch.float16: _ROUND.format(type="f16", widen="cvt.f32.f16 %0, h"),
    torch.bfloat16: _ROUND.format(type="bf16", widen="mov.b32 %0, {0, h}"),
}


def has_formula(operation: Operation) -> bool:
    return operation.device.type == "cuda" and operation.name in _BODIES


def _is_scalar(operand: Any) -> bool:
    return not isinstance(operand, torch.Tensor) or operand.device.type == "cpu"


def _reciprocal(divisor: Any) -> Any:
    if isinstance(divisor, torch.Tensor):
        return torch.ops.prims.convert_element_type(divisor, torch.float64).reciprocal()
    return 1 / divisor if divisor else math.copysign(math.inf, divisor)


def _scalar_power(exponent: Any, dtype: torch.dtype) -> tuple[str, list[Any]]:
    """The body, and its operands after the base."""
    rounded = "".join(f"if (y == {k}) return {v};" for k, v in _ROUNDED_EXPONENTS.items())
    general = f"y = R(y); {rounded} return pow(x, y);"
    if not isinstance(exponent, torch.Tensor):
        special = _GIVEN_EXPONENTS.get(exponent) or _ROUNDED_EXPONENTS.get(exponent)
        return (f"return {special};", []) if special else (general, [exponent])
    given = "".join(f"if (y == {k} && z != 0) return {v};" for k, v in _GIVEN_EXPONENTS.items())
    is_held = exponent.to(working_dtype(dtype)).double() == exponent.double()
    return given + general, [exponent, is_held]


def _with_scalar_second(name: str, y: Any, dtype: torch.dtype) -> tuple[str, list[Any]] | None:
    """Eager multiplies by the reciprocal of a scalar divisor."""
    if name == "div":
        return "return x * y;", [_reciprocal(y)]
    if name == "truncdiv":
        return "return trunc(x * (1 / y));", [y]
    if name == "floordiv":
        return _FLOOR.format(by="* (1 / y)"), [y]
    return _scalar_power(y, dtype) if name == "pow" else None


def run(operation: Operation) -> torch.Tensor:
    name, dtype = operation.name, operation.dtype
    operands = list(operation.operands)
    if name == "pow" and not isinstance(operands[1], torch.Tensor) and operands[1] == 1:
        # Eager copies, and so keeps a NaN's payload.
        return operands[0].to(dtype).clone()
    body, promoted = _BODIES[name], operands
    special = len(operands) == 2 and _is_scalar(operands[1])
    if special and (found := _with_scalar_second(name, operands[1], dtype)):
        body, promoted, operands = found[0], operands[:1], operands[:1] + found[1]
    for at, (letter, operand) in enumerate(zip("xyzw", promoted)):
        stays_wide = name == "convert" or (keeps_scalar_wide(name, at) and _is_scalar(operand))
        if dtype in _ROUNDINGS and getattr(operand, "dtype", None) != dtype and not stays_wide:
            body = f"{letter} = R({letter}); {body}"
    if "R(" in body:
        body = _ROUNDINGS.get(dtype, "auto R = [](T v) { return v; };") + body
    type = "double" if dtype == torch.float64 else "float"
    return call_vendor(f"{{ typedef {type} T; {body} }}", dtype, *operands, *operation.parameters)
