/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LASTBIT_SCALAR_H
#define LASTBIT_SCALAR_H

/* The functions of single numbers. lastbit.h says what they all promise.
 *
 * A name without a suffix is exact: within half a ULP on the whole domain. A NaN operand gives NaN
 * unless the domain says otherwise. _vendor is the platform's own function, with its errors.
 *
 * "Fast" is the greatest distance of _fast from the exact result r, where z is |log2 |r||. A term
 * with no unit is an absolute error. It holds for operands that are normal or zero, and for an r
 * that is zero, or normal and a factor of two from either end of the range. f16 and bf16 add half
 * of their own ULP to the bound of f32.
 */
#include <lastbit/types.h>

/* div: x / y.
 * Domain   Any x and y. 0 / 0 and inf / inf give NaN, and any other x / 0 is infinite.
 * Fast f32 CPU: 0.5 ULP
 *          CUDA: 2.5 ULP for |y| <= 2^126
 *          OpenCL: 8192 ULP for |y| <= 2^125
 * Fast f64 CPU: exact
 *          CUDA: 2.5 ULP for |y| <= 2^1000
 *          OpenCL: exact
 */
LB_API LB_CONST float lb_div_f32(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_div_f32_vendor(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_div_f32_fast(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_div_f16(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_div_f16_vendor(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_div_f16_fast(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_div_bf16(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_div_bf16_vendor(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_div_bf16_fast(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST double lb_div_f64(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_div_f64_vendor(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_div_f64_fast(double x, double y) LB_NOEXCEPT;

/* rcp: 1 / x.
 * Domain   Any x. A zero gives the infinity of its sign.
 * Fast f32 CPU: 0.5 ULP
 *          CUDA: 1.5 ULP
 *          OpenCL: 8192 ULP
 * Fast f64 CPU: exact
 *          CUDA: 1.5 ULP for |x| <= 2^1000
 *          OpenCL: exact
 */
LB_API LB_CONST float lb_rcp_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_rcp_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_rcp_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_rcp_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_rcp_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_rcp_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_rcp_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_rcp_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_rcp_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_rcp_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_rcp_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_rcp_f64_fast(double x) LB_NOEXCEPT;

/* sqrt: the square root of x.
 * Domain   x >= 0. -0 gives -0, and a negative x NaN.
 * Fast f32 CPU: 0.5 ULP for x > 0
 *          CUDA: 2 ULP for x > 0
 *          OpenCL: 8192 ULP for x > 0
 * Fast f64 CPU: exact
 *          CUDA: 3 ULP for 0x1p-1000 <= x <= 0x1p1000
 *          OpenCL: exact
 */
LB_API LB_CONST float lb_sqrt_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_sqrt_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_sqrt_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sqrt_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sqrt_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sqrt_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sqrt_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sqrt_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sqrt_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_sqrt_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_sqrt_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_sqrt_f64_fast(double x) LB_NOEXCEPT;

/* rsqrt: 1 / sqrt(x).
 * Domain   x >= 0. A zero gives the infinity of its sign, and a negative x NaN.
 * Fast f32 CPU: 1.5 ULP for x > 0
 *          CUDA: 2.2 ULP for x > 0
 *          OpenCL: 8192 ULP for x > 0
 * Fast f64 CPU: 1.5 ULP for x > 0
 *          CUDA: 2.5 ULP for 0x1p-1000 <= x <= 0x1p1000
 *          OpenCL: 1.5 ULP for x > 0
 */
LB_API LB_CONST float lb_rsqrt_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_rsqrt_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_rsqrt_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_rsqrt_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_rsqrt_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_rsqrt_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_rsqrt_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_rsqrt_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_rsqrt_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_rsqrt_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_rsqrt_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_rsqrt_f64_fast(double x) LB_NOEXCEPT;

/* exp: e^x.
 * Domain   Any x. A result too large for the type is infinite.
 * Fast f32 CPU: 2.5 ULP
 *          CUDA: (2.5 + 0.85 z) ULP
 *          OpenCL: 8192 ULP
 * Fast f64 0.65 ULP
 */
LB_API LB_CONST float lb_exp_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_exp_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_exp_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_exp_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_exp_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_exp_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_exp_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_exp_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_exp_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_exp_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_exp_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_exp_f64_fast(double x) LB_NOEXCEPT;

/* exp2: 2^x.
 * Domain   Any x. A result too large for the type is infinite.
 * Fast f32 CPU: 2.5 ULP
 *          CUDA: 2.5 ULP
 *          OpenCL: 8192 ULP
 * Fast f64 0.65 ULP
 */
LB_API LB_CONST float lb_exp2_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_exp2_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_exp2_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_exp2_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_exp2_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_exp2_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_exp2_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_exp2_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_exp2_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_exp2_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_exp2_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_exp2_f64_fast(double x) LB_NOEXCEPT;

/* exp10: 10^x.
 * Domain   Any x. A result too large for the type is infinite.
 * Fast f32 CPU: 2.5 ULP
 *          CUDA: (2.5 + 0.95 z) ULP
 *          OpenCL: 8192 ULP
 * Fast f64 0.65 ULP
 */
LB_API LB_CONST float lb_exp10_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_exp10_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_exp10_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_exp10_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_exp10_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_exp10_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_exp10_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_exp10_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_exp10_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_exp10_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_exp10_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_exp10_f64_fast(double x) LB_NOEXCEPT;

/* log: the natural logarithm of x.
 * Domain   x >= 0. A zero gives -inf, and a negative x NaN.
 * Fast f32 CPU: 2.5 ULP for x > 0
 *          CUDA: 4.6 ULP + 3.6e-7 for x > 0
 *          OpenCL: 8192 ULP + 1e-6 for x > 0
 * Fast f64 2 ULP for x > 0
 */
LB_API LB_CONST float lb_log_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_log_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_log_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log_f64_fast(double x) LB_NOEXCEPT;

/* log2: the base-2 logarithm of x.
 * Domain   x >= 0. A zero gives -inf, and a negative x NaN.
 * Fast f32 CPU: 2.5 ULP for x > 0
 *          CUDA: 4 ULP + 2.4e-7 for x > 0
 *          OpenCL: 8192 ULP + 1e-6 for x > 0
 * Fast f64 3 ULP for x > 0
 */
LB_API LB_CONST float lb_log2_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_log2_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_log2_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log2_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log2_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log2_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log2_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log2_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log2_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log2_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log2_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log2_f64_fast(double x) LB_NOEXCEPT;

/* log10: the base-10 logarithm of x.
 * Domain   x >= 0. A zero gives -inf, and a negative x NaN.
 * Fast f32 CPU: 3 ULP for x > 0
 *          CUDA: 5.4 ULP + 7.2e-8 for x > 0
 *          OpenCL: 8192 ULP + 1e-6 for x > 0
 * Fast f64 3 ULP for x > 0
 */
LB_API LB_CONST float lb_log10_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_log10_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_log10_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log10_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log10_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log10_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log10_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log10_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log10_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log10_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log10_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log10_f64_fast(double x) LB_NOEXCEPT;

/* sin: the sine of x radians.
 * Domain   Any finite x, however large. An infinity gives NaN.
 * Fast f32 CPU: 3 ULP for |x| <= 2^17
 *          CUDA: 6.8e-7 for |x| <= 3.1416
 *          OpenCL: 4.9e-4 for |x| <= 3.1416
 * Fast f64 3 ULP for |x| <= 2^30
 */
LB_API LB_CONST float lb_sin_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_sin_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_sin_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sin_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sin_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sin_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sin_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sin_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sin_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_sin_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_sin_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_sin_f64_fast(double x) LB_NOEXCEPT;

/* cos: the cosine of x radians.
 * Domain   Any finite x, however large. An infinity gives NaN.
 * Fast f32 CPU: 3 ULP for |x| <= 2^17
 *          CUDA: 6.8e-7 for |x| <= 3.1416
 *          OpenCL: 4.9e-4 for |x| <= 3.1416
 * Fast f64 3 ULP for |x| <= 2^30
 */
LB_API LB_CONST float lb_cos_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_cos_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_cos_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_cos_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_cos_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_cos_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_cos_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_cos_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_cos_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_cos_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_cos_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_cos_f64_fast(double x) LB_NOEXCEPT;

/* tan: the tangent of x radians.
 * Domain   Any finite x, however large. An infinity gives NaN.
 * Fast f32 CPU: 4.5 ULP for |x| <= 2^17
 *          CUDA: 2.5 ULP + 1e-6 + 1e-6 r^2 for |x| <= 1.57
 *          OpenCL: 8192 ULP + 6e-7 + 6e-7 r^2 for |x| <= 1.57
 * Fast f64 5 ULP for |x| <= 2^30
 */
LB_API LB_CONST float lb_tan_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_tan_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_tan_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_tan_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_tan_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_tan_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_tan_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_tan_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_tan_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_tan_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_tan_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_tan_f64_fast(double x) LB_NOEXCEPT;

/* pow: x^y.
 * Domain   x >= 0, or a whole y. Otherwise a finite x and y give NaN. x^0 and 1^y are always 1.
 * Fast f32 CPU: (2.5 + 2.5 z) ULP for x > 0
 *          CUDA: (47 + 3.5 z) ULP for x > 0, |y| <= 16
 *          OpenCL: 8192 ULP for x > 0, |y| <= 16
 * Fast f64 (1 + 0.004 z) ULP
 */
LB_API LB_CONST float lb_pow_f32(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_pow_f32_vendor(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_pow_f32_fast(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_pow_f16(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_pow_f16_vendor(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_pow_f16_fast(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_pow_bf16(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_pow_bf16_vendor(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_pow_bf16_fast(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST double lb_pow_f64(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_pow_f64_vendor(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_pow_f64_fast(double x, double y) LB_NOEXCEPT;

/* add: x + y.
 * Domain   Any x and y. Infinities of opposite signs give NaN.
 * Fast f32 exact
 * Fast f64 exact
 */
LB_API LB_CONST float lb_add_f32(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_add_f32_vendor(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_add_f32_fast(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_add_f16(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_add_f16_vendor(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_add_f16_fast(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_add_bf16(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_add_bf16_vendor(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_add_bf16_fast(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST double lb_add_f64(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_add_f64_vendor(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_add_f64_fast(double x, double y) LB_NOEXCEPT;

/* sub: x - y.
 * Domain   Any x and y. Infinities of one sign give NaN.
 * Fast f32 exact
 * Fast f64 exact
 */
LB_API LB_CONST float lb_sub_f32(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_sub_f32_vendor(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_sub_f32_fast(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sub_f16(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sub_f16_vendor(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sub_f16_fast(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sub_bf16(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sub_bf16_vendor(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sub_bf16_fast(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST double lb_sub_f64(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_sub_f64_vendor(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_sub_f64_fast(double x, double y) LB_NOEXCEPT;

/* mul: x * y.
 * Domain   Any x and y. Zero times infinity gives NaN.
 * Fast f32 exact
 * Fast f64 exact
 */
LB_API LB_CONST float lb_mul_f32(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_mul_f32_vendor(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_mul_f32_fast(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_mul_f16(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_mul_f16_vendor(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_mul_f16_fast(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_mul_bf16(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_mul_bf16_vendor(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_mul_bf16_fast(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST double lb_mul_f64(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_mul_f64_vendor(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_mul_f64_fast(double x, double y) LB_NOEXCEPT;

/* fma: x * y + z.
 * Domain   Any x, y and z. Only the sum is rounded.
 * Fast f32 exact
 * Fast f64 exact
 */
LB_API LB_CONST float lb_fma_f32(float x, float y, float z) LB_NOEXCEPT;
LB_API LB_CONST float lb_fma_f32_vendor(float x, float y, float z) LB_NOEXCEPT;
LB_API LB_CONST float lb_fma_f32_fast(float x, float y, float z) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_fma_f16(lb_f16 x, lb_f16 y, lb_f16 z) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_fma_f16_vendor(lb_f16 x, lb_f16 y, lb_f16 z) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_fma_f16_fast(lb_f16 x, lb_f16 y, lb_f16 z) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_fma_bf16(lb_bf16 x, lb_bf16 y, lb_bf16 z) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_fma_bf16_vendor(lb_bf16 x, lb_bf16 y, lb_bf16 z) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_fma_bf16_fast(lb_bf16 x, lb_bf16 y, lb_bf16 z) LB_NOEXCEPT;
LB_API LB_CONST double lb_fma_f64(double x, double y, double z) LB_NOEXCEPT;
LB_API LB_CONST double lb_fma_f64_vendor(double x, double y, double z) LB_NOEXCEPT;
LB_API LB_CONST double lb_fma_f64_fast(double x, double y, double z) LB_NOEXCEPT;

/* fmod: the remainder of x / y, with the sign of x.
 * Domain   Finite x, and y other than 0. The others give NaN.
 * Fast f32 exact
 * Fast f64 exact
 */
LB_API LB_CONST float lb_fmod_f32(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_fmod_f32_vendor(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_fmod_f32_fast(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_fmod_f16(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_fmod_f16_vendor(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_fmod_f16_fast(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_fmod_bf16(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_fmod_bf16_vendor(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_fmod_bf16_fast(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST double lb_fmod_f64(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_fmod_f64_vendor(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_fmod_f64_fast(double x, double y) LB_NOEXCEPT;

/* mod: the remainder of x / y, with the sign of y.
 * Domain   Finite x, and y other than 0. The others give NaN.
 * Fast f32 exact
 * Fast f64 exact
 */
LB_API LB_CONST float lb_mod_f32(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_mod_f32_vendor(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_mod_f32_fast(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_mod_f16(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_mod_f16_vendor(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_mod_f16_fast(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_mod_bf16(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_mod_bf16_vendor(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_mod_bf16_fast(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST double lb_mod_f64(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_mod_f64_vendor(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_mod_f64_fast(double x, double y) LB_NOEXCEPT;

/* floordiv: the floor of x / y.
 * Domain   Finite x, and y other than 0. A zero y gives x / y; otherwise an infinite x gives NaN.
 * Fast f32 exact
 * Fast f64 exact
 */
LB_API LB_CONST float lb_floordiv_f32(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_floordiv_f32_vendor(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_floordiv_f32_fast(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_floordiv_f16(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_floordiv_f16_vendor(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_floordiv_f16_fast(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_floordiv_bf16(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_floordiv_bf16_vendor(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_floordiv_bf16_fast(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST double lb_floordiv_f64(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_floordiv_f64_vendor(double x, double y) LB_NOEXCEPT;
LB_API LB_CONST double lb_floordiv_f64_fast(double x, double y) LB_NOEXCEPT;

/* expm1: e^x - 1.
 * Domain   Any x. A result too large for the type is infinite.
 * Fast f32 exact
 * Fast f64 2 ULP
 */
LB_API LB_CONST float lb_expm1_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_expm1_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_expm1_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_expm1_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_expm1_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_expm1_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_expm1_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_expm1_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_expm1_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_expm1_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_expm1_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_expm1_f64_fast(double x) LB_NOEXCEPT;

/* sinh: the hyperbolic sine of x.
 * Domain   Any x. A result too large for the type is infinite.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_sinh_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_sinh_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_sinh_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sinh_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sinh_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sinh_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sinh_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sinh_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sinh_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* cosh: the hyperbolic cosine of x.
 * Domain   Any x. A result too large for the type is infinite.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_cosh_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_cosh_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_cosh_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_cosh_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_cosh_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_cosh_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_cosh_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_cosh_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_cosh_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* tanh: the hyperbolic tangent of x.
 * Domain   Any x.
 * Fast f32 exact
 * Fast f64 CPU: 4.5 ULP
 *          CUDA: 6.5 ULP
 *          OpenCL: 6.5 ULP
 */
LB_API LB_CONST float lb_tanh_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_tanh_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_tanh_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_tanh_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_tanh_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_tanh_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_tanh_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_tanh_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_tanh_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_tanh_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_tanh_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_tanh_f64_fast(double x) LB_NOEXCEPT;

/* log1p: log(1 + x).
 * Domain   x >= -1. -1 gives -inf, and a smaller x NaN.
 * Fast f32 exact
 * Fast f64 2.5 ULP for -1 <= x <= inf
 */
LB_API LB_CONST float lb_log1p_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_log1p_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_log1p_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log1p_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log1p_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_log1p_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log1p_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log1p_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_log1p_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log1p_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log1p_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_log1p_f64_fast(double x) LB_NOEXCEPT;

/* asinh: the inverse hyperbolic sine of x.
 * Domain   Any x.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_asinh_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_asinh_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_asinh_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_asinh_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_asinh_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_asinh_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_asinh_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_asinh_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_asinh_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* acosh: the inverse hyperbolic cosine of x.
 * Domain   x >= 1. A smaller x gives NaN.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_acosh_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_acosh_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_acosh_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_acosh_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_acosh_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_acosh_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_acosh_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_acosh_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_acosh_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* atanh: the inverse hyperbolic tangent of x.
 * Domain   |x| <= 1. The ends give infinities, and any other x NaN.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_atanh_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_atanh_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_atanh_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_atanh_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_atanh_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_atanh_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_atanh_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_atanh_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_atanh_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* asin: the arcsine of x, in radians.
 * Domain   |x| <= 1. Any other x gives NaN.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_asin_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_asin_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_asin_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_asin_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_asin_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_asin_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_asin_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_asin_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_asin_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* acos: the arccosine of x, in radians.
 * Domain   |x| <= 1. Any other x gives NaN.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_acos_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_acos_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_acos_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_acos_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_acos_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_acos_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_acos_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_acos_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_acos_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* atan: the arctangent of x, in radians.
 * Domain   Any x.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_atan_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_atan_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_atan_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_atan_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_atan_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_atan_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_atan_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_atan_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_atan_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* atan2: the angle whose tangent is x / y, from -pi to pi.
 * Domain   Any x and y. The order is that of C's atan2: the ordinate comes first.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_atan2_f32(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_atan2_f32_vendor(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_atan2_f32_fast(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_atan2_f16(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_atan2_f16_vendor(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_atan2_f16_fast(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_atan2_bf16(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_atan2_bf16_vendor(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_atan2_bf16_fast(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;

/* cbrt: the cube root of x.
 * Domain   Any x.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_cbrt_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_cbrt_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_cbrt_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_cbrt_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_cbrt_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_cbrt_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_cbrt_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_cbrt_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_cbrt_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* hypot: sqrt(x^2 + y^2).
 * Domain   Any x and y. Nothing overflows on the way. An infinity gives +inf, even beside a NaN.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_hypot_f32(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_hypot_f32_vendor(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST float lb_hypot_f32_fast(float x, float y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_hypot_f16(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_hypot_f16_vendor(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_hypot_f16_fast(lb_f16 x, lb_f16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_hypot_bf16(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_hypot_bf16_vendor(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_hypot_bf16_fast(lb_bf16 x, lb_bf16 y) LB_NOEXCEPT;

/* erf: the error function of x.
 * Domain   Any x.
 * Fast f32 exact
 * Fast f64 2.5 ULP
 */
LB_API LB_CONST float lb_erf_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_erf_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_erf_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_erf_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_erf_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_erf_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_erf_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_erf_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_erf_bf16_fast(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_erf_f64(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_erf_f64_vendor(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_erf_f64_fast(double x) LB_NOEXCEPT;

/* erfc: 1 - erf(x).
 * Domain   Any x.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_erfc_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_erfc_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_erfc_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_erfc_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_erfc_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_erfc_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_erfc_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_erfc_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_erfc_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* gelu: x (1 + erf(x / sqrt(2))) / 2.
 * Domain   Any x. -inf gives -0.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_gelu_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_gelu_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_gelu_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_gelu_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_gelu_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_gelu_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_gelu_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_gelu_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_gelu_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* sigmoid: 1 / (1 + e^-x).
 * Domain   Any x.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_sigmoid_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_sigmoid_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_sigmoid_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sigmoid_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sigmoid_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_sigmoid_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sigmoid_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sigmoid_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_sigmoid_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* silu: x / (1 + e^-x).
 * Domain   Any x. -inf gives -0.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_silu_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_silu_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_silu_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_silu_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_silu_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_silu_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_silu_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_silu_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_silu_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* gelu_tanh: x (1 + tanh(sqrt(2/pi) (x + 0.044715 x^3))) / 2.
 * Domain   Any x. -inf gives -0.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_gelu_tanh_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_gelu_tanh_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_gelu_tanh_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_gelu_tanh_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_gelu_tanh_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_gelu_tanh_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_gelu_tanh_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_gelu_tanh_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_gelu_tanh_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* softplus: log(1 + e^x).
 * Domain   Any x.
 * Fast f32 exact
 */
LB_API LB_CONST float lb_softplus_f32(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_softplus_f32_vendor(float x) LB_NOEXCEPT;
LB_API LB_CONST float lb_softplus_f32_fast(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_softplus_f16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_softplus_f16_vendor(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_softplus_f16_fast(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_softplus_bf16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_softplus_bf16_vendor(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_softplus_bf16_fast(lb_bf16 x) LB_NOEXCEPT;

/* Conversions, rounded once to nearest even. A number too large is infinite. */
LB_API LB_CONST float lb_f16_to_f32(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST float lb_bf16_to_f32(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST float lb_f64_to_f32(double x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_f32_to_f16(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_bf16_to_f16(lb_bf16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_f16 lb_f64_to_f16(double x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_f32_to_bf16(float x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_f16_to_bf16(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST lb_bf16 lb_f64_to_bf16(double x) LB_NOEXCEPT;
LB_API LB_CONST double lb_f32_to_f64(float x) LB_NOEXCEPT;
LB_API LB_CONST double lb_f16_to_f64(lb_f16 x) LB_NOEXCEPT;
LB_API LB_CONST double lb_bf16_to_f64(lb_bf16 x) LB_NOEXCEPT;

#endif
