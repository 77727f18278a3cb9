/* A kernel of a PTX module, rewritten as one block that can stand anywhere, any number of times. */
#ifndef LBI_EMIT_PTX_BLOCK_H
#define LBI_EMIT_PTX_BLOCK_H

#include "emit/ptx_module.h"

/* The kernel has no parameters. It reads and writes the block's operand N by this name and N. */
#define LBI_PTX_OPERAND "lbi_operand"

typedef struct lbi_block_style {
    const char *operand; /* what precedes an operand's number: "$" for LLVM, "%" for CUDA */
    bool pragmas;        /* keep them, and so their quotes */
    bool faithful;       /* it must give the bits of the kernel's ordinary build */
} lbi_block_style;

/* Sets *block, which the caller frees. Callees and variables move inside it, every name that it
 * declares starts with lbi and has no $ or %, and every rounding is explicit (ptx_fuse.h). */
lb_status lbi_ptx_block(const lbi_ptx_module *module, const char *kernel, lbi_block_style style,
                        char **block);

#endif
