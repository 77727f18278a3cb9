/* Sums by index on a GPU, in windows of places that fit the workspace. sources/index/ has the
 * kernels. */
#include <lastbit/kernel/reduce/term.h>

#include "cuda/reduce/teams.h"

#define WARP 32
#define STATE_BYTES 256

/* Fewer lines do not repay the making of lists. */
#define LEAST_LINES 8

/* By lists, a term takes 4 bytes and a slot 28. */
#define MOST_LISTED (INT64_C(1) << 25)
#define MOST_LIST_SLOTS (INT64_C(1) << 22)

/* A place is crowded with this many terms more than four times the mean. */
#define CROWD 32
#define CROWDED_ACROSS 4

#define TOTALS_BYTES (INT64_C(192) << 20)

/* One block runs all the phases, if none has more to do than this. */
#define SMALL_JOB 4096

typedef struct work {
    lbi_gpu_call *call;
    const lbi_index_plan *plan;
    lbi_index_job *job; /* the first member of the kernels' argument */
    int lanes;
    lbi_cu_kernel phases;
} work;

static bool is_wide(const lbi_axis_plan *plan)
{
    return plan->type == LB_F64 || plan->out_type == LB_F64;
}

static bool is_slow(const lbi_gpu_call *call, const lbi_axis_plan *plan)
{
    return !is_wide(plan) && call->estimate == LB_ESTIMATE_INT8;
}

/* A run is 16 bytes, unless its estimates would take too many registers. */
static int lanes_of(const lbi_gpu_call *call, const lbi_axis_plan *plan)
{
    int lanes = 16 / (int)lbi_type_bytes(plan->type);
    return lanes > 4 && (is_wide(plan) || is_slow(call, plan)) ? 4 : lanes;
}

static lb_status get_kernel(const work *self, const char *file, const char *name,
                            lbi_cu_kernel *kernel)
{
    const lbi_axis_plan *plan = &self->plan->axis;
    return lbi_gpu_kernel(self->call, kernel, file, name,
                          "#define TYPE %d\n#define BASE_TYPE %d\n#define HAS_BASE %d\n"
                          "#define OUT_TYPE %d\n#define WIDE %d\n#define SLOW_DOUBLES %d\n"
                          "#define LANES %d\n",
                          plan->type, plan->base_type, plan->base != NULL, plan->out_type,
                          is_wide(plan), is_slow(self->call, plan), self->lanes);
}

static lb_status fill(lbi_gpu_call *call, const lbi_index_plan *plan)
{
    if (plan->zeros)
        return lbi_gpu_memset(call, plan->axis.out, 0, plan->zeros);
    return plan->in_place ? LB_OK : lbi_gpu_sum(call, &plan->fill);
}

static int bits_to_count(int64_t count)
{
    return count > 1 ? 64 - __builtin_clzll((uint64_t)count - 1) : 0;
}

/* Chooses up to `most` slots, and returns how many. */
static int64_t choose_slots(lbi_index_job *job, int64_t most)
{
    int bits = bits_to_count(job->lines.length) + 1;
    bool hashes = most >> bits && job->out_length >> bits >= 2;
    job->hash_shift = hashes ? 64 - bits : 0;
    return job->slots = hashes ? INT64_C(1) << bits : lbi_fewer(job->out_length, most);
}

/* Moves on to the next window, if there is one. */
static bool advance(lbi_index_job *job)
{
    job->first_place += job->slots;
    job->slots = lbi_fewer(job->slots, job->out_length - job->first_place);
    return !job->hash_shift && job->slots > 0;
}

/* `sizes` says how much each phase has to do. */
static lb_status run_phases(const work *self, int first, int last, const int64_t *sizes)
{
    bool small = true;
    for (int phase = first; phase <= last; phase++)
        small = small && sizes[phase] <= SMALL_JOB;
    lbi_index_job *job = self->job;
    for (job->first_phase = first; job->first_phase <= last;
         job->first_phase = job->last_phase + 1) {
        job->last_phase = small ? last : job->first_phase;
        int64_t blocks = lbi_fewer(lbi_groups_of(sizes[job->first_phase], LBI_PHASE_THREADS),
                                   2 * (int64_t)self->call->gpu->multiprocessors);
        lbi_gpu_grid grid = {.blocks = {small ? 1 : (unsigned)blocks},
                             .threads = {LBI_PHASE_THREADS}};
        LBI_TRY(lbi_gpu_launch(self->call, self->phases, grid, (void *[]){job}));
    }
    return LB_OK;
}

/* Returns the grid for so many groups. */
static lbi_gpu_grid share_lists(const lbi_gpu_call *call, lbi_lists_job *job, int64_t groups)
{
    lbi_lines *lines = &job->index.lines;
    int64_t runs = lines->others.count;
    int64_t mean = lines->length / lbi_fewer(lines->length, job->index.out_length);
    job->crowd = (unsigned)(4 * mean + CROWD);
    lines->team =
        lbi_team_for(call, groups * runs, mean, 4, job->across ? lbi_team_size(runs, WARP) : 0);
    int stride = job->across ? lbi_team_size(runs, CROWDED_ACROSS) : 1;
    job->crowded_team = (lbi_team_shape){LBI_SUM_THREADS / stride, stride};
    int64_t crowded = lbi_groups_of(lines->length / (job->crowd + 1) * runs, stride);
    int64_t blocks = lbi_groups_of(groups * runs, LBI_SUM_THREADS / lines->team.size) +
                     lbi_fewer(crowded, lbi_gpu_blocks(call));
    return lbi_grid_for(lbi_fewer(blocks, 12 * lbi_gpu_blocks(call)), LBI_SUM_THREADS, 1);
}

