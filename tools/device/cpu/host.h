/* liblastbit's functions, by operation, type and mode. lb_op_require must accept those. */
#ifndef LBI_DEVICE_CPU_HOST_H
#define LBI_DEVICE_CPU_HOST_H

#include <lastbit/tools/catalog.h>

#include "base/library.h"

/* The operands that an operation lacks may be NULL. */
typedef void (*lbi_array_fn)(size_t n, const void *x, const void *y, const void *z, void *out);

lbi_array_fn lbi_host_array(const lb_op *op, lb_type type, lb_mode mode);

/* The scalar function itself, to be cast back to its own type. */
lbi_any_function lbi_host_scalar(const lb_op *op, lb_type type, lb_mode mode);

#endif
