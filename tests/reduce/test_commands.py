"""apply, check and bench on sums, products and layers."""

import os
from fractions import Fraction

import calls
import numpy as np
import pytest
import reference
import values
from layer_calls import Layers

pytestmark = pytest.mark.long

QUICK = ["--samples=12"]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(*arrays):
    names = [f"{name}.npy" for name in "xyzw"[: len(arrays)]]
    for name, array in zip(names, arrays):
        np.save(name, array)
    return names


def applied(program, op, arrays, *options):
    report = program.json("apply", op, *saved(*arrays), "-o", "out.npy", *options)
    result = np.load("out.npy")
    assert (report["op"], tuple(report["shape"])) == (op, result.shape)
    return result


def operands(*shapes, type="f32", kind=values.gaussian):
    return [kind(np.random.default_rng(i), shape, type) for i, shape in enumerate(shapes)]


X, ROW = operands((3, 5, 40), (40,), kind=values.cancelling)
A, B, BIAS = operands((2, 3, 40), (40, 6), (6,), type="f16")
SUMS = [
    ("sum", [X], [], lambda: reference.sum(X)),
    ("sum", [np.asfortranarray(X)], ["--axis=-1"], lambda: reference.sum(X, -1)),
    ("sum", [X[:, :0]], ["--axis=1"], lambda: reference.sum(X[:, :0], 1)),
    ("mean", [X.astype(">f4")], ["--axis", "0,2"], lambda: reference.mean(X, (0, 2))),
    ("sum_squares", [X], ["--result-type=f64"], lambda: reference.sum_squares(X, to="f64")),
    ("dot", [X, ROW], ["--axis=2", "--result-type=f64"], lambda: reference.dot(X, ROW, 2, "f64")),
    ("matmul", [A, B, BIAS], ["--result-type=f32"], lambda: reference.matmul(A, B, BIAS, "f32")),
    ("matmul", [A[0, 0], B], [], lambda: reference.matmul(A[0], B)[0]),
    ("matmul", [A, B[:, 0], BIAS[:3]], [], lambda: reference.matmul(A, B, BIAS[:3, None])[..., 0]),
]


@pytest.mark.parametrize(("op", "arrays", "options", "right"), SUMS)
def test_apply_and_then_check(lastbit, device, op, arrays, options, right):
    result = applied(lastbit, op, arrays, *options, "--device", device)
    values.assert_same(result, np.asarray(right()))
    check = ["check", op, "--inputs", ",".join(saved(*arrays)), *options]
    assert lastbit.json(*check, "--device", device)["passed"]
    [found] = lastbit.json(*check, "--result=out.npy")["results"]
    assert (found["judged"], found["exhaustive"]) == (result.size, True)
    assert found["max_ulp"] <= 0.5

    values.bits(result).reshape(-1)[-1:] += 3
    np.save("out.npy", result)
    [found] = lastbit.json(*check, "--result=out.npy", status=1)["results"]
    assert (found["wrong"]["count"], found["wrong"]["first"]["index"]) == (1, result.size - 1)
    assert 2.5 <= found["max_ulp"] <= 3.5
    lastbit(*check, "--result=out.npy", "--max-ulp=3.5")
    assert "FAIL" in lastbit(*check, "--result=out.npy", "--max-ulp=2.4", status=1).stdout


def test_cumsum(lastbit, device):
    result = applied(lastbit, "cumsum", [X], "--axis=1", "--device", device, "--threads=2")
    values.assert_same(result, reference.cumsum(X, 1))


def test_layers(lastbit, device):
    x, weight, bias = operands((4, 5, 6), (5, 6), (5, 6), type="f64")
    log_sum = np.log(np.exp(x).sum(1, keepdims=True))
    centred = x - x.mean((1, 2), keepdims=True)
    deviation = np.sqrt(x.var((1, 2), keepdims=True) + 0.5)
    for op, arrays, options, right in [
        ("softmax", [x], ["--axis=1"], np.exp(x - log_sum)),
        ("log_softmax", [x], ["--axis=-2"], x - log_sum),
        ("logsumexp", [x], ["--axis=1"], log_sum[:, 0]),
        ("rms_norm", [x], [], x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-5)),
        (
            "layer_norm",
            [x, weight, bias],
            ["--axis=1", "--eps=0.5"],
            centred / deviation * weight + bias,
        ),
    ]:
        result = applied(lastbit, op, arrays, *options, "--device", device)
        np.testing.assert_allclose(result, right, rtol=0, atol=1e-14)


