/* lastbit bench: speed beside the peers. */
#include <float.h>
#include <stdlib.h>

#include "bench/output.h"
#include "shared/isolate.h"
#include "shared/ops.h"
#include "shared/output.h"
#include "shared/progress.h"
#include "shared/reduce.h"

static lb_bench_options request = {
    .size = sizeof request, .progress = cli_progress, .group_size = 256};
static const char *range;

static const cli_option options[] = {
    {"impl", 0, "CODE", "time this expression in x, y and z, or 'native', in lastbit's place",
     .text = &request.impl},
    {"flags", 0, "FLAGS", "compiler flags for lastbit's caller or the expression, not the peers",
     .text = &request.flags, .once = CLI_FLAGS_ONCE},
    CLI_CODE_OPTIONS(request),
    {"range", 0, "LO:HI", "draw x from this range (default: the operation's usual one)",
     .text = &range},
    {"workload", 0, "NAME", "time only streaming, compute, in_cache or scalar; or in f64, hard",
     .text = &request.workload},
    {"no-special", 0, NULL, "time only ordinary inputs", .flag = &request.skip_special},
    {"group-size", 0, "N", "threads in a block or work-group (default 256)",
     .count = &request.group_size},
    {"seed", 0, "N", "seed of the inputs (default 0)", .count = &request.seed},
    CLI_RESULT_TYPE_OPTION,
    CLI_SEEDED_OPTIONS,
    {0},
};

static bool parse_range(const char *text, double *low, double *high)
{
    char *colon = NULL;
    char *end = NULL;
    *low = strtod(text, &colon);
    if (colon == text || *colon != ':')
        return false;
    *high = strtod(colon + 1, &end);
    return end != colon + 1 && !*end && *low < *high;
}

static cli_exit measure(const cli_args *args, lb_device *device)
{
    lb_bench_report *report = NULL;
    cli_progress_begin("bench");
    lb_status status = lb_bench_run(device, &request, &report);
    cli_progress_end();
    if (status != LB_OK)
        return cli_report(status);
    cli_exit outcome = CLI_FINE;
    if (args->json)
        outcome = cli_bench_print_json(device, &request, report);
    else
        cli_bench_print_text(device, &request, report);
    lb_bench_report_destroy(report);
    return outcome;
}

static cli_exit run(const cli_args *args)
{
    static cli_ops ops;
    if (request.seed >> DBL_MANT_DIG)
        return cli_fail("--seed must be below 2^53, so that JSON can hold it");
    if (cli_reduces(args))
        return cli_bench_reduce(args, &request);
    if (cli_parse_ops(args, &ops) != CLI_FINE || cli_refuse_reduce_options(args) != CLI_FINE)
        return CLI_FAILED;
    if (range && !parse_range(range, &request.x_low, &request.x_high))
        return cli_fail("--range '%s' is not LO:HI; give two numbers, the lower first, as in -1:1",
                        range);
    request.ops = ops.at;
    request.op_count = ops.count;
    request.type = args->type;
    request.mode = args->mode;
    lb_kernel_options code = CLI_CODE_OF(request);
    if (code.library && ops.count > 1)
        return cli_fail("a library's function computes one operation; name only that one");
    return cli_isolate(&(cli_job){args, .on_device = measure, .code = &code});
}

const cli_command cli_bench_command = {
    .name = "bench",
    .operands = "OP...",
    .summary = "Time operations beside the platform's own and other libraries",
    .details =
        "'all' names every operation of the type but the conversions. On the CPU the peers are\n"
        "SLEEF, libmvec, Intel's and libm; on other devices, the native function and a plain\n"
        "copy. Keep the device otherwise idle. For sum, dot and matmul the peers are a plain loop\n"
        "and a CBLAS, or cuBLAS. The other sums and the layers have no peer. A layer's --shape is\n"
        "ROWSxLENGTH, of attention HEADSxLENGTHxFEATURES, and of index_sum TERMSxWIDTHxPLACES.\n",
    .options = options,
    .run = run,
};
