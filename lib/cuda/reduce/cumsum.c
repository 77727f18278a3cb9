/* Cumulative sums on a GPU. sources/cumsum.cu has the kernels. */
#include "cuda/reduce/teams.h"

#define WARP 32
#define MOST_SLOTS 32768

/* A line is cut into parts only if a team would need more steps than this, which are worth the
 * further launches. */
#define STEPS_TO_CUT 12

enum {
    TOTALS,
    SCAN,
    EXACT,
    CARRY,
    MEND,
    KERNELS
};

static void share_out(const lbi_gpu_call *call, lbi_scan_job *job)
{
    lbi_lines *lines = &job->lines;
    int64_t count = lines->others.count;
    int64_t runs = lbi_groups_of(lines->length, LBI_SCAN_RUN);
    /* A scan within a team costs more than a sum does, so teams are smaller. */
    lines->team = lbi_team_for(call, 4 * count, runs, 1, lbi_lines_lie_across(lines) ? WARP : 0);
    if (lines->team.stride > count)
        lines->team = lbi_team_for(call, count, runs, 1, WARP);
    int64_t steps = lbi_groups_of(runs, lines->team.size);
    int64_t tiles = lbi_groups_of(count, LBI_SUM_THREADS / lines->team.size);
    int64_t parts = lbi_fewer(3 * lbi_gpu_blocks(call) / 2 / tiles, MOST_SLOTS / count);
    int64_t each = steps > STEPS_TO_CUT && parts > 3 ? lbi_groups_of(steps, parts) : steps;
    job->parts = (int)lbi_groups_of(steps, each);
    job->part_length = each * lines->team.size * LBI_SCAN_RUN;
}

lb_status lbi_gpu_cumsum(lbi_gpu_call *call, const lbi_axis_plan *plan)
{
    static const char *const names[KERNELS] = {"lbi_scan_totals", "lbi_scan", "lbi_scan_exact",
                                               "lbi_scan_carry", "lbi_scan_mend"};
    lbi_scan_job job = {.parts = 1};
    LBI_TRY(lbi_lines_of(call, plan, &job.lines));
    share_out(call, &job);
    /* A long line of floats nearly always has some result that doubles alone leave open. */
    bool wide = plan->type == LB_F64 || plan->out_type == LB_F64 ||
                (plan->out_type == LB_F32 && plan->length > 16384);
    int first = job.parts > 1 ? TOTALS : SCAN;
    int last = job.parts > 1 ? MEND : SCAN;
    lbi_cu_kernel kernels[KERNELS] = {NULL};
    for (int i = first; i <= last; i++)
        LBI_TRY(lbi_gpu_kernel(call, &kernels[i], "cumsum.cu", names[i],
                               "#define TYPE %d\n#define OUT_TYPE %d\n#define WIDE %d\n",
                               plan->type, plan->out_type, wide));
    int64_t count = job.lines.others.count;
    size_t stored = lbi_stored_bytes(plan->type == LB_F64);
    if (job.parts > 1) {
        size_t slots = (size_t)(count * job.parts);
        LBI_TRY(lbi_gpu_workspace(call, slots * (LBI_ESTIMATE_BYTES + stored + sizeof *job.unsure),
                                  &job.estimates));
        job.totals = (void *)((char *)job.estimates + slots * LBI_ESTIMATE_BYTES);
        job.unsure = (void *)((char *)job.totals + slots * stored);
    }
    for (int i = first; i <= last; i++) {
        lbi_gpu_grid grid = i == CARRY
                                ? lbi_grid_for(count * (int64_t)(stored / sizeof *job.totals), 1, 1)
                                : lbi_grid_for(count, job.lines.team.size, job.parts);
        LBI_TRY(lbi_gpu_launch(call, kernels[i], grid, (void *[]){&job}));
    }
    return LB_OK;
}
