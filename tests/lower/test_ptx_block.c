/* Rewriting PTX that is written by hand, which needs no NVRTC. */
#include <stdio.h>
#include <stdlib.h>

#include "device/testing.h"
#include "emit/ptx_block.h"

#define KERNEL(body) ".visible .entry k() { .reg .f32 %f<9>; .reg .pred p;" body "}"

static lb_status rewrite(const char *text, char **block)
{
    lbi_ptx_module module;
    lb_status status = lbi_ptx_read(text, &module);
    if (status == LB_OK)
        status = lbi_ptx_block(&module, "k", (lbi_block_style){"$", .faithful = true}, block);
    lbi_ptx_free(&module);
    return status;
}

static void expect(const char *text, const char *part, bool present)
{
    char *block = NULL;
    assert_ok(rewrite(text, &block));
    if ((block && strstr(block, part)) != present)
        fail_msg("'%s' is %s:\n%s", part, present ? "missing" : "present", block);
    free(block);
}

static void names_and_returns_are_rewritten(void **state)
{
    (void)state;
    const char *text = ".const .f32 used = 0f3F800000; .const .f32 unused;" KERNEL(
        "$L1: ld.const.f32 %f1, [used]; /* ; */ @!p ret; mov.b32 lbi_operand0, %f1; bra $L1;");
    expect(text,
           "{\n.const .f32 lbi_used=0f3F800000;\n.reg .f32 lbi0_f<9>;\n.reg .pred lbi0n_p;\n"
           "lbi0n_SL1:\nld.const.f32 lbi0_f1,[lbi_used];\n@!lbi0n_p bra lbi0end;\n"
           "mov.b32 $0,lbi0_f1;\nbra lbi0n_SL1;\nlbi0end:\n}\n",
           true);
}

static void a_callee_uses_its_callers_parameters(void **state)
{
    (void)state;
    const char *text =
        ".func (.param .b64 r) f(.param .b32 a, .param .b32 b) { .reg .b16 h; .reg .b64 d;"
        "ld.param.s16 h, [b+2]; st.param.b64 [r], d; ret; }" KERNEL(
            ".param .b32 x; .param .b32 y; .param .b64 z; call.uni (z), f, (x, y);");
    expect(text, "shr.b32 lbi,lbi0n_y_w0,16; cvt.s16.s16 lbi1n_h,lbi;", true);
    expect(text, "mov.b64 {lbi0n_z_w0,lbi0n_z_w1},lbi;", true);
    expect(text, "bra lbi1end;", true);
}

static void a_vector_of_parameters_is_taken_apart(void **state)
{
    (void)state;
    const char *text = KERNEL(".param .align 4 .b8 z[16]; .reg .b32 a, b;"
                              "st.param.v2.b32 [z+8], {a, -1}; ld.param.v2.b32 {_, b}, [z];");
    expect(text, "mov.b32 lbi,lbi0n_a; mov.b32 lbi0n_z_w2,lbi;", true);
    expect(text, "1; mov.b32 lbi0n_z_w3,lbi;", true);
    expect(text, "mov.b32 lbi0n_b,lbi0n_z_w1;", true);
    expect(text, "lbi0n_z_w0", false);
}

static void products_are_fused_with_their_signs(void **state)
{
    (void)state;
#define PRODUCT "mul.f32 %f3, %f1, %f2;"
    expect(KERNEL(PRODUCT "sub.f32 %f5, %f3, %f4;"), "mov.f32 lbia,lbi0f3_1; neg.f32 lbic", true);
    expect(KERNEL(PRODUCT "sub.f32 %f5, %f4, %f3;"), "neg.f32 lbia,lbi0f3_1; mov.f32 lbic", true);
    expect(KERNEL(PRODUCT "neg.f32 %f6, %f3; sub.f32 %f5, %f4, %f6;"),
           "mov.f32 lbia,lbi0f3_1; mov.f32 lbic", true);
    expect(KERNEL(PRODUCT "add.f32 %f5, %f3, %f3;"), "fma", false);
    expect(KERNEL(PRODUCT "add.rn.f32 %f5, %f3, %f4;"), "fma", false);
    expect(KERNEL(PRODUCT "add.ftz.f32 %f5, %f3, %f4;"), "add.rn.ftz.f32", true);
    expect(KERNEL(PRODUCT "L: add.f32 %f5, %f3, %f4;"), "fma", false);
    expect(KERNEL(PRODUCT "{ .reg .f32 %f3; add.f32 %f5, %f3, %f4; }"), "fma", false);
}

static void the_unknown_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "a missing kernel"},
        {"#", "an unknown character"},
        {".shared .b32 s;", "an unknown declaration"},
        {".entry k() { ret", "no end"},
        {KERNEL(".maxnreg 3;"), "an unknown statement"},
        {KERNEL("@p;"), "an unknown statement"},
        {KERNEL("mov.f32 %f9, %f1;"), "no register"},
        {KERNEL("mul.f32x2 %f1, %f2, %f3;"), "with no rounding"},
        {KERNEL("exit;"), "the end of a thread"},
        {KERNEL("call g, ();"), "does not define"},
        {KERNEL("call k, ();"), "nest too deeply"},
        {".global .u64 t = k;" KERNEL("mov.u64 %f1, t;"), "a table of addresses"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char *block = NULL;
        assert_refused(rewrite(cases[i][0], &block), LB_ERROR_UNSUPPORTED, cases[i][1]);
        assert_null(block);
    }
}

static void every_truncation_is_refused(void **state)
{
    (void)state;
    static const char text[] = ".version 8.0 .func (.param .b32 r) f(.param .b32 a);" KERNEL(
        "L: @!p bra L; { .pragma \"nounroll\"; }");
    for (size_t length = 0; length + 1 < sizeof text; length++) {
        char *part = strndup(text, length);
        char *block = NULL;
        assert_int_equal(rewrite(part, &block), LB_ERROR_UNSUPPORTED);
        free(part);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(names_and_returns_are_rewritten),
                                       cmocka_unit_test(a_callee_uses_its_callers_parameters),
                                       cmocka_unit_test(a_vector_of_parameters_is_taken_apart),
                                       cmocka_unit_test(products_are_fused_with_their_signs),
                                       cmocka_unit_test(the_unknown_is_refused),
                                       cmocka_unit_test(every_truncation_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
