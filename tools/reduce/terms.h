/* Finding the terms of one result, for the oracle. */
#ifndef LBI_REDUCE_TERMS_H
#define LBI_REDUCE_TERMS_H

#include "oracle/sums.h"
#include "reduce/problem.h"

/* For a sum or a product. `index` counts in C order. */
lbi_terms lbi_terms_of(const lbi_problem *problem, uint64_t index);

#endif
