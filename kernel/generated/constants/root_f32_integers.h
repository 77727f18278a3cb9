/* Generated from kernel/math/root/f32_integers.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_ROOT_F32_INTEGERS_H
#define LBI_CONSTANTS_ROOT_F32_INTEGERS_H

#include <lastbit/kernel/target/target.h>

/* One of Newton's steps from a residual under 2^-20, and its truncations. */
#define LBI_ROOT_FIXED_ERR 24858

#endif
