#include "sweep/remote.h"

#include <stdlib.h>

#include "base/error.h"
#include "device/kernel.h"
#include "watch/watch.h"

#define GROUP_SIZE 256

/* Lets the host make again a batch of inputs that a device made, should the kernel crash on it. */
typedef struct batch {
    lbi_plan plan;
    lbi_question question;
    uint64_t first;
} batch;

_Static_assert(sizeof(batch) <= LBI_RECIPE_BYTES, "a recipe needs more room");

static void make_again(const void *data, size_t index, uint64_t operands[3])
{
    batch self;
    memcpy(&self, data, sizeof self);
    lbi_operands made = lbi_plan_input(&self.plan, self.question, self.first + index);
    operands[0] = made.x;
    operands[1] = made.y;
    operands[2] = made.z;
}

static lb_status prepare_buffers(lbi_remote *self, lb_device *device)
{
    const lbi_trial *trial = self->sweep->trial;
    const lb_kernel *kernel = trial->kernel;
    size_t most = lbi_sweep_batch(self->sweep, 0, self->full_batch);
    int arity = lb_op_arity(kernel->op);
    const struct {
        size_t bytes;
        const void *start;
    } wanted[LBI_REMOTE_BUFFERS] = {
        [LBI_X] = {most * kernel->operand_size, NULL},
        [LBI_Y] = {arity > 1 ? most * kernel->operand_size : 0, NULL},
        [LBI_Z] = {arity > 2 ? most * kernel->operand_size : 0, NULL},
        [LBI_RESULTS] = {most * kernel->result_size, NULL},
        [LBI_REFERENCES] = {trial->reference ? most * kernel->result_size : 0, NULL},
        [LBI_SCORES] = {self->threads * self->score_size, NULL},
        [LBI_PEAK_TABLE] = {self->peaks ? LBI_PEAKS * sizeof *self->peaks : 0, self->peaks},
        /* With room for a whole batch more, the list cannot overflow. */
        [LBI_CASES] = {(self->backlog + most) * self->case_size, NULL},
        [LBI_CASE_COUNT] = {sizeof(uint32_t), NULL},
        [LBI_PLAN] = {sizeof(lbi_plan), self->sweep->plan},
        [LBI_RULES] = {sizeof(lbi_rules), &trial->rules}};
    lb_status status = LB_OK;
    for (int i = 0; i < LBI_REMOTE_BUFFERS && status == LB_OK; i++) {
        status = device->runtime->allocate(device, wanted[i].bytes, &self->buffers[i]);
        if (status == LB_OK && wanted[i].start)
            status =
                device->runtime->upload(device, self->buffers[i], wanted[i].start, wanted[i].bytes);
        if (status == LB_OK && (i == LBI_SCORES || i == LBI_CASE_COUNT))
            status = device->runtime->zero(device, self->buffers[i], wanted[i].bytes);
    }
    return status;
}

static lb_status queue_batch(const lbi_remote *self, uint64_t first, uint32_t count)
{
    const lbi_sweep *sweep = self->sweep;
    const lbi_trial *trial = sweep->trial;
    lbi_buffer *const *buffers = self->buffers;
    uint32_t pair = lb_op_arity(trial->kernel->op) == 2;
    lbi_launch make = {self->maker,
                       count,
                       GROUP_SIZE,
                       {LBI_VALUE(count), LBI_BUFFER(buffers[LBI_PLAN]), LBI_VALUE(first),
                        LBI_BUFFER(buffers[LBI_X]), LBI_BUFFER(buffers[LBI_Y]),
                        sweep->digests ? LBI_VALUE(pair) : LBI_BUFFER(buffers[LBI_Z])}};
    lbi_launch score = {
        self->scorer, self->threads, GROUP_SIZE, {LBI_VALUE(count), LBI_VALUE(self->threads)}};
    lbi_watch_recipe(make_again, &(batch){*sweep->plan, trial->rules.question, first},
                     sizeof(batch));
    lb_status status = trial->device->runtime->launch(trial->device, &make);
    if (status == LB_OK)
        status = lbi_kernel_launch(trial->kernel, count, &buffers[LBI_X], buffers[LBI_RESULTS]);
    if (status == LB_OK && trial->reference)
        status =
            lbi_kernel_launch(trial->reference, count, &buffers[LBI_X], buffers[LBI_REFERENCES]);
    return status == LB_OK ? self->score(self, &score, first) : status;
}

/* The caller frees the copy, even after a failure. */
static lb_status fetch(const lbi_remote *self, int buffer, size_t bytes, void **copy)
{
    lb_device *device = self->sweep->trial->device;
    *copy = malloc(bytes);
    return *copy ? device->runtime->download(device, *copy, self->buffers[buffer], bytes)
                 : lbi_out_of_memory();
}

/* Waits for the queue, and empties the list of cases if it holds `least` or more. */
static lb_status settle(const lbi_remote *self, lb_device *device, uint32_t least)
{
    lbi_buffer *counter = self->buffers[LBI_CASE_COUNT];
    uint32_t count = 0;
    lb_status status = device->runtime->download(device, &count, counter, sizeof count);
    if (status != LB_OK || count < least)
        return status;
    void *cases = NULL;
    status = fetch(self, LBI_CASES, count * self->case_size, &cases);
    if (status == LB_OK)
        status = self->take_cases(self, cases, count);
    free(cases);
    return status == LB_OK ? device->runtime->zero(device, counter, sizeof count) : status;
}

static lb_status collect(const lbi_remote *self)
{
    void *scores = NULL, *peaks = NULL;
    lb_status status = fetch(self, LBI_SCORES, self->threads * self->score_size, &scores);
    for (uint32_t thread = 0; status == LB_OK && thread < self->threads; thread++)
        self->take_score(self, (const char *)scores + thread * self->score_size, thread);
    free(scores);
    if (status == LB_OK && self->peaks)
        status = fetch(self, LBI_PEAK_TABLE, LBI_PEAKS * sizeof *self->peaks, &peaks);
    if (status == LB_OK && peaks)
        lbi_peaks_merge(self->peaks, peaks);
    free(peaks);
    return status;
}

lb_status lbi_remote_run(lbi_remote *self, lbi_module *module, const char *scorer)
{
    const lbi_sweep *sweep = self->sweep;
    lb_device *device = sweep->trial->device;
    const char *maker = sweep->digests ? "lbi_make_blocks" : "lbi_make_inputs";
    lb_status status = device->runtime->find(device, module, maker, &self->maker);
    if (status == LB_OK)
        status = device->runtime->find(device, module, scorer, &self->scorer);
    if (status == LB_OK)
        status = prepare_buffers(self, device);
    for (uint64_t done = 0; status == LB_OK && done < sweep->plan->count;) {
        uint32_t count = lbi_sweep_batch(sweep, done, self->full_batch);
        status = queue_batch(self, sweep->start + done, count);
        done += count;
        if (status == LB_OK)
            status = settle(self, device, done < sweep->plan->count ? self->backlog : 1);
        if (status == LB_OK && lbi_sweep_progress(sweep, done))
            status = lbi_fail(LB_ERROR_CANCELLED, "interrupted");
    }
    if (status == LB_OK)
        status = collect(self);
    for (int i = 0; i < LBI_REMOTE_BUFFERS; i++)
        device->runtime->release(device, self->buffers[i]);
    return status;
}
