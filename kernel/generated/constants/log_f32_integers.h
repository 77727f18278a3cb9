/* Generated from kernel/math/log/f32_integers.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_LOG_F32_INTEGERS_H
#define LBI_CONSTANTS_LOG_F32_INTEGERS_H

#include <lastbit/kernel/target/target.h>

/* P, where log(m) = v * P(v^2) and v = 4 (m - 1) / (m + 1), and the error of that. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_log_fixed_inside())[6] {
#endif
LBI_TABLE lbi_u64 lbi_log_fixed[6] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x7ffffffffffc4000),
    LBI_U64(0x02aaaaaaace5e8e0),
    LBI_U64(0x00000000cccccb14),
    LBI_U64(0x000000000924a1cb),
    LBI_U64(0x0000000000718822),
    LBI_U64(0x0000000000064660),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_log_fixed; }
#define lbi_log_fixed lbi_log_fixed_inside()
#endif
#define LBI_LOG_FIXED lbi_log_fixed, 6, 2, 11
#define LBI_LOG_FIXED_ERR 45210
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_log2_fixed_inside())[6] {
#endif
LBI_TABLE lbi_u64 lbi_log2_fixed[6] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0xb8aa3b295c128800),
    LBI_U64(0x03d8e13b8a789620),
    LBI_U64(0x0000000093bb6149),
    LBI_U64(0x00000000069868ba),
    LBI_U64(0x000000000051e557),
    LBI_U64(0x00000000000486c1),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_log2_fixed; }
#define lbi_log2_fixed lbi_log2_fixed_inside()
#endif
#define LBI_LOG2_FIXED lbi_log2_fixed, 6, 2, 10
#define LBI_LOG2_FIXED_ERR 50261
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_log10_fixed_inside())[6] {
#endif
LBI_TABLE lbi_u64 lbi_log10_fixed[6] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x3796f62a4dc87c00),
    LBI_U64(0x01287a7637ec3600),
    LBI_U64(0x00000000b1e3123b),
    LBI_U64(0x0000000007f10c10),
    LBI_U64(0x0000000000629cca),
    LBI_U64(0x0000000000057347),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_log10_fixed; }
#define lbi_log10_fixed lbi_log10_fixed_inside()
#endif
#define LBI_LOG10_FIXED lbi_log10_fixed, 6, 2, 12
#define LBI_LOG10_FIXED_ERR 47186

/* Q56. */
#define LBI_Q56_LN_2 LBI_U64(0x00b17217f7d1cf7a)
#define LBI_Q56_LOG10_2 LBI_U64(0x004d104d427de7fc)

/* m lies in [pivot, 2 pivot). */
#define LBI_LOG_FIXED_PIVOT 0x3f3504f0U /* 0.70710659 */

#endif
