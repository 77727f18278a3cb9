"""The functions on NumPy arrays: their values, and what they refuse."""

import ctypes
import inspect
import math
import pickle
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from operands import OUT_OF_RANGE, TYPES, assert_same, available, bits, dtype, operands, sample

import lastbit

pytestmark = pytest.mark.long

C = ctypes.CDLL(f"{lastbit.library_dir()}/liblastbit.so")
OPS = [name for name in lastbit.ops() if not name.startswith("to_")]
ONES = np.ones(3, np.float32)


def in_c(symbol, arrays, result_dtype):
    out = np.empty(arrays[0].shape, result_dtype)
    pointers = [ctypes.c_void_p(array.ctypes.data) for array in (*arrays, out)]
    C[symbol](ctypes.c_size_t(out.size), *pointers)
    return out


@pytest.mark.parametrize("mode", ["exact", "vendor", "fast"])
@pytest.mark.parametrize("type", [*TYPES, "f64"])
def test_each_function_is_the_c_function(type, mode):
    suffix = "" if mode == "exact" else f"_{mode}"
    for op in available(OPS, type):
        arrays = operands(op, type, 1001)
        right = in_c(f"lb_{op}_{type}{suffix}_array", arrays, dtype(type))
        for call in ("first", "learnt"):
            assert_same(getattr(lastbit, op)(*arrays, mode=mode), right, f"{op}, {call}")


@pytest.mark.parametrize("target", [*TYPES, "f64"])
@pytest.mark.parametrize("source", [*TYPES, "f64"])
def test_each_conversion_is_the_c_function(source, target):
    x, convert = sample(source, 1001), getattr(lastbit, f"to_{target}")
    if source == target:
        with pytest.raises(lastbit.Error, match=source):
            convert(x)
        return
    right = in_c(f"lb_{source}_to_{target}_array", [x], dtype(target))
    assert_same(convert(x), right)
    assert_same(convert(x[::-3]), right[::-3])


def test_results_that_going_through_a_wider_type_gets_wrong():
    assert bits(lastbit.log(np.float32(float.fromhex("0x1.827a74p-7")))) == 0xC08E158F
    x = np.uint16(0x1F79).view(np.float16)
    assert lastbit.exp(x) == np.float16(np.exp(np.float64(x))) != np.float16(np.exp(np.float32(x)))


def test_operands_keep_their_order():
    x, y, z = np.float32([[2], [3], [5]])
    assert (lastbit.pow(x, y), lastbit.pow(x, 3), lastbit.pow(2, y)) == (8, 8, 8)
    assert (lastbit.fma(x, y, z), lastbit.fma(2, 3, z)) == (11, 11)


