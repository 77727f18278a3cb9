/* The host's half; diff/kernels.h is the other. Only the differences that MPFR may judge come back,
 * and at the end one tally for each thread. */
#include "diff/accelerator.h"

#include <stdlib.h>

#include "base/error.h"
#include "device/kernel.h"
#include "sweep/recipe.h"

#define LARGEST_BATCH (1U << 23)
/* More than all the buffers need for one input. */
#define BYTES_PER_INPUT 128
#define INPUTS_PER_THREAD 64
#define GROUP_SIZE 256

enum {
    PLAN,
    X,
    Y,
    Z,
    A,
    B,
    TALLIES,
    PEAKS,
    DOUBTS,
    DOUBT_COUNT,
    BUFFERS
};

typedef struct remote_diff {
    const lbi_sweep *sweep;
    lbi_scorer *scorer;
    lb_device *device;
    const lbi_runtime *runtime;
    uint32_t full_batch;
    uint32_t threads;
    const lbi_function *make_inputs;
    const lbi_function *compare_results;
    lbi_buffer *buffers[BUFFERS];
} remote_diff;

lbi_source lbi_diff_source(const lbi_rules *rules, char text[LBI_SWEEP_TEXT_SIZE])
{
    return lbi_question_source(rules, "diff/kernels.h", text);
}

static lb_status find_functions(remote_diff *self)
{
    lbi_trial *trial = self->sweep->trial;
    char text[LBI_SWEEP_TEXT_SIZE];
    lbi_source source = lbi_diff_source(&trial->rules, text);
    lb_status status =
        trial->judge ? LB_OK : self->runtime->build(self->device, &source, &trial->judge);
    if (status == LB_OK)
        status =
            self->runtime->find(self->device, trial->judge, "lbi_make_inputs", &self->make_inputs);
    if (status == LB_OK)
        status = self->runtime->find(self->device, trial->judge, "lbi_compare_results",
                                     &self->compare_results);
    return status;
}

static lb_status prepare_buffers(remote_diff *self)
{
    uint64_t room = 0;
    lb_status status = self->runtime->largest_allocation(self->device, &room);
    room = room / BYTES_PER_INPUT + 1;
    size_t batch = lbi_sweep_batch(self->sweep, 0, room < LARGEST_BATCH ? room : LARGEST_BATCH);
    self->full_batch = (uint32_t)batch;
    self->threads = (self->full_batch - 1) / INPUTS_PER_THREAD + 1;
    const lb_kernel *kernel = self->sweep->trial->kernel;
    int arity = lb_op_arity(kernel->op);
    const size_t sizes[BUFFERS] = {[PLAN] = sizeof(lbi_plan),
                                   [X] = batch * kernel->operand_size,
                                   [Y] = (arity > 1 ? batch : 1) * kernel->operand_size,
                                   [Z] = (arity > 2 ? batch : 1) * kernel->operand_size,
                                   [A] = batch * kernel->result_size,
                                   [B] = batch * kernel->result_size,
                                   [TALLIES] = self->threads * sizeof(lbi_diff_tally),
                                   [PEAKS] = sizeof self->scorer->peaks,
                                   [DOUBTS] = batch * sizeof(lbi_doubt),
                                   [DOUBT_COUNT] = sizeof(uint32_t)};
    for (int i = 0; i < BUFFERS && status == LB_OK; i++) {
        const void *start = i == PLAN    ? (const void *)self->sweep->plan
                            : i == PEAKS ? self->scorer->peaks
                                         : NULL;
        status = self->runtime->allocate(self->device, sizes[i], &self->buffers[i]);
        if (status == LB_OK && start)
            status = self->runtime->upload(self->device, self->buffers[i], start, sizes[i]);
        if (status == LB_OK && (i == TALLIES || i == DOUBT_COUNT))
            status = self->runtime->zero(self->device, self->buffers[i], sizes[i]);
    }
    return status;
}

