/* The host's half of a sweep on an accelerator; sweep/kernels.h or sweep/digest_kernels.h is the
 * other. Only the cases that the filter cannot settle come back, and at the end one score for each
 * thread. */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "device/kernel.h"
#include "sweep/recipe.h"
#include "sweep/settle.h"
#include "sweep/sweep.h"

#define LARGEST_BATCH (1U << 24)
/* More than all the buffers need for one input. */
#define BYTES_PER_INPUT 128
#define MOST_SCORING_THREADS (1U << 17)
#define GROUP_SIZE 256
/* Unsettled cases wait on the device until there are this many, or a batch of them. Their list has
 * room for a whole batch more, so it cannot overflow. */
#define LARGEST_BACKLOG (1U << 16)

extern const lbi_text_file lbi_judge_headers[];

enum {
    PLAN,
    RULES,
    X,
    Y,
    Z,
    RESULTS,
    REFERENCES,
    SCORES,
    UNSETTLED,
    UNSETTLED_COUNT,
    PEAKS,
    BUFFERS
};

typedef struct remote_sweep {
    const lbi_sweep *sweep;
    lb_device *device;
    const lbi_runtime *runtime;
    uint32_t full_batch;
    uint32_t backlog;
    uint32_t threads;
    size_t scores_size;
    const lbi_function *make_inputs;
    const lbi_function *score_results;
    lbi_buffer *buffers[BUFFERS];
} remote_sweep;

lbi_source lbi_question_source(const lbi_rules *rules, const char *header,
                               char text[LBI_SWEEP_TEXT_SIZE])
{
    lbi_question question = rules->question;
    (void)snprintf(text, LBI_SWEEP_TEXT_SIZE,
                   "#define LBI_KERNEL_QUESTION {(lbi_fn)%d, (lbi_encoding)%d, (lbi_encoding)%d}\n"
                   "#define LBI_KERNEL_PROMISE (lbi_promise)%d\n#include \"%s\"\n",
                   (int)question.function, (int)question.from, (int)question.to,
                   (int)rules->promise, header);
    return (lbi_source){
        .what = "the judge", .text = text, .strict = true, .headers = lbi_judge_headers};
}

lbi_source lbi_sweep_source(const lbi_rules *rules, char text[LBI_SWEEP_TEXT_SIZE])
{
    return lbi_question_source(rules, "sweep/kernels.h", text);
}

const lbi_source lbi_digest_source = {.what = "the code that sums digests",
                                      .text = "#include \"sweep/digest_kernels.h\"\n",
                                      .headers = lbi_judge_headers};

static lb_status build_once(lb_device *device, const lbi_source *source, lbi_module **module)
{
    return *module ? LB_OK : device->runtime->build(device, source, module);
}

lb_status lbi_sweep_build_judge(lbi_trial *trial)
{
    char text[LBI_SWEEP_TEXT_SIZE];
    lbi_source source = lbi_sweep_source(&trial->rules, text);
    return build_once(trial->device, &source, &trial->judge);
}

static lb_status find_functions(remote_sweep *remote)
{
    lbi_trial *trial = remote->sweep->trial;
    bool judging = remote->sweep->tally != NULL;
    lb_status status = judging ? lbi_sweep_build_judge(trial)
                               : build_once(remote->device, &lbi_digest_source, trial->digester);
    lbi_module *module = judging ? trial->judge : *trial->digester;
    const char *maker = judging ? "lbi_make_inputs" : "lbi_make_blocks";
    const char *scorer = judging ? "lbi_judge_results" : "lbi_digest_results";
    if (status == LB_OK)
        status = remote->runtime->find(remote->device, module, maker, &remote->make_inputs);
    if (status == LB_OK)
        status = remote->runtime->find(remote->device, module, scorer, &remote->score_results);
    return status;
}

static uint32_t at_most(uint64_t wanted, uint32_t limit)
{
    return wanted < limit ? (uint32_t)wanted : limit;
}

/* Smaller on a device whose memory is mostly taken or whose buffers are small, but never under a
 * row. The scores get a quarter of the room. */
