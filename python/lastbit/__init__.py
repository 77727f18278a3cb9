"""Math that is right to the last bit, for NumPy, PyTorch, Triton and TVM.

>>> lastbit.pow(np.float32([0.9, 2]), 100)
array([2.6561329e-05, 1.2676506e+30], dtype=float32)

`ops()` lists the elementwise functions. `sum`, `matmul` and their kin round a whole sum once. The
modules `lastbit.torch`, `lastbit.triton` and `lastbit.tvm` are imported on first use.
"""

import importlib as _importlib
import typing as _typing

from . import _functions, _library
from ._catalog import Op, has, ops
from ._check import CheckResult, assert_accurate, check
from ._errors import (
    ArgumentError,
    CompileError,
    DeviceError,
    Error,
    OperandTypeError,
    UnsupportedError,
)
from ._layers import attention, cross_entropy, layer_norm, log_softmax, logsumexp, rms_norm, softmax
from ._library import cpu_path, include_dir, library_dir, set_threads, threads
from ._lowering import Lowering
from ._reductions import cumsum, dot, index_sum, matmul, mean, sum, sum_squares, vecdot

__version__ = _library.version()
__all__ = [
    "ArgumentError",
    "CheckResult",
    "CompileError",
    "DeviceError",
    "Error",
    "Lowering",
    "Op",
    "OperandTypeError",
    "UnsupportedError",
    "assert_accurate",
    "attention",
    "check",
    "cpu_path",
    "cross_entropy",
    "cumsum",
    "dot",
    "has",
    "include_dir",
    "index_sum",
    "layer_norm",
    "library_dir",
    "log_softmax",
    "logsumexp",
    "matmul",
    "mean",
    "ops",
    "rms_norm",
    "set_threads",
    "softmax",
    "sum",
    "sum_squares",
    "threads",
    "vecdot",
]
__all__ += _functions.__all__

if _typing.TYPE_CHECKING:
    from ._declarations import *  # noqa: F403
else:
    from ._functions import *  # noqa: F403

    def __getattr__(name: str) -> object:
        if name in ("torch", "triton", "tvm"):
            return _importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module 'lastbit' has no attribute '{name}'")
