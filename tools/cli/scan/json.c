/* A scan as JSON. */
#include "scan/scan.h"

static json_t *count_or_null(uint64_t count)
{
    return count ? json_integer((json_int_t)count) : json_null();
}

static json_t *finding_json(const lb_scan_finding *finding)
{
    json_t *source = finding->source
                         ? json_pack("{s:o, s:o, s:o}", "file", lbi_json_text(finding->source),
                                     "line", count_or_null(finding->source_line), "column",
                                     count_or_null(finding->source_column))
                         : json_null();
    return json_pack("{s:s, s:s?, s:s?, s:o, s:o, s:o, s:o, s:o, s:o, s:s, s:s}", "rule",
                     finding->rule, "op", finding->op, "type", finding->type, "instruction",
                     lbi_json_text(finding->instruction), "count", count_or_null(finding->count),
                     "kernel", lbi_json_text(finding->kernel), "file", lbi_json_text(finding->file),
                     "line", count_or_null(finding->line), "source", source, "cost", finding->cost,
                     "fix", finding->fix);
}

static json_t *file_json(const lb_scan_file *file)
{
    return json_pack("{s:o, s:s?, s:I, s:s?, s:o}", "path", lbi_json_text(file->path), "format",
                     file->format, "kernels", (json_int_t)file->kernels, "skipped", file->skipped,
                     "error", lbi_json_text(file->error));
}

cli_exit cli_scan_print_json(const cli_scan *scan)
{
    json_t *findings = json_array();
    json_t *notes = json_array();
    json_t *files = json_array();
    int failed = 0;
    for (size_t i = 0; i < scan->finding_count; i++)
        failed |= json_array_append_new(scan->findings[i].note ? notes : findings,
                                        finding_json(&scan->findings[i]));
    for (size_t i = 0; i < scan->file_count; i++)
        failed |= json_array_append_new(files, file_json(&scan->files[i]));
    return cli_print_json(json_pack("{s:o, s:I, s:I, s:o, s:o, s:o}", "complete",
                                    failed ? NULL : json_boolean(!scan->failed), "kernels",
                                    (json_int_t)scan->kernels, "omitted", (json_int_t)scan->omitted,
                                    "findings", findings, "notes", notes, "files", files));
}
