/* Generated from kernel/math/exp/f32_edges.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_EXP_F32_EDGES_H
#define LBI_CONSTANTS_EXP_F32_EDGES_H

#include <lastbit/kernel/target/target.h>

/* Below these every result is normal. */
#define LBI_EXP_NORMAL 0x42ad496bU /* 86.6433945 */
#define LBI_EXP2_NORMAL 0x42fa0000U /* 125 */
#define LBI_EXP10_NORMAL 0x421683d7U /* 37.6287498 */

/* From these up every result is 0 or infinite. */
#define LBI_EXP_LIMIT 0x42d2b77cU /* 105.358368 */
#define LBI_EXP2_LIMIT 0x43180000U /* 152 */
#define LBI_EXP10_LIMIT 0x423706b7U /* 45.7565575 */

/* From these up every result is infinite, or -1. Just below them none overflows. */
#define LBI_EXPM1_LIMIT 0x42b17218U /* 88.7228394 */
#define LBI_SINH_LIMIT 0x42b2d4fdU /* 89.4159927 */

#endif
