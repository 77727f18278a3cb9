/* The shell command that shows a failed check again. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/check.h"
#include "shared/impl.h"
#include "shared/sweep_options.h"

static void write_check(FILE *out, const cli_check *check)
{
    const lb_check_options *options = &check->options;
    fprintf(out, "lastbit check %s --seed %" PRIu64, lb_op_name(check->kernel.op), options->seed);
    if (options->samples)
        fprintf(out, " --samples %" PRIu64, options->samples);
    if (options->exhaustive)
        fprintf(out, " --exhaustive");
    if (options->against_accurate)
        fprintf(out, " --against-accurate");
    if (options->digests)
        fprintf(out, " --digests");
    for (size_t i = 0; i < options->block_count; i++)
        fprintf(out, "%s0x%02" PRIx32, i ? "," : " --blocks ", options->blocks[i]);
    char range[CLI_RANGE_TEXT_SIZE];
    cli_write_quoted(out, "range", cli_range_text(options, check->kernel.type, range));
    cli_write_quoted(out, "inputs", options->inputs_name);
    if (options->max_ulp > 0)
        fprintf(out, " --max-ulp %.17g", options->max_ulp);
}

char *cli_check_reproduce(const cli_check *check)
{
    if (check->kernel.callback)
        return NULL;
    char *command = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&command, &length);
    if (!out)
        return NULL;
    bool on_cpu = strcmp(check->result.origin.device, "cpu") == 0;
    if (on_cpu && getenv("LASTBIT_CPU"))
        fprintf(out, "LASTBIT_CPU=%s ", check->result.origin.cpu_path);
    const lb_crash *crash = &check->result.crash;
    const lb_check_example *failure = &check->result.failure;
    if (crash->has_input)
        cli_write_eval(out, &check->kernel, crash->operands);
    else if (check->result.fails_alone)
        cli_write_eval(out, &check->kernel, (uint64_t[]){failure->at.x, failure->at.y, failure->z});
    else
        write_check(out, check);
    cli_write_impl(out, &check->kernel, check->result.origin.device);
    fclose(out);
    return command;
}
