"""<lastbit/accumulator.h> on the host, under MPI and on devices, against MPFR."""

import ctypes
import os
import shutil
import subprocess
from ctypes import c_double, c_float, c_size_t, c_uint16, c_uint64, c_void_p
from pathlib import Path

import calls
import numpy as np
import pytest
import reference
import values
from calls import BUILD, ROOT
from values import DTYPES

pytestmark = pytest.mark.long

HERE = Path(__file__).parent
WORDS, RANKS = 138, 2**20
C_TYPES = {"f32": c_float, "f16": c_uint16, "bf16": c_uint16, "f64": c_double}
LINK = [f"-I{ROOT}/include", f"-L{BUILD}/lib", "-llastbit"]
LOADS = {**os.environ, "LD_LIBRARY_PATH": f"{BUILD}/lib"}
BIGGEST = np.finfo(np.float64).max


class Sum:
    def __init__(self, words=0):
        self.words = np.zeros(WORDS, np.int64) + words

    def call(self, name, *arguments, result=None):
        function = calls.library()[f"lb_accumulator_{name}"]
        function.restype = result
        return function(c_void_p(self.words.ctypes.data), *arguments)

    def add(self, *rows, array=True):
        type = values.type_of(rows[0])
        name = f"add{'_product' * (len(rows) - 1)}_{type}"
        rows = [np.ascontiguousarray(row) for row in rows]
        if array:
            pointers = [c_void_p(row.ctypes.data) for row in rows]
            self.call(f"{name}_array", c_size_t(len(rows[0])), *pointers)
        for terms in [] if array else zip(*rows):
            self.call(name, *(C_TYPES[type].from_buffer_copy(term) for term in terms))
        return self

    def merge(self, other):
        self.call("merge", c_void_p(other.words.ctypes.data))

    def round(self, type, divisor=None):
        words = [f"round_{type}"] if divisor is None else [f"quotient_{type}", c_uint64(divisor)]
        return np.array(self.call(*words, result=C_TYPES[type]), C_TYPES[type]).view(DTYPES[type])


@pytest.mark.parametrize("type", values.TYPES)
@pytest.mark.parametrize("kind", values.KINDS)
def test_any_split_gives_the_exact_sum(kind, type):
    rng = np.random.default_rng(1)
    for length in (0, 3, 40, 1500):
        x = values.KINDS[kind](rng, (length,), type)
        y = values.factors(kind, rng, (length,), type)
        cut = length * 3 // 4
        sums, dots = Sum().add(x[:cut], array=False), Sum().add(x[:cut], y[:cut], array=False)
        sums.merge(Sum().add(x[cut:]))
        dots = Sum(dots.words + Sum().add(x[cut:], y[cut:]).words)
        for to in values.TYPES:
            values.assert_same(sums.round(to), reference.sum(x, to=to), (length, to))
            values.assert_same(sums.round(to, length), reference.mean(x, to=to), (length, to))
            values.assert_same(dots.round(to), reference.dot(x, y, to=to), (length, to))


def test_types_mix():
    total = Sum()
    for type, term in zip(values.TYPES, (2.0**100, 2.0**-24, -(2.0**100), 2.0**-70)):
        total.add(values.narrow([term], type))
    assert total.round("f64") == 2.0**-24 + 2.0**-70


@pytest.mark.parametrize("sign", [1, -1])
def test_the_words_of_the_stated_ranks_add_up_again_and_again(sign):
    """Each term fills a word with ones, and the accumulators stop just short of a carry."""
    term = np.array([sign * (2.0**32 - 1)])
    total, terms = Sum(), 0
    for count in (1024, 1025, 1024):
        total.add(term.repeat(count), array=False)
        assert np.abs(total.words).max() <= 2**62 // RANKS
        total, terms = Sum(total.words * RANKS), (terms + count) * RANKS
        assert total.round("f64") == float(terms * int(term[0]))
    total.merge(total)
    assert total.round("f64", 2**63) == 2 * terms * int(term[0]) / 2**63


@pytest.mark.parametrize("sign", [1.0, -1.0])
def test_merging_never_wraps_around(sign):
    huge, opposite = (
        Sum().add(np.array([s * BIGGEST]), np.array([BIGGEST])) for s in (sign, -sign)
    )
    huge.add(np.array([2.0**-1074]))
    for _ in range(94):
        huge.merge(huge)
        opposite.merge(opposite)
    opposite.merge(huge)
    assert opposite.round("f64") == 2.0 ** (94 - 1074)
    for _ in range(200):
        huge.merge(huge)
        assert huge.round("f32") == sign * np.inf


