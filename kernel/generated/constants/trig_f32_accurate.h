/* Generated from kernel/math/trig/f32_accurate.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_TRIG_F32_ACCURATE_H
#define LBI_CONSTANTS_TRIG_F32_ACCURATE_H

#include <lastbit/kernel/target/target.h>

/* Q64, rounded to nearest. */
#define LBI_Q64_QUARTER_PI LBI_U64(0xc90fdaa22168c235)

/* 2/pi: a word for its integer part, then 256 bits of fraction. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_two_over_pi_inside())[5] {
#endif
LBI_TABLE lbi_u64 lbi_two_over_pi[5] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x0000000000000000),
    LBI_U64(0xa2f9836e4e441529),
    LBI_U64(0xfc2757d1f534ddc0),
    LBI_U64(0xdb6295993c439041),
    LBI_U64(0xfe5163abdebbc561),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_two_over_pi; }
#define lbi_two_over_pi lbi_two_over_pi_inside()
#endif

/* Below this sin(x) and tan(x) round to x, and cos(x) to 1: x^2 / 2 < 2^-25. */
#define LBI_TRIG_TINY 0x39000000U /* 0.000122070312 */

#endif
