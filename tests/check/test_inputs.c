/* The inputs are what they claim to be: all different, in range, exact, tied or hard. */
#include <stdlib.h>

#include "check/trial.h"
#include "oracle/answer.h"
#include "oracle/named.h"
#include "sampling/cases.h"
#include "sweep/settle.h"

static void shuffles_are_bijections(void **state)
{
    (void)state;
    uint8_t *seen = calloc(LBI_BLOCK_SIZE / 8, 1);
    assert_non_null(seen);
    uint32_t different = 0;
    for (uint32_t i = 0; i < LBI_BLOCK_SIZE; i++) {
        uint32_t place = lbi_shuffle(i, LBI_BLOCK_BITS);
        different += !(seen[place / 8] & (1U << place % 8));
        seen[place / 8] |= (uint8_t)(1U << place % 8);
    }
    assert_int_equal(different, LBI_BLOCK_SIZE);
    free(seen);
}

static void a_grid_of_any_size_is_shuffled_without_loss(void **state)
{
    (void)state;
    for (uint64_t size = 1; size <= 300; size++) {
        bool seen[300] = {false};
        for (uint64_t i = 0; i < size; i++) {
            uint64_t place = lbi_shuffle_below(i, size, size % 3);
            assert_true(place < size && !seen[place]);
            seen[place] = true;
        }
    }
    const uint64_t huge = (UINT64_C(3) << 50) + 1;
    unsigned thirds[3] = {0};
    for (uint64_t i = 0; i < 3000; i++)
        thirds[lbi_shuffle_below(huge - 1 - i, huge, 0) >> 50]++;
    for (int i = 0; i < 3; i++)
        assert_in_range(thirds[i], 900, 1100);
}

static void assert_neighbours_are_unrelated(const lbi_plan *plan)
{
    const lbi_question exp = question_named("exp", LBI_AS_F32);
    unsigned other_sign = 0;
    unsigned far_exponent = 0;
    for (uint64_t i = 0; i < 4096; i++) {
        uint64_t a = lbi_plan_input(plan, exp, i).x;
        uint64_t b = lbi_plan_input(plan, exp, i + 1).x;
        other_sign += (a ^ b) >> 31;
        far_exponent += abs(lbi_pattern_ulp(LBI_AS_F32, a) - lbi_pattern_ulp(LBI_AS_F32, b)) > 16;
    }
    assert_in_range(other_sign, 1600, 2500);
    assert_in_range(far_exponent, 3200, 4096);
}

static void lanes_are_shuffled(void **state)
{
    (void)state;
    lbi_plan plan = {.kind = LBI_PLAN_EVERY_INPUT, .width = 1};
    assert_neighbours_are_unrelated(&plan);
    bool every_block[LBI_BLOCKS];
    memset(every_block, true, sizeof every_block);
    lbi_plan_blocks(&plan, every_block, 0);
    assert_neighbours_are_unrelated(&plan);
    for (uint32_t lane = 0; lane < LBI_BLOCKS; lane++)
        every_block[plan.lanes[lane] >> LBI_BLOCK_BITS] = false;
    assert_null(memchr(every_block, true, sizeof every_block));
}

static void random_pairs_reach_the_whole_range(void **state)
{
    const lbi_encoding type = LBI_AS_F32;
    lbi_question question = question_named(*state, type);
    unsigned in_range = 0, subnormal = 0, last_binade = 0, negative = 0, not_a_number = 0;
    for (unsigned i = 0; i < 100000; i++) {
        uint64_t result = lbi_answer(question, lbi_sample(question, 0, i));
        bool regular = !lbi_is_special_operand(type, result) && result != lbi_one_of(type);
        in_range += regular;
        negative += regular && result >= lbi_sign_of(type);
        subnormal += lbi_pattern_is_subnormal(type, result);
        last_binade += lbi_pattern_field(type, result) == 254;
        not_a_number += lbi_pattern_is_nan(type, result);
    }
    assert_in_range(in_range, 65000, 95000);
    assert_in_range(subnormal, 10000, 30000);
    assert_in_range(last_binade, 1000, 10000);
    assert_in_range(negative, 1000, 50000);
    assert_in_range(not_a_number, 100, 10000);
}

/* Hard cases are nearer to a tie than one random input in 2^(precision - 4). */
typedef struct census {
    const char *op;
    unsigned exact, ties, subnormal_ties, hard;
} census;

static void count_case(census *found, lbi_question question, lbi_operands operands)
{
    lbi_encoding type = question.to;
    lbi_verdict verdict = lbi_filter(question, operands);
    if (lbi_is_special_operand(type, verdict.bits) || verdict.bits == lbi_one_of(type))
        return;
    double nearness = ldexp(1, 2 - lbi_fraction_of(type));
    double ulps = lbi_ulps_from(type, verdict.value, verdict.bits);
    found->exact += ulps == 0;
    if (ulps < 0.5 - nearness)
        return;
    bool tie = lbi_exact_ulps(question, operands, verdict.bits) == 0.5;
    found->ties += tie;
    found->subnormal_ties += tie && lbi_pattern_is_subnormal(type, verdict.bits);
    found->hard += !tie;
}

