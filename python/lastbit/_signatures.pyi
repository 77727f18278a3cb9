"""What the functions take and give. A tensor, a scalar or a converted array comes back as Any."""

from typing import Any, Protocol, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

_T = TypeVar("_T", bound=np.generic)

class Unary(Protocol):
    @overload
    def __call__(
        self, x: NDArray[_T], /, *, mode: str = "exact", out: NDArray[_T] | None = None
    ) -> NDArray[_T]: ...
    @overload
    def __call__(self, x: object, /, *, mode: str = "exact", out: object = None) -> Any: ...

class Binary(Protocol):
    @overload
    def __call__(
        self,
        x: NDArray[_T],
        y: NDArray[_T] | float,
        /,
        *,
        mode: str = "exact",
        out: NDArray[_T] | None = None,
    ) -> NDArray[_T]: ...
    @overload
    def __call__(
        self, x: object, y: object, /, *, mode: str = "exact", out: object = None
    ) -> Any: ...

class Ternary(Protocol):
    @overload
    def __call__(
        self,
        x: NDArray[_T],
        y: NDArray[_T] | float,
        z: NDArray[_T] | float,
        /,
        *,
        mode: str = "exact",
        out: NDArray[_T] | None = None,
    ) -> NDArray[_T]: ...
    @overload
    def __call__(
        self, x: object, y: object, z: object, /, *, mode: str = "exact", out: object = None
    ) -> Any: ...

class Conversion(Protocol):
    def __call__(self, x: object, /, *, mode: str = "exact", out: object = None) -> Any: ...
