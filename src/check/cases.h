/* Inputs that chance would miss: edges, exact results, ties and results very near a tie. They are
 * made with integers and IEEE's basic operations, so every machine makes the same ones. */
#ifndef LBI_CHECK_CASES_H
#define LBI_CHECK_CASES_H

#include <stddef.h>

#include "check/plan.h"

/* A growing list. Starts as zeros but for the type; the owner frees `at`. */
typedef struct lbi_cases {
    lbi_encoding type;
    lbi_operands *at;
    size_t count;
    size_t capacity;
    bool out_of_memory; /* checked once, at the end */
} lbi_cases;

/* All of a question's cases, shuffled and without repeats. Needs the default modes. */
lbi_cases lbi_cases_make(lbi_question question, uint64_t seed);

void lbi_cases_add(lbi_cases *cases, lbi_operands operands);

/* The case, and those that differ from it by one step in one of its first `arity` operands. */
void lbi_cases_add_around(lbi_cases *cases, lbi_operands operands, int arity);

/* The values, each rounded to the cases' type. */
lbi_operands lbi_cases_round(const lbi_cases *cases, double x, double y, double z);

/* Whether the cases' type has this value. */
bool lbi_cases_can_hold(const lbi_cases *cases, double value);

static inline int lbi_cases_precision(const lbi_cases *cases)
{
    return lbi_fraction_of(cases->type) + 1;
}

/* A whole significand times 2^e is finite for e up to this. */
static inline int lbi_cases_greatest_ulp(const lbi_cases *cases)
{
    return lbi_bias_of(cases->type) - lbi_fraction_of(cases->type);
}

/* An odd integer times 2^this lies halfway between two subnormals. */
static inline int lbi_cases_subnormal_tie(const lbi_cases *cases)
{
    return lbi_least_ulp_of(cases->type) - 1;
}

/* Modulo 2^32. */
uint32_t lbi_odd_inverse(uint32_t odd);

void lbi_add_edges(lbi_cases *cases, int arity);
void lbi_add_midpoints(lbi_cases *cases, lbi_question question);

/* These are for types no wider than f32. */
void lbi_add_div_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_remainder_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_pow_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_sum_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_mul_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_fma_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_hypot_cases(lbi_cases *cases, lbi_random *random);

#endif
