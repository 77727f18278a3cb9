/* The products and sums that ptxas would fuse in an ordinary build. */
#ifndef LBI_EMIT_PTX_FUSE_H
#define LBI_EMIT_PTX_FUSE_H

#include "emit/ptx_module.h"

typedef struct lbi_ptx_fusion {
    /* Of an add or sub: the mul that it takes in, or NULL; which operand that is, 1 or 2; and
     * whether that operand is the product's negative. */
    const lbi_ptx_statement *product;
    int operand;
    bool negated;
    bool factors_needed; /* of a mul: some sum takes it in */
    bool constant;       /* ptxas knows its result, from numbers alone; set only if `faithful` */
} lbi_ptx_fusion;

/* Whether it is a floating-point add, sub or mul that names no rounding, and so may be fused. */
bool lbi_ptx_is_loose(const lbi_ptx_statement *statement);

/* Sets *fusions, which the caller frees, to one entry for each statement of the body. If
 * `faithful`, refuses a function whose ordinary build cannot be written with explicit roundings. */
lb_status lbi_ptx_fuse(const lbi_ptx_function *function, bool faithful, lbi_ptx_fusion **fusions);

#endif
