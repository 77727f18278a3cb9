/* lb_check_report: the results of a checklist, kept so that they can be written. */
#include <stdlib.h>

#include "base/defaults.h"
#include "base/error.h"
#include "base/sized.h"
#include "report/check/entry.h"
#include "report/parts/json.h"

struct lb_check_report {
    lb_check_report_options options;
    lb_checklist *list; /* NULL once a check could not run */
    char *json;
    size_t count, finished;
    lbi_entry entries[];
};

lb_status lb_check_report_create(lb_checklist *list, const lb_check_report_options *options,
                                 lb_check_report **report)
{
    *report = NULL;
    lb_check_report_options ours = {0};
    lb_status status =
        options ? lbi_sized_read(&ours, sizeof ours, options, "lb_check_report_options") : LB_OK;
    if (status != LB_OK)
        return status;
    size_t count = list ? lb_checklist_count(list) : 0;
    if (!count)
        return lbi_fail(LB_ERROR_ARGUMENT, "a report needs a list with at least one check");
    *report = calloc(1, sizeof **report + count * sizeof(lbi_entry));
    if (!*report)
        return lbi_out_of_memory();
    **report = (lb_check_report){.options = ours, .list = list, .count = count};
    return LB_OK;
}

void lb_check_report_destroy(lb_check_report *report)
{
    if (!report)
        return;
    for (size_t i = 0; i < report->finished; i++)
        free(report->entries[i].reproduce);
    free(report->json);
    free(report);
}

/* Adds what a report says beyond the result. */
static lb_status annotate(lbi_entry *check, const char *timeout)
{
    lbi_callers_settings saved;
    lb_status status = lbi_enter_defaults(&saved);
    if (status != LB_OK)
        return status;
    status = lbi_entry_find_bound(check);
    if (status == LB_OK)
        status = lbi_entry_find_command(check, timeout);
    lbi_leave_defaults(&saved);
    return status;
}

lb_status lb_check_report_run_next(lb_check_report *report)
{
    /* After a failure the list has moved on, and its results would go to the wrong entries. */
    if (!report->list || report->finished == report->count)
        return lbi_fail(LB_ERROR_ARGUMENT, "the report has no check left to run");
    lbi_entry *check = &report->entries[report->finished];
    *check = (lbi_entry){.list = report->list,
                         .index = report->finished,
                         .kernel.size = sizeof check->kernel,
                         .options.size = sizeof check->options,
                         .result.size = sizeof check->result};
    lb_status status =
        lb_checklist_describe(check->list, check->index, &check->kernel, &check->options);
    if (status == LB_OK)
        status = lb_checklist_run_next(report->list, &check->result);
    if (status == LB_OK || (report->count > 1 && lbi_entry_is_void(check)))
        status = annotate(check, report->options.timeout);
    if (status == LB_OK)
        report->finished++;
    else
        report->list = NULL;
    return status;
}

const lb_check_result *lb_check_report_result(const lb_check_report *report, size_t index)
{
    return index < report->finished ? &report->entries[index].result : NULL;
}

/* After a success, lbi_leave_defaults must follow. */
static lb_status begin_writing(const lb_check_report *report, size_t index,
                               lbi_callers_settings *saved)
{
    if (index >= report->finished)
        return lbi_fail(LB_ERROR_ARGUMENT, "check %zu of the report has not run", index);
    return lbi_enter_defaults(saved);
}

lb_status lb_check_report_print(const lb_check_report *report, size_t index, FILE *out)
{
    lbi_callers_settings saved;
    lb_status status = begin_writing(report, index, &saved);
    if (status != LB_OK)
        return status;
    const lbi_entry *checks = report->entries;
    bool card = report->count > 1 && lbi_entry_is_native(checks) && checks->kernel.mode == LB_EXACT;
    (card ? lbi_card_row : lbi_entry_print)(out, &checks[index]);
    if (card && index + 1 == report->count)
        lbi_card_end(out, checks, report->count);
    lbi_leave_defaults(&saved);
    return LB_OK;
}

lb_status lb_check_report_json(lb_check_report *report, const char **json)
{
    *json = report->json;
    if (*json)
        return LB_OK;
    lbi_callers_settings saved;
    lb_status status = begin_writing(report, report->count - 1, &saved);
    if (status != LB_OK)
        return status;
    const char *command = report->options.command;
    json_t *fields = lbi_entries_json(report->entries, report->count);
    *json = report->json = lbi_json_document(command ? command : "check", fields);
    json_decref(fields);
    lbi_leave_defaults(&saved);
    return *json ? LB_OK : lbi_out_of_memory();
}
