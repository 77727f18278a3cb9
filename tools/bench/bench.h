/* One run of the benchmark, and the parts that every device's workloads use. */
#ifndef LBI_BENCH_BENCH_H
#define LBI_BENCH_BENCH_H

#include <stdbool.h>

#include <lastbit/tools/bench.h>

#include "bench/sources/inputs.h"

/* Every launch is a multiple of this many threads. */
#define LBI_BENCH_LARGEST_GROUP 256

typedef struct lbi_bench {
    lb_device *device;
    lb_bench_options options; /* checked, with the defaults filled in */
    lb_bench_report *report;
} lbi_bench;

lb_status lbi_bench_cpu(const lbi_bench *bench);
lb_status lbi_bench_accelerator(const lbi_bench *bench);

/* The kernel under test, and its name in the report. */
lb_kernel_options lbi_bench_subject(const lbi_bench *bench, const lb_op *op);
const char *lbi_bench_subject_name(const lbi_bench *bench);

/* Tells the caller, who may cancel. */
lb_status lbi_bench_progress(const lbi_bench *bench, uint64_t done, uint64_t total);

/* The hard workload runs only if it is named, and then only for the transcendental operations. */
bool lbi_bench_wants(const lbi_bench *bench, const char *workload);
bool lbi_bench_skips(const lbi_bench *bench, const lb_op *op);

/* A row for ordinary inputs, with their ranges and no figures yet. */
lb_bench_row lbi_bench_row_for(const lbi_bench *bench, const lb_op *op, const char *workload,
                               const char *contender, uint64_t elements);

/* The plan for an operation's ordinary inputs. In a 16-bit type its limits are the outermost
 * numbers inside the ranges, so that no input rounds to an end; a `low` is above its `high` if
 * there are none. */
lbi_bench_plan lbi_bench_plan_for(const lb_bench_options *options, const lb_op *op);

#endif
