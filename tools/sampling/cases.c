#include "sampling/cases.h"

#include <stdlib.h>

/* A stream that no random input uses. */
#define CASES_STREAM UINT64_MAX

/* mod adds the divisor to a remainder of the other sign, and a tiny atan2 is nearly a quotient. */
static void (*const recipes[LBI_FUNCTION_COUNT][2])(lbi_cases *, lbi_random *) = {
    [LBI_FN_div] = {lbi_add_div_cases},
    [LBI_FN_pow] = {lbi_add_pow_cases},
    [LBI_FN_add] = {lbi_add_sum_cases},
    [LBI_FN_sub] = {lbi_add_sum_cases},
    [LBI_FN_mul] = {lbi_add_mul_cases},
    [LBI_FN_fma] = {lbi_add_fma_cases},
    [LBI_FN_fmod] = {lbi_add_remainder_cases},
    [LBI_FN_mod] = {lbi_add_remainder_cases, lbi_add_sum_cases},
    [LBI_FN_floordiv] = {lbi_add_remainder_cases},
    [LBI_FN_atan2] = {lbi_add_div_cases},
    [LBI_FN_hypot] = {lbi_add_hypot_cases},
};

void lbi_cases_add(lbi_cases *cases, lbi_operands operands)
{
    if (cases->out_of_memory)
        return;
    if (cases->count == cases->capacity) {
        size_t capacity = cases->capacity ? 2 * cases->capacity : 1024;
        lbi_operands *larger = realloc(cases->at, capacity * sizeof *larger);
        if (!larger) {
            cases->out_of_memory = true;
            return;
        }
        cases->at = larger;
        cases->capacity = capacity;
    }
    cases->at[cases->count++] = operands;
}

void lbi_cases_add_around(lbi_cases *cases, lbi_operands operands, int arity)
{
    lbi_cases_add(cases, operands);
    for (int i = 0; i < 2 * arity; i++) {
        uint64_t moved[] = {operands.x, operands.y, operands.z};
        moved[i / 2] =
            lbi_pattern_wrapped(cases->type, i % 2 ? moved[i / 2] + 1 : moved[i / 2] - 1);
        lbi_cases_add(cases, (lbi_operands){moved[0], moved[1], moved[2]});
    }
}

lbi_operands lbi_cases_round(const lbi_cases *cases, double x, double y, double z)
{
    return (lbi_operands){lbi_pattern_of(cases->type, x), lbi_pattern_of(cases->type, y),
                          lbi_pattern_of(cases->type, z)};
}

bool lbi_cases_can_hold(const lbi_cases *cases, double value)
{
    return lbi_value_of(cases->type, lbi_pattern_of(cases->type, value)) == value;
}

/* An odd number is its own inverse in 3 bits, and each step doubles the bits. */
uint64_t lbi_odd_inverse(uint64_t odd)
{
    uint64_t guess = odd;
    for (int step = 0; step < 5; step++)
        guess *= 2 - odd * guess;
    return guess;
}

static uint64_t key_of(const lbi_operands *operands)
{
    return lbi_mix(operands->x + lbi_mix(operands->y + lbi_mix(operands->z)));
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

/* An order that looks random. With y and z, the key fixes x, so only equal cases tie. */
static int compare_mixed(const void *left, const void *right)
{
    const lbi_operands *a = left;
    const lbi_operands *b = right;
    return 4 * compare(key_of(a), key_of(b)) + 2 * compare(a->y, b->y) + compare(a->z, b->z);
}

static void shuffle_and_drop_repeats(lbi_cases *cases)
{
    qsort(cases->at, cases->count, sizeof *cases->at, compare_mixed);
    size_t kept = 0;
    for (size_t i = 0; i < cases->count; i++)
        if (kept == 0 || compare_mixed(&cases->at[kept - 1], &cases->at[i]) != 0)
            cases->at[kept++] = cases->at[i];
    cases->count = kept;
}

lbi_cases lbi_cases_make(lbi_question question, uint64_t seed)
{
    lbi_cases cases = {.type = question.from};
    lbi_add_edges(&cases, lbi_arity_of(question.function));
    if (lbi_is_narrowing(question))
        lbi_add_midpoints(&cases, question);
    lbi_random random = lbi_random_stream(seed, CASES_STREAM);
    for (int i = 0; i < 2 && recipes[question.function][i]; i++)
        recipes[question.function][i](&cases, &random);
    if (question.from == LBI_AS_F64 && question.to == LBI_AS_F64)
        lbi_add_f64_cases(&cases, question, &random);
    if (!cases.out_of_memory)
        shuffle_and_drop_repeats(&cases);
    return cases;
}
