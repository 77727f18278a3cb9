/* What a device does for the functions of <lastbit/tensor.h>.
 *
 * The files of this folder check each call once, for all devices, and turn it into a plan. So a
 * backend gets only good plans, with at least one result to write.
 */
#ifndef LBI_TENSOR_BACKEND_H
#define LBI_TENSOR_BACKEND_H

#include "view.h"

/* Each result is the sum of x, or of x y, over `divisor`. In the walks x, y and out are views 0, 1
 * and 2. For squares, y is x. */
typedef struct lbi_sum_plan {
    const void *x, *y; /* y may be NULL */
    void *out;
    lb_type type, out_type;
    uint64_t divisor;
    lbi_walk kept, summed;
} lbi_sum_plan;

/* For cumsum and sums by index. x, base and out are views 0, 1 and 2 of the walk over the other
 * axes, and have `steps` along the axis. cumsum has no indices and no base. */
typedef struct lbi_axis_plan {
    const void *x, *base;
    void *out;
    lb_type type, base_type, out_type;
    const int64_t *indices;
    int64_t length, out_length, steps[3];
    lbi_walk others;
} lbi_axis_plan;

/* Unless it works `in_place`, a sum by index must also write the places that no index names. `fill`
 * gives every result that value, and so does clearing `zeros` bytes of out, unless that is 0. */
typedef struct lbi_index_plan {
    lbi_axis_plan axis;
    bool in_place;
    size_t zeros;
    lbi_sum_plan fill;
} lbi_index_plan;

typedef struct lbi_matrix {
    void *data;
    lb_type type;
    int64_t row_step, column_step;
} lbi_matrix;

/* a is m x k, and b is k x n. a, b, bias and out are views 0 to 3 of the batch. */
typedef struct lbi_matmul_plan {
    int64_t m, n, k;
    lbi_matrix a, b, bias, out; /* bias.data may be NULL */
    lbi_walk batch;
} lbi_matmul_plan;

typedef struct lbi_rows_plan lbi_rows_plan;       /* in rows.h */
typedef struct lbi_formula_plan lbi_formula_plan; /* in formula.h */
typedef struct lbi_random_plan lbi_random_plan;   /* in random.h */
typedef struct lbi_attention lbi_attention;       /* in attention.h */
typedef struct lbi_carry lbi_carry;               /* in kernel/reduce/carry.h */

/* In windows.h. */
typedef struct lbi_gather_plan lbi_gather_plan;
typedef struct lbi_windows_plan lbi_windows_plan;

typedef struct lbi_partials_plan lbi_partials_plan; /* in kernel/reduce/partial.h */

/* Each function gets a whole context, whose estimate is AUTO only if nothing has chosen one. One
 * that is NULL is refused. */
struct lb_backend {
    const char *name; /* for messages */
    size_t workspace_bytes;
    bool any_alignment; /* of a tensor's elements */
    lb_status (*formula)(const lb_context *context, const lbi_formula_plan *plan);
    lb_status (*sum)(const lb_context *context, const lbi_sum_plan *plan);
    lb_status (*random)(const lb_context *context, const lbi_random_plan *plan);
    lb_status (*partials)(const lb_context *context, const lbi_partials_plan *plan);
    lb_status (*cumsum)(const lb_context *context, const lbi_axis_plan *plan);
    lb_status (*index_sum)(const lb_context *context, const lbi_index_plan *plan);
    lb_status (*matmul)(const lb_context *context, const lbi_matmul_plan *plan);
    lb_status (*rows)(const lb_context *context, const lbi_rows_plan *plan);
    lb_status (*carry)(const lb_context *context, const lbi_carry *plan);
    lb_status (*gather)(const lb_context *context, const lbi_gather_plan *plan);
    lb_status (*windows)(const lb_context *context, const lbi_windows_plan *plan);
    /* With up to this many outputs in a group, `windows` is quicker than a matrix product. */
    int few_outputs;
    /* Refuses a pointer that is not the device's. A layer asks before it makes plans, if it can. */
    lb_status (*owns)(const lb_context *context, const char *name, const void *pointer);
    /* Optional: a device's own attention, for the calls that it `fuses`. There is at least one key
     * head, but any other axis may be empty. */
    bool (*fuses)(const lb_context *context, const lbi_attention *attention);
    lb_status (*attention)(const lb_context *context, const lbi_attention *attention);
    /* Attention calls `matmul` and `rows`, so its tiles lie beyond their `workspace_bytes`. Where
     * it has no room it allocates, on the context's stream and aligned as a workspace. */
    size_t tile_bytes;
    lb_status (*allocate)(const lb_context *context, size_t bytes, void **memory);
    void (*release)(const lb_context *context, void *memory);
};

extern const lb_backend lbi_cpu_backend;

/* Checks a caller's context, which may be NULL, and fills in its defaults. */
lb_status lbi_context_read(const lb_context *theirs, lb_context *ours);

/* Gives a plan to the context's backend. */
#define LBI_RUN(context, function, plan)                                                           \
    ((context)->backend->function                                                                  \
         ? (context)->backend->function(context, plan)                                             \
         : lbi_fail(LB_ERROR_UNSUPPORTED, "%s has no " #function, (context)->backend->name))

#endif