@pytest.mark.parametrize("dtype", ["i8", ">i4", "u1"])
def test_index_sum(lastbit, device, dtype):
    indices, on = (np.arange(40) % 3).astype(dtype), ["--device", device]
    result = applied(lastbit, "index_sum", [X.T, indices], "--size=4", "--result-type=f64", *on)
    values.assert_same(result, reference.index_sum(X.T, 0, indices, 4, to="f64"))
    result = applied(lastbit, "index_sum", [X, indices, X[..., :7]], "--axis=-1", *on)
    values.assert_same(result, reference.index_sum(X, 2, indices, 7, X[..., :7]))


def test_cross_entropy(lastbit, device):
    (x, weight, dy), layers = operands((3, 5, 4), (5,), (3, 4)), Layers(calls.Device())
    targets = np.asfortranarray(np.arange(12, dtype=np.int8).reshape(3, 4) % 6 - 1)
    options = ["--axis=1", "--ignore-index=-1", "--label-smoothing=0.25", "--reduction=none"]
    result = applied(lastbit, "cross_entropy", [x, targets, weight], *options, "--device", device)
    right = layers.cross_entropy(x, targets, dy, 1, weight, 0.25, -1, "none")
    values.assert_same(result, right["y"])
    result = applied(lastbit, "cross_entropy", [x[0], np.arange(5) % 4], "--device", device)
    values.assert_same(result, layers.cross_entropy(x[0], np.arange(5) % 4, dy[0, 0, ...])["y"])


def test_attention(lastbit, device):
    q, k, v, dy, mask = operands((4, 3, 8), (2, 6, 8), (2, 6, 5), (4, 3, 5), (3, 6), type="f16")
    for masks, options in [
        ([], {"causal": True, "first_query": 2}),
        ([mask], {"scale": -0.5}),
        ([np.asfortranarray(mask > 0)], {"dropout": 0.5, "seed": 7}),
    ]:
        words = [f"--{name}={value}".replace("_", "-") for name, value in options.items()]
        words = [word.removesuffix("=True") for word in words]
        result = applied(lastbit, "attention", [q, k, v, *masks], *words, "--device", device)
        right = Layers(calls.Device()).attention(q, k, v, dy, *masks, **options)
        values.assert_same(result, right["y"])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("index_sum x.npy y.npy --size=2", "element 0 of 'y.npy' is -1, but there are 2 places"),
        ("cross_entropy x.npy y.npy", "is -1, but there are 2 classes"),
        ("cross_entropy x.npy z.npy --ignore-index=-1", "is 18446744073709551615, but"),
    ],
)
def test_a_bad_index_is_refused_on_each_device(lastbit, device, words, message):
    saved(X[0, :2, :2], np.int16([-1, 0]), np.uint64([0, 2**64 - 1]))
    assert message in lastbit.refuses("apply", *words.split(), "-o", "out.npy", "--device", device)


def test_a_safetensors_file_keeps_its_other_tensors(lastbit):
    [x] = saved(A)
    lastbit("apply", "to_bf16", x, "-o", "m.safetensors:w")
    report = lastbit.json("apply", "sum", "m.safetensors:w", "--axis=0", "-o", "m.safetensors:s")
    assert (report["result_type"], report["tensors_kept"]) == ("bf16", 1)
    lastbit("check", "sum", "--axis=0", "--inputs=m.safetensors:w", "--result=m.safetensors:s")
    again = lastbit.json("apply", "mul", "m.safetensors:s", 1, "-o", os.devnull)
    assert again["digest"] == report["digest"]


@pytest.mark.parametrize("type", values.TYPES)
def test_lastbit_passes_on_every_kind(lastbit, device, type):
    report = lastbit.json(
        "check", "sum", "dot", "matmul", "--type", type, "--device", device, *QUICK
    )
    assert len(report["results"]) == 9
    for found in report["results"]:
        assert found["judged"] >= 12
        assert found["max_ulp"] == 0.5 if found["kind"] == "tying" else 0 < found["max_ulp"] <= 0.5


