/* Judging by MPFR what the filter cannot. */
#ifndef LBI_SWEEP_SETTLE_H
#define LBI_SWEEP_SETTLE_H

#include <lastbit/tools/status.h>

#include "sweep/judge.h"

/* The distance of a finite result from the exact value, which is finite, in the latter's ULP. */
double lbi_exact_ulps(lbi_question question, lbi_operands operands, uint64_t result);

void lbi_judge_by_mpfr(lbi_tally *tally, uint32_t *peaks, const lbi_rules *rules, lbi_case tried);

/* The same for many cases, on all cores. */
lb_status lbi_judge_all_by_mpfr(lbi_tally *tally, uint32_t *peaks, const lbi_rules *rules,
                                const lbi_case *cases, size_t count);

#endif
