#include "diff/tensors.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/workers.h"
#include "diff/bytes.h"
#include "tensor/shape.h"
#include "tensor/tile.h"

#define BUFFER_BYTES (48U << 20)

typedef struct stream {
    const lbi_tensor_job *job;
    lbi_scorer *scorer;
    lbi_plan plan; /* A is its `out` */
    char *buffers; /* for each worker: A, B, the operands and a spare */
    size_t per_worker;
    size_t buffer_size;
} stream;

static int report_tiles(void *context, uint64_t done, uint64_t total)
{
    const lbi_tensor_job *job = ((const stream *)context)->job;
    uint64_t bytes = lbi_tensor_bytes(&job->a) / total * done;
    return job->progress && job->progress(job->progress_user, job->done + bytes, job->total);
}

static uint64_t index_in_tile(const void *tile, uint64_t i)
{
    return lbi_tile_index(tile, i);
}

static lb_status compare_tile(void *context, unsigned worker, uint64_t number)
{
    const stream *self = context;
    size_t size = self->buffer_size, arity = self->job->arity;
    char *a = self->buffers + size * self->per_worker * worker;
    char *spare = a + size * (self->per_worker - 1);
    lbi_tile tile;
    lbi_tile_locate(&tile, &self->plan, number);
    lb_status status = lbi_tile_read(&tile, &self->plan.out, a, spare);
    const void *operands[LBI_OPERANDS] = {a};
    for (size_t i = 0; i <= arity && status == LB_OK; i++)
        status = lbi_tile_read(&tile, &self->plan.operands[i], a + size * (1 + i), spare);
    for (size_t i = 0; i < arity; i++)
        operands[i] = a + size * (2 + i);
    lbi_results results = {.count = lbi_shape_count(&tile.box),
                           .operands = operands,
                           .a = a,
                           .b = a + size,
                           .index_of = index_in_tile,
                           .context = &tile};
    if (status == LB_OK && lb_type_name(self->job->a.type))
        lbi_scorer_compare(self->scorer, &results);
    else if (status == LB_OK)
        lbi_compare_bytes(self->scorer, &self->job->a, &results);
    return status;
}

lb_status lbi_diff_tensors(const lbi_tensor_job *job, lbi_scorer *scorer)
{
    if (lbi_shape_count(&job->a.shape) == 0)
        return LB_OK;
    stream self = {.job = job, .scorer = scorer, .per_worker = 3 + job->arity};
    unsigned workers = lbi_core_count();
    size_t from = lb_type_size((lb_type)scorer->question.from), to = lbi_element_size(&job->a);
    size_t widest = from > to ? from : to;
    size_t most_elements = BUFFER_BYTES / widest / self.per_worker / workers;
    lbi_plan_tiles(&self.plan, job->others, 1 + job->arity, &job->a,
                   most_elements ? most_elements : 1);
    workers = self.plan.tiles < workers ? (unsigned)self.plan.tiles : workers;
    self.buffer_size = lbi_shape_count(&self.plan.tile) * widest;
    self.buffers = malloc(workers * self.per_worker * self.buffer_size);
    if (!self.buffers)
        return lbi_out_of_memory();
    lb_status status = lbi_work_run(&(lbi_work){.jobs = self.plan.tiles,
                                                .workers = workers,
                                                .run = compare_tile,
                                                .context = &self,
                                                .progress = report_tiles,
                                                .progress_user = &self});
    free(self.buffers);
    return status;
}