def test_opencl(opencl):
    values.assert_same(applied(opencl, "mean", [X]), reference.mean(X))
    options = ["--result-type=f64", "--flags=-cl-fast-relaxed-math", "--kind=ill-conditioned"]
    assert opencl.json("check", "dot", *options, "--shape=1e5", "--samples=1")["passed"]
    assert "one whole sum" in opencl.refuses("apply", "sum", "x.npy", "--axis=0", "-o", "o.npy")
    assert "runs on cpu or cuda" in opencl.refuses("check", "matmul")


@pytest.mark.parametrize(
    "code",
    [
        ["sum", "--impl=native"],
        ["dot", "--lib=libblas.so.3:cblas_sdot"],
        ["dot", "--lib=libblas.so.3:cblas_ddot", "--type=f64"],
        ["matmul", "--lib=libblas.so.3:cblas_sgemm"],
        ["matmul", "--impl=native", "--type=f16", "--result-type=f32"],
        pytest.param(["dot", "--impl=native", "--device=cuda"], marks=pytest.mark.gpu),
        pytest.param(["matmul", "--impl=native", "--device=cuda"], marks=pytest.mark.gpu),
    ],
    ids=" ".join,
)
def test_other_code_is_close_until_terms_cancel(lastbit, code):
    shape = "--shape=3x200x5" if "matmul" in code else "--shape=200"
    ordinary, cancelling, tying = lastbit.json("check", *code, shape, *QUICK, status=1)["results"]
    assert 0.5 < ordinary["max_ulp"] < 1e4 < cancelling["max_ulp"]
    assert tying["wrong"]["count"]


def test_a_sum_in_doubles_fails_only_on_the_hard_kinds(lastbit, tmp_path):
    (tmp_path / "mine.h").write_text(
        "static float mine(size_t n, const float *x) {"
        "  double s = 0; while (n--) s += x[n]; return (float)s; }"
    )
    code = ["--include=mine.h", "--impl=mine(n, x)", "--shape=500", "--samples=60"]
    results = lastbit.json("check", "sum", *code, status=1)["results"]
    assert [found["passed"] for found in results] == [True, False, False]


def test_right_code_of_others_passes(lastbit):
    lastbit("check", "dot", f"--lib={calls.BUILD}/lib/liblastbit.so:lb_dot_f32", *QUICK)
    lastbit("check", "sum", "--impl=lb_sum_f64(n, x)", "--type=f64", *QUICK)
    statement = "for (size_t i = 0; i < m; i++) out[i] = lb_dot_f32(k, x + i * k, y)"
    lastbit("check", "matmul", f"--impl={statement}", "--shape=3x9x1", *QUICK)


def test_the_error_is_from_the_exact_value(lastbit):
    [x] = saved(np.float32([1, 2**-25, 2**-40]))
    [found] = lastbit.json("check", "sum", "--inputs", x, "--impl=1 + 0x1p-22", status=1)["results"]
    assert found["max_ulp"] == 2 - Fraction(1, 4) - Fraction(1, 2**17)


@pytest.mark.parametrize(
    ("terms", "result", "status"),
    [
        ([1, -1], -0.0, 0),
        ([np.inf, -np.inf], -np.nan, 0),
        ([1, 2], np.nan, 1),
        ([3e38] * 2, 3e38, 1),
    ],
)
def test_special_results(lastbit, terms, result, status):
    x, y = saved(np.float32(terms), np.float32(result))
    for limit in ([], ["--max-ulp=1e30"]):
        lastbit("check", "sum", "--inputs", x, "--result", y, *limit, status=status)


def test_a_sample_says_so(lastbit):
    check = ["check", "sum", "--inputs", *saved(X), "--axis=0"]
    assert "7, sampled from 200" in lastbit(*check, "--samples=7").stdout
    assert lastbit.json(*check, "--exhaustive")["results"][0]["judged"] == 200


