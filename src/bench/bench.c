#include "bench/bench.h"

#include <float.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/sized.h"
#include "bench/report.h"
#include "device/kernel.h"

#define DEFAULT_X_LOW 0.01
#define DEFAULT_X_HIGH 10.0

lb_kernel_options lbi_bench_subject(const lbi_bench *bench, const lb_op *op)
{
    return (lb_kernel_options){.size = sizeof(lb_kernel_options),
                               .op = op,
                               .type = bench->options.type,
                               .mode = bench->options.mode,
                               .impl = bench->options.impl,
                               .flags = bench->options.flags};
}

const char *lbi_bench_subject_name(const lbi_bench *bench)
{
    return bench->options.impl ? "impl" : "lastbit";
}

lb_status lbi_bench_progress(const lbi_bench *bench, uint64_t done, uint64_t total)
{
    const lb_bench_options *options = &bench->options;
    if (options->progress && options->progress(options->progress_user, done, total))
        return lbi_fail(LB_ERROR_CANCELLED, "interrupted");
    return LB_OK;
}

static lb_status settle_range(lb_bench_options *options)
{
    if (options->x_low == 0 && options->x_high == 0) {
        options->x_low = DEFAULT_X_LOW;
        options->x_high = DEFAULT_X_HIGH;
    }
    if (options->x_low >= -FLT_MAX && options->x_low < options->x_high &&
        options->x_high <= FLT_MAX)
        return LB_OK;
    return lbi_fail(LB_ERROR_ARGUMENT,
                    "x cannot range from %g to %g; give two finite f32 numbers, the lower first",
                    options->x_low, options->x_high);
}

static lb_status settle_group_size(lb_bench_options *options)
{
    uint64_t size = options->group_size ? options->group_size : LBI_BENCH_LARGEST_GROUP;
    if (size < 32 || LBI_BENCH_LARGEST_GROUP % size)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "a group cannot have %llu threads; give 32, 64, 128 or 256",
                        (unsigned long long)size);
    options->group_size = size;
    return LB_OK;
}

static lb_status read_options(lbi_bench *bench, const lb_bench_options *theirs)
{
    lb_bench_options *options = &bench->options;
    lb_status status = lbi_sized_read(options, sizeof *options, theirs, "lb_bench_options");
    if (status != LB_OK)
        return status;
    if (!bench->device || !options->ops || !options->op_count)
        return lbi_fail(LB_ERROR_ARGUMENT, "a benchmark needs a device and at least one operation");
    for (size_t i = 0; i < options->op_count && status == LB_OK; i++) {
        lb_kernel_options subject = lbi_bench_subject(bench, options->ops[i]);
        status = lbi_kernel_check_options(&subject);
        if (status == LB_OK)
            status = lbi_require_plain(subject.op, subject.type, subject.mode);
    }
    if (status == LB_OK)
        status = settle_group_size(options);
    return status == LB_OK ? settle_range(options) : status;
}

lb_status lb_bench_run(lb_device *device, const lb_bench_options *options, lb_bench_report **report)
{
    *report = NULL;
    lbi_bench bench = {.device = device};
    lb_status status = read_options(&bench, options);
    if (status == LB_OK)
        status = lbi_bench_report_create(&bench.options, &bench.report);
    if (status == LB_OK)
        status = device->runtime ? lbi_bench_accelerator(&bench) : lbi_bench_cpu(&bench);
    if (status == LB_OK)
        status = lbi_bench_add_means(bench.report);
    if (status == LB_OK)
        *report = bench.report;
    else
        lb_bench_report_destroy(bench.report);
    return status;
}
