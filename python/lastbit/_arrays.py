"""Applies an operation to NumPy arrays."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _catalog, _dtypes, _whole
from ._catalog import Op
from ._dtypes import address_of
from ._errors import ArgumentError, OperandTypeError, UnsupportedError

# Elements that are gathered at a time from an operand that C cannot read in place.
_BLOCK = 1 << 16


def _as_array(op: Op, operand: object) -> NDArray[Any]:
    if type(operand) is np.ndarray:
        return operand
    masked = sys.modules.get("numpy.ma")
    if masked and isinstance(operand, masked.MaskedArray):
        raise OperandTypeError(f"{op.name} would lose a masked array's mask; pass its .data")
    try:
        return np.asarray(operand)
    except (TypeError, ValueError) as error:
        raise OperandTypeError(f"{op.name} cannot read an operand as an array: {error}") from error


def _common_type(op: Op, operands: Sequence[Any], out: NDArray[Any] | None) -> str:
    """The one type of the arrays. Without any, that of `out`, or else a Python float's."""
    dtypes = [operand.dtype for operand in operands if isinstance(operand, np.ndarray)]
    if not dtypes and out is not None and not _catalog.is_conversion(op.name):
        dtypes = [out.dtype]
    common = None
    for dtype in dtypes:
        found = _dtypes.type_of(dtype)
        if not found:
            raise OperandTypeError(
                f"{op.name} takes floating-point arrays, not {dtype}, and casts nothing; "
                "convert it yourself, as with .astype(np.float32)"
            )
        if common not in (None, found):
            raise OperandTypeError(
                f"{op.name} takes operands of one type, not {dtypes[0].name} and {dtype.name}; "
                "convert one, or pass a scalar as a Python float"
            )
        common = found
    return common or "f64"


@functools.cache
def _select(op: str, type: str, mode: str) -> tuple[Callable[..., None], np.dtype[Any]]:
    """The C function, and the dtype of its result."""
    try:
        function = _catalog.array_function(op, type, mode)
    except UnsupportedError as error:
        if type != "f64":
            raise
        raise UnsupportedError(
            f"{error}. A float64 array, a list and a lone Python number are all f64, and lastbit "
            "casts nothing; round them yourself, as with np.float32(x)"
        ) from None
    result = _dtypes.dtype_of(_catalog.result_type(op, type))
    _whole.learn(op, mode, function, _dtypes.dtype_of(type), result)
    return function, result


def _result_shape(op: Op, arrays: list[NDArray[Any]], out: NDArray[Any] | None) -> tuple[int, ...]:
    shapes = [array.shape for array in arrays]
    try:
        shape = np.broadcast_shapes(*shapes)
    except ValueError:
        listed = " and ".join(map(str, shapes))
        raise ArgumentError(f"{op.name} cannot broadcast the shapes {listed}") from None
    if out is None:
        return shape
    fits = all(size in (1, room) for size, room in zip(shape[::-1], out.shape[::-1]))
    if not fits or len(shape) > out.ndim:
        raise ArgumentError(f"{op.name} gives the shape {shape}, but out has {out.shape}")
    return out.shape


def _check_out(op: Op, out: NDArray[Any], dtype: np.dtype[Any]) -> None:
    if out.dtype.type is not dtype.type:
        raise OperandTypeError(f"{op.name} gives {dtype.name}, but out is {out.dtype.name}")
    if not out.flags.writeable:
        raise ArgumentError(f"{op.name} cannot write to out: it is read-only")


def _bits(array: NDArray[Any]) -> NDArray[Any]:
    """A view as integers, which NumPy can gather and swap whatever the type."""
    unsigned = np.dtype(f"u{array.itemsize}")
    return array.view(unsigned if array.dtype.isnative else unsigned.newbyteorder())


def _runs(arrays: list[NDArray[Any]]) -> Iterator[tuple[NDArray[Any], ...]]:
    """Matching runs that C can use, of any layout, the result last.

    Only a result that partly overlaps an operand costs more than a block of memory.
    """
    layout: list[Any] = ["contig", "aligned", "nbo", "overlap_assume_elementwise"]
    with np.nditer(
        [_bits(array) for array in arrays],
        flags=["external_loop", "buffered", "grow_inner", "zerosize_ok", "copy_if_overlap"],
        op_flags=[["readonly", *layout]] * (len(arrays) - 1) + [["writeonly", *layout]],
        casting="equiv",
        buffersize=_BLOCK,
    ) as iterator:
        for runs in iterator:
            yield runs if isinstance(runs, tuple) else (runs,)


def _run(function: Callable[..., None], operands: list[NDArray[Any]], result: NDArray[Any]) -> None:
    arrays = [*operands, result]
    # A single value is spread over a block once; the iterator would do that for every block.
    spread = {
        index: np.full(min(result.size, _BLOCK), _bits(array).item(), f"u{array.itemsize}")
        for index, array in enumerate(operands)
        if array.size == 1
    }
    for runs in _runs([array for index, array in enumerate(arrays) if index not in spread]):
        count, places = runs[0].size, [(address_of(run), run.itemsize) for run in runs]
        for index, block in spread.items():
            places.insert(index, (address_of(block), 0))
        step = _BLOCK if spread else count
        for done in range(0, count, step):
            function(min(step, count - done), *[start + done * size for start, size in places])


def apply(op: Op, operands: tuple[Any, ...], mode: str, out: Any) -> Any:
    whole = _whole.apply(op.name, operands, mode, out)
    if whole is not None:
        return whole
    if not isinstance(mode, str):
        raise ArgumentError(f"the mode must be a string, not {mode!r}")
    if out is not None and not isinstance(out, np.ndarray):
        raise OperandTypeError(f"out must be a NumPy array, not {type(out).__name__}")
    result = None if out is None else _as_array(op, out)
    given: list[Any] = [
        each if _dtypes.is_number(each) else _as_array(op, each) for each in operands
    ]
    common = _common_type(op, given, result)
    function, dtype = _select(op.name, common, mode)
    arrays = [
        each if isinstance(each, np.ndarray) else _dtypes.from_number(each, common)
        for each in given
    ]
    shape = _result_shape(op, arrays, result)
    if result is None:
        # As a ufunc does, keep the operands' order in memory.
        like = next((array for array in arrays if array.shape == shape), None)
        result = np.empty(shape, dtype) if like is None else np.empty_like(like, dtype)
    _check_out(op, result, dtype)
    _run(function, arrays, result)
    if out is not None:
        return out
    return result if shape else result[()]