static lb_status sum_by_lists(lbi_gpu_call *call, const lbi_index_plan *plan,
                              const lbi_index_job *index)
{
    lbi_lists_job job = {.index = *index,
                         .line_length = index->lines.others.axes[0].size,
                         .across = lbi_lines_lie_across(&index->lines) || index->lines.length == 1};
    work self = {call, plan, &job.index, .lanes = lanes_of(call, &plan->axis)};
    lbi_gpu_walk_in_runs(&job.index.lines.others, self.lanes);
    lbi_cu_kernel sum = NULL;
    LBI_TRY(get_kernel(&self, "index/lists.cu", "lbi_index_phases", &self.phases));
    LBI_TRY(get_kernel(&self, "index/lists.cu", "lbi_index_sum", &sum));

    int64_t terms = plan->axis.length;
    int64_t slots = choose_slots(&job.index, MOST_LIST_SLOTS);
    int64_t groups = lbi_fewer(terms, slots);
    int64_t keys = job.index.hash_shift ? slots : 0;
    size_t bytes = (size_t)groups * sizeof *job.groups + (size_t)keys * sizeof *job.index.keys +
                   (size_t)(slots + terms) * sizeof *job.list;
    void *memory = NULL;
    LBI_TRY(lbi_gpu_workspace(call, STATE_BYTES + bytes, &memory));
    job.index.state = memory;
    job.groups = (void *)((char *)memory + STATE_BYTES);
    job.groups_end = job.groups + groups;
    job.index.keys = keys ? (void *)job.groups_end : NULL;
    job.counts = (unsigned *)job.groups_end + 2 * keys;
    job.list = job.counts + slots;

    lbi_gpu_grid grid = share_lists(call, &job, groups);
    LBI_TRY(fill(call, plan));
    do {
        LBI_TRY(run_phases(&self, LBI_LISTS_CLEAR, LBI_LISTS_LIST,
                           (int64_t[]){slots, terms, slots, terms}));
        LBI_TRY(lbi_gpu_launch(call, sum, grid, (void *[]){&job}));
    } while (advance(&job.index));
    return LB_OK;
}

static lb_status sum_by_totals(lbi_gpu_call *call, const lbi_index_plan *plan,
                               const lbi_index_job *index)
{
    const lbi_axis_plan *axis = &plan->axis;
    lbi_totals_job job = {.index = *index,
                          .across = lbi_lines_lie_across(&index->lines),
                          .digit_bits = 62 - bits_to_count(axis->length)};
    work self = {call, plan, .job = &job.index};
    LBI_TRY(get_kernel(&self, "index/totals.cu", "lbi_index_phases", &self.phases));

    int span = lbi_top_field((int)axis->type) + lbi_fraction_width((int)axis->type);
    int64_t lines = axis->others.count;
    int64_t words = (lbi_groups_of(span, job.digit_bits) + 1) * lines + 1; /* with a key */
    int64_t slots = choose_slots(&job.index, TOTALS_BYTES / (int64_t)sizeof(int64_t) / words + 1);
    void *memory = NULL;
    LBI_TRY(
        lbi_gpu_workspace(call, STATE_BYTES + (size_t)(slots * words) * sizeof(int64_t), &memory));
    job.index.state = memory;
    job.planes = (long long *)memory + STATE_BYTES / sizeof(int64_t) + slots;
    if (job.index.hash_shift || plan->in_place) {
        job.index.keys = (unsigned long long *)job.planes - slots;
        LBI_TRY(fill(call, plan));
    }
    int64_t terms = axis->length * lines;
    do {
        LBI_TRY(run_phases(&self, job.index.first_place ? LBI_TOTALS_CLEAR : LBI_TOTALS_BEGIN,
                           LBI_TOTALS_ROUND,
                           (int64_t[]){1, terms, slots * lines, terms, slots * lines}));
    } while (advance(&job.index));
    return LB_OK;
}

/* Lists may be too long to keep, or so few that most of the GPU would wait for them. */
static bool suits_totals(const lbi_axis_plan *plan)
{
    int64_t lines = plan->others.count;
    return (lines < LEAST_LINES && plan->type != LB_F64) || plan->length > MOST_LISTED ||
           (plan->out_length * lines < 256 && plan->length / plan->out_length > 65536);
}

lb_status lbi_gpu_index_sum(lbi_gpu_call *call, const lbi_index_plan *plan)
{
    const lbi_axis_plan *axis = &plan->axis;
    lbi_index_job job = {.indices = (const long long *)axis->indices,
                         .out_length = axis->out_length};
    LBI_TRY(lbi_lines_of(call, axis, &job.lines));
    if (!axis->length)
        return fill(call, plan);
    LBI_TRY(lbi_gpu_owns(call, "indices", axis->indices));
    return (suits_totals(axis) ? sum_by_totals : sum_by_lists)(call, plan, &job);
}
