/* Launches the kernels that gather windows, and that sum over them. */
#include "cuda/sources/windows.h"

#include <stdlib.h>
#include <string.h>

#include "cuda/reduce/teams.h"
#include "tensor/windows.h"

#define ENOUGH_COLUMNS 700 /* to keep most threads of their blocks busy */
#define MOST_ROW_BLOCKS 65535
#define FEWEST_SHARED_TAPS 16
#define SECTOR 8 /* elements that memory delivers together */

/* The axes of a walk from `first` to before `end`. */
static void take_axes(const lbi_walk *walk, int first, int end, lbi_gpu_walk *made)
{
    lbi_walk part = {.rank = end - first, .count = 1};
    for (int axis = 0; axis < part.rank; axis++) {
        part.shape[axis] = walk->shape[first + axis];
        part.count *= part.shape[axis];
        for (int view = 0; view < LBI_WINDOW_Y; view++)
            part.strides[view][axis] = walk->strides[view][first + axis];
    }
    lbi_gpu_walk_of(&part, made);
}

lb_status lbi_gpu_gather(lbi_gpu_call *call, const lbi_gather_plan *plan)
{
    LBI_TRY(lbi_gpu_owns(call, "an operand", plan->x));
    LBI_TRY(lbi_gpu_owns(call, "the result", plan->out));
    lbi_gather_job job = {.x = plan->x, .out = plan->out};
    memcpy(job.starts, plan->starts, sizeof job.starts);
    memcpy(job.places, plan->places, sizeof job.places);
    const lbi_walk *walk = &plan->walk;
    int cut = walk->rank;
    for (int64_t columns = 1; cut && columns < ENOUGH_COLUMNS;)
        columns *= walk->shape[--cut];
    take_axes(walk, 0, cut, &job.rows);
    take_axes(walk, cut, walk->rank, &job.columns);

    unsigned bounded = 0;
    for (int axis = 0; axis < LBI_TAP_AXES; axis++) {
        bool moves = plan->starts[LBI_WINDOW_PLACE + axis] || !plan->places[axis];
        for (int i = 0; i < walk->rank; i++)
            moves |= walk->strides[LBI_WINDOW_PLACE + axis][i] != 0;
        /* The axes after a bounded one are tested too, so that there are few kernels. */
        bounded |= moves ? 7U >> axis << axis : 0;
    }
    lbi_cu_kernel kernel = NULL;
    LBI_TRY(lbi_gpu_kernel(call, &kernel, "gather.cu", "lbi_gather",
                           "#define TYPE %d\n#define BOUNDED %u\n",
                           plan->type == LB_BF16 ? LB_F16 : plan->type, bounded));
    int64_t down = lbi_fewer(lbi_groups_of(job.rows.count, LBI_GATHER_ROWS), MOST_ROW_BLOCKS);
    return lbi_gpu_launch(call, kernel, lbi_grid_for(job.columns.count, 1, (int)down),
                          (void *[]){&job});
}

/* Threads share a result only where the results are too few to fill the GPU, as a weight's are. */
static lbi_team_shape team_for(const lbi_gpu_call *call, const lbi_windows_plan *plan)
{
    const lbi_taps *taps = &plan->taps;
    int64_t count = taps->counts[0] * taps->counts[1] * taps->counts[2];
    if (plan->mends || count < FEWEST_SHARED_TAPS || count > INT32_MAX ||
        plan->results.count >= lbi_gpu_blocks(call) * LBI_SUM_THREADS)
        return (lbi_team_shape){1, 1};
    bool across = llabs(taps->x_steps[LBI_TAP_AXES - 1]) >= SECTOR;
    return lbi_team_for(call, plan->results.count, count, 2, across ? SECTOR : 0);
}

lb_status lbi_gpu_windows(lbi_gpu_call *call, const lbi_windows_plan *plan)
{
    LBI_TRY(lbi_gpu_owns(call, "an operand", plan->x));
    LBI_TRY(lbi_gpu_owns(call, "an operand", plan->y));
    LBI_TRY(lbi_gpu_owns(call, "the bias", plan->bias));
    LBI_TRY(lbi_gpu_owns(call, "the result", plan->out));
    lbi_windows_job job = {.x = plan->x,
                           .y = plan->y,
                           .bias = plan->bias,
                           .out = plan->out,
                           .exactly = call->estimate == LB_ESTIMATE_NONE,
                           .team = team_for(call, plan),
                           .taps = plan->taps};
    memcpy(job.starts, plan->starts, sizeof job.starts);
    lbi_gpu_walk_of(&plan->results, &job.results);
    bool wide = plan->type == LB_F64 || plan->out_type == LB_F64;
    bool alone = job.team.size == 1;
    lbi_cu_kernel kernel = NULL;
    LBI_TRY(lbi_gpu_kernel(
        call, &kernel, "windows.cu", "lbi_windows",
        "#define TYPE %d\n#define BIAS_TYPE %d\n#define OUT_TYPE %d\n#define WIDE %d\n"
        "#define SLOW_DOUBLES %d\n#define MENDS %d\n#define ALONE %d\n#define ONE_CHANNEL %d\n",
        plan->type, plan->bias ? plan->bias_type : plan->type, plan->out_type, wide,
        !wide && call->estimate == LB_ESTIMATE_INT8, plan->mends, alone,
        alone && !plan->mends && plan->taps.counts[LBI_TAP_AXES] == 1));
    return lbi_gpu_launch(call, kernel, lbi_grid_for(job.results.count, job.team.size, 1),
                          (void *[]){&job});
}
