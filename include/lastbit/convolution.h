/* Convolutions along one to three axes, on the CPU or a GPU.
 *
 * Each result, with its bias, is an exact sum rounded once. Views and contexts are as in
 * <lastbit/tensor.h>, and docs/vision.md has the formulas. A call may need more memory than a
 * workspace has, and then allocates it. If that fails, it may have written a part of its result.
 *
 * x and y are (batch, channels, places...). The weight is (y's channels, x's channels / groups,
 * taps...), and in a transposed convolution x and y trade places there. y may have any size along
 * the places, since whatever lies outside x contributes nothing.
 */
#ifndef LASTBIT_CONVOLUTION_H
#define LASTBIT_CONVOLUTION_H

#include <stdbool.h>

#include <lastbit/tensor.h>

#define LB_CONVOLUTION_AXES 3

/* Set `size` to sizeof(lb_convolution_options), or pass NULL. The arrays have an element for each
 * axis of the places. A zero stands for 1, except in the padding. */
typedef struct lb_convolution_options {
    size_t size;
    int64_t groups;
    int64_t stride[LB_CONVOLUTION_AXES];
    int64_t padding[LB_CONVOLUTION_AXES]; /* before the first place */
    int64_t dilation[LB_CONVOLUTION_AXES];
    bool transposed;
} lb_convolution_options;

/* `bias` may be NULL. It has an element for each channel of y, and the type of x or of y.
 *
 * To get the gradient of x, convolve that of y with the same weight, and negate `transposed`. */
LB_API lb_status lb_convolution(const lb_context *context, const lb_view *x, const lb_view *weight,
                                const lb_view *bias, const lb_convolution_options *options,
                                const lb_view *y);

/* Each element of `dweight` is one sum over the whole batch. */
LB_API lb_status lb_convolution_weight_gradient(const lb_context *context, const lb_view *x,
                                                const lb_view *dy,
                                                const lb_convolution_options *options,
                                                const lb_view *dweight);

#endif
