/* Turning a choice of implementation into a program. */
#ifndef LBI_DEVICE_IMPL_H
#define LBI_DEVICE_IMPL_H

#include "device/device.h"
#include "device/source.h"

/* sources/ and what they include, by path from src/. */
extern const lbi_text_file lbi_device_sources[];

/* `source` points into the struct, so do not copy one. */
typedef struct lbi_program {
    lbi_source source;
    char what[160];
    char *text;
} lbi_program;

/* Puts the implementations that `options` choose ahead of `body`. They share a type and flags.
 * Free the program whatever the status. Its headers are lbi_device_sources; any others that replace
 * them must hold base/dialect.h. The body sees these macros:
 *
 *   LBI_IMPL(x, y, z)         calls the first; operands beyond LBI_ARITY are dropped unread
 *   LBI_OPERAND, LBI_RESULT   its types: float, double, or unsigned short for the bits of 16
 *   LBI_IMPLS(X)              X(N, result type) for each, which is called as LBI_IMPL_N(x, y, z)
 */
lb_status lbi_program_create(lbi_program *program, const lb_device *device,
                             const lb_kernel_options *options, size_t count, const char *body);
void lbi_program_free(lbi_program *program);

#endif
