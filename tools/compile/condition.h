/* Preprocessor conditions that the choice of a target settles. */
#ifndef LBI_COMPILE_CONDITION_H
#define LBI_COMPILE_CONDITION_H

#include "compile/macros.h"

/* Whether the condition of an #if, #ifdef, #ifndef, #elif or #else holds: 0, 1 or LBI_UNKNOWN. It
 * understands small numbers, macros, defined(), parentheses, !, ==, && and ||. Whatever else the
 * answer depends on makes it unknown. */
long lbi_condition(const lbi_line *line, const lbi_macros *macros);

/* What a #define or an #undef says of its macro. The macros that it names must have been settled
 * before it, as they are in kernel/target/. */
lbi_macro lbi_definition(const lbi_line *line, const lbi_macros *macros);

/* Whether the line is "#if LBI_HAS_WIDE" or "#if LBI_HAS_FUSED", which give one answer throughout a
 * program. */
bool lbi_is_wide_condition(const lbi_line *line);

#endif
