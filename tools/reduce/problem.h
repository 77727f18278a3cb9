/* One call's tensors, dense and in C order in the host's memory. */
#ifndef LBI_REDUCE_PROBLEM_H
#define LBI_REDUCE_PROBLEM_H

#include "reduce/ops.h"
#include "tensor/tensor.h"

/* All zeros is an empty one. Free it whatever has failed. */
typedef struct lbi_problem {
    const lbi_reducer *op;
    lbi_call_views views;          /* a vector is a matrix here, and reduced axes have size 1 */
    lbi_tensor tensors[LBI_VIEWS]; /* with their shapes as NumPy has them */
    lbi_shape whole;               /* of a sum: the shape of its terms */
    uint64_t terms;                /* in each result of a sum or a product */
} lbi_problem;

/* Reads the operands' files, and makes room for the result. */
lb_status lbi_problem_read(lbi_problem *problem, const lbi_reducer *op,
                           const lb_reduce_options *options);

/* Replaces the result with the one that is saved in `out_path`. */
lb_status lbi_problem_read_result(lbi_problem *problem, const lb_reduce_options *options);

/* seeded.c: makes the operands of one call, in `shape`. */
lb_status lbi_problem_seed(lbi_problem *problem, const lbi_reducer *op,
                           const lb_reduce_options *options, const uint64_t shape[3],
                           uint64_t call);

/* layout.c: from the operands' types and shapes, works out the result's. Allocates every view. */
lb_status lbi_problem_lay_out(lbi_problem *problem, const lb_reduce_options *options);

void lbi_problem_free(lbi_problem *problem);

uint64_t lbi_problem_count(const lbi_problem *problem, int view);

/* Fails unless it is one sum over operands of one shape, or one product of two matrices, as `who`
 * needs. */
lb_status lbi_problem_need_plain(const lbi_problem *problem, const char *who);

#endif
