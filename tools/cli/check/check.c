/* lastbit check: judge an implementation against the oracle. */
#include <stdlib.h>
#include <string.h>

#include "check/check.h"
#include "shared/device_json.h"
#include "shared/html.h"
#include "shared/isolate.h"
#include "shared/output.h"
#include "shared/progress.h"
#include "shared/reduce.h"
#include "shared/sweep_options.h"

static struct {
    lb_kernel_options code;
    const char *max_ulp, *html, *shard, *output, *result;
    int against_accurate;
    lb_selection_options sweep;
} given = {.sweep.samples = CLI_NOT_GIVEN};

static const cli_option options[] = {
    CLI_IMPL_OPTIONS(given.code),
    CLI_SWEEP_OPTIONS(given.sweep),
    {.name = "max-ulp",
     .value = "ULP",
     .text = &given.max_ulp,
     .help = "pass if no error is larger, instead of by the mode's promise"},
    {.name = "digests",
     .flag = &given.sweep.digests,
     .help = "compare with the oracle's stored digests: much faster"},
    {.name = "against-accurate",
     .flag = &given.against_accurate,
     .help = "in f64, compare with lastbit's accurate pass, not with MPFR"},
    {.name = "shard",
     .value = "K/N",
     .text = &given.shard,
     .help = "run or resume part K of N, from 1; 'auto' asks Slurm or MPI"},
    {.name = "output",
     .letter = 'o',
     .value = "FOLDER",
     .text = &given.output,
     .help = "where a shard keeps its file, for 'lastbit merge'"},
    CLI_HTML_OPTION(given.html),
    {.name = "result",
     .value = "FILE",
     .text = &given.result,
     .help = "judge this saved sum or product of the --inputs",
     .of_tensors = true},
    CLI_AXIS_OPTION,
    CLI_RESULT_TYPE_OPTION,
    CLI_SEEDED_OPTIONS,
    {0},
};

static cli_exit read_limit(double *limit)
{
    char *end = NULL;
    *limit = given.max_ulp ? strtod(given.max_ulp, &end) : 0;
    if (given.max_ulp && (*end || !(*limit > 0)))
        return cli_fail("--max-ulp needs a positive number, not '%s'; correct rounding errs by up "
                        "to 0.5, and is what a check demands without this option",
                        given.max_ulp);
    return CLI_FINE;
}

static cli_exit vet_options(const cli_ops *ops)
{
    if (cli_impl_is_single(&given.code) && ops->count > 1)
        return cli_fail("an expression or a library's function computes one operation; name only "
                        "that one, or use "
                        "--impl native");
    if (!given.shard != !given.output)
        return cli_fail("--shard and --output go together: --shard K/N -o FOLDER");
    if (given.shard && given.html)
        return cli_fail("a shard has no verdict; give --html to 'lastbit merge'");
    return cli_html_vet(given.html);
}

/* `all` also names the conversions from the type, where the mode and the device have them. */
static void add_conversions(const cli_args *args, const lb_device *device, cli_ops *ops)
{
    bool all = false;
    for (size_t i = 0; i < args->operand_count; i++)
        all |= strcmp(args->operands[i], "all") == 0;
    for (size_t i = 0; all && !given.against_accurate && lb_conversion_at(i); i++) {
        const lb_op *op = lb_conversion_at(i);
        if (lb_op_function_name(op, args->type, args->mode) &&
            (cli_describe(device).fp64 || lb_op_result_type(op, args->type) != LB_F64))
            cli_ops_add(ops, op);
    }
    if (ops->count == 0)
        cli_ops_add(ops, lb_op_at(0));
}

/* What is read before the process that runs the checks starts, which may happen several times. */
static struct {
    cli_ops ops;
    double limit;
    cli_place place;
    lb_selection *selection;
} vetted;

