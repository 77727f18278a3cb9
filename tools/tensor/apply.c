#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/sized.h"
#include "base/workers.h"
#include "tensor/operands.h"
#include "tensor/output.h"
#include "tensor/shape.h"
#include "tensor/tile.h"

/* Shared among the workers. A GPU's driver and compiler need the rest of the 256 MB promised. */
#define BUFFER_BYTES (48U << 20)
#define MOST_WORKERS 1024

typedef struct job {
    lb_apply_options options;
    lbi_tensor operands[LBI_OPERANDS], out;
    lbi_output output;
    lb_kernel *kernel;
    lbi_plan plan;
    char *buffers; /* for each worker, one for each operand and a spare */
    size_t buffer_size;
    uint64_t copies; /* steps of copying the output's other tensors, which follow the tiles */
    _Atomic uint64_t digest;
} job;

static lb_status prepare(job *self, lb_device *device)
{
    const lb_apply_options *options = &self->options;
    lb_status status = lbi_operands_open(options, self->operands);
    if (status != LB_OK)
        return status;
    lb_kernel_options kernel = {.size = sizeof kernel,
                                .op = options->op,
                                .type = self->operands[0].type,
                                .mode = options->mode,
                                .impl = options->impl,
                                .flags = options->flags,
                                .includes = options->includes,
                                .library = options->library};
    self->out.type = lb_op_result_type(kernel.op, kernel.type);
    status = lbi_plan_result(self->operands, &self->out);
    return status == LB_OK ? lb_kernel_create(device, &kernel, &self->kernel) : status;
}

static lb_status do_tile(void *context, unsigned worker, uint64_t number)
{
    job *self = context;
    size_t arity = (size_t)lb_op_arity(self->options.op);
    char *first = self->buffers + self->buffer_size * (arity + 1) * worker;
    char *spare = first + self->buffer_size * arity;
    char *out = self->out.type == self->operands[0].type ? first : spare;
    const void *operands[LBI_OPERANDS] = {0};

    lbi_tile tile;
    lbi_tile_locate(&tile, &self->plan, number);
    lb_status status = LB_OK;
    for (size_t i = 0; i < arity && status == LB_OK; i++) {
        char *buffer = first + self->buffer_size * i;
        operands[i] = buffer;
        status = lbi_tile_read(&tile, &self->plan.operands[i], buffer, spare);
    }
    if (status == LB_OK)
        status = lb_kernel_run_operands(self->kernel, lbi_shape_count(&tile.box), operands, out);
    if (status != LB_OK)
        return status;
    self->digest += lbi_tile_digest(&tile, out);
    return lbi_tile_write(&tile, out);
}

static int report_tiles(void *context, uint64_t done, uint64_t total)
{
    const job *self = context;
    return self->options.progress &&
           self->options.progress(self->options.progress_user, done, total + self->copies);
}

static int report_copies(void *context, uint64_t done, uint64_t total)
{
    (void)total;
    const job *self = context;
    return report_tiles(context, self->plan.tiles + done, self->plan.tiles);
}

static lb_status do_tiles(job *self)
{
    unsigned workers = self->options.threads ? self->options.threads : lbi_core_count();
    workers = workers < MOST_WORKERS ? workers : MOST_WORKERS;
    size_t buffers = (size_t)workers * (size_t)(lb_op_arity(self->options.op) + 1);
    size_t from = lb_type_size(self->operands[0].type), to = lb_type_size(self->out.type);
    size_t widest = from > to ? from : to;
    lbi_plan_tiles(&self->plan, self->operands, LBI_OPERANDS, &self->out,
                   BUFFER_BYTES / widest / buffers);
    self->buffer_size = lbi_shape_count(&self->plan.tile) * widest;
    self->buffers = malloc(buffers * self->buffer_size);
    if (!self->buffers)
        return lbi_out_of_memory();
    lb_status status = lbi_work_run(&(lbi_work){.jobs = self->plan.tiles,
                                                .workers = workers,
                                                .run = do_tile,
                                                .context = self,
                                                .progress = report_tiles,
                                                .progress_user = self});
    free(self->buffers);
    return status;
}

/* Flushing can take long, so the caller gets a last chance to stop. */
static lb_status commit(job *self)
{
    lbi_replacement *replacement = &self->output.replacement;
    lb_status status = lbi_replace_flush(replacement);
    if (status != LB_OK)
        return status;
    if (report_copies(self, self->copies, self->copies))
        return LB_ERROR_CANCELLED;
    return lbi_replace_commit(replacement);
}

static lb_status write_result(job *self)
{
    lbi_output *output = &self->output;
    lb_status status = lbi_output_begin(output, &self->options, self->operands, &self->out);
    if (status != LB_OK)
        return status;
    self->copies = lbi_safetensors_copy_steps(&output->contents);
    if (lbi_shape_count(&self->out.shape) > 0)
        status = do_tiles(self);
    if (status == LB_OK)
        status =
            lbi_safetensors_copy(&output->contents, &output->old, &self->out, report_copies, self);
    return status == LB_OK ? commit(self) : status;
}

static lb_status run_timed(job *self, lb_apply_result *result)
{
    double start = lbi_seconds();
    lb_status status = write_result(self);
    const lbi_shape *shape = &self->out.shape;
    *result = (lb_apply_result){
        .type = self->operands[0].type,
        .result_type = self->out.type,
        .tensors_kept = self->out.named ? self->output.contents.count - 1 : 0,
        .rank = shape->rank,
        .fortran_order = self->out.fortran,
        .elements = lbi_shape_count(shape),
        .digest = self->digest,
        .seconds = lbi_seconds() - start,
    };
    memcpy(result->shape, shape->extent, sizeof result->shape);
    memcpy(result->name, self->out.name, sizeof result->name);
    return status;
}

static lb_status take_turn(job *self, lb_device *device, lb_apply_result *result)
{
    lb_status status = lbi_output_claim(&self->output, &self->options);
    if (status == LB_OK)
        status = prepare(self, device);
    if (status == LB_OK) {
        status = run_timed(self, result);
        lb_kernel_destroy(self->kernel);
    }
    lbi_operands_close(self->operands);
    lbi_output_end(&self->output);
    return status;
}

lb_status lb_apply(lb_device *device, const lb_apply_options *options, lb_apply_result *result)
{
    lb_apply_options known;
    lb_apply_result ours = {0};
    lb_status status = lbi_sized_read(&known, sizeof known, options, "lb_apply_options");
    /* A result that cannot be filled must be refused before the output is replaced. */
    if (status == LB_OK)
        status = lbi_sized_write(result, &ours, sizeof ours, "lb_apply_result");
    if (status != LB_OK)
        return status;
    if (!known.out_path)
        return lbi_fail(LB_ERROR_ARGUMENT, "no output was given; set out_path");
    for (bool again = true; again;) {
        job self = {.options = known};
        status = take_turn(&self, device, &ours);
        again = self.output.replacement.overtaken;
    }
    if (status == LB_ERROR_CANCELLED)
        return lbi_fail(status, "interrupted; '%s' was left as it was", known.out_path);
    return status == LB_OK ? lbi_sized_write(result, &ours, sizeof ours, "lb_apply_result")
                           : status;
}
