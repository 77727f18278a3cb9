/* Runs one of liblastbit's array functions over operands of any stride. */
#ifndef LBI_PYTHON_LOOP_H
#define LBI_PYTHON_LOOP_H

#include <stddef.h>
#include <stdint.h>

#define LBI_MOST_OPERANDS 3

/* Elements that are gathered at a time. The buffers stay in the first-level cache. */
#define LBI_BLOCK 256

typedef struct lbi_kernel {
    void (*function)(void); /* takes a count, `arity` operands and the result */
    int arity;
    intptr_t operand_size, result_size;
} lbi_kernel;

/* The arrays are the operands and then the result, each with its step in bytes. Up to LBI_BLOCK
 * elements, they may overlap in any way. */
void lbi_kernel_run(const lbi_kernel *kernel, intptr_t count, char *const *arrays,
                    const intptr_t *steps);

/* The inner loop of a ufunc, whose data is an lbi_kernel. */
void lbi_kernel_loop(char **arrays, const intptr_t *counts, const intptr_t *steps, void *data);

#endif
