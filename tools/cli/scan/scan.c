/* lastbit scan: silent approximations in compiled code. */
#include "scan/scan.h"

#include <stdlib.h>
#include <string.h>

#define MOST_IGNORED 32

static const char *const *ignored;
static int sarif;
static int all;

static const cli_option options[] = {
    {.name = "ignore",
     .value = "RULES",
     .list = &ignored,
     .help = "rules to leave out, with commas"},
    {.name = "all", .flag = &all, .help = "list every place and every skipped file"},
    {.name = "sarif", .flag = &sarif, .help = "print SARIF 2.1.0 instead of text"},
    {0},
};

/* Cuts the values of --ignore, which are the program's arguments and may be changed, into rules. */
static cli_exit read_ignored(const char *rules[MOST_IGNORED], size_t *count)
{
    for (const char *const *list = ignored; list && *list; list++)
        for (char *rule = strtok((char *)*list, ", "); rule; rule = strtok(NULL, ", ")) {
            if (*count == MOST_IGNORED)
                return cli_fail("--ignore names more than %d rules", MOST_IGNORED);
            rules[(*count)++] = rule;
        }
    return CLI_FINE;
}

static cli_exit collect(const lb_scan_report *report, cli_scan *scan)
{
    scan->finding_count = lb_scan_finding_count(report);
    scan->file_count = lb_scan_file_count(report);
    scan->findings = calloc(scan->finding_count + 1, sizeof *scan->findings);
    scan->files = calloc(scan->file_count + 1, sizeof *scan->files);
    if (!scan->findings || !scan->files) {
        cli_print_error(LB_ERROR_MEMORY, "out of memory");
        return CLI_FAILED;
    }
    lb_status status = LB_OK;
    for (size_t i = 0; i < scan->finding_count && status == LB_OK; i++) {
        scan->findings[i].size = sizeof *scan->findings;
        status = lb_scan_finding_at(report, i, &scan->findings[i]);
        scan->warnings += !scan->findings[i].note;
    }
    for (size_t i = 0; i < scan->file_count && status == LB_OK; i++) {
        lb_scan_file *file = &scan->files[i];
        file->size = sizeof *file;
        status = lb_scan_file_at(report, i, file);
        scan->kernels += file->kernels;
        scan->omitted += file->omitted;
        scan->skipped += file->skipped != NULL;
        scan->failed += file->error != NULL;
        scan->scanned += !file->skipped && !file->error;
    }
    return cli_report(status);
}

static cli_exit print(cli_scan *scan, bool json)
{
    cli_exit outcome = CLI_FINE;
    if (json)
        outcome = cli_scan_print_json(scan);
    else if (sarif)
        outcome = cli_scan_print_sarif(scan);
    else
        cli_scan_print_text(scan, all);
    if (outcome != CLI_FINE)
        return outcome;
    return scan->warnings || scan->omitted ? CLI_FINDING : CLI_FINE;
}

static cli_exit run(const cli_args *args)
{
    if (sarif && args->json)
        return cli_fail("choose one of --json and --sarif");
    const char *rules[MOST_IGNORED];
    lb_scan_options request = {.size = sizeof request,
                               .paths = (const char *const *)args->operands,
                               .path_count = args->operand_count,
                               .ignored = rules};
    if (read_ignored(rules, &request.ignored_count) != CLI_FINE)
        return CLI_FAILED;
    lb_scan_report *report = NULL;
    lb_status status = lb_scan(&request, &report);
    if (!report)
        return cli_report(status);
    cli_scan scan = {0};
    cli_exit outcome = collect(report, &scan);
    if (outcome == CLI_FINE)
        outcome = print(&scan, args->json);
    free(scan.findings);
    free(scan.files);
    lb_scan_destroy(report);
    if (status == LB_OK || outcome == CLI_FAILED)
        return outcome;
    /* The result already tells of the failure, so no second JSON object follows it. */
    cli_output_begin("scan", false);
    return cli_report(status);
}

const cli_command cli_scan_command = {
    .name = "scan",
    .operands = "FILE|FOLDER...",
    .summary = "Find silent approximations in PTX, LLVM IR and SPIR-V",
    .details = "A folder may be a cache of Triton or Inductor, and '-' is standard input. Bitcode\n"
               "needs llvm-dis, and SPIR-V llvm-spirv too. The rules are approximate-division,\n"
               "approximate-root, approximate-function, integer-argument, flush-to-zero,\n"
               "fast-math, tf32 and double-rounding; library-flush and device-precision give\n"
               "notes, which fail nothing. Code for a device that cannot be read gives status 2.\n",
    .options = options,
    .runs_nothing = "scan reads files and runs nothing; drop --device, --type and --mode",
    .run = run,
};
