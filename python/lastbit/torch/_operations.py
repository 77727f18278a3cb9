"""Recognises the ATen operations that are covered, whatever their overload."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from .. import _catalog
from .._library_calls import VIEW_TYPES
from .._tensors import TYPES

NUMBERS = (bool, int, float, torch.SymInt, torch.SymFloat)
FLOATS = tuple(TYPES)

# An operation's name here, the arguments that promote and broadcast, and those that are only
# parameters. A function chooses among several by the arguments.
_Form = tuple[str, tuple[str, ...], tuple[str, ...]]
_X, _XY, _GRAD_X = ("self",), ("self", "other"), ("grad_output", "self")
_ELU = ("alpha", "scale", "input_scale")


def _sum(name: str, operands: tuple[str, str]) -> Callable[[dict[str, Any]], _Form]:
    def form(given: dict[str, Any]) -> _Form:
        alpha = given.get("alpha", 1)
        plain = isinstance(alpha, (int, float)) and alpha == 1
        return (name, operands, ()) if plain else (f"{name}_scaled", operands, ("alpha",))

    return form


def _quotient(given: dict[str, Any]) -> _Form | None:
    name = {None: "div", "trunc": "truncdiv", "floor": "floordiv"}.get(given.get("rounding_mode"))
    return (name, _XY, ()) if name else None


def _gelu(suffix: str, operands: tuple[str, ...]) -> Callable[[dict[str, Any]], _Form | None]:
    def form(given: dict[str, Any]) -> _Form | None:
        name = {"none": "gelu", "tanh": "gelu_tanh"}.get(given["approximate"])
        return (name + suffix, operands, ()) if name else None

    return form


def _lerp(given: dict[str, Any]) -> _Form:
    if isinstance(given["weight"], torch.Tensor):
        return "lerp", ("self", "end", "weight"), ()
    return "lerp", ("self", "end"), ("weight",)


def _clamp(end: str) -> Callable[[dict[str, Any]], _Form | None]:
    """A _foreach_ call has its limit as `other`. Vendor mode has no formula for tensors."""

    def form(given: dict[str, Any]) -> _Form | None:
        limits = tuple(key for key in ("min", "max", "other") if given.get(key) is not None)
        kind = "bound" if any(isinstance(given[key], torch.Tensor) for key in limits) else "clamp"
        return (f"{kind}_{end or '_'.join(limits)}", (*_X, *limits), ()) if limits else None

    return form


def _round(given: dict[str, Any]) -> _Form:
    if not given.get("decimals"):
        return "round", _X, ()
    return "round_places" if given["decimals"] > 0 else "round_tens", _X, ("decimals",)


def _logit(suffix: str, operands: tuple[str, ...]) -> Callable[[dict[str, Any]], _Form]:
    def form(given: dict[str, Any]) -> _Form:
        if given["eps"] is None or given["eps"] < 0:
            return f"logit{suffix}", operands, ()
        return f"logit_clamped{suffix}", operands, ("eps",)

    return form


def _elu_backward(given: dict[str, Any]) -> _Form | None:
    if given["is_result"] and given["alpha"] < 0:
        return None
    name = "elu_result_backward" if given["is_result"] else "elu_backward"
    return name, ("grad_output", "self_or_result"), _ELU


def _row(name: str, operands: tuple[str, ...] = _X, *parameters: str) -> dict[str, _Form]:
    return {name: (name, operands, parameters)}


def _row_if(is_valid: Callable[[dict[str, Any]], Any], *row: Any) -> dict[str, Any]:
    return {row[0]: lambda given: _row(*row)[row[0]] if is_valid(given) else None}


_FORMS: dict[str, _Form | Callable[[dict[str, Any]], _Form | None]] = {
    # A function of the catalogue that ATen has under the same name needs no row. Its mod and
    # floordiv are for numbers.
    **{
        name: (name, _XY[: op.arity], ())
        for name, op in _catalog.ops().items()
        if op.arity <= 2 and hasattr(torch.ops.aten, name) and name not in ("mod", "floordiv")
    },
    "add": _sum("add", _XY),
    "sub": _sum("sub", _XY),
    "rsub": _sum("sub", ("other", "self")),
    "neg": ("neg", _X, ()),
    "div": _quotient,
    "reciprocal": ("rcp", _X, ()),
    "remainder": ("mod", _XY, ()),
    "floor_divide": ("floordiv", _XY, ()),
    "pow": ("pow", ("self", "exponent"), ()),
    "addcmul": ("addcmul", ("self", "tensor1", "tensor2"), ("value",)),
    "addcdiv": ("addcdiv", ("self", "tensor1", "tensor2"), ("value",)),
    "lerp": _lerp,
    "gelu": _gelu("", _X),
    "softplus": ("softplus", _X, ("beta", "threshold")),
    "gelu_backward": _gelu("_backward", _GRAD_X),
    "silu_backward": ("silu_backward", _GRAD_X, ()),
    "softplus_backward": ("softplus_backward", _GRAD_X, ("beta", "threshold")),
    "sigmoid_backward": ("sigmoid_backward", ("grad_output", "output"), ()),
    "tanh_backward": ("tanh_backward", ("grad_output", "output"), ()),
    "clamp": _clamp(""),
    "clamp_min": _clamp("min"),
    "clamp_max": _clamp("max"),
    "round": _round,
    "logit": _logit("", _X),
    "logit_backward": _logit("_backward", _GRAD_X),
    "elu_backward": _elu_backward,
    **{
        name: (name, operands, ())
        for operands, names in [
            (_X, "abs trunc floor ceil frac sinc special_entr relu mish hardsigmoid hardswish"),
            (_XY, "maximum minimum fmax fmin ldexp logaddexp logaddexp2 xlogy special_xlog1py"),
            (_GRAD_X, "mish_backward hardsigmoid_backward hardswish_backward log_sigmoid_backward"),
        ]
        for name in names.split()
    },
    **_row("heaviside", ("self", "values")),
    **_row("nan_to_num", _X, "nan", "posinf", "neginf"),
    **_row("_prelu_kernel", ("self", "weight")),
    **_row("elu", _X, *_ELU),
    **_row("leaky_relu", _X, "negative_slope"),
    **_row("threshold", _X, "threshold", "value"),
    **_row("hardtanh", _X, "min_val", "max_val"),
    **_row("hardtanh_backward", _GRAD_X, "min_val", "max_val"),
    **_row("hardshrink", _X, "lambd"),
    **_row("hardshrink_backward", ("grad_out", "self"), "lambd"),
    **_row("softshrink_backward", _GRAD_X, "lambd"),
    # With a limit of zero, stock's kernel is the same on every device, but for 16-bit NaNs.
    **_row_if(
        lambda given: given["threshold"] != 0 or given["self"].dtype.itemsize == 2,
        *("threshold_backward", _GRAD_X, "threshold"),
    ),
    # Stock refuses the other calls of these.
    **_row_if(lambda given: given["lambd"] >= 0, "softshrink", _X, "lambd"),
    **_row_if(
        lambda given: not given["self_is_result"] or given["negative_slope"] >= 0,
        *("leaky_relu_backward", _GRAD_X, "negative_slope"),
    ),
}

# Operations whose names begin so have an integer result for integer operands, or refuse them.
_KEEP_INTEGERS = (
    *("add", "sub", "mul", "neg", "pow", "fmod", "mod", "floor", "trunc", "ceil", "round", "frac"),
    *("lerp", "hypot", "silu", "gelu", "soft", "hard", "relu", "leaky_relu", "threshold", "abs"),
    *("maximum", "minimum", "fmax", "fmin", "clamp", "bound", "heaviside", "nan_to_num"),
)


@dataclass(frozen=True)
class Operation:
    """`dtype` is the result's. Operands may be numbers, or tensors of other types."""

    name: str
    operands: tuple[Any, ...]
    parameters: tuple[Any, ...]
    dtype: torch.dtype
    device: torch.device