def run(*command, **options):
    words = list(map(str, command))
    if not shutil.which(words[0]):
        pytest.skip(f"needs {words[0]}, which is not on PATH")
    return subprocess.run(words, stdout=subprocess.PIPE, check=True, timeout=200, **options).stdout


def printed(output):
    return np.array([float.fromhex(line.split()[-1]) for line in output.decode().splitlines()])


def hard_doubles(count):
    x = values.cancelling(np.random.default_rng(2), (count,), "f32").astype(np.float64)
    return np.concatenate([x, values.positive(np.random.default_rng(3), (count,), "f64")])


def test_mpi_gives_the_same_bits_from_any_number_of_ranks(tmp_path):
    x, program = hard_doubles(20001), tmp_path / "allreduce"
    x.tofile(tmp_path / "x.bin")
    source = ROOT / "examples/mpi/allreduce.c"
    run("mpicc", "-Wall", "-Wextra", "-Werror", "-Ofast", source, "-o", program, *LINK)
    right = np.array([reference.sum(x), reference.mean(x), reference.sum_squares(x)])
    assert x.sum() != right[0]
    here = "--host localhost --mca pml ob1 --mca btl self,vader --mca oob_tcp_if_include lo"
    mpirun = ["mpirun", "--allow-run-as-root", "--oversubscribe", *here.split()]
    for ranks in (1, 2, 5):
        command = [*mpirun, "-n", ranks, program, tmp_path / "x.bin"]
        values.assert_same(printed(run(*command, env=LOADS, input=b"")), right, ranks)


def assert_accumulates(program, folder, *options):
    rng = np.random.default_rng(4)
    files = [folder / f"{name}.npy" for name in "xyz"]
    for file in files:
        np.save(file, np.concatenate([make(rng, (99, 2), "f32") for make in values.KINDS.values()]))
    code = ["--include", HERE / "accumulating.h", "--impl=accumulated_fma(x, y, z)"]
    program("apply", "fma", *files, "-o", folder / "out.npy", *code, *options)
    x, y, z = (np.load(file)[..., None, None] for file in files)
    values.assert_same(np.load(folder / "out.npy"), reference.matmul(x, y, z)[..., 0, 0])


def test_a_caller_under_hostile_flags(lastbit, device, tmp_path):
    flags = "-Ofast" if device == "cpu" else "--use_fast_math"
    assert_accumulates(lastbit, tmp_path, f"--flags={flags}", "--device", device)


def test_opencl_under_hostile_flags(opencl, tmp_path):
    assert_accumulates(opencl, tmp_path, "--flags=-cl-fast-relaxed-math -cl-denorms-are-zero")


def test_nvrtc_compiles_it():
    compiler = shutil.which("nvcc")
    libraries = Path(compiler).resolve().parents[1].glob("lib*/libnvrtc.so.*") if compiler else []
    library = min(libraries, default=None)
    if not library:
        pytest.skip("needs NVRTC beside nvcc")
    source = (HERE / "accumulating.h").read_text().replace("static", "__device__") + (
        "__global__ void both(lb_accumulator *sums, float *x) {"
        "  lb_accumulator_merge_atomic(sums, sums + 1); *x = accumulated_fma(x[0], x[1], x[2]); }"
    )
    nvrtc, program = ctypes.CDLL(str(library)), c_void_p()
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), source.encode(), b"sum.cu", 0, None, None)
    options = (ctypes.c_char_p * 2)(LINK[0].encode(), b"--std=c++17")
    assert nvrtc.nvrtcCompileProgram(program, 2, options) == 0
    nvrtc.nvrtcDestroyProgram(ctypes.byref(program))


@pytest.mark.parametrize("side", ["host", pytest.param("device", marks=pytest.mark.gpu)])
def test_nvcc(side, tmp_path):
    x, program = hard_doubles(100001), tmp_path / "accumulate"
    flags = ["--use_fast_math", "-Werror=all-warnings", *["-arch=native"] * (side == "device")]
    run("nvcc", *flags, HERE / "accumulate.cu", "-o", program, *LINK)
    for terms in (x, -x, np.append(x, -np.inf)):
        right = np.array([reference.sum(terms), reference.sum_squares(terms)])
        values.assert_same(printed(run(program, side, input=terms.tobytes(), env=LOADS)), right)
