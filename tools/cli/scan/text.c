/* A scan as text. Findings of one kind share their cost and their fix. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scan/scan.h"

#define FEW 5
#define LONGEST_KERNEL 80

static int compare_texts(const char *a, const char *b)
{
    return a == b ? 0 : strcmp(a ? a : "", b ? b : "");
}

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_kinds(const lb_scan_finding *a, const lb_scan_finding *b)
{
    int order = a->note - b->note;
    order = order ? order : compare_texts(a->rule, b->rule);
    order = order ? order : compare_texts(a->op, b->op);
    order = order ? order : compare_texts(a->type, b->type);
    order = order ? order : compare_texts(a->cost, b->cost);
    return order ? order : compare_texts(a->fix, b->fix);
}

/* A cache holds a kernel once for each of its configurations. Those are one place. */
static int compare_places(const lb_scan_finding *a, const lb_scan_finding *b)
{
    int order = compare_texts(a->source, b->source);
    if (!order && !a->source)
        order = compare_texts(a->file, b->file);
    if (!order)
        order = a->source ? compare_numbers(a->source_line, b->source_line)
                          : compare_numbers(a->line, b->line);
    order = order ? order : compare_texts(a->kernel, b->kernel);
    return order ? order : compare_texts(a->instruction, b->instruction);
}

static int compare(const void *first, const void *second)
{
    const lb_scan_finding *a = first;
    const lb_scan_finding *b = second;
    int order = compare_kinds(a, b);
    order = order ? order : compare_places(a, b);
    return order ? order : compare_texts(a->file, b->file);
}

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* A template's mangled name fills several lines. */
static void print_kernel(const char *name, bool all)
{
    char start[LONGEST_KERNEL + 1];
    bool cut = snprintf(start, sizeof start, "%s", name) > LONGEST_KERNEL && !all;
    lbi_print_name(stdout, cut ? start : name);
    fputs(cut ? "..." : "", stdout);
}

static void print_place(const lb_scan_finding *finding, size_t copies, bool all)
{
    uint64_t line = finding->source ? finding->source_line : finding->line;
    fputs("  ", stdout);
    lbi_print_name(stdout, finding->source ? finding->source : finding->file);
    if (line)
        printf(":%" PRIu64, line);
    fputs(": in ", stdout);
    print_kernel(finding->kernel, all);
    fputs(": ", stdout);
    lbi_print_name(stdout, finding->instruction);
    if (finding->count > 1)
        printf(" (%s%" PRIu64 "%s)", finding->op ? "" : "first of ", finding->count,
               finding->op ? " times" : "");
    if (copies > 1)
        printf(", in %zu files", copies);
    putchar('\n');
}

/* Prints the kind of `first`, and returns its end. */
static const lb_scan_finding *print_kind(const lb_scan_finding *first, const lb_scan_finding *end,
                                         bool all)
{
    printf("%s%s", first->note ? "note: " : "", first->rule);
    if (first->op)
        printf(": %s in %s", first->op, first->type);
    putchar('\n');
    size_t places = 0;
    const lb_scan_finding *at = first;
    while (at < end && compare_kinds(first, at) == 0) {
        const lb_scan_finding *place = at;
        while (at < end && compare_kinds(first, at) == 0 && compare_places(place, at) == 0)
            at++;
        if (++places <= FEW || all)
            print_place(place, (size_t)(at - place), all);
    }
    if (places > FEW && !all)
        printf("  and %zu more; --all lists them\n", places - FEW);
    printf("  cost: %s\n  fix:  %s\n\n", first->cost, first->fix);
    return at;
}

/* One line for each reason, with an example. */
static void print_skipped(const cli_scan *scan, bool all)
{
    struct {
        const lb_scan_file *first;
        size_t count;
    } reasons[16] = {0};
    size_t known = 0;
    for (const lb_scan_file *file = scan->files; file < scan->files + scan->file_count; file++) {
        if (file->skipped && all) {
            fputs("Skipped ", stdout);
            lbi_print_name(stdout, file->path);
            printf(": %s\n", file->skipped);
        }
        size_t at = 0;
        while (at < known && compare_texts(reasons[at].first->skipped, file->skipped) != 0)
            at++;
        if (all || !file->skipped || at == sizeof reasons / sizeof *reasons)
            continue;
        if (at == known)
            reasons[known++].first = file;
        reasons[at].count++;
    }
    for (size_t i = 0; i < known; i++) {
        const char *slash = strrchr(reasons[i].first->path, '/');
        printf("Skipped %zu file%s, such as ", reasons[i].count, plural(reasons[i].count));
        lbi_print_name(stdout, slash && slash[1] ? slash + 1 : reasons[i].first->path);
        printf(": %s\n", reasons[i].first->skipped);
    }
}

static void print_failed(const cli_scan *scan, bool all)
{
    size_t shown = 0;
    for (const lb_scan_file *file = scan->files; file < scan->files + scan->file_count; file++) {
        if (!file->error || (shown++ >= FEW && !all))
            continue;
        fputs("Could not scan ", stdout);
        lbi_print_name(stdout, file->path);
        fputs(": ", stdout);
        lbi_print_name(stdout, file->error);
        putchar('\n');
    }
}

void cli_scan_print_text(cli_scan *scan, bool all)
{
    qsort(scan->findings, scan->finding_count, sizeof *scan->findings, compare);
    const lb_scan_finding *end = scan->findings + scan->finding_count;
    for (const lb_scan_finding *at = scan->findings; at < end;)
        at = print_kind(at, end, all);
    print_skipped(scan, all);
    print_failed(scan, all);
    if (scan->warnings)
        printf("%" PRIu64 " finding%s", scan->warnings, plural(scan->warnings));
    else
        fputs("No findings", stdout);
    printf(" in %" PRIu64 " function%s of %" PRIu64 " file%s", scan->kernels, plural(scan->kernels),
           scan->scanned, plural(scan->scanned));
    if (scan->omitted)
        printf("; %" PRIu64 " more instructions are beyond the report's limit", scan->omitted);
    if (scan->failed)
        printf("; %" PRIu64 " could not be scanned", scan->failed);
    puts(".");
}
