/* Generated from kernel/math/hyperbolic/f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_F32_PAIRS_H
#define LBI_CONSTANTS_HYPERBOLIC_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>

/* Just above the largest errors. Exhaustive: scripts/sweep-pairs. */
#define LBI_EXPM1_PAIR_ERR 0x1p-37F
#define LBI_SINH_PAIR_ERR 0x1.4p-37F
#define LBI_COSH_PAIR_ERR 0x1.4p-36F

/* sinh's error is relative to twice the result plus this, for what cancels. */
#define LBI_SINH_PAIR_FLOOR 0x1p-8F

/* Below this sinh(x) rounds to x. */
#define LBI_SINH_PAIR_TINY 0x39e00000U /* 0.000427246094 */

#endif
