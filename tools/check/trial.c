#include "check/trial.h"

#include "base/clock.h"
#include "base/error.h"
#include "device/device.h"
#include "sweep/digest_files.h"

/* The host judges so few inputs before a judge could be built. */
#define FEW_INPUTS (1U << 18)
/* A share's pieces start with this many inputs, and grow until one takes about this long. */
#define FIRST_PIECE (1U << 20)
#define PIECE_SECONDS 10.0

/* The filter converts subnormal floats to and from double. A runtime on the host's own cores would
 * judge no sooner than the host, whose filter is tested against MPFR. */
bool lbi_device_suits_judge(const lb_device *device, uint64_t inputs)
{
    return device->runtime && device->fp64 && device->subnormals && !device->on_host &&
           inputs > FEW_INPUTS;
}

static bool suits_judge(const lbi_trial *trial, uint64_t inputs)
{
    return lbi_device_suits_judge(trial->device, inputs) && !lbi_needs_mpfr_for_all(&trial->rules);
}

/* One of a course's two parts, or a stretch of it. */
typedef struct stretch {
    const lbi_plan *plan;
    const lbi_course *listed;
    uint64_t start;
    uint64_t count;
} stretch;

/* Whichever judge the whole plan would have, so that cutting it changes nothing. */
static lb_status judge_stretch(lbi_trial *trial, stretch some, lbi_findings *findings)
{
    lbi_plan plan = *some.plan;
    plan.count = some.count;
    lbi_sweep sweep = {.trial = trial,
                       .plan = &plan,
                       .listed = some.listed,
                       .tally = &findings->tally,
                       .peaks = findings->peaks,
                       .start = some.start};
    bool remote = !some.listed && suits_judge(trial, some.plan->count);
    uint64_t judged = findings->tally.judged;
    lb_status status = remote ? lbi_sweep_on_accelerator(&sweep) : lbi_sweep_on_host(&sweep);
    trial->done += some.count;
    /* A device that silently did nothing must not pass. */
    if (status == LB_OK && findings->tally.judged - judged != some.count)
        return lbi_fail(LB_ERROR_DEVICE, "%s did not judge each input once; check it on the cpu",
                        trial->device->spec);
    return status;
}

static lb_status judge_plan(lbi_trial *trial, const lbi_plan *plan, lbi_findings *findings)
{
    trial->total = trial->done + plan->count;
    return judge_stretch(trial, (stretch){.plan = plan, .count = plan->count}, findings);
}

/* Has the oracle name the wrong inputs of the blocks whose digests differ. */
static lb_status name_faults(lbi_trial *trial, const lbi_plan *whole, const bool differs[],
                             lbi_findings *findings)
{
    lbi_plan suspects;
    lbi_plan_blocks(&suspects, differs, whole->seed);
    lb_status status = judge_plan(trial, &suspects, findings);
    if (status != LB_OK || findings->tally.wrong.count)
        return status;
    /* A fault that depends on its neighbours may show only in the lanes where it first did. */
    findings->tally = (lbi_tally){0};
    return judge_plan(trial, whole, findings);
}

static lb_status try_digests(lbi_trial *trial, const lbi_plan *plan, lbi_findings *findings)
{
    uint64_t expected[LBI_BLOCKS];
    uint64_t found[LBI_BLOCKS] = {0};
    lbi_sweep sweep = {.trial = trial, .plan = plan, .digests = found};
    findings->inputs = trial->total = plan->count;
    lb_status status = lbi_digests_load(trial->rules.question, expected);
    if (status == LB_OK)
        status = (trial->device->runtime ? lbi_sweep_on_accelerator : lbi_sweep_on_host)(&sweep);
    if (status != LB_OK)
        return status;
    trial->done = plan->count;

    bool differs[LBI_BLOCKS] = {false};
    for (uint32_t lane = 0; lane < plan->width; lane++) {
        uint32_t block = plan->lanes[lane] >> LBI_BLOCK_BITS;
        differs[block] = found[lane] != expected[block];
        findings->digests_differing += differs[block];
    }
    findings->digests_compared = plan->width;
    return findings->digests_differing ? name_faults(trial, plan, differs, findings) : LB_OK;
}

/* Where share `index` starts. */
static uint64_t cut(const lbi_plan *plan, uint64_t index, uint64_t shares)
{
    uint64_t unit = lbi_plan_unit(plan);
    uint64_t units = (plan->count + unit - 1) / unit;
    uint64_t at =
        unit * (units / shares * index + (index < units % shares ? index : units % shares));
    return at < plan->count ? at : plan->count;
}

static stretch share_of(const lbi_plan *plan, const lbi_course *listed, const lbi_share *share)
{
    if (!share)
        return (stretch){plan, listed, 0, plan->count};
    uint64_t start = cut(plan, share->index, share->count);
    return (stretch){plan, listed, start, cut(plan, share->index + 1, share->count) - start};
}

uint64_t lbi_share_size(const lbi_course *course, const lbi_share *share)
{
    lbi_plan list = {.count = course->listed, .width = 1};
    return share_of(&list, NULL, share).count + share_of(&course->plan, NULL, share).count;
}

/* Judges what is left of `all` after its first `done` inputs. */
static lb_status judge_rest(lbi_trial *trial, stretch all, uint64_t done, const lbi_share *share,
                            lbi_findings *findings)
{
    uint64_t size = share ? FIRST_PIECE - FIRST_PIECE % lbi_plan_unit(all.plan) : all.count;
    lb_status status = LB_OK;
    while (status == LB_OK && done < all.count) {
        stretch piece = {all.plan, all.listed, all.start + done,
                         all.count - done < size ? all.count - done : size};
        double start = lbi_seconds();
        status = judge_stretch(trial, piece, findings);
        size *= lbi_seconds() - start < PIECE_SECONDS / 2 ? 2 : 1;
        done += piece.count;
        findings->inputs += piece.count;
        if (status == LB_OK && share)
            status = share->save(share->context);
    }
    return status;
}

lb_status lbi_trial_run(lbi_trial *trial, const lb_check_options *options, const lbi_course *course,
                        const lbi_share *share, lbi_findings *findings)
{
    findings->exhaustive = course->exhaustive;
    if (options->digests)
        return try_digests(trial, &course->plan, findings);
    lbi_plan list = {.count = course->listed, .width = 1};
    stretch listed = share_of(&list, course, share);
    stretch planned = share_of(&course->plan, NULL, share);
    trial->done = findings->inputs;
    trial->total = listed.count + planned.count;
    lb_status status = judge_rest(trial, listed, findings->inputs, share, findings);
    return status == LB_OK
               ? judge_rest(trial, planned, findings->inputs - listed.count, share, findings)
               : status;
}

uint64_t lbi_trial_size(const lbi_trial *trial, const lb_check_options *options)
{
    lbi_plan plan;
    lbi_plan_choose(&plan, trial->rules.question, options);
    return plan.count + options->input_count;
}

bool lbi_trial_needs_judge(const lbi_trial *trial, const lb_check_options *options)
{
    return !options->digests && !options->input_count &&
           suits_judge(trial, lbi_trial_size(trial, options));
}
