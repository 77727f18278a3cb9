/* The CUDA kernels from which blocks of PTX are cut. */
#ifndef LBI_EMIT_PTX_KERNEL_H
#define LBI_EMIT_PTX_KERNEL_H

#include <stdio.h>

#include "emit/call.h"

typedef struct lbi_ptx_kernel {
    const lbi_call *call; /* with a body, only its type counts */
    const char *body;     /* NULL, or as in lb_inline_options */
    int arity;
    int lanes;
    bool packed; /* each register holds two 16-bit lanes */
} lbi_ptx_kernel;

/* The width of the register that holds a value of the type. */
int lbi_register_bits(lb_type type);

/* Writes a kernel called `name`, as ptx_block.h wants it, with the includes that it needs. Its
 * operands are in lb_lowering_inline's order. */
void lbi_write_ptx_kernel(FILE *out, const lbi_ptx_kernel *kernel, const char *name);

#endif