static lb_status choose_sizes(remote_sweep *remote)
{
    const lbi_sweep *sweep = remote->sweep;
    uint64_t bytes = 0;
    lb_status status = remote->runtime->largest_allocation(remote->device, &bytes);
    size_t score = sweep->tally ? sizeof(lbi_tally) : sizeof(uint64_t);
    remote->full_batch =
        lbi_sweep_whole_rows(sweep, at_most(bytes / BYTES_PER_INPUT + LBI_BLOCKS, LARGEST_BATCH));
    remote->backlog = at_most(remote->full_batch, LARGEST_BACKLOG);
    remote->threads =
        lbi_sweep_whole_rows(sweep, at_most(bytes / 4 / score + LBI_BLOCKS, MOST_SCORING_THREADS));
    remote->scores_size = remote->threads * score;
    return status;
}

static lb_status prepare_buffers(remote_sweep *remote)
{
    const lbi_sweep *sweep = remote->sweep;
    size_t batch = lbi_sweep_batch(sweep, 0, remote->full_batch);
    const lbi_trial *trial = sweep->trial;
    const lb_kernel *kernel = trial->kernel;
    int arity = lb_op_arity(kernel->op);
    bool may_need_mpfr = sweep->tally && trial->rules.promise != LBI_PROMISE_ACCURATE;
    const size_t sizes[BUFFERS] = {
        [PLAN] = sizeof(lbi_plan),
        [RULES] = sizeof(lbi_rules),
        [X] = batch * kernel->operand_size,
        [Y] = (arity > 1 ? batch : 1) * kernel->operand_size,
        [Z] = (arity > 2 ? batch : 1) * kernel->operand_size,
        [RESULTS] = batch * kernel->result_size,
        [REFERENCES] = (trial->reference ? batch : 1) * kernel->result_size,
        [SCORES] = remote->scores_size,
        [UNSETTLED] = (may_need_mpfr ? remote->backlog + batch : 1) * sizeof(lbi_case),
        [UNSETTLED_COUNT] = sizeof(uint32_t),
        [PEAKS] = (sweep->tally ? LBI_PEAKS : 1) * sizeof(uint32_t)};
    const lbi_runtime *runtime = remote->runtime;
    lbi_buffer **buffers = remote->buffers;
    lb_status status = LB_OK;
    for (int i = 0; i < BUFFERS && status == LB_OK; i++)
        status = runtime->allocate(remote->device, sizes[i], &buffers[i]);
    if (status == LB_OK)
        status = runtime->upload(remote->device, buffers[PLAN], sweep->plan, sizes[PLAN]);
    if (status == LB_OK)
        status = runtime->upload(remote->device, buffers[RULES], &trial->rules, sizes[RULES]);
    if (status == LB_OK)
        status = runtime->zero(remote->device, buffers[SCORES], sizes[SCORES]);
    if (status == LB_OK)
        status = runtime->zero(remote->device, buffers[UNSETTLED_COUNT], sizes[UNSETTLED_COUNT]);
    if (status == LB_OK && sweep->tally)
        status = runtime->upload(remote->device, buffers[PEAKS], sweep->peaks, sizes[PEAKS]);
    return status;
}

static lb_status queue_batch(const remote_sweep *remote, uint64_t first, uint32_t count)
{
    const lbi_trial *trial = remote->sweep->trial;
    lbi_buffer *const *buffers = remote->buffers;
    uint32_t pair = lb_op_arity(trial->kernel->op) == 2;
    uint32_t result_type = trial->rules.question.to;
    lbi_launch make = {remote->make_inputs,
                       count,
                       GROUP_SIZE,
                       {LBI_VALUE(count), LBI_BUFFER(buffers[PLAN]), LBI_VALUE(first),
                        LBI_BUFFER(buffers[X]), LBI_BUFFER(buffers[Y]), LBI_VALUE(pair)}};
    lbi_launch score = {remote->score_results,
                        remote->threads,
                        GROUP_SIZE,
                        {LBI_VALUE(count), LBI_VALUE(remote->threads), LBI_BUFFER(buffers[X]),
                         LBI_BUFFER(buffers[Y]), LBI_BUFFER(buffers[RESULTS]),
                         LBI_BUFFER(buffers[SCORES]), LBI_VALUE(pair), LBI_VALUE(result_type),
                         LBI_VALUE(trial->rules.any_nan)}};
    /* The judge's parameters begin as those for digests do. */
    if (remote->sweep->tally) {
        make.arguments[5] = score.arguments[6] = LBI_BUFFER(buffers[Z]);
        score.arguments[7] = LBI_BUFFER(buffers[REFERENCES]);
        score.arguments[8] = LBI_BUFFER(buffers[RULES]);
        score.arguments[9] = LBI_BUFFER(buffers[UNSETTLED]);
        score.arguments[10] = LBI_BUFFER(buffers[UNSETTLED_COUNT]);
        score.arguments[11] = LBI_BUFFER(buffers[PEAKS]);
    }
    lb_status status = remote->runtime->launch(remote->device, &make);
    if (status == LB_OK)
        status = lbi_kernel_launch(trial->kernel, count, &buffers[X], buffers[RESULTS]);
    if (status == LB_OK && trial->reference)
        status = lbi_kernel_launch(trial->reference, count, &buffers[X], buffers[REFERENCES]);
    if (status == LB_OK)
        status = remote->runtime->launch(remote->device, &score);
    return status;
}

