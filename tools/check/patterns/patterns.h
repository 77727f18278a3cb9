/* Naming the patterns that a trial's findings show. */
#ifndef LBI_CHECK_PATTERNS_H
#define LBI_CHECK_PATTERNS_H

#include "check/findings.h"

void lbi_name_patterns(lbi_question question, const lbi_findings *findings,
                       lb_check_result *result);

static inline lb_check_example lbi_example_of(lbi_case tried)
{
    return (lb_check_example){{tried.operands.x, tried.operands.y, tried.result, tried.expected},
                              tried.operands.z};
}

#endif
