/* Generated from kernel/math/log/f32_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_LOG_F32_DOUBLES_H
#define LBI_CONSTANTS_LOG_F32_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* P, where log(m) = s * P(s^2) and s = (m - 1) / (m + 1), and the whole logarithm's error. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_log_poly[] = {
    0x1.fffffffffff1p+0,
    0x1.5555555672f47p-1,
    0x1.9999962885a9bp-2,
    0x1.2494396a3dc66p-2,
    0x1.c6208a2fd982bp-3,
    0x1.919834a4e6d5bp-3,
};
#endif
#define LBI_LOG_ERR 253
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_log2_poly[] = {
    0x1.71547652b8251p+1,
    0x1.ec709dc53c4b1p-1,
    0x1.2776c2936d7ecp-1,
    0x1.a61a2e9d701d6p-2,
    0x1.47955e3275995p-2,
    0x1.21b06dcb133cdp-2,
};
#endif
#define LBI_LOG2_ERR 249
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_log10_poly[] = {
    0x1.bcb7b1526e43ep-1,
    0x1.287a7637ec36p-2,
    0x1.63c62477fae97p-3,
    0x1.fc43041dd1407p-4,
    0x1.8a73286bf6c45p-4,
    0x1.5cd1f18aede8dp-4,
};
#endif
#define LBI_LOG10_ERR 253
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_ln_2 = 0x1.62e42fefa39efp-1;
LBI_COEFFICIENT double lbi_log10_2 = 0x1.34413509f79ffp-2;
#endif

/* m lies in [pivot, 2 pivot). */
#define LBI_LOG_PIVOT 0x3f3504f0U /* 0.70710659 */

#endif
