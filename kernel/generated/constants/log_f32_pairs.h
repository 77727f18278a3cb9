/* Generated from kernel/math/log/f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_LOG_F32_PAIRS_H
#define LBI_CONSTANTS_LOG_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>

/* P, where log(m) = s * P(s^2) and s = (m - 1) / (m + 1); log(2); the whole error. */
LBI_TABLE float lbi_log_pair[][2] = {
    {0x1p+1F, -0x1p-44F},
    {0x1.555556p-1F, -0x1.52f358p-26F},
    {0x1.999996p-2F, 0x0p+0F},
    {0x1.249448p-2F, 0x0p+0F},
    {0x1.c61c3ep-3F, 0x0p+0F},
    {0x1.91d134p-3F, 0x0p+0F},
};
#define LBI_LOG_PAIR lbi_log_pair, 6, 4
#define LBI_LOG_PAIR_OF_2 0x1.62e43p-1F, -0x1.05c61p-29F
#define LBI_LOG_PAIR_ERR 0x1.434faep-40F
LBI_TABLE float lbi_log2_pair[][2] = {
    {0x1.715476p+1F, 0x1.4ae078p-25F},
    {0x1.ec709ep-1F, -0x1.d140ep-28F},
    {0x1.2776c2p-1F, 0x0p+0F},
    {0x1.a61a94p-2F, 0x0p+0F},
    {0x1.4786d6p-2F, 0x0p+0F},
    {0x1.226d96p-2F, 0x0p+0F},
};
#define LBI_LOG2_PAIR lbi_log2_pair, 6, 4
#define LBI_LOG2_PAIR_OF_2 0x1p+0F, 0x0p+0F
#define LBI_LOG2_PAIR_ERR 0x1.475f8p-40F
LBI_TABLE float lbi_log10_pair[][2] = {
    {0x1.bcb7b2p-1F, -0x1.5b2384p-26F},
    {0x1.287a76p-2F, 0x1.c1613p-29F},
    {0x1.63c624p-3F, 0x0p+0F},
    {0x1.fc4356p-4F, 0x0p+0F},
    {0x1.8a677ep-4F, 0x0p+0F},
    {0x1.5d690ap-4F, 0x0p+0F},
};
#define LBI_LOG10_PAIR lbi_log10_pair, 6, 4
#define LBI_LOG10_PAIR_OF_2 0x1.344136p-2F, -0x1.ec10cp-27F
#define LBI_LOG10_PAIR_ERR 0x1.45d66p-40F

/* m lies in [pivot, 2 pivot). */
#define LBI_LOG_PAIR_PIVOT 0x3f3504f0U /* 0.70710659 */

#endif
