/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LASTBIT_ARRAY_H
#define LASTBIT_ARRAY_H

/* The functions of arrays, on the host: out[i] = f(x[i], ...) for each i below n. `out` may be an
 * input of its own size. scalar.h gives each function's domain, and the bound of its fast mode.
 */
#include <lastbit/types.h>

/* x / y */
LB_API void lb_div_f32_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_div_f32_vendor_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_div_f32_fast_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_div_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_div_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_div_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_div_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_div_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_div_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_div_f64_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_div_f64_vendor_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_div_f64_fast_array(size_t n, const double *x, const double *y, double *out);

/* 1 / x */
LB_API void lb_rcp_f32_array(size_t n, const float *x, float *out);
LB_API void lb_rcp_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_rcp_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_rcp_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_rcp_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_rcp_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_rcp_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_rcp_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_rcp_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_rcp_f64_array(size_t n, const double *x, double *out);
LB_API void lb_rcp_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_rcp_f64_fast_array(size_t n, const double *x, double *out);

/* the square root of x */
LB_API void lb_sqrt_f32_array(size_t n, const float *x, float *out);
LB_API void lb_sqrt_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_sqrt_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_sqrt_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sqrt_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sqrt_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sqrt_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_sqrt_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_sqrt_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_sqrt_f64_array(size_t n, const double *x, double *out);
LB_API void lb_sqrt_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_sqrt_f64_fast_array(size_t n, const double *x, double *out);

/* 1 / sqrt(x) */
LB_API void lb_rsqrt_f32_array(size_t n, const float *x, float *out);
LB_API void lb_rsqrt_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_rsqrt_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_rsqrt_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_rsqrt_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_rsqrt_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_rsqrt_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_rsqrt_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_rsqrt_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_rsqrt_f64_array(size_t n, const double *x, double *out);
LB_API void lb_rsqrt_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_rsqrt_f64_fast_array(size_t n, const double *x, double *out);

/* e^x */
LB_API void lb_exp_f32_array(size_t n, const float *x, float *out);
LB_API void lb_exp_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_exp_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_exp_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_exp_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_exp_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_exp_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_exp_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_exp_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_exp_f64_array(size_t n, const double *x, double *out);
LB_API void lb_exp_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_exp_f64_fast_array(size_t n, const double *x, double *out);

/* 2^x */
LB_API void lb_exp2_f32_array(size_t n, const float *x, float *out);
LB_API void lb_exp2_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_exp2_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_exp2_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_exp2_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_exp2_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_exp2_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_exp2_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_exp2_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_exp2_f64_array(size_t n, const double *x, double *out);
LB_API void lb_exp2_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_exp2_f64_fast_array(size_t n, const double *x, double *out);

/* 10^x */
LB_API void lb_exp10_f32_array(size_t n, const float *x, float *out);
LB_API void lb_exp10_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_exp10_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_exp10_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_exp10_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_exp10_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_exp10_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_exp10_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_exp10_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_exp10_f64_array(size_t n, const double *x, double *out);
LB_API void lb_exp10_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_exp10_f64_fast_array(size_t n, const double *x, double *out);

/* the natural logarithm of x */
LB_API void lb_log_f32_array(size_t n, const float *x, float *out);
LB_API void lb_log_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_log_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_log_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log_f64_array(size_t n, const double *x, double *out);
LB_API void lb_log_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_log_f64_fast_array(size_t n, const double *x, double *out);

/* the base-2 logarithm of x */
LB_API void lb_log2_f32_array(size_t n, const float *x, float *out);
LB_API void lb_log2_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_log2_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_log2_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log2_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log2_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log2_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log2_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log2_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log2_f64_array(size_t n, const double *x, double *out);
LB_API void lb_log2_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_log2_f64_fast_array(size_t n, const double *x, double *out);

/* the base-10 logarithm of x */
LB_API void lb_log10_f32_array(size_t n, const float *x, float *out);
LB_API void lb_log10_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_log10_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_log10_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log10_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log10_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log10_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log10_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log10_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log10_f64_array(size_t n, const double *x, double *out);
LB_API void lb_log10_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_log10_f64_fast_array(size_t n, const double *x, double *out);

