"""Every operation on each OpenCL runtime, by include path, under each set of flags.

LASTBIT_OPENCL_LIBRARY names another runtime to test, by the library in its .icd file. The simulator
Oclgrind 21.10 also needs LASTBIT_OPENCL_STRIDE=101 to end in time, and
OCLGRIND_BUILD_OPTIONS='-cl-opt-disable -Dalways_inline=unused', because it cannot run the llvm.abs,
llvm.fshl and llvm.experimental.noalias.scope.decl that its own optimiser and inliner produce.
"""

import contextlib
import functools
import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from binary32 import (
    ARITY,
    CATALOG,
    CONVERSIONS,
    F64_FUNCTIONS,
    FUNCTIONS,
    OPS,
    ROOT,
    SHORT_TYPES,
    function_name,
    joined,
)
from corpus import shared_inputs
from known import all_known
from vendor import native, one_nan

pytestmark = pytest.mark.matrix

HOSTILE = [
    "-cl-fast-relaxed-math",
    "-cl-unsafe-math-optimizations",
    "-cl-mad-enable",
    "-cl-denorms-are-zero",
]
STRICT = "-DLB_STRICT_FLAGS"
WITHOUT_FP64 = f"{STRICT} -DLB_USE_FP64=0"
SINGLES = [(op, "f32") for op in OPS]
SHORTS = [(op, SHORT_TYPES[i % 2]) for i, op in enumerate(OPS)]
# Compiling takes the time, up to half a second for each function. So only one program has every
# operation, and there the 16-bit types take turns.
# Without LB_STRICT_FLAGS the source is the same under any flags.
PROGRAMS = {
    " ".join(HOSTILE): SINGLES + SHORTS + CONVERSIONS + F64_FUNCTIONS,
    STRICT: SINGLES + FUNCTIONS[len(OPS) :: 17] + F64_FUNCTIONS,
    WITHOUT_FP64: [(op, "f32") for op in OPS if "pairs" in CATALOG[op].parts] + F64_FUNCTIONS[::8],
    **{
        flags: SINGLES[i::21] + CONVERSIONS[i::12] + F64_FUNCTIONS[i::25]
        for i, flags in enumerate(["", *HOSTILE])
    },
}
# The slowest compiler gets only every fifth function.
STRIDES = {"rusticl": 5}
SAMPLES = 12_000
# A simulator has time for only a part of the cases.
CHOSEN = slice(None, None, int(os.environ.get("LASTBIT_OPENCL_STRIDE", "1")))
INCLUDE = f"-I {ROOT / 'include'}"

# A macro names the header, so that the runtime's compiler has to find it and not lbi_flatten.
KERNEL = """#define HEADER <lastbit/lastbit.h>
#include HEADER
#define GET_f32(i) as_float((uint)row[i])
#define GET_f16(i) ((lb_f16){(ushort)row[i]})
#define GET_bf16(i) ((lb_bf16){(ushort)row[i]})
#define GET_f64(i) as_double(row[i])
#define PUT_f32(value) row[0] = as_uint(value)
#define PUT_f16(value) row[0] = (value).bits
#define PUT_bf16(value) row[0] = (value).bits
#define PUT_f64(value) row[0] = as_ulong(value)
kernel void probe(ulong which, ulong count, global ulong *rows) {
  if (get_global_id(0) >= count) return;
  global ulong *row = rows + 3 * get_global_id(0);
  switch (which) { CASES }
}
"""


def program(statements):
    cases = (f"case {i}: {{ {statement}; break; }}\n" for i, statement in enumerate(statements))
    return KERNEL.replace("CASES", "".join(cases))


def call(op, kind, mode=""):
    operands = ", ".join(f"GET_{kind}({i})" for i in range(ARITY.get(op, 1)))
    result = kind if op in ARITY else op.removeprefix("to_")
    return f"PUT_{result}(lb_{function_name(op, kind)}{mode}({operands}))"


@pytest.fixture(scope="module")
def cases_of(reference):
    """A function's known results and its corpus, joined so that they take one launch."""

    def join(op, kind):
        known = [one for one in all_known() if (one.op, one.type) == (op, kind)]
        return joined([reference.corpus(op, SAMPLES, SAMPLES, kind), *known]).only(CHOSEN)

    return functools.cache(join)


@pytest.fixture(scope="module")
def probes(opencl, start_opencl):
    """For each set of flags, a probe and its functions. They compile side by side, which their
    first launch ends."""
    fp64 = opencl.info["fp64"]
    with contextlib.ExitStack() as running:

        def compiled(flags):
            functions = [one for one in PROGRAMS[flags] if fp64 or "f64" not in "".join(one)]
            stride = STRIDES.get(opencl.runtime, 1)
            first = functions.index(("pow", "f32")) % stride if flags == STRICT else 0
            functions = functions[first::stride]
            text = program(call(*function) for function in functions)
            probe = running.enter_context(start_opencl(f"{INCLUDE} {flags}", text))
            probe("", [0])
            return flags, (probe, functions)

        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            ready = dict(
                pool.map(compiled, [one for one in PROGRAMS if fp64 or one != WITHOUT_FP64])
            )
        yield ready


