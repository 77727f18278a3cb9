/* What the command line cannot reach of lowering and lb_table, and NVRTC. */
#include <stdio.h>
#include <stdlib.h>

#include <lastbit/lastbit.h>

#include "compile/nvrtc.h"
#include "device/testing.h"

static void emit_names_each_function(void **state)
{
    (void)state;
    const lb_op *ops[] = {choose("sqrt", NULL, NULL).op, choose("div", NULL, NULL).op};
    lb_emit_options options = {.size = sizeof options,
                               .ops = ops,
                               .op_count = 2,
                               .mode = LB_FAST,
                               .target = LB_TARGET_OPENCL};
    lb_code *code = NULL;
    assert_ok(lb_emit(&options, &code));
    assert_string_equal(lb_code_function(code, 1), "lb_div_f32_fast");
    assert_null(lb_code_function(code, 2));
    lb_code_destroy(code);

    /* A caller that knows no later field gets their defaults. */
    options.size = offsetof(lb_emit_options, type);
    assert_ok(lb_emit(&options, &code));
    assert_string_equal(lb_code_function(code, 0), "lb_sqrt_f32");
    assert_non_null(strstr(lb_code_text(code), " for c."));
    lb_code_destroy(code);
}

static void emit_refuses_bad_options(void **state)
{
    (void)state;
    const lb_op *ops[] = {lb_op_at(0), NULL};
    lb_emit_options options = {.ops = ops};
    lb_code *code = NULL;
    assert_refused(lb_emit(NULL, &code), LB_ERROR_ARGUMENT, "NULL");
    assert_refused(lb_emit(&options, &code), LB_ERROR_ARGUMENT, "sizeof(lb_emit_options)");
    options.size = sizeof options;
    assert_refused(lb_emit(&options, &code), LB_ERROR_ARGUMENT, "op_count");
    options.op_count = 2;
    assert_refused(lb_emit(&options, &code), LB_ERROR_ARGUMENT, "no operation");
    options.target = (lb_target)99;
    assert_refused(lb_emit(&options, &code), LB_ERROR_ARGUMENT, "target 99");
    assert_null(code);
    lb_code_destroy(code);
}

static void a_call_overrides_the_default_mode(void **state)
{
    (void)state;
    lb_lowering_options options = {.size = sizeof options, .mode = LB_FAST};
    lb_lowering *lowering = NULL;
    assert_ok(lb_lowering_create(&options, &lowering));
    const char *text = NULL;
    assert_ok(lb_lowering_code(lowering, &text));
    assert_string_equal(text, "");

    const lb_op *op = choose("exp", NULL, NULL).op;
    const lb_mode exact = LB_EXACT;
    const lb_mode vendor = LB_VENDOR;
    const char *names[3];
    assert_ok(lb_lowering_call(lowering, op, LB_F16, NULL, &names[0]));
    assert_ok(lb_lowering_call(lowering, op, LB_F32, &exact, &names[1]));
    assert_refused(lb_lowering_call(lowering, op, LB_F32, &vendor, &names[2]), LB_ERROR_UNSUPPORTED,
                   "not available for c");
    const lb_op *without_f64 = choose("sinh", NULL, NULL).op;
    assert_refused(lb_lowering_call(lowering, without_f64, LB_F64, NULL, &names[2]),
                   LB_ERROR_UNSUPPORTED, "f64");
    assert_ok(lb_lowering_code(lowering, &text));
    assert_string_equal(names[0], "lb_exp_f16_fast");
    assert_string_equal(names[1], "lb_exp_f32");
    assert_non_null(strstr(text, "lb_f16 lb_exp_f16_fast(lb_f16 x);"));
    assert_null(strstr(text, "lb_exp_f32_vendor"));

    lb_inline_options block = {.size = sizeof block, .op = op};
    assert_refused(lb_lowering_inline(lowering, &block, &text), LB_ERROR_UNSUPPORTED, "ptx");
    lb_lowering_destroy(lowering);
}