/* the sine of x radians */
LB_API void lb_sin_f32_array(size_t n, const float *x, float *out);
LB_API void lb_sin_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_sin_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_sin_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sin_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sin_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sin_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_sin_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_sin_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_sin_f64_array(size_t n, const double *x, double *out);
LB_API void lb_sin_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_sin_f64_fast_array(size_t n, const double *x, double *out);

/* the cosine of x radians */
LB_API void lb_cos_f32_array(size_t n, const float *x, float *out);
LB_API void lb_cos_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_cos_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_cos_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_cos_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_cos_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_cos_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_cos_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_cos_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_cos_f64_array(size_t n, const double *x, double *out);
LB_API void lb_cos_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_cos_f64_fast_array(size_t n, const double *x, double *out);

/* the tangent of x radians */
LB_API void lb_tan_f32_array(size_t n, const float *x, float *out);
LB_API void lb_tan_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_tan_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_tan_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_tan_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_tan_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_tan_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_tan_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_tan_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_tan_f64_array(size_t n, const double *x, double *out);
LB_API void lb_tan_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_tan_f64_fast_array(size_t n, const double *x, double *out);

/* x^y */
LB_API void lb_pow_f32_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_pow_f32_vendor_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_pow_f32_fast_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_pow_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_pow_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_pow_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_pow_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_pow_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_pow_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_pow_f64_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_pow_f64_vendor_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_pow_f64_fast_array(size_t n, const double *x, const double *y, double *out);

/* x + y */
LB_API void lb_add_f32_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_add_f32_vendor_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_add_f32_fast_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_add_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_add_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_add_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_add_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_add_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_add_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_add_f64_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_add_f64_vendor_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_add_f64_fast_array(size_t n, const double *x, const double *y, double *out);

/* x - y */
LB_API void lb_sub_f32_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_sub_f32_vendor_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_sub_f32_fast_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_sub_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_sub_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_sub_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_sub_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_sub_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_sub_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_sub_f64_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_sub_f64_vendor_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_sub_f64_fast_array(size_t n, const double *x, const double *y, double *out);

/* x * y */
LB_API void lb_mul_f32_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_mul_f32_vendor_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_mul_f32_fast_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_mul_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_mul_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_mul_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_mul_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_mul_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_mul_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_mul_f64_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_mul_f64_vendor_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_mul_f64_fast_array(size_t n, const double *x, const double *y, double *out);

/* x * y + z */
LB_API void lb_fma_f32_array(size_t n, const float *x, const float *y, const float *z, float *out);
LB_API void lb_fma_f32_vendor_array(size_t n, const float *x, const float *y, const float *z, float *out);
LB_API void lb_fma_f32_fast_array(size_t n, const float *x, const float *y, const float *z, float *out);
LB_API void lb_fma_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, const lb_f16 *z, lb_f16 *out);
LB_API void lb_fma_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, const lb_f16 *z, lb_f16 *out);
LB_API void lb_fma_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, const lb_f16 *z, lb_f16 *out);
LB_API void lb_fma_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, const lb_bf16 *z, lb_bf16 *out);
LB_API void lb_fma_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, const lb_bf16 *z, lb_bf16 *out);
LB_API void lb_fma_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, const lb_bf16 *z, lb_bf16 *out);
LB_API void lb_fma_f64_array(size_t n, const double *x, const double *y, const double *z, double *out);
LB_API void lb_fma_f64_vendor_array(size_t n, const double *x, const double *y, const double *z, double *out);
LB_API void lb_fma_f64_fast_array(size_t n, const double *x, const double *y, const double *z, double *out);

/* the remainder of x / y, with the sign of x */
LB_API void lb_fmod_f32_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_fmod_f32_vendor_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_fmod_f32_fast_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_fmod_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_fmod_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_fmod_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_fmod_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_fmod_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_fmod_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_fmod_f64_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_fmod_f64_vendor_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_fmod_f64_fast_array(size_t n, const double *x, const double *y, double *out);

/* the remainder of x / y, with the sign of y */
LB_API void lb_mod_f32_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_mod_f32_vendor_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_mod_f32_fast_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_mod_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_mod_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_mod_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_mod_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_mod_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_mod_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_mod_f64_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_mod_f64_vendor_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_mod_f64_fast_array(size_t n, const double *x, const double *y, double *out);