static lb_status add_check(const cli_args *args, const lb_op *op, const lb_device *device,
                           lb_checklist *list)
{
    lb_kernel_options kernel = given.code;
    kernel.size = sizeof kernel;
    kernel.op = op;
    kernel.type = args->type;
    kernel.mode = args->mode;
    lb_check_options chosen = {.size = sizeof chosen};
    lb_status status = lb_selection_choose(vetted.selection, op, device, &chosen);
    chosen.progress = cli_progress;
    chosen.against_accurate = (uint64_t)given.against_accurate;
    chosen.max_ulp = vetted.limit;
    return status == LB_OK ? lb_checklist_add(list, &kernel, &chosen) : status;
}

static cli_exit check_on(const cli_args *args, lb_device *device)
{
    lb_checklist *list = NULL;
    add_conversions(args, device, &vetted.ops);
    cli_exit outcome = cli_report(lb_checklist_create(device, &list));
    for (size_t i = 0; i < vetted.ops.count && outcome == CLI_FINE; i++)
        outcome = cli_report(add_check(args, vetted.ops.at[i], device, list));
    if (outcome == CLI_FINE)
        outcome = given.shard ? cli_shard_run(list, &vetted.place, given.output, args->json)
                              : cli_check_run(list, "check", args->json, given.html);
    lb_checklist_destroy(list);
    return outcome;
}

static cli_exit run(const cli_args *args)
{
    if (read_limit(&vetted.limit) != CLI_FINE)
        return CLI_FAILED;
    if (cli_reduces(args))
        return cli_check_reduce(args, &given.code, &given.sweep, given.result, vetted.limit);
    if (cli_parse_ops(args, &vetted.ops) != CLI_FINE ||
        cli_refuse_reduce_options(args) != CLI_FINE || vet_options(&vetted.ops) != CLI_FINE ||
        (given.shard && cli_shard_place(given.shard, &vetted.place) != CLI_FINE))
        return CLI_FAILED;
    cli_exit outcome = cli_sweep_select(given.sweep, &vetted.ops, args->type, &vetted.selection);
    if (outcome == CLI_FINE)
        outcome = cli_isolate(
            &(cli_job){args, .on_device = check_on, .code = &given.code, .keep_going = true});
    lb_selection_destroy(vetted.selection);
    return outcome;
}

const cli_command cli_check_command = {
    .name = "check",
    .operands = "OP...|all",
    .summary = "Judge lastbit, or any expression, against MPFR",
    .details =
        "With one operand it tries all inputs, but for f64. With more it tries the edges,\n"
        "exact and hard cases, and 1e8 random inputs (2e6 in 16 bits, 1e6 in f64). The exit\n"
        "status is 1 if any result breaks the mode's promise: correct rounding, the platform's\n"
        "bits, or the documented bound. With --max-ulp it is 1 if an error exceeds that, or if\n"
        "an infinity or a NaN is wrong. Several operations with --impl native give one table.\n"
        "It also judges sum, mean, sum_squares, dot and matmul, on seeded or saved tensors.\n"
        "\n"
        "  lastbit check all --digests\n"
        "  lastbit check pow --type f16 --exhaustive\n"
        "  lastbit check all --impl native --flags=-ffast-math --samples 1e6\n"
        "  lastbit check exp --impl '1 + x + x*x/2' --range -0.001:0.001 --max-ulp 2\n"
        "  lastbit check pow --range x=1:2,y=2:2.5 --exhaustive --shard auto -o shards\n"
        "  lastbit check exp --include my_math.h --impl 'my_exp(x)'\n"
        "  lastbit check exp --lib libm.so.6:expf\n"
        "  lastbit check pow --samples 1e11 --device cuda\n"
        "  lastbit check exp --impl 'expf(x)' --flags=--use_fast_math --device cuda\n"
        "  lastbit check dot --lib libblas.so.3:cblas_sdot\n"
        "  lastbit check matmul --inputs a.npy,b.npy --result c.npy --max-ulp 100\n",
    .options = options,
    .run = run,
};
