/* What the text so far has said of lastbit's own macros, whose names begin with LBI_. */
#ifndef LBI_COMPILE_MACROS_H
#define LBI_COMPILE_MACROS_H

#include <lastbit/tools/emit.h>

#include "compile/directive.h"

/* A macro's or a condition's value, where it depends on something that we cannot see. */
#define LBI_UNKNOWN (-1L)

typedef struct lbi_macro {
    lbi_span name;
    long defined; /* 0, 1 or LBI_UNKNOWN */
    long value;   /* as #if reads it, so 0 where it is not defined */
    struct lbi_macro *next;
} lbi_macro;

typedef struct lbi_macros {
    lb_target target;
    lbi_macro *first;
} lbi_macros;

/* Nothing is known of a macro that neither the target nor the text has settled. */
lbi_macro lbi_macros_find(const lbi_macros *macros, lbi_span name);

/* Notes a #define or an #undef. One that is not `certain` lies in a branch that may not be taken.
 * The name's text must outlive `macros`. */
lb_status lbi_macros_note(lbi_macros *macros, lbi_macro said, bool certain);

void lbi_macros_free(lbi_macros *macros);

#endif
