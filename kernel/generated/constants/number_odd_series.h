/* Generated from kernel/number/odd_series.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_NUMBER_ODD_SERIES_H
#define LBI_CONSTANTS_NUMBER_ODD_SERIES_H

#include <lastbit/kernel/target/target.h>

/* P, where atanh(s) / 2 = s * P(16 s^2), and the whole result's error. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_atanh_fixed_inside())[6] {
#endif
LBI_TABLE lbi_u64 lbi_atanh_fixed[6] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x7ffffffffffc4000),
    LBI_U64(0x02aaaaaaace5e880),
    LBI_U64(0x00000000cccccb14),
    LBI_U64(0x000000000924a1cb),
    LBI_U64(0x0000000000718822),
    LBI_U64(0x0000000000064660),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_atanh_fixed; }
#define lbi_atanh_fixed lbi_atanh_fixed_inside()
#endif
#define LBI_ATANH_FIXED lbi_atanh_fixed, 6, 2, 11
#define LBI_ATANH_FIXED_ERR 70835

/* P, with alternating signs, where atan(s) / 2 = s * P(4 s^2), and the whole result's error. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_atan_fixed_inside())[8] {
#endif
LBI_TABLE lbi_u64 lbi_atan_fixed[8] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x7fffffffff9a3c00),
    LBI_U64(0x0aaaaaaa5fa2d980),
    LBI_U64(0x0199999080b70e30),
    LBI_U64(0x0049242648c384ac),
    LBI_U64(0x0000000071b34d0c),
    LBI_U64(0x000000001705e703),
    LBI_U64(0x00000000047739f0),
    LBI_U64(0x00000000009a7940),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_atan_fixed; }
#define lbi_atan_fixed lbi_atan_fixed_inside()
#endif
#define LBI_ATAN_FIXED lbi_atan_fixed, 8, 4, 11
#define LBI_ATAN_FIXED_ERR 126288

/* Q56. */
#define LBI_Q56_HALF_LN_2 LBI_U64(0x0058b90bfbe8e7bd)
#define LBI_Q56_QUARTER_PI LBI_U64(0x00c90fdaa22168c2)

/* Below this log1p(x) rounds to x. */
#define LBI_LOG1P_TINY 0x33000000U /* 2.98023224e-08 */

#endif
