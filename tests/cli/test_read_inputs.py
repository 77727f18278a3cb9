"""lb_inputs_read: lists as people write them, and tensors."""

import subprocess
from math import inf, nan
from pathlib import Path

import numpy as np
import pytest
from tensors import save, tensor


@pytest.fixture
def read(lastbit, tmp_path):
    """The inputs in a file or in some contents, as an array of rows; or the refusal."""

    def run(source, arity=1, kind="f32", stdin=None):
        if isinstance(source, (str, bytes)):
            contents = source if isinstance(source, bytes) else source.encode()
            source = tmp_path / "list"
            source.write_bytes(contents)
        program = lastbit.path.parent.parent / "tests/bin/print_inputs"
        call = [program, source, kind, str(arity)]
        done = subprocess.run(call, capture_output=True, input=stdin, check=False, timeout=60)
        assert done.returncode in (0, 2), done.stderr
        if done.returncode:
            return done.stderr.decode(errors="replace")
        rows = done.stdout.decode().splitlines()
        return np.array([[float.fromhex(word) for word in row.split()] for row in rows])

    return run


def assert_reads(found, expected):
    assert not isinstance(found, str), found
    assert str(found.tolist()) == str(np.reshape(expected, (-1, found.shape[1])).tolist())


@pytest.mark.parametrize(
    "text",
    [
        "1.5\n-2\n1000\n",
        "1.5 -2\t1e3",
        "1.5,-2,1000,\n",
        "1.5; -2;\n\n1E+03",
        "+1.5f, -2.F, 1_000",
        "0x1.8p0f -0x1p1 bits:0x447a0000",
        "# title\n1.5 # one\n-2 // two\n/* three,\nfour */ 1000",
        "\ufeffx\r\n1.5\r\n\u22122\r\n\u00a01000\u00a0\r\n",
        "input value\r1.5\r\u20132\r1000",
        '"x"\n"1.5"\n\'-2\'\n\u201c1000\u201d',
        "x\r\n1.5\r\n-2\r\n1000".encode("utf-16"),
        b"\xfe\xff" + "1.5 \u22122 1000".encode("utf-16-be"),
        "Gr\u00f6\u00dfe\n1.5\n-2\n1000",
        "```json\n[1.5,-2,1000]\n```",
        "xs = [\n  1.5,\n  -2,  # why\n  1000,\n]",
        "array([ 1.5e+00, -2.0e+00,\n        1.0e+03], dtype=float32)",
        "tensor([1.5, -2., 1000.], device='cuda:0', grad_fn=<ExpBackward0>)",
        "[np.float32(1.5), -float('2'), float.fromhex('0x1.f4p9')]",
        "static const float xs[3] = {1.5f, -2.0f, 1e3f};",
        ',x,note\n0,1.5,"a, ""b"""\n,,\n1,-2,\n2,1000,it\'s (big)\n',
        "name;X;;\na;1,5;;\nb;-2;;\nc;1000;;\n",
        "Unnamed: 0,x,url\n0,1.5,a://b#c # d\n1,/* e */'-2',5\"\n2,1e3,\u201ca\u201d b",
        "x =\n\n  1.5  -2  1000#c",
        "x,max_error\n1.5,4\n-2,5\n1000,6",
        "x expected\n1.5 4\n-2 5\n1000 6",
    ],
)
def test_one_operand(read, text):
    assert_reads(read(text), [1.5, -2, 1000])


@pytest.mark.parametrize(
    "text",
    [
        "1,2\n3.5,-4\n",
        "1 2\n3.5\t-4",
        "1;2;\n3.5;-4;",
        "base,exponent\n1,2\n3.5,-4",
        "x y\n1, 2\n3.5, -4",
        "x\tname\ty\n1\t\t2\n3,5\ta b\t-4",
        '"x","y"\n"1","2"\n"3,5","-4"',
        "x, y\n(1, 2)\n(3.5, -4)",
        "[(1, 2), (3.5, -4)]",
        "[[ 1.   2. ]\n [ 3.5 -4. ]]",
        "[1 2; 3.5 -4]",
        "[(np.float32(1), float('2')),\n (3.5,\n -4)]",
    ],
)
def test_two_operands(read, text):
    assert_reads(read(text, 2), [1, 2, 3.5, -4])


def test_three_operands_and_special_values(read):
    text = "x,y,z\ninf,-Infinity,NaN\n-0,np.inf,-\u221e\n0e5,0x0p1,math.nan"
    assert_reads(read(text, 3), [inf, -inf, nan, -0.0, inf, -inf, 0, 0, nan])
    assert_reads(read("inf\n1"), [inf, 1])
    assert_reads(read("x;y\n1,234;0,5", 2, "f64"), [1.234, 0.5])


def test_values_are_rounded_once_to_the_type(read):
    assert_reads(read("1.00048828125000001", kind="f16"), [1 + 2**-10])
    assert_reads(read("0.1 0.5f 0x1.8f", kind="f64"), [0.1, 0.5, float.fromhex("0x1.8f")])
    assert "line 1: '0.1f' means one f64 with its suffix" in read("0.1f", kind="f64")
    assert "line 1: '1e99f' means one f64 with its suffix" in read("1e99f", kind="f64")
    assert "'70000' is too large for f16" in read("70000", kind="f16")


