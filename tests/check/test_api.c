/* lb_check as a program calls it, and how the judge sorts wrong results. */
#include <fenv.h>

#include <lastbit/tools.h>

#include "base/mix.h"
#include "oracle/named.h"
#include "sweep/settle.h"

static lb_status run(const char *op, const char *impl, lb_check_options options,
                     lb_check_result *result)
{
    lb_device *device = NULL;
    assert_int_equal(lb_device_open("cpu", &device), LB_OK);
    lb_kernel_options kernel = {.size = sizeof kernel, .op = named(op), .impl = impl};
    options.size = sizeof options;
    *result = (lb_check_result){.size = sizeof *result};
    lb_status status = lb_check(device, &kernel, &options, result);
    lb_device_close(device);
    return status;
}

static void judges_given_inputs_whatever_the_callers_modes(void **state)
{
    (void)state;
    const float x[] = {1, 6, 1};
    const float y[] = {3, 2, 0};
    lb_check_result result;
    fesetround(FE_DOWNWARD);
    lb_status status = run("div", "y == 2 ? 0x1.800004p1f : x / y",
                           (lb_check_options){.x = x, .y = y, .input_count = 3}, &result);
    assert_int_equal(fegetround(), FE_DOWNWARD);
    fesetround(FE_TONEAREST);
    assert_int_equal(status, LB_OK);
    assert_false(result.passed || result.exhaustive);
    assert_int_equal(result.inputs, 3);
    assert_int_equal(result.wrong.count, 1);
    assert_int_equal(result.wrong.first.expected, 0x40400000);
    assert_true(result.max_ulp == 2);
}

static void a_gate_that_judges_nothing_does_not_pass(void **state)
{
    (void)state;
    const float x = 200;
    lb_device *device = NULL;
    assert_int_equal(lb_device_open("cpu", &device), LB_OK);
    lb_kernel_options kernel = {.size = sizeof kernel, .op = named("exp"), .mode = LB_FAST};
    lb_check_options options = {.size = sizeof options, .x = &x, .input_count = 1, .max_ulp = 1};
    lb_check_result result = {.size = sizeof result};
    assert_int_equal(lb_check(device, &kernel, &options, &result), LB_ERROR_ARGUMENT);
    assert_non_null(strstr(lb_last_error(), "nothing to judge"));
    assert_false(result.passed);
    lb_device_close(device);
}

static int stop_at_once(void *user, uint64_t done, uint64_t total)
{
    *(uint64_t *)user = total;
    return done > 0;
}

static void progress_can_cancel(void **state)
{
    (void)state;
    uint64_t total = 0;
    lb_check_result result;
    lb_check_options options = {.progress = stop_at_once, .progress_user = &total};
    assert_int_equal(run("exp", NULL, options, &result), LB_ERROR_CANCELLED);
    assert_int_equal(total, 1ULL << 32);
    assert_false(result.passed);
}

static void refuses_options_that_make_no_sense(void **state)
{
    (void)state;
    const float x = 1;
    const uint32_t block = 256;
    const lb_check_options refused[] = {{.blocks = &block, .block_count = 1},
                                        {.block_count = 1},
                                        {.x = &x},
                                        {.input_count = 1},
                                        {.x = &x, .y = &x, .input_count = 1},
                                        {.x = &x, .input_count = 1, .samples = 1},
                                        {.x = &x, .z = &x, .input_count = 1},
                                        {.exhaustive = 1, .samples = 1},
                                        {.samples = UINT64_MAX}};
    lb_check_result result;
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        assert_int_equal(run("exp", NULL, refused[i], &result), LB_ERROR_ARGUMENT);
    assert_int_equal(run("pow", NULL, (lb_check_options){.x = &x, .input_count = 1}, &result),
                     LB_ERROR_ARGUMENT);
}

static void a_list_runs_its_checks_in_order_and_then_refuses(void **state)
{
    (void)state;
    lb_device *device = NULL;
    lb_checklist *list = NULL;
    assert_int_equal(lb_device_open("cpu", &device), LB_OK);
    assert_int_equal(lb_checklist_create(device, &list), LB_OK);
    lb_kernel_options kernel = {.size = sizeof kernel, .op = named("sinh"), .type = LB_F64};
    assert_int_equal(lb_checklist_add(list, &kernel, NULL), LB_ERROR_UNSUPPORTED);
    kernel.type = LB_BF16;
    assert_int_equal(lb_checklist_add(list, &kernel, NULL), LB_OK);
    kernel.impl = "x";
    assert_int_equal(lb_checklist_add(list, &kernel, NULL), LB_OK);
    lb_check_result result = {.size = sizeof result};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(lb_checklist_run_next(list, &result), LB_OK);
        assert_int_equal(result.inputs, 65536);
        assert_int_equal(result.passed, i == 0);
    }
    assert_int_equal(lb_checklist_run_next(list, &result), LB_ERROR_ARGUMENT);
    lb_checklist_destroy(list);
    lb_device_close(device);
}

