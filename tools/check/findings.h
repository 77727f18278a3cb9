/* All that a trial, or a shard of one, has found. */
#ifndef LBI_CHECK_FINDINGS_H
#define LBI_CHECK_FINDINGS_H

#include <lastbit/tools/check.h>

#include "sweep/judge.h"

#define LBI_PATTERN_KINDS (LB_PATTERN_NEIGHBOURS + 1)

/* The evidence for a pattern; there is none if `count` is zero. See lb_check_pattern. */
typedef struct lbi_evidence {
    uint64_t count;
    uint64_t of;
    lbi_case example;
    uint64_t operands;
    uint64_t detail; /* lbi_detail's flags; for LB_PATTERN_NEIGHBOURS, the result among copies */
} lbi_evidence;

typedef enum lbi_detail {
    LBI_FLUSHES_RESULTS = 1,
    LBI_FLUSHES_OPERANDS = 2,
    LBI_BEYOND_POSITIVE = 1,
    LBI_BEYOND_NEGATIVE = 2,
    LBI_BEYOND_SHARPLY = 4
} lbi_detail;

/* What became of the failing case when it was run again. */
typedef struct lbi_retrial {
    bool same_alone;
    lbi_evidence neighbours;
} lbi_retrial;

typedef struct lbi_findings {
    uint64_t inputs;
    bool exhaustive;
    lbi_tally tally; /* with digests, only of the inputs that the oracle was asked about */
    uint32_t peaks[LBI_PEAKS];
    uint32_t digests_compared;
    uint32_t digests_differing;
    /* These two are sought only if there is a failing case. The first depends on no shard. */
    lbi_evidence probed[LBI_PATTERN_KINDS];
    lbi_retrial retrial;
} lbi_findings;

/* Whether any result was held to the promise. */
static inline bool lbi_has_judged(const lbi_findings *findings)
{
    return findings->inputs > findings->tally.outside_domain;
}

/* `gated` says that a limit in ULP decides. Under one, this does not ask if it was kept. */
static inline bool lbi_has_failing_case(const lbi_tally *tally, bool gated)
{
    return gated ? tally->not_finite.count || tally->worst.measured : tally->wrong.count > 0;
}

static inline lbi_case lbi_failing_case(const lbi_tally *tally, bool gated)
{
    if (!gated)
        return tally->wrong.first;
    return tally->not_finite.count ? tally->not_finite.first : tally->worst.at;
}

#endif
