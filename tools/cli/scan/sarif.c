/* A scan as SARIF 2.1.0. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <lastbit/lastbit.h>

#include "scan/scan.h"

#define SCHEMA                                                                                     \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

/* Code-scanning services want a path within the checkout, which is where CI runs. */
static const char *relative_path(const char *path)
{
    char *folder = getcwd(NULL, 0);
    size_t length = folder ? strlen(folder) : 0;
    bool inside = length > 1 && strncmp(path, folder, length) == 0 && path[length] == '/';
    free(folder);
    return inside ? path + length + strspn(path + length, "/") : path;
}

static json_t *uri_json(const char *path)
{
    static const char plain[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
                                "-._~/";
    path = relative_path(path);
    char *uri = malloc(3 * strlen(path) + sizeof "file://");
    if (!uri)
        return NULL;
    char *end = stpcpy(uri, *path == '/' ? "file://" : "");
    for (; *path; path++)
        end += strchr(plain, *path) ? sprintf(end, "%c", *path)
                                    : sprintf(end, "%%%02X", (unsigned char)*path);
    json_t *text = json_string(uri);
    free(uri);
    return text;
}

/* The source file of the latest finding. */
typedef struct source_text {
    const char *path;
    FILE *file; /* NULL if it cannot be read */
    char *line;
    size_t room;
    uint32_t number; /* of `line` */
} source_text;

static void free_source(source_text *source)
{
    if (source->file)
        (void)fclose(source->file);
    free(source->line);
}

/* NULL if it cannot be read. */
static const char *line_of(const lb_scan_finding *finding, source_text *source)
{
    if (source->path != finding->source || source->number > finding->source_line) {
        struct stat about;
        bool regular = stat(finding->source, &about) == 0 && S_ISREG(about.st_mode);
        free_source(source);
        *source = (source_text){.path = finding->source,
                                .file = regular ? fopen(finding->source, "re") : NULL};
    }
    while (source->file && source->number < finding->source_line &&
           getline(&source->line, &source->room, source->file) >= 0)
        source->number++;
    return source->number == finding->source_line ? source->line : NULL;
}

/* Compilers count bytes, and SARIF counts characters, so a column needs its line. 0 without one. */
static uint32_t column_of(const lb_scan_finding *finding, source_text *source)
{
    const char *line = finding->source_column ? line_of(finding, source) : NULL;
    if (!line || strlen(line) < finding->source_column)
        return 0;
    uint32_t column = 0;
    for (uint32_t i = 0; i < finding->source_column; i++)
        column += (line[i] & 0xc0) != 0x80;
    return column;
}

static json_t *physical_json(const char *path, uint64_t line, uint32_t column)
{
    json_t *region = line ? json_pack("{s:I, s:o*}", "startLine", (json_int_t)line, "startColumn",
                                      column ? json_integer(column) : NULL)
                          : NULL;
    return json_pack("{s:{s:o}, s:o*}", "artifactLocation", "uri", uri_json(path), "region",
                     region);
}

/* A viewer reads braces and brackets in a message as placeholders and links, so messages hold only
 * our own words. Names have fields of their own. */
static json_t *result_json(const lb_scan_finding *finding, source_text *source)
{
    size_t rule = 0;
    while (strcmp(lb_scan_rule_name(rule), finding->rule) != 0)
        rule++;
    char subject[64] = "";
    if (finding->op)
        snprintf(subject, sizeof subject, " (%s in %s)", finding->op, finding->type);
    json_t *message = json_sprintf("%s%s. Cost: %s. Fix: %s.", lb_scan_rule_summary(rule), subject,
                                   finding->cost, finding->fix);
    json_t *code = physical_json(finding->file, finding->line, 0);
    json_t *place = code;
    json_t *related = NULL;
    if (finding->source) {
        place = physical_json(finding->source, finding->source_line, column_of(finding, source));
        related = json_pack("[{s:o}]", "physicalLocation", code);
    }
    return json_pack("{s:s, s:I, s:s, s:{s:o}, s:[{s:o, s:[{s:o, s:s}]}], s:o*, s:I, s:{s:o}}",
                     "ruleId", finding->rule, "ruleIndex", (json_int_t)rule, "level",
                     finding->note ? "note" : "warning", "message", "text", message, "locations",
                     "physicalLocation", place, "logicalLocations", "name",
                     lbi_json_text(finding->kernel), "kind", "function", "relatedLocations",
                     related, "occurrenceCount", (json_int_t)finding->count, "properties",
                     "instruction", lbi_json_text(finding->instruction));
}

static json_t *notification_json(const lb_scan_file *file)
{
    const char *text = file->error ? "The file could not be scanned."
                                   : "The file has findings beyond the limit of the report.";
    return json_pack("{s:s, s:{s:s}, s:[{s:o}], s:{s:o}}", "level",
                     file->error ? "error" : "warning", "message", "text", text, "locations",
                     "physicalLocation", physical_json(file->path, 0, 0), "properties", "error",
                     lbi_json_text(file->error));
}

cli_exit cli_scan_print_sarif(const cli_scan *scan)
{
    json_t *rules = json_array();
    json_t *results = json_array();
    json_t *notifications = json_array();
    source_text source = {0};
    int failed = 0;
    for (size_t i = 0; lb_scan_rule_name(i); i++)
        failed |= json_array_append_new(rules, json_pack("{s:s, s:{s:s}}", "id",
                                                         lb_scan_rule_name(i), "shortDescription",
                                                         "text", lb_scan_rule_summary(i)));
    for (size_t i = 0; i < scan->finding_count; i++)
        failed |= json_array_append_new(results, result_json(&scan->findings[i], &source));
    for (size_t i = 0; i < scan->file_count; i++)
        if (scan->files[i].error || scan->files[i].omitted)
            failed |= json_array_append_new(notifications, notification_json(&scan->files[i]));
    free_source(&source);
    json_t *log = json_pack("{s:s, s:s, s:[{s:{s:{s:s, s:s, s:o}}, s:[{s:b, s:o}], s:s, s:o}]}",
                            "$schema", SCHEMA, "version", "2.1.0", "runs", "tool", "driver", "name",
                            "lastbit", "version", lb_version(), "rules", rules, "invocations",
                            "executionSuccessful", !scan->failed, "toolExecutionNotifications",
                            notifications, "columnKind", "unicodeCodePoints", "results", results);
    failed |= !log;
    if (failed)
        cli_print_error(LB_ERROR_MEMORY, "out of memory");
    else if (json_dumpf(log, stdout, JSON_INDENT(2)) == 0)
        putchar('\n');
    json_decref(log);
    return failed ? CLI_FAILED : CLI_FINE;
}
