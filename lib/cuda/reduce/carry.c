/* Carried sums on a GPU. */
#include <lastbit/kernel/reduce/carry.h>

#include "cuda/backend.h"

#define THREADS 32

lb_status lbi_gpu_carry(lbi_gpu_call *call, const lbi_carry *plan)
{
    int64_t blocks = (plan->rows * plan->columns + THREADS - 1) / THREADS;
    if (!blocks)
        return LB_OK;
    lbi_cu_kernel kernel = NULL;
    LBI_TRY(lbi_gpu_kernel(call, &kernel, "carry.cu", "lbi_carry_sums", "%s", ""));
    return lbi_gpu_launch(call, kernel, (lbi_gpu_grid){{(unsigned)blocks}, {THREADS}, 0},
                          (void *[]){(void *)plan});
}
