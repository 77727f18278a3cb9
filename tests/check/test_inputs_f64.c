/* The inputs in f64 are what they claim to be, and one evaluation judges as the oracle does. */
#include <stdlib.h>

#include "oracle/named.h"
#include "sampling/cases.h"

static lbi_measure measure(lbi_question question, lbi_operands operands)
{
    uint64_t bits = lbi_oracle(question, operands);
    lbi_measure found = lbi_oracle_measure(question, operands, bits);
    assert_int_equal(found.bits, bits);
    return found;
}

/* Of one case in STRIDE. Hard ones are within 2^-16 ULP of a tie, and the hardest within 2^-40. */
#define STRIDE 8
typedef struct census {
    const char *op;
    unsigned ties, subnormal_ties, hard, hardest;
} census;

static void count_case(census *found, lbi_question question, lbi_operands operands)
{
    lbi_measure exact = measure(question, operands);
    if (!lbi_pattern_is_finite(LBI_AS_F64, exact.bits))
        return;
    double miss = 0.5 - fabs(exact.error);
    assert_true(miss >= 0);
    MPFR_DECL_INIT(value, 54);
    bool tie = miss == 0 && lbi_oracle_exact(question, operands, value) == 0;
    found->ties += tie;
    found->subnormal_ties += tie && lbi_pattern_is_subnormal(LBI_AS_F64, exact.bits);
    found->hard += !tie && miss < 0x1p-16;
    found->hardest += !tie && miss < 0x1p-40;
}

static void constructed_cases_are_tied_and_hard(void **state)
{
    (void)state;
    static const census least[] = {{"div", 700, 700, 10000, 9000}, {"pow", 600, 30, 2000, 1800},
                                   {"add", 1500, 0, 700, 300},     {"mul", 900, 200, 2000, 1800},
                                   {"fma", 1500, 200, 2800, 2700}, {"floordiv", 800, 0, 800, 400},
                                   {"sqrt", 0, 0, 700, 500},       {"rsqrt", 0, 0, 80, 8},
                                   {"exp", 0, 0, 500, 120},        {"log", 0, 0, 40, 0},
                                   {"log1p", 0, 0, 500, 120},      {"sin", 0, 0, 280, 50},
                                   {"erf", 0, 0, 110, 14}};
    for (const census *want = least; want < least + sizeof least / sizeof *least; want++) {
        lbi_question question = question_named(want->op, LBI_AS_F64);
        lbi_cases cases = lbi_cases_make(question, 0);
        census found = {0};
        for (size_t i = 0; i < cases.count; i += STRIDE)
            count_case(&found, question, cases.at[i]);
        print_message("%s: %zu cases; %u ties (%u subnormal), %u hard, %u hardest\n", want->op,
                      cases.count, found.ties, found.subnormal_ties, found.hard, found.hardest);
        assert_true(found.ties >= want->ties && found.subnormal_ties >= want->subnormal_ties);
        assert_true(found.hard >= want->hard && found.hardest >= want->hardest);
        free(cases.at);
    }
}

static void every_binade_has_a_near_multiple_of_half_pi(void **state)
{
    (void)state;
    const lbi_question tangent = question_named("tan", LBI_AS_F64);
    lbi_cases cases = lbi_cases_make(tangent, 0);
    bool found[2048] = {false};
    double largest = 0;
    for (const lbi_operands *at = cases.at; at < cases.at + cases.count; at++) {
        if (at->x < lbi_one_of(LBI_AS_F64) || at->x >= lbi_infinity_of(LBI_AS_F64))
            continue;
        double size = fabs(lbi_double_of_bits(lbi_oracle(tangent, *at)));
        found[lbi_pattern_field(LBI_AS_F64, at->x)] |= size < 0x1p-38 || size > 0x1p38;
        largest = fmax(largest, size);
    }
    for (int field = 1023; field < 2047; field++)
        assert_true(found[field]);
    /* No double is nearer to an odd multiple than 6381956970095103 * 2^797, at 2^-60.9. */
    assert_true(largest > 0x1.dp60 && largest < 0x1p61);
    free(cases.at);
}

/* Whether the cases hold two neighbours of which just one has this result. */
static bool straddles(lbi_question question, const lbi_cases *cases, uint64_t result)
{
    for (const lbi_operands *at = cases->at; at < cases->at + cases->count; at++) {
        double size = fabs(lbi_double_of_bits(at->x));
        if (!(size > 300 && size < 1100) || lbi_oracle(question, *at) != result ||
            lbi_oracle(question, (lbi_operands){.x = at->x - 1}) == result)
            continue;
        for (size_t i = 0; i < cases->count; i++)
            if (cases->at[i].x == at->x - 1)
                return true;
    }
    return false;
}

static void exponentials_meet_their_thresholds(void **state)
{
    lbi_question question = question_named(*state, LBI_AS_F64);
    lbi_cases cases = lbi_cases_make(question, 0);
    assert_true(straddles(question, &cases, 0));
    assert_true(straddles(question, &cases, lbi_infinity_of(LBI_AS_F64)));
    free(cases.at);
}

/* Most results need rounding, and both ends of the range are reached where the function can. */
static void samples_keep_functions_busy(void **state)
{
    (void)state;
    enum {
        SAMPLES = 1500
    };
    for (lbi_fn function = 0; function < LBI_FUNCTION_COUNT; function++) {
        lbi_question question = {function, LBI_AS_F64, LBI_AS_F64};
        if (function == LBI_FN_convert || function == LBI_FN_fmod || function == LBI_FN_mod ||
            function == LBI_FN_floordiv)
            continue;
        unsigned busy = 0, subnormal = 0, huge = 0;
        for (uint64_t i = 0; i < SAMPLES; i++) {
            lbi_measure exact = measure(question, lbi_sample(question, 0, i));
            busy += lbi_pattern_is_finite(LBI_AS_F64, exact.bits) && fabs(exact.error) > 0x1p-10;
            subnormal += lbi_pattern_is_subnormal(LBI_AS_F64, exact.bits);
            huge += lbi_pattern_field(LBI_AS_F64, exact.bits) == 2046;
        }
        assert_in_range(busy, SAMPLES / 3, SAMPLES);
        if (strncmp(lbi_name_of(function), "exp", 3) == 0 || function == LBI_FN_pow)
            assert_true((subnormal > 20 || function == LBI_FN_expm1) && huge > 10);
    }
}

/* A recorded seed must mean the same inputs on every machine. */
static void inputs_do_not_drift(void **state)
{
    (void)state;
    lbi_question question = question_named("tan", LBI_AS_F64);
    lbi_cases cases = lbi_cases_make(question, 7);
    uint64_t sum = 0;
    for (size_t k = 0; k < cases.count; k++)
        sum += lbi_mix(lbi_sample(question, 7, k << 20).x) + lbi_mix(cases.at[k].x);
    assert_int_equal(sum, 0xb6779ff1e8ae3ae5);
    free(cases.at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constructed_cases_are_tied_and_hard),
        cmocka_unit_test(every_binade_has_a_near_multiple_of_half_pi),
        cmocka_unit_test_prestate(exponentials_meet_their_thresholds, "exp"),
        cmocka_unit_test_prestate(exponentials_meet_their_thresholds, "exp2"),
        cmocka_unit_test_prestate(exponentials_meet_their_thresholds, "exp10"),
        cmocka_unit_test(samples_keep_functions_busy),
        cmocka_unit_test(inputs_do_not_drift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
