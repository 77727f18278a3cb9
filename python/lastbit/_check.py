"""lastbit.check and lastbit.assert_accurate: their arguments and their result."""

from __future__ import annotations

import contextlib
import json
import math
import numbers
import os
import sys
from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _callables, _catalog, _check_isolated, _check_run, _dtypes, _tools
from ._errors import ArgumentError, OperandTypeError

_TYPE_NAMES = {name: name for name in ("f16", "bf16", "f32", "f64")} | {"bfloat16": "bf16"}


class CheckResult:
    """What `check` found. It is true if the check passed, and prints as the command's report.

    Its attributes are the fields of the command's JSON, as in `result.max_ulp` and
    `result.wrong.count`. `json` is that document itself.
    """

    def __init__(self, text: str, document: str) -> None:
        self._text = text.rstrip()
        self.json: dict[str, Any] = json.loads(document)
        whole = json.loads(document, object_hook=lambda fields: SimpleNamespace(**fields))
        vars(self).update(vars(vars(whole).pop("results")[0]), **vars(whole))
        if isinstance(self.max_ulp, str):  # JSON has no infinity
            self.max_ulp: Any = float(self.max_ulp)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"a check's result has no field '{name}'")

    def __bool__(self) -> bool:
        return bool(self.passed)

    def __repr__(self) -> str:
        return self._text


CheckResult.__module__ = "lastbit"


def _type_of(dtype: Any) -> str:
    name = None
    if isinstance(dtype, str) and dtype in _TYPE_NAMES:  # to NumPy, "f16" has 16 bytes
        name = _TYPE_NAMES[dtype]
    elif _callables.is_torch_dtype(dtype):
        from ._tensors import TYPES

        name = TYPES.get(dtype)
    else:
        with contextlib.suppress(TypeError, ValueError, SyntaxError):
            name = _dtypes.type_of(np.dtype(dtype))
    if name is None:
        raise OperandTypeError(f"check takes float16, bfloat16, float32 or float64, not {dtype!r}")
    return name


def _chosen_type(dtype: Any, type: Any) -> str:
    names = {_type_of(each) for each in (dtype, type) if each is not None}
    if len(names) > 1:
        raise ArgumentError(f"type {type!r} and dtype {dtype!r} disagree; give one")
    return names.pop() if names else "f32"


def _bits(operand: Any, type: str) -> NDArray[Any]:
    """An array of the type as integers. Python's numbers are rounded once to it."""
    integer = f"int{type.lstrip('bf')}"
    if not hasattr(operand, "dtype"):
        try:
            values = np.array(operand, dtype=object)
        except ValueError as error:
            raise ArgumentError(f"the inputs' shapes do not match: {error}") from None
        if not all(isinstance(value, (int, float, np.floating)) for value in values.flat):
            raise OperandTypeError("inputs must be a path, arrays, or lists of numbers")
        return np.array([_dtypes.bits_of(value, type) for value in values.flat], integer).reshape(
            values.shape
        )
    if _type_of(operand.dtype) != type:
        raise OperandTypeError(f"the inputs are {operand.dtype}, not {type}; nothing is cast")
    if _callables.is_torch_dtype(operand.dtype):
        return np.asarray(operand.detach().cpu().view(getattr(sys.modules["torch"], integer)))
    return np.asarray(operand, operand.dtype.newbyteorder("=")).view(integer)


def _given(operands: Sequence[Any], op: _catalog.Op, type: str) -> list[NDArray[Any]]:
    if len(operands) != op.arity:
        raise ArgumentError(f"{op.name} needs inputs as a tuple of {op.arity} arrays")
    each = [_bits(operand, type) for operand in operands]
    try:
        arrays: list[NDArray[Any]] = [array.flatten() for array in np.broadcast_arrays(*each)]
    except ValueError as error:
        raise ArgumentError(f"the inputs' shapes do not match: {error}") from None
    if not arrays[0].size:
        raise ArgumentError("there are no inputs")
    return arrays


def _real(value: Any) -> float:
    """NaN for whatever is not a number that a float can hold."""
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        with contextlib.suppress(OverflowError):
            return float(value)
    return math.nan


def _range_text(bounds: Any) -> str | None:
    """As the command line has it."""
    if bounds is None or isinstance(bounds, str):
        return bounds
    if isinstance(bounds, Mapping):
        return ",".join(f"{name}={_range_text(ends)}" for name, ends in bounds.items())
    ends = bounds if isinstance(bounds, (tuple, list)) else (bounds, bounds)
    if len(ends) != 2 or any(math.isnan(_real(end)) for end in ends):
        raise ArgumentError(
            f"a range is (low, high), or a dict such as {{'x': (0, 1), 'y': 2.2}}, not {bounds!r}"
        )
    return ":".join(float(end).hex() for end in ends)


