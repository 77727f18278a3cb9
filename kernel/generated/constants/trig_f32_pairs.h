/* Generated from kernel/math/trig/f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_TRIG_F32_PAIRS_H
#define LBI_CONSTANTS_TRIG_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>
#define LBI_PAIR_INV_PI 0x1.45f306p-2F
#define LBI_PAIR_PI 0x1.921fb6p+1F, -0x1.777a5cp-24F, -0x1.ee59dap-49F

/* From here up the accurate pass takes over. */
#define LBI_TRIG_PAIR_LIMIT 0x48000000U /* 131072 */

/* P, where sin(r) = r * P(r^2) for |r| <= pi/2. */
LBI_TABLE float lbi_sin_pair[][2] = {
    {0x1p+0F, -0x1.dp-44F},
    {-0x1.555556p-3F, 0x1.558f9cp-28F},
    {0x1.111112p-7F, -0x1.f26688p-32F},
    {-0x1.a019fcp-13F, 0x0p+0F},
    {0x1.71dcbap-19F, 0x0p+0F},
    {-0x1.adf956p-26F, 0x0p+0F},
    {0x1.522ab6p-33F, 0x0p+0F},
};
#define LBI_SIN_PAIR lbi_sin_pair, 7, 6
#define LBI_SIN_PAIR_ERR 0x1.948914p-41F

/* P, where tan(r) = r * P(r^2) / (pole - r^2) for |r| <= pi/4. */
#define LBI_TAN_PAIR_POLE 0x1.3bd3ccp+1F
LBI_TABLE float lbi_tan_pair[][2] = {
    {0x1.3bd3ccp+1F, 0x1.1p-41F},
    {-0x1.6b966ap-3F, -0x1.594cc8p-28F},
    {-0x1.1cdaa6p-8F, 0x0p+0F},
    {-0x1.68be1p-13F, 0x0p+0F},
    {-0x1.f2d4bcp-18F, 0x0p+0F},
    {-0x1.8589d6p-22F, 0x0p+0F},
};
#define LBI_TAN_PAIR lbi_tan_pair, 6, 4
#define LBI_TAN_PAIR_ERR 0x1.3f288ep-39F

#endif