@pytest.mark.parametrize(
    ("text", "arity", "cause"),
    [
        ("1\n2,5\n", 1, "line 2: '2,5' may be one number or several"),
        ("x\n1,234.5", 1, "line 2: '1,234.5' may be one number"),
        ("1.234,5", 1, "may be one number"),
        ("1,5;2,5", 2, "'1,5' may be one number"),
        ("1 000", 1, "'1 000' may be one number"),
        ("1 234.5\n7", 1, "line 1: '1 234.5' may be one number"),
        ("1\u00a0234", 1, "is not a number"),
        ("1'234'567", 1, "is not a number"),
        ("x;y\n1,234;5", 2, "line 2: '1,234' may have a decimal comma or a thousands'"),
        ("x;y\n1.234;5,5", 2, "has a decimal comma, but line 2 has a point"),
        ("(1.5)", 1, "may be a negative number"),
        ("0x3f800000", 1, "is ambiguous; write bits:3f800000"),
        ("pi\n1", 1, "line 1: 'pi' may be a value"),
        ("HUGE_VAL\n1", 1, "line 1: 'HUGE_VAL' may be a value or a column's name"),
        ("c0490fdb\n1", 1, "line 1: 'c0490fdb' may be a value"),
        ("f32::MAX\n1", 1, "may be a value"),
        ("CUDART_INF_F,ffff\n1,2", 2, "may be a value"),
        ("Math.E\n1", 1, "may be a value"),
        ("sep=;\nx;y\n1;2", 2, "line 1: 'sep=' is out of place"),
        ("n = 2\n1\n2", 1, "line 1: 'n' is not a number"),
        ("x,y\n1,2'", 2, "line 2: '2'' is not a number"),
        ("x,y\r\n1,\u00f6".encode("cp1252"), 1, "line 2 is not text in UTF-8"),
        ("l.5\n1", 1, "line 1: 'l.5' is not a number"),
        ("sqrt(2)\n1", 1, "line 1: 'sqrt' is not a number"),
        ("title\nx\n1", 1, "line 2: 'x' is not a number"),
        ("1\n/* two\n3 */ 5%", 1, "line 3: '5%' is not a number"),
        ("1 \x1b[31m", 1, "'?' is not a number"),
        ("x,y\n#DIV/0!,2\n1,2", 2, "line 2: '#DIV/0!' is not a number"),
        ("1\n#N/A\n", 1, "line 2: '#N/A' is not a number"),
        ("1.#INF", 1, "is not a number"),
        ("- 1", 1, "'-' is not a number"),
        ("1e-50", 1, "is too small for f32"),
        ("[1, 2, ..., 9]", 1, "left out"),
        ("array([0.1], dtype=float16)", 1, "give the type as f16"),
        ("1,,2", 1, "has no value before it"),
        ("x,y\n1,\n", 2, "line 2: a value is missing"),
        ("x,y\n1,2,3\n", 2, "the row has 3 values, and the header on line 1 2"),
        ("1 2\n3\n", 2, "line 2: the row has 1 value, for 2 operands"),
        ("[1, 2, 3, 4]", 2, "the row has 4 values"),
        ("x = [1, 2]\ny = [3, 4]", 2, "line 2: 'y' is not a number"),
        ("a,b,c\n1,2,3", 2, "does not say which columns"),
        ("y,x\n1,2", 2, "order in doubt"),
        ("[1,\n2", 1, "line 1: '[' is never closed"),
        ("[1)", 1, "closes no bracket"),
        ("x,note\n1,/*", 1, "line 2: '/*' is never closed"),
        ("1 /* 2", 1, "'/*' is never closed"),
        ('"1\n2"', 1, "no closing quote"),
        ("# nothing\n", 1, "holds no inputs"),
        ("", 1, "holds no inputs"),
        ("1 2".encode("utf-16-le"), 1, "with a byte order mark"),
        pytest.param("[" * 65, 1, "limit of 64 nested", id="deep"),
        pytest.param("1" * 2001, 1, "limit of 2000 bytes", id="long"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused(read, text, arity, cause):
    assert cause in str(read(text, arity))


def test_pipes_and_limits(read, tmp_path):
    assert_reads(read(Path("-"), stdin=b"1 2"), [1.0, 2])
    assert "limit of 64 MiB" in read(Path("-"), stdin=b" " * (2**26 + 1))
    path = tmp_path / "huge"
    with path.open("wb") as file:
        file.truncate(2**36)
    assert "limit of 64 MiB" in read(path)
    with path.open("wb") as file:
        header = {"descr": "<f4", "fortran_order": False, "shape": (2**26 + 1,)}
        np.lib.format.write_array_header_1_0(file, header)
        file.truncate(file.tell() + 4 * (2**26 + 1))
    assert "over the limit of 67108864" in read(path)
    assert "holds no .safetensors file" in read(tmp_path)


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize(("dtype", "kind"), [("<f4", "f32"), (">f2", "f16"), (">f8", "f64")])
def test_npy(read, tmp_path, order, dtype, kind):
    values, path = tensor((4, 5, 3), order, dtype), tmp_path / "in.npy"
    np.save(path, values)
    assert_reads(read(path, 1, kind), values)
    assert_reads(read(path, 3, kind), values)
    assert "last axis must hold the 2 operands" in read(path, 2, kind)
    assert f"give the type as {kind}" in read(path, 1, "bf16")


def test_safetensors(read, tmp_path):
    x, y, path = tensor((3, 1)), tensor(2, seed=1), tmp_path / "in.safetensors"
    save(path, {"y": y, "x": x})
    assert_reads(read(path, 2), np.stack(np.broadcast_arrays(x, y), axis=-1))
    assert_reads(read(Path(f"{path}:y")), y)
    assert "has no tensor 'z'" in read(path, 3)
    save(path, {"a": x, "b": y})
    assert "name one of: a, b" in read(path)
