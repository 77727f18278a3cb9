/* <lastbit/partial.h> on a GPU. sources/partial.cu has the kernels. */
#include <lastbit/kernel/reduce/partial.h>

#include "cuda/backend.h"

#define THREADS 128
#define WARP 32
#define MOST_BLOCKS 65536

lb_status lbi_gpu_partials(lbi_gpu_call *call, const lbi_partials_plan *plan)
{
    bool rounds = plan->out.data != NULL;
    lbi_cu_kernel kernel = NULL;
    LBI_TRY(lbi_gpu_kernel(call, &kernel, "partial.cu",
                           rounds ? "lbi_round_partials" : "lbi_make_partials", "#define TYPE %d\n",
                           plan->type));
    int64_t blocks = (plan->count - 1) / (rounds ? THREADS : THREADS / WARP) + 1;
    lbi_gpu_grid grid = {.blocks = {(unsigned)(blocks < MOST_BLOCKS ? blocks : MOST_BLOCKS)},
                         .threads = {THREADS}};
    return lbi_gpu_launch(call, kernel, grid, (void *[]){(void *)plan});
}