static lb_status queue_batch(const remote_diff *self, uint64_t first, uint32_t count)
{
    const lbi_trial *trial = self->sweep->trial;
    lbi_buffer *const *buffers = self->buffers;
    uint64_t place = trial->done + first, greatest_lot = self->scorer->greatest_lot;
    lbi_launch make = {self->make_inputs,
                       count,
                       GROUP_SIZE,
                       {LBI_VALUE(count), LBI_BUFFER(buffers[PLAN]), LBI_VALUE(first),
                        LBI_BUFFER(buffers[X]), LBI_BUFFER(buffers[Y]), LBI_BUFFER(buffers[Z])}};
    lbi_launch compare = {self->compare_results,
                          self->threads,
                          GROUP_SIZE,
                          {LBI_VALUE(count), LBI_VALUE(self->threads)}};
    lbi_argument *next = compare.arguments + 2;
    for (int i = X; i < BUFFERS; i++)
        *next++ = LBI_BUFFER(buffers[i]);
    next[0] = LBI_VALUE(place);
    next[1] = LBI_VALUE(greatest_lot);
    lbi_sweep_note_batch(self->sweep, first);
    lb_status status = self->runtime->launch(self->device, &make);
    if (status == LB_OK)
        status = lbi_kernel_launch(trial->kernel, count, &buffers[X], buffers[A]);
    if (status == LB_OK)
        status = lbi_kernel_launch(trial->reference, count, &buffers[X], buffers[B]);
    return status == LB_OK ? self->runtime->launch(self->device, &compare) : status;
}

/* Waits for the queue. */
static lb_status collect_doubts(const remote_diff *self)
{
    lbi_buffer *counter = self->buffers[DOUBT_COUNT];
    uint32_t count = 0;
    lb_status status = self->runtime->download(self->device, &count, counter, sizeof count);
    if (status != LB_OK || count == 0)
        return status;
    void *doubts = NULL;
    status = lbi_fetch(self->device, self->buffers[DOUBTS], count * sizeof(lbi_doubt), &doubts);
    if (status == LB_OK)
        lbi_scorer_add_doubts(self->scorer, doubts, count);
    free(doubts);
    return status == LB_OK ? self->runtime->zero(self->device, counter, sizeof count) : status;
}

static lb_status collect_tallies(const remote_diff *self)
{
    lbi_scorer *scorer = self->scorer;
    void *tallies = NULL;
    lb_status status = lbi_fetch(self->device, self->buffers[TALLIES],
                                 self->threads * sizeof(lbi_diff_tally), &tallies);
    for (uint32_t thread = 0; status == LB_OK && thread < self->threads; thread++)
        lbi_diff_merge(&scorer->tally, (const lbi_diff_tally *)tallies + thread);
    free(tallies);
    if (status != LB_OK)
        return status;
    return self->runtime->download(self->device, scorer->peaks, self->buffers[PEAKS],
                                   sizeof scorer->peaks);
}

lb_status lbi_diff_on_accelerator(const lbi_sweep *sweep, lbi_scorer *scorer)
{
    lb_device *device = sweep->trial->device;
    remote_diff self = {
        .sweep = sweep, .scorer = scorer, .device = device, .runtime = device->runtime};
    lb_status status = find_functions(&self);
    if (status == LB_OK)
        status = prepare_buffers(&self);
    for (uint64_t done = 0; status == LB_OK && done < sweep->plan->count;) {
        uint32_t count = lbi_sweep_batch(sweep, done, self.full_batch);
        status = queue_batch(&self, done, count);
        done += count;
        if (status == LB_OK)
            status = collect_doubts(&self);
        if (status == LB_OK && lbi_sweep_progress(sweep, done))
            status = lbi_fail(LB_ERROR_CANCELLED, "interrupted");
    }
    if (status == LB_OK)
        status = collect_tallies(&self);
    for (int i = 0; i < BUFFERS; i++)
        self.runtime->release(device, self.buffers[i]);
    return status;
}
