/* Choosing the inputs that the options ask for, and sweeping them. */
#ifndef LBI_CHECK_TRIAL_H
#define LBI_CHECK_TRIAL_H

#include <lastbit/tools/check.h>

#include "check/sweep.h"

typedef struct lbi_findings {
    uint64_t inputs;
    bool exhaustive;
    lbi_tally tally; /* with digests, only of the inputs that the oracle was asked about */
    uint32_t digests_compared;
    uint32_t digests_differing;
} lbi_findings;

/* The options are valid, and the floating-point modes the default. `findings` starts as zeros. */
lb_status lbi_trial_run(lbi_trial *trial, const lb_check_options *options, lbi_findings *findings);

/* The inputs that the trial will sweep, apart from the constructed cases. */
uint64_t lbi_trial_size(const lbi_trial *trial, const lb_check_options *options);

/* Whether it is sure to need a judge on its accelerator. */
bool lbi_trial_needs_judge(const lbi_trial *trial, const lb_check_options *options);

/* All inputs of the chosen blocks, with the lanes in an order that the seed gives. */
void lbi_plan_blocks(lbi_plan *plan, const bool chosen[LBI_BLOCKS], uint64_t seed);

#endif
