"""Single instructions and small schemes, written here in PTX and LLVM IR."""

import pytest
from scanning import module, scan, write

LOAD = "ld.global.f32 %x, [%p]; ld.global.f32 %y, [%p+4];"
NVIDIA, AMD = "nvptx64-nvidia-cuda", "amdgcn-amd-amdhsa"


def function(body, triple=NVIDIA):
    arguments = "float %x, float %y, double %d, i32 %n, <2 x float> %v"
    return f'target triple = "{triple}"\ndefine void @k({arguments}) {{\n{body}\nret void\n}}\n'


@pytest.fixture
def found(lastbit, tmp_path):
    def look(text):
        findings = scan(lastbit, write(tmp_path / "k", text))["findings"]
        return [(f["rule"], f["op"], f["type"], f["count"]) for f in findings]

    return look


TCGEN = "call void @llvm.nvvm.tcgen05.mma.shared{}(ptr %a, i64 %b, i64 %c, i32 1, i1 true, {})"
IN_TF32 = [
    module("mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 {%a,%b,%c,%d}, {%e,%f}, {%g};"),
    module("mma.sp.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%a,%b}, {%e}, {%g};"),
    module("wmma.mma.sync.aligned.row.col.m16n16k8.f32.tf32.tf32.f32 {%a,%b}, {%e}, {%g};"),
    module("wgmma.mma_async.sync.aligned.m64n8k8.f32.tf32.tf32 {%a,%b}, %e, %g, 1, 1, 1;"),
    module("@%p tcgen05.mma.cta_group::1.kind::tf32 [%a], %b, %c, %d, %q;"),
    module("cvt.rna.tf32.f32 %a, %x;"),
    function("%a = call i32 @llvm.nvvm.f2tf32.rna(float %x)"),
    function("%a = call {float, float} @llvm.nvvm.mma.m16n8k4.row.col.tf32(i32 %n, i32 %n)"),
    function("%a = call {float, float} @llvm.nvvm.wmma.m16n16k8.mma.row.row.tf32(i32 %n)"),
    function('%a = call i32 asm "cvt.rna.tf32.f32 $0, $1;", "=r,f"(float %x)'),
    function(TCGEN.format("", "/* kind=tf32 */ i32 1, i32 2, i32 0")),
    function(TCGEN.format(".disable_output_lane.cg1", "<4 x i32> zeroinitializer, i32 1, i32 0")),
    function("%a = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x8.xf32(<2 x float> %v)", AMD),
    function(
        '%a = call <4 x float> asm "v_mfma_f32_16x16x8_xf32 $0, $1", "=v,v"(<2 x float> %v)', AMD
    ),
]
NOT_IN_TF32 = [
    module("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%a,%b}, {%e}, {%g};"),
    module("wmma.load.a.sync.aligned.row.m16n16k8.tf32 {%a,%b}, [%p];"),
    module("tcgen05.mma.cta_group::1.kind::f16 [%a], %b, %c, %d, %q;"),
    function(TCGEN.format("", "i32 0, i32 1, i32 0")),
    function("%a = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y)", AMD),
    function("call void @mma_tf32(float %x)"),
]


@pytest.mark.parametrize("text", IN_TF32, ids=range(len(IN_TF32)))
def test_tf32(found, text):
    assert found(text) == [("tf32", "matmul", "f32", 1)]


@pytest.mark.parametrize("text", NOT_IN_TF32, ids=range(len(NOT_IN_TF32)))
def test_other_matrix_instructions(found, text):
    assert found(text) == []


