/* Softmax, norms, cross-entropy and attention, with their gradients, on the CPU or a GPU.
 *
 * A layer is a formula whose every step is a correctly rounded function or sum, so no layout,
 * batch, thread count or device changes a bit. docs/layers.md has the formulas. They are computed
 * in the working type, which is f64 if the tensors are f64, and otherwise f32. The tensors of one
 * call are all f64, or any mixture of f32, f16 and bf16.
 *
 * Views and contexts are as in <lastbit/tensor.h>. A result may not overlap an operand or another
 * result, and a call that fails leaves the results untouched. `dy` is the gradient of the result
 * y, and broadcasts to its shape. `dx` is the gradient of x, and has its shape.
 */
#ifndef LASTBIT_LAYERS_H
#define LASTBIT_LAYERS_H

#include <stdbool.h>

#include <lastbit/tensor.h>

/* These work along one axis; a negative one counts from the last. y has the shape of x, except that
 * in logsumexp it has size 1 along the axis. */
LB_API lb_status lb_softmax(const lb_context *context, const lb_view *x, int axis,
                            const lb_view *y);
LB_API lb_status lb_log_softmax(const lb_context *context, const lb_view *x, int axis,
                                const lb_view *y);
LB_API lb_status lb_logsumexp(const lb_context *context, const lb_view *x, int axis,
                              const lb_view *y);

/* The first two take the layer's result, and the third takes its operand. */
LB_API lb_status lb_softmax_backward(const lb_context *context, const lb_view *y, int axis,
                                     const lb_view *dy, const lb_view *dx);
LB_API lb_status lb_log_softmax_backward(const lb_context *context, const lb_view *y, int axis,
                                         const lb_view *dy, const lb_view *dx);
LB_API lb_status lb_logsumexp_backward(const lb_context *context, const lb_view *x, int axis,
                                       const lb_view *dy, const lb_view *dx);

/* These normalise over the last `axes` axes of x, whose shape `weight` and `bias` have. `mean` and
 * `rstd` are results for the backward pass. They have the working type, and the shape of x with
 * size 1 along those axes. Any of these four may be NULL. */
LB_API lb_status lb_layer_norm(const lb_context *context, const lb_view *x, int axes,
                               const lb_view *weight, const lb_view *bias, double eps,
                               const lb_view *y, const lb_view *mean, const lb_view *rstd);
LB_API lb_status lb_rms_norm(const lb_context *context, const lb_view *x, int axes,
                             const lb_view *weight, const lb_view *bias, double eps,
                             const lb_view *y, const lb_view *rstd);

/* `weight` may be NULL, and so may each gradient that is not wanted. */
LB_API lb_status lb_layer_norm_backward(const lb_context *context, const lb_view *x, int axes,
                                        const lb_view *weight, const lb_view *mean,
                                        const lb_view *rstd, const lb_view *dy, const lb_view *dx,
                                        const lb_view *dweight, const lb_view *dbias);
LB_API lb_status lb_rms_norm_backward(const lb_context *context, const lb_view *x, int axes,
                                      const lb_view *weight, const lb_view *rstd, const lb_view *dy,
                                      const lb_view *dx, const lb_view *dweight,
                                      const lb_view *dbias);

typedef enum lb_reduction {
    LB_REDUCTION_MEAN = 0,
    LB_REDUCTION_SUM = 1,
    LB_REDUCTION_NONE = 2
} lb_reduction;

/* Set `size` to sizeof(lb_loss_options); zero is the default of every other field. In place of
 * the options, NULL means the defaults. */
typedef struct lb_loss_options {
    size_t size;
    const lb_view *weight; /* one for each class */
    double label_smoothing;
    int64_t ignore_index; /* with `ignores`, rows that have this target are left out */
    bool ignores;
    lb_reduction reduction;
} lb_loss_options;

/* The length of `saved` for so many rows. */
#define LB_LOSS_SAVED(rows) (4 * (rows) + 1)

/* x has the classes along `axis`. `targets` has a class for each row, densely, in C's order over
 * the other axes. y has rank 0, or with LB_REDUCTION_NONE the shape of x without the axis. `saved`
 * has one axis and the working type. The forward pass fills it, and the backward pass reads it.
 *
 * The CPU refuses a target that is neither a class nor ignored. A GPU cannot report one without
 * waiting, so there that row's loss and gradient are NaN. */
LB_API lb_status lb_cross_entropy(const lb_context *context, const lb_view *x, int axis,
                                  const int64_t *targets, const lb_loss_options *options,
                                  const lb_view *y, const lb_view *saved);
LB_API lb_status lb_cross_entropy_backward(const lb_context *context, const lb_view *x, int axis,
                                           const int64_t *targets, const lb_loss_options *options,
                                           const lb_view *saved, const lb_view *dy,
                                           const lb_view *dx);

/* Set `size` to sizeof(lb_attention_options); zero is the default of every other field. In place
 * of the options, NULL means the defaults. */
typedef struct lb_attention_options {
    size_t size;
    /* It broadcasts to (batch, heads, queries, keys), and is added to the scores. With
     * `mask_is_bool` its elements are bytes instead, 0 hides a key, and its `type` is not read. */
    const lb_view *mask;
    /* The place of the first query among the keys: keys - queries when decoding with a cache. */
    int64_t first_query;
    double scale;          /* used with `has_scale`, in place of 1 / sqrt(features) */
    double dropout;        /* the chance that a weight is dropped, from 0 to 1 */
    uint64_t seed, offset; /* of dropout's generator */
    bool mask_is_bool;
    bool causal; /* query i sees only the keys up to first_query + i */
    bool has_scale;
    /* NULL, or the seed and the offset in the device's memory, in place of those above. They are
     * read when the work runs, so each replay of a CUDA graph can drop other weights. */
    const uint64_t *key;
} lb_attention_options;

/* q is (batch, heads, queries, features), k is (batch, key heads, keys, features), v is (batch, key
 * heads, keys, values), and y is (batch, heads, queries, values). Leading axes of size 1 may be
 * left out. The key heads divide the heads, and each serves that many heads in a row.
 *
 * Its scratch memory is bounded, whatever the lengths. */
LB_API lb_status lb_attention(const lb_context *context, const lb_view *q, const lb_view *k,
                              const lb_view *v, const lb_attention_options *options,
                              const lb_view *y);

/* Each gradient may be NULL. `dmask` has the whole shape (batch, heads, queries, keys); for a mask
 * that was broadcast, sum it with lb_sum. */
LB_API lb_status lb_attention_backward(const lb_context *context, const lb_view *q,
                                       const lb_view *k, const lb_view *v,
                                       const lb_attention_options *options, const lb_view *dy,
                                       const lb_view *dq, const lb_view *dk, const lb_view *dv,
                                       const lb_view *dmask);

#endif
