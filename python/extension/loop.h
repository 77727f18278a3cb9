#ifndef LBI_PYTHON_LOOP_H
#define LBI_PYTHON_LOOP_H

#include "cpu/strided.h"

/* The inner loop of a ufunc, whose data is an lbi_kernel. */
void lbi_kernel_loop(char **arrays, const intptr_t *counts, const intptr_t *steps, void *data);

#endif
