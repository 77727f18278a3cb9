/* Random tensors, with the same bits on the CPU and a GPU.
 *
 * An element depends only on the draw and on its place in C's order, so no layout, thread count or
 * device changes a bit. docs/random.md has the formulas. Views and contexts are as in
 * <lastbit/tensor.h>. A result may not overlap an operand or another result, and a call that fails
 * leaves the results untouched. The elements of a mask are bytes, 0 or 1. The `type` of a mask, or
 * of a view of integers, is not read.
 */
#ifndef LASTBIT_RANDOM_H
#define LASTBIT_RANDOM_H

#include <lastbit/tensor.h>

/* Which numbers a call gets. Set `size` to sizeof(lb_draw). Give each call the next `number`. */
typedef struct lb_draw {
    size_t size;
    uint64_t seed, number;
    /* NULL, or a draw's key in the device's memory, in place of those. It is read when the work
     * runs, so each replay of a CUDA graph can draw anew. */
    const uint64_t *key;
} lb_draw;

/* The key of a draw, on the host. Its words may serve as attention's seed and offset. */
LB_API void lb_random_key(uint64_t seed, uint64_t number, uint64_t key[2]);

/* From `low` up to `high`, which is left out even in a 16-bit type. */
LB_API lb_status lb_uniform(const lb_context *context, const lb_draw *draw, double low, double high,
                            const lb_view *out);
LB_API lb_status lb_normal(const lb_context *context, const lb_draw *draw, double mean,
                           double deviation, const lb_view *out);

/* With the mean 1 / rate, and never zero. */
LB_API lb_status lb_exponential(const lb_context *context, const lb_draw *draw, double rate,
                                const lb_view *out);

/* Each element is an int64_t from `least` to `greatest`, which are both included. */
LB_API lb_status lb_random_integers(const lb_context *context, const lb_draw *draw, int64_t least,
                                    int64_t greatest, const lb_view *out);

/* Each element is 1 with that chance. */
LB_API lb_status lb_bernoulli(const lb_context *context, const lb_draw *draw, double chance,
                              const lb_view *mask);

/* With that chance an element is dropped, and is 0 in the mask and +0 in y. Otherwise y is
 * x / (1 - chance). y and the mask have the shape of x, and y has its type. */
LB_API lb_status lb_dropout(const lb_context *context, const lb_draw *draw, const lb_view *x,
                            double chance, const lb_view *y, const lb_view *mask);

/* dx is dy * scale where the mask is not 0, and otherwise +0. Both broadcast to dx. */
LB_API lb_status lb_dropout_backward(const lb_context *context, const lb_view *dy,
                                     const lb_view *mask, double scale, const lb_view *dx);

#endif
