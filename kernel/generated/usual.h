/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_USUAL_H
#define LBI_USUAL_H

#include <lastbit/kernel/target/target.h>
#include <lastbit/kernel/target/c_modes.h>

#define lbi_div_f32_usual_estimate lbi_div_f32_estimate

#define lbi_div_f64_if_rough(yes, no) no

#define lbi_div_f32_usual(x, y) \
    (LBI_SIZE_IN(x, 0x20800000U, 0x5e800000U) && \
     LBI_SIZE_IN(y, 0x20800000U, 0x5e800000U))
#define lbi_div_f32_fast_usual lbi_div_f32_usual
#define lbi_div_f64_usual(x, y) \
    (LBI_SIZE_IN(x, 0x20b00000U, 0x5f300000U) && \
     LBI_SIZE_IN(y, 0x20b00000U, 0x5f300000U))
#define lbi_div_f64_fast_usual lbi_div_f64_usual

#define lbi_rcp_f32_usual_estimate lbi_rcp_f32_estimate

#define lbi_rcp_f64_if_rough(yes, no) no

#define lbi_rcp_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x03800000U, 0x7b800000U))
#define lbi_rcp_f32_fast_usual lbi_rcp_f32_usual
#define lbi_rcp_f64_usual(x) \
    (LBI_SIZE_IN(x, 0x01700000U, 0x7e700000U))
#define lbi_rcp_f64_fast_usual lbi_rcp_f64_usual

#define lbi_sqrt_f32_usual_estimate lbi_sqrt_f32_estimate

#define lbi_sqrt_f64_if_rough(yes, no) no

#define lbi_sqrt_f32_usual(x) \
    (LBI_POSITIVE_IN(x, 0x03800000U, 0x7b800000U))
#define lbi_sqrt_f32_fast_usual lbi_sqrt_f32_usual
#define lbi_sqrt_f64_usual(x) \
    (LBI_POSITIVE_IN(x, 0x01700000U, 0x7e700000U))
#define lbi_sqrt_f64_fast_usual lbi_sqrt_f64_usual

#define lbi_rsqrt_f32_usual_estimate lbi_rsqrt_f32_estimate

#define lbi_rsqrt_f64_if_rough(yes, no) no

#define lbi_rsqrt_f32_usual(x) \
    (LBI_POSITIVE_IN(x, 0x0d800000U, 0x71800000U))
#define lbi_rsqrt_f32_fast_usual lbi_rsqrt_f32_usual
#define lbi_rsqrt_f64_usual(x) \
    (LBI_POSITIVE_IN(x, 0x20b00000U, 0x5f300000U))
#define lbi_rsqrt_f64_fast_usual lbi_rsqrt_f64_usual

#if LBI_HAS_WIDE
#include <lastbit/kernel/math/pow/f32_scalar.h>
#define lbi_exp_f32_usual_estimate lbi_exp_f32_scalar_estimate
#else
#define lbi_exp_f32_usual_estimate lbi_exp_f32_estimate
#endif

#if LBI_HAS_FUSED
#define lbi_exp_f64_if_rough(yes, no) yes
#include <lastbit/kernel/math/exp/f64_scalar.h>
#else
#define lbi_exp_f64_if_rough(yes, no) no

#endif
#define lbi_exp_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x2b800000U, 0x42ac0000U))
#define lbi_exp_f32_fast_usual lbi_exp_f32_usual
#define lbi_exp_f64_usual(x) \
    (LBI_SIZE_IN(x, 0x39b00000U, 0x40836000U))
#define lbi_exp_f64_fast_usual lbi_exp_f64_usual

#if LBI_HAS_WIDE
#include <lastbit/kernel/math/pow/f32_scalar.h>
#define lbi_exp2_f32_usual_estimate lbi_exp2_f32_scalar_estimate
#else
#define lbi_exp2_f32_usual_estimate lbi_exp2_f32_estimate
#endif

#if LBI_HAS_FUSED
#define lbi_exp2_f64_if_rough(yes, no) yes
#include <lastbit/kernel/math/exp/f64_scalar.h>
#else
#define lbi_exp2_f64_if_rough(yes, no) no

#endif
#define lbi_exp2_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x2b800000U, 0x42fa0000U))
#define lbi_exp2_f32_fast_usual lbi_exp2_f32_usual
#define lbi_exp2_f64_usual(x) \
    (LBI_SIZE_IN(x, 0x39b00000U, 0x408c2000U))
#define lbi_exp2_f64_fast_usual lbi_exp2_f64_usual

