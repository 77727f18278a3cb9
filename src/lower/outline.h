/* Source code for the targets c, cuda and opencl: an outline of includes and definitions,
 * flattened. */
#ifndef LBI_LOWER_OUTLINE_H
#define LBI_LOWER_OUTLINE_H

#include "lower/ptx.h"

/* Sets *text, which the caller frees. `compiler` is opened only for CUDA's vendor mode. */
lb_status lbi_source_code(lb_target target, lbi_ptx_compiler *compiler, const lbi_call *calls,
                          char **text);

/* The lines that say what a text is and whose, each after `margin`. `provider` is NULL unless the
 * text holds that provider's code for its calls in vendor mode. */
void lbi_write_notice(FILE *out, const char *margin, lb_target target, const lbi_call *calls,
                      const char *provider);

#endif
