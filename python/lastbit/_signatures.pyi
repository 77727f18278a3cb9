"""What the functions take and give. Only plain arrays of one type come back as more than Any."""

from typing import Any, Protocol, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

_T = TypeVar("_T", bound=np.floating[Any])

class _Ufunc(Protocol):
    __name__: str
    nin: int
    nout: int
    nargs: int
    ntypes: int
    types: list[str]
    identity: None
    signature: None

class Unary(_Ufunc, Protocol):
    @overload
    def __call__(
        self, x: NDArray[_T], /, *, mode: str = "exact", out: NDArray[_T] | None = None
    ) -> NDArray[_T]: ...
    @overload
    def __call__(
        self, x: object, /, out: object = None, *, mode: str = "exact", **options: object
    ) -> Any: ...
    def at(self, array: object, indices: object, /, *, mode: str = "exact") -> None: ...

class Binary(_Ufunc, Protocol):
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
        self, x: object, y: object, /, out: object = None, *, mode: str = "exact", **options: object
    ) -> Any: ...
    def outer(self, x: object, y: object, /, *, mode: str = "exact", **options: object) -> Any: ...
    def reduce(
        self, array: object, *more: object, mode: str = "exact", **options: object
    ) -> Any: ...
    def accumulate(
        self, array: object, *more: object, mode: str = "exact", **options: object
    ) -> Any: ...
    def reduceat(
        self, array: object, indices: object, *more: object, mode: str = "exact", **options: object
    ) -> Any: ...
    def at(self, array: object, indices: object, y: object, /, *, mode: str = "exact") -> None: ...

class Ternary(_Ufunc, Protocol):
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
        self,
        x: object,
        y: object,
        z: object,
        /,
        out: object = None,
        *,
        mode: str = "exact",
        **options: object,
    ) -> Any: ...

class Conversion(_Ufunc, Protocol):
    def __call__(
        self, x: object, /, out: object = None, *, mode: str = "exact", **options: object
    ) -> Any: ...
