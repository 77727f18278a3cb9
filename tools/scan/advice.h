/* The rules, and the words of a finding: what it costs, and the fix. */
#ifndef LBI_SCAN_ADVICE_H
#define LBI_SCAN_ADVICE_H

#include "scan/statement.h"

typedef enum lbi_rule {
    LBI_RULE_DIVISION,
    LBI_RULE_ROOT,
    LBI_RULE_FUNCTION,
    LBI_RULE_INTEGER,
    LBI_RULE_FLUSH,
    LBI_RULE_FAST_MATH,
    LBI_RULE_TF32,
    LBI_RULE_TWO_ROUNDINGS,
    LBI_RULE_LIBRARY_FLUSH,
    LBI_RULE_DEVICE,
    LBI_RULE_COUNT,
    LBI_RULE_FIRST_NOTE = LBI_RULE_LIBRARY_FLUSH
} lbi_rule;

typedef struct lbi_advice {
    const char *cost;
    char fix[256];
} lbi_advice;

lbi_rule lbi_rule_of(const lbi_operation *operation);

/* "exp" and "f32"; both NULL if the finding concerns no single operation. */
const char *lbi_operation_name(const lbi_operation *operation);
const char *lbi_operation_type(const lbi_operation *operation);

lbi_advice lbi_advise(const lbi_operation *operation);

#endif
