/* Generated from kernel/math/hyperbolic/f32_edges.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_F32_EDGES_H
#define LBI_CONSTANTS_HYPERBOLIC_F32_EDGES_H

#include <lastbit/kernel/target/target.h>

/* Below these every result is normal, but for those of tiny inputs. sigmoid has exp's. */
#define LBI_SILU_NORMAL 0x42b64f80U /* 91.1552734 */
#define LBI_GELU_TANH_NORMAL 0x41212000U /* 10.0703125 */

/* From these up every result is -0 or x. */
#define LBI_SILU_LIMIT 0x42dc1e00U /* 110.058594 */
#define LBI_GELU_TANH_LIMIT 0x412d2c00U /* 10.8232422 */

/* Saturated long before, but the estimate in doubles holds up to this. */
#define LBI_TANH_REACH 0x43ab8000U /* 343 */

/* Below this a function that starts as x or x / 2 rounds as that, but for ties. */
#define LBI_EXPM1_TINY 0x33000000U /* 2.98023224e-08 */

#endif