def test_a_crash_is_a_finding(lastbit):
    report = lastbit.json("check", "dot", "--impl=(__builtin_trap(), 0)", status=1)
    assert (report["op"], report["crash"]["stage"]) == ("dot", "running")
    assert (
        "hung"
        in lastbit("check", "sum", "--impl=({ for (;;); 0; })", "--timeout=0.3", status=1).stdout
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("apply sum x.npy --axis=3", "has no axis 3"),
        ("apply sum x.npy --axis=0,-3", "named twice"),
        ("apply sum x.npy --axis=0,", "whole numbers"),
        ("apply cumsum x.npy --axis=0,1", "one axis"),
        ("apply sum x.npy --eps=1", "takes no eps"),
        ("apply sum x.npy --type=f64", "holds f32 values"),
        ("apply sum x.npy --mode=fast", "only the exact mode"),
        ("apply sum x.npy --result-type=bf16", "NumPy has no bf16"),
        ("apply sum x.npy x.npy", "at most 1 operand"),
        ("apply dot x.npy y.npy", "differ in type"),
        ("apply matmul x.npy x.npy", "do not end in"),
        ("apply exp x.npy --axis=0", "is for sums"),
        ("apply sum x.npy --causal", "no option of attention's"),
        ("apply index_sum x.npy x.npy", "must hold integers"),
        ("apply index_sum x.npy w.npy", "needs a size"),
        ("apply index_sum x.npy w.npy --size=-1", "whole number"),
        ("apply index_sum x.npy w.npy --size=2^62", "too large"),
        ("apply index_sum x.npy w.npy --size=9 --axis=1", "axis 1 of (3, 5, 40) needs (5,)"),
        ("apply cross_entropy x.npy w.npy", "needs (3, 5)"),
        ("apply cross_entropy x.npy w.npy --reduction=max", "mean, sum or none"),
        ("apply cross_entropy x.npy w.npy --ignore-index=1.5", "needs an integer"),
        ("apply attention x.npy x.npy", "at least 3 operands"),
        ("apply attention x.npy x.npy y.npy", "are not (batch, heads"),
        ("apply attention x.npy x.npy x.npy w.npy", "a mask must hold booleans"),
        ("apply attention x.npy x.npy x.npy --dropout=2", "from 0 to 1"),
        ("apply attention x.npy x.npy x.npy --scale=nan", "finite number"),
        ("check sum --inputs=z.npy --axis=1", "nothing to judge"),
        ("check sum --result=x.npy", "needs the inputs"),
        ("check sum --inputs=x.npy --result=y.npy", "name the axes"),
        ("check sum --inputs=x.npy --axis=0 --impl=native", "one whole sum"),
        ("check sum --samples=0", "at least 1"),
        ("check sum --range=0:1", "is for functions"),
        ("check sum --kind=odd", "ill-conditioned"),
        ("check sum exp", "not a sum"),
        ("check exp sum", "whole tensors"),
        ("check cumsum", "not cumsum"),
        ("check matmul --shape=5", "MxKxN"),
        ("check matmul --shape=2^40x2^40x1", "too large"),
        ("check dot --lib=libblas.so.3:cblas_sdot --type=f64", "that is cblas_ddot"),
        ("check dot --impl=w", "does not compile"),
        ("bench mean --impl=native", "sum, dot or matmul"),
        ("bench softmax --shape=5", "ROWSxLENGTH"),
    ],
)
def test_refusals(lastbit, words, message):
    saved(X, A, X[:0], np.arange(3))
    output = ["-o", "out.npy"] * words.startswith("apply")
    assert message in lastbit.refuses(*words.split(), *output)
    assert not os.path.exists("out.npy")


@pytest.mark.parametrize(("op", "shape"), [("dot", [1000]), ("matmul", [4, 50, 5])])
def test_bench(lastbit, device, op, shape):
    command = ["bench", op, "--shape", "x".join(map(str, shape)), "--device", device]
    rows = lastbit.json(*command)["results"]
    peers = ["loop", "cblas"] if device == "cpu" else ["cublas"]
    assert [row["contender"] for row in rows] == ["lastbit", *peers, "lastbit"]
    assert {row["terms"] for row in rows} == {1000}
    assert rows[1]["time_ratio"] == pytest.approx(rows[0]["seconds"] / rows[1]["seconds"])
    assert rows[-1]["inputs"] == "ill-conditioned"
    assert peers[0] in lastbit(*command, "--no-special").stdout


@pytest.mark.parametrize(
    ("op", "shape", "terms"),
    [("index_sum", "50x9x4", 450), ("cross_entropy", "4x50", 200), ("attention", "2x5x3", 300)],
)
def test_bench_without_peers(lastbit, device, op, shape, terms):
    rows = lastbit.json("bench", op, "--shape", shape, "--device", device)["results"]
    found = [(row["inputs"], row["terms"], "x".join(map(str, row["shape"]))) for row in rows]
    assert found == [("ordinary", terms, shape), ("ill-conditioned", terms, shape)]
