/* The outputs of lastbit scan. */
#ifndef LBI_CLI_SCAN_H
#define LBI_CLI_SCAN_H

#include "shared/output.h"

typedef struct cli_scan {
    lb_scan_finding *findings;
    size_t finding_count;
    lb_scan_file *files;
    size_t file_count;
    uint64_t warnings; /* the findings that are no notes */
    uint64_t omitted;
    uint64_t kernels, scanned, skipped, failed;
} cli_scan;

/* Sorts the findings. Unless `all`, only a few places of each kind are shown. */
void cli_scan_print_text(cli_scan *scan, bool all);
cli_exit cli_scan_print_json(const cli_scan *scan);
cli_exit cli_scan_print_sarif(const cli_scan *scan);

#endif
