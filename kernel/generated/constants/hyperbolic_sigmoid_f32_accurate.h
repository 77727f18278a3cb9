/* Generated from kernel/math/hyperbolic/sigmoid_f32_accurate.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_SIGMOID_F32_ACCURATE_H
#define LBI_CONSTANTS_HYPERBOLIC_SIGMOID_F32_ACCURATE_H

#include <lastbit/kernel/target/target.h>

/* a / 32 and 8 b in Q128, as two words. */
#define LBI_Q128_GELU_TANH_LINEAR LBI_U64(0x126aec21bce7594b), LBI_U64(0xb4a166d0c53b628f)
#define LBI_Q128_GELU_TANH_CUBIC LBI_U64(0xd2d3e7bab954bc8d), LBI_U64(0xc6d7e3660611b481)

#endif
