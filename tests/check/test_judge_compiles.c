/* NVRTC compiles the accelerator's module, and lays out what it shares with the host alike. */
#include <stdio.h>

#include "compile/nvrtc.h"
#include "oracle/named.h"
#include "sweep/sweep.h"

#define SKIPPED 77

static lbi_nvrtc nvrtc;

static void assert_compiles(const lbi_source *source, const char *architecture)
{
    lbi_cubin cubin;
    if (lbi_nvrtc_compile(&nvrtc, architecture, source, &cubin) != LB_OK)
        fail_msg("%s", lb_last_error());
    assert_null(cubin.log ? strstr(cubin.log, "warning") : NULL);
    lbi_cubin_free(&cubin);
}

static void assert_judge_compiles(lbi_rules rules, const char *architecture)
{
    char text[LBI_SWEEP_TEXT_SIZE];
    lbi_source source = lbi_sweep_source(&rules, text);
    char checked[1024];
    (void)snprintf(checked, sizeof checked,
                   "%sstatic_assert(sizeof(lbi_rules) == %zu && sizeof(lbi_case) == %zu && "
                   "sizeof(lbi_tally) == %zu && sizeof(lbi_plan) == %zu, \"layouts differ\");\n",
                   text, sizeof(lbi_rules), sizeof(lbi_case), sizeof(lbi_tally), sizeof(lbi_plan));
    source.text = checked;
    assert_compiles(&source, architecture);
}

/* Every formula is in each module, until the optimiser drops all but one. */
static void compiles_for_each_type_and_promise(void **state)
{
    (void)state;
    const lbi_rules each[] = {
        {.question = question_named("gelu_tanh", LBI_AS_F32)},
        {.question = question_named("floordiv", LBI_AS_BF16)},
        {.question = question_named("fma", LBI_AS_F16), .promise = LBI_PROMISE_PLATFORM},
        {.question = question_named("pow", LBI_AS_F32), .promise = LBI_PROMISE_BOUNDED},
        {.question = question_named("sin", LBI_AS_F64), .promise = LBI_PROMISE_ACCURATE},
        {.question = question_named("pow", LBI_AS_F64), .promise = LBI_PROMISE_ACCURATE},
        {.question = {LBI_FN_convert, LBI_AS_F64, LBI_AS_BF16}}};
    for (size_t i = 0; i < sizeof each / sizeof *each; i++)
        assert_judge_compiles(each[i], i % 2 ? "sm_90" : "sm_75");
    assert_compiles(&lbi_digest_source, "sm_90");
}

int main(void)
{
    if (lbi_nvrtc_open(&nvrtc, LBI_CUDA_MAJOR) != LB_OK) {
        puts(lb_last_error());
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(compiles_for_each_type_and_promise)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
