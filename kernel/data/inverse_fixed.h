/* Generated from gen/inverse_fixed.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_DATA_INVERSE_FIXED_H
#define LBI_DATA_INVERSE_FIXED_H

#include <lastbit/kernel/prim/prim.h>

/* P, where atanh(s) / 2 = s * P(s^2), and the whole result's error. */
LBI_TABLE lbi_u64 lbi_atanh_fixed[] = {
    LBI_U64(0x7ffffffffffc4000),
    LBI_U64(0x2aaaaaaace5e8800),
    LBI_U64(0x00000000333332c5),
    LBI_U64(0x000000002492872d),
    LBI_U64(0x000000001c6208a4),
    LBI_U64(0x0000000019198332),
};
#define LBI_ATANH_FIXED lbi_atanh_fixed, 6, 2, 1
#define LBI_ATANH_FIXED_ERR 279165

/* The same for atan, with alternating signs. */
LBI_TABLE lbi_u64 lbi_atan_fixed[] = {
    LBI_U64(0x7fffffffff9a3c00),
    LBI_U64(0x2aaaaaa97e8b6600),
    LBI_U64(0x199999080b70e300),
    LBI_U64(0x0000000049242648),
    LBI_U64(0x0000000038d9a686),
    LBI_U64(0x000000002e0bce07),
    LBI_U64(0x0000000023b9cf87),
    LBI_U64(0x00000000134f2811),
};
#define LBI_ATAN_FIXED lbi_atan_fixed, 8, 3, 2
#define LBI_ATAN_FIXED_ERR 474601

/* Q56. */
#define LBI_Q56_HALF_LN_2 LBI_U64(0x0058b90bfbe8e7bd)
#define LBI_Q56_QUARTER_PI LBI_U64(0x00c90fdaa22168c2)

/* Below this log1p(x) rounds to x. */
#define LBI_LOG1P_TINY 0x33000000U /* 2.98023224e-08 */

#endif