static void constructed_cases_are_exact_tied_and_hard(void **state)
{
    (void)state;
    static const census least[] = {
        {"div", 10000, 2000, 2000, 5000}, {"pow", 10000, 2000, 2000, 5000},
        {"add", 10000, 5000, 0, 100},     {"mul", 1000, 3000, 500, 5000},
        {"fma", 5000, 5000, 100, 5000},   {"fmod", 30000, 0, 0, 0},
        {"mod", 30000, 1000, 0, 10},      {"floordiv", 30000, 1000, 0, 100},
        {"hypot", 1000, 500, 0, 5000},    {"atan2", 0, 0, 0, 5000}};
    for (const census *want = least; want < least + sizeof least / sizeof *least; want++) {
        lbi_question question = question_named(want->op, LBI_AS_F32);
        lbi_cases cases = lbi_cases_make(question, 0);
        census found = {0};
        for (size_t i = 0; i < cases.count; i++)
            count_case(&found, question, cases.at[i]);
        print_message("%s: %zu cases, %u exact, %u ties (%u subnormal), %u hard\n", want->op,
                      cases.count, found.exact, found.ties, found.subnormal_ties, found.hard);
        assert_true(found.exact >= want->exact && found.ties >= want->ties);
        assert_true(found.subnormal_ties >= want->subnormal_ties && found.hard >= want->hard);
        free(cases.at);
    }
}

/* Those that a double misrounds, and that no random input finds. */
static void fma_has_cases_that_round_twice(void **state)
{
    (void)state;
    for (lbi_encoding type = LBI_AS_F32; type < LBI_AS_F64; type++) {
        lbi_question question = question_named("fma", type);
        lbi_cases cases = lbi_cases_make(question, 0);
        unsigned misrounded = 0;
        for (const lbi_operands *at = cases.at; at < cases.at + cases.count; at++) {
            double sum =
                lbi_value_of(type, at->x) * lbi_value_of(type, at->y) + lbi_value_of(type, at->z);
            misrounded += lbi_pattern_of(type, type == LBI_AS_F32 ? sum : (float)sum) !=
                          lbi_answer(question, *at);
        }
        assert_in_range(misrounded, 100, cases.count);
        free(cases.at);
    }
}

static void samples_of_a_conversion_visit_every_midpoint(void **state)
{
    (void)state;
    const lbi_question question = {LBI_FN_convert, LBI_AS_F64, LBI_AS_F16};
    static bool seen[1 << 16];
    for (uint64_t i = 0; i < sizeof seen; i++)
        seen[lbi_pattern_of(LBI_AS_F16, lbi_value_of(LBI_AS_F64, lbi_sample(question, 3, i).x) *
                                            (1 - 0x1p-13))] = true;
    unsigned visited = 0;
    for (size_t bits = 0; bits < sizeof seen; bits++)
        visited += seen[bits];
    /* A few samples lie so far from their midpoint that they count for a neighbour. */
    assert_in_range(visited, 62000, sizeof seen);
}

static uint64_t fingerprint(lbi_operands operands)
{
    return lbi_digest_term((uint32_t)operands.x, operands.y) + lbi_mix(operands.z);
}

/* A recorded seed must mean the same inputs on every machine. */
static void inputs_do_not_drift(void **state)
{
    (void)state;
    const struct {
        const char *op;
        lbi_encoding type;
        uint64_t sum;
    } recorded[] = {
        {"div", LBI_AS_F32, 0xa36ab31d9a01f665},    {"pow", LBI_AS_F32, 0xf669a9abdd12c71b},
        {"exp", LBI_AS_F32, 0x5dce0818d3637206},    {"mod", LBI_AS_F32, 0x95985818af8c3461},
        {"hypot", LBI_AS_BF16, 0x4a15e77aefdf8ee3}, {"fma", LBI_AS_F16, 0xe88dbe945cb7b5e3}};
    for (size_t i = 0; i < sizeof recorded / sizeof *recorded; i++) {
        lbi_question question = question_named(recorded[i].op, recorded[i].type);
        lbi_cases cases = lbi_cases_make(question, 7);
        uint64_t sum = 0;
        for (size_t k = 0; k < cases.count; k++)
            sum += fingerprint(lbi_sample(question, 7, k << 20)) + fingerprint(cases.at[k]);
        assert_int_equal(sum, recorded[i].sum);
        free(cases.at);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shuffles_are_bijections),
        cmocka_unit_test(a_grid_of_any_size_is_shuffled_without_loss),
        cmocka_unit_test(lanes_are_shuffled),
        cmocka_unit_test_prestate(random_pairs_reach_the_whole_range, "div"),
        cmocka_unit_test_prestate(random_pairs_reach_the_whole_range, "pow"),
        cmocka_unit_test_prestate(random_pairs_reach_the_whole_range, "mul"),
        cmocka_unit_test(constructed_cases_are_exact_tied_and_hard),
        cmocka_unit_test(fma_has_cases_that_round_twice),
        cmocka_unit_test(samples_of_a_conversion_visit_every_midpoint),
        cmocka_unit_test(inputs_do_not_drift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
