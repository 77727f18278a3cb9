/* Cutting an element-wise job into tiles that every file can serve in long runs. */
#ifndef LBI_TENSOR_PLAN_H
#define LBI_TENSOR_PLAN_H

#include "tensor/box.h"

/* A comparison reads a second result beside the operands. */
#define LBI_MOST_VIEWS (LBI_OPERANDS + 1)

/* A tensor as the plan's axes see it. */
typedef struct lbi_view {
    const lbi_tensor *tensor;
    lbi_layout layout;         /* in its file; the stride is 0 where it is broadcast */
    size_t rank;               /* the axes along which it varies... */
    size_t order[LB_MAX_RANK]; /* ...fastest first */
} lbi_view;

/* The axes are the result's, fastest first, without those of extent 1, and joined where every
 * layout allows it. There is at least one. */
typedef struct lbi_plan {
    lbi_shape whole;
    lbi_shape tile;
    uint64_t tiles;
    lbi_view out, operands[LBI_MOST_VIEWS];
    size_t operand_count;
    lbi_layout index; /* the result in C order, for the digest */
} lbi_plan;

/* Sets the shape and order of the result. It is in Fortran order if an operand is, and no operand
 * is in C order; one with a single axis longer than 1 is in neither. Operands beyond the
 * arity are unused numbers. */
lb_status lbi_plan_result(const lbi_tensor operands[LBI_OPERANDS], lbi_tensor *out);

/* For a result that is not empty. No tile has more than `most_elements`, which is at least 1. */
void lbi_plan_tiles(lbi_plan *plan, const lbi_tensor *operands, size_t count, const lbi_tensor *out,
                    uint64_t most_elements);

/* The part of a box that a view holds: `count` runs of `length` adjacent elements. The first
 * `joined` axes of the view's order lie within a run. */
typedef struct lbi_runs {
    uint64_t count;
    uint64_t length;
    size_t joined;
} lbi_runs;

lbi_runs lbi_plan_runs(const lbi_plan *plan, const lbi_view *view, const lbi_shape *box);

#endif
