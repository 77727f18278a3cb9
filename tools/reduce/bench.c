/* lb_reduce_bench. */
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/error.h"
#include "bench/race.h"
#include "bench/report.h"
#include "reduce/contender.h"

#define TURN_SECONDS 0.002
#define ROUNDS 15
#define MOST_RUNNERS 4

static const char *const cblas_libraries[] = {"libopenblas.so.0", "libmkl_rt.so.2", "libcblas.so.3",
                                              "libblas.so.3"};

typedef struct runner {
    lbi_contender *contender;
    lbi_staged staged;
} runner;

typedef struct job {
    lb_reduce_options options;
    lb_device *device;
    lb_bench_report *report;
    lbi_problem problem, hard;
    runner runners[MOST_RUNNERS];
    lbi_race race;
} job;

static lb_status time_passes(const void *context, unsigned passes, double *seconds)
{
    LBI_TRY(lbi_staged_run(context, 1));
    double start = lbi_seconds();
    LBI_TRY(lbi_staged_run(context, passes));
    *seconds = (lbi_seconds() - start) / passes;
    return LB_OK;
}

static void dismiss(runner *one)
{
    lbi_staged_free(&one->staged);
    lbi_contender_close(one->contender);
    *one = (runner){0};
}

/* Those of attention are the terms of its two products. */
static uint64_t terms_in(const lbi_problem *problem)
{
    uint64_t count = lbi_problem_count(problem, 0);
    if (problem->op->form == LBI_ATTENTION)
        return 2 * count * problem->tensors[1].shape.extent[1];
    return problem->op->form == LBI_PRODUCT ? problem->terms * lbi_problem_count(problem, LBI_OUT)
                                            : count;
}

/* Enters the code that the options choose, if it runs. Without options that is cuBLAS. */
static lb_status enter(job *self, const char *name, const lb_reduce_options *options,
                       const lbi_problem *problem)
{
    runner *one = &self->runners[self->race.count];
    lb_status status = options ? lbi_contender_open(self->device, options, problem, &one->contender)
                               : lbi_cublas_open(self->device, problem, &one->contender);
    if (status == LB_OK)
        status = lbi_stage(&one->staged, one->contender, problem);
    if (status == LB_OK)
        status = lbi_staged_run(&one->staged, 1);
    if (status != LB_OK) {
        dismiss(one);
        return status;
    }
    uint64_t terms = terms_in(problem);
    lbi_entrant *entrant = &self->race.entrants[self->race.count++];
    *entrant = (lbi_entrant){lbi_bench_row(NULL, problem->op->name, name, terms),
                             problem == &self->hard, &one->staged};
    for (size_t i = 0; self->options.kind && lb_reduce_kind_at(i); i++)
        if (strcmp(self->options.kind, lb_reduce_kind_at(i)) == 0)
            entrant->row.inputs = lb_reduce_kind_at(i);
    return LB_OK;
}

static void enter_cblas(job *self)
{
    const char *symbol = lbi_cblas_name(&self->problem);
    for (size_t i = 0; symbol && i < sizeof cblas_libraries / sizeof *cblas_libraries; i++) {
        char library[64];
        (void)snprintf(library, sizeof library, "%s:%s", cblas_libraries[i], symbol);
        if (enter(self, "cblas", &(lb_reduce_options){.library = library}, &self->problem) ==
            LB_OK) {
            lbi_bench_note(self->report, "cblas is %s", library);
            return;
        }
    }
    lbi_bench_note(self->report, "no CBLAS was found that has this %s", self->options.op);
}

static void enter_peers(job *self)
{
    const lbi_problem *problem = &self->problem;
    if (!problem->op->has_peers) {
        lbi_bench_note(self->report, "only sum, dot and matmul have peers");
    } else if (self->device->kind == LBI_DEVICE_OPENCL) {
        lbi_bench_note(self->report, "OpenCL has no peer");
    } else if (self->device->kind == LBI_DEVICE_CUDA) {
        if (enter(self, "cublas", NULL, problem) != LB_OK)
            lbi_bench_note(self->report, "cublas is left out: %s", lb_last_error());
        else if (problem->views.count == 1)
            lbi_bench_note(self->report, "cuBLAS has no sum, so it is timed on the dot of x and x");
    } else {
        if (enter(self, "loop", &(lb_reduce_options){.impl = "native"}, problem) != LB_OK)
            lbi_bench_note(self->report, "the loop is left out: %s", lb_last_error());
        enter_cblas(self);
        if (lb_type_size(self->options.type) == 2)
            lbi_bench_note(self->report, "the peers are given the operands as floats");
    }
}

static lb_status measure(job *self, const lbi_reducer *op)
{
    const lb_reduce_options *options = &self->options;
    if (options->paths[0])
        return lbi_fail(LB_ERROR_UNSUPPORTED, "a benchmark times seeded operands, not files");
    const char *subject = lbi_reduce_is_foreign(options) ? "impl" : "lastbit";
    LBI_TRY(lbi_bench_report_create(&(lb_bench_options){0}, &self->report));
    LBI_TRY(lbi_problem_seed(&self->problem, op, options, options->shape, 0));
    LBI_TRY(enter(self, subject, options, &self->problem));
    enter_peers(self);
    if (!options->skip_special && !options->kind) {
        lb_reduce_options hard = *options;
        hard.kind = "ill-conditioned";
        LBI_TRY(lbi_problem_seed(&self->hard, op, &hard, options->shape, 0));
        LBI_TRY(enter(self, subject, options, &self->hard));
    }
    if (op->form == LBI_SUMS)
        self->race.bytes_per_element = (unsigned)op->least * (unsigned)lb_type_size(options->type);
    LBI_TRY(lbi_race_run(&self->race, self->report));
    if (options->progress && options->progress(options->progress_user, 1, 1))
        return lbi_fail(LB_ERROR_CANCELLED, "interrupted");
    return LB_OK;
}

lb_status lb_reduce_bench(lb_device *device, const lb_reduce_options *options,
                          lb_bench_report **report)
{
    job self = {.device = device,
                .race = {.time = time_passes, .sample_seconds = TURN_SECONDS, .rounds = ROUNDS}};
    const lbi_reducer *op = NULL;
    lb_status status = lbi_reduce_read(options, &self.options, &op);
    if (status == LB_OK)
        status = measure(&self, op);
    for (size_t i = 0; i < self.race.count; i++)
        dismiss(&self.runners[i]);
    lbi_problem_free(&self.problem);
    lbi_problem_free(&self.hard);
    if (status != LB_OK)
        lb_bench_report_destroy(self.report);
    *report = status == LB_OK ? self.report : NULL;
    return status;
}
