/* Judging a kernel's results on an accelerator (sweep/kernels.h), or summing them there into
 * digests (sweep/digest_kernels.h). */
#include <stdio.h>

#include "device/kernel.h"
#include "sweep/remote.h"
#include "sweep/settle.h"

#define LARGEST_BATCH (1U << 24)
#define MOST_SCORING_THREADS (1U << 17)
#define LARGEST_BACKLOG (1U << 16)

extern const lbi_text_file lbi_judge_headers[];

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

static uint32_t at_most(uint64_t wanted, uint32_t limit)
{
    return wanted < limit ? (uint32_t)wanted : limit;
}

/* The judge's parameters begin as those for digests do. */
static lb_status score(const lbi_remote *remote, lbi_launch *launch, uint64_t first)
{
    (void)first;
    static const int buffers[] = {LBI_X,          LBI_Y,          LBI_RESULTS, LBI_SCORES,
                                  LBI_Z,          LBI_REFERENCES, LBI_RULES,   LBI_CASES,
                                  LBI_CASE_COUNT, LBI_PEAK_TABLE};
    const lbi_trial *trial = remote->sweep->trial;
    uint32_t pair = lb_op_arity(trial->kernel->op) == 2, result_type = trial->rules.question.to;
    size_t count = remote->sweep->tally ? sizeof buffers / sizeof *buffers : 4;
    lbi_argument *next = launch->arguments + 2;
    for (size_t i = 0; i < count; i++)
        *next++ = LBI_BUFFER(remote->buffers[buffers[i]]);
    if (!remote->sweep->tally) {
        next[0] = LBI_VALUE(pair);
        next[1] = LBI_VALUE(result_type);
        next[2] = LBI_VALUE(trial->rules.any_nan);
    }
    return trial->device->runtime->launch(trial->device, launch);
}

static lb_status take_cases(const lbi_remote *remote, const void *cases, uint32_t count)
{
    const lbi_sweep *sweep = remote->sweep;
    return lbi_judge_all_by_mpfr(sweep->tally, sweep->peaks, &sweep->trial->rules, cases, count);
}

static void take_score(const lbi_remote *remote, const void *one, uint32_t thread)
{
    const lbi_sweep *sweep = remote->sweep;
    if (sweep->tally)
        lbi_tally_merge(sweep->tally, one);
    else
        sweep->digests[thread % sweep->plan->width] += *(const uint64_t *)one;
}

lb_status lbi_sweep_on_accelerator(const lbi_sweep *sweep)
{
    lbi_trial *trial = sweep->trial;
    bool judging = sweep->tally != NULL;
    uint64_t bytes = 0;
    lb_status status = judging ? lbi_sweep_build_judge(trial)
                               : build_once(trial->device, &lbi_digest_source, trial->digester);
    if (status == LB_OK)
        status = trial->device->runtime->largest_allocation(trial->device, &bytes);
    if (status != LB_OK)
        return status;
    bool may_need_mpfr = judging && trial->rules.promise != LBI_PROMISE_ACCURATE;
    lbi_remote remote = {.sweep = sweep,
                         .score_size = judging ? sizeof(lbi_tally) : sizeof(uint64_t),
                         .case_size = may_need_mpfr ? sizeof(lbi_case) : 0,
                         .peaks = judging ? sweep->peaks : NULL,
                         .score = score,
                         .take_cases = take_cases,
                         .take_score = take_score};
    /* Smaller on a device whose memory is mostly taken or whose buffers are small, but never under
     * a row. The scores get a quarter of the room. */
    remote.full_batch = lbi_sweep_whole_rows(
        sweep, at_most(bytes / LBI_BYTES_PER_INPUT + LBI_BLOCKS, LARGEST_BATCH));
    remote.backlog = at_most(remote.full_batch, LARGEST_BACKLOG);
    remote.threads = lbi_sweep_whole_rows(
        sweep, at_most(bytes / 4 / remote.score_size + LBI_BLOCKS, MOST_SCORING_THREADS));
    return judging ? lbi_remote_run(&remote, trial->judge, "lbi_judge_results")
                   : lbi_remote_run(&remote, *trial->digester, "lbi_digest_results");
}