static void the_provider_follows_the_target(void **state)
{
    (void)state;
    lb_lowering_options options = {.size = sizeof options, .target = LB_TARGET_LLVM};
    lb_lowering *lowering = NULL;
    const char *provider = NULL;
    assert_ok(lb_lowering_create(&options, &lowering));
    assert_ok(lb_lowering_provider(lowering, &provider));
    assert_string_equal(provider, lb_vendor_provider());
    lb_lowering_destroy(lowering);

    options.architecture = "nvptx64";
    options.nvrtc = "/none/libnvrtc.so";
    assert_ok(lb_lowering_create(&options, &lowering));
    assert_refused(lb_lowering_provider(lowering, &provider), LB_ERROR_DEVICE, options.nvrtc);
    lb_lowering_destroy(lowering);
}

static void the_table_keeps_several_modes(void **state)
{
    (void)state;
    lb_table_options options = {.size = sizeof options,
                                .names = (const char *[]){"__nv_tanf"},
                                .name_count = 1,
                                .modes = 1U << LB_EXACT | 1U << LB_FAST};
    lb_table *table = NULL;
    assert_ok(lb_table_create(&options, &table));
    unsigned modes = 0;
    size_t count = lb_table_entry_count(table);
    lb_table_entry entry = {.size = sizeof entry};
    for (size_t i = 0; i < count; i++) {
        assert_ok(lb_table_entry_at(table, i, &entry));
        modes |= 1U << entry.mode;
    }
    assert_int_equal(modes, options.modes);
    assert_refused(lb_table_entry_at(table, count, &entry), LB_ERROR_ARGUMENT, "no entry");
    lb_table_destroy(table);

    options.names = NULL;
    assert_refused(lb_table_create(&options, &table), LB_ERROR_ARGUMENT, "NULL");
    assert_null(table);
}

/* A piece for every third operation, each with a kernel that calls it. The caller frees the text.
 */
static char *cuda_pieces(size_t first)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    static const char *const more[] = {"", ", x[1]", ", x[1], x[2]"};
    for (size_t i = first; lb_op_at(i); i += 3) {
        const lb_op *op = lb_op_at(i);
        lb_emit_options options = {
            .size = sizeof options, .ops = &op, .op_count = 1, .target = LB_TARGET_CUDA};
        lb_code *code = NULL;
        assert_ok(lb_emit(&options, &code));
        fprintf(out, "%s__global__ void k%zu(float *x) { *x = %s(*x%s); }\n", lb_code_text(code), i,
                lb_code_function(code, 0), more[lb_op_arity(op) - 1]);
        lb_code_destroy(code);
    }
    assert_int_equal(fclose(out), 0);
    return text;
}

static void nvrtc_compiles_emitted_cuda_silently(void **state)
{
    (void)state;
    lbi_nvrtc nvrtc;
    if (lbi_nvrtc_open(&nvrtc, LBI_CUDA_MAJOR) != LB_OK) {
        print_message("%s\n", lb_last_error());
        skip();
    }
    const char *architectures[] = {"sm_75", "sm_80"};
    for (size_t i = 0; i < 2; i++) {
        char *text = cuda_pieces(i);
        lbi_cubin cubin;
        lbi_source source = {.what = "the emitted code", .text = text};
        assert_ok(lbi_nvrtc_compile(&nvrtc, architectures[i], &source, &cubin));
        assert_string_equal(cubin.log ? cubin.log : "", "");
        lbi_cubin_free(&cubin);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(emit_names_each_function),
                                       cmocka_unit_test(emit_refuses_bad_options),
                                       cmocka_unit_test(a_call_overrides_the_default_mode),
                                       cmocka_unit_test(the_provider_follows_the_target),
                                       cmocka_unit_test(the_table_keeps_several_modes),
                                       cmocka_unit_test(nvrtc_compiles_emitted_cuda_silently)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
