#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "compile/flatten.h"

#define GUARDED(name, body) "#ifndef " name "\n#define " name "\n" body "#endif\n"
#define A GUARDED("A", "a\n")
#define B GUARDED("B", A "b\n")

static const lbi_text_file headers[] = {
    {"a.h", A},
    {"b.h", GUARDED("B", "#include <a.h>\nb\n")},
    {"default.h", "#ifndef N\n#define N 1\n#include <a.h>\n#endif\n"},
    {"loop.h", "#include \"loop.h\"\nloop"},
    {NULL, NULL}};

static void expect(lb_target target, const char *text, const char *expected)
{
    char *flat = NULL;
    assert_int_equal(lbi_flatten(text, headers, target, &flat), LB_OK);
    assert_string_equal(flat, expected);
    free(flat);
}

static void expect_unchanged(const char *text)
{
    expect(LB_TARGET_C, text, text);
}

static void a_file_appears_once(void **state)
{
    (void)state;
    expect(LB_TARGET_C, "#include <b.h>\n  # include \"a.h\"\nend", B "end\n");
    expect(LB_TARGET_C, "#include <a.h>\n#if X\n#include <a.h>\n#endif\n", A "#if X\n#endif\n");
    expect(LB_TARGET_C, "#include <loop.h>\nend\n", "loop\nend\n");
}

static void a_file_returns_after_its_branch(void **state)
{
    (void)state;
    expect(LB_TARGET_C, "#if X\n#include <b.h>\n#else\n#include <a.h>\n#endif\n#include <a.h>\n",
           "#if X\n" B "#else\n" A "#endif\n" A);
    expect(LB_TARGET_C, "#include <default.h>\n#include <a.h>\n",
           "#ifndef N\n#define N 1\n" A "#endif\n" A);
}

static void only_our_headers_lose_their_comments(void **state)
{
    (void)state;
    char *flat = NULL;
    const char *text = "#include <lastbit/kernel/stages/operands.h>\nend  /* kept */\n";
    assert_int_equal(lbi_flatten(text, headers, LB_TARGET_C, &flat), LB_OK);
    assert_non_null(strstr(flat, "\n#define LBI_FOR_2(f) f(x); f(y)\n"));
    assert_string_equal(strstr(flat, "  /*"), "  /* kept */\n");
    assert_ptr_equal(strstr(flat, "/*"), strstr(flat, "/* kept"));
    free(flat);
}

#define IF_WIDE(body) "#if LBI_HAS_WIDE\n" body "#endif\n"

static void fp64_branches_share_their_files(void **state)
{
    (void)state;
    const char *text = IF_WIDE("#include <a.h>\n") IF_WIDE("#include <b.h>\n") "#include <a.h>\n";
    expect(LB_TARGET_OPENCL, text, IF_WIDE(A) IF_WIDE(GUARDED("B", "b\n")) A);
    expect(LB_TARGET_OPENCL,
           "#if X\n" IF_WIDE("#include <a.h>\n") "#endif\n" IF_WIDE("#include <a.h>\n"),
           "#if X\n" IF_WIDE(A) "#endif\n" IF_WIDE(A));
    expect(LB_TARGET_OPENCL, IF_WIDE("#else\n#include <a.h>\n") IF_WIDE("#include <a.h>\n"),
           IF_WIDE("#else\n" A) IF_WIDE(A));
}

static void the_target_settles_branches(void **state)
{
    (void)state;
    const char *text = "#if defined(__CUDACC__) && !defined __OPENCL_VERSION__ /* why */\ncuda\n"
                       "#elif (X || Y) && \\\n Z\nx\n"
                       "#elif X && defined(LBI_SIMD) || defined(__OPENCL_C_VERSION__)\n"
                       "#ifdef Y\nopencl\n#endif\n"
                       "#else\nc\n#endif\n";
    expect(LB_TARGET_CUDA, text, "cuda\n");
    expect(LB_TARGET_C, text, "#if (X || Y) && \\\n Z\nx\n#else\nc\n#endif\n");
    expect(LB_TARGET_OPENCL, text,
           "#if (X || Y) && \\\n Z\nx\n#else\n#ifdef Y\nopencl\n#endif\n#endif\n");
}

#define IF(condition) "#if " condition "\nyes\n#else\nno\n#endif\n"
#define SETTLES(before, condition, branch) expect(LB_TARGET_C, before IF(condition), before branch)
#define PERHAPS(text) "#if X\n" text "#endif\n"

