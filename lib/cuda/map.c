/* Elementwise functions of tensors, on a GPU. */
#include "cuda/sources/map.h"
#include "cuda/backend.h"

#define RUN_BYTES 16
#define MOST_BLOCKS (INT64_C(1) << 30)

static const char *const type_names[] = {"f32", "f16", "bf16", "f64"};

/* The mask of the operands that stand still, or -1 if the job is not DENSE (sources/map.cu). */
static int singles_of(const lbi_map_plan *plan, const lbi_map_job *job, int lanes)
{
    if (plan->walk.rank != 1 || job->length % lanes)
        return -1;
    int singles = 0;
    for (int k = 0; k <= plan->count; k++) {
        int64_t bytes = lanes * lbi_type_bytes(k < plan->count ? plan->type : plan->out_type);
        if (!job->steps[k])
            singles |= 1 << k;
        else if (job->steps[k] != 1 || (uintptr_t)job->data[k] % (uintptr_t)bytes)
            return -1;
    }
    return singles;
}

lb_status lbi_gpu_map(lbi_gpu_call *call, const lbi_map_plan *plan)
{
    lbi_map_job job = {.first = 0};
    lbi_gpu_walk_of(&plan->walk, &job.runs);
    for (int k = 0; k <= plan->count; k++) {
        job.data[k] = k < plan->count ? (void *)plan->operands[k] : plan->out;
        job.steps[k] = job.runs.axes[0].strides[k];
        LBI_TRY(lbi_gpu_owns(call, k < plan->count ? (char[]){(char)('x' + k), 0} : "out",
                             job.data[k]));
    }
    job.length = job.runs.axes[0].size;
    int64_t in_bytes = lbi_type_bytes(plan->type);
    int64_t out_bytes = lbi_type_bytes(plan->out_type);
    int lanes = RUN_BYTES / (int)(in_bytes > out_bytes ? in_bytes : out_bytes);
    int runs = in_bytes < out_bytes ? 4 : 2;
    int singles = singles_of(plan, &job, lanes);
    lbi_gpu_walk_in_runs(&job.runs, lanes);

    lbi_cu_kernel kernel = NULL;
    LBI_TRY(lbi_gpu_kernel(
        call, &kernel, "map.cu", "lbi_map",
        "%s#define OP %s\n#define HEADER <lastbit/kernel/generated/ops/%s%s.h>\n#define ARITY %d\n"
        "#define MODE %d\n#define TYPE %d\n#define OUT_TYPE %d\n#define FROM %s\n#define TO %s\n"
        "#define LANES %d\n#define RUNS %d\n#define DENSE %d\n#define SINGLES %d\n",
        plan->mode == LB_VENDOR ? LBI_GPU_MAY_FUSE : "", plan->op, plan->op,
        plan->type == LB_F64 ? "_f64" : "", plan->count, plan->mode, plan->type, plan->out_type,
        type_names[plan->type], type_names[plan->out_type], lanes, runs, singles >= 0,
        singles >= 0 ? singles : 0));
    int64_t in_block = (int64_t)LBI_MAP_THREADS * runs;
    for (; job.first < job.runs.count; job.first += MOST_BLOCKS * in_block) {
        int64_t blocks = (job.runs.count - job.first + in_block - 1) / in_block;
        lbi_gpu_grid grid = {.blocks = {(unsigned)(blocks < MOST_BLOCKS ? blocks : MOST_BLOCKS)},
                             .threads = {LBI_MAP_THREADS}};
        LBI_TRY(lbi_gpu_launch(call, kernel, grid, (void *[]){&job}));
    }
    return LB_OK;
}
