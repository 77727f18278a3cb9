/* The host's half; diff/kernels.h is the other. */
#include "diff/accelerator.h"

#include "sweep/remote.h"

#define LARGEST_BATCH (1U << 23)
#define INPUTS_PER_THREAD 64

lbi_source lbi_diff_source(const lbi_rules *rules, char text[LBI_SWEEP_TEXT_SIZE])
{
    return lbi_question_source(rules, "diff/kernels.h", text);
}

static lb_status compare(const lbi_remote *remote, lbi_launch *launch, uint64_t first)
{
    const lbi_trial *trial = remote->sweep->trial;
    const lbi_scorer *scorer = remote->context;
    uint64_t place = trial->done + first, greatest_lot = scorer->greatest_lot;
    lbi_argument *next = launch->arguments + 2;
    for (int i = LBI_X; i <= LBI_CASE_COUNT; i++)
        *next++ = LBI_BUFFER(remote->buffers[i]);
    next[0] = LBI_VALUE(place);
    next[1] = LBI_VALUE(greatest_lot);
    return trial->device->runtime->launch(trial->device, launch);
}

static lb_status take_doubts(const lbi_remote *remote, const void *doubts, uint32_t count)
{
    lbi_scorer_add_doubts(remote->context, doubts, count);
    return LB_OK;
}

static void take_tally(const lbi_remote *remote, const void *tally, uint32_t thread)
{
    (void)thread;
    lbi_scorer_add_tally(remote->context, tally);
}

lb_status lbi_diff_on_accelerator(const lbi_sweep *sweep, lbi_scorer *scorer)
{
    lbi_trial *trial = sweep->trial;
    lb_device *device = trial->device;
    char text[LBI_SWEEP_TEXT_SIZE];
    lbi_source source = lbi_diff_source(&trial->rules, text);
    uint64_t room = 0;
    lb_status status =
        trial->judge ? LB_OK : device->runtime->build(device, &source, &trial->judge);
    if (status == LB_OK)
        status = device->runtime->largest_allocation(device, &room);
    room = room / LBI_BYTES_PER_INPUT + 1;
    uint32_t batch = lbi_sweep_batch(sweep, 0, room < LARGEST_BATCH ? room : LARGEST_BATCH);
    lbi_remote remote = {.sweep = sweep,
                         .full_batch = batch,
                         .threads = (batch - 1) / INPUTS_PER_THREAD + 1,
                         .score_size = sizeof(lbi_diff_tally),
                         .case_size = sizeof(lbi_doubt),
                         .backlog = 1,
                         .peaks = scorer->peaks,
                         .score = compare,
                         .take_cases = take_doubts,
                         .take_score = take_tally,
                         .context = scorer};
    return status == LB_OK ? lbi_remote_run(&remote, trial->judge, "lbi_compare_results") : status;
}
