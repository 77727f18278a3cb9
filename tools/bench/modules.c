#include "bench/modules.h"

#include <stdlib.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/workers.h"
#include "bench/program.h"
#include "watch/watch.h"

typedef struct builder {
    const lbi_bench *bench;
    lbi_bench_modules *modules;
} builder;

#define COPIES 3

/* Builds nothing unless an operation has this arity. */
static lb_status build_copy(const lbi_bench *bench, int arity, lbi_module **module)
{
    static const char *const sums[COPIES] = {"x", "x + y", "x + y + z"};
    for (size_t i = 0; i < bench->options.op_count && lbi_bench_wants(bench, "streaming"); i++) {
        lb_kernel_options copy = {
            .op = bench->options.ops[i], .type = bench->options.type, .impl = sums[arity - 1]};
        if (copy.op->arity == arity && !copy.op->converts)
            return lbi_bench_build_timed(bench->device, &copy, module);
    }
    return LB_OK;
}

static lb_status build_role(const lbi_bench *bench, const lb_op *op, lbi_bench_role role,
                            lbi_module **module)
{
    lb_kernel_options options = {.op = op, .type = bench->options.type, .impl = "native"};
    if (lbi_bench_skips(bench, op))
        return LB_OK;
    if (role == LBI_ROLE_SUBJECT)
        options = lbi_bench_subject(bench, op);
    if (role == LBI_ROLE_FAST_MATH) {
        if (bench->options.mode != LB_FAST)
            return LB_OK;
        options.flags =
            bench->device->kind == LBI_DEVICE_CUDA ? "--use_fast_math" : "-cl-fast-relaxed-math";
    }
    lbi_suspect *suspect =
        role == LBI_ROLE_SUBJECT ? lbi_suspect_of(bench->device, &options) : NULL;
    lbi_watch_enter(suspect, LB_WHILE_COMPILING, 0, NULL);
    lb_status status = lbi_bench_build_timed(bench->device, &options, module);
    lbi_watch_leave(suspect);
    return status;
}

/* The subjects come first: they take longest, and only they can hold a mistake of the user's. */
static lb_status build_one(void *context, unsigned worker, uint64_t job)
{
    (void)worker;
    const lbi_bench *bench = ((const builder *)context)->bench;
    lbi_bench_modules *modules = ((const builder *)context)->modules;
    size_t count = bench->options.op_count;
    if (job < LBI_ROLES * count)
        return build_role(bench, bench->options.ops[job % count], (lbi_bench_role)(job / count),
                          &modules->ops[job % count][job / count]);
    job -= LBI_ROLES * count;
    if (job < COPIES)
        return build_copy(bench, (int)job + 1, &modules->copies[job]);
    return lbi_bench_build_fill(bench->device, bench->options.type, &modules->fill);
}

static int report_progress(void *context, uint64_t done, uint64_t total)
{
    const lbi_bench *bench = ((const builder *)context)->bench;
    size_t count = bench->options.op_count;
    return lbi_bench_progress(bench, done * count / total, 2 * count) != LB_OK;
}

lb_status lbi_bench_modules_build(const lbi_bench *bench, lbi_bench_modules *modules)
{
    size_t count = bench->options.op_count;
    *modules = (lbi_bench_modules){.ops = calloc(count, sizeof *modules->ops)};
    if (!modules->ops)
        return lbi_out_of_memory();
    builder self = {bench, modules};
    return lbi_work_run(&(lbi_work){.jobs = LBI_ROLES * count + COPIES + 1,
                                    .run = build_one,
                                    .context = &self,
                                    .progress = report_progress,
                                    .progress_user = &self});
}

void lbi_bench_modules_unload(const lbi_bench *bench, lbi_bench_modules *modules)
{
    lb_device *device = bench->device;
    device->runtime->unload(device, modules->fill);
    for (size_t i = 0; i < COPIES; i++)
        device->runtime->unload(device, modules->copies[i]);
    for (size_t i = 0; modules->ops && i < bench->options.op_count; i++)
        for (size_t role = 0; role < LBI_ROLES; role++)
            device->runtime->unload(device, modules->ops[i][role]);
    free((void *)modules->ops);
}