#if LBI_HAS_WIDE
#include <lastbit/kernel/math/pow/f32_scalar.h>
#define lbi_exp10_f32_usual_estimate lbi_exp10_f32_scalar_estimate
#else
#define lbi_exp10_f32_usual_estimate lbi_exp10_f32_estimate
#endif

#define lbi_exp10_f64_if_rough(yes, no) no

#define lbi_exp10_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x2b800000U, 0x42140000U))
#define lbi_exp10_f32_fast_usual lbi_exp10_f32_usual
#define lbi_exp10_f64_usual(x) \
    (LBI_SIZE_IN(x, 0x39b00000U, 0x4072c000U))
#define lbi_exp10_f64_fast_usual lbi_exp10_f64_usual

#if LBI_HAS_WIDE
#include <lastbit/kernel/math/pow/f32_scalar.h>
#define lbi_log_f32_usual_estimate lbi_log_f32_scalar_estimate
#else
#define lbi_log_f32_usual_estimate lbi_log_f32_estimate
#endif

#if LBI_HAS_FUSED
#define lbi_log_f64_if_rough(yes, no) yes
#include <lastbit/kernel/math/log/f64_scalar.h>
#else
#define lbi_log_f64_if_rough(yes, no) no

#endif
#define lbi_log_f32_usual(x) \
    (LBI_POSITIVE_IN(x, 0x00800000U, 0x7f000000U))
#define lbi_log_f32_fast_usual lbi_log_f32_usual
#define lbi_log_f64_usual(x) \
    (LBI_POSITIVE_IN(x, 0x01700000U, 0x7e700000U))
#define lbi_log_f64_fast_usual lbi_log_f64_usual

#if LBI_HAS_WIDE
#include <lastbit/kernel/math/pow/f32_scalar.h>
#define lbi_log2_f32_usual_estimate lbi_log2_f32_scalar_estimate
#else
#define lbi_log2_f32_usual_estimate lbi_log2_f32_estimate
#endif

#if LBI_HAS_FUSED
#define lbi_log2_f64_if_rough(yes, no) yes
#include <lastbit/kernel/math/log/f64_scalar.h>
#else
#define lbi_log2_f64_if_rough(yes, no) no

#endif
#define lbi_log2_f32_usual(x) \
    (LBI_POSITIVE_IN(x, 0x00800000U, 0x7f000000U))
#define lbi_log2_f32_fast_usual lbi_log2_f32_usual
#define lbi_log2_f64_usual(x) \
    (LBI_POSITIVE_IN(x, 0x01700000U, 0x7e700000U))
#define lbi_log2_f64_fast_usual lbi_log2_f64_usual

#if LBI_HAS_WIDE
#include <lastbit/kernel/math/pow/f32_scalar.h>
#define lbi_log10_f32_usual_estimate lbi_log10_f32_scalar_estimate
#else
#define lbi_log10_f32_usual_estimate lbi_log10_f32_estimate
#endif

#define lbi_log10_f64_if_rough(yes, no) no

#define lbi_log10_f32_usual(x) \
    (LBI_POSITIVE_IN(x, 0x00800000U, 0x7f000000U))
#define lbi_log10_f32_fast_usual lbi_log10_f32_usual
#define lbi_log10_f64_usual(x) \
    (LBI_POSITIVE_IN(x, 0x01700000U, 0x7e700000U))
#define lbi_log10_f64_fast_usual lbi_log10_f64_usual

#define lbi_sin_f32_usual_estimate lbi_sin_f32_estimate

#define lbi_sin_f64_if_rough(yes, no) no

#define lbi_sin_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x47800000U))
#define lbi_sin_f32_fast_usual lbi_sin_f32_usual
#define lbi_sin_f64_usual(x) \
    (LBI_SIZE_IN(x, 0x39b00000U, 0x41d00000U))
#define lbi_sin_f64_fast_usual lbi_sin_f64_usual

#define lbi_cos_f32_usual_estimate lbi_cos_f32_estimate

#define lbi_cos_f64_if_rough(yes, no) no

#define lbi_cos_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x47800000U))
#define lbi_cos_f32_fast_usual lbi_cos_f32_usual
#define lbi_cos_f64_usual(x) \
    (LBI_SIZE_IN(x, 0x39b00000U, 0x41d00000U))
#define lbi_cos_f64_fast_usual lbi_cos_f64_usual

#define lbi_tan_f32_usual_estimate lbi_tan_f32_estimate

#define lbi_tan_f64_if_rough(yes, no) no

