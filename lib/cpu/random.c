/* Random tensors on the CPU: sharing out their blocks, and bringing those from and to memory. */
#include "backend.h"
#include "path.h"
#include "random/blocks.h"
#include "strided.h"
#include "threads.h"

/* The elements of one job. Each takes about a nanosecond. */
#define SHARE (INT64_C(32) * LBI_RANDOM_BLOCK)

#define DECLARE(with, arrays, scalars) lbi_random_block_fn lbi_##arrays##_random_block;
#define ENTRY(with, arrays, scalars) lbi_##arrays##_random_block,
LBI_PATHS(DECLARE, )
static lbi_random_block_fn *const by_path[] = {LBI_PATHS(ENTRY, )};

static int64_t bytes_of(const lbi_random_plan *plan, int view)
{
    return view == LBI_RANDOM_MASK ? 1 : lbi_type_bytes(plan->type);
}

/* A run of the innermost axis at a time. The walk has at least one axis. */
static void move(const lbi_random_plan *plan, int view, int64_t first, int64_t end, char *dense,
                 bool loads)
{
    const lbi_walk *walk = &plan->walk;
    int64_t bytes = bytes_of(plan, view);
    int64_t size = walk->shape[walk->rank - 1], step = walk->strides[view][walk->rank - 1];
    for (int64_t at = first, count = 0; at < end; at += count, dense += count * bytes) {
        count = size - at % size < end - at ? size - at % size : end - at;
        char *there = (char *)plan->data[view] + lbi_walk_offset(walk, view, at) * bytes;
        if (loads)
            lbi_copy_strided(dense, bytes, there, step * bytes, count, bytes);
        else
            lbi_copy_strided(there, step * bytes, dense, bytes, count, bytes);
    }
}

static void run_block(const lbi_random_plan *plan, int64_t first, int64_t end)
{
    _Alignas(64) uint64_t buffers[LBI_RANDOM_VIEWS][LBI_RANDOM_BLOCK];
    const lbi_walk *walk = &plan->walk;
    int inner = walk->rank - 1;
    bool one_run = inner < 0 || first / walk->shape[inner] == (end - 1) / walk->shape[inner];
    void *dense[LBI_RANDOM_VIEWS] = {NULL};
    bool stores[LBI_RANDOM_VIEWS] = {false};
    for (int k = 0; k < LBI_RANDOM_VIEWS; k++) {
        bool read =
            k == LBI_RANDOM_X || (k == LBI_RANDOM_MASK && plan->kind == LBI_DROPOUT_BACKWARD);
        if (!plan->data[k])
            continue;
        bool moves = !one_run || (inner >= 0 && walk->strides[k][inner] != 1);
        dense[k] =
            moves ? (char *)buffers[k]
                  : (char *)plan->data[k] + lbi_walk_offset(walk, k, first) * bytes_of(plan, k);
        stores[k] = moves && !read;
        if (moves && read)
            move(plan, k, first, end, dense[k], true);
    }
    by_path[lbi_current_path()](plan, first, (int)(end - first), dense);
    for (int k = 0; k < LBI_RANDOM_VIEWS; k++)
        if (stores[k])
            move(plan, k, first, end, dense[k], false);
}

static void run_share(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const lbi_random_plan *plan = context;
    int64_t end = plan->walk.count / SHARE > job ? (job + 1) * SHARE : plan->walk.count;
    for (int64_t at = job * SHARE; at < end; at += LBI_RANDOM_BLOCK)
        run_block(plan, at, end - at < LBI_RANDOM_BLOCK ? end : at + LBI_RANDOM_BLOCK);
}

lb_status lbi_cpu_random(const lb_context *context, const lbi_random_plan *plan)
{
    (void)context;
    int64_t count = plan->walk.count;
    lbi_parallel((count + SHARE - 1) / SHARE, lbi_workers_for(count), run_share, (void *)plan);
    return LB_OK;
}
