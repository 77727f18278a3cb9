/* Sweeping a course, or a shard's share of one. */
#ifndef LBI_CHECK_TRIAL_H
#define LBI_CHECK_TRIAL_H

#include "check/findings.h"
#include "sampling/course.h"
#include "sweep/sweep.h"

/* A share is swept in pieces, and `save` is called after each. */
typedef struct lbi_share {
    uint32_t index; /* from 0 */
    uint32_t count;
    lb_status (*save)(void *context);
    void *context;
} lbi_share;

/* The inputs of the course that fall to this share. */
uint64_t lbi_share_size(const lbi_course *course, const lbi_share *share);

/* The options are valid, and the floating-point modes the default. `share` is NULL for the whole
 * course. `findings` starts as zeros, or as it was when last saved. */
lb_status lbi_trial_run(lbi_trial *trial, const lb_check_options *options, const lbi_course *course,
                        const lbi_share *share, lbi_findings *findings);

/* The inputs that the trial will sweep, apart from the constructed cases. */
uint64_t lbi_trial_size(const lbi_trial *trial, const lb_check_options *options);

/* Whether it is sure to need a judge on its accelerator. */
bool lbi_trial_needs_judge(const lbi_trial *trial, const lb_check_options *options);

#endif
