#include "bench/program.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/catalog.h"
#include "base/error.h"
#include "device/impl.h"

static bool is_narrow(lb_type type)
{
    return lb_type_size(type) == 2;
}

size_t lbi_bench_lanes(const lb_op *op, lb_type type)
{
    size_t from = lb_type_size(type), to = lb_type_size(lb_op_result_type(op, type));
    return LBI_BENCH_THREAD_BYTES / (from > to ? from : to);
}

/* Only the generator of inputs has no settings. It is strict, to give the CPU's inputs. */
static lb_status build(lb_device *device, const lb_kernel_options *options, const char *settings,
                       const char *file, lbi_module **module)
{
    char *body = NULL;
    if (asprintf(&body, "%s%s", settings ? settings : "",
                 lbi_embedded_text(lbi_bench_sources, file)) < 0)
        return lbi_out_of_memory();
    lbi_program program;
    lb_status status = lbi_program_create(&program, device, options, 1, body);
    free(body);
    if (status == LB_OK)
        status = lbi_program_add_headers(&program, lbi_bench_sources);
    program.source.strict = !settings;
    program.source.count_spills = true;
    if (status == LB_OK)
        status = device->runtime->build(device, &program.source, module);
    lbi_program_free(&program);
    return status;
}

/* The tools widen and narrow around an expression with integers, which would slow a peer unfairly.
 * So an expression is built for floats, and the kernel adds the device's own casts. */
static lb_kernel_options on_floats(lb_kernel_options options)
{
    if (options.op->converts && is_narrow(options.op->result))
        options.op = lb_conversion_at(LB_F32);
    if (is_narrow(options.type))
        options.type = LB_F32;
    return options;
}

lb_status lbi_bench_build_timed(lb_device *device, const lb_kernel_options *options,
                                lbi_module **module)
{
    const lb_op *op = options->op;
    lb_type type = options->type;
    char settings[512];
    (void)snprintf(settings, sizeof settings,
                   "#define LBI_FROM(name) name##_%s\n#define LBI_TO(name) name##_%s\n"
                   "#define LBI_RESULTS %zu\n#define LBI_CONVERTS %d\n#define LBI_%s %s\n",
                   lb_type_name(type), lb_type_name(lb_op_result_type(op, type)),
                   lbi_bench_lanes(op, type), op->converts,
                   options->impl ? "EXPRESSION" : "FUNCTION",
                   options->impl ? "" : lb_op_function_name(op, type, options->mode));
    lb_kernel_options built = options->impl ? on_floats(*options) : *options;
    return build(device, &built, settings, "bench/sources/timed.inc", module);
}

lb_status lbi_bench_build_fill(lb_device *device, lb_type type, lbi_module **module)
{
    lb_kernel_options cast = {.op = lb_conversion_at(type), .type = LB_F32, .impl = "x"};
    return build(device, &cast, NULL, "bench/sources/fill.inc", module);
}
