/* Source code for the targets c, cuda and opencl: an outline of includes and definitions,
 * flattened. */
#ifndef LBI_EMIT_OUTLINE_H
#define LBI_EMIT_OUTLINE_H

#include "emit/call.h"

/* Vendor mode for a language whose headers lack it. */
typedef struct lbi_vendor_code {
    char *text; /* defines lbi_OP_f32_vendor on bits and lbi_OP_f64_vendor on doubles, as needed */
    const char *provider; /* NULL unless the text holds the provider's own code */
} lbi_vendor_code;

/* Sets *text, which the caller frees. `vendor` is zeroed where it is not needed. */
lb_status lbi_source_code(lb_target target, const lbi_call *calls, lbi_vendor_code vendor,
                          char **text);

/* How a type is written in that code. */
const char *lbi_source_type(lb_type type);

#endif
