/* lb_diff: two kernels over a check's course. */
#include <fenv.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/sized.h"
#include "base/workers.h"
#include "check/programs.h"
#include "check/request.h"
#include "diff/accelerator.h"
#include "sweep/batch.h"
#include "watch/watch.h"

typedef struct comparison {
    lbi_trial trial; /* first, so that a batch finds the rest; `kernel` is A and `reference` B */
    lb_device *devices[2];
    lbi_request requests[2];
    lbi_scorer *scorer;
} comparison;

static lb_status read_requests(comparison *self, const lb_kernel_options *const kernels[2],
                               const lb_check_options *inputs)
{
    if (!self->devices[0] || !self->devices[1])
        return lbi_fail(LB_ERROR_ARGUMENT, "a device is NULL; open one with lb_device_open");
    lb_status status = LB_OK;
    for (int i = 0; i < 2 && status == LB_OK; i++)
        status = lbi_request_read(&self->requests[i], self->devices[i], kernels[i], inputs);
    if (status != LB_OK)
        return status;
    const lbi_request *a = &self->requests[0], *b = &self->requests[1];
    if (a->kernel.op != b->kernel.op || a->kernel.type != b->kernel.type)
        return lbi_fail(LB_ERROR_ARGUMENT, "the two kernels must have one operation and one type");
    if (!lbi_measures_all(a) || a->options.max_ulp != 0)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "digests, the accurate pass and a limit in ULP belong to a check");
    return LB_OK;
}

static lb_status build_side(void *context, unsigned worker, uint64_t side)
{
    (void)worker;
    comparison *self = context;
    lbi_suspect_name(lbi_suspect_of(self->devices[side], &self->requests[side].kernel), "AB"[side]);
    lb_status status = lb_kernel_create(self->devices[side], &self->requests[side].kernel,
                                        side ? &self->trial.reference : &self->trial.kernel);
    return status == LB_OK ? status : lbi_fail(status, "%s: %s", side ? "B" : "A", lb_last_error());
}

static void compare_batch(lbi_trial *trial, const lbi_batch *batch)
{
    lbi_scorer_compare(((comparison *)trial)->scorer,
                       &(lbi_results){.count = batch->count,
                                      .operands = (const void *const *)batch->operands,
                                      .a = batch->results,
                                      .b = batch->references,
                                      .first = trial->done + batch->first});
}

static lb_status sweep_plan(comparison *self, const lbi_plan *plan, const lbi_course *listed)
{
    if (plan->count == 0)
        return LB_OK;
    lbi_tally unused = {0};
    lbi_sweep sweep = {.trial = &self->trial, .plan = plan, .listed = listed, .tally = &unused};
    bool remote = !listed && self->devices[0] == self->devices[1] &&
                  lbi_device_suits_judge(self->devices[0], plan->count);
    lb_status status =
        remote ? lbi_diff_on_accelerator(&sweep, self->scorer) : lbi_sweep_on_host(&sweep);
    self->trial.done += plan->count;
    /* A device that silently did nothing must not pass. */
    if (status == LB_OK && self->scorer->tally.compared != self->trial.done)
        return lbi_fail(LB_ERROR_DEVICE, "%s did not compare each input once",
                        self->trial.device->spec);
    return status;
}

static lb_status run(comparison *self, lb_diff_result *result, lb_diff_errors *errors)
{
    const lb_check_options *options = &self->requests->options;
    lbi_question question = self->requests->rules.question;
    lbi_course course;
    lb_status status = lbi_course_make(&course, question, options);
    /* The device chooses the size of a batch on the host, and an accelerator needs large ones. */
    self->trial = (lbi_trial){.device = self->devices[self->devices[0]->runtime ? 0 : 1],
                              .rules = {.question = question, .promise = LBI_PROMISE_ACCURATE},
                              .progress = options->progress,
                              .progress_user = options->progress_user,
                              .total = course.listed + course.plan.count,
                              .score = compare_batch};
    if (status == LB_OK)
        status = lbi_work_run(&(lbi_work){.jobs = 2, .run = build_side, .context = self});
    if (status == LB_OK)
        status = lbi_scorer_create(question, true, &self->scorer);
    if (status == LB_OK)
        status = sweep_plan(self, &(lbi_plan){.count = course.listed, .width = 1}, &course);
    if (status == LB_OK)
        status = sweep_plan(self, &course.plan, NULL);
    if (status == LB_OK)
        status = lbi_scorer_finish(self->scorer, result, errors);
    if (status == LB_OK) {
        result->exhaustive = course.exhaustive;
        lbi_note_origin(self->trial.kernel, &result->a_origin);
        lbi_note_origin(self->trial.reference, &result->b_origin);
    }
    lbi_scorer_destroy(self->scorer);
    lbi_programs_release(&self->trial);
    lbi_course_free(&course);
    return status;
}

lb_status lb_diff(lb_device *a_device, const lb_kernel_options *a, lb_device *b_device,
                  const lb_kernel_options *b, const lb_check_options *inputs,
                  lb_diff_result *result, lb_diff_errors *errors)
{
    comparison self = {.devices = {a_device, b_device}};
    lb_diff_result found = {0};
    lb_status status = lbi_sized_write(result, &found, sizeof found, "lb_diff_result");
    if (status == LB_OK)
        status = read_requests(&self, (const lb_kernel_options *const[]){a, b}, inputs);
    if (status != LB_OK)
        return status;
    fenv_t callers;
    fegetenv(&callers);
    fesetenv(FE_DFL_ENV);
    double start = lbi_seconds();
    status = run(&self, &found, errors);
    found.seconds = lbi_seconds() - start;
    fesetenv(&callers);
    return status == LB_OK ? lbi_sized_write(result, &found, sizeof found, "lb_diff_result")
                           : status;
}
