/* Turns a plan into the kernels' arguments, and chooses the route that is fastest for it. */
#include "cuda/matmul/product.h"

#include <string.h>

#include "cuda/backend.h"

lb_status lbi_mm_kernel(const lbi_mm_job *job, const char *name, int threads, int size,
                        lbi_cu_kernel *kernel)
{
    char file[40];
    char function[40];
    (void)stpcpy(stpcpy(stpcpy(file, "matmul/"), name), ".cu");
    (void)stpcpy(stpcpy(function, "lbi_mm_"), name);
    return lbi_gpu_kernel(job->call, kernel, file, function,
                          "#define TYPE %d\n#define OUT_TYPE %d\n#define A_LAYOUT %d\n"
                          "#define B_LAYOUT %d\n#define THREADS %d\n#define ROWS %d\n"
                          "#define MODULI ROWS\n",
                          job->type, job->out_type, job->a_layout, job->b_layout, threads, size);
}

lb_status lbi_mm_patch_kernel(const lbi_mm_job *job, lbi_cu_kernel *kernel)
{
    lbi_mm_job any = {.call = job->call, .type = job->type, .out_type = job->out_type};
    return lbi_mm_kernel(&any, "patches", LBI_MM_PATCH_THREADS, 0, kernel);
}

static lbi_mm_matrix oriented(lbi_matrix matrix, bool transposed)
{
    return (lbi_mm_matrix){matrix.data, transposed ? matrix.column_step : matrix.row_step,
                           transposed ? matrix.row_step : matrix.column_step};
}

static int layout_of(const lbi_mm_job *job, const lbi_mm_matrix *lines, int64_t count, int view)
{
    uint64_t bytes = (uint64_t)lbi_type_bytes(job->type);
    uint64_t starts = (uintptr_t)lines->data;
    for (int axis = 0; axis < job->product.batch.rank; axis++)
        starts |= (uint64_t)job->product.batch.axes[axis].strides[view] * bytes;
    uint64_t apart = count > 1 ? (uint64_t)lines->row_step * bytes : 0;
    if (lines->column_step == 1 && (starts | apart) % 16 == 0)
        return LBI_MM_ALONG;
    if (lines->row_step == 1 && starts % (2 * bytes) == 0 && lines->column_step % 2 == 0 &&
        count % 2 == 0)
        return LBI_MM_ACROSS;
    return LBI_MM_SCATTERED;
}

/* A product with few columns is computed as its transpose, which has few rows. */
static void prepare(lbi_mm_job *job, const lbi_matmul_plan *plan)
{
    lbi_mm_product *product = &job->product;
    bool turned = plan->n < plan->m && plan->n <= LBI_MM_GROUP;
    *product = (lbi_mm_product){.m = turned ? plan->n : plan->m,
                                .n = turned ? plan->m : plan->n,
                                .k = plan->k,
                                .a = oriented(turned ? plan->b : plan->a, turned),
                                .b = oriented(turned ? plan->a : plan->b, !turned),
                                .bias = oriented(plan->bias, turned),
                                .out = oriented(plan->out, turned),
                                .bias_type = (int)plan->bias.type};
    lbi_gpu_walk_of(&plan->batch, &product->batch);
    for (int axis = 0; turned && axis < product->batch.rank; axis++) {
        long long *strides = product->batch.axes[axis].strides;
        long long of_a = strides[0];
        strides[0] = strides[1];
        strides[1] = of_a;
    }
    /* One result takes a few microseconds, and a whole patch a time that grows with k. */
    product->crowd = (int)(job->call->gpu->fast_doubles ? lbi_mm_least(2 + plan->k / 64, 32)
                                                        : lbi_mm_least(16 + plan->k / 4, 256));
    job->a_layout = layout_of(job, &product->a, product->m, 0);
    job->b_layout = layout_of(job, &product->b, product->n, 1);
}

/* A kernel in doubles, each of whose blocks finishes its own results. */
typedef struct route {
    const char *name;
    int rows, columns, threads;
    double microseconds;
} route;

static int64_t blocks_of(const lbi_mm_product *product, route chosen)
{
    return lbi_mm_parts(product->m, chosen.rows) * lbi_mm_parts(product->n, chosen.columns);
}

/* The times in this file are fitted to an H200. They only choose between routes. A block takes
 * `alone` microseconds, or `shared` of its multiprocessor's time if that is busy. */
static route timed(const lbi_mm_job *job, route chosen, double alone, double shared)
{
    const lbi_gpu *gpu = job->call->gpu;
    int64_t blocks = blocks_of(&job->product, chosen) * job->product.batch.count;
    double busy = (double)lbi_mm_parts(blocks, gpu->multiprocessors) * shared;
    chosen.microseconds = (busy > alone ? busy : alone) * (gpu->fast_doubles ? 1 : 24);
    return chosen;
}

