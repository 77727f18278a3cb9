"""Turns a row of reduction_rows.py into two calls: lastbit's, and the other library's."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from reduction_inputs import FACTORS, MILD, TERMS, Data
from reduction_rows import LAYERS, Row, Shape

import lastbit

Call = Callable[[], Any]
Operand = Callable[[Shape, int], Any]


def _indices(device: Any, count: int, places: int) -> Any:
    return (device.gaussian((count,), 3) * 1e9).long() % places


def _by_index(device: Any, operand: Operand, name: str, shape: Shape) -> tuple[Call, Call]:
    """With repeats, three indices in four are the same. With halves, the second repeats the first,
    so hard terms cancel at each place."""
    torch, (count, places, *width) = device.xp, shape
    x = operand((*width, count), TERMS).t().contiguous()
    indices = _indices(device, count, places)
    if name.endswith("repeats"):
        indices[_indices(device, count, 1009) % 4 > 0] = 1
    if name.endswith("halves"):
        indices[count // 2 :] = indices[: count // 2]
    ours = partial(lastbit.index_sum, x, indices, places)
    if width:
        return ours, partial(torch.ops.aten.embedding_dense_backward, x, indices, places, -1, False)
    return ours, lambda: x.new_zeros(places).index_add_(0, indices, x)


def _layer(device: Any, operand: Operand, row: Row, shape: Shape) -> tuple[list[Any], Any, Any]:
    """The operands, and both functions of them."""
    torch, name, ours = device.xp, row.function, getattr(lastbit, row.function)
    functional = torch.nn.functional
    if name == "attention":
        *heads, queries, keys, features = shape
        q, causal = operand((*heads, queries, features), TERMS), queries == keys
        k, v = (operand((*heads, keys, features), FACTORS) for _ in range(2))
        theirs = partial(functional.scaled_dot_product_attention, is_causal=causal)
        return [q, k, v], partial(ours, causal=causal), theirs
    x = operand(shape, MILD if row.backward else TERMS)
    if name == "cross_entropy":
        targets = _indices(device, *shape)
        return (
            [x],
            partial(ours, targets=targets),
            partial(functional.cross_entropy, target=targets),
        )
    if name.endswith("norm"):
        norm = partial(getattr(functional, name), eps=1e-5)
        return [x, operand(shape[-1:], MILD)], ours, lambda x, w: norm(x, w.shape, w)
    return [x], ours, partial(getattr(torch, name), dim=-1)


def _backward(device: Any, operand: Operand, function: Any, operands: list[Any]) -> Call:
    leaves = [each.detach().requires_grad_() for each in operands]
    y = function(*leaves)
    dy = operand(y.shape, TERMS) if y.ndim > 1 else device.xp.ones_like(y)
    return partial(device.xp.autograd.grad, y, leaves, dy, retain_graph=True)


def calls(device: Any, data: Data, row: Row, shape: Shape) -> tuple[Call, Call]:
    xp, name = device.xp, row.function

    def operand(shape: Shape, role: int) -> Any:
        return device.dense(data(shape, role, row.type), row.type)

    if name.startswith("index_sum"):
        return _by_index(device, operand, name, shape)
    if name in (*LAYERS, "attention"):
        operands, *functions = _layer(device, operand, row, shape)
        ours, theirs = (
            _backward(device, operand, each, operands) if row.backward else partial(each, *operands)
            for each in functions
        )
        return ours, theirs
    if name == "matmul":
        m, n, k = shape
        a, b = operand((m, k), TERMS), operand((n, k), FACTORS)
        wide = [device.dense(each, row.their_type or row.type) for each in (a, b)]
        return partial(lastbit.matmul, a, b.T), partial(xp.matmul, wide[0], wide[1].T)
    x = operand(shape, TERMS)
    if name == "dot":
        y = operand(shape, FACTORS)
        return partial(lastbit.dot, x, y), partial(xp.dot, x, y)
    if name == "cumsum":
        return partial(lastbit.cumsum, x, 0), partial(xp.cumsum, x, 0)
    axis = {"sum": [], "sum_rows": [1], "sum_columns": [0]}[name]
    return partial(lastbit.sum, x, *axis), partial(xp.sum, x, *axis)