#define lbi_tan_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x47800000U))
#define lbi_tan_f32_fast_usual lbi_tan_f32_usual
#define lbi_tan_f64_usual(x) \
    (LBI_SIZE_IN(x, 0x39b00000U, 0x41d00000U))
#define lbi_tan_f64_fast_usual lbi_tan_f64_usual

#if LBI_HAS_WIDE
#include <lastbit/kernel/math/pow/f32_scalar.h>
#define lbi_pow_f32_usual_estimate lbi_pow_f32_scalar_estimate
#else
#define lbi_pow_f32_usual_estimate lbi_pow_f32_estimate
#endif

#if LBI_HAS_FUSED
#define lbi_pow_f64_if_rough(yes, no) yes
#include <lastbit/kernel/math/pow/f64_scalar.h>
#else
#define lbi_pow_f64_if_rough(yes, no) no

#endif
#define lbi_pow_f32_usual(x, y) \
    (LBI_POSITIVE_IN(x, 0x00800000U, 0x7f000000U) && \
     LBI_SIZE_IN(y, 0x21800000U, 0x5d800000U))
#define lbi_pow_f32_fast_usual(x, y) \
    (LBI_POSITIVE_IN(x, 0x3b800000U, 0x43800000U) && \
     LBI_SIZE_IN(y, 0x35800000U, 0x41700000U))
#define lbi_pow_f64_usual(x, y) \
    (LBI_POSITIVE_IN(x, 0x01700000U, 0x7e700000U) && \
     LBI_SIZE_IN(y, 0x39b00000U, 0x43b00000U))
#define lbi_pow_f64_fast_usual(x, y) \
    (LBI_POSITIVE_IN(x, 0x3eb00000U, 0x41300000U) && \
     LBI_SIZE_IN(y, 0x39b00000U, 0x40490000U))

#define lbi_add_f32_usual_estimate lbi_add_f32_estimate

#define lbi_add_f64_if_rough(yes, no) no

#define lbi_add_f32_usual(x, y) \
    (LBI_SIZE_IN(x, 0x0d800000U, 0x7e800000U) && \
     LBI_SIZE_IN(y, 0x0d800000U, 0x7e800000U))
#define lbi_add_f32_fast_usual lbi_add_f32_usual
#define lbi_add_f64_usual(x, y) \
    (LBI_SIZE_IN(x, 0x07b00000U, 0x7fd00000U) && \
     LBI_SIZE_IN(y, 0x07b00000U, 0x7fd00000U))
#define lbi_add_f64_fast_usual lbi_add_f64_usual

#define lbi_sub_f32_usual_estimate lbi_sub_f32_estimate

#define lbi_sub_f64_if_rough(yes, no) no

#define lbi_sub_f32_usual(x, y) \
    (LBI_SIZE_IN(x, 0x0d800000U, 0x7e800000U) && \
     LBI_SIZE_IN(y, 0x0d800000U, 0x7e800000U))
#define lbi_sub_f32_fast_usual lbi_sub_f32_usual
#define lbi_sub_f64_usual(x, y) \
    (LBI_SIZE_IN(x, 0x07b00000U, 0x7fd00000U) && \
     LBI_SIZE_IN(y, 0x07b00000U, 0x7fd00000U))
#define lbi_sub_f64_fast_usual lbi_sub_f64_usual

#define lbi_mul_f32_usual_estimate lbi_mul_f32_estimate

#define lbi_mul_f64_if_rough(yes, no) no

#define lbi_mul_f32_usual(x, y) \
    (LBI_SIZE_IN(x, 0x20800000U, 0x5e800000U) && \
     LBI_SIZE_IN(y, 0x20800000U, 0x5e800000U))
#define lbi_mul_f32_fast_usual lbi_mul_f32_usual
#define lbi_mul_f64_usual(x, y) \
    (LBI_SIZE_IN(x, 0x20b00000U, 0x5f300000U) && \
     LBI_SIZE_IN(y, 0x20b00000U, 0x5f300000U))
#define lbi_mul_f64_fast_usual lbi_mul_f64_usual

#define lbi_fma_f32_usual_estimate lbi_fma_f32_estimate

#define lbi_fma_f64_if_rough(yes, no) no

#define lbi_fma_f32_usual(x, y, z) \
    (LBI_SIZE_IN(x, 0x2c000000U, 0x5d800000U) && \
     LBI_SIZE_IN(y, 0x2c000000U, 0x5d800000U) && \
     LBI_SIZE_IN(z, 0x0d800000U, 0x7b800000U))
