#include "scan/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "scan/advice.h"

lb_scan_file *lbi_report_begin(lbi_report *report, const char *path)
{
    const char *kept = lbi_strings_keep(&report->strings, lbi_span_of(path));
    if (!kept || !LBI_RESERVE(report->files, report->file_room, report->file_count + 1)) {
        report->status = lbi_out_of_memory();
        return NULL;
    }
    report->status = LB_OK;
    report->defines_data = false;
    lbi_map_clear(&report->finding_index);
    report->files[report->file_count++] = (lb_scan_file){.path = kept};
    return lbi_report_file(report);
}

void lbi_report_refuse(lbi_report *report, uint64_t line, const char *format, ...)
{
    if (report->status != LB_OK)
        return;
    char message[1024] = "";
    size_t used = line ? (size_t)snprintf(message, sizeof message, "line %" PRIu64 ": ", line) : 0;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);
    const char *kept = lbi_strings_keep(&report->strings, lbi_span_of(message));
    lbi_report_file(report)->error = kept ? kept : "out of memory";
    report->status = LB_ERROR_FILE;
}

bool lbi_report_has_memory(lbi_report *report, bool enough)
{
    if (!enough) {
        lbi_report_file(report)->error = "out of memory";
        report->status = lbi_out_of_memory();
    }
    return enough;
}

const char *lbi_report_keep(lbi_report *report, lbi_span text)
{
    if (report->strings.bytes >> 20 >= LBI_MOST_NAME_MIB) {
        lbi_report_refuse(report, 0, "the names met so far exceed %d MiB; scan less at once",
                          LBI_MOST_NAME_MIB);
        return "";
    }
    const char *kept = lbi_strings_keep(&report->strings, text);
    return lbi_report_has_memory(report, kept != NULL) ? kept : "";
}

/* What holds for a whole kernel is one finding. Anything else is one for each source line. */
static lbi_key identify(const lbi_kernel *kernel, const lbi_statement *statement)
{
    const lbi_operation *operation = &statement->operation;
    lbi_key key = lbi_key_with(kernel->key, (unsigned)operation->cause << 8 | operation->function);
    if (operation->function == LBI_FUNCTION_NONE && operation->cause < LBI_CAUSE_INTEGER)
        return key;
    key = lbi_key_with(key, (uintptr_t)operation->spelling);
    key = lbi_key_with(key, (uintptr_t)statement->place.source);
    return lbi_key_with(key, (uint64_t)statement->place.line << 8 | operation->width);
}

static lb_scan_finding describe(lbi_report *report, const lbi_kernel *kernel,
                                const lbi_statement *statement, lbi_rule rule)
{
    const lbi_operation *operation = &statement->operation;
    const lb_scan_file *file = lbi_report_file(report);
    lbi_advice advice = lbi_advise(operation);
    bool placed = statement->place.source && statement->place.line;
    bool text = strcmp(file->format, "ptx") == 0 || strcmp(file->format, "llvm") == 0;
    return (lb_scan_finding){.rule = lb_scan_rule_name(rule),
                             .note = rule >= LBI_RULE_FIRST_NOTE,
                             .op = lbi_operation_name(operation),
                             .type = lbi_operation_type(operation),
                             .instruction = operation->spelling,
                             .count = 1,
                             .file = file->path,
                             .line = text ? statement->line : 0,
                             .kernel = lbi_report_keep(report, kernel->name),
                             .source = placed ? statement->place.source : NULL,
                             .source_line = placed ? statement->place.line : 0,
                             .source_column = placed ? statement->place.column : 0,
                             .cost = lbi_report_keep(report, lbi_span_of(advice.cost)),
                             .fix = lbi_report_keep(report, lbi_span_of(advice.fix))};
}

void lbi_report_add(lbi_report *report, const lbi_kernel *kernel, const lbi_statement *statement)
{
    lbi_rule rule = lbi_rule_of(&statement->operation);
    if (report->ignored >> rule & 1)
        return;
    lbi_key key = identify(kernel, statement);
    uint32_t known = lbi_map_get(&report->finding_index, key);
    size_t count = report->finding_count + 1;
    if (known)
        report->findings[known - 1].count++;
    else if (count > LBI_MOST_FINDINGS)
        lbi_report_file(report)->omitted += rule < LBI_RULE_FIRST_NOTE;
    else if (lbi_report_has_memory(report,
                                   LBI_RESERVE(report->findings, report->finding_room, count) &&
                                       lbi_map_put(&report->finding_index, key, (uint32_t)count)))
        report->findings[report->finding_count++] = describe(report, kernel, statement, rule);
}

void lb_scan_destroy(lb_scan_report *report)
{
    if (!report)
        return;
    lbi_strings_free(&report->strings);
    lbi_map_free(&report->finding_index);
    free(report->findings);
    free(report->files);
    free(report);
}

size_t lb_scan_finding_count(const lb_scan_report *report)
{
    return report ? report->finding_count : 0;
}

lb_status lb_scan_finding_at(const lb_scan_report *report, size_t index, lb_scan_finding *finding)
{
    if (index >= lb_scan_finding_count(report))
        return lbi_fail(LB_ERROR_ARGUMENT, "the report has no finding %zu", index);
    return lbi_sized_write(finding, &report->findings[index], sizeof *finding, "lb_scan_finding");
}

size_t lb_scan_file_count(const lb_scan_report *report)
{
    return report ? report->file_count : 0;
}

lb_status lb_scan_file_at(const lb_scan_report *report, size_t index, lb_scan_file *file)
{
    if (index >= lb_scan_file_count(report))
        return lbi_fail(LB_ERROR_ARGUMENT, "the report has no file %zu", index);
    return lbi_sized_write(file, &report->files[index], sizeof *file, "lb_scan_file");
}