@functools.cache
def base_name(op: Any) -> str:
    """ "add" for add, add_ and _foreach_add_ alike; "" outside ATen."""
    namespace, name = op._schema.name.split("::")
    return str(name.removeprefix("_foreach_").removesuffix("_")) if namespace == "aten" else ""


def full_name(op: Any) -> str:
    """Such as "aten.add_", without the overload."""
    return str(getattr(op, "overloadpacket", op))


def is_foreach(op: Any) -> bool:
    return bool(op._schema.name.startswith("aten::_foreach_"))


def is_candidate(op: Any) -> bool:
    return base_name(op) in _FORMS


@functools.cache
def written_argument(op: Any) -> str:
    """ "self" for an in-place operation, "out" or the like for another that writes, or else ""."""
    arguments = op._schema.arguments
    return next((str(a.name) for a in arguments if a.alias_info and a.alias_info.is_write), "")


def overloads(*bases: str) -> Iterator[Any]:
    """Every overload of these operations on tensors: in place, with out=, and as _foreach_ too."""
    for base, prefix, suffix in itertools.product(bases, ("", "_foreach_"), ("", "_")):
        packet = getattr(torch.ops.aten, prefix + base + suffix, None)
        for overload in packet.overloads() if packet else ():
            op = getattr(packet, overload)
            if torch._C._dispatch_has_kernel(op.name()):
                yield op


