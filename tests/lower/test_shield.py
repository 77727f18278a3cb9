"""A vendor block has the arithmetic of an ordinary build, whatever flags and code surround it."""

import pytest
from catalogued import NATIVE, NATIVE_F64, ROOT, VENDOR_F64, Call, in_turn
from compiling import run
from lowering import BODIES, RefusedError, cuda_asm
from machine_code import arithmetic, build

pytestmark = pytest.mark.long
HOSTILE_FLAGS = [["--use_fast_math"], ["--fmad=false"]]


def kernel(name, statement, rounding, kind="float"):
    """Between a product and a sum, which ptxas fuses with anything that it may."""
    suffix, place = {"float": ("f32", "f"), "double": ("f64", "d")}[kind]
    return (
        f'extern "C" __global__ void {name}({kind} *p) {{\n'
        f"{kind} x = p[0], y = p[1], z = p[2], r;\n"
        f'asm("mul{rounding}.{suffix} %0, %0, %1;" : "+{place}"(x) : "{place}"(p[3]));\n'
        f"{statement}\n"
        f'asm("add{rounding}.{suffix} %0, %0, %1;" : "+{place}"(r) : "{place}"(p[4]));\n'
        "p[0] = r; }\n"
    )


def ordinary(folder, bodies, kind="float", *flags):
    text = "".join(
        kernel(f"k_{k}", f"r = [&] {{ {v} }}();", ".rn", kind) for k, v in bodies.items()
    )
    return {k: arithmetic(v) for k, v in build(folder / "plain.cu", text, *flags).items()}


def expect_alike(folder, expected, text):
    for flags in HOSTILE_FLAGS:
        for name, code in build(folder / "shielded.cu", text, *flags).items():
            assert arithmetic(code) == expected[name], (name, flags)
            assert len(expected[name]) >= 2


@pytest.mark.usefixtures("lowering")
def test_every_operation(emit, tmp_path):
    calls = in_turn(["f32"], "vendor")
    text = emit("cuda", calls) + "".join(
        kernel(f"k_{call.op}", f"r = {call.name}({', '.join('xyz'[: call.arity])});", "")
        for call in calls
    )
    expect_alike(tmp_path, ordinary(tmp_path, NATIVE), text)


def test_bodies(lowering, tmp_path):
    text = "".join(
        kernel(f"k_{name}", cuda_asm(lowering.body(body, 3), "r", "xyz", "f"), "")
        for name, body in BODIES.items()
    )
    expected = ordinary(tmp_path, BODIES)
    expect_alike(tmp_path, expected, text)
    # The comparison does see what ptxas fuses.
    unfused = ordinary(tmp_path, BODIES, "float", "-Xptxas", "--fmad=false")
    assert all(unfused[name] != expected[name] for name in ["k_first_operand", "k_two_readers"])


@pytest.mark.usefixtures("lowering")
def test_every_operation_in_f64(emit, tmp_path):
    expected = ordinary(tmp_path, NATIVE_F64, "double")
    # ptxas fuses nothing in pow. Unless told not to, it only computes two values twice.
    unfused = ordinary(tmp_path, {"pow": NATIVE_F64["pow"]}, "double", "-Xptxas", "--fmad=false")
    assert not unfused["k_pow"] - expected["k_pow"]
    assert all(opcode != "DFMA" for opcode, _, _ in expected["k_pow"] - unfused["k_pow"])
    text = emit("cuda", VENDOR_F64) + "".join(
        kernel(f"k_{c.op}", f"r = {c.name}({', '.join('xyz'[: c.arity])});", "", "double")
        for c in VENDOR_F64
    )
    expect_alike(tmp_path, expected | unfused, text)


def test_a_constant_operand_still_reaches_the_hardware(lowering, tmp_path):
    block = cuda_asm(lowering.op("exp2", mode="vendor"), "r", ["1.3f"], "f")
    code = build(tmp_path / "constant.cu", kernel("k", block, ""))["k"]
    assert any(opcode == "MUFU" for opcode, _, _ in arithmetic(code))


def test_a_constant_of_the_bodys_own_is_left_to_ptxas(lowering):
    """An ordinary build works out the base's reciprocal too."""
    blocks = [lowering.body(f"return powf({base}, x);", 2) for base in ("1.3f", "y")]
    assert [block.count("rcp.approx") for block in blocks] == [1, 1]
    assert ["lbizero" in block for block in blocks] == [False, True]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return x * y * 0.5f;", "write the first product as __fmul_rn"),
        ("return __fdividef(x, y);", "approximate quotient"),
        ("return __fdividef(x, y) + z;", "approximate quotient"),
        ("float p = x * y, q = x * z; return fmaxf(fmaxf(p - q, p - z), q - y);", "fuse either"),
        ("return x + threadIdx.x;", "no register, label or constant"),
        ('printf("%f", x); return x;', "cannot be lowered"),
        ("return w;", '"w" is undefined'),
        ("x + y;", "missing return"),
    ],
)
def test_what_cannot_be_kept_is_refused(lowering, body, message):
    with pytest.raises(RefusedError, match=message):
        lowering.body(body, 3)


def test_the_way_out_of_a_refusal_works(lowering):
    assert "mul.rn.f32" in lowering.body("return __fmul_rn(x, y) * 0.5f;", 2)


@pytest.mark.parametrize("first", [False, True], ids=["after", "before"])
def test_vendor_code_joins_the_header(first, lowering, emit, tmp_path):
    calls = [Call("exp", "f16", "vendor"), Call("exp", "f64", "vendor")]
    parts = ["#include <lastbit/lastbit.h>\n", emit("cuda", calls)]
    assert f'#define LB_VENDOR_PROVIDER "{lowering.text("lb_lowering_provider")}"' in parts[1]
    source = tmp_path / "both.cu"
    source.write_text(
        "".join(reversed(parts) if first else parts)
        + "__global__ void k(lb_f16 *p) { *p = lb_exp_f16_vendor(lb_sqrt_f16(*p)); }\n"
        + "__global__ void k(double *p) { *p = lb_exp_f64_vendor(lb_sqrt_f64(*p)); }\n"
    )
    flags = ["-Werror", "all-warnings", "-I", ROOT / "include", "-ptx", "-o", "-"]
    code = run("nvcc", *flags, source)
    assert "lbizero" in code
    assert "include_the_output_of" not in code
