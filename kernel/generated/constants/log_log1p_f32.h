/* Generated from kernel/math/log/log1p_f32.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_LOG_LOG1P_F32_H
#define LBI_CONSTANTS_LOG_LOG1P_F32_H

#include <lastbit/kernel/target/target.h>

/* 1 + x = 2^e m, where 2^e is the binade of sqrt(2) (1 + x). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_sqrt_2 = 0x1.6a09e667f3bcdp+0;
#endif
#define LBI_LOG1P_ERR 255

/* Q32. */
#define LBI_Q32_SQRT_HALF 0xb504f333U

/* Below this the accurate pass sums x - x^2 (1/2 - x/3 + ...), with these terms in Q128. */
#define LBI_LOG1P_SMALL 0x3b800000U /* 0.00390625 */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_inverse_wholes_inside())[8][2] {
#endif
LBI_TABLE lbi_u64 lbi_inverse_wholes[8][2] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    {LBI_U64(0x8000000000000000), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x5555555555555555), LBI_U64(0x5555555555555555)},
    {LBI_U64(0x4000000000000000), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x3333333333333333), LBI_U64(0x3333333333333333)},
    {LBI_U64(0x2aaaaaaaaaaaaaaa), LBI_U64(0xaaaaaaaaaaaaaaaa)},
    {LBI_U64(0x2492492492492492), LBI_U64(0x4924924924924924)},
    {LBI_U64(0x2000000000000000), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x1c71c71c71c71c71), LBI_U64(0xc71c71c71c71c71c)},
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_inverse_wholes; }
#define lbi_inverse_wholes lbi_inverse_wholes_inside()
#endif

#endif
