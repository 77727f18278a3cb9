/* Preprocessor conditions that the choice of a target settles. */
#ifndef LBI_COMPILE_CONDITION_H
#define LBI_COMPILE_CONDITION_H

#include <lastbit/tools/emit.h>

#include "compile/directive.h"

/* In this order, so that "and" is a minimum and "or" a maximum. */
typedef enum lbi_truth {
    LBI_NEVER,
    LBI_MAYBE,
    LBI_ALWAYS
} lbi_truth;

/* Whether the condition of an #if, #ifdef, #ifndef, #elif or #else holds. It understands
 * defined(), !, && and || over the macros that name a target, as __CUDACC__ does, and the kernels'
 * own switches. Whatever else the answer depends on makes it LBI_MAYBE. */
lbi_truth lbi_condition(const lbi_line *line, lb_target target);

/* Whether the line is "#if LBI_HAS_WIDE" or "#if LBI_HAS_FUSED", which give one answer throughout a
 * program. */
bool lbi_is_wide_condition(const lbi_line *line);

#endif
