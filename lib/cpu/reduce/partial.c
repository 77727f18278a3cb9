/* <lastbit/partial.h> on the CPU. */
#include <lastbit/kernel/reduce/partial.h>

#include "../backend.h"
#include "../threads.h"
#include "line.h"

/* The sums of one job, and about the nanoseconds of one beside its terms. */
#define SHARE 16
#define OVERHEAD 200

static lbi_line line_of(const lbi_partial_view *view, int type, int64_t row, int64_t column,
                        int along)
{
    int64_t offset = row * view->steps[0] + column * view->steps[1];
    return (lbi_line){lbi_element(view->data, (lb_type)type, offset), (lb_type)type,
                      view->steps[along]};
}

static void make(const lbi_partials_plan *plan, int64_t at, int64_t *total)
{
    int64_t place = ((const int64_t *)plan->places.data)[at * plan->places.steps[1]];
    memset(total, 0, LBI_TOTAL_WORDS * sizeof *total);
    if (place < 0 || !plan->n || place / plan->n >= plan->m) {
        lbi_total_note(total, LBI_NOT_A_NUMBER);
        return;
    }
    int64_t row = place / plan->n, column = place % plan->n;
    lbi_exact sum;
    lbi_exact_start(&sum, plan->type == LB_F64);
    if (plan->k) {
        lbi_line down = line_of(&plan->b, plan->type, 0, column, 0);
        lbi_line_add(&sum, plan->k, line_of(&plan->a, plan->type, row, 0, 1), &down);
    }
    if (plan->bias.data)
        lbi_exact_add(&sum, 1, line_of(&plan->bias, plan->type, row, column, 1));
    lbi_sum_balance(sum.words, sum.count);
    memcpy(total + (sum.lowest - LBI_WIDE_LOWEST) / 32, sum.words,
           (size_t)sum.count * sizeof *total);
    lbi_total_count(total, 1, sum.special);
}

static void store(const lbi_partials_plan *plan, int64_t at, const int64_t *total)
{
    uint64_t bits = lbi_total_round(total, 1, plan->type);
    void *out = lbi_element(plan->out.data, (lb_type)plan->type, at * plan->out.steps[1]);
    if (plan->type == LB_F64)
        memcpy(out, &bits, sizeof bits);
    else if (plan->type == LB_F32)
        memcpy(out, &(uint32_t){(uint32_t)bits}, sizeof(uint32_t));
    else
        memcpy(out, &(uint16_t){(uint16_t)bits}, sizeof(uint16_t));
}

static void run_share(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const lbi_partials_plan *plan = context;
    for (int64_t at = job * SHARE; at < (job + 1) * SHARE && at < plan->count; at++)
        if (plan->out.data)
            store(plan, at, plan->sums + at * LBI_TOTAL_WORDS);
        else
            make(plan, at, plan->sums + at * LBI_TOTAL_WORDS);
}

lb_status lbi_cpu_partials(const lb_context *context, const lbi_partials_plan *plan)
{
    (void)context;
    int64_t work = 0;
    if (__builtin_mul_overflow(plan->count, plan->k + OVERHEAD, &work))
        work = INT64_MAX;
    lbi_parallel((plan->count + SHARE - 1) / SHARE, lbi_workers_for(work), run_share, (void *)plan);
    return LB_OK;
}