def _whole(value: Any, name: str, least: int) -> int:
    if not least <= _real(value) < 2**53 or value % 1:
        raise ArgumentError(f"{name} must be a whole number from {least} to 2**53, not {value!r}")
    return int(value)


def _positive(value: Any, name: str) -> float:
    """None is zero."""
    if value is not None and not _real(value) > 0:
        raise ArgumentError(f"{name} must be a positive number or None, not {value!r}")
    return float(value or 0)


def _flag(value: Any, name: str) -> bool:
    if not isinstance(value, (int, np.bool_)) or value not in (False, True):
        raise ArgumentError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def check(
    function: Any,
    op: str,
    *,
    device: Any = None,
    dtype: Any = None,
    type: Any = None,
    samples: float | None = None,
    exhaustive: bool = False,
    range: Any = None,
    inputs: Any = None,
    max_ulp: float | None = None,
    seed: int = 0,
    isolate: bool = False,
    timeout: float | None = 20,
) -> CheckResult:
    """Judges `function` as an implementation of `op`, as the command `lastbit check` would.

    >>> lastbit.check(torch.exp, "exp", device="cuda").max_ulp

    `function` maps one-dimensional arrays to one of the same length, or is a Triton function. It
    gets tensors if it is PyTorch's, if `dtype` is, or on "cuda"; otherwise NumPy's arrays.

    By default one f32 operand takes all 2**32 values: seconds on a GPU, minutes on a CPU.
    `samples`, `range=(low, high)` and `inputs` choose fewer. The check passes if every result is
    correctly rounded, or with `max_ulp` if none errs by more.

    The function runs on this thread, and its exception is raised here. With `isolate` it runs in
    another process, so that a crash, or a call that outlasts `timeout` seconds, is a result.
    """
    _tools.checker()
    if not isinstance(op, str):
        raise ArgumentError("check takes the function, and then an operation's name such as 'exp'")
    _catalog.find_op(op)
    operation = _catalog.ops()[op]
    is_file = isinstance(inputs, (str, os.PathLike))
    operands: Sequence[Any] = ()
    if inputs is not None and not is_file:
        operands = inputs if isinstance(inputs, tuple) and operation.arity > 1 else (inputs,)
    if dtype is None and type is None:
        dtype = next((each.dtype for each in operands if hasattr(each, "dtype")), None)
    type = _chosen_type(dtype, type)
    if device is None:
        device = "cuda" if _callables.is_triton(function) else "cpu"
    device = str(device)
    _callables.vet(function, operation, device)

    settings = _check_run.Settings(
        op=op,
        type=type,
        device=device,
        name=_callables.name_of(function),
        tensors=_callables.wants_tensors(function, device, dtype),
        samples=0 if samples is None else _whole(samples, "samples", 1),
        exhaustive=_flag(exhaustive, "exhaustive"),
        range=_range_text(range),
        inputs_file=os.fsdecode(inputs) if is_file else None,
        inputs=_given(operands, operation, type) if inputs is not None and not is_file else [],
        max_ulp=_positive(max_ulp, "max_ulp"),
        seed=_whole(seed, "seed", 0),
    )
    limit = _positive(timeout, "timeout") or math.inf
    if _flag(isolate, "isolate"):
        return CheckResult(*_check_isolated.run(function, settings, limit))
    return CheckResult(*_check_run.Runner(lambda: function, settings).run())


def assert_accurate(function: Any, op: str, **options: Any) -> CheckResult:
    """Runs `check` with these arguments, and raises AssertionError with its report if it fails."""
    __tracebackhide__ = True  # pytest then shows the caller's line
    result = check(function, op, **options)
    if result:
        return result
    if result.crash:
        verdict = f"did not finish {op}: {result.crash.cause}"
    elif result.max_ulp_limit is None:
        verdict = f"is not a correctly rounded {op}; max_ulp= would allow an error"
    elif result.not_finite.count:
        verdict = f"gives a wrong infinity or NaN for {op}; range= would leave those inputs out"
    else:
        verdict = f"errs by {result.max_ulp:.6g} ULP in {op}, over the limit of "
        verdict += f"{result.max_ulp_limit:g}"
    raise AssertionError(f"{result.impl} {verdict}\n{result!r}")
