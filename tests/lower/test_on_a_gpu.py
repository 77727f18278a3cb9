"""On a GPU, lowered code built with --use_fast_math gives the bits of an ordinary build.

One-operand f32 functions meet all 2^32 inputs, those of f64 2^26, and the others 2^28.
"""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from catalogued import (
    ARITY,
    CONVERSIONS,
    EXACT_F64,
    FAST_F64,
    NATIVE,
    NATIVE_F64,
    ROOT,
    SHORT_TYPES,
    VENDOR_F64,
    Call,
    in_turn,
)
from compiling import HERE, run
from lowering import BODIES, Lowering, cuda_asm

pytestmark = pytest.mark.gpu
FAST_MATH = ["--use_fast_math"]
FROM_WORD = {
    "f32": "__uint_as_float((unsigned){})",
    "f64": "__longlong_as_double((long long){})",
    "f16": "__half2float(__ushort_as_half((unsigned short){}))",
    "bf16": "__bfloat162float(__ushort_as_bfloat16((unsigned short){}))",
}
TO_WORD = {
    "f32": "__float_as_uint({})",
    "f64": "(word)__double_as_longlong({})",
    "f16": "__half_as_ushort(__float2half_rn({}))",
    "bf16": "__bfloat16_as_ushort(__float2bfloat16_rn({}))",
}


def case(name, statements):
    arrays = ", ".join(f"const word (&{operand}s)[4]" for operand in "xyz")
    return f"__device__ void {name}({arrays}, word (&out)[4])\n{{\n{statements}\n}}\n"


def by_body(body, type_name="f32", after=""):
    """`after` may change the result r."""
    operands = "".join(f"auto {k} = {FROM_WORD[type_name].format(f'{k}s[i]')};" for k in "xyz")
    result = TO_WORD[type_name].format("r")
    work = f"{operands} auto r = [&] {{ {body} }}(); {after} out[i] = {result};"
    return f"for (int i = 0; i < 4; i++) {{ {work} }}"


def by_block(block, arity, operand_type, result_type):
    kinds = {True: ("word", "l"), False: ("unsigned", "r")}
    operand, operand_place = kinds[operand_type == "f64"]
    result, result_place = kinds[result_type == "f64"]
    operands = [f"({operand}){k}s[{i}]" for k in "xyz"[:arity] for i in range(4)]
    statement = cuda_asm(block, [f"r[{i}]" for i in range(4)], operands, operand_place)
    statement = statement.replace(f'"={operand_place}"', f'"={result_place}"')
    return f"{result} r[4];\n{statement}\nfor (int i = 0; i < 4; i++) out[i] = r[i];"


def by_header(call):
    """The function on bits that <lastbit/lastbit.h> wraps."""
    name = call.name.replace("lb_", "lbi_") + (
        "_exact" if call.op in ARITY and call.mode == "exact" else ""
    )
    mask = {"f32": "0xffffffffU", "f64": "~0ULL"}.get(call.type, "0xffffU")
    arguments = ", ".join(f"{k}s[i] & {mask}" for k in "xyz"[: call.arity])
    loop = f"for (int i = 0; i < 4; i++) out[i] = {name}({arguments});"
    return f"#ifdef __CUDA_ARCH__\n{loop}\n#endif"


def size(call):
    return 32 if call.arity == 1 and call.type == "f32" else 28


def digests(folder, head, cases, flags):
    """`cases` maps each name to its size and its statements. Programs are built side by side."""
    names = list(cases)
    jobs = min(len(names), os.cpu_count())

    def job(number):
        share = {f"case_{name}": cases[name] for name in names[number::jobs]}
        place = folder / f"{len(flags)}_{number}"
        place.mkdir(parents=True)
        rows = " ".join(f"X({name}, {bits})" for name, (bits, _) in share.items())
        functions = "".join(case(name, statements) for name, (_, statements) in share.items())
        (place / "cases.h").write_text(f"{head}\n{functions}#define CASES(X) {rows}\n")
        options = ["-arch=native", "-w", "-I", place, "-I", ROOT / "include", *flags]
        run("nvcc", *options, HERE / "digests.cu", "-o", place / "run")
        return run(str(place / "run")).splitlines()

    with ThreadPoolExecutor(jobs) as pool:
        found = dict(line.split() for lines in pool.map(job, range(jobs)) for line in lines)
    assert len(found) == len(names)
    return found


