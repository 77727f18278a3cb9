/* Generated from kernel/math/hypot/f32_floats.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPOT_F32_FLOATS_H
#define LBI_CONSTANTS_HYPOT_F32_FLOATS_H

#include <lastbit/kernel/target/target.h>

/* Bounds on the half in Newton's step. */
#define LBI_HYPOT_LEAST 0x3effffedU /* 0.499999434 */
#define LBI_HYPOT_MOST 0x3f00000aU /* 0.500000596 */

/* From this sum of squares up, underflow costs under 2^-66 of it. */
#define LBI_HYPOT_TINY 0x17800000U /* 8.27180613e-25 */

#endif
