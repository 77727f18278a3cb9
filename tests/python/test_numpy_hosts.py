"""The functions on pandas, xarray and dask, which take a call over and call back."""

import numpy as np
import pytest
from operands import assert_same

import lastbit

pd = pytest.importorskip("pandas")
xr = pytest.importorskip("xarray")
da = pytest.importorskip("dask.array")

pytestmark = pytest.mark.long

X = np.random.default_rng(0).uniform(0.1, 9, 1000).astype(np.float32)
HOSTS = {
    "Series": pd.Series,
    "DataFrame": lambda x: pd.DataFrame({"a": x}),
    "nullable": lambda x: pd.Series(pd.array(x)),
    "DataArray": xr.DataArray,
    "dask": lambda x: da.from_array(x, chunks=300),
    "DataArray of dask": lambda x: xr.DataArray(da.from_array(x, chunks=300)),
}
hosts = pytest.mark.parametrize("host", HOSTS.values(), ids=HOSTS)


def values(result):
    return np.asarray(result).ravel()


def test_series_are_paired_by_label():
    s = pd.Series([1.0, 2.0, 4.0], index=list("abc"), name="s")
    pd.testing.assert_series_equal(lastbit.div(s, s[::-1]), np.divide(s, s[::-1]))
    pd.testing.assert_series_equal(lastbit.power(s[:2], s[1:]), np.power(s[:2], s[1:]))
    assert lastbit.div(s, s[::-1]).tolist() == [1, 1, 1]


def test_a_product_never_pairs_unlike_labels():
    frame = pd.DataFrame(X[:4].reshape(2, 2), index=["a", "b"], columns=["b", "dims"])
    array = xr.DataArray(frame.values, dims=("i", "j"), coords={"j": [5, 6]})
    for each in (frame, array):
        assert_same(lastbit.matmul(each, each.T), lastbit.matmul(frame.values, frame.values.T))
        for other in (each, each.T[::-1]):
            with pytest.raises(lastbit.ArgumentError, match="label them differently"):
                lastbit.matmul(each, other)


def test_xarray_pairs_by_dimension():
    a = xr.DataArray(X[:9].reshape(3, 3), dims=("i", "j"), coords={"i": [5, 6, 7]})
    xr.testing.assert_identical(lastbit.sub(a, a.T), np.subtract(a, a.T))
    assert not lastbit.sub(a, a.T).any()
    assert_same(lastbit.exp(xr.Dataset({"a": a})).a.values, lastbit.exp(a.values))


@hosts
@pytest.mark.parametrize("mode", ["exact", "fast"])
def test_the_bits_are_lastbits(host, mode):
    assert (lastbit.pow(X, 2.2, mode="fast") != lastbit.pow(X, 2.2)).any()
    result = lastbit.pow(host(X), 2.2, mode=mode)
    assert type(result) is type(host(X))
    assert_same(values(result), lastbit.pow(X, 2.2, mode=mode))
    assert_same(values(lastbit.exp(host(X), mode=mode)), lastbit.exp(X, mode=mode))


@hosts
@pytest.mark.parametrize("op", ["add", "sub", "mul", "div", "pow", "mod", "floordiv"])
def test_no_host_puts_numpys_function_in_the_place_of_ours(host, op):
    with pytest.raises(lastbit.ArgumentError, match="would become infinite"):
        values(getattr(lastbit, op)(host(X), 1e39))


@hosts
def test_dtype_is_not_a_cast_of_the_result(host):
    assert_same(values(lastbit.exp(host(X), dtype="f8")), lastbit.exp(X.astype("f8")))
    with pytest.raises(lastbit.OperandTypeError, match="would round"):
        values(lastbit.exp(host(X), dtype="f2"))


@hosts
def test_integers(host):
    assert_same(values(lastbit.sqrt(host(np.arange(9)))), np.sqrt(np.arange(9.0)))
    with pytest.raises(lastbit.ArgumentError, match="exactly"):
        values(lastbit.sqrt(host(np.array([2**53 + 1]))))


@pytest.mark.parametrize(("host", "room"), [(pd.Series, np.array), (HOSTS["dask"], HOSTS["dask"])])
def test_out_and_where(host, room):
    out = room(np.zeros_like(X))
    lastbit.exp(host(X), out=out, where=X > 3)
    assert_same(values(out), np.where(X > 3, lastbit.exp(X), 0))
    with pytest.raises(lastbit.OperandTypeError, match="out is float32"):
        lastbit.exp(host(X.astype("f8")), out=out)


def test_series_apply_and_reduce():
    assert_same(values(pd.Series(X).apply(lastbit.exp)), lastbit.exp(X))
    assert lastbit.add.reduce(pd.Series(X)) == lastbit.add.accumulate(X)[-1]


def test_dask_is_lazy_and_tells_the_modes_apart_in_other_processes():
    x = da.from_array(X, chunks=500)
    lazy = [lastbit.pow.outer(x, x[:3], mode=mode) for mode in ("exact", "fast")]
    assert all(isinstance(each, da.Array) for each in lazy)
    exact, fast = da.compute(*lazy, scheduler="processes", num_workers=1)
    assert_same(exact, lastbit.pow.outer(X, X[:3]))
    assert_same(fast, lastbit.pow.outer(X, X[:3], mode="fast"))