#define lbi_fma_f32_fast_usual lbi_fma_f32_usual
#define lbi_fma_f64_usual(x, y, z) \
    (LBI_SIZE_IN(x, 0x26f00000U, 0x5f300000U) && \
     LBI_SIZE_IN(y, 0x26f00000U, 0x5f300000U) && \
     LBI_SIZE_IN(z, 0x07b00000U, 0x7e700000U))
#define lbi_fma_f64_fast_usual lbi_fma_f64_usual

#define lbi_fmod_f32_usual_estimate lbi_fmod_f32_estimate

#define lbi_fmod_f64_if_rough(yes, no) no

#define lbi_fmod_f32_usual(x, y) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x4e800000U) && \
     LBI_SIZE_IN(y, 0x30800000U, 0x4e800000U))
#define lbi_fmod_f32_fast_usual lbi_fmod_f32_usual
#define lbi_fmod_f64_usual(x, y) \
    (LBI_SIZE_IN(x, 0x33700000U, 0x4c700000U) && \
     LBI_SIZE_IN(y, 0x33700000U, 0x4c700000U))
#define lbi_fmod_f64_fast_usual lbi_fmod_f64_usual

#define lbi_mod_f32_usual_estimate lbi_mod_f32_estimate

#define lbi_mod_f64_if_rough(yes, no) no

#define lbi_mod_f32_usual(x, y) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x4e800000U) && \
     LBI_SIZE_IN(y, 0x30800000U, 0x4e800000U))
#define lbi_mod_f32_fast_usual lbi_mod_f32_usual
#define lbi_mod_f64_usual(x, y) \
    (LBI_SIZE_IN(x, 0x33700000U, 0x4c700000U) && \
     LBI_SIZE_IN(y, 0x33700000U, 0x4c700000U))
#define lbi_mod_f64_fast_usual lbi_mod_f64_usual

#define lbi_floordiv_f32_usual_estimate lbi_floordiv_f32_estimate

#define lbi_floordiv_f64_if_rough(yes, no) no

#define lbi_floordiv_f32_usual(x, y) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x4e800000U) && \
     LBI_SIZE_IN(y, 0x30800000U, 0x4e800000U))
#define lbi_floordiv_f32_fast_usual lbi_floordiv_f32_usual
#define lbi_floordiv_f64_usual(x, y) \
    (LBI_SIZE_IN(x, 0x33700000U, 0x4c700000U) && \
     LBI_SIZE_IN(y, 0x33700000U, 0x4c700000U))
#define lbi_floordiv_f64_fast_usual lbi_floordiv_f64_usual

#define lbi_expm1_f32_usual_estimate lbi_expm1_f32_estimate

#define lbi_expm1_f64_if_rough(yes, no) no

#define lbi_expm1_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x42a00000U))
#define lbi_expm1_f32_fast_usual lbi_expm1_f32_usual
#define lbi_expm1_f64_usual(x) \
    (LBI_SIZE_IN(x, 0x39b00000U, 0x407f4000U))
#define lbi_expm1_f64_fast_usual lbi_expm1_f64_usual

#define lbi_sinh_f32_usual_estimate lbi_sinh_f32_estimate
#define lbi_sinh_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x42a00000U))
#define lbi_sinh_f32_fast_usual lbi_sinh_f32_usual

#define lbi_cosh_f32_usual_estimate lbi_cosh_f32_estimate
#define lbi_cosh_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x42a00000U))
#define lbi_cosh_f32_fast_usual lbi_cosh_f32_usual

#define lbi_tanh_f32_usual_estimate lbi_tanh_f32_estimate

#define lbi_tanh_f64_if_rough(yes, no) no

#define lbi_tanh_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x42200000U))
#define lbi_tanh_f32_fast_usual lbi_tanh_f32_usual
#define lbi_tanh_f64_usual(x) \
    (LBI_SIZE_IN(x, 0x39b00000U, 0x40440000U))
#define lbi_tanh_f64_fast_usual lbi_tanh_f64_usual

#define lbi_log1p_f32_usual_estimate lbi_log1p_f32_estimate

#define lbi_log1p_f64_if_rough(yes, no) no

#define lbi_log1p_f32_usual(x) \
    (LBI_POSITIVE_IN(x, 0x30800000U, 0x5d800000U))
#define lbi_log1p_f32_fast_usual lbi_log1p_f32_usual
#define lbi_log1p_f64_usual(x) \
    (LBI_POSITIVE_IN(x, 0x39b00000U, 0x4c700000U))
