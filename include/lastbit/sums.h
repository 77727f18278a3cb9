/* Sums of arrays, on the host. Each is the exact value of the whole expression, rounded once, so
 * the order of the elements changes no bit. Nothing overflows on the way. An exact zero and an
 * empty sum give +0, and the mean of nothing is NaN.
 *
 * These run on the calling thread. <lastbit/tensor.h> has axes, strides, all cores and GPUs.
 */
#ifndef LASTBIT_SUMS_H
#define LASTBIT_SUMS_H

#include <stddef.h>

#include <lastbit/api.h>
#include <lastbit/types.h>

/* x[0] + ... + x[n - 1] */
LB_API float lb_sum_f32(size_t n, const float *x);
LB_API lb_f16 lb_sum_f16(size_t n, const lb_f16 *x);
LB_API lb_bf16 lb_sum_bf16(size_t n, const lb_bf16 *x);
LB_API double lb_sum_f64(size_t n, const double *x);

/* (x[0] + ... + x[n - 1]) / n */
LB_API float lb_mean_f32(size_t n, const float *x);
LB_API lb_f16 lb_mean_f16(size_t n, const lb_f16 *x);
LB_API lb_bf16 lb_mean_bf16(size_t n, const lb_bf16 *x);
LB_API double lb_mean_f64(size_t n, const double *x);

/* x[0] y[0] + ... + x[n - 1] y[n - 1] */
LB_API float lb_dot_f32(size_t n, const float *x, const float *y);
LB_API lb_f16 lb_dot_f16(size_t n, const lb_f16 *x, const lb_f16 *y);
LB_API lb_bf16 lb_dot_bf16(size_t n, const lb_bf16 *x, const lb_bf16 *y);
LB_API double lb_dot_f64(size_t n, const double *x, const double *y);

/* x[0]^2 + ... + x[n - 1]^2 */
LB_API float lb_sum_squares_f32(size_t n, const float *x);
LB_API lb_f16 lb_sum_squares_f16(size_t n, const lb_f16 *x);
LB_API lb_bf16 lb_sum_squares_bf16(size_t n, const lb_bf16 *x);
LB_API double lb_sum_squares_f64(size_t n, const double *x);

#endif
