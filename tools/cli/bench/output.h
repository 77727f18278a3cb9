/* The two forms of a benchmark's report. */
#ifndef LBI_CLI_BENCH_OUTPUT_H
#define LBI_CLI_BENCH_OUTPUT_H

#include "command.h"

void cli_bench_print_text(const lb_device *device, const lb_bench_options *request,
                          const lb_bench_report *report);
cli_exit cli_bench_print_json(const lb_device *device, const lb_bench_options *request,
                              const lb_bench_report *report);

/* Reads one row; false past the last. */
static inline bool cli_bench_row(const lb_bench_report *report, size_t index, lb_bench_row *row)
{
    row->size = sizeof *row;
    return index < lb_bench_row_count(report) && lb_bench_row_at(report, index, row) == LB_OK;
}

/* The whole command, for sums and products. */
cli_exit cli_bench_reduce(const cli_args *args, const lb_bench_options *given);

#endif