/* the floor of x / y */
LB_API void lb_floordiv_f32_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_floordiv_f32_vendor_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_floordiv_f32_fast_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_floordiv_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_floordiv_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_floordiv_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_floordiv_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_floordiv_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_floordiv_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_floordiv_f64_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_floordiv_f64_vendor_array(size_t n, const double *x, const double *y, double *out);
LB_API void lb_floordiv_f64_fast_array(size_t n, const double *x, const double *y, double *out);

/* e^x - 1 */
LB_API void lb_expm1_f32_array(size_t n, const float *x, float *out);
LB_API void lb_expm1_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_expm1_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_expm1_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_expm1_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_expm1_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_expm1_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_expm1_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_expm1_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_expm1_f64_array(size_t n, const double *x, double *out);
LB_API void lb_expm1_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_expm1_f64_fast_array(size_t n, const double *x, double *out);

/* the hyperbolic sine of x */
LB_API void lb_sinh_f32_array(size_t n, const float *x, float *out);
LB_API void lb_sinh_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_sinh_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_sinh_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sinh_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sinh_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sinh_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_sinh_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_sinh_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* the hyperbolic cosine of x */
LB_API void lb_cosh_f32_array(size_t n, const float *x, float *out);
LB_API void lb_cosh_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_cosh_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_cosh_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_cosh_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_cosh_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_cosh_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_cosh_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_cosh_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* the hyperbolic tangent of x */
LB_API void lb_tanh_f32_array(size_t n, const float *x, float *out);
LB_API void lb_tanh_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_tanh_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_tanh_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_tanh_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_tanh_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_tanh_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_tanh_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_tanh_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_tanh_f64_array(size_t n, const double *x, double *out);
LB_API void lb_tanh_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_tanh_f64_fast_array(size_t n, const double *x, double *out);

/* log(1 + x) */
LB_API void lb_log1p_f32_array(size_t n, const float *x, float *out);
LB_API void lb_log1p_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_log1p_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_log1p_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log1p_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log1p_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_log1p_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log1p_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log1p_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_log1p_f64_array(size_t n, const double *x, double *out);
LB_API void lb_log1p_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_log1p_f64_fast_array(size_t n, const double *x, double *out);

/* the inverse hyperbolic sine of x */
LB_API void lb_asinh_f32_array(size_t n, const float *x, float *out);
LB_API void lb_asinh_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_asinh_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_asinh_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_asinh_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_asinh_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_asinh_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_asinh_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_asinh_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* the inverse hyperbolic cosine of x */
LB_API void lb_acosh_f32_array(size_t n, const float *x, float *out);
LB_API void lb_acosh_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_acosh_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_acosh_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_acosh_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_acosh_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_acosh_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_acosh_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_acosh_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* the inverse hyperbolic tangent of x */
LB_API void lb_atanh_f32_array(size_t n, const float *x, float *out);
LB_API void lb_atanh_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_atanh_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_atanh_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_atanh_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_atanh_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_atanh_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_atanh_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_atanh_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* the arcsine of x, in radians */
LB_API void lb_asin_f32_array(size_t n, const float *x, float *out);
LB_API void lb_asin_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_asin_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_asin_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_asin_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_asin_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_asin_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_asin_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_asin_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* the arccosine of x, in radians */
LB_API void lb_acos_f32_array(size_t n, const float *x, float *out);
LB_API void lb_acos_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_acos_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_acos_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_acos_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_acos_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_acos_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_acos_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_acos_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* the arctangent of x, in radians */
LB_API void lb_atan_f32_array(size_t n, const float *x, float *out);
LB_API void lb_atan_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_atan_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_atan_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_atan_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_atan_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_atan_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_atan_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_atan_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* the angle whose tangent is x / y, from -pi to pi */
LB_API void lb_atan2_f32_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_atan2_f32_vendor_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_atan2_f32_fast_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_atan2_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_atan2_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_atan2_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_atan2_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_atan2_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_atan2_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);

/* the cube root of x */
LB_API void lb_cbrt_f32_array(size_t n, const float *x, float *out);
LB_API void lb_cbrt_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_cbrt_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_cbrt_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_cbrt_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_cbrt_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_cbrt_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_cbrt_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_cbrt_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* sqrt(x^2 + y^2) */
LB_API void lb_hypot_f32_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_hypot_f32_vendor_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_hypot_f32_fast_array(size_t n, const float *x, const float *y, float *out);
LB_API void lb_hypot_f16_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_hypot_f16_vendor_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_hypot_f16_fast_array(size_t n, const lb_f16 *x, const lb_f16 *y, lb_f16 *out);
LB_API void lb_hypot_bf16_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_hypot_bf16_vendor_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);
LB_API void lb_hypot_bf16_fast_array(size_t n, const lb_bf16 *x, const lb_bf16 *y, lb_bf16 *out);