/* Waits for the queue, and empties the list of unsettled cases if it holds `least` or more. */
static lb_status settle(const remote_sweep *remote, uint32_t least)
{
    const lbi_trial *trial = remote->sweep->trial;
    lbi_buffer *counter = remote->buffers[UNSETTLED_COUNT];
    uint32_t count = 0;
    lb_status status = remote->runtime->download(remote->device, &count, counter, sizeof count);
    if (status != LB_OK || count < least)
        return status;
    void *cases = NULL;
    status =
        lbi_fetch(remote->device, remote->buffers[UNSETTLED], count * sizeof(lbi_case), &cases);
    if (status == LB_OK)
        status = lbi_judge_all_by_mpfr(remote->sweep->tally, remote->sweep->peaks, &trial->rules,
                                       cases, count);
    free(cases);
    return status == LB_OK ? remote->runtime->zero(remote->device, counter, sizeof count) : status;
}

static lb_status run_batches(const remote_sweep *remote)
{
    const lbi_sweep *sweep = remote->sweep;
    lb_status status = LB_OK;
    for (uint64_t done = 0; status == LB_OK && done < sweep->plan->count;) {
        uint32_t count = lbi_sweep_batch(sweep, done, remote->full_batch);
        lbi_sweep_note_batch(sweep, sweep->start + done);
        status = queue_batch(remote, sweep->start + done, count);
        done += count;
        if (status == LB_OK)
            status = settle(remote, done < sweep->plan->count ? remote->backlog : 1);
        if (status == LB_OK && lbi_sweep_progress(sweep, done))
            status = lbi_fail(LB_ERROR_CANCELLED, "interrupted");
    }
    return status;
}

static lb_status collect(const remote_sweep *remote)
{
    const lbi_sweep *sweep = remote->sweep;
    void *scores = NULL;
    lb_status status =
        lbi_fetch(remote->device, remote->buffers[SCORES], remote->scores_size, &scores);
    for (uint32_t thread = 0; status == LB_OK && thread < remote->threads; thread++) {
        if (sweep->tally)
            lbi_tally_merge(sweep->tally, (const lbi_tally *)scores + thread);
        else
            sweep->digests[thread % sweep->plan->width] += ((const uint64_t *)scores)[thread];
    }
    free(scores);
    void *peaks = NULL;
    if (status == LB_OK && sweep->tally)
        status =
            lbi_fetch(remote->device, remote->buffers[PEAKS], LBI_PEAKS * sizeof(uint32_t), &peaks);
    if (status == LB_OK && peaks)
        lbi_peaks_merge(sweep->peaks, peaks);
    free(peaks);
    return status;
}

lb_status lbi_sweep_on_accelerator(const lbi_sweep *sweep)
{
    remote_sweep remote = {
        .sweep = sweep, .device = sweep->trial->device, .runtime = sweep->trial->device->runtime};
    lb_status status = find_functions(&remote);
    if (status == LB_OK)
        status = choose_sizes(&remote);
    if (status == LB_OK)
        status = prepare_buffers(&remote);
    if (status == LB_OK)
        status = run_batches(&remote);
    if (status == LB_OK)
        status = collect(&remote);
    for (int i = 0; i < BUFFERS; i++)
        remote.runtime->release(remote.device, remote.buffers[i]);
    return status;
}
