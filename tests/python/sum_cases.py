"""Calls of the sums on arrays or tensors, each with NumPy's way to write it and its shapes."""

from functools import partial

import numpy as np

import lastbit


def integers(rng, shape):
    """NumPy's sums of these are exact."""
    return rng.integers(-40, 40, shape).astype(float)


def _index_sum(x, base=None):
    indices = [2, 0, 2, 2]
    if not isinstance(x, np.ndarray):
        indices = x.new_tensor(indices).int()
    return lastbit.index_sum(x, indices, 3, 1, base=base)


def _one_hot_sum(x, base=0):
    return x @ np.eye(3)[[2, 0, 2, 2]] + base


def _with(name, shapes, theirs=None, **options):
    ours, theirs = getattr(lastbit, name), theirs or partial(getattr(np, name), **options)
    return f"{name} {shapes} {options}", (partial(ours, **options), theirs, shapes)


def _biased(*shapes):
    return f"matmul {shapes}", (
        lambda a, b, bias: lastbit.matmul(a, b, bias=bias),
        lambda a, b, bias: a @ b + bias,
        shapes,
    )


_PRODUCTS = [[(4,), (4,)], [(3, 4), (4,)], [(4,), (4, 2)], [(3, 4), (4, 2)], [(3, 0), (0, 2)]]
_PRODUCTS += [[(2, 3, 4), (4, 2)], [(4,), (3, 4, 2)], [(2, 1, 3, 4), (3, 4, 2)], [(2, 3, 4), (4,)]]
CASES = dict(
    [
        *(_with("sum", [(2, 3, 4)], axis=axis) for axis in (None, 0, 1, -1, (0, 2), (1, 0), ())),
        _with("sum", [(2, 3, 4)], axis=1, keepdims=True),
        _with("sum", [()]),
        _with("sum", [(0, 3)], axis=0),
        _with("mean", [(2, 3, 4)], axis=(0, -1)),
        _with("mean", [(4, 3)], axis=0),
        _with("mean", [(2, 4)], keepdims=True),
        _with("sum_squares", [(3, 4)], lambda x: (x * x).sum(1), axis=1),
        *(_with("cumsum", [(3, 4)], axis=axis) for axis in (None, 0, -1)),
        _with("cumsum", [()]),
        *(_with(name, shapes) for name in ("matmul", "dot") for shapes in _PRODUCTS),
        _with("dot", [(), (2, 3)]),
        _with("vecdot", [(2, 1, 4), (3, 4)], lambda x, y: (x * y).sum(-1)),
        _with("vecdot", [(4, 3), (4,)], lambda x, y: y[None] @ x, axis=0, keepdims=True),
        _biased((2, 3, 4), (4, 2), (2,)),
        _biased((3, 4), (4,), (3,)),
        _biased((4,), (3, 4, 2), (3, 1)),
        _biased((4,), (4,), ()),
        ("index_sum", (_index_sum, _one_hot_sum, [(2, 4)])),
        ("index_sum to a base", (_index_sum, _one_hot_sum, [(2, 4), (3,)])),
    ]
)
