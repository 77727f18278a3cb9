/* Turning a choice of implementation into a program. */
#ifndef LBI_DEVICE_IMPL_H
#define LBI_DEVICE_IMPL_H

#include "compile/source.h"
#include "device/includes.h"
#include "device/kernel.h"

/* sources/ and what they include, by path from tools/. */
extern const lbi_text_file lbi_device_sources[];

/* `source` points into the struct, so do not copy one. */
typedef struct lbi_program {
    lbi_source source;
    char what[160];
    char *text;
    lbi_includes includes;
    lbi_text_file *headers;
} lbi_program;

/* Puts the implementations that `options` choose ahead of `body`. They share a type, flags
 * and headers. Free the program whatever the status. It can include lbi_device_sources. The body
 * sees these macros:
 *
 *   LBI_IMPL(x, y, z)         calls the first; operands beyond LBI_ARITY are dropped unread
 *   LBI_OPERAND, LBI_RESULT   its types: float, double, or unsigned short for the bits of 16
 *   LBI_IMPLS(X)              X(N, result type) for each, which is called as LBI_IMPL_N(x, y, z)
 *
 * With a count of 0 it takes only the flags and headers of `options`, and the caller writes `what`.
 */
lb_status lbi_program_create(lbi_program *program, const lb_device *device,
                             const lb_kernel_options *options, size_t count, const char *body);
void lbi_program_free(lbi_program *program);

/* Lets it include the files of this table too. */
lb_status lbi_program_add_headers(lbi_program *program, const lbi_text_file *files);

#endif
