/* Running a list of checks, or one that was merged, and reporting it. */
#include <stdlib.h>

#include "check/check.h"
#include "shared/html.h"
#include "shared/impl.h"
#include "shared/isolate.h"
#include "shared/output.h"
#include "shared/progress.h"
#include "shared/sweep_options.h"

cli_exit cli_check_begin(lb_checklist *list, size_t index, cli_check *check)
{
    *check = (cli_check){.list = list,
                         .index = index,
                         .kernel.size = sizeof check->kernel,
                         .options.size = sizeof check->options,
                         .result.size = sizeof check->result};
    return cli_report(lb_checklist_describe(list, index, &check->kernel, &check->options));
}

cli_exit cli_check_next(lb_checklist *list, size_t index, cli_check *check)
{
    if (cli_check_begin(list, index, check) != CLI_FINE)
        return CLI_FAILED;
    cli_progress_begin(lb_op_name(check->kernel.op));
    lb_status status = lb_checklist_run_next(list, &check->result);
    cli_progress_end();
    /* The other checks of a list still have verdicts to give. */
    bool goes_on = lb_checklist_count(list) > 1 && cli_check_is_void(check);
    return goes_on ? CLI_FINE : cli_report(status);
}

json_t *cli_check_document(const cli_check *checks, size_t count, bool passed)
{
    json_t *results = json_array();
    const cli_check *widest = checks;
    for (const cli_check *check = checks; check < checks + count; check++) {
        if (json_array_append_new(results, cli_check_json(check)) != 0) {
            json_decref(results);
            return NULL;
        }
        widest = lb_op_arity(check->kernel.op) > lb_op_arity(widest->kernel.op) ? check : widest;
    }
    const lb_kernel_options *kernel = &checks->kernel;
    const cli_check *ran = checks;
    while (ran->result.crash.kind && ran + 1 < checks + count)
        ran++;
    const lb_check_origin *origin = &ran->result.origin;
    char range[CLI_RANGE_TEXT_SIZE];
    /* clang-format off */
    return json_pack("{s:s, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o,"
                     " s:I, s:s?, s:o, s:o, s:b, s:o}",
                     "type", lb_type_name(kernel->type),
                     "mode", lb_mode_name(kernel->mode),
                     "device", cli_json_text(origin->device),
                     "device_name", cli_json_text(origin->device_name),
                     "cpu_path", cli_json_text(*origin->cpu_path ? origin->cpu_path : NULL),
                     "toolchain", cli_json_text(origin->toolchain),
                     "impl", cli_json_text(kernel->impl),
                     "flags", cli_json_text(kernel->flags),
                     "includes", cli_json_includes(kernel->includes),
                     "lib", cli_json_text(kernel->library),
                     "seed", (json_int_t)checks->options.seed,
                     "range", cli_range_text(&widest->options, kernel->type, range),
                     "inputs_file", cli_json_text(checks->options.inputs_name),
                     "inputs_header", cli_json_text(checks->options.inputs_header),
                     "passed", passed,
                     "results", results);
    /* clang-format on */
}

static bool makes_card(const cli_check *first, size_t count)
{
    return count > 1 && cli_check_is_native(first) && first->kernel.mode == LB_EXACT;
}

static cli_exit run_each(lb_checklist *list, cli_check *checks, size_t count, bool json)
{
    for (cli_check *check = checks; check < checks + count; check++) {
        if (cli_check_next(list, (size_t)(check - checks), check) != CLI_FINE ||
            cli_report(cli_check_find_bound(check)) != CLI_FINE)
            return CLI_FAILED;
        if (!check->result.passed && !cli_check_is_void(check))
            check->reproduce = cli_check_reproduce(check);
        if (!json && cli_is_news((size_t)(check - checks)))
            (makes_card(checks, count) ? cli_card_row : cli_check_print)(check);
    }
    if (!json && makes_card(checks, count))
        cli_card_end(checks, count);
    return CLI_FINE;
}

/* A finding outranks a check that judged nothing. */
static cli_exit verdict_of(const cli_check *checks, size_t count)
{
    cli_exit verdict = CLI_FINE;
    for (const cli_check *check = checks; check < checks + count; check++) {
        if (cli_check_is_void(check)) {
            fprintf(stderr,
                    "lastbit: nothing to judge: every input of %s is outside the domain of fast "
                    "mode's bound\n",
                    lb_op_name(check->kernel.op));
            verdict = verdict == CLI_FINE ? CLI_FAILED : verdict;
        } else if (!check->result.passed) {
            verdict = CLI_FINDING;
        }
    }
    return verdict;
}

cli_exit cli_check_run(lb_checklist *list, bool json, const char *html)
{
    size_t count = lb_checklist_count(list);
    cli_check *checks = calloc(count, sizeof *checks);
    if (!checks)
        return cli_fail("out of memory");
    bool ran = run_each(list, checks, count, json) == CLI_FINE;
    cli_exit outcome = ran ? verdict_of(checks, count) : CLI_FAILED;
    if (ran && (json || html) &&
        cli_write_document(cli_check_document(checks, count, outcome == CLI_FINE), json, html) !=
            CLI_FINE)
        outcome = CLI_FAILED;
    for (size_t i = 0; i < count; i++)
        free(checks[i].reproduce);
    free(checks);
    return outcome;
}
