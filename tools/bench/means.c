/* The report's geometric means. */
#include <math.h>
#include <string.h>

#include "base/catalog.h"
#include "base/error.h"
#include "bench/report.h"

/* The operations that a mean covers. */
typedef struct scope {
    const char *group; /* NULL for all */
    bool overall;      /* or else only the transcendental ones */
} scope;

static bool covers(scope among, const lb_op *op)
{
    return (among.overall || op->transcendental) &&
           (!among.group || strcmp(op->group, among.group) == 0);
}

static bool is_like(const lb_bench_row *row, const lb_bench_row *series)
{
    return strcmp(row->workload, series->workload) == 0 &&
           strcmp(row->contender, series->contender) == 0 &&
           strcmp(row->inputs, series->inputs) == 0;
}

/* The mean of the rows like `series` among the first `count`; its op_count is zero if none is. */
static lb_bench_row mean_of(const lb_bench_row *rows, size_t count, const lb_bench_row *series,
                            scope among)
{
    lb_bench_row mean = lbi_bench_row(NULL, series->workload, series->contender, series->elements);
    mean.inputs = series->inputs;
    mean.overall = among.overall;
    mean.group = among.group;
    double log_time = 0, log_rate = 0, log_ratio = 0;
    for (const lb_bench_row *row = rows; row < rows + count; row++) {
        if (!covers(among, row->op) || !is_like(row, series))
            continue;
        mean.op_count++;
        log_time += log(row->ns_per_element);
        log_ratio += log(row->time_ratio);
        log_rate += row->gb_per_second > 0 ? log(row->gb_per_second) : -INFINITY;
        if (row->time_ratio > mean.worst_ratio) {
            mean.worst_op = row->op;
            mean.worst_ratio = row->time_ratio;
        }
    }
    if (mean.op_count) {
        mean.ns_per_element = exp(log_time / (double)mean.op_count);
        mean.time_ratio = exp(log_ratio / (double)mean.op_count);
        mean.gb_per_second = exp(log_rate / (double)mean.op_count);
    }
    return mean;
}

static lb_status add_means(lb_bench_report *report, size_t measured, scope among)
{
    lb_status status = LB_OK;
    for (size_t i = 0; i < measured && status == LB_OK; i++) {
        const lb_bench_row *rows = report->rows;
        if (covers(among, rows[i].op) && !mean_of(rows, i, &rows[i], among).op_count) {
            lb_bench_row mean = mean_of(rows, measured, &rows[i], among);
            status = lbi_bench_add_row(report, &mean);
        }
    }
    return status;
}

static size_t count_rows(const lb_bench_report *report, size_t count, scope among)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += covers(among, report->rows[i].op);
    return found;
}

/* Means that would only repeat others are left out. */
static lb_status add_group_means(lb_bench_report *report, size_t measured, const char *group)
{
    scope whole = {group, true}, transcendental = {group, false};
    size_t count = count_rows(report, measured, whole);
    if (count == measured)
        return LB_OK;
    lb_status status = LB_OK;
    if (count_rows(report, measured, transcendental) < count)
        status = add_means(report, measured, transcendental);
    return status == LB_OK ? add_means(report, measured, whole) : status;
}

lb_status lbi_bench_add_means(lb_bench_report *report)
{
    if (report->notes.failed)
        return lbi_out_of_memory();
    size_t measured = report->row_count;
    lb_status status = add_means(report, measured, (scope){NULL, false});
    if (status == LB_OK)
        status = add_means(report, measured, (scope){NULL, true});
    for (size_t i = 0; i < measured && status == LB_OK; i++) {
        const char *group = report->rows[i].group;
        if (!count_rows(report, i, (scope){group, true}))
            status = add_group_means(report, measured, group);
    }
    return status;
}
