/* Applying, checking and timing the sums, products and layers of <lastbit/tensor.h>. These hold
 * their tensors in memory. */
#ifndef LASTBIT_TOOLS_REDUCE_H
#define LASTBIT_TOOLS_REDUCE_H

#include <lastbit/layers.h>
#include <lastbit/tools/apply.h>
#include <lastbit/tools/bench.h>
#include <lastbit/tools/check.h>

/* The operations: "sum", "matmul", "softmax" and so on; NULL past the last. */
LB_API const char *lb_reduce_op_at(size_t index);

/* What the sizes of an operation's seeded shape mean, such as "MxKxN"; NULL for an unknown one. */
LB_API const char *lb_reduce_shape_of(const char *op);

/* The kinds of seeded inputs: "ordinary", "ill-conditioned" and "tying"; NULL past the last. */
LB_API const char *lb_reduce_kind_at(size_t index);

#define LB_REDUCE_OPERANDS 4

typedef struct lb_reduce_options {
    size_t size; /* sizeof(lb_reduce_options) */
    const char *op;
    lb_type type; /* of seeded operands. If `type_given`, the first file must hold it */
    int type_given;
    lb_type result_type; /* unless given, that of a saved result or else of the first operand */
    int result_type_given;

    /* The operands' files, and the result's. The names are as in lb_apply_options. index_sum takes
     * x, indices and a base; cross_entropy takes x, targets and a weight; attention takes q, k, v
     * and a mask. The last of each may be left out. */
    const char *paths[LB_REDUCE_OPERANDS], *names[LB_REDUCE_OPERANDS];
    const char *out_path, *out_name;
    const char *name;
    /* A sum reduces along these, or if there are none along all. The others take at most one, and
     * by default the last, or in index_sum the first. A norm covers all axes from that one on.
     * Negative ones count back. */
    const int *axes;
    size_t axis_count;
    double eps; /* of a norm; 1e-5 unless given */
    int eps_given;
    uint64_t places; /* the length of index_sum's result along the axis; its base's unless given */
    int places_given;
    /* NULL for the defaults. Their weight, mask and key are not read. */
    const lb_loss_options *loss;
    const lb_attention_options *attention;

    /* Without files, the operands are seeded. */
    const char *kind; /* NULL is "ordinary" */
    uint64_t seed;
    uint64_t shape[3]; /* as lb_reduce_shape_of says, and then zeros. A check varies one of zeros */

    /* Other code in lastbit's place, for sum, dot and matmul. docs/check.md has its signatures. */
    const char *impl, *flags;
    const char *const *includes;
    const char *library;

    /* A check makes so many seeded calls, or judges so many results from files. Zero chooses by the
     * time that they take. */
    uint64_t samples;
    double max_ulp;   /* zero demands correct rounding */
    int skip_special; /* a benchmark leaves out its second, ill-conditioned run */
    lb_progress_fn progress;
    void *progress_user;
} lb_reduce_options;

/* Writes `out_path`, in C order, as lb_apply would. */
LB_API lb_status lb_reduce_apply(lb_device *device, const lb_reduce_options *options,
                                 lb_apply_result *result);

typedef struct lb_reduce_case {
    uint64_t call;  /* from 0 */
    uint64_t index; /* in that call's result, in C order */
    uint64_t terms;
    uint64_t result, expected; /* bits */
} lb_reduce_case;

typedef struct lb_reduce_verdict {
    size_t size; /* sizeof(lb_reduce_verdict) */
    lb_type type, result_type;
    int passed;
    uint64_t calls, results;
    uint64_t judged, terms; /* of those results, and the terms in the judged ones */
    uint64_t wrong;
    lb_reduce_case first_wrong;
    /* Results that differ where either is an infinity or a NaN. The errors leave them out. */
    uint64_t not_finite;
    double max_ulp;
    lb_reduce_case max_ulp_case; /* unless that is 0 */
    uint64_t steps[LB_STEP_BINS];
    double seconds;
} lb_reduce_verdict;

/* Judges sum, mean, sum_squares, dot or matmul by MPFR. With `out_path` it runs nothing, and judges
 * the result in that file. Having no result to judge is a failure. */
LB_API lb_status lb_reduce_check(lb_device *device, const lb_reduce_options *options,
                                 lb_reduce_verdict *verdict);

/* Times one shape; sum, dot and matmul have peers. The rows have no `op`, and their elements are
 * terms. */
LB_API lb_status lb_reduce_bench(lb_device *device, const lb_reduce_options *options,
                                 lb_bench_report **report);

#endif
