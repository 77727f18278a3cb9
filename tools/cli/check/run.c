/* Running a list of checks, or one that was merged, and reporting it. */
#include "check/check.h"
#include "shared/html.h"
#include "shared/isolate.h"
#include "shared/output.h"
#include "shared/progress.h"

static const char *op_name(const lb_checklist *list, size_t index)
{
    lb_kernel_options kernel = {.size = sizeof kernel};
    lb_check_options options = {.size = sizeof options};
    lb_checklist_describe(list, index, &kernel, &options);
    return lb_op_name(kernel.op);
}

void cli_check_begin(const lb_checklist *list, size_t index)
{
    cli_progress_begin(op_name(list, index));
}

/* A finding outranks a check that judged nothing. */
static cli_exit verdict_of(const lb_checklist *list, const lb_check_report *report)
{
    cli_exit verdict = CLI_FINE;
    const lb_check_result *result = NULL;
    for (size_t i = 0; (result = lb_check_report_result(report, i)); i++) {
        if (result->inputs && result->inputs == result->outside_domain) {
            fprintf(stderr,
                    "lastbit: nothing to judge: every input of %s is outside the domain of fast "
                    "mode's bound\n",
                    op_name(list, i));
            verdict = verdict == CLI_FINE ? CLI_FAILED : verdict;
        } else if (!result->passed) {
            verdict = CLI_FINDING;
        }
    }
    return verdict;
}

cli_exit cli_check_run(lb_checklist *list, const char *command, bool json, const char *html)
{
    lb_check_report_options options = {
        .size = sizeof options, .command = command, .timeout = cli_timeout};
    lb_check_report *report = NULL;
    lb_status status = lb_check_report_create(list, &options, &report);
    for (size_t i = 0; status == LB_OK && i < lb_checklist_count(list); i++) {
        cli_check_begin(list, i);
        status = lb_check_report_run_next(report);
        cli_progress_end();
        if (status == LB_OK && !json && cli_is_news(i))
            status = lb_check_report_print(report, i, stdout);
        cli_flush();
    }
    cli_exit verdict = status == LB_OK ? verdict_of(list, report) : CLI_FAILED;
    const char *document = NULL;
    if (status == LB_OK && (json || html))
        status = lb_check_report_json(report, &document);
    if (status == LB_OK && html)
        status = lb_report_write(document, html);
    if (status == LB_OK && json)
        cli_print_document(document);
    lb_check_report_destroy(report);
    return cli_report(status) == CLI_FINE ? verdict : CLI_FAILED;
}
