/* A sum of numbers or of products, in MPFR's terms. */
#ifndef LBI_ORACLE_SUMS_H
#define LBI_ORACLE_SUMS_H

#include <stdint.h>

#include <mpfr.h>

#include "oracle/encoding.h"

#define LBI_TERM_AXES 12

typedef struct lbi_term_axis {
    uint64_t extent, steps[2];
} lbi_term_axis;

/* The bias plus `count` terms, over the divisor. Each factor starts at its element `first`. */
typedef struct lbi_terms {
    lbi_encoding type, bias_type;
    const void *factors[2]; /* the second may be NULL */
    uint64_t first[2];
    uint64_t count, divisor;
    uint64_t bias; /* bits */
    int rank;
    lbi_term_axis axes[LBI_TERM_AXES];
} lbi_terms;

/* Rounds to nearest and returns the ternary value. Needs MPFR's widest exponent range. */
int lbi_reference_sum(mpfr_ptr result, const lbi_terms *terms);

#endif
