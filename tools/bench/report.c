#include "bench/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/sized.h"

lb_status lbi_bench_report_create(const lb_bench_options *options, lb_bench_report **report)
{
    *report = malloc(sizeof **report);
    if (!*report)
        return lbi_out_of_memory();
    **report = (lb_bench_report){.x_low = options->x_low, .x_high = options->x_high};
    if (options->x_low == options->x_high) {
        (*report)->x_low = lb_op_at(0)->ordinary[0][0];
        (*report)->x_high = lb_op_at(0)->ordinary[0][1];
    }
    return LB_OK;
}

void lb_bench_report_destroy(lb_bench_report *report)
{
    if (!report)
        return;
    lbi_words_free(&report->notes);
    free(report->rows);
    free(report);
}

lb_bench_row lbi_bench_row(const lb_op *op, const char *workload, const char *contender,
                           uint64_t elements)
{
    return (lb_bench_row){.op = op,
                          .op_count = op ? 1 : 0,
                          .group = op ? op->group : NULL,
                          .workload = workload,
                          .contender = contender,
                          .inputs = "ordinary",
                          .elements = elements,
                          .registers = -1,
                          .local_bytes = -1,
                          .spill_bytes = -1};
}

lb_status lbi_bench_add_row(lb_bench_report *report, const lb_bench_row *row)
{
    lb_bench_row *rows = realloc(report->rows, (report->row_count + 1) * sizeof *rows);
    if (!rows)
        return lbi_out_of_memory();
    rows[report->row_count++] = *row;
    report->rows = rows;
    return LB_OK;
}

void lbi_bench_note(lb_bench_report *report, const char *format, ...)
{
    char note[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < report->notes.count; i++)
        if (strcmp(report->notes.items[i], note) == 0)
            return;
    lbi_words_add(&report->notes, note);
}

size_t lb_bench_row_count(const lb_bench_report *report)
{
    return report->row_count;
}

lb_status lb_bench_row_at(const lb_bench_report *report, size_t index, lb_bench_row *row)
{
    if (index >= report->row_count)
        return lbi_fail(LB_ERROR_ARGUMENT, "there is no row %zu; the report has %zu", index,
                        report->row_count);
    return lbi_sized_write(row, &report->rows[index], sizeof *row, "lb_bench_row");
}

const char *lb_bench_note_at(const lb_bench_report *report, size_t index)
{
    return index < report->notes.count ? report->notes.items[index] : NULL;
}

void lb_bench_x_range(const lb_bench_report *report, double *low, double *high)
{
    *low = report->x_low;
    *high = report->x_high;
}
