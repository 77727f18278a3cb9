/* Sums by index on a GPU, in windows of results that fit the workspace. sources/index_sum.cu has
 * the kernels. */
#include "cuda/reduce/teams.h"

#define WARP 32
#define STATE_BYTES 256
#define MOST_RESULTS (INT64_C(1) << 31)

/* By lists, a term takes 4 bytes and a place 8. */
#define MOST_LISTED (INT64_C(1) << 25)
#define MOST_PLACES (INT64_C(1) << 23)

/* A place is crowded with this many terms more than four times the mean. */
#define CROWD 128
#define CROWDED_ACROSS 8

/* By totals. A word holds this many additions. */
#define TOTALS_BYTES ((size_t)192 << 20)
#define BETWEEN_CARRIES (INT64_C(1) << 30)

enum {
    COUNT,
    ALLOT,
    LIST,
    SUM,
    ADD,
    ROUND,
    KERNELS
};

typedef struct work {
    lbi_gpu_call *call;
    lbi_cu_kernel kernels[KERNELS];
    lbi_index_job job;
    size_t stored;
} work;

static lb_status launch(work *self, int kernel, int64_t count, int team_size)
{
    if (!count)
        return LB_OK;
    lbi_gpu_grid grid = lbi_grid_for(count, team_size, 1);
    grid.blocks[0] = (unsigned)lbi_fewer(grid.blocks[0], 12 * lbi_gpu_blocks(self->call));
    return lbi_gpu_launch(self->call, self->kernels[kernel], grid, (void *[]){&self->job});
}

static lb_status sum_by_lists(work *self)
{
    lbi_index_job *job = &self->job;
    bool across = lbi_lines_lie_across(&job->lines);
    job->terms = job->lines.length;
    int64_t mean = job->terms / job->out_length;
    job->crowd = (unsigned)(4 * mean + CROWD);
    if (!job->first_line) {
        size_t bytes = STATE_BYTES + (size_t)job->places * sizeof *job->counts;
        LBI_TRY(lbi_gpu_memset(self->call, job->state, 0, bytes));
        LBI_TRY(launch(self, COUNT, job->terms, 1));
        LBI_TRY(launch(self, ALLOT, job->places, 1));
        LBI_TRY(launch(self, LIST, job->terms, 1));
    }
    int64_t results = job->places * job->line_count;
    job->takes_crowded = false;
    job->places_first = !across;
    job->lines.team = lbi_team_for(self->call, results, mean, 4,
                                   across ? lbi_team_size(job->line_count, WARP) : 0);
    LBI_TRY(launch(self, SUM, results, job->lines.team.size));

    int stride = across ? lbi_team_size(job->line_count, CROWDED_ACROSS) : 1;
    job->takes_crowded = true;
    job->places_first = false;
    job->lines.team = (lbi_team_shape){LBI_SUM_THREADS / stride, stride};
    int64_t most = job->terms / (job->crowd + 1) * job->line_count;
    return launch(self, SUM, lbi_fewer(most, lbi_gpu_blocks(self->call) * stride),
                  job->lines.team.size);
}

static lb_status sum_by_totals(work *self)
{
    lbi_index_job *job = &self->job;
    int64_t results = job->places * job->line_count;
    job->lines.team.size =
        lbi_lines_lie_across(&job->lines) ? lbi_team_size(job->line_count, WARP) : 1;
    LBI_TRY(
        lbi_gpu_memset(self->call, job->state, 0, STATE_BYTES + (size_t)results * self->stored));
    for (job->first_term = 0; job->first_term < job->lines.length; job->first_term += job->terms) {
        job->terms = lbi_fewer(job->lines.length - job->first_term, BETWEEN_CARRIES);
        LBI_TRY(launch(self, ADD, job->terms, job->lines.team.size));
        LBI_TRY(launch(self, ROUND, results, 1));
    }
    return LB_OK;
}

/* Lists are too long to keep, or so few that most of the GPU would wait for them. */
static bool needs_totals(const lbi_axis_plan *plan)
{
    return plan->length > MOST_LISTED ||
           (plan->out_length * plan->others.count < 64 && plan->length / plan->out_length > 65536);
}

static lb_status get_kernels(work *self, const lbi_axis_plan *plan, bool wide)
{
    static const char *const names[KERNELS] = {"lbi_index_count", "lbi_index_allot",
                                               "lbi_index_list",  "lbi_index_sum",
                                               "lbi_index_add",   "lbi_index_round"};
    bool slow = !wide && self->call->estimate == LB_ESTIMATE_INT8;
    for (int i = 0; i < KERNELS; i++)
        if ((i >= ADD) == needs_totals(plan))
            LBI_TRY(lbi_gpu_kernel(
                self->call, &self->kernels[i], "index_sum.cu", names[i],
                "#define TYPE %d\n#define OUT_TYPE %d\n#define WIDE %d\n#define SLOW_DOUBLES %d\n",
                plan->type, plan->out_type, wide, slow));
    return LB_OK;
}

lb_status lbi_gpu_index_sum(lbi_gpu_call *call, const lbi_axis_plan *plan)
{
    bool wide = plan->type == LB_F64 || plan->out_type == LB_F64;
    work self = {
        .call = call,
        .job = {.indices = (const long long *)plan->indices, .out_length = plan->out_length},
        .stored = lbi_stored_bytes(wide)};
    lbi_index_job *job = &self.job;
    LBI_TRY(lbi_lines_of(call, plan, &job->lines));
    LBI_TRY(lbi_gpu_owns(call, "indices", plan->length ? plan->indices : NULL));
    LBI_TRY(get_kernels(&self, plan, wide));

    bool by_totals = needs_totals(plan);
    int64_t results = by_totals ? (int64_t)(TOTALS_BYTES / self.stored) : MOST_RESULTS;
    int64_t lines = lbi_fewer(plan->others.count, by_totals ? results : MOST_RESULTS >> 10);
    int64_t places = lbi_fewer(lbi_fewer(plan->out_length, MOST_PLACES), results / lines);
    size_t bytes =
        by_totals ? (size_t)(places * lines) * self.stored
                  : (size_t)(2 * places + plan->length + plan->length / CROWD) * sizeof *job->list;
    void *memory = NULL;
    LBI_TRY(lbi_gpu_workspace(call, STATE_BYTES + bytes, &memory));
    job->state = memory;
    job->totals = (void *)((char *)memory + STATE_BYTES);
    if (!by_totals) {
        job->counts = (void *)job->totals;
        job->ends = job->counts + places;
        job->list = job->ends + places;
        job->crowded = job->list + plan->length;
    }

    for (; job->first_place < plan->out_length; job->first_place += places)
        for (job->first_line = 0; job->first_line < plan->others.count; job->first_line += lines) {
            job->places = lbi_fewer(places, plan->out_length - job->first_place);
            job->line_count = lbi_fewer(lines, plan->others.count - job->first_line);
            LBI_TRY(by_totals ? sum_by_totals(&self) : sum_by_lists(&self));
        }
    return LB_OK;
}
