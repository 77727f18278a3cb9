"""Bad shapes, types, strides and contexts get an error that names the cause, and write nothing."""

import ctypes

import calls
import numpy as np
import pytest
from calls import Raw
from numpy.lib.stride_tricks import as_strided
from values import assert_same

pytestmark = pytest.mark.long

X = np.ones((3, 4), np.float32)
INDICES = Raw(np.zeros(3, np.int64))


def altered(**fields):
    view = calls.view_of(X)
    for name, value in fields.items():
        setattr(view, name, value)
    return ctypes.pointer(view)


# Each takes a result with the shape of X.
@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda out: ("lb_sum", None, out), "x is NULL"),
        (lambda out: ("lb_dot", X, None, out), "y is NULL"),
        (lambda out: ("lb_sum", X, None), "out is NULL"),
        (lambda out: ("lb_sum", altered(data=None), out), "data of x is NULL"),
        (lambda out: ("lb_sum", altered(type=4), out), "unknown type 4"),
        (lambda out: ("lb_sum", altered(rank=13), out), "13 axes"),
        (lambda out: ("lb_sum", altered(rank=-1), out), "-1 axes"),
        (lambda out: ("lb_sum", altered(shape=(3, -4)), out), "negative size"),
        (lambda out: ("lb_sum", altered(shape=(2**40, 2**40)), out), "too large"),
        (lambda out: ("lb_sum", altered(strides=(-(2**63), 1)), out), "too large"),
        (lambda out: ("lb_mean", X, out[:2]), r"out, \(2, 4\), does not fit \(3, 4\)"),
        (lambda out: ("lb_sum", X[0], out), "does not fit"),
        (lambda out: ("lb_sum", X, as_strided(out, strides=(4, 4))), "elements overlap"),
        (lambda out: ("lb_cumsum", X, 0, as_strided(out, strides=(0, 4))), "elements overlap"),
        (lambda out: ("lb_sum_squares", out, out[0]), "within the memory of x"),
        (lambda out: ("lb_dot", X, X.astype(np.float16), out), "y is f16, and must be f32"),
        (lambda out: ("lb_dot", X, X.T, out), "do not broadcast"),
        (lambda out: ("lb_cumsum", X, 2, out), "no axis 2"),
        (lambda out: ("lb_cumsum", X, -3, out), "no axis -3"),
        (lambda out: ("lb_cumsum", X, 0, out[:2]), "does not fit"),
        (lambda out: ("lb_cumsum", out, 0, out), "within the memory of x"),
        (lambda out: ("lb_index_sum", X, 0, None, None, out), "indices is NULL"),
        (lambda out: ("lb_index_sum", X, 0, INDICES, None, out[:0]), "out has none"),
        (lambda out: ("lb_index_sum", X, 0, INDICES, X.astype(float), out), "base is f64"),
        (lambda out: ("lb_index_sum", X, 0, INDICES, out[::-1], out), "memory of base"),
        (lambda out: ("lb_index_sum", X, 0, Raw(out), None, out), "memory of indices"),
        (lambda out: ("lb_matmul", X, X, None, out), "do not end in"),
        (lambda out: ("lb_matmul", X[0], X.T, None, out[:1, :3]), "do not end in"),
        (lambda out: ("lb_matmul", X, X.T.astype(float), None, out[:, :3]), "b is f64"),
        (lambda out: ("lb_matmul", X, X.T, X, out[:, :3]), r"bias, \(3, 4\), does not fit"),
        (lambda out: ("lb_matmul", np.stack([X, X]), X.T, None, out[:, :3]), "does not fit"),
        (lambda out: ("lb_matmul", out, X.T, None, out[:, :3]), "memory of a"),
        (lambda out: ("lb_matmul", X, X.T, out[0, :3], out[:, :3]), "memory of bias"),
    ],
)
def test_a_bad_call(call, cause, device):
    out = calls.blank(X.shape, "f32")
    function, *arguments = call(out)
    with pytest.raises(calls.Failure, match=f"{function}: .*{cause}") as caught:
        calls.Device(device).call(function, *arguments)
    assert caught.value.status == 1
    assert_same(out, calls.blank(X.shape, "f32"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"size": 0}, "size"),
        ({"estimate": 4}, "unknown estimate 4"),
        ({"stream": 1}, "no backend for a GPU"),
        ({"allocator": 8}, "an allocator, but no backend"),
        ({"workspace": 256, "workspace_bytes": 1}, r"must have \d+ bytes"),
        ({"workspace": 8, "workspace_bytes": 2**40}, "aligned to 256"),
    ],
)
def test_a_bad_context(fields, cause):
    cpu = calls.Device()
    for name, value in fields.items():
        setattr(cpu.context, name, value)
    with pytest.raises(calls.Failure, match=cause):
        cpu.sum(X)


def test_an_unknown_estimate_in_the_environment(monkeypatch):
    monkeypatch.setenv("LASTBIT_ESTIMATE", "floats")
    with pytest.raises(calls.Failure, match="LASTBIT_ESTIMATE is 'floats'"):
        calls.Device().sum(X)


@pytest.mark.parametrize("index", [-1, 3, 2**32, -(2**63)])
def test_an_index_outside_the_result(index, device):
    out = calls.blank(X.shape, "f32")
    if device == "cuda":
        assert np.isnan(calls.Device(device).index_sum(X, 0, [0, 1, index], 3, out=out)).all()
        return
    with pytest.raises(calls.Failure, match=str(index)):
        calls.Device().index_sum(X, 0, [0, 1, index], 3, out=out)
    assert_same(out, calls.blank(X.shape, "f32"))
