/* lb_reduce_check. */
#include <math.h>

#include "base/clock.h"
#include "base/element.h"
#include "base/error.h"
#include "base/mix.h"
#include "base/sized.h"
#include "base/workers.h"
#include "oracle/oracle.h"
#include "reduce/contender.h"
#include "reduce/terms.h"
#include "sweep/steps.h"

/* Unless more is asked for, a check judges about this many terms from files, or seeded. */
#define FILE_TERMS (UINT64_C(1) << 27)
#define SEEDED_TERMS (UINT64_C(1) << 21)
#define MOST_CALLS 1000
#define BLOCK_RESULTS 1024
#define BLOCK_TERMS (UINT64_C(1) << 22)

typedef struct job {
    lb_reduce_options options;
    const lbi_reducer *op;
    lb_device *device;
    lbi_contender *contender;
    lbi_problem problem;
    lb_reduce_verdict verdict;
    lb_reduce_case cases[BLOCK_RESULTS];
    double errors[BLOCK_RESULTS];
} job;

static uint64_t least_of(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static lb_status measure(void *context, unsigned worker, uint64_t i)
{
    (void)worker;
    job *self = context;
    const lb_view *out = &self->problem.views.at[LBI_OUT];
    lb_reduce_case *one = &self->cases[i];
    lbi_terms terms = lbi_terms_of(&self->problem, one->index);
    one->result = lbi_element_get(out->data, lb_type_size(out->type), one->index);
    lbi_measure found = lbi_oracle_measure_sum(&terms, (lbi_encoding)out->type, one->result);
    one->expected = found.bits;
    self->errors[i] = fabs(found.error);
    return LB_OK;
}

/* Only lastbit promises which NaN it gives, and the sign of a zero. */
static void tally(job *self, lb_reduce_case one, double error)
{
    lb_reduce_verdict *verdict = &self->verdict;
    lbi_encoding type = (lbi_encoding)verdict->result_type;
    bool lenient = self->options.out_path || lbi_reduce_is_foreign(&self->options);
    bool same = lbi_pattern_canonical(type, one.result) == one.expected;
    bool wrong = !same;
    if (lbi_pattern_is_finite(type, one.result) && lbi_pattern_is_finite(type, one.expected)) {
        uint64_t steps = lbi_steps_between(type, one.result, one.expected);
        verdict->steps[lbi_step_bin(steps)]++;
        wrong = self->options.max_ulp > 0 ? error > self->options.max_ulp : steps > 0;
        if (error > verdict->max_ulp) {
            verdict->max_ulp = error;
            verdict->max_ulp_case = one;
        }
    } else {
        verdict->steps[0] += same;
        verdict->not_finite += !same;
    }
    wrong |= !lenient && !(self->options.max_ulp > 0) && one.result != one.expected;
    if (wrong && !verdict->wrong++)
        verdict->first_wrong = one;
    verdict->judged++;
    verdict->terms += one.terms;
}

static lb_status report(const job *self, uint64_t done, uint64_t total)
{
    if (self->options.progress && self->options.progress(self->options.progress_user, done, total))
        return lbi_fail(LB_ERROR_CANCELLED, "interrupted");
    return LB_OK;
}

/* One result from each of `chosen` even shares of them all. */
static uint64_t choose(const job *self, uint64_t share, uint64_t chosen, uint64_t count)
{
    uint64_t size = count / chosen, longer = count % chosen;
    uint64_t random = lbi_random_stream(self->options.seed, share).state;
    return share * size + least_of(share, longer) + random % (size + (share < longer));
}

/* Judges at most so many results of the problem. */
static lb_status judge(job *self, uint64_t most)
{
    const lbi_problem *problem = &self->problem;
    if (!self->contender && !self->options.out_path)
        LBI_TRY(lbi_contender_open(self->device, &self->options, problem, &self->contender));
    if (self->contender)
        LBI_TRY(lbi_solve(self->contender, problem));
    self->verdict.type = problem->tensors[0].type;
    self->verdict.result_type = problem->tensors[LBI_OUT].type;
    uint64_t count = lbi_problem_count(problem, LBI_OUT), chosen = least_of(count, most);
    uint64_t block = least_of(BLOCK_TERMS / (problem->terms + 1) + lbi_core_count(), BLOCK_RESULTS);
    for (uint64_t first = 0; first < chosen; first += block) {
        uint64_t jobs = least_of(block, chosen - first);
        for (uint64_t i = 0; i < jobs; i++)
            self->cases[i] = (lb_reduce_case){.call = self->verdict.calls,
                                              .index = choose(self, first + i, chosen, count),
                                              .terms = problem->terms};
        LBI_TRY(lbi_work_run(
            &(lbi_work){.jobs = jobs, .workers = jobs == 1, .run = measure, .context = self}));
        for (uint64_t i = 0; i < jobs; i++)
            tally(self, self->cases[i], self->errors[i]);
        if (chosen > block)
            LBI_TRY(report(self, first + jobs, chosen));
    }
    self->verdict.calls++;
    self->verdict.results += count;
    return LB_OK;
}

static uint64_t affordable(const job *self)
{
    return FILE_TERMS / (self->problem.terms + 1) + 1;
}

static lb_status check_files(job *self)
{
    const lb_reduce_options *options = &self->options;
    if (options->kind || options->shape[0])
        return lbi_fail(LB_ERROR_ARGUMENT, "inputs from files take no kind or shape");
    LBI_TRY(lbi_problem_read(&self->problem, self->op, options));
    if (options->out_path)
        LBI_TRY(lbi_problem_read_result(&self->problem, options));
    return judge(self, options->samples ? options->samples : affordable(self));
}

/* From 1 to 2^bits, with each binade about as likely. */
static uint64_t any_size(lbi_random *random, int bits)
{
    return (uint64_t)lbi_random_int(random, 1, 1 << lbi_random_int(random, 1, bits));
}

static lb_status check_seeded(job *self)
{
    const lb_reduce_options *options = &self->options;
    const lb_reduce_verdict *verdict = &self->verdict;
    uint64_t calls = options->samples ? options->samples : MOST_CALLS;
    while (verdict->calls < calls && (options->samples || verdict->terms < SEEDED_TERMS)) {
        lbi_random random = lbi_random_stream(~options->seed, verdict->calls);
        uint64_t shape[3] = {0};
        for (int i = 0; i < (self->op->form == LBI_PRODUCT ? 3 : 1); i++)
            shape[i] = any_size(&random, self->op->form != LBI_PRODUCT ? 16 : i == 1 ? 11 : 7);
        lbi_problem_free(&self->problem);
        LBI_TRY(lbi_problem_seed(&self->problem, self->op, options,
                                 options->shape[0] ? options->shape : shape, verdict->calls));
        LBI_TRY(judge(self, affordable(self)));
        LBI_TRY(report(self, verdict->calls, calls));
    }
    return LB_OK;
}

static lb_status check(job *self)
{
    const lb_reduce_options *options = &self->options;
    if (self->op->form != LBI_SUMS && self->op->form != LBI_PRODUCT)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "a check judges sum, mean, sum_squares, dot or matmul, not %s",
                        options->op);
    if (!(options->max_ulp >= 0))
        return lbi_fail(LB_ERROR_ARGUMENT, "the limit on the error must be positive");
    if (options->out_path && !options->paths[0])
        return lbi_fail(LB_ERROR_ARGUMENT, "a saved result needs the inputs that it came from");
    if (options->out_path &&
        (lbi_reduce_is_foreign(options) || options->flags || self->device->runtime))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "a saved result is judged as it is, and takes no code, flags or device");
    LBI_TRY(options->paths[0] ? check_files(self) : check_seeded(self));
    if (!self->verdict.judged)
        return lbi_fail(LB_ERROR_ARGUMENT, "nothing to judge: this %s has no results", options->op);
    return LB_OK;
}

lb_status lb_reduce_check(lb_device *device, const lb_reduce_options *options,
                          lb_reduce_verdict *verdict)
{
    job self = {.device = device};
    LBI_TRY(lbi_reduce_read(options, &self.options, &self.op));
    double start = lbi_seconds();
    lb_status status = check(&self);
    lbi_contender_close(self.contender);
    lbi_problem_free(&self.problem);
    self.verdict.passed = !self.verdict.wrong;
    self.verdict.seconds = lbi_seconds() - start;
    if (status != LB_OK)
        return status;
    return lbi_sized_write(verdict, &self.verdict, sizeof self.verdict, "lb_reduce_verdict");
}
