"""Precise math in TVM, whatever flags TVM gives its compilers.

    lastbit.tvm.enable()                    # tirx.exp, x / y and their kin, in every tvm.compile
    lastbit.tvm.exp(A[i], mode="fast")      # one call, in a compute rule or in TVMScript

There is a function for each operation of the catalogue. Without a mode it takes that of enable(),
or else "exact".
"""

import typing as _typing

import tvm as _tvm

from .._errors import UnsupportedError as _UnsupportedError

try:
    from . import _functions
    from ._llvm import link_options
    from ._pipelines import intrinsics
    from ._switch import disable, enable
except (AttributeError, ImportError) as _error:
    raise _UnsupportedError(
        f"lastbit.tvm needs TVM 0.27's interfaces, and TVM {_tvm.__version__} lacks one: {_error}"
    ) from _error

__all__ = ["disable", "enable", "intrinsics", "link_options"]
__all__ += _functions.__all__

if _typing.TYPE_CHECKING:
    from ._declarations import *  # noqa: F403
else:
    from ._functions import *  # noqa: F403
