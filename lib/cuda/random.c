/* Random tensors on a GPU. */
#include "cuda/sources/random.h"
#include "cuda/backend.h"
#include "tensor/random.h"

#define RUN_BYTES 16
#define MOST_BLOCKS (INT64_C(1) << 30)

static bool is_dense(const lbi_random_plan *plan)
{
    bool dense = plan->walk.rank <= 1;
    for (int k = 0; k < LBI_RANDOM_VIEWS; k++)
        dense &= (uintptr_t)plan->data[k] % RUN_BYTES == 0 &&
                 (!plan->walk.rank || plan->walk.strides[k][0] == 1);
    return dense;
}

lb_status lbi_gpu_random(lbi_gpu_call *call, const lbi_random_plan *plan)
{
    lbi_random_job job = {.options = plan->options};
    memcpy((void *)job.data, (const void *)plan->data, sizeof job.data);
    lbi_gpu_walk_of(&plan->walk, &job.walk);
    bool by_words = plan->kind >= LBI_BERNOULLI;
    int lanes = RUN_BYTES / (int)lbi_type_bytes(plan->type);
    lanes = by_words && lanes < 4 ? 4 : lanes;

    lbi_cu_kernel kernel = NULL;
    LBI_TRY(lbi_gpu_kernel(call, &kernel, "random.cu", "lbi_random_tensor",
                           "#define KIND %d\n#define TYPE %d\n#define WORKS_IN_F64 %d\n"
                           "#define LANES %d\n#define DENSE %d\n",
                           plan->kind, plan->type, plan->type == LB_F64, lanes, is_dense(plan)));
    int64_t in_block = (int64_t)LBI_RANDOM_THREADS * lanes;
    int64_t blocks = (plan->walk.count + in_block - 1) / in_block;
    if (blocks > MOST_BLOCKS)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "the random tensor is too large for %s",
                        call->gpu->name);
    lbi_gpu_grid grid = {.blocks = {(unsigned)blocks}, .threads = {LBI_RANDOM_THREADS}};
    return lbi_gpu_launch(call, kernel, grid, (void *[]){&job});
}
