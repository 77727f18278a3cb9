/* Lowering, for compilers: the call for an operation, and the code that the calls need. */
#ifndef LASTBIT_TOOLS_LOWER_H
#define LASTBIT_TOOLS_LOWER_H

#include <lastbit/tools/catalog.h>

typedef enum lb_target {
    LB_TARGET_C = 0,
    LB_TARGET_CUDA = 1,
    LB_TARGET_OPENCL = 2,
    LB_TARGET_PTX = 3,
    LB_TARGET_LLVM = 4
} lb_target;

LB_API lb_status lb_target_find(const char *name, lb_target *target);

/* NULL for a value outside the enumeration. */
LB_API const char *lb_target_name(lb_target target);

typedef struct lb_lowering_options {
    size_t size; /* sizeof(lb_lowering_options) */
    lb_target target;
    lb_mode mode; /* of calls that name none */
    /* PTX and CUDA: such as "sm_90". LLVM: a triple. NULL: the oldest GPU, or this machine. */
    const char *architecture;
    /* The path of the NVRTC library to use, or NULL to search. */
    const char *nvrtc;
} lb_lowering_options;

typedef struct lb_lowering lb_lowering;

LB_API lb_status lb_lowering_create(const lb_lowering_options *options, lb_lowering **lowering);
LB_API void lb_lowering_destroy(lb_lowering *lowering);

/* Names the function to call, and notes that its code is needed. `mode` may be NULL. Strings from
 * these functions live as long as the lowering. */
LB_API lb_status lb_lowering_call(lb_lowering *lowering, const lb_op *op, lb_type type,
                                  const lb_mode *mode, const char **function);

/* The code of every call so far. This is what runs NVRTC or clang, where the target needs one. */
LB_API lb_status lb_lowering_code(lb_lowering *lowering, const char **text);

/* What supplies vendor mode, such as "NVRTC 13.0". */
LB_API lb_status lb_lowering_provider(lb_lowering *lowering, const char **provider);

typedef struct lb_inline_options {
    size_t size; /* sizeof(lb_inline_options) */
    const lb_op *op;
    lb_type type;
    const lb_mode *mode;
    unsigned lanes; /* calls made at once: 1 (or 0), 2, 4 or 8 */
    /* In place of op and mode: the body of a CUDA function of x, y, z and w, as many as `arity`,
     * such as "return x / (1.0f + expf(-x));". It is compiled and shielded as vendor mode is. The
     * operands and the result are floats for LB_F32, and doubles for LB_F64. */
    const char *body;
    int arity;
    /* Lanes in each register: 1 (or 0), or 2 where operands and results have 16 bits. The earlier
     * lane is then the low half, and the block has half as many operands. */
    size_t packing;
} lb_inline_options;

/* PTX only: one block of inline assembly in LLVM's syntax, which needs no other code. Its operands
 * are $0 onwards: each lane's result, then each lane's x, then each lane's y, and so on. An f64 is
 * in a 64-bit register (l); the others are in 32-bit ones (r), a 16-bit value in the low half. */
LB_API lb_status lb_lowering_inline(lb_lowering *lowering, const lb_inline_options *options,
                                    const char **text);

#endif
