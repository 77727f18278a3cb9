#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <lastbit/tools/eval.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/sized.h"
#include "base/workers.h"
#include "tensor/npy.h"
#include "tensor/replace.h"
#include "tensor/shape.h"
#include "tensor/tile.h"

/* Shared among the workers. A GPU's driver and compiler need the rest of the 256 MB promised. */
#define BUFFER_BYTES (48U << 20)
#define BUFFERS_PER_WORKER 3
#define MOST_WORKERS 1024

typedef struct job {
    lb_apply_options options;
    lbi_tensor x, y, out; /* with one operand, y is an unused number */
    lb_kernel *kernel;
    lbi_plan plan;
    lbi_element *buffers;
    _Atomic uint64_t digest;
} job;

static lb_status check_options(const lb_apply_options *options)
{
    lb_status status = lbi_require_plain(options->op, LB_F32, options->mode);
    if (status != LB_OK)
        return status;
    bool binary = lb_op_arity(options->op) == 2;
    if (!options->x_path == !options->x_number ||
        (options->y_path != NULL) + (options->y_number != NULL) != binary)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s needs either a path or a number for x, and %s for y",
                        lb_op_name(options->op), binary ? "likewise" : "neither");
    if (!options->out_path)
        return lbi_fail(LB_ERROR_ARGUMENT, "no output was given; set out_path");
    return LB_OK;
}

static lb_status open_operand(const char *path, const char *number, lbi_tensor *tensor)
{
    if (path)
        return lbi_npy_open(path, tensor);
    uint64_t bits = 0;
    lb_status status = number ? lb_number_parse(LB_F32, number, &bits) : LB_OK;
    tensor->number = (lbi_element)bits;
    return status;
}

static lb_status prepare(job *self, lb_device *device)
{
    const lb_apply_options *options = &self->options;
    lb_kernel_options kernel = {.size = sizeof kernel,
                                .op = options->op,
                                .mode = options->mode,
                                .impl = options->impl,
                                .flags = options->flags};
    lb_status status = check_options(options);
    if (status == LB_OK)
        status = open_operand(options->x_path, options->x_number, &self->x);
    if (status == LB_OK)
        status = open_operand(options->y_path, options->y_number, &self->y);
    if (status == LB_OK)
        status = lbi_plan_result(&self->x, &self->y, &self->out);
    return status == LB_OK ? lb_kernel_create(device, &kernel, &self->kernel) : status;
}

static lb_status do_tile(void *context, unsigned worker, uint64_t number)
{
    job *self = context;
    size_t room = lbi_shape_count(&self->plan.tile);
    lbi_element *x = self->buffers + room * BUFFERS_PER_WORKER * worker;
    lbi_element *spare = x + room;
    lbi_element *y = lb_op_arity(self->options.op) == 2 ? spare + room : NULL;

    lbi_tile tile;
    lbi_tile_locate(&tile, &self->plan, number);
    lb_status status = lbi_tile_read(&tile, &self->plan.x, x, spare);
    if (status == LB_OK && y)
        status = lbi_tile_read(&tile, &self->plan.y, y, spare);
    if (status == LB_OK)
        status = lb_kernel_run(self->kernel, lbi_shape_count(&tile.box), x, y, x);
    if (status != LB_OK)
        return status;
    self->digest += lbi_tile_digest(&tile, x);
    return lbi_tile_write(&tile, x);
}

static lb_status do_tiles(job *self)
{
    unsigned workers = self->options.threads ? self->options.threads : lbi_core_count();
    workers = workers < MOST_WORKERS ? workers : MOST_WORKERS;
    size_t buffers = (size_t)workers * BUFFERS_PER_WORKER;
    lbi_plan_tiles(&self->plan, &self->x, &self->y, &self->out,
                   BUFFER_BYTES / sizeof(lbi_element) / buffers);
    self->buffers = malloc(buffers * lbi_shape_count(&self->plan.tile) * sizeof(lbi_element));
    if (!self->buffers)
        return lbi_out_of_memory();
    lb_status status = lbi_work_run(&(lbi_work){.jobs = self->plan.tiles,
                                                .workers = workers,
                                                .run = do_tile,
                                                .context = self,
                                                .progress = self->options.progress,
                                                .progress_user = self->options.progress_user});
    free(self->buffers);
    return status;
}

/* Flushing can take long, so the caller gets a last chance to stop. */
static lb_status commit(const job *self, lbi_replacement *output)
{
    const lb_apply_options *options = &self->options;
    uint64_t tiles = self->plan.tiles;
    lb_status status = lbi_replace_flush(output);
    if (status != LB_OK)
        return status;
    if (options->progress && options->progress(options->progress_user, tiles, tiles))
        return LB_ERROR_CANCELLED;
    return lbi_replace_commit(output);
}

static lb_status write_result(job *self)
{
    const char *path = self->options.out_path;
    uint64_t elements = lbi_shape_count(&self->out.shape);
    lbi_replacement output;
    lb_status status = lbi_replace_begin(&output, path, elements * sizeof(lbi_element));
    self->out.path = path;
    self->out.file = output.file;
    if (status == LB_OK)
        status = lbi_npy_write_header(&self->out);
    if (status == LB_OK && elements > 0)
        status = do_tiles(self);
    if (status == LB_OK)
        status = commit(self, &output);
    lbi_replace_end(&output);
    if (status == LB_ERROR_CANCELLED)
        return lbi_fail(status, "interrupted; '%s' was left as it was", path);
    return status;
}

static lb_status run_timed(job *self, lb_apply_result *result)
{
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    lb_status status = write_result(self);
    clock_gettime(CLOCK_MONOTONIC, &end);
    const lbi_shape *shape = &self->out.shape;
    *result = (lb_apply_result){
        .type = LB_F32,
        .rank = shape->rank,
        .fortran_order = self->out.fortran,
        .elements = lbi_shape_count(shape),
        .digest = self->digest,
        .seconds =
            (double)(end.tv_sec - start.tv_sec) + 1e-9 * (double)(end.tv_nsec - start.tv_nsec),
    };
    memcpy(result->shape, shape->extent, sizeof result->shape);
    return status;
}

lb_status lb_apply(lb_device *device, const lb_apply_options *options, lb_apply_result *result)
{
    job self = {.x.file = -1, .y.file = -1};
    lb_apply_result ours = {0};
    lb_status status =
        lbi_sized_read(&self.options, sizeof self.options, options, "lb_apply_options");
    /* A result that cannot be filled must be refused before the output is replaced. */
    if (status == LB_OK)
        status = lbi_sized_write(result, &ours, sizeof ours, "lb_apply_result");
    if (status == LB_OK)
        status = prepare(&self, device);
    if (status == LB_OK) {
        status = run_timed(&self, &ours);
        lb_kernel_destroy(self.kernel);
    }
    if (self.x.file >= 0)
        close(self.x.file);
    if (self.y.file >= 0)
        close(self.y.file);
    return status == LB_OK ? lbi_sized_write(result, &ours, sizeof ours, "lb_apply_result")
                           : status;
}
