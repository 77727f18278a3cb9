/* A GPU's part of each function of <lastbit/tensor.h>. */
#ifndef LBI_CUDA_BACKEND_H
#define LBI_CUDA_BACKEND_H

#include "cuda/gpu.h"

/* Applies X to each member of lb_backend that a GPU has, and to the type of its plan. The member
 * NAME is served by lbi_gpu_NAME, within a call that has begun. */
/* clang-format off */
#define LBI_GPU_FUNCTIONS(X) \
    X(formula, lbi_formula_plan) \
    X(sum, lbi_sum_plan) \
    X(random, lbi_random_plan) \
    X(partials, lbi_partials_plan) \
    X(cumsum, lbi_axis_plan) \
    X(index_sum, lbi_index_plan) \
    X(matmul, lbi_matmul_plan) \
    X(rows, lbi_rows_plan) \
    X(carry, lbi_carry) \
    X(gather, lbi_gather_plan) \
    X(windows, lbi_windows_plan) \
    X(attention, lbi_attention) \
    /* the end of the list */
/* clang-format on */

#define LBI_GPU_DECLARE(name, plan_type)                                                           \
    lb_status lbi_gpu_##name(lbi_gpu_call *call, const plan_type *plan);
LBI_GPU_FUNCTIONS(LBI_GPU_DECLARE)

bool lbi_gpu_fuses(const lb_context *context, const lbi_attention *a);

#endif
