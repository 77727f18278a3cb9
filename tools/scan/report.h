/* What a scan has found so far, and whether the file at hand has failed. */
#ifndef LBI_SCAN_REPORT_H
#define LBI_SCAN_REPORT_H

#include <lastbit/tools/scan.h>

#include "scan/statement.h"

#define LBI_MOST_FINDINGS 100000
#define LBI_MOST_NAME_MIB 128

typedef struct lb_scan_report {
    lbi_strings strings;
    lb_scan_finding *findings;
    size_t finding_room, finding_count;
    lbi_map finding_index;
    lb_scan_file *files; /* the last is being read */
    size_t file_room, file_count;
    unsigned ignored;  /* a bit for each rule */
    bool defines_data; /* the file at hand is IR with a global variable */
    lb_status status;  /* of the file at hand: readers stop when it is not LB_OK */
} lbi_report;

/* The function in which something was found. */
typedef struct lbi_kernel {
    lbi_span name;
    lbi_key key;
} lbi_kernel;

/* Starts on a file, or a folder that fails. NULL if memory ran out. */
lb_scan_file *lbi_report_begin(lbi_report *report, const char *path);

static inline lb_scan_file *lbi_report_file(const lbi_report *report)
{
    return &report->files[report->file_count - 1];
}

/* Fails the file at hand, unless it has failed. `line` may be 0. */
void lbi_report_refuse(lbi_report *report, uint64_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Returns `enough`, and fails the file if that is false. */
bool lbi_report_has_memory(lbi_report *report, bool enough);

/* A copy that lives as long as the report; "" after a failure. */
const char *lbi_report_keep(lbi_report *report, lbi_span text);

/* Counts `statement`, whose operation has a cause and a spelling, towards a finding. */
void lbi_report_add(lbi_report *report, const lbi_kernel *kernel, const lbi_statement *statement);

#endif
