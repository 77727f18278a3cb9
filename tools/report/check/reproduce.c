/* The shell command that shows a failed check again. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "report/check/entry.h"
#include "report/parts/code.h"
#include "report/parts/text.h"

static void write_check(FILE *out, const lbi_entry *check)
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
    char range[LBI_RANGE_TEXT_SIZE];
    lbi_shell_option(out, "range", lbi_range_text(options, check->kernel.type, range));
    lbi_shell_option(out, "inputs", options->inputs_name);
    if (options->max_ulp > 0)
        fprintf(out, " --max-ulp %.17g", options->max_ulp);
}

lb_status lbi_entry_find_command(lbi_entry *check, const char *timeout)
{
    const lb_check_result *result = &check->result;
    if (result->passed || lbi_entry_is_void(check) || check->kernel.callback)
        return LB_OK;
    lbi_text command;
    lb_status status = lbi_text_open(&command);
    if (status != LB_OK)
        return status;
    FILE *out = command.out;
    if (strcmp(result->origin.device, "cpu") == 0 && getenv("LASTBIT_CPU"))
        fprintf(out, "LASTBIT_CPU=%s ", result->origin.cpu_path);
    const lb_check_example *failure = &result->failure;
    if (result->crash.has_input)
        lbi_shell_eval(out, &check->kernel, result->crash.operands);
    else if (result->fails_alone)
        lbi_shell_eval(out, &check->kernel, (uint64_t[]){failure->at.x, failure->at.y, failure->z});
    else
        write_check(out, check);
    lbi_shell_code(out, &check->kernel, result->origin.device, timeout);
    status = lbi_text_finish(&command, LB_OK);
    check->reproduce = command.text;
    return status;
}
