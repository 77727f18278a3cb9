/* Sums and dot products along axes, on a GPU. sources/sum.cu has the kernels. */
#include <stdlib.h>

#include "cuda/reduce/teams.h"

#define RUN_BYTES 16
#define WARP 32

/* A sum is cut into parts only if each thread keeps this many loads. Less is not worth a second
 * launch. */
#define LOADS_TO_CUT 32
#define LOADS_IN_PART 8

typedef struct reading {
    int kind, lanes;
    bool across; /* neighbouring threads have different sums */
} reading;

/* Whether the two views' strides, or with `apart` their differences, are multiples of `lanes` from
 * that axis on. */
static bool keeps_alignment(const lbi_gpu_walk *walk, int axis, int lanes, bool apart)
{
    for (; axis < walk->rank; axis++) {
        const long long *strides = walk->axes[axis].strides;
        if ((apart ? strides[0] - strides[1] : strides[0] | strides[1]) % lanes)
            return false;
    }
    return true;
}

static bool is_dense(const lbi_gpu_walk *walk)
{
    return walk->axes[0].strides[0] == 1 && walk->axes[0].strides[1] == 1;
}

/* Whether `inner` is made of whole, aligned runs, wherever `outer` starts it. */
static bool has_runs(const lbi_sum_job *job, const lbi_gpu_walk *inner, const lbi_gpu_walk *outer,
                     int lanes, int bytes)
{
    return is_dense(inner) && inner->axes[0].size % lanes == 0 &&
           ((uintptr_t)job->x | (uintptr_t)job->y) % (uintptr_t)(lanes * bytes) == 0 &&
           keeps_alignment(inner, 1, lanes, false) && keeps_alignment(outer, 0, lanes, false);
}

static reading reading_of(const lbi_sum_job *job, int bytes)
{
    const lbi_gpu_walk *kept = &job->kept;
    const lbi_gpu_walk *summed = &job->summed;
    int lanes = RUN_BYTES / bytes;
    bool in_step = ((uintptr_t)job->x - (uintptr_t)job->y) % RUN_BYTES == 0 &&
                   keeps_alignment(kept, 0, lanes, true);
    if (summed->count >= 4 * (int64_t)lanes && summed->rank == 1 && is_dense(summed) && in_step)
        return (reading){LBI_ALONG, lanes, false};
    if (summed->count && has_runs(job, summed, kept, lanes, bytes))
        return (reading){LBI_ALONG, lanes, false};
    lanes = lanes < 4 ? lanes : 4;
    if (summed->count >= 4 * (int64_t)lanes && has_runs(job, kept, summed, lanes, bytes))
        return (reading){LBI_ACROSS, lanes, true};
    long long between = llabs(kept->axes[0].strides[0]) + llabs(kept->axes[0].strides[1]);
    long long within = llabs(summed->axes[0].strides[0]) + llabs(summed->axes[0].strides[1]);
    return (reading){LBI_SINGLY, 1, kept->rank && between < within};
}

static void share_out(const lbi_gpu_call *call, reading how, lbi_sum_job *job)
{
    int64_t results = job->kept.count;
    int64_t loads = job->summed.count / (how.kind == LBI_ALONG ? how.lanes : 1);
    int together = how.kind == LBI_ACROSS ? how.lanes : 1;
    lbi_team_shape readers = lbi_team_for(call, results / together, loads,
                                          how.kind == LBI_ALONG ? 4 : 8, how.across ? WARP : 0);
    int size = readers.size < together ? together : readers.size;
    job->team =
        (lbi_team_shape){size / together, how.across ? LBI_SUM_THREADS / size * together : 1};

    int64_t blocks = lbi_gpu_blocks(call);
    int64_t tiles = lbi_groups_of(results, LBI_SUM_THREADS / job->team.size);
    int64_t parts = lbi_fewer(blocks / tiles, loads / size / LOADS_IN_PART);
    job->parts = parts > 1 && loads / size > LOADS_TO_CUT ? (int)parts : 1;
    job->shares = job->parts > 1 && results < blocks ? (int)lbi_fewer(blocks / results, parts) : 1;
    job->ending.size = job->shares > 1
                           ? LBI_SUM_THREADS
                           : lbi_team_size(blocks * LBI_SUM_THREADS / results, LBI_SUM_THREADS);
}

static lb_status get_kernel(const lbi_gpu_call *call, const lbi_sum_plan *plan, int factors,
                            reading how, const char *name, lbi_cu_kernel *kernel)
{
    bool wide = plan->type == LB_F64 || plan->out_type == LB_F64;
    return lbi_gpu_kernel(call, kernel, "sum.cu", name,
                          "#define TYPE %d\n#define FACTORS %d\n#define WIDE %d\n"
                          "#define SLOW_DOUBLES %d\n#define READING %d\n#define LANES %d\n"
                          "#define FLAT %d\n",
                          plan->type, factors, wide, !wide && call->estimate == LB_ESTIMATE_INT8,
                          how.kind, how.lanes, plan->summed.rank <= 1);
}

static bool are_squares(const lbi_sum_job *job)
{
    bool same = job->x == job->y;
    for (int axis = 0; axis < LBI_GPU_RANK; axis++)
        same = same && job->kept.axes[axis].strides[0] == job->kept.axes[axis].strides[1] &&
               job->summed.axes[axis].strides[0] == job->summed.axes[axis].strides[1];
    return same;
}

lb_status lbi_gpu_sum(lbi_gpu_call *call, const lbi_sum_plan *plan)
{
    LBI_TRY(lbi_gpu_owns(call, "x", plan->summed.count ? plan->x : NULL));
    LBI_TRY(lbi_gpu_owns(call, "y", plan->summed.count ? plan->y : NULL));
    LBI_TRY(lbi_gpu_owns(call, "out", plan->out));
    lbi_sum_job job = {.x = plan->x,
                       .y = plan->y ? plan->y : plan->x,
                       .out = plan->out,
                       .divisor = plan->divisor,
                       .out_type = (int)plan->out_type,
                       .exactly = call->estimate == LB_ESTIMATE_NONE};
    lbi_gpu_walk_of(&plan->kept, &job.kept);
    lbi_gpu_walk_of(&plan->summed, &job.summed);
    int factors = !plan->y ? 0 : are_squares(&job) ? 1 : 2;
    reading how = reading_of(&job, (int)lbi_type_bytes(plan->type));
    share_out(call, how, &job);

    lbi_cu_kernel first = NULL;
    lbi_cu_kernel second = NULL;
    int64_t results = job.kept.count;
    LBI_TRY(get_kernel(call, plan, factors, how, "lbi_sum", &first));
    if (job.parts > 1) {
        LBI_TRY(get_kernel(call, plan, factors, how, "lbi_sum_parts", &second));
        size_t estimates = (size_t)(results * job.parts) * LBI_ESTIMATE_BYTES;
        size_t total =
            job.shares > 1 ? lbi_stored_bytes(plan->type == LB_F64) + sizeof(int64_t) : 0;
        LBI_TRY(lbi_gpu_workspace(call, estimates + (size_t)results * total, &job.estimates));
        job.totals = (long long *)job.estimates + estimates / sizeof *job.totals;
    }
    void *arguments[] = {&job};
    LBI_TRY(
        lbi_gpu_launch(call, first, lbi_grid_for(results, job.team.size, job.parts), arguments));
    if (job.parts == 1)
        return LB_OK;
    return lbi_gpu_launch(call, second, lbi_grid_for(results, job.ending.size, job.shares),
                          arguments);
}