/* the error function of x */
LB_API void lb_erf_f32_array(size_t n, const float *x, float *out);
LB_API void lb_erf_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_erf_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_erf_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_erf_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_erf_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_erf_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_erf_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_erf_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_erf_f64_array(size_t n, const double *x, double *out);
LB_API void lb_erf_f64_vendor_array(size_t n, const double *x, double *out);
LB_API void lb_erf_f64_fast_array(size_t n, const double *x, double *out);

/* 1 - erf(x) */
LB_API void lb_erfc_f32_array(size_t n, const float *x, float *out);
LB_API void lb_erfc_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_erfc_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_erfc_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_erfc_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_erfc_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_erfc_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_erfc_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_erfc_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* x (1 + erf(x / sqrt(2))) / 2 */
LB_API void lb_gelu_f32_array(size_t n, const float *x, float *out);
LB_API void lb_gelu_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_gelu_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_gelu_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_gelu_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_gelu_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_gelu_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_gelu_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_gelu_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* 1 / (1 + e^-x) */
LB_API void lb_sigmoid_f32_array(size_t n, const float *x, float *out);
LB_API void lb_sigmoid_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_sigmoid_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_sigmoid_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sigmoid_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sigmoid_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_sigmoid_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_sigmoid_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_sigmoid_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* x / (1 + e^-x) */
LB_API void lb_silu_f32_array(size_t n, const float *x, float *out);
LB_API void lb_silu_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_silu_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_silu_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_silu_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_silu_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_silu_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_silu_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_silu_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* x (1 + tanh(sqrt(2/pi) (x + 0.044715 x^3))) / 2 */
LB_API void lb_gelu_tanh_f32_array(size_t n, const float *x, float *out);
LB_API void lb_gelu_tanh_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_gelu_tanh_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_gelu_tanh_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_gelu_tanh_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_gelu_tanh_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_gelu_tanh_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_gelu_tanh_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_gelu_tanh_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* log(1 + e^x) */
LB_API void lb_softplus_f32_array(size_t n, const float *x, float *out);
LB_API void lb_softplus_f32_vendor_array(size_t n, const float *x, float *out);
LB_API void lb_softplus_f32_fast_array(size_t n, const float *x, float *out);
LB_API void lb_softplus_f16_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_softplus_f16_vendor_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_softplus_f16_fast_array(size_t n, const lb_f16 *x, lb_f16 *out);
LB_API void lb_softplus_bf16_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_softplus_bf16_vendor_array(size_t n, const lb_bf16 *x, lb_bf16 *out);
LB_API void lb_softplus_bf16_fast_array(size_t n, const lb_bf16 *x, lb_bf16 *out);

/* Conversions, rounded once to nearest even. A number too large is infinite. */
LB_API void lb_f16_to_f32_array(size_t n, const lb_f16 *x, float *out);
LB_API void lb_bf16_to_f32_array(size_t n, const lb_bf16 *x, float *out);
LB_API void lb_f64_to_f32_array(size_t n, const double *x, float *out);
LB_API void lb_f32_to_f16_array(size_t n, const float *x, lb_f16 *out);
LB_API void lb_bf16_to_f16_array(size_t n, const lb_bf16 *x, lb_f16 *out);
LB_API void lb_f64_to_f16_array(size_t n, const double *x, lb_f16 *out);
LB_API void lb_f32_to_bf16_array(size_t n, const float *x, lb_bf16 *out);
LB_API void lb_f16_to_bf16_array(size_t n, const lb_f16 *x, lb_bf16 *out);
LB_API void lb_f64_to_bf16_array(size_t n, const double *x, lb_bf16 *out);
LB_API void lb_f32_to_f64_array(size_t n, const float *x, double *out);
LB_API void lb_f16_to_f64_array(size_t n, const lb_f16 *x, double *out);
LB_API void lb_bf16_to_f64_array(size_t n, const lb_bf16 *x, double *out);

#endif
