/* Generated from kernel/math/hyperbolic/f16_floats.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_F16_FLOATS_H
#define LBI_CONSTANTS_HYPERBOLIC_F16_FLOATS_H

#include <lastbit/kernel/target/target.h>

/* gelu_tanh(x) = x / (1 + 2^(x (A + B x^2))). A's first part is a multiple of 2^-16. */
#define LBI_GELU_TANH_SINGLE_A_HIGH (-0x1.26afp+1F)
#define LBI_GELU_TANH_SINGLE_A_LOW 0x1.ef218cp-18F
#define LBI_GELU_TANH_SINGLE_B_HIGH (-0x1.a5a7dp-4F)
#define LBI_GELU_TANH_SINGLE_B_LOW 0x1.151aaep-29F

/* P, where log(1 + e) = e P(e) for e in [0, 1]. */

/* Fits within 6 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_softplus_floats_inside())[9] {
#endif
LBI_TABLE float lbi_softplus_floats[9] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    -0x1.ffff14p-2F,
    0x1.5535dep-2F,
    -0x1.fd1368p-3F,
    0x1.884554p-3F,
    -0x1.19af8ep-3F,
    0x1.44707ap-4F,
    -0x1.eca398p-6F,
    0x1.5fa0dap-8F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_softplus_floats; }
#define lbi_softplus_floats lbi_softplus_floats_inside()
#endif

/* P, where sinh(x) = x P(x^2) for |x| <= 1. */

/* Fits within 5 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_sinh_floats_inside())[4] {
#endif
LBI_TABLE float lbi_sinh_floats[4] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    0x1.555598p-3F,
    0x1.10f768p-7F,
    0x1.ab3fcep-13F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_sinh_floats; }
#define lbi_sinh_floats lbi_sinh_floats_inside()
#endif

/* From here on tanh rounds to 1 in both formats. */
#define LBI_TANH_SINGLE_LIMIT 0x1.24p+2F

/* Q and P, where tanh(x) = x P(x^2) / Q(x^2). Q is that of Thiele's interpolating fraction. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_tanh_below_inside())[4] {
#endif
LBI_TABLE float lbi_tanh_below[4] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    0x1.d61ec2p-2F,
    0x1.6c5f8ap-6F,
    0x1.6a2622p-13F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_tanh_below; }
#define lbi_tanh_below lbi_tanh_below_inside()
#endif

/* Fits within 10 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_tanh_above_inside())[4] {
#endif
LBI_TABLE float lbi_tanh_above[4] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.fffffep-1F,
    0x1.01931cp-3F,
    0x1.4cb09p-9F,
    0x1.68a1fap-18F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_tanh_above; }
#define lbi_tanh_above lbi_tanh_above_inside()
#endif

#endif
