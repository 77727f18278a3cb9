"""Lowers a call for TVM's llvm target: to liblastbit's scalar function, once for each lane."""

from __future__ import annotations

from typing import Any

from tvm import tirx

from .. import _catalog, _library

_SHORT = ("f16", "bf16")


def link_options() -> list[str]:
    """The `options` with which export_library links a module to liblastbit."""
    folder = _library.library_dir()
    return [f"-L{folder}", f"-Wl,-rpath,{folder}", "-Wl,--no-as-needed", "-llastbit"]


def _call(result: str, op: str, type: str, mode: str, operands: list[Any]) -> Any:
    return tirx.call_pure_extern(result, _catalog.scalar_symbol(op, type, mode), *operands)


def _passed(operand: Any, type: str) -> Any:
    """C takes a 16-bit value as its bits. TVM may hold it in a float32."""
    if type not in _SHORT:
        return operand
    if str(operand.ty.dtype) == "float32":
        return _call("uint16", f"to_{type}", "f32", "exact", [operand])
    return tirx.reinterpret("uint16", operand)


def _lower_lane(op: str, type: str, mode: str, held: str, operands: list[Any]) -> Any:
    """`held` is the type in which TVM holds the result."""
    result = _catalog.result_type(op, type)
    passed = [_passed(each, type) for each in operands]
    if result not in _SHORT:
        return _call(held, op, type, mode, passed)
    bits = _call("uint16", op, type, mode, passed)
    if held == "float32":
        return _call(held, "to_f32", result, "exact", [bits])
    return tirx.reinterpret(held, bits)


def lower(op: str, type: str, mode: str, call: Any) -> Any:
    # For TVM's just-in-time compiler, which looks for symbols in the process.
    _library.make_global()
    held, _, lanes = str(call.ty.dtype).partition("x")
    if not lanes:
        return _lower_lane(op, type, mode, held, list(call.args))
    # Named, so that each operand is computed once.
    vectors = [tirx.Var("operand", each.ty) for each in call.args]
    indices = range(int(lanes))
    results = [
        _lower_lane(op, type, mode, held, [tirx.Shuffle([each], [lane]) for each in vectors])
        for lane in indices
    ]
    result = tirx.Shuffle(results, list(indices))
    for vector, value in zip(vectors, call.args):
        result = tirx.Let(vector, value, result)
    return result