TO_E4M3 = "mov.b32 %w, {%h, %h}; cvt.rn.satfinite.e4m3x2.f16x2 %b, %w;"
CONVERSIONS = {
    "truncated": ("cvt.rz.f16.f32 %h, %x;" + TO_E4M3, "f32"),
    "nearest": ("cvt.rn.f16.f32 %h, %x;" + TO_E4M3, "f32"),
    "pair": ("cvt.rz.f16x2.f32 %w, %x, %y; cvt.rn.satfinite.e5m2x2.f16x2 %b, %w;", "f32"),
    "in_integers": ("cvt.rz.f16.f32 %h, %x; and.b16 %a, %h, 0xfffe; add.u16 %b, %a, 0x80;", "f32"),
    "double": ("cvt.rz.f32.f64 %f, %d; cvt.rn.bf16.f32 %h, %f;", "f64"),
    "direct": ("cvt.rn.satfinite.e4m3x2.f32 %b, %x, %y;", None),
    "stored": ("cvt.rz.f16.f32 %h, %x; st.global.b16 [%p], %h;", None),
    "kept": ("cvt.rn.f16.f32 %h, %x; st.global.b16 [%p], %h;" + TO_E4M3, None),
    "both_directed": ("cvt.rz.f32.f64 %f, %d; cvt.rz.f16.f32 %h, %f;", None),
    "widened": ("cvt.f32.f16 %f, %g; cvt.rz.f16.f32 %h, %f;" + TO_E4M3, None),
    "odd_after": ("cvt.rz.f16.f32 %g, %x; or.b16 %h, %g, %inexact;" + TO_E4M3, None),
    "odd_before": ("or.b32 %f, %x, %y; cvt.rz.f16.f32 %h, %f;" + TO_E4M3, None),
}


@pytest.mark.parametrize("name", CONVERSIONS)
def test_conversions_that_round_twice(found, name):
    body, type = CONVERSIONS[name]
    assert found(module(LOAD + body)) == ([("double-rounding", "convert", type, 1)] if type else [])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("nvvm.ff2f16x2.rz", "nvvm.f16x2.to.e4m3x2.rn"),
        ("amdgcn.cvt.pkrtz", "amdgcn.cvt.scalef32.pk.fp8.f16"),
    ],
)
def test_intrinsics_that_round_twice(found, first, second):
    body = f"""%h = call <2 x half> @llvm.{first}(float %x, float %y)
               %b = call i16 @llvm.{second}(<2 x half> %h)"""
    assert found(function(body)) == [("double-rounding", "convert", "f32", 2)]


def test_an_exponential_that_exp2_scales_back(found):
    def exponential(argument, exponent):
        return module(f"""{LOAD} mul.f32 %t, %x, 1.442695; cvt.rni.f32.f32 %n, %t;
            fma.rn.f32 %r, %n, -0.693147, %x; mul.f32 %u, {argument}, 1.442695;
            ex2.approx.ftz.f32 %e, %u; ex2.approx.f32 %s, {exponent}; mul.f32 %z, %e, %s;""")

    assert found(exponential("%r", "%n")) == []
    assert found(exponential("%x", "%n")) == [("approximate-function", "exp", "f32", 1)]
    assert found(exponential("%r", "%y")) == [("approximate-function", "exp", "f32", 1)]


def test_logarithms_that_only_measure_a_gap_in_exponents(found):
    one = LOAD + "lg2.approx.f32 %a, %x; cvt.rzi.s32.f32 %i, %a;"
    other = "lg2.approx.f32 %b, %y; cvt.rzi.s32.f32 %j, %b;"
    assert found(module(one + other + "sub.s32 %k, %i, %j;")) == []
    assert found(module(one + "sub.s32 %k, %i, 1;")) == [("approximate-function", "log2", "f32", 1)]


@pytest.mark.parametrize(("lane", "count"), [(0, 0), (1, 1)])
def test_each_lane_of_a_vector_is_followed(found, lane, count):
    """The seed is refined only if the shuffle puts its own operand beside it."""
    body = f"""%x0 = extractelement <2 x float> %v, i64 0
        %r = call float @llvm.amdgcn.rcp.f32(float %x0)
        %a = insertelement <2 x float> <float 3.0, float poison>, float %r, i64 1
        %b = shufflevector <2 x float> poison, <2 x float> %v, <2 x i32> <i32 0, i32 {2 + lane}>
        %c = fmul <2 x float> %a, %b"""
    assert len(found(function(body, AMD))) == count


def test_flags_that_llvm_proved(found):
    call = "%b = call nnan ninf float @llvm.log.f32(float %a)"
    assert found(function("%a = fadd float %x, %y\n" + call)) == []
    assert found(function(call)) == [("fast-math", None, None, 1)]


def test_brackets_may_nest_without_end(found):
    assert found(function("%a = fadd " + "<2 x <" * 500_000)) == []
