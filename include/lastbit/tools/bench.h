/* Timing lastbit, or an expression in its place, beside its peers. See docs/bench.md. */
#ifndef LASTBIT_TOOLS_BENCH_H
#define LASTBIT_TOOLS_BENCH_H

#include <lastbit/tools/device.h>

typedef struct lb_bench_report lb_bench_report;

typedef struct lb_bench_options {
    size_t size; /* sizeof(lb_bench_options) */
    const lb_op *const *ops;
    size_t op_count;
    lb_type type;
    lb_mode mode;
    /* The subject, as in lb_kernel_options. The flags never reach its peers. */
    const char *impl;
    const char *flags;
    /* x is uniform between these. Both zero means each operation's ordinary range. */
    double x_low, x_high;
    uint64_t seed;
    lb_progress_fn progress;
    void *progress_user;
    /* Threads in a block or work-group, for every contender: 32, 64, 128 or 256, which zero
     * also means. The CPU has none. */
    uint64_t group_size;
    /* The only one to time, or NULL for all that the device has but "hard". */
    const char *workload;
    int skip_special;            /* nonzero to time ordinary inputs only */
    const char *const *includes; /* this and `library` as in lb_kernel_options */
    const char *library;
} lb_bench_options;

/* One contender's speed on one workload. The strings are static. */
typedef struct lb_bench_row {
    size_t size; /* sizeof(lb_bench_row) */
    /* NULL for a geometric mean over `op_count` operations: see `overall`. */
    const lb_op *op;
    size_t op_count;
    const char *workload;  /* "in_cache", "scalar", "streaming", "compute", "hard" */
    const char *contender; /* the subject, "lastbit" or "impl"; or a peer, such as "sleef" */
    const char *inputs;    /* "ordinary" or "hard"; or "special" for the subject's second run */
    uint64_t elements;     /* results in one pass */
    double ns_per_element; /* the median */
    double gb_per_second;  /* read and written; zero unless streaming */
    /* The subject's time on these inputs over this contender's time on ordinary ones. */
    double time_ratio;
    double spread; /* the samples' interquartile range over their median; zero for a mean */
    /* What one thread of a CUDA kernel needs; -1 where that is unknown or does not apply. */
    int registers;
    int local_bytes; /* its stack frame: spills and private arrays */
    int spill_bytes;
    /* In a mean: whether it covers all the listed operations, or the transcendental ones. */
    int overall;
    /* The operation's group in the catalogue, or the one to which a mean is limited; or NULL. */
    const char *group;
    /* In a mean: the operation with the largest time_ratio, and that ratio. */
    const lb_op *worst_op;
    double worst_ratio;
    double ranges[3][2]; /* of each ordinary operand; zero in a mean */
} lb_bench_row;

/* Keep the device otherwise idle meanwhile. On the CPU it uses the calling thread. */
LB_API lb_status lb_bench_run(lb_device *device, const lb_bench_options *options,
                              lb_bench_report **report);
LB_API void lb_bench_report_destroy(lb_bench_report *report);

/* Each operation's rows in turn, then the transcendental means, the overall ones and, if there are
 * several groups, those of each. In each workload the subject comes first. */
LB_API size_t lb_bench_row_count(const lb_bench_report *report);
LB_API lb_status lb_bench_row_at(const lb_bench_report *report, size_t index, lb_bench_row *row);

/* Sentences on what could not be measured as planned; NULL past the last. */
LB_API const char *lb_bench_note_at(const lb_bench_report *report, size_t index);

/* The range of x that was asked for, or else the catalogue's default. Each row has its own. */
LB_API void lb_bench_x_range(const lb_bench_report *report, double *low, double *high);

#endif