static void our_definitions_settle_branches(void **state)
{
    (void)state;
    SETTLES("#define LBI_A 4\n", "LBI_A == 4 && defined LBI_A", "yes\n");
    SETTLES("#define LBI_A 0\n#define LBI_B (LBI_A && X)\n", "!(LBI_B || LBI_A)", "yes\n");
    SETTLES("#define LBI_A 1\n#undef LBI_A\n", "LBI_A || defined(LBI_A)", "no\n");
    SETTLES(PERHAPS("#define LBI_A 0\n"), "LBI_A && X >= 2", "no\n");
    expect(LB_TARGET_C, "#define LBI_A 1\n#ifndef LBI_A\n#define LBI_A 0\n#endif\n" IF("LBI_A"),
           "#define LBI_A 1\nyes\n");
}

static void doubtful_definitions_settle_nothing(void **state)
{
    (void)state;
    expect_unchanged(IF("LBI_A"));
    expect_unchanged("#define USERS 1\n" IF("USERS"));
    expect_unchanged(PERHAPS("#define LBI_A 1\n") IF("LBI_A") IF("defined(LBI_A)"));
    expect_unchanged("#define LBI_A 1\n" PERHAPS("#undef LBI_A\n") IF("LBI_A"));
    expect_unchanged("#define LBI_A 1 || 0\n#define LBI_B(x) 1\n" IF("LBI_A") IF("LBI_B"));
}

static void each_target_leaves_out_what_it_lacks(void **state)
{
    (void)state;
    static const char *const kept[] = {[LB_TARGET_C] = "\nno\nno\nyes\n",
                                       [LB_TARGET_CUDA] = "\nyes\nno\nyes\n",
                                       [LB_TARGET_OPENCL] = IF("LBI_HAS_WIDE") "yes\nyes\n"};
    const char *text = "#include <lastbit/kernel/target/target.h>\n" IF("LBI_HAS_WIDE")
        IF("LBI_HAS_NATIVE") IF("LBI_LANES == 1");
    for (lb_target target = LB_TARGET_C; target <= LB_TARGET_OPENCL; target++) {
        char *flat = NULL;
        assert_int_equal(lbi_flatten(text, NULL, target, &flat), LB_OK);
        assert_string_equal(flat + strlen(flat) - strlen(kept[target]), kept[target]);
        free(flat);
    }
}

static void other_text_is_unchanged(void **state)
{
    (void)state;
    expect_unchanged("");
    expect_unchanged("#include <stdint.h>\n#include NAME\n#endif\n");
    expect_unchanged("/*\n#include <a.h>\n*/\n// \\\n#include <a.h>\n");
    expect_unchanged(
        "#if defined(__CUDACC__) + 1\n#endif\n#if 0 && X(1) ? 1 : 1\n#endif\n#if\n#endif\n");
    expect_unchanged("#if defined(__CUDACC__) && X ? 0 : 1\n#endif\n");
    expect_unchanged("#if defined(__CUDACC__) /* or */ || X\n#endif\n");
    expect(LB_TARGET_C, "\"/*\" // /*\n#include <a.h>\n", "\"/*\" // /*\n" A);
}

static void only_the_targets_primitives_appear(void **state)
{
    (void)state;
    char *flat = NULL;
    assert_int_equal(lbi_flatten("#include <lastbit/lastbit.h>", NULL, LB_TARGET_CUDA, &flat),
                     LB_OK);
    assert_non_null(strstr(flat, "LBI_TARGET_CUDA_H"));
    assert_null(strstr(flat, "LBI_TARGET_HOST_H"));
    assert_null(strstr(flat, "\n#include <lastbit/"));
    free(flat);
}

static void a_missing_header_is_named(void **state)
{
    (void)state;
    char *flat = NULL;
    assert_int_equal(lbi_flatten("#include <lastbit/none.h>", NULL, LB_TARGET_C, &flat),
                     LB_ERROR_COMPILE);
    assert_null(flat);
    assert_non_null(strstr(lb_last_error(), "<lastbit/none.h>"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_file_appears_once),
                                       cmocka_unit_test(only_our_headers_lose_their_comments),
                                       cmocka_unit_test(a_file_returns_after_its_branch),
                                       cmocka_unit_test(fp64_branches_share_their_files),
                                       cmocka_unit_test(the_target_settles_branches),
                                       cmocka_unit_test(our_definitions_settle_branches),
                                       cmocka_unit_test(doubtful_definitions_settle_nothing),
                                       cmocka_unit_test(each_target_leaves_out_what_it_lacks),
                                       cmocka_unit_test(other_text_is_unchanged),
                                       cmocka_unit_test(only_the_targets_primitives_appear),
                                       cmocka_unit_test(a_missing_header_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
