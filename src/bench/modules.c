#include "bench/modules.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/workers.h"
#include "device/impl.h"

typedef struct builder {
    const lbi_bench *bench;
    lbi_bench_modules *modules;
} builder;

static lb_status build_timed(lb_device *device, const lb_kernel_options *options,
                             lbi_module **module)
{
    lbi_program program;
    lb_status status =
        lbi_program_create(&program, device, options, 1,
                           lbi_embedded_text(lbi_bench_sources, "bench/sources/timed.inc"));
    program.source.headers = lbi_bench_sources;
    program.source.count_spills = true;
    if (status == LB_OK)
        status = device->runtime->build(device, &program.source, module);
    lbi_program_free(&program);
    return status;
}

static lb_status build_fill(lb_device *device, lbi_module **module)
{
    lbi_source source = {.what = "the benchmark's generator of inputs",
                         .text = lbi_embedded_text(lbi_bench_sources, "bench/sources/fill.inc"),
                         .strict = true, /* the CPU's inputs, bit for bit */
                         .headers = lbi_bench_sources};
    return device->runtime->build(device, &source, module);
}

/* Builds nothing unless an operation has this arity. */
static lb_status build_copy(const lbi_bench *bench, int arity, lbi_module **module)
{
    for (size_t i = 0; i < bench->options.op_count; i++) {
        lb_kernel_options copy = {.op = bench->options.ops[i], .impl = arity == 1 ? "x" : "x + y"};
        if (lb_op_arity(copy.op) == arity)
            return build_timed(bench->device, &copy, module);
    }
    return LB_OK;
}

/* The subjects come first: they take longest, and only they can hold a mistake of the user's. */
static lb_status build_one(void *context, unsigned worker, uint64_t job)
{
    (void)worker;
    const lbi_bench *bench = ((const builder *)context)->bench;
    lbi_bench_modules *modules = ((const builder *)context)->modules;
    size_t count = bench->options.op_count;
    if (job < count) {
        lb_kernel_options subject = lbi_bench_subject(bench, bench->options.ops[job]);
        return build_timed(bench->device, &subject, &modules->subjects[job]);
    }
    job -= count;
    if (job < count) {
        lb_kernel_options native = {.op = bench->options.ops[job], .impl = "native"};
        return build_timed(bench->device, &native, &modules->natives[job]);
    }
    job -= count;
    if (job < 2)
        return build_copy(bench, (int)job + 1, &modules->copies[job]);
    return build_fill(bench->device, &modules->fill);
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
    *modules = (lbi_bench_modules){.subjects = calloc(2 * count, sizeof(lbi_module *))};
    if (!modules->subjects)
        return lbi_out_of_memory();
    modules->natives = modules->subjects + count;
    builder self = {bench, modules};
    return lbi_work_run(&(lbi_work){.jobs = 2 * count + 3,
                                    .run = build_one,
                                    .context = &self,
                                    .progress = report_progress,
                                    .progress_user = &self});
}

void lbi_bench_modules_unload(const lbi_bench *bench, lbi_bench_modules *modules)
{
    lb_device *device = bench->device;
    device->runtime->unload(device, modules->fill);
    device->runtime->unload(device, modules->copies[0]);
    device->runtime->unload(device, modules->copies[1]);
    for (size_t i = 0; modules->subjects && i < 2 * bench->options.op_count; i++)
        device->runtime->unload(device, modules->subjects[i]);
    free(modules->subjects);
}