@pytest.fixture
def native_lowering(lastbit):
    architecture = lastbit.json("devices", "--device=cuda")["devices"][0]["architecture"]
    return Lowering(lastbit.path.parent.parent / "lib/liblastbit-tools.so", architecture)


def test_vendor_functions(emit, tmp_path):
    """Also beside a sum that ptxas may fuse with anything."""
    calls = in_turn(["f32"], "vendor")

    def cases(body_of, rounding):
        add = f'asm("add{rounding}.f32 %0, %0, 0f3E99999A;" : "+f"(r));'
        alone = {c.op: (size(c), by_body(body_of(c))) for c in calls}
        return alone | {f"{c.op}_sum": (24, by_body(body_of(c), after=add)) for c in calls}

    plain = cases(lambda call: NATIVE[call.op], ".rn")
    ours = cases(lambda call: f"return {call.name}({', '.join('xyz'[: call.arity])});", "")
    expected = digests(tmp_path / "plain", "", plain, [])
    assert digests(tmp_path / "ours", emit("cuda", calls), ours, FAST_MATH) == expected
    # The digests do tell two functions apart.
    loose = digests(tmp_path / "plain", "", {"exp": plain["exp"]}, FAST_MATH)
    assert loose["case_exp"] != expected["case_exp"]


def test_vendor_blocks(native_lowering, tmp_path):
    plain, ours = {}, {}
    bodies = [(name, body, "f32") for name, body in BODIES.items()]
    for name, body, kind in [
        *bodies,
        ("pow", "return pow(x, y);", "f64"),
        ("sin", "return sin(x);", "f64"),
    ]:
        plain[name] = 28, by_body(body, kind)
        ours[name] = 28, by_block(native_lowering.body(body, 3, kind, 4), 3, kind, kind)
    for call in in_turn(["f32", *SHORT_TYPES], "vendor"):
        plain[call.name] = size(call), by_body(NATIVE[call.op], call.type)
        block = native_lowering.op(*call, 4)
        ours[call.name] = size(call), by_block(block, call.arity, call.type, call.type)
    head = "#include <cuda_bf16.h>\n#include <cuda_fp16.h>"
    assert digests(tmp_path, "", ours, FAST_MATH) == digests(tmp_path, head, plain, [])


def test_exact_and_fast_blocks(native_lowering, tmp_path):
    calls = [*in_turn(["f32"], "exact"), *in_turn(SHORT_TYPES, "exact"), *CONVERSIONS]
    calls += [Call(op, kind, "fast") for op in ["exp", "pow", "erf"] for kind in ["f32", "bf16"]]
    plain = {call.name: (size(call), by_header(call)) for call in calls}
    ours = {
        c.name: (size(c), by_block(native_lowering.op(*c, 4), c.arity, c.type, c.result))
        for c in calls
    }
    head = "#include <lastbit/lastbit.h>"
    assert digests(tmp_path, "", ours, FAST_MATH) == digests(tmp_path, head, plain, [])


@pytest.mark.parametrize("calls", [EXACT_F64, FAST_F64, VENDOR_F64], ids=lambda c: c[0].mode)
def test_f64_functions_and_blocks(calls, emit, native_lowering, tmp_path):
    def cases(statements_of):
        # Only exact mode promises which NaN.
        any_nan = "for (int i = 0; i < 4; i++) out[i] = out[i] << 1 > 0x7ffULL << 53 ? 1 : out[i];"
        return {c.name: (26, statements_of(c) + any_nan * (c.mode != "exact")) for c in calls}

    by_name = cases(lambda c: by_body(f"return {c.name}({', '.join('xyz'[: c.arity])});", "f64"))
    if calls is VENDOR_F64:
        expected = digests(tmp_path, "", cases(lambda c: by_body(NATIVE_F64[c.op], "f64")), [])
    else:
        expected = digests(tmp_path, "#include <lastbit/lastbit.h>", by_name, [])
    assert digests(tmp_path / "emitted", emit("cuda", calls), by_name, FAST_MATH) == expected
    blocks = cases(lambda c: by_block(native_lowering.op(*c, 4), c.arity, "f64", "f64"))
    assert digests(tmp_path / "blocks", "", blocks, FAST_MATH) == expected
