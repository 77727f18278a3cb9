#include "bench/hard.h"

#include "base/error.h"
#include "base/workers.h"
#include "oracle/oracle.h"
#include "sampling/cases.h"

/* About eight are needed. */
#define MOST_TRIES 512

typedef struct search {
    const lb_op *op;
    lbi_bench_plan plan;
    lbi_operands found[LBI_BENCH_HARD_CASES];
} search;

static lb_status find_one(void *context, unsigned worker, uint64_t job)
{
    (void)worker;
    search *self = context;
    lbi_question question = lbi_question_of(self->op, LB_F64);
    for (uint64_t tries = 0; tries < MOST_TRIES; tries++) {
        lbi_bench_input input = lbi_bench_input_at(&self->plan, job * MOST_TRIES + tries);
        self->found[job] =
            (lbi_operands){lbi_bits_of_double(LBI_BENCH_FINE(double, input.at[0])),
                           lbi_bits_of_double(LBI_BENCH_FINE(double, input.at[1])), 0};
        if (lbi_scan_for_tie(question, &self->found[job], LBI_BENCH_CLOSENESS))
            return LB_OK;
    }
    return lbi_fail(LB_ERROR_UNSUPPORTED,
                    "no hard case of %s was found for x from %g to %g; give another range",
                    lb_op_name(self->op), self->plan.low[0], self->plan.high[0]);
}

lb_status lbi_bench_hard_inputs(const lb_bench_options *options, const lb_op *op, size_t count,
                                double *x, double *y)
{
    search self = {.op = op, .plan = lbi_bench_plan_for(options, op)};
    lb_status status =
        lbi_work_run(&(lbi_work){.jobs = LBI_BENCH_HARD_CASES, .run = find_one, .context = &self});
    lbi_random random = lbi_random_stream(options->seed, 0);
    for (size_t i = 0; i < count && status == LB_OK; i++) {
        lbi_operands one = self.found[lbi_random_int(&random, 0, LBI_BENCH_HARD_CASES - 1)];
        x[i] = lbi_double_of_bits(one.x);
        y[i] = lbi_double_of_bits(one.y);
    }
    return status;
}
