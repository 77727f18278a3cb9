#include "cuda/reduce/teams.h"

#include <stdlib.h>

#include <lastbit/kernel/reduce/accumulator.h>

/* The launch bounds of the kernels allow this many at once. */
#define BLOCKS_EACH 4
#define MOST_BLOCKS (1 << 22)
#define WARP 32

int lbi_team_size(int64_t count, int most)
{
    int size = 1;
    while (size < count && size < most)
        size *= 2;
    return size;
}

int64_t lbi_gpu_blocks(const lbi_gpu_call *call)
{
    return (int64_t)BLOCKS_EACH * call->gpu->multiprocessors;
}

lbi_team_shape lbi_team_for(const lbi_gpu_call *call, int64_t results, int64_t loads, int each,
                            int across)
{
    /* Joining costs more in a larger team, so it is only as large as it takes to fill the GPU.
     * Along a sum, a warp reads best. */
    int64_t filling = lbi_groups_of(lbi_gpu_blocks(call) * LBI_SUM_THREADS, results);
    int64_t wanted = across ? filling : 4 * filling < WARP ? WARP : 4 * filling;
    int most = LBI_SUM_THREADS / (across ? lbi_team_size(results, across) : 1);
    int size = lbi_team_size(lbi_fewer(wanted, loads / each), most);
    return (lbi_team_shape){size, across ? LBI_SUM_THREADS / size : 1};
}

lbi_gpu_grid lbi_grid_for(int64_t count, int team_size, int parts)
{
    int64_t blocks = lbi_fewer(lbi_groups_of(count, LBI_SUM_THREADS / team_size), MOST_BLOCKS);
    return (lbi_gpu_grid){.blocks = {(unsigned)blocks, (unsigned)parts},
                          .threads = {LBI_SUM_THREADS}};
}

size_t lbi_stored_bytes(bool wide)
{
    return sizeof(int64_t) * ((wide ? LBI_WIDE_WORDS : LBI_NARROW_WORDS) + 1);
}

lb_status lbi_lines_of(const lbi_gpu_call *call, const lbi_axis_plan *plan, lbi_lines *lines)
{
    LBI_TRY(lbi_gpu_owns(call, "x", plan->length ? plan->x : NULL));
    LBI_TRY(lbi_gpu_owns(call, "base", plan->base));
    LBI_TRY(lbi_gpu_owns(call, "out", plan->out));
    *lines = (lbi_lines){.x = plan->x,
                         .base = plan->base,
                         .out = plan->out,
                         .base_type = (int)plan->base_type,
                         .exactly = call->estimate == LB_ESTIMATE_NONE,
                         .length = plan->length,
                         .steps = {plan->steps[0], plan->steps[1], plan->steps[2]}};
    lbi_gpu_walk_of(&plan->others, &lines->others);
    return LB_OK;
}

bool lbi_lines_lie_across(const lbi_lines *lines)
{
    return lines->others.rank && llabs(lines->others.axes[0].strides[0]) < llabs(lines->steps[0]);
}
