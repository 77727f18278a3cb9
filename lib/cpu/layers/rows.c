/* Runs the layers' formulas, with the rows shared among the cores. */
#include <inttypes.h>

#include <lastbit/kernel/reduce/term.h>

#include "../backend.h"
#include "../reduce/axes.h"
#include "../threads.h"
#include "work.h"

/* About what they take. */
#define ELEMENT_PICOSECONDS 500
#define ROW_NANOSECONDS 50
#define JOB_NANOSECONDS 8000

/* For each worker. What does not fit is computed again. */
#define MOST_KEPT_BYTES ((size_t)1 << 20)

/* Below this length, joining the lanes of each row costs more than gathering them from several. */
#define SHORT_ROW 16

#define DECLARE(with, arrays, scalars)                                                             \
    lbi_row_runner lbi_##arrays##_rows_f32, lbi_##arrays##_rows_f64;
#define ENTRY(with, arrays, scalars) {lbi_##arrays##_rows_f32, lbi_##arrays##_rows_f64},
LBI_PATHS(DECLARE, )
static lbi_row_runner *const runners[][2] = {LBI_PATHS(ENTRY, )};

typedef struct task {
    lbi_row_work work;
    lbi_row_runner *run;
    int64_t job_rows;
    char *kept;
} task;

/* Whether any of these results is NaN, which a product stores in one way. */
static bool needs_mending(const lbi_rows_plan *plan, int64_t first, int64_t end)
{
    const uint64_t *wide = plan->data[LBI_OUT];
    const uint32_t *narrow = plan->data[LBI_OUT];
    uint32_t found = 0;
    if (plan->working == LB_F64)
        for (int64_t i = first; i < end; i++)
            found |= wide[i] == lbi_special_bits(LBI_NOT_A_NUMBER, LB_F64);
    else
        for (int64_t i = first; i < end; i++)
            found |= narrow[i] == LBI_F32_NAN;
    return found;
}

static void do_rows(void *context, unsigned worker, int64_t job)
{
    const task *all = context;
    const lbi_rows_plan *plan = all->work.plan;
    char *kept = all->kept + worker * all->work.kept_bytes;
    int64_t first = job * all->job_rows;
    int64_t end = lbi_least(first + all->job_rows, plan->rows.count);
    if (plan->formula != LBI_FORMULA_mend)
        all->run(&all->work, kept, first, end);
    else if (needs_mending(plan, first, end))
        for (int64_t i = first; i < end; i++)
            if (needs_mending(plan, i, i + 1))
                all->run(&all->work, kept, i, i + 1);
}

static lb_status check_targets(const lbi_rows_plan *plan)
{
    const int64_t *targets = plan->data[LBI_TARGET];
    for (int64_t i = 0; i < plan->rows.count; i++)
        if ((targets[i] < 0 || targets[i] >= plan->along.count) &&
            !lbi_is_ignored(&plan->options, plan->flags, targets[i]))
            return lbi_fail(LB_ERROR_ARGUMENT,
                            "lb_cross_entropy%s: target %" PRId64 " is %" PRId64
                            ", and there are %" PRId64 " classes",
                            plan->formula == LBI_FORMULA_loss ? "" : "_backward", i, targets[i],
                            plan->along.count);
    return LB_OK;
}

static bool goes_across(const lbi_rows_plan *plan)
{
    for (int view = 0; view < LBI_ROW_VIEWS; view++)
        if (plan->types[view] == LBI_INTEGERS || plan->types[view] == LBI_OFFSETS)
            return false;
    int64_t neighbours = lbi_inner_length(&plan->rows);
    if (plan->formula == LBI_FORMULA_mend || neighbours < 3)
        return false;
    if (lbi_inner_step(&plan->rows, LBI_X) == 1)
        return true;
    return plan->along.count < lbi_least(neighbours, SHORT_ROW);
}

/* For one row. Mending passes over nearly all of its rows. */
static int64_t picoseconds_for(const lbi_rows_plan *plan, bool across)
{
    if (plan->formula == LBI_FORMULA_mend)
        return 200;
    return (across ? 1000 / LBI_MOST_LANES : 1000) * ROW_NANOSECONDS +
           ELEMENT_PICOSECONDS * lbi_least(plan->along.count, INT32_MAX);
}

static task task_for(const lb_context *context, const lbi_rows_plan *plan)
{
    bool across = goes_across(plan);
    int64_t job_rows = 1000 * JOB_NANOSECONDS / picoseconds_for(plan, across) + 1;
    int64_t places = lbi_least(plan->along.count, MOST_KEPT_BYTES);
    int64_t kept = (across ? places * LBI_MOST_LANES : lbi_whole_lanes(places)) *
                   lbi_type_bytes(plan->working);
    return (task){.work = {plan, context->estimate != LB_ESTIMATE_NONE, across,
                           (size_t)lbi_least(kept, MOST_KEPT_BYTES)},
                  .run = runners[lbi_current_path()][plan->working == LB_F64],
                  .job_rows = across ? lbi_whole_lanes(job_rows) : job_rows};
}

lb_status lbi_cpu_rows(const lb_context *context, const lbi_rows_plan *plan)
{
    if (plan->types[LBI_TARGET] == LBI_INTEGERS)
        LBI_TRY(check_targets(plan));
    task tasks[LBI_MOST_ROW_PLANS];
    int count = 0;
    size_t kept_bytes = 0;
    for (const lbi_rows_plan *each = plan; each; each = each->next, count++) {
        tasks[count] = task_for(context, each);
        if (tasks[count].work.kept_bytes > kept_bytes)
            kept_bytes = tasks[count].work.kept_bytes;
    }
    int64_t nanoseconds = picoseconds_for(plan, tasks[0].work.across) / 100 *
                          lbi_least(plan->rows.count, 1 << 24) / 10;
    unsigned workers = lbi_workers_for(nanoseconds);
    if (workers * kept_bytes > context->backend->workspace_bytes)
        workers = (unsigned)(context->backend->workspace_bytes / kept_bytes);
    void *memory = context->workspace;
    if (!memory)
        LBI_TRY(lbi_cpu_allocate(context, workers * kept_bytes, &memory));
    for (task *each = tasks; each < tasks + count; each++) {
        each->kept = memory;
        lbi_parallel(lbi_parts(each->work.plan->rows.count, each->job_rows), workers, do_rows,
                     each);
    }
    if (!context->workspace)
        lbi_cpu_release(context, memory);
    return LB_OK;
}
