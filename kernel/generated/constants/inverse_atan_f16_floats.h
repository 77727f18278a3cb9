/* Generated from kernel/math/inverse/atan_f16_floats.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_INVERSE_ATAN_F16_FLOATS_H
#define LBI_CONSTANTS_INVERSE_ATAN_F16_FLOATS_H

#include <lastbit/kernel/target/target.h>

/* pi / 2. */
#define LBI_FLOAT_HALF_PI 0x1.921fb6p+0F

/* P, where asin(s) = s P(s^2) for s <= 1/2. */

/* Fits within 1 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_asin_floats_inside())[6] {
#endif
LBI_TABLE float lbi_asin_floats[6] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    0x1.5555c8p-3F,
    0x1.330206p-4F,
    0x1.747b72p-5F,
    0x1.8c415ap-6F,
    0x1.5959aap-5F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_asin_floats; }
#define lbi_asin_floats lbi_asin_floats_inside()
#endif

/* P, where acos(a) = sqrt(1 - a) P(a) for a in [0, 1]. */

/* Fits within 9 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_acos_floats_inside())[8] {
#endif
LBI_TABLE float lbi_acos_floats[8] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.921fb4p+0F,
    -0x1.b77e7ep-3F,
    0x1.6c5d48p-4F,
    -0x1.9a1efp-5F,
    0x1.f5a1e2p-6F,
    -0x1.120206p-6F,
    0x1.a50fdp-8F,
    -0x1.39a988p-10F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_acos_floats; }
#define lbi_acos_floats lbi_acos_floats_inside()
#endif

/* P, where atan(t) = t P(t^2) for t <= 1. */

/* Fits within 3 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_atan_floats_inside())[9] {
#endif
LBI_TABLE float lbi_atan_floats[9] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    -0x1.5554dcp-2F,
    0x1.9978eep-3F,
    -0x1.230abp-3F,
    0x1.b4dfdcp-4F,
    -0x1.3553f4p-4F,
    0x1.61f756p-5F,
    -0x1.0c23fep-6F,
    0x1.7ec1c4p-9F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_atan_floats; }
#define lbi_atan_floats lbi_atan_floats_inside()
#endif

#endif
