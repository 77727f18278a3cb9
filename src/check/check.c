/* lb_check: vets the options, runs the trial and writes up its findings. */
#include <fenv.h>

#include <lastbit/tools/check.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/sized.h"
#include "check/settle.h"
#include "check/trial.h"
#include "oracle/filtered.h"

/* Counts stay exact in a reader of JSON that holds numbers as doubles. */
#define MOST_SAMPLES (1ULL << 52)

static lb_status vet_blocks(const lb_op *op, const lb_check_options *options)
{
    if ((options->digests || options->block_count) && lb_op_arity(op) != 1)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "%s has two operands, so it has no blocks or digests; use samples",
                        lb_op_name(op));
    if (!options->blocks != !options->block_count)
        return lbi_fail(LB_ERROR_ARGUMENT, "set both blocks and block_count, or neither");
    for (size_t i = 0; i < options->block_count; i++)
        if (options->blocks[i] >= LBI_BLOCKS)
            return lbi_fail(LB_ERROR_ARGUMENT, "there is no block %u; they run from 0 to %d",
                            options->blocks[i], LBI_BLOCKS - 1);
    return LB_OK;
}

static lb_status vet(const lb_op *op, const lb_check_options *options)
{
    bool given = options->input_count > 0;
    bool whole_blocks = options->digests || options->block_count;
    if (given + whole_blocks + (options->samples > 0) > 1)
        return lbi_fail(LB_ERROR_ARGUMENT, "choose the inputs in one way only: samples, whole "
                                           "blocks (which digests need), or given values");
    if (options->samples > MOST_SAMPLES)
        return lbi_fail(LB_ERROR_ARGUMENT, "too many samples; ask for at most 2^52");
    if (!options->x == given || !options->y == (given && lb_op_arity(op) == 2))
        return lbi_fail(LB_ERROR_ARGUMENT, "given inputs of %s need a count and %s", lb_op_name(op),
                        lb_op_arity(op) == 2 ? "both x and y" : "x, but no y");
    return vet_blocks(op, options);
}

static lb_check_case publish_case(const lb_op *op, lbi_case tried)
{
    return (lb_check_case){tried.x, tried.y, tried.result, lbi_oracle_f32(op, tried.x, tried.y)};
}

static lb_check_faults publish_faults(const lb_op *op, lbi_faults faults)
{
    return faults.count ? (lb_check_faults){faults.count, publish_case(op, faults.first)}
                        : (lb_check_faults){0};
}

static lb_check_result publish(const lbi_trial *trial, const lbi_findings *findings)
{
    const lbi_tally *tally = &findings->tally;
    lb_check_result result = {.passed = !tally->wrong.count && !findings->digests_differing,
                              .exhaustive = findings->exhaustive,
                              .any_nan = (int)trial->rules.any_nan,
                              .inputs = findings->inputs,
                              .settled_by_mpfr = tally->settled_by_mpfr,
                              .wrong = publish_faults(trial->op, tally->wrong),
                              .flushed = publish_faults(trial->op, tally->flushed),
                              .wrong_special = publish_faults(trial->op, tally->wrong_special),
                              .max_ulp = -1,
                              .digests_compared = findings->digests_compared,
                              .digests_differing = findings->digests_differing};
    /* Blocks that only matched their digests were not measured, but are within half a ULP. */
    bool is_largest = tally->judged == findings->inputs || tally->worst.ulps >= 0.5;
    if (tally->worst.measured && is_largest) {
        result.max_ulp = lbi_exact_ulps(trial->op, tally->worst.at);
        result.max_ulp_case = publish_case(trial->op, tally->worst.at);
    }
    return result;
}

static lb_status check(lb_device *device, const lb_kernel_options *kernel,
                       const lb_check_options *options, lb_check_result *result)
{
    lbi_trial trial = {.device = device,
                       .op = kernel->op,
                       .rules = {.filter = lbi_filter_for(kernel->op),
                                 .arity = (uint32_t)lb_op_arity(kernel->op),
                                 .any_nan = kernel->impl != NULL},
                       .progress = options->progress,
                       .progress_user = options->progress_user};
    lb_status status = lb_kernel_create(device, kernel, &trial.kernel);
    if (status != LB_OK)
        return status;
    /* After the kernel is built: loading code can change the modes. */
    fenv_t callers;
    fegetenv(&callers);
    fesetenv(FE_DFL_ENV);
    lbi_findings findings = {0};
    status = lbi_trial_run(&trial, options, &findings);
    if (status == LB_OK)
        *result = publish(&trial, &findings);
    fesetenv(&callers);
    lb_kernel_destroy(trial.kernel);
    return status;
}

lb_status lb_check(lb_device *device, const lb_kernel_options *kernel,
                   const lb_check_options *options, lb_check_result *result)
{
    if (!device)
        return lbi_fail(LB_ERROR_ARGUMENT, "no device was given; open one with lb_device_open");
    lb_kernel_options our_kernel;
    lb_check_options ours = {0};
    lb_check_result found = {.max_ulp = -1};
    /* Written first too: a bad size is refused before the work, and a failure never passes. */
    lb_status status = lbi_sized_write(result, &found, sizeof found, "lb_check_result");
    if (status == LB_OK)
        status = lbi_sized_read(&our_kernel, sizeof our_kernel, kernel, "lb_kernel_options");
    if (status == LB_OK && options)
        status = lbi_sized_read(&ours, sizeof ours, options, "lb_check_options");
    if (status == LB_OK)
        status = lbi_require_plain(our_kernel.op, our_kernel.type, our_kernel.mode);
    if (status == LB_OK)
        status = vet(our_kernel.op, &ours);
    if (status != LB_OK)
        return status;
    our_kernel.size = sizeof our_kernel;
    status = check(device, &our_kernel, &ours, &found);
    return status == LB_OK ? lbi_sized_write(result, &found, sizeof found, "lb_check_result")
                           : status;
}
