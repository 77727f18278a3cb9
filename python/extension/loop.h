#ifndef LBI_PYTHON_LOOP_H
#define LBI_PYTHON_LOOP_H

#include "cpu/strided.h"

/* liblastbit's lb_share_ranges, which Python hands over on import. */
typedef void lbi_share_fn(int64_t count, void (*run)(int64_t begin, int64_t end, void *context),
                          void *context);
extern lbi_share_fn *lbi_share_ranges;

/* As lbi_kernel_run, on several threads if the arrays are large. */
void lbi_kernel_share(const lbi_kernel *kernel, intptr_t count, char *const *arrays,
                      const intptr_t *steps);

/* The inner loop of a ufunc, whose data is an lbi_kernel. */
void lbi_kernel_loop(char **arrays, const intptr_t *counts, const intptr_t *steps, void *data);

#endif
