/* Collecting the benchmark's figures. */
#ifndef LBI_BENCH_REPORT_H
#define LBI_BENCH_REPORT_H

#include <lastbit/tools/bench.h>

#include "base/words.h"

struct lb_bench_report {
    lb_bench_row *rows;
    size_t row_count;
    lbi_words notes;
    double x_low, x_high;
};

lb_status lbi_bench_report_create(const lb_bench_options *options, lb_bench_report **report);

/* A row for ordinary inputs, with no figures yet. */
lb_bench_row lbi_bench_row(const lb_op *op, const char *workload, const char *contender,
                           uint64_t elements);
lb_status lbi_bench_add_row(lb_bench_report *report, const lb_bench_row *row);

void lbi_bench_note(lb_bench_report *report, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Ends the report with the means for each workload, contender and kind of inputs. */
lb_status lbi_bench_add_means(lb_bench_report *report);

#endif
