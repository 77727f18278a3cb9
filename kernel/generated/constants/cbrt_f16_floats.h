/* Generated from kernel/math/cbrt/f16_floats.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_CBRT_F16_FLOATS_H
#define LBI_CONSTANTS_CBRT_F16_FLOATS_H

#include <lastbit/kernel/target/target.h>

/* P(e) = (1 + e)^(-2/3), where 1 + e = a r^3 for the seed r. */

/* Fits within 14 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_cbrt_floats_inside())[6] {
#endif
LBI_TABLE float lbi_cbrt_floats[6] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    -0x1.55546ap-1F,
    0x1.1c3e68p-1F,
    -0x1.f2893ep-2F,
    0x1.97098ap-2F,
    -0x1.ad04f6p-3F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_cbrt_floats; }
#define lbi_cbrt_floats lbi_cbrt_floats_inside()
#endif

#endif
