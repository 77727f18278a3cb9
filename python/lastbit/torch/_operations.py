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
from .._tensors import TYPES

NUMBERS = (bool, int, float, torch.SymInt, torch.SymFloat)
FLOATS = tuple(TYPES)

# An operation's name here, the arguments that promote and broadcast, and those that are only
# parameters. A function chooses among several by the arguments.
_Form = tuple[str, tuple[str, ...], tuple[str, ...]]
_X, _XY, _GRAD_X = ("self",), ("self", "other"), ("grad_output", "self")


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


def _clamp(given: dict[str, Any]) -> _Form | None:
    limits = tuple(key for key in ("min", "max") if given.get(key) is not None)
    if not limits or any(isinstance(given[key], torch.Tensor) for key in limits):
        return None
    return "clamp_" + "_".join(limits), (*_X, *limits), ()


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
    # Only vendor mode has formulas for these.
    "relu": ("relu", _X, ()),
    "maximum": ("maximum", _XY, ()),
    "minimum": ("minimum", _XY, ()),
    "clamp": _clamp,
    "clamp_min": _clamp,
    "clamp_max": _clamp,
    "leaky_relu": ("leaky_relu", _X, ("negative_slope",)),
    "leaky_relu_backward": ("leaky_relu_backward", _GRAD_X, ("negative_slope",)),
}
_VENDOR_ONLY = ("relu", "maximum", "minimum", "clamp", "leaky_relu")

# Operations whose names begin so have an integer result for integer operands, or refuse them.
_KEEP_INTEGERS = (
    *("add", "sub", "mul", "neg", "pow", "fmod", "mod", "floordiv", "truncdiv"),
    *("lerp", "hypot", "silu", "gelu", "softplus", *_VENDOR_ONLY),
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
EXACT = tuple(base for base in _FORMS if not base.startswith(_VENDOR_ONLY))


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
    return elementwise_dtypes(*operands, type_promotion_kind=kind)[1]


def _is_dense(value: Any) -> bool:
    if not isinstance(value, torch.Tensor):
        return isinstance(value, NUMBERS)
    real = value.dtype in FLOATS or not (value.is_floating_point() or value.is_complex())
    plain = value.layout == torch.strided and not value.is_nested and not value.is_quantized
    return real and plain and (value.is_cpu or value.is_cuda)


def conversion(source: Any, dtype: torch.dtype) -> Operation | None:
    """None unless a dense tensor goes from one of our types to another."""
    if getattr(source, "dtype", dtype) == dtype or not {source.dtype, dtype} <= set(FLOATS):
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