static route in_strips(const lbi_mm_job *job, bool compensated)
{
    const lbi_gpu *gpu = job->call->gpu;
    int64_t m = job->product.m;
    bool split = job->type == LB_F64 && m > 1;
    route thin = {"thin", m <= 8 || split ? 8 : 16, LBI_MM_GROUP, split ? 256 : 512, 0};
    if (m == 1 || (compensated && !split) || (m <= (split ? 2 : 4) && !gpu->fast_doubles))
        thin.rows = m <= 2 ? (int)m : 4;
    /* Fewer warps share the factors if there are few, or if the blocks fill the GPU anyway. */
    int64_t blocks = blocks_of(&job->product, thin) * job->product.batch.count;
    int64_t enough = (int64_t)gpu->multiprocessors * 1536;
    while (thin.threads > (thin.rows > 8 ? 256 : 128) &&
           ((int64_t)thin.threads * 2 > job->product.k || blocks * thin.threads / 2 >= enough))
        thin.threads /= 2;
    double k = (double)job->product.k;
    if (split)
        return timed(job, thin, 4 + k * 0.008, 1 + k * 0.006);
    return compensated ? timed(job, thin, 4 + k * 0.013, (0.4 + k * 0.0028) * thin.rows)
                       : timed(job, thin, 3 + k * 0.003, (0.04 + k * 0.00012) * (thin.rows + 8));
}

static route in_doubles(const lbi_mm_job *job)
{
    double k = (double)job->product.k;
    bool compensated = job->type == LB_F64 || job->out_type == LB_F64;
    route thin = in_strips(job, compensated);
    route square = {"tiles", LBI_MM_TILE, LBI_MM_TILE, LBI_MM_PATCH_THREADS, 0};
    route patches = {"patches", LBI_MM_PATCH, LBI_MM_PATCH, LBI_MM_PATCH_THREADS, 0};
    square = compensated ? timed(job, patches, 5 + k * 0.2, 1 + k * 0.165)
                         : timed(job, square, 8 + k * 0.05, 3.5 + k * 0.03);
    return job->product.m <= thin.rows || thin.microseconds < square.microseconds ? thin : square;
}

static double microseconds_in_integers(const lbi_mm_job *job)
{
    double m = (double)(lbi_mm_parts(job->product.m, 128) * 128);
    double n = (double)(lbi_mm_parts(job->product.n, 256) * 256);
    double k = (double)(lbi_mm_parts(job->product.k, 128) * 128);
    double each = m * n * k * 1.3e-9 + (m + n) * k * 0.6e-6 + m * n * 1.2e-6;
    double busy = each * (double)job->product.batch.count * 132 / job->call->gpu->multiprocessors;
    return 8 + lbi_mm_moduli(job) * (busy + 0.8 + k * 0.0003);
}

static lb_status run(lbi_mm_job *job, route chosen, int enclose)
{
    lbi_mm_product *product = &job->product;
    lbi_cu_kernel kernel = NULL;
    LBI_TRY(chosen.rows == LBI_MM_PATCH
                ? lbi_mm_patch_kernel(job, &kernel)
                : lbi_mm_kernel(job, chosen.name, chosen.threads, chosen.rows, &kernel));
    int64_t blocks = blocks_of(product, chosen);
    if (blocks > INT32_MAX)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "lb_matmul: out is too large for %s",
                        job->call->gpu->name);
    const unsigned *all = NULL;
    for (; product->first < product->batch.count; product->first += LBI_MM_MOST_BATCH) {
        int64_t batch = lbi_mm_least(product->batch.count - product->first, LBI_MM_MOST_BATCH);
        lbi_gpu_grid grid = {{(unsigned)blocks, (unsigned)batch}, {(unsigned)chosen.threads}, 0};
        LBI_TRY(lbi_gpu_launch(job->call, kernel, grid, (void *[]){product, &all, &enclose}));
    }
    return LB_OK;
}

lb_status lbi_gpu_matmul(lbi_gpu_call *call, const lbi_matmul_plan *plan)
{
    LBI_TRY(lbi_gpu_owns(call, "a", plan->k ? plan->a.data : NULL));
    LBI_TRY(lbi_gpu_owns(call, "b", plan->k ? plan->b.data : NULL));
    LBI_TRY(lbi_gpu_owns(call, "bias", plan->bias.data));
    LBI_TRY(lbi_gpu_owns(call, "out", plan->out.data));
    lbi_mm_job job = {.call = call, .type = plan->a.type, .out_type = plan->out.type};
    prepare(&job, plan);
    lb_estimate asked = call->context->estimate;
    if (asked == LB_ESTIMATE_NONE || !plan->k)
        return run(&job, (route){"patches", LBI_MM_PATCH, LBI_MM_PATCH, LBI_MM_PATCH_THREADS, 0},
                   asked != LB_ESTIMATE_NONE);
    route doubles = in_doubles(&job);
    if (asked == LB_ESTIMATE_INT8 ||
        (asked == LB_ESTIMATE_AUTO && microseconds_in_integers(&job) < doubles.microseconds))
        return lbi_mm_by_residues(&job);
    return run(&job, doubles, true);
}
