"""liblastbit as it was built, on every CPU path that runs here."""

import ctypes
import platform

import numpy as np
import pytest
from binary32 import ALL_FUNCTIONS, ARITY, CATALOG, F64_OPS, OPS, ROOT, SHORT_TYPES, Cases
from corpus import shared_inputs
from known import FAMILIES, members
from probing import HOST, MODES, Target
from vendor import SERVED, check_vendor, start_libm

SAMPLES = 30_000
MOST_CASES = 50_000
# Enough for probes/library.c to try every length in every place with every overlap.
FOR_PIECES = 56_000


@pytest.fixture
def corpus(reference):
    return lambda op, kind="f32": reference.corpus(op, SAMPLES, MOST_CASES, kind)


def test_edges_hard_inputs_and_samples(library, corpus):
    """With one 16-bit operand, that is every input."""
    for function in ALL_FUNCTIONS:
        library.check(corpus(*function))


@pytest.mark.parametrize("family", FAMILIES)
def test_known_results(library, family):
    for cases in members(family):
        library.check(cases)


@pytest.mark.on_request("LASTBIT_SHARED")
def test_published_hard_powers(library, reference):
    library.check(reference.solve("pow", *shared_inputs("pow")))


def test_any_length_alignment_and_overlap(library, corpus):
    """In full for one function of each shape, since the others share its loops."""
    for op, kind in ALL_FUNCTIONS:
        in_full = op in ("exp", "pow", "add", "fma") or op not in ARITY
        cases = corpus(op, kind)
        rows = np.arange(FOR_PIECES if in_full else 2000) % len(cases.x)
        library.check(cases.only(rows), ["pieces"])


def test_neighbours_that_are_alike(library, corpus):
    """Shuffled, nearly every vector has an edge in it. Sorted, most have none or nothing else."""
    for function in ALL_FUNCTIONS:
        cases = corpus(*function)
        library.check(cases.only(np.argsort(cases.x)), ["array"])


def test_thread_modes_change_nothing_and_are_left_as_found(library, corpus):
    if HOST not in MODES:
        pytest.skip(f"no such instruction set: the probe cannot set the modes on {HOST}")
    for function in ALL_FUNCTIONS:
        for modes in MODES[HOST]:
            library.check(corpus(*function).only(slice(3000)), modes=modes)


def usual_operands(ranges, kind, count):
    """Sizes from across each range of catalog/usual.tsv, from beside its ends, and from beyond."""
    random = np.random.default_rng(11)
    number, word = (np.float32, np.uint32) if kind == "f32" else (np.float64, np.uint64)
    for text in ranges:
        ends = text.lstrip("+").split("..")
        ends = [float(end[2:]) if end[:2] == "2^" else np.log2(float(end)) for end in ends]
        across = random.uniform(ends[0] - 1, ends[1] + 0.5, count)
        beside = random.choice(ends, count) + random.normal(0, 0.01, count)
        sizes = np.exp2(np.where(random.random(count) < 0.7, across, beside))
        yield (sizes * random.choice([1, 1, -1], count)).astype(number).view(word)


@pytest.mark.parametrize("mode", ["", "_fast"])
def test_usual_operands_meet_no_subnormal_and_raise_only_inexact(library, mode):
    """A scalar call takes them in the caller's modes, so anything else would trap here."""
    modes = [name for name in ("traps", "ftz", "upward") if name in library.modes]
    rows = (ROOT / "catalog/usual.tsv").read_text().splitlines()
    for name, *ranges in (row.split("\t") for row in rows if row[0] != "#"):
        op, kind = name.removesuffix("_fast").rsplit("_", 1)
        operands = list(usual_operands(ranges, kind, 20_000))
        right = library.results(f"{op}_{kind}{mode}", operands)
        for each in modes:
            got = library.results(f"{op}_{kind}{mode}", operands, "scalar", each)
            assert np.array_equal(got, right), (name, each, [x[got != right][0] for x in operands])


def test_vendor_mode_is_libm_in_any_modes(library, corpus, tmp_path):
    with start_libm(Target("gcc", ""), tmp_path) as libm:
        for function in SERVED:
            for modes in library.modes:
                count = 20_000 if modes == "default" else 1000
                check_vendor(library, libm, corpus(*function).only(slice(count)), modes)


@pytest.mark.long
def test_an_operation_has_all_of_its_f64_symbols_or_none(loaded):
    assert {"div", "rsqrt", "fma", "floordiv"} <= set(F64_OPS)
    assert "gelu" not in F64_OPS
    for op in OPS:
        names = [f"lb_{op}_f64{mode}" for mode in ("", "_vendor", "_fast")]
        found = {hasattr(loaded, name + form) for name in names for form in ("", "_array")}
        assert found == {op in F64_OPS}, op


@pytest.mark.parametrize("mode", ["_vendor", "_fast"])
def test_other_modes_in_f64_do_not_depend_on_place_or_thread_modes(library, corpus, mode):
    """Where fast mode has no form of its own it is exact mode."""
    for op in F64_OPS:
        cases = corpus(op, "f64").only(slice(2000))
        if mode == "_vendor" or "f64_fast" in CATALOG[op].parts:
            cases = cases._replace(right=library.results(cases.function + mode, cases.operands))
        library.check(cases, ["array", "pieces"], list(library.modes)[-1], mode)


@pytest.mark.long
def test_the_vendor_is_named(loaded):
    name, version = platform.libc_ver()
    if name != "glibc":
        pytest.skip("only glibc tells its version")
    provider = loaded.lb_vendor_provider
    provider.restype = ctypes.c_char_p
    assert provider().decode() == f"glibc {version}"


@pytest.mark.parametrize("mode", ["_vendor", "_fast"])
def test_other_modes_round_their_f32_result_once(library, corpus, mode):
    """Where fast mode has no form of its own it is exact mode, in each type."""
    for op in OPS:
        single = corpus(op).only(slice(4000))
        exact = np.array_equal(library.results(f"{op}_f32{mode}", single.operands), single.right)
        for kind in SHORT_TYPES:
            cases = corpus(op, kind).only(slice(4000))
            if not (exact and mode == "_fast"):
                # Widening bf16 leaves a signalling NaN as it is, and libm's pow can tell.
                wide = [
                    one << 16 if kind == "bf16" else library.results("f16_to_f32", [one])
                    for one in cases.operands
                ]
                result = library.results(f"{op}_f32{mode}", wide)
                cases = cases._replace(right=library.results(f"f32_to_{kind}", [result]))
            library.check(
                cases, ["array", "pieces"] + ["scalar"] * (mode == "_vendor"), suffix=mode
            )


def test_conversions_agree_with_numpy(library):
    """A judge besides the oracle. NumPy rounds a double to f16 once."""
    halves = np.arange(0x7C00, dtype=np.uint16).view(np.float16).astype(np.float64)
    ties = (halves + np.append(halves[1:], 65536)) / 2
    x = np.concatenate([halves, ties, np.nextafter(ties, 0), -np.nextafter(ties, np.inf)])
    with np.errstate(over="ignore"):
        for op, to, word in [("to_f16", np.float16, np.uint16), ("to_f32", np.float32, np.uint32)]:
            bits = x.view(np.uint64)
            library.check(Cases(op, bits, bits, x.astype(to).view(word), type="f64"))