#define lbi_log1p_f64_fast_usual lbi_log1p_f64_usual

#define lbi_asinh_f32_usual_estimate lbi_asinh_f32_estimate
#define lbi_asinh_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x5d800000U))
#define lbi_asinh_f32_fast_usual lbi_asinh_f32_usual

#define lbi_acosh_f32_usual_estimate lbi_acosh_f32_estimate
#define lbi_acosh_f32_usual(x) \
    (LBI_POSITIVE_IN(x, 0x3f800000U, 0x5d800000U))
#define lbi_acosh_f32_fast_usual lbi_acosh_f32_usual

#define lbi_atanh_f32_usual_estimate lbi_atanh_f32_estimate
#define lbi_atanh_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x3f800000U))
#define lbi_atanh_f32_fast_usual lbi_atanh_f32_usual

#define lbi_asin_f32_usual_estimate lbi_asin_f32_estimate
#define lbi_asin_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x3f800000U))
#define lbi_asin_f32_fast_usual lbi_asin_f32_usual

#define lbi_acos_f32_usual_estimate lbi_acos_f32_estimate
#define lbi_acos_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x3f800000U))
#define lbi_acos_f32_fast_usual lbi_acos_f32_usual

#define lbi_atan_f32_usual_estimate lbi_atan_f32_estimate
#define lbi_atan_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x4e800000U))
#define lbi_atan_f32_fast_usual lbi_atan_f32_usual

#define lbi_atan2_f32_usual_estimate lbi_atan2_f32_estimate
#define lbi_atan2_f32_usual(x, y) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x4e800000U) && \
     LBI_SIZE_IN(y, 0x30800000U, 0x4e800000U))
#define lbi_atan2_f32_fast_usual lbi_atan2_f32_usual

#define lbi_cbrt_f32_usual_estimate lbi_cbrt_f32_estimate
#define lbi_cbrt_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x21800000U, 0x5d800000U))
#define lbi_cbrt_f32_fast_usual lbi_cbrt_f32_usual

#if LBI_HAS_WIDE
#include <lastbit/kernel/math/hypot/f32_scalar.h>
#define lbi_hypot_f32_usual_estimate lbi_hypot_f32_scalar_estimate
#else
#define lbi_hypot_f32_usual_estimate lbi_hypot_f32_estimate
#endif
#define lbi_hypot_f32_usual(x, y) \
    (LBI_SIZE_IN(x, 0x33800000U, 0x4b800000U) && \
     LBI_SIZE_IN(y, 0x33800000U, 0x4b800000U))
#define lbi_hypot_f32_fast_usual lbi_hypot_f32_usual

#define lbi_erf_f32_usual_estimate lbi_erf_f32_estimate

#define lbi_erf_f64_if_rough(yes, no) no

#define lbi_erf_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x41000000U))
#define lbi_erf_f32_fast_usual lbi_erf_f32_usual
#define lbi_erf_f64_usual(x) \
    (LBI_SIZE_IN(x, 0x39b00000U, 0x40200000U))
#define lbi_erf_f64_fast_usual lbi_erf_f64_usual

#define lbi_erfc_f32_usual_estimate lbi_erfc_f32_estimate
#define lbi_erfc_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x41000000U))
#define lbi_erfc_f32_fast_usual lbi_erfc_f32_usual

#define lbi_gelu_f32_usual_estimate lbi_gelu_f32_estimate
#define lbi_gelu_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x41400000U))
#define lbi_gelu_f32_fast_usual lbi_gelu_f32_usual

#define lbi_sigmoid_f32_usual_estimate lbi_sigmoid_f32_estimate
#define lbi_sigmoid_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x42a00000U))
#define lbi_sigmoid_f32_fast_usual lbi_sigmoid_f32_usual

#define lbi_silu_f32_usual_estimate lbi_silu_f32_estimate
#define lbi_silu_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x42a00000U))
#define lbi_silu_f32_fast_usual lbi_silu_f32_usual

#define lbi_gelu_tanh_f32_usual_estimate lbi_gelu_tanh_f32_estimate
#define lbi_gelu_tanh_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x41100000U))
#define lbi_gelu_tanh_f32_fast_usual lbi_gelu_tanh_f32_usual

#define lbi_softplus_f32_usual_estimate lbi_softplus_f32_estimate
#define lbi_softplus_f32_usual(x) \
    (LBI_SIZE_IN(x, 0x30800000U, 0x42a00000U))
#define lbi_softplus_f32_fast_usual lbi_softplus_f32_usual

#endif
