/* Generated from kernel/math/hyperbolic/sigmoid_f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_SIGMOID_F32_PAIRS_H
#define LBI_CONSTANTS_HYPERBOLIC_SIGMOID_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>

/* Just above the largest errors. Exhaustive: scripts/sweep-pairs. */
#define LBI_LOGISTIC_PAIR_ERR 0x1.4p-36F
#define LBI_GELU_TANH_PAIR_ERR 0x1.6p-36F
#define LBI_SOFTPLUS_PAIR_ERR 0x1.ap-36F

/* gelu_tanh's t = LINEAR x + CUBIC x^3. While |x| < FAR, e^t and its inverse are normal. */
#define LBI_GELU_TANH_LINEAR_HIGH 0x1.98845p+0F
#define LBI_GELU_TANH_LINEAR_LOW 0x1.9ea1b2p-23F
#define LBI_GELU_TANH_CUBIC_HIGH 0x1.2444f2p-4F
#define LBI_GELU_TANH_CUBIC_LOW 0x1.49b16ap-29F
#define LBI_GELU_TANH_PAIR_FAR 0x411e0000U /* 9.875 */

/* From this |x| up, softplus is as good as x or e^x. */
#define LBI_SOFTPLUS_PAIR_FAR 0x42100000U /* 36 */

#endif
