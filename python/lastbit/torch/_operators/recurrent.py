"""Recurrent layers by their plain formulas, in place of cuDNN, oneDNN and the fused cells.

A cell takes the input's product, the states, and the hidden weight and bias. Its gates are in the
working type, and the new states are rounded to the type of the products.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import linear

from ..._tensors import working_dtype
from .table import composite, floats, need

_States = Sequence[Tensor]
_Cell = Callable[[Tensor, _States, Tensor, Any], _States]


def _wide(x: Tensor) -> Tensor:
    return x.to(working_dtype(x.dtype))


def _lstm(given: Tensor, states: _States, weight: Tensor, bias: Any) -> _States:
    i, f, g, o = (_wide(given) + linear(states[0], weight, bias)).chunk(4, -1)
    c = f.sigmoid() * states[1] + i.sigmoid() * g.tanh()
    return (o.sigmoid() * c.tanh()).to(given.dtype), c.to(given.dtype)


def _gru(given: Tensor, states: _States, weight: Tensor, bias: Any) -> _States:
    xs, hs = (_wide(each).chunk(3, -1) for each in (given, linear(states[0], weight, bias)))
    r, z = (xs[0] + hs[0]).sigmoid(), (xs[1] + hs[1]).sigmoid()
    n = (xs[2] + r * hs[2]).tanh()
    return (((states[0] - n) * z + n).to(given.dtype),)


def _simple(activation: Any, given: Tensor, states: _States, weight: Tensor, bias: Any) -> _States:
    return (activation(_wide(given) + linear(states[0], weight, bias)).to(given.dtype),)


def _one_way(
    cell: _Cell, rows: Tensor, sizes: list[int], first: _States, weights: Any, backwards: bool
) -> tuple[Tensor, _States]:
    """`rows` has the inputs of each time in turn. The first sizes[t] sequences reach time t."""
    w_input, w_hidden, b_input, b_hidden, projection = weights
    products = linear(rows, w_input, b_input)
    states, outputs = [each.to(products.dtype) for each in first], []
    for given in products.split(sizes)[:: -1 if backwards else 1]:
        count = given.shape[0]
        is_whole = count == states[0].shape[0]
        h, *rest = cell(
            given, states if is_whole else [s[:count] for s in states], w_hidden, b_hidden
        )
        outputs.append(h if projection is None else linear(h, projection))
        new = [outputs[-1], *rest]
        states = new if is_whole else [torch.cat([a, b[count:]]) for a, b in zip(new, states)]
    return torch.cat(outputs[:: -1 if backwards else 1]), states


def _layers(cell: _Cell, rows: Tensor, sizes: list[int], hidden: Any, *options: Any) -> Any:
    parameters, has_biases, layers, dropout, training, both_ways = options
    first, ways = [hidden] if isinstance(hidden, Tensor) else hidden, 1 + both_ways
    need(floats(rows, *first, *parameters, mixed=True) and sizes and layers > 0)
    need(len(first) == 1 + (cell is _lstm))
    need(all(each.dim() == 3 and each.shape[:2] == (layers * ways, sizes[0]) for each in first))
    projects = first[0].shape[2] != first[-1].shape[2]
    each = 2 + 2 * has_biases + projects
    need(len(parameters) == each * layers * ways)
    last = []
    for layer in range(layers):
        outputs = []
        for at in range(layer * ways, (layer + 1) * ways):
            ours = parameters[at * each : (at + 1) * each]
            biases = ours[2:4] if has_biases else (None, None)
            weights = *ours[:2], *biases, ours[-1] if projects else None
            output, states = _one_way(
                cell, rows, sizes, [s[at] for s in first], weights, at % ways == 1
            )
            outputs.append(output)
            last.append(states)
        rows = torch.cat(outputs, 1) if both_ways else outputs[0]
        if training and dropout and layer < layers - 1:
            rows = torch.dropout(rows, dropout, True)
    return rows, *map(torch.stack, zip(*last))


def _padded(cell: _Cell, x: Tensor, hidden: Any, *options: Any) -> Any:
    *rest, batch_first = options
    need(x.dim() == 3)
    x = x.transpose(0, 1) if batch_first else x
    rows, *states = _layers(cell, x.flatten(0, 1), [x.shape[1]] * x.shape[0], hidden, *rest)
    y = rows.unflatten(0, x.shape[:2])
    return y.transpose(0, 1) if batch_first else y, *states


def _packed(cell: _Cell, rows: Tensor, sizes: Tensor, *arguments: Any) -> Any:
    need(rows.dim() == 2 and sizes.dim() == 1 and sizes.is_cpu)
    return _layers(cell, rows, sizes.tolist(), *arguments)


def _alone(cell: _Cell, gates: int, x: Tensor, hidden: Any, *weights: Any) -> Any:
    w_input, w_hidden, b_input, b_hidden = weights
    states = [hidden] if isinstance(hidden, Tensor) else hidden
    need(floats(x, *states, *weights) and len(states) == 1 + (cell is _lstm))
    need(x.dim() == w_hidden.dim() == 2 and w_input.shape == (w_hidden.shape[0], x.shape[1]))
    need(all(each.shape == (x.shape[0], w_hidden.shape[1]) for each in states))
    need(w_hidden.shape[0] == gates * w_hidden.shape[1])
    new = cell(linear(x, w_input, b_input), states, w_hidden, b_hidden)
    return tuple(new) if cell is _lstm else new[0]


# With the number of gates.
_CELLS: dict[str, tuple[_Cell, int]] = {
    "lstm": (_lstm, 4),
    "gru": (_gru, 3),
    "rnn_tanh": (functools.partial(_simple, torch.tanh), 1),
    "rnn_relu": (functools.partial(_simple, torch.relu), 1),
}
for _name, (_cell, _gates) in _CELLS.items():
    composite(f"{_name}.input")(functools.partial(_padded, _cell))
    composite(f"{_name}.data")(functools.partial(_packed, _cell))
    composite(f"{_name}_cell")(functools.partial(_alone, _cell, _gates))
