"""The catalogue's functions, for use inside @triton.jit.

    import lastbit.triton as lbt

    y = lbt.pow(x, 2.2)                 # correctly rounded
    z = lbt.exp(y, mode="vendor")       # the bits of PyTorch eager

Operands have one type, which Python numbers adopt. No launch option is needed.
"""

from __future__ import annotations

import functools
from typing import Any

import triton.language as tl
from triton.runtime.jit import ConstexprFunction

from . import _catalog, _dtypes, _library, _ptx, _triton_targets
from ._catalog import Op
from ._errors import ArgumentError, OperandTypeError
from ._triton_targets import FLOATS, unsigned

_TYPES = {dtype: type for type, dtype in FLOATS.items()}


def _common_type(op: Op, operands: list[Any]) -> str:
    dtypes = {operand.dtype for operand in operands if isinstance(operand, tl.tensor)}
    if len(dtypes) > 1 or not dtypes <= _TYPES.keys():
        raise OperandTypeError(
            f"{op.name} takes floating-point operands of one type, not "
            f"{' and '.join(sorted(map(str, dtypes)))}, and casts nothing; convert with .to()"
        )
    return _TYPES[dtypes.pop()] if dtypes else "f32"


def _bits(semantic: Any, op: str, operand: Any, type: str) -> Any:
    """Values travel as integers, since Triton's constants lose the sign of a zero."""
    if isinstance(operand, tl.tensor):
        return semantic.bitcast(operand, unsigned(type))
    if not isinstance(operand, (int, float)):
        raise OperandTypeError(f"an operand must be a tensor or a number, not {operand!r}")
    _dtypes.require_in_range(op, operand, type)
    bits = _dtypes.bits_of(operand, type) % 2 ** FLOATS[type].primitive_bitwidth
    return semantic.scalar_constant(bits, unsigned(type))


def _broadcast(semantic: Any, operands: list[Any]) -> list[Any]:
    widest = functools.reduce(lambda a, b: semantic.broadcast_impl_value(a, b)[0], operands)
    return [semantic.broadcast_impl_value(operand, widest)[0] for operand in operands]


@functools.cache
def _toolchain() -> str:
    """All that decides the code, beside the call itself."""
    return f"{_library.fingerprint()} {_ptx.compiler()}"


class _Function(ConstexprFunction):
    """Triton calls one of these as it generates code, and adds its key to the kernel's."""

    def __init__(self, op: Op) -> None:
        super().__init__(_Function.__call__)
        self.op = op
        self.__name__ = self.__qualname__ = op.name
        self.__doc__ = f'{op.summary}. `mode` is "exact", "vendor" or "fast".'

    @property
    def cache_key(self) -> str:
        return f"lastbit {self.op.name} {_toolchain()}"

    def __call__(self, *operands: Any, mode: Any = "exact", _semantic: Any = None) -> Any:
        op = self.op
        if len(operands) != op.arity:
            raise ArgumentError(
                f"{op.name} takes {op.arity} operand(s), not {len(operands)}; give mode by name"
            )
        mode, *given = (v.value if isinstance(v, tl.constexpr) else v for v in (mode, *operands))
        type = _common_type(op, given)
        _catalog.require(op.name, type, mode)
        semantic, call = _triton_targets.choose(_semantic)
        bits = _broadcast(semantic, [_bits(semantic, op.name, operand, type) for operand in given])
        result = call(semantic, op.name, type, mode, bits)
        return semantic.bitcast(result, FLOATS[_catalog.result_type(op.name, type)])


__all__ = list(_catalog.ops())
globals().update({name: _Function(op) for name, op in _catalog.ops().items()})
