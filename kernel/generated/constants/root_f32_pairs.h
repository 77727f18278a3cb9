/* Generated from kernel/math/root/f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_ROOT_F32_PAIRS_H
#define LBI_CONSTANTS_ROOT_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>

/* One of Newton's steps from a residual e of twice the seed's error, and five roundings of e. */
#define LBI_RSQRT_PAIR_ERR 0x1.1c8002p-42F

#endif