@pytest.mark.parametrize("flags", PROGRAMS)
def test_the_same_bits(probes, cases_of, flags):
    if flags not in probes:
        pytest.skip("no such instruction set: without fp64, LB_USE_FP64=0 changes nothing")
    probe, functions = probes[flags]
    for which, function in enumerate(functions):
        cases = cases_of(*function)
        cases.expect(probe("", *cases.operands, modes=which)[0])


@pytest.mark.on_request("LASTBIT_SHARED")
def test_published_hard_powers(probes, reference):
    cases = reference.solve("pow", *shared_inputs("pow")).only(CHOSEN)
    chosen = {flags: one for flags, one in probes.items() if ("pow", "f32") in one[1]}
    assert chosen
    for flags, (probe, functions) in chosen.items():
        which = functions.index(("pow", "f32"))
        cases.expect(probe("", *cases.operands, modes=which)[0], flags)


def test_f64_survives_single_precision_constants(opencl, start_opencl, cases_of):
    """NVIDIA's compiler uses the estimates without LB_STRICT_FLAGS, so no flag may harm them."""
    if not opencl.info["fp64"]:
        pytest.skip("no such instruction set: this runtime has no fp64")
    flags = f"{INCLUDE} -cl-single-precision-constant"
    cases = cases_of("exp", "f64")
    with start_opencl(flags, program(call("exp", "f64", mode) for mode in ("", "_fast"))) as probe:
        for which in (0, 1):
            cases.expect(probe("", *cases.operands, modes=which)[0])


def test_vendor_mode_in_f64_is_the_built_in(opencl, start_opencl, cases_of):
    if not opencl.info["fp64"]:
        pytest.skip("no such instruction set: this runtime has no fp64")
    operands = "double x = GET_f64(0), y = GET_f64(1)"
    unfused = f"{operands}; PUT_f64(lb_add_f64_vendor(lb_mul_f64_vendor(x, y), x))"
    pairs = {"mul": (unfused, f"{operands}; volatile double p = x * y; PUT_f64(p + x)")}
    for op in ["rsqrt", "mod"]:
        plain = f"{operands}; PUT_f64({native(op, 'f64', 'opencl')[1]})"
        pairs[op] = call(op, "f64", "_vendor"), plain
    with start_opencl(INCLUDE, program(one for pair in pairs.values() for one in pair)) as probe:
        for i, op in enumerate(pairs):
            cases = cases_of(op, "f64")
            got, right = (probe("", *cases.operands, modes=2 * i + k)[0] for k in (0, 1))
            cases._replace(right=one_nan(right, "f64")).expect(one_nan(got, "f64"), "(vendor)")


def test_vendor_mode_is_the_built_in(start_opencl, reference, cases_of):
    """For a function and a formula, and for a product that a sum must not absorb."""
    operands = "float x = GET_f32(0), y = GET_f32(1)"
    pairs = [
        (op, call(op, "f32", "_vendor"), f"{operands}; PUT_f32({native(op, 'f32', 'opencl')[1]})")
        for op in ["exp", "pow", "sigmoid"]
    ]
    unfused = f"{operands}; PUT_f32(lb_add_f32_vendor(lb_mul_f32_vendor(x, y), x))"
    pairs += [("mul", unfused, f"{operands}; volatile float p = x * y; PUT_f32(p + x)")]
    statements = [statement for _, *both in pairs for statement in both]
    statements += [call("exp", kind, "_vendor") for kind in SHORT_TYPES]
    with start_opencl(INCLUDE, program(statements)) as probe:
        for i, (op, *_) in enumerate(pairs):
            cases = cases_of(op, "f32")
            got, right = (one_nan(probe("", *cases.operands, modes=2 * i + k)[0]) for k in (0, 1))
            cases._replace(right=right).expect(got, "(vendor)")
        for which, kind in enumerate(SHORT_TYPES, 2 * len(pairs)):
            cases = cases_of("exp", kind)
            wide = reference.solve("to_f32", cases.x, cases.x, kind=kind).right
            result = probe("", wide, modes=0)[0].astype(np.uint32)
            cases = cases._replace(right=reference.solve(f"to_{kind}", result, result).right)
            cases.expect(probe("", cases.x, modes=which)[0], "(vendor)")


@pytest.mark.parametrize("flag", ["-cl-fast-relaxed-math", "-cl-finite-math-only"])
def test_vendor_mode_refuses_relaxed_flags(start_opencl, capfd, flag):
    probe = start_opencl(f"{INCLUDE} {flag}", program([call("exp", "f16", "_vendor")]))
    probe.process.communicate()
    assert probe.process.returncode == 1
    assert "vendor mode needs strict flags" in capfd.readouterr().err
