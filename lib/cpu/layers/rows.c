/* Runs the layers' formulas, with the rows shared among the cores. */
#include <inttypes.h>

#include <lastbit/kernel/reduce/term.h>

#include "../backend.h"
#include "../threads.h"
#include "pieces.h"

#include <lastbit/kernel/reduce/layers/formulas.h>

/* About what they take. */
#define ELEMENT_NANOSECONDS 2
#define ROW_NANOSECONDS 200
#define JOB_NANOSECONDS 30000

typedef struct work {
    const lbi_rows_plan *plan;
    bool estimates;
    int64_t job_rows;
    lbi_row_memory *memory;
} work;

static bool needs_mending(const lbi_row *row, int64_t index)
{
    lb_type type = row->plan->working;
    lbi_number sum = lbi_number_at(row, lbi_element(row->plan->data[LBI_OUT], type, index));
    return sum.bits == lbi_special_bits(LBI_NOT_A_NUMBER, (int)type);
}

static void do_rows(void *context, unsigned worker, int64_t job)
{
    const work *all = context;
    const lbi_rows_plan *plan = all->plan;
    lbi_row row = {.options = &plan->options,
                   .flags = plan->flags,
                   .length = plan->along.count,
                   .plan = plan,
                   .estimates = all->estimates,
                   .memory = all->memory + worker};
    int64_t first = job * all->job_rows;
    for (int64_t i = first; i < first + all->job_rows && i < plan->rows.count; i++) {
        if (plan->formula == LBI_FORMULA_mend && !needs_mending(&row, i))
            continue;
        for (int view = 0; view < LBI_ROW_VIEWS; view++)
            row.offsets[view] = lbi_row_has(&row, view) ? lbi_walk_offset(&plan->rows, view, i) : 0;
        lbi_formula_run(&row, plan->formula);
    }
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

/* Mending passes over nearly all of its rows. */
static int64_t row_nanoseconds(const lbi_rows_plan *plan)
{
    if (plan->formula == LBI_FORMULA_mend)
        return 1;
    return ROW_NANOSECONDS + ELEMENT_NANOSECONDS * plan->along.count;
}

lb_status lbi_cpu_rows(const lb_context *context, const lbi_rows_plan *plan)
{
    if (plan->types[LBI_TARGET] == LBI_INTEGERS)
        LBI_TRY(check_targets(plan));
    int64_t rows = plan->rows.count < INT32_MAX ? plan->rows.count : INT32_MAX;
    unsigned workers = lbi_workers_for(rows * row_nanoseconds(plan));
    unsigned fitting = LBI_CPU_WORKSPACE_BYTES / sizeof(lbi_row_memory);
    workers = workers < fitting ? workers : fitting;
    void *memory = context->workspace;
    if (!memory)
        LBI_TRY(lbi_cpu_allocate(context, workers * sizeof(lbi_row_memory), &memory));
    for (; plan; plan = plan->next) {
        work all = {plan, context->estimate != LB_ESTIMATE_NONE,
                    JOB_NANOSECONDS / row_nanoseconds(plan) + 1, memory};
        lbi_parallel((plan->rows.count + all.job_rows - 1) / all.job_rows, workers, do_rows, &all);
    }
    if (!context->workspace)
        lbi_cpu_release(context, memory);
    return LB_OK;
}
