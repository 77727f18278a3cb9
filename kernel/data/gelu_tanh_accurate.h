/* Generated from gen/gelu_tanh_accurate.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_DATA_GELU_TANH_ACCURATE_H
#define LBI_DATA_GELU_TANH_ACCURATE_H

#include <lastbit/kernel/prim/prim.h>

/* a / 32 and 8 b in Q128, as two words. */
#define LBI_Q128_GELU_TANH_LINEAR LBI_U64(0x126aec21bce7594b), LBI_U64(0xb4a166d0c53b628f)
#define LBI_Q128_GELU_TANH_CUBIC LBI_U64(0xd2d3e7bab954bc8d), LBI_U64(0xc6d7e3660611b481)

#endif