RECOGNISED = tuple(_FORMS)


def keeps_scalar_wide(name: str, at: int) -> bool:
    """Whether stock CUDA holds a scalar in that place in f32, though the tensor has 16 bits."""
    if name in ("div", "floordiv", "truncdiv"):
        return at == 1
    return name in ("add", "sub", "mul", "add_scaled", "sub_scaled")


@functools.cache
def _arguments(op: Any) -> tuple[list[str], dict[str, Any]]:
    arguments = op._schema.arguments
    return [a.name for a in arguments], {
        a.name: a.default_value for a in arguments if a.has_default_value()
    }


def bind(op: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
    """The arguments by name, defaults included."""
    names, defaults = _arguments(op)
    return {**defaults, **dict(zip(names, args)), **kwargs}


def tensors_in(value: Any) -> list[torch.Tensor]:
    """Those among arguments or results, however they are nested."""
    return [each for each in tree_leaves(value) if isinstance(each, torch.Tensor)]


def _promoted(name: str, operands: tuple[Any, ...]) -> torch.dtype:
    dtypes = {operand.dtype for operand in operands if isinstance(operand, torch.Tensor)}
    if len(dtypes) == 1 and dtypes <= set(FLOATS):
        return dtypes.pop()
    from torch._prims_common import ELEMENTWISE_TYPE_PROMOTION_KIND as Kind
    from torch._prims_common import elementwise_dtypes

    kind = Kind.DEFAULT if name.startswith(_KEEP_INTEGERS) else Kind.INT_TO_FLOAT
    # It would not know _replay.py's stand-in for a float.
    plain = (0.5 if isinstance(operand, float) else operand for operand in operands)
    return elementwise_dtypes(*plain, type_promotion_kind=kind)[1]


def _is_dense(value: Any) -> bool:
    if not isinstance(value, torch.Tensor):
        return value is None or isinstance(value, NUMBERS)
    plain = value.layout == torch.strided and not value.is_nested and not value.is_quantized
    return value.dtype in VIEW_TYPES and plain and (value.is_cpu or value.is_cuda)


def conversion(source: Any, dtype: torch.dtype) -> Operation | None:
    """None unless a dense tensor goes to one of our types from another type."""
    if getattr(source, "dtype", dtype) == dtype or dtype not in FLOATS:
        return None
    return Operation("convert", (source,), (), dtype, source.device) if _is_dense(source) else None


def recognise(base: str, given: dict[str, Any]) -> Operation | None:
    """None unless the result is floating-point, and the tensors are dense."""
    form = _FORMS[base]
    chosen = form(given) if callable(form) else form
    if chosen is None or not {*chosen[1], *chosen[2]} <= given.keys():
        return None
    name = chosen[0]
    operands, parameters = (tuple(given[key] for key in keys) for keys in chosen[1:])
    tensors = [operand for operand in operands if isinstance(operand, torch.Tensor)]
    if not tensors or not all(map(_is_dense, operands + parameters)):
        return None
    dtype = _promoted(name, operands)
    if dtype not in FLOATS:
        return None
    device = next((t.device for t in tensors if not t.is_cpu), tensors[0].device)
    return Operation(name, operands, parameters, dtype, device)
