#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "base/text.h"
#include "scan/advice.h"
#include "scan/files.h"

static lb_status refuse_rule(const char *name)
{
    lbi_text rules = {0};
    lb_status status = lbi_text_open(&rules);
    for (size_t i = 0; status == LB_OK && i < LBI_RULE_COUNT; i++)
        (void)fprintf(rules.out, "%s%s", i ? ", " : "", lb_scan_rule_name(i));
    status = status == LB_OK ? lbi_text_finish(&rules, status) : status;
    if (status == LB_OK)
        status =
            lbi_fail(LB_ERROR_ARGUMENT, "unknown rule '%s'; the rules are %s", name, rules.text);
    free(rules.text);
    return status;
}

static lb_status read_options(const lb_scan_options *options, unsigned *ignored)
{
    if (!options->paths || !options->path_count)
        return lbi_fail(LB_ERROR_ARGUMENT, "no file or folder was given");
    for (size_t i = 0; i < options->path_count; i++)
        if (!options->paths[i] || !*options->paths[i])
            return lbi_fail(LB_ERROR_ARGUMENT, "the name of a file or folder is empty");
    for (size_t i = 0; i < options->ignored_count; i++) {
        const char *name = options->ignored && options->ignored[i] ? options->ignored[i] : "";
        size_t rule = 0;
        while (rule < LBI_RULE_COUNT && strcmp(name, lb_scan_rule_name(rule)) != 0)
            rule++;
        if (rule == LBI_RULE_COUNT)
            return refuse_rule(name);
        *ignored |= 1U << rule;
    }
    return LB_OK;
}

static lb_status read_paths(const lb_scan_options *options, lbi_report *report)
{
    lbi_code code = {.report = report};
    lbi_files files = {.ptx = calloc(1, sizeof *files.ptx)};
    if (!files.ptx)
        return lbi_out_of_memory();
    files.ptx->code = &code;
    for (size_t i = 0; i < options->path_count && !files.stopped; i++)
        lbi_scan_path(&files, options->paths[i]);
    lbi_map_free(&files.seen);
    lbi_ptx_release(files.ptx);
    free(files.ptx);
    lbi_code_free(&code);
    return report->status == LB_ERROR_MEMORY ? lbi_out_of_memory() : LB_OK;
}

static lb_status refuse_file(const lb_scan_file *file, size_t others)
{
    char more[48] = "";
    char message[LBI_ERROR_SIZE];
    if (others)
        (void)snprintf(more, sizeof more, " (and %zu more)", others);
    (void)snprintf(message, sizeof message, "cannot scan '%s'%s: %s", file->path, more,
                   file->error);
    for (char *at = message; *at; at++)
        *at = iscntrl((unsigned char)*at) ? '?' : *at;
    return lbi_fail(LB_ERROR_FILE, "%s", message);
}

/* Sets *useful if the report says anything of any code. */
static lb_status conclude(const lbi_report *report, bool *useful)
{
    const lb_scan_file *failed = NULL;
    size_t failures = 0;
    *useful = report->finding_count > 0;
    for (const lb_scan_file *file = report->files; file < report->files + report->file_count;
         file++) {
        failed = failed || !file->error ? failed : file;
        failures += file->error != NULL;
        *useful |= !file->skipped && !file->error;
    }
    if (failed)
        return refuse_file(failed, failures - 1);
    return *useful ? LB_OK : lbi_fail(LB_ERROR_FILE, "nothing to scan: no file defines a function");
}

lb_status lb_scan(const lb_scan_options *options, lb_scan_report **report)
{
    if (!report)
        return lbi_fail(LB_ERROR_ARGUMENT, "lb_scan needs a place for the report");
    *report = NULL;
    lb_scan_options ours;
    unsigned ignored = 0;
    lb_status status = lbi_sized_read(&ours, sizeof ours, options, "lb_scan_options");
    if (status == LB_OK)
        status = read_options(&ours, &ignored);
    if (status != LB_OK)
        return status;
    lbi_report *made = calloc(1, sizeof *made);
    if (!made)
        return lbi_out_of_memory();
    made->ignored = ignored;
    bool useful = false;
    status = read_paths(&ours, made);
    if (status == LB_OK)
        status = conclude(made, &useful);
    if (useful)
        *report = made;
    else
        lb_scan_destroy(made);
    return status;
}
