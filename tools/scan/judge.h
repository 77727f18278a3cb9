/* Deciding which statements are findings. */
#ifndef LBI_SCAN_JUDGE_H
#define LBI_SCAN_JUDGE_H

#include "scan/graph.h"
#include "scan/report.h"

/* Whose flushing it is shows only when the whole function has been seen. */
typedef struct lbi_flushes {
    lbi_statement first;
    uint64_t count;
    unsigned traits; /* of all the function's arithmetic */
} lbi_flushes;

/* Judges the statements from `first` up to `end`. */
void lbi_judge(lbi_report *report, const lbi_kernel *kernel, const lbi_graph *graph, size_t first,
               size_t end, lbi_flushes *flushes);

void lbi_judge_flushes(lbi_report *report, const lbi_kernel *kernel, const lbi_flushes *flushes);

#endif
