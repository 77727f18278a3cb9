/* Experiments on the host that look for the cause of wrong results. The probes are the first of a
 * check's own inputs, which come in no order, and so depend on neither its findings nor its shards.
 * All of this needs the default floating-point modes. */
#ifndef LBI_CHECK_PATTERNS_PROBES_H
#define LBI_CHECK_PATTERNS_PROBES_H

#include <lastbit/tools/device.h>

#include "check/findings.h"
#include "sampling/course.h"

typedef struct lbi_probes {
    lb_kernel *kernel;
    lbi_question question;
    lbi_case *at; /* with their results, and the oracle's; every NaN is the canonical one */
    size_t count;
} lbi_probes;

/* The caller frees `at`, even after a failure. */
lb_status lbi_probes_make(lbi_probes *probes, lb_kernel *kernel, const lbi_course *course);

/* Runs the kernel once over the cases, in their order, and sets their results. */
lb_status lbi_probes_run(const lbi_probes *probes, lbi_case *cases, size_t count);

/* A NaN is far from all but another NaN. */
uint64_t lbi_steps_apart(lbi_encoding type, uint64_t a, uint64_t b);

/* Whether they disagree in over half of their digits. */
static inline bool lbi_is_gross(lbi_encoding type, uint64_t a, uint64_t b)
{
    return lbi_steps_apart(type, a, b) > UINT64_C(1) << (lbi_fraction_of(type) + 1) / 2;
}

/* Whether they are as close as a precise function is to the truth. */
static inline bool lbi_is_close(lbi_encoding type, uint64_t a, uint64_t b)
{
    return lbi_steps_apart(type, a, b) <= 4;
}

static inline uint64_t *lbi_operand_at(lbi_operands *operands, int index)
{
    uint64_t *const each[] = {&operands->x, &operands->y, &operands->z};
    return each[index];
}

/* Counts a probe that tests a pattern, and keeps the first that fits as its example. */
static inline void lbi_evidence_add(lbi_evidence *evidence, lbi_case probe, bool fits)
{
    evidence->of++;
    if (fits && evidence->count++ == 0)
        evidence->example = probe;
}

/* Each gives no evidence unless it is enough to name the pattern. */
lbi_evidence lbi_seek_flushing(const lbi_probes *probes);
lbi_evidence lbi_seek_truncation(const lbi_probes *probes);
/* `flushes` leaves out the probes that hold a subnormal. */
lb_status lbi_seek_threshold(const lbi_probes *probes, bool flushes, lbi_evidence *evidence);
lb_status lbi_seek_neighbours(const lbi_probes *probes, lbi_evidence *evidence);

/* Runs one case again: alone, among copies of itself, and among the probes. */
lb_status lbi_retry(const lbi_probes *probes, lbi_case failing, lbi_retrial *retrial);

/* All of the above. */
lb_status lbi_diagnose(lb_kernel *kernel, const lbi_course *course, bool gated,
                       lbi_findings *findings);

#endif
