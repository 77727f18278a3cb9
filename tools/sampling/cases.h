/* Inputs that chance would miss: edges, exact results, ties and results very near a tie. They are
 * made with integers, IEEE's basic operations and MPFR, so every machine makes the same ones. */
#ifndef LBI_SAMPLING_CASES_H
#define LBI_SAMPLING_CASES_H

#include <stddef.h>

#include "sampling/plan.h"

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

/* Modulo 2^64. */
uint64_t lbi_odd_inverse(uint64_t odd);

/* Holds the product of two significands. */
__extension__ typedef __int128 lbi_product;

void lbi_add_edges(lbi_cases *cases, int arity);
void lbi_add_midpoints(lbi_cases *cases, lbi_question question);

void lbi_add_div_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_remainder_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_pow_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_root_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_sum_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_mul_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_fma_cases(lbi_cases *cases, lbi_random *random);
void lbi_add_hypot_cases(lbi_cases *cases, lbi_random *random);

/* The rest are for operands and results in f64. */
void lbi_add_f64_cases(lbi_cases *cases, lbi_question question, lbi_random *random);

/* Each moves x until the result lies near a tie, and may fail. The first needs a place where a step
 * of x changes the rounding error by under 2^-8 ULP, and comes within half such a step. The second
 * comes within 2^-closeness ULP, for a closeness up to 24; it succeeds about once in
 * 2^(closeness - 19) tries. */
bool lbi_solve_for_tie(lbi_question question, lbi_operands *operands);
bool lbi_scan_for_tie(lbi_question question, lbi_operands *operands, int closeness);

#endif