@pytest.mark.parametrize(
    ("type", "number", "right"),
    [
        ("f32", 0.1, Fraction(13421773, 2**27)),
        ("f32", 1e-45, Fraction(1, 2**149)),
        ("f32", True, 1),
        # Just past a midpoint, and on it once rounded to the next wider type.
        ("f32", 2**60 + 2**36 + 1, 2**60 + 2**37),
        ("f32", -(2**60 + 2**36 + 1), -(2**60 + 2**37)),
        ("f32", -(2**60 + 2**36 - 1), -(2**60)),
        ("f32", 2**60 + 2**36, 2**60),
        ("f16", 1 + 2**-11 + 2**-40, 1 + 2**-10),
        ("bf16", 1 + 2**-8 + 2**-40, 1 + 2**-7),
        ("f16", 65519, 65504),
        ("f16", -np.inf, -np.inf),
        ("f64", 0.1, 0.1),
        ("f64", 2**60 + 2**7 + 1, 2**60 + 2**8),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_python_number_is_rounded_once_to_the_type_of_the_array(type, number, right):
    result = lastbit.div(number, np.ones(1, dtype(type)))
    assert result.dtype == dtype(type)
    assert float(result[0]) == right


@pytest.mark.parametrize(("type", "number", "nearest", "fate"), OUT_OF_RANGE)
def test_a_python_number_that_the_type_cannot_hold_is_refused(type, number, nearest, fate):
    one = np.ones(1, dtype(type))
    for sign in (1, -1):
        assert 0 < sign * float(lastbit.mul(one, sign * nearest)[0]) < math.inf
        for x, options in ((one, {}), (one[0], {}), (1, {"out": one}), (1, {"dtype": one.dtype})):
            with pytest.raises(lastbit.ArgumentError, match=f"{one.dtype}: it would become {fate}"):
                lastbit.div(x, sign * number, **options)


def test_a_conversion_rounds_a_number_once():
    assert lastbit.to_f32(2**60 + 2**36 + 1) == 2.0**60 + 2.0**37
    assert lastbit.to_f16(65536) == np.inf


def test_scalars_give_a_scalar_and_numbers_alone_take_the_type_of_out():
    for x in (np.float32(4), np.array(4, np.float32)):
        assert type(lastbit.sqrt(x)) is np.float32
        assert lastbit.sqrt(x) == 2
    assert lastbit.pow(2, 0.5, out=np.empty(2, np.float16)).tolist() == [1.4140625] * 2
    assert lastbit.to_f16(0.1) == np.float16(0.1)


def test_numbers_alone_and_lists_of_floats_are_f64():
    assert len(available(OPS, "f64")) >= 25
    for x in (1, 1.0, np.float64(1)):
        assert type(lastbit.exp(x)) is np.float64
        assert lastbit.exp(x) == float(sum(Fraction(1, math.factorial(k)) for k in range(30)))
    assert_same(lastbit.pow([0.9, 2.0], 100), np.array([float(Fraction(0.9) ** 100), 2.0**100]))
    assert lastbit.exp(1.0, out=np.empty(1, np.float32)) == lastbit.exp(np.float32(1))


def test_f64_takes_any_layout():
    x, y = operands("pow", "f64", 600)
    right = lastbit.pow(x, y)
    assert_same(lastbit.pow(x.astype(">f8")[::-3], y[::-3]), right[::-3])
    assert_same(lastbit.pow(x, y, out=x), right)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: lastbit.sinh(np.ones(3)), NotImplementedError, "f64.*np.float32"),
        (lambda: lastbit.sinh(1.0), NotImplementedError, "lone Python number"),
        (lambda: lastbit.sinh([1.0]), NotImplementedError, "a list"),
        (lambda: lastbit.exp(ONES * 1j), TypeError, "not complex"),
        (lambda: lastbit.exp(np.longdouble(1)), TypeError, "not float128"),
        (lambda: lastbit.exp(None), TypeError, "not object"),
        (lambda: lastbit.pow(ONES, np.float64(2)), TypeError, "float32 and float64"),
        (lambda: lastbit.pow(ONES, np.float16([2])), TypeError, "float32 and float16"),
        (lambda: lastbit.pow(ONES, ONES[:2]), ValueError, r"\(3,\) \(2,\)"),
        (lambda: lastbit.exp(ONES, mode="quick"), ValueError, "'quick'.*exact vendor fast"),
        (lambda: lastbit.exp(ONES, mode="exact\0"), ValueError, "NUL"),
        (lambda: lastbit.exp(ONES, mode=[]), ValueError, "must be a string"),
        (lambda: lastbit.exp(ONES, out=[0, 0, 0]), TypeError, "not list"),
        (lambda: lastbit.exp(ONES, out=np.ones(3)), TypeError, "out is float64"),
        (lambda: lastbit.exp(ONES, out=np.float32([0])), ValueError, r"output.*\(1,\)"),
        (lambda: lastbit.exp(ONES[None], out=ONES.copy()), ValueError, r"shape \(1,3\)"),
        (lambda: lastbit.exp(ONES, out=np.broadcast_to(ONES, 3)), ValueError, "read-only"),
    ],
)
def test_refusals_name_the_cause(call, error, cause):
    with pytest.raises(error, match=cause) as caught:
        call()
    assert isinstance(caught.value, lastbit.Error)
    assert type(pickle.loads(pickle.dumps(caught.value))) is caught.type


def test_the_functions_are_ordinary_members_of_the_package():
    for name, op in lastbit.ops().items():
        function = getattr(lastbit, name)
        assert name in set(dir(lastbit)) & set(lastbit.__all__)
        assert op.summary in function.__doc__
        options = ["mode", "out", "where", "dtype"]
        assert list(inspect.signature(function).parameters) == [*"xyz"[: op.arity], *options]
        assert pickle.loads(pickle.dumps(function)) is function
    assert not hasattr(lastbit, "expo")


def test_has():
    assert lastbit.has("exp", "bf16", "fast")
    assert not lastbit.has("expo")
    with pytest.raises(ValueError, match="unknown type 'float'"):
        lastbit.has("exp", "float")


def test_numpy_is_the_only_package_needed():
    script = """if True:
        import sys
        sys.modules.update(dict.fromkeys(["ml_dtypes", "torch", "triton", "tvm"]))
        import lastbit, numpy
        print(lastbit.sqrt(numpy.float16(4)))
        try:
            lastbit.to_bf16(1.0)
        except lastbit.UnsupportedError as error:
            print(error)
    """
    first, second = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert first == "2.0"
    assert "install the package ml_dtypes" in second
