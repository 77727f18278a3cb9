/* Sums by index, on the CPU: checks the indices, and chooses the way. */
#include "index_sum.h"

#include <inttypes.h>

#include "../threads.h"
#include "axes.h"
#include "tile.h"

#define MOST_LISTED ((int64_t)(LBI_CPU_WORKSPACE_BYTES / (2 * sizeof(uint32_t))))

/* Fewer neighbouring lines than this are done one at a time. */
#define LEAST_WIDTH 8

/* A list takes about as long as the guesses of so many places. */
#define PLACES_FOR_A_LIST 32

#define CLEARED_AT_ONCE ((int64_t)1 << 20)

lb_status lbi_index_workspace(const lb_context *context, size_t bytes, void **memory)
{
    *memory = context->workspace;
    return *memory ? LB_OK : lbi_cpu_allocate(context, bytes, memory);
}

void lbi_index_release(const lb_context *context, void *memory)
{
    if (!context->workspace)
        lbi_cpu_release(context, memory);
}

static lb_status check_indices(const lbi_axis_plan *plan)
{
    /* Without a branch, the compiler can use vectors. The sign bit marks a bad index. */
    uint64_t marks = 0;
    for (int64_t i = 0; i < plan->length; i++)
        marks |= (uint64_t)plan->indices[i] |
                 ((uint64_t)plan->out_length - 1 - (uint64_t)plan->indices[i]);
    for (int64_t i = 0; marks >> 63 && i < plan->length; i++)
        if ((uint64_t)plan->indices[i] >= (uint64_t)plan->out_length)
            return lbi_fail(LB_ERROR_ARGUMENT,
                            "lb_index_sum: index %" PRId64 " is %" PRId64 ", and out has %" PRId64
                            " places",
                            i, plan->indices[i], plan->out_length);
    return LB_OK;
}

static void clear_part(void *context, unsigned worker, int64_t part)
{
    (void)worker;
    const lbi_index_plan *plan = context;
    int64_t from = part * CLEARED_AT_ONCE;
    memset((char *)plan->axis.out + from, 0,
           (size_t)lbi_least(CLEARED_AT_ONCE, (int64_t)plan->zeros - from));
}

static lb_status fill(const lb_context *context, const lbi_index_plan *plan)
{
    int64_t zeros = (int64_t)plan->zeros;
    if (!zeros)
        return plan->in_place ? LB_OK : lbi_cpu_sum(context, &plan->fill);
    lbi_parallel(lbi_parts(zeros, CLEARED_AT_ONCE), lbi_workers_for(zeros / 16), clear_part,
                 (void *)plan);
    return LB_OK;
}

static bool suits_lists(const lbi_axis_plan *plan)
{
    lbi_walk lines = plan->others;
    lbi_lengthen_inner(&lines);
    bool across = lbi_inner_length(&lines) >= LEAST_WIDTH &&
                  (llabs(lbi_inner_step(&lines, X)) < llabs(plan->steps[X]) ||
                   plan->length < 2 * LEAST_WIDTH);
    return plan->length <= MOST_LISTED &&
           (across || plan->out_length / PLACES_FOR_A_LIST > plan->length);
}

lb_status lbi_cpu_index_sum(const lb_context *context, const lbi_index_plan *plan)
{
    const lbi_axis_plan *axis = &plan->axis;
    LBI_TRY(check_indices(axis));
    if (!axis->length)
        return fill(context, plan);
    if (!suits_lists(axis))
        return lbi_sum_by_guesses(context, plan);
    void *memory = NULL;
    LBI_TRY(lbi_index_workspace(context, 2 * (size_t)axis->length * sizeof(uint32_t), &memory));
    lb_status status = fill(context, plan);
    if (status == LB_OK)
        lbi_sum_by_lists(axis, context->estimate == LB_ESTIMATE_NONE, memory);
    lbi_index_release(context, memory);
    return status;
}
