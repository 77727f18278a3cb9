/* lb_reduce_apply. */
#include <string.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/sized.h"
#include "reduce/contender.h"
#include "tensor/output.h"
#include "tensor/shape.h"
#include "tensor/tile.h"

typedef struct job {
    lbi_problem problem;
    lbi_output output;
    lbi_contender *contender;
} job;

static int report(void *user, uint64_t done, uint64_t total)
{
    const lb_reduce_options *options = user;
    return options->progress && options->progress(options->progress_user, done, total);
}

static lb_status write_result(job *self, lb_device *device, const lbi_reducer *op,
                              const lb_reduce_options *options, lb_apply_result *result)
{
    const lb_apply_options files = {.out_path = options->out_path,
                                    .out_name = options->out_name,
                                    .name = options->name,
                                    .progress = options->progress,
                                    .progress_user = options->progress_user};
    lbi_output *output = &self->output;
    lbi_tensor *out = &self->problem.tensors[LBI_OUT];
    LBI_TRY(lbi_output_claim(output, &files));
    double start = lbi_seconds();
    LBI_TRY(lbi_problem_read(&self->problem, op, options));
    LBI_TRY(lbi_output_begin(output, &files, self->problem.tensors, out));
    LBI_TRY(lbi_contender_open(device, options, &self->problem, &self->contender));
    LBI_TRY(lbi_solve(self->contender, &self->problem));

    void *elements = self->problem.views.at[LBI_OUT].data;
    *result = (lb_apply_result){.type = self->problem.tensors[0].type,
                                .result_type = out->type,
                                .tensors_kept = out->named ? output->contents.count - 1 : 0,
                                .rank = out->shape.rank,
                                .elements = lbi_shape_count(&out->shape)};
    memcpy(result->shape, out->shape.extent, sizeof result->shape);
    memcpy(result->name, out->name, sizeof result->name);
    LBI_TRY(lb_tensor_digest(out->type, 0, result->elements, elements, &result->digest));
    LBI_TRY(lbi_tensor_write_whole(out, elements));
    LBI_TRY(lbi_safetensors_copy(&output->contents, &output->old, out, report, (void *)options));
    LBI_TRY(lbi_replace_flush(&output->replacement));
    if (report((void *)options, 1, 1))
        return LB_ERROR_CANCELLED;
    result->seconds = lbi_seconds() - start;
    return lbi_replace_commit(&output->replacement);
}

lb_status lb_reduce_apply(lb_device *device, const lb_reduce_options *options,
                          lb_apply_result *result)
{
    lb_reduce_options known;
    lb_apply_result ours = {0};
    const lbi_reducer *op = NULL;
    LBI_TRY(lbi_reduce_read(options, &known, &op));
    LBI_TRY(lbi_sized_write(result, &ours, sizeof ours, "lb_apply_result"));
    if (!known.out_path)
        return lbi_fail(LB_ERROR_ARGUMENT, "no output was given; set out_path");
    lb_status status = LB_OK;
    for (bool again = true; again;) {
        job self = {0};
        status = write_result(&self, device, op, &known, &ours);
        lbi_contender_close(self.contender);
        lbi_problem_free(&self.problem);
        lbi_output_end(&self.output);
        again = self.output.replacement.overtaken;
    }
    if (status == LB_ERROR_CANCELLED)
        return lbi_fail(status, "interrupted; '%s' was left as it was", known.out_path);
    return status == LB_OK ? lbi_sized_write(result, &ours, sizeof ours, "lb_apply_result")
                           : status;
}