static const struct {
    const char *op;
    uint32_t tried[3]; /* x, y and the result */
    unsigned any_nan, wrong, flushed, special;
    double ulps; /* or -1 */
} verdicts[] = {
    {"sqrt", {0xbf800000, 0, 0xffc00000}, 1, 0, 0, 0, -1},         /* any NaN will do */
    {"sqrt", {0xbf800000, 0, 0xffc00000}, 0, 1, 0, 1, -1},         /* but not for lastbit */
    {"sqrt", {0x80000000, 0, 0x00000000}, 1, 1, 0, 1, 0},          /* the sign of zero */
    {"sqrt", {0x40800000, 0, 0x3fffffff}, 1, 1, 0, 0, 0.5},        /* in the ULP of 2 */
    {"exp2", {0xc3130000, 0, 0x00000000}, 1, 1, 1, 0, 4},          /* a flushed result */
    {"exp2", {0xc3130000, 0, 0x00000005}, 1, 1, 0, 0, 1},          /* a misrounded subnormal */
    {"exp2", {0x43000000, 0, 0x7f7fffff}, 1, 1, 0, 1, -1},         /* a missed overflow */
    {"exp", {0x00000000, 0, 0x3f800001}, 1, 1, 0, 1, 1},           /* an operand of zero */
    {"log", {0x00000001, 0, 0xff800000}, 1, 1, 1, 0, -1},          /* a flushed operand */
    {"div", {0x00000002, 0x00000001, 0x7fffffff}, 1, 1, 1, 0, -1}, /* two of them */
    {"div", {0x00000003, 0x40000000, 0x00000001}, 1, 1, 0, 0, 0.5} /* a tie, rounded to odd */
};

static void sorts_and_measures_wrong_results(void **state)
{
    (void)state;
    for (size_t i = 0; i < 2 * sizeof verdicts / sizeof *verdicts; i++) {
        lbi_rules rules = {.question = question_named(verdicts[i / 2].op, LBI_AS_F32),
                           .any_nan = verdicts[i / 2].any_nan};
        const uint32_t *words = verdicts[i / 2].tried;
        lbi_case tried = {.operands = {words[0], words[1], 0}, .result = words[2]};
        static uint32_t peaks[LBI_PEAKS];
        lbi_tally tally = {0};
        /* Each by the filter where it can, and each by MPFR. */
        if (i % 2 || !lbi_judge_by_filter(&tally, peaks, &rules, tried))
            lbi_judge_by_mpfr(&tally, peaks, &rules, tried);
        assert_int_equal(tally.judged, 1);
        assert_int_equal(tally.wrong.count, verdicts[i / 2].wrong);
        assert_int_equal(tally.flushed.count, verdicts[i / 2].flushed);
        assert_int_equal(tally.wrong_special.count, verdicts[i / 2].special);
        assert_true((tally.worst.measured ? tally.worst.error : -1) == verdicts[i / 2].ulps);
    }
}

static void a_value_just_below_one_has_the_smaller_ulp(void **state)
{
    (void)state;
    assert_true(lbi_exact_ulps(question_named("cos", LBI_AS_F32), (lbi_operands){.x = 0x00800000},
                               0x3f7fffff) == 1);
}

/* Zero, infinity, the powers of two and their neighbours, and other numbers in each binade. */
static uint64_t beside_a_power(lbi_encoding type, uint64_t chance)
{
    uint64_t power = chance >> 8 & (lbi_sign_of(type) | lbi_infinity_of(type));
    uint64_t one = (power & lbi_sign_of(type)) | lbi_pattern_of(type, 1);
    const uint64_t choices[] = {power,
                                power,
                                power + 1,
                                power + lbi_least_normal_of(type) - 1,
                                power + (chance >> 40) % lbi_least_normal_of(type),
                                one + (chance >> 40) % 4 * lbi_least_normal_of(type),
                                power & lbi_sign_of(type),
                                power | lbi_infinity_of(type)};
    return choices[chance % 8];
}

static void the_filter_measures_in_the_binade_of_the_exact_value(void **state)
{
    (void)state;
    static uint32_t peaks[LBI_PEAKS];
    unsigned measured = 0;
    for (uint64_t i = 0; i < 4000 * (uint64_t)LBI_FUNCTION_COUNT; i++) {
        const lbi_encoding types[] = {LBI_AS_F32, LBI_AS_F32, LBI_AS_F16, LBI_AS_BF16};
        lbi_encoding type = types[i % 4];
        lbi_rules rules = {.question = {(lbi_fn)(i / 4000), type, type}};
        int arity = lbi_arity_of(rules.question.function);
        lbi_case tried = {.operands = {beside_a_power(type, lbi_mix(3 * i)),
                                       arity > 1 ? beside_a_power(type, lbi_mix(3 * i + 1)) : 0,
                                       arity > 2 ? beside_a_power(type, lbi_mix(3 * i + 2)) : 0}};
        tried.result = lbi_filter(rules.question, tried.operands).bits ^ 3;
        lbi_tally tally = {0};
        if (!lbi_judge_by_filter(&tally, peaks, &rules, tried) || !tally.worst.measured)
            continue;
        double exact = lbi_exact_ulps(rules.question, tried.operands, tried.result);
        if (!(fabs(tally.worst.error - exact) < 1e-6))
            fail_msg("%s(%a, %a): %g ULP, not %g", lbi_name_of(rules.question.function),
                     lbi_value_of(type, tried.operands.x), lbi_value_of(type, tried.operands.y),
                     tally.worst.error, exact);
        measured++;
    }
    assert_true(measured > 2000 * LBI_FUNCTION_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(judges_given_inputs_whatever_the_callers_modes),
        cmocka_unit_test(a_gate_that_judges_nothing_does_not_pass),
        cmocka_unit_test(progress_can_cancel),
        cmocka_unit_test(refuses_options_that_make_no_sense),
        cmocka_unit_test(a_list_runs_its_checks_in_order_and_then_refuses),
        cmocka_unit_test(sorts_and_measures_wrong_results),
        cmocka_unit_test(a_value_just_below_one_has_the_smaller_ulp),
        cmocka_unit_test(the_filter_measures_in_the_binade_of_the_exact_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
