/* Generated from kernel/math/inverse/asinh_f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_INVERSE_ASINH_F32_PAIRS_H
#define LBI_CONSTANTS_INVERSE_ASINH_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>

/* Below this a + a^2/2 is closer to e^asinh(a) - 1 than a seed would be. */
#define LBI_ASINH_PAIR_SMALL 0x1p-5F

/* From here on asinh(x) and acosh(x) are log(2 x), to within 1 / (4 x^2). */
#define LBI_ASINH_PAIR_LARGE 0x49800000U /* 1048576 */

/* The last two floats below 1, where 2 x / (1 - x) may reach 2^24, and their results. */
#define LBI_ATANH_PAIR_LIMIT 0x3f7ffffeU /* 0.999999881 */
#define LBI_ATANH_AT_LIMIT 0x41051592U /* 8.31776619 */
#define LBI_ATANH_AT_LAST 0x410aa123U /* 8.66434002 */

#endif
