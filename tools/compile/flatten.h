/* Source that needs no include path. */
#ifndef LBI_COMPILE_FLATTEN_H
#define LBI_COMPILE_FLATTEN_H

#include <lastbit/tools/emit.h>

#include "base/embedded.h"

/* Sets *flat, which the caller frees, to `text` with each #include <lastbit/...> replaced by that
 * header, recursively. `headers` is NULL, or more files that may be included by name, in quotes or
 * brackets. Other includes stay, and a lastbit header that does not exist is LB_ERROR_COMPILE.
 *
 * Branches are dropped that the target rules out, by itself or through the macros that its
 * headers define (condition.h). A header appears once, and again
 * only where the conditional branch that held it may not have been taken. Include guards stay, so
 * two results for one target can be concatenated. lastbit's headers lose their comments. */
lb_status lbi_flatten(const char *text, const lbi_text_file *headers, lb_target target,
                      char **flat);

#endif
