#include "bench/bench.h"

#include <float.h>
#include <string.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/sized.h"
#include "bench/report.h"
#include "device/kernel.h"

lb_kernel_options lbi_bench_subject(const lbi_bench *bench, const lb_op *op)
{
    return (lb_kernel_options){.size = sizeof(lb_kernel_options),
                               .op = op,
                               .type = bench->options.type,
                               .mode = bench->options.mode,
                               .impl = bench->options.impl,
                               .flags = bench->options.flags,
                               .includes = bench->options.includes,
                               .library = bench->options.library};
}

const char *lbi_bench_subject_name(const lbi_bench *bench)
{
    return bench->options.impl || bench->options.library ? "impl" : "lastbit";
}

lb_status lbi_bench_progress(const lbi_bench *bench, uint64_t done, uint64_t total)
{
    const lb_bench_options *options = &bench->options;
    if (options->progress && options->progress(options->progress_user, done, total))
        return lbi_fail(LB_ERROR_CANCELLED, "interrupted");
    return LB_OK;
}

bool lbi_bench_wants(const lbi_bench *bench, const char *workload)
{
    const char *named = bench->options.workload;
    return named ? strcmp(named, workload) == 0 : strcmp(workload, "hard") != 0;
}

bool lbi_bench_skips(const lbi_bench *bench, const lb_op *op)
{
    return !op->transcendental && lbi_bench_wants(bench, "hard");
}

lb_bench_row lbi_bench_row_for(const lbi_bench *bench, const lb_op *op, const char *workload,
                               const char *contender, uint64_t elements)
{
    lb_bench_row row = lbi_bench_row(op, workload, contender, elements);
    if (lbi_bench_wants(bench, "hard"))
        row.inputs = "hard";
    memcpy(row.ranges, op->ordinary, sizeof row.ranges);
    if (bench->options.x_low < bench->options.x_high) {
        row.ranges[0][0] = bench->options.x_low;
        row.ranges[0][1] = bench->options.x_high;
    }
    return row;
}

static lb_status check_hard(const lbi_bench *bench)
{
    const lb_bench_options *options = &bench->options;
    for (size_t i = 0; i < options->op_count && options->type == LB_F64; i++)
        if (!lbi_bench_skips(bench, options->ops[i]))
            return LB_OK;
    return lbi_fail(LB_ERROR_UNSUPPORTED,
                    "only the transcendental operations in f64 have a hard workload");
}

static lb_status check_workload(const lbi_bench *bench)
{
    const lb_bench_options *options = &bench->options;
    bool on_cpu = !bench->device->runtime;
    if (lbi_bench_wants(bench, on_cpu ? "in_cache" : "streaming"))
        return LB_OK;
    if (lbi_bench_wants(bench, "hard"))
        return check_hard(bench);
    if (!lbi_bench_wants(bench, on_cpu ? "scalar" : "compute"))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s has no workload '%s'; choose %s",
                        bench->device->spec, options->workload,
                        on_cpu ? "in_cache, scalar or hard" : "streaming, compute or hard");
    if (on_cpu && (options->impl || options->library))
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "only lastbit has a scalar workload; for your own code choose in_cache");
    for (size_t i = 0; i < options->op_count; i++)
        if (!options->ops[i]->converts)
            return LB_OK;
    return lbi_fail(LB_ERROR_UNSUPPORTED, "a conversion has no %s workload; choose %s",
                    options->workload, on_cpu ? "in_cache" : "streaming");
}

static lb_status check_range(const lb_bench_options *options)
{
    if (options->x_low == 0 && options->x_high == 0)
        return LB_OK;
    if (!(options->x_low >= -FLT_MAX && options->x_low < options->x_high &&
          options->x_high <= FLT_MAX))
        return lbi_fail(
            LB_ERROR_ARGUMENT,
            "x cannot range from %g to %g; give two finite f32 numbers, the lower first",
            options->x_low, options->x_high);
    lbi_bench_plan plan = lbi_bench_plan_for(options, options->ops[0]);
    if (plan.low[0] > plan.high[0])
        return lbi_fail(LB_ERROR_ARGUMENT, "%s has no number between %g and %g; give another range",
                        lb_type_name(options->type), options->x_low, options->x_high);
    return LB_OK;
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
            status = lbi_kernel_check_device(bench->device, &subject);
    }
    options->skip_special |= lbi_bench_wants(bench, "hard");
    if (status == LB_OK)
        status = settle_group_size(options);
    if (status == LB_OK)
        status = check_workload(bench);
    return status == LB_OK ? check_range(options) : status;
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
