/* Runs one of liblastbit's array functions over operands of any stride. */
#ifndef LBI_CPU_STRIDED_H
#define LBI_CPU_STRIDED_H

#include <stddef.h>
#include <stdint.h>

#define LBI_MOST_OPERANDS 3

/* Elements that are gathered at a time. The buffers stay in the first-level cache. */
#define LBI_BLOCK 256

typedef void lbi_unary(size_t, const void *, void *);
typedef void lbi_binary(size_t, const void *, const void *, void *);
typedef void lbi_ternary(size_t, const void *, const void *, const void *, void *);

typedef struct lbi_kernel {
    void (*function)(void); /* takes a count, `arity` operands and the result */
    int arity;
    intptr_t operand_size, result_size;
} lbi_kernel;

/* Copies elements of 1, 2, 4 or 8 bytes between places that are apart. The steps count bytes. */
void lbi_copy_strided(char *to, intptr_t to_step, const char *from, intptr_t step, intptr_t count,
                      intptr_t size);

/* For dense arrays: the operands, and then the result. */
void lbi_kernel_call(const lbi_kernel *kernel, intptr_t count, char *const *arrays);

/* The arrays are the operands and then the result, each with its step in bytes. Up to LBI_BLOCK
 * elements, they may overlap in any way. */
void lbi_kernel_run(const lbi_kernel *kernel, intptr_t count, char *const *arrays,
                    const intptr_t *steps);

#endif
